// Node compiles all of a file before it runs any. So `entries/` are built apart, and the commands of a commit hook need only half the code.
import { createRequire } from 'node:module';

const isForDocuments = ['check', 'fix', 'rewrite'].includes(process.argv[2]);
createRequire(__filename)(isForDocuments ? './cli.documents.js' : './cli.all.js');
