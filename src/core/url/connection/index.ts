import type { ParsedUrl } from '../parsed-url';
import { readAmqp } from './amqp';
import { readOtherJdbc } from './jdbc';
import { readMongoDb } from './mongodb';
import { isGoDsn, readMySql } from './mysql';
import { readOracle } from './oracle';
import { readPostgres } from './postgres';
import { readRedis } from './redis';
import { readSqlServer } from './sql-server';
import type { Connection } from './types';

export type * from './types';

/** `words` are those of the scheme, in lower case: `mysql` and `loadbalance` for `jdbc:mysql:loadbalance:`. */
type FamilyReader = (url: ParsedUrl, words: readonly string[]) => Connection;

const FAMILIES: readonly (readonly [schemes: string, read: FamilyReader])[] = [
  ['postgres postgresql postgis', readPostgres],
  ['mysql mysql2 mysqlx mariadb', readMySql],
  ['mongodb', readMongoDb],
  ['redis rediss valkey valkeys', readRedis],
  ['amqp amqps pyamqp', readAmqp],
  ['sqlserver mssql', readSqlServer],
  ['oracle', readOracle],
];
const READERS: ReadonlyMap<string, FamilyReader> = new Map(
  FAMILIES.flatMap(([schemes, read]) => schemes.split(' ').map((name) => [name, read])),
);

/** What its driver makes of the URL, if it is a connection string. */
export function connectionOf(url: ParsedUrl): Connection | undefined {
  if (url.form === 'schemeless' && isGoDsn(url.input)) return readMySql(url, []);
  if (url.form !== 'jdbc') {
    if (url.isSpecial || !url.hasAuthority) return undefined;
    const words = url.scheme.split(/[+-]/);
    return READERS.get(words[0])?.(url, words);
  }
  // A wrapper may come before the driver, as in `jdbc:p6spy:mysql:`.
  const words = /^jdbc:((?:[\w+.-]{1,32}:){1,4})/i.exec(url.input)?.[1].toLowerCase().split(/[:+]/);
  const read =
    words
      ?.slice(0, 2)
      .map((word) => READERS.get(word))
      .find(Boolean) ?? readOtherJdbc;
  return words && read(url, words);
}
