import { addCheck } from '../commands/check';
import { addFix } from '../commands/fix';
import { addRewrite } from '../commands/rewrite';
import { runProgram } from '../program';

runProgram([addCheck, addFix, addRewrite]);
