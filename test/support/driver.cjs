// A tiny extension that runs the harness's functions in the extension host. The socket is in the profile, which only its owner can enter.
const { connect } = require('node:net');
const { join } = require('node:path');
const { createInterface } = require('node:readline');
const vscode = require('vscode');

exports.activate = () => {
  const socket = connect(join(__dirname, '../../driver.sock'));
  createInterface(socket).on('line', async (line) => {
    const { id, source, args } = JSON.parse(line);
    try {
      const result = await new Function(`return ${source}`)()(vscode, ...args);
      socket.write(`${JSON.stringify({ id, result })}\n`);
    } catch (error) {
      socket.write(`${JSON.stringify({ id, error: String(error) })}\n`);
    }
  });
};
