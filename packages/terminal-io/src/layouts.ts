// Where letters lie on the usual keyboard of each script, for terminals that do not say.

const US = "qwertyuiop[]asdfghjkl;'zxcvbnm,.";
/** Each in the order of `US`. A space is a key that types no letter of the script's own. */
const LAYOUTS = [
  "йцукенгшщзхъфывапролджэячсмитьбю",
  // What Ukrainian and Belarusian have in place of Russian's letters.
  "        ў  ї і        є",
  " ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ",
  "  קראטוןםפ  שדגכעיחלךף זסבהנמצתץ",
  "ضصثقفغعهخحجدشسيبلاتنمكطئءؤر ىةوز",
  "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ  ㅁㄴㅇㄹㅎㅗㅓㅏㅣ  ㅋㅌㅊㅍㅠㅜㅡ",
];

/** The key of a US keyboard on which this letter usually lies, if that is known. */
export function baseOf(letter: string): string | undefined {
  if (letter.length !== 1 || letter <= "~") return undefined;
  // An input method for Chinese or Japanese may type Latin letters at full width.
  if (letter >= "！" && letter <= "～") return letter.normalize("NFKC");
  const layout = LAYOUTS.find((each) => each.includes(letter));
  return layout && US[layout.indexOf(letter)];
}
