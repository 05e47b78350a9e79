import { addAudit } from '../commands/audit';
import { addCheck } from '../commands/check';
import { addCompare } from '../commands/compare';
import { addFix } from '../commands/fix';
import { addParse } from '../commands/parse';
import { addRedirects } from '../commands/redirects';
import { addRewrite } from '../commands/rewrite';
import { runProgram } from '../program';

runProgram([addAudit, addCheck, addFix, addRewrite, addParse, addCompare, addRedirects]);
