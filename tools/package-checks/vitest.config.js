// A test here may install, or even build, a whole project.
export default { test: { testTimeout: 600_000, hookTimeout: 600_000 } };
