/** Sets the levers to the right code, if the page is at the door. */
export async function setLevers(page) {
  for (const name of ["Lever 4", "Lever 1"]) {
    const lever = page.getByRole("switch", { name, checked: false });
    if (await lever.count()) await lever.click();
  }
}
