// The page's language: the one in its address, else the one chosen before, else the browser's.

function remembered(key, value) {
  const name = `match3 ${new URL(SITE_ROOT, location.href).pathname} ${key}`;
  try {
    if (value) localStorage.setItem(name, value);
    return localStorage.getItem(name);
  } catch {
    return null; // the browser refuses storage
  }
}

function speak(wanted) {
  const sections = [...document.querySelectorAll("[data-lang]")];
  const known = sections.map((section) => section.dataset.lang);
  const wishes = [wanted, remembered("lang"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  const lang = wishes.find((wish) => known.includes(wish)) ?? known[0];
  for (const section of sections) section.hidden = section.dataset.lang !== lang;
  document.documentElement.lang = lang;
  document.title = sections[known.indexOf(lang)].dataset.title;
  remembered("lang", lang);
  return lang;
}

const lang = speak(new URLSearchParams(location.search).get("lang"));
