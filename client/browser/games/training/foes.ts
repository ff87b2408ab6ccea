import { nothing, svg, type TemplateResult } from "lit-html";
import { shadow } from "../../art/props.ts";

export const bat = svg`
  <g class="inked bobbing">
    <path class="flapping" fill="#6a5380"
      d="M0-4q-26-34-68-22 12 8 10 26 12-8 20 6 12-8 24 6L0 8l14 4q12-14 24-6 8-14 20-6-2-18 10-26Q26-38 0-4z" />
    <path d="M-14-10l-3-22 13 12h8l13-12-3 22q8 32-14 34-22-2-14-34z" fill="#47365a" />
    <circle cx="-7" cy="-7" r="6.5" fill="#fff" /><circle cx="7" cy="-7" r="6.5" fill="#fff" />
    <path d="M-8-7h.1M6-7h.1" stroke-width="4" />
    <ellipse cy="8" rx="5" ry="6" fill="#c9302a" />
  </g>`;

export const golem = svg`
  ${shadow(44)}
  <g class="inked" fill="#8b8d86">
    <path d="M-25 0l3-22h17V0zM5 0v-22h17L25 0z" fill="#6f726c" />
    <path d="M-24-20l-8-32 12-10h40l12 10-8 32z" />
    <path d="M-16-58l-2-20 8-7h22l7 8-3 19z" fill="#9fa199" />
    <path d="M-32-54l-16 8-4 22 16 4 6-14zM32-54l16 8 4 22-16 4-6-14z" fill="#7b7e77" />
    <path d="M-14-77l10 4M10-77l-9 4M-7-63h11M6-52l-6 10 7 7" fill="none" />
    <path d="M-9-70h.1M5-70h.1" stroke="#ffb84d" stroke-width="5" />
    <path d="M12-62q12-6 20 9-12 2-20-9z" fill="#5d8a45" />
  </g>`;

/** Once its weakness is known, the loose plate and the switch are there to be seen. */
export function mechanoid(studied: boolean, angry: boolean): TemplateResult {
  const weakness = svg`
    <path d="M4-62l20 4-3 19-20-4z" fill="#f0cf7a" />
    <path d="M32-84h9v18h-9z" fill="#555" /><path d="M41-75l13-9" stroke-width="4" />
    <circle class="twinkle" cx="56" cy="-86" r="6" fill="#e8402f" />`;

  return svg`
    ${shadow(46)}
    <g class="inked" fill="#c9963a">
      <path d="M-18-36h9v28h-9zM9-36h9v28H9z" fill="#7d6a4a" />
      <path d="M-32 0q2-11 24-10V0zM0 0q2-11 22-10V0z" />
      <rect x="-32" y="-102" width="64" height="68" rx="16" />
      <path d="M-32-86h64M-31-46h62" fill="none" stroke="#7d5a1c" />
      <circle cx="-10" cy="-67" r="11" fill="#f4e7c6" /><path d="M-10-74v7l5 3" fill="none" />
      <path d="M-22-104v-12a22 22 0 0 1 44 0v12z" fill="#dcae4e" />
      <path d="M0-138v-10" /><circle cy="-151" r="4" fill="#e8402f" />
      <rect x="-21" y="-124" width="32" height="11" rx="5" fill="#1c1510" />
      <path d="M-13-118.5h.1M1-118.5h.1" stroke=${angry ? "#ff5140" : "#8fe3ff"} stroke-width="6" />
      <g transform="translate(-34 -80) rotate(${angry ? -42 : -14})">
        <path d="M-14 14v-66h6v66z" fill="#8a5a30" />
        <rect x="-33" y="-76" width="44" height="26" rx="5" fill="#a9743f" />
        <circle cx="-9" r="9" />
      </g>
      ${studied ? weakness : nothing}
    </g>`;
}
