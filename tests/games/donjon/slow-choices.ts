/** The fault tests leave these out, so that the listener's model need not be loaded again after every kill. */
export default ["talk", "recruit", "converse", "chat"];
