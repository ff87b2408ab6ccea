// The server writes these on the page's root element.
const { signup = "open", portraits, address } = document.documentElement.dataset;

export const SERVER_RULES = {
  /** Anyone may play, and read the lists. */
  open: signup === "open",
  /** A newcomer may sign up with the server's code, or a party's. */
  takesCodes: signup === "code",
  uploads: portraits !== "off",
  /** Where others reach it, which need not be where this page did. */
  address: address || location.origin,
};
