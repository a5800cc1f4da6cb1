export type Vector = readonly number[];

export function dot(a: Vector, b: Vector): number {
  return a.reduce((sum, value, i) => sum + value * (b[i] as number), 0);
}

/** `from + times * way`. */
export function moved(from: Vector, way: Vector, times: number): Vector {
  return from.map((value, i) => value + times * (way[i] as number));
}

/** Factors a symmetric, positive definite matrix (Cholesky), and gives what divides a vector by it. */
export function choleskySolver(matrix: readonly Vector[]): (vector: Vector) => Vector {
  const lower: Vector[] = [];
  const forward = (vector: Vector): number[] => {
    const result: number[] = [];
    for (const [i, row] of lower.entries())
      result.push(((vector[i] as number) - dot(result, row)) / (row[i] as number));
    return result;
  };
  for (const [i, row] of matrix.entries()) {
    const left = forward(row);
    lower.push([...left, Math.sqrt((row[i] as number) - dot(left, left))]);
  }
  return (vector) => {
    const result = forward(vector);
    for (let i = lower.length - 1; i >= 0; i--) {
      const row = lower[i] as Vector;
      const value = (result[i] as number) / (row[i] as number);
      result[i] = value;
      for (let j = 0; j < i; j++) result[j] = (result[j] as number) - value * (row[j] as number);
    }
    return result;
  };
}
