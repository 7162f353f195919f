import { JupyterFrontEnd, type JupyterFrontEndPlugin } from "@jupyterlab/application";
import {
  type ILanguageList,
  ITranslatorConnector,
  type Language,
  TranslatorConnector,
} from "@jupyterlab/translation";
import { workshop } from "../workshop";

class FillingConnector extends TranslatorConnector {
  override fetch(): Promise<ILanguageList>;
  override fetch(options: { language: string }): Promise<Language>;
  override async fetch(options?: { language: string }): Promise<ILanguageList | Language> {
    if (!options) return super.fetch();
    const pack = await super.fetch(options);
    for (const [english, own] of Object.entries(workshop?.labWords ?? {})) {
      if (pack.data.jupyterlab) pack.data.jupyterlab[english] = [own];
    }
    return pack;
  }
}

export const labWordsPlugin: JupyterFrontEndPlugin<ITranslatorConnector> = {
  id: "match3-workshop:lab-words",
  description: "Fills the gaps that a learner would meet in JupyterLab's language pack.",
  requires: [JupyterFrontEnd.IPaths],
  provides: ITranslatorConnector,
  activate: (app, paths: JupyterFrontEnd.IPaths) =>
    new FillingConnector(paths.urls.translations, app.serviceManager.serverSettings),
};
