import type { Preference, Values } from "@ballpark/play";
import { COMMON_BINDINGS, isFreeText, keySetOf, labelOf, offersOf } from "@ballpark/play";
import type { ReactElement } from "react";
import { useEffect, useState } from "react";
import { useShell } from "../components/hooks.ts";
import { KeysMenu } from "../components/keys-menu.tsx";
import type { Row } from "../components/menu.tsx";
import { Menu } from "../components/menu.tsx";
import { backupRows } from "./backup-rows.tsx";
import { optionRow } from "./option-rows.ts";

export function SettingsScreen(): ReactElement {
  const shell = useShell();
  const { settings, context } = shell;
  // A name that is cleared falls back to its default, but not under the cursor.
  const [typed, setTyped] = useState<Record<string, string>>({});
  useEffect(() => context.settings.reloaded.listen(() => setTyped({})), [context]);
  const options = Object.entries(context.settings.schema.options);
  const values = settings as Values;
  const choices = options
    .filter(([, option]) => !isFreeText(option))
    .map(([name, option]) =>
      optionRow(name, shell.hasMouse ? option : withoutMouse(option), values, (value) =>
        shell.changeSettings({ [name]: value }),
      ),
    );
  const texts = options
    .filter(([, option]) => isFreeText(option))
    .map(
      ([name, option]): Row => ({
        label: labelOf(name, option),
        about: option.about,
        value: typed[name] ?? String(settings[name]),
        edit: (value) => {
          setTyped({ ...typed, [name]: value });
          shell.changeSettings({ [name]: value });
        },
      }),
    );
  const openKeys = (): void =>
    shell.showWhenReady("open", async () => {
      const sets = (await context.library.loadAll()).map(keySetOf);
      return <KeysMenu sets={[...sets, { title: "every game", bindings: COMMON_BINDINGS }]} />;
    });
  const file = {
    label: "Where is the file?",
    about: "You may edit it",
    choose: () => shell.tell(context.platform.store.settings.path),
  };
  const rows = [
    ...choices,
    ...(shell.isTouched ? [] : [{ label: "Keys", about: "Choose your own", choose: openKeys }]),
    ...texts,
    ...backupRows(shell),
    ...(context.platform.page ? [] : [file]),
  ];
  return <Menu title="Settings" rows={rows} />;
}

function withoutMouse(option: Preference): Preference {
  const offers = offersOf(option).filter(
    ([value]) => !option.needMouse?.some((each) => each === value),
  );
  return { ...option, offers };
}
