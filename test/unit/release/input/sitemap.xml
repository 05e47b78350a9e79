<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<url><loc>https://shop.example.com/blog/boots</loc><lastmod>2026-02-01</lastmod></url>
<url><loc>https://shop.example.com/products/43/?color=blue&amp;page=2</loc></url>
<url><loc>https://shop.example.com/about</loc></url>
</urlset>
