const assert = require("node:assert");
const { split } = require("./split.js");

assert.deepStrictEqual(split(900, ["a", "b", "c"]), { a: 300, b: 300, c: 300 });
assert.deepStrictEqual(split(1001, ["a", "b", "c"]), { a: 334, b: 334, c: 333 });
console.log("split.js agrees with split.py");
