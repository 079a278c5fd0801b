// An address like /learn#book names a section of the five-minute page.

if (location.hash && !document.getElementById(location.hash.slice(1)))
  location.replace(`/learn/rules${location.hash}`);
