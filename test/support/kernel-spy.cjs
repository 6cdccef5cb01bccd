// For `node -r`. At exit it prints how many bytes of its latest text the kernel read, and how many boards it was handed.
const { Instance } = WebAssembly;
WebAssembly.Instance = class {
  constructor(...args) {
    const { exports } = new Instance(...args);
    let boards = 0;
    process.on("exit", () => console.error(exports.bytesRead.value, boards));
    this.exports = { ...exports, search: (...values) => ++boards && exports.search(...values) };
  }
};
