// The access logs of AWS's load balancers and of S3. Their columns are fixed, and new ones are added at the end.
import { LIMITS } from '../../limits';
import { LOG_ESCAPES } from '../../scan/formats/log';
import { Char } from '../../text/char';
import { matchesAt } from '../../text/sticky';
import { type Format, shareOf } from '../format';
import { namedLayout, place } from '../log/layout';
import { LOG_COLUMNS, LogFields } from '../log/parts';
import { Requests } from '../log/request';
import { Tokens } from '../log/tokens';

const BALANCER =
  'time elb client target request_processing_time target_processing_time response_processing_time elb_status_code target_status_code ' +
  'received_bytes sent_bytes request user_agent ssl_cipher ssl_protocol';

const KINDS = [
  {
    title: 'Application Load Balancer log',
    start: /(?:https?|h2|grpcs|wss?) \d{4}-\S+Z \S+ \S+:\d+ /y,
    names:
      `type ${BALANCER} target_group_arn trace_id domain_name chosen_cert_arn matched_rule_priority request_creation_time ` +
      'actions_executed redirect_url error_reason target_list target_status_code_list classification classification_reason conn_trace_id',
  },
  { title: 'Classic Load Balancer log', start: /\d{4}-\S+Z \S+ \S+:\d+ \S+ (?:-?[\d.]+ ){3}/y, names: BALANCER },
  {
    title: 'S3 log',
    start: /\S+ \S+ \[[^\]\n]+\] \S+ \S+ \S+ [A-Z3]+\.[\w.]+ /y,
    names:
      'bucket_owner bucket time remote_ip requester request_id operation key request http_status error_code bytes_sent object_size total_time ' +
      'turn_around_time referer user_agent version_id host_id signature_version cipher_suite authentication_type host_header tls_version ' +
      'access_point_arn acl_required',
  },
];

export const awsLog: Format = ({ chunk: sample }) => {
  const lines = sample.firstLines(LIMITS.sampleRows);
  const kind = KINDS.find(({ start }) => shareOf(lines, (line) => matchesAt(start, sample.text, line.start)) >= 0.5);
  if (!kind) return undefined;
  const fields = new LogFields((written) => LOG_ESCAPES.decode(written));
  const names = kind.names.split(' ');
  const layout = namedLayout(names, fields);
  const request = names.indexOf('request');
  return {
    kind: 'log',
    title: kind.title,
    columns: LOG_COLUMNS,
    likeliestColumn: 0,
    fields: fields.fields,
    isLineByLine: true,
    read(chunk, records, column) {
      const tokens = new Tokens(chunk, Char.Space, true);
      const requests = new Requests(chunk, records, column, LOG_ESCAPES);
      return records.eachLine((start, end) => {
        if (chunk.bytes[start] === Char.Hash) return true;
        tokens.cut(start, end);
        place(layout, tokens, records.slots);
        return tokens.count > request + 1 && matchesAt(kind.start, chunk.text, start) && requests.add();
      });
    },
  };
};
