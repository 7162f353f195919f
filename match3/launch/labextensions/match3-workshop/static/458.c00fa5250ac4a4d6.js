"use strict";(self.rspackChunkmatch3_workshop=self.rspackChunkmatch3_workshop||[]).push([[458],{370(e,o,t){var r=t(601),a=t.n(r),n=t(314),i=(t.n(n))()(a());i.push([e.id,`#m3w-home {
  overflow-y: auto;
  outline: none;
  background: var(--m3w-page);
  color: var(--m3w-ink);
  font: 15px / 1.4 var(--jp-ui-font-family);
}

.m3w-page {
  box-sizing: border-box;
  min-width: 0;
  max-width: 1120px;
  margin: 0 auto;
  padding: 20px 20px 48px;
  border: 0;
  overflow-wrap: anywhere;
}

.m3w-page h1 {
  margin: 0;
  font-size: clamp(26px, 4vw, 38px);
  line-height: 1.15;
}

.m3w-page h2 {
  margin: 24px 0 10px;
  font-size: 19px;
}

.m3w-page small {
  display: block;
  font-size: 13px;
}

.m3w-page h1.m3w-alone {
  margin: 18vh 0 24px;
  text-align: center;
}

/* Waiting. A quick answer comes before any of it shows. */

.m3w-page:disabled {
  animation: m3w-fade 0.2s 0.4s forwards;
}

.m3w-waiting {
  position: fixed;
  top: 40%;
  left: 50%;
  margin: 0;
  padding: 12px 24px;
  border-radius: 24px;
  background: var(--m3w-ink);
  color: var(--m3w-surface);
  font-weight: 700;
  text-align: center;
  opacity: 0;
  transform: translateX(-50%);
  animation: m3w-appear 0.2s 0.4s forwards;
}

@keyframes m3w-fade {
  to {
    opacity: 0.5;
  }
}

@keyframes m3w-appear {
  to {
    opacity: 1;
  }
}

/* The top: words beside the picture */

.m3w-hero {
  display: flex;
  align-items: center;
  gap: 20px 48px;
  padding: 28px 40px;
  border-radius: 24px;
  background: linear-gradient(135deg, #5b4fe0, #30277f);
  color: #fff;
}

.m3w-hero-words {
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: flex-start;
  gap: 12px;
  min-width: 0;
}

.m3w-hero p {
  max-width: 36em;
  margin: 0;
  font-size: 16px;
}

.m3w-hero .m3w-course {
  color: var(--m3w-gold);
  font-weight: 700;
}

.m3w-hero h1 + .m3w-row {
  margin-top: -8px;
}

.m3w-hero button.m3w-link {
  color: #e3e0ff;
  font-size: 14px;
}

.m3w-hero button.m3w-button {
  background: var(--m3w-gold);
  color: #272459;
}

#m3w-home .m3w-hero :focus-visible {
  outline: 3px solid #fff;
  outline-offset: 2px;
}

.m3w-picture {
  flex: none;
  width: 290px;
  border: 6px solid #8b80ff;
  border-radius: 20px;
  background: #262a4f;
  box-shadow: 0 12px 28px #0005;
  transform: rotate(3deg);
}

.m3w-short .m3w-picture {
  width: 180px;
}

.m3w-picture .m3w-even {
  fill: #30345f;
}

.m3w-picture .m3w-odd {
  fill: #262a4f;
}

.m3w-meter {
  width: min(100%, 480px);
}

.m3w-meter div {
  display: flex;
  gap: 3px;
  margin-top: 6px;
}

.m3w-meter span {
  flex: 1;
  height: 10px;
  border-radius: 3px;
  background: #fff3;
}

.m3w-meter .m3w-passed {
  background: #6ff09a;
}

button.m3w-go {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 24px;
  min-width: min(100%, 260px);
  margin: 4px 0;
  padding: 10px 22px;
  border-radius: 16px;
  background: var(--m3w-gold);
  box-shadow: 0 4px 0 #b8860b;
  color: #272459;
  font-size: 22px;
  line-height: 1.25;
}

button.m3w-go:hover {
  filter: brightness(1.06);
}

.m3w-go .m3w-icon {
  width: 28px;
  height: 28px;
}

.m3w-page .m3w-go small {
  font-size: 15px;
}

/* A name */

.m3w-name-form {
  display: flex;
  flex-wrap: wrap;
  align-items: flex-end;
  gap: 10px 16px;
  width: 100%;
}

.m3w-name-form label {
  flex: 0 1 290px;
  font-size: 14px;
}

.m3w-name-form input {
  display: block;
  box-sizing: border-box;
  width: 100%;
  height: 42px;
  margin-top: 4px;
  padding: 0 12px;
  border: 1px solid var(--m3w-soft-ink);
  border-radius: 10px;
  background: var(--m3w-surface);
  color: var(--m3w-ink);
  font: inherit;
  font-size: 16px;
}

.m3w-name-form button {
  min-height: 42px;
}

.m3w-prompt {
  margin-top: 14px;
  scroll-margin: 16px;
}

/* Tiles: tools, steps and pupils */

.m3w-tools,
.m3w-tiles {
  display: grid;
  gap: 10px;
  margin: 14px 0 0;
  padding: 0;
  list-style: none;
}

.m3w-tools {
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 260px), 1fr));
}

.m3w-basics,
.m3w-steps {
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 240px), 1fr));
}

.m3w-aside {
  margin: -4px 0 10px;
  color: var(--m3w-soft-ink);
}

.m3w-ideas {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  margin: 0 0 12px;
  padding: 0;
}

.m3w-ideas li {
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 5px 12px;
  border: 2px solid var(--m3w-tint);
  border-radius: 18px;
  background: var(--m3w-surface);
}

.m3w-ideas .m3w-firm {
  border-color: var(--m3w-good);
}

.m3w-ideas .m3w-shaky {
  border: 2px dashed var(--m3w-gold);
}

.m3w-pupils {
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 200px), 1fr));
  gap: 8px;
  font-size: 14px;
}

button.m3w-tile {
  display: flex;
  align-items: center;
  gap: 12px;
  width: 100%;
  height: 100%;
  padding: 8px 12px;
  border: 1px solid var(--m3w-line);
  border-radius: 14px;
  background: var(--m3w-surface);
  line-height: 1.3;
}

button.m3w-tile:hover {
  border-color: var(--m3w-accent);
}

button.m3w-tile[aria-current] {
  border-color: var(--m3w-accent);
  box-shadow: 0 0 0 2px var(--m3w-accent);
}

.m3w-tile small {
  color: var(--m3w-soft-ink);
}

.m3w-tools .m3w-icon {
  margin: 0 6px;
  color: var(--m3w-accent);
}

.m3w-badge {
  display: grid;
  flex: none;
  place-items: center;
  width: 34px;
  height: 34px;
  border-radius: 50%;
  background: var(--m3w-tint);
  color: var(--m3w-soft-ink);
  font-weight: 700;
}

.m3w-tile.m3w-passed .m3w-badge {
  background: var(--m3w-good);
  color: var(--m3w-surface);
}

.m3w-tile.m3w-passed > .m3w-icon {
  margin-left: auto;
  color: var(--m3w-good);
}

.m3w-tile[aria-current] .m3w-badge {
  background: var(--m3w-gold);
  color: #272459;
}

@media (max-width: 700px) {
  .m3w-page {
    padding: 10px 10px 32px;
  }

  .m3w-hero {
    flex-direction: column-reverse;
    align-items: stretch;
    padding: 20px;
  }

  .m3w-picture {
    align-self: center;
    width: 150px;
    border-width: 4px;
    border-radius: 14px;
  }

  .m3w-short .m3w-picture {
    display: none;
  }

  .m3w-name-form label,
  button.m3w-go {
    flex-grow: 1;
    align-self: stretch;
  }
}

.m3w-reminder {
  margin: 12px 4px 0;
  font-size: 15px;
}
`,""]),t.d(o,{},{A:i})},554(e,o,t){var r=t(601),a=t.n(r),n=t(314),i=(t.n(n))()(a());i.push([e.id,`/* A workshop's frame. None of it applies in an ordinary JupyterLab. */

.m3w-workshop #jp-top-panel {
  min-height: 44px;
}

.m3w-workshop #jp-top-panel > :not(#m3w-bar) {
  display: none;
}

.m3w-workshop #main #jp-menu-panel {
  padding-left: 4px;
  border-color: var(--jp-border-color2);
}

.m3w-workshop.m3w-at-home #main #jp-menu-panel {
  display: none;
  min-height: 0;
  max-height: 0;
}

#m3w-bar {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 4px;
  min-width: 0;
  padding: 0 6px;
  background: #272459;
  color: #fff;
  font-size: 15px;
}

button.m3w-item {
  display: flex;
  flex: none;
  align-items: center;
  gap: 7px;
  height: 36px;
  padding: 0 10px;
  border-radius: 10px;
}

button.m3w-item:hover {
  background: #fff2;
}

#m3w-bar button:focus-visible {
  outline: 2px solid #fff;
  outline-offset: 0;
}

#m3w-bar .m3w-place {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 8px;
  min-width: 0;
  padding-left: 6px;
}

#m3w-bar .m3w-place > *,
.m3w-item span {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

button.m3w-back {
  display: block;
  flex: 0 1 auto;
  text-decoration: underline;
}

button.m3w-owner {
  max-width: 34vw;
  background: #fff2;
}

.m3w-workshop #jp-main-content-panel .jp-MainAreaWidget,
.m3w-workshop #main #m3w-home {
  border: 0;
}

.m3w-workshop .jp-NotebookPanel-toolbar .jp-ToolbarButtonComponent-label {
  padding: 0 6px 0 3px;
  font-weight: 700;
}

.m3w-workshop .jp-MarkdownOutput {
  font-size: 15px;
}

/* A line of text stays short enough to read. */

.m3w-workshop .jp-NotebookPanel .jp-Notebook .jp-Cell,
.m3w-workshop .m3w-notices {
  max-width: 1120px;
  margin-right: auto;
  margin-left: auto;
}

.m3w-workshop .jp-Notebook-footer {
  display: none;
}

@media (max-width: 560px) {
  .m3w-to-home span,
  .m3w-files span {
    display: none;
  }

  #m3w-bar {
    gap: 0;
    font-size: 14px;
  }
}
`,""]),t.d(o,{},{A:i})},11(e,o,t){var r=t(601),a=t.n(r),n=t(314),i=(t.n(n))()(a());i.push([e.id,`/* What the extension adds to a notebook of the course. */

.m3w-notices {
  box-sizing: border-box;
  max-height: 40vh;
  overflow-y: auto;
}

.m3w-notices .m3w-card {
  margin: 6px 10px;
}

.jp-OutputArea-child.m3w-asleep > .jp-OutputArea-output {
  display: none;
}

.m3w-offer {
  width: 100%;
  max-width: 760px;
  margin: 4px 0;
}

.m3w-reset {
  align-items: center;
  padding: 0 10px;
  white-space: nowrap;
}

/* Hidden, it can neither keep the focus nor be typed in. */
.m3w-replacing {
  visibility: hidden;
}

/* JupyterLab holds the active cell still, so a growing output above it would push its own top out of view. */
.m3w-course .jp-Notebook .jp-Cell.jp-mod-active {
  overflow-anchor: none;
}

/* Wrapped between words, a long line would start below its indentation and seem to have none. */
.m3w-course .jp-CodeCell .cm-lineWrapping {
  word-break: break-all;
}
`,""]),t.d(o,{},{A:i})},764(e,o,t){var r=t(601),a=t.n(r),n=t(314),i=(t.n(n))()(a());i.push([e.id,`/* Colours, buttons and cards. The colours are the live board's. */

body {
  --m3w-page: #f5f6fe;
  --m3w-surface: #fff;
  --m3w-line: #d9dcf3;
  --m3w-ink: #272459;
  --m3w-soft-ink: #56568c;
  --m3w-accent: #4b3fd0;
  --m3w-tint: #eceffc;
  --m3w-good: #1b7f3b;
  --m3w-bad: #b85c00;
  --m3w-gold: #ffd23f;
}

body[data-jp-theme-light="false"] {
  --m3w-page: #14152b;
  --m3w-surface: #1f2140;
  --m3w-line: #383c6b;
  --m3w-ink: #f1f2ff;
  --m3w-soft-ink: #b3b8e6;
  --m3w-accent: #b4adff;
  --m3w-tint: #2b2f58;
  --m3w-good: #62d689;
  --m3w-bad: #ffab52;
}

.m3w-icon {
  flex: none;
  width: 20px;
  height: 20px;
  fill: none;
  stroke: currentcolor;
  stroke-width: 2;
  stroke-linecap: round;
  stroke-linejoin: round;
}

button:is(.m3w-button, .m3w-link, .m3w-go, .m3w-tile, .m3w-item) {
  box-sizing: border-box;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  text-align: start;
  cursor: pointer;
}

button:is(.m3w-button, .m3w-link, .m3w-go, .m3w-tile, .m3w-item):focus-visible {
  outline: 3px solid var(--m3w-accent);
  outline-offset: 2px;
}

button.m3w-button {
  min-height: 38px;
  padding: 6px 18px;
  border-radius: 10px;
  background: var(--m3w-accent);
  color: var(--m3w-surface);
  font-weight: 700;
}

button.m3w-button:hover {
  filter: brightness(1.12);
}

button.m3w-link {
  padding: 4px 0;
  color: var(--m3w-accent);
  text-decoration: underline;
  text-underline-offset: 3px;
}

.m3w-row {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 20px;
}

.m3w-card {
  --tone: var(--m3w-accent);
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 24px;
  box-sizing: border-box;
  padding: 10px 16px;
  border: 1px solid var(--m3w-line);
  border-left: 5px solid var(--tone);
  border-radius: 12px;
  background: var(--m3w-surface);
  color: var(--m3w-ink);
  font: 15px / 1.45 var(--jp-ui-font-family);
  overflow-wrap: anywhere;
}

.m3w-card.m3w-good {
  --tone: var(--m3w-good);
}

.m3w-card.m3w-bad {
  --tone: var(--m3w-bad);
}

.m3w-card-words {
  flex: 1 1 340px;
}

.m3w-card p {
  margin: 2px 0;
}

.m3w-card-heading {
  font-weight: 700;
}

.m3w-card code {
  padding: 1px 4px;
  border-radius: 4px;
  background: var(--m3w-tint);
}
`,""]),t.d(o,{},{A:i})},314(e){e.exports=function(e){var o=[];return o.toString=function(){return this.map(function(o){var t="",r=void 0!==o[5];return o[4]&&(t+="@supports (".concat(o[4],") {")),o[2]&&(t+="@media ".concat(o[2]," {")),r&&(t+="@layer".concat(o[5].length>0?" ".concat(o[5]):""," {")),t+=e(o),r&&(t+="}"),o[2]&&(t+="}"),o[4]&&(t+="}"),t}).join("")},o.i=function(e,t,r,a,n){"string"==typeof e&&(e=[[null,e,void 0]]);var i={};if(r)for(var p=0;p<this.length;p++){var m=this[p][0];null!=m&&(i[m]=!0)}for(var s=0;s<e.length;s++){var l=[].concat(e[s]);r&&i[l[0]]||(void 0!==n&&(void 0===l[5]||(l[1]="@layer".concat(l[5].length>0?" ".concat(l[5]):""," {").concat(l[1],"}")),l[5]=n),t&&(l[2]&&(l[1]="@media ".concat(l[2]," {").concat(l[1],"}")),l[2]=t),a&&(l[4]?(l[1]="@supports (".concat(l[4],") {").concat(l[1],"}"),l[4]=a):l[4]="".concat(a)),o.push(l))}},o}},601(e){e.exports=function(e){return e[1]}},72(e){var o=[];function t(e){for(var t=-1,r=0;r<o.length;r++)if(o[r].identifier===e){t=r;break}return t}function r(e,r){for(var a={},n=[],i=0;i<e.length;i++){var p=e[i],m=r.base?p[0]+r.base:p[0],s=a[m]||0,l="".concat(m," ").concat(s);a[m]=s+1;var d=t(l),w={css:p[1],media:p[2],sourceMap:p[3],supports:p[4],layer:p[5]};if(-1!==d)o[d].references++,o[d].updater(w);else{var c=function(e,o){var t=o.domAPI(o);return t.update(e),function(o){o?(o.css!==e.css||o.media!==e.media||o.sourceMap!==e.sourceMap||o.supports!==e.supports||o.layer!==e.layer)&&t.update(e=o):t.remove()}}(w,r);r.byIndex=i,o.splice(i,0,{identifier:l,updater:c,references:1})}n.push(l)}return n}e.exports=function(e,a){var n=r(e=e||[],a=a||{});return function(e){e=e||[];for(var i=0;i<n.length;i++){var p=t(n[i]);o[p].references--}for(var m=r(e,a),s=0;s<n.length;s++){var l=t(n[s]);0===o[l].references&&(o[l].updater(),o.splice(l,1))}n=m}}},659(e){var o={};e.exports=function(e,t){var r=function(e){if(void 0===o[e]){var t=document.querySelector(e);if(window.HTMLIFrameElement&&t instanceof window.HTMLIFrameElement)try{t=t.contentDocument.head}catch(e){t=null}o[e]=t}return o[e]}(e);if(!r)throw Error("Couldn't find a style target. This probably means that the value for the 'insert' parameter is invalid.");r.appendChild(t)}},540(e){e.exports=function(e){var o=document.createElement("style");return e.setAttributes(o,e.attributes),e.insert(o,e.options),o}},56(e,o,t){e.exports=function(e){var o=t.nc;o&&e.setAttribute("nonce",o)}},825(e){e.exports=function(e){if("u"<typeof document)return{update:function(){},remove:function(){}};var o=e.insertStyleElement(e);return{update:function(t){var r,a,n;r="",t.supports&&(r+="@supports (".concat(t.supports,") {")),t.media&&(r+="@media ".concat(t.media," {")),(a=void 0!==t.layer)&&(r+="@layer".concat(t.layer.length>0?" ".concat(t.layer):""," {")),r+=t.css,a&&(r+="}"),t.media&&(r+="}"),t.supports&&(r+="}"),(n=t.sourceMap)&&"u">typeof btoa&&(r+="\n/*# sourceMappingURL=data:application/json;base64,".concat(btoa(unescape(encodeURIComponent(JSON.stringify(n))))," */")),e.styleTagTransform(r,o,e.options)},remove:function(){var e;null===(e=o).parentNode||e.parentNode.removeChild(e)}}}},113(e){e.exports=function(e,o){if(o.styleSheet)o.styleSheet.cssText=e;else{for(;o.firstChild;)o.removeChild(o.firstChild);o.appendChild(document.createTextNode(e))}}},169(e,o,t){var r=t(72),a=t.n(r),n=t(825),i=t.n(n),p=t(659),m=t.n(p),s=t(56),l=t.n(s),d=t(540),w=t.n(d),c=t(113),f=t.n(c),u=t(764),x={};x.styleTagTransform=f(),x.setAttributes=l(),x.insert=m().bind(null,"head"),x.domAPI=i(),x.insertStyleElement=w(),a()(u.A,x),u.A&&u.A.locals&&u.A.locals;var g=t(370),h={};h.styleTagTransform=f(),h.setAttributes=l(),h.insert=m().bind(null,"head"),h.domAPI=i(),h.insertStyleElement=w(),a()(g.A,h),g.A&&g.A.locals&&g.A.locals;var b=t(554),v={};v.styleTagTransform=f(),v.setAttributes=l(),v.insert=m().bind(null,"head"),v.domAPI=i(),v.insertStyleElement=w(),a()(b.A,v),b.A&&b.A.locals&&b.A.locals;var k=t(11),y={};y.styleTagTransform=f(),y.setAttributes=l(),y.insert=m().bind(null,"head"),y.domAPI=i(),y.insertStyleElement=w(),a()(k.A,y),k.A&&k.A.locals&&k.A.locals}}]);