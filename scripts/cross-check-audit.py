#!/usr/bin/env python3
"""Counts files with Python's standard library alone, and compares with `url-lens audit`.

    npm run build && URL_LENS_TEST_DATA=FOLDER python3 scripts/cross-check-audit.py
    npm run build && python3 scripts/cross-check-audit.py access.log site.har 'Pages.csv:Top pages:Clicks'

With no argument it takes the corpus. Each file is counted twice: plainly, and after the rewrites in EXPLANATIONS,
which name where a plain reading and a browser's differ. The second count must equal ours, value for value.

A combined log or a HAR file is counted by status and section. A table is named with its URL column and a column
of numbers that have a decimal point, which is summed by section.
"""
import csv
import gzip
import json
import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urlsplit

CLI = Path(__file__).parent.parent / 'dist' / 'cli.js'
CORPUS = Path(os.environ.get('URL_LENS_TEST_DATA', '')) / 'corpus'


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
    query = tuple((key.lower(), value.lower()) for key, value in parse_qsl(parts.query, keep_blank_values=True))
    return parts.scheme, without_www(parts.hostname or ''), port, unquote(parts.path).lower().removesuffix('/'), query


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


def table_records(path, url_column, weight_column):
    with open(path, encoding='utf-8-sig', newline='') as file:
        rows = list(csv.reader(file))
    start = next(index for index, row in enumerate(rows) if url_column in row and weight_column in row)
    for row in (dict(zip(rows[start], row)) for row in rows[start + 1:]):
        if re.match(r'/|https?://', row.get(url_column, '')):
            yield row[url_column], None, float(re.sub(r'[^\d.-]', '', row[weight_column]).rstrip('-') or 0)


def log_records(path):
    with (gzip.open if path.endswith('.gz') else open)(path, 'rt', errors='replace') as file:
        for match in re.finditer(r'"[A-Z]+ (.*?) HTTP/[\d.]+" (\d{3}) (\S+)', file.read()):
            yield match[1], match[2], float(match[3].strip('-') or 0)


def har_records(path):
    for entry in json.loads(Path(path).read_text())['log']['entries']:
        yield entry['request']['url'], str(entry['response']['status']), 0


def check_fields(argument):
    path, *columns = argument.split(':')
    records = list(table_records(path, *columns) if columns else har_records(path) if path.endswith('.har') else log_records(path))
    weight = ['--sum', columns[1] if columns else 'bytes'] if any(record[2] for record in records) else []
    section_of = lambda url: '/' + next((unquote(name) for name in split(url).path.split('/') if name), '')
    plain = {'section': [section_of(url) for url, _, _ in records], **({} if columns else {'status': [record[1] for record in records]})}
    unexplained = []
    for field, values in plain.items():
        command = ['node', CLI, 'audit', path, '--no-settings', '--format', 'json', '--top', '1000000', '--by', field, *weight]
        top = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)['by']['top']
        counts = sum_by((unquote(item['value']), item['count']) for item in top)
        sums = sum_by((unquote(item['value']), item.get('sum', 0)) for item in top)
        plain_counts = Counter(values)
        plain_sums = sum_by(zip(values, (record[2] for record in records)))
        differing = [value for value in {*values, *counts} if counts[value] != plain_counts[value] or abs(sums[value] - plain_sums[value]) > 1e-4]
        print(f'{Path(path).name}: {len(records)} rows, {len(counts)} by {field}, sum {sum(plain_sums.values()):.2f}, differing {ascii(differing[:5])}')
        unexplained += [f'{path} by {field}'] * bool(differing)
    return unexplained


failures = [figure for argument in sys.argv[1:] for figure in check_fields(argument)] if sys.argv[1:] else [
    figure for case in CASES for figure in check(*case)
]
print(f'\nUnexplained: {", ".join(failures) or "nothing"}')
sys.exit(1 if failures else 0)
