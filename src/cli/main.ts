// Node compiles all of a file before it runs any. So `entries/` are built apart, and the commands of a commit hook need only half the code.
const isForDocuments = ['check', 'fix', 'rewrite'].includes(process.argv[2]);
module.require(isForDocuments ? './cli.documents.js' : './cli.all.js');
