import { svg } from "lit-html";
import { at, flame, glow } from "../../art/props.ts";
import "./accent.css";

export const door = svg`
  <rect width="240" height="300" fill="#0d0706" />
  <path d="M30 20l80 110v90l-80 80zM240 0l-62 130v90l62 80z" fill="#5a2c22" />
  <path d="M30 300l80-80h68l62 80z" fill="#3d2820" />
  <path d="M30 110l80 50M30 205l80-15M240 100l-62 60M240 200l-62-10M84 94v152M200 84v164M84 246h116M58 272h160" stroke="#1c0d0a" stroke-width="2" />
  ${glow(196, 140, 90, "#ffb84d")}${at(196, 150, 0.7, flame)}<path d="M196 150v22" stroke="#1c0d0a" stroke-width="5" />
  <g stroke="#0d0706" stroke-width="2" fill="#7fae4a">
    <path d="M130 246l3-34h22l3 34z" fill="#6b4325" />
    <path d="M130 196l-20-12 6 18 14 4zM158 196l20-12-6 18-14 4z" /><ellipse cx="144" cy="200" rx="17" ry="15" />
  </g>
  <g fill="#ffe14d"><circle cx="137" cy="198" r="3.5" /><circle cx="151" cy="198" r="3.5" /></g>
  <path d="M112 128h52a8 8 0 0 1 8 8v22a8 8 0 0 1-8 8h-16l-6 12-4-12h-26a8 8 0 0 1-8-8v-22a8 8 0 0 1 8-8z" fill="#f4e7c6" />
  <g fill="#2b2118"><circle cx="124" cy="147" r="4" /><circle cx="138" cy="147" r="4" /><circle cx="152" cy="147" r="4" /></g>`;
