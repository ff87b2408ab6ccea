/** The rooms' tab of the admin's desk. */
export const QUEUE = "/admin?tab=rooms";
