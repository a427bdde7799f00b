import assert from "node:assert/strict";
import { test } from "node:test";
import { run, validate } from "./check.js";
import { brief, fake } from "./fake.js";
import { HiddenError, SettingsError, Values } from "./mergeproof.js";

const ON = { deletion_protection: true };
const OFF = { deletion_protection: false };
const PROTECTION = ["deletion_protection"];

function database(action, values) {
  return { action, address: "aws_db_instance.orders", resourceType: "aws_db_instance", ...values };
}

function findings(changes, plan) {
  return brief(run({ types: ["aws_db_instance"] }, fake(changes, plan)));
}

test("a delete fails", () => {
  assert.deepEqual(findings([database("delete")]), ["fail protected aws_db_instance.orders"]);
});

test("another type may be deleted", () => {
  assert.deepEqual(findings([{ action: "delete", address: "random_id.suffix", resourceType: "random_id" }]), []);
});

test("switching protection off fails", () => {
  const change = database("update", { before: ON, after: OFF });
  assert.deepEqual(findings([change]), ["fail protection-off aws_db_instance.orders"]);
});

test("unknown protection is unproven", () => {
  const change = database("update", { before: ON, after: {}, unknown: [PROTECTION] });
  assert.deepEqual(findings([change]), ["unproven hidden-value aws_db_instance.orders"]);
});

test("masked protection is unproven", () => {
  const change = database("update", { before: ON, after: ON, masked: [PROTECTION] });
  assert.deepEqual(findings([change]), ["unproven hidden-value aws_db_instance.orders"]);
});

test("another hidden value does not matter", () => {
  assert.deepEqual(findings([database("update", { before: ON, after: ON, unknown: [["port"]] })]), []);
});

test("an unknown action is unproven", () => {
  assert.deepEqual(findings([database("unknown")]), ["unproven unknown-action aws_db_instance.orders"]);
});

test("an incomplete plan is unproven", () => {
  assert.deepEqual(findings([], { complete: false }), ["unproven incomplete-plan plan"]);
});

test("a misspelt setting is refused", () => {
  assert.throws(() => validate({ typos: [] }), SettingsError);
});

test("a hidden value cannot be read by accident", () => {
  const values = new Values(ON, { masked: [PROTECTION] });
  assert.throws(() => values.read(...PROTECTION), HiddenError);
});
