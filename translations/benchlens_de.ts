<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
    <context>
        <name>benchlens::Tr</name>
        <message>
            <source>%1 %2 cases</source>
            <translation>%1 Fälle mit %2</translation>
        </message>
        <message>
            <source>%1 %2 in %3</source>
            <translation>%1 %2 bei %3</translation>
        </message>
        <message>
            <source>%1 (%2 against %3)</source>
            <translation>%1 (%2 gegenüber %3)</translation>
        </message>
        <message>
            <source>%1 (%2 runs)</source>
            <translation>%1 (%2 Läufe)</translation>
        </message>
        <message>
            <source>%1 (attribute)</source>
            <translation>%1 (Attribut)</translation>
        </message>
        <message>
            <source>%1 (key)</source>
            <translation>%1 (Schlüssel)</translation>
        </message>
        <message>
            <source>%1 (metric)</source>
            <translation>%1 (Metrik)</translation>
        </message>
        <message>
            <source>%1 (n=%2)</source>
            <translation>%1 (n=%2)</translation>
        </message>
        <message>
            <source>%1 GB</source>
            <translation>%1 GB</translation>
        </message>
        <message>
            <source>%1 See benchlens --help.</source>
            <translation>%1 Siehe benchlens --help.</translation>
        </message>
        <message>
            <source>%1 added</source>
            <translation>%1 neu</translation>
        </message>
        <message>
            <source>%1 against %2</source>
            <translation>%1 vs. %2</translation>
        </message>
        <message>
            <source>%1 and %2</source>
            <translation>%1 und %2</translation>
        </message>
        <message>
            <source>%1 and %2 are in different files, and no two cases agree in: %3.</source>
            <translation>%1 und %2 stehen in verschiedenen Dateien, und keine zwei Fälle stimmen überein in: %3.</translation>
        </message>
        <message>
            <source>%1 and %2 are in files that share no key. An alias in the rules can give them one.</source>
            <translation>%1 und %2 stehen in Dateien ohne gemeinsamen Schlüssel. Ein Alias in den Regeln kann ihnen einen geben.</translation>
        </message>
        <message>
            <source>%1 and %2 more</source>
            <translation>%1 und %2 mehr</translation>
        </message>
        <message>
            <source>%1 and %2 processes</source>
            <translation>%1 und %2 Prozesse</translation>
        </message>
        <message>
            <source>%1 and %2 runs</source>
            <translation>%1 und %2 Läufe</translation>
        </message>
        <message>
            <source>%1 and %2 samples</source>
            <translation>%1 und %2 Messwerte</translation>
        </message>
        <message>
            <source>%1 at %2</source>
            <translation>%1 bei %2</translation>
        </message>
        <message>
            <source>%1 at %2, within %3</source>
            <translation>%1 bei %2 (Grenzwert: %3)</translation>
        </message>
        <message>
            <source>%1 at %2: from %3 to %4 (%5)</source>
            <translation>%1 bei %2: von %3 auf %4 (%5)</translation>
        </message>
        <message>
            <source>%1 by %2</source>
            <translation>%1 von %2</translation>
        </message>
        <message>
            <source>%1 case</source>
            <translation>%1 Fall</translation>
        </message>
        <message>
            <source>%1 case could not be told from another on its side. Ignore fewer keys, or choose other values.</source>
            <translation>%1 Fall war von einem anderen seiner Seite nicht zu unterscheiden. Ignorieren Sie weniger Schlüssel, oder wählen Sie andere Werte.</translation>
        </message>
        <message>
            <source>%1 case does not have this metric.</source>
            <translation>%1 Fall hat diese Metrik nicht.</translation>
        </message>
        <message>
            <source>%1 case fails in the newest run.</source>
            <translation>%1 Fall schlägt im neuesten Lauf fehl.</translation>
        </message>
        <message>
            <source>%1 case has no partner.</source>
            <translation>%1 Fall hat kein Gegenstück.</translation>
        </message>
        <message>
            <source>%1 case is gone or lost a value, as after a crash.</source>
            <translation>%1 Fall fehlt oder hat einen Wert verloren, wie nach einem Absturz.</translation>
        </message>
        <message>
            <source>%1 case regressed or failed in another metric, as the sign in brackets shows.</source>
            <translation>%1 Fall ist in einer anderen Metrik schlechter oder fehlgeschlagen, wie das Zeichen in Klammern zeigt.</translation>
        </message>
        <message>
            <source>%1 cases</source>
            <translation>%1 Fälle</translation>
        </message>
        <message>
            <source>%1 cases (%2 of them %3)</source>
            <translation>%1 Fälle (davon %2 mit %3)</translation>
        </message>
        <message>
            <source>%1 cases are gone or lost a value, as after a crash.</source>
            <translation>%1 Fälle fehlen oder haben einen Wert verloren, wie nach einem Absturz.</translation>
        </message>
        <message>
            <source>%1 cases could not be told from others on their side. Ignore fewer keys, or choose other values.</source>
            <translation>%1 Fälle waren von anderen ihrer Seite nicht zu unterscheiden. Ignorieren Sie weniger Schlüssel, oder wählen Sie andere Werte.</translation>
        </message>
        <message>
            <source>%1 cases do not have this metric.</source>
            <translation>%1 Fälle haben diese Metrik nicht.</translation>
        </message>
        <message>
            <source>%1 cases fail in the newest run.</source>
            <translation>%1 Fälle schlagen im neuesten Lauf fehl.</translation>
        </message>
        <message>
            <source>%1 cases have no partner.</source>
            <translation>%1 Fälle haben kein Gegenstück.</translation>
        </message>
        <message>
            <source>%1 cases named %2…</source>
            <translation>%1 Fälle namens %2…</translation>
        </message>
        <message>
            <source>%1 cases regressed or failed in other metrics, as the signs in brackets show.</source>
            <translation>%1 Fälle sind in anderen Metriken schlechter oder fehlgeschlagen, wie die Zeichen in Klammern zeigen.</translation>
        </message>
        <message>
            <source>%1 drift since %2</source>
            <translation>%1 Drift seit %2</translation>
        </message>
        <message>
            <source>%1 event</source>
            <translation>%1 Ereignis</translation>
        </message>
        <message>
            <source>%1 events</source>
            <translation>%1 Ereignisse</translation>
        </message>
        <message>
            <source>%1 failed</source>
            <translation>%1 fehlgeschlagen</translation>
        </message>
        <message>
            <source>%1 faster, unconfirmed</source>
            <translation>%1 schneller, unbestätigt</translation>
        </message>
        <message>
            <source>%1 files make %2.</source>
            <translation>%1 Dateien ergeben %2.</translation>
        </message>
        <message>
            <source>%1 fixed</source>
            <translation>%1 behoben</translation>
        </message>
        <message>
            <source>%1 from %2, with %3 (%4 judged).</source>
            <translation>%1, %2, %3 (%4 bewertet).</translation>
        </message>
        <message>
            <source>%1 from the first level</source>
            <translation>%1 gegenüber dem ersten Niveau</translation>
        </message>
        <message>
            <source>%1 has neither real_time nor cpu_time.</source>
            <translation>%1 hat weder real_time noch cpu_time.</translation>
        </message>
        <message>
            <source>%1 has no value.</source>
            <translation>%1 hat keinen Wert.</translation>
        </message>
        <message>
            <source>%1 has no whole result: an iteration count, then pairs of number and unit.</source>
            <translation>%1 hat kein vollständiges Ergebnis: eine Iterationszahl, dann Paare aus Zahl und Einheit.</translation>
        </message>
        <message>
            <source>%1 has the same keys as %2. Add a key that tells them apart.</source>
            <translation>%1 hat dieselben Schlüssel wie %2. Ergänzen Sie einen Schlüssel, der sie unterscheidet.</translation>
        </message>
        <message>
            <source>%1 has the time unit “%2”, which is none of ns, us, ms and s.</source>
            <translation>%1 hat die Zeiteinheit „%2“ statt ns, us, ms oder s.</translation>
        </message>
        <message>
            <source>%1 improved</source>
            <translation>%1 verbessert</translation>
        </message>
        <message>
            <source>%1 in %2 runs: %3 of %4 series stepped.</source>
            <translation>%1 in %2 Läufen: Sprünge in %3 von %4 Reihen.</translation>
        </message>
        <message>
            <source>%1 in %2.</source>
            <translation>%1 bei %2.</translation>
        </message>
        <message>
            <source>%1 in the same folder holds other rules. Keep one of the two files.</source>
            <translation>%1 im selben Ordner enthält andere Regeln. Behalten Sie eine der beiden Dateien.</translation>
        </message>
        <message>
            <source>%1 inconclusive</source>
            <translation>%1 unklar</translation>
        </message>
        <message>
            <source>%1 is above the limit of %2</source>
            <translation>%1 liegt über dem Grenzwert von %2</translation>
        </message>
        <message>
            <source>%1 is an input, and would be overwritten.</source>
            <translation>%1 ist eine Eingabe und würde überschrieben.</translation>
        </message>
        <message>
            <source>%1 is below the limit of %2</source>
            <translation>%1 liegt unter dem Grenzwert von %2</translation>
        </message>
        <message>
            <source>%1 is best in %2.</source>
            <translation>%1 liegt vorn bei %2.</translation>
        </message>
        <message>
            <source>%1 is empty now, so the earlier results are shown.</source>
            <translation>%1 ist jetzt leer; angezeigt werden die früheren Ergebnisse.</translation>
        </message>
        <message>
            <source>%1 is given in "%2", which cannot be converted to %3.</source>
            <translation>%1 ist in „%2“ angegeben, was sich nicht in %3 umrechnen lässt.</translation>
        </message>
        <message>
            <source>%1 is in an input folder, and would be overwritten.</source>
            <translation>%1 liegt in einem Eingabeordner und würde überschrieben.</translation>
        </message>
        <message>
            <source>%1 is not a picture, and would be overwritten. Name the picture after --screenshot.</source>
            <translation>%1 ist kein Bild und würde überschrieben. Nennen Sie das Bild nach --screenshot.</translation>
        </message>
        <message>
            <source>%1 is the name of a rules file.</source>
            <translation>%1 ist der Name einer Regeldatei.</translation>
        </message>
        <message>
            <source>%1 matched case</source>
            <translation>%1 gepaarter Fall</translation>
        </message>
        <message>
            <source>%1 matched cases</source>
            <translation>%1 gepaarte Fälle</translation>
        </message>
        <message>
            <source>%1 metric</source>
            <translation>%1 Metrik</translation>
        </message>
        <message>
            <source>%1 metrics</source>
            <translation>%1 Metriken</translation>
        </message>
        <message>
            <source>%1 more are in the other views.</source>
            <translation>%1 weitere stehen in den anderen Ansichten.</translation>
        </message>
        <message>
            <source>%1 more case</source>
            <translation>%1 weiterer Fall</translation>
        </message>
        <message>
            <source>%1 more cases</source>
            <translation>%1 weitere Fälle</translation>
        </message>
        <message>
            <source>%1 more change</source>
            <translation>%1 weitere Änderung</translation>
        </message>
        <message>
            <source>%1 more changes</source>
            <translation>%1 weitere Änderungen</translation>
        </message>
        <message>
            <source>%1 more row is left out.</source>
            <translation>%1 weitere Zeile ist ausgelassen.</translation>
        </message>
        <message>
            <source>%1 more rows are left out.</source>
            <translation>%1 weitere Zeilen sind ausgelassen.</translation>
        </message>
        <message>
            <source>%1 note</source>
            <translation>%1 Notiz</translation>
        </message>
        <message>
            <source>%1 notes</source>
            <translation>%1 Notizen</translation>
        </message>
        <message>
            <source>%1 of %2</source>
            <translation>%1 von %2</translation>
        </message>
        <message>
            <source>%1 of %2 candidates are worse than %3 in some cases.</source>
            <translation>%1 von %2 Kandidaten sind in einigen Fällen schlechter als %3.</translation>
        </message>
        <message>
            <source>%1 of %2 is not a number.</source>
            <translation>%1 von %2 ist keine Zahl.</translation>
        </message>
        <message>
            <source>%1 of %2 over %3: from %4 to %5 (%6).</source>
            <translation>%1 von %2 (%3): von %4 auf %5 (%6).</translation>
        </message>
        <message>
            <source>%1 of %2: %3.</source>
            <translation>%1 von %2: %3.</translation>
        </message>
        <message>
            <source>%1 of the %2 cases of %3 %4</source>
            <translation>%3 %4 (%1 von %2 Fällen)</translation>
        </message>
        <message>
            <source>%1 of the change in %2 over %3: %4.</source>
            <translation>%1 der Änderung von %2 (%3): %4.</translation>
        </message>
        <message>
            <source>%1 on a degraded machine</source>
            <translation>%1 auf beeinträchtigtem Rechner</translation>
        </message>
        <message>
            <source>%1 only</source>
            <translation>nur %1</translation>
        </message>
        <message>
            <source>%1 pair of cases will be compared.</source>
            <translation>%1 Paar von Fällen wird verglichen.</translation>
        </message>
        <message>
            <source>%1 pairs of cases will be compared.</source>
            <translation>%1 Paare von Fällen werden verglichen.</translation>
        </message>
        <message>
            <source>%1 points stand for %2</source>
            <translation>%1 Punkte stehen für %2</translation>
        </message>
        <message>
            <source>%1 problems, of which the first is: %2</source>
            <translation>%1 Probleme, das erste davon: %2</translation>
        </message>
        <message>
            <source>%1 record</source>
            <translation>%1 Datensatz</translation>
        </message>
        <message>
            <source>%1 records</source>
            <translation>%1 Datensätze</translation>
        </message>
        <message>
            <source>%1 regressed</source>
            <translation>%1 verschlechtert</translation>
        </message>
        <message>
            <source>%1 regressed, %2 of them %3</source>
            <translation>%1 verschlechtert, davon %2 bei %3</translation>
        </message>
        <message>
            <source>%1 regressed, all of them %2</source>
            <translation>%1 verschlechtert, alle bei %2</translation>
        </message>
        <message>
            <source>%1 regression was measured on a degraded machine (%2).</source>
            <translation>%1 Regression wurde auf einem beeinträchtigten Rechner gemessen (%2).</translation>
        </message>
        <message>
            <source>%1 regressions were measured on a degraded machine (%2).</source>
            <translation>%1 Regressionen wurden auf einem beeinträchtigten Rechner gemessen (%2).</translation>
        </message>
        <message>
            <source>%1 removed</source>
            <translation>%1 entfernt</translation>
        </message>
        <message>
            <source>%1 requests/s</source>
            <translation>%1 Anfragen/s</translation>
        </message>
        <message>
            <source>%1 run</source>
            <translation>%1 Lauf</translation>
        </message>
        <message>
            <source>%1 runs</source>
            <translation>%1 Läufe</translation>
        </message>
        <message>
            <source>%1 s</source>
            <translation>%1 s</translation>
        </message>
        <message>
            <source>%1 series are drifting.</source>
            <translation>%1 Reihen driften.</translation>
        </message>
        <message>
            <source>%1 series is drifting.</source>
            <translation>%1 Reihe driftet.</translation>
        </message>
        <message>
            <source>%1 series, in the order of the table. Drag over some to see their names.</source>
            <translation>%1 Reihen, sortiert wie in der Tabelle. Ziehen Sie über einige, um ihre Namen zu sehen.</translation>
        </message>
        <message>
            <source>%1 should be a number, but is "%2".</source>
            <translation>%1 sollte eine Zahl sein, ist aber „%2“.</translation>
        </message>
        <message>
            <source>%1 should be a number, but is “%2”.</source>
            <translation>%1 sollte eine Zahl sein, ist aber „%2“.</translation>
        </message>
        <message>
            <source>%1 should map names to milliseconds.</source>
            <translation>%1 sollte Namen auf Millisekunden abbilden.</translation>
        </message>
        <message>
            <source>%1 skipped</source>
            <translation>%1 übersprungen</translation>
        </message>
        <message>
            <source>%1 slower, unconfirmed</source>
            <translation>%1 langsamer, unbestätigt</translation>
        </message>
        <message>
            <source>%1 smaller parts</source>
            <translation>%1 kleinere Teile</translation>
        </message>
        <message>
            <source>%1 still failing</source>
            <translation>%1 weiter fehlerhaft</translation>
        </message>
        <message>
            <source>%1 to %2</source>
            <translation>%1 bis %2</translation>
        </message>
        <message>
            <source>%1 unchanged</source>
            <translation>%1 unverändert</translation>
        </message>
        <message>
            <source>%1 unjudged</source>
            <translation>%1 unbewertet</translation>
        </message>
        <message>
            <source>%1 value</source>
            <translation>%1 Wert</translation>
        </message>
        <message>
            <source>%1 values</source>
            <translation>%1 Werte</translation>
        </message>
        <message>
            <source>%1 was not measured: it is zero or missing.</source>
            <translation>%1 wurde nicht gemessen: Der Wert ist null oder fehlt.</translation>
        </message>
        <message>
            <source>%1 was not used, and differs from the rules that were.</source>
            <translation>%1 wurde nicht verwendet und weicht von den verwendeten Regeln ab.</translation>
        </message>
        <message>
            <source>%1 “%2”</source>
            <translation>%1 „%2“</translation>
        </message>
        <message>
            <source>%1, along %2</source>
            <translation>%1, entlang %2</translation>
        </message>
        <message>
            <source>%1, and any other JSON, JSON Lines, YAML or CSV that holds measurements</source>
            <translation>%1 sowie jedes andere JSON, JSON Lines, YAML oder CSV mit Messungen</translation>
        </message>
        <message>
            <source>%1, as you set it</source>
            <translation>%1, wie eingestellt</translation>
        </message>
        <message>
            <source>%1, crossing over between %2 and %3</source>
            <translation>%1, mit Schnittpunkt zwischen %2 und %3</translation>
        </message>
        <message>
            <source>%1, from %2</source>
            <translation>%1, aus %2</translation>
        </message>
        <message>
            <source>%1, from the format</source>
            <translation>%1, aus dem Format</translation>
        </message>
        <message>
            <source>%1, largest first</source>
            <translation>%1, größte zuerst</translation>
        </message>
        <message>
            <source>%1, mostly from %2</source>
            <translation>%1, vor allem durch %2</translation>
        </message>
        <message>
            <source>%1, the default</source>
            <translation>%1, Standardwert</translation>
        </message>
        <message>
            <source>%1, though %2</source>
            <translation>%1, jedoch %2</translation>
        </message>
        <message>
            <source>%1, within %2</source>
            <translation>%1 (Grenzwert: %2)</translation>
        </message>
        <message>
            <source>%1.</source>
            <comment>a sentence</comment>
            <translation>%1.</translation>
        </message>
        <message>
            <source>%1: %2</source>
            <translation>%1: %2</translation>
        </message>
        <message>
            <source>%1: failed</source>
            <translation>%1: fehlgeschlagen</translation>
        </message>
        <message>
            <source>%1: no value</source>
            <translation>%1: kein Wert</translation>
        </message>
        <message>
            <source>%1; direction from %2</source>
            <translation>%1; Richtung aus %2</translation>
        </message>
        <message>
            <source>&amp;About benchlens</source>
            <translation>Über &amp;benchlens</translation>
        </message>
        <message>
            <source>&amp;Add a Candidate…</source>
            <translation>Kandidaten &amp;hinzufügen…</translation>
        </message>
        <message>
            <source>&amp;Baseline:</source>
            <translation>&amp;Baseline:</translation>
        </message>
        <message>
            <source>&amp;Candidate:</source>
            <translation>&amp;Kandidat:</translation>
        </message>
        <message>
            <source>&amp;Close</source>
            <translation>S&amp;chließen</translation>
        </message>
        <message>
            <source>&amp;Compare</source>
            <translation>&amp;Vergleichen</translation>
        </message>
        <message>
            <source>&amp;Copy Rows</source>
            <translation>Zeilen &amp;kopieren</translation>
        </message>
        <message>
            <source>&amp;Edit</source>
            <translation>&amp;Bearbeiten</translation>
        </message>
        <message>
            <source>&amp;Example:</source>
            <translation>&amp;Beispiel:</translation>
        </message>
        <message>
            <source>&amp;File</source>
            <translation>&amp;Datei</translation>
        </message>
        <message>
            <source>&amp;Files:</source>
            <translation>&amp;Dateien:</translation>
        </message>
        <message>
            <source>&amp;Filter</source>
            <translation>&amp;Filtern</translation>
        </message>
        <message>
            <source>&amp;Help</source>
            <translation>&amp;Hilfe</translation>
        </message>
        <message>
            <source>&amp;Ignore:</source>
            <translation>&amp;Ignorieren:</translation>
        </message>
        <message>
            <source>&amp;Infer Again</source>
            <translation>&amp;Neu ableiten</translation>
        </message>
        <message>
            <source>&amp;Key:</source>
            <translation>&amp;Schlüssel:</translation>
        </message>
        <message>
            <source>&amp;Language</source>
            <translation>&amp;Sprache</translation>
        </message>
        <message>
            <source>&amp;Metric</source>
            <translation>&amp;Metrik</translation>
        </message>
        <message>
            <source>&amp;Note on Case…</source>
            <translation>&amp;Notiz zum Fall…</translation>
        </message>
        <message>
            <source>&amp;Open…</source>
            <translation>Ö&amp;ffnen…</translation>
        </message>
        <message>
            <source>&amp;Paste Results</source>
            <translation>Ergebnisse &amp;einfügen</translation>
        </message>
        <message>
            <source>&amp;Quit</source>
            <translation>&amp;Beenden</translation>
        </message>
        <message>
            <source>&amp;Records at:</source>
            <translation>Daten&amp;sätze unter:</translation>
        </message>
        <message>
            <source>&amp;Reload</source>
            <translation>&amp;Neu laden</translation>
        </message>
        <message>
            <source>&amp;Rules:</source>
            <translation>&amp;Regeln:</translation>
        </message>
        <message>
            <source>&amp;Save Workspace</source>
            <translation>Arbeitsbereich &amp;speichern</translation>
        </message>
        <message>
            <source>&amp;Source Record</source>
            <translation>&amp;Quelldatensatz</translation>
        </message>
        <message>
            <source>&amp;Swap Baseline and Candidate</source>
            <translation>Baseline und Kandidat &amp;tauschen</translation>
        </message>
        <message>
            <source>&amp;Theme</source>
            <translation>&amp;Farbschema</translation>
        </message>
        <message>
            <source>&amp;Threshold</source>
            <translation>&amp;Schwelle</translation>
        </message>
        <message>
            <source>&amp;View</source>
            <translation>&amp;Ansicht</translation>
        </message>
        <message>
            <source>(all other values)</source>
            <translation>(alle anderen Werte)</translation>
        </message>
        <message>
            <source>(no %1)</source>
            <translation>(ohne %1)</translation>
        </message>
        <message>
            <source>(none)</source>
            <translation>(keine)</translation>
        </message>
        <message>
            <source>(nothing)</source>
            <translation>(nichts)</translation>
        </message>
        <message>
            <source>, and </source>
            <translation> und </translation>
        </message>
        <message>
            <source>--leave-out: no run has a file name, commit or version like %1.</source>
            <translation>--leave-out: Kein Lauf hat einen Dateinamen, Commit oder eine Version wie %1.</translation>
        </message>
        <message>
            <source>; </source>
            <translation>; </translation>
        </message>
        <message>
            <source>A History</source>
            <translation>Ein Verlauf</translation>
        </message>
        <message>
            <source>A case takes the verdict of its worst metric. A group's change covers only the cases that passed on both sides.</source>
            <translation>Ein Fall erhält die Bewertung seiner schlechtesten Metrik. Die Änderung einer Gruppe umfasst nur Fälle, die auf beiden Seiten bestanden haben.</translation>
        </message>
        <message>
            <source>A case's value is the median of its samples. With no baseline, nothing is judged.</source>
            <translation>Der Wert eines Falls ist der Median seiner Messwerte. Ohne Baseline wird nichts bewertet.</translation>
        </message>
        <message>
            <source>A change must pass the threshold and stand out from the noise that the history shows.</source>
            <translation>Eine Änderung muss die Schwelle überschreiten und sich vom Rauschen des Verlaufs abheben.</translation>
        </message>
        <message>
            <source>A check of these runs would fail.</source>
            <translation>Eine Prüfung dieser Läufe würde fehlschlagen.</translation>
        </message>
        <message>
            <source>A check of these runs would have no answer.</source>
            <translation>Eine Prüfung dieser Läufe bliebe ohne Antwort.</translation>
        </message>
        <message>
            <source>A check of these runs would pass.</source>
            <translation>Eine Prüfung dieser Läufe würde bestehen.</translation>
        </message>
        <message>
            <source>A line is longer than the limit of %1 MiB</source>
            <translation>Eine Zeile überschreitet das Limit von %1 MiB</translation>
        </message>
        <message>
            <source>A measurement, compared between runs.</source>
            <translation>Eine Messung, die zwischen Läufen verglichen wird.</translation>
        </message>
        <message>
            <source>A monitor file can only be added to a run that was read from a file.</source>
            <translation>Eine Monitordatei lässt sich nur einem Lauf hinzufügen, der aus einer Datei stammt.</translation>
        </message>
        <message>
            <source>A note on %1, for the workspace and the report:</source>
            <translation>Eine Notiz zu %1, für Arbeitsbereich und Bericht:</translation>
        </message>
        <message>
            <source>A package failed, so some of its benchmarks may not have run: %1</source>
            <translation>Ein Paket ist fehlgeschlagen, einige seiner Benchmarks liefen daher womöglich nicht: %1</translation>
        </message>
        <message>
            <source>A pattern for the names of the files, in which * stands for any text.</source>
            <translation>Ein Muster für die Dateinamen, in dem * für beliebigen Text steht.</translation>
        </message>
        <message>
            <source>A placeholder: its expected values are all zero.</source>
            <translation>Ein Platzhalter: Alle erwarteten Werte sind null.</translation>
        </message>
        <message>
            <source>A quote in this row is never closed.</source>
            <translation>Ein Anführungszeichen in dieser Zeile wird nicht geschlossen.</translation>
        </message>
        <message>
            <source>A repetition failed.</source>
            <translation>Eine Wiederholung ist fehlgeschlagen.</translation>
        </message>
        <message>
            <source>A rules file holds one YAML document, but more follows here.</source>
            <translation>Eine Regeldatei enthält ein einziges YAML-Dokument, hier folgt aber mehr.</translation>
        </message>
        <message>
            <source>A run reports a debug build, whose times say little about a release build.</source>
            <translation>Ein Lauf meldet einen Debug-Build, dessen Zeiten wenig über einen Release-Build aussagen.</translation>
        </message>
        <message>
            <source>A setting in “%1” has no name.</source>
            <translation>Eine Einstellung in „%1“ hat keinen Namen.</translation>
        </message>
        <message>
            <source>A slower level becomes the baseline once it has lasted for five runs, or once “accept” in the rules names its run.</source>
            <translation>Ein langsameres Niveau wird zur Baseline, sobald es fünf Läufe lang besteht oder „accept“ in den Regeln seinen Lauf nennt.</translation>
        </message>
        <message>
            <source>A threshold takes the numbers “relative”, a fraction, and “absolute”.</source>
            <translation>Eine Schwelle besteht aus den Zahlen „relative“ (ein Anteil) und „absolute“.</translation>
        </message>
        <message>
            <source>A ticked part is a key. Files that differ only in the others are repeats.</source>
            <translation>Ein angehakter Teil ist ein Schlüssel. Dateien, die sich nur in den anderen unterscheiden, sind Wiederholungen.</translation>
        </message>
        <message>
            <source>A value is longer than the limit of %1 MiB for a line</source>
            <translation>Ein Wert überschreitet das Limit von %1 MiB für eine Zeile</translation>
        </message>
        <message>
            <source>About benchlens</source>
            <translation>Über benchlens</translation>
        </message>
        <message>
            <source>Add --full for every metric, the groups and the method.</source>
            <translation>--full zeigt jede Metrik, die Gruppen und die Methode.</translation>
        </message>
        <message>
            <source>Add a &amp;Folder as a Candidate…</source>
            <translation>&amp;Ordner als Kandidaten hinzufügen…</translation>
        </message>
        <message>
            <source>Add a Candidate</source>
            <translation>Kandidaten hinzufügen</translation>
        </message>
        <message>
            <source>Add a rule to benchlens.yaml that sets “better” to lower or higher.</source>
            <translation>Ergänzen Sie in benchlens.yaml eine Regel, die „better“ auf lower oder higher setzt.</translation>
        </message>
        <message>
            <source>Added</source>
            <translation>Neu</translation>
        </message>
        <message>
            <source>After</source>
            <translation>Nachher</translation>
        </message>
        <message>
            <source>Against</source>
            <translation>x-Achse</translation>
        </message>
        <message>
            <source>Against the schema: %1 must be a list of any of %3, but is %2.</source>
            <translation>Schemaverstoß: %1 muss eine Liste mit Werten aus %3 sein, ist aber %2.</translation>
        </message>
        <message>
            <source>Against the schema: %1 must be a list of texts, but is %2.</source>
            <translation>Schemaverstoß: %1 muss eine Liste von Texten sein, ist aber %2.</translation>
        </message>
        <message>
            <source>Against the schema: %1 must be a number of 0 or more, but is %2.</source>
            <translation>Schemaverstoß: %1 muss eine Zahl ab 0 sein, ist aber %2.</translation>
        </message>
        <message>
            <source>Against the schema: %1 must be a number, but is %2.</source>
            <translation>Schemaverstoß: %1 muss eine Zahl sein, ist aber %2.</translation>
        </message>
        <message>
            <source>Against the schema: %1 must be a text, but is %2.</source>
            <translation>Schemaverstoß: %1 muss ein Text sein, ist aber %2.</translation>
        </message>
        <message>
            <source>Against the schema: %1 must be a version such as 2.0.4, but is %2.</source>
            <translation>Schemaverstoß: %1 muss eine Version wie 2.0.4 sein, ist aber %2.</translation>
        </message>
        <message>
            <source>Against the schema: %1 must be a whole number of 0 or more, but is %2.</source>
            <translation>Schemaverstoß: %1 muss eine ganze Zahl ab 0 sein, ist aber %2.</translation>
        </message>
        <message>
            <source>Against the schema: %1 must be an object, but is %2.</source>
            <translation>Schemaverstoß: %1 muss ein Objekt sein, ist aber %2.</translation>
        </message>
        <message>
            <source>Against the schema: %1 must be one of %3, but is %2.</source>
            <translation>Schemaverstoß: %1 muss einer der Werte %3 sein, ist aber %2.</translation>
        </message>
        <message>
            <source>Against the schema: %1 must be true or false, but is %2.</source>
            <translation>Schemaverstoß: %1 muss true oder false sein, ist aber %2.</translation>
        </message>
        <message>
            <source>Against the schema: a record has no field called %1.</source>
            <translation>Schemaverstoß: Ein Feld namens %1 ist in Datensätzen nicht vorgesehen.</translation>
        </message>
        <message>
            <source>Against the schema: a record must be an object.</source>
            <translation>Schemaverstoß: Ein Datensatz muss ein Objekt sein.</translation>
        </message>
        <message>
            <source>Against the schema: the field %1 is missing.</source>
            <translation>Schemaverstoß: Das Feld %1 fehlt.</translation>
        </message>
        <message>
            <source>All</source>
            <translation>Alle</translation>
        </message>
        <message>
            <source>All %1 changes, worst first</source>
            <translation>Alle %1 Änderungen, schlechteste zuerst</translation>
        </message>
        <message>
            <source>All %1 values, largest first</source>
            <translation>Alle %1 Werte, größte zuerst</translation>
        </message>
        <message>
            <source>All cases in order</source>
            <translation>Alle Fälle der Reihe nach</translation>
        </message>
        <message>
            <source>All metrics</source>
            <translation>Alle Metriken</translation>
        </message>
        <message>
            <source>All terms must hold. Put quotes around spaces. For example: vision model=llama* batch&gt;=8</source>
            <translation>Alle Begriffe müssen zutreffen. Text mit Leerzeichen gehört in Anführungszeichen. Beispiel: vision model=llama* batch&gt;=8</translation>
        </message>
        <message>
            <source>Alternate the two sides, and take more runs with shorter samples.</source>
            <translation>Messen Sie beide Seiten im Wechsel, mit mehr Läufen und kürzeren Messungen.</translation>
        </message>
        <message>
            <source>Alternatives</source>
            <translation>Alternativen</translation>
        </message>
        <message>
            <source>Alternatives are two or more files or folders, each of which holds results.</source>
            <translation>Alternativen sind zwei oder mehr Dateien oder Ordner, die jeweils Ergebnisse enthalten.</translation>
        </message>
        <message>
            <source>Ambiguous match: “%1” fits %2 here and %3 in the other run, which differ in keys that only one run has. They were not compared</source>
            <translation>Mehrdeutig: „%1“ passt hier auf %2 und im anderen Lauf auf %3. Sie unterscheiden sich in Schlüsseln, die nur ein Lauf hat, und wurden nicht verglichen</translation>
        </message>
        <message>
            <source>Among its cases</source>
            <translation>Unter den Fällen</translation>
        </message>
        <message>
            <source>Answer</source>
            <translation>Antwort</translation>
        </message>
        <message>
            <source>Archives are nested deeper than the limit of %1.</source>
            <translation>Archive sind tiefer verschachtelt als das Limit von %1.</translation>
        </message>
        <message>
            <source>Arrange Runs</source>
            <translation>Läufe anordnen</translation>
        </message>
        <message>
            <source>Arrange Runs…</source>
            <translation>Läufe anordnen…</translation>
        </message>
        <message>
            <source>At</source>
            <translation>Bei</translation>
        </message>
        <message>
            <source>Attribute</source>
            <translation>Attribut</translation>
        </message>
        <message>
            <source>Author</source>
            <translation>Autor</translation>
        </message>
        <message>
            <source>Auto</source>
            <translation>Auto</translation>
        </message>
        <message>
            <source>Baseline</source>
            <translation>Baseline</translation>
        </message>
        <message>
            <source>Baseline Record (%1)</source>
            <translation>Datensatz der Baseline (%1)</translation>
        </message>
        <message>
            <source>Baseline against candidate: %1</source>
            <translation>Baseline gegenüber Kandidat: %1</translation>
        </message>
        <message>
            <source>Baseline: %1</source>
            <translation>Baseline: %1</translation>
        </message>
        <message>
            <source>Before</source>
            <translation>Vorher</translation>
        </message>
        <message>
            <source>Before and After</source>
            <translation>Vorher und nachher</translation>
        </message>
        <message>
            <source>Benchmark check failed</source>
            <translation>Benchmark-Prüfung fehlgeschlagen</translation>
        </message>
        <message>
            <source>Benchmark check has no answer</source>
            <translation>Benchmark-Prüfung ohne Antwort</translation>
        </message>
        <message>
            <source>Benchmark check passed</source>
            <translation>Benchmark-Prüfung bestanden</translation>
        </message>
        <message>
            <source>Benchmark comparison</source>
            <translation>Benchmark-Vergleich</translation>
        </message>
        <message>
            <source>Benchmark results</source>
            <translation>Benchmark-Ergebnisse</translation>
        </message>
        <message>
            <source>Better</source>
            <translation>Besser</translation>
        </message>
        <message>
            <source>Broken measurements that fell to zero: %1.</source>
            <translation>Fehlerhafte Messungen, die auf null fielen: %1.</translation>
        </message>
        <message>
            <source>C&amp;andidates</source>
            <translation>K&amp;andidaten</translation>
        </message>
        <message>
            <source>C&amp;lear Filters</source>
            <translation>Filter &amp;zurücksetzen</translation>
        </message>
        <message>
            <source>CPU</source>
            <translation>CPU</translation>
        </message>
        <message>
            <source>Cancel</source>
            <translation>Abbrechen</translation>
        </message>
        <message>
            <source>Candidate</source>
            <translation>Kandidat</translation>
        </message>
        <message>
            <source>Candidate Record (%1)</source>
            <translation>Datensatz des Kandidaten (%1)</translation>
        </message>
        <message>
            <source>Candidate against baseline</source>
            <translation>Kandidat gegenüber Baseline</translation>
        </message>
        <message>
            <source>Candidate: %1</source>
            <translation>Kandidat: %1</translation>
        </message>
        <message>
            <source>Candidates: %1</source>
            <translation>Kandidaten: %1</translation>
        </message>
        <message>
            <source>Cannot read the file: %1</source>
            <translation>Datei nicht lesbar: %1</translation>
        </message>
        <message>
            <source>Cannot write the file: %1</source>
            <translation>Datei nicht schreibbar: %1</translation>
        </message>
        <message>
            <source>Case</source>
            <translation>Fall</translation>
        </message>
        <message>
            <source>Case &amp;Details</source>
            <translation>Fall&amp;details</translation>
        </message>
        <message>
            <source>Case details</source>
            <translation>Falldetails</translation>
        </message>
        <message>
            <source>Cases</source>
            <translation>Fälle</translation>
        </message>
        <message>
            <source>Cases that match in all variants: %1 of %2</source>
            <translation>Fälle, die in allen Varianten vorkommen: %1 von %2</translation>
        </message>
        <message>
            <source>Cases that passed on both sides: %1 of %2. Together: %3.</source>
            <translation>Auf beiden Seiten bestandene Fälle: %1 von %2. Zusammen: %3.</translation>
        </message>
        <message>
            <source>Cases to leave out</source>
            <translation>Auszulassende Fälle</translation>
        </message>
        <message>
            <source>Cases without %1 are left out.</source>
            <translation>Fälle ohne %1 sind ausgelassen.</translation>
        </message>
        <message>
            <source>Cases without a partner differ in %1.</source>
            <translation>Fälle ohne Gegenstück unterscheiden sich in %1.</translation>
        </message>
        <message>
            <source>Cases, on all metrics</source>
            <translation>Fälle, über alle Metriken</translation>
        </message>
        <message>
            <source>Cause</source>
            <translation>Ursache</translation>
        </message>
        <message>
            <source>Change</source>
            <translation>Änderung</translation>
        </message>
        <message>
            <source>Change in %</source>
            <translation>Änderung in %</translation>
        </message>
        <message>
            <source>Change in %1</source>
            <translation>Änderung von %1</translation>
        </message>
        <message>
            <source>Change in %1, worst first</source>
            <translation>Änderung von %1, schlechteste zuerst</translation>
        </message>
        <message>
            <source>Change the order of the runs, or leave some out.</source>
            <translation>Die Reihenfolge der Läufe ändern oder einige auslassen.</translation>
        </message>
        <message>
            <source>Changes are measured against %1. Choose another baseline in Inputs.</source>
            <translation>Änderungen beziehen sich auf %1. Eine andere Baseline lässt sich unter „Eingaben“ wählen.</translation>
        </message>
        <message>
            <source>Changes by case</source>
            <translation>Änderungen je Fall</translation>
        </message>
        <message>
            <source>Chart</source>
            <translation>Diagramm</translation>
        </message>
        <message>
            <source>Charts</source>
            <translation>Diagramme</translation>
        </message>
        <message>
            <source>Charts, as files beside it</source>
            <translation>Diagramme, als Dateien daneben</translation>
        </message>
        <message>
            <source>Choose &amp;Baseline…</source>
            <translation>&amp;Baseline wählen…</translation>
        </message>
        <message>
            <source>Choose &amp;Candidate…</source>
            <translation>&amp;Kandidaten wählen…</translation>
        </message>
        <message>
            <source>Choose a series to see it here.</source>
            <translation>Wählen Sie eine Reihe, um sie hier zu sehen.</translation>
        </message>
        <message>
            <source>Choose another name for the report.</source>
            <translation>Wählen Sie einen anderen Namen für den Bericht.</translation>
        </message>
        <message>
            <source>Choose the Baseline</source>
            <translation>Baseline wählen</translation>
        </message>
        <message>
            <source>Choose the Candidate</source>
            <translation>Kandidaten wählen</translation>
        </message>
        <message>
            <source>Choose two different values.</source>
            <translation>Wählen Sie zwei verschiedene Werte.</translation>
        </message>
        <message>
            <source>Choose where the records are, and use at least one field as a metric.</source>
            <translation>Wählen Sie, wo die Datensätze liegen, und verwenden Sie mindestens ein Feld als Metrik.</translation>
        </message>
        <message>
            <source>Clear List</source>
            <translation>Liste leeren</translation>
        </message>
        <message>
            <source>Clear a tick to ignore the key.</source>
            <translation>Entfernen Sie den Haken, um den Schlüssel zu ignorieren.</translation>
        </message>
        <message>
            <source>Close</source>
            <translation>Schließen</translation>
        </message>
        <message>
            <source>Collapse</source>
            <translation>Zuklappen</translation>
        </message>
        <message>
            <source>Colour</source>
            <translation>Farbe</translation>
        </message>
        <message>
            <source>Columns</source>
            <translation>Spalten</translation>
        </message>
        <message>
            <source>Columns left out: %1.</source>
            <translation>Ausgelassene Spalten: %1.</translation>
        </message>
        <message>
            <source>Columns…</source>
            <translation>Spalten…</translation>
        </message>
        <message>
            <source>Commit</source>
            <translation>Commit</translation>
        </message>
        <message>
            <source>Commits</source>
            <translation>Commits</translation>
        </message>
        <message>
            <source>Compare</source>
            <translation>Vergleichen</translation>
        </message>
        <message>
            <source>Compare by &amp;Key…</source>
            <translation>Nach &amp;Schlüssel vergleichen…</translation>
        </message>
        <message>
            <source>Compare by Key</source>
            <translation>Nach Schlüssel vergleichen</translation>
        </message>
        <message>
            <source>Compare the Runs Before and After</source>
            <translation>Läufe davor und danach vergleichen</translation>
        </message>
        <message>
            <source>Compare the cases that have one value of a key with those that have another. They pair up on all other keys but the ignored ones.</source>
            <translation>Vergleicht die Fälle mit einem Wert eines Schlüssels mit denen, die einen anderen haben. Sie werden über alle übrigen, nicht ignorierten Schlüssel gepaart.</translation>
        </message>
        <message>
            <source>Compare these two runs, judged against the noise that the history shows.</source>
            <translation>Diese beiden Läufe vergleichen, bewertet anhand des Rauschens im Verlauf.</translation>
        </message>
        <message>
            <source>Context</source>
            <translation>Kontext</translation>
        </message>
        <message>
            <source>Cop&amp;y as Markdown</source>
            <translation>Als Markdown &amp;kopieren</translation>
        </message>
        <message>
            <source>Copy</source>
            <translation>Kopieren</translation>
        </message>
        <message>
            <source>Copy Chart</source>
            <translation>Diagramm kopieren</translation>
        </message>
        <message>
            <source>Copy Location</source>
            <translation>Fundstelle kopieren</translation>
        </message>
        <message>
            <source>Copy Rows</source>
            <translation>Zeilen kopieren</translation>
        </message>
        <message>
            <source>Copy as Markdown</source>
            <translation>Als Markdown kopieren</translation>
        </message>
        <message>
            <source>Correct the &amp;Mapping…</source>
            <translation>&amp;Zuordnung korrigieren…</translation>
        </message>
        <message>
            <source>Correct the Mapping…</source>
            <translation>Zuordnung korrigieren…</translation>
        </message>
        <message>
            <source>Counted once: it holds the same run as %1</source>
            <translation>Einmal gezählt: enthält denselben Lauf wie %1</translation>
        </message>
        <message>
            <source>Covers all metrics. ⚠ marks what was measured on a degraded machine.</source>
            <translation>Umfasst alle Metriken. ⚠ markiert, was auf einem beeinträchtigten Rechner gemessen wurde.</translation>
        </message>
        <message>
            <source>Dark</source>
            <translation>Dunkel</translation>
        </message>
        <message>
            <source>Dashes mark each case's threshold.</source>
            <translation>Striche markieren die Schwelle jedes Falls.</translation>
        </message>
        <message>
            <source>Dashes mark the threshold of %1.</source>
            <translation>Striche markieren die Schwelle von %1.</translation>
        </message>
        <message>
            <source>Date</source>
            <translation>Datum</translation>
        </message>
        <message>
            <source>Default Columns</source>
            <translation>Standardspalten</translation>
        </message>
        <message>
            <source>Degraded machine</source>
            <translation>Rechner beeinträchtigt</translation>
        </message>
        <message>
            <source>Deltas</source>
            <translation>Deltas</translation>
        </message>
        <message>
            <source>Describes a case without identifying it.</source>
            <translation>Beschreibt einen Fall, ohne ihn zu identifizieren.</translation>
        </message>
        <message>
            <source>Describes the whole run, such as its machine or date.</source>
            <translation>Beschreibt den ganzen Lauf, etwa Rechner oder Datum.</translation>
        </message>
        <message>
            <source>Detectable</source>
            <translation>Erkennbar</translation>
        </message>
        <message>
            <source>Difference</source>
            <translation>Differenz</translation>
        </message>
        <message>
            <source>Dismiss</source>
            <translation>Ausblenden</translation>
        </message>
        <message>
            <source>Don’t Judge</source>
            <translation>Nicht bewerten</translation>
        </message>
        <message>
            <source>Double-click to show all</source>
            <translation>Doppelklick zeigt alles</translation>
        </message>
        <message>
            <source>Drifting without a step</source>
            <translation>Drift ohne Sprung</translation>
        </message>
        <message>
            <source>Drop a run here, or click to choose</source>
            <translation>Lauf ablegen oder klicken</translation>
        </message>
        <message>
            <source>Drop a run here, or click, to put it on this side.</source>
            <translation>Lauf hier ablegen oder klicken, um ihn auf diese Seite zu setzen.</translation>
        </message>
        <message>
            <source>Drop files or folders here, or click, to add candidates.</source>
            <translation>Dateien oder Ordner hier ablegen oder klicken, um Kandidaten hinzuzufügen.</translation>
        </message>
        <message>
            <source>Duration</source>
            <translation>Dauer</translation>
        </message>
        <message>
            <source>Each bar is scaled to the largest of its unit.</source>
            <translation>Jeder Balken ist auf den größten seiner Einheit skaliert.</translation>
        </message>
        <message>
            <source>Each baseline is the median of the runs since that series' last step.</source>
            <translation>Jede Baseline ist der Median der Läufe seit dem letzten Sprung der Reihe.</translation>
        </message>
        <message>
            <source>Each metric per %1</source>
            <translation>Jede Metrik je %1</translation>
        </message>
        <message>
            <source>Each metric per variant</source>
            <translation>Jede Metrik je Variante</translation>
        </message>
        <message>
            <source>Each run against the series' first level</source>
            <translation>Jeder Lauf gegenüber dem ersten Niveau der Reihe</translation>
        </message>
        <message>
            <source>Each value of %1 is a variant.</source>
            <translation>Jeder Wert von %1 ist eine Variante.</translation>
        </message>
        <message>
            <source>Edit &amp;Rules…</source>
            <translation>&amp;Regeln bearbeiten…</translation>
        </message>
        <message>
            <source>Edit Rules…</source>
            <translation>Regeln bearbeiten…</translation>
        </message>
        <message>
            <source>Entries without room here: %1. Point at the chart for their names.</source>
            <translation>Einträge ohne Platz: %1. Zeigen Sie auf das Diagramm, um ihre Namen zu sehen.</translation>
        </message>
        <message>
            <source>Events</source>
            <translation>Ereignisse</translation>
        </message>
        <message>
            <source>Events of %1</source>
            <translation>Ereignisse von %1</translation>
        </message>
        <message>
            <source>Events of the other cases</source>
            <translation>Ereignisse der übrigen Fälle</translation>
        </message>
        <message>
            <source>Events, newest first</source>
            <translation>Ereignisse, neueste zuerst</translation>
        </message>
        <message>
            <source>Every run is left out, so there is no history.</source>
            <translation>Alle Läufe sind ausgelassen, daher gibt es keinen Verlauf.</translation>
        </message>
        <message>
            <source>Evidence</source>
            <translation>Grundlage</translation>
        </message>
        <message>
            <source>Expand</source>
            <translation>Aufklappen</translation>
        </message>
        <message>
            <source>Export</source>
            <translation>Export</translation>
        </message>
        <message>
            <source>Export &amp;HTML…</source>
            <translation>&amp;HTML exportieren…</translation>
        </message>
        <message>
            <source>Export &amp;JSON…</source>
            <translation>&amp;JSON exportieren…</translation>
        </message>
        <message>
            <source>Export &amp;Markdown…</source>
            <translation>&amp;Markdown exportieren…</translation>
        </message>
        <message>
            <source>Export CS&amp;V…</source>
            <translation>CS&amp;V exportieren…</translation>
        </message>
        <message>
            <source>Export Markdown</source>
            <translation>Markdown exportieren</translation>
        </message>
        <message>
            <source>Export…</source>
            <translation>Exportieren…</translation>
        </message>
        <message>
            <source>Failing cases</source>
            <translation>Nicht bestandene Fälle</translation>
        </message>
        <message>
            <source>Failing in the newest run</source>
            <translation>Im neuesten Lauf fehlgeschlagen</translation>
        </message>
        <message>
            <source>Failures</source>
            <translation>Fehlschläge</translation>
        </message>
        <message>
            <source>Failures and worst regressions</source>
            <translation>Fehlschläge und größte Regressionen</translation>
        </message>
        <message>
            <source>Fastest</source>
            <translation>Min.</translation>
        </message>
        <message>
            <source>Field</source>
            <translation>Feld</translation>
        </message>
        <message>
            <source>Fields</source>
            <translation>Felder</translation>
        </message>
        <message>
            <source>File</source>
            <translation>Datei</translation>
        </message>
        <message>
            <source>Files</source>
            <translation>Dateien</translation>
        </message>
        <message>
            <source>Filter</source>
            <translation>Filter</translation>
        </message>
        <message>
            <source>Filter: word, key=glob, metric&lt;500ms</source>
            <translation>Filter: Wort, key=glob, metric&lt;500ms</translation>
        </message>
        <message>
            <source>Fix the file or run it again; --allow-problems passes without them.</source>
            <translation>Korrigieren Sie die Datei oder wiederholen Sie den Lauf; mit --allow-problems besteht die Prüfung ohne sie.</translation>
        </message>
        <message>
            <source>Fixed</source>
            <translation>Behoben</translation>
        </message>
        <message>
            <source>For a deliberate removal, add --fail-on regressed,failed; for a rename, an alias in the rules; for one shard of a suite, a --filter.</source>
            <translation>Bei absichtlichem Entfernen hilft --fail-on regressed,failed; bei einer Umbenennung ein Alias in den Regeln; bei einem Teil einer Suite ein --filter.</translation>
        </message>
        <message>
            <source>For a group: the total where the metric adds up, else the geometric mean, of the cases that passed on both sides.</source>
            <translation>Für eine Gruppe: bei additiven Metriken die Summe, sonst das geometrische Mittel der Fälle, die auf beiden Seiten bestanden haben.</translation>
        </message>
        <message>
            <source>For a group: the total where the metric adds up, else the geometric mean.</source>
            <translation>Für eine Gruppe: bei additiven Metriken die Summe, sonst das geometrische Mittel.</translation>
        </message>
        <message>
            <source>Format</source>
            <translation>Format</translation>
        </message>
        <message>
            <source>Four Alternatives</source>
            <translation>Vier Alternativen</translation>
        </message>
        <message>
            <source>Free RAM</source>
            <translation>Freier RAM</translation>
        </message>
        <message>
            <source>GPU</source>
            <translation>GPU</translation>
        </message>
        <message>
            <source>Geometric mean</source>
            <translation>Geometrisches Mittel</translation>
        </message>
        <message>
            <source>Geometric mean of %1</source>
            <translation>Geometrisches Mittel von %1</translation>
        </message>
        <message>
            <source>Give either --example or paths, not both.</source>
            <translation>Geben Sie entweder --example oder Pfade an, nicht beides.</translation>
        </message>
        <message>
            <source>Group</source>
            <translation>Gruppe</translation>
        </message>
        <message>
            <source>Group by</source>
            <translation>Gruppieren nach</translation>
        </message>
        <message>
            <source>Groups</source>
            <translation>Gruppen</translation>
        </message>
        <message>
            <source>Health</source>
            <translation>Systemzustand</translation>
        </message>
        <message>
            <source>Heat Map</source>
            <translation>Heatmap</translation>
        </message>
        <message>
            <source>Hide</source>
            <translation>Ausblenden</translation>
        </message>
        <message>
            <source>Higher</source>
            <translation>Größer</translation>
        </message>
        <message>
            <source>Highest</source>
            <translation>Max.</translation>
        </message>
        <message>
            <source>Highest %1</source>
            <translation>Höchste Werte von %1</translation>
        </message>
        <message>
            <source>History</source>
            <translation>Verlauf</translation>
        </message>
        <message>
            <source>History from %1 to %2</source>
            <translation>Verlauf von %1 bis %2</translation>
        </message>
        <message>
            <source>History of a series</source>
            <translation>Verlauf einer Reihe</translation>
        </message>
        <message>
            <source>How far a value must move to count. Type a percentage, or clear the box to use the thresholds of the format and the rules.</source>
            <translation>Wie weit sich ein Wert ändern muss, um zu zählen. Geben Sie einen Prozentwert ein oder leeren Sie das Feld, um die Schwellen aus Format und Regeln zu verwenden.</translation>
        </message>
        <message>
            <source>Identifies a case. Records with equal keys are samples of one case.</source>
            <translation>Identifiziert einen Fall. Datensätze mit gleichen Schlüsseln sind Messwerte desselben Falls.</translation>
        </message>
        <message>
            <source>Ignore</source>
            <translation>Ignorieren</translation>
        </message>
        <message>
            <source>Ignored keys: %1.</source>
            <translation>Ignorierte Schlüssel: %1.</translation>
        </message>
        <message>
            <source>Improvements</source>
            <translation>Verbesserungen</translation>
        </message>
        <message>
            <source>In %1.</source>
            <translation>Bei %1.</translation>
        </message>
        <message>
            <source>In all, %1 removed cases look renamed.</source>
            <translation>Insgesamt scheinen %1 entfernte Fälle umbenannt zu sein.</translation>
        </message>
        <message>
            <source>Include</source>
            <translation>Aufnehmen</translation>
        </message>
        <message>
            <source>Inconclusive</source>
            <translation>Unklar</translation>
        </message>
        <message>
            <source>Inferred: %1</source>
            <translation>Abgeleitet: %1</translation>
        </message>
        <message>
            <source>Inferred: the top of the file</source>
            <translation>Abgeleitet: oberste Ebene der Datei</translation>
        </message>
        <message>
            <source>Inputs</source>
            <translation>Eingaben</translation>
        </message>
        <message>
            <source>Interval</source>
            <translation>Intervall</translation>
        </message>
        <message>
            <source>It lies beside the folders that are compared</source>
            <translation>Liegt neben den verglichenen Ordnern</translation>
        </message>
        <message>
            <source>It takes at least %1 runs to find a step, and this history has %2.</source>
            <translation>Um einen Sprung zu finden, braucht es mindestens %1 Läufe; dieser Verlauf hat %2.</translation>
        </message>
        <message>
            <source>It tells the variants apart, or only some of them have it.</source>
            <translation>Er unterscheidet die Varianten, oder nur einige haben ihn.</translation>
        </message>
        <message>
            <source>Joining the files gives %1 points, and the limit is %2.</source>
            <translation>Das Verknüpfen der Dateien ergibt %1 Punkte; das Limit ist %2.</translation>
        </message>
        <message>
            <source>Judged %1 of %2, on %3.</source>
            <translation>%2, davon %1 bewertet; Grundlage: %3.</translation>
        </message>
        <message>
            <source>Judged %1 of %2.</source>
            <translation>%2, davon %1 bewertet.</translation>
        </message>
        <message>
            <source>Key</source>
            <translation>Schlüssel</translation>
        </message>
        <message>
            <source>Key that differs</source>
            <translation>Abweichender Schlüssel</translation>
        </message>
        <message>
            <source>Keys</source>
            <translation>Schlüssel</translation>
        </message>
        <message>
            <source>Keys and attributes of the case</source>
            <translation>Schlüssel und Attribute des Falls</translation>
        </message>
        <message>
            <source>Keys from its name</source>
            <translation>Schlüssel aus dem Namen</translation>
        </message>
        <message>
            <source>Keys from the names of files and folders: %1.</source>
            <translation>Schlüssel aus Datei- und Ordnernamen: %1.</translation>
        </message>
        <message>
            <source>Keys identify a case and metrics are compared. Corrections are in bold.</source>
            <translation>Schlüssel identifizieren einen Fall, Metriken werden verglichen. Korrekturen sind fett.</translation>
        </message>
        <message>
            <source>Keys taken from names</source>
            <translation>Aus Namen gewonnene Schlüssel</translation>
        </message>
        <message>
            <source>Keys to ignore</source>
            <translation>Zu ignorierende Schlüssel</translation>
        </message>
        <message>
            <source>Kind</source>
            <translation>Art</translation>
        </message>
        <message>
            <source>Largest %1</source>
            <translation>Größte Werte von %1</translation>
        </message>
        <message>
            <source>Largest parts of the change in total %1</source>
            <translation>Größte Anteile an der Änderung der Summe von %1</translation>
        </message>
        <message>
            <source>Largest step</source>
            <translation>Größter Sprung</translation>
        </message>
        <message>
            <source>Last change</source>
            <translation>Letzte Änderung</translation>
        </message>
        <message>
            <source>Latest</source>
            <translation>Zuletzt</translation>
        </message>
        <message>
            <source>Left out because their unit differs: %1. Filter for them to see them.</source>
            <translation>Wegen anderer Einheit ausgelassen: %1. Filtern Sie danach, um sie zu sehen.</translation>
        </message>
        <message>
            <source>Left out because they failed: %1.</source>
            <translation>Ausgelassen, weil fehlgeschlagen: %1.</translation>
        </message>
        <message>
            <source>Left out because they have nothing to be compared with: %1.</source>
            <translation>Ausgelassen, weil ohne Gegenstück: %1.</translation>
        </message>
        <message>
            <source>Left out because they lack a number for one of the axes: %1.</source>
            <translation>Ausgelassen, weil der Wert für eine Achse fehlt: %1.</translation>
        </message>
        <message>
            <source>Left out.</source>
            <translation>Wird ausgelassen.</translation>
        </message>
        <message>
            <source>Let through by --allow-problems: %1 problem that lost results.</source>
            <translation>Durch --allow-problems zugelassen: %1 Problem mit Ergebnisverlust.</translation>
        </message>
        <message>
            <source>Let through by --allow-problems: %1 problems that lost results.</source>
            <translation>Durch --allow-problems zugelassen: %1 Probleme mit Ergebnisverlust.</translation>
        </message>
        <message>
            <source>Let through by --fail-on: %1.</source>
            <translation>Durch --fail-on zugelassen: %1.</translation>
        </message>
        <message>
            <source>Let through by “fail_on” in the rules: %1.</source>
            <translation>Durch „fail_on“ in den Regeln zugelassen: %1.</translation>
        </message>
        <message>
            <source>Level</source>
            <translation>Niveau</translation>
        </message>
        <message>
            <source>Light</source>
            <translation>Hell</translation>
        </message>
        <message>
            <source>Limit on x</source>
            <translation>Grenzwert x</translation>
        </message>
        <message>
            <source>Limit on y</source>
            <translation>Grenzwert y</translation>
        </message>
        <message>
            <source>Line</source>
            <translation>Zeile</translation>
        </message>
        <message>
            <source>Line %1: %2</source>
            <translation>Zeile %1: %2</translation>
        </message>
        <message>
            <source>Lines of the file</source>
            <translation>Zeilen der Datei</translation>
        </message>
        <message>
            <source>Locate %1</source>
            <translation>%1 suchen</translation>
        </message>
        <message>
            <source>Locate…</source>
            <translation>Suchen…</translation>
        </message>
        <message>
            <source>Log x</source>
            <translation>Log x</translation>
        </message>
        <message>
            <source>Log y</source>
            <translation>Log y</translation>
        </message>
        <message>
            <source>Logarithmic horizontal axis</source>
            <translation>Logarithmische x-Achse</translation>
        </message>
        <message>
            <source>Logarithmic vertical axis</source>
            <translation>Logarithmische y-Achse</translation>
        </message>
        <message>
            <source>Long tables are cut short here. The JSON and CSV formats hold every row.</source>
            <translation>Lange Tabellen sind hier gekürzt. Die Formate JSON und CSV enthalten jede Zeile.</translation>
        </message>
        <message>
            <source>Long texts are shortened at … to fit a comment.</source>
            <translation>Lange Texte sind bei … gekürzt, damit sie in einen Kommentar passen.</translation>
        </message>
        <message>
            <source>Lower</source>
            <translation>Kleiner</translation>
        </message>
        <message>
            <source>Lowest</source>
            <translation>Min.</translation>
        </message>
        <message>
            <source>Machine health</source>
            <translation>Systemzustand</translation>
        </message>
        <message>
            <source>Many cases moved both ways (%1 slower and %2 faster, of %3), as they do on a noisy machine, and one run a side cannot show the noise between runs. For a firm answer, run each side five to ten times, taking turns, and compare all the runs.</source>
            <translation>Viele Fälle haben sich in beide Richtungen bewegt (von %3 sind %1 langsamer und %2 schneller), wie es auf einem unruhigen Rechner vorkommt, und ein Lauf je Seite zeigt das Rauschen zwischen Läufen nicht. Für eine sichere Antwort führen Sie beide Seiten abwechselnd fünf- bis zehnmal aus und vergleichen alle Läufe.</translation>
        </message>
        <message>
            <source>Mapping</source>
            <translation>Zuordnung</translation>
        </message>
        <message>
            <source>Markdown</source>
            <translation>Markdown</translation>
        </message>
        <message>
            <source>Match on</source>
            <translation>Paaren nach</translation>
        </message>
        <message>
            <source>Matched</source>
            <translation>Gepaart</translation>
        </message>
        <message>
            <source>Matrix</source>
            <translation>Matrix</translation>
        </message>
        <message>
            <source>Measure both sides again in turns, as “benchlens-cli run” does.</source>
            <translation>Messen Sie beide Seiten erneut im Wechsel, wie es „benchlens-cli run“ tut.</translation>
        </message>
        <message>
            <source>Measured</source>
            <translation>Gemessen</translation>
        </message>
        <message>
            <source>Median</source>
            <translation>Median</translation>
        </message>
        <message>
            <source>Memory pressure</source>
            <translation>Speicherdruck</translation>
        </message>
        <message>
            <source>Merge keys are nested past the limit of %1.</source>
            <translation>Merge-Schlüssel sind tiefer verschachtelt als das Limit von %1.</translation>
        </message>
        <message>
            <source>Method</source>
            <translation>Methode</translation>
        </message>
        <message>
            <source>Metric</source>
            <translation>Metrik</translation>
        </message>
        <message>
            <source>Metric of the history</source>
            <translation>Metrik des Verlaufs</translation>
        </message>
        <message>
            <source>Metrics of the case</source>
            <translation>Metriken des Falls</translation>
        </message>
        <message>
            <source>Metrics that only one of the formats has: %1.</source>
            <translation>Metriken, die nur eines der Formate hat: %1.</translation>
        </message>
        <message>
            <source>Middle half</source>
            <translation>Mittlere Hälfte</translation>
        </message>
        <message>
            <source>Models</source>
            <translation>Modelle</translation>
        </message>
        <message>
            <source>More Metrics</source>
            <translation>Weitere Metriken</translation>
        </message>
        <message>
            <source>More about the case</source>
            <translation>Mehr zum Fall</translation>
        </message>
        <message>
            <source>More candidates</source>
            <translation>Weitere Kandidaten</translation>
        </message>
        <message>
            <source>More metrics</source>
            <translation>Weitere Metriken</translation>
        </message>
        <message>
            <source>Move &amp;Down</source>
            <translation>Nach &amp;unten</translation>
        </message>
        <message>
            <source>Move &amp;Up</source>
            <translation>Nach &amp;oben</translation>
        </message>
        <message>
            <source>Moved</source>
            <translation>Verändert</translation>
        </message>
        <message>
            <source>Name</source>
            <translation>Name</translation>
        </message>
        <message>
            <source>No answer</source>
            <translation>Keine Antwort</translation>
        </message>
        <message>
            <source>No benchmark results found. benchlens reads %1</source>
            <translation>Keine Benchmark-Ergebnisse gefunden. benchlens liest %1</translation>
        </message>
        <message>
            <source>No benchmark results of a known format. To define one, add a mapping with “lines” or “has” to benchlens.yaml, as docs/formats.md shows. benchlens reads %1</source>
            <translation>Keine Benchmark-Ergebnisse in einem bekannten Format. Um eines zu definieren, ergänzen Sie in benchlens.yaml eine Zuordnung mit „lines“ oder „has“, wie docs/formats.md zeigt. benchlens liest %1</translation>
        </message>
        <message>
            <source>No case has both %1 and %2.</source>
            <translation>Kein Fall hat sowohl %1 als auch %2.</translation>
        </message>
        <message>
            <source>No case has the key “%1”. The keys are: %2.</source>
            <translation>Kein Fall hat den Schlüssel „%1“. Die Schlüssel sind: %2.</translation>
        </message>
        <message>
            <source>No case has the key “%1”; the nearest is “%2”</source>
            <translation>Kein Fall hat den Schlüssel „%1“; am ähnlichsten ist „%2“</translation>
        </message>
        <message>
            <source>No case is on both sides. Check that the files are runs of one suite, or pair the cases with --ignore-key or an alias in the rules.</source>
            <translation>Kein Fall kommt auf beiden Seiten vor. Prüfen Sie, ob die Dateien Läufe derselben Suite sind, oder paaren Sie die Fälle mit --ignore-key oder einem Alias in den Regeln.</translation>
        </message>
        <message>
            <source>No case matches the filter.</source>
            <translation>Kein Fall passt zum Filter.</translation>
        </message>
        <message>
            <source>No case matches “%1”</source>
            <translation>Kein Fall passt zu „%1“</translation>
        </message>
        <message>
            <source>No case passed on both sides, so no value was judged. Compare with a baseline in which they pass.</source>
            <translation>Kein Fall hat auf beiden Seiten bestanden, daher wurde kein Wert bewertet. Vergleichen Sie mit einer Baseline, in der sie bestehen.</translation>
        </message>
        <message>
            <source>No case passes the filter.</source>
            <translation>Kein Fall passt zum Filter.</translation>
        </message>
        <message>
            <source>No case passes the filters.</source>
            <translation>Kein Fall passt zu den Filtern.</translation>
        </message>
        <message>
            <source>No case shown has a value on both sides.</source>
            <translation>Kein angezeigter Fall hat auf beiden Seiten einen Wert.</translation>
        </message>
        <message>
            <source>No cases pair up, as other keys differ too.</source>
            <translation>Es ergeben sich keine Paare, da auch andere Schlüssel abweichen.</translation>
        </message>
        <message>
            <source>No cases pair up. Ignore what differs as well: %1.</source>
            <translation>Keine Fälle bilden Paare. Ignorieren Sie auch, was sich sonst unterscheidet: %1.</translation>
        </message>
        <message>
            <source>No clear regressions</source>
            <translation>Keine eindeutigen Regressionen</translation>
        </message>
        <message>
            <source>No file was given</source>
            <translation>Es wurde keine Datei angegeben</translation>
        </message>
        <message>
            <source>No key has more than one value here. A pattern under “keys” in the rules can take one from the names of cases or files.</source>
            <translation>Kein Schlüssel hat hier mehr als einen Wert. Ein Muster unter „keys“ in den Regeln kann einen aus Fall- oder Dateinamen gewinnen.</translation>
        </message>
        <message>
            <source>No measurement is found this way.</source>
            <translation>So wird keine Messung gefunden.</translation>
        </message>
        <message>
            <source>No measurement was found under “%1”, where a mapping expects the records.</source>
            <translation>Unter „%1“, wo eine Zuordnung die Datensätze erwartet, wurde keine Messung gefunden.</translation>
        </message>
        <message>
            <source>No pair of runs has finished yet.</source>
            <translation>Noch ist kein Paar von Läufen fertig.</translation>
        </message>
        <message>
            <source>No regressions</source>
            <translation>Keine Regressionen</translation>
        </message>
        <message>
            <source>No request completed.</source>
            <translation>Keine Anfrage wurde abgeschlossen.</translation>
        </message>
        <message>
            <source>No results, unlike the baseline's file of this name</source>
            <translation>Keine Ergebnisse, anders als in der gleichnamigen Datei der Baseline</translation>
        </message>
        <message>
            <source>No results, unlike the files named like it</source>
            <translation>Keine Ergebnisse, anders als in ähnlich benannten Dateien</translation>
        </message>
        <message>
            <source>No selected case has a metric on both sides. Widen the filter, or pair two names for one metric with an alias in the rules.</source>
            <translation>Kein gewählter Fall hat eine Metrik auf beiden Seiten. Erweitern Sie den Filter, oder verbinden Sie zwei Namen einer Metrik mit einem Alias in den Regeln.</translation>
        </message>
        <message>
            <source>No step for the worse in %1 series over %2 runs.</source>
            <translation>Kein Sprung zum Schlechteren in %1 Reihen über %2 Läufe.</translation>
        </message>
        <message>
            <source>No steps in %1 series over %2 runs.</source>
            <translation>Keine Sprünge (Reihen: %1, Läufe: %2).</translation>
        </message>
        <message>
            <source>No test ran on a degraded machine.</source>
            <translation>Kein Test lief auf einem beeinträchtigten Rechner.</translation>
        </message>
        <message>
            <source>No value can meet this rule: its min is above its max.</source>
            <translation>Kein Wert kann diese Regel erfüllen: min liegt über max.</translation>
        </message>
        <message>
            <source>Noise</source>
            <translation>Rauschen</translation>
        </message>
        <message>
            <source>Noise band (95% of runs)</source>
            <translation>Rauschband (95 % der Läufe)</translation>
        </message>
        <message>
            <source>None of the cases shown has a value of %1.</source>
            <translation>Keiner der angezeigten Fälle hat einen Wert für %1.</translation>
        </message>
        <message>
            <source>Not a JSON record: “%1”</source>
            <translation>Kein JSON-Datensatz: „%1“</translation>
        </message>
        <message>
            <source>Not judged</source>
            <translation>Unbewertet</translation>
        </message>
        <message>
            <source>Not valid JSON: %1</source>
            <translation>Kein gültiges JSON: %1</translation>
        </message>
        <message>
            <source>Not valid JSON: the line starts with “%1”</source>
            <translation>Kein gültiges JSON: Die Zeile beginnt mit „%1“</translation>
        </message>
        <message>
            <source>Not valid XML: %1</source>
            <translation>Kein gültiges XML: %1</translation>
        </message>
        <message>
            <source>Not valid YAML: %1</source>
            <translation>Kein gültiges YAML: %1</translation>
        </message>
        <message>
            <source>Not valid YAML: %1; reading stopped here</source>
            <translation>Kein gültiges YAML: %1; das Lesen endete hier</translation>
        </message>
        <message>
            <source>Note</source>
            <translation>Notiz</translation>
        </message>
        <message>
            <source>Notes</source>
            <translation>Notizen</translation>
        </message>
        <message>
            <source>Note…</source>
            <translation>Notiz…</translation>
        </message>
        <message>
            <source>Nothing is open.</source>
            <translation>Nichts ist geöffnet.</translation>
        </message>
        <message>
            <source>Nothing was judged, since it is not known which way is better for %1.</source>
            <translation>Nichts wurde bewertet, da für %1 nicht bekannt ist, welche Richtung besser ist.</translation>
        </message>
        <message>
            <source>Nothing was measured.</source>
            <translation>Es wurde nichts gemessen.</translation>
        </message>
        <message>
            <source>Oldest first. Drag a run to move it, and untick it to leave it out. At least two must stay.</source>
            <translation>Älteste zuerst. Ziehen Sie einen Lauf, um ihn zu verschieben, oder entfernen Sie das Häkchen, um ihn auszulassen. Mindestens zwei müssen bleiben.</translation>
        </message>
        <message>
            <source>One run has more files than the limit of %1.</source>
            <translation>Ein Lauf hat mehr Dateien als das Limit von %1.</translation>
        </message>
        <message>
            <source>Only %1 of %2 requests completed, and the latencies leave the others out.</source>
            <translation>Nur %1 von %2 Anfragen wurden abgeschlossen; die übrigen fehlen in den Latenzen.</translation>
        </message>
        <message>
            <source>Only cases that match “%1” count.</source>
            <translation>Nur Fälle, die zu „%1“ passen, zählen.</translation>
        </message>
        <message>
            <source>Only cases that match: %1</source>
            <translation>Nur Fälle, die passen zu: %1</translation>
        </message>
        <message>
            <source>Only cases with these verdicts: %1</source>
            <translation>Nur Fälle mit diesen Bewertungen: %1</translation>
        </message>
        <message>
            <source>Only these metrics count: %1.</source>
            <translation>Nur diese Metriken zählen: %1.</translation>
        </message>
        <message>
            <source>Open &amp;Folder…</source>
            <translation>&amp;Ordner öffnen…</translation>
        </message>
        <message>
            <source>Open Files…</source>
            <translation>Dateien öffnen…</translation>
        </message>
        <message>
            <source>Open Folder</source>
            <translation>Ordner öffnen</translation>
        </message>
        <message>
            <source>Open Folder…</source>
            <translation>Ordner öffnen…</translation>
        </message>
        <message>
            <source>Open Rece&amp;nt</source>
            <translation>&amp;Zuletzt geöffnet</translation>
        </message>
        <message>
            <source>Open Runs or a Workspace</source>
            <translation>Läufe oder Arbeitsbereich öffnen</translation>
        </message>
        <message>
            <source>Open an Exam&amp;ple</source>
            <translation>Beis&amp;piel öffnen</translation>
        </message>
        <message>
            <source>Open on %1</source>
            <translation>Auf %1 öffnen</translation>
        </message>
        <message>
            <source>Open three or more runs, or a folder of them, to see what changed when.</source>
            <translation>Öffnen Sie mindestens drei Läufe oder ihren Ordner, um zu sehen, was sich wann geändert hat.</translation>
        </message>
        <message>
            <source>Or judge by a quieter metric alone, with --metric: %1.</source>
            <translation>Oder bewerten Sie mit --metric nur nach einer ruhigeren Metrik: %1.</translation>
        </message>
        <message>
            <source>Or try an example:</source>
            <translation>Oder ein Beispiel ausprobieren:</translation>
        </message>
        <message>
            <source>Order by &amp;Name</source>
            <translation>Nach &amp;Name ordnen</translation>
        </message>
        <message>
            <source>Order by &amp;Time</source>
            <translation>Nach &amp;Zeit ordnen</translation>
        </message>
        <message>
            <source>Other cases</source>
            <translation>Weitere Fälle</translation>
        </message>
        <message>
            <source>Other names for the same thing</source>
            <translation>Andere Namen für dasselbe</translation>
        </message>
        <message>
            <source>Other numbers of unknown meaning moved too: %1.</source>
            <translation>Auch andere Zahlen unbekannter Bedeutung haben sich bewegt: %1.</translation>
        </message>
        <message>
            <source>Outcome</source>
            <translation>Status</translation>
        </message>
        <message>
            <source>Overview</source>
            <translation>Übersicht</translation>
        </message>
        <message>
            <source>Pair Them</source>
            <translation>Paaren</translation>
        </message>
        <message>
            <source>Paired. To have the command line pair them too, save the rules under Compare, Edit Rules.</source>
            <translation>Gepaart. Damit auch die Kommandozeile sie paart, speichern Sie die Regeln unter „Vergleichen“, „Regeln bearbeiten“.</translation>
        </message>
        <message>
            <source>Panels</source>
            <translation>Teilbilder</translation>
        </message>
        <message>
            <source>Panels %1 to %2 of %3</source>
            <translation>Teilbilder %1 bis %2 von %3</translation>
        </message>
        <message>
            <source>Pareto front</source>
            <translation>Pareto-Front</translation>
        </message>
        <message>
            <source>Pareto front (%1 of %2 points): %3</source>
            <translation>Pareto-Front (%1 von %2 Punkten): %3</translation>
        </message>
        <message>
            <source>Part</source>
            <translation>Teil</translation>
        </message>
        <message>
            <source>Part of the names</source>
            <translation>Namensteil</translation>
        </message>
        <message>
            <source>Parts</source>
            <translation>Teile</translation>
        </message>
        <message>
            <source>Parts of %1</source>
            <translation>Teile von %1</translation>
        </message>
        <message>
            <source>Parts of one run</source>
            <translation>Teile eines Laufs</translation>
        </message>
        <message>
            <source>Pasted text</source>
            <translation>Eingefügter Text</translation>
        </message>
        <message>
            <source>Per %1: %2</source>
            <translation>Je %1: %2</translation>
        </message>
        <message>
            <source>Points that lost requests or took no time, and so look better than they are: %1.</source>
            <translation>Punkte, die Anfragen verloren oder keine Zeit brauchten und daher besser aussehen, als sie sind: %1.</translation>
        </message>
        <message>
            <source>Possible renames (an alias in the rules pairs them)</source>
            <translation>Mögliche Umbenennungen (ein Alias in den Regeln paart sie)</translation>
        </message>
        <message>
            <source>Preview</source>
            <translation>Vorschau</translation>
        </message>
        <message>
            <source>Preview: %1</source>
            <translation>Vorschau: %1</translation>
        </message>
        <message>
            <source>Problems</source>
            <translation>Probleme</translation>
        </message>
        <message>
            <source>Problems: %1. Notes: %2.</source>
            <translation>Probleme: %1. Hinweise: %2.</translation>
        </message>
        <message>
            <source>Progress</source>
            <translation>Fortschritt</translation>
        </message>
        <message>
            <source>Raise --budget or --max-runs.</source>
            <translation>Erhöhen Sie --budget oder --max-runs.</translation>
        </message>
        <message>
            <source>Range</source>
            <translation>Spannweite</translation>
        </message>
        <message>
            <source>Rank</source>
            <translation>Rang</translation>
        </message>
        <message>
            <source>Ranking by %1</source>
            <translation>Rangfolge nach %1</translation>
        </message>
        <message>
            <source>Reading…</source>
            <translation>Wird gelesen…</translation>
        </message>
        <message>
            <source>Recent</source>
            <translation>Zuletzt geöffnet</translation>
        </message>
        <message>
            <source>Regressions</source>
            <translation>Regressionen</translation>
        </message>
        <message>
            <source>Regressions only</source>
            <translation>Nur Verschlechterungen</translation>
        </message>
        <message>
            <source>Reload &amp;When Files Change</source>
            <translation>Bei &amp;Dateiänderung neu laden</translation>
        </message>
        <message>
            <source>Remark</source>
            <translation>Hinweis</translation>
        </message>
        <message>
            <source>Remove</source>
            <translation>Entfernen</translation>
        </message>
        <message>
            <source>Removed</source>
            <translation>Entfernt</translation>
        </message>
        <message>
            <source>Removed, added or still failing</source>
            <translation>Entfernt, neu oder weiter fehlerhaft</translation>
        </message>
        <message>
            <source>Rename Variant</source>
            <translation>Variante umbenennen</translation>
        </message>
        <message>
            <source>Repeats</source>
            <translation>Wiederholungen</translation>
        </message>
        <message>
            <source>Reset Ma&amp;tching</source>
            <translation>&amp;Paarung zurücksetzen</translation>
        </message>
        <message>
            <source>Results were lost in %1 places, first: %2.</source>
            <translation>An %1 Stellen gingen Ergebnisse verloren, zuerst: %2.</translation>
        </message>
        <message>
            <source>Results were lost: %1.</source>
            <translation>Ergebnisse gingen verloren: %1.</translation>
        </message>
        <message>
            <source>Rows</source>
            <translation>Zeilen</translation>
        </message>
        <message>
            <source>Rule</source>
            <translation>Regel</translation>
        </message>
        <message>
            <source>Rules</source>
            <translation>Regeln</translation>
        </message>
        <message>
            <source>Rules from %1.</source>
            <translation>Regeln aus %1.</translation>
        </message>
        <message>
            <source>Run</source>
            <translation>Lauf</translation>
        </message>
        <message>
            <source>Run %1</source>
            <translation>Lauf %1</translation>
        </message>
        <message>
            <source>Run “benchlens-cli init” on the file, and in benchlens.yaml set “better” to lower, higher or none.</source>
            <translation>Führen Sie „benchlens-cli init“ für die Datei aus, und setzen Sie in benchlens.yaml „better“ auf lower, higher oder none.</translation>
        </message>
        <message>
            <source>Run: %1</source>
            <translation>Lauf: %1</translation>
        </message>
        <message>
            <source>Runs</source>
            <translation>Läufe</translation>
        </message>
        <message>
            <source>Runs of one side are taken as repeats although they differ in %1.</source>
            <translation>Die Läufe einer Seite gelten als Wiederholungen, obwohl sie sich in %1 unterscheiden.</translation>
        </message>
        <message>
            <source>Runs of the history, judged against the noise that it shows.</source>
            <translation>Läufe des Verlaufs, bewertet anhand seines Rauschens.</translation>
        </message>
        <message>
            <source>Runs, oldest first</source>
            <translation>Läufe, älteste zuerst</translation>
        </message>
        <message>
            <source>Samples</source>
            <translation>Messwerte</translation>
        </message>
        <message>
            <source>Samples of %1</source>
            <translation>Messwerte von %1</translation>
        </message>
        <message>
            <source>Samples that are not finite, or a time of -1, are left out: %1, the first of them in “%2”</source>
            <translation>Ausgelassene Messwerte, die nicht endlich oder eine Zeit von -1 sind: %1, der erste in „%2“</translation>
        </message>
        <message>
            <source>Save Chart</source>
            <translation>Diagramm speichern</translation>
        </message>
        <message>
            <source>Save Chart as PNG…</source>
            <translation>Diagramm als PNG speichern…</translation>
        </message>
        <message>
            <source>Save Chart as SVG…</source>
            <translation>Diagramm als SVG speichern…</translation>
        </message>
        <message>
            <source>Save Workspace</source>
            <translation>Arbeitsbereich speichern</translation>
        </message>
        <message>
            <source>Save Workspace &amp;As…</source>
            <translation>Arbeitsbereich speichern &amp;unter…</translation>
        </message>
        <message>
            <source>Save to benchlens.yaml</source>
            <translation>In benchlens.yaml speichern</translation>
        </message>
        <message>
            <source>Saved %1</source>
            <translation>%1 gespeichert</translation>
        </message>
        <message>
            <source>Saved in %1.</source>
            <translation>Gespeichert in %1.</translation>
        </message>
        <message>
            <source>Saves these choices in the rules, which the command line uses too.</source>
            <translation>Speichert diese Auswahl in den Regeln, die auch die Kommandozeile verwendet.</translation>
        </message>
        <message>
            <source>Save…</source>
            <translation>Speichern…</translation>
        </message>
        <message>
            <source>Says whether the record passed, failed or was skipped.</source>
            <translation>Gibt an, ob der Datensatz bestanden, fehlgeschlagen oder übersprungen ist.</translation>
        </message>
        <message>
            <source>Scores, and rows whose mean shows more, have their means as values.</source>
            <translation>Bei Qualitätswerten und bei Zeilen, deren Mittelwert mehr zeigt, sind die Werte Mittelwerte.</translation>
        </message>
        <message>
            <source>See what really changed between benchmark runs.</source>
            <translation>Sehen, was sich zwischen Benchmark-Läufen wirklich geändert hat.</translation>
        </message>
        <message>
            <source>Select a case to see its metrics, samples and stages.</source>
            <translation>Wählen Sie einen Fall, um seine Metriken, Messwerte und Phasen zu sehen.</translation>
        </message>
        <message>
            <source>Series</source>
            <translation>Reihe</translation>
        </message>
        <message>
            <source>Setting</source>
            <translation>Einstellung</translation>
        </message>
        <message>
            <source>Show</source>
            <translation>Anzeigen</translation>
        </message>
        <message>
            <source>Show All</source>
            <translation>Alles anzeigen</translation>
        </message>
        <message>
            <source>Show All Series</source>
            <translation>Alle Reihen anzeigen</translation>
        </message>
        <message>
            <source>Show In</source>
            <translation>Anzeigen in</translation>
        </message>
        <message>
            <source>Show Only</source>
            <translation>Nur anzeigen</translation>
        </message>
        <message>
            <source>Show only: %1</source>
            <translation>Nur anzeigen: %1</translation>
        </message>
        <message>
            <source>Since</source>
            <translation>Seit</translation>
        </message>
        <message>
            <source>Size</source>
            <translation>Größe</translation>
        </message>
        <message>
            <source>Skipped</source>
            <translation>Übersprungen</translation>
        </message>
        <message>
            <source>Skipped a line of text that is not a row of the table.</source>
            <translation>Eine Textzeile, die keine Zeile der Tabelle ist, wurde übersprungen.</translation>
        </message>
        <message>
            <source>Skipped files: %1</source>
            <translation>Übersprungene Dateien: %1</translation>
        </message>
        <message>
            <source>Skipped files: %1.</source>
            <translation>Übersprungene Dateien: %1.</translation>
        </message>
        <message>
            <source>Skipped text around the records: “%1”</source>
            <translation>Text um die Datensätze wurde übersprungen: „%1“</translation>
        </message>
        <message>
            <source>Skipped the text above the table's header.</source>
            <translation>Der Text über der Kopfzeile der Tabelle wurde übersprungen.</translation>
        </message>
        <message>
            <source>Skipped, since it is a binary file.</source>
            <translation>Übersprungen, da es eine Binärdatei ist.</translation>
        </message>
        <message>
            <source>Skipped, since it is not a regular file.</source>
            <translation>Übersprungen, da es keine gewöhnliche Datei ist.</translation>
        </message>
        <message>
            <source>Skipped: it holds no results of its own</source>
            <translation>Übersprungen: enthält keine eigenen Ergebnisse</translation>
        </message>
        <message>
            <source>Slowest</source>
            <translation>Max.</translation>
        </message>
        <message>
            <source>Smallest detectable change</source>
            <translation>Kleinste erkennbare Änderung</translation>
        </message>
        <message>
            <source>Some cases lack the key “%1”, and would be in no variant. Ignore them in the rules.</source>
            <translation>Einigen Fällen fehlt der Schlüssel „%1“; sie gehörten zu keiner Variante. Ignorieren Sie sie in den Regeln.</translation>
        </message>
        <message>
            <source>Some results could not be read: see the problems.</source>
            <translation>Einige Ergebnisse konnten nicht gelesen werden: siehe die Probleme.</translation>
        </message>
        <message>
            <source>Some rows must also move by more than an absolute amount.</source>
            <translation>Manche Zeilen müssen sich zudem um mehr als einen absoluten Betrag ändern.</translation>
        </message>
        <message>
            <source>Source Record</source>
            <translation>Quelldatensatz</translation>
        </message>
        <message>
            <source>Source Record (%1)</source>
            <translation>Quelldatensatz (%1)</translation>
        </message>
        <message>
            <source>Standard input can be read only once.</source>
            <translation>Die Standardeingabe kann nur einmal gelesen werden.</translation>
        </message>
        <message>
            <source>Step: click to compare</source>
            <translation>Sprung: zum Vergleichen klicken</translation>
        </message>
        <message>
            <source>Steps</source>
            <translation>Sprünge</translation>
        </message>
        <message>
            <source>Still failing</source>
            <translation>Weiter fehlerhaft</translation>
        </message>
        <message>
            <source>Stop Loading</source>
            <translation>Laden abbrechen</translation>
        </message>
        <message>
            <source>Summary</source>
            <translation>Zusammenfassung</translation>
        </message>
        <message>
            <source>Swap baseline and candidate</source>
            <translation>Baseline und Kandidat tauschen</translation>
        </message>
        <message>
            <source>Swap rows and columns</source>
            <translation>Zeilen und Spalten tauschen</translation>
        </message>
        <message>
            <source>Swap used</source>
            <translation>Belegter Swap</translation>
        </message>
        <message>
            <source>Sweep</source>
            <translation>Sweep</translation>
        </message>
        <message>
            <source>Sweeps</source>
            <translation>Sweeps</translation>
        </message>
        <message>
            <source>System</source>
            <translation>System</translation>
        </message>
        <message>
            <source>Taken as:</source>
            <translation>Gelesen als:</translation>
        </message>
        <message>
            <source>Tests</source>
            <translation>Tests</translation>
        </message>
        <message>
            <source>Tests that ran on a degraded machine: %1 of %2.</source>
            <translation>Tests auf beeinträchtigtem Rechner: %1 von %2.</translation>
        </message>
        <message>
            <source>That check needs --ignore-key %1.</source>
            <translation>Diese Prüfung braucht --ignore-key %1.</translation>
        </message>
        <message>
            <source>That counts only the cases that pass the filter.</source>
            <translation>Dabei zählen nur die Fälle, die zum Filter passen.</translation>
        </message>
        <message>
            <source>That leaves out %1 failed or missing case.</source>
            <translation>Dabei bleibt %1 fehlgeschlagener oder fehlender Fall außen vor.</translation>
        </message>
        <message>
            <source>That leaves out %1 failed or missing cases.</source>
            <translation>Dabei bleiben %1 fehlgeschlagene oder fehlende Fälle außen vor.</translation>
        </message>
        <message>
            <source>The archive is damaged or cut off.</source>
            <translation>Das Archiv ist beschädigt oder abgeschnitten.</translation>
        </message>
        <message>
            <source>The archive is damaged or cut off: %1.</source>
            <translation>Das Archiv ist beschädigt oder abgeschnitten: %1.</translation>
        </message>
        <message>
            <source>The archive is protected by a password. Unpack it first.</source>
            <translation>Das Archiv ist passwortgeschützt. Entpacken Sie es zuerst.</translation>
        </message>
        <message>
            <source>The archive passes the limit of %1 GB on decompressed size. Unpack it first.</source>
            <translation>Das Archiv überschreitet entpackt das Limit von %1 GB. Entpacken Sie es zuerst.</translation>
        </message>
        <message>
            <source>The archive passes the limit on decompressed size: beyond %1 MB, it may unpack to at most %2 times its own size. If you trust it, unpack it first.</source>
            <translation>Das Archiv überschreitet das Limit der entpackten Größe: Oberhalb von %1 MB darf es höchstens auf das %2-Fache wachsen. Wenn Sie ihm vertrauen, entpacken Sie es zuerst.</translation>
        </message>
        <message>
            <source>The baseline is the older run, by its own timestamps.</source>
            <translation>Baseline ist der laut Zeitstempel ältere Lauf.</translation>
        </message>
        <message>
            <source>The baseline is the one that the result files carry.</source>
            <translation>Die Baseline stammt aus den Ergebnisdateien.</translation>
        </message>
        <message>
            <source>The baseline is the one with “%1” in its name.</source>
            <translation>Baseline ist der Lauf mit „%1“ im Namen.</translation>
        </message>
        <message>
            <source>The candidate is faster but less accurate: %1 got worse.</source>
            <translation>Der Kandidat ist schneller, aber ungenauer: schlechter bei %1.</translation>
        </message>
        <message>
            <source>The candidate is the one with “%1” in its name.</source>
            <translation>Kandidat ist der Lauf mit „%1“ im Namen.</translation>
        </message>
        <message>
            <source>The case is disabled.</source>
            <translation>Der Fall ist deaktiviert.</translation>
        </message>
        <message>
            <source>The chart could not be turned into a PNG image.</source>
            <translation>Das Diagramm ließ sich nicht in ein PNG-Bild umwandeln.</translation>
        </message>
        <message>
            <source>The command exited with code %1.</source>
            <translation>Der Befehl endete mit Code %1.</translation>
        </message>
        <message>
            <source>The command was ended by a signal.</source>
            <translation>Der Befehl wurde durch ein Signal beendet.</translation>
        </message>
        <message>
            <source>The confidence interval of the change.</source>
            <translation>Das Konfidenzintervall der Änderung.</translation>
        </message>
        <message>
            <source>The current chart, as a file</source>
            <translation>Das aktuelle Diagramm, als Datei</translation>
        </message>
        <message>
            <source>The current table</source>
            <translation>Die aktuelle Tabelle</translation>
        </message>
        <message>
            <source>The dashboard holds no tests: their results were missing or cut off.</source>
            <translation>Das Dashboard enthält keine Tests: Ihre Ergebnisse fehlten oder waren abgeschnitten.</translation>
        </message>
        <message>
            <source>The field “%1” has no role.</source>
            <translation>Das Feld „%1“ hat keine Rolle.</translation>
        </message>
        <message>
            <source>The file became shorter while it was being read</source>
            <translation>Die Datei wurde während des Lesens kürzer</translation>
        </message>
        <message>
            <source>The file cannot be read: %1.</source>
            <translation>Die Datei lässt sich nicht lesen: %1.</translation>
        </message>
        <message>
            <source>The file is empty</source>
            <translation>Die Datei ist leer</translation>
        </message>
        <message>
            <source>The file is empty. benchlens reads %1</source>
            <translation>Die Datei ist leer. benchlens liest %1</translation>
        </message>
        <message>
            <source>The file is in no standard format, so its fields were inferred or mapped. Keys: %1. Metrics: %2.</source>
            <translation>Die Datei hat kein Standardformat, daher wurden ihre Felder abgeleitet oder zugeordnet. Schlüssel: %1. Metriken: %2.</translation>
        </message>
        <message>
            <source>The file is not YAML.</source>
            <translation>Die Datei ist kein YAML.</translation>
        </message>
        <message>
            <source>The file no longer has a line %1.</source>
            <translation>Die Datei hat keine Zeile %1 mehr.</translation>
        </message>
        <message>
            <source>The file passes the limit of %1 different fields, or of %2 MB for their names.</source>
            <translation>Die Datei überschreitet das Limit von %1 verschiedenen Feldern oder von %2 MB für deren Namen.</translation>
        </message>
        <message>
            <source>The files are joined on: %1.</source>
            <translation>Die Dateien sind verknüpft über: %1.</translation>
        </message>
        <message>
            <source>The files are taken as parts of one run.</source>
            <translation>Die Dateien gelten als Teile eines Laufs.</translation>
        </message>
        <message>
            <source>The files changed but could not be read again, so the earlier results are shown. %1</source>
            <translation>Die Dateien haben sich geändert, ließen sich aber nicht neu lesen; angezeigt werden die früheren Ergebnisse. %1</translation>
        </message>
        <message>
            <source>The filter has a quote that is never closed</source>
            <translation>Im Filter wird ein Anführungszeichen nicht geschlossen</translation>
        </message>
        <message>
            <source>The filter on “%1” needs an amount in its unit, such as “%2”.</source>
            <translation>Der Filter auf „%1“ braucht einen Betrag in dessen Einheit, etwa „%2“.</translation>
        </message>
        <message>
            <source>The filter term “%1” needs a key before its %2, with no space between</source>
            <translation>Der Filterbegriff „%1“ braucht einen Schlüssel vor %2, ohne Leerzeichen dazwischen</translation>
        </message>
        <message>
            <source>The filter term “%1” needs a number after its %2; put it in quotes to search for the text</source>
            <translation>Der Filterbegriff „%1“ braucht eine Zahl nach %2; setzen Sie ihn in Anführungszeichen, um nach dem Text zu suchen</translation>
        </message>
        <message>
            <source>The first file is the baseline.</source>
            <translation>Die erste Datei ist die Baseline.</translation>
        </message>
        <message>
            <source>The folder cannot be read: permission is denied.</source>
            <translation>Der Ordner lässt sich nicht lesen: Zugriff verweigert.</translation>
        </message>
        <message>
            <source>The format's own thresholds apply.</source>
            <translation>Es gelten die Schwellen des Formats.</translation>
        </message>
        <message>
            <source>The history's last two runs, judged against the noise that it shows.</source>
            <translation>Die letzten beiden Läufe des Verlaufs, bewertet anhand seines Rauschens.</translation>
        </message>
        <message>
            <source>The input has %1 problem, listed below.</source>
            <translation>Die Eingabe hat %1 Problem, siehe unten.</translation>
        </message>
        <message>
            <source>The input has %1 problems, listed below.</source>
            <translation>Die Eingabe hat %1 Probleme, siehe unten.</translation>
        </message>
        <message>
            <source>The input passes the limit of %1 GB for a pipe. Save it to a file first.</source>
            <translation>Die Eingabe überschreitet das Limit von %1 GB für eine Pipe. Speichern Sie sie zuerst in einer Datei.</translation>
        </message>
        <message>
            <source>The inputs are taken as alternatives.</source>
            <translation>Die Eingaben gelten als Alternativen.</translation>
        </message>
        <message>
            <source>The inputs are taken as repeats.</source>
            <translation>Die Eingaben gelten als Wiederholungen.</translation>
        </message>
        <message>
            <source>The iteration counts and the times do not pair up.</source>
            <translation>Iterationszahlen und Zeiten passen nicht zueinander.</translation>
        </message>
        <message>
            <source>The language changes when benchlens is next started.</source>
            <translation>Die Sprache wechselt beim nächsten Start von benchlens.</translation>
        </message>
        <message>
            <source>The largest regression: %1, at %2</source>
            <translation>Die größte Verschlechterung: %1, bei %2</translation>
        </message>
        <message>
            <source>The last row is cut off.</source>
            <translation>Die letzte Zeile ist abgeschnitten.</translation>
        </message>
        <message>
            <source>The limit on “%1” needs an amount in its unit, such as “%2”.</source>
            <translation>Der Grenzwert für „%1“ braucht einen Betrag in dessen Einheit, etwa „%2“.</translation>
        </message>
        <message>
            <source>The limit on “%1” was not applied, since its unit is not that of the metric. Correct the unit.</source>
            <translation>Der Grenzwert für „%1“ wurde nicht angewendet, da seine Einheit nicht die der Metrik ist. Korrigieren Sie die Einheit.</translation>
        </message>
        <message>
            <source>The limit on “%1” was not applied, since its “where” tests a metric. Select the cases by their keys.</source>
            <translation>Der Grenzwert für „%1“ wurde nicht angewendet, da sein „where“ eine Metrik prüft. Wählen Sie die Fälle über ihre Schlüssel.</translation>
        </message>
        <message>
            <source>The limit on “%1” was not applied, since the cases that it selects have no such metric; the nearest is “%2”. Correct the name or, if the limit is for another suite, give it a “where”.</source>
            <translation>Der Grenzwert für „%1“ wurde nicht angewendet, da die gewählten Fälle keine solche Metrik haben; am nächsten kommt „%2“. Korrigieren Sie den Namen, oder geben Sie ihm ein „where“, falls er für eine andere Suite gilt.</translation>
        </message>
        <message>
            <source>The line is longer than the limit of %1 MiB; reading stopped here</source>
            <translation>Die Zeile überschreitet das Limit von %1 MiB; das Lesen endete hier</translation>
        </message>
        <message>
            <source>The link loops, or points to nothing.</source>
            <translation>Der Link bildet eine Schleife oder zeigt ins Leere.</translation>
        </message>
        <message>
            <source>The link was not followed, since it loops back to %1, which is already read.</source>
            <translation>Der Link wurde nicht verfolgt, da er zum bereits gelesenen %1 zurückführt.</translation>
        </message>
        <message>
            <source>The log has no result: the process crashed or timed out.</source>
            <translation>Das Log enthält kein Ergebnis: Absturz oder Zeitüberschreitung des Prozesses.</translation>
        </message>
        <message>
            <source>The log is cut off: it has the header of go test, but no PASS, FAIL or ok line after the results. If you trim the log, keep that line.</source>
            <translation>Das Protokoll ist abgeschnitten: Es hat den Kopf von go test, aber nach den Ergebnissen keine Zeile mit PASS, FAIL oder ok. Behalten Sie diese Zeile, wenn Sie das Protokoll kürzen.</translation>
        </message>
        <message>
            <source>The log is cut off: the tool's output does not reach its end.</source>
            <translation>Das Protokoll ist abgeschnitten: Die Ausgabe des Werkzeugs erreicht ihr Ende nicht.</translation>
        </message>
        <message>
            <source>The mapping will be saved to %1, which the command line uses too.</source>
            <translation>Die Zuordnung wird in %1 gespeichert und gilt auch für die Kommandozeile.</translation>
        </message>
        <message>
            <source>The measuring has not finished: %1 of %2 cases are undecided. After an interrupt, the same “run” with --dir continues it.</source>
            <translation>Die Messung ist nicht beendet: %1 von %2 Fällen sind unentschieden. Nach einem Abbruch setzt dasselbe „run“ mit --dir sie fort.</translation>
        </message>
        <message>
            <source>The metric that tables and charts show. Verdicts always cover all metrics.</source>
            <translation>Die Metrik, die Tabellen und Diagramme zeigen. Bewertungen umfassen immer alle Metriken.</translation>
        </message>
        <message>
            <source>The outcome is “%1”, not passed, failed or skipped</source>
            <translation>Der Status ist „%1“ statt passed, failed oder skipped</translation>
        </message>
        <message>
            <source>The outcome “%1” is none of passed, failed and skipped.</source>
            <translation>Der Status „%1“ ist weder passed noch failed noch skipped.</translation>
        </message>
        <message>
            <source>The outputs are not consistent (largest error %1).</source>
            <translation>Die Ausgaben sind nicht konsistent (größter Fehler %1).</translation>
        </message>
        <message>
            <source>The pattern is not a valid regular expression: %1, at character %2.</source>
            <translation>Das Muster ist kein gültiger regulärer Ausdruck: %1, bei Zeichen %2.</translation>
        </message>
        <message>
            <source>The pattern needs a named group, whose name becomes the key: (?&lt;batch&gt;\d+).</source>
            <translation>Das Muster braucht eine benannte Gruppe, deren Name zum Schlüssel wird: (?&lt;batch&gt;\d+).</translation>
        </message>
        <message>
            <source>The pattern “%1” does not match this file’s name.</source>
            <translation>Das Muster „%1“ passt nicht zum Namen dieser Datei.</translation>
        </message>
        <message>
            <source>The pattern “%1” takes too long on this file; reading stopped here</source>
            <translation>Das Muster „%1“ braucht bei dieser Datei zu lange; das Lesen endete hier</translation>
        </message>
        <message>
            <source>The preview ends here. The report goes on.</source>
            <translation>Die Vorschau endet hier. Der Bericht geht weiter.</translation>
        </message>
        <message>
            <source>The profile is cut off: it does not end with its totals.</source>
            <translation>Das Profil ist abgeschnitten: Es endet nicht mit seinen Summen.</translation>
        </message>
        <message>
            <source>The record has no “%1”</source>
            <translation>Dem Datensatz fehlt „%1“</translation>
        </message>
        <message>
            <source>The record, laid out</source>
            <translation>Der Datensatz, formatiert</translation>
        </message>
        <message>
            <source>The regressions cluster in %1.</source>
            <translation>Die Regressionen häufen sich bei %1.</translation>
        </message>
        <message>
            <source>The report is on the clipboard, as Markdown.</source>
            <translation>Der Bericht liegt als Markdown in der Zwischenablage.</translation>
        </message>
        <message>
            <source>The rest is left out to fit a comment.</source>
            <translation>Der Rest ist ausgelassen, damit der Text in einen Kommentar passt.</translation>
        </message>
        <message>
            <source>The result of %1 is cut off.</source>
            <translation>Das Ergebnis von %1 ist abgeschnitten.</translation>
        </message>
        <message>
            <source>The row has %1 cells, but the header has %2.</source>
            <translation>Die Zeile hat %1 Zellen, die Kopfzeile aber %2.</translation>
        </message>
        <message>
            <source>The rules are larger than the limit of %1 MiB.</source>
            <translation>Die Regeln überschreiten das Limit von %1 MiB.</translation>
        </message>
        <message>
            <source>The rules are nested deeper than the limit of %1 levels.</source>
            <translation>Die Regeln sind tiefer verschachtelt als das Limit von %1 Ebenen.</translation>
        </message>
        <message>
            <source>The rules are not UTF-8 or UTF-16 text. Save the file as UTF-8.</source>
            <translation>Die Regeln sind kein Text in UTF-8 oder UTF-16. Speichern Sie die Datei als UTF-8.</translation>
        </message>
        <message>
            <source>The rules are valid. They will be saved to %1</source>
            <translation>Die Regeln sind gültig. Sie werden in %1 gespeichert</translation>
        </message>
        <message>
            <source>The rules cannot be read: %1.</source>
            <translation>Die Regeln lassen sich nicht lesen: %1.</translation>
        </message>
        <message>
            <source>The rules hold more than the limit of %1 settings.</source>
            <translation>Die Regeln überschreiten das Limit von %1 Einstellungen.</translation>
        </message>
        <message>
            <source>The rules ignore %1 case.</source>
            <translation>Die Regeln ignorieren %1 Fall.</translation>
        </message>
        <message>
            <source>The rules ignore %1 cases.</source>
            <translation>Die Regeln ignorieren %1 Fälle.</translation>
        </message>
        <message>
            <source>The rules ignore every case.</source>
            <translation>Die Regeln ignorieren jeden Fall.</translation>
        </message>
        <message>
            <source>The run %1 is missing.</source>
            <translation>Der Lauf %1 fehlt.</translation>
        </message>
        <message>
            <source>The run from before the change</source>
            <translation>Der Lauf vor der Änderung</translation>
        </message>
        <message>
            <source>The run to judge</source>
            <translation>Der zu bewertende Lauf</translation>
        </message>
        <message>
            <source>The runs are too noisy: in %1 of %2 cases, no time or rate could have shown a doubling.</source>
            <translation>Die Läufe rauschen zu stark: In %1 von %2 Fällen hätte keine Zeit oder Rate eine Verdopplung zeigen können.</translation>
        </message>
        <message>
            <source>The runs differ in %1, which may account for changes.</source>
            <translation>Die Läufe unterscheiden sich in %1, was Änderungen erklären kann.</translation>
        </message>
        <message>
            <source>The runs have no case in common.</source>
            <translation>Die Läufe haben keinen Fall gemeinsam.</translation>
        </message>
        <message>
            <source>The runs have no case in common: they differ in %1.</source>
            <translation>Die Läufe haben keinen gemeinsamen Fall: Sie unterscheiden sich in %1.</translation>
        </message>
        <message>
            <source>The runs neither confirm nor rule out a worsening in %1.</source>
            <translation>Die Läufe können eine Verschlechterung weder bestätigen noch ausschließen, bei %1.</translation>
        </message>
        <message>
            <source>The runs were measured in pairs, each with the cases that were still undecided.</source>
            <translation>Die Läufe wurden paarweise gemessen, jeweils mit den noch unentschiedenen Fällen.</translation>
        </message>
        <message>
            <source>The smallest change that matters</source>
            <translation>Die kleinste Änderung, die zählt</translation>
        </message>
        <message>
            <source>The smallest change that this data could have told from noise.</source>
            <translation>Die kleinste Änderung, die sich mit diesen Daten vom Rauschen unterscheiden ließe.</translation>
        </message>
        <message>
            <source>The table has a header but no rows.</source>
            <translation>Die Tabelle hat eine Kopfzeile, aber keine Daten.</translation>
        </message>
        <message>
            <source>The table has no header row that names its columns.</source>
            <translation>Die Tabelle hat keine Kopfzeile mit Spaltennamen.</translation>
        </message>
        <message>
            <source>The table passes the limit of %1 columns.</source>
            <translation>Die Tabelle überschreitet das Limit von %1 Spalten.</translation>
        </message>
        <message>
            <source>The task %1 has no scores.</source>
            <translation>Die Aufgabe %1 hat keine Scores.</translation>
        </message>
        <message>
            <source>The test %1 has no measurement.</source>
            <translation>Der Test %1 hat keine Messung.</translation>
        </message>
        <message>
            <source>The threshold is %1.</source>
            <translation>Die Schwelle beträgt %1.</translation>
        </message>
        <message>
            <source>The threshold “%1” could be a percentage or a factor. Write it with a percent sign: %2.</source>
            <translation>Die Schwelle „%1“ könnte ein Prozentwert oder ein Faktor sein. Schreiben Sie sie mit Prozentzeichen: %2.</translation>
        </message>
        <message>
            <source>The ticked one is the baseline.</source>
            <translation>Die angehakte ist die Baseline.</translation>
        </message>
        <message>
            <source>The values rest on different cases. Ranks compare any two variants on those that both have.</source>
            <translation>Die Werte beruhen auf verschiedenen Fällen. Die Ränge vergleichen je zwei Varianten anhand der Fälle, die beide haben.</translation>
        </message>
        <message>
            <source>The variants also differ in %1.</source>
            <translation>Die Varianten unterscheiden sich auch in %1.</translation>
        </message>
        <message>
            <source>The way to the records, such as data.results. A * takes every member of an object, and a lone dot the top of the file.</source>
            <translation>Der Pfad zu den Datensätzen, etwa data.results. Ein * nimmt jedes Element eines Objekts, ein einzelner Punkt die oberste Ebene der Datei.</translation>
        </message>
        <message>
            <source>The work could not be finished: %1</source>
            <translation>Der Vorgang konnte nicht abgeschlossen werden: %1</translation>
        </message>
        <message>
            <source>The workspace cannot be read: %1.</source>
            <translation>Der Arbeitsbereich lässt sich nicht lesen: %1.</translation>
        </message>
        <message>
            <source>The workspace is damaged: it names no runs.</source>
            <translation>Der Arbeitsbereich ist beschädigt: Er nennt keine Läufe.</translation>
        </message>
        <message>
            <source>The workspace is damaged: its threshold is negative.</source>
            <translation>Der Arbeitsbereich ist beschädigt: Seine Schwelle ist negativ.</translation>
        </message>
        <message>
            <source>The workspace is damaged: “%1” has the wrong type.</source>
            <translation>Der Arbeitsbereich ist beschädigt: „%1“ hat den falschen Typ.</translation>
        </message>
        <message>
            <source>The workspace is not valid JSON.</source>
            <translation>Der Arbeitsbereich ist kein gültiges JSON.</translation>
        </message>
        <message>
            <source>There are %1 variants, and the limit is %2</source>
            <translation>Es gibt %1 Varianten; das Limit ist %2</translation>
        </message>
        <message>
            <source>There are more from here on; only the first %1 are listed</source>
            <translation>Ab hier gibt es weitere; nur die ersten %1 sind aufgeführt</translation>
        </message>
        <message>
            <source>There are more rules than the limit of %1.</source>
            <translation>Die Zahl der Regeln überschreitet das Limit von %1.</translation>
        </message>
        <message>
            <source>There are more. Filter to see them.</source>
            <translation>Es gibt weitere. Filtern Sie, um sie zu sehen.</translation>
        </message>
        <message>
            <source>There are no series to show.</source>
            <translation>Es gibt keine Reihen anzuzeigen.</translation>
        </message>
        <message>
            <source>There is no Pareto front, since %1 has no better direction. A rule can give it one.</source>
            <translation>Es gibt keine Pareto-Front, da %1 keine bessere Richtung hat. Eine Regel kann sie festlegen.</translation>
        </message>
        <message>
            <source>There is no display to open a window on. Use benchlens-cli, or --screenshot.</source>
            <translation>Es gibt kein Display für ein Fenster. Verwenden Sie benchlens-cli oder --screenshot.</translation>
        </message>
        <message>
            <source>There is no metric “%1”; the nearest is “%2”</source>
            <translation>Es gibt keine Metrik „%1“; am ähnlichsten ist „%2“</translation>
        </message>
        <message>
            <source>There is no number for %1.</source>
            <translation>Für %1 gibt es keine Zahl.</translation>
        </message>
        <message>
            <source>There is no run to compare</source>
            <translation>Es gibt keinen Lauf zum Vergleichen</translation>
        </message>
        <message>
            <source>There is no setting “%1” here. Did you mean “%2”? The settings are: %3.</source>
            <translation>Eine Einstellung „%1“ gibt es hier nicht. Meinten Sie „%2“? Die Einstellungen sind: %3.</translation>
        </message>
        <message>
            <source>There is no such file or folder.</source>
            <translation>Datei oder Ordner nicht gefunden.</translation>
        </message>
        <message>
            <source>There is no such rules file.</source>
            <translation>Diese Regeldatei gibt es nicht.</translation>
        </message>
        <message>
            <source>There is no theme “%1”. The themes are: light, dark, system.</source>
            <translation>Es gibt kein Farbschema „%1“. Zur Wahl stehen: light, dark, system.</translation>
        </message>
        <message>
            <source>There is no view “%1”. The views are: %2.</source>
            <translation>Es gibt keine Ansicht „%1“. Die Ansichten sind: %2.</translation>
        </message>
        <message>
            <source>There is nothing to plot %1 against. That takes a numeric key, such as a batch size, a numeric attribute or a second metric.</source>
            <translation>Es gibt nichts, wogegen sich %1 auftragen ließe. Dazu braucht es einen numerischen Schlüssel wie eine Batch-Größe, ein numerisches Attribut oder eine zweite Metrik.</translation>
        </message>
        <message>
            <source>These are the figures that each test recorded.</source>
            <translation>Dies sind die Werte, die jeder Test aufgezeichnet hat.</translation>
        </message>
        <message>
            <source>These results carry no baseline of their own; give a second run to compare with.</source>
            <translation>Diese Ergebnisse enthalten keine eigene Baseline; geben Sie einen zweiten Lauf zum Vergleich an.</translation>
        </message>
        <message>
            <source>These rules are of version %1, but this benchlens reads only version %2. Update benchlens.</source>
            <translation>Diese Regeln haben Version %1, dieses benchlens liest aber nur Version %2. Aktualisieren Sie benchlens.</translation>
        </message>
        <message>
            <source>This Criterion.rs benchmark has neither sample.json nor estimates.json with it. Open the folder that holds them, such as target/criterion.</source>
            <translation>Zu diesem Criterion.rs-Benchmark gibt es weder sample.json noch estimates.json. Öffnen Sie den Ordner, der sie enthält, etwa target/criterion.</translation>
        </message>
        <message>
            <source>This baseline lies among the candidate's files, and would be compared with itself. Name the candidate's own files, or move the baseline elsewhere.</source>
            <translation>Diese Baseline liegt unter den Dateien des Kandidaten und würde mit sich selbst verglichen. Nennen Sie die eigenen Dateien des Kandidaten, oder verschieben Sie die Baseline.</translation>
        </message>
        <message>
            <source>This benchmark has no fullname or no stats.</source>
            <translation>Diesem Benchmark fehlt fullname oder stats.</translation>
        </message>
        <message>
            <source>This benchmark has no name or no Statistics.</source>
            <translation>Dieser Benchmark hat keinen Namen oder kein Feld Statistics.</translation>
        </message>
        <message>
            <source>This benchmark has no name.</source>
            <translation>Dieser Benchmark hat keinen Namen.</translation>
        </message>
        <message>
            <source>This candidate lies among the baseline's files, and would be compared with itself. Name the baseline's own files, or take them as a history.</source>
            <translation>Dieser Kandidat liegt unter den Dateien der Baseline und würde mit sich selbst verglichen. Nennen Sie die eigenen Dateien der Baseline, oder öffnen Sie sie als Verlauf.</translation>
        </message>
        <message>
            <source>This cannot be shown as text: it is a folder, or is no longer there.</source>
            <translation>Dies lässt sich nicht als Text anzeigen: Es ist ein Ordner oder existiert nicht mehr.</translation>
        </message>
        <message>
            <source>This case has neither a name nor keys.</source>
            <translation>Dieser Fall hat weder Namen noch Schlüssel.</translation>
        </message>
        <message>
            <source>This case has no “metrics” object.</source>
            <translation>Dieser Fall hat kein Objekt „metrics“.</translation>
        </message>
        <message>
            <source>This change cannot be made without losing the file's comments. Make it by hand, or write the file without anchors and outer braces.</source>
            <translation>Diese Änderung ist nicht möglich, ohne die Kommentare der Datei zu verlieren. Nehmen Sie sie von Hand vor, oder schreiben Sie die Datei ohne Anker und äußere Klammern.</translation>
        </message>
        <message>
            <source>This entry has no commit id or no list of benches.</source>
            <translation>Dieser Eintrag hat keine Commit-ID oder keine Liste benches.</translation>
        </message>
        <message>
            <source>This entry is not a named scenario with expected values.</source>
            <translation>Dieser Eintrag ist kein benanntes Szenario mit erwarteten Werten.</translation>
        </message>
        <message>
            <source>This entry is not a test record, and is left out.</source>
            <translation>Dieser Eintrag ist kein Testdatensatz und wird ausgelassen.</translation>
        </message>
        <message>
            <source>This entry is not a test record: it has no s_test_case_name.</source>
            <translation>Dieser Eintrag ist kein Testdatensatz: s_test_case_name fehlt.</translation>
        </message>
        <message>
            <source>This entry is not a test record: it has no test_name.</source>
            <translation>Dieser Eintrag ist kein Testdatensatz: test_name fehlt.</translation>
        </message>
        <message>
            <source>This entry names neither a benchmark nor a model.</source>
            <translation>Dieser Eintrag nennt weder einen Benchmark noch ein Modell.</translation>
        </message>
        <message>
            <source>This entry of “accept” names no run.</source>
            <translation>Dieser Eintrag von „accept“ nennt keinen Lauf.</translation>
        </message>
        <message>
            <source>This entry of “keys” has no pattern.</source>
            <translation>Dieser Eintrag in „keys“ hat kein Muster.</translation>
        </message>
        <message>
            <source>This file has schema %1, but this benchlens reads only schema %2. Update benchlens.</source>
            <translation>Diese Datei hat Schema %1, dieses benchlens liest aber nur Schema %2. Aktualisieren Sie benchlens.</translation>
        </message>
        <message>
            <source>This holds machine readings but no results; open it together with its run</source>
            <translation>Dies enthält Systemmesswerte, aber keine Ergebnisse; öffnen Sie es zusammen mit seinem Lauf</translation>
        </message>
        <message>
            <source>This is a binary file. If it is text, save it as UTF-8.</source>
            <translation>Dies ist eine Binärdatei. Falls sie Text ist, speichern Sie sie als UTF-8.</translation>
        </message>
        <message>
            <source>This is a folder, not a rules file.</source>
            <translation>Dies ist ein Ordner, keine Regeldatei.</translation>
        </message>
        <message>
            <source>This is a spreadsheet workbook. Save the sheet as CSV to open it.</source>
            <translation>Dies ist eine Arbeitsmappe. Speichern Sie das Tabellenblatt als CSV, um es zu öffnen.</translation>
        </message>
        <message>
            <source>This is not a benchlens workspace.</source>
            <translation>Dies ist kein benchlens-Arbeitsbereich.</translation>
        </message>
        <message>
            <source>This is not valid YAML: %1.</source>
            <translation>Dies ist kein gültiges YAML: %1.</translation>
        </message>
        <message>
            <source>This is not valid YAML: %1. A pattern that starts with * needs quotes.</source>
            <translation>Dies ist kein gültiges YAML: %1. Ein Muster, das mit * beginnt, braucht Anführungszeichen.</translation>
        </message>
        <message>
            <source>This line is cut off, so the log's result may be missing.</source>
            <translation>Diese Zeile ist abgeschnitten, das Ergebnis des Logs fehlt daher womöglich.</translation>
        </message>
        <message>
            <source>This line is not UTF-8 text. Save the file as UTF-8 (in Excel, as “CSV UTF-8”).</source>
            <translation>Diese Zeile ist kein UTF-8-Text. Speichern Sie die Datei als UTF-8 (in Excel als „CSV UTF-8“).</translation>
        </message>
        <message>
            <source>This mapping needs “lines”, the pattern that starts each record.</source>
            <translation>Diese Zuordnung braucht „lines“, das Muster, mit dem jeder Datensatz beginnt.</translation>
        </message>
        <message>
            <source>This record has no results.</source>
            <translation>Dieser Datensatz hat keine Ergebnisse.</translation>
        </message>
        <message>
            <source>This record has no throughput, so it is not a serving result.</source>
            <translation>Dieser Datensatz hat keinen Durchsatz und ist daher kein Serving-Ergebnis.</translation>
        </message>
        <message>
            <source>This result has no benchmark or no primaryMetric.</source>
            <translation>Diesem Ergebnis fehlt benchmark oder primaryMetric.</translation>
        </message>
        <message>
            <source>This result has no command.</source>
            <translation>Dieses Ergebnis hat keinen Befehl.</translation>
        </message>
        <message>
            <source>This result has no model_type or no n_prompt.</source>
            <translation>Diesem Ergebnis fehlt model_type oder n_prompt.</translation>
        </message>
        <message>
            <source>This rule matches no row</source>
            <translation>Diese Regel passt zu keiner Zeile</translation>
        </message>
        <message>
            <source>This rule sets nothing. Give it a threshold, absolute, better, max or min.</source>
            <translation>Diese Regel legt nichts fest. Geben Sie threshold, absolute, better, max oder min an.</translation>
        </message>
        <message>
            <source>This rule's “absolute” was not applied, since no metric that it matches has its unit</source>
            <translation>Das „absolute“ dieser Regel wurde nicht angewendet, da keine passende Metrik seine Einheit hat</translation>
        </message>
        <message>
            <source>This run carries its own baseline.</source>
            <translation>Dieser Lauf enthält seine eigene Baseline.</translation>
        </message>
        <message>
            <source>This run holds no readings of the machine.</source>
            <translation>Dieser Lauf enthält keine Systemmesswerte.</translation>
        </message>
        <message>
            <source>This suite has no list of tests.</source>
            <translation>Diese Suite hat keine Liste von Tests.</translation>
        </message>
        <message>
            <source>This workspace has rules of its own. Check and save them, then try again.</source>
            <translation>Dieser Arbeitsbereich hat eigene Regeln. Prüfen und speichern Sie sie, und versuchen Sie es erneut.</translation>
        </message>
        <message>
            <source>This workspace is of version %1, and needs a newer benchlens.</source>
            <translation>Dieser Arbeitsbereich hat Version %1 und braucht ein neueres benchlens.</translation>
        </message>
        <message>
            <source>Thresholds range from %1 to %2.</source>
            <translation>Die Schwellen reichen von %1 bis %2.</translation>
        </message>
        <message>
            <source>Tied for best in %1: %2.</source>
            <translation>Gleichauf vorn bei %1: %2.</translation>
        </message>
        <message>
            <source>Times</source>
            <translation>Anzahl</translation>
        </message>
        <message>
            <source>Title</source>
            <translation>Titel</translation>
        </message>
        <message>
            <source>To follow memory, CPU and GPU through a run, drop a monitor file on it. The manual's page on formats says how to record one.</source>
            <translation>Um Speicher, CPU und GPU während eines Laufs zu verfolgen, legen Sie eine Monitordatei darauf ab. Die Handbuchseite zu den Formaten erklärt, wie man eine aufzeichnet.</translation>
        </message>
        <message>
            <source>Total</source>
            <translation>Summe</translation>
        </message>
        <message>
            <source>Total %1</source>
            <translation>Summe von %1</translation>
        </message>
        <message>
            <source>Trend</source>
            <translation>Trend</translation>
        </message>
        <message>
            <source>Two files dropped together compare at once. Three or more are a history if they show a sequence, and otherwise alternatives. Several files on one side are repeats. You can also paste results as text.</source>
            <translation>Zwei zusammen abgelegte Dateien werden sofort verglichen. Drei oder mehr sind ein Verlauf, wenn sie eine Abfolge zeigen, und sonst Alternativen. Mehrere Dateien auf einer Seite sind Wiederholungen. Ergebnisse lassen sich auch als Text einfügen.</translation>
        </message>
        <message>
            <source>Two selections of the same results, compared by key.</source>
            <translation>Zwei Teilmengen derselben Ergebnisse, nach Schlüssel verglichen.</translation>
        </message>
        <message>
            <source>Type an amount such as 500 ms, or drag the blue grip from the edge of the chart.</source>
            <translation>Geben Sie einen Betrag wie 500 ms ein, oder ziehen Sie den blauen Griff vom Rand des Diagramms.</translation>
        </message>
        <message>
            <source>Unchanged</source>
            <translation>Unverändert</translation>
        </message>
        <message>
            <source>Unconfirmed changes</source>
            <translation>Unbestätigte Änderungen</translation>
        </message>
        <message>
            <source>Unit</source>
            <translation>Einheit</translation>
        </message>
        <message>
            <source>Unknown</source>
            <translation>Unbekannt</translation>
        </message>
        <message>
            <source>Usage: benchlens [OPTION...] [PATH...]

See what really changed between benchmark runs. One path opens a run, a folder of runs or a workspace;
two are compared; more are a history if they show a sequence, and otherwise alternatives.
benchlens-cli does the same without a window.

Options:
  --example              Open the built-in example.
  --view NAME            Start on one of: %1.
  --size WIDTHxHEIGHT    The size of the window, such as 1400x900.
  --theme NAME           light, dark or system, for this start only.
  --screenshot OUT.png   Draw the window once it has loaded, then exit. Needs no display.
  --version              Print the version.
  -h, --help             Print this text.

Examples:
  benchlens main.json pr.json
  benchlens nightly/
  benchlens --screenshot models.png --view models main.json pr.json
</source>
            <translation>Aufruf: benchlens [OPTION...] [PFAD...]

Zeigt, was sich zwischen Benchmark-Läufen wirklich geändert hat. Ein Pfad öffnet einen Lauf, einen Ordner mit
Läufen oder einen Arbeitsbereich; zwei werden verglichen; mehr sind ein Verlauf, wenn sie eine Abfolge zeigen,
und sonst Alternativen. benchlens-cli leistet dasselbe ohne Fenster.

Optionen:
  --example              Das eingebaute Beispiel öffnen.
  --view NAME            Mit einer dieser Ansichten starten: %1.
  --size BREITExHÖHE     Die Größe des Fensters, etwa 1400x900.
  --theme NAME           light, dark oder system, nur für diesen Start.
  --screenshot BILD.png  Das Fenster nach dem Laden zeichnen und beenden. Braucht kein Display.
  --version              Die Version ausgeben.
  -h, --help             Diesen Text ausgeben.

Beispiele:
  benchlens main.json pr.json
  benchlens nightly/
  benchlens --screenshot models.png --view models main.json pr.json
</translation>
        </message>
        <message>
            <source>Use a larger evaluation set.</source>
            <translation>Verwenden Sie einen größeren Evaluationsdatensatz.</translation>
        </message>
        <message>
            <source>Used as</source>
            <translation>Rolle</translation>
        </message>
        <message>
            <source>Value</source>
            <translation>Wert</translation>
        </message>
        <message>
            <source>Value and change</source>
            <translation>Wert und Änderung</translation>
        </message>
        <message>
            <source>Values</source>
            <translation>Werte</translation>
        </message>
        <message>
            <source>Values are what each side's best runs reach.</source>
            <translation>Die Werte sind das, was die besten Läufe jeder Seite erreichen.</translation>
        </message>
        <message>
            <source>Variant</source>
            <translation>Variante</translation>
        </message>
        <message>
            <source>Variants</source>
            <translation>Varianten</translation>
        </message>
        <message>
            <source>Verdict</source>
            <translation>Bewertung</translation>
        </message>
        <message>
            <source>Views</source>
            <translation>Ansichten</translation>
        </message>
        <message>
            <source>Warning: %1</source>
            <translation>Warnung: %1</translation>
        </message>
        <message>
            <source>What changed</source>
            <translation>Was sich geändert hat</translation>
        </message>
        <message>
            <source>Where it wins</source>
            <translation>Wo sie vorn liegt</translation>
        </message>
        <message>
            <source>Where rules overlap, the last wins</source>
            <translation>Überschneiden sich Regeln, gilt die letzte</translation>
        </message>
        <message>
            <source>Which way is “%1” better? The choice is saved in benchlens.yaml.</source>
            <translation>Welche Richtung ist bei „%1“ besser? Die Wahl wird in benchlens.yaml gespeichert.</translation>
        </message>
        <message>
            <source>Why %1 moved</source>
            <translation>Warum sich %1 geändert hat</translation>
        </message>
        <message>
            <source>With %1 ignored (--ignore-key), %2 would pair instead of %3.</source>
            <translation>Ohne %1 (--ignore-key) würden %2 statt %3 gepaart.</translation>
        </message>
        <message>
            <source>With one value a side, the threshold decides, unless the other cases scatter as far.</source>
            <translation>Bei einem Wert je Seite entscheidet die Schwelle, sofern die anderen Fälle nicht ebenso weit streuen.</translation>
        </message>
        <message>
            <source>With samples or a stated spread, a change must pass the threshold and stand out from them. Intervals cover only the noise within a run: it takes several runs a side to learn that between runs.</source>
            <translation>Mit Messwerten oder angegebener Streuung muss eine Änderung die Schwelle überschreiten und sich davon abheben. Intervalle erfassen nur das Rauschen innerhalb eines Laufs; für das zwischen Läufen braucht es mehrere Läufe je Seite.</translation>
        </message>
        <message>
            <source>With several runs or processes, a change must pass the threshold and stand out from the noise between them, corrected for the number of comparisons.</source>
            <translation>Bei mehreren Läufen oder Prozessen muss eine Änderung die Schwelle überschreiten und sich vom Rauschen zwischen ihnen abheben, korrigiert für die Zahl der Vergleiche.</translation>
        </message>
        <message>
            <source>Within the threshold</source>
            <translation>Innerhalb der Schwelle</translation>
        </message>
        <message>
            <source>Working…</source>
            <translation>In Arbeit…</translation>
        </message>
        <message>
            <source>Worse</source>
            <translation>Schlechter</translation>
        </message>
        <message>
            <source>Worst regressions</source>
            <translation>Größte Regressionen</translation>
        </message>
        <message>
            <source>Writing the report…</source>
            <translation>Bericht wird geschrieben…</translation>
        </message>
        <message>
            <source>You can also click two runs in the chart.</source>
            <translation>Sie können auch zwei Läufe im Diagramm anklicken.</translation>
        </message>
        <message>
            <source>Your changes are not saved. Keep them in a workspace file?</source>
            <translation>Ihre Änderungen sind nicht gespeichert. In einer Arbeitsbereichsdatei sichern?</translation>
        </message>
        <message>
            <source>Zombie processes</source>
            <translation>Zombie-Prozesse</translation>
        </message>
        <message>
            <source>Zoom In</source>
            <translation>Vergrößern</translation>
        </message>
        <message>
            <source>[3/5] rests on 3 of its 5 cases.</source>
            <translation>[3/5] beruht auf 3 seiner 5 Fälle.</translation>
        </message>
        <message>
            <source>a bad escape in a string</source>
            <translation>ungültige Escape-Sequenz in einer Zeichenkette</translation>
        </message>
        <message>
            <source>a bracket is never closed</source>
            <translation>eine Klammer wird nicht geschlossen</translation>
        </message>
        <message>
            <source>a larger evaluation set would settle it; more runs would not</source>
            <translation>ein größerer Evaluationsdatensatz würde es klären, mehr Läufe nicht</translation>
        </message>
        <message>
            <source>a line break or control character inside a string</source>
            <translation>Zeilenumbruch oder Steuerzeichen in einer Zeichenkette</translation>
        </message>
        <message>
            <source>a missing or extra comma, colon, quote or bracket</source>
            <translation>Komma, Doppelpunkt, Anführungszeichen oder Klammer fehlt oder ist zu viel</translation>
        </message>
        <message>
            <source>a single value too large to parse</source>
            <translation>ein einzelner Wert ist zu groß zum Einlesen</translation>
        </message>
        <message>
            <source>a stated spread</source>
            <translation>angegebene Streuung</translation>
        </message>
        <message>
            <source>a string is never closed</source>
            <translation>eine Zeichenkette wird nicht geschlossen</translation>
        </message>
        <message>
            <source>about %1 more process a side would settle it</source>
            <translation>etwa %1 weiterer Prozess je Seite würde es klären</translation>
        </message>
        <message>
            <source>about %1 more processes a side would settle it</source>
            <translation>etwa %1 weitere Prozesse je Seite würden es klären</translation>
        </message>
        <message>
            <source>about %1 more run a side would settle it</source>
            <translation>etwa %1 weiterer Lauf je Seite brächte Klarheit</translation>
        </message>
        <message>
            <source>about %1 more runs a side would settle it</source>
            <translation>etwa %1 weitere Läufe je Seite brächten Klarheit</translation>
        </message>
        <message>
            <source>added</source>
            <translation>neu</translation>
        </message>
        <message>
            <source>aliases expand past the limit of %1 values</source>
            <translation>Aliase expandieren über das Limit von %1 Werten hinaus</translation>
        </message>
        <message>
            <source>all %1 cases of %2 %3</source>
            <translation>%2 %3 (alle %1 Fälle)</translation>
        </message>
        <message>
            <source>also %1</source>
            <translation>auch %1</translation>
        </message>
        <message>
            <source>also %1 other metrics</source>
            <translation>auch %1 weitere Metriken</translation>
        </message>
        <message>
            <source>an alias whose anchor is not defined before it</source>
            <translation>ein Alias, dessen Anker nicht zuvor definiert ist</translation>
        </message>
        <message>
            <source>attribute</source>
            <translation>Attribut</translation>
        </message>
        <message>
            <source>baseline</source>
            <translation>Baseline</translation>
        </message>
        <message>
            <source>baseline measured on a degraded machine: %1</source>
            <translation>Baseline auf beeinträchtigtem Rechner gemessen: %1</translation>
        </message>
        <message>
            <source>benchlens %1 shows what really changed between benchmark runs.

It reads %2.</source>
            <translation>benchlens %1 zeigt, was sich zwischen Benchmark-Läufen wirklich geändert hat.

Es liest %2.</translation>
        </message>
        <message>
            <source>benchlens workspace</source>
            <translation>benchlens-Arbeitsbereich</translation>
        </message>
        <message>
            <source>best in %1 of %2 cases</source>
            <translation>vorn in %1 von %2 Fällen</translation>
        </message>
        <message>
            <source>best within the limit</source>
            <translation>am besten innerhalb des Grenzwerts</translation>
        </message>
        <message>
            <source>better, but more requests failed</source>
            <translation>besser, aber mehr Anfragen schlugen fehl</translation>
        </message>
        <message>
            <source>beyond the limit</source>
            <translation>jenseits des Grenzwerts</translation>
        </message>
        <message>
            <source>blank in far more records than in the baseline</source>
            <translation>in weit mehr Datensätzen leer als in der Baseline</translation>
        </message>
        <message>
            <source>but %1 as a whole improved (%2)</source>
            <translation>aber %1 hat sich insgesamt verbessert (%2)</translation>
        </message>
        <message>
            <source>change from %1</source>
            <translation>Änderung gegenüber %1</translation>
        </message>
        <message>
            <source>critical</source>
            <translation>kritisch</translation>
        </message>
        <message>
            <source>degraded machine</source>
            <translation>Rechner beeinträchtigt</translation>
        </message>
        <message>
            <source>differs</source>
            <translation>weicht ab</translation>
        </message>
        <message>
            <source>failed</source>
            <translation>fehlgeschlagen</translation>
        </message>
        <message>
            <source>failing since %1</source>
            <translation>fehlerhaft seit %1</translation>
        </message>
        <message>
            <source>faster, unconfirmed</source>
            <translation>schneller, unbestätigt</translation>
        </message>
        <message>
            <source>fixed</source>
            <translation>behoben</translation>
        </message>
        <message>
            <source>from %1 at %2 to %3 at %4</source>
            <translation>von %1 bei %2 auf %3 bei %4</translation>
        </message>
        <message>
            <source>from 0</source>
            <translation>von 0</translation>
        </message>
        <message>
            <source>from zero</source>
            <translation>von null</translation>
        </message>
        <message>
            <source>higher is better</source>
            <translation>größer ist besser</translation>
        </message>
        <message>
            <source>improved</source>
            <translation>verbessert</translation>
        </message>
        <message>
            <source>inconclusive</source>
            <translation>unklar</translation>
        </message>
        <message>
            <source>interval</source>
            <translation>Intervall</translation>
        </message>
        <message>
            <source>it declares entities of its own</source>
            <translation>es deklariert eigene Entitäten</translation>
        </message>
        <message>
            <source>it is cut off before its end</source>
            <translation>es bricht vor dem Ende ab</translation>
        </message>
        <message>
            <source>key</source>
            <translation>Schlüssel</translation>
        </message>
        <message>
            <source>log scale</source>
            <translation>logarithmisch</translation>
        </message>
        <message>
            <source>lost requests, or took no time</source>
            <translation>verlor Anfragen oder brauchte keine Zeit</translation>
        </message>
        <message>
            <source>lower is better</source>
            <translation>kleiner ist besser</translation>
        </message>
        <message>
            <source>makes the comparison doubtful</source>
            <translation>macht den Vergleich fraglich</translation>
        </message>
        <message>
            <source>measured on a degraded machine: %1</source>
            <translation>auf beeinträchtigtem Rechner gemessen: %1</translation>
        </message>
        <message>
            <source>memory pressure</source>
            <translation>Speicherdruck</translation>
        </message>
        <message>
            <source>missing from %1 of the candidate's %2 runs</source>
            <translation>fehlt in %1 von %2 Läufen des Kandidaten</translation>
        </message>
        <message>
            <source>more text after the end of the value</source>
            <translation>weiterer Text nach dem Ende des Werts</translation>
        </message>
        <message>
            <source>neither way is better</source>
            <translation>keine Richtung ist besser</translation>
        </message>
        <message>
            <source>nesting deeper than the limit of %1 levels</source>
            <translation>tiefer verschachtelt als das Limit von %1 Ebenen</translation>
        </message>
        <message>
            <source>no direction</source>
            <translation>keine Richtung</translation>
        </message>
        <message>
            <source>no point is within %1</source>
            <translation>kein Punkt hält den Grenzwert ein (%1)</translation>
        </message>
        <message>
            <source>no value to check against the limit</source>
            <translation>kein Wert zum Prüfen des Grenzwerts</translation>
        </message>
        <message>
            <source>none</source>
            <translation>keine</translation>
        </message>
        <message>
            <source>normal</source>
            <translation>normal</translation>
        </message>
        <message>
            <source>one value a side</source>
            <translation>ein Wert je Seite</translation>
        </message>
        <message>
            <source>only some runs got worse, which moved the mean by %1</source>
            <translation>nur einige Läufe wurden schlechter, was den Mittelwert um %1 verschob</translation>
        </message>
        <message>
            <source>only some samples got worse, which moved the mean by %1</source>
            <translation>nur einige Messwerte wurden schlechter, was den Mittelwert um %1 verschob</translation>
        </message>
        <message>
            <source>other</source>
            <translation>sonstiges</translation>
        </message>
        <message>
            <source>other cases</source>
            <translation>andere Fälle</translation>
        </message>
        <message>
            <source>other cases scatter as far, both ways</source>
            <translation>andere Fälle streuen ebenso weit, in beide Richtungen</translation>
        </message>
        <message>
            <source>passed</source>
            <translation>bestanden</translation>
        </message>
        <message>
            <source>past the threshold, but within the noise</source>
            <translation>über der Schwelle, aber im Rauschen</translation>
        </message>
        <message>
            <source>pasted-%1</source>
            <translation>eingefügt-%1</translation>
        </message>
        <message>
            <source>positive values only</source>
            <translation>nur positive Werte</translation>
        </message>
        <message>
            <source>records in the order of the file</source>
            <translation>Datensätze in Dateireihenfolge</translation>
        </message>
        <message>
            <source>regressed</source>
            <translation>verschlechtert</translation>
        </message>
        <message>
            <source>removed</source>
            <translation>entfernt</translation>
        </message>
        <message>
            <source>seen in one run so far</source>
            <translation>bisher nur in einem Lauf</translation>
        </message>
        <message>
            <source>share of the largest value in the same unit</source>
            <translation>Anteil am größten Wert derselben Einheit</translation>
        </message>
        <message>
            <source>skipped</source>
            <translation>übersprungen</translation>
        </message>
        <message>
            <source>skipped: %1</source>
            <translation>übersprungen: %1</translation>
        </message>
        <message>
            <source>slower, unconfirmed</source>
            <translation>langsamer, unbestätigt</translation>
        </message>
        <message>
            <source>some runs have no usable value</source>
            <translation>einige Läufe haben keinen brauchbaren Wert</translation>
        </message>
        <message>
            <source>standard input</source>
            <translation>Standardeingabe</translation>
        </message>
        <message>
            <source>still failing</source>
            <translation>weiter fehlerhaft</translation>
        </message>
        <message>
            <source>text that is not valid UTF-8</source>
            <translation>Text, der kein gültiges UTF-8 ist</translation>
        </message>
        <message>
            <source>the baseline</source>
            <translation>die Baseline</translation>
        </message>
        <message>
            <source>the baseline in its files</source>
            <translation>die Baseline aus den Dateien</translation>
        </message>
        <message>
            <source>the best runs held, but several others became much worse</source>
            <translation>die besten Läufe blieben stabil, mehrere andere wurden aber deutlich schlechter</translation>
        </message>
        <message>
            <source>the case ran, but without this metric</source>
            <translation>der Fall lief, aber ohne diese Metrik</translation>
        </message>
        <message>
            <source>the median run is above the limit of %1</source>
            <translation>der Median der Läufe liegt über dem Grenzwert von %1</translation>
        </message>
        <message>
            <source>the median run is below the limit of %1</source>
            <translation>der Median der Läufe liegt unter dem Grenzwert von %1</translation>
        </message>
        <message>
            <source>the noise of the history</source>
            <translation>Rauschen des Verlaufs</translation>
        </message>
        <message>
            <source>the rules</source>
            <translation>den Regeln</translation>
        </message>
        <message>
            <source>the status changed to “%1”, which is not a known success</source>
            <translation>der Status wurde zu „%1“, was kein bekannter Erfolg ist</translation>
        </message>
        <message>
            <source>the time fell to exactly zero</source>
            <translation>die Zeit fiel auf genau null</translation>
        </message>
        <message>
            <source>the time is negative</source>
            <translation>die Zeit ist negativ</translation>
        </message>
        <message>
            <source>then by</source>
            <translation>dann nach</translation>
        </message>
        <message>
            <source>there is no usable value any more</source>
            <translation>es gibt keinen brauchbaren Wert mehr</translation>
        </message>
        <message>
            <source>threshold</source>
            <translation>Schwelle</translation>
        </message>
        <message>
            <source>threshold ±%1</source>
            <translation>Schwelle ±%1</translation>
        </message>
        <message>
            <source>tied for best in %1</source>
            <translation>gleichauf vorn in %1</translation>
        </message>
        <message>
            <source>tied in %1</source>
            <translation>gleichauf in %1</translation>
        </message>
        <message>
            <source>time since the start</source>
            <translation>Zeit seit dem Start</translation>
        </message>
        <message>
            <source>too noisy to rule out a larger change</source>
            <translation>zu verrauscht, um eine größere Änderung auszuschließen</translation>
        </message>
        <message>
            <source>unchanged</source>
            <translation>unverändert</translation>
        </message>
        <message>
            <source>under 5 GB of RAM free</source>
            <translation>unter 5 GB RAM frei</translation>
        </message>
        <message>
            <source>unexplained rest</source>
            <translation>unerklärter Rest</translation>
        </message>
        <message>
            <source>units differ by case</source>
            <translation>Einheiten je nach Fall</translation>
        </message>
        <message>
            <source>unjudged</source>
            <translation>unbewertet</translation>
        </message>
        <message>
            <source>warning</source>
            <translation>Warnung</translation>
        </message>
        <message>
            <source>which way is better differs by case</source>
            <translation>die bessere Richtung hängt vom Fall ab</translation>
        </message>
        <message>
            <source>zero at the edge</source>
            <translation>null am Rand</translation>
        </message>
        <message>
            <source>zero since %1</source>
            <translation>null seit %1</translation>
        </message>
        <message>
            <source>zero, a broken measurement</source>
            <translation>null, eine fehlerhafte Messung</translation>
        </message>
        <message>
            <source>zombie processes</source>
            <translation>Zombie-Prozesse</translation>
        </message>
        <message>
            <source>“%1” and “%2” look like one %3, renamed.</source>
            <translation>„%1“ scheint in „%2“ umbenannt worden zu sein (%3).</translation>
        </message>
        <message>
            <source>“%1” and “%2” would collide once keys are ignored or renamed, and cases are never pooled. Select fewer cases, or keep the key that tells them apart</source>
            <translation>„%1“ und „%2“ fielen zusammen, sobald Schlüssel ignoriert oder umbenannt werden, und Fälle werden nie zusammengelegt. Wählen Sie weniger Fälle, oder behalten Sie den Schlüssel, der sie unterscheidet</translation>
        </message>
        <message>
            <source>“%1” cannot be “%2”. Did you mean “%3”? The choices are: %4.</source>
            <translation>„%1“ kann nicht „%2“ sein. Meinten Sie „%3“? Zur Wahl stehen: %4.</translation>
        </message>
        <message>
            <source>“%1” differs between the runs in %2 (%3 against %4), whose values may not be comparable.</source>
            <translation>„%1“ unterscheidet sich zwischen den Läufen in %2 (%3 gegenüber %4); die Werte sind womöglich nicht vergleichbar.</translation>
        </message>
        <message>
            <source>“%1” has no value.</source>
            <translation>„%1“ hat keinen Wert.</translation>
        </message>
        <message>
            <source>“%1” has two measurements named “%2”; only the first is used</source>
            <translation>„%1“ hat zwei Messungen namens „%2“; nur die erste wird verwendet</translation>
        </message>
        <message>
            <source>“%1” in %2 could be %3 or %4. Write it with a decimal point and no thousands separator.</source>
            <translation>„%1“ in %2 könnte %3 oder %4 sein. Schreiben Sie es mit Dezimalpunkt und ohne Tausendertrennzeichen.</translation>
        </message>
        <message>
            <source>“%1” in the column “%2” could be %3 or %4, so rows with such a number were left out. Save the file with commas between cells, decimal points and no thousands separators.</source>
            <translation>„%1“ in der Spalte „%2“ könnte %3 oder %4 sein, daher wurden Zeilen mit einer solchen Zahl ausgelassen. Speichern Sie die Datei mit Kommas zwischen den Zellen, mit Dezimalpunkten und ohne Tausendertrennzeichen.</translation>
        </message>
        <message>
            <source>“%1” is %2 in every case, so there is nothing to compare.</source>
            <translation>„%1“ ist in jedem Fall %2, daher gibt es nichts zu vergleichen.</translation>
        </message>
        <message>
            <source>“%1” is never “%2”. Its values are: %3.</source>
            <translation>„%1“ ist nie „%2“. Die Werte sind: %3.</translation>
        </message>
        <message>
            <source>“%1” is not a metric, so it has no unit or direction.</source>
            <translation>„%1“ ist keine Metrik und hat daher weder Einheit noch Richtung.</translation>
        </message>
        <message>
            <source>“%1” is not a number, so it cannot be a value of %2.</source>
            <translation>„%1“ ist keine Zahl und kann daher kein Wert von %2 sein.</translation>
        </message>
        <message>
            <source>“%1” is not a threshold. Write a percentage such as 5%, or a fraction such as 0.05.</source>
            <translation>„%1“ ist keine Schwelle. Schreiben Sie einen Prozentwert wie 5% oder einen Anteil wie 0.05.</translation>
        </message>
        <message>
            <source>“%1” is not a valid size. Give a width and a height from %2 to %3, such as 1400x900.</source>
            <translation>„%1“ ist keine gültige Größe. Geben Sie Breite und Höhe von %2 bis %3 an, etwa 1400x900.</translation>
        </message>
        <message>
            <source>“%1” is not an amount. Write a number and its unit, such as 200 ms or 1.5 GB.</source>
            <translation>„%1“ ist kein Betrag. Schreiben Sie eine Zahl mit Einheit, etwa 200 ms oder 1.5 GB.</translation>
        </message>
        <message>
            <source>“%1” is set twice.</source>
            <translation>„%1“ ist doppelt gesetzt.</translation>
        </message>
        <message>
            <source>“%1” must be a number from %2 to %3.</source>
            <translation>„%1“ muss eine Zahl von %2 bis %3 sein.</translation>
        </message>
        <message>
            <source>“%1” should be a number of 0 or more, but is “%2”</source>
            <translation>„%1“ sollte eine Zahl ab 0 sein, ist aber „%2“</translation>
        </message>
        <message>
            <source>“%1” takes a single value here. Put quotes around text that holds a colon or starts with a bracket.</source>
            <translation>„%1“ erwartet hier einen einzelnen Wert. Setzen Sie Text in Anführungszeichen, der einen Doppelpunkt enthält oder mit einer Klammer beginnt.</translation>
        </message>
        <message>
            <source>“%1” takes settings written as “name: value”.</source>
            <translation>„%1“ erwartet Einstellungen der Form „Name: Wert“.</translation>
        </message>
        <message>
            <source>“%1” was not applied to %2, since it has no unit. Write the one that you mean: %3.</source>
            <translation>„%1“ wurde nicht auf %2 angewendet, da die Einheit fehlt. Schreiben Sie die gemeinte: %3.</translation>
        </message>
        <message>
            <source>“%1” was not compared: its “%2” is in units that do not convert (%3 and %4)</source>
            <translation>„%1“ wurde nicht verglichen: „%2“ hat Einheiten, die sich nicht umrechnen lassen (%3 und %4)</translation>
        </message>
        <message>
            <source>“%1” was not compared: the runs disagree on which way its “%2” is better</source>
            <translation>„%1“ wurde nicht verglichen: Die Läufe widersprechen sich darin, welche Richtung bei „%2“ besser ist</translation>
        </message>
        <message>
            <source>“%1” went from %2 to %3 in %4, and it is not known which way is better.</source>
            <translation>„%1“ ging bei %4 von %2 auf %3, und es ist nicht bekannt, welche Richtung besser ist.</translation>
        </message>
        <message>
            <source>“%1” where a value should be</source>
            <translation>„%1“ an Stelle eines Werts</translation>
        </message>
        <message>
            <source>“absolute” cannot be negative.</source>
            <translation>„absolute“ darf nicht negativ sein.</translation>
        </message>
        <message>
            <source>“better” is “%1”, which is none of lower, higher and none.</source>
            <translation>„better“ ist „%1“ statt lower, higher oder none.</translation>
        </message>
        <message>
            <source>“fail_on” names no verdict. List some, or leave it out for the default.</source>
            <translation>„fail_on“ nennt keine Bewertung. Nennen Sie welche, oder lassen Sie es für die Vorgabe weg.</translation>
        </message>
        <message>
            <source>“processes” must list whole numbers that add up to the number of samples.</source>
            <translation>„processes“ muss ganze Zahlen nennen, deren Summe die Zahl der Messwerte ist.</translation>
        </message>
        <message>
            <source>“version” must be %1.</source>
            <translation>„version“ muss %1 sein.</translation>
        </message>
        <message>
            <source>… %1 more case</source>
            <translation>… %1 weiterer Fall</translation>
        </message>
        <message>
            <source>… %1 more cases</source>
            <translation>… %1 weitere Fälle</translation>
        </message>
        <message>
            <source>≠ has other cases than the baseline here, and is not ranked.</source>
            <translation>≠ hat hier andere Fälle als die Baseline und erhält keinen Rang.</translation>
        </message>
        <message>
            <source>ⓘ note</source>
            <translation>ⓘ Hinweis</translation>
        </message>
        <message>
            <source>★ best.</source>
            <translation>★ am besten.</translation>
        </message>
        <message>
            <source>☆ tied for best, within the threshold or the noise.</source>
            <translation>☆ gleichauf vorn, innerhalb der Schwelle oder des Rauschens.</translation>
        </message>
        <message>
            <source>⚠ nothing lost</source>
            <translation>⚠ nichts verloren</translation>
        </message>
        <message>
            <source>✖ results lost</source>
            <translation>✖ Ergebnisse verloren</translation>
        </message>
    </context>
</TS>
