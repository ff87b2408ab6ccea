export { default as guide } from "../../../../docs/guides/training.md";
