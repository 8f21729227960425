import { expect, test } from "vitest";
import { readMinutes, wholeNumber } from "../../ui/src/widgets/numbers";

test("a limit is read as it was meant, or not at all", () => {
  for (const text of ["1.5", "1,5", "1:30", "１。５", "１：３０", " 1.50 "])
    expect(readMinutes(text), text).toBe(1.5);
  expect(["", "2", "2.", ".5"].map(readMinutes)).toEqual([0, 2, 2, 0.5]);
  for (const text of ["1 5", "1.5.1", "1:5", "-1", "1e2", "2分", "."])
    expect(readMinutes(text), text).toBeNaN();
});

test("a size is a whole number", () => {
  expect(["", "8", "１２ "].map(wholeNumber)).toEqual([0, 8, 12]);
  for (const text of ["1.5", "1 2", "-3", "8x", "99999999999"])
    expect(wholeNumber(text), text).toBeNaN();
});
