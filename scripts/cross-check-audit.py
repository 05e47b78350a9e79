#!/usr/bin/env python3
"""Counts the corpus with Python's standard library alone, and compares with `url-lens audit`.

    npm run build && URL_LENS_TEST_DATA=FOLDER python3 scripts/cross-check-audit.py [CLI]

Each file is counted twice: plainly, and after the rewrites in EXPLANATIONS, which name where a plain
reading and a browser's differ. The second count must equal ours, value for value.
"""
import gzip
import json
import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urlsplit

CLI = sys.argv[1] if len(sys.argv) > 1 else Path(__file__).parent.parent / 'dist' / 'cli.js'
CORPUS = Path(os.environ['URL_LENS_TEST_DATA']) / 'corpus'
MASK = '••••••'


def list_entries(text):
    return [line.strip() for line in text.split('\n') if line.strip()]


def log_field(pattern):
    return lambda text: [match[1] for line in text.split('\n') if (match := re.search(pattern, line)) and match[1] != '-']


def markdown_urls(text):
    """Link destinations with balanced parentheses, and bare URLs."""
    destination = r'\]\(<?((?:https?|ftp)://(?:[^\s()<>]|\([^\s()]*\))+)'
    bare = r'((?:https?|ftp)://[^\s<>()\[\]"]*[^\s<>()\[\]".,])'
    return [link or other for link, other in re.findall(f'{destination}|{bare}', text)]


CASES = [
    ('urls.txt.gz', [], list_entries),
    ('access.log.gz', [], log_field(r'"[A-Z]+ (.*?) HTTP/[\d.]+"')),
    ('access.log.gz', ['--column', 'Referrer'], log_field(r'" \d{3} \S+ "(.*?)" "')),
    ('books.md.gz', [], markdown_urls),
]


def before_query(url, rewrite):
    head = re.match(r'[^?#]*', url)[0]
    return rewrite(head) + url[len(head):]


EXPLANATIONS = {
    'a byte order mark is no part of the first entry': lambda url: url.removeprefix('\ufeff'),
    'Apache logs a byte as \\xHH': lambda url: re.sub(r'\\x([0-9a-f]{2})', r'%\1', url),
    'a backslash before the query is a slash': lambda url: before_query(url, lambda head: head.replace('\\', '/')),
}


def split(url):
    """A request target has no host, even if it begins with two slashes."""
    return urlsplit('//' + url if url.startswith('/') else url)


def is_invalid(url):
    try:
        parts = split(url)
        parts.port
    except ValueError:
        return True
    return bool(parts.scheme) and (not parts.hostname or bool(re.search(r'[\s<>^|%]', parts.hostname)))


def without_www(host):
    return host.removeprefix('www.')


def page_of(url):
    parts = split(url)
    port = None if is_invalid(url) or parts.port == {'http': 80, 'https': 443}.get(parts.scheme) else parts.port
    return parts.scheme, without_www(parts.hostname or ''), port, unquote(parts.path).lower().removesuffix('/'), parts.query.lower()


def count(urls):
    parts = [split(url) for url in urls]
    hosts = [part.hostname or (part.scheme and part.scheme + ':') for part in parts]
    segments = [[unquote(segment) for segment in part.path.split('/') if segment] for part in parts]
    pairs = [parse_qsl(part.query, keep_blank_values=True) for part in parts]
    site = next((host for host, _ in Counter(without_www(host) for host in hosts if host).most_common(1)), '')
    internal = sum(without_www(host) in ('', site) for host in hosts)
    return {
        'total': len(urls),
        'uniquePages': len({page_of(url) for url in urls}),
        'site': site,
        'internal': internal,
        'external': len(urls) - internal,
        'http': sum(part.scheme == 'http' for part in parts),
        'parameters': sum(bool(part.query) for part in parts),
        'fragment': sum(bool(part.fragment) for part in parts),
        'invalid': sum(map(is_invalid, urls)),
        'by host': Counter(host or '(no host)' for host in hosts),
        'by section': Counter('/' + ''.join(names[:1]) for names in segments),
        'by depth': Counter(str(len(names)) for names in segments),
        'by key': Counter(key or '(empty)' for found in pairs for key in dict(found)),
        'values by key': Counter(key or '(empty)' for key, _ in {pair for found in pairs for pair in found}),
    }


def ours(path, flags):
    command = ['node', CLI, 'audit', path, '--no-settings', '--format', 'json', '--show', 'hosts,sections,depths,parameters', '--top', '1000000']
    summary = json.loads(subprocess.run(command + flags, capture_output=True, check=True).stdout)
    by_value = lambda topic: sum_by((item['value'], item['count']) for item in summary[topic]['top'])
    keys = summary['parameters']['top']
    return {
        **summary,
        **summary['groups'],
        'by host': by_value('hosts'),
        'by section': by_value('sections'),
        'by depth': by_value('depths'),
        'by key': sum_by((key['key'], key['count']) for key in keys),
        'values by key': sum_by((key['key'], key['distinctValues']) for key in keys),
    }


def sum_by(items):
    counts = Counter()
    for name, number in items:
        counts[name] += number
    return counts


def shown(value):
    return f'{len(value)} distinct' if isinstance(value, Counter) else str(value)


def check(name, flags, extract):
    print(f'\n{name}', *flags)
    plain = extract(gzip.decompress((CORPUS / name).read_bytes()).decode())
    explained = plain
    for reason, rewrite in EXPLANATIONS.items():
        rewritten = [rewrite(url) for url in explained]
        if changed := sum(before != after for before, after in zip(explained, rewritten)):
            print(f'  {changed} URLs: {reason}')
        explained = rewritten
    first, second, actual = count(plain), count(explained), ours(CORPUS / name, flags)
    print(f'  {"":14}{"Python":>20}{"explained":>20}{"URL Lens":>20}')
    unexplained = [figure for figure in second if second[figure] != actual[figure]]
    for figure in second:
        print(f'  {figure:14}' + ''.join(f'{shown(counts[figure]):>20}' for counts in (first, second, actual)))
        if figure in unexplained and isinstance(actual[figure], Counter):
            print('    only Python:', ascii(list((second[figure] - actual[figure]).items())[:12]))
            print('    only ours:  ', ascii(list((actual[figure] - second[figure]).items())[:12]))
    return unexplained


failures = [figure for case in CASES for figure in check(*case)]
print(f'\nUnexplained: {", ".join(failures) or "nothing"}')
sys.exit(1 if failures else 0)
