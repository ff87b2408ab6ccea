import { svg } from "lit-html";

export const gem = svg`
  <g stroke="#0d2f5c" stroke-width="1.5" stroke-linejoin="round">
    <path d="M0 0-19-22l9-11h20l9 11z" fill="#2f8fe8" />
    <path d="M0 0-8-22h16z" fill="#7cc6ff" />
    <path d="M-19-22l9-11 2 11 8-11 8 11 2-11 9 11z" fill="#c4e7ff" />
  </g>
  <path class="twinkle" d="M13-43l2 6 6 2-6 2-2 6-2-6-6-2 6-2z" fill="#fff" stroke="none" />`;
