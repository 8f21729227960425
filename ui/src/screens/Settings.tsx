import type { JSX } from "preact";
import { change } from "../actions";
import { sceneUrl } from "../appearance";
import type { Language, Settings as Values } from "../bindings";
import { Diagram } from "../board/Diagram";
import { LANGUAGE_NAMES, t } from "../i18n";
import { settings } from "../state";
import { Sheet } from "../widgets/Dialog";
import { Choice, Slider, Toggle, type Option } from "../widgets/fields";

const SAMPLE = [[1, 2, 3]];

interface Bound<Key extends keyof Values> {
  value: Values[Key];
  onChange: (value: Values[Key]) => void;
}

function bind<Key extends keyof Values>(key: Key): Bound<Key> {
  return {
    value: settings.value[key],
    onChange: (value: Values[Key]): void => {
      change({ [key]: value });
    },
  };
}

export function Settings(): JSX.Element {
  const words = t.value.settings;
  const tiles = (["animals", "food", "mahjong", "symbols"] as const).map((value) => ({
    value,
    label: words[value],
    picture: <Diagram grid={SAMPLE} set={value} size={2.5} />,
  }));
  const backdrops = (["lake", "garden", "peaks"] as const).map((value) => ({
    value,
    label: words[value],
    picture: <img src={sceneUrl(value)} alt="" />,
  }));
  const themes = (["system", "light", "dark"] as const).map((value) => ({
    value,
    label: words[value],
  }));
  const languages: Option<Language | null>[] = [
    { value: null, label: words.system },
    ...Object.entries(LANGUAGE_NAMES).map(([value, label]) => ({
      value: value as Language,
      label,
    })),
  ];
  return (
    <Sheet class="settings" title={words.title}>
      <Choice look="cards" label={words.tiles} options={tiles} {...bind("tiles")} />
      <Choice look="cards" label={words.backdrop} options={backdrops} {...bind("backdrop")} />
      <div class="columns">
        <div>
          <Choice label={words.language} options={languages} {...bind("language")} />
          <Choice label={words.theme} options={themes} {...bind("theme")} />
          <Toggle label={words.lamp} {...bind("lamp")} />
        </div>
        <div>
          <Slider label={words.effects} {...bind("effectsVolume")} />
          <Slider label={words.music} {...bind("musicVolume")} />
          <Toggle label={words.mute} {...bind("muted")} />
          <Toggle label={words.calm} {...bind("calm")} />
        </div>
      </div>
    </Sheet>
  );
}
