export { default } from "@ballpark/cli/testing/config";
