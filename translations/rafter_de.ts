<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>QObject</name>
    <message>
        <source>Import a device</source>
        <translation>Gerät importieren</translation>
    </message>
    <message>
        <source>Device files (*.toml);;All files (*)</source>
        <translation>Gerätedateien (*.toml);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Delete device</source>
        <translation>Gerät löschen</translation>
    </message>
    <message>
        <source>Delete “%1” from your library? Studies that use it keep their copy.</source>
        <translation>„%1“ aus Ihrer Bibliothek löschen? Studien, die es nutzen, behalten ihre Kopie.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>The device cannot be deleted.</source>
        <translation>Das Gerät kann nicht gelöscht werden.</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>US-Letter</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>PDF speichern…</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Weiter bearbeiten</translation>
    </message>
</context>
<context>
    <name>rafter::AccuracyPage</name>
    <message>
        <source>Kind of run</source>
        <translation>Art des Laufs</translation>
    </message>
</context>
<context>
    <name>rafter::AssumptionsEditor</name>
    <message>
        <source>Show unused</source>
        <translation>Ungenutzte zeigen</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Alle zurücksetzen</translation>
    </message>
    <message>
        <source>Reset the assumptions</source>
        <translation>Annahmen zurücksetzen</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Annahmen</translation>
    </message>
    <message>
        <source>Type over any of them. Your changes are blue, and are saved with the study.</source>
        <translation>Jede lässt sich überschreiben. Ihre Änderungen sind blau und werden mit der Studie gespeichert.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>The region sets the price of electricity and its carbon.</source>
        <translation>Die Region bestimmt den Strompreis und die CO₂-Intensität.</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
    <message>
        <source>Reset “%1”</source>
        <translation>„%1“ zurücksetzen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>0 to 1</source>
        <translation>0 bis 1</translation>
    </message>
</context>
<context>
    <name>rafter::BenchmarkDialog</name>
    <message>
        <source>Your benchmark</source>
        <translation>Ihr Benchmark</translation>
    </message>
    <message>
        <source>The file was measured on %1, so it counts for that device and not for this card&apos;s.</source>
        <translation>Die Datei wurde auf %1 gemessen; sie zählt also für dieses Gerät und nicht für das dieser Karte.</translation>
    </message>
    <message>
        <source>Use them in this study</source>
        <translation>In dieser Studie verwenden</translation>
    </message>
    <message>
        <source>What the file does not say</source>
        <translation>Was die Datei nicht angibt</translation>
    </message>
    <message>
        <source>These are the card&apos;s; correct them where your run differed</source>
        <translation>Dies sind die Werte der Karte; korrigieren Sie, wo Ihr Lauf abwich</translation>
    </message>
    <message>
        <source>It names “%1”. These are the card&apos;s; correct them where your run differed</source>
        <translation>Sie nennt „%1“. Dies sind die Werte der Karte; korrigieren Sie, wo Ihr Lauf abwich</translation>
    </message>
    <message>
        <source>Add measurements</source>
        <translation>Messungen hinzufügen</translation>
    </message>
</context>
<context>
    <name>rafter::Board</name>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>Drag hardware here to start</source>
        <translation>Zum Start Hardware hierher ziehen</translation>
    </message>
    <message>
        <source>Add hardware</source>
        <translation>Hardware hinzufügen</translation>
    </message>
    <message>
        <source>Then drop a workload on it. Both are in the palette on the left, where Ctrl+H and Ctrl+F find them and Enter adds them.</source>
        <translation>Legen Sie dann einen Workload darauf ab. Beides liegt links in der Palette; Strg+H und Strg+F suchen, die Eingabetaste fügt hinzu.</translation>
    </message>
    <message>
        <source>File › Examples has finished studies, and Help has a tour.</source>
        <translation>Unter Datei › Beispiele gibt es fertige Studien, unter Hilfe eine Tour.</translation>
    </message>
    <message>
        <source>Drag it here, or press Ctrl+H to find it</source>
        <translation>Hierher ziehen oder mit Strg+H suchen</translation>
    </message>
    <message>
        <source>Drop here to put it on every card</source>
        <translation>Hier ablegen: auf alle Karten</translation>
    </message>
    <message>
        <source>Or drop it on one card above</source>
        <translation>Oder oben auf einer Karte ablegen</translation>
    </message>
    <message>
        <source>Drop here to add a card</source>
        <translation>Hier ablegen: neue Karte</translation>
    </message>
    <message>
        <source>Or drop it between the cards above</source>
        <translation>Oder oben zwischen den Karten ablegen</translation>
    </message>
</context>
<context>
    <name>rafter::CardWidget</name>
    <message>
        <source>Pin as baseline</source>
        <translation>Als Referenz anheften</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Duplicate card</source>
        <translation>Karte duplizieren</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Remove card</source>
        <translation>Karte entfernen</translation>
    </message>
    <message>
        <source>Show “%1”</source>
        <translation>„%1“ anzeigen</translation>
    </message>
    <message>
        <source>Remove workload</source>
        <translation>Workload entfernen</translation>
    </message>
    <message>
        <source>Take “%1” off this card</source>
        <translation>„%1“ von dieser Karte nehmen</translation>
    </message>
    <message>
        <source>Take it off every card</source>
        <translation>Von allen Karten nehmen</translation>
    </message>
    <message>
        <source>Show workload</source>
        <translation>Workload anzeigen</translation>
    </message>
    <message>
        <source>Move card</source>
        <translation>Karte verschieben</translation>
    </message>
    <message>
        <source>Card menu</source>
        <translation>Kartenmenü</translation>
    </message>
    <message>
        <source>Add workload</source>
        <translation>Workload hinzufügen</translation>
    </message>
    <message>
        <source>what-if</source>
        <translation>fiktiv</translation>
    </message>
    <message numerus="yes">
        <source>%n more…</source>
        <translation>
            <numerusform>%n weiterer…</numerusform>
            <numerusform>%n weitere…</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 devices</source>
        <translation>%1 Geräte</translation>
    </message>
</context>
<context>
    <name>rafter::CatalogPage</name>
    <message>
        <source>Search: name, vendor, HBM3, FP4…</source>
        <translation>Suche: Name, Hersteller, HBM3, FP4…</translation>
    </message>
    <message>
        <source>Search devices</source>
        <translation>Geräte suchen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>New device</source>
        <translation>Neues Gerät</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Edit a copy…</source>
        <translation>Kopie bearbeiten…</translation>
    </message>
    <message>
        <source>Add to board</source>
        <translation>Aufs Board legen</translation>
    </message>
    <message>
        <source>8-bit</source>
        <translation>8 Bit</translation>
    </message>
    <message>
        <source>16-bit</source>
        <translation>16 Bit</translation>
    </message>
    <message>
        <source>Device catalog</source>
        <translation>Gerätekatalog</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
</context>
<context>
    <name>rafter::ChartPanel</name>
    <message>
        <source>Reset zoom</source>
        <translation>Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>Copy as image</source>
        <translation>Als Bild kopieren</translation>
    </message>
    <message>
        <source>Copy as SVG</source>
        <translation>Als SVG kopieren</translation>
    </message>
    <message>
        <source>Copy numbers</source>
        <translation>Zahlen kopieren</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>Als PNG speichern…</translation>
    </message>
    <message>
        <source>Save as SVG…</source>
        <translation>Als SVG speichern…</translation>
    </message>
    <message>
        <source>Save numbers as CSV…</source>
        <translation>Zahlen als CSV speichern…</translation>
    </message>
    <message>
        <source>Drag a roof or a point</source>
        <translation>Dach oder Punkt ziehen</translation>
    </message>
    <message>
        <source>Fit the axes</source>
        <translation>Achsen anpassen</translation>
    </message>
</context>
<context>
    <name>rafter::ChartWidget</name>
    <message>
        <source>Click to pin this load</source>
        <translation>Klicken, um diese Last festzulegen</translation>
    </message>
    <message>
        <source>Drag to change “%1” (%2)</source>
        <translation>Ziehen, um „%1“ zu ändern (%2)</translation>
    </message>
</context>
<context>
    <name>rafter::CheckPage</name>
    <message>
        <source>Remove all</source>
        <translation>Alle entfernen</translation>
    </message>
    <message>
        <source>Remove measurements</source>
        <translation>Messungen entfernen</translation>
    </message>
    <message>
        <source>The model&apos;s path or Hugging Face name</source>
        <translation>Pfad oder Hugging-Face-Name des Modells</translation>
    </message>
    <message>
        <source>Benchmark command</source>
        <translation>Benchmark-Befehl</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>1. Run it on the real hardware</source>
        <translation>1. Auf der echten Hardware ausführen</translation>
    </message>
    <message>
        <source>What was measured</source>
        <translation>Was gemessen wurde</translation>
    </message>
    <message>
        <source>Measured value</source>
        <translation>Messwert</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Load measurements</source>
        <translation>Messungen laden</translation>
    </message>
    <message>
        <source>2. Enter what you measured</source>
        <translation>2. Messwert eingeben</translation>
    </message>
    <message>
        <source>Add measurements</source>
        <translation>Messungen hinzufügen</translation>
    </message>
    <message>
        <source>Load a file…</source>
        <translation>Datei laden…</translation>
    </message>
    <message>
        <source>Tables and benchmarks&apos; output</source>
        <translation>Tabellen und Benchmark-Ausgaben</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
</context>
<context>
    <name>rafter::ChipSection</name>
    <message>
        <source>Chip design</source>
        <translation>Chipentwurf</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
</context>
<context>
    <name>rafter::ClassDialog</name>
    <message>
        <source>Students</source>
        <translation>Lernende</translation>
    </message>
    <message>
        <source>Wrong predictions</source>
        <translation>Falsche Vorhersagen</translation>
    </message>
    <message>
        <source>Designs</source>
        <translation>Entwürfe</translation>
    </message>
    <message>
        <source>Written answers</source>
        <translation>Schriftliche Antworten</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Open the lesson&apos;s file…</source>
        <translation>Datei der Lektion öffnen…</translation>
    </message>
    <message>
        <source>Save the gradebook as CSV…</source>
        <translation>Notenliste als CSV speichern…</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>Klasse: %1</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Reading the hand-ins, and checking their designs…</source>
        <translation>Abgaben werden gelesen und ihre Entwürfe geprüft…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Lektion öffnen</translation>
    </message>
    <message>
        <source>Lessons (*.toml)</source>
        <translation>Lektionen (*.toml)</translation>
    </message>
</context>
<context>
    <name>rafter::ComputerPage</name>
    <message>
        <source>Measure this computer</source>
        <translation>Diesen Computer messen</translation>
    </message>
    <message>
        <source>Progress of the measurement</source>
        <translation>Fortschritt der Messung</translation>
    </message>
    <message>
        <source>A roofline of your own</source>
        <translation>Ihre eigene Roofline</translation>
    </message>
    <message>
        <source>Rafter times this computer&apos;s memory and its matrix products on all cores, for about six seconds. It puts “This computer” on the board with those two roofs, and draws products that really ran beside their estimates.</source>
        <translation>Rafter misst etwa sechs Sekunden lang den Speicher dieses Computers und seine Matrixprodukte auf allen Kernen. Es legt „Dieser Computer“ mit diesen zwei Dächern aufs Board und zeichnet wirklich gelaufene Produkte neben ihre Schätzungen.</translation>
    </message>
    <message>
        <source>Close other programs and plug a laptop in first. Nothing leaves this computer.</source>
        <translation>Schließen Sie vorher andere Programme und stecken Sie einen Laptop ein. Nichts verlässt diesen Computer.</translation>
    </message>
</context>
<context>
    <name>rafter::CostTab</name>
    <message>
        <source>Export workbook…</source>
        <translation>Mappe exportieren…</translation>
    </message>
    <message>
        <source>An .xlsx file with live formulas over the assumptions</source>
        <translation>Eine .xlsx-Datei, deren Formeln mit den Annahmen rechnen</translation>
    </message>
</context>
<context>
    <name>rafter::DesignPage</name>
    <message>
        <source>Show its sliders</source>
        <translation>Regler zeigen</translation>
    </message>
    <message>
        <source>New chip</source>
        <translation>Neuer Chip</translation>
    </message>
    <message>
        <source>Export as a device file…</source>
        <translation>Als Gerätedatei exportieren…</translation>
    </message>
    <message>
        <source>It becomes a card like any other, with its sliders in the inspector. Every array, megabyte and channel then costs area, watts and dollars.</source>
        <translation>Er wird eine Karte wie jede andere, mit seinen Reglern im Inspektor. Jedes Array, Megabyte und jeder Kanal kostet dann Fläche, Watt und Dollar.</translation>
    </message>
    <message>
        <source>Design a chip</source>
        <translation>Einen Chip entwerfen</translation>
    </message>
    <message>
        <source>Start from one of these</source>
        <translation>Beginnen Sie mit einem von diesen</translation>
    </message>
    <message>
        <source>The chip cannot be added.</source>
        <translation>Der Chip kann nicht hinzugefügt werden.</translation>
    </message>
    <message>
        <source>Add a chip</source>
        <translation>Chip hinzufügen</translation>
    </message>
</context>
<context>
    <name>rafter::DeviceEditor</name>
    <message>
        <source>New device</source>
        <translation>Neues Gerät</translation>
    </message>
    <message>
        <source>Edit device</source>
        <translation>Gerät bearbeiten</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Export as TOML…</source>
        <translation>Als TOML exportieren…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save to my library</source>
        <translation>In meiner Bibliothek speichern</translation>
    </message>
    <message>
        <source>Discard your changes to this device?</source>
        <translation>Änderungen an diesem Gerät verwerfen?</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Weiter bearbeiten</translation>
    </message>
    <message>
        <source>Another window has saved a different “%1” to your library.</source>
        <translation>Ein anderes Fenster hat eine andere Fassung von „%1“ in Ihrer Bibliothek gespeichert.</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>rafter::DeviceForm</name>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>The peaks follow the arrays and the clock; the power limit and the price do not. Empty a peak to take its format away.</source>
        <translation>Die Peaks folgen den Arrays und dem Takt, Leistungsgrenze und Preis nicht. Leeren Sie einen Peak, um sein Format zu entfernen.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>A capacity of 0 makes a module that uses its host’s memory.</source>
        <translation>Eine Kapazität von 0 ergibt ein Modul, das den Speicher seines Hosts nutzt.</translation>
    </message>
    <message>
        <source>Power and price</source>
        <translation>Leistung und Preis</translation>
    </message>
    <message>
        <source>Empty a field to get its default back.</source>
        <translation>Leeren Sie ein Feld, um den Standardwert zurückzuholen.</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Operatoren</translation>
    </message>
    <message>
        <source>What the engine does not support runs on the fallback processor.</source>
        <translation>Was die Engine nicht unterstützt, läuft auf dem Fallback-Prozessor.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>The family decides which measured devices its software is modelled on.</source>
        <translation>Die Familie bestimmt, nach welchen gemessenen Geräten seine Software modelliert wird.</translation>
    </message>
    <message>
        <source>Memory preset</source>
        <translation>Speichervorlage</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>%1 · %2, %3</source>
        <translation>%1 · %2, %3</translation>
    </message>
    <message>
        <source>Stacks, chips or channels</source>
        <translation>Stapel, Chips oder Kanäle</translation>
    </message>
    <message>
        <source>Rent on demand, for an hour</source>
        <translation>On-Demand-Miete pro Stunde</translation>
    </message>
    <message>
        <source>Your rate replaces all the rents that the device has.</source>
        <translation>Ihr Satz ersetzt alle Mietpreise des Geräts.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
</context>
<context>
    <name>rafter::DeviceTab</name>
    <message>
        <source>Switch an operator&apos;s support</source>
        <translation>Unterstützung eines Operators umschalten</translation>
    </message>
</context>
<context>
    <name>rafter::Document</name>
    <message>
        <source>Study details</source>
        <translation>Details der Studie</translation>
    </message>
    <message>
        <source>These are printed in the report.</source>
        <translation>Sie werden im Bericht gedruckt.</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>&amp;Autor</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>&amp;Hinweise</translation>
    </message>
    <message>
        <source>About Rafter</source>
        <translation>Über Rafter</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Rafter %1&lt;/h3&gt;&lt;p&gt;Compares ML hardware by what it achieves.&lt;/p&gt;&lt;p&gt;Its figures are estimates from datasheets and models. Read them with their ranges, and measure before you buy.&lt;/p&gt;&lt;p&gt;Free software under the GNU GPL, version 3 or later, with no warranty.&lt;/p&gt;</source>
        <extracomment>A machine translation adds a paragraph that says so.</extracomment>
        <translation>&lt;h3&gt;Rafter %1&lt;/h3&gt;&lt;p&gt;Vergleicht ML-Hardware danach, was sie erreicht.&lt;/p&gt;&lt;p&gt;Die Zahlen sind Schätzungen aus Datenblättern und Modellen. Beachten Sie ihre Bereiche, und messen Sie vor dem Kauf.&lt;/p&gt;&lt;p&gt;Der deutsche Text ist aus dem Englischen maschinell übersetzt.&lt;/p&gt;&lt;p&gt;Freie Software unter der GNU GPL, Version 3 oder neuer, ohne Gewährleistung.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Add workload</source>
        <translation>Workload hinzufügen</translation>
    </message>
    <message>
        <source>Add card</source>
        <translation>Karte hinzufügen</translation>
    </message>
    <message>
        <source>Move card</source>
        <translation>Karte verschieben</translation>
    </message>
</context>
<context>
    <name>rafter::ExplorePage</name>
    <message>
        <source>Progress of the search</source>
        <translation>Fortschritt der Suche</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>What is limited</source>
        <translation>Was begrenzt ist</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>höchstens</translation>
    </message>
    <message>
        <source>Put one on the board</source>
        <translation>Einen aufs Board legen</translation>
    </message>
    <message>
        <source>Auto (%1)</source>
        <translation>Auto (%1)</translation>
    </message>
    <message>
        <source>Design 1</source>
        <translation>Entwurf 1</translation>
    </message>
</context>
<context>
    <name>rafter::FieldControl</name>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Auto (%1)</source>
        <translation>Auto (%1)</translation>
    </message>
</context>
<context>
    <name>rafter::FigureRow</name>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
</context>
<context>
    <name>rafter::FiguresSection</name>
    <message>
        <source>Power at the chips</source>
        <translation>Leistung an den Chips</translation>
    </message>
    <message>
        <source>Power at the system</source>
        <translation>Leistung am System</translation>
    </message>
    <message>
        <source>Figures, with likely ranges</source>
        <translation>Werte mit wahrsch. Bereich</translation>
    </message>
    <message>
        <source>%1: the estimate is %2.</source>
        <translation>%1: Die Schätzung ist %2.</translation>
    </message>
    <message>
        <source>Clear the inputs without effect</source>
        <translation>Eingaben ohne Wirkung leeren</translation>
    </message>
</context>
<context>
    <name>rafter::FlexibilityTab</name>
    <message>
        <source>Per joule</source>
        <translation>Pro Joule</translation>
    </message>
    <message>
        <source>Per dollar</source>
        <translation>Pro Dollar</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>What matters to you</source>
        <translation>Was Ihnen wichtig ist</translation>
    </message>
    <message>
        <source>Reset the weights</source>
        <translation>Gewichte zurücksetzen</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
</context>
<context>
    <name>rafter::FlowCanvas</name>
    <message>
        <source>Workloads and their pools</source>
        <translation>Workloads und ihre Pools</translation>
    </message>
    <message>
        <source>Put on</source>
        <translation>Zuweisen an</translation>
    </message>
    <message>
        <source>Comes after</source>
        <translation>Folgt auf</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Verbindung lösen</translation>
    </message>
</context>
<context>
    <name>rafter::FuturesPanel</name>
    <message>
        <source>Demand changes</source>
        <translation>Der Bedarf ändert sich</translation>
    </message>
    <message>
        <source>A model changes</source>
        <translation>Ein Modell ändert sich</translation>
    </message>
    <message>
        <source>A supplier is late</source>
        <translation>Lieferverzug</translation>
    </message>
    <message>
        <source>Futures</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Until you name your own, demand doubles, or the largest supplier is six months late.</source>
        <translation>Bis Sie eigene angeben, verdoppelt sich der Bedarf, oder der größte Lieferant kommt sechs Monate zu spät.</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove a future</source>
        <translation>Szenario entfernen</translation>
    </message>
    <message>
        <source>New model</source>
        <translation>Neues Modell</translation>
    </message>
    <message>
        <source>Supplier</source>
        <translation>Lieferant</translation>
    </message>
    <message>
        <source>Times today&apos;s</source>
        <translation>Vielfaches von heute</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Monate</translation>
    </message>
    <message>
        <source>Add a future</source>
        <translation>Szenario hinzufügen</translation>
    </message>
</context>
<context>
    <name>rafter::GlossaryPage</name>
    <message>
        <source>Search the glossary</source>
        <translation>Glossar durchsuchen</translation>
    </message>
    <message>
        <source>Terms and their meanings</source>
        <translation>Begriffe und ihre Bedeutung</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
</context>
<context>
    <name>rafter::GraphCanvas</name>
    <message>
        <source>Operator graph</source>
        <translation>Operatorgraph</translation>
    </message>
</context>
<context>
    <name>rafter::GraphTab</name>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Show the whole graph</source>
        <translation>Ganzen Graphen zeigen</translation>
    </message>
    <message>
        <source>Crossing between engines</source>
        <translation>Wechsel zwischen Engines</translation>
    </message>
</context>
<context>
    <name>rafter::HandoutDialog</name>
    <message>
        <source>Handouts</source>
        <translation>Unterlagen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>My answers</source>
        <translation>Meine Antworten</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Unterlage</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
</context>
<context>
    <name>rafter::HeaderBar</name>
    <message>
        <source>Estimating…</source>
        <translation>Schätzung läuft…</translation>
    </message>
    <message>
        <source>Each card shows its throughput against this one, as it was when you pinned it.</source>
        <translation>Jede Karte zeigt ihren Durchsatz im Vergleich zu dieser, so wie sie beim Anheften war.</translation>
    </message>
    <message>
        <source>%1 · edited</source>
        <translation>%1 · geändert</translation>
    </message>
    <message>
        <source>Unpin baseline: %1</source>
        <translation>Referenz lösen: %1</translation>
    </message>
</context>
<context>
    <name>rafter::HelpSection</name>
    <message>
        <source>What would help</source>
        <translation>Was helfen würde</translation>
    </message>
    <message>
        <source>Trying some changes…</source>
        <translation>Änderungen werden probiert…</translation>
    </message>
</context>
<context>
    <name>rafter::ImportDialog</name>
    <message>
        <source>Import a model</source>
        <translation>Modell importieren</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Add to board</source>
        <translation>Aufs Board legen</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Workload</source>
        <translation>&amp;Workload</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Datei wird gelesen…</translation>
    </message>
    <message>
        <source>Sizes that the file leaves open</source>
        <translation>Größen, die die Datei offenlässt</translation>
    </message>
    <message>
        <source>%1, assumed</source>
        <translation>%1, angenommen</translation>
    </message>
    <message>
        <source>This replaces your model of the same name.</source>
        <translation>Das ersetzt Ihr gleichnamiges Modell.</translation>
    </message>
    <message>
        <source>It is kept in your library, and in this study.</source>
        <translation>Es wird in Ihrer Bibliothek und in dieser Studie abgelegt.</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Operatoren</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Annahmen</translation>
    </message>
    <message>
        <source>Nothing had to be assumed.</source>
        <translation>Nichts musste angenommen werden.</translation>
    </message>
    <message>
        <source>The model could not be kept in your library: %1</source>
        <translation>Das Modell konnte nicht in Ihrer Bibliothek abgelegt werden: %1</translation>
    </message>
    <message>
        <source>Model files</source>
        <translation>Modelldateien</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>%1 was removed from your library. Studies that use it keep their copy.</source>
        <translation>%1 wurde aus Ihrer Bibliothek entfernt. Studien, die es nutzen, behalten ihre Kopie.</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>Zurücklegen</translation>
    </message>
    <message>
        <source>Import a &amp;model…</source>
        <translation>&amp;Modell importieren…</translation>
    </message>
    <message>
        <source>Remove from your library</source>
        <translation>Aus Ihrer Bibliothek entfernen</translation>
    </message>
    <message>
        <source>Another window has saved a model named “%1”, so this one is “%2”.</source>
        <translation>Ein anderes Fenster hat ein Modell namens „%1“ gespeichert, daher heißt dieses „%2“.</translation>
    </message>
</context>
<context>
    <name>rafter::InsidePage</name>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>The card beside it</source>
        <translation>Die Karte daneben</translation>
    </message>
    <message>
        <source>Beside %1</source>
        <translation>Neben %1</translation>
    </message>
    <message>
        <source>By itself</source>
        <translation>Allein</translation>
    </message>
</context>
<context>
    <name>rafter::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Nothing on the board</source>
        <translation>Nichts auf dem Board</translation>
    </message>
    <message>
        <source>Drop a workload on this card to set its precision, memory and load, and to see what limits it.</source>
        <translation>Legen Sie einen Workload auf diese Karte, um Präzision, Speicher und Last einzustellen und zu sehen, was ihn begrenzt.</translation>
    </message>
    <message>
        <source>Add hardware and a workload. Their settings then appear here, with the reasons behind each figure.</source>
        <translation>Fügen Sie Hardware und einen Workload hinzu. Hier erscheinen dann ihre Einstellungen und die Gründe für jede Zahl.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
</context>
<context>
    <name>rafter::InspectorSection</name>
    <message>
        <source>Apply to all</source>
        <translation>Für alle</translation>
    </message>
    <message>
        <source>Give every card these settings</source>
        <translation>Diese Einstellungen auf alle Karten übertragen</translation>
    </message>
</context>
<context>
    <name>rafter::JobProgress</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>rafter::LanguageSwitch</name>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <extracomment>Keep the English word beside yours, for someone who cannot read this language and wants to leave it.</extracomment>
        <translation>&amp;Sprache (Language)</translation>
    </message>
</context>
<context>
    <name>rafter::LayoutPanel</name>
    <message>
        <source>Layout</source>
        <translation>Aufteilung</translation>
    </message>
</context>
<context>
    <name>rafter::LessonEditor</name>
    <message>
        <source>My lesson</source>
        <translation>Meine Lektion</translation>
    </message>
    <message>
        <source>An assignment: hide the key and the explanations</source>
        <translation>Eine Hausaufgabe: Lösungen und Erklärungen verbergen</translation>
    </message>
    <message>
        <source>Lesson editor</source>
        <translation>Lektionseditor</translation>
    </message>
    <message>
        <source>This is no secure exam: the file holds the solutions as text, and the board shows every result.</source>
        <translation>Dies ist keine sichere Prüfung: Die Datei enthält die Lösungen als Text, und das Board zeigt jedes Ergebnis.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Make a task from this board</source>
        <translation>Aufgabe aus diesem Board</translation>
    </message>
    <message>
        <source>Remove this task</source>
        <translation>Diese Aufgabe entfernen</translation>
    </message>
    <message>
        <source>Preview as a student</source>
        <translation>Vorschau für Lernende</translation>
    </message>
    <message>
        <source>Worksheet and key…</source>
        <translation>Arbeitsblatt und Lösung…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Add to a lesson&apos;s file…</source>
        <translation>An Lektionsdatei anhängen…</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>Aufgabe %1</translation>
    </message>
    <message>
        <source>Remove this task, with its texts?</source>
        <translation>Diese Aufgabe samt ihren Texten entfernen?</translation>
    </message>
    <message>
        <source>Set up the board in the main window as the task should start, and make a task from it.</source>
        <translation>Richten Sie das Board im Hauptfenster so ein, wie die Aufgabe beginnen soll, und machen Sie daraus eine Aufgabe.</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Lektion öffnen</translation>
    </message>
    <message>
        <source>Lessons (*.toml)</source>
        <translation>Lektionen (*.toml)</translation>
    </message>
    <message>
        <source>The lesson has changes that are not saved.</source>
        <translation>Die Lektion hat ungespeicherte Änderungen.</translation>
    </message>
</context>
<context>
    <name>rafter::LessonList</name>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Nicht begonnen</translation>
    </message>
</context>
<context>
    <name>rafter::LessonPanel</name>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Close the lessons</source>
        <translation>Lektionen schließen</translation>
    </message>
    <message>
        <source>Close the lessons and go back to your study</source>
        <translation>Lektionen schließen und zu Ihrer Studie zurückkehren</translation>
    </message>
    <message>
        <source>Predict what will happen, try it on the board, and see why. Each lesson ends with a design challenge.</source>
        <translation>Sagen Sie voraus, was passiert, probieren Sie es auf dem Board aus, und sehen Sie, warum. Jede Lektion endet mit einer Entwurfsaufgabe.</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Alle Lektionen</translation>
    </message>
    <message>
        <source>Handouts…</source>
        <translation>Unterlagen…</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Abschließen</translation>
    </message>
    <message>
        <source>Next task</source>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>A shared computer?</source>
        <translation>Geteilter Computer?</translation>
    </message>
    <message>
        <source>Sign in…</source>
        <translation>Anmelden…</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Abmelden</translation>
    </message>
    <message>
        <source>Write a lesson…</source>
        <translation>Lektion schreiben…</translation>
    </message>
    <message>
        <source>Grade a class…</source>
        <translation>Klasse auswerten…</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>Abgeben…</translation>
    </message>
</context>
<context>
    <name>rafter::Lessons</name>
    <message>
        <source>&amp;Lessons</source>
        <translation>L&amp;ektionen</translation>
    </message>
    <message>
        <source>&amp;Show the lessons</source>
        <translation>Lektionen &amp;anzeigen</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Lessons that run on this board</source>
        <translation>Lektionen, die auf diesem Board laufen</translation>
    </message>
    <message>
        <source>&amp;Worksheets and answer keys</source>
        <translation>Arbeits&amp;blätter und Lösungen</translation>
    </message>
    <message>
        <source>&amp;Reset my progress…</source>
        <translation>Fortschritt &amp;zurücksetzen…</translation>
    </message>
    <message>
        <source>Open a &amp;lesson…</source>
        <translation>&amp;Lektion öffnen…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Lektion öffnen</translation>
    </message>
    <message>
        <source>Lessons (*.toml)</source>
        <translation>Lektionen (*.toml)</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Reset my progress</source>
        <translation>Fortschritt zurücksetzen</translation>
    </message>
    <message>
        <source>Forget your name and all your answers, in every lesson?</source>
        <translation>Ihren Namen und alle Ihre Antworten in allen Lektionen löschen?</translation>
    </message>
    <message>
        <source>Make a &amp;task from this board…</source>
        <translation>Aufgabe aus &amp;diesem Board machen…</translation>
    </message>
    <message>
        <source>&amp;Grade a class…</source>
        <translation>&amp;Klasse auswerten…</translation>
    </message>
    <message>
        <source>This assignment hides its answers. It is no secure exam: its file holds the solutions.</source>
        <translation>Diese Hausaufgabe verbirgt ihre Antworten. Sie ist keine sichere Prüfung: Ihre Datei enthält die Lösungen.</translation>
    </message>
    <message>
        <source>Welcome back, %1.</source>
        <translation>Willkommen zurück, %1.</translation>
    </message>
    <message>
        <source>%1 starts a new record. If you had one, sign in again with the same name and word as then.</source>
        <translation>%1 beginnt neu. Wenn Sie schon einen Stand hatten, melden Sie sich mit demselben Namen und Wort wie damals an.</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Lesson step</source>
        <translation>Schritt der Lektion</translation>
    </message>
</context>
<context>
    <name>rafter::LimitsPanel</name>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>What is planned</source>
        <translation>Was geplant wird</translation>
    </message>
    <message>
        <source>A fleet, from the board</source>
        <translation>Eine Flotte, vom Board</translation>
    </message>
    <message>
        <source>A fleet, from the catalog</source>
        <translation>Eine Flotte, aus dem Katalog</translation>
    </message>
    <message>
        <source>One chip, from the board</source>
        <translation>Ein Chip, vom Board</translation>
    </message>
    <message>
        <source>One chip, from the catalog</source>
        <translation>Ein Chip, aus dem Katalog</translation>
    </message>
    <message>
        <source>Where it runs</source>
        <translation>Wo es läuft</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Servers, owned or rented</source>
        <translation>Server, gekauft oder gemietet</translation>
    </message>
    <message>
        <source>Rented in a cloud</source>
        <translation>In einer Cloud gemietet</translation>
    </message>
    <message>
        <source>Our own servers</source>
        <translation>Eigene Server</translation>
    </message>
    <message>
        <source>Outside a data centre</source>
        <translation>Außerhalb eines Rechenzentrums</translation>
    </message>
    <message>
        <source>Built into a product</source>
        <translation>In einem Produkt</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1 (not kept)</source>
        <translation>%1 (verfehlt)</translation>
    </message>
</context>
<context>
    <name>rafter::LinksPanel</name>
    <message>
        <source>Fan-out</source>
        <translation>Auffächerung</translation>
    </message>
    <message>
        <source>Requests for each of the stage before</source>
        <translation>Anfragen je Anfrage der vorigen Stufe</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Verbindung lösen</translation>
    </message>
</context>
<context>
    <name>rafter::LoadSection</name>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Give every card this number of devices. A pinned load is the same on all.</source>
        <translation>Jeder Karte diese Anzahl Geräte geben. Eine festgelegte Last gilt für alle.</translation>
    </message>
    <message>
        <source>/s</source>
        <translation>/s</translation>
    </message>
</context>
<context>
    <name>rafter::LoadTab</name>
    <message>
        <source>Throughput</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
</context>
<context>
    <name>rafter::MainWindow</name>
    <message>
        <source>&amp;Accuracy…</source>
        <translation>&amp;Genauigkeit…</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Check against a real &amp;run…</source>
        <translation>Mit echtem &amp;Lauf vergleichen…</translation>
    </message>
    <message>
        <source>Check this</source>
        <translation>Nachprüfen</translation>
    </message>
    <message>
        <source>&amp;Presentation mode</source>
        <translation>&amp;Präsentationsmodus</translation>
    </message>
    <message>
        <source>Hide the &amp;results</source>
        <translation>&amp;Ergebnisse verbergen</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Edit title, author and notes</source>
        <translation>Titel, Autor und Hinweise bearbeiten</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Export or print a PDF report…</source>
        <translation>PDF-Bericht exportieren oder drucken…</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>PDF-Export</translation>
    </message>
    <message>
        <source>Export the overview as PNG…</source>
        <translation>Übersicht als PNG exportieren…</translation>
    </message>
    <message>
        <source>Export the overview as SVG…</source>
        <translation>Übersicht als SVG exportieren…</translation>
    </message>
    <message>
        <source>Export all results as CSV…</source>
        <translation>Alle Ergebnisse als CSV exportieren…</translation>
    </message>
    <message>
        <source>Export the cost workbook as XLSX…</source>
        <translation>Kostenarbeitsmappe als XLSX exportieren…</translation>
    </message>
    <message>
        <source>Find best hardware</source>
        <translation>Hardware finden</translation>
    </message>
    <message>
        <source>Pick workloads and hardware</source>
        <translation>Workloads und Hardware wählen</translation>
    </message>
    <message>
        <source>Drag a device from the Hardware tab to the board, and a workload onto its card. A double click or Enter does the same. You can try it now.</source>
        <translation>Ziehen Sie ein Gerät aus dem Reiter „Hardware“ aufs Board und einen Workload auf seine Karte. Doppelklick oder Eingabetaste tun dasselbe. Sie können es gleich ausprobieren.</translation>
    </message>
    <message>
        <source>Each card is one device</source>
        <translation>Jede Karte ist ein Gerät</translation>
    </message>
    <message>
        <source>The big figure is its throughput, with the likely range and what limits it. A card that cannot run the workload says why, and offers a remedy.</source>
        <translation>Die große Zahl ist ihr Durchsatz, mit dem wahrscheinlichen Bereich und dem, was ihn begrenzt. Eine Karte, die den Workload nicht ausführen kann, sagt warum und bietet Abhilfe an.</translation>
    </message>
    <message>
        <source>Change something, and see why</source>
        <translation>Etwas ändern und sehen, warum</translation>
    </message>
    <message>
        <source>Set the selected card&apos;s precision, memory and load, and every figure follows at once. “Show the working” gives the formulas with your numbers.</source>
        <translation>Stellen Sie Präzision, Speicher und Last der gewählten Karte ein, und jede Zahl folgt sofort. „Rechenweg zeigen“ liefert die Formeln mit Ihren Zahlen.</translation>
    </message>
    <message>
        <source>Compare them</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>The tabs show rooflines, TOPS per watt, cost and flexibility. Rest the pointer on a mark for its figures, or on a term for its meaning.</source>
        <translation>Die Reiter zeigen Rooflines, TOPS pro Watt, Kosten und Flexibilität. Zeigen Sie auf eine Marke für ihre Zahlen oder auf einen Begriff für seine Bedeutung.</translation>
    </message>
    <message>
        <source>Decide, and share it</source>
        <translation>Entscheiden und weitergeben</translation>
    </message>
    <message>
        <source>“Find best hardware” searches the whole catalog, and “Export PDF” writes a report. Undo takes back any edit, and F1 opens the manual.</source>
        <translation>„Hardware finden“ durchsucht den ganzen Katalog, und „PDF-Export“ schreibt einen Bericht. Rückgängig nimmt jede Änderung zurück, und F1 öffnet das Handbuch (auf Englisch).</translation>
    </message>
    <message>
        <source>Show the &amp;working</source>
        <translation>Re&amp;chenweg zeigen</translation>
    </message>
    <message>
        <source>The working</source>
        <translation>Rechenweg</translation>
    </message>
    <message>
        <source>Show the working</source>
        <translation>Rechenweg zeigen</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch (Englisch)</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glossar</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Take the &amp;tour</source>
        <translation>&amp;Tour starten</translation>
    </message>
    <message>
        <source>name one study: a .rafter file, or example:NAME</source>
        <translation>nennen Sie genau eine Studie: eine .rafter-Datei oder example:NAME</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>E&amp;xtras</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Rafter</source>
        <translation>Über &amp;Rafter</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>&amp;Beispiele</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Study &amp;details…</source>
        <translation>&amp;Details der Studie…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Pin the selected card as baseline</source>
        <translation>Gewählte Karte als Referenz &amp;anheften</translation>
    </message>
    <message>
        <source>U&amp;npin the baseline</source>
        <translation>Referenz &amp;lösen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Search the &amp;workloads</source>
        <translation>&amp;Workload suchen</translation>
    </message>
    <message>
        <source>Search the &amp;hardware</source>
        <translation>&amp;Hardware suchen</translation>
    </message>
    <message>
        <source>Go to the &amp;cards</source>
        <translation>Zu den &amp;Karten</translation>
    </message>
    <message>
        <source>Go to the ta&amp;bs</source>
        <translation>Zu den &amp;Reitern</translation>
    </message>
    <message>
        <source>Go to the &amp;inspector</source>
        <translation>Zum &amp;Inspektor</translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation>&amp;Nächster Reiter</translation>
    </message>
    <message>
        <source>Pre&amp;vious tab</source>
        <translation>V&amp;origer Reiter</translation>
    </message>
    <message>
        <source>Your library was damaged, so Rafter has started a new one. The old file is now %1</source>
        <translation>Ihre Bibliothek war beschädigt, daher hat Rafter eine neue angelegt. Die alte Datei heißt jetzt %1</translation>
    </message>
    <message>
        <source>Less &amp;motion</source>
        <translation>Weniger &amp;Bewegung</translation>
    </message>
    <message>
        <source>&amp;Enlarge the chart, or shrink it</source>
        <translation>Diagra&amp;mm vergrößern oder verkleinern</translation>
    </message>
    <message>
        <source>Fold or unfold the p&amp;alette</source>
        <translation>P&amp;alette ein- oder ausklappen</translation>
    </message>
    <message>
        <source>Fold or unfold the inspect&amp;or</source>
        <translation>In&amp;spektor ein- oder ausklappen</translation>
    </message>
    <message>
        <source>&amp;Clear the traces of the last edit</source>
        <translation>&amp;Spuren der letzten Änderung löschen</translation>
    </message>
    <message>
        <source>&amp;Go to</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>A trace is the traffic of a language model in the cloud. Put such a workload on a card first.</source>
        <translation>Ein Trace ist der Verkehr eines Sprachmodells in der Cloud. Legen Sie zuerst einen solchen Workload auf eine Karte.</translation>
    </message>
    <message>
        <source>Load a trace</source>
        <translation>Trace laden</translation>
    </message>
    <message>
        <source>The study keeps the trace&apos;s busiest stretch: %1 of its %2 requests.</source>
        <translation>Die Studie behält den dichtesten Abschnitt des Traces: %1 von %2 Anfragen.</translation>
    </message>
    <message>
        <source>Reading the trace…</source>
        <translation>Trace wird gelesen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>Traces</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Load a &amp;trace…</source>
        <translation>&amp;Trace laden…</translation>
    </message>
    <message>
        <source>Cards with this runtime on this family of devices now follow your runs, have narrower ranges, and are planned afresh.</source>
        <translation>Karten mit dieser Runtime auf dieser Gerätefamilie folgen nun Ihren Läufen, haben engere Bereiche und werden neu geplant.</translation>
    </message>
</context>
<context>
    <name>rafter::ManualPage</name>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Page of the manual</source>
        <translation>Seite des Handbuchs</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Find in the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>Pages that have it: %1. Enter finds the next place.</source>
        <translation>Seiten mit Treffern: %1. Die Eingabetaste springt zum nächsten.</translation>
    </message>
</context>
<context>
    <name>rafter::MatchPage</name>
    <message>
        <source>To equal</source>
        <translation>Gleichziehen mit</translation>
    </message>
    <message>
        <source>Compared by</source>
        <translation>Verglichen nach</translation>
    </message>
    <message>
        <source>A speed</source>
        <translation>Einem Tempo</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Apply a what-if</source>
        <translation>Fiktiven Wert anwenden</translation>
    </message>
</context>
<context>
    <name>rafter::MeasurementSection</name>
    <message>
        <source>Nearest measurement</source>
        <translation>Ähnlichste Messung</translation>
    </message>
    <message>
        <source>Check this…</source>
        <translation>Nachprüfen…</translation>
    </message>
    <message>
        <source>How accurate is it?</source>
        <translation>Wie genau ist das?</translation>
    </message>
    <message>
        <source>Nothing like this was measured.</source>
        <translation>Nichts Vergleichbares wurde gemessen.</translation>
    </message>
</context>
<context>
    <name>rafter::MemorySection</name>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Go back to the real device</source>
        <translation>Zurück zum echten Gerät</translation>
    </message>
    <message>
        <source>Reset what-if</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Sold as %1; the driver sees %2, counting 10⁹ bytes to the GB.</source>
        <translation>Verkauft als %1; der Treiber sieht %2, bei 10⁹ Byte pro GB.</translation>
    </message>
    <message>
        <source>Capacity (sold as %1)</source>
        <translation>Größe (nominal %1)</translation>
    </message>
</context>
<context>
    <name>rafter::Message</name>
    <message>
        <source>metric: a measurement must name what was measured</source>
        <translation>metric: eine Messung muss nennen, was gemessen wurde</translation>
    </message>
    <message>
        <source>value: a measurement must have one</source>
        <translation>value: eine Messung muss einen Wert haben</translation>
    </message>
    <message>
        <source>unknown key</source>
        <translation>unbekannter Schlüssel</translation>
    </message>
    <message>
        <source>has neither a source nor the basis “assumed”</source>
        <translation>hat weder eine Quelle noch die Basis „assumed“</translation>
    </message>
    <message>
        <source>unknown key; did you mean “%1”?</source>
        <translation>unbekannter Schlüssel; meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>%1: “%2” is unknown, so it counts as the simplest activation.</source>
        <translation>%1: „%2“ ist unbekannt und zählt daher als einfachste Aktivierung.</translation>
    </message>
    <message>
        <source>must list the depths of 1 to %1 stages</source>
        <translation>muss die Tiefen von 1 bis %1 Stufen aufzählen</translation>
    </message>
    <message>
        <source>the GGUF file is cut off: its header runs past the end, at %1</source>
        <translation>die GGUF-Datei ist abgeschnitten: ihr Header reicht über das Ende hinaus, bei %1</translation>
    </message>
    <message>
        <source>the header claims %1 %2, more than a file of %3 can hold: it is cut off or damaged</source>
        <translation>der Header nennt %1 %2, mehr als eine Datei von %3 fassen kann: sie ist abgeschnitten oder beschädigt</translation>
    </message>
    <message>
        <source>the header claims %1 %2; the limit is %3</source>
        <translation>der Header nennt %1 %2; die Grenze ist %3</translation>
    </message>
    <message>
        <source>the graph, or one of its nodes, has more than %1 inputs or outputs</source>
        <translation>der Graph oder einer seiner Knoten hat mehr als %1 Ein- oder Ausgaben</translation>
    </message>
    <message>
        <source>the graph&apos;s names add up to more than %1</source>
        <translation>die Namen im Graphen ergeben zusammen mehr als %1</translation>
    </message>
    <message>
        <source>a name is a letter and up to 39 letters, digits, - or _, and is not “before”</source>
        <translation>ein Name besteht aus einem Buchstaben und bis zu 39 Buchstaben, Ziffern, - oder _, und ist nicht „before“</translation>
    </message>
    <message>
        <source>names both a card and a workload</source>
        <translation>benennt sowohl eine Karte als auch einen Workload</translation>
    </message>
    <message>
        <source>“%1” is not on the board</source>
        <translation>„%1“ liegt nicht auf dem Board</translation>
    </message>
    <message>
        <source>“%1” is not known here; did you mean “%2”?</source>
        <translation>„%1“ ist hier unbekannt; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>must be a text of 1 to %1 bytes</source>
        <translation>muss ein Text von 1 bis %1 Byte sein</translation>
    </message>
    <message>
        <source>has a digit straight after a percent sign; put a space between them</source>
        <translation>hat eine Ziffer direkt nach einem Prozentzeichen; setzen Sie ein Leerzeichen dazwischen</translation>
    </message>
    <message>
        <source>Arithmetic intensity (FLOP/byte)</source>
        <translation>Arithmetische Intensität (FLOP/Byte)</translation>
    </message>
    <message>
        <source>Arithmetic intensity (operations/byte)</source>
        <translation>Arithmetische Intensität (Operationen/Byte)</translation>
    </message>
    <message>
        <source>TFLOP/s per device</source>
        <translation>TFLOP/s pro Gerät</translation>
    </message>
    <message>
        <source>TOPS per device</source>
        <translation>TOPS pro Gerät</translation>
    </message>
    <message>
        <source>TOPS or TFLOP/s per device</source>
        <translation>TOPS oder TFLOP/s pro Gerät</translation>
    </message>
    <message>
        <source>is damaged (%1); open a backup, or an earlier copy</source>
        <translation>ist beschädigt (%1); öffnen Sie eine Sicherung oder eine frühere Kopie</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>is larger than %1, which no study is</source>
        <translation>ist größer als %1, und das ist keine Studie</translation>
    </message>
    <message>
        <source>there is no workload %1</source>
        <translation>es gibt keinen Workload %1</translation>
    </message>
    <message>
        <source>power is counted at chip, system or facility, found “%1”</source>
        <translation>die Leistung wird bei chip, system oder facility gezählt, gefunden wurde „%1“</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 Jahre</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 Tage</translation>
    </message>
    <message>
        <source>$%1</source>
        <translation>%1&#xa0;$</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>must be a whole number up to %1</source>
        <translation>muss eine ganze Zahl bis %1 sein</translation>
    </message>
    <message>
        <source>a table holds at most %1 measurements</source>
        <translation>eine Tabelle fasst höchstens %1 Messungen</translation>
    </message>
    <message>
        <source>%1:%2: %3</source>
        <translation>%1:%2: %3</translation>
    </message>
    <message>
        <source>%1: holds no measurements</source>
        <translation>%1: enthält keine Messungen</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>“%1” is missing</source>
        <translation>„%1“ fehlt</translation>
    </message>
    <message>
        <source>a device needs the peak of at least one format, such as “peak_int8_tops”</source>
        <translation>ein Gerät braucht den Peak mindestens eines Formats, etwa „peak_int8_tops“</translation>
    </message>
    <message>
        <source>a scale-up topology needs the bandwidth of its link, “scaleup_gb_per_s”</source>
        <translation>eine Scale-up-Topologie braucht die Bandbreite ihres Links, „scaleup_gb_per_s“</translation>
    </message>
    <message>
        <source>must be below the power limit of %1</source>
        <translation>muss unter der Leistungsgrenze von %1 liegen</translation>
    </message>
    <message>
        <source>must be above the idle power of %1</source>
        <translation>muss über der Leerlaufleistung von %1 liegen</translation>
    </message>
    <message>
        <source>%1 is far from the %2 of memory_gb; change both, or leave this one out</source>
        <translation>%1 ist weit von den %2 in memory_gb entfernt; ändern Sie beide, oder lassen Sie diesen Wert weg</translation>
    </message>
    <message>
        <source>its source and note are longer than %1 bytes</source>
        <translation>Quelle und Notiz sind länger als %1 Byte</translation>
    </message>
    <message>
        <source>must be one of %1, found “%2”</source>
        <translation>muss eines von %1 sein, ist aber „%2“</translation>
    </message>
    <message>
        <source>must be at most %1</source>
        <translation>darf höchstens %1 sein</translation>
    </message>
    <message>
        <source>is given twice</source>
        <translation>ist doppelt angegeben</translation>
    </message>
    <message>
        <source>has more than %1 entries</source>
        <translation>hat mehr als %1 Einträge</translation>
    </message>
    <message>
        <source>The number of stacks, chips or channels must be whole and above 0.</source>
        <translation>Die Zahl der Stapel, Chips oder Kanäle muss ganzzahlig und größer als 0 sein.</translation>
    </message>
    <message>
        <source>must be a number, without quotes or a unit</source>
        <translation>muss eine Zahl sein, ohne Anführungszeichen und Einheit</translation>
    </message>
    <message>
        <source>must be above 0, found %1</source>
        <translation>muss größer als 0 sein, ist aber %1</translation>
    </message>
    <message>
        <source>must be between %1 and %2, found %3</source>
        <translation>muss zwischen %1 und %2 liegen, ist aber %3</translation>
    </message>
    <message>
        <source>must be a whole number, found %1</source>
        <translation>muss eine ganze Zahl sein, ist aber %1</translation>
    </message>
    <message>
        <source>must be a text that is not empty</source>
        <translation>muss ein nicht leerer Text sein</translation>
    </message>
    <message>
        <source>is longer than %1 bytes</source>
        <translation>ist länger als %1 Byte</translation>
    </message>
    <message>
        <source>must be one line of text</source>
        <translation>muss eine einzige Textzeile sein</translation>
    </message>
    <message>
        <source>may hold only the letters a to z, digits, “-”, “_” and “.”</source>
        <translation>darf nur die Buchstaben a bis z, Ziffern, „-“, „_“ und „.“ enthalten</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Short name</source>
        <translation>Kurzname</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Hersteller</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Software stack</source>
        <translation>Software-Stack</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Availability</source>
        <translation>Verfügbarkeit</translation>
    </message>
    <message>
        <source>Can train</source>
        <translation>Kann trainieren</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>Fertigung</translation>
    </message>
    <message>
        <source>Die area</source>
        <translation>Chipfläche</translation>
    </message>
    <message>
        <source>Dense %1 peak</source>
        <translation>%1-Peak, dicht</translation>
    </message>
    <message>
        <source>Gain from 2:4 sparsity</source>
        <translation>Gewinn durch 2:4-Sparsity</translation>
    </message>
    <message>
        <source>Best measured %1 product</source>
        <translation>Bestes gemessenes %1-Produkt</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>Array depth (input channels)</source>
        <translation>Array-Tiefe (Eingangskanäle)</translation>
    </message>
    <message>
        <source>Array columns (output channels)</source>
        <translation>Array-Spalten (Ausgangskanäle)</translation>
    </message>
    <message>
        <source>Array rows (pixels or tokens)</source>
        <translation>Array-Zeilen (Pixel oder Token)</translation>
    </message>
    <message>
        <source>Number of arrays</source>
        <translation>Anzahl der Arrays</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Takt</translation>
    </message>
    <message>
        <source>Vector peak</source>
        <translation>Vektor-Peak</translation>
    </message>
    <message>
        <source>Memory type</source>
        <translation>Speichertyp</translation>
    </message>
    <message>
        <source>Capacity as marketed</source>
        <translation>Beworbene Kapazität</translation>
    </message>
    <message>
        <source>Capacity that the driver sees</source>
        <translation>Kapazität laut Treiber</translation>
    </message>
    <message>
        <source>Memory bandwidth</source>
        <translation>Speicherbandbreite</translation>
    </message>
    <message>
        <source>SRAM or last-level cache</source>
        <translation>SRAM oder Last-Level-Cache</translation>
    </message>
    <message>
        <source>Shared with the system</source>
        <translation>Mit dem System geteilt</translation>
    </message>
    <message>
        <source>Memory lent by the host</source>
        <translation>Vom Host geliehener Speicher</translation>
    </message>
    <message>
        <source>Host link</source>
        <translation>Host-Link</translation>
    </message>
    <message>
        <source>Devices in a node</source>
        <translation>Geräte pro Knoten</translation>
    </message>
    <message>
        <source>Scale-up link</source>
        <translation>Scale-up-Link</translation>
    </message>
    <message>
        <source>Scale-up topology</source>
        <translation>Scale-up-Topologie</translation>
    </message>
    <message>
        <source>Devices that it joins</source>
        <translation>Verbundene Geräte</translation>
    </message>
    <message>
        <source>Network between nodes</source>
        <translation>Netz zwischen Knoten</translation>
    </message>
    <message>
        <source>Power limit (TDP)</source>
        <translation>Leistungsgrenze (TDP)</translation>
    </message>
    <message>
        <source>The limit covers</source>
        <translation>Die Grenze gilt für</translation>
    </message>
    <message>
        <source>Idle power</source>
        <translation>Leerlaufleistung</translation>
    </message>
    <message>
        <source>Typical power</source>
        <translation>Typische Leistung</translation>
    </message>
    <message>
        <source>Sustained without a fan</source>
        <translation>Dauerleistung ohne Lüfter</translation>
    </message>
    <message>
        <source>Share of the host’s power</source>
        <translation>Anteil an der Host-Leistung</translation>
    </message>
    <message>
        <source>Power limit of a node</source>
        <translation>Leistungsgrenze eines Knotens</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Price of a node</source>
        <translation>Preis eines Knotens</translation>
    </message>
    <message>
        <source>Cost to its maker</source>
        <translation>Kosten für den Hersteller</translation>
    </message>
    <message>
        <source>The engine is an overlay (DPU)</source>
        <translation>Die Engine ist ein Overlay (DPU)</translation>
    </message>
    <message>
        <source>DSP slices</source>
        <translation>DSP-Slices</translation>
    </message>
    <message>
        <source>LUTs</source>
        <translation>LUTs</translation>
    </message>
    <message>
        <source>On-chip memory of the whole chip</source>
        <translation>On-Chip-Speicher des ganzen Chips</translation>
    </message>
    <message>
        <source>%1 peak of the whole chip</source>
        <translation>%1-Peak des ganzen Chips</translation>
    </message>
    <message>
        <source>Fallback processor</source>
        <translation>Fallback-Prozessor</translation>
    </message>
    <message>
        <source>Fallback class</source>
        <translation>Fallback-Klasse</translation>
    </message>
    <message>
        <source>Fallback cores</source>
        <translation>Fallback-Kerne</translation>
    </message>
    <message>
        <source>Fallback %1 peak</source>
        <translation>Fallback-%1-Peak</translation>
    </message>
    <message>
        <source>Fallback memory bandwidth</source>
        <translation>Fallback-Speicherbandbreite</translation>
    </message>
    <message>
        <source>Link to it</source>
        <translation>Link zu ihm</translation>
    </message>
    <message>
        <source>Toolchain</source>
        <translation>Toolchain</translation>
    </message>
    <message>
        <source>Toolchain’s name</source>
        <translation>Name der Toolchain</translation>
    </message>
    <message>
        <source>Takes kernels that users write</source>
        <translation>Erlaubt eigene Kernel</translation>
    </message>
    <message>
        <source>Never resumes after a fallback</source>
        <translation>Kehrt nach einem Fallback nie zurück</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Formats</source>
        <translation>Formate</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>FPGA fabric</source>
        <translation>FPGA-Logik</translation>
    </message>
    <message>
        <source>Fallback</source>
        <translation>Fallback</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Operatoren</translation>
    </message>
    <message>
        <source>is not a parameter of a runtime profile</source>
        <translation>ist kein Parameter eines Runtime-Profils</translation>
    </message>
    <message>
        <source>must be read, derived, assumed or user, found “%1”</source>
        <translation>muss read, derived, assumed oder user sein, ist aber „%1“</translation>
    </message>
    <message>
        <source>unknown runtime “%1”; did you mean “%2”?</source>
        <translation>unbekannte Runtime „%1“; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>%1: there is no such file</source>
        <translation>%1: diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>%1: is a folder, not a file</source>
        <translation>%1: ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>%1: is larger than %2</source>
        <translation>%1: ist größer als %2</translation>
    </message>
    <message>
        <source>%1: cannot be read: %2</source>
        <translation>%1: kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation>%1: kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>is nested more than %1 deep</source>
        <translation>ist mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>holds more than %1 values or %2 named tables</source>
        <translation>enthält mehr als %1 Werte oder %2 benannte Tabellen</translation>
    </message>
    <message>
        <source>%1:%2: the line is longer than %3 bytes</source>
        <translation>%1:%2: die Zeile ist länger als %3 Byte</translation>
    </message>
    <message>
        <source>the key is longer than %1 bytes</source>
        <translation>der Schlüssel ist länger als %1 Byte</translation>
    </message>
    <message>
        <source>must be a finite number</source>
        <translation>muss eine endliche Zahl sein</translation>
    </message>
    <message>
        <source>%1: is saved as UTF-16; save it as UTF-8</source>
        <translation>%1: ist als UTF-16 gespeichert; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>%1:%2: is not valid TOML: %3</source>
        <translation>%1:%2: ist kein gültiges TOML: %3</translation>
    </message>
    <message>
        <source>%1: %2: %3</source>
        <translation>%1: %2: %3</translation>
    </message>
    <message>
        <source>must be text in quotes</source>
        <translation>muss Text in Anführungszeichen sein</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>muss true oder false sein</translation>
    </message>
    <message>
        <source>must be a list</source>
        <translation>muss eine Liste sein</translation>
    </message>
    <message>
        <source>must be a table</source>
        <translation>muss eine Tabelle sein</translation>
    </message>
    <message>
        <source>FP8 compute</source>
        <translation>Rechnen in FP8</translation>
    </message>
    <message>
        <source>Check that the loss curve holds.</source>
        <translation>Prüfen Sie, ob die Loss-Kurve hält.</translation>
    </message>
    <message>
        <source>%1 weights and compute</source>
        <translation>Gewichte und Rechnen in %1</translation>
    </message>
    <message>
        <source>%1 KV cache</source>
        <translation>%1-KV-Cache</translation>
    </message>
    <message>
        <source>Check quality on long prompts.</source>
        <translation>Prüfen Sie die Qualität bei langen Prompts.</translation>
    </message>
    <message>
        <source>A batch of %1</source>
        <translation>Ein Batch von %1</translation>
    </message>
    <message>
        <source>Each input waits longer.</source>
        <translation>Jede Eingabe wartet länger.</translation>
    </message>
    <message>
        <source>%1 concurrent requests</source>
        <translation>%1 gleichzeitige Anfragen</translation>
    </message>
    <message>
        <source>Each token takes longer.</source>
        <translation>Jedes Token dauert länger.</translation>
    </message>
    <message>
        <source>Speculative decoding</source>
        <translation>Spekulatives Decoding</translation>
    </message>
    <message>
        <source>A what-if: no such device is sold.</source>
        <translation>Was wäre wenn: Ein solches Gerät gibt es nicht zu kaufen.</translation>
    </message>
    <message>
        <source>Twice the memory bandwidth</source>
        <translation>Doppelte Speicherbandbreite</translation>
    </message>
    <message>
        <source>Twice the memory</source>
        <translation>Doppelter Speicher</translation>
    </message>
    <message>
        <source>Twice the peak rate</source>
        <translation>Doppelte Spitzenrate</translation>
    </message>
    <message>
        <source>Lift the power limit</source>
        <translation>Leistungsgrenze aufheben</translation>
    </message>
    <message>
        <source>Run it with %1</source>
        <translation>Mit %1 ausführen</translation>
    </message>
    <message>
        <source>No table of operators is known for its toolchain.</source>
        <translation>Für seine Toolchain ist keine Operatortabelle bekannt.</translation>
    </message>
    <message>
        <source>Without fallback: %1.</source>
        <translation>Ohne Fallback: %1.</translation>
    </message>
    <message>
        <source>With fallback: %1.</source>
        <translation>Mit Fallback: %1.</translation>
    </message>
    <message>
        <source>No memory of its own for the cache of: %1.</source>
        <translation>Kein eigener Speicher für den Cache von: %1.</translation>
    </message>
    <message>
        <source>Native: %1.</source>
        <translation>Nativ: %1.</translation>
    </message>
    <message>
        <source>By export, counting half: %1.</source>
        <translation>Per Export, halb gezählt: %1.</translation>
    </message>
    <message>
        <source>Unsupported: %1.</source>
        <translation>Nicht unterstützt: %1.</translation>
    </message>
    <message>
        <source>Unknown: %1.</source>
        <translation>Unbekannt: %1.</translation>
    </message>
    <message>
        <source>It runs any program, without a host.</source>
        <translation>Es führt jedes Programm aus, ohne Host.</translation>
    </message>
    <message>
        <source>It runs kernels that users write, beside a host.</source>
        <translation>Es führt selbst geschriebene Kernel aus, neben einem Host.</translation>
    </message>
    <message>
        <source>Its logic can be redesigned for any operator.</source>
        <translation>Seine Logik lässt sich für jeden Operator neu entwerfen.</translation>
    </message>
    <message>
        <source>It runs only what its vendor’s compiler accepts.</source>
        <translation>Es führt nur aus, was der Compiler des Herstellers annimmt.</translation>
    </message>
    <message>
        <source>In hardware: %1.</source>
        <translation>In Hardware: %1.</translation>
    </message>
    <message>
        <source>Widened in software, counting half: %1.</source>
        <translation>In Software erweitert, halb gezählt: %1.</translation>
    </message>
    <message>
        <source>Makers whose chips run its software: %1. Clouds that rent it: %2. It can be bought.</source>
        <translation>Hersteller, deren Chips seine Software ausführen: %1. Clouds, die es vermieten: %2. Es ist käuflich.</translation>
    </message>
    <message>
        <source>Makers whose chips run its software: %1. Clouds that rent it: %2. It is not sold alone.</source>
        <translation>Hersteller, deren Chips seine Software ausführen: %1. Clouds, die es vermieten: %2. Es wird nicht einzeln verkauft.</translation>
    </message>
    <message>
        <source>The first token takes %1, over the %2 allowed.</source>
        <translation>Das erste Token braucht %1, erlaubt sind %2.</translation>
    </message>
    <message>
        <source>Each token takes %1, over the %2 allowed.</source>
        <translation>Jedes Token braucht %1, erlaubt sind %2.</translation>
    </message>
    <message>
        <source>An answer takes %1, over the %2 allowed.</source>
        <translation>Eine Antwort braucht %1, erlaubt sind %2.</translation>
    </message>
    <message>
        <source>The run takes %1, over the %2 allowed.</source>
        <translation>Der Lauf dauert %1, erlaubt sind %2.</translation>
    </message>
    <message>
        <source>No published loss of quality is on file for %1; check it on your own task.</source>
        <translation>Für %1 liegt kein veröffentlichter Qualitätsverlust vor; prüfen Sie ihn an Ihrer eigenen Aufgabe.</translation>
    </message>
    <message>
        <source>In %1, the perplexity of %2 changes by %3% (%4; lower is better).</source>
        <translation>In %1 ändert sich die Perplexität von %2 um %3&#xa0;% (%4; weniger ist besser).</translation>
    </message>
    <message>
        <source>In %1, %2 scores %3 instead of %4 on %5 (%6).</source>
        <translation>In %1 erreicht %2 bei %5 den Wert %3 statt %4 (%6).</translation>
    </message>
    <message>
        <source>On %1 devices: %2</source>
        <translation>Auf %1 Geräten: %2</translation>
    </message>
    <message>
        <source>Too slow: it does %1 a second, of the %2 needed.</source>
        <translation>Zu langsam: Es schafft %1 pro Sekunde, nötig sind %2.</translation>
    </message>
    <message>
        <source>Part of this model falls back to the host already.</source>
        <translation>Ein Teil dieses Modells weicht schon jetzt auf den Host aus.</translation>
    </message>
    <message>
        <source>It costs %1, over the budget of %2.</source>
        <translation>Es kostet %1, mehr als das Budget von %2.</translation>
    </message>
    <message>
        <source>It can only be rented in a cloud.</source>
        <translation>Es lässt sich nur in einer Cloud mieten.</translation>
    </message>
    <message>
        <source>It is not made for data centres.</source>
        <translation>Es ist nicht für Rechenzentren gemacht.</translation>
    </message>
    <message>
        <source>No cloud is known to rent it.</source>
        <translation>Es ist keine Cloud bekannt, die es vermietet.</translation>
    </message>
    <message>
        <source>It is made for data centres.</source>
        <translation>Es ist für Rechenzentren gemacht.</translation>
    </message>
    <message>
        <source>It needs a server or a desktop computer around it.</source>
        <translation>Es muss in einem Server oder Desktop-Rechner stecken.</translation>
    </message>
    <message>
        <source>It is not sold as a part.</source>
        <translation>Es wird nicht als Bauteil verkauft.</translation>
    </message>
    <message>
        <source>%1 does not run on it.</source>
        <translation>%1 läuft darauf nicht.</translation>
    </message>
    <message>
        <source>It would tie you to one cloud.</source>
        <translation>Es würde Sie an eine Cloud binden.</translation>
    </message>
    <message>
        <source>Too few common frameworks are known to support it.</source>
        <translation>Von zu wenigen gängigen Frameworks ist bekannt, dass sie es unterstützen.</translation>
    </message>
    <message>
        <source>Users cannot write kernels for it, so a new operator may not run.</source>
        <translation>Es erlaubt keine eigenen Kernel, daher läuft ein neuer Operator vielleicht nicht.</translation>
    </message>
    <message>
        <source>Too many kinds of model need a fallback on it, or are not known to run.</source>
        <translation>Zu viele Modellarten brauchen darauf einen Fallback oder laufen nicht nachweislich.</translation>
    </message>
    <message>
        <source>framework: unknown framework “%1”; did you mean “%2”?</source>
        <translation>framework: unbekanntes Framework „%1“; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>budget: must be above 0</source>
        <translation>budget: muss größer als 0 sein</translation>
    </message>
    <message>
        <source>It trains in %1; check that the loss converges.</source>
        <translation>Es trainiert in %1; prüfen Sie, ob der Loss konvergiert.</translation>
    </message>
    <message>
        <source>At the low end of its likely speed, it misses the demand.</source>
        <translation>Am unteren Ende seines wahrscheinlichen Tempos deckt es den Bedarf nicht.</translation>
    </message>
    <message>
        <source>Some operators fall back to the host.</source>
        <translation>Einige Operatoren weichen auf den Host aus.</translation>
    </message>
    <message>
        <source>The rent is an assumption.</source>
        <translation>Die Miete ist eine Annahme.</translation>
    </message>
    <message>
        <source>It ties you to one cloud.</source>
        <translation>Es bindet Sie an eine Cloud.</translation>
    </message>
    <message>
        <source>%1 models must be exported for it.</source>
        <translation>%1-Modelle müssen dafür exportiert werden.</translation>
    </message>
    <message>
        <source>Whether %1 runs on it is unknown.</source>
        <translation>Ob %1 darauf läuft, ist unbekannt.</translation>
    </message>
    <message>
        <source>The cheapest that meets every target.</source>
        <translation>Das günstigste, das alle Ziele erfüllt.</translation>
    </message>
    <message>
        <source>The fastest that meets every target.</source>
        <translation>Das schnellste, das alle Ziele erfüllt.</translation>
    </message>
    <message>
        <source>The most frugal that meets every target.</source>
        <translation>Das sparsamste, das alle Ziele erfüllt.</translation>
    </message>
    <message>
        <source>Costs %1 times as much as the first.</source>
        <translation>Kostet %1-mal so viel wie das erste.</translation>
    </message>
    <message>
        <source>Takes %1 times as long as the first.</source>
        <translation>Braucht %1-mal so lange wie das erste.</translation>
    </message>
    <message>
        <source>Takes %1 times the energy of the first.</source>
        <translation>Braucht %1-mal so viel Energie wie das erste.</translation>
    </message>
    <message>
        <source>It is more flexible than all above it.</source>
        <translation>Es ist flexibler als alle darüber.</translation>
    </message>
    <message>
        <source>model: %1</source>
        <translation>model: %1</translation>
    </message>
    <message>
        <source>device: %1</source>
        <translation>device: %1</translation>
    </message>
    <message>
        <source>Rent for a device-hour</source>
        <translation>Miete pro Gerätestunde</translation>
    </message>
    <message>
        <source>$</source>
        <translation>$</translation>
    </message>
    <message>
        <source>Purchase price</source>
        <translation>Kaufpreis</translation>
    </message>
    <message>
        <source>Error of the speed estimate</source>
        <translation>Fehler der Temposchätzung</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>Strom</translation>
    </message>
    <message>
        <source>$ per kWh</source>
        <translation>$ pro kWh</translation>
    </message>
    <message>
        <source>Carbon in the grid</source>
        <translation>CO₂ im Strommix</translation>
    </message>
    <message>
        <source>g CO₂e per kWh</source>
        <translation>g CO₂e pro kWh</translation>
    </message>
    <message>
        <source>%1: purchase price</source>
        <translation>%1: Kaufpreis</translation>
    </message>
    <message>
        <source>%1: its share of the host</source>
        <translation>%1: Anteil am Host</translation>
    </message>
    <message>
        <source>The price on demand, less the usual discount for reserving</source>
        <translation>Der On-Demand-Preis abzüglich des üblichen Reservierungsrabatts</translation>
    </message>
    <message>
        <source>input_size: %1</source>
        <translation>input_size: %1</translation>
    </message>
    <message>
        <source>A limit of %1 leaves too little above the %2 that the chip draws when idle.</source>
        <translation>Eine Grenze von %1 lässt zu wenig über den %2, die der Chip im Leerlauf zieht.</translation>
    </message>
    <message>
        <source>This is a burst speed: the chip draws %1 and can shed %2, so it slows down after about %3.</source>
        <translation>Das ist ein Burst-Tempo: Der Chip zieht %1 und kann %2 abführen, daher wird er nach etwa %3 langsamer.</translation>
    </message>
    <message>
        <source>runtime: %1</source>
        <translation>runtime: %1</translation>
    </message>
    <message>
        <source>model: %1 computes nothing, so it has no speed</source>
        <translation>model: %1 berechnet nichts und hat daher kein Tempo</translation>
    </message>
    <message>
        <source>%1 is not known to run on this kind of device.</source>
        <translation>Es ist nicht bekannt, dass %1 auf dieser Geräteart läuft.</translation>
    </message>
    <message>
        <source>unknown device “%1”; did you mean “%2”?</source>
        <translation>unbekanntes Gerät „%1“; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>unknown model “%1”; did you mean “%2”?</source>
        <translation>unbekanntes Modell „%1“; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>Recalibrated to this study&apos;s own measurements.</source>
        <translation>Mit den eigenen Messungen dieser Studie nachkalibriert.</translation>
    </message>
    <message>
        <source>Kind of workload</source>
        <translation>Art des Workloads</translation>
    </message>
    <message>
        <source>Sets the defaults; it rules out no device or model.</source>
        <translation>Setzt die Standardwerte; schließt kein Gerät und kein Modell aus.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>The network that is run.</source>
        <translation>Das Netz, das ausgeführt wird.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>The chip that runs it.</source>
        <translation>Der Chip, der es ausführt.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>How many chips work together; for CPUs, sockets.</source>
        <translation>Wie viele Chips zusammenarbeiten; bei CPUs die Sockel.</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Runtime</translation>
    </message>
    <message>
        <source>The software that runs the model.</source>
        <translation>Die Software, die das Modell ausführt.</translation>
    </message>
    <message>
        <source>Software year</source>
        <translation>Jahr der Software</translation>
    </message>
    <message>
        <source>Older software reaches less of the same chip.</source>
        <translation>Ältere Software holt weniger aus demselben Chip.</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>The format that the weights are stored in.</source>
        <translation>Das Format, in dem die Gewichte gespeichert sind.</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>The format that the matrix units multiply in.</source>
        <translation>Das Format, in dem die Matrixeinheiten multiplizieren.</translation>
    </message>
    <message>
        <source>KV cache</source>
        <translation>KV-Cache</translation>
    </message>
    <message>
        <source>The format of the keys and values kept for each earlier token.</source>
        <translation>Das Format der Keys und Values, die für jedes frühere Token aufbewahrt werden.</translation>
    </message>
    <message>
        <source>2:4 sparsity</source>
        <translation>2:4-Sparsity</translation>
    </message>
    <message>
        <source>Two of every four weights are zero; it helps only on chips that can skip them.</source>
        <translation>Zwei von je vier Gewichten sind null; das hilft nur auf Chips, die sie überspringen können.</translation>
    </message>
    <message>
        <source>Input tokens</source>
        <translation>Eingabe-Token</translation>
    </message>
    <message>
        <source>The mean length of a prompt.</source>
        <translation>Die mittlere Länge eines Prompts.</translation>
    </message>
    <message>
        <source>Output tokens</source>
        <translation>Ausgabe-Token</translation>
    </message>
    <message>
        <source>The mean length of an answer.</source>
        <translation>Die mittlere Länge einer Antwort.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Static: one batch. Closed: each user asks again at once. Offline: as many as fit. Poisson: random arrivals.</source>
        <translation>Statisch: ein Batch. Geschlossen: Jeder Nutzer fragt sofort erneut. Offline: so viele, wie passen. Poisson: zufällige Ankünfte.</translation>
    </message>
    <message>
        <source>Concurrent requests</source>
        <translation>Parallele Anfragen</translation>
    </message>
    <message>
        <source>Requests in flight on all devices together.</source>
        <translation>Laufende Anfragen auf allen Geräten zusammen.</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>Anfragen pro Sekunde</translation>
    </message>
    <message>
        <source>The mean rate of arrivals under Poisson load.</source>
        <translation>Die mittlere Ankunftsrate bei Poisson-Last.</translation>
    </message>
    <message>
        <source>Prefix hit rate</source>
        <translation>Präfix-Trefferquote</translation>
    </message>
    <message>
        <source>The share of each prompt that is already in the cache, from 0 to 1.</source>
        <translation>Der Anteil jedes Prompts, der schon im Cache liegt, von 0 bis 1.</translation>
    </message>
    <message>
        <source>Images in a prompt</source>
        <translation>Bilder pro Prompt</translation>
    </message>
    <message>
        <source>Each passes through a vision encoder and adds tokens to the prompt.</source>
        <translation>Jedes durchläuft einen Bild-Encoder und fügt dem Prompt Token hinzu.</translation>
    </message>
    <message>
        <source>Draft tokens</source>
        <translation>Draft-Token</translation>
    </message>
    <message>
        <source>Speculative decoding: tokens that a small draft head proposes in each step.</source>
        <translation>Spekulatives Decoding: Token, die ein kleiner Draft-Head in jedem Schritt vorschlägt.</translation>
    </message>
    <message>
        <source>Draft acceptance</source>
        <translation>Draft-Annahmequote</translation>
    </message>
    <message>
        <source>The chance that a proposed token is kept, from 0 to 1.</source>
        <translation>Die Wahrscheinlichkeit, dass ein vorgeschlagenes Token übernommen wird, von 0 bis 1.</translation>
    </message>
    <message>
        <source>Sequence length</source>
        <translation>Sequenzlänge</translation>
    </message>
    <message>
        <source>Global batch</source>
        <translation>Globaler Batch</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>Adapter</translation>
    </message>
    <message>
        <source>LoRA trains small added matrices; QLoRA also keeps the frozen weights in 4 bits.</source>
        <translation>LoRA trainiert kleine Zusatzmatrizen; QLoRA hält zudem die eingefrorenen Gewichte in 4 Bit.</translation>
    </message>
    <message>
        <source>Micro-batch</source>
        <translation>Micro-Batch</translation>
    </message>
    <message>
        <source>Sequences or images in one pass on one device.</source>
        <translation>Sequenzen oder Bilder in einem Durchlauf auf einem Gerät.</translation>
    </message>
    <message>
        <source>Sharding</source>
        <translation>Sharding</translation>
    </message>
    <message>
        <source>ZeRO 1 spreads the optimiser&apos;s state, 2 also the gradients, 3 (FSDP) also the weights.</source>
        <translation>ZeRO 1 verteilt den Optimierer-Zustand, 2 auch die Gradienten, 3 (FSDP) auch die Gewichte.</translation>
    </message>
    <message>
        <source>Recomputation</source>
        <translation>Neuberechnung</translation>
    </message>
    <message>
        <source>Saves memory by computing activations again in the backward pass.</source>
        <translation>Spart Speicher, indem Aktivierungen im Rückwärtsdurchlauf erneut berechnet werden.</translation>
    </message>
    <message>
        <source>Host cores</source>
        <translation>Host-Kerne</translation>
    </message>
    <message>
        <source>CPU cores that prepare the input of each device.</source>
        <translation>CPU-Kerne, die die Eingabe jedes Geräts vorbereiten.</translation>
    </message>
    <message>
        <source>DPU or SmartNIC</source>
        <translation>DPU oder SmartNIC</translation>
    </message>
    <message>
        <source>Takes network and storage work off the host&apos;s cores.</source>
        <translation>Nimmt den Host-Kernen Netzwerk- und Storage-Arbeit ab.</translation>
    </message>
    <message>
        <source>Storage (GB/s)</source>
        <translation>Storage (GB/s)</translation>
    </message>
    <message>
        <source>What each device can read of the data set, or write of a checkpoint.</source>
        <translation>Was jedes Gerät vom Datensatz lesen oder von einem Checkpoint schreiben kann.</translation>
    </message>
    <message>
        <source>Days between failures</source>
        <translation>Tage zwischen Ausfällen</translation>
    </message>
    <message>
        <source>The mean for one device, with its share of hosts, network and software.</source>
        <translation>Der Mittelwert für ein Gerät, mit seinem Anteil an Hosts, Netzwerk und Software.</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Batchgröße</translation>
    </message>
    <message>
        <source>Inputs in one pass on each device.</source>
        <translation>Eingaben in einem Durchlauf auf jedem Gerät.</translation>
    </message>
    <message>
        <source>Input size</source>
        <translation>Eingabegröße</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>How many cores of the chip are used.</source>
        <translation>Wie viele Kerne des Chips genutzt werden.</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>Streams</translation>
    </message>
    <message>
        <source>Sources on each device that each wait for one result before sending the next input.</source>
        <translation>Quellen auf jedem Gerät, die je ein Ergebnis abwarten, bevor sie die nächste Eingabe senden.</translation>
    </message>
    <message>
        <source>Camera (megapixels)</source>
        <translation>Kamera (Megapixel)</translation>
    </message>
    <message>
        <source>Counts the whole frame: resizing from this size, and sorting out a detector&apos;s boxes.</source>
        <translation>Zählt den ganzen Frame: das Skalieren von dieser Größe und das Aussortieren der Boxen eines Detektors.</translation>
    </message>
    <message>
        <source>Sensor power (W)</source>
        <translation>Sensorleistung (W)</translation>
    </message>
    <message>
        <source>What the camera or microphone draws all the time.</source>
        <translation>Was Kamera oder Mikrofon ständig ziehen.</translation>
    </message>
    <message>
        <source>Battery (Wh)</source>
        <translation>Akku (Wh)</translation>
    </message>
    <message>
        <source>The energy that can be drawn from it.</source>
        <translation>Die Energie, die sich entnehmen lässt.</translation>
    </message>
    <message>
        <source>Cooling (W)</source>
        <translation>Kühlung (W)</translation>
    </message>
    <message>
        <source>The heat that the housing lets each chip shed for ever.</source>
        <translation>Die Wärme, die jeder Chip im Gehäuse dauerhaft abführen kann.</translation>
    </message>
    <message>
        <source>Idle power (W)</source>
        <translation>Leerlaufleistung (W)</translation>
    </message>
    <message>
        <source>What the chip and its host draw at rest.</source>
        <translation>Was der Chip und sein Host im Leerlauf ziehen.</translation>
    </message>
    <message>
        <source>Host power (W)</source>
        <translation>Host-Leistung (W)</translation>
    </message>
    <message>
        <source>What the rest of the system draws while the chip works.</source>
        <translation>Was der Rest des Systems zieht, während der Chip arbeitet.</translation>
    </message>
    <message>
        <source>Wake-up (ms)</source>
        <translation>Aufwachen (ms)</translation>
    </message>
    <message>
        <source>Time at full power before each batch, after a rest.</source>
        <translation>Zeit bei voller Leistung vor jedem Batch, nach einer Pause.</translation>
    </message>
    <message>
        <source>Tensor parallel</source>
        <translation>Tensor-parallel</translation>
    </message>
    <message>
        <source>Devices that share each matrix product.</source>
        <translation>Geräte, die sich jedes Matrixprodukt teilen.</translation>
    </message>
    <message>
        <source>Pipeline parallel</source>
        <translation>Pipeline-parallel</translation>
    </message>
    <message>
        <source>Stages that the layers are shared out over.</source>
        <translation>Stufen, auf die die Schichten verteilt werden.</translation>
    </message>
    <message>
        <source>Context parallel</source>
        <translation>Kontext-parallel</translation>
    </message>
    <message>
        <source>Devices that share each sequence.</source>
        <translation>Geräte, die sich jede Sequenz teilen.</translation>
    </message>
    <message>
        <source>Expert parallel</source>
        <translation>Experten-parallel</translation>
    </message>
    <message>
        <source>Devices that the experts are spread over.</source>
        <translation>Geräte, auf die die Experten verteilt werden.</translation>
    </message>
    <message>
        <source>Virtual stages</source>
        <translation>Virtuelle Stufen</translation>
    </message>
    <message>
        <source>Interleaved chunks of layers on each pipeline stage.</source>
        <translation>Verschränkte Gruppen von Schichten auf jeder Pipeline-Stufe.</translation>
    </message>
    <message>
        <source>Offload to the host</source>
        <translation>Auf den Host auslagern</translation>
    </message>
    <message>
        <source>Memory capacity (GB)</source>
        <translation>Speicherkapazität (GB)</translation>
    </message>
    <message>
        <source>What if each device had this much memory?</source>
        <translation>Was wäre, wenn jedes Gerät so viel Speicher hätte?</translation>
    </message>
    <message>
        <source>Memory bandwidth (GB/s)</source>
        <translation>Speicherbandbreite (GB/s)</translation>
    </message>
    <message>
        <source>What if its memory were this fast?</source>
        <translation>Was wäre, wenn sein Speicher so schnell wäre?</translation>
    </message>
    <message>
        <source>Power limit (W)</source>
        <translation>Leistungsgrenze (W)</translation>
    </message>
    <message>
        <source>What if each device could draw only this much?</source>
        <translation>Was wäre, wenn jedes Gerät nur so viel ziehen dürfte?</translation>
    </message>
    <message>
        <source>Peak rate factor</source>
        <translation>Faktor der Spitzenrate</translation>
    </message>
    <message>
        <source>What if every peak rate were this many times higher?</source>
        <translation>Was wäre, wenn jede Spitzenrate um diesen Faktor höher wäre?</translation>
    </message>
    <message>
        <source>Operators added</source>
        <translation>Zusätzliche Operatoren</translation>
    </message>
    <message>
        <source>What if its main engine could run these too? For example: gelu softmax</source>
        <translation>Was wäre, wenn seine Haupt-Engine auch diese könnte? Zum Beispiel: gelu softmax</translation>
    </message>
    <message>
        <source>Operators removed</source>
        <translation>Entfernte Operatoren</translation>
    </message>
    <message>
        <source>What if its main engine could not run these? For example: depthwise-conv</source>
        <translation>Was wäre, wenn seine Haupt-Engine diese nicht könnte? Zum Beispiel: depthwise-conv</translation>
    </message>
    <message>
        <source>Peak demand</source>
        <translation>Spitzenbedarf</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>Mean demand divided by peak demand, from 0 to 1.</source>
        <translation>Mittlerer Bedarf geteilt durch Spitzenbedarf, von 0 bis 1.</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>First token within (ms)</source>
        <translation>Erstes Token, max. (ms)</translation>
    </message>
    <message>
        <source>The longest acceptable wait for the first token.</source>
        <translation>Die längste akzeptable Wartezeit auf das erste Token.</translation>
    </message>
    <message>
        <source>Each token within (ms)</source>
        <translation>Jedes Token, max. (ms)</translation>
    </message>
    <message>
        <source>The longest acceptable time between tokens.</source>
        <translation>Die längste akzeptable Zeit zwischen zwei Token.</translation>
    </message>
    <message>
        <source>Latency within (ms)</source>
        <translation>Latenz, max. (ms)</translation>
    </message>
    <message>
        <source>The longest acceptable time for a batch or a whole request.</source>
        <translation>Die längste akzeptable Zeit für einen Batch oder eine ganze Anfrage.</translation>
    </message>
    <message>
        <source>System power within (W)</source>
        <translation>Systemleistung, max. (W)</translation>
    </message>
    <message>
        <source>Deadline (days)</source>
        <translation>Frist (Tage)</translation>
    </message>
    <message>
        <source>When the run must be finished.</source>
        <translation>Wann der Lauf fertig sein muss.</translation>
    </message>
    <message>
        <source>must be a number, found %1</source>
        <translation>muss eine Zahl sein, ist aber %1</translation>
    </message>
    <message>
        <source>must be at least %1, found %2</source>
        <translation>muss mindestens %1 sein, ist aber %2</translation>
    </message>
    <message>
        <source>must be at most %1, found %2</source>
        <translation>darf höchstens %1 sein, ist aber %2</translation>
    </message>
    <message>
        <source>must be yes or no, found “%1”</source>
        <translation>muss yes oder no sein, ist aber „%1“</translation>
    </message>
    <message>
        <source>unknown input “%1”; did you mean “%2”?</source>
        <translation>unbekannte Eingabe „%1“; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>Use a batch of 1</source>
        <translation>Batchgröße 1 nutzen</translation>
    </message>
    <message>
        <source>Run inference instead</source>
        <translation>Stattdessen Inferenz</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 nutzen</translation>
    </message>
    <message>
        <source>Use %1 weights</source>
        <translation>%1-Gewichte nutzen</translation>
    </message>
    <message>
        <source>Use %1 devices</source>
        <translation>%1 Geräte nutzen</translation>
    </message>
    <message>
        <source>Let Rafter choose the layout</source>
        <translation>Rafter die Aufteilung wählen lassen</translation>
    </message>
    <message>
        <source>Fine-tune with LoRA</source>
        <translation>Feintuning mit LoRA</translation>
    </message>
    <message>
        <source>Fine-tune with QLoRA</source>
        <translation>Feintuning mit QLoRA</translation>
    </message>
    <message>
        <source>What if it had %1?</source>
        <translation>Und mit %1?</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>Zu %1 wechseln</translation>
    </message>
    <message>
        <source>must list groups, rows, columns, depth and taps</source>
        <translation>muss Gruppen, Zeilen, Spalten, Tiefe und Taps aufzählen</translation>
    </message>
    <message>
        <source>a network spells attention out as two matrix products and a softmax</source>
        <translation>ein Netz schreibt Attention als zwei Matrixprodukte und einen Softmax aus</translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation>darf nicht leer sein</translation>
    </message>
    <message>
        <source>“%1” is no number format</source>
        <translation>„%1“ ist kein Zahlenformat</translation>
    </message>
    <message>
        <source>must be one size, or a height and a width</source>
        <translation>muss eine Größe oder Höhe und Breite sein</translation>
    </message>
    <message>
        <source>must be from %1 to %2, found %3</source>
        <translation>muss zwischen %1 und %2 liegen, ist aber %3</translation>
    </message>
    <message>
        <source>this model takes an input size from %1 to %2, not %3</source>
        <translation>dieses Modell nimmt eine Eingabegröße von %1 bis %2, nicht %3</translation>
    </message>
    <message>
        <source>an edge names operator %1, but there are only %2</source>
        <translation>eine Kante nennt Operator %1, es gibt aber nur %2</translation>
    </message>
    <message>
        <source>the graph has a cycle: “%1” depends on its own output</source>
        <translation>der Graph hat einen Zyklus: „%1“ hängt von der eigenen Ausgabe ab</translation>
    </message>
    <message>
        <source>the input is too small: nothing is left of it after “%1”</source>
        <translation>die Eingabe ist zu klein: nach „%1“ bleibt nichts von ihr übrig</translation>
    </message>
    <message>
        <source>a network may have at most %1 operators</source>
        <translation>ein Netz darf höchstens %1 Operatoren haben</translation>
    </message>
    <message>
        <source>the output of “%1” is too large</source>
        <translation>die Ausgabe von „%1“ ist zu groß</translation>
    </message>
    <message>
        <source>no earlier step has the label “%1”</source>
        <translation>kein früherer Schritt hat die Marke „%1“</translation>
    </message>
    <message>
        <source>the network has no operators</source>
        <translation>das Netz hat keine Operatoren</translation>
    </message>
    <message>
        <source>the inputs of “%1” differ in size</source>
        <translation>die Eingaben von „%1“ sind verschieden groß</translation>
    </message>
    <message>
        <source>%1 heads do not divide %2 channels</source>
        <translation>%2 Kanäle sind nicht durch %1 Heads teilbar</translation>
    </message>
    <message>
        <source>%1: must be a whole number from 0 to %2, found %3</source>
        <translation>%1: muss eine ganze Zahl von 0 bis %2 sein, ist aber %3</translation>
    </message>
    <message>
        <source>%1: must be above 0</source>
        <translation>%1: muss größer als 0 sein</translation>
    </message>
    <message>
        <source>%1: must be at most %2, found %3</source>
        <translation>%1: darf höchstens %2 sein, ist aber %3</translation>
    </message>
    <message>
        <source>layers: each needs a mixer or a feed-forward part</source>
        <translation>layers: jede braucht einen Mixer oder einen Feed-Forward-Teil</translation>
    </message>
    <message>
        <source>vision encoder: %1</source>
        <translation>Bild-Encoder: %1</translation>
    </message>
    <message>
        <source>The file names no model_type; it is estimated from its keys, as a “%1” model.</source>
        <translation>Die Datei nennt keinen model_type; sie wird anhand ihrer Schlüssel als „%1“-Modell geschätzt.</translation>
    </message>
    <message>
        <source>The model_type “%1” is unknown; it is estimated from its keys, as a “%2” model.</source>
        <translation>Der model_type „%1“ ist unbekannt; er wird anhand der Schlüssel als „%2“-Modell geschätzt.</translation>
    </message>
    <message>
        <source>Sizes that the file leaves out are the Transformers library’s defaults: %1.</source>
        <translation>Größen, die in der Datei fehlen, sind die Standardwerte der Transformers-Bibliothek: %1.</translation>
    </message>
    <message>
        <source>Images are taken to be %1 pixels a side.</source>
        <translation>Bilder werden mit %1 Pixeln pro Seite angenommen.</translation>
    </message>
    <message>
        <source>Its vision encoder is left out (%1).</source>
        <translation>Sein Bild-Encoder wird weggelassen (%1).</translation>
    </message>
    <message>
        <source>this JSON is no model’s config.json: it has neither model_type nor hidden_size</source>
        <translation>dieses JSON ist keine config.json eines Modells: es hat weder model_type noch hidden_size</translation>
    </message>
    <message>
        <source>the model_type “%1” is unknown, and the file has no hidden_size to estimate it from; export the model as ONNX and import that</source>
        <translation>der model_type „%1“ ist unbekannt, und die Datei hat kein hidden_size für eine Schätzung; exportieren Sie das Modell als ONNX und importieren Sie das</translation>
    </message>
    <message>
        <source>Its operations are counted for a text of %1 tokens.</source>
        <translation>Seine Operationen werden für einen Text aus %1 Token gezählt.</translation>
    </message>
    <message>
        <source>it is larger than the %1 that a config.json may be</source>
        <translation>sie ist größer als die %1, die eine config.json haben darf</translation>
    </message>
    <message>
        <source>this JSON is no model’s config.json: it does not start with “{”</source>
        <translation>dieses JSON ist keine config.json eines Modells: es beginnt nicht mit „{“</translation>
    </message>
    <message>
        <source>is no setting</source>
        <translation>ist keine Einstellung</translation>
    </message>
    <message>
        <source>is no family further up</source>
        <translation>ist keine weiter oben genannte Familie</translation>
    </message>
    <message>
        <source>the file is cut off: its JSON stops before the end</source>
        <translation>die Datei ist abgeschnitten: ihr JSON bricht vor dem Ende ab</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON, near “%2”</source>
        <translation>Zeile %1 ist kein gültiges JSON, nahe „%2“</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>it is not UTF-8 text; if it is a config.json, save it as UTF-8</source>
        <translation>sie ist kein UTF-8-Text; falls es eine config.json ist, speichern Sie sie als UTF-8</translation>
    </message>
    <message>
        <source>it is nested more than %1 levels deep</source>
        <translation>sie ist mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>it holds a number that is too large to read</source>
        <translation>sie enthält eine Zahl, die zum Einlesen zu groß ist</translation>
    </message>
    <message>
        <source>Layers of the unknown type “%1” are estimated as full attention.</source>
        <translation>Schichten des unbekannten Typs „%1“ werden als volle Attention geschätzt.</translation>
    </message>
    <message>
        <source>The sizes of its recurrent layers are not understood; they are estimated as attention.</source>
        <translation>Die Größen seiner rekurrenten Schichten sind unklar; sie werden als Attention geschätzt.</translation>
    </message>
    <message>
        <source>must be from 0 to %1, found %2</source>
        <translation>muss zwischen 0 und %1 liegen, ist aber %2</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>must be above 0</source>
        <translation>muss größer als 0 sein</translation>
    </message>
    <message>
        <source>must be true or false, found %1</source>
        <translation>muss true oder false sein, ist aber %1</translation>
    </message>
    <message>
        <source>lists more than %1 layers</source>
        <translation>zählt mehr als %1 Schichten auf</translation>
    </message>
    <message>
        <source>%1 does not divide %2, so the size of a head is rounded down.</source>
        <translation>%2 ist nicht durch %1 teilbar, daher wird die Größe eines Heads abgerundet.</translation>
    </message>
    <message>
        <source>The quantisation “%1” is not understood; choose the weights’ format yourself.</source>
        <translation>Die Quantisierung „%1“ ist unbekannt; wählen Sie das Format der Gewichte selbst.</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the model; fetch the file with “git lfs pull”</source>
        <translation>das ist ein Git-LFS-Zeiger, nicht das Modell; holen Sie die Datei mit „git lfs pull“</translation>
    </message>
    <message>
        <source>this is a zip archive or a PyTorch checkpoint; import the model&apos;s config.json, or export it to ONNX</source>
        <translation>das ist ein Zip-Archiv oder ein PyTorch-Checkpoint; importieren Sie die config.json des Modells, oder exportieren Sie es nach ONNX</translation>
    </message>
    <message>
        <source>this is in ONNX Runtime&apos;s own format; import the ONNX file that it was made from</source>
        <translation>das ist das eigene Format von ONNX Runtime; importieren Sie die ONNX-Datei, aus der es entstand</translation>
    </message>
    <message>
        <source>this is in the GGML format, which came before GGUF; import a GGUF file</source>
        <translation>das ist das GGML-Format, der Vorgänger von GGUF; importieren Sie eine GGUF-Datei</translation>
    </message>
    <message>
        <source>this is a study or another database, not a model file</source>
        <translation>das ist eine Studie oder eine andere Datenbank, keine Modelldatei</translation>
    </message>
    <message>
        <source>this is not a regular file</source>
        <translation>das ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>die Datei kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>Tensors of an unknown type (×%1) were sized by their places in the file.</source>
        <translation>Die Größe von Tensoren unbekannten Typs (×%1) wurde aus ihrer Lage in der Datei bestimmt.</translation>
    </message>
    <message>
        <source>its keys and tensors describe no working model: %1</source>
        <translation>ihre Schlüssel und Tensoren beschreiben kein lauffähiges Modell: %1</translation>
    </message>
    <message>
        <source>this GGUF file has no tensors, only a vocabulary or settings; import the file that holds the weights</source>
        <translation>diese GGUF-Datei hat keine Tensoren, nur ein Vokabular oder Einstellungen; importieren Sie die Datei mit den Gewichten</translation>
    </message>
    <message>
        <source>this GGUF file holds an adapter or a vision projector; import the model that it belongs to</source>
        <translation>diese GGUF-Datei enthält einen Adapter oder einen Bildprojektor; importieren Sie das zugehörige Modell</translation>
    </message>
    <message>
        <source>the key “general.architecture” is missing</source>
        <translation>der Schlüssel „general.architecture“ fehlt</translation>
    </message>
    <message>
        <source>The “%1” architecture is only approximated: its graph has %2 parameters, and the file holds %3.</source>
        <translation>Die Architektur „%1“ ist nur angenähert: Ihr Graph hat %2 Parameter, die Datei enthält %3.</translation>
    </message>
    <message>
        <source>this is not a GGUF file</source>
        <translation>das ist keine GGUF-Datei</translation>
    </message>
    <message>
        <source>tensors</source>
        <translation>Tensoren</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>this GGUF file is big-endian; only little-endian files can be read</source>
        <translation>diese GGUF-Datei ist Big-Endian; nur Little-Endian-Dateien sind lesbar</translation>
    </message>
    <message>
        <source>GGUF version %1 cannot be read, only versions 2 and 3</source>
        <translation>GGUF-Version %1 ist nicht lesbar, nur die Versionen 2 und 3</translation>
    </message>
    <message>
        <source>key “%1” has the unknown value type %2: the file is damaged</source>
        <translation>der Schlüssel „%1“ hat den unbekannten Werttyp %2: die Datei ist beschädigt</translation>
    </message>
    <message>
        <source>key “%1” nests arrays more than %2 deep</source>
        <translation>der Schlüssel „%1“ verschachtelt Arrays mehr als %2 Ebenen tief</translation>
    </message>
    <message>
        <source>items for “%1”</source>
        <translation>Elemente für „%1“</translation>
    </message>
    <message>
        <source>tensor “%1” claims %2 axes: the file is damaged</source>
        <translation>der Tensor „%1“ nennt %2 Achsen: die Datei ist beschädigt</translation>
    </message>
    <message>
        <source>tensor “%1” is listed twice</source>
        <translation>der Tensor „%1“ ist doppelt aufgeführt</translation>
    </message>
    <message>
        <source>the GGUF file is cut off: its tensors need %1, but it holds %2 (%3 are missing)</source>
        <translation>die GGUF-Datei ist abgeschnitten: ihre Tensoren brauchen %1, sie enthält aber %2 (%3 fehlen)</translation>
    </message>
    <message>
        <source>it belongs to another set</source>
        <translation>er gehört zu einem anderen Satz</translation>
    </message>
    <message>
        <source>part %1 of %2, %3: %4</source>
        <translation>Teil %1 von %2, %3: %4</translation>
    </message>
    <message>
        <source>part %1 of %2 of this split model is missing: put %3 in the same folder</source>
        <translation>Teil %1 von %2 dieses geteilten Modells fehlt: legen Sie %3 in denselben Ordner</translation>
    </message>
    <message>
        <source>this is one of %1 parts of a split model, and the others are missing or cannot be found, since its name does not end in “%2.gguf”</source>
        <translation>das ist einer von %1 Teilen eines geteilten Modells; die anderen fehlen oder sind nicht zu finden, da der Name nicht auf „%2.gguf“ endet</translation>
    </message>
    <message>
        <source>the parts hold more than %1 keys or tensors</source>
        <translation>die Teile enthalten mehr als %1 Schlüssel oder Tensoren</translation>
    </message>
    <message>
        <source>the parts hold %1 tensors, but the first promises %2: they are not of one set</source>
        <translation>die Teile enthalten %1 Tensoren, der erste kündigt aber %2 an: sie gehören nicht zusammen</translation>
    </message>
    <message>
        <source>the key “%1.block_count” is missing, so this is no language model or text encoder</source>
        <translation>der Schlüssel „%1.block_count“ fehlt, also ist das kein Sprachmodell und kein Text-Encoder</translation>
    </message>
    <message>
        <source>%1.block_count: must be from 1 to %2, found %3</source>
        <translation>%1.block_count: muss zwischen 1 und %2 liegen, ist aber %3</translation>
    </message>
    <message>
        <source>The file does not say which layers use its window of %1 tokens; assumed all.</source>
        <translation>Die Datei sagt nicht, welche Schichten das Fenster von %1 Token nutzen; angenommen sind alle.</translation>
    </message>
    <message>
        <source>the import was cancelled</source>
        <translation>der Import wurde abgebrochen</translation>
    </message>
    <message>
        <source>the graph has %1 operators, and its description exceeds the %2 that a study can keep</source>
        <translation>der Graph hat %1 Operatoren, und seine Beschreibung übersteigt die %2, die eine Studie aufnehmen kann</translation>
    </message>
    <message>
        <source>input “%1” has the impossible shape %2</source>
        <translation>die Eingabe „%1“ hat die unmögliche Form %2</translation>
    </message>
    <message>
        <source>the graph has a cycle: node “%1” depends on its own output</source>
        <translation>der Graph hat einen Zyklus: der Knoten „%1“ hängt von der eigenen Ausgabe ab</translation>
    </message>
    <message>
        <source>the graph has no operator that works on an input</source>
        <translation>der Graph hat keinen Operator, der eine Eingabe verarbeitet</translation>
    </message>
    <message>
        <source>the input %1 does not suit the graph: %2</source>
        <translation>die Eingabe %1 passt nicht zum Graphen: %2</translation>
    </message>
    <message>
        <source>The file leaves the size of its input open; assumed %1.</source>
        <translation>Die Datei lässt die Größe ihrer Eingabe offen; angenommen ist %1.</translation>
    </message>
    <message>
        <source>The graph takes a batch of %1; its figures are for one sample.</source>
        <translation>Der Graph nimmt einen Batch von %1; seine Zahlen gelten für ein Sample.</translation>
    </message>
    <message>
        <source>Input “%1” declares no shape and was taken as one number, so the work may be far greater.</source>
        <translation>Die Eingabe „%1“ nennt keine Form und gilt als einzelne Zahl, daher kann die Arbeit weit größer sein.</translation>
    </message>
    <message>
        <source>Unknown operator %1 (×%2): counted as one pass over its inputs, weights and outputs, which may be too little.</source>
        <translation>Unbekannter Operator %1 (×%2): als ein Durchlauf über Eingaben, Gewichte und Ausgaben gezählt, was zu wenig sein kann.</translation>
    </message>
    <message>
        <source>The size of the output of %1 cannot be told from the file and was assumed.</source>
        <translation>Die Größe der Ausgabe von %1 geht aus der Datei nicht hervor und wurde angenommen.</translation>
    </message>
    <message>
        <source>Where the data choose a branch (If, ×%1), the costlier one is counted.</source>
        <translation>Wo die Daten einen Zweig wählen (If, ×%1), zählt der teurere.</translation>
    </message>
    <message>
        <source>Where the data decide how often a loop runs (Loop, ×%1), one iteration is counted.</source>
        <translation>Wo die Daten bestimmen, wie oft eine Schleife läuft (Loop, ×%1), zählt ein Durchlauf.</translation>
    </message>
    <message>
        <source>there is no axis “%1”: the sizes of all inputs are fixed</source>
        <translation>es gibt keine Achse „%1“: die Größen aller Eingaben sind fest</translation>
    </message>
    <message>
        <source>there is no axis “%1”; the open axes are %2</source>
        <translation>es gibt keine Achse „%1“; die offenen Achsen sind %2</translation>
    </message>
    <message>
        <source>axis “%1” must be between %2 and %3, found %4</source>
        <translation>die Achse „%1“ muss zwischen %2 und %3 liegen, ist aber %4</translation>
    </message>
    <message>
        <source>the file begins like an ONNX model, but holds no graph: it is cut off or of another kind</source>
        <translation>die Datei beginnt wie ein ONNX-Modell, enthält aber keinen Graphen: sie ist abgeschnitten oder von anderer Art</translation>
    </message>
    <message>
        <source>subgraphs are nested more than %1 deep</source>
        <translation>Teilgraphen sind mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>the graph has more than %1 nodes</source>
        <translation>der Graph hat mehr als %1 Knoten</translation>
    </message>
    <message>
        <source>the graph has more than %1 weights, declared values and attributes</source>
        <translation>der Graph hat mehr als %1 Gewichte, deklarierte Werte und Attribute</translation>
    </message>
    <message>
        <source>the graph has more than %1 entries</source>
        <translation>der Graph hat mehr als %1 Einträge</translation>
    </message>
    <message>
        <source>the ONNX file is cut off: it declares more data than its %1 hold</source>
        <translation>die ONNX-Datei ist abgeschnitten: sie kündigt mehr Daten an, als ihre %1 fassen</translation>
    </message>
    <message>
        <source>the file begins like an ONNX model, but is damaged or of another kind</source>
        <translation>die Datei beginnt wie ein ONNX-Modell, ist aber beschädigt oder von anderer Art</translation>
    </message>
    <message>
        <source>%1 node “%2” cannot take operands of %3</source>
        <translation>der %1-Knoten „%2“ kann keine Operanden der Form %3 nehmen</translation>
    </message>
    <message>
        <source>the graph reads “%1”, which no node, input or weight provides</source>
        <translation>der Graph liest „%1“, das kein Knoten, keine Eingabe und kein Gewicht liefert</translation>
    </message>
    <message>
        <source>functions and subgraphs call each other more than %1 deep</source>
        <translation>Funktionen und Teilgraphen rufen einander mehr als %1 Ebenen tief auf</translation>
    </message>
    <message>
        <source>with its functions and branches written out, the graph has more than %1 nodes</source>
        <translation>mit ausgeschriebenen Funktionen und Zweigen hat der Graph mehr als %1 Knoten</translation>
    </message>
    <message>
        <source>tensor “%1” has the impossible shape %2</source>
        <translation>der Tensor „%1“ hat die unmögliche Form %2</translation>
    </message>
    <message>
        <source>tensor “%1” claims %2 values (%3), but the file holds only %4 for it</source>
        <translation>der Tensor „%1“ nennt %2 Werte (%3), die Datei enthält dafür aber nur %4</translation>
    </message>
    <message>
        <source>belongs to a card, not to a workload</source>
        <translation>gehört zu einer Karte, nicht zu einem Workload</translation>
    </message>
    <message>
        <source>belongs to a workload, not to a card</source>
        <translation>gehört zu einem Workload, nicht zu einer Karte</translation>
    </message>
    <message>
        <source>a lesson’s board holds up to %1 workloads</source>
        <translation>das Board einer Lektion fasst bis zu %1 Workloads</translation>
    </message>
    <message>
        <source>needs a short name that no other workload has</source>
        <translation>braucht einen kurzen Namen, den kein anderer Workload hat</translation>
    </message>
    <message>
        <source>needs “ready” or “model”</source>
        <translation>braucht „ready“ oder „model“</translation>
    </message>
    <message>
        <source>this card is on the board already; remove it, or use another name</source>
        <translation>diese Karte liegt schon auf dem Board; entfernen Sie sie, oder nehmen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>must be from %1 to %2</source>
        <translation>muss zwischen %1 und %2 liegen</translation>
    </message>
    <message>
        <source>the board needs a workload</source>
        <translation>das Board braucht einen Workload</translation>
    </message>
    <message>
        <source>has more than %1 items</source>
        <translation>hat mehr als %1 Einträge</translation>
    </message>
    <message>
        <source>%1 (was %2)</source>
        <translation>%1 (vorher %2)</translation>
    </message>
    <message>
        <source>This device is not one of the challenge’s.</source>
        <translation>Dieses Gerät gehört nicht zur Aufgabe.</translation>
    </message>
    <message>
        <source>Your own devices, models and measurements do not count here.</source>
        <translation>Eigene Geräte, Modelle und Messungen zählen hier nicht.</translation>
    </message>
    <message>
        <source>Not allowed to change: %1.</source>
        <translation>Nicht geändert werden darf: %1.</translation>
    </message>
    <message>
        <source>The cost assumptions must stay as they were.</source>
        <translation>Die Kostenannahmen müssen bleiben, wie sie waren.</translation>
    </message>
    <message>
        <source>The workload does not run on this card.</source>
        <translation>Der Workload läuft auf dieser Karte nicht.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>No card holds this workload.</source>
        <translation>Auf keiner Karte liegt dieser Workload.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>You may change: %1.</source>
        <translation>Sie dürfen ändern: %1.</translation>
    </message>
    <message>
        <source>%1: %2 (goal: %3)</source>
        <translation>%1: %2 (Ziel: %3)</translation>
    </message>
    <message>
        <source>a formula has up to %1 terms</source>
        <translation>eine Formel hat bis zu %1 Terme</translation>
    </message>
    <message>
        <source>“%1” is neither a number nor a figure such as card.throughput</source>
        <translation>„%1“ ist weder eine Zahl noch eine Kennzahl wie card.throughput</translation>
    </message>
    <message>
        <source>“%1”: that card does not hold the workload</source>
        <translation>„%1“: auf dieser Karte liegt der Workload nicht</translation>
    </message>
    <message>
        <source>must compare formulas with &lt; or with &gt;, found “%1”</source>
        <translation>muss Formeln mit &lt; oder mit &gt; vergleichen, ist aber „%1“</translation>
    </message>
    <message>
        <source>has a brace without its partner</source>
        <translation>hat eine geschweifte Klammer ohne Gegenstück</translation>
    </message>
    <message>
        <source>a text holds up to %1 formulas</source>
        <translation>ein Text fasst bis zu %1 Formeln</translation>
    </message>
    <message>
        <source>On the board: %1. Workload: %2.</source>
        <translation>Auf dem Board: %1. Workload: %2.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>Verlangt</translation>
    </message>
    <message>
        <source>This solution</source>
        <translation>Diese Lösung</translation>
    </message>
    <message>
        <source>Your design</source>
        <translation>Ihr Entwurf</translation>
    </message>
    <message>
        <source>Predict: %1</source>
        <translation>Vorhersage: %1</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>Ihre Vorhersage</translation>
    </message>
    <message>
        <source>Your prediction (%1)</source>
        <translation>Ihre Vorhersage (%1)</translation>
    </message>
    <message>
        <source>Devices to choose from: %1.</source>
        <translation>Geräte zur Auswahl: %1.</translation>
    </message>
    <message>
        <source>What did you change, and why?</source>
        <translation>Was haben Sie geändert, und warum?</translation>
    </message>
    <message>
        <source>You predicted: %1</source>
        <translation>Ihre Vorhersage: %1</translation>
    </message>
    <message>
        <source>Met after seeing the lesson’s solution.</source>
        <translation>Gelöst nach Ansehen der Musterlösung.</translation>
    </message>
    <message>
        <source>Challenge met.</source>
        <translation>Aufgabe gelöst.</translation>
    </message>
    <message>
        <source>Hints used: %1 of %2</source>
        <translation>Genutzte Tipps: %1 von %2</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Erledigt.</translation>
    </message>
    <message>
        <source>Not finished.</source>
        <translation>Nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>Try it:</source>
        <translation>Ausprobieren:</translation>
    </message>
    <message>
        <source>What did you find, and why?</source>
        <translation>Was haben Sie festgestellt, und warum?</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>All figures are Rafter’s estimates, not measurements.</source>
        <translation>Alle Zahlen sind Schätzungen von Rafter, keine Messungen.</translation>
    </message>
    <message>
        <source>%1 (accept %2 to %3)</source>
        <translation>%1 (%2 bis %3 gilt als richtig)</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Hints, in order:</source>
        <translation>Tipps, der Reihe nach:</translation>
    </message>
    <message>
        <source>One solution:</source>
        <translation>Eine Lösung:</translation>
    </message>
    <message>
        <source>Check this task</source>
        <translation>Diese Aufgabe prüfen</translation>
    </message>
    <message>
        <source>Student’s answers</source>
        <translation>Abgegebene Antworten</translation>
    </message>
    <message>
        <source>Tasks done: %1 of %2. Predictions right: %3 of %4.</source>
        <translation>Erledigte Aufgaben: %1 von %2. Richtige Vorhersagen: %3 von %4.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>needs exactly one of: %1</source>
        <translation>braucht genau eines von: %1</translation>
    </message>
    <message>
        <source>only the last option may go without “when”</source>
        <translation>nur die letzte Option darf ohne „when“ sein</translation>
    </message>
    <message>
        <source>needs two or more options, which all differ</source>
        <translation>braucht zwei oder mehr Optionen, die alle verschieden sind</translation>
    </message>
    <message>
        <source>cannot add or remove a workload; do that under “board”</source>
        <translation>kann keinen Workload hinzufügen oder entfernen; tun Sie das unter „board“</translation>
    </message>
    <message>
        <source>changes nothing</source>
        <translation>ändert nichts</translation>
    </message>
    <message>
        <source>a task with a challenge has no “predict” or “try”</source>
        <translation>eine Aufgabe mit „challenge“ hat kein „predict“ und kein „try“</translation>
    </message>
    <message>
        <source>needs “predict”, “try” or “challenge”</source>
        <translation>braucht „predict“, „try“ oder „challenge“</translation>
    </message>
    <message>
        <source>this version of Rafter reads format %1, found %2</source>
        <translation>diese Version von Rafter liest Format %1, gefunden wurde %2</translation>
    </message>
    <message>
        <source>a lesson has 1 to %1 tasks</source>
        <translation>eine Lektion hat 1 bis %1 Aufgaben</translation>
    </message>
    <message>
        <source>another task has this title</source>
        <translation>eine andere Aufgabe hat diesen Titel</translation>
    </message>
    <message>
        <source>“%1” has no value.</source>
        <translation>„%1“ hat keinen Wert.</translation>
    </message>
    <message>
        <source>No option is right.</source>
        <translation>Keine Option ist richtig.</translation>
    </message>
    <message>
        <source>The challenge is met before anything is changed.</source>
        <translation>Die Aufgabe ist gelöst, bevor etwas geändert wurde.</translation>
    </message>
    <message>
        <source>The solution does not meet the challenge.</source>
        <translation>Die Lösung erfüllt die Aufgabe nicht.</translation>
    </message>
    <message>
        <source>“%1” does not hold.</source>
        <translation>„%1“ trifft nicht zu.</translation>
    </message>
    <message>
        <source>Task %1: %2</source>
        <translation>Aufgabe %1: %2</translation>
    </message>
    <message>
        <source>Close enough. You predicted %1; Rafter estimates %2.</source>
        <translation>Nah genug. Ihre Vorhersage: %1; Rafter schätzt %2.</translation>
    </message>
    <message>
        <source>Not quite. You predicted %1; Rafter estimates %2.</source>
        <translation>Nicht ganz. Ihre Vorhersage: %1; Rafter schätzt %2.</translation>
    </message>
    <message>
        <source>Right: “%1”.</source>
        <translation>Richtig: „%1“.</translation>
    </message>
    <message>
        <source>Not quite. You chose “%1”; the answer is “%2”.</source>
        <translation>Nicht ganz. Sie haben „%1“ gewählt; richtig ist „%2“.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Add %1 to the board</source>
        <translation>%1 aufs Board legen</translation>
    </message>
    <message>
        <source>Set “%1” to %2</source>
        <translation>„%1“ auf %2 setzen</translation>
    </message>
    <message>
        <source>On %1, set “%2” to %3</source>
        <translation>Bei %1 „%2“ auf %3 setzen</translation>
    </message>
    <message>
        <source>Under Cost › Assumptions, set “%1” to %2</source>
        <translation>Unter Kosten › Annahmen „%1“ auf %2 setzen</translation>
    </message>
    <message>
        <source>On the TOPS per watt chart, count power at the %1</source>
        <translation>Im Diagramm „TOPS pro Watt“ die Leistung am %1 zählen</translation>
    </message>
    <message>
        <source>Click “%1” on a card to make it the current workload</source>
        <translation>Auf einer Karte „%1“ anklicken, um ihn zum aktuellen Workload zu machen</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Cycle %1 of %2, pass %3 of %4. Useful multiplications: %5. Wasted on padding: %6.</source>
        <translation>Takt %1 von %2, Durchlauf %3 von %4. Nützliche Multiplikationen: %5. An Padding verloren: %6.</translation>
    </message>
    <message>
        <source>is not a Rafter library</source>
        <translation>ist keine Rafter-Bibliothek</translation>
    </message>
    <message>
        <source>was written by a newer Rafter</source>
        <translation>wurde von einem neueren Rafter geschrieben</translation>
    </message>
    <message>
        <source>An entry of your library cannot be read: %1</source>
        <translation>Ein Eintrag Ihrer Bibliothek kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>unknown operator “%1”; did you mean “%2”?</source>
        <translation>unbekannter Operator „%1“; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>This chip cannot multiply in %1, nor in any wider format.</source>
        <translation>Dieser Chip kann weder in %1 noch in einem breiteren Format multiplizieren.</translation>
    </message>
    <message>
        <source>This chip has no %1 unit, so it multiplies in %2.</source>
        <translation>Dieser Chip hat keine %1-Einheit und multipliziert daher in %2.</translation>
    </message>
    <message>
        <source>%1 tokens/s, likely %2–%3</source>
        <translation>%1 Token/s, wahrscheinlich %2–%3</translation>
    </message>
    <message>
        <source>%1 for each token, %2 to the first</source>
        <translation>%1 pro Token, %2 bis zum ersten</translation>
    </message>
    <message>
        <source>target %1</source>
        <translation>Ziel %1</translation>
    </message>
    <message>
        <source>No card keeps the targets at any load</source>
        <translation>Keine Karte hält die Ziele bei irgendeiner Last ein</translation>
    </message>
    <message>
        <source>Time for each token</source>
        <translation>Zeit pro Token</translation>
    </message>
    <message>
        <source>Output tokens/s</source>
        <translation>Ausgabe-Token/s</translation>
    </message>
    <message>
        <source>Wait for the first token</source>
        <translation>Warten auf das erste Token</translation>
    </message>
    <message>
        <source>Prompts queue behind each other</source>
        <translation>Prompts stehen hintereinander an</translation>
    </message>
    <message>
        <source>Time to first token</source>
        <translation>Zeit bis zum 1. Token</translation>
    </message>
    <message>
        <source>These charts are for a language model that writes answers.</source>
        <translation>Diese Diagramme gelten für ein Sprachmodell, das Antworten schreibt.</translation>
    </message>
    <message>
        <source>%1 on %2 × %3, %4</source>
        <translation>%1 auf %2 × %3, %4</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>batch %1</source>
        <translation>Batch %1</translation>
    </message>
    <message>
        <source>%1 in, %2 out</source>
        <translation>%1 rein, %2 raus</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Quelle: %1</translation>
    </message>
    <message>
        <source>Your measurements</source>
        <translation>Ihre Messungen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Built-in estimate</source>
        <translation>Eingebaute Schätzung</translation>
    </message>
    <message>
        <source>Recalibrated</source>
        <translation>Nachkalibriert</translation>
    </message>
    <message>
        <source>None yet. What you add here recalibrates this study only.</source>
        <translation>Noch keine. Was Sie hier hinzufügen, kalibriert nur diese Studie nach.</translation>
    </message>
    <message>
        <source>They recalibrate their runtime on their family of devices, in this study only</source>
        <translation>Sie kalibrieren ihre Runtime auf ihrer Gerätefamilie nach, nur in dieser Studie</translation>
    </message>
    <message>
        <source>%1: %2 measured, %3 estimated</source>
        <translation>%1: %2 gemessen, %3 geschätzt</translation>
    </message>
    <message>
        <source>Share of the matrix peak</source>
        <translation>Anteil am Matrix-Peak</translation>
    </message>
    <message>
        <source>Share of the peak in attention</source>
        <translation>Anteil am Peak bei Attention</translation>
    </message>
    <message>
        <source>Share of bandwidth, for weights</source>
        <translation>Anteil der Bandbreite, Gewichte</translation>
    </message>
    <message>
        <source>Share of bandwidth, for the KV cache</source>
        <translation>Anteil der Bandbreite, KV-Cache</translation>
    </message>
    <message>
        <source>Share of bandwidth, for activations</source>
        <translation>Anteil der Bandbreite, Aktivierungen</translation>
    </message>
    <message>
        <source>Overlap of arithmetic and memory</source>
        <translation>Überlappung von Rechnen und Speicher</translation>
    </message>
    <message>
        <source>Share of the links</source>
        <translation>Anteil der Links</translation>
    </message>
    <message>
        <source>Fixed time of a kernel</source>
        <translation>Feste Zeit eines Kernels</translation>
    </message>
    <message>
        <source>Host time to launch a kernel</source>
        <translation>Host-Zeit für einen Kernelstart</translation>
    </message>
    <message>
        <source>Latency of a collective</source>
        <translation>Latenz einer kollektiven Operation</translation>
    </message>
    <message>
        <source>Host time for a step</source>
        <translation>Host-Zeit pro Schritt</translation>
    </message>
    <message>
        <source>What the software reaches</source>
        <translation>Was die Software erreicht</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>%1 on %2 was not measured, so it inherits these</source>
        <translation>%1 wurde auf %2 nicht gemessen und erbt daher diese Werte</translation>
    </message>
    <message>
        <source>Assumed of the runtime: %1.</source>
        <translation>Annahme zur Runtime: %1.</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
    <message>
        <source>twice</source>
        <translation>doppelt</translation>
    </message>
    <message>
        <source>half</source>
        <translation>halb</translation>
    </message>
    <message>
        <source>Language models in the cloud</source>
        <translation>Sprachmodelle in der Cloud</translation>
    </message>
    <message>
        <source>Language models on one machine</source>
        <translation>Sprachmodelle auf einem Rechner</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Fixed-shape networks</source>
        <translation>Netze mit fester Form</translation>
    </message>
    <message>
        <source>Power in serving</source>
        <translation>Leistung beim Serving</translation>
    </message>
    <message>
        <source>Power at the edge</source>
        <translation>Leistung am Edge</translation>
    </message>
    <message>
        <source>Estimated against measured</source>
        <translation>Geschätzt gegen gemessen</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>Geschätzt</translation>
    </message>
    <message>
        <source>The profiles were fitted to these runs. For a new case, expect the errors with the publisher left out.</source>
        <translation>Die Profile wurden an diese Läufe angepasst. Erwarten Sie bei einem neuen Fall die Fehler „ohne Herausgeber“.</translation>
    </message>
    <message>
        <source>Error against published measurements</source>
        <translation>Fehler gegenüber veröffentlichten Messungen</translation>
    </message>
    <message>
        <source>The median error, and in small figures the error that nine runs in ten stay within</source>
        <translation>Der Medianfehler, und klein der Fehler, unter dem neun von zehn Läufen bleiben</translation>
    </message>
    <message>
        <source>Kind of work</source>
        <translation>Art der Arbeit</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Speed, fitted</source>
        <translation>Tempo, angepasst</translation>
    </message>
    <message>
        <source>Model left out</source>
        <translation>Ohne Modell</translation>
    </message>
    <message>
        <source>Device left out</source>
        <translation>Ohne Gerät</translation>
    </message>
    <message>
        <source>Publisher left out</source>
        <translation>Ohne Herausgeber</translation>
    </message>
    <message>
        <source>Within likely range</source>
        <translation>Im wahrsch. Bereich</translation>
    </message>
    <message>
        <source>Chip power</source>
        <translation>Chipleistung</translation>
    </message>
    <message>
        <source>“Left out” means that the fit saw no run of that model, device or publisher. Your own pilot is most like a publisher left out.</source>
        <translation>„Ohne“ heißt, dass die Anpassung keinen Lauf dieses Modells, Geräts oder Herausgebers gesehen hat. Ihr Pilotprojekt ähnelt am ehesten „ohne Herausgeber“.</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>Passt nicht</translation>
    </message>
    <message>
        <source>Cannot train</source>
        <translation>Kein Training</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>Läuft nicht</translation>
    </message>
    <message>
        <source>Overloaded</source>
        <translation>Überlastet</translation>
    </message>
    <message>
        <source>%2 fallback: %1 of time</source>
        <translation>%2-Fallback: %1 der Zeit</translation>
    </message>
    <message>
        <source>One operator falls back to the %2: %1 of the time</source>
        <translation>Ein Operator weicht auf die %2 aus: %1 der Zeit</translation>
    </message>
    <message>
        <source>%1 operators fall back to the %3: %2 of the time</source>
        <translation>%1 Operatoren weichen auf die %3 aus: %2 der Zeit</translation>
    </message>
    <message>
        <source>Over %1</source>
        <translation>Über %1</translation>
    </message>
    <message>
        <source>%1 MFU</source>
        <translation>%1 MFU</translation>
    </message>
    <message>
        <source>%1/token</source>
        <translation>%1/Token</translation>
    </message>
    <message>
        <source>Check the inputs</source>
        <translation>Eingaben prüfen</translation>
    </message>
    <message>
        <source>likely %1</source>
        <translation>wahrsch. %1</translation>
    </message>
    <message>
        <source>Result hidden</source>
        <translation>Ergebnis verborgen</translation>
    </message>
    <message>
        <source>Misses %1 to first token</source>
        <translation>1. Token über %1</translation>
    </message>
    <message>
        <source>Misses %1 a token</source>
        <translation>Über %1 pro Token</translation>
    </message>
    <message>
        <source>Misses %1 latency</source>
        <translation>Latenz über %1</translation>
    </message>
    <message>
        <source>Takes over %1</source>
        <translation>Dauert über %1</translation>
    </message>
    <message>
        <source>Peak %1</source>
        <translation>Peak %1</translation>
    </message>
    <message>
        <source>Ridge at %1 operations a byte</source>
        <translation>Knickpunkt bei %1 Operationen pro Byte</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1, at the start</source>
        <translation>%1, zu Beginn</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>In %1, work below %2 operations a byte waits for memory.</source>
        <translation>In %1 wartet Arbeit unter %2 Operationen pro Byte auf den Speicher.</translation>
    </message>
    <message>
        <source>Operations per byte</source>
        <translation>Operationen pro Byte</translation>
    </message>
    <message>
        <source>Operations a second</source>
        <translation>Operationen pro Sekunde</translation>
    </message>
    <message>
        <source>at the start</source>
        <translation>zu Beginn</translation>
    </message>
    <message>
        <source>What your edits change</source>
        <translation>Was Ihre Änderungen bewirken</translation>
    </message>
    <message>
        <source>Put a workload on the board to see its speed here.</source>
        <translation>Legen Sie einen Workload aufs Board, um hier sein Tempo zu sehen.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Zu Beginn</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Dense peak</source>
        <translation>Peak, dicht</translation>
    </message>
    <message>
        <source>Datasheet TOPS per watt</source>
        <translation>TOPS pro Watt laut Datenblatt</translation>
    </message>
    <message>
        <source>Speed, %1</source>
        <translation>Tempo, %1</translation>
    </message>
    <message>
        <source>Power at the chips</source>
        <translation>Leistung an den Chips</translation>
    </message>
    <message>
        <source>Achieved TOPS per watt</source>
        <translation>Erreichte TOPS pro Watt</translation>
    </message>
    <message>
        <source>Time in fallback</source>
        <translation>Zeit im Fallback</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>with limits</source>
        <translation>eingeschränkt</translation>
    </message>
    <message>
        <source>not listed</source>
        <translation>nicht aufgeführt</translation>
    </message>
    <message>
        <source>for sale</source>
        <translation>käuflich</translation>
    </message>
    <message>
        <source>cloud only</source>
        <translation>nur Cloud</translation>
    </message>
    <message>
        <source>inside a product</source>
        <translation>in einem Produkt</translation>
    </message>
    <message>
        <source>data centre</source>
        <translation>Rechenzentrum</translation>
    </message>
    <message>
        <source>desktop</source>
        <translation>Desktop</translation>
    </message>
    <message>
        <source>laptop</source>
        <translation>Laptop</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>Handy</translation>
    </message>
    <message>
        <source>board</source>
        <translation>Platine</translation>
    </message>
    <message>
        <source>module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>chip</source>
        <translation>Chip</translation>
    </message>
    <message>
        <source>microcontroller</source>
        <translation>Mikrocontroller</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>Switch</translation>
    </message>
    <message>
        <source>mesh</source>
        <translation>Mesh</translation>
    </message>
    <message>
        <source>ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>2D torus</source>
        <translation>2D-Torus</translation>
    </message>
    <message>
        <source>3D torus</source>
        <translation>3D-Torus</translation>
    </message>
    <message>
        <source>Rent of one device for an hour, host included</source>
        <translation>Miete eines Geräts pro Stunde, mit Host</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Figure and source</source>
        <translation>Kennzahl und Quelle</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Its id is %1.</source>
        <translation>Seine ID ist %1.</translation>
    </message>
    <message>
        <source>Figures from sources: %1 · assumed: %2</source>
        <translation>Kennzahlen aus Quellen: %1 · angenommen: %2</translation>
    </message>
    <message>
        <source>Figures from sources: %1 · assumed: %2 · yours: %3</source>
        <translation>Kennzahlen aus Quellen: %1 · angenommen: %2 · Ihre: %3</translation>
    </message>
    <message>
        <source>Dense %1 peak ÷ power limit</source>
        <translation>Dichter %1-Peak ÷ Leistungsgrenze</translation>
    </message>
    <message>
        <source>The lowest on-demand rent of one device, host included</source>
        <translation>Die niedrigste On-Demand-Miete eines Geräts, mit Host</translation>
    </message>
    <message>
        <source>%1 in dense %2</source>
        <translation>%1 in %2, dicht</translation>
    </message>
    <message>
        <source>Power limit %1 (%2)</source>
        <translation>Leistungsgrenze %1 (%2)</translation>
    </message>
    <message>
        <source>%1 TOPS per watt</source>
        <translation>%1 TOPS pro Watt</translation>
    </message>
    <message>
        <source>%1 TOPS/W</source>
        <translation>%1 TOPS/W</translation>
    </message>
    <message>
        <source>Dense datasheet figures and the lowest rent; those underlined in amber are assumed.</source>
        <translation>Dichte Datenblattwerte und die niedrigste Miete; orange unterstrichene sind angenommen.</translation>
    </message>
    <message>
        <source>16-bit TOPS</source>
        <translation>TOPS 16 Bit</translation>
    </message>
    <message>
        <source>8-bit TOPS</source>
        <translation>TOPS 8 Bit</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>TOPS/W</source>
        <translation>TOPS/W</translation>
    </message>
    <message>
        <source>Rent/h</source>
        <translation>Miete/h</translation>
    </message>
    <message>
        <source>No device matches.</source>
        <translation>Kein Gerät passt zur Suche.</translation>
    </message>
    <message>
        <source>Peak against power</source>
        <translation>Peak gegen Leistung</translation>
    </message>
    <message>
        <source>Power limit</source>
        <translation>Leistungsgrenze</translation>
    </message>
    <message>
        <source>Not shown, for lack of a format of %1 bits or more: %2</source>
        <translation>Nicht gezeigt, da ohne Format mit %1 Bit oder mehr: %2</translation>
    </message>
    <message>
        <source>%1 leads on paper with %2 TOPS per watt; real workloads reach a part of any peak.</source>
        <translation>%1 führt auf dem Papier mit %2 TOPS pro Watt; echte Workloads erreichen nur einen Teil jedes Peaks.</translation>
    </message>
    <message>
        <source>Hollow: its fastest format is wider than %1 bits. An NPU inside a larger chip has that whole chip’s power limit.</source>
        <translation>Hohl: Das schnellste Format ist breiter als %1 Bit. Eine NPU in einem größeren Chip hat die Leistungsgrenze des ganzen Chips.</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 against the baseline: %2</source>
        <translation>%1 gegenüber der Referenz: %2</translation>
    </message>
    <message>
        <source>power at the chip</source>
        <translation>Leistung am Chip</translation>
    </message>
    <message>
        <source>power at the system</source>
        <translation>Leistung am System</translation>
    </message>
    <message>
        <source>power at the facility</source>
        <translation>Leistung am Standort</translation>
    </message>
    <message>
        <source>Achieved: %1 ÷ %2 = %3 (likely %4–%5)</source>
        <translation>Erreicht: %1 ÷ %2 = %3 (wahrscheinlich %4–%5)</translation>
    </message>
    <message>
        <source>Datasheet: %1 ÷ %2 = %3</source>
        <translation>Datenblatt: %1 ÷ %2 = %3</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 reaches %2 of its datasheet figure</source>
        <translation>%1 erreicht %2 des Datenblattwerts</translation>
    </message>
    <message>
        <source>%1 leads, with %2 times the next best</source>
        <translation>%1 führt mit dem %2-Fachen des Zweiten</translation>
    </message>
    <message>
        <source>chips</source>
        <translation>Chips</translation>
    </message>
    <message>
        <source>rest of the system</source>
        <translation>Rest des Systems</translation>
    </message>
    <message>
        <source>cooling and losses</source>
        <translation>Kühlung und Verluste</translation>
    </message>
    <message>
        <source>TOPS per watt</source>
        <translation>TOPS pro Watt</translation>
    </message>
    <message>
        <source>A chip far under its rated power can beat its datasheet.</source>
        <translation>Weit unter Nennleistung schlägt ein Chip sein Datenblatt.</translation>
    </message>
    <message>
        <source>Where the power goes</source>
        <translation>Wohin der Strom geht</translation>
    </message>
    <message>
        <source>Flat out, the chips draw %1 of the total</source>
        <translation>Unter Volllast entfallen %1 auf die Chips</translation>
    </message>
    <message>
        <source>Flat out, the chips draw %1 to %2 of the total</source>
        <translation>Unter Volllast ziehen die Chips %1 bis %2</translation>
    </message>
    <message>
        <source>Behind the figures</source>
        <translation>Hinter den Zahlen</translation>
    </message>
    <message>
        <source>One device flat out, %1</source>
        <translation>Ein Gerät unter Volllast, %1</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Achieved rate</source>
        <translation>Erreichte Rate</translation>
    </message>
    <message>
        <source>Achieved TOPS/W</source>
        <translation>TOPS/W erreicht</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>Wahrsch.</translation>
    </message>
    <message>
        <source>Peak rate</source>
        <translation>Spitzenrate</translation>
    </message>
    <message>
        <source>Rated power</source>
        <translation>Nennleistung</translation>
    </message>
    <message>
        <source>Datasheet TOPS/W</source>
        <translation>TOPS/W Datenblatt</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>Left out, as the workload is not on the card: %1</source>
        <translation>Fehlt, da der Workload nicht auf der Karte liegt: %1</translation>
    </message>
    <message>
        <source>Left out, as the settings contradict each other: %1</source>
        <translation>Fehlt, da sich die Einstellungen widersprechen: %1</translation>
    </message>
    <message>
        <source>Left out, as the workload does not fit: %1</source>
        <translation>Fehlt, da der Workload nicht passt: %1</translation>
    </message>
    <message>
        <source>Left out, as the device cannot train: %1</source>
        <translation>Fehlt, da das Gerät nicht trainieren kann: %1</translation>
    </message>
    <message>
        <source>Left out, as the device cannot run the workload: %1</source>
        <translation>Fehlt, da das Gerät den Workload nicht ausführen kann: %1</translation>
    </message>
    <message>
        <source>Left out, as the load is too high: %1</source>
        <translation>Fehlt, da die Last zu hoch ist: %1</translation>
    </message>
    <message>
        <source>There is no hardware on the board yet.</source>
        <translation>Auf dem Board liegt noch keine Hardware.</translation>
    </message>
    <message>
        <source>There is no workload on the board yet.</source>
        <translation>Auf dem Board liegt noch kein Workload.</translation>
    </message>
    <message>
        <source>Select a card.</source>
        <translation>Wählen Sie eine Karte.</translation>
    </message>
    <message>
        <source>%1 does not hold this workload.</source>
        <translation>Auf %1 liegt dieser Workload nicht.</translation>
    </message>
    <message>
        <source>padding</source>
        <translation>Padding</translation>
    </message>
    <message>
        <source>Shapes that do not fill the matrix unit&apos;s tiles and waves.</source>
        <translation>Formen, die die Kacheln und Wellen der Matrixeinheit nicht füllen.</translation>
    </message>
    <message>
        <source>kernel efficiency</source>
        <translation>Kernel-Effizienz</translation>
    </message>
    <message>
        <source>The share of the peak that real kernels do not reach.</source>
        <translation>Der Anteil des Peaks, den echte Kernel nicht erreichen.</translation>
    </message>
    <message>
        <source>vector work</source>
        <translation>Vektorarbeit</translation>
    </message>
    <message>
        <source>Norms, activations and unpacking, which use no matrix unit.</source>
        <translation>Normierungen, Aktivierungen und Entpacken, die keine Matrixeinheit nutzen.</translation>
    </message>
    <message>
        <source>waiting on memory</source>
        <translation>Warten auf Speicher</translation>
    </message>
    <message>
        <source>The arithmetic waits for weights, cache or activations.</source>
        <translation>Das Rechnen wartet auf Gewichte, Cache oder Aktivierungen.</translation>
    </message>
    <message>
        <source>network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Exchanges between devices that no arithmetic hides.</source>
        <translation>Austausch zwischen Geräten, den kein Rechnen verdeckt.</translation>
    </message>
    <message>
        <source>pipeline bubble</source>
        <translation>Pipeline-Blase</translation>
    </message>
    <message>
        <source>Stages stand idle while the pipeline fills and drains.</source>
        <translation>Stufen stehen still, während sich die Pipeline füllt und leert.</translation>
    </message>
    <message>
        <source>overhead</source>
        <translation>Overhead</translation>
    </message>
    <message>
        <source>Launches, scheduling and other work of the host.</source>
        <translation>Kernelstarts, Scheduling und andere Arbeit des Hosts.</translation>
    </message>
    <message>
        <source>fallback</source>
        <translation>Fallback</translation>
    </message>
    <message>
        <source>power limit</source>
        <translation>Leistungsgrenze</translation>
    </message>
    <message>
        <source>The clock is lowered to stay within the power limit.</source>
        <translation>Der Takt sinkt, um die Leistungsgrenze einzuhalten.</translation>
    </message>
    <message>
        <source>From peak to achieved</source>
        <translation>Vom Peak zum Erreichten</translation>
    </message>
    <message>
        <source>datasheet peak</source>
        <translation>Datenblatt-Peak</translation>
    </message>
    <message>
        <source>%1, one device</source>
        <translation>%1, ein Gerät</translation>
    </message>
    <message>
        <source>Takes %1, and leaves %2.</source>
        <translation>Nimmt %1 und lässt %2.</translation>
    </message>
    <message>
        <source>achieved</source>
        <translation>erreicht</translation>
    </message>
    <message>
        <source>%1 reaches %2; largest loss: %3</source>
        <translation>%1 erreicht %2; größter Verlust: %3</translation>
    </message>
    <message>
        <source>Memory by use</source>
        <translation>Speicher nach Zweck</translation>
    </message>
    <message>
        <source>in all</source>
        <translation>insgesamt</translation>
    </message>
    <message>
        <source>%1 needs %2 a device and has %3</source>
        <translation>%1 braucht %2 pro Gerät und hat %3</translation>
    </message>
    <message>
        <source>%1 uses %2 of %3 a device</source>
        <translation>%1 nutzt %2 von %3 pro Gerät</translation>
    </message>
    <message>
        <source>Another %1 stays in the host&apos;s memory</source>
        <translation>Weitere %1 bleiben im Speicher des Hosts</translation>
    </message>
    <message>
        <source>%1 sparse</source>
        <translation>%1 sparse</translation>
    </message>
    <message>
        <source>%1 dense</source>
        <translation>%1 dicht</translation>
    </message>
    <message>
        <source>fused</source>
        <translation>fusioniert</translation>
    </message>
    <message>
        <source>data only</source>
        <translation>nur Daten</translation>
    </message>
    <message>
        <source>on chip</source>
        <translation>on-chip</translation>
    </message>
    <message>
        <source>%1 (%2), run %3 times a pass</source>
        <translation>%1 (%2), %3-mal pro Durchlauf</translation>
    </message>
    <message>
        <source>Operators on %1</source>
        <translation>Operatoren auf %1</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intens.</translation>
    </message>
    <message>
        <source>Of roof</source>
        <translation>Vom Dach</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>Dach</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>The longest %1 of %2 operators, here and in the chart.</source>
        <translation>Die längsten %1 von %2 Operatoren, hier und im Diagramm.</translation>
    </message>
    <message>
        <source>One pass on one device, all layers together</source>
        <translation>Ein Durchlauf, ein Gerät, alle Schichten</translation>
    </message>
    <message>
        <source>Discs are the operators on %1, sized by their time and coloured as their roof</source>
        <translation>Kreise sind die Operatoren auf %1, so groß wie ihre Zeit und in der Farbe ihres Dachs</translation>
    </message>
    <message>
        <source>Fused and data-only operators (%1 of the time) are only in the table.</source>
        <translation>Fusionierte und reine Datenoperatoren (%1 der Zeit) stehen nur in der Tabelle.</translation>
    </message>
    <message>
        <source>On every card, %2 waits on memory</source>
        <translation>Auf allen Karten wartet %2 auf den Speicher</translation>
    </message>
    <message>
        <source>On %1, %2 waits on memory, at %3 of its roof</source>
        <translation>Auf %1 wartet %2 auf den Speicher, bei %3 des Dachs</translation>
    </message>
    <message>
        <source>On every card, %2 is limited by compute</source>
        <translation>Auf allen Karten ist %2 rechenlimitiert</translation>
    </message>
    <message>
        <source>On %1, %2 is limited by compute, at %3 of its roof</source>
        <translation>Auf %1 ist %2 rechenlimitiert, bei %3 des Dachs</translation>
    </message>
    <message>
        <source>On %1, the network holds %2 to %3 of its roof</source>
        <translation>Auf %1 hält das Netz die Phase %2 bei %3 des Dachs</translation>
    </message>
    <message>
        <source>On %1, the power limit holds %2 to %3 of its roof</source>
        <translation>Auf %1 hält die Leistungsgrenze die Phase %2 bei %3 des Dachs</translation>
    </message>
    <message>
        <source>Peak: %1</source>
        <translation>Peak: %1</translation>
    </message>
    <message>
        <source>Memory bandwidth: %1</source>
        <translation>Speicherbandbreite: %1</translation>
    </message>
    <message>
        <source>Ridge: %1 operations a byte</source>
        <translation>Knickpunkt: %1 Operationen pro Byte</translation>
    </message>
    <message>
        <source>%1, which is %2 of the roof</source>
        <translation>%1, das sind %2 des Dachs</translation>
    </message>
    <message>
        <source>%1 operations a byte: %2 over %3</source>
        <translation>%1 Operationen pro Byte: %2 durch %3</translation>
    </message>
    <message>
        <source>%1, with all its data on chip</source>
        <translation>%1, mit allen Daten auf dem Chip</translation>
    </message>
    <message>
        <source>%1 a pass, %2 of the time. %3</source>
        <translation>%1 pro Durchlauf, %2 der Zeit. %3</translation>
    </message>
    <message>
        <source>%1: ridge point</source>
        <translation>%1: Knickpunkt</translation>
    </message>
    <message>
        <source>Below %1 operations a byte, memory sets the speed; above it, compute does.</source>
        <translation>Unter %1 Operationen pro Byte bestimmt der Speicher das Tempo, darüber die Rechenleistung.</translation>
    </message>
    <message>
        <source>Roof: %1</source>
        <translation>Dach: %1</translation>
    </message>
    <message>
        <source>Baseline, %1</source>
        <translation>Referenz, %1</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>%1 more: %2</source>
        <translation>%1 weitere: %2</translation>
    </message>
    <message>
        <source>Time by operator</source>
        <translation>Zeit nach Operator</translation>
    </message>
    <message>
        <source>between operators</source>
        <translation>zwischen Operatoren</translation>
    </message>
    <message>
        <source>Launches, scheduling, transfers and waiting that belong to no one operator.</source>
        <translation>Starts, Scheduling, Transfers und Wartezeiten, die zu keinem einzelnen Operator gehören.</translation>
    </message>
    <message>
        <source>On %1, the longest is %2, with %3 of the time</source>
        <translation>Auf %1 am längsten: %2, %3 der Zeit</translation>
    </message>
    <message>
        <source>Cloud inference</source>
        <translation>Cloud-Inferenz</translation>
    </message>
    <message>
        <source>On-device</source>
        <translation>Auf dem Gerät</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Statisch</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Poisson</source>
        <translation>Poisson</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Selective</source>
        <translation>Selektiv</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Vollständig</translation>
    </message>
    <message>
        <source>$ an hour</source>
        <translation>$ pro Stunde</translation>
    </message>
    <message>
        <source>%1 an hour</source>
        <translation>%1 pro Stunde</translation>
    </message>
    <message>
        <source>%1 a year</source>
        <translation>%1 pro Jahr</translation>
    </message>
    <message>
        <source>%1 per device</source>
        <translation>%1 pro Gerät</translation>
    </message>
    <message>
        <source>%1 per kWh</source>
        <translation>%1 pro kWh</translation>
    </message>
    <message>
        <source>%1 per kW a month</source>
        <translation>%1 pro kW im Monat</translation>
    </message>
    <message>
        <source>%1 per 1M output tokens</source>
        <translation>%1 pro Mio. Ausgabe-Token</translation>
    </message>
    <message>
        <source>The job</source>
        <translation>Die Aufgabe</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Preise</translation>
    </message>
    <message>
        <source>The site</source>
        <translation>Der Standort</translation>
    </message>
    <message>
        <source>Hosts and network</source>
        <translation>Hosts und Netzwerk</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personal</translation>
    </message>
    <message>
        <source>Finance</source>
        <translation>Finanzen</translation>
    </message>
    <message>
        <source>A product in volume</source>
        <translation>Ein Produkt in Serie</translation>
    </message>
    <message>
        <source>Weights of flexibility</source>
        <translation>Gewichte der Flexibilität</translation>
    </message>
    <message>
        <source>None is known; enter one if you have it</source>
        <translation>Keiner bekannt; geben Sie einen ein, falls vorhanden</translation>
    </message>
    <message>
        <source>Set in the workload</source>
        <translation>Im Workload festgelegt</translation>
    </message>
    <message>
        <source>Changed by the user; the default is %1</source>
        <translation>Vom Nutzer geändert; der Standard ist %1</translation>
    </message>
    <message>
        <source>Entered by the user</source>
        <translation>Vom Nutzer eingegeben</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Annahmen</translation>
    </message>
    <message>
        <source>Region: %1. All are Rafter&apos;s defaults.</source>
        <translation>Region: %1. Alle sind Rafters Standardwerte.</translation>
    </message>
    <message>
        <source>Region: %1. The user&apos;s changes are marked.</source>
        <translation>Region: %1. Änderungen des Nutzers sind markiert.</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>Annahme</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Likely %1.</source>
        <translation>Wahrscheinlich %1.</translation>
    </message>
    <message>
        <source>no price</source>
        <translation>kein Preis</translation>
    </message>
    <message>
        <source>rent only</source>
        <translation>nur Miete</translation>
    </message>
    <message>
        <source>Total, porting included</source>
        <translation>Summe, mit Portierung</translation>
    </message>
    <message>
        <source>Cheapest when %1, porting included.</source>
        <translation>Am günstigsten %1, mit Portierung.</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>Buying %1 pays back against renting after %2</source>
        <translation>Amortisation von %1 gegenüber Miete: %2</translation>
    </message>
    <message>
        <source>Buying %1 does not pay back against renting, even once it is resold</source>
        <translation>%1 zu kaufen lohnt nicht, auch mit Wiederverkauf</translation>
    </message>
    <message>
        <source>Buying %1 beats renting, but only once it is resold</source>
        <translation>%1 zu kaufen lohnt erst mit dem Wiederverkauf</translation>
    </message>
    <message>
        <source>%1, rented</source>
        <translation>%1, Miete</translation>
    </message>
    <message>
        <source>%1 cannot be bought, so the choice is among ways of renting</source>
        <translation>%1 ist nicht käuflich, zur Wahl stehen also nur Mietarten</translation>
    </message>
    <message>
        <source>No price for renting %1 on demand is known; enter one among the assumptions</source>
        <translation>Für %1 ist kein On-Demand-Preis bekannt; tragen Sie einen bei den Annahmen ein</translation>
    </message>
    <message>
        <source>Renting %1 on demand beats owning it at any utilisation</source>
        <translation>%1: On-Demand schlägt Kauf bei jeder Auslastung</translation>
    </message>
    <message>
        <source>Owning %1 beats renting on demand above %2 utilisation</source>
        <translation>%1: Kauf schlägt On-Demand ab %2 Auslastung</translation>
    </message>
    <message>
        <source>Cost over time</source>
        <translation>Kosten im Zeitverlauf</translation>
    </message>
    <message>
        <source>Spent so far</source>
        <translation>Bisher ausgegeben</translation>
    </message>
    <message>
        <source>When owning pays</source>
        <translation>Wann sich der Kauf lohnt</translation>
    </message>
    <message>
        <source>Total over %1 years</source>
        <translation>Summe über %1 Jahre</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>Kauf</translation>
    </message>
    <message>
        <source>this study</source>
        <translation>diese Studie</translation>
    </message>
    <message>
        <source>owning beats on demand</source>
        <translation>Kauf günstiger</translation>
    </message>
    <message>
        <source>Run takes</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Best, %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Against the baseline</source>
        <translation>Gegenüber der Referenz</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Miete</translation>
    </message>
    <message>
        <source>Porting, on top of the rent</source>
        <translation>Portierung, zusätzlich zur Miete</translation>
    </message>
    <message>
        <source>The cheapest way, spot aside</source>
        <translation>Die günstigste Art, ohne Spot</translation>
    </message>
    <message>
        <source>Way of paying</source>
        <translation>Zahlungsart</translation>
    </message>
    <message>
        <source>Owning beats on demand above</source>
        <translation>Kauf schlägt On-Demand ab</translation>
    </message>
    <message>
        <source>meter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>At the meter, with cooling and idle time.</source>
        <translation>Am Zähler, mit Kühlung und Leerlauf.</translation>
    </message>
    <message>
        <source>Total cost of ownership</source>
        <translation>Gesamtkosten</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Porting, other</source>
        <translation>Portierung, Rest</translation>
    </message>
    <message>
        <source>Space, staff</source>
        <translation>Platz, Personal</translation>
    </message>
    <message>
        <source>Own against rent, for equal work</source>
        <translation>Kauf gegen Miete, bei gleicher Arbeit</translation>
    </message>
    <message>
        <source>Devices bought</source>
        <translation>Gekaufte Geräte</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>The workload states no demand, so the same one is assumed for every card.</source>
        <translation>Der Workload nennt keinen Bedarf, daher wird für alle Karten derselbe angenommen.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>In whole nodes</source>
        <translation>In ganzen Knoten</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>Ersatzgeräte</translation>
    </message>
    <message>
        <source>Share of the years charged to this job</source>
        <translation>Dieser Aufgabe zugerechneter Anteil der Jahre</translation>
    </message>
    <message>
        <source>Rated power (kW)</source>
        <translation>Nennleistung (kW)</translation>
    </message>
    <message>
        <source>Energy at the meter (kWh)</source>
        <translation>Energie am Zähler (kWh)</translation>
    </message>
    <message>
        <source>Porting (also paid when renting)</source>
        <translation>Portierung (auch bei Miete fällig)</translation>
    </message>
    <message>
        <source>Rent, at the median provider</source>
        <translation>Miete beim mittleren Anbieter</translation>
    </message>
    <message>
        <source>Change the numbers on the next sheet, and these follow. Speeds and power are estimates.</source>
        <translation>Ändern Sie die Zahlen auf dem nächsten Blatt, dann folgen diese. Tempo und Leistung sind Schätzungen. Maschinell übersetzt.</translation>
    </message>
    <message>
        <source>Flexibility: %1</source>
        <translation>Flexibilität: %1</translation>
    </message>
    <message>
        <source>Up to %1 if all that is unknown works</source>
        <translation>Bis zu %1, falls alles Unbekannte funktioniert</translation>
    </message>
    <message>
        <source>Add more hardware to see the trade between the two</source>
        <translation>Fügen Sie Hardware hinzu, um den Zielkonflikt zu sehen</translation>
    </message>
    <message>
        <source>Nothing on the board beats %1 at either</source>
        <translation>Nichts auf dem Board schlägt %1 in einem von beiden</translation>
    </message>
    <message>
        <source>Most flexible: %1. Most efficient: %2 (%3×)</source>
        <translation>Flexibel: %1. Effizient: %2 (%3×)</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>Pareto-Front</translation>
    </message>
    <message>
        <source>Nothing on the board is better at both</source>
        <translation>Nichts auf dem Board ist in beidem besser</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>%1 unknown</source>
        <translation>%1 unbekannt</translation>
    </message>
    <message>
        <source>Flexibility against efficiency</source>
        <translation>Flexibilität gegen Effizienz</translation>
    </message>
    <message>
        <source>Flexibility (models, formats and tools that work)</source>
        <translation>Flexibilität (Modelle, Formate, Werkzeuge)</translation>
    </message>
    <message>
        <source>%1 is left out, since it has no price.</source>
        <translation>%1 fehlt, da es keinen Preis hat.</translation>
    </message>
    <message>
        <source>What the flexibility is made of</source>
        <translation>Woraus die Flexibilität besteht</translation>
    </message>
    <message>
        <source>Only what is known to work counts</source>
        <translation>Es zählt nur, was nachweislich funktioniert</translation>
    </message>
    <message>
        <source>Flexibility</source>
        <translation>Flexibilität</translation>
    </message>
    <message>
        <source>Why %1 scores %2</source>
        <translation>Warum %1 auf %2 kommt</translation>
    </message>
    <message>
        <source>Select another card to see its evidence</source>
        <translation>Wählen Sie eine andere Karte, um ihre Belege zu sehen</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>%1 kg</source>
        <translation>%1 kg</translation>
    </message>
    <message>
        <source>%1 t</source>
        <translation>%1 t</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>Racks</translation>
    </message>
    <message>
        <source>Rated power of the fullest rack</source>
        <translation>Nennleistung des vollsten Racks</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>Kühlung</translation>
    </message>
    <message>
        <source>needs liquid</source>
        <translation>Flüssigkeit nötig</translation>
    </message>
    <message>
        <source>air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Power, racks and carbon</source>
        <translation>Strom, Racks und CO₂</translation>
    </message>
    <message>
        <source>System power at the peak</source>
        <translation>Systemleistung in der Spitze</translation>
    </message>
    <message>
        <source>Energy at the meter</source>
        <translation>Energie am Zähler</translation>
    </message>
    <message>
        <source>CO₂e from making the hardware</source>
        <translation>CO₂e aus der Herstellung</translation>
    </message>
    <message>
        <source>CO₂e from electricity: %1</source>
        <translation>CO₂e aus Strom: %1</translation>
    </message>
    <message>
        <source>CO₂e from electricity in other regions</source>
        <translation>CO₂e aus Strom in anderen Regionen</translation>
    </message>
    <message>
        <source>%1 requests</source>
        <translation>%1 Anfragen</translation>
    </message>
    <message>
        <source>Each token</source>
        <translation>Jedes Token</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>%1 in all, %2.</source>
        <translation>%1 insgesamt, %2.</translation>
    </message>
    <message>
        <source>No device meets every target. The rejections say which one to relax.</source>
        <translation>Kein Gerät erfüllt alle Ziele. Die Ablehnungen zeigen, welches zu lockern ist.</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Best: %1.</source>
        <translation>Am besten: %1.</translation>
    </message>
    <message>
        <source>Cost %1</source>
        <translation>Kosten %1</translation>
    </message>
    <message>
        <source>Time to the answer</source>
        <translation>Zeit bis zur Antwort</translation>
    </message>
    <message>
        <source>Shortlist</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>No demand was given, so each plan is costed at its own peak.</source>
        <translation>Es wurde kein Bedarf angegeben, daher ist jeder Plan bei seinem eigenen Maximum kalkuliert.</translation>
    </message>
    <message>
        <source>Lower and further right is better; nothing beats the line at both</source>
        <translation>Tiefer und weiter rechts ist besser; nichts schlägt die Linie in beidem</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Why each other device is out, from the plan that came nearest</source>
        <translation>Warum jedes andere Gerät ausscheidet, nach seinem aussichtsreichsten Plan</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Plans tried: %1. Devices that meet the targets: %2 of %3.</source>
        <translation>Geprüfte Pläne: %1. Geräte, die die Ziele erfüllen: %2 von %3.</translation>
    </message>
    <message>
        <source>Best cost %1</source>
        <translation>Beste Kosten %1</translation>
    </message>
    <message>
        <source>Cost to own</source>
        <translation>Kosten bei Kauf</translation>
    </message>
    <message>
        <source>Length of the run</source>
        <translation>Dauer des Laufs</translation>
    </message>
    <message>
        <source>Devices for the demand</source>
        <translation>Geräte für den Bedarf</translation>
    </message>
    <message>
        <source>%1 does not fit</source>
        <translation>Passt nicht auf %1</translation>
    </message>
    <message>
        <source>%1 cannot run it</source>
        <translation>%1 kann ihn nicht ausführen</translation>
    </message>
    <message>
        <source>%1 has no such figure.</source>
        <translation>Für %1 gibt es diesen Wert nicht.</translation>
    </message>
    <message>
        <source>%1 does not run the workload anywhere in this range.</source>
        <translation>%1 führt den Workload nirgends in diesem Bereich aus.</translation>
    </message>
    <message>
        <source>%1 is best at first; %2 takes over at about %3</source>
        <translation>Anfangs liegt %1 vorn; bei etwa %3 übernimmt %2</translation>
    </message>
    <message>
        <source>The mark shows where the card is now</source>
        <translation>Die Marke zeigt, wo die Karte jetzt steht</translation>
    </message>
    <message>
        <source>%1 is best over the whole range</source>
        <translation>%1 liegt im ganzen Bereich vorn</translation>
    </message>
    <message>
        <source>Throughput (%1)</source>
        <translation>Durchsatz (%1)</translation>
    </message>
    <message>
        <source>Memory in use on a device</source>
        <translation>Belegter Speicher pro Gerät</translation>
    </message>
    <message>
        <source>Power (%1)</source>
        <translation>Leistung (%1)</translation>
    </message>
    <message>
        <source>Achieved TOPS per watt (%1)</source>
        <translation>Erreichte TOPS pro Watt (%1)</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>Put hardware and a workload on the board to compare them.</source>
        <translation>Legen Sie Hardware und einen Workload aufs Board, um zu vergleichen.</translation>
    </message>
    <message>
        <source>The workload runs on no card anywhere in this range.</source>
        <translation>Der Workload läuft in diesem Bereich auf keiner Karte.</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>Bei %1: %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>cheaper</source>
        <translation>günstiger</translation>
    </message>
    <message>
        <source>dearer</source>
        <translation>teurer</translation>
    </message>
    <message>
        <source>What matters most</source>
        <translation>Was am meisten zählt</translation>
    </message>
    <message>
        <source>Cost of %1 %2</source>
        <translation>Kosten von %1 %2</translation>
    </message>
    <message>
        <source>The strongest influence on the %1 %2 of %3: %4</source>
        <translation>Der stärkste Einfluss auf die %1 %2 von %3: %4</translation>
    </message>
    <message>
        <source>Each end of a bar is paid for in the way that is cheapest there.</source>
        <translation>Jedes Ende eines Balkens wird auf die dort günstigste Art bezahlt.</translation>
    </message>
    <message>
        <source>The speed is an estimate, and may be off by %1 to %2.</source>
        <translation>Das Tempo ist eine Schätzung und kann um %1 bis %2 abweichen.</translation>
    </message>
    <message>
        <source>The price of %1 is an assumption; get a quote.</source>
        <translation>Der Preis von %1 ist eine Annahme; holen Sie ein Angebot ein.</translation>
    </message>
    <message>
        <source>The rent of %1, %2 an hour, is an assumption; get a quote.</source>
        <translation>Die Miete von %1, %2 pro Stunde, ist eine Annahme; holen Sie ein Angebot ein.</translation>
    </message>
    <message>
        <source>Providers ask from %1 to %2 for the same rent; the median is used.</source>
        <translation>Die Anbieter verlangen %1 bis %2 für dieselbe Miete; verwendet wird der Median.</translation>
    </message>
    <message>
        <source>%1 is a what-if, priced as the real device.</source>
        <translation>%1 ist fiktiv und hat den Preis des echten Geräts.</translation>
    </message>
    <message>
        <source>%1 can only be rented, which ties you to its cloud.</source>
        <translation>%1 lässt sich nur mieten, was Sie an diese Cloud bindet.</translation>
    </message>
    <message>
        <source>A rack draws %1, which needs liquid cooling.</source>
        <translation>Ein Rack zieht %1 und braucht daher Flüssigkeitskühlung.</translation>
    </message>
    <message>
        <source>%1, %2, undercuts %5 below %3 an hour (now %4).</source>
        <translation>%1, %2, unterbietet %5 bei weniger als %3 pro Stunde (jetzt %4).</translation>
    </message>
    <message>
        <source>%1 undercuts %4 below a price of %2 (now %3).</source>
        <translation>%1 unterbietet %4 bei einem Preis unter %2 (jetzt %3).</translation>
    </message>
    <message>
        <source>At %1 utilisation, %2 undercuts %3.</source>
        <translation>Bei %1 Auslastung ist %2 günstiger als %3.</translation>
    </message>
    <message>
        <source>No card on the board runs the workload. Try a card&apos;s remedies, or other hardware.</source>
        <translation>Keine Karte auf dem Board führt den Workload aus. Probieren Sie die Abhilfen einer Karte oder andere Hardware.</translation>
    </message>
    <message>
        <source>Typical NPU</source>
        <translation>Typische NPU</translation>
    </message>
    <message>
        <source>Typical FPGA</source>
        <translation>Typisches FPGA</translation>
    </message>
    <message>
        <source>Custom chip</source>
        <translation>Eigener Chip</translation>
    </message>
    <message>
        <source>%1 is cheapest at first</source>
        <translation>Anfangs am günstigsten: %1</translation>
    </message>
    <message>
        <source>%1 units</source>
        <translation>%1 Stück</translation>
    </message>
    <message>
        <source>%1 above %2</source>
        <translation>%1 ab %2</translation>
    </message>
    <message>
        <source>%1 is cheapest at every volume</source>
        <translation>Bei jeder Stückzahl am günstigsten: %1</translation>
    </message>
    <message>
        <source>Cost of a product against its volume</source>
        <translation>Kosten eines Produkts nach Stückzahl</translation>
    </message>
    <message>
        <source>Units shipped</source>
        <translation>Ausgelieferte Stückzahl</translation>
    </message>
    <message>
        <source>%1 once, and %2 for each unit</source>
        <translation>%1 einmalig und %2 pro Stück</translation>
    </message>
    <message>
        <source>The custom chip breaks even with it at %1 units</source>
        <translation>Der eigene Chip zieht bei %1 Stück gleich</translation>
    </message>
    <message>
        <source>Devices and spares</source>
        <translation>Geräte und Ersatz</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Power, cooling</source>
        <translation>Strom, Kühlung</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Personal</translation>
    </message>
    <message>
        <source>Porting</source>
        <translation>Portierung</translation>
    </message>
    <message>
        <source>Cost of capital</source>
        <translation>Kapitalkosten</translation>
    </message>
    <message>
        <source>Resale</source>
        <translation>Wiederverkauf</translation>
    </message>
    <message>
        <source>On demand</source>
        <translation>On-Demand</translation>
    </message>
    <message>
        <source>Reserved, 1 year</source>
        <translation>Reserv. 1 Jahr</translation>
    </message>
    <message>
        <source>Reserved, 3 years</source>
        <translation>Reserv. 3 Jahre</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>owned</source>
        <translation>gekauft</translation>
    </message>
    <message>
        <source>rented on demand</source>
        <translation>on demand gemietet</translation>
    </message>
    <message>
        <source>reserved for 1 year</source>
        <translation>für 1 Jahr reserviert</translation>
    </message>
    <message>
        <source>reserved for 3 years</source>
        <translation>für 3 Jahre reserviert</translation>
    </message>
    <message>
        <source>rented as spot</source>
        <translation>als Spot gemietet</translation>
    </message>
    <message>
        <source>per run</source>
        <translation>pro Lauf</translation>
    </message>
    <message>
        <source>per unit</source>
        <translation>pro Stück</translation>
    </message>
    <message>
        <source>per 1M tokens</source>
        <translation>pro Mio. Token</translation>
    </message>
    <message>
        <source>per 1M frames</source>
        <translation>pro Mio. Frames</translation>
    </message>
    <message>
        <source>per 1M samples</source>
        <translation>pro Mio. Samples</translation>
    </message>
    <message>
        <source>1 year</source>
        <translation>1 Jahr</translation>
    </message>
    <message>
        <source>One unit for %1 at %2 %3, %4 busy</source>
        <translation>Ein Stück für %1 bei %2 %3, zu %4 ausgelastet</translation>
    </message>
    <message>
        <source>%1 at %2 %3, %4 busy</source>
        <translation>%1 bei %2 %3, zu %4 ausgelastet</translation>
    </message>
    <message>
        <source>Set by the user</source>
        <translation>Vom Nutzer festgelegt</translation>
    </message>
    <message>
        <source>Estimated by Rafter</source>
        <translation>Von Rafter geschätzt</translation>
    </message>
    <message>
        <source>From the catalog</source>
        <translation>Aus dem Katalog</translation>
    </message>
    <message>
        <source>Speed of one device</source>
        <translation>Tempo eines Geräts</translation>
    </message>
    <message>
        <source>Devices that work as one</source>
        <translation>Geräte, die als Einheit arbeiten</translation>
    </message>
    <message>
        <source>Devices bought together</source>
        <translation>Gemeinsam gekaufte Geräte</translation>
    </message>
    <message>
        <source>System power for one device, busy</source>
        <translation>Systemleistung pro Gerät, unter Last</translation>
    </message>
    <message>
        <source>System power for one device, idle</source>
        <translation>Systemleistung pro Gerät, im Leerlauf</translation>
    </message>
    <message>
        <source>System power for one device, rated</source>
        <translation>Systemleistung pro Gerät, Nennwert</translation>
    </message>
    <message>
        <source>Tiers of fast switches</source>
        <translation>Ebenen schneller Switches</translation>
    </message>
    <message>
        <source>Link speed against 400 Gbit/s</source>
        <translation>Link-Tempo relativ zu 400 Gbit/s</translation>
    </message>
    <message>
        <source>Share of frameworks that work</source>
        <translation>Anteil der Frameworks, die laufen</translation>
    </message>
    <message>
        <source>%1: devices in an instance</source>
        <translation>%1: Geräte pro Instanz</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>passt nicht</translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation>läuft nicht</translation>
    </message>
    <message>
        <source>What runs where</source>
        <translation>Was wo läuft</translation>
    </message>
    <message>
        <source>Speed of one device, as a share of the fastest on the board</source>
        <translation>Tempo eines Geräts, als Anteil des schnellsten auf dem Board</translation>
    </message>
    <message>
        <source>Performance portability</source>
        <translation>Performance-Portabilität</translation>
    </message>
    <message>
        <source>Performance portability is the harmonic mean of the shares, and 0 if any workload does not run (Pennycook et al. 2016). An amber underline marks a missed target or a fallback.</source>
        <translation>Die Performance-Portabilität ist das harmonische Mittel der Anteile, und 0, wenn ein Workload nicht läuft (Pennycook et al. 2016). Orange unterstrichen ist ein verfehltes Ziel oder ein Fallback.</translation>
    </message>
    <message>
        <source>Speed of one device, as a share of the fastest. Drop more workloads on the board to compare them here.</source>
        <translation>Tempo eines Geräts, als Anteil des schnellsten. Ziehen Sie weitere Workloads auf das Board, um sie hier zu vergleichen.</translation>
    </message>
    <message>
        <source>Each decode step reads %1 of weights and %2 of KV cache to make one token, so the matrix units mostly wait.</source>
        <translation>Jeder Decode-Schritt liest %1 Gewichte und %2 KV-Cache für ein einziges Token, daher warten die Matrixeinheiten meist.</translation>
    </message>
    <message>
        <source>Each decode step reads %1 of weights and %2 of KV cache to make %3 tokens, so the matrix units mostly wait.</source>
        <translation>Jeder Decode-Schritt liest %1 Gewichte und %2 KV-Cache für %3 Token, daher warten die Matrixeinheiten meist.</translation>
    </message>
    <message>
        <source>Working through prompts of %1 tokens takes %2 of the time, and keeps the matrix units busy.</source>
        <translation>Prompts mit %1 Token abzuarbeiten kostet %2 der Zeit und lastet die Matrixeinheiten aus.</translation>
    </message>
    <message>
        <source>Arithmetic takes %1 of the time. After padding, software and waiting, the chip reaches %2 of its peak.</source>
        <translation>Das Rechnen kostet %1 der Zeit. Nach Padding, Software und Warten erreicht der Chip %2 seines Peaks.</translation>
    </message>
    <message>
        <source>Moving data to and from memory takes %1 of the time, so the chip reaches only %2 of its peak.</source>
        <translation>Daten von und zum Speicher zu bewegen kostet %1 der Zeit, daher erreicht der Chip nur %2 seines Peaks.</translation>
    </message>
    <message>
        <source>The devices spend %1 of the time waiting for each other&apos;s results.</source>
        <translation>Die Geräte warten %1 der Zeit auf die Ergebnisse der anderen.</translation>
    </message>
    <message>
        <source>Operators that the chip lacks run on another processor, which takes %1 of the time.</source>
        <translation>Operatoren, die dem Chip fehlen, laufen auf einem anderen Prozessor; das kostet %1 der Zeit.</translation>
    </message>
    <message>
        <source>The kernels are so short that starting them, and the host&apos;s work between them, take %1 of the time.</source>
        <translation>Die Kernel sind so kurz, dass ihr Start und die Arbeit des Hosts dazwischen %1 der Zeit kosten.</translation>
    </message>
    <message>
        <source>The chip lowers its clock to stay within %1, and reaches %2 of its peak.</source>
        <translation>Der Chip senkt den Takt, um unter %1 zu bleiben, und erreicht %2 seines Peaks.</translation>
    </message>
    <message>
        <source>repeated ×%1</source>
        <translation>wiederholt ×%1</translation>
    </message>
    <message>
        <source>once</source>
        <translation>einmal</translation>
    </message>
    <message>
        <source>Vector unit</source>
        <translation>Vektoreinheit</translation>
    </message>
    <message>
        <source>Nothing falls back; “%1” takes the most time, %2</source>
        <translation>Kein Fallback; „%1“ braucht die meiste Zeit, %2</translation>
    </message>
    <message>
        <source>One operator falls back (%1): %2 of the operators&apos; time</source>
        <translation>Ein Operator weicht aus (%1): %2 der Operatorzeit</translation>
    </message>
    <message>
        <source>%1 operators fall back or move with those that do (%2): %3 of the operators&apos; time</source>
        <translation>%1 Operatoren weichen aus oder wandern mit (%2): %3 der Operatorzeit</translation>
    </message>
    <message>
        <source>Operator graph</source>
        <translation>Operatorgraph</translation>
    </message>
    <message>
        <source>This estimate is not broken down by operator</source>
        <translation>Diese Schätzung ist nicht nach Operatoren aufgeschlüsselt</translation>
    </message>
    <message>
        <source>Time, ×%1</source>
        <translation>Zeit, ×%1</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Operationen</translation>
    </message>
    <message>
        <source>Of the %1 peak</source>
        <translation>Vom %1-Peak</translation>
    </message>
    <message>
        <source>Memory traffic</source>
        <translation>Speicherverkehr</translation>
    </message>
    <message>
        <source>%1 × %2 × %3</source>
        <translation>%1 × %2 × %3</translation>
    </message>
    <message>
        <source>Rows × depth × columns</source>
        <translation>Zeilen × Tiefe × Spalten</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>%1 · %2 of the time</source>
        <translation>%1 · %2 der Zeit</translation>
    </message>
    <message>
        <source>Trillions of operations a second; a datasheet gives the peak, which real workloads never reach.</source>
        <translation>Billionen (10¹²) Operationen pro Sekunde; ein Datenblatt nennt den Peak, den echte Workloads nie erreichen.</translation>
    </message>
    <message>
        <source>Trillions of floating-point operations a second, with a multiply-add counted as two.</source>
        <translation>Billionen (10¹²) Gleitkommaoperationen pro Sekunde, wobei ein Multiply-Add doppelt zählt.</translation>
    </message>
    <message>
        <source>Trillions of useful operations for each joule, which depends on whether the watts are counted at the chip, system or facility.</source>
        <translation>Billionen (10¹²) nützlicher Operationen pro Joule; der Wert hängt davon ab, ob die Watt am Chip, am System oder am Standort gezählt werden.</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>The work that all of a card&apos;s devices finish in a second when they are kept busy.</source>
        <translation>Die Arbeit, die alle Geräte einer Karte in einer Sekunde erledigen, wenn sie ausgelastet sind.</translation>
    </message>
    <message>
        <source>The time from handing in one request or frame to having its whole answer.</source>
        <translation>Die Zeit von der Abgabe einer Anfrage oder eines Frames bis zur vollständigen Antwort.</translation>
    </message>
    <message>
        <source>Time to first token: how long a user waits before the answer starts to appear.</source>
        <translation>Time to First Token: wie lange ein Nutzer wartet, bis die Antwort zu erscheinen beginnt.</translation>
    </message>
    <message>
        <source>Time per output token: the pause between one token of an answer and the next.</source>
        <translation>Time per Output Token: die Pause zwischen einem Token einer Antwort und dem nächsten.</translation>
    </message>
    <message>
        <source>Time per token</source>
        <translation>Zeit pro Token</translation>
    </message>
    <message>
        <source>Model FLOPs utilisation: the share of the peak rate that goes into the model&apos;s own arithmetic during training.</source>
        <translation>Model FLOPs Utilisation: der Anteil der Spitzenrate, der beim Training in die Arithmetik des Modells selbst geht.</translation>
    </message>
    <message>
        <source>Goodput</source>
        <translation>Goodput</translation>
    </message>
    <message>
        <source>The share of a cluster&apos;s time that is left for training after checkpoints, failures and restarts.</source>
        <translation>Der Anteil der Zeit eines Clusters, der nach Checkpoints, Ausfällen und Neustarts für das Training bleibt.</translation>
    </message>
    <message>
        <source>The datasheet&apos;s highest rate without the doubling that vendors claim for sparsity.</source>
        <translation>Die höchste Rate im Datenblatt, ohne die Verdopplung, die Hersteller für Sparsity angeben.</translation>
    </message>
    <message>
        <source>Likely range</source>
        <translation>Wahrscheinlicher Bereich</translation>
    </message>
    <message>
        <source>The range in which four in five real measurements are expected to fall.</source>
        <translation>Der Bereich, in dem vier von fünf echten Messungen liegen sollten.</translation>
    </message>
    <message>
        <source>likely</source>
        <translation>wahrsch.</translation>
    </message>
    <message>
        <source>A card&apos;s results, kept as they were, so that you can see what your edits change.</source>
        <translation>Die festgehaltenen Ergebnisse einer Karte, an denen Sie sehen, was Ihre Änderungen bewirken.</translation>
    </message>
    <message>
        <source>What-if</source>
        <translation>Fiktiv</translation>
    </message>
    <message>
        <source>A card whose memory, power, peak or operators you have changed from the real device&apos;s.</source>
        <translation>Eine Karte, deren Speicher, Leistung, Peak oder Operatoren Sie gegenüber dem echten Gerät geändert haben.</translation>
    </message>
    <message>
        <source>A chart of the highest rate that a device allows at each intensity: memory sets the slope, and arithmetic the flat roof.</source>
        <translation>Ein Diagramm der höchsten Rate, die ein Gerät bei jeder Intensität zulässt: Der Speicher bestimmt die Schräge, das Rechenwerk das flache Dach.</translation>
    </message>
    <message>
        <source>Ridge point</source>
        <translation>Knickpunkt</translation>
    </message>
    <message>
        <source>The intensity at which a roofline turns flat; work to its left waits for memory, and work to its right for arithmetic.</source>
        <translation>Die Intensität, bei der eine Roofline flach wird; Arbeit links davon wartet auf den Speicher, rechts davon auf das Rechenwerk.</translation>
    </message>
    <message>
        <source>ridge</source>
        <translation>Knickpunkt</translation>
    </message>
    <message>
        <source>Arithmetic intensity</source>
        <translation>Arithmetische Intensität</translation>
    </message>
    <message>
        <source>The operations done for each byte that is moved to or from main memory.</source>
        <translation>Die Operationen pro Byte, das vom oder zum Hauptspeicher bewegt wird.</translation>
    </message>
    <message>
        <source>The bytes that a memory or a link can move in a second.</source>
        <translation>Die Bytes, die ein Speicher oder ein Link in einer Sekunde bewegen kann.</translation>
    </message>
    <message>
        <source>Memory-bound</source>
        <translation>Speicherlimit</translation>
    </message>
    <message>
        <source>The speed is set by moving data, so more bandwidth or smaller formats help and a higher peak does not.</source>
        <translation>Das Bewegen der Daten bestimmt das Tempo; mehr Bandbreite oder kleinere Formate helfen, ein höherer Peak nicht.</translation>
    </message>
    <message>
        <source>Compute-bound</source>
        <translation>Rechenlimit</translation>
    </message>
    <message>
        <source>The speed is set by arithmetic, so a higher peak or a faster format helps and more bandwidth does not.</source>
        <translation>Das Rechnen bestimmt das Tempo; ein höherer Peak oder ein schnelleres Format helfen, mehr Bandbreite nicht.</translation>
    </message>
    <message>
        <source>Network-bound</source>
        <translation>Netzlimit</translation>
    </message>
    <message>
        <source>The speed is set by the devices waiting for each other&apos;s results.</source>
        <translation>Das Warten der Geräte auf die Ergebnisse der anderen bestimmt das Tempo.</translation>
    </message>
    <message>
        <source>Host-bound</source>
        <translation>Host-Limit</translation>
    </message>
    <message>
        <source>The speed is set by the processor that feeds the accelerator, or by work that falls back to it.</source>
        <translation>Das Tempo bestimmt der Prozessor, der den Beschleuniger versorgt, oder Arbeit, die auf ihn ausweicht.</translation>
    </message>
    <message>
        <source>Power-limited</source>
        <translation>Leistungslimit</translation>
    </message>
    <message>
        <source>The chip has lowered its clock to stay within its power limit.</source>
        <translation>Der Chip hat seinen Takt gesenkt, um seine Leistungsgrenze einzuhalten.</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>Padding</translation>
    </message>
    <message>
        <source>Zeros added so that a small matrix fills the whole array, which cost time and do no useful work.</source>
        <translation>Nullen, mit denen eine kleine Matrix das ganze Array füllt; sie kosten Zeit und leisten keine nützliche Arbeit.</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>A word or piece of a word, the unit in which a language model reads and writes.</source>
        <translation>Ein Wort oder Wortteil; die Einheit, in der ein Sprachmodell liest und schreibt.</translation>
    </message>
    <message>
        <source>The numbers that a model has learnt, which must be held in memory and read for every pass.</source>
        <translation>Die Zahlen, die ein Modell gelernt hat; sie müssen im Speicher liegen und für jeden Durchlauf gelesen werden.</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>The intermediate values that pass from one layer of a model to the next.</source>
        <translation>Die Zwischenwerte, die von einer Schicht eines Modells zur nächsten gehen.</translation>
    </message>
    <message>
        <source>The keys and values that a language model keeps for every token of every running request, so that it need not compute them again.</source>
        <translation>Die Keys und Values, die ein Sprachmodell für jedes Token jeder laufenden Anfrage aufbewahrt, um sie nicht neu berechnen zu müssen.</translation>
    </message>
    <message>
        <source>One step in a model&apos;s graph, such as a matrix product or a convolution.</source>
        <translation>Ein Schritt im Graphen eines Modells, etwa ein Matrixprodukt oder eine Faltung.</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>One program that the device runs, for one operator or for several that are fused.</source>
        <translation>Ein Programm, das das Gerät ausführt, für einen Operator oder für mehrere fusionierte.</translation>
    </message>
    <message>
        <source>Fused</source>
        <translation>Fusioniert</translation>
    </message>
    <message>
        <source>Run within the kernel before it, so that its input never travels to main memory.</source>
        <translation>Im Kernel davor mit ausgeführt, sodass seine Eingabe nie in den Hauptspeicher wandert.</translation>
    </message>
    <message>
        <source>Running an operator on another processor, usually the CPU, because the accelerator lacks it.</source>
        <translation>Einen Operator auf einem anderen Prozessor ausführen, meist der CPU, weil er dem Beschleuniger fehlt.</translation>
    </message>
    <message>
        <source>falls back</source>
        <translation>Fallback</translation>
    </message>
    <message>
        <source>fall back</source>
        <translation>ausweichen</translation>
    </message>
    <message>
        <source>Mixture of experts</source>
        <translation>Mixture of Experts</translation>
    </message>
    <message>
        <source>A model that holds many sub-networks and sends each token through only a few of them.</source>
        <translation>Ein Modell, das viele Teilnetze enthält und jedes Token nur durch wenige davon schickt.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>The format in which numbers are stored and multiplied; fewer bits are faster and smaller, but may cost accuracy.</source>
        <translation>Das Format, in dem Zahlen gespeichert und multipliziert werden; weniger Bits sind schneller und kleiner, können aber Genauigkeit kosten.</translation>
    </message>
    <message>
        <source>32-bit floating point, the most exact and the slowest of the usual formats; TF32 multiplies it with fewer digits.</source>
        <translation>32-Bit-Gleitkomma, das genaueste und langsamste der üblichen Formate; TF32 multipliziert es mit weniger Stellen.</translation>
    </message>
    <message>
        <source>16-bit floating point with the range of FP32 and fewer digits, the usual format for training.</source>
        <translation>16-Bit-Gleitkomma mit dem Wertebereich von FP32 und weniger Stellen, das übliche Format für das Training.</translation>
    </message>
    <message>
        <source>16-bit floating point with more digits than BF16 and a smaller range.</source>
        <translation>16-Bit-Gleitkomma mit mehr Stellen als BF16 und kleinerem Wertebereich.</translation>
    </message>
    <message>
        <source>8-bit floating point, which halves the bytes of BF16 and on recent chips doubles the peak.</source>
        <translation>8-Bit-Gleitkomma, das die Bytes von BF16 halbiert und auf neueren Chips den Peak verdoppelt.</translation>
    </message>
    <message>
        <source>4-bit floating point, in which each small group of numbers shares a scale.</source>
        <translation>4-Bit-Gleitkomma, bei dem sich jede kleine Gruppe von Zahlen einen Skalierungsfaktor teilt.</translation>
    </message>
    <message>
        <source>8-bit integers, the usual format of NPUs and FPGAs.</source>
        <translation>8-Bit-Ganzzahlen, das übliche Format von NPUs und FPGAs.</translation>
    </message>
    <message>
        <source>4-bit integers with a scale for each group, used to shrink a model&apos;s weights.</source>
        <translation>4-Bit-Ganzzahlen mit einem Skalierungsfaktor pro Gruppe, mit denen man die Gewichte eines Modells verkleinert.</translation>
    </message>
    <message>
        <source>Two of every four weights are zero, which some chips skip to double their peak.</source>
        <translation>Zwei von je vier Gewichten sind null; manche Chips überspringen sie und verdoppeln so ihren Peak.</translation>
    </message>
    <message>
        <source>Sparsity</source>
        <translation>Sparsity</translation>
    </message>
    <message>
        <source>Non-maximum suppression: the last step of object detection, which drops boxes that overlap a better one.</source>
        <translation>Non-Maximum Suppression: der letzte Schritt der Objekterkennung, der Boxen verwirft, die eine bessere überlappen.</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>Inferenz</translation>
    </message>
    <message>
        <source>Using a trained model to get answers.</source>
        <translation>Ein trainiertes Modell nutzen, um Antworten zu erhalten.</translation>
    </message>
    <message>
        <source>Prefill</source>
        <translation>Prefill</translation>
    </message>
    <message>
        <source>The phase in which a language model reads the whole prompt at once, usually limited by arithmetic.</source>
        <translation>Die Phase, in der ein Sprachmodell den ganzen Prompt auf einmal liest; meist rechenlimitiert.</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>Decode</translation>
    </message>
    <message>
        <source>The phase in which a language model writes its answer one token at a time, usually limited by memory bandwidth.</source>
        <translation>Die Phase, in der ein Sprachmodell seine Antwort Token für Token schreibt; meist durch die Speicherbandbreite begrenzt.</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>Inputs that are worked on together and share one read of the weights, which raises both throughput and latency.</source>
        <translation>Eingaben, die gemeinsam bearbeitet werden und sich ein Lesen der Gewichte teilen; das erhöht Durchsatz und Latenz.</translation>
    </message>
    <message>
        <source>The requests that are under way at the same time.</source>
        <translation>Die Anfragen, die zur selben Zeit laufen.</translation>
    </message>
    <message>
        <source>A load in which requests arrive at random at a given mean rate, and queue when the devices are busy.</source>
        <translation>Eine Last, bei der Anfragen zufällig mit einer gegebenen mittleren Rate eintreffen und anstehen, wenn die Geräte beschäftigt sind.</translation>
    </message>
    <message>
        <source>A cheap draft guesses several tokens, and the model checks them all in one step.</source>
        <translation>Ein billiger Entwurf rät mehrere Token, und das Modell prüft sie alle in einem Schritt.</translation>
    </message>
    <message>
        <source>Offload</source>
        <translation>Auslagern</translation>
    </message>
    <message>
        <source>Keeping what does not fit in the host&apos;s memory, and fetching it over a slower link when it is needed.</source>
        <translation>Was nicht passt, im Speicher des Hosts halten und bei Bedarf über einen langsameren Link holen.</translation>
    </message>
    <message>
        <source>The software that runs the model on the device.</source>
        <translation>Die Software, die das Modell auf dem Gerät ausführt.</translation>
    </message>
    <message>
        <source>The sequences or samples that all devices together work through for one update of the weights.</source>
        <translation>Die Sequenzen oder Samples, die alle Geräte zusammen für eine Aktualisierung der Gewichte abarbeiten.</translation>
    </message>
    <message>
        <source>The part of the global batch that one copy of the model works on at a time.</source>
        <translation>Der Teil des globalen Batches, den eine Kopie des Modells auf einmal bearbeitet.</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>Gradienten</translation>
    </message>
    <message>
        <source>How each weight should change, as the backward pass finds it.</source>
        <translation>Wie sich jedes Gewicht ändern soll, ermittelt im Rückwärtsdurchlauf.</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>Optimierer</translation>
    </message>
    <message>
        <source>The rule that turns gradients into new weights, and that keeps running averages for each of them in memory.</source>
        <translation>Die Regel, die aus Gradienten neue Gewichte macht und für jedes gleitende Mittelwerte im Speicher hält.</translation>
    </message>
    <message>
        <source>Each layer&apos;s matrices are split over several devices, which needs very fast links.</source>
        <translation>Die Matrizen jeder Schicht werden auf mehrere Geräte verteilt, was sehr schnelle Links erfordert.</translation>
    </message>
    <message>
        <source>The layers are split into stages on different devices, and micro-batches flow through them.</source>
        <translation>Die Schichten werden in Stufen auf verschiedene Geräte verteilt, und Micro-Batches fließen hindurch.</translation>
    </message>
    <message>
        <source>Data parallel</source>
        <translation>Daten-parallel</translation>
    </message>
    <message>
        <source>Copies of the model train on different data and average their gradients.</source>
        <translation>Kopien des Modells trainieren mit verschiedenen Daten und mitteln ihre Gradienten.</translation>
    </message>
    <message>
        <source>Each long sequence is split over several devices.</source>
        <translation>Jede lange Sequenz wird auf mehrere Geräte verteilt.</translation>
    </message>
    <message>
        <source>The experts of a mixture lie on different devices, and each token is sent to those it needs.</source>
        <translation>Die Experten liegen auf verschiedenen Geräten, und jedes Token wird zu denen geschickt, die es braucht.</translation>
    </message>
    <message>
        <source>Pipeline bubble</source>
        <translation>Pipeline-Blase</translation>
    </message>
    <message>
        <source>The time that stages stand idle while a pipeline fills and drains.</source>
        <translation>Die Zeit, in der Stufen stillstehen, während sich eine Pipeline füllt und leert.</translation>
    </message>
    <message>
        <source>bubble</source>
        <translation>Blase</translation>
    </message>
    <message>
        <source>Dividing the optimiser&apos;s state, the gradients and the weights among the copies of a model, to save memory.</source>
        <translation>Optimierer-Zustand, Gradienten und Gewichte auf die Kopien eines Modells verteilen, um Speicher zu sparen.</translation>
    </message>
    <message>
        <source>Dropping activations and computing them again in the backward pass, which trades time for memory.</source>
        <translation>Aktivierungen verwerfen und im Rückwärtsdurchlauf neu berechnen; das tauscht Zeit gegen Speicher.</translation>
    </message>
    <message>
        <source>Collective</source>
        <translation>Kollektive Operation</translation>
    </message>
    <message>
        <source>An exchange in which a group of devices all take part, such as adding up their gradients.</source>
        <translation>Ein Austausch, an dem eine ganze Gruppe von Geräten teilnimmt, etwa das Aufsummieren ihrer Gradienten.</translation>
    </message>
    <message>
        <source>Fine-tuning that trains small added matrices and leaves the weights alone; QLoRA also stores the weights in 4 bits.</source>
        <translation>Feintuning, das kleine Zusatzmatrizen trainiert und die Gewichte unverändert lässt; QLoRA speichert die Gewichte zudem in 4 Bit.</translation>
    </message>
    <message>
        <source>Central processing unit: a general processor that runs any program, with few units for matrices.</source>
        <translation>Central Processing Unit: ein Allzweckprozessor, der jedes Programm ausführt und wenige Einheiten für Matrizen hat.</translation>
    </message>
    <message>
        <source>Graphics processing unit: a programmable processor with thousands of parallel lanes and fast memory.</source>
        <translation>Graphics Processing Unit: ein programmierbarer Prozessor mit Tausenden paralleler Rechenpfade und schnellem Speicher.</translation>
    </message>
    <message>
        <source>Tensor processing unit: Google&apos;s accelerator, built around large systolic arrays.</source>
        <translation>Tensor Processing Unit: Googles Beschleuniger, gebaut um große systolische Arrays.</translation>
    </message>
    <message>
        <source>Neural processing unit: a frugal accelerator that runs a fixed set of operators, usually in 8 bits.</source>
        <translation>Neural Processing Unit: ein sparsamer Beschleuniger, der einen festen Satz von Operatoren ausführt, meist in 8 Bit.</translation>
    </message>
    <message>
        <source>Field-programmable gate array: a chip whose logic can be rewired for a model after it is made.</source>
        <translation>Field-Programmable Gate Array: ein Chip, dessen Logik sich nach der Fertigung für ein Modell umverdrahten lässt.</translation>
    </message>
    <message>
        <source>Application-specific integrated circuit: a chip made for one kind of work, efficient but costly to design and fixed once made.</source>
        <translation>Anwendungsspezifische integrierte Schaltung: ein Chip für eine Art von Arbeit, effizient, aber teuer im Entwurf und nach der Fertigung unveränderlich.</translation>
    </message>
    <message>
        <source>In a server, a network card with processors that relieve the host; on an FPGA, a ready-made engine for neural networks.</source>
        <translation>Im Server eine Netzwerkkarte mit Prozessoren, die den Host entlasten; auf einem FPGA eine fertige Engine für neuronale Netze.</translation>
    </message>
    <message>
        <source>Systolic array</source>
        <translation>Systolisches Array</translation>
    </message>
    <message>
        <source>A grid of multipliers that pass numbers to their neighbours, so that each value read from memory is used many times.</source>
        <translation>Ein Gitter aus Multiplizierern, die Zahlen an ihre Nachbarn weiterreichen, sodass jeder gelesene Wert viele Male genutzt wird.</translation>
    </message>
    <message>
        <source>Matrix unit</source>
        <translation>Matrixeinheit</translation>
    </message>
    <message>
        <source>The part of a chip that multiplies matrices and gives it its peak rate.</source>
        <translation>Der Teil eines Chips, der Matrizen multipliziert und ihm seine Spitzenrate gibt.</translation>
    </message>
    <message>
        <source>The part of a chip that does the element-by-element work between matrix products, at a far lower rate.</source>
        <translation>Der Teil eines Chips, der die elementweise Arbeit zwischen den Matrixprodukten erledigt, mit weit geringerer Rate.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>The computer that an accelerator is plugged into, and that feeds it work.</source>
        <translation>Der Rechner, in dem ein Beschleuniger steckt und der ihn mit Arbeit versorgt.</translation>
    </message>
    <message>
        <source>High-bandwidth memory: DRAM stacked beside the processor, very fast but small and dear.</source>
        <translation>High Bandwidth Memory: neben dem Prozessor gestapeltes DRAM, sehr schnell, aber klein und teuer.</translation>
    </message>
    <message>
        <source>A device&apos;s main memory, on chips of its own.</source>
        <translation>Der Hauptspeicher eines Geräts, auf eigenen Chips.</translation>
    </message>
    <message>
        <source>On-chip memory</source>
        <translation>On-Chip-Speicher</translation>
    </message>
    <message>
        <source>Small, very fast memory on the processor itself.</source>
        <translation>Kleiner, sehr schneller Speicher auf dem Prozessor selbst.</translation>
    </message>
    <message>
        <source>A ready-made multiplier block within an FPGA.</source>
        <translation>Ein fertiger Multipliziererblock in einem FPGA.</translation>
    </message>
    <message>
        <source>Look-up table: the smallest piece of an FPGA&apos;s programmable logic.</source>
        <translation>Lookup-Tabelle: das kleinste Stück programmierbarer Logik in einem FPGA.</translation>
    </message>
    <message>
        <source>Dataflow</source>
        <translation>Dataflow</translation>
    </message>
    <message>
        <source>A design that gives each layer hardware of its own, so that inputs stream through all layers at once.</source>
        <translation>Ein Design, das jeder Schicht eigene Hardware gibt, sodass Eingaben durch alle Schichten zugleich strömen.</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Overlay</translation>
    </message>
    <message>
        <source>A general engine built from an FPGA&apos;s logic, which runs a model layer by layer.</source>
        <translation>Eine allgemeine Engine aus der Logik eines FPGAs, die ein Modell Schicht für Schicht ausführt.</translation>
    </message>
    <message>
        <source>The most that a chip may draw for any length of time.</source>
        <translation>So viel darf ein Chip über längere Zeit höchstens ziehen.</translation>
    </message>
    <message>
        <source>Power usage effectiveness: all the power that a data centre draws, divided by what reaches its computers.</source>
        <translation>Power Usage Effectiveness: die gesamte Leistung, die ein Rechenzentrum zieht, geteilt durch die, die bei den Rechnern ankommt.</translation>
    </message>
    <message>
        <source>Facility</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>The whole data centre, with its cooling and its losses in power supply.</source>
        <translation>Das ganze Rechenzentrum, mit Kühlung und den Verlusten der Stromversorgung.</translation>
    </message>
    <message>
        <source>Greenhouse gases, counted as the carbon dioxide that would warm as much.</source>
        <translation>Treibhausgase, gezählt als das Kohlendioxid, das ebenso stark erwärmen würde.</translation>
    </message>
    <message>
        <source>All that buying and running the hardware costs over its years of service, less what it sells for afterwards.</source>
        <translation>Alles, was Kauf und Betrieb der Hardware über ihre Nutzungsjahre kosten, abzüglich des späteren Verkaufserlöses.</translation>
    </message>
    <message>
        <source>The mean load as a share of the peak demand that the hardware was sized for.</source>
        <translation>Die mittlere Last als Anteil am Spitzenbedarf, für den die Hardware ausgelegt ist.</translation>
    </message>
    <message>
        <source>Break-even</source>
        <translation>Break-even</translation>
    </message>
    <message>
        <source>The utilisation, time or volume at which two choices cost the same.</source>
        <translation>Die Auslastung, Zeit oder Stückzahl, bei der zwei Möglichkeiten gleich viel kosten.</translation>
    </message>
    <message>
        <source>Renting by the hour with no commitment, at the highest price.</source>
        <translation>Stundenweise mieten ohne Bindung, zum höchsten Preis.</translation>
    </message>
    <message>
        <source>Renting spare capacity cheaply, which the provider may take back at any time.</source>
        <translation>Freie Kapazität günstig mieten, die der Anbieter jederzeit zurücknehmen kann.</translation>
    </message>
    <message>
        <source>The engineers&apos; work of making a model run on a device&apos;s own software.</source>
        <translation>Die Entwicklungsarbeit, ein Modell auf der eigenen Software eines Geräts zum Laufen zu bringen.</translation>
    </message>
    <message>
        <source>The interest on the money that is tied up in the hardware.</source>
        <translation>Die Zinsen auf das Geld, das in der Hardware gebunden ist.</translation>
    </message>
    <message>
        <source>A score from 0 to 1 for how many models, frameworks, formats and suppliers a device leaves open to you.</source>
        <translation>Eine Wertung von 0 bis 1 dafür, wie viele Modelle, Frameworks, Formate und Anbieter Ihnen ein Gerät offenhält.</translation>
    </message>
    <message>
        <source>Lock-in</source>
        <translation>Lock-in</translation>
    </message>
    <message>
        <source>Being tied to one vendor&apos;s hardware, software or cloud.</source>
        <translation>An die Hardware, Software oder Cloud eines Anbieters gebunden sein.</translation>
    </message>
    <message>
        <source>The choices that no other choice beats on both axes at once.</source>
        <translation>Die Möglichkeiten, die keine andere auf beiden Achsen zugleich schlägt.</translation>
    </message>
    <message>
        <source>The harmonic mean of a device&apos;s efficiency over several workloads, which is zero if one of them does not run.</source>
        <translation>Das harmonische Mittel der Effizienz eines Geräts über mehrere Workloads; es ist null, wenn einer davon nicht läuft.</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>gradients</source>
        <translation>Gradienten</translation>
    </message>
    <message>
        <source>optimiser</source>
        <translation>Optimierer</translation>
    </message>
    <message>
        <source>activations</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>buffers</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>reserved</source>
        <translation>reserviert</translation>
    </message>
    <message>
        <source>Share of the memory</source>
        <translation>Anteil am Speicher</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>aktiv</translation>
    </message>
    <message>
        <source>capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>share reached</source>
        <translation>erreichter Anteil</translation>
    </message>
    <message>
        <source>The Breakdown tab shows what takes the rest of the peak.</source>
        <translation>Der Reiter „Details“ zeigt, wo der Rest des Peaks bleibt.</translation>
    </message>
    <message>
        <source>at rest</source>
        <translation>im Leerlauf</translation>
    </message>
    <message>
        <source>for the work</source>
        <translation>für die Arbeit</translation>
    </message>
    <message>
        <source>The second part grows with how busy the arithmetic and the memory are.</source>
        <translation>Der zweite Teil wächst mit der Auslastung von Rechenwerk und Speicher.</translation>
    </message>
    <message>
        <source>Power at the system</source>
        <translation>Leistung am System</translation>
    </message>
    <message>
        <source>Power at the facility</source>
        <translation>Leistung am Standort</translation>
    </message>
    <message>
        <source>peak TOPS</source>
        <translation>Peak-TOPS</translation>
    </message>
    <message>
        <source>achieved TOPS</source>
        <translation>erreichte TOPS</translation>
    </message>
    <message>
        <source>TOPS per watt at the facility</source>
        <translation>TOPS pro Watt am Standort</translation>
    </message>
    <message>
        <source>TOPS per watt at the system</source>
        <translation>TOPS pro Watt am System</translation>
    </message>
    <message>
        <source>TOPS per watt at the chip</source>
        <translation>TOPS pro Watt am Chip</translation>
    </message>
    <message>
        <source>Power and TOPS per watt</source>
        <translation>Leistung und TOPS pro Watt</translation>
    </message>
    <message>
        <source>peak demand in %1</source>
        <translation>Spitzenbedarf in %1</translation>
    </message>
    <message>
        <source>%1 for each device</source>
        <translation>%1 pro Gerät</translation>
    </message>
    <message>
        <source>kWh at the meter</source>
        <translation>kWh am Zähler</translation>
    </message>
    <message>
        <source>Total, %1</source>
        <translation>Summe, %1</translation>
    </message>
    <message>
        <source>rent for a device-hour</source>
        <translation>Miete pro Gerätestunde</translation>
    </message>
    <message>
        <source>device-hours</source>
        <translation>Gerätestunden</translation>
    </message>
    <message>
        <source>Work done</source>
        <translation>Geleistete Arbeit</translation>
    </message>
    <message>
        <source>utilisation</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>seconds of service</source>
        <translation>Sekunden im Betrieb</translation>
    </message>
    <message>
        <source>work done</source>
        <translation>geleistete Arbeit</translation>
    </message>
    <message>
        <source>Cost, the cheapest way: %1</source>
        <translation>Kosten auf die günstigste Art: %1</translation>
    </message>
    <message>
        <source>Least time for the memory traffic</source>
        <translation>Mindestzeit für den Speicherverkehr</translation>
    </message>
    <message>
        <source>bytes moved</source>
        <translation>bewegte Bytes</translation>
    </message>
    <message>
        <source>bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>Least time for the arithmetic</source>
        <translation>Mindestzeit für das Rechnen</translation>
    </message>
    <message>
        <source>operations</source>
        <translation>Operationen</translation>
    </message>
    <message>
        <source>the longer least time</source>
        <translation>die längere Mindestzeit</translation>
    </message>
    <message>
        <source>share of the roof reached</source>
        <translation>erreichter Anteil am Dach</translation>
    </message>
    <message>
        <source>The share comes from timing each operator with its padding, overheads and communication; the Graph tab has them all.</source>
        <translation>Der Anteil ergibt sich aus der Zeit jedes Operators mit Padding, Overhead und Kommunikation; der Reiter „Graph“ zeigt sie alle.</translation>
    </message>
    <message>
        <source>Bytes that a device moves in a decode step</source>
        <translation>Bytes, die ein Gerät in einem Decode-Schritt bewegt</translation>
    </message>
    <message>
        <source>Time of a decode step</source>
        <translation>Zeit eines Decode-Schritts</translation>
    </message>
    <message>
        <source>decode step</source>
        <translation>Decode-Schritt</translation>
    </message>
    <message>
        <source>waiting for other requests&apos; prompts</source>
        <translation>Warten auf Prompts anderer Anfragen</translation>
    </message>
    <message>
        <source>tokens for each step</source>
        <translation>Token pro Schritt</translation>
    </message>
    <message>
        <source>Time of a request</source>
        <translation>Zeit einer Anfrage</translation>
    </message>
    <message>
        <source>time per token</source>
        <translation>Zeit pro Token</translation>
    </message>
    <message>
        <source>decoded tokens</source>
        <translation>dekodierte Token</translation>
    </message>
    <message>
        <source>time to first token</source>
        <translation>Zeit bis zum 1. Token</translation>
    </message>
    <message>
        <source>Time of a prefill pass</source>
        <translation>Zeit eines Prefill-Durchlaufs</translation>
    </message>
    <message>
        <source>tokens a request</source>
        <translation>Token pro Anfrage</translation>
    </message>
    <message>
        <source>Throughput in %1</source>
        <translation>Durchsatz in %1</translation>
    </message>
    <message>
        <source>requests a second</source>
        <translation>Anfragen pro Sekunde</translation>
    </message>
    <message>
        <source>requests under way</source>
        <translation>laufende Anfragen</translation>
    </message>
    <message>
        <source>time of a request</source>
        <translation>Zeit einer Anfrage</translation>
    </message>
    <message>
        <source>This is Little&apos;s law.</source>
        <translation>Das ist das Gesetz von Little.</translation>
    </message>
    <message>
        <source>time of a step</source>
        <translation>Zeit eines Schritts</translation>
    </message>
    <message>
        <source>global batch</source>
        <translation>globaler Batch</translation>
    </message>
    <message>
        <source>goodput</source>
        <translation>Goodput</translation>
    </message>
    <message>
        <source>sequence length</source>
        <translation>Sequenzlänge</translation>
    </message>
    <message>
        <source>Time of one step</source>
        <translation>Zeit eines Schritts</translation>
    </message>
    <message>
        <source>MFU</source>
        <translation>MFU</translation>
    </message>
    <message>
        <source>operations, forward and backward</source>
        <translation>Operationen, vorwärts und rückwärts</translation>
    </message>
    <message>
        <source>passes for each device</source>
        <translation>Durchläufe pro Gerät</translation>
    </message>
    <message>
        <source>Time to train</source>
        <translation>Trainingsdauer</translation>
    </message>
    <message>
        <source>size of the run</source>
        <translation>Umfang des Laufs</translation>
    </message>
    <message>
        <source>Time from one round to the next</source>
        <translation>Zeit von einer Runde zur nächsten</translation>
    </message>
    <message>
        <source>resize</source>
        <translation>Skalieren</translation>
    </message>
    <message>
        <source>host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>transfer</source>
        <translation>Transfer</translation>
    </message>
    <message>
        <source>on the main engine</source>
        <translation>auf der Haupt-Engine</translation>
    </message>
    <message>
        <source>NMS</source>
        <translation>NMS</translation>
    </message>
    <message>
        <source>queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>Where these stages overlap, a round is shorter than the latency.</source>
        <translation>Wo sich diese Stufen überlappen, ist eine Runde kürzer als die Latenz.</translation>
    </message>
    <message>
        <source>batch size</source>
        <translation>Batchgröße</translation>
    </message>
    <message>
        <source>batches in a round</source>
        <translation>Batches pro Runde</translation>
    </message>
    <message>
        <source>time of a round</source>
        <translation>Zeit einer Runde</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>A language model</source>
        <translation>Ein Sprachmodell</translation>
    </message>
    <message>
        <source>A network that runs in one pass</source>
        <translation>Ein Netz, das in einem Durchlauf läuft</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Active for a token</source>
        <translation>Aktiv pro Token</translation>
    </message>
    <message>
        <source>Multiply-adds a pass</source>
        <translation>MACs pro Durchlauf</translation>
    </message>
    <message>
        <source>Operations a pass</source>
        <translation>Operationen pro Durchlauf</translation>
    </message>
    <message>
        <source>Operations a token</source>
        <translation>Operationen pro Token</translation>
    </message>
    <message>
        <source>KV cache a token</source>
        <translation>KV-Cache pro Token</translation>
    </message>
    <message>
        <source>Longest context</source>
        <translation>Längster Kontext</translation>
    </message>
    <message>
        <source>Nearest format</source>
        <translation>Ähnlichstes Format</translation>
    </message>
    <message>
        <source>Weights in the file</source>
        <translation>Gewichte in der Datei</translation>
    </message>
    <message>
        <source>compute</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>prefill</source>
        <translation>Prefill</translation>
    </message>
    <message>
        <source>matrix unit</source>
        <translation>Matrixeinheit</translation>
    </message>
    <message>
        <source>vector unit</source>
        <translation>Vektoreinheit</translation>
    </message>
    <message>
        <source>fallback processor</source>
        <translation>Fallback-Prozessor</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>TPU</source>
        <translation>TPU</translation>
    </message>
    <message>
        <source>ASIC</source>
        <translation>ASIC</translation>
    </message>
    <message>
        <source>NPU</source>
        <translation>NPU</translation>
    </message>
    <message>
        <source>FPGA</source>
        <translation>FPGA</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>read</source>
        <translation>abgelesen</translation>
    </message>
    <message>
        <source>derived</source>
        <translation>abgeleitet</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>angenommen</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>Ihr Wert</translation>
    </message>
    <message>
        <source>Prefill tokens/s</source>
        <translation>Prefill-Token/s</translation>
    </message>
    <message>
        <source>Decode tokens/s</source>
        <translation>Decode-Token/s</translation>
    </message>
    <message>
        <source>Time to first token (ms)</source>
        <translation>Zeit bis zum 1. Token (ms)</translation>
    </message>
    <message>
        <source>Time per token (ms)</source>
        <translation>Zeit pro Token (ms)</translation>
    </message>
    <message>
        <source>Time to first token, p99 (ms)</source>
        <translation>Zeit bis zum 1. Token, p99 (ms)</translation>
    </message>
    <message>
        <source>Tokens/s per device</source>
        <translation>Token/s pro Gerät</translation>
    </message>
    <message>
        <source>Latency (ms)</source>
        <translation>Latenz (ms)</translation>
    </message>
    <message>
        <source>Inputs/s</source>
        <translation>Eingaben/s</translation>
    </message>
    <message>
        <source>vision encoder</source>
        <translation>Bild-Encoder</translation>
    </message>
    <message>
        <source>decode</source>
        <translation>Decode</translation>
    </message>
    <message>
        <source>forward</source>
        <translation>Forward</translation>
    </message>
    <message>
        <source>backward</source>
        <translation>Backward</translation>
    </message>
    <message>
        <source>inference</source>
        <translation>Inferenz</translation>
    </message>
    <message>
        <source>system</source>
        <translation>System</translation>
    </message>
    <message>
        <source>facility</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>tokens/s</source>
        <translation>Token/s</translation>
    </message>
    <message>
        <source>frames/s</source>
        <translation>Frames/s</translation>
    </message>
    <message>
        <source>samples/s</source>
        <translation>Samples/s</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>weights %1</source>
        <translation>Gewichte %1</translation>
    </message>
    <message>
        <source>KV cache %1</source>
        <translation>KV-Cache %1</translation>
    </message>
    <message>
        <source>gradients %1</source>
        <translation>Gradienten %1</translation>
    </message>
    <message>
        <source>optimiser %1</source>
        <translation>Optimierer %1</translation>
    </message>
    <message>
        <source>activations %1</source>
        <translation>Aktivierungen %1</translation>
    </message>
    <message>
        <source>buffers %1</source>
        <translation>Puffer %1</translation>
    </message>
    <message>
        <source>reserved %1</source>
        <translation>reserviert %1</translation>
    </message>
    <message>
        <source>Needs %1 of %2</source>
        <translation>Nötig: %1 von %2</translation>
    </message>
    <message>
        <source>No card keeps up with %1 %2</source>
        <translation>Keine Karte schafft %1 %2</translation>
    </message>
    <message>
        <source>%1 lasts longest: %2 hours at %3 %4</source>
        <translation>%1 hält am längsten: %2 Stunden bei %3 %4</translation>
    </message>
    <message>
        <source>too slow</source>
        <translation>zu langsam</translation>
    </message>
    <message>
        <source>%1 flat out and %2 at rest</source>
        <translation>%1 unter Volllast und %2 im Leerlauf</translation>
    </message>
    <message>
        <source>Battery life</source>
        <translation>Akkulaufzeit</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Std.</translation>
    </message>
    <message>
        <source>Life on a battery of %1 Wh</source>
        <translation>Laufzeit mit einem Akku von %1 Wh</translation>
    </message>
    <message>
        <source>demand</source>
        <translation>Bedarf</translation>
    </message>
    <message>
        <source>The whole system at the demand</source>
        <translation>Das ganze System beim Bedarf</translation>
    </message>
    <message>
        <source>At rest</source>
        <translation>Ruhe</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Most idle and host powers are assumptions. Set them and the battery under More in the inspector. A token&apos;s joules include its share of the prompt.</source>
        <translation>Die meisten Leerlauf- und Host-Leistungen sind Annahmen. Sie und den Akku stellen Sie im Inspektor unter „Mehr“ ein. Die Joule eines Tokens enthalten seinen Anteil am Prompt.</translation>
    </message>
    <message>
        <source>Most idle and host powers are assumptions. Set them, the sensor, the wake-up and the battery under More in the inspector.</source>
        <translation>Die meisten Leerlauf- und Host-Leistungen sind Annahmen. Sie, den Sensor, das Aufwachen und den Akku stellen Sie im Inspektor unter „Mehr“ ein.</translation>
    </message>
    <message>
        <source>with fallback to the CPU</source>
        <translation>mit Fallback auf die CPU</translation>
    </message>
    <message>
        <source>Does not fit this part</source>
        <translation>Passt nicht in diesen Baustein</translation>
    </message>
    <message>
        <source>Overlay, %1</source>
        <translation>Overlay, %1</translation>
    </message>
    <message>
        <source>Dataflow, %1</source>
        <translation>Dataflow, %1</translation>
    </message>
    <message>
        <source>Overlay or dataflow design</source>
        <translation>Overlay- oder Dataflow-Design</translation>
    </message>
    <message>
        <source>An overlay runs any model that fits its DRAM; a dataflow design must hold every weight on the chip</source>
        <translation>Ein Overlay führt jedes Modell aus, das in sein DRAM passt; ein Dataflow-Design muss alle Gewichte auf dem Chip halten</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Resources are rough assumptions, not a synthesis report, and a model must be retrained for 4 bits or fewer. Choose the runtime FINN under More in the inspector to put a dataflow design on the card.</source>
        <translation>Die Ressourcen sind grobe Annahmen, kein Synthesebericht, und für 4 Bit oder weniger muss ein Modell neu trainiert werden. Wählen Sie im Inspektor unter „Mehr“ die Runtime FINN, um ein Dataflow-Design auf die Karte zu legen.</translation>
    </message>
    <message>
        <source>%1 · %2 %3</source>
        <translation>%1 · %2 %3</translation>
    </message>
    <message>
        <source>%1 of weights are read again for each batch</source>
        <translation>%1 Gewichte werden für jeden Batch neu gelesen</translation>
    </message>
    <message>
        <source>All weights stay on the chip</source>
        <translation>Alle Gewichte bleiben auf dem Chip</translation>
    </message>
    <message>
        <source>The model is loaded in %1 parts</source>
        <translation>Das Modell wird in %1 Teilen geladen</translation>
    </message>
    <message>
        <source>%1 is fastest at batch 1; %2 overtakes it at batch %3</source>
        <translation>%1 ist bei Batch 1 am schnellsten; %2 überholt bei Batch %3</translation>
    </message>
    <message>
        <source>%1 is fastest at every batch size</source>
        <translation>%1 ist bei jeder Batchgröße am schnellsten</translation>
    </message>
    <message>
        <source>Latency by stage</source>
        <translation>Latenz nach Stufe</translation>
    </message>
    <message>
        <source>%1: %2 of the latency is off the main engine</source>
        <translation>%1: %2 der Latenz außerhalb der Haupt-Engine</translation>
    </message>
    <message>
        <source>Where stages overlap, the rate is above 1 ÷ latency.</source>
        <translation>Wo sich Stufen überlappen, liegt die Rate über 1 ÷ Latenz.</translation>
    </message>
    <message>
        <source>Speed against batch size</source>
        <translation>Tempo nach Batchgröße</translation>
    </message>
    <message>
        <source>Minutes flat out</source>
        <translation>Minuten unter Volllast</translation>
    </message>
    <message>
        <source>Draws %1 and can shed %2</source>
        <translation>Zieht %1 und kann %2 abführen</translation>
    </message>
    <message>
        <source>Burst and sustained speed</source>
        <translation>Burst- und Dauertempo</translation>
    </message>
    <message>
        <source>%1 keeps %2 of its speed after %3</source>
        <translation>%1 behält nach %3 noch %2 seines Tempos</translation>
    </message>
    <message>
        <source>Every card sheds its heat and keeps its speed</source>
        <translation>Jede Karte führt ihre Wärme ab und hält ihr Tempo</translation>
    </message>
    <message>
        <source>Temperature budget</source>
        <translation>Temperaturbudget</translation>
    </message>
    <message>
        <source>Of the allowed rise</source>
        <translation>Vom erlaubten Anstieg</translation>
    </message>
    <message>
        <source>%1 draws %2 and can shed %3</source>
        <translation>%1 zieht %2 und kann %3 abführen</translation>
    </message>
    <message>
        <source>the clock falls</source>
        <translation>der Takt sinkt</translation>
    </message>
    <message>
        <source>Assumed: the housing warms up with a time constant of four minutes, and a card with no cooling figure sheds its full rating.</source>
        <translation>Annahme: Das Gehäuse erwärmt sich mit einer Zeitkonstante von vier Minuten, und eine Karte ohne Kühlungswert führt ihre volle Nennleistung ab.</translation>
    </message>
    <message>
        <source>supported</source>
        <translation>unterstützt</translation>
    </message>
    <message>
        <source>Click to give the engine this operator</source>
        <translation>Klicken, um der Engine diesen Operator zu geben</translation>
    </message>
    <message>
        <source>Click to take this operator from the engine</source>
        <translation>Klicken, um der Engine diesen Operator zu nehmen</translation>
    </message>
    <message>
        <source>Operator support</source>
        <translation>Operator-Unterstützung</translation>
    </message>
    <message>
        <source>Operator support on %1</source>
        <translation>Operator-Unterstützung auf %1</translation>
    </message>
    <message>
        <source>%1 can be programmed to run any operator. Select an NPU or an FPGA to see what falls back.</source>
        <translation>%1 lässt sich für jeden Operator programmieren. Wählen Sie eine NPU oder ein FPGA, um zu sehen, was ausweicht.</translation>
    </message>
    <message>
        <source>On the engine</source>
        <translation>Auf der Engine</translation>
    </message>
    <message>
        <source>If switched</source>
        <translation>Umgeschaltet</translation>
    </message>
    <message>
        <source>Click a row to switch its support, as a what-if</source>
        <translation>Ein Klick auf eine Zeile schaltet sie probeweise um</translation>
    </message>
    <message>
        <source>Benchmark the real model with your own inputs. On %1, expect %2 to %3 %4.</source>
        <translation>Messen Sie das echte Modell mit Ihren eigenen Eingaben. Erwarten Sie auf %1 etwa %2 bis %3 %4.</translation>
    </message>
    <message>
        <source>Measure power under sustained load, once the hardware is warm. Expect about %1 at the chips and %2 for the system.</source>
        <translation>Messen Sie die Leistung unter Dauerlast, wenn die Hardware warm ist. Erwarten Sie etwa %1 an den Chips und %2 für das System.</translation>
    </message>
    <message>
        <source>Check accuracy after quantisation to %1, on your own test set.</source>
        <translation>Prüfen Sie die Genauigkeit nach der Quantisierung auf %1 mit Ihrem eigenen Testdatensatz.</translation>
    </message>
    <message>
        <source>Check accuracy on your own test set before and after any quantisation.</source>
        <translation>Prüfen Sie die Genauigkeit mit Ihrem eigenen Testdatensatz vor und nach jeder Quantisierung.</translation>
    </message>
    <message>
        <source>Plan network and storage: test the collectives across all nodes, the rate at which data is read, and the time to write and restore a checkpoint.</source>
        <translation>Planen Sie Netzwerk und Storage: Testen Sie die kollektiven Operationen über alle Knoten, die Leserate der Daten und die Zeit zum Schreiben und Laden eines Checkpoints.</translation>
    </message>
    <message>
        <source>Plan network and storage: room for the model and its update, and the link that brings it.</source>
        <translation>Planen Sie Netzwerk und Storage: Platz für das Modell und sein Update sowie die Verbindung, die es bringt.</translation>
    </message>
    <message>
        <source>Plan network and storage: the links between devices, the traffic to users, and the time that a new replica takes to load its weights.</source>
        <translation>Planen Sie Netzwerk und Storage: die Links zwischen den Geräten, den Verkehr zu den Nutzern und die Zeit, in der ein neues Replikat seine Gewichte lädt.</translation>
    </message>
    <message>
        <source>Compile the model with the vendor&apos;s tools and see what leaves the main engine. Rafter expects: %1.</source>
        <translation>Kompilieren Sie das Modell mit den Werkzeugen des Herstellers und sehen Sie nach, was die Haupt-Engine verlässt. Rafter erwartet: %1.</translation>
    </message>
    <message>
        <source>Get quotes, enter them among the study&apos;s assumptions, and see whether the choice holds.</source>
        <translation>Holen Sie Angebote ein, tragen Sie sie bei den Annahmen der Studie ein, und prüfen Sie, ob die Wahl Bestand hat.</translation>
    </message>
    <message>
        <source>Every figure in this report is an estimate; nothing was run. Rafter splits the model&apos;s graph over the devices and times each operator from its arithmetic and its memory traffic, on the unit that the toolchain would give it. A schedule for serving, training or frames then adds queues, exchanges between devices and the host&apos;s work. Power follows from how busy the units and the memory are.</source>
        <translation>Jede Zahl in diesem Bericht ist eine Schätzung; nichts wurde ausgeführt. Rafter verteilt den Graphen des Modells auf die Geräte und bestimmt die Zeit jedes Operators aus seiner Arithmetik und seinem Speicherverkehr, auf der Einheit, die ihm die Toolchain zuweisen würde. Ein Ablaufplan für Serving, Training oder Frames ergänzt dann Warteschlangen, den Austausch zwischen Geräten und die Arbeit des Hosts. Die Leistungsaufnahme folgt aus der Auslastung der Einheiten und des Speichers.</translation>
    </message>
    <message>
        <source>Recommendation</source>
        <translation>Empfehlung</translation>
    </message>
    <message>
        <source>Main risks</source>
        <translation>Hauptrisiken</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Each line is the most that one device can do: memory limits it on the slope, and compute on the flat. Each marker is a phase of the workload, in its card&apos;s shape.</source>
        <translation>Jede Linie ist das Maximum eines Geräts: Auf der Schräge begrenzt der Speicher, auf der Waagerechten die Rechenleistung. Jede Marke ist eine Phase des Workloads, in der Form ihrer Karte.</translation>
    </message>
    <message>
        <source>Most idle and host powers are assumptions.</source>
        <translation>Die meisten Leerlauf- und Host-Leistungen sind Annahmen.</translation>
    </message>
    <message>
        <source>Cost and flexibility</source>
        <translation>Kosten und Flexibilität</translation>
    </message>
    <message>
        <source>Energy efficiency</source>
        <translation>Energieeffizienz</translation>
    </message>
    <message>
        <source>Each device in detail</source>
        <translation>Jedes Gerät im Detail</translation>
    </message>
    <message>
        <source>Other workloads</source>
        <translation>Weitere Workloads</translation>
    </message>
    <message>
        <source>Method and accuracy</source>
        <translation>Methode und Genauigkeit</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Checklist for the pilot</source>
        <translation>Checkliste für das Pilotprojekt</translation>
    </message>
    <message>
        <source>Untitled study</source>
        <translation>Unbenannte Studie</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Power, %1</source>
        <translation>Leistung, %1</translation>
    </message>
    <message>
        <source>Devices for the job</source>
        <translation>Geräte für die Aufgabe</translation>
    </message>
    <message>
        <source>Lowest total cost</source>
        <translation>Niedrigste Gesamtkosten</translation>
    </message>
    <message>
        <source>%1 †</source>
        <translation>%1 †</translation>
    </message>
    <message>
        <source>† marks what this study sets; all else is Rafter&apos;s default</source>
        <translation>† markiert, was diese Studie festlegt; alles andere ist Rafters Standard</translation>
    </message>
    <message>
        <source>How each card runs it</source>
        <translation>Wie jede Karte ihn ausführt</translation>
    </message>
    <message>
        <source>Misses a target</source>
        <translation>Verfehlt ein Ziel</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>Does not run</source>
        <translation>Läuft nicht</translation>
    </message>
    <message>
        <source>Costed for equal work: %1</source>
        <translation>Für gleiche Arbeit kalkuliert: %1</translation>
    </message>
    <message>
        <source>* marks a what-if: a device whose figures were edited.</source>
        <translation>* markiert ein fiktives Gerät, dessen Kennzahlen geändert wurden.</translation>
    </message>
    <message>
        <source>More is better; whiskers are the likely range</source>
        <translation>Mehr ist besser; Striche zeigen den wahrscheinlichen Bereich</translation>
    </message>
    <message>
        <source>Less is better; owned or rented, whichever is cheaper</source>
        <translation>Weniger ist besser; Kauf oder Miete, was günstiger ist</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Hardware comparison</source>
        <translation>Hardwarevergleich</translation>
    </message>
    <message>
        <source>TP: tensor, CP: context, PP: pipeline, DP: data and EP: expert parallelism</source>
        <translation>TP: Tensor-, CP: Kontext-, PP: Pipeline-, DP: Daten- und EP: Expertenparallelität</translation>
    </message>
    <message>
        <source>A step takes %1</source>
        <translation>Ein Schritt dauert %1</translation>
    </message>
    <message>
        <source>Each product is shared by %1 devices in a row.</source>
        <translation>Jedes Produkt teilen sich %1 Geräte einer Reihe.</translation>
    </message>
    <message>
        <source>Each sequence is shared by the %1 rows of a box.</source>
        <translation>Jede Sequenz teilen sich die %1 Reihen eines Kastens.</translation>
    </message>
    <message>
        <source>The experts are spread over %1 devices.</source>
        <translation>Die Experten sind auf %1 Geräte verteilt.</translation>
    </message>
    <message>
        <source>Each square is one device.</source>
        <translation>Jedes Quadrat ist ein Gerät.</translation>
    </message>
    <message>
        <source>Fastest layouts</source>
        <translation>Schnellste Aufteilungen</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>The best of each kind, of %1 layouts for %2. Click one to use it.</source>
        <translation>Die beste jeder Art, aus %1 Aufteilungen für %2. Ein Klick übernimmt sie.</translation>
    </message>
    <message>
        <source>One %1 holds it all</source>
        <translation>Alles passt auf 1 × %1</translation>
    </message>
    <message>
        <source>%1 × %2 as %3</source>
        <translation>%1 × %2 als %3</translation>
    </message>
    <message>
        <source>%1 pipeline stages</source>
        <translation>%1 Pipeline-Stufen</translation>
    </message>
    <message>
        <source>all layers</source>
        <translation>alle Schichten</translation>
    </message>
    <message>
        <source>%1 copies</source>
        <translation>%1 Kopien</translation>
    </message>
    <message>
        <source>one copy</source>
        <translation>eine Kopie</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>Estimating other device counts…</source>
        <translation>Andere Geräteanzahlen werden geschätzt…</translation>
    </message>
    <message>
        <source>Speed against device count</source>
        <translation>Tempo nach Geräteanzahl</translation>
    </message>
    <message>
        <source>ideal</source>
        <translation>ideal</translation>
    </message>
    <message>
        <source>done in %1</source>
        <translation>Frist: %1</translation>
    </message>
    <message>
        <source>%1 keeps %2 of the ideal on %3 devices</source>
        <translation>%1 hält auf %3 Geräten %2 des Ideals</translation>
    </message>
    <message>
        <source>Each count has its own best layout, at a global batch of %1, with failures.</source>
        <translation>Jede Anzahl hat ihre eigene beste Aufteilung, bei einem globalen Batch von %1, mit Ausfällen.</translation>
    </message>
    <message>
        <source>Cost against device count</source>
        <translation>Kosten nach Geräteanzahl</translation>
    </message>
    <message>
        <source>For the run</source>
        <translation>Für den Lauf</translation>
    </message>
    <message>
        <source>%1: %2 on %3 devices, %4 on %5</source>
        <translation>%1: %2 auf %3 Geräten, %4 auf %5</translation>
    </message>
    <message>
        <source>No price is known for these devices.</source>
        <translation>Für diese Geräte ist kein Preis bekannt.</translation>
    </message>
    <message>
        <source>recomputation</source>
        <translation>Neuberechnung</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>exposed communication</source>
        <translation>unverdeckte Kommunikation</translation>
    </message>
    <message>
        <source>%2 MFU · %1</source>
        <translation>%2 MFU · %1</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1: %2 (%3)</translation>
    </message>
    <message>
        <source>Waits %1 for %2</source>
        <translation>Wartet %1 auf %2</translation>
    </message>
    <message>
        <source>%1 spends %2 of a step on the model&apos;s own arithmetic</source>
        <translation>%1 verwendet %2 eines Schritts auf die Arithmetik des Modells</translation>
    </message>
    <message>
        <source>%1 spends %2 of a step on the model&apos;s own arithmetic, the most of any card</source>
        <translation>%1 verwendet %2 eines Schritts auf die Arithmetik des Modells, am meisten von allen Karten</translation>
    </message>
    <message>
        <source>Memory of the fullest device</source>
        <translation>Speicher des vollsten Geräts</translation>
    </message>
    <message>
        <source>Activations, kept for the backward pass, take %1 of what is in use</source>
        <translation>Aktivierungen, aufbewahrt für den Rückwärtsdurchlauf, belegen %1 des Genutzten</translation>
    </message>
    <message>
        <source>Stages stand idle for %1 of a step</source>
        <translation>Die Stufen stehen %1 eines Schritts still</translation>
    </message>
    <message>
        <source>One stage, so no pipeline to fill</source>
        <translation>Eine Stufe, also keine Pipeline zu füllen</translation>
    </message>
    <message>
        <source>Drawn: %1 of %2 stages</source>
        <translation>Gezeichnet: %1 von %2 Stufen</translation>
    </message>
    <message>
        <source>Drawn: %1 of %2 micro-batches</source>
        <translation>Gezeichnet: %1 von %2 Micro-Batches</translation>
    </message>
    <message>
        <source>Pipeline timeline</source>
        <translation>Zeitverlauf der Pipeline</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Starts, of the step</source>
        <translation>Beginn, im Schritt</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Eight runs in ten should lie between the two.</source>
        <translation>Acht von zehn Läufen sollten zwischen beiden liegen.</translation>
    </message>
    <message>
        <source>likely from</source>
        <translation>wahrscheinlich ab</translation>
    </message>
    <message>
        <source>likely up to</source>
        <translation>wahrscheinlich bis</translation>
    </message>
    <message>
        <source>%1 needs %3 for %2 tokens</source>
        <translation>%1 braucht %3 für %2 Token</translation>
    </message>
    <message>
        <source>%1 needs %3 for %2 samples</source>
        <translation>%1 braucht %3 für %2 Samples</translation>
    </message>
    <message>
        <source>From the errors of past estimates against measurements.</source>
        <translation>Aus den Fehlern früherer Schätzungen gegenüber Messungen.</translation>
    </message>
    <message>
        <source>Assumed: a failure every %1, which costs %2 and the work since the last checkpoint. One is written every %3 and takes %4.</source>
        <translation>Annahme: alle %1 ein Ausfall, der %2 und die Arbeit seit dem letzten Checkpoint kostet. Einer wird alle %3 geschrieben und dauert %4.</translation>
    </message>
    <message>
        <source>%1 as %2; the chance of being in time is %3. Click to use this count.</source>
        <translation>%1 als %2; die Chance, die Frist zu halten, ist %3. Ein Klick übernimmt diese Anzahl.</translation>
    </message>
    <message>
        <source>The soonest is %1, on %2 devices: a global batch of %3 cannot feed more to any gain.</source>
        <translation>Die kürzeste Dauer ist %1, auf %2 Geräten: Ein globaler Batch von %3 kann mehr nicht sinnvoll versorgen.</translation>
    </message>
    <message>
        <source>Chance in time</source>
        <translation>Chance auf Frist</translation>
    </message>
    <message>
        <source>Devices needed</source>
        <translation>Nötige Geräte</translation>
    </message>
    <message>
        <source>Device-hours</source>
        <translation>Gerätestunden</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>With hosts and cooling, while it runs. The Cost tab adds the cluster&apos;s idle time between runs.</source>
        <translation>Mit Hosts und Kühlung, während des Laufs. Der Reiter „Kosten“ ergänzt den Leerlauf des Clusters zwischen den Läufen.</translation>
    </message>
    <message>
        <source>Tonnes of CO₂e</source>
        <translation>Tonnen CO₂e</translation>
    </message>
    <message>
        <source>From that energy, on the grid chosen in the Cost tab.</source>
        <translation>Aus dieser Energie, im Stromnetz aus dem Reiter „Kosten“.</translation>
    </message>
    <message>
        <source>Likely %1 to %2</source>
        <translation>Wahrscheinlich %1 bis %2</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>%1 tokens, failures included</source>
        <translation>%1 Token, mit Ausfällen</translation>
    </message>
    <message>
        <source>%1 samples, failures included</source>
        <translation>%1 Samples, mit Ausfällen</translation>
    </message>
    <message>
        <source>deadline</source>
        <translation>Frist</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>Der ganze Lauf</translation>
    </message>
    <message>
        <source>Model FLOPs utilisation: the model&apos;s own operations, as a share of the peak.</source>
        <translation>Model FLOPs Utilisation: die eigenen Operationen des Modells als Anteil am Peak.</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>Devices wait for each other %1 of the time, mostly for %2.</source>
        <translation>Die Geräte warten %1 der Zeit aufeinander, meist auf %2.</translation>
    </message>
    <message>
        <source>Storage cannot deliver the data fast enough, so the devices wait %1 of the time.</source>
        <translation>Der Storage liefert die Daten nicht schnell genug, daher warten die Geräte %1 der Zeit.</translation>
    </message>
    <message>
        <source>The host&apos;s cores cannot prepare the input fast enough, so the devices wait %1 of the time.</source>
        <translation>Die Host-Kerne bereiten die Eingabe nicht schnell genug vor, daher warten die Geräte %1 der Zeit.</translation>
    </message>
    <message>
        <source>Moving offloaded state to and from the host takes %1 of the time.</source>
        <translation>Ausgelagerten Zustand von und zum Host zu bewegen kostet %1 der Zeit.</translation>
    </message>
    <message>
        <source>Launching kernels, and freeing buffers in a memory that is full, take %1 of the time.</source>
        <translation>Kernel zu starten und Puffer in einem vollen Speicher freizugeben kostet %1 der Zeit.</translation>
    </message>
    <message>
        <source>The kernels are so short that starting them takes %1 of the time.</source>
        <translation>Die Kernel sind so kurz, dass ihr Start %1 der Zeit kostet.</translation>
    </message>
    <message>
        <source>Recomputing activations that it does not keep takes %1 of the time.</source>
        <translation>Nicht aufbewahrte Aktivierungen neu zu berechnen kostet %1 der Zeit.</translation>
    </message>
    <message>
        <source>Norms, activations, the optimiser and other work that waits on memory take %1 of the time.</source>
        <translation>Normierungen, Aktivierungen, der Optimierer und andere speicherlimitierte Arbeit kosten %1 der Zeit.</translation>
    </message>
    <message>
        <source>The global batch is too small for these devices, which stand idle %1 of the time.</source>
        <translation>Der globale Batch ist zu klein für diese Geräte, die %1 der Zeit stillstehen.</translation>
    </message>
    <message>
        <source>Stages stand idle %1 of the time, while the pipeline fills and drains or waits for its slowest.</source>
        <translation>Die Stufen stehen %1 der Zeit still, während sich die Pipeline füllt und leert oder auf die langsamste wartet.</translation>
    </message>
    <message>
        <source>TP %1</source>
        <translation>TP %1</translation>
    </message>
    <message>
        <source>CP %1</source>
        <translation>CP %1</translation>
    </message>
    <message>
        <source>PP %1</source>
        <translation>PP %1</translation>
    </message>
    <message>
        <source>DP %1</source>
        <translation>DP %1</translation>
    </message>
    <message>
        <source>EP %1</source>
        <translation>EP %1</translation>
    </message>
    <message>
        <source>one device</source>
        <translation>ein Gerät</translation>
    </message>
    <message>
        <source>ZeRO %1</source>
        <translation>ZeRO %1</translation>
    </message>
    <message>
        <source>selective</source>
        <translation>selektiv</translation>
    </message>
    <message>
        <source>full</source>
        <translation>vollständig</translation>
    </message>
    <message>
        <source>the sums of tensor parallelism</source>
        <translation>die Summen der Tensorparallelität</translation>
    </message>
    <message>
        <source>keys and values from the rest of the sequence</source>
        <translation>Keys und Values aus dem Rest der Sequenz</translation>
    </message>
    <message>
        <source>tokens on their way to and from experts</source>
        <translation>Token auf dem Weg zu und von den Experten</translation>
    </message>
    <message>
        <source>activations between pipeline stages</source>
        <translation>Aktivierungen zwischen Pipeline-Stufen</translation>
    </message>
    <message>
        <source>weights and gradients between copies</source>
        <translation>Gewichte und Gradienten zwischen Kopien</translation>
    </message>
    <message>
        <source>the slowest device</source>
        <translation>das langsamste Gerät</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>unter %1</translation>
    </message>
    <message>
        <source>A step takes %1, at %2 of the peak (MFU).</source>
        <translation>Ein Schritt dauert %1, bei %2 des Peaks (MFU).</translation>
    </message>
    <message>
        <source>A failure every %1, and checkpoints, cost %2 of the run.</source>
        <translation>Ein Ausfall alle %1 und die Checkpoints kosten %2 des Laufs.</translation>
    </message>
    <message>
        <source>A dataflow design does not fit this part: it needs %1 of on-chip memory, of %2.</source>
        <translation>Ein Dataflow-Design passt nicht in diesen Baustein: Es braucht %1 On-Chip-Speicher, vorhanden sind %2.</translation>
    </message>
    <message>
        <source>A dataflow design does not fit this part: it needs %1 LUTs, of %2.</source>
        <translation>Ein Dataflow-Design passt nicht in diesen Baustein: Es braucht %1 LUTs, vorhanden sind %2.</translation>
    </message>
    <message>
        <source>A dataflow design does not fit this part: it needs %1 DSP slices, of %2.</source>
        <translation>Ein Dataflow-Design passt nicht in diesen Baustein: Es braucht %1 DSP-Slices, vorhanden sind %2.</translation>
    </message>
    <message>
        <source>There are fewer cores than asked for, so all are used: %1.</source>
        <translation>Es gibt weniger Kerne als verlangt, daher werden alle genutzt: %1.</translation>
    </message>
    <message>
        <source>Needs %1 on each device, which has %2; the weights alone take %3.</source>
        <translation>Braucht %1 pro Gerät, vorhanden sind %2; allein die Gewichte belegen %3.</translation>
    </message>
    <message>
        <source>devices: %1 cannot be shared out as tp %2, pp %3 and ep %4</source>
        <translation>devices: %1 lässt sich nicht in tp %2, pp %3 und ep %4 aufteilen</translation>
    </message>
    <message>
        <source>cp: %1 does not divide the %2 copies of the model</source>
        <translation>cp: die %2 Kopien des Modells sind nicht durch %1 teilbar</translation>
    </message>
    <message>
        <source>The request is longer than the %1 tokens that the model was made for.</source>
        <translation>Die Anfrage ist länger als die %1 Token, für die das Modell gemacht ist.</translation>
    </message>
    <message>
        <source>The KV cache holds %1 requests at a time; %2 more wait.</source>
        <translation>Anfragen, die zugleich in den KV-Cache passen: %1; wartende: %2.</translation>
    </message>
    <message>
        <source>%1 of weights stay in the host&apos;s memory and cross its link in every step.</source>
        <translation>%1 Gewichte bleiben im Speicher des Hosts und gehen in jedem Schritt über seinen Link.</translation>
    </message>
    <message>
        <source>Overloaded: %1 requests arrive each second, and at most %2 can be served.</source>
        <translation>Überlastet: Pro Sekunde kommen %1 Anfragen, höchstens %2 können bedient werden.</translation>
    </message>
    <message>
        <source>output_tokens: must be above 0 when there is no input</source>
        <translation>output_tokens: muss größer als 0 sein, wenn es keine Eingabe gibt</translation>
    </message>
    <message>
        <source>devices: %1 cannot be shared out as tp %2, pp %3, cp %4 and ep %5</source>
        <translation>devices: %1 lässt sich nicht in tp %2, pp %3, cp %4 und ep %5 aufteilen</translation>
    </message>
    <message>
        <source>The sequence is longer than the %1 tokens that the model was made for.</source>
        <translation>Die Sequenz ist länger als die %1 Token, für die das Modell gemacht ist.</translation>
    </message>
    <message>
        <source>A global batch of %1 cannot feed this many devices: %2 of their micro-batches stay empty.</source>
        <translation>Ein globaler Batch von %1 reicht nicht für so viele Geräte: %2 ihrer Micro-Batches bleiben leer.</translation>
    </message>
    <message>
        <source>In a pipeline only the optimiser&apos;s state is sharded: each stage keeps its weights and gradients whole between micro-batches.</source>
        <translation>In einer Pipeline wird nur der Optimierer-Zustand verteilt: Jede Stufe behält Gewichte und Gradienten zwischen den Micro-Batches vollständig.</translation>
    </message>
    <message>
        <source>Not even the layers&apos; inputs fit, so some of them are recomputed too. Offloading them to the host may be faster.</source>
        <translation>Nicht einmal die Eingaben der Schichten passen, daher werden auch einige davon neu berechnet. Sie auf den Host auszulagern kann schneller sein.</translation>
    </message>
    <message>
        <source>%1 for each device stay in the host&apos;s memory and cross its link in every step.</source>
        <translation>%1 pro Gerät bleiben im Speicher des Hosts und gehen in jedem Schritt über seinen Link.</translation>
    </message>
    <message>
        <source>Training in integers is experimental; the speed says nothing of whether it converges.</source>
        <translation>Training mit Ganzzahlen ist experimentell; das Tempo sagt nichts darüber, ob es konvergiert.</translation>
    </message>
    <message>
        <source>Needs %1 on each device, which has %2; weights, gradients and the optimiser&apos;s state alone take %3.</source>
        <translation>Braucht %1 pro Gerät, vorhanden sind %2; allein Gewichte, Gradienten und Optimierer-Zustand belegen %3.</translation>
    </message>
    <message>
        <source>%1 is made for inference; its software cannot train.</source>
        <translation>%1 ist für Inferenz gemacht; seine Software kann nicht trainieren.</translation>
    </message>
    <message>
        <source>The board holds up to %1 cards. Remove one first.</source>
        <translation>Das Board fasst bis zu %1 Karten. Entfernen Sie zuerst eine.</translation>
    </message>
    <message>
        <source>A study holds up to %1 measurements.</source>
        <translation>Eine Studie fasst bis zu %1 Messungen.</translation>
    </message>
    <message>
        <source>is not a ready workload</source>
        <translation>ist kein fertiger Workload</translation>
    </message>
    <message>
        <source>unknown example “%1”; did you mean “%2”?</source>
        <translation>unbekanntes Beispiel „%1“; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>the key %1 is used twice</source>
        <translation>der Schlüssel %1 wird doppelt verwendet</translation>
    </message>
    <message>
        <source>a study holds up to %1 workloads</source>
        <translation>eine Studie fasst bis zu %1 Workloads</translation>
    </message>
    <message>
        <source>each card needs a style of its own below %1, found %2</source>
        <translation>jede Karte braucht einen eigenen Stil unter %1, gefunden wurde %2</translation>
    </message>
    <message>
        <source>there is no card %1</source>
        <translation>es gibt keine Karte %1</translation>
    </message>
    <message>
        <source>“%1” is given for the wrong part of the study</source>
        <translation>„%1“ ist für den falschen Teil der Studie angegeben</translation>
    </message>
    <message>
        <source>This Rafter does not know the input “%1”, and leaves it out.</source>
        <translation>Dieses Rafter kennt die Eingabe „%1“ nicht und lässt sie weg.</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>der Datenträger ist voll</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>ist leer</translation>
    </message>
    <message>
        <source>is not a Rafter study</source>
        <translation>ist keine Rafter-Studie</translation>
    </message>
    <message>
        <source>is another program&apos;s database, not a Rafter study</source>
        <translation>ist die Datenbank eines anderen Programms, keine Rafter-Studie</translation>
    </message>
    <message>
        <source>was saved by a newer Rafter, in format %1; this one reads up to format %2</source>
        <translation>wurde von einem neueren Rafter im Format %1 gespeichert; dieses liest bis Format %2</translation>
    </message>
    <message>
        <source>holds more than %1 tables, which no study does</source>
        <translation>enthält mehr als %1 Tabellen, und das tut keine Studie</translation>
    </message>
    <message>
        <source>holds a view, trigger or computed table (“%1”), which Rafter never saves</source>
        <translation>enthält eine View, einen Trigger oder eine berechnete Tabelle („%1“), was Rafter nie speichert</translation>
    </message>
    <message>
        <source>must be a text, found “%1”</source>
        <translation>muss ein Text sein, ist aber „%1“</translation>
    </message>
    <message>
        <source>“%1” is longer than %2</source>
        <translation>„%1“ ist länger als %2</translation>
    </message>
    <message>
        <source>must be a number, found “%1”</source>
        <translation>muss eine Zahl sein, ist aber „%1“</translation>
    </message>
    <message>
        <source>has a wrong value in its table “%1”: %2</source>
        <translation>hat einen falschen Wert in der Tabelle „%1“: %2</translation>
    </message>
    <message>
        <source>there are more than %1 rows</source>
        <translation>es gibt mehr als %1 Zeilen</translation>
    </message>
    <message>
        <source>The study&apos;s copy of %1 cannot be read, so the catalog&apos;s is used: %2</source>
        <translation>Die Kopie von %1 in der Studie ist nicht lesbar, daher gilt die des Katalogs: %2</translation>
    </message>
    <message>
        <source>The catalog has newer figures for %1. The study keeps those that it was saved with.</source>
        <translation>Der Katalog hat neuere Kennzahlen für %1. Die Studie behält die, mit denen sie gespeichert wurde.</translation>
    </message>
    <message>
        <source>the models have more than %1 operators in all</source>
        <translation>die Modelle haben zusammen mehr als %1 Operatoren</translation>
    </message>
    <message>
        <source>System power</source>
        <translation>Systemleistung</translation>
    </message>
    <message>
        <source>Cost to rent on demand</source>
        <translation>Kosten bei On-Demand-Miete</translation>
    </message>
    <message>
        <source>It ran when the study was saved, and now does not.</source>
        <translation>Es lief, als die Studie gespeichert wurde, und läuft jetzt nicht.</translation>
    </message>
    <message>
        <source>It did not run when the study was saved, and now does.</source>
        <translation>Es lief nicht, als die Studie gespeichert wurde, und läuft jetzt.</translation>
    </message>
    <message>
        <source>%1 was %2 when the study was saved, and is now %3.</source>
        <translation>%1: beim Speichern der Studie %2, jetzt %3.</translation>
    </message>
    <message>
        <source>%1 on %2: %3</source>
        <translation>%1 auf %2: %3</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>die Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>%1: the study was not saved: %2</source>
        <translation>%1: die Studie wurde nicht gespeichert: %2</translation>
    </message>
    <message>
        <source>%1: the row is longer than %2; is a closing quote missing?</source>
        <translation>%1: die Zeile ist länger als %2; fehlt ein schließendes Anführungszeichen?</translation>
    </message>
    <message>
        <source>%1: a quote is never closed</source>
        <translation>%1: ein Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>unknown column “%1”; did you mean “%2”?</source>
        <translation>unbekannte Spalte „%1“; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>has two columns named “%1”</source>
        <translation>hat zwei Spalten namens „%1“</translation>
    </message>
    <message>
        <source>the column “%1” is not known, and is left out</source>
        <translation>die Spalte „%1“ ist unbekannt und wird weggelassen</translation>
    </message>
    <message>
        <source>has no column “%1”</source>
        <translation>hat keine Spalte „%1“</translation>
    </message>
    <message>
        <source>has zero bytes, as workbooks and UTF-16 text do; save the table as “CSV UTF-8”</source>
        <translation>enthält Nullbytes, wie Arbeitsmappen und UTF-16-Text; speichern Sie die Tabelle als „CSV UTF-8“</translation>
    </message>
    <message>
        <source>has more than %1 columns</source>
        <translation>hat mehr als %1 Spalten</translation>
    </message>
    <message>
        <source>“%1” could be %2 or %3; write it without a thousands separator, or with four decimals</source>
        <translation>„%1“ kann %2 oder %3 sein; schreiben Sie es ohne Tausendertrennzeichen oder mit vier Nachkommastellen</translation>
    </message>
    <message>
        <source>unknown metric “%1”; did you mean “%2”?</source>
        <translation>unbekannte Metrik „%1“; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>the row has %1 cells and the header %2; put quotes around a cell that holds “%3”</source>
        <translation>die Zeile hat %1 Zellen, die Kopfzeile %2; setzen Sie Zellen mit „%3“ in Anführungszeichen</translation>
    </message>
    <message>
        <source>%1:%2</source>
        <translation>%1:%2</translation>
    </message>
    <message>
        <source>could not be read to its end</source>
        <translation>konnte nicht bis zum Ende gelesen werden</translation>
    </message>
    <message>
        <source>is a folder, not a file</source>
        <translation>ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>Datei nicht gefunden</translation>
    </message>
    <message>
        <source>3=k;6=M;9=B;12=T</source>
        <extracomment>What follows a large number, for each power of ten that the language has a word for; smallest first.</extracomment>
        <translation>3=&#xa0;Tsd.;6=&#xa0;Mio.;9=&#xa0;Mrd.;12=&#xa0;Bio.</translation>
    </message>
    <message>
        <source>“%1” means another number in other languages; write it like %2 or %3</source>
        <translation>„%1“ bedeutet je nach Sprache eine andere Zahl; schreiben Sie es wie %2 oder %3</translation>
    </message>
    <message>
        <source>must be a number with “%1” before its decimals, found “%2”</source>
        <translation>muss eine Zahl mit „%1“ vor den Nachkommastellen sein, ist aber „%2“</translation>
    </message>
    <message>
        <source>Enter a measured value above 0.</source>
        <translation>Geben Sie einen Messwert über 0 ein.</translation>
    </message>
    <message>
        <source>A study holds up to %1 workloads. Remove one first.</source>
        <translation>Eine Studie fasst bis zu %1 Workloads. Entfernen Sie zuerst einen.</translation>
    </message>
    <message>
        <source>The device needs a name.</source>
        <translation>Das Gerät braucht einen Namen.</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>Die Suche wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Cannot make the workbook: %1</source>
        <translation>Die Arbeitsmappe kann nicht erstellt werden: %1</translation>
    </message>
    <message>
        <source>%1 of %2 tasks done</source>
        <translation>%1 von %2 Aufgaben erledigt</translation>
    </message>
    <message>
        <source>Hint %1: %2</source>
        <translation>Tipp %1: %2</translation>
    </message>
    <message>
        <source>%1: the name must end in one of %2</source>
        <translation>%1: der Name muss auf eines davon enden: %2</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>Der Drucker hat die Seiten nicht angenommen.</translation>
    </message>
    <message>
        <source>Estimated with Rafter · page %1 of %2</source>
        <extracomment>A machine translation says here that it is one.</extracomment>
        <translation>Geschätzt mit Rafter · maschinell übersetzt · Seite %1 von %2</translation>
    </message>
    <message>
        <source>--language: “%1” is no language code; try en, es, de or zh_CN</source>
        <translation>--language: „%1“ ist kein Sprachcode; möglich sind en, es, de und zh_CN</translation>
    </message>
    <message>
        <source>Your progress cannot be kept. %1</source>
        <translation>Ihr Fortschritt kann nicht gespeichert werden. %1</translation>
    </message>
    <message>
        <source>Years of service</source>
        <translation>Nutzungsjahre</translation>
    </message>
    <message>
        <source>years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>Published models write servers off over 3 to 5 years</source>
        <translation>Veröffentlichte Modelle schreiben Server über 3 bis 5 Jahre ab</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Used for all cards where the workload states none</source>
        <translation>Gilt für alle Karten, wenn der Workload keinen nennt</translation>
    </message>
    <message>
        <source>A little faster than people read; used where the workload states none</source>
        <translation>Etwas schneller, als Menschen lesen; gilt, wenn der Workload keinen nennt</translation>
    </message>
    <message>
        <source>One video stream; used where the workload states none</source>
        <translation>Ein Videostream; gilt, wenn der Workload keinen nennt</translation>
    </message>
    <message>
        <source>Size of the training run</source>
        <translation>Umfang des Trainingslaufs</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>Samples</translation>
    </message>
    <message>
        <source>90 passes over ImageNet; used where the workload states none</source>
        <translation>90 Durchgänge über ImageNet; gilt, wenn der Workload keinen nennt</translation>
    </message>
    <message>
        <source>Power usage effectiveness (PUE)</source>
        <translation>Power Usage Effectiveness (PUE)</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>An AI data centre outside the largest clouds; those reach 1.1, and company server rooms about 1.58</source>
        <translation>Ein KI-Rechenzentrum außerhalb der größten Clouds; diese erreichen 1,1, Serverräume von Firmen etwa 1,58</translation>
    </message>
    <message>
        <source>Rack space and cooling plant</source>
        <translation>Rackplatz und Kühlanlage</translation>
    </message>
    <message>
        <source>$ per kW a month</source>
        <translation>$/kW im Monat</translation>
    </message>
    <message>
        <source>CBRE asking rate for colocation in North America, 250 to 500 kW</source>
        <translation>Angebotspreis laut CBRE für Colocation in Nordamerika, 250 bis 500 kW</translation>
    </message>
    <message>
        <source>Most power outside a data centre</source>
        <translation>Höchstleistung außerhalb eines Rechenzentrums</translation>
    </message>
    <message>
        <source>kW</source>
        <translation>kW</translation>
    </message>
    <message>
        <source>Devices in a rack</source>
        <translation>Geräte pro Rack</translation>
    </message>
    <message>
        <source>Four servers of eight; a rack-scale system holds its whole switched domain</source>
        <translation>Vier Server mit je acht; ein Rack-Scale-System fasst seine ganze Switch-Domäne</translation>
    </message>
    <message>
        <source>Most power in a rack</source>
        <translation>Höchstleistung pro Rack</translation>
    </message>
    <message>
        <source>About that of the densest liquid-cooled racks</source>
        <translation>Etwa die der dichtesten flüssigkeitsgekühlten Racks</translation>
    </message>
    <message>
        <source>Most power in an air-cooled rack</source>
        <translation>Höchstleistung eines luftgekühlten Racks</translation>
    </message>
    <message>
        <source>Four servers of eight 700 W chips stay just below it</source>
        <translation>Vier Server mit je acht 700-W-Chips bleiben knapp darunter</translation>
    </message>
    <message>
        <source>Carbon from making a server</source>
        <translation>CO₂ aus der Herstellung eines Servers</translation>
    </message>
    <message>
        <source>kg CO₂e per kW</source>
        <translation>kg CO₂e pro kW</translation>
    </message>
    <message>
        <source>5,700 kg for the host and 164 kg for each of eight H100s, over 10.2 kW</source>
        <translation>5.700 kg für den Host und 164 kg für jede von acht H100, geteilt durch 10,2 kW</translation>
    </message>
    <message>
        <source>Spare devices</source>
        <translation>Ersatzgeräte</translation>
    </message>
    <message>
        <source>Kept on the shelf, in data centres only</source>
        <translation>Auf Lager gehalten, nur in Rechenzentren</translation>
    </message>
    <message>
        <source>Server around a chip, as a share of its price</source>
        <translation>Server, als Anteil am Chippreis</translation>
    </message>
    <message>
        <source>Used where the catalog has no price for a whole server</source>
        <translation>Gilt, wenn der Katalog keinen Preis für einen ganzen Server hat</translation>
    </message>
    <message>
        <source>Server around a chip, at most</source>
        <translation>Server um einen Chip, höchstens</translation>
    </message>
    <message>
        <source>The largest gap between server and chip prices in the catalog</source>
        <translation>Der größte Abstand zwischen Server- und Chippreis im Katalog</translation>
    </message>
    <message>
        <source>Computer around a desktop chip</source>
        <translation>Rechner um einen Desktop-Chip</translation>
    </message>
    <message>
        <source>Host or carrier board of a module</source>
        <translation>Host oder Trägerplatine eines Moduls</translation>
    </message>
    <message>
        <source>About the price of a Raspberry Pi 5</source>
        <translation>Etwa der Preis eines Raspberry Pi 5</translation>
    </message>
    <message>
        <source>Switch with 64 ports of 400 Gbit/s</source>
        <translation>Switch mit 64 Ports zu 400 Gbit/s</translation>
    </message>
    <message>
        <source>Bought only where one job spans servers; scaled to the speed of the device’s own link</source>
        <translation>Nur gekauft, wenn eine Aufgabe mehrere Server umfasst; auf das Link-Tempo des Geräts skaliert</translation>
    </message>
    <message>
        <source>Cables and optics for each tier of switches</source>
        <translation>Kabel und Optik pro Switch-Ebene</translation>
    </message>
    <message>
        <source>$ per device</source>
        <translation>$ pro Gerät</translation>
    </message>
    <message>
        <source>The step between clusters of one, two and three tiers</source>
        <translation>Der Sprung zwischen Clustern mit einer, zwei und drei Ebenen</translation>
    </message>
    <message>
        <source>Ordinary network</source>
        <translation>Gewöhnliches Netzwerk</translation>
    </message>
    <message>
        <source>What remains of a cluster’s cabling without those tiers</source>
        <translation>Was von der Verkabelung eines Clusters ohne diese Ebenen bleibt</translation>
    </message>
    <message>
        <source>Cost of an engineer</source>
        <translation>Kosten eines Ingenieurs</translation>
    </message>
    <message>
        <source>$ a year</source>
        <translation>$ pro Jahr</translation>
    </message>
    <message>
        <source>Second-hand, from one guide; weak</source>
        <translation>Aus zweiter Hand, aus einem Leitfaden; schwach belegt</translation>
    </message>
    <message>
        <source>Staff for the first 10 kW</source>
        <translation>Personal für die ersten 10 kW</translation>
    </message>
    <message>
        <source>people</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Second-hand, from one guide, for one server of eight GPUs; weak</source>
        <translation>Aus zweiter Hand, aus einem Leitfaden, für einen Server mit acht GPUs; schwach belegt</translation>
    </message>
    <message>
        <source>Staff for each further 10 kW</source>
        <translation>Personal für je weitere 10 kW</translation>
    </message>
    <message>
        <source>One engineer for 50 servers</source>
        <translation>Ein Ingenieur für 50 Server</translation>
    </message>
    <message>
        <source>Porting to a device with no common framework</source>
        <translation>Portierung ohne gängiges Framework</translation>
    </message>
    <message>
        <source>weeks</source>
        <translation>Wochen</translation>
    </message>
    <message>
        <source>Less in proportion to the frameworks that support the device; paid when renting too</source>
        <translation>Sinkt mit dem Anteil der Frameworks, die das Gerät unterstützen; auch bei Miete fällig</translation>
    </message>
    <message>
        <source>A year, on the value still tied up in hardware</source>
        <translation>Pro Jahr, auf den noch in Hardware gebundenen Wert</translation>
    </message>
    <message>
        <source>Loss of resale value</source>
        <translation>Verlust an Wiederverkaufswert</translation>
    </message>
    <message>
        <source>A year; leaves a sixth of the price after three years</source>
        <translation>Pro Jahr; nach drei Jahren bleibt ein Sechstel des Preises</translation>
    </message>
    <message>
        <source>Discount for reserving 1 year</source>
        <translation>Rabatt bei Reservierung für 1 Jahr</translation>
    </message>
    <message>
        <source>Azure’s, the least of three clouds; used where a provider publishes no reserved price</source>
        <translation>Der von Azure, der kleinste von drei Clouds; gilt, wenn ein Anbieter keinen Reservierungspreis nennt</translation>
    </message>
    <message>
        <source>Discount for reserving 3 years</source>
        <translation>Rabatt bei Reservierung für 3 Jahre</translation>
    </message>
    <message>
        <source>Pay-per-token price</source>
        <translation>Preis bei Zahlung pro Token</translation>
    </message>
    <message>
        <source>$ per 1M output tokens</source>
        <translation>$/Mio. Ausgabe</translation>
    </message>
    <message>
        <source>units</source>
        <translation>Stück</translation>
    </message>
    <message>
        <source>Off-the-shelf NPU, each</source>
        <translation>Handelsübliche NPU, pro Stück</translation>
    </message>
    <message>
        <source>About a Hailo-8 module; used where the board has no NPU</source>
        <translation>Etwa ein Hailo-8-Modul; gilt, wenn keine NPU auf dem Board liegt</translation>
    </message>
    <message>
        <source>FPGA, each</source>
        <translation>FPGA, pro Stück</translation>
    </message>
    <message>
        <source>About a Kria KV260; used where the board has no FPGA</source>
        <translation>Etwa ein Kria KV260; gilt, wenn kein FPGA auf dem Board liegt</translation>
    </message>
    <message>
        <source>FPGA design work</source>
        <translation>FPGA-Entwicklung</translation>
    </message>
    <message>
        <source>A year and a half of one engineer</source>
        <translation>Anderthalb Jahre eines Ingenieurs</translation>
    </message>
    <message>
        <source>Custom chip on its board, each</source>
        <translation>Eigener Chip auf Platine, pro Stück</translation>
    </message>
    <message>
        <source>A small 28 nm system on a chip at $15, with memory and a board</source>
        <translation>Ein kleines 28-nm-SoC zu 15 $, mit Speicher und Platine</translation>
    </message>
    <message>
        <source>Custom chip, design and masks</source>
        <translation>Eigener Chip, Entwurf und Masken</translation>
    </message>
    <message>
        <source>Second-hand Gartner average at 28 nm; $80M at 16 nm and $271M at 7 nm</source>
        <translation>Gartner-Mittelwert aus zweiter Hand bei 28 nm; 80&#xa0;Mio.&#xa0;$ bei 16 nm und 271&#xa0;Mio.&#xa0;$ bei 7 nm</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>A judgement; only the ratios of the weights matter</source>
        <translation>Eine Ermessensfrage; nur die Verhältnisse der Gewichte zählen</translation>
    </message>
    <message>
        <source>Frameworks</source>
        <translation>Frameworks</translation>
    </message>
    <message>
        <source>Programmability</source>
        <translation>Programmierbarkeit</translation>
    </message>
    <message>
        <source>Suppliers</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>United States</source>
        <translation>Vereinigte Staaten</translation>
    </message>
    <message>
        <source>Industrial average 2025</source>
        <translation>Industriedurchschnitt 2025</translation>
    </message>
    <message>
        <source>National average 2023</source>
        <translation>Landesdurchschnitt 2023</translation>
    </message>
    <message>
        <source>California</source>
        <translation>Kalifornien</translation>
    </message>
    <message>
        <source>Industrial 12 months to Sep 2025 from EIA</source>
        <translation>Industrie, 12 Monate bis Sep. 2025, laut EIA</translation>
    </message>
    <message>
        <source>2024 grid of us-west2</source>
        <translation>Netz von us-west2, 2024</translation>
    </message>
    <message>
        <source>Ohio</source>
        <translation>Ohio</translation>
    </message>
    <message>
        <source>2024 grid of us-east5</source>
        <translation>Netz von us-east5, 2024</translation>
    </message>
    <message>
        <source>Oregon</source>
        <translation>Oregon</translation>
    </message>
    <message>
        <source>Commercial Jul 2025; second-hand</source>
        <translation>Gewerbe, Juli 2025; aus zweiter Hand</translation>
    </message>
    <message>
        <source>2024 grid of us-west1</source>
        <translation>Netz von us-west1, 2024</translation>
    </message>
    <message>
        <source>Texas</source>
        <translation>Texas</translation>
    </message>
    <message>
        <source>2024 grid of us-south1</source>
        <translation>Netz von us-south1, 2024</translation>
    </message>
    <message>
        <source>Virginia</source>
        <translation>Virginia</translation>
    </message>
    <message>
        <source>2024 grid of us-east4</source>
        <translation>Netz von us-east4, 2024</translation>
    </message>
    <message>
        <source>China</source>
        <translation>China</translation>
    </message>
    <message>
        <source>Industrial 12 months to Sep 2025 modelled by the source from wholesale prices</source>
        <translation>Industrie, 12 Monate bis Sep. 2025, von der Quelle aus Großhandelspreisen modelliert</translation>
    </message>
    <message>
        <source>Finland</source>
        <translation>Finnland</translation>
    </message>
    <message>
        <source>Business Mar 2025; second-hand</source>
        <translation>Unternehmen, März 2025; aus zweiter Hand</translation>
    </message>
    <message>
        <source>France</source>
        <translation>Frankreich</translation>
    </message>
    <message>
        <source>Germany</source>
        <translation>Deutschland</translation>
    </message>
    <message>
        <source>Japan</source>
        <translation>Japan</translation>
    </message>
    <message>
        <source>Netherlands</source>
        <translation>Niederlande</translation>
    </message>
    <message>
        <source>South Korea</source>
        <translation>Südkorea</translation>
    </message>
    <message>
        <source>Spain</source>
        <translation>Spanien</translation>
    </message>
    <message>
        <source>Sweden</source>
        <translation>Schweden</translation>
    </message>
    <message>
        <source>Taiwan</source>
        <translation>Taiwan</translation>
    </message>
    <message>
        <source>United Kingdom</source>
        <translation>Vereinigtes Königreich</translation>
    </message>
    <message>
        <source>Business Q2 2025; second-hand</source>
        <translation>Unternehmen, Q2 2025; aus zweiter Hand</translation>
    </message>
    <message>
        <source>World average</source>
        <translation>Weltdurchschnitt</translation>
    </message>
    <message>
        <source>Business average Q2 2025</source>
        <translation>Unternehmensdurchschnitt Q2 2025</translation>
    </message>
    <message>
        <source>IEA 2019</source>
        <translation>IEA 2019</translation>
    </message>
    <message>
        <source>Pre-train Llama 3 70B</source>
        <translation>Vortraining Llama 3 70B</translation>
    </message>
    <message>
        <source>15T tokens in 90 days</source>
        <translation>15 Bio. Token in 90 Tagen</translation>
    </message>
    <message>
        <source>Pre-train Llama 3 8B</source>
        <translation>Vortraining Llama 3 8B</translation>
    </message>
    <message>
        <source>1T tokens in 30 days</source>
        <translation>1 Bio. Token in 30 Tagen</translation>
    </message>
    <message>
        <source>Pre-train Mixtral 8x7B</source>
        <translation>Vortraining Mixtral 8x7B</translation>
    </message>
    <message>
        <source>Experts, 2T tokens</source>
        <translation>Experten, 2 Bio. Token</translation>
    </message>
    <message>
        <source>Fine-tune Llama 3 8B</source>
        <translation>Feintuning Llama 3 8B</translation>
    </message>
    <message>
        <source>LoRA, 50M tokens</source>
        <translation>LoRA, 50 Mio. Token</translation>
    </message>
    <message>
        <source>Fine-tune Llama 3 70B</source>
        <translation>Feintuning Llama 3 70B</translation>
    </message>
    <message>
        <source>QLoRA, 50M tokens</source>
        <translation>QLoRA, 50 Mio. Token</translation>
    </message>
    <message>
        <source>Train ResNet-50</source>
        <translation>Training ResNet-50</translation>
    </message>
    <message>
        <source>90 epochs of ImageNet</source>
        <translation>90 Epochen ImageNet</translation>
    </message>
    <message>
        <source>Chat assistant</source>
        <translation>Chat-Assistent</translation>
    </message>
    <message>
        <source>Llama 3 8B, 1k in, 250 out</source>
        <translation>Llama 3 8B, 1k → 250</translation>
    </message>
    <message>
        <source>Large chat model</source>
        <translation>Großes Chat-Modell</translation>
    </message>
    <message>
        <source>Llama 3 70B, 1k in, 250 out</source>
        <translation>Llama 3 70B, 1k → 250</translation>
    </message>
    <message>
        <source>Long documents</source>
        <translation>Lange Dokumente</translation>
    </message>
    <message>
        <source>Llama 3 70B, 32k in</source>
        <translation>Llama 3 70B, 32k rein</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Reasoning</translation>
    </message>
    <message>
        <source>DeepSeek-V3, 8k out</source>
        <translation>DeepSeek-V3, 8k raus</translation>
    </message>
    <message>
        <source>Code completion</source>
        <translation>Codevervollständigung</translation>
    </message>
    <message>
        <source>Qwen2.5 7B, 2k in, 30 out</source>
        <translation>Qwen2.5 7B, 2k → 30</translation>
    </message>
    <message>
        <source>Bulk summaries</source>
        <translation>Texte zusammenfassen</translation>
    </message>
    <message>
        <source>Mixtral 8x7B, 4k in, offline</source>
        <translation>Mixtral 8x7B, 4k, offline</translation>
    </message>
    <message>
        <source>Search ranking</source>
        <translation>Such-Ranking</translation>
    </message>
    <message>
        <source>BERT, 128 tokens, 50 ms</source>
        <translation>BERT, 128 Token, 50 ms</translation>
    </message>
    <message>
        <source>Photo search</source>
        <translation>Fotosuche</translation>
    </message>
    <message>
        <source>ResNet-50, 50k images/s</source>
        <translation>ResNet-50, 50.000 Bilder/s</translation>
    </message>
    <message>
        <source>Recommendations</source>
        <translation>Empfehlungen</translation>
    </message>
    <message>
        <source>Image generation</source>
        <translation>Bilderzeugung</translation>
    </message>
    <message>
        <source>Camera detection</source>
        <translation>Kameraerkennung</translation>
    </message>
    <message>
        <source>YOLOv8s, 30 fps</source>
        <translation>YOLOv8s, 30 fps</translation>
    </message>
    <message>
        <source>Phone assistant</source>
        <translation>Handy-Assistent</translation>
    </message>
    <message>
        <source>Smart replies</source>
        <translation>Antwortvorschläge</translation>
    </message>
    <message>
        <source>Photo tagging</source>
        <translation>Foto-Tagging</translation>
    </message>
    <message>
        <source>MobileNetV2, 20 ms</source>
        <translation>MobileNetV2, 20 ms</translation>
    </message>
    <message>
        <source>Factory inspection</source>
        <translation>Fertigungsprüfung</translation>
    </message>
    <message>
        <source>ResNet-50, 60 parts a second</source>
        <translation>ResNet-50, 60 Teile/s</translation>
    </message>
    <message>
        <source>Wake word</source>
        <translation>Aktivierungswort</translation>
    </message>
    <message>
        <source>DS-CNN, always listening</source>
        <translation>DS-CNN, hört immer zu</translation>
    </message>
    <message>
        <source>Chat service</source>
        <translation>Chat-Dienst</translation>
    </message>
    <message>
        <source>Serve a chat model on GPUs, a TPU or a CPU</source>
        <translation>Ein Chat-Modell auf GPUs, einer TPU oder einer CPU betreiben</translation>
    </message>
    <message>
        <source>Which hardware serves 20,000 tokens a second of Llama 3 8B most cheaply, with at most 50 ms between tokens?</source>
        <translation>Welche Hardware liefert 20.000 Token pro Sekunde von Llama 3 8B am günstigsten, bei höchstens 50 ms zwischen zwei Token?</translation>
    </message>
    <message>
        <source>Photo app</source>
        <translation>Foto-App</translation>
    </message>
    <message>
        <source>One product from training to the phone</source>
        <translation>Ein Produkt vom Training bis zum Handy</translation>
    </message>
    <message>
        <source>One product needs three kinds of hardware: GPUs train it, a cloud ASIC serves photo search, and the phone&apos;s NPU tags photos.</source>
        <translation>Ein Produkt braucht drei Arten von Hardware: GPUs trainieren es, ein Cloud-ASIC bedient die Fotosuche, und die NPU des Handys verschlagwortet Fotos.</translation>
    </message>
    <message>
        <source>Pre-training</source>
        <translation>Vortraining</translation>
    </message>
    <message>
        <source>Train Llama 3 70B on clusters of four makers</source>
        <translation>Llama 3 70B auf Clustern von vier Herstellern trainieren</translation>
    </message>
    <message>
        <source>Smart camera</source>
        <translation>Smarte Kamera</translation>
    </message>
    <message>
        <source>Detect objects on an NPU, an FPGA, a GPU or a CPU</source>
        <translation>Objekte auf NPU, FPGA, GPU oder CPU erkennen</translation>
    </message>
    <message>
        <source>Which board runs YOLOv8s at 30 frames a second, and for how long on a 50 Wh battery? The sensor&apos;s 0.25 W and the 8 W that the sealed housing sheds are assumptions.</source>
        <translation>Welche Platine schafft YOLOv8s mit 30 Frames pro Sekunde, und wie lange mit einem 50-Wh-Akku? Die 0,25 W des Sensors und die 8 W, die das geschlossene Gehäuse abführt, sind Annahmen.</translation>
    </message>
    <message>
        <source>Reading a roofline</source>
        <translation>Eine Roofline lesen</translation>
    </message>
    <message>
        <source>One chart shows whether a chip waits for its arithmetic or for its memory.</source>
        <translation>Ein Diagramm zeigt, ob ein Chip auf sein Rechenwerk oder auf seinen Speicher wartet.</translation>
    </message>
    <message>
        <source>Two ceilings</source>
        <translation>Zwei Obergrenzen</translation>
    </message>
    <message>
        <source>A chip has two speed limits. This H100 computes at most %1 and reads memory at %2.</source>
        <translation>Ein Chip hat zwei Tempolimits. Diese H100 rechnet höchstens mit %1 und liest ihren Speicher mit %2.</translation>
    </message>
    <message>
        <source>How many operations must it do with each byte that it reads, to stay fully busy?</source>
        <translation>Wie viele Operationen muss er mit jedem gelesenen Byte ausführen, um voll ausgelastet zu sein?</translation>
    </message>
    <message>
        <source>operations a byte</source>
        <translation>Operationen pro Byte</translation>
    </message>
    <message>
        <source>Peak rate ÷ bandwidth is %1. This is the ridge point, the corner of the roof on the chart. Left of it, work waits for memory. Right of it, work waits for arithmetic.</source>
        <translation>Spitzenrate ÷ Bandbreite ergibt %1. Das ist der Knickpunkt, die Ecke des Dachs im Diagramm. Links davon wartet die Arbeit auf den Speicher, rechts davon auf das Rechenwerk.</translation>
    </message>
    <message>
        <source>Two points under the roof</source>
        <translation>Zwei Punkte unter dem Dach</translation>
    </message>
    <message>
        <source>A language model first reads the whole prompt in one pass (prefill). Then it writes the answer, one token in each pass (decode). Every pass reads all the weights.</source>
        <translation>Ein Sprachmodell liest zuerst den ganzen Prompt in einem Durchlauf (Prefill). Dann schreibt es die Antwort, ein Token pro Durchlauf (Decode). Jeder Durchlauf liest alle Gewichte.</translation>
    </message>
    <message>
        <source>Which phase lies left of the ridge point, waiting for memory?</source>
        <translation>Welche Phase liegt links vom Knickpunkt und wartet auf den Speicher?</translation>
    </message>
    <message>
        <source>Both phases</source>
        <translation>Beide Phasen</translation>
    </message>
    <message>
        <source>Neither phase</source>
        <translation>Keine der beiden</translation>
    </message>
    <message>
        <source>Operations for each byte are called arithmetic intensity. Prefill uses each weight for %1 tokens and reaches %2. Decode uses it for one token and reaches %3. Find both points on the chart.</source>
        <translation>Die Operationen pro Byte heißen arithmetische Intensität. Prefill nutzt jedes Gewicht für %1 Token und erreicht %2. Decode nutzt es für ein Token und erreicht %3. Suchen Sie beide Punkte im Diagramm.</translation>
    </message>
    <message>
        <source>Raise the slope</source>
        <translation>Die Schräge anheben</translation>
    </message>
    <message>
        <source>Suppose that the memory were twice as fast, and the arithmetic no faster.</source>
        <translation>Angenommen, der Speicher wäre doppelt so schnell, das Rechenwerk aber nicht schneller.</translation>
    </message>
    <message>
        <source>Which phase would gain more?</source>
        <translation>Welche Phase würde mehr gewinnen?</translation>
    </message>
    <message>
        <source>Both gain the same</source>
        <translation>Beide gewinnen gleich viel</translation>
    </message>
    <message>
        <source>Use the inspector on the right. You can click a slider’s number and type.</source>
        <translation>Nutzen Sie den Inspektor rechts. Sie können die Zahl eines Reglers anklicken und tippen.</translation>
    </message>
    <message>
        <source>Decode became %1 times as fast, and prefill %2 times. More bandwidth lifts the sloping part of the roof and leaves the flat part where it was.</source>
        <translation>Decode wurde %1-mal so schnell, Prefill %2-mal. Mehr Bandbreite hebt den schrägen Teil des Dachs und lässt den flachen, wo er war.</translation>
    </message>
    <message>
        <source>Move the point</source>
        <translation>Den Punkt verschieben</translation>
    </message>
    <message>
        <source>Back to the real chip. When 64 people chat at once, one pass over the weights makes a token for each of them.</source>
        <translation>Zurück zum echten Chip. Wenn 64 Personen zugleich chatten, erzeugt ein Durchlauf über die Gewichte für jede ein Token.</translation>
    </message>
    <message>
        <source>Where does the decode point go?</source>
        <translation>Wohin wandert der Decode-Punkt?</translation>
    </message>
    <message>
        <source>It stays where it is</source>
        <translation>Er bleibt, wo er ist</translation>
    </message>
    <message>
        <source>To the right, past the ridge point</source>
        <translation>Nach rechts, über den Knickpunkt hinaus</translation>
    </message>
    <message>
        <source>To the right, but not as far as the ridge point</source>
        <translation>Nach rechts, aber nicht bis zum Knickpunkt</translation>
    </message>
    <message>
        <source>Its intensity rose from %1 to %2, and the point climbed the slope: %3 tokens a second instead of %4. It rose less than 64-fold, because each request also reads its own notes on earlier tokens, the KV cache.</source>
        <translation>Seine Intensität stieg von %1 auf %2, und der Punkt kletterte die Schräge hinauf: %3 Token pro Sekunde statt %4. Sie stieg weniger als 64-fach, weil jede Anfrage auch ihre eigenen Notizen zu früheren Token liest, den KV-Cache.</translation>
    </message>
    <message>
        <source>Climb further</source>
        <translation>Weiter hinauf</translation>
    </message>
    <message>
        <source>No more users are coming. Move the decode point further right all the same.</source>
        <translation>Es kommen keine weiteren Nutzer. Schieben Sie den Decode-Punkt trotzdem weiter nach rechts.</translation>
    </message>
    <message>
        <source>Decode operations a byte</source>
        <translation>Decode-Operationen pro Byte</translation>
    </message>
    <message>
        <source>Bits in a weight</source>
        <translation>Bits pro Gewicht</translation>
    </message>
    <message>
        <source>Intensity is operations ÷ bytes. The operations are fixed, so read fewer bytes.</source>
        <translation>Intensität ist Operationen ÷ Bytes. Die Operationen stehen fest, also lesen Sie weniger Bytes.</translation>
    </message>
    <message>
        <source>Decode reads two big things: the weights and the KV cache. Store both in 8 bits.</source>
        <translation>Decode liest zwei große Dinge: die Gewichte und den KV-Cache. Speichern Sie beide in 8 Bit.</translation>
    </message>
    <message>
        <source>With weights and KV cache in 8 bits, the same operations need about half the bytes, and the intensity is %1. Left of the ridge point, fewer bytes mean more speed.</source>
        <translation>Mit Gewichten und KV-Cache in 8 Bit brauchen dieselben Operationen etwa halb so viele Bytes, und die Intensität ist %1. Links vom Knickpunkt bedeuten weniger Bytes mehr Tempo.</translation>
    </message>
    <message>
        <source>Why peak TOPS misleads</source>
        <translation>Warum Peak-TOPS täuschen</translation>
    </message>
    <message>
        <source>The datasheet’s biggest number says little about how fast your work will run.</source>
        <translation>Die größte Zahl im Datenblatt sagt wenig darüber, wie schnell Ihre Arbeit läuft.</translation>
    </message>
    <message>
        <source>The smaller number</source>
        <translation>Die kleinere Zahl</translation>
    </message>
    <message>
        <source>The L40S peaks at %1, and its memory delivers %2. The H20 peaks at %3, with %4.</source>
        <translation>Die L40S hat einen Peak von %1, und ihr Speicher liefert %2. Die H20 hat einen Peak von %3, mit %4.</translation>
    </message>
    <message>
        <source>Which writes one person’s chat answer faster?</source>
        <translation>Welche schreibt die Chat-Antwort für eine Person schneller?</translation>
    </message>
    <message>
        <source>The H20 writes %1 tokens a second and the L40S %2. Each token needs all the weights from memory, so bandwidth sets the speed and the peak hardly matters.</source>
        <translation>Die H20 schreibt %1 Token pro Sekunde, die L40S %2. Jedes Token braucht alle Gewichte aus dem Speicher, daher bestimmt die Bandbreite das Tempo, und der Peak zählt kaum.</translation>
    </message>
    <message>
        <source>How much of the peak?</source>
        <translation>Wie viel vom Peak?</translation>
    </message>
    <message>
        <source>While it serves this one person, what share of its peak does the L40S use?</source>
        <translation>Welchen Anteil ihres Peaks nutzt die L40S, während sie diese eine Person bedient?</translation>
    </message>
    <message>
        <source>More than half</source>
        <translation>Mehr als die Hälfte</translation>
    </message>
    <message>
        <source>Between a tenth and a half</source>
        <translation>Zwischen einem Zehntel und der Hälfte</translation>
    </message>
    <message>
        <source>Less than a tenth</source>
        <translation>Weniger als ein Zehntel</translation>
    </message>
    <message>
        <source>It achieves %1 of %2, which is %3. TOPS per watt shrinks with it: the datasheet implies %4, and this work gets %5.</source>
        <translation>Sie erreicht %1 von %2, also %3. Die TOPS pro Watt schrumpfen mit: Das Datenblatt verspricht %4, diese Arbeit erhält %5.</translation>
    </message>
    <message>
        <source>When the peak does matter</source>
        <translation>Wann der Peak doch zählt</translation>
    </message>
    <message>
        <source>Now the same person pastes in a long document. The model must read all of it before it writes a word.</source>
        <translation>Nun fügt dieselbe Person ein langes Dokument ein. Das Modell muss es ganz lesen, bevor es ein Wort schreibt.</translation>
    </message>
    <message>
        <source>Which card has the first token ready sooner?</source>
        <translation>Welche Karte hat das erste Token früher fertig?</translation>
    </message>
    <message>
        <source>You will find this input in the inspector, under “More”.</source>
        <translation>Diese Eingabe finden Sie im Inspektor unter „Mehr“.</translation>
    </message>
    <message>
        <source>The L40S needs %1 and the H20 %2. Reading a prompt is limited by arithmetic, so here the higher peak wins. Which number matters depends on the work.</source>
        <translation>Die L40S braucht %1, die H20 %2. Das Lesen eines Prompts ist rechenlimitiert, daher gewinnt hier der höhere Peak. Welche Zahl zählt, hängt von der Arbeit ab.</translation>
    </message>
    <message>
        <source>The same trap in a camera</source>
        <translation>Dieselbe Falle in einer Kamera</translation>
    </message>
    <message>
        <source>The Hailo-8 is sold with %1 and the Axelera Metis with %2: %3 times as much.</source>
        <translation>Der Hailo-8 wird mit %1 verkauft, der Axelera Metis mit %2: %3-mal so viel.</translation>
    </message>
    <message>
        <source>On a small image network, how many times as fast is the Metis?</source>
        <translation>Wievielmal so schnell ist der Metis bei einem kleinen Bildnetz?</translation>
    </message>
    <message>
        <source>times</source>
        <translation>mal</translation>
    </message>
    <message>
        <source>The Metis tags %1 photos a second and the Hailo-8 %2. A small network cannot fill a big chip, and handing over each photo takes time too. The Metis uses %3 of its peak.</source>
        <translation>Der Metis verschlagwortet %1 Fotos pro Sekunde, der Hailo-8 %2. Ein kleines Netz kann einen großen Chip nicht füllen, und auch die Übergabe jedes Fotos kostet Zeit. Der Metis nutzt %3 seines Peaks.</translation>
    </message>
    <message>
        <source>Buy by the workload</source>
        <translation>Nach dem Workload kaufen</translation>
    </message>
    <message>
        <source>Back to the long document. Find one card that both starts its answer soon and writes it quickly.</source>
        <translation>Zurück zum langen Dokument. Finden Sie eine Karte, die ihre Antwort früh beginnt und schnell schreibt.</translation>
    </message>
    <message>
        <source>Time to the first token</source>
        <translation>Zeit bis zum ersten Token</translation>
    </message>
    <message>
        <source>The first token needs arithmetic, and each later one needs bandwidth.</source>
        <translation>Das erste Token braucht Rechenleistung, jedes weitere Bandbreite.</translation>
    </message>
    <message>
        <source>On the roofline, look for a roof that is high in both its sloping and its flat part.</source>
        <translation>Suchen Sie in der Roofline ein Dach, das im schrägen wie im flachen Teil hoch liegt.</translation>
    </message>
    <message>
        <source>The A100 has a lower peak than the L40S and less bandwidth than the H20, but enough of both: %1 and %2. No single number would have picked it.</source>
        <translation>Die A100 hat einen niedrigeren Peak als die L40S und weniger Bandbreite als die H20, aber von beidem genug: %1 und %2. Keine einzelne Zahl hätte auf sie gezeigt.</translation>
    </message>
    <message>
        <source>Precision and sparsity as levers</source>
        <translation>Präzision und Sparsity als Hebel</translation>
    </message>
    <message>
        <source>Fewer bits and skipped zeros save memory and time, but each in its own way.</source>
        <translation>Weniger Bits und übersprungene Nullen sparen Speicher und Zeit, aber jedes auf seine Weise.</translation>
    </message>
    <message>
        <source>Smaller weights</source>
        <translation>Kleinere Gewichte</translation>
    </message>
    <message>
        <source>Llama 3 8B has 8 billion weights. In the 16-bit format BF16 they take %1.</source>
        <translation>Llama 3 8B hat 8 Milliarden Gewichte. Im 16-Bit-Format BF16 belegen sie %1.</translation>
    </message>
    <message>
        <source>How much do they take in the 8-bit format FP8?</source>
        <translation>Wie viel belegen sie im 8-Bit-Format FP8?</translation>
    </message>
    <message>
        <source>GB</source>
        <translation>GB</translation>
    </message>
    <message>
        <source>They take %1: a little over half, as a few layers keep 16 bits. Every token reads the weights, so its time fell too, from %2 to %3.</source>
        <translation>Sie belegen %1: etwas mehr als die Hälfte, da einige Schichten 16 Bit behalten. Jedes Token liest die Gewichte, daher sank auch seine Zeit, von %2 auf %3.</translation>
    </message>
    <message>
        <source>Faster arithmetic</source>
        <translation>Schneller rechnen</translation>
    </message>
    <message>
        <source>So far the chip unpacks the weights and multiplies in 16 bits. It can also multiply in FP8, at %1 instead of %2.</source>
        <translation>Bisher entpackt der Chip die Gewichte und multipliziert in 16 Bit. Er kann auch in FP8 multiplizieren, mit %1 statt %2.</translation>
    </message>
    <message>
        <source>Which time shrinks by the larger share?</source>
        <translation>Welche Zeit schrumpft um den größeren Anteil?</translation>
    </message>
    <message>
        <source>The first token went from %1 to %2, and each later one from %3 to %4. The storage format helps work that waits for memory. The compute format helps work that waits for arithmetic.</source>
        <translation>Das erste Token ging von %1 auf %2, jedes weitere von %3 auf %4. Das Speicherformat hilft Arbeit, die auf den Speicher wartet. Das Rechenformat hilft Arbeit, die auf das Rechenwerk wartet.</translation>
    </message>
    <message>
        <source>Skipping zeros</source>
        <translation>Nullen überspringen</translation>
    </message>
    <message>
        <source>With 2:4 sparsity, two of every four weights are set to zero and the chip skips them. Datasheets count this as twice the peak.</source>
        <translation>Bei 2:4-Sparsity werden zwei von je vier Gewichten auf null gesetzt, und der Chip überspringt sie. Datenblätter zählen das als doppelten Peak.</translation>
    </message>
    <message>
        <source>How many times as many tokens a second will you get?</source>
        <translation>Wievielmal so viele Token pro Sekunde erhalten Sie?</translation>
    </message>
    <message>
        <source>Throughput went from %1 to %2 tokens a second, well short of double. Attention and the KV cache have no zeros to skip, and the chip must also read where the remaining weights belong.</source>
        <translation>Der Durchsatz ging von %1 auf %2 Token pro Sekunde, weit weniger als das Doppelte. Attention und KV-Cache haben keine Nullen zum Überspringen, und der Chip muss auch lesen, wohin die übrigen Gewichte gehören.</translation>
    </message>
    <message>
        <source>A lever needs hardware</source>
        <translation>Ein Hebel braucht Hardware</translation>
    </message>
    <message>
        <source>It nearly doubles</source>
        <translation>Es verdoppelt sich fast</translation>
    </message>
    <message>
        <source>It rises a little</source>
        <translation>Es steigt ein wenig</translation>
    </message>
    <message>
        <source>It does not rise</source>
        <translation>Es steigt nicht</translation>
    </message>
    <message>
        <source>Rescue a small card</source>
        <translation>Eine kleine Karte retten</translation>
    </message>
    <message>
        <source>The budget allows only an L4. Make it fast enough without sparsity, which would need the model to be retrained.</source>
        <translation>Das Budget reicht nur für eine L4. Machen Sie sie schnell genug, ohne Sparsity, für die das Modell neu trainiert werden müsste.</translation>
    </message>
    <message>
        <source>One goal waits for memory and the other for arithmetic, so you need two levers.</source>
        <translation>Ein Ziel wartet auf den Speicher, das andere auf das Rechenwerk; Sie brauchen also zwei Hebel.</translation>
    </message>
    <message>
        <source>Store the weights in 4 bits, and multiply in 8.</source>
        <translation>Speichern Sie die Gewichte in 4 Bit, und multiplizieren Sie in 8.</translation>
    </message>
    <message>
        <source>With INT4 weights and FP8 arithmetic, the L4 makes %1 times as many tokens. Rafter estimates speed, not the quality of answers: test a model again whenever you take bits away.</source>
        <translation>Mit INT4-Gewichten und Rechnen in FP8 erzeugt die L4 %1-mal so viele Token. Rafter schätzt das Tempo, nicht die Qualität der Antworten: Testen Sie ein Modell jedes Mal neu, wenn Sie ihm Bits nehmen.</translation>
    </message>
    <message>
        <source>Memory capacity and the KV cache</source>
        <translation>Speicherkapazität und KV-Cache</translation>
    </message>
    <message>
        <source>The weights decide whether a model fits. The KV cache decides how many people it can serve.</source>
        <translation>Die Gewichte entscheiden, ob ein Modell passt. Der KV-Cache entscheidet, wie viele Personen es bedienen kann.</translation>
    </message>
    <message>
        <source>Does it fit?</source>
        <translation>Passt es?</translation>
    </message>
    <message>
        <source>Llama 3 70B has 70 billion weights of 2 bytes each. One H100 holds %1; its datasheet counts in powers of two, and calls that 80 GB.</source>
        <translation>Llama 3 70B hat 70 Milliarden Gewichte zu je 2 Byte. Eine H100 fasst %1; ihr Datenblatt zählt in Zweierpotenzen und nennt das 80&#xa0;GB.</translation>
    </message>
    <message>
        <source>How much memory do the weights need?</source>
        <translation>Wie viel Speicher brauchen die Gewichte?</translation>
    </message>
    <message>
        <source>They need %1, so the card says “Does not fit”. Capacity is a wall and not a slope: no amount of speed makes up for it.</source>
        <translation>Sie brauchen %1, daher meldet die Karte „Passt nicht“. Kapazität ist eine Wand und keine Steigung: Kein Tempo macht sie wett.</translation>
    </message>
    <message>
        <source>Memory for each request</source>
        <translation>Speicher für jede Anfrage</translation>
    </message>
    <message>
        <source>The 8B model fits. For each request it also keeps a key and a value for every earlier token: the KV cache. One request takes %1.</source>
        <translation>Das 8B-Modell passt. Für jede Anfrage hält es außerdem zu jedem früheren Token einen Key und einen Value: den KV-Cache. Eine Anfrage belegt %1.</translation>
    </message>
    <message>
        <source>How large is the cache for 128 requests at once?</source>
        <translation>Wie groß ist der Cache für 128 Anfragen zugleich?</translation>
    </message>
    <message>
        <source>It takes %1, beside %2 of weights. All requests share the weights, but each has a cache of its own. Watch the bar at the foot of the card.</source>
        <translation>Er belegt %1, neben %2 Gewichten. Alle Anfragen teilen sich die Gewichte, aber jede hat ihren eigenen Cache. Achten Sie auf den Balken unten auf der Karte.</translation>
    </message>
    <message>
        <source>Long prompts</source>
        <translation>Lange Prompts</translation>
    </message>
    <message>
        <source>With prompts of %1 tokens, this card has room for %2 requests.</source>
        <translation>Bei Prompts von %1 Token hat diese Karte Platz für %2 Anfragen.</translation>
    </message>
    <message>
        <source>How many fit if each prompt has 16,000 tokens?</source>
        <translation>Wie viele passen, wenn jeder Prompt 16.000 Token hat?</translation>
    </message>
    <message>
        <source>requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Only %1 fit, because the cache grows with every token. The other requests wait in a queue, and the time to the first token goes from %2 to %3.</source>
        <translation>Es passen nur %1, weil der Cache mit jedem Token wächst. Die übrigen Anfragen stehen an, und die Zeit bis zum ersten Token geht von %2 auf %3.</translation>
    </message>
    <message>
        <source>Shrink the right thing</source>
        <translation>Das Richtige verkleinern</translation>
    </message>
    <message>
        <source>The weights take %1 and the cache %2. You can store either in 8 bits instead of 16.</source>
        <translation>Die Gewichte belegen %1, der Cache %2. Beides lässt sich in 8 statt 16 Bit speichern.</translation>
    </message>
    <message>
        <source>With the cache in 8 bits, how many times as many requests fit?</source>
        <translation>Wievielmal so viele Anfragen passen mit dem Cache in 8 Bit?</translation>
    </message>
    <message>
        <source>The same memory now holds %1 requests instead of %2. Halving the weights would have freed only about %3. Shrink whatever is biggest.</source>
        <translation>Derselbe Speicher fasst jetzt %1 Anfragen statt %2. Die Gewichte zu halbieren hätte nur etwa %3 frei gemacht. Verkleinern Sie das, was am größten ist.</translation>
    </message>
    <message>
        <source>A big model on two devices</source>
        <translation>Ein großes Modell auf zwei Geräten</translation>
    </message>
    <message>
        <source>Serve the 70B model with prompts of 8,000 tokens, and make room for many requests.</source>
        <translation>Betreiben Sie das 70B-Modell mit Prompts von 8.000 Token, und schaffen Sie Platz für viele Anfragen.</translation>
    </message>
    <message>
        <source>Requests that fit</source>
        <translation>Anfragen, die passen</translation>
    </message>
    <message>
        <source>Two devices can hold half of the weights each. This is called tensor parallelism.</source>
        <translation>Zwei Geräte können je die Hälfte der Gewichte halten. Das heißt Tensor-Parallelität.</translation>
    </message>
    <message>
        <source>The cache gets what the weights leave over. Store both in 8 bits.</source>
        <translation>Der Cache bekommt, was die Gewichte übrig lassen. Speichern Sie beide in 8 Bit.</translation>
    </message>
    <message>
        <source>On two devices, FP8 weights take %1 of each, and the rest holds the FP8 cache of %2 requests.</source>
        <translation>Auf zwei Geräten belegen FP8-Gewichte je %1, und der Rest fasst den FP8-Cache von %2 Anfragen.</translation>
    </message>
    <message>
        <source>Batch size: throughput against latency</source>
        <translation>Batchgröße: Durchsatz gegen Latenz</translation>
    </message>
    <message>
        <source>Serving many requests together gets more work done, and makes each one wait longer.</source>
        <translation>Viele Anfragen gemeinsam zu bedienen schafft mehr Arbeit und lässt jede länger warten.</translation>
    </message>
    <message>
        <source>Share the ride</source>
        <translation>Fahrgemeinschaft</translation>
    </message>
    <message>
        <source>Throughput is the work done each second for everyone together. With one request at a time, this H100 writes %1 tokens a second.</source>
        <translation>Durchsatz ist die Arbeit, die pro Sekunde für alle zusammen erledigt wird. Mit jeweils einer Anfrage schreibt diese H100 %1 Token pro Sekunde.</translation>
    </message>
    <message>
        <source>With 16 requests at once, how many times as many will it write?</source>
        <translation>Wievielmal so viele schreibt sie bei 16 Anfragen zugleich?</translation>
    </message>
    <message>
        <source>It writes %1 tokens a second. Reading the weights takes most of a step, and one reading serves the whole batch. Each person hardly notices: a token takes %2 instead of %3.</source>
        <translation>Sie schreibt %1 Token pro Sekunde. Das Lesen der Gewichte füllt den Großteil eines Schritts, und einmal Lesen genügt für den ganzen Batch. Die Einzelnen merken es kaum: Ein Token braucht %2 statt %3.</translation>
    </message>
    <message>
        <source>Again, sixteen times as many</source>
        <translation>Noch einmal sechzehnmal so viele</translation>
    </message>
    <message>
        <source>From 16 requests to 256, does throughput grow by the same factor again?</source>
        <translation>Wächst der Durchsatz von 16 auf 256 Anfragen noch einmal um denselben Faktor?</translation>
    </message>
    <message>
        <source>Yes, about tenfold or more</source>
        <translation>Ja, etwa zehnfach oder mehr</translation>
    </message>
    <message>
        <source>It grows, but much less</source>
        <translation>Er wächst, aber viel weniger</translation>
    </message>
    <message>
        <source>No, it falls</source>
        <translation>Nein, er sinkt</translation>
    </message>
    <message>
        <source>It grew %1 times. Reading the weights is now only %2 of the time. The rest is each request’s own prompt and cache, which no batch can share.</source>
        <translation>Er wuchs auf das %1-Fache. Das Lesen der Gewichte macht nur noch %2 der Zeit aus. Der Rest sind Prompt und Cache jeder einzelnen Anfrage, die kein Batch teilen kann.</translation>
    </message>
    <message>
        <source>Who pays?</source>
        <translation>Wer zahlt dafür?</translation>
    </message>
    <message>
        <source>Latency is how long one person waits. The card now writes %1 tokens a second, shared among %2 requests.</source>
        <translation>Latenz ist, wie lange eine Person wartet. Die Karte schreibt jetzt %1 Token pro Sekunde, verteilt auf %2 Anfragen.</translation>
    </message>
    <message>
        <source>How long does each person wait from one token to the next?</source>
        <translation>Wie lange wartet jede Person von einem Token zum nächsten?</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Each token takes %1: about the number of requests ÷ the throughput. This is Little’s law. Where the curve on the chart flattens, more requests add waiting and little else.</source>
        <translation>Jedes Token braucht %1: etwa die Zahl der Anfragen ÷ Durchsatz. Das ist das Gesetz von Little. Wo die Kurve im Diagramm abflacht, bringen mehr Anfragen Wartezeit und sonst wenig.</translation>
    </message>
    <message>
        <source>Batches of photos</source>
        <translation>Batches von Fotos</translation>
    </message>
    <message>
        <source>An image network uses each weight many times even for one photo. This L4 takes %1 for a batch of 32.</source>
        <translation>Ein Bildnetz nutzt jedes Gewicht schon für ein einziges Foto viele Male. Diese L4 braucht %1 für einen Batch von 32.</translation>
    </message>
    <message>
        <source>With batches of 256, which grows by the larger factor?</source>
        <translation>Was wächst bei Batches von 256 um den größeren Faktor?</translation>
    </message>
    <message>
        <source>Latency went to %1, and throughput from %2 to %3 photos a second. The chip was full already, so a bigger batch only makes every photo wait longer. It even costs speed, as less of the work fits in the chip’s own fast memory.</source>
        <translation>Die Latenz ging auf %1, der Durchsatz von %2 auf %3 Fotos pro Sekunde. Der Chip war schon voll, daher lässt ein größerer Batch nur jedes Foto länger warten. Er kostet sogar Tempo, weil weniger von der Arbeit in den schnellen Speicher des Chips passt.</translation>
    </message>
    <message>
        <source>Find the sweet spot</source>
        <translation>Den besten Kompromiss finden</translation>
    </message>
    <message>
        <source>The owner wants throughput and the users want quick tokens. Please both.</source>
        <translation>Der Betreiber will Durchsatz, die Nutzer wollen schnelle Token. Stellen Sie beide zufrieden.</translation>
    </message>
    <message>
        <source>Tokens a second</source>
        <translation>Token pro Sekunde</translation>
    </message>
    <message>
        <source>Too few requests miss one goal, and too many miss the other.</source>
        <translation>Zu wenige Anfragen verfehlen das eine Ziel, zu viele das andere.</translation>
    </message>
    <message>
        <source>Use Little’s law: requests ≈ tokens a second × seconds for each token.</source>
        <translation>Nutzen Sie das Gesetz von Little: Anfragen ≈ Token pro Sekunde × Sekunden pro Token.</translation>
    </message>
    <message>
        <source>%1 requests give %2 tokens a second at %3 a token. Real services are tuned this way: fix the longest acceptable wait, then take the largest batch that keeps to it.</source>
        <translation>%1 Anfragen ergeben %2 Token pro Sekunde bei %3 pro Token. So werden echte Dienste eingestellt: die längste akzeptable Wartezeit festlegen, dann den größten Batch nehmen, der sie einhält.</translation>
    </message>
    <message>
        <source>CPU or GPU: when to offload</source>
        <translation>CPU oder GPU: wann auslagern?</translation>
    </message>
    <message>
        <source>Handing work to an accelerator takes time. It pays only when the work is big enough.</source>
        <translation>Arbeit an einen Beschleuniger zu übergeben kostet Zeit. Es lohnt sich nur, wenn die Arbeit groß genug ist.</translation>
    </message>
    <message>
        <source>Recognition</source>
        <translation>Erkennung</translation>
    </message>
    <message>
        <source>A tiny job</source>
        <translation>Eine winzige Aufgabe</translation>
    </message>
    <message>
        <source>A tiny network listens for a wake word, one clip at a time. In the network’s 8-bit format, the RTX 4090 has %1 times the peak of this CPU.</source>
        <translation>Ein winziges Netz horcht auf ein Aktivierungswort, Clip für Clip. Im 8-Bit-Format des Netzes hat die RTX 4090 den %1-fachen Peak dieser CPU.</translation>
    </message>
    <message>
        <source>How much faster is the GPU?</source>
        <translation>Wie viel schneller ist die GPU?</translation>
    </message>
    <message>
        <source>How much faster is the GPU at one photo, from start to finish?</source>
        <translation>Wie viel schneller ist die GPU bei einem Foto, von Anfang bis Ende?</translation>
    </message>
    <message>
        <source>More than 20 times</source>
        <translation>Mehr als 20-mal</translation>
    </message>
    <message>
        <source>3 to 20 times</source>
        <translation>3- bis 20-mal</translation>
    </message>
    <message>
        <source>Less than 3 times, or even slower</source>
        <translation>Weniger als 3-mal, oder sogar langsamer</translation>
    </message>
    <message>
        <source>A clip takes %1 on the GPU and %2 on the CPU. Sending the input, starting each layer and fetching the result take %3 of the GPU’s time. This overhead does not shrink with the job.</source>
        <translation>Ein Clip braucht %1 auf der GPU und %2 auf der CPU. Die Eingabe zu senden, jede Schicht zu starten und das Ergebnis zu holen kostet %3 der GPU-Zeit. Dieser Overhead schrumpft nicht mit der Aufgabe.</translation>
    </message>
    <message>
        <source>Many tiny jobs</source>
        <translation>Viele winzige Aufgaben</translation>
    </message>
    <message>
        <source>Which is faster when 256 clips are sent together?</source>
        <translation>Welche ist schneller, wenn 256 Clips zusammen geschickt werden?</translation>
    </message>
    <message>
        <source>The GPU handles %1 clips a second and the CPU %2. The overhead is paid once for the whole batch. The chart shows how the gap opens as the batch grows.</source>
        <translation>Die GPU schafft %1 Clips pro Sekunde, die CPU %2. Der Overhead fällt einmal für den ganzen Batch an. Das Diagramm zeigt, wie der Abstand mit dem Batch wächst.</translation>
    </message>
    <message>
        <source>One big job</source>
        <translation>Eine große Aufgabe</translation>
    </message>
    <message>
        <source>Back to one input at a time, but now a photo for ResNet-50, which takes over a thousand times the operations.</source>
        <translation>Zurück zu einzelnen Eingaben, jetzt aber ein Foto für ResNet-50, das über tausendmal so viele Operationen braucht.</translation>
    </message>
    <message>
        <source>The GPU is %1 times as fast: %2 a photo against %3. Its rate is further ahead, as the next photo is sent meanwhile. Offloading pays when the time that it saves is larger than the overhead.</source>
        <translation>Die GPU ist %1-mal so schnell: %2 pro Foto gegenüber %3. Ihre Rate liegt noch weiter vorn, weil das nächste Foto schon unterwegs ist. Auslagern lohnt sich, wenn die gesparte Zeit größer ist als der Overhead.</translation>
    </message>
    <message>
        <source>Faster, but needed?</source>
        <translation>Schneller, aber nötig?</translation>
    </message>
    <message>
        <source>The application needs only %1 photos a second, and both can do that. A GPU still needs a computer around it.</source>
        <translation>Die Anwendung braucht nur %1 Fotos pro Sekunde, und das schaffen beide. Eine GPU braucht trotzdem einen Rechner um sich herum.</translation>
    </message>
    <message>
        <source>Which system draws less power on average?</source>
        <translation>Welches System zieht im Mittel weniger Leistung?</translation>
    </message>
    <message>
        <source>The CPU system draws %1 and the GPU system %2: see “Mean” in the table. Both rest most of the time, so idle power decides. If the CPU is fast enough, the best accelerator may be none.</source>
        <translation>Das CPU-System zieht %1, das GPU-System %2: siehe „Mittel“ in der Tabelle. Beide ruhen die meiste Zeit, also entscheidet die Leerlaufleistung. Ist die CPU schnell genug, ist der beste Beschleuniger vielleicht gar keiner.</translation>
    </message>
    <message>
        <source>Make the offload pay</source>
        <translation>Damit sich das Auslagern lohnt</translation>
    </message>
    <message>
        <source>The service has grown, and the CPU is no longer enough. Reach the rate within the limits on waiting and power.</source>
        <translation>Der Dienst ist gewachsen, und die CPU reicht nicht mehr. Erreichen Sie die Rate innerhalb der Grenzen für Wartezeit und Leistung.</translation>
    </message>
    <message>
        <source>Photos a second</source>
        <translation>Fotos pro Sekunde</translation>
    </message>
    <message>
        <source>Power of the system</source>
        <translation>Leistung des Systems</translation>
    </message>
    <message>
        <source>The fastest GPU is not the most frugal one.</source>
        <translation>Die schnellste GPU ist nicht die sparsamste.</translation>
    </message>
    <message>
        <source>Spread the overhead over a small batch, and use INT8 for weights and compute.</source>
        <translation>Verteilen Sie den Overhead auf einen kleinen Batch, und nutzen Sie INT8 für Gewichte und Rechnen.</translation>
    </message>
    <message>
        <source>An L4 with batches of %1 in INT8 handles %2 photos a second, in a system of %3. One photo at a time, the CPU managed %4 at %5.</source>
        <translation>Eine L4 mit Batches von %1 in INT8 schafft %2 Fotos pro Sekunde, in einem System mit %3. Mit einzelnen Fotos schaffte die CPU %4 bei %5.</translation>
    </message>
    <message>
        <source>Systolic arrays</source>
        <translation>Systolische Arrays</translation>
    </message>
    <message>
        <source>A grid of multipliers is very efficient, as long as the matrix fills it.</source>
        <translation>Ein Gitter aus Multiplizierern ist sehr effizient, solange die Matrix es füllt.</translation>
    </message>
    <message>
        <source>A grid that pulses</source>
        <translation>Ein pulsierendes Gitter</translation>
    </message>
    <message>
        <source>Each cell holds a weight. Inputs move right and sums move down. Play each size: cells without a weight multiply zeros. That is padding.</source>
        <translation>Jede Zelle hält ein Gewicht; Eingaben laufen nach rechts, Summen abwärts. Leere Zellen multiplizieren Nullen: Padding. Testen Sie es.</translation>
    </message>
    <message>
        <source>This TPU’s grid is %1 cells wide, and ResNet-50’s early layers have 64 channels. What share of the peak goes to padding?</source>
        <translation>Diese TPU ist %1 Zellen breit, die frühen Schichten von ResNet-50 haben 64 Kanäle. Wie viel vom Peak kostet das Padding?</translation>
    </message>
    <message>
        <source>Less than 2%</source>
        <translation>Weniger als 2&#xa0;%</translation>
    </message>
    <message>
        <source>2% to 50%</source>
        <translation>2&#xa0;% bis 50&#xa0;%</translation>
    </message>
    <message>
        <source>More than 50%</source>
        <translation>Mehr als 50&#xa0;%</translation>
    </message>
    <message>
        <source>Padding takes %1 of the peak. A layer with 64 inputs and 64 outputs fills only a quarter of the grid, but the later layers are wide and fill it all.</source>
        <translation>Padding kostet %1 des Peaks. Eine Schicht mit 64 Eingängen und 64 Ausgängen füllt nur ein Viertel des Gitters, aber die späteren Schichten sind breit und füllen es ganz.</translation>
    </message>
    <message>
        <source>A slim network</source>
        <translation>Ein schlankes Netz</translation>
    </message>
    <message>
        <source>MobileNetV2 was made for phones. It has narrow layers, and needs less than a tenth of ResNet-50’s operations.</source>
        <translation>MobileNetV2 wurde für Handys gemacht. Es hat schmale Schichten und braucht weniger als ein Zehntel der Operationen von ResNet-50.</translation>
    </message>
    <message>
        <source>How many times as many photos a second will the TPU handle?</source>
        <translation>Wievielmal so viele Fotos pro Sekunde schafft die TPU?</translation>
    </message>
    <message>
        <source>It went from %1 to %2 photos a second. The useful share of the peak fell from %3 to %4. A pass through the grid takes as long for a narrow layer as for one that fills it.</source>
        <translation>Sie kam von %1 auf %2 Fotos pro Sekunde. Der genutzte Anteil am Peak fiel von %3 auf %4. Ein Durchlauf durch das Gitter dauert bei einer schmalen Schicht so lange wie bei einer, die es füllt.</translation>
    </message>
    <message>
        <source>A bigger grid</source>
        <translation>Ein größeres Gitter</translation>
    </message>
    <message>
        <source>Back to ResNet-50. The TPU v6e has grids %1 cells wide, and %2 times the peak.</source>
        <translation>Zurück zu ResNet-50. Die TPU v6e hat %1 Zellen breite Gitter und den %2-fachen Peak.</translation>
    </message>
    <message>
        <source>Which chip puts the larger share of its peak to use?</source>
        <translation>Welcher Chip nutzt den größeren Anteil seines Peaks?</translation>
    </message>
    <message>
        <source>The v5e uses %1 and the v6e %2, so the v6e is only %3 times as fast. A grid twice as wide has four times the cells, and more layers are too small for it.</source>
        <translation>Die v5e nutzt %1, die v6e %2, daher ist die v6e nur %3-mal so schnell. Ein doppelt so breites Gitter hat viermal so viele Zellen, und mehr Schichten sind dafür zu klein.</translation>
    </message>
    <message>
        <source>What big grids are for</source>
        <translation>Wozu große Gitter gut sind</translation>
    </message>
    <message>
        <source>BERT Large is a transformer. Its matrices are 1,024 or 4,096 wide.</source>
        <translation>BERT Large ist ein Transformer. Seine Matrizen sind 1.024 oder 4.096 breit.</translation>
    </message>
    <message>
        <source>What happens to the share of the v6e’s peak that is put to use?</source>
        <translation>Was passiert mit dem genutzten Anteil am Peak der v6e?</translation>
    </message>
    <message>
        <source>It rises</source>
        <translation>Steigt</translation>
    </message>
    <message>
        <source>It stays about the same</source>
        <translation>Bleibt etwa gleich</translation>
    </message>
    <message>
        <source>It falls</source>
        <translation>Sinkt</translation>
    </message>
    <message>
        <source>It went from %1 to %2. Both widths are whole multiples of the grid’s, so the tiles of these weights are full. Models and chips are designed for each other.</source>
        <translation>Er ging von %1 auf %2. Beide Breiten sind ganze Vielfache der Gitterbreite, daher sind die Kacheln dieser Gewichte voll. Modelle und Chips werden füreinander entworfen.</translation>
    </message>
    <message>
        <source>Keep the grid fed</source>
        <translation>Das Gitter füttern</translation>
    </message>
    <message>
        <source>Share of the peak in use</source>
        <translation>Genutzter Anteil am Peak</translation>
    </message>
    <message>
        <source>Every query in a batch adds 32 rows. Try a few dozen queries.</source>
        <translation>Jede Anfrage im Batch bringt 32 Zeilen. Probieren Sie ein paar Dutzend Anfragen.</translation>
    </message>
    <message>
        <source>A batch of %1 raises the share from %2 to %3, and takes %4. A systolic array needs wide weights to fill it and many inputs to keep it full.</source>
        <translation>Ein Batch von %1 hebt den Anteil von %2 auf %3 und dauert %4. Ein systolisches Array braucht breite Gewichte, die es füllen, und viele Eingaben, die es voll halten.</translation>
    </message>
    <message>
        <source>NPU fallback</source>
        <translation>NPU-Fallback</translation>
    </message>
    <message>
        <source>An NPU runs only the operators that its compiler knows. The rest falls back to a CPU.</source>
        <translation>Eine NPU führt nur die Operatoren aus, die ihr Compiler kennt. Der Rest weicht auf eine CPU aus.</translation>
    </message>
    <message>
        <source>A newer, lighter model</source>
        <translation>Ein neueres, leichteres Modell</translation>
    </message>
    <message>
        <source>The Edge TPU runs MobileNetV2 in %1. MobileNetV3 needs fewer operations, but uses an activation called hard-swish, which Rafter’s table for this chip lacks.</source>
        <translation>Die Edge TPU führt MobileNetV2 in %1 aus. MobileNetV3 braucht weniger Operationen, nutzt aber eine Aktivierung namens Hard-Swish, die in Rafters Tabelle für diesen Chip fehlt.</translation>
    </message>
    <message>
        <source>How does MobileNetV3 compare on this chip?</source>
        <translation>Wie schneidet MobileNetV3 auf diesem Chip ab?</translation>
    </message>
    <message>
        <source>It is faster</source>
        <translation>Es ist schneller</translation>
    </message>
    <message>
        <source>It is slower</source>
        <translation>Es ist langsamer</translation>
    </message>
    <message>
        <source>It takes %1, and %2 of that is spent on the host’s CPU. This compiler cuts the network once: everything after the first unknown operator leaves the NPU.</source>
        <translation>Es braucht %1, und %2 davon entfallen auf die CPU des Hosts. Dieser Compiler schneidet das Netz einmal durch: Alles nach dem ersten unbekannten Operator verlässt die NPU.</translation>
    </message>
    <message>
        <source>One operator more</source>
        <translation>Ein Operator mehr</translation>
    </message>
    <message>
        <source>The card counts only the operators that the chip lacks. With all that follow the first of them, %1 run on the CPU. Suppose that the next compiler learned hard-swish.</source>
        <translation>Die Karte zählt nur die Operatoren, die dem Chip fehlen. Mit allen nach dem ersten davon laufen %1 auf der CPU. Angenommen, der nächste Compiler lernt Hard-Swish.</translation>
    </message>
    <message>
        <source>How many would stay on the CPU?</source>
        <translation>Wie viele würden auf der CPU bleiben?</translation>
    </message>
    <message>
        <source>Most of them</source>
        <translation>Die meisten</translation>
    </message>
    <message>
        <source>Some of them</source>
        <translation>Einige</translation>
    </message>
    <message>
        <source>None of them</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>None stay, and a photo takes %1 instead of %2. The chip is the same: only its compiler has changed.</source>
        <translation>Keiner bleibt, und ein Foto braucht %1 statt %2. Der Chip ist derselbe: Nur sein Compiler hat sich geändert.</translation>
    </message>
    <message>
        <source>A transformer arrives</source>
        <translation>Ein Transformer kommt</translation>
    </message>
    <message>
        <source>The team moves to a vision transformer, with layer norm, GELU and attention. The Edge TPU was designed before these were common.</source>
        <translation>Das Team wechselt zu einem Vision Transformer, mit Layer Norm, GELU und Attention. Die Edge TPU wurde entworfen, bevor diese üblich waren.</translation>
    </message>
    <message>
        <source>What share of its peak does the Edge TPU achieve now?</source>
        <translation>Welchen Anteil ihres Peaks erreicht die Edge TPU jetzt?</translation>
    </message>
    <message>
        <source>It achieves %1, because the CPU has %2 of the time. This is Amdahl’s law: the part that is not accelerated limits the whole.</source>
        <translation>Sie erreicht %1, weil %2 der Zeit auf die CPU entfallen. Das ist das Amdahlsche Gesetz: Der nicht beschleunigte Teil begrenzt das Ganze.</translation>
    </message>
    <message>
        <source>A faster NPU?</source>
        <translation>Eine schnellere NPU?</translation>
    </message>
    <message>
        <source>Suppose that the NPU had ten times its peak.</source>
        <translation>Angenommen, die NPU hätte den zehnfachen Peak.</translation>
    </message>
    <message>
        <source>How many times as fast would the transformer run?</source>
        <translation>Wievielmal so schnell liefe der Transformer?</translation>
    </message>
    <message>
        <source>It is hardly any faster: a photo still takes %1. The NPU was mostly waiting, and now it waits faster. Check operator support before you compare TOPS.</source>
        <translation>Er ist kaum schneller: Ein Foto braucht noch immer %1. Die NPU hat meist gewartet, und jetzt wartet sie schneller. Prüfen Sie die Operator-Unterstützung, bevor Sie TOPS vergleichen.</translation>
    </message>
    <message>
        <source>Keep it on the NPU</source>
        <translation>Auf der NPU bleiben</translation>
    </message>
    <message>
        <source>The transformer must stay. Find a device that runs it quickly on little power.</source>
        <translation>Der Transformer muss bleiben. Finden Sie ein Gerät, das ihn schnell und sparsam ausführt.</translation>
    </message>
    <message>
        <source>Mean power of the system</source>
        <translation>Mittlere Leistung des Systems</translation>
    </message>
    <message>
        <source>Each card says when operators fall back to the CPU.</source>
        <translation>Jede Karte zeigt an, wenn Operatoren auf die CPU ausweichen.</translation>
    </message>
    <message>
        <source>A GPU runs every operator, but idles at more watts than a small NPU whose compiler knows them.</source>
        <translation>Eine GPU führt jeden Operator aus, zieht im Leerlauf aber mehr Watt als eine kleine NPU, deren Compiler sie kennt.</translation>
    </message>
    <message>
        <source>The RK3588 has %1 against the Edge TPU’s %2, yet it is %3 times as fast, because the whole network stays on its NPU.</source>
        <translation>Der RK3588 hat %1 gegenüber %2 der Edge TPU und ist doch %3-mal so schnell, weil das ganze Netz auf seiner NPU bleibt.</translation>
    </message>
    <message>
        <source>FPGA or ASIC: flexibility and volume</source>
        <translation>FPGA oder ASIC: Flexibilität und Stückzahl</translation>
    </message>
    <message>
        <source>Fixed circuits are efficient and cheap by the million. Programmable ones forgive a change of plan.</source>
        <translation>Feste Schaltungen sind effizient und in Millionen billig. Programmierbare verzeihen eine Planänderung.</translation>
    </message>
    <message>
        <source>The price of rewiring</source>
        <translation>Der Preis des Umverdrahtens</translation>
    </message>
    <message>
        <source>An FPGA’s circuits can be rewired after it is sold. An ASIC’s are fixed at the factory. The Hailo-8 is an ASIC for neural networks.</source>
        <translation>Die Schaltungen eines FPGAs lassen sich nach dem Verkauf umverdrahten. Die eines ASICs stehen ab Werk fest. Der Hailo-8 ist ein ASIC für neuronale Netze.</translation>
    </message>
    <message>
        <source>How many times the FPGA’s operations does the Hailo-8 get from a joule?</source>
        <translation>Wievielmal so viele Operationen wie das FPGA holt der Hailo-8 aus einem Joule?</translation>
    </message>
    <message>
        <source>Less than 2 times</source>
        <translation>Weniger als 2-mal</translation>
    </message>
    <message>
        <source>2 to 5 times</source>
        <translation>2- bis 5-mal</translation>
    </message>
    <message>
        <source>More than 5 times</source>
        <translation>Mehr als 5-mal</translation>
    </message>
    <message>
        <source>The Hailo-8 achieves %1 TOPS per watt and the FPGA %2. Much of an FPGA is switches and spare wires, and its figure also includes the processor beside them.</source>
        <translation>Der Hailo-8 erreicht %1 TOPS pro Watt, das FPGA %2. Ein großer Teil eines FPGAs sind Schalter und Reserveleitungen, und sein Wert enthält auch den Prozessor daneben.</translation>
    </message>
    <message>
        <source>When the model changes</source>
        <translation>Wenn sich das Modell ändert</translation>
    </message>
    <message>
        <source>Rafter’s flexibility score counts the models, frameworks and formats that are known to work on a chip.</source>
        <translation>Rafters Flexibilitätswertung zählt die Modelle, Frameworks und Formate, die auf einem Chip nachweislich funktionieren.</translation>
    </message>
    <message>
        <source>Which of these scores highest?</source>
        <translation>Welches davon hat die höchste Wertung?</translation>
    </message>
    <message>
        <source>The GPU scores %1, the FPGA %2 and the Hailo-8 %3. An FPGA can become almost any circuit, but an engineer must design it first. A GPU needs only new software.</source>
        <translation>Die GPU kommt auf %1, das FPGA auf %2 und der Hailo-8 auf %3. Ein FPGA kann zu fast jeder Schaltung werden, aber jemand muss sie erst entwerfen. Eine GPU braucht nur neue Software.</translation>
    </message>
    <message>
        <source>A chip of your own</source>
        <translation>Ein eigener Chip</translation>
    </message>
    <message>
        <source>The FPGA costs %1 to design for and %2 a unit. Rafter assumes that your own ASIC would cost %3 to design and %4 a unit.</source>
        <translation>Der Entwurf für das FPGA kostet %1 und jedes Stück %2. Rafter nimmt an, dass Ihr eigener ASIC %3 im Entwurf und %4 pro Stück kosten würde.</translation>
    </message>
    <message>
        <source>From how many units on is your own ASIC cheaper?</source>
        <translation>Ab welcher Stückzahl ist Ihr eigener ASIC günstiger?</translation>
    </message>
    <message>
        <source>The ASIC beats the FPGA from %1 units on: the extra design cost ÷ the saving on each unit. The chart calls it “Custom chip”, and puts the dot a little further right, where it beats the Hailo-8 too. At the %2 units planned, each would cost %3 with the ASIC and %4 with the FPGA.</source>
        <translation>Der ASIC schlägt das FPGA ab %1 Stück: die Mehrkosten des Entwurfs ÷ die Ersparnis pro Stück. Das Diagramm nennt ihn „Eigener Chip“ und setzt den Punkt etwas weiter rechts, wo er auch den Hailo-8 schlägt. Bei den geplanten %2 Stück würde jedes %3 mit dem ASIC und %4 mit dem FPGA kosten.</translation>
    </message>
    <message>
        <source>A million units</source>
        <translation>Eine Million Stück</translation>
    </message>
    <message>
        <source>The product is a hit, and a million will be sold. Your own ASIC would cost %1 to design and %2 a unit.</source>
        <translation>Das Produkt ist ein Erfolg, und eine Million Stück werden verkauft. Ihr eigener ASIC würde %1 im Entwurf und %2 pro Stück kosten.</translation>
    </message>
    <message>
        <source>dollars</source>
        <translation>Dollar</translation>
    </message>
    <message>
        <source>Scroll down to “A product in volume”.</source>
        <translation>Scrollen Sie bis „Ein Produkt in Serie“.</translation>
    </message>
    <message>
        <source>It costs %1, against %2 with the FPGA. But if the model changes and the chip cannot run it, the %3 is spent again. So products often start on an FPGA and move to an ASIC later.</source>
        <translation>Es kostet %1, gegenüber %2 mit dem FPGA. Ändert sich aber das Modell und der Chip kann es nicht ausführen, werden die %3 erneut fällig. Deshalb starten Produkte oft auf einem FPGA und wechseln später zu einem ASIC.</translation>
    </message>
    <message>
        <source>A small series</source>
        <translation>Eine Kleinserie</translation>
    </message>
    <message>
        <source>Another customer wants only 500 units, and expects to change the model every year. Choose the hardware.</source>
        <translation>Ein anderer Kunde will nur 500 Stück und rechnet damit, das Modell jedes Jahr zu wechseln. Wählen Sie die Hardware.</translation>
    </message>
    <message>
        <source>Parts a second</source>
        <translation>Teile pro Sekunde</translation>
    </message>
    <message>
        <source>Cost of a unit, design included</source>
        <translation>Kosten pro Stück, mit Entwurf</translation>
    </message>
    <message>
        <source>Spread over only 500 units, design work weighs more than parts do.</source>
        <translation>Auf 500 Stück verteilt, wiegt die Entwicklung schwerer als die Bauteile.</translation>
    </message>
    <message>
        <source>Look for the cheapest chip that is programmed in software and still fast enough.</source>
        <translation>Suchen Sie den günstigsten Chip, der in Software programmiert wird und noch schnell genug ist.</translation>
    </message>
    <message>
        <source>The small Jetson costs %1 a unit. The FPGA would cost %2 and your own ASIC %3. In a small series, buy what needs the least design.</source>
        <translation>Der kleine Jetson kostet %1 pro Stück. Das FPGA würde %2 kosten und Ihr eigener ASIC %3. Kaufen Sie bei einer Kleinserie, was am wenigsten Entwicklung braucht.</translation>
    </message>
    <message>
        <source>Scaling training: links, bubbles and failures</source>
        <translation>Skalierung: Links, Blasen, Ausfälle</translation>
    </message>
    <message>
        <source>A thousand chips are not a thousand times as fast as one. Find out where the rest goes.</source>
        <translation>Tausend Chips sind nicht tausendmal so schnell wie einer. Finden Sie heraus, wo der Rest bleibt.</translation>
    </message>
    <message>
        <source>Leaving the fast links</source>
        <translation>Die schnellen Links verlassen</translation>
    </message>
    <message>
        <source>512 H100s train Llama 3 70B. With tensor parallelism, 8 of them share each matrix product and swap results in every layer. Fast links join the 8 chips of a server; servers are joined by a slower network.</source>
        <translation>512 H100 trainieren Llama 3 70B. Mit Tensorparallelität teilen sich 8 davon jedes Matrixprodukt und tauschen in jeder Schicht Ergebnisse aus. Schnelle Links verbinden die 8 Chips eines Servers; die Server verbindet ein langsameres Netzwerk.</translation>
    </message>
    <message>
        <source>What happens to the speed if 32 chips share each product?</source>
        <translation>Was passiert mit dem Tempo, wenn sich 32 Chips jedes Produkt teilen?</translation>
    </message>
    <message>
        <source>It went from %1 to %2 tokens a second. Waiting for the network grew from %3 to %4 of each step. Keep the chattiest kind of parallelism inside one server.</source>
        <translation>Es ging von %1 auf %2 Token pro Sekunde. Das Warten auf das Netzwerk wuchs von %3 auf %4 jedes Schritts. Halten Sie die gesprächigste Art der Parallelität innerhalb eines Servers.</translation>
    </message>
    <message>
        <source>The pipeline bubble</source>
        <translation>Die Pipeline-Blase</translation>
    </message>
    <message>
        <source>Now the layers are split over 16 stages, like an assembly line. In each step the line must fill and drain, and stages stand idle meanwhile. This bubble takes %1 of a step.</source>
        <translation>Nun sind die Schichten auf 16 Stufen verteilt, wie an einem Fließband. In jedem Schritt muss sich das Band füllen und leeren, und derweil stehen Stufen still. Diese Blase kostet %1 eines Schritts.</translation>
    </message>
    <message>
        <source>With a global batch of 64 instead of 512, each line gets only 16 sequences. What share is bubble then?</source>
        <translation>Mit einem globalen Batch von 64 statt 512 bekommt jedes Band nur 16 Sequenzen. Welcher Anteil ist dann Blase?</translation>
    </message>
    <message>
        <source>The bubble takes %1. With p stages and m pieces of work, it is about (p − 1) ÷ (m + p − 1). A long line needs a lot of work in each step.</source>
        <translation>Die Blase kostet %1. Bei p Stufen und m Arbeitsstücken ist sie etwa (p − 1) ÷ (m + p − 1). Ein langes Band braucht viel Arbeit in jedem Schritt.</translation>
    </message>
    <message>
        <source>Something always breaks</source>
        <translation>Irgendetwas geht immer kaputt</translation>
    </message>
    <message>
        <source>Suppose that one chip, with its share of the system, fails once in %1 days. Any failure stops the whole run.</source>
        <translation>Angenommen, ein Chip fällt mit seinem Anteil am System alle %1 Tage einmal aus. Jeder Ausfall stoppt den ganzen Lauf.</translation>
    </message>
    <message>
        <source>With 16,384 chips, how many hours pass between failures?</source>
        <translation>Wie viele Stunden vergehen bei 16.384 Chips zwischen zwei Ausfällen?</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>One comes every %1. The run saves checkpoints and goes back to the last one each time. That leaves %2 of the time for useful work, against %3 with 512 chips.</source>
        <translation>Alle %1 kommt einer. Der Lauf speichert Checkpoints und kehrt jedes Mal zum letzten zurück. So bleiben %2 der Zeit für nützliche Arbeit, gegenüber %3 bei 512 Chips.</translation>
    </message>
    <message>
        <source>Adding it up</source>
        <translation>Alles zusammen</translation>
    </message>
    <message>
        <source>With 2,048 chips the run takes %1. The global batch stays the same.</source>
        <translation>Mit 2.048 Chips dauert der Lauf %1. Der globale Batch bleibt gleich.</translation>
    </message>
    <message>
        <source>How many times as fast are 8 times as many chips?</source>
        <translation>Wievielmal so schnell sind 8-mal so viele Chips?</translation>
    </message>
    <message>
        <source>The run takes %1. Each chip gets less work in a step, so links and bubbles weigh more, and failures come more often. The share of the peak that trains the model (MFU) fell from %2 to %3.</source>
        <translation>Der Lauf dauert %1. Jeder Chip bekommt pro Schritt weniger Arbeit, daher wiegen Links und Blasen schwerer, und Ausfälle kommen öfter. Der Anteil am Peak, der das Modell trainiert (MFU), fiel von %2 auf %3.</translation>
    </message>
    <message>
        <source>Mend the layout</source>
        <translation>Die Aufteilung reparieren</translation>
    </message>
    <message>
        <source>Someone has set up 1,024 chips badly. Finish the run sooner with the same chips. The inputs are under “More”.</source>
        <translation>Jemand hat 1.024 Chips schlecht eingerichtet. Beenden Sie den Lauf mit denselben Chips früher. Die Eingaben stehen unter „Mehr“.</translation>
    </message>
    <message>
        <source>How many chips do the fast links join?</source>
        <translation>Wie viele Chips verbinden die schnellen Links?</translation>
    </message>
    <message>
        <source>Use 8 chips for each product, and shorten the pipeline as far as memory allows.</source>
        <translation>Nehmen Sie 8 Chips pro Produkt, und kürzen Sie die Pipeline, so weit der Speicher es erlaubt.</translation>
    </message>
    <message>
        <source>With %1 chips for each product and %2 stages, the run takes %3 instead of %4. If you empty these fields, Rafter searches for the fastest layout itself.</source>
        <translation>Mit %1 Chips pro Produkt und %2 Stufen dauert der Lauf %3 statt %4. Wenn Sie diese Felder leeren, sucht Rafter selbst die schnellste Aufteilung.</translation>
    </message>
    <message>
        <source>Own or rent, and where watts are counted</source>
        <translation>Kaufen, mieten und Watt zählen</translation>
    </message>
    <message>
        <source>What hardware costs depends on how busy it is, and what it draws depends on where you measure.</source>
        <translation>Was Hardware kostet, hängt von ihrer Auslastung ab, und was sie zieht, davon, wo man misst.</translation>
    </message>
    <message>
        <source>A busy service</source>
        <translation>Ein ausgelasteter Dienst</translation>
    </message>
    <message>
        <source>A search service needs %1 L4 cards at its peak, and keeps them 90% busy for three years. An owner pays for servers, power, space and staff. A renter pays for each busy hour.</source>
        <translation>Ein Suchdienst braucht in der Spitze %1 L4-Karten und lastet sie drei Jahre lang zu 90&#xa0;% aus. Wer kauft, zahlt Server, Strom, Platz und Personal. Wer mietet, zahlt jede genutzte Stunde.</translation>
    </message>
    <message>
        <source>Which costs less?</source>
        <translation>Was kostet weniger?</translation>
    </message>
    <message>
        <source>Owning</source>
        <translation>Kaufen</translation>
    </message>
    <message>
        <source>Renting by the hour</source>
        <translation>Stundenweise mieten</translation>
    </message>
    <message>
        <source>Owning costs %1 and renting by the hour %2. Of the owner’s bill, the cards themselves are %3. The card shows a third way: a promise to rent for three years costs %4. These figures rest on prices that you can change under Assumptions.</source>
        <translation>Kaufen kostet %1, stundenweise Mieten %2. Auf der Rechnung des Käufers machen die Karten selbst %3 aus. Die Karte zeigt einen dritten Weg: Eine Mietzusage für drei Jahre kostet %4. Diese Zahlen beruhen auf Preisen, die Sie unter „Annahmen“ ändern können.</translation>
    </message>
    <message>
        <source>A quiet service</source>
        <translation>Ein ruhiger Dienst</translation>
    </message>
    <message>
        <source>Another service has the same peak, but is only 10% busy on average.</source>
        <translation>Ein anderer Dienst hat dieselbe Spitze, ist im Mittel aber nur zu 10&#xa0;% ausgelastet.</translation>
    </message>
    <message>
        <source>Which costs less now?</source>
        <translation>Was kostet jetzt weniger?</translation>
    </message>
    <message>
        <source>Owning costs %1 and renting %2. An owner pays for idle hardware too. The two break even at a utilisation of %3.</source>
        <translation>Kaufen kostet %1, Mieten %2. Wer kauft, zahlt auch für ungenutzte Hardware. Beide liegen bei einer Auslastung von %3 gleichauf.</translation>
    </message>
    <message>
        <source>Three places to put the meter</source>
        <translation>Drei Orte für den Zähler</translation>
    </message>
    <message>
        <source>One card draws %1. Its share of the server adds processors and fans, and the building adds cooling.</source>
        <translation>Eine Karte zieht %1. Ihr Anteil am Server bringt Prozessoren und Lüfter hinzu, das Gebäude die Kühlung.</translation>
    </message>
    <message>
        <source>How many watts does the building draw for this one card?</source>
        <translation>Wie viele Watt zieht das Gebäude für diese eine Karte?</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>The chip draws %1, the system %2 and the facility %3. The last step is a factor called PUE, here %4. Compare TOPS per watt only when both are counted at the same place.</source>
        <translation>Der Chip zieht %1, das System %2 und der Standort %3. Der letzte Schritt ist ein Faktor namens PUE, hier %4. Vergleichen Sie TOPS pro Watt nur, wenn beide am selben Ort gezählt sind.</translation>
    </message>
    <message>
        <source>Is it the power bill?</source>
        <translation>Liegt es an der Stromrechnung?</translation>
    </message>
    <message>
        <source>What share of the busy owner’s total cost is electricity, cooling included?</source>
        <translation>Welcher Anteil an den Gesamtkosten des ausgelasteten Käufers ist Strom, mit Kühlung?</translation>
    </message>
    <message>
        <source>Between a quarter and a half</source>
        <translation>Zwischen einem Viertel und der Hälfte</translation>
    </message>
    <message>
        <source>Less than a quarter</source>
        <translation>Weniger als ein Viertel</translation>
    </message>
    <message>
        <source>Electricity is %1 of %2, or %3; scroll the table to see every item. Hardware costs more than the energy that it uses, so needing fewer cards usually saves more than using fewer watts.</source>
        <translation>Strom macht %1 von %2 aus, also %3; weiter unten zeigt die Tabelle jeden Posten. Hardware kostet mehr als die Energie, die sie verbraucht; weniger Karten sparen daher meist mehr als weniger Watt.</translation>
    </message>
    <message>
        <source>Cut the bill</source>
        <translation>Die Rechnung senken</translation>
    </message>
    <message>
        <source>Serve the same demand for much less, owned or rented, and keep the answers quick.</source>
        <translation>Bedienen Sie denselben Bedarf viel günstiger, gekauft oder gemietet, und halten Sie die Antworten schnell.</translation>
    </message>
    <message>
        <source>Lowest cost over three years</source>
        <translation>Niedrigste Kosten über drei Jahre</translation>
    </message>
    <message>
        <source>Cost follows the number of cards, and that follows the throughput of each.</source>
        <translation>Die Kosten folgen der Zahl der Karten, und diese folgt dem Durchsatz jeder einzelnen.</translation>
    </message>
    <message>
        <source>Use INT8 for weights and compute, and try larger batches.</source>
        <translation>Nutzen Sie INT8 für Gewichte und Rechnen, und probieren Sie größere Batches.</translation>
    </message>
    <message>
        <source>In INT8 with batches of %1, %2 cards do the work of %3. The cost falls from %4 to %5.</source>
        <translation>In INT8 mit Batches von %1 leisten %2 Karten die Arbeit von %3. Die Kosten sinken von %4 auf %5.</translation>
    </message>
    <message>
        <source>One product, three accelerators</source>
        <translation>Ein Produkt, drei Beschleuniger</translation>
    </message>
    <message>
        <source>A photo app is trained, served from the cloud and run on phones. Each job wants different hardware.</source>
        <translation>Eine Foto-App wird trainiert, aus der Cloud bedient und auf Handys ausgeführt. Jede Aufgabe will andere Hardware.</translation>
    </message>
    <message>
        <source>Train it</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>First the network must see 1.3 million photos, 90 times each. Eight server CPUs would need %1.</source>
        <translation>Zuerst muss das Netz 1,3 Millionen Fotos sehen, jedes 90-mal. Acht Server-CPUs bräuchten %1.</translation>
    </message>
    <message>
        <source>How many times as fast are eight A100 GPUs?</source>
        <translation>Wievielmal so schnell sind acht A100-GPUs?</translation>
    </message>
    <message>
        <source>They need %1. Training wants fast arithmetic, much memory, fast links and software that can run whatever the researchers think of next.</source>
        <translation>Sie brauchen %1. Training will schnelles Rechnen, viel Speicher, schnelle Links und Software, die alles ausführen kann, was der Forschung als Nächstes einfällt.</translation>
    </message>
    <message>
        <source>Serve it</source>
        <translation>Bereitstellen</translation>
    </message>
    <message>
        <source>Next the cloud must index 50,000 photos a second, for three years. One A100 handles %1 a second and one small L4 %2.</source>
        <translation>Als Nächstes muss die Cloud drei Jahre lang 50.000 Fotos pro Sekunde indexieren. Eine A100 schafft %1 pro Sekunde, eine kleine L4 %2.</translation>
    </message>
    <message>
        <source>Which fleet costs less?</source>
        <translation>Welche Flotte kostet weniger?</translation>
    </message>
    <message>
        <source>%1 L4 cards cost %2, and %3 A100s cost %4. Serving a small model needs neither the big memory nor the fast links that an A100’s price includes. What counts is the cost of each photo.</source>
        <translation>%1 L4-Karten kosten %2, und %3 A100 kosten %4. Ein kleines Modell braucht im Betrieb weder den großen Speicher noch die schnellen Links, die im Preis einer A100 stecken. Es zählen die Kosten pro Foto.</translation>
    </message>
    <message>
        <source>Carry it</source>
        <translation>Mitnehmen</translation>
    </message>
    <message>
        <source>Last, the phone tags photos itself, so that they stay private. Its chip has both a CPU and an NPU.</source>
        <translation>Zuletzt verschlagwortet das Handy die Fotos selbst, damit sie privat bleiben. Sein Chip hat eine CPU und eine NPU.</translation>
    </message>
    <message>
        <source>How many times the CPU’s operations does the NPU get from a joule?</source>
        <translation>Wievielmal so viele Operationen wie die CPU holt die NPU aus einem Joule?</translation>
    </message>
    <message>
        <source>The NPU achieves %1 TOPS per watt and the CPU %2. In a phone, battery and heat are the limits, so energy for each photo is what counts.</source>
        <translation>Die NPU erreicht %1 TOPS pro Watt, die CPU %2. Im Handy sind Akku und Wärme die Grenzen, daher zählt die Energie pro Foto.</translation>
    </message>
    <message>
        <source>Why not one chip for all?</source>
        <translation>Warum nicht ein Chip für alles?</translation>
    </message>
    <message>
        <source>If the NPU is so efficient, it is tempting to use such chips for everything.</source>
        <translation>Wenn die NPU so effizient ist, liegt es nahe, solche Chips für alles zu nehmen.</translation>
    </message>
    <message>
        <source>Which of these is the least flexible?</source>
        <translation>Welches davon ist am wenigsten flexibel?</translation>
    </message>
    <message>
        <source>The NPU scores %1, the A100 %2 and the CPU %3. The NPU is efficient because it leaves things out, and training is one of them.</source>
        <translation>Die NPU kommt auf %1, die A100 auf %2 und die CPU auf %3. Die NPU ist effizient, weil sie Dinge weglässt, und das Training gehört dazu.</translation>
    </message>
    <message>
        <source>Equip the whole product</source>
        <translation>Das ganze Produkt ausstatten</translation>
    </message>
    <message>
        <source>All three jobs are on a CPU. Give each the hardware that it needs. Click a workload on a card to see and edit it.</source>
        <translation>Alle drei Aufgaben liegen auf einer CPU. Geben Sie jeder die Hardware, die sie braucht. Klicken Sie auf einer Karte einen Workload an, um ihn zu sehen und zu ändern.</translation>
    </message>
    <message>
        <source>Each job can be met by a different card, so add all the cards that you need.</source>
        <translation>Jeden Job darf eine andere Karte erfüllen; fügen Sie also alle Karten hinzu, die Sie brauchen.</translation>
    </message>
    <message>
        <source>For the cloud, make photo search the current workload, and use INT8 for weights and compute on the L4.</source>
        <translation>Machen Sie für die Cloud die Fotosuche zum aktuellen Workload, und nutzen Sie auf der L4 INT8 für Gewichte und Rechnen.</translation>
    </message>
    <message>
        <source>A100s train in %1, L4s serve for %2, and the phone’s NPU tags photos on %3. There is no best accelerator, only the best one for a job.</source>
        <translation>Das Training auf A100 dauert %1, der Betrieb auf L4 kostet %2, und die NPU des Handys verschlagwortet Fotos mit %3. Es gibt keinen besten Beschleuniger, nur den besten für eine Aufgabe.</translation>
    </message>
    <message>
        <source>CUDA cores</source>
        <translation>CUDA-Kerne</translation>
    </message>
    <message>
        <source>Tensor cores</source>
        <translation>Tensor-Kerne</translation>
    </message>
    <message>
        <source>Matrix cores</source>
        <translation>Matrixkerne</translation>
    </message>
    <message>
        <source>GPU cores</source>
        <translation>GPU-Kerne</translation>
    </message>
    <message>
        <source>MXUs</source>
        <translation>MXUs</translation>
    </message>
    <message>
        <source>NeuronCores</source>
        <translation>NeuronCores</translation>
    </message>
    <message>
        <source>Matrix engines</source>
        <translation>Matrix-Engines</translation>
    </message>
    <message>
        <source>Tensix cores</source>
        <translation>Tensix-Kerne</translation>
    </message>
    <message>
        <source>AI cores</source>
        <translation>KI-Kerne</translation>
    </message>
    <message>
        <source>Wafer cores</source>
        <translation>Wafer-Kerne</translation>
    </message>
    <message>
        <source>Neural Engine</source>
        <translation>Neural Engine</translation>
    </message>
    <message>
        <source>XDNA array</source>
        <translation>XDNA-Array</translation>
    </message>
    <message>
        <source>Hexagon NPU</source>
        <translation>Hexagon-NPU</translation>
    </message>
    <message>
        <source>Neural core</source>
        <translation>Neuronaler Kern</translation>
    </message>
    <message>
        <source>Edge TPU</source>
        <translation>Edge TPU</translation>
    </message>
    <message>
        <source>Ethos-U</source>
        <translation>Ethos-U</translation>
    </message>
    <message>
        <source>Neural-ART</source>
        <translation>Neural-ART</translation>
    </message>
    <message>
        <source>Matrix units</source>
        <translation>Matrixeinheiten</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>FPGA-Logik</translation>
    </message>
    <message>
        <source>CPU cores</source>
        <translation>CPU-Kerne</translation>
    </message>
    <message>
        <source>Host CPU</source>
        <translation>Host-CPU</translation>
    </message>
    <message>
        <source>Eager: each operator is a kernel of its own</source>
        <translation>Eager: Jeder Operator ist ein eigener Kernel</translation>
    </message>
    <message>
        <source>A compiled graph with fused kernels</source>
        <translation>Ein kompilierter Graph mit fusionierten Kerneln</translation>
    </message>
    <message>
        <source>Activations are fused into convolutions</source>
        <translation>Aktivierungen sind in die Faltungen fusioniert</translation>
    </message>
    <message>
        <source>A compiled graph</source>
        <translation>Ein kompilierter Graph</translation>
    </message>
    <message>
        <source>A compiled graph on the DPU overlay</source>
        <translation>Ein kompilierter Graph auf dem DPU-Overlay</translation>
    </message>
    <message>
        <source>A dataflow design made for the model</source>
        <translation>Ein für das Modell gebautes Dataflow-Design</translation>
    </message>
    <message>
        <source>Not measured; taken to behave like OpenVINO</source>
        <translation>Nicht gemessen; soll sich wie OpenVINO verhalten</translation>
    </message>
    <message>
        <source>Not measured; taken to behave like LiteRT (TensorFlow Lite)</source>
        <translation>Nicht gemessen; soll sich wie LiteRT (TensorFlow Lite) verhalten</translation>
    </message>
    <message>
        <source>Not measured; has its family&apos;s parameters</source>
        <translation>Nicht gemessen; hat die Parameter ihrer Familie</translation>
    </message>
    <message>
        <source>A paged cache in 92% of the memory, and chunked prefill</source>
        <translation>Ein Paged Cache in 92&#xa0;% des Speichers und Chunked Prefill</translation>
    </message>
    <message>
        <source>Admits a request only when its whole cache fits; FP8 models use an FP8 cache</source>
        <translation>Lässt eine Anfrage nur zu, wenn ihr ganzer Cache passt; FP8-Modelle nutzen einen FP8-Cache</translation>
    </message>
    <message>
        <source>Not measured; taken to behave like vLLM</source>
        <translation>Nicht gemessen; soll sich wie vLLM verhalten</translation>
    </message>
    <message>
        <source>Not measured; taken to behave like SGLang</source>
        <translation>Nicht gemessen; soll sich wie SGLang verhalten</translation>
    </message>
    <message>
        <source>Static shapes with the whole cache set aside; FP8 models use an FP8 cache</source>
        <translation>Statische Formen, der ganze Cache ist reserviert; FP8-Modelle nutzen einen FP8-Cache</translation>
    </message>
    <message>
        <source>Static shapes with the whole cache set aside</source>
        <translation>Statische Formen, der ganze Cache ist reserviert</translation>
    </message>
    <message>
        <source>A paged cache; the head is quantised with the layers</source>
        <translation>Ein Paged Cache; der Head wird mit den Schichten quantisiert</translation>
    </message>
    <message>
        <source>Fills almost all memory, splits by layer, and multiplies quantised weights in 8-bit integers</source>
        <translation>Füllt fast den ganzen Speicher, teilt nach Schichten und multipliziert quantisierte Gewichte in 8-Bit-Ganzzahlen</translation>
    </message>
    <message>
        <source>Not measured; taken to behave like llama.cpp</source>
        <translation>Nicht gemessen; soll sich wie llama.cpp verhalten</translation>
    </message>
    <message>
        <source>The head is quantised with the layers</source>
        <translation>Der Head wird mit den Schichten quantisiert</translation>
    </message>
    <message>
        <source>One request at a time; the head is quantised with the layers</source>
        <translation>Eine Anfrage nach der anderen; der Head wird mit den Schichten quantisiert</translation>
    </message>
    <message>
        <source>Fixed graphs that take 128 prompt tokens at a time</source>
        <translation>Feste Graphen, die je 128 Prompt-Token nehmen</translation>
    </message>
    <message>
        <source>Has the whole chip and all of its memory</source>
        <translation>Hat den ganzen Chip und seinen ganzen Speicher</translation>
    </message>
    <message>
        <source>32-bit gradients and Adam state; selective recomputation starts with what is cheap</source>
        <translation>Gradienten und Adam-Zustand in 32 Bit; die selektive Neuberechnung beginnt mit dem Billigen</translation>
    </message>
    <message>
        <source>Built on Megatron Core; its recipes keep 16-bit gradients</source>
        <translation>Baut auf Megatron Core auf; seine Rezepte halten Gradienten in 16 Bit</translation>
    </message>
    <message>
        <source>16-bit gradients and 32-bit Adam state</source>
        <translation>Gradienten in 16 Bit und Adam-Zustand in 32 Bit</translation>
    </message>
    <message>
        <source>Not measured; taken to behave like Megatron-LM</source>
        <translation>Nicht gemessen; soll sich wie Megatron-LM verhalten</translation>
    </message>
    <message>
        <source>16 bytes of state for a parameter, and the loss in 32 bits</source>
        <translation>16 Byte Zustand pro Parameter und der Loss in 32 Bit</translation>
    </message>
    <message>
        <source>16 bytes of state for a parameter, and a fused loss</source>
        <translation>16 Byte Zustand pro Parameter und ein fusionierter Loss</translation>
    </message>
    <message>
        <source>32-bit gradients; selective recomputation repeats two fifths of the products</source>
        <translation>Gradienten in 32 Bit; die selektive Neuberechnung wiederholt zwei Fünftel der Produkte</translation>
    </message>
    <message>
        <source>All state in 16 bits, and the loss in chunks</source>
        <translation>Der ganze Zustand in 16 Bit und der Loss in Stücken</translation>
    </message>
    <message>
        <source>Sums 16-bit gradients into 32-bit ones, and computes the loss in 32 bits</source>
        <translation>Summiert 16-Bit-Gradienten in 32 Bit auf und berechnet den Loss in 32 Bit</translation>
    </message>
    <message>
        <source>Not measured; a plain C program whose loss works in place</source>
        <translation>Nicht gemessen; ein schlichtes C-Programm, das den Loss in place berechnet</translation>
    </message>
    <message>
        <source>32-bit weights and Adam state, a step compiled as one program, and checkpoints that can nest</source>
        <translation>Gewichte und Adam-Zustand in 32 Bit, ein als ein Programm kompilierter Schritt und verschachtelbare Checkpoints</translation>
    </message>
    <message>
        <source>Not measured; taken to behave like MaxText</source>
        <translation>Nicht gemessen; soll sich wie MaxText verhalten</translation>
    </message>
    <message>
        <source>16 bytes of state for a parameter, and each pass compiled as one program</source>
        <translation>16 Byte Zustand pro Parameter und jeder Durchlauf als ein Programm kompiliert</translation>
    </message>
    <message>
        <source>this folder holds %1 models; choose one, such as “%2”</source>
        <translation>dieser Ordner enthält %1 Modelle; wählen Sie eines, etwa „%2“</translation>
    </message>
    <message>
        <source>another program left changes in a log beside it: %1</source>
        <translation>ein anderes Programm hat Änderungen in einem Protokoll daneben hinterlassen: %1</translation>
    </message>
    <message>
        <source>“%1” (%2) has no effect. %3</source>
        <translation>„%1“ (%2) hat keine Wirkung. %3</translation>
    </message>
    <message>
        <source>Kernel time (µs)</source>
        <translation>Kernel-Zeit (µs)</translation>
    </message>
    <message>
        <source>Cap the batch at %1</source>
        <translation>Batch auf %1 begrenzen</translation>
    </message>
    <message>
        <source>Use one device</source>
        <translation>Ein Gerät verwenden</translation>
    </message>
    <message>
        <source>Switch to %1 × %2</source>
        <translation>Zu %1 × %2 wechseln</translation>
    </message>
    <message>
        <source>has no header row with the columns model and device</source>
        <translation>hat keine Kopfzeile mit den Spalten model und device</translation>
    </message>
    <message>
        <source>Can run language models</source>
        <translation>Kann Sprachmodelle ausführen</translation>
    </message>
    <message>
        <source>Share that the system lends by default</source>
        <translation>Anteil, den das System standardmäßig bereitstellt</translation>
    </message>
    <message>
        <source>The host’s memory bandwidth</source>
        <translation>Speicherbandbreite des Hosts</translation>
    </message>
    <message>
        <source>The host’s INT8 peak</source>
        <translation>INT8-Peak des Hosts</translation>
    </message>
    <message>
        <source>Most devices that can work together</source>
        <translation>Höchstzahl zusammenarbeitender Geräte</translation>
    </message>
    <message>
        <source>Power mode %1: budget</source>
        <translation>Leistungsmodus %1: Budget</translation>
    </message>
    <message>
        <source>Power mode %1: clock</source>
        <translation>Leistungsmodus %1: Takt</translation>
    </message>
    <message>
        <source>Power mode %1: share of the units</source>
        <translation>Leistungsmodus %1: Anteil der Einheiten</translation>
    </message>
    <message>
        <source>Power mode %1: memory bandwidth</source>
        <translation>Leistungsmodus %1: Speicherbandbreite</translation>
    </message>
    <message>
        <source>must name a kind of workload, a runtime and a family</source>
        <translation>muss eine Workload-Art, eine Runtime und eine Familie nennen</translation>
    </message>
    <message>
        <source>it is a folder, not a file</source>
        <translation>es ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>the last rule must hold for every device</source>
        <translation>die letzte Regel muss für jedes Gerät gelten</translation>
    </message>
    <message>
        <source>%1: writing it would replace the input %2; choose another name</source>
        <translation>%1: das Schreiben würde die Eingabe %2 ersetzen; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>the quantisation file beside it: %1</source>
        <translation>die Quantisierungsdatei daneben: %1</translation>
    </message>
    <message>
        <source>The file has no “%1” key, so llama.cpp caches each head’s keys and values and not the smaller latent vector.</source>
        <translation>Die Datei hat keinen Schlüssel „%1“, daher speichert llama.cpp die Keys und Values jedes Heads im Cache und nicht den kleineren latenten Vektor.</translation>
    </message>
    <message>
        <source>These keys look like sizes or structure and were not read, so the estimate may be off: %1.</source>
        <translation>Diese Schlüssel scheinen Größen oder den Aufbau anzugeben und wurden nicht gelesen, daher kann die Schätzung abweichen: %1.</translation>
    </message>
    <message>
        <source>Further unknown operators (%1), counted likewise: %2.</source>
        <translation>Weitere unbekannte Operatoren (%1), ebenso gezählt: %2.</translation>
    </message>
    <message>
        <source>The data decide how much of the cache of %1 is in use; all of it is counted.</source>
        <translation>Die Daten bestimmen, wie viel vom Cache von %1 belegt ist; gezählt wird der ganze.</translation>
    </message>
    <message>
        <source>The quantisation names modules that are not recognised, so the weights’ size may be off: %1.</source>
        <translation>Die Quantisierung nennt Module, die nicht erkannt werden, daher kann die Größe der Gewichte abweichen: %1.</translation>
    </message>
    <message>
        <source>These settings of the quantisation were not read: %1.</source>
        <translation>Diese Einstellungen der Quantisierung wurden nicht gelesen: %1.</translation>
    </message>
    <message>
        <source>%1 weights</source>
        <translation>%1-Gewichte</translation>
    </message>
    <message>
        <source>The model loads only once the default limit on memory is raised.</source>
        <translation>Das Modell lädt erst, wenn die voreingestellte Speichergrenze erhöht wird.</translation>
    </message>
    <message>
        <source>kernel: a search finds hardware for a model; compare devices on a kernel with estimates</source>
        <translation>kernel: eine Suche findet Hardware für ein Modell; vergleichen Sie Geräte bei einem Kernel mit Schätzungen</translation>
    </message>
    <message>
        <source>A study holds up to %1 devices, and as many models.</source>
        <translation>Eine Studie fasst bis zu %1 Geräte und ebenso viele Modelle.</translation>
    </message>
    <message>
        <source>The models of a study may have up to %1 operators in all.</source>
        <translation>Die Modelle einer Studie dürfen zusammen bis zu %1 Operatoren haben.</translation>
    </message>
    <message>
        <source>“%1” is longer than the %2 that a study can keep.</source>
        <translation>„%1“ ist länger als die %2, die eine Studie speichern kann.</translation>
    </message>
    <message>
        <source>The assumption “%1” must be a number.</source>
        <translation>Die Annahme „%1“ muss eine Zahl sein.</translation>
    </message>
    <message>
        <source>“%1-wal” holds changes to an earlier file of this name. They are left out.</source>
        <translation>„%1-wal“ enthält Änderungen an einer früheren Datei dieses Namens. Sie werden ausgelassen.</translation>
    </message>
    <message>
        <source>cannot be read with its log: there is no folder for temporary files</source>
        <translation>kann nicht mit dem Protokoll gelesen werden: es gibt keinen Ordner für temporäre Dateien</translation>
    </message>
    <message>
        <source>another program is writing to it; try again</source>
        <translation>ein anderes Programm schreibt gerade in die Datei; versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>another program left a change to it unfinished; open it in that program first</source>
        <translation>ein anderes Programm hat eine Änderung daran nicht abgeschlossen; öffnen Sie die Datei zuerst in jenem Programm</translation>
    </message>
    <message>
        <source>another program has it open; close it there, or save elsewhere</source>
        <translation>ein anderes Programm hat die Datei geöffnet; schließen Sie sie dort oder speichern Sie an anderer Stelle</translation>
    </message>
    <message>
        <source>%1 cannot be removed: %2</source>
        <translation>%1 kann nicht entfernt werden: %2</translation>
    </message>
    <message>
        <source>%1 cannot build a model that multiplies in %2 for this chip; the nearest format that it has is %3.</source>
        <translation>%1 kann für diesen Chip kein Modell erzeugen, das in %2 multipliziert; das nächstliegende verfügbare Format ist %3.</translation>
    </message>
    <message>
        <source>%1 cannot build %2 weights for this chip; the nearest format that it has is %3.</source>
        <translation>%1 kann für diesen Chip keine %2-Gewichte erzeugen; das nächstliegende verfügbare Format ist %3.</translation>
    </message>
    <message>
        <source>%1 cannot keep its KV cache in %2; the nearest format that it has is %3.</source>
        <translation>%1 kann den KV-Cache nicht in %2 halten; das nächstliegende verfügbare Format ist %3.</translation>
    </message>
    <message>
        <source>%1 is not known to keep its KV cache in %2; the nearest format that it has is %3.</source>
        <translation>Es ist nicht bekannt, dass %1 den KV-Cache in %2 hält; das nächstliegende verfügbare Format ist %3.</translation>
    </message>
    <message>
        <source>%1 cannot run this model’s %2 weights, so they are converted to %3.</source>
        <translation>%1 kann die %2-Gewichte dieses Modells nicht ausführen, daher werden sie in %3 umgewandelt.</translation>
    </message>
    <message>
        <source>%1 has no %2 kernels for this chip, so it multiplies in %3.</source>
        <translation>%1 hat keine %2-Kernel für diesen Chip und multipliziert daher in %3.</translation>
    </message>
    <message>
        <source>Start the server, and run the second line once it is ready.</source>
        <translation>Starten Sie den Server und führen Sie die zweite Zeile aus, sobald er bereit ist.</translation>
    </message>
    <message>
        <source>The checkpoint must hold %1 weights.</source>
        <translation>Der Checkpoint muss %1-Gewichte enthalten.</translation>
    </message>
    <message>
        <source>Set TOKENIZER to the model&apos;s Hugging Face name.</source>
        <translation>Setzen Sie TOKENIZER auf den Hugging-Face-Namen des Modells.</translation>
    </message>
    <message>
        <source>This is one of %1 copies with its share of the load, so multiply its rates by %1.</source>
        <translation>Dies ist eine von %1 Kopien mit ihrem Anteil an der Last; multiplizieren Sie ihre Raten daher mit %1.</translation>
    </message>
    <message>
        <source>The command does not set: %1.</source>
        <translation>Der Befehl setzt nicht: %1.</translation>
    </message>
    <message>
        <source>Its batch cap is read from %1.</source>
        <translation>Die Batch-Obergrenze stammt aus %1.</translation>
    </message>
    <message>
        <source>Kernels and collectives</source>
        <translation>Kernel und kollektive Operationen</translation>
    </message>
    <message>
        <source>SRAM-only machines</source>
        <translation>Maschinen nur mit SRAM</translation>
    </message>
    <message>
        <source>Power in data centres</source>
        <translation>Leistungsaufnahme in Rechenzentren</translation>
    </message>
    <message>
        <source>%1 of %2 runs are within %3 (filled dots). Point at one for its source.</source>
        <translation>%1 von %2 Läufen liegen innerhalb von %3 (gefüllte Punkte). Zeigen Sie auf einen, um die Quelle zu sehen.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>Experten</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Devices that are more than %1 times worse than the best are left out.</source>
        <translation>Geräte, die mehr als %1-mal schlechter sind als das beste, werden ausgelassen.</translation>
    </message>
    <message>
        <source>per 1M kernels</source>
        <translation>pro Mio. Kernel</translation>
    </message>
    <message>
        <source>The host&apos;s CPU runs the weights that stay in its memory, which takes %1 of the time.</source>
        <translation>Die CPU des Hosts rechnet mit den Gewichten, die in seinem Speicher bleiben; das kostet %1 der Zeit.</translation>
    </message>
    <message>
        <source>collectives at a time</source>
        <translation>gleichzeitige kollektive Operationen</translation>
    </message>
    <message>
        <source>Kernel time</source>
        <translation>Kernel-Zeit</translation>
    </message>
    <message>
        <source>kernel time</source>
        <translation>Kernel-Zeit</translation>
    </message>
    <message>
        <source>kernels/s</source>
        <translation>Kernel/s</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>Ganzer Lauf</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Ein Schritt</translation>
    </message>
    <message>
        <source>The frame</source>
        <translation>Der Frame</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>Akku</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Wärme</translation>
    </message>
    <message>
        <source>FPGA designs</source>
        <translation>FPGA-Designs</translation>
    </message>
    <message>
        <source>Own or rent</source>
        <translation>Kauf oder Miete</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Stückzahl</translation>
    </message>
    <message>
        <source>What matters</source>
        <translation>Was zählt</translation>
    </message>
    <message>
        <source>Power and carbon</source>
        <translation>Strom und CO₂</translation>
    </message>
    <message>
        <source>Against efficiency</source>
        <translation>Gegen Effizienz</translation>
    </message>
    <message>
        <source>Parts of the score</source>
        <translation>Teile der Wertung</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Warnings from the model&apos;s import</source>
        <translation>Warnungen aus dem Import des Modells</translation>
    </message>
    <message>
        <source>%1, no effect</source>
        <translation>%1, ohne Wirkung</translation>
    </message>
    <message>
        <source>To be %1 sure</source>
        <translation>Für %1 Sicherheit</translation>
    </message>
    <message>
        <source>The model takes no pictures.</source>
        <translation>Das Modell nimmt keine Bilder an.</translation>
    </message>
    <message>
        <source>Without a demand, the chip never rests.</source>
        <translation>Ohne Bedarfsangabe ruht der Chip nie.</translation>
    </message>
    <message>
        <source>The engine works as one core.</source>
        <translation>Die Engine arbeitet als ein einziger Kern.</translation>
    </message>
    <message>
        <source>The device has no second processor for operators to fall back to.</source>
        <translation>Das Gerät hat keinen zweiten Prozessor, auf den Operatoren ausweichen könnten.</translation>
    </message>
    <message>
        <source>The engine runs all of this model&apos;s operators already.</source>
        <translation>Die Engine führt bereits alle Operatoren dieses Modells aus.</translation>
    </message>
    <message>
        <source>A dataflow design keeps everything on the chip.</source>
        <translation>Ein Dataflow-Design hält alles auf dem Chip.</translation>
    </message>
    <message>
        <source>This chip cannot skip zeros.</source>
        <translation>Dieser Chip kann keine Nullen überspringen.</translation>
    </message>
    <message>
        <source>Running a fixed-shape network</source>
        <translation>Ein Netz fester Form ausführen</translation>
    </message>
    <message>
        <source>The model has no experts.</source>
        <translation>Das Modell hat keine Experten.</translation>
    </message>
    <message>
        <source>The model&apos;s input has a fixed size.</source>
        <translation>Die Eingabe des Modells hat eine feste Größe.</translation>
    </message>
    <message>
        <source>It is an input of on-device workloads.</source>
        <translation>Diese Eingabe gilt für Workloads auf dem Gerät.</translation>
    </message>
    <message>
        <source>The device has no power modes.</source>
        <translation>Das Gerät hat keine Leistungsmodi.</translation>
    </message>
    <message>
        <source>The device shares one memory with its host.</source>
        <translation>Das Gerät teilt sich einen Speicher mit seinem Host.</translation>
    </message>
    <message>
        <source>Nothing crosses the link to the host while it runs.</source>
        <translation>Während des Laufs geht nichts über den Host-Link.</translation>
    </message>
    <message>
        <source>Nothing is offloaded to the host.</source>
        <translation>Nichts wird auf den Host ausgelagert.</translation>
    </message>
    <message>
        <source>Tokens in one training sequence, or in the context of an attention kernel.</source>
        <translation>Token in einer Trainingssequenz oder im Kontext eines Attention-Kernels.</translation>
    </message>
    <message>
        <source>Layers in the host</source>
        <translation>Schichten im Host</translation>
    </message>
    <message>
        <source>Layers whose experts, or all of whose weights, the host&apos;s CPU runs.</source>
        <translation>Schichten, deren Experten oder sämtliche Gewichte die CPU des Hosts übernimmt.</translation>
    </message>
    <message>
        <source>What the host can hold for each device.</source>
        <translation>Was der Host für jedes Gerät aufnehmen kann.</translation>
    </message>
    <message>
        <source>Host memory bandwidth (GB/s)</source>
        <translation>Host-Speicherbandbreite (GB/s)</translation>
    </message>
    <message>
        <source>Of all the host&apos;s memory channels together.</source>
        <translation>Aller Speicherkanäle des Hosts zusammen.</translation>
    </message>
    <message>
        <source>Host peak (INT8 TOPS)</source>
        <translation>Host-Peak (INT8-TOPS)</translation>
    </message>
    <message>
        <source>Of the host&apos;s CPU; 16 desktop cores have about 9.</source>
        <translation>Der CPU des Hosts; 16 Desktop-Kerne haben etwa 9.</translation>
    </message>
    <message>
        <source>Host link (GB/s)</source>
        <translation>Host-Link (GB/s)</translation>
    </message>
    <message>
        <source>What if the link to the host were this fast? One PCIe 3.0 lane carries about 1.</source>
        <translation>Was, wenn der Host-Link so schnell wäre? Eine PCIe-3.0-Lane überträgt etwa 1.</translation>
    </message>
    <message>
        <source>Power mode (W)</source>
        <translation>Leistungsmodus (W)</translation>
    </message>
    <message>
        <source>Picks the board&apos;s fastest mode within this budget, which lowers clocks and switches units off.</source>
        <translation>Wählt den schnellsten Modus der Platine innerhalb dieses Budgets; das senkt Takte und schaltet Einheiten ab.</translation>
    </message>
    <message>
        <source>This kernel does not use it.</source>
        <translation>Dieser Kernel nutzt diese Eingabe nicht.</translation>
    </message>
    <message>
        <source>A kernel is timed by itself, so it is no training run.</source>
        <translation>Ein Kernel wird für sich allein gemessen und ist daher kein Trainingslauf.</translation>
    </message>
    <message>
        <source>The formats of weights and compute are both given.</source>
        <translation>Die Formate für Gewichte und Rechnen sind beide angegeben.</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>Routing</translation>
    </message>
    <message>
        <source>An operator or a collective that is timed by itself, in place of a model.</source>
        <translation>Ein Operator oder eine kollektive Operation, anstelle eines Modells für sich allein gemessen.</translation>
    </message>
    <message>
        <source>Rows (m)</source>
        <translation>Zeilen (m)</translation>
    </message>
    <message>
        <source>Rows of the left matrix: tokens, in a language model.</source>
        <translation>Zeilen der linken Matrix: in einem Sprachmodell die Token.</translation>
    </message>
    <message>
        <source>Columns (n)</source>
        <translation>Spalten (n)</translation>
    </message>
    <message>
        <source>Columns of the right matrix, which holds the weights.</source>
        <translation>Spalten der rechten Matrix, die die Gewichte enthält.</translation>
    </message>
    <message>
        <source>Depth (k)</source>
        <translation>Tiefe (k)</translation>
    </message>
    <message>
        <source>The length of each sum.</source>
        <translation>Die Länge jeder Summe.</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>Sequenzen</translation>
    </message>
    <message>
        <source>Sequences that attention works on together.</source>
        <translation>Sequenzen, die die Attention gemeinsam bearbeitet.</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>Heads</translation>
    </message>
    <message>
        <source>Query heads on this device.</source>
        <translation>Query-Heads auf diesem Gerät.</translation>
    </message>
    <message>
        <source>KV heads</source>
        <translation>KV-Heads</translation>
    </message>
    <message>
        <source>Heads of keys and values on this device.</source>
        <translation>Heads der Keys und Values auf diesem Gerät.</translation>
    </message>
    <message>
        <source>Head width</source>
        <translation>Head-Breite</translation>
    </message>
    <message>
        <source>Values in one head.</source>
        <translation>Werte in einem Head.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>The most tokens that attention looks back.</source>
        <translation>Wie viele Token die Attention höchstens zurückblickt.</translation>
    </message>
    <message>
        <source>All routed experts of the layer.</source>
        <translation>Alle gerouteten Experten der Schicht.</translation>
    </message>
    <message>
        <source>Active experts</source>
        <translation>Aktive Experten</translation>
    </message>
    <message>
        <source>The experts that each token is sent to.</source>
        <translation>Die Experten, an die jedes Token geschickt wird.</translation>
    </message>
    <message>
        <source>Buffer (bytes)</source>
        <translation>Puffer (Bytes)</translation>
    </message>
    <message>
        <source>The whole buffer of a collective.</source>
        <translation>Der gesamte Puffer einer kollektiven Operation.</translation>
    </message>
    <message>
        <source>What if each node held this many of the devices?</source>
        <translation>Was, wenn jeder Knoten so viele der Geräte enthielte?</translation>
    </message>
    <message>
        <source>Weights and arithmetic in one word; w4a16 and w8a16 narrow the weights only.</source>
        <translation>Gewichte und Arithmetik in einem Wort; w4a16 und w8a16 verkleinern nur die Gewichte.</translation>
    </message>
    <message>
        <source>KV format</source>
        <translation>KV-Format</translation>
    </message>
    <message>
        <source>The format of the keys and values that attention reads.</source>
        <translation>Das Format der Keys und Values, die die Attention liest.</translation>
    </message>
    <message>
        <source>top_k: must be at most the %1 experts</source>
        <translation>top_k: darf die Zahl der Experten (%1) nicht übersteigen</translation>
    </message>
    <message>
        <source>kv_heads: must be at most the %1 heads</source>
        <translation>kv_heads: darf die Zahl der Heads (%1) nicht übersteigen</translation>
    </message>
    <message>
        <source>devices: a collective needs at least 2</source>
        <translation>devices: eine kollektive Operation braucht mindestens 2</translation>
    </message>
    <message>
        <source>Its operands take %1, and the device has %2.</source>
        <translation>Die Operanden belegen %1, und das Gerät hat %2.</translation>
    </message>
    <message>
        <source>Timing one kernel</source>
        <translation>Einen Kernel messen</translation>
    </message>
    <message>
        <source>%1 would refuse tp %2, which does not divide the %3 attention heads.</source>
        <translation>%1 würde tp %2 ablehnen, da die %3 Attention-Heads nicht dadurch teilbar sind.</translation>
    </message>
    <message>
        <source>%1 would refuse tp %2, which does not divide the %3 KV heads.</source>
        <translation>%1 würde tp %2 ablehnen, da die %3 KV-Heads nicht dadurch teilbar sind.</translation>
    </message>
    <message>
        <source>By default %1 splits a model by layer, not by tensor as tp %2 asks.</source>
        <translation>Standardmäßig teilt %1 ein Modell nach Schichten auf, nicht nach Tensoren, wie tp %2 es verlangt.</translation>
    </message>
    <message>
        <source>%1 cannot spread experts over devices as ep %2 asks.</source>
        <translation>%1 kann Experten nicht auf Geräte verteilen, wie ep %2 es verlangt.</translation>
    </message>
    <message>
        <source>%1 would refuse ep %2, which does not divide the %3 experts.</source>
        <translation>%1 würde ep %2 ablehnen, da die %3 Experten nicht dadurch teilbar sind.</translation>
    </message>
    <message>
        <source>%1 would refuse ep %2: it spreads experts over all %3 devices of a tensor group, or not at all.</source>
        <translation>%1 würde ep %2 ablehnen: Experten werden auf alle %3 Geräte einer Tensor-Gruppe verteilt oder gar nicht.</translation>
    </message>
    <message>
        <source>%1 works alone: several of them cannot share a model.</source>
        <translation>%1 arbeitet allein: Mehrere davon können sich kein Modell teilen.</translation>
    </message>
    <message>
        <source>%2 scales to small clusters only: at most %1 can work together, not %3.</source>
        <translation>%2 skaliert nur auf kleine Cluster: Höchstens %1 können zusammenarbeiten, nicht %3.</translation>
    </message>
    <message>
        <source>By default the operating system lends this device only %1 of the memory.</source>
        <translation>Standardmäßig stellt das Betriebssystem diesem Gerät nur %1 des Speichers bereit.</translation>
    </message>
    <message>
        <source>By default %1 takes only %2 of the memory.</source>
        <translation>Standardmäßig belegt %1 nur %2 des Speichers.</translation>
    </message>
    <message>
        <source>%1 runs only one request at a time on this device.</source>
        <translation>%1 bearbeitet auf diesem Gerät nur eine Anfrage zugleich.</translation>
    </message>
    <message>
        <source>%1 runs at most %2 requests at a time.</source>
        <translation>%1 bearbeitet höchstens %2 Anfragen zugleich.</translation>
    </message>
    <message>
        <source>By default %1 caps its batch at %2 here; max_batch raises that.</source>
        <translation>Standardmäßig begrenzt %1 den Batch hier auf %2; max_batch erhöht diese Grenze.</translation>
    </message>
    <message>
        <source>The batch is capped at %1 by max_batch.</source>
        <translation>Der Batch ist durch max_batch auf %1 begrenzt.</translation>
    </message>
    <message>
        <source>The model has no attention, so it keeps no keys and values.</source>
        <translation>Das Modell hat keine Attention und speichert daher keine Keys und Values.</translation>
    </message>
    <message>
        <source>Under this load, the number of requests in flight is a result.</source>
        <translation>Bei dieser Last ist die Zahl der laufenden Anfragen ein Ergebnis.</translation>
    </message>
    <message>
        <source>Requests arrive at a set rate only under Poisson load.</source>
        <translation>Nur bei Poisson-Last treffen Anfragen mit einer vorgegebenen Rate ein.</translation>
    </message>
    <message>
        <source>Only one request is in flight.</source>
        <translation>Es läuft nur eine Anfrage.</translation>
    </message>
    <message>
        <source>The prompt is too short for any of it to be cached.</source>
        <translation>Der Prompt ist zu kurz, als dass ein Teil davon im Cache liegen könnte.</translation>
    </message>
    <message>
        <source>The answer is so short that no token is decoded.</source>
        <translation>Die Antwort ist so kurz, dass kein Token im Decode entsteht.</translation>
    </message>
    <message>
        <source>No draft tokens are proposed.</source>
        <translation>Es werden keine Draft-Token vorgeschlagen.</translation>
    </message>
    <message>
        <source>A language model takes it only in an on-device workload.</source>
        <translation>Ein Sprachmodell nutzt diese Eingabe nur in einem Workload auf dem Gerät.</translation>
    </message>
    <message>
        <source>Everything fits in the device&apos;s own memory.</source>
        <translation>Alles passt in den eigenen Speicher des Geräts.</translation>
    </message>
    <message>
        <source>The host&apos;s CPU runs no part of the model.</source>
        <translation>Die CPU des Hosts führt keinen Teil des Modells aus.</translation>
    </message>
    <message>
        <source>Batch cap</source>
        <translation>Batch-Obergrenze</translation>
    </message>
    <message>
        <source>The most requests that each copy of the model runs at a time; the others wait.</source>
        <translation>Wie viele Anfragen jede Kopie des Modells höchstens zugleich bearbeitet; die übrigen warten.</translation>
    </message>
    <message>
        <source>Keep the KV cache in %1</source>
        <translation>KV-Cache in %1 halten</translation>
    </message>
    <message>
        <source>Needs a draft head; assumes that %1 of its tokens are kept.</source>
        <translation>Braucht einen Draft-Head; angenommen ist, dass %1 seiner Token übernommen werden.</translation>
    </message>
    <message>
        <source>Serving a language model</source>
        <translation>Ein Sprachmodell bereitstellen</translation>
    </message>
    <message>
        <source>The model has only %1 layers, so some of the %2 pipeline stages would stay empty.</source>
        <translation>Das Modell hat nur %1 Schichten, daher blieben einige der %2 Pipeline-Stufen leer.</translation>
    </message>
    <message>
        <source>%1 of weights stay in the host&apos;s memory, and its CPU runs them: the experts of %2 layers.</source>
        <translation>%1 an Gewichten bleiben im Speicher des Hosts, und seine CPU rechnet damit: die Experten von %2 Schichten.</translation>
    </message>
    <message>
        <source>%1 of weights stay in the host&apos;s memory, and its CPU runs them: %2 whole layers.</source>
        <translation>%1 an Gewichten bleiben im Speicher des Hosts, und seine CPU rechnet damit: %2 ganze Schichten.</translation>
    </message>
    <message>
        <source>The model has no vision encoder of its own; %1 at %2 pixels is assumed.</source>
        <translation>Das Modell hat keinen eigenen Bild-Encoder; angenommen wird %1 bei %2 Pixeln.</translation>
    </message>
    <message>
        <source>Requests that wait: %1.</source>
        <translation>Wartende Anfragen: %1.</translation>
    </message>
    <message>
        <source>The model loads only once that limit is raised.</source>
        <translation>Das Modell lädt erst, wenn diese Grenze erhöht wird.</translation>
    </message>
    <message>
        <source>With only %1 layers in the host, the rest would not fit on the device.</source>
        <translation>Mit nur %1 Schichten im Host würde der Rest nicht auf das Gerät passen.</translation>
    </message>
    <message>
        <source>Its software runs only networks of a fixed shape, and cannot run a language model.</source>
        <translation>Die Software führt nur Netze fester Form aus, kein Sprachmodell.</translation>
    </message>
    <message>
        <source>The layout has no pipeline.</source>
        <translation>Die Aufteilung hat keine Pipeline.</translation>
    </message>
    <message>
        <source>The global batch decides how much each device gets.</source>
        <translation>Der globale Batch bestimmt, wie viel jedes Gerät erhält.</translation>
    </message>
    <message>
        <source>There is only one copy of the model, so nothing can be spread.</source>
        <translation>Es gibt nur eine Kopie des Modells, daher lässt sich nichts verteilen.</translation>
    </message>
    <message>
        <source>Optimiser state</source>
        <translation>Optimiererzustand</translation>
    </message>
    <message>
        <source>The format of Adam&apos;s moments; only FP32 keeps a master copy of the weights too.</source>
        <translation>Das Format der Adam-Momente; nur FP32 hält zusätzlich eine Master-Kopie der Gewichte.</translation>
    </message>
    <message>
        <source>Chunked loss</source>
        <translation>Loss in Blöcken</translation>
    </message>
    <message>
        <source>Computes the logits and the loss a few tokens at a time, to save memory.</source>
        <translation>Berechnet Logits und Loss für jeweils wenige Token, um Speicher zu sparen.</translation>
    </message>
    <message>
        <source>Training a language model</source>
        <translation>Ein Sprachmodell trainieren</translation>
    </message>
    <message>
        <source>Training a fixed-shape network</source>
        <translation>Ein Netz fester Form trainieren</translation>
    </message>
    <message>
        <source>QLoRA keeps the frozen weights in %1, so weights in %2 have no effect.</source>
        <translation>QLoRA hält die eingefrorenen Gewichte in %1, daher haben Gewichte in %2 keine Wirkung.</translation>
    </message>
    <message>
        <source>The optimiser&apos;s state does not fit in FP32, so %1 keeps it in BF16.</source>
        <translation>Der Optimiererzustand passt in FP32 nicht in den Speicher, daher hält %1 ihn in BF16.</translation>
    </message>
    <message>
        <source>Another window has changed it in your library, so it was kept. Look at it first.</source>
        <translation>Ein anderes Fenster hat den Eintrag in Ihrer Bibliothek geändert, daher wurde er behalten. Sehen Sie ihn sich zuerst an.</translation>
    </message>
    <message>
        <source>Llama 3.2 3B, quantised</source>
        <translation>Llama 3.2 3B, quantisiert</translation>
    </message>
    <message>
        <source>Llama 3.2 1B, quantised</source>
        <translation>Llama 3.2 1B, quantisiert</translation>
    </message>
    <message>
        <source>Matrix product</source>
        <translation>Matrixprodukt</translation>
    </message>
    <message>
        <source>One kernel, m × k by k × n</source>
        <translation>Ein Kernel, m × k mal k × n</translation>
    </message>
    <message>
        <source>The older A100 has no circuits for FP8.</source>
        <translation>Die ältere A100 hat keine Schaltungen für FP8.</translation>
    </message>
    <message>
        <source>What happens to its speed if you ask it to multiply in FP8?</source>
        <translation>Was passiert mit ihrer Geschwindigkeit, wenn sie in FP8 multiplizieren soll?</translation>
    </message>
    <message>
        <source>It still makes %1 tokens a second, because it goes on multiplying in 16 bits. Sparsity is the same: a chip that cannot skip zeros multiplies them like any other number.</source>
        <translation>Sie schafft weiterhin %1 Token pro Sekunde, weil sie weiter in 16 Bit multipliziert. Bei Sparsity ist es genauso: Ein Chip, der Nullen nicht überspringen kann, multipliziert sie wie jede andere Zahl.</translation>
    </message>
    <message>
        <source>One kernel, launched from a recorded graph</source>
        <translation>Ein Kernel, aus einem aufgezeichneten Graphen gestartet</translation>
    </message>
    <message>
        <source>%1 is made for other hardware, and does not run on %2.</source>
        <translation>%1 ist für andere Hardware gemacht und läuft nicht auf %2.</translation>
    </message>
    <message>
        <source>This study cannot take another card or workload.</source>
        <translation>Diese Studie kann keine weitere Karte und keinen weiteren Workload aufnehmen.</translation>
    </message>
    <message>
        <source>%1 has no known %2 format for weights; the nearest format that it has is %3.</source>
        <translation>Für %1 ist kein Gewichtsformat %2 bekannt; das nächstliegende verfügbare Format ist %3.</translation>
    </message>
    <message>
        <source>%1 on %2, fitted to runs on this vendor&apos;s devices</source>
        <translation>%1 auf %2, an Läufe auf Geräten dieses Herstellers angepasst</translation>
    </message>
    <message>
        <source>Its batch cap is an assumption: %1.</source>
        <translation>Die Batch-Obergrenze ist eine Annahme: %1.</translation>
    </message>
    <message>
        <source>Measured (a rate or a time)</source>
        <translation>Gemessen (eine Rate oder eine Zeit)</translation>
    </message>
    <message>
        <source>Running a fixed-shape network does not use it.</source>
        <translation>Beim Ausführen eines Netzes fester Form wird diese Eingabe nicht verwendet.</translation>
    </message>
    <message>
        <source>Moves what does not fit to the host&apos;s memory. With experts or layers, the host&apos;s CPU runs those.</source>
        <translation>Verschiebt das, was nicht aufs Gerät passt, in den Speicher des Hosts. Bei Experten oder Schichten führt die CPU des Hosts diese aus.</translation>
    </message>
    <message>
        <source>ep: must be at most the %1 experts</source>
        <translation>ep: darf die Zahl der Experten (%1) nicht übersteigen</translation>
    </message>
    <message>
        <source>Timing one kernel does not use it.</source>
        <translation>Beim Messen eines einzelnen Kernels wird diese Eingabe nicht verwendet.</translation>
    </message>
    <message>
        <source>Serving a language model does not use it.</source>
        <translation>Beim Bereitstellen eines Sprachmodells wird diese Eingabe nicht verwendet.</translation>
    </message>
    <message>
        <source>Training a language model does not use it.</source>
        <translation>Beim Trainieren eines Sprachmodells wird diese Eingabe nicht verwendet.</translation>
    </message>
    <message>
        <source>Training a fixed-shape network does not use it.</source>
        <translation>Beim Trainieren eines Netzes fester Form wird diese Eingabe nicht verwendet.</translation>
    </message>
    <message>
        <source>The lowest power mode is %1, so that is used.</source>
        <translation>Der niedrigste Leistungsmodus ist %1, daher wird dieser verwendet.</translation>
    </message>
    <message>
        <source>Give the host more memory</source>
        <translation>Dem Host mehr Speicher geben</translation>
    </message>
    <message>
        <source>Approximate sizes: some parts of a “%1” model are left out or simplified.</source>
        <translation>Ungefähre Größen: Einige Teile eines „%1“-Modells fehlen oder sind vereinfacht.</translation>
    </message>
    <message>
        <source>On %1, the host holds %2 to %3 of its roof</source>
        <translation>Auf %1 hält der Host die Phase %2 bei %3 des Dachs</translation>
    </message>
    <message>
        <source>Host memory per device (GB)</source>
        <translation>Host-Speicher je Gerät (GB)</translation>
    </message>
    <message>
        <source>Prices do not include a larger or faster host.</source>
        <translation>Die Preise enthalten keinen größeren oder schnelleren Host.</translation>
    </message>
    <message>
        <source>No provider of that tier is known to rent it.</source>
        <translation>Kein Anbieter dieser Klasse ist bekannt, der es vermietet.</translation>
    </message>
    <message>
        <source>It can only be rented.</source>
        <translation>Es kann nur gemietet werden.</translation>
    </message>
    <message>
        <source>The price of that date, plus the rise since</source>
        <translation>Der Preis von damals, zuzüglich des Anstiegs seither</translation>
    </message>
    <message>
        <source>%1 of them need %2, which no office supplies, and their licence forbids data centres.</source>
        <translation>%1 davon brauchen %2, was kein Büro liefert, und ihre Lizenz verbietet Rechenzentren.</translation>
    </message>
    <message>
        <source>%1 of them need %2, which no office supplies, and they are not sold for data centres.</source>
        <translation>%1 davon brauchen %2, was kein Büro liefert, und sie werden nicht für Rechenzentren verkauft.</translation>
    </message>
    <message>
        <source>%1 would have to work together, and no more than %2 are assumed to do so.</source>
        <translation>%1 müssten zusammenarbeiten, und das wird von höchstens %2 angenommen.</translation>
    </message>
    <message>
        <source>%1 would have to work together, and the largest published cluster has %2.</source>
        <translation>%1 müssten zusammenarbeiten, und der größte veröffentlichte Cluster hat %2.</translation>
    </message>
    <message>
        <source>Delivery is assumed to take %1 weeks, and the work starts in %2.</source>
        <translation>Die Lieferung dauert angenommen %1 Wochen, und die Arbeit beginnt in %2.</translation>
    </message>
    <message>
        <source>Delivery takes %1 weeks or more, and the work starts in %2.</source>
        <translation>Die Lieferung dauert mindestens %1 Wochen, und die Arbeit beginnt in %2.</translation>
    </message>
    <message>
        <source>Its support ends in %1, and it would be kept until %2.</source>
        <translation>Sein Support endet %1, und es würde bis %2 betrieben.</translation>
    </message>
    <message>
        <source>It is sold for phones, laptops or embedded products, not for servers or workstations.</source>
        <translation>Es wird für Telefone, Laptops oder eingebettete Produkte verkauft, nicht für Server oder Workstations.</translation>
    </message>
    <message>
        <source>Its sale ends in %1, and the product is made until %2.</source>
        <translation>Sein Verkauf endet %1, und das Produkt wird bis %2 gebaut.</translation>
    </message>
    <message>
        <source>Bandwidth of that SRAM</source>
        <translation>Bandbreite dieses SRAM</translation>
    </message>
    <message>
        <source>Weeks from order to delivery</source>
        <translation>Wochen von der Bestellung bis zur Lieferung</translation>
    </message>
    <message>
        <source>Year in which its sale or support ends</source>
        <translation>Jahr, in dem Verkauf oder Support endet</translation>
    </message>
    <message>
        <source>Its licence allows data centres</source>
        <translation>Die Lizenz erlaubt Rechenzentren</translation>
    </message>
    <message>
        <source>Largest cluster shown to work</source>
        <translation>Größter nachweislich laufender Cluster</translation>
    </message>
    <message>
        <source>Its export is controlled</source>
        <translation>Der Export wird kontrolliert</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Verfügbarkeit</translation>
    </message>
    <message>
        <source>hyperscalers</source>
        <translation>Hyperscaler</translation>
    </message>
    <message>
        <source>neoclouds</source>
        <translation>Neoclouds</translation>
    </message>
    <message>
        <source>marketplaces</source>
        <translation>Marktplätze</translation>
    </message>
    <message>
        <source>Not sold for this use</source>
        <translation>Nicht für diesen Zweck</translation>
    </message>
    <message>
        <source>Arrives too late</source>
        <translation>Kommt zu spät</translation>
    </message>
    <message>
        <source>Not sold for long enough</source>
        <translation>Nicht lange genug im Verkauf</translation>
    </message>
    <message>
        <source>Cannot be had this way</source>
        <translation>So nicht zu haben</translation>
    </message>
    <message>
        <source>Only %2 rent %1, so it is priced in that tier.</source>
        <translation>Nur %2 vermieten %1, daher gilt der Preis dieser Klasse.</translation>
    </message>
    <message>
        <source>Owning %1 would cost %2, but is ruled out.</source>
        <translation>Der Kauf von %1 würde %2 kosten, scheidet aber aus.</translation>
    </message>
    <message>
        <source>Overruled by the user: %1</source>
        <translation>Vom Benutzer übergangen: %1</translation>
    </message>
    <message>
        <source>one device with its host</source>
        <translation>ein Gerät mit seinem Host</translation>
    </message>
    <message>
        <source>%1 devices with their hosts</source>
        <translation>%1 Geräte mit ihren Hosts</translation>
    </message>
    <message>
        <source>one rack of %2</source>
        <translation>ein Rack mit %2</translation>
    </message>
    <message>
        <source>%1 racks of %2</source>
        <translation>%1 Racks mit je %2</translation>
    </message>
    <message>
        <source>one server of %1</source>
        <translation>ein Server mit %1</translation>
    </message>
    <message>
        <source>%1 servers of %2</source>
        <translation>%1 Server mit je %2</translation>
    </message>
    <message>
        <source>%1 idle</source>
        <translation>%1 ungenutzt</translation>
    </message>
    <message>
        <source>%1 spare</source>
        <translation>%1 als Ersatz</translation>
    </message>
    <message>
        <source>with racks and staff</source>
        <translation>mit Racks und Personal</translation>
    </message>
    <message>
        <source>It draws %1 at the system, over the %2 allowed.</source>
        <translation>Es zieht %1 am System, mehr als die erlaubten %2.</translation>
    </message>
    <message>
        <source>It draws %1 at the facility, over the %2 allowed.</source>
        <translation>Es zieht %1 am Standort, mehr als die erlaubten %2.</translation>
    </message>
    <message>
        <source>planned: no better</source>
        <translation>geplant: nicht besser</translation>
    </message>
    <message>
        <source>planned: meets the targets</source>
        <translation>geplant: erreicht die Ziele</translation>
    </message>
    <message>
        <source>planned: %1 cheaper</source>
        <translation>geplant: %1 günstiger</translation>
    </message>
    <message>
        <source>planned: %1 fewer devices</source>
        <translation>geplant: %1 weniger Geräte</translation>
    </message>
    <message>
        <source>planned: no cheaper</source>
        <translation>geplant: nicht günstiger</translation>
    </message>
    <message>
        <source>The price is an assumption.</source>
        <translation>Der Preis ist eine Annahme.</translation>
    </message>
    <message>
        <source>No price is known for it.</source>
        <translation>Dafür ist kein Preis bekannt.</translation>
    </message>
    <message>
        <source>It depends on how the network is exported and compiled.</source>
        <translation>Das hängt davon ab, wie das Netz exportiert und kompiliert wird.</translation>
    </message>
    <message>
        <source>Rafter knows no command for this run with %1.</source>
        <translation>Rafter kennt keinen Befehl für diesen Lauf mit %1.</translation>
    </message>
    <message>
        <source>Time it with that runtime&apos;s own tools, and enter the result below.</source>
        <translation>Messen Sie mit den Werkzeugen dieser Runtime, und tragen Sie das Ergebnis unten ein.</translation>
    </message>
    <message>
        <source>Run it in a build of %1, and read the column “time”.</source>
        <translation>Führen Sie es in einem Build von %1 aus, und lesen Sie die Spalte „time“.</translation>
    </message>
    <message>
        <source>Build it with MPI=1, and give mpirun %1 hosts.</source>
        <translation>Bauen Sie es mit MPI=1, und geben Sie mpirun %1 Hosts.</translation>
    </message>
    <message>
        <source>PyTorch has no kernel for it in this form; each runtime brings its own.</source>
        <translation>PyTorch hat dafür in dieser Form keinen Kernel; jede Runtime bringt ihren eigenen mit.</translation>
    </message>
    <message>
        <source>It needs PyTorch 2.5 or later, with Triton.</source>
        <translation>Es braucht PyTorch 2.5 oder neuer, mit Triton.</translation>
    </message>
    <message>
        <source>It spans %1 nodes; add the runtime&apos;s flags that join them.</source>
        <translation>Es erstreckt sich über %1 Knoten; ergänzen Sie die Optionen der Runtime, die sie verbinden.</translation>
    </message>
    <message>
        <source>Start %1 copies, each on its own devices, behind a load balancer.</source>
        <translation>Starten Sie %1 Kopien, jede auf eigenen Geräten, hinter einem Lastverteiler.</translation>
    </message>
    <message>
        <source>It is sized for requests of %1 tokens, prompt and answer together.</source>
        <translation>Es ist für Anfragen von %1 Tokens ausgelegt, Prompt und Antwort zusammen.</translation>
    </message>
    <message>
        <source>The second line runs in a checkout of Ollama.</source>
        <translation>Die zweite Zeile läuft in einem Checkout von Ollama.</translation>
    </message>
    <message>
        <source>Name the model as Ollama does. It may end answers early, so check their lengths.</source>
        <translation>Nennen Sie das Modell wie Ollama. Es kann Antworten früh beenden; prüfen Sie deren Länge.</translation>
    </message>
    <message>
        <source>It depends on your own training script or recipe.</source>
        <translation>Das hängt von Ihrem eigenen Trainingsskript oder Rezept ab.</translation>
    </message>
    <message>
        <source>Its nodes or its pipeline stages would be too uneven.</source>
        <translation>Seine Knoten oder Pipeline-Stufen wären zu ungleich.</translation>
    </message>
    <message>
        <source>Run it in a checkout of Megatron-LM on each of %1 nodes, with NODE_RANK and MASTER_ADDR set.</source>
        <translation>Führen Sie es in einem Checkout von Megatron-LM auf jedem der %1 Knoten aus, mit gesetztem NODE_RANK und MASTER_ADDR.</translation>
    </message>
    <message>
        <source>Run it in a checkout of Megatron-LM.</source>
        <translation>Führen Sie es in einem Checkout von Megatron-LM aus.</translation>
    </message>
    <message>
        <source>Set MODEL_ARGS to the flags that describe the model.</source>
        <translation>Setzen Sie MODEL_ARGS auf die Optionen, die das Modell beschreiben.</translation>
    </message>
    <message>
        <source>The global batch is rounded up to %1, which fills every micro-batch.</source>
        <translation>Der globale Batch wird auf %1 aufgerundet, was jeden Micro-Batch füllt.</translation>
    </message>
    <message>
        <source>For tokens a second on each device, divide %1 by the seconds that a late iteration takes.</source>
        <translation>Für Tokens pro Sekunde und Gerät teilen Sie %1 durch die Sekunden einer späten Iteration.</translation>
    </message>
    <message>
        <source>Set RUN_ARGS to the flags for your data, tokenizer, learning rate and checkpoints.</source>
        <translation>Setzen Sie RUN_ARGS auf die Optionen für Daten, Tokenizer, Lernrate und Checkpoints.</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>fest</translation>
    </message>
    <message>
        <source>planned</source>
        <translation>geplant</translation>
    </message>
    <message>
        <source>Cheapest within the targets: %1, %2 at %3 tokens/s per user</source>
        <translation>Am günstigsten innerhalb der Ziele: %1, %2 bei %3 Tokens/s pro Nutzer</translation>
    </message>
    <message>
        <source>Most within the targets: %1, %2 per device at %3 per user</source>
        <translation>Am meisten innerhalb der Ziele: %1, %2 pro Gerät bei %3 pro Nutzer</translation>
    </message>
    <message>
        <source>Cost against speed</source>
        <translation>Kosten gegen Tempo</translation>
    </message>
    <message>
        <source>Throughput against speed</source>
        <translation>Durchsatz gegen Tempo</translation>
    </message>
    <message>
        <source>Tokens/s per user</source>
        <translation>Tokens/s pro Nutzer</translation>
    </message>
    <message>
        <source>Cost per 1M tokens</source>
        <translation>Kosten pro 1 Mio. Tokens</translation>
    </message>
    <message>
        <source>More requests at once serve more tokens, and each user more slowly.</source>
        <translation>Mehr Anfragen zugleich liefern mehr Tokens, aber jedem Nutzer langsamer.</translation>
    </message>
    <message>
        <source>Hollow points miss the target for the first token.</source>
        <translation>Hohle Punkte verfehlen das Ziel für das erste Token.</translation>
    </message>
    <message>
        <source>Each device costs what it does in the plan; fleets are not rounded up.</source>
        <translation>Jedes Gerät kostet so viel wie im Plan; Flotten werden nicht aufgerundet.</translation>
    </message>
    <message>
        <source>target: %1 a token</source>
        <translation>Ziel: %1 pro Token</translation>
    </message>
    <message>
        <source>needs %1× its memory</source>
        <translation>braucht %1× den Speicher</translation>
    </message>
    <message>
        <source>Needs 1 device</source>
        <translation>Nötig: 1 Gerät</translation>
    </message>
    <message>
        <source>Needs %1 devices</source>
        <translation>Nötig: %1 Geräte</translation>
    </message>
    <message>
        <source>%1 of its time goes to %2</source>
        <translation>%1 der Zeit entfallen auf: %2</translation>
    </message>
    <message>
        <source>%1× peak</source>
        <translation>%1× Peak</translation>
    </message>
    <message>
        <source>what-if</source>
        <translation>fiktiv</translation>
    </message>
    <message>
        <source>what-if: %1</source>
        <translation>fiktiv: %1</translation>
    </message>
    <message>
        <source>Over %1 at the system</source>
        <translation>Über %1 am System</translation>
    </message>
    <message>
        <source>Over %1 at the facility</source>
        <translation>Über %1 am Standort</translation>
    </message>
    <message>
        <source>Misses %1 a second</source>
        <translation>Verfehlt %1 pro Sekunde</translation>
    </message>
    <message>
        <source>still waiting on memory</source>
        <translation>wartet weiter auf den Speicher</translation>
    </message>
    <message>
        <source>still limited by compute</source>
        <translation>weiter am Rechenlimit</translation>
    </message>
    <message>
        <source>still waiting on the network</source>
        <translation>wartet weiter auf das Netzwerk</translation>
    </message>
    <message>
        <source>still waiting on the host</source>
        <translation>wartet weiter auf den Host</translation>
    </message>
    <message>
        <source>still held by the power limit</source>
        <translation>weiter am Leistungslimit</translation>
    </message>
    <message>
        <source>now waiting on memory</source>
        <translation>wartet nun auf den Speicher</translation>
    </message>
    <message>
        <source>now limited by compute</source>
        <translation>nun am Rechenlimit</translation>
    </message>
    <message>
        <source>now waiting on the network</source>
        <translation>wartet nun auf das Netzwerk</translation>
    </message>
    <message>
        <source>now waiting on the host</source>
        <translation>wartet nun auf den Host</translation>
    </message>
    <message>
        <source>now held by the power limit</source>
        <translation>nun am Leistungslimit</translation>
    </message>
    <message>
        <source>%1 halves the bytes of weights read</source>
        <translation>%1 halbiert die gelesenen Gewichtsbytes</translation>
    </message>
    <message>
        <source>%1 doubles the bytes of weights read</source>
        <translation>%1 verdoppelt die gelesenen Gewichtsbytes</translation>
    </message>
    <message>
        <source>%1 reads %2× the bytes of weights</source>
        <translation>%1 liest %2× so viele Gewichtsbytes</translation>
    </message>
    <message>
        <source>%1 halves the KV cache</source>
        <translation>%1 halbiert den KV-Cache</translation>
    </message>
    <message>
        <source>%1 makes the KV cache %2× as large</source>
        <translation>%1 macht den KV-Cache %2× so groß</translation>
    </message>
    <message>
        <source>%2× the peak</source>
        <translation>%2× der Peak</translation>
    </message>
    <message>
        <source>%1 doubles the peak</source>
        <translation>%1 verdoppelt den Peak</translation>
    </message>
    <message>
        <source>%1 has %2× the peak</source>
        <translation>%1 hat %2× den Peak</translation>
    </message>
    <message>
        <source>%1× the bandwidth</source>
        <translation>%1× die Bandbreite</translation>
    </message>
    <message>
        <source>%1× the memory</source>
        <translation>%1× der Speicher</translation>
    </message>
    <message>
        <source>devices from %1 to %2</source>
        <translation>Geräte von %1 auf %2</translation>
    </message>
    <message>
        <source>%1 at once share each read of the weights</source>
        <translation>%1 zugleich teilen sich jedes Lesen der Gewichte</translation>
    </message>
    <message>
        <source>only %1 at once, so weights are read more often</source>
        <translation>nur %1 zugleich, also werden Gewichte öfter gelesen</translation>
    </message>
    <message>
        <source>the model is now %1</source>
        <translation>das Modell ist nun %1</translation>
    </message>
    <message>
        <source>“%1” is back on Auto</source>
        <translation>„%1“ steht wieder auf Auto</translation>
    </message>
    <message>
        <source>“%1” is now %2</source>
        <translation>„%1“ ist nun %2</translation>
    </message>
    <message>
        <source>Runs now: %1</source>
        <translation>Läuft nun: %1</translation>
    </message>
    <message>
        <source>No change: %1</source>
        <translation>Unverändert: %1</translation>
    </message>
    <message>
        <source>Same speed; it needed %1 before</source>
        <translation>Gleiches Tempo; vorher waren %1 nötig</translation>
    </message>
    <message>
        <source>now with %1</source>
        <translation>nun mit %1</translation>
    </message>
    <message>
        <source>%1 for each device: %2</source>
        <translation>%1 pro Gerät: %2</translation>
    </message>
    <message>
        <source>%1. No price is known for it.</source>
        <translation>%1. Dafür ist kein Preis bekannt.</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>%1 insgesamt</translation>
    </message>
    <message>
        <source>%1, %2: %3.</source>
        <translation>%1, %2: %3.</translation>
    </message>
    <message>
        <source>Owning buys %1.</source>
        <translation>Gekauft wird: %1.</translation>
    </message>
    <message>
        <source>speech, audio, voice, transcription, ASR</source>
        <translation>Sprache, Audio, Stimme, Transkription, Spracherkennung</translation>
    </message>
    <message>
        <source>embeddings, retrieval, reranking, semantic search, RAG</source>
        <translation>Embeddings, Retrieval, Reranking, semantische Suche, RAG</translation>
    </message>
    <message>
        <source>RAG, long context, questions about documents</source>
        <translation>RAG, langer Kontext, Fragen zu Dokumenten</translation>
    </message>
    <message>
        <source>chatbot, LLM, text generation</source>
        <translation>Chatbot, LLM, Texterzeugung</translation>
    </message>
    <message>
        <source>agents, thinking, mathematics</source>
        <translation>Agenten, Denken, Mathematik</translation>
    </message>
    <message>
        <source>coding, programming, copilot</source>
        <translation>Code, Programmieren, Copilot</translation>
    </message>
    <message>
        <source>mixture of experts, MoE</source>
        <translation>Mixture of Experts, MoE</translation>
    </message>
    <message>
        <source>vision, object detection, camera, video, robots, cars</source>
        <translation>Bilderkennung, Objekterkennung, Kamera, Video, Roboter, Autos</translation>
    </message>
    <message>
        <source>vision, image classification, photos</source>
        <translation>Bilderkennung, Bildklassifikation, Fotos</translation>
    </message>
    <message>
        <source>multimodal, vision and language, VLM</source>
        <translation>multimodal, Bild und Sprache, VLM</translation>
    </message>
    <message>
        <source>diffusion, text to image, pictures</source>
        <translation>Diffusion, Text zu Bild, Bilder</translation>
    </message>
    <message>
        <source>recommender, ranking, advertising, feeds</source>
        <translation>Empfehlungen, Ranking, Werbung, Feeds</translation>
    </message>
    <message>
        <source>%1 achieved, %2 peak (%3)</source>
        <translation>%1 erreicht, %2 Peak (%3)</translation>
    </message>
    <message>
        <source>%1 achieved, %2 peak</source>
        <translation>%1 erreicht, %2 Peak</translation>
    </message>
    <message>
        <source>%1 leads %2, with a chance of %3</source>
        <translation>%1 liegt vor %2, mit einer Chance von %3</translation>
    </message>
    <message>
        <source>TOPS for each watt, %1, %2</source>
        <translation>TOPS pro Watt, %1, %2</translation>
    </message>
    <message>
        <source>This work only moves data between devices, so there is no arithmetic to show. Its time is on each card.</source>
        <translation>Diese Arbeit bewegt nur Daten zwischen Geräten, also gibt es keine Rechnung zu zeigen. Ihre Zeit steht auf jeder Karte.</translation>
    </message>
    <message>
        <source>Another processor runs what the chip lacks.</source>
        <translation>Ein anderer Prozessor führt aus, was dem Chip fehlt.</translation>
    </message>
    <message>
        <source>The device waits while the host runs the weights that it holds.</source>
        <translation>Das Gerät wartet, während der Host die Gewichte ausführt, die er hält.</translation>
    </message>
    <message>
        <source>kernels reach only part of the bandwidth</source>
        <translation>Kernel erreichen nur einen Teil der Bandbreite</translation>
    </message>
    <message>
        <source>padding and software leave units idle</source>
        <translation>Padding und Software lassen Einheiten ruhen</translation>
    </message>
    <message>
        <source>some operators wait on compute instead</source>
        <translation>manche Operatoren warten stattdessen auf das Rechnen</translation>
    </message>
    <message>
        <source>some operators wait on memory instead</source>
        <translation>manche Operatoren warten stattdessen auf den Speicher</translation>
    </message>
    <message>
        <source>some work runs on the slower vector units</source>
        <translation>ein Teil läuft auf den langsameren Vektoreinheiten</translation>
    </message>
    <message>
        <source>some work runs on another processor</source>
        <translation>ein Teil läuft auf einem anderen Prozessor</translation>
    </message>
    <message>
        <source>the devices wait for each other</source>
        <translation>die Geräte warten aufeinander</translation>
    </message>
    <message>
        <source>the chip waits for the host</source>
        <translation>der Chip wartet auf den Host</translation>
    </message>
    <message>
        <source>the power limit lowers the clock</source>
        <translation>das Leistungslimit senkt den Takt</translation>
    </message>
    <message>
        <source>At its roof</source>
        <translation>An seinem Dach</translation>
    </message>
    <message>
        <source>%1 of its roof: %2</source>
        <translation>%1 seines Dachs: %2</translation>
    </message>
    <message>
        <source>SRAM (assumed)</source>
        <translation>SRAM (angenommen)</translation>
    </message>
    <message>
        <source>SRAM</source>
        <translation>SRAM</translation>
    </message>
    <message>
        <source>host&apos;s memory</source>
        <translation>Speicher des Hosts</translation>
    </message>
    <message>
        <source>A roof is the most that a device can do; a workload shows how near it gets</source>
        <translation>Ein Dach ist das Höchste, was ein Gerät kann; ein Workload zeigt, wie nah es kommt</translation>
    </message>
    <message>
        <source>Hyperscalers</source>
        <translation>Hyperscaler</translation>
    </message>
    <message>
        <source>Neoclouds</source>
        <translation>Neoclouds</translation>
    </message>
    <message>
        <source>Marketplaces</source>
        <translation>Marktplätze</translation>
    </message>
    <message>
        <source>Attention, prefill</source>
        <translation>Attention, Prefill</translation>
    </message>
    <message>
        <source>Attention, decode</source>
        <translation>Attention, Decode</translation>
    </message>
    <message>
        <source>Latent attention, decode</source>
        <translation>Latente Attention, Decode</translation>
    </message>
    <message>
        <source>RMS norm</source>
        <translation>RMS-Norm</translation>
    </message>
    <message>
        <source>Gated SiLU</source>
        <translation>SiLU mit Gate</translation>
    </message>
    <message>
        <source>Rotary embedding</source>
        <translation>Rotary Embedding</translation>
    </message>
    <message>
        <source>Elementwise sum</source>
        <translation>Elementweise Summe</translation>
    </message>
    <message>
        <source>All-reduce</source>
        <translation>All-Reduce</translation>
    </message>
    <message>
        <source>All-gather</source>
        <translation>All-Gather</translation>
    </message>
    <message>
        <source>Reduce-scatter</source>
        <translation>Reduce-Scatter</translation>
    </message>
    <message>
        <source>All-to-all</source>
        <translation>All-to-All</translation>
    </message>
    <message>
        <source>Send and receive</source>
        <translation>Senden und Empfangen</translation>
    </message>
    <message>
        <source>Dispatch to experts</source>
        <translation>Verteilen an Experten</translation>
    </message>
    <message>
        <source>Combine from experts</source>
        <translation>Einsammeln von Experten</translation>
    </message>
    <message>
        <source>FP8, block scales</source>
        <translation>FP8, Blockskalen</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Ausgeglichen</translation>
    </message>
    <message>
        <source>Skewed, as real traffic</source>
        <translation>Schief, wie echter Verkehr</translation>
    </message>
    <message>
        <source>%1 [%2]</source>
        <translation>%1 [%2]</translation>
    </message>
    <message>
        <source>not for sale</source>
        <translation>nicht käuflich</translation>
    </message>
    <message>
        <source>no rent is known</source>
        <translation>keine Miete bekannt</translation>
    </message>
    <message>
        <source>not promised</source>
        <translation>nicht zugesagt</translation>
    </message>
    <message>
        <source>Racks, facility power</source>
        <translation>Racks, Leistung am Standort</translation>
    </message>
    <message>
        <source>in an office</source>
        <translation>in einem Büro</translation>
    </message>
    <message>
        <source>1 rack</source>
        <translation>1 Rack</translation>
    </message>
    <message>
        <source>%1 racks</source>
        <translation>%1 Racks</translation>
    </message>
    <message>
        <source>at the provider</source>
        <translation>beim Anbieter</translation>
    </message>
    <message>
        <source>Cost in all</source>
        <translation>Kosten insgesamt</translation>
    </message>
    <message>
        <source>For all %1 units</source>
        <translation>Für alle %1 Stück</translation>
    </message>
    <message>
        <source>For all %1 runs</source>
        <translation>Für alle %1 Läufe</translation>
    </message>
    <message>
        <source>If owned</source>
        <translation>Bei Kauf</translation>
    </message>
    <message>
        <source>If rented</source>
        <translation>Bei Miete</translation>
    </message>
    <message>
        <source>Rents of</source>
        <translation>Mieten von</translation>
    </message>
    <message>
        <source>Chance of being the cheapest</source>
        <translation>Chance, am günstigsten zu sein</translation>
    </message>
    <message>
        <source>Each target, beside its estimate at full load</source>
        <translation>Jedes Ziel neben seiner Schätzung bei Volllast</translation>
    </message>
    <message>
        <source>%1 %2 at the peak</source>
        <translation>%1 %2 in der Spitze</translation>
    </message>
    <message>
        <source>99% of first tokens within %1</source>
        <translation>99 % der ersten Tokens binnen %1</translation>
    </message>
    <message>
        <source>First token within %1</source>
        <translation>Erstes Token binnen %1</translation>
    </message>
    <message>
        <source>Each token within %1</source>
        <translation>Jedes Token binnen %1</translation>
    </message>
    <message>
        <source>A run within %1</source>
        <translation>Ein Lauf binnen %1</translation>
    </message>
    <message>
        <source>At most %1 at the system</source>
        <translation>Höchstens %1 am System</translation>
    </message>
    <message>
        <source>At most %1 at the facility</source>
        <translation>Höchstens %1 am Standort</translation>
    </message>
    <message>
        <source>Ready within %1 weeks</source>
        <translation>Bereit binnen %1 Wochen</translation>
    </message>
    <message>
        <source>needs no delivery</source>
        <translation>braucht keine Lieferung</translation>
    </message>
    <message>
        <source>%1 weeks</source>
        <translation>%1 Wochen</translation>
    </message>
    <message>
        <source>On sale for %1 years</source>
        <translation>%1 Jahre im Verkauf</translation>
    </message>
    <message>
        <source>sold until %1</source>
        <translation>verkauft bis %1</translation>
    </message>
    <message>
        <source>not published</source>
        <translation>nicht veröffentlicht</translation>
    </message>
    <message>
        <source>The choice</source>
        <translation>Die Wahl</translation>
    </message>
    <message>
        <source>Best hardware</source>
        <translation>Beste Hardware</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Wahl</translation>
    </message>
    <message>
        <source>Runner-up</source>
        <translation>Zweite Wahl</translation>
    </message>
    <message>
        <source>Before you sign</source>
        <translation>Bevor Sie unterschreiben</translation>
    </message>
    <message>
        <source>What would change the answer</source>
        <translation>Was die Antwort ändern würde</translation>
    </message>
    <message>
        <source>Why each card is out</source>
        <translation>Warum jede Karte ausscheidet</translation>
    </message>
    <message>
        <source>Each replica: %1.</source>
        <translation>Jedes Replikat: %1.</translation>
    </message>
    <message>
        <source>%1: %2 a device-hour, the median of %3 (%4). %5</source>
        <translation>%1: %2 pro Gerätestunde, der Median der %3 (%4). %5</translation>
    </message>
    <message>
        <source>%1 runs a year</source>
        <translation>%1 Läufe im Jahr</translation>
    </message>
    <message>
        <source>Owning %1 beats renting on demand above %2 runs a year</source>
        <translation>Der Kauf von %1 schlägt On-Demand ab %2 Läufen im Jahr</translation>
    </message>
    <message>
        <source>For all the runs that are planned.</source>
        <translation>Für alle geplanten Läufe.</translation>
    </message>
    <message>
        <source>Runs a year</source>
        <translation>Läufe im Jahr</translation>
    </message>
    <message>
        <source>Cheapest, %1</source>
        <translation>Am günstigsten, %1</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Rent from %1: the median provider, and the range</source>
        <translation>Miete (%1): der mittlere Anbieter und die Spanne</translation>
    </message>
    <message>
        <source>Rent, porting included</source>
        <translation>Miete, samt Portierung</translation>
    </message>
    <message>
        <source>Facility power at the peak</source>
        <translation>Leistung am Standort in der Spitze</translation>
    </message>
    <message>
        <source>The chip is throttled to stay within %1, which sets its speed.</source>
        <translation>Der Chip wird gedrosselt, um unter %1 zu bleiben; das bestimmt sein Tempo.</translation>
    </message>
    <message>
        <source>Part of the model falls back to the host, for %1 of the time; another model may be slower still.</source>
        <translation>Ein Teil des Modells weicht für %1 der Zeit auf den Host aus; ein anderes Modell kann noch langsamer sein.</translation>
    </message>
    <message>
        <source>The run may take up to %1: its chance of being in time is %2. More devices buy a margin.</source>
        <translation>Der Lauf kann bis zu %1 dauern: Die Chance, rechtzeitig fertig zu sein, ist %2. Mehr Geräte schaffen Spielraum.</translation>
    </message>
    <message>
        <source>The speed may be off by %1 to %2, so the job may take %3 devices.</source>
        <translation>Das Tempo kann um %1 bis %2 abweichen, also kann die Aufgabe %3 Geräte brauchen.</translation>
    </message>
    <message>
        <source>The rent of %1, %2 an hour, rests on a price of %3; get a quote.</source>
        <translation>Die Miete von %1, %2 pro Stunde, beruht auf einem Preis vom %3; holen Sie ein Angebot ein.</translation>
    </message>
    <message>
        <source>The runner-up, %1, has an assumed price, which may decide.</source>
        <translation>Die zweite Wahl, %1, hat einen angenommenen Preis, der entscheiden kann.</translation>
    </message>
    <message>
        <source>No end of sale is published for %1; get its supply for %2 years in writing.</source>
        <translation>Für %1 ist kein Verkaufsende veröffentlicht; lassen Sie sich die Lieferung für %2 Jahre schriftlich zusagen.</translation>
    </message>
    <message>
        <source>%1 devices on one network are seldom free on demand; book them ahead.</source>
        <translation>%1 Geräte in einem Netzwerk sind selten auf Abruf frei; buchen Sie sie im Voraus.</translation>
    </message>
    <message>
        <source>Delivery may take %1 weeks; state when the work starts to have that checked.</source>
        <translation>Die Lieferung kann %1 Wochen dauern; geben Sie den Beginn der Arbeit an, damit das geprüft wird.</translation>
    </message>
    <message>
        <source>The licence of %1 forbids data centres; ask the provider how it complies.</source>
        <translation>Die Lizenz von %1 verbietet Rechenzentren; fragen Sie den Anbieter, wie er sie einhält.</translation>
    </message>
    <message>
        <source>US export controls may keep %1 from China and some other countries.</source>
        <translation>US-Exportkontrollen können %1 für China und einige andere Länder sperren.</translation>
    </message>
    <message>
        <source>No provider promises your latency targets, and each limits the rate of requests; test both.</source>
        <translation>Kein Anbieter sagt Ihre Latenzziele zu, und jeder begrenzt die Anfragerate; testen Sie beides.</translation>
    </message>
    <message>
        <source>Providers often serve a quantised model, and may withdraw an old one.</source>
        <translation>Anbieter liefern oft ein quantisiertes Modell und können ein altes zurückziehen.</translation>
    </message>
    <message>
        <source>The %1 providers ask from %2 to %3; the median is used.</source>
        <translation>Die %1 Anbieter verlangen %2 bis %3; verwendet wird der Median.</translation>
    </message>
    <message>
        <source>It is %2.</source>
        <translation>Es wird %2.</translation>
    </message>
    <message>
        <source>Best: %1. Its chance of being the cheapest is %2.</source>
        <translation>Am besten: %1. Die Chance, am günstigsten zu sein, ist %2.</translation>
    </message>
    <message>
        <source>Chance cheapest</source>
        <translation>Chance auf Platz 1</translation>
    </message>
    <message>
        <source>You give up control of latency, of precision and of where the data goes.</source>
        <translation>Sie geben die Kontrolle über Latenz, Präzision und den Verbleib der Daten ab.</translation>
    </message>
    <message>
        <source>Throughput for each device (%1)</source>
        <translation>Durchsatz pro Gerät (%1)</translation>
    </message>
    <message>
        <source>The cheapest seller of tokens, %1, asks only %2, perhaps for a quantised model.</source>
        <translation>Der günstigste Anbieter von Tokens, %1, verlangt nur %2, vielleicht für ein quantisiertes Modell.</translation>
    </message>
    <message>
        <source>Hardware cannot pay below a peak of %1 %2, which is %3 times today&apos;s.</source>
        <translation>Hardware lohnt sich nicht unter einer Spitze von %1 %2, dem %3-Fachen der heutigen.</translation>
    </message>
    <message>
        <source>Owning %1 beats renting it on demand from %2 runs a year.</source>
        <translation>Der Kauf von %1 schlägt die On-Demand-Miete ab %2 Läufen im Jahr.</translation>
    </message>
    <message>
        <source>Only %1 rent %2, for %3.</source>
        <translation>Nur %1 vermieten %2, für %3.</translation>
    </message>
    <message>
        <source>In that tier, %1 costs %2.</source>
        <translation>In dieser Klasse kostet %1 %2.</translation>
    </message>
    <message>
        <source>In %1, %2 costs %3 less.</source>
        <translation>In %1 kostet %2 %3 weniger.</translation>
    </message>
    <message>
        <source>Cards with pinned inputs: %1.</source>
        <translation>Karten mit festgelegten Eingaben: %1.</translation>
    </message>
    <message>
        <source>The cheapest choice is %1, %2: a run takes %4 and costs %3.</source>
        <translation>Am günstigsten ist %1, %2: Ein Lauf dauert %4 und kostet %3.</translation>
    </message>
    <message>
        <source>The cheapest choice is %1, at %2 %3.</source>
        <translation>Am günstigsten ist %1, mit %2 %3.</translation>
    </message>
    <message>
        <source>The cheapest choice is %1, %2: %3 %4, or %5 in all.</source>
        <translation>Am günstigsten ist %1, %2: %3 %4 oder %5 insgesamt.</translation>
    </message>
    <message>
        <source>Its chance of being the cheapest is %1; %2 costs the same.</source>
        <translation>Die Chance, am günstigsten zu sein, ist %1; %2 kostet gleich viel.</translation>
    </message>
    <message>
        <source>Its chance of being the cheapest is %1; the next card, %2, costs %3 more.</source>
        <translation>Die Chance, am günstigsten zu sein, ist %1; die nächste Karte, %2, kostet %3 mehr.</translation>
    </message>
    <message>
        <source>Its chance of being the cheapest is %1; the next card, %2, costs %3 times as much.</source>
        <translation>Die Chance, am günstigsten zu sein, ist %1; die nächste Karte, %2, kostet das %3-Fache.</translation>
    </message>
    <message>
        <source>To settle it, benchmark your model on %1 and %2.</source>
        <translation>Um das zu klären, messen Sie Ihr Modell auf %1 und %2.</translation>
    </message>
    <message>
        <source>To settle it, get quotes for %1 and %2.</source>
        <translation>Um das zu klären, holen Sie Angebote für %1 und %2 ein.</translation>
    </message>
    <message>
        <source>To settle it, get quotes for tokens and for %1, and test both.</source>
        <translation>Um das zu klären, holen Sie Angebote für Tokens und für %1 ein, und testen Sie beides.</translation>
    </message>
    <message>
        <source>Its chance of being the cheapest is %1.</source>
        <translation>Die Chance, am günstigsten zu sein, ist %1.</translation>
    </message>
    <message>
        <source>No price is known for the cards that meet the targets. Enter one among the assumptions.</source>
        <translation>Für die Karten, die die Ziele erreichen, ist kein Preis bekannt. Tragen Sie einen bei den Annahmen ein.</translation>
    </message>
    <message>
        <source>No card on the board meets the targets and can be had. Relax a target, release a pinned input, or try other hardware.</source>
        <translation>Keine Karte auf dem Board erreicht die Ziele und ist zu haben. Lockern Sie ein Ziel, geben Sie eine festgelegte Eingabe frei, oder versuchen Sie andere Hardware.</translation>
    </message>
    <message>
        <source>No other card on the board meets the targets, can be had and has a price.</source>
        <translation>Keine andere Karte auf dem Board erreicht die Ziele, ist zu haben und hat einen Preis.</translation>
    </message>
    <message>
        <source>Run it on %1. %2 is in the same product, and takes more energy for the same work.</source>
        <translation>Lassen Sie es auf %1 laufen. %2 steckt im selben Produkt und braucht für dieselbe Arbeit mehr Energie.</translation>
    </message>
    <message>
        <source>%2 of %1 tokens, for %3</source>
        <translation>%2 mit %1 Tokens, über %3</translation>
    </message>
    <message>
        <source>%2 of %1 samples, for %3</source>
        <translation>%2 mit %1 Samples, über %3</translation>
    </message>
    <message>
        <source>One run a year</source>
        <translation>Ein Lauf im Jahr</translation>
    </message>
    <message>
        <source>your price</source>
        <translation>Ihr Preis</translation>
    </message>
    <message>
        <source>Years on sale</source>
        <translation>Jahre im Verkauf</translation>
    </message>
    <message>
        <source>Share that is in a data centre</source>
        <translation>Anteil im Rechenzentrum</translation>
    </message>
    <message>
        <source>May be owned (1 or 0)</source>
        <translation>Darf gekauft werden (1 oder 0)</translation>
    </message>
    <message>
        <source>May be rented (1 or 0)</source>
        <translation>Darf gemietet werden (1 oder 0)</translation>
    </message>
    <message>
        <source>The host&apos;s CPU runs the weights that it holds: %1 of the operators&apos; time</source>
        <translation>Die CPU des Hosts führt die Gewichte aus, die er hält: %1 der Zeit der Operatoren</translation>
    </message>
    <message>
        <source>Neocloud</source>
        <translation>Neocloud</translation>
    </message>
    <message>
        <source>A cloud that rents little but accelerators, for far less than the largest clouds ask.</source>
        <translation>Eine Cloud, die fast nur Beschleuniger vermietet, weit günstiger als die größten Clouds.</translation>
    </message>
    <message>
        <source>How often a card comes out cheapest when every speed and price is drawn from its likely range.</source>
        <translation>Wie oft eine Karte am günstigsten ist, wenn jedes Tempo und jeder Preis aus seinem wahrscheinlichen Bereich gezogen wird.</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Festgelegt</translation>
    </message>
    <message>
        <source>Set by you, where Rafter would otherwise choose what meets the targets at the least cost.</source>
        <translation>Von Ihnen gesetzt, wo Rafter sonst wählen würde, was die Ziele am günstigsten erreicht.</translation>
    </message>
    <message>
        <source>Rounded up to whole replicas, that is %1. Owning buys %2.</source>
        <translation>Auf ganze Replikate aufgerundet sind das %1. Gekauft wird: %2.</translation>
    </message>
    <message>
        <source>Least time for the host&apos;s memory traffic</source>
        <translation>Mindestzeit für den Speicherverkehr des Hosts</translation>
    </message>
    <message>
        <source>bytes that the host&apos;s CPU moves</source>
        <translation>Bytes, die die CPU des Hosts bewegt</translation>
    </message>
    <message>
        <source>host&apos;s bandwidth</source>
        <translation>Bandbreite des Hosts</translation>
    </message>
    <message>
        <source>Least time with the host</source>
        <translation>Mindestzeit mit dem Host</translation>
    </message>
    <message>
        <source>least time with the host</source>
        <translation>Mindestzeit mit dem Host</translation>
    </message>
    <message>
        <source>host&apos;s CPU</source>
        <translation>CPU des Hosts</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Risks</source>
        <translation>Risiken</translation>
    </message>
    <message>
        <source>Run the same benchmark on %1, which may prove the cheaper.</source>
        <translation>Führen Sie denselben Benchmark auf %1 aus, das sich als günstiger erweisen kann.</translation>
    </message>
    <message>
        <source>%1 replicas of %2 × %3, behind a load balancer</source>
        <translation>%1 Replikate aus %2 × %3, hinter einem Lastverteiler</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 von %2: %3</translation>
    </message>
    <message>
        <source>The figures are for %1</source>
        <translation>Die Zahlen gelten für %1</translation>
    </message>
    <message>
        <source>%1 (pinned)</source>
        <translation>%1 (festgelegt)</translation>
    </message>
    <message>
        <source>Memory on each device</source>
        <translation>Speicher auf jedem Gerät</translation>
    </message>
    <message>
        <source>Expect</source>
        <translation>Zu erwarten</translation>
    </message>
    <message>
        <source>The command that starts it</source>
        <translation>Der Befehl, der es startet</translation>
    </message>
    <message>
        <source>In place of %1, give the path or the name of your checkpoint.</source>
        <translation>Geben Sie anstelle von %1 den Pfad oder Namen Ihres Checkpoints an.</translation>
    </message>
    <message>
        <source>Datasheets give the ceilings. The share of them that a chip reaches is fitted to timed kernels, and what software adds to published runs, for a runtime on a family of devices and never for a model.</source>
        <translation>Datenblätter geben die Obergrenzen. Welchen Anteil ein Chip davon erreicht, ist an gemessene Kernel angepasst, und was Software hinzufügt an veröffentlichte Läufe, je Runtime und Gerätefamilie und nie je Modell.</translation>
    </message>
    <message>
        <source>Costs compare equal work: for each card, the load, layout, runtime and count that were not pinned are planned for the same demand and targets. A cost&apos;s range covers the errors of speed and price. A listed price is assumed to be within %1, and an assumed or outdated one within %2. The chances come from a seeded draw over those ranges, in which cards of one vendor, family or market err together.</source>
        <translation>Kosten vergleichen gleiche Arbeit: Für jede Karte werden Last, Aufteilung, Runtime und Anzahl, soweit nicht festgelegt, für denselben Bedarf und dieselben Ziele geplant. Der Bereich der Kosten deckt die Fehler von Tempo und Preis ab. Ein gelisteter Preis gilt als auf %1 genau, ein angenommener oder veralteter auf %2. Die Chancen stammen aus einer reproduzierbaren Ziehung über diese Bereiche, in der Karten eines Herstellers, einer Familie oder eines Marktes gemeinsam irren.</translation>
    </message>
    <message>
        <source>%1, %2 tokens in and %3 out</source>
        <translation>%1, %2 Tokens hinein und %3 heraus</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Alle Karten</translation>
    </message>
    <message>
        <source>For the engineer</source>
        <translation>Für die Technik</translation>
    </message>
    <message>
        <source>Appendix: sources</source>
        <translation>Anhang: Quellen</translation>
    </message>
    <message>
        <source>One device, %1</source>
        <translation>Ein Gerät, %1</translation>
    </message>
    <message>
        <source>Small figures are the likely range, meant to hold four real runs in five. Memory and watts are for one device. TOPS/W is as achieved in the card&apos;s format (power: %1).</source>
        <translation>Kleine Zahlen sind der wahrscheinliche Bereich, der vier von fünf echten Läufen enthalten soll. Speicher und Watt gelten für ein Gerät. TOPS/W ist der erreichte Wert im Format der Karte (Leistung: %1).</translation>
    </message>
    <message>
        <source>%1 (the user&apos;s)</source>
        <translation>%1 (vom Benutzer)</translation>
    </message>
    <message>
        <source>%1 defaults of its kind</source>
        <translation>%1 Standardwerte seiner Art</translation>
    </message>
    <message>
        <source>Rafter&apos;s catalog shows each figure beside its source. The assumptions cite this list too.</source>
        <translation>Rafters Katalog zeigt jede Zahl neben ihrer Quelle. Auch die Annahmen verweisen auf diese Liste.</translation>
    </message>
    <message>
        <source>Assumed, or second-hand</source>
        <translation>Angenommen oder aus zweiter Hand</translation>
    </message>
    <message>
        <source>Its architecture</source>
        <translation>Seine Architektur</translation>
    </message>
    <message>
        <source>%1 finishes before %2, with a chance of %3</source>
        <translation>%1 ist vor %2 fertig, mit einer Chance von %3</translation>
    </message>
    <message>
        <source>A network takes only an offline load, which chooses the batch size if none is given.</source>
        <translation>Ein Netz nimmt nur eine Offline-Last, die die Batch-Größe wählt, wenn keine angegeben ist.</translation>
    </message>
    <message>
        <source>A training cluster is as busy as its runs a year make it.</source>
        <translation>Ein Trainingscluster ist so ausgelastet, wie es seine Läufe im Jahr ergeben.</translation>
    </message>
    <message>
        <source>The parts of a product are always bought.</source>
        <translation>Die Teile eines Produkts werden immer gekauft.</translation>
    </message>
    <message>
        <source>The device can only be rented, so nothing has to be delivered.</source>
        <translation>Das Gerät kann nur gemietet werden, also muss nichts geliefert werden.</translation>
    </message>
    <message>
        <source>There is no choice of clouds for this device.</source>
        <translation>Für dieses Gerät gibt es keine Auswahl an Clouds.</translation>
    </message>
    <message>
        <source>How long the hardware, or one unit of a product, is in use.</source>
        <translation>Wie lange die Hardware oder ein Stück eines Produkts in Gebrauch ist.</translation>
    </message>
    <message>
        <source>The most that all chips and their hosts may draw, without cooling.</source>
        <translation>Das Höchste, was alle Chips und ihre Hosts ziehen dürfen, ohne Kühlung.</translation>
    </message>
    <message>
        <source>Facility power within (kW)</source>
        <translation>Leistung am Standort bis (kW)</translation>
    </message>
    <message>
        <source>The most that may be drawn at the meter, with cooling and losses.</source>
        <translation>Das Höchste, was am Zähler gezogen werden darf, mit Kühlung und Verlusten.</translation>
    </message>
    <message>
        <source>Starts in (weeks)</source>
        <translation>Beginn in (Wochen)</translation>
    </message>
    <message>
        <source>Hardware that takes longer to arrive is not bought.</source>
        <translation>Hardware, die länger braucht, wird nicht gekauft.</translation>
    </message>
    <message>
        <source>Rent from</source>
        <translation>Mieten bei</translation>
    </message>
    <message>
        <source>Whose rents are compared: the largest clouds, GPU specialists (the default), or marketplaces.</source>
        <translation>Wessen Mieten verglichen werden: die größten Clouds, GPU-Spezialisten (Standard) oder Marktplätze.</translation>
    </message>
    <message>
        <source>Units a year</source>
        <translation>Stück im Jahr</translation>
    </message>
    <message>
        <source>How many of the product are made; they share its engineering.</source>
        <translation>Wie viele Stück des Produkts gebaut werden; sie teilen sich seine Entwicklung.</translation>
    </message>
    <message>
        <source>How long the product is made; its chip must be sold that long.</source>
        <translation>Wie lange das Produkt gebaut wird; so lange muss sein Chip verkauft werden.</translation>
    </message>
    <message>
        <source>A collective waits for the links alone.</source>
        <translation>Ein Kollektiv wartet nur auf die Verbindungen.</translation>
    </message>
    <message>
        <source>A token with one expert goes to one device, however many experts there are.</source>
        <translation>Ein Token mit einem Experten geht an ein Gerät, wie viele Experten es auch gibt.</translation>
    </message>
    <message>
        <source>The memory in use does not peak at the loss.</source>
        <translation>Der belegte Speicher erreicht seine Spitze nicht beim Loss.</translation>
    </message>
    <message>
        <source>Hardware that is bought or reserved is paid for by these runs.</source>
        <translation>Gekaufte oder reservierte Hardware wird von diesen Läufen bezahlt.</translation>
    </message>
    <message>
        <source>Mean demand divided by peak demand</source>
        <translation>Mittlerer Bedarf geteilt durch Spitzenbedarf</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>A cluster that is bought or reserved does these runs and nothing else</source>
        <translation>Ein gekaufter oder reservierter Cluster macht diese Läufe und sonst nichts</translation>
    </message>
    <message>
        <source>Desktops, boards and modules pay for racks, staff and cooling only on what is above it</source>
        <translation>Desktops, Boards und Module zahlen Racks, Personal und Kühlung nur für das, was darüber liegt</translation>
    </message>
    <message>
        <source>Rise of rents that are out of date</source>
        <translation>Anstieg veralteter Mieten</translation>
    </message>
    <message>
        <source>The median of 12 rents that were listed both before and after June 2026; hyperscalers’ did not move</source>
        <translation>Der Median von 12 Mieten, die vor und nach Juni 2026 gelistet waren; die der Hyperscaler blieben gleich</translation>
    </message>
    <message>
        <source>Enter a provider’s price, with its charge for the prompts included; 0 takes the listed prices</source>
        <translation>Tragen Sie den Preis eines Anbieters ein, samt seiner Gebühr für die Prompts; 0 nimmt die gelisteten Preise</translation>
    </message>
    <message>
        <source>For one year on sale, unless the workload says more; they share the porting effort</source>
        <translation>Für ein Jahr im Verkauf, sofern der Workload nicht mehr angibt; sie teilen sich die Portierung</translation>
    </message>
    <message>
        <source>How many chips of each kind get through 15T tokens in 90 days, and what does the run cost?</source>
        <translation>Wie viele Chips jeder Art schaffen 15 Bio. Tokens in 90 Tagen, und was kostet der Lauf?</translation>
    </message>
    <message>
        <source>Too many to be had</source>
        <translation>So viele sind nicht zu haben</translation>
    </message>
    <message>
        <source>planned: it would run</source>
        <translation>geplant: es würde laufen</translation>
    </message>
    <message>
        <source>No card with a price keeps the targets at any load</source>
        <translation>Keine Karte mit Preis hält die Ziele bei irgendeiner Last ein</translation>
    </message>
    <message>
        <source>%1 full</source>
        <translation>%1 voll</translation>
    </message>
    <message>
        <source>It needs %1 times the memory of a device; the weights alone take %2 of it.</source>
        <translation>Es braucht das %1-Fache des Speichers eines Geräts; die Gewichte allein belegen %2 davon.</translation>
    </message>
    <message>
        <source>%1 halves bytes, doubles peak</source>
        <translation>%1 halbiert Bytes, verdoppelt Peak</translation>
    </message>
    <message>
        <source>fewer weights to read, and %1</source>
        <translation>weniger Gewichte zu lesen und %1</translation>
    </message>
    <message>
        <source>%1 has %2× the bytes and %3× the peak</source>
        <translation>%1 hat %2× die Bytes und %3× den Peak</translation>
    </message>
    <message>
        <source>more time on %1</source>
        <translation>mehr Zeit für: %1</translation>
    </message>
    <message>
        <source>less time on %1</source>
        <translation>weniger Zeit für: %1</translation>
    </message>
    <message>
        <source>%1 at once spill out of the chip&apos;s SRAM</source>
        <translation>%1 zugleich passen nicht mehr ins SRAM</translation>
    </message>
    <message>
        <source>Same speed; it cost %1 before</source>
        <translation>Gleiches Tempo; vorher kostete es %1</translation>
    </message>
    <message>
        <source>Same speed; it can now be chosen</source>
        <translation>Gleiches Tempo; es ist nun wählbar</translation>
    </message>
    <message>
        <source>Same speed; it is now ruled out</source>
        <translation>Gleiches Tempo; es scheidet nun aus</translation>
    </message>
    <message>
        <source>the study&apos;s assumptions or measurements changed</source>
        <translation>Annahmen oder Messungen der Studie haben sich geändert</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>scheidet aus</translation>
    </message>
    <message>
        <source>Any runtime may be used (1 or 0)</source>
        <translation>Jede Runtime ist erlaubt (1 oder 0)</translation>
    </message>
    <message>
        <source>The team can run whichever is fastest; at 0 each device keeps its usual one</source>
        <translation>Das Team kann die schnellste betreiben; bei 0 behält jedes Gerät seine übliche</translation>
    </message>
    <message>
        <source>%1 at once change the devices from %2 to %3</source>
        <translation>%1 zugleich ändern die Zahl der Geräte von %2 auf %3</translation>
    </message>
    <message>
        <source>The price of that date, scaled as this provider&apos;s other old rents compare with today&apos;s median</source>
        <translation>Der Preis von damals, skaliert wie die anderen alten Mieten dieses Anbieters zum heutigen Median</translation>
    </message>
    <message>
        <source>prefill_device: %1</source>
        <translation>prefill_device: %1</translation>
    </message>
    <message>
        <source>trace: %1</source>
        <translation>trace: %1</translation>
    </message>
    <message>
        <source>no trace named “%1” is loaded</source>
        <translation>es ist kein Trace namens „%1“ geladen</translation>
    </message>
    <message>
        <source>Time to first token, p50 (ms)</source>
        <translation>Zeit bis zum ersten Token, p50 (ms)</translation>
    </message>
    <message>
        <source>Time to first token, p90 (ms)</source>
        <translation>Zeit bis zum ersten Token, p90 (ms)</translation>
    </message>
    <message>
        <source>Time per token, p50 (ms)</source>
        <translation>Zeit pro Token, p50 (ms)</translation>
    </message>
    <message>
        <source>Time per token, p90 (ms)</source>
        <translation>Zeit pro Token, p90 (ms)</translation>
    </message>
    <message>
        <source>Time per token, p99 (ms)</source>
        <translation>Zeit pro Token, p99 (ms)</translation>
    </message>
    <message>
        <source>must be a whole number from 0 to %1, found “%2”</source>
        <translation>muss eine ganze Zahl von 0 bis %1 sein, gefunden: „%2“</translation>
    </message>
    <message>
        <source>has no “%1”; a trace needs time_s, input_tokens and output_tokens, or the names that Azure or Mooncake give them</source>
        <translation>hat kein „%1“; ein Trace braucht time_s, input_tokens und output_tokens oder deren Namen bei Azure oder Mooncake</translation>
    </message>
    <message>
        <source>must be a number, or a date and time as in 2026-01-31 18:17:03.98, found “%1”</source>
        <translation>muss eine Zahl sein oder Datum und Uhrzeit wie 2026-01-31 18:17:03.98, gefunden: „%1“</translation>
    </message>
    <message>
        <source>“%1” is more than %2 from the first request</source>
        <translation>„%1“ liegt mehr als %2 von der ersten Anfrage entfernt</translation>
    </message>
    <message>
        <source>a trace holds up to %1 requests and %2 blocks; keep its busiest hours</source>
        <translation>ein Trace fasst bis zu %1 Anfragen und %2 Blöcke; behalten Sie seine dichtesten Stunden</translation>
    </message>
    <message>
        <source>holds no requests</source>
        <translation>enthält keine Anfragen</translation>
    </message>
    <message>
        <source>“%1” names the same as an earlier column; keep one of them</source>
        <translation>„%1“ bezeichnet dasselbe wie eine frühere Spalte; behalten Sie eine davon</translation>
    </message>
    <message>
        <source>must be one JSON object for each request, found “%1”</source>
        <translation>muss ein JSON-Objekt pro Anfrage sein, gefunden: „%1“</translation>
    </message>
    <message>
        <source>is not a regular file</source>
        <translation>ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>is larger than the %1 that a trace may be; keep its busiest hours</source>
        <translation>ist größer als die %1, die ein Trace haben darf; behalten Sie seine dichtesten Stunden</translation>
    </message>
    <message>
        <source>The models, devices, traces and texts of a study may take up to %1 in all.</source>
        <translation>Modelle, Geräte, Traces und Texte einer Studie dürfen zusammen bis zu %1 belegen.</translation>
    </message>
    <message>
        <source>there are more than %1 traces</source>
        <translation>es gibt mehr als %1 Traces</translation>
    </message>
    <message>
        <source>Separate pools start behind a router; the PDF report has each pool&apos;s command.</source>
        <translation>Getrennte Pools starten hinter einem Router; der PDF-Bericht enthält den Befehl für jeden Pool.</translation>
    </message>
    <message>
        <source>Separate pools</source>
        <translation>Getrennte Pools</translation>
    </message>
    <message>
        <source>Random arrivals</source>
        <translation>Zufällige Ankünfte</translation>
    </message>
    <message>
        <source>Speculation</source>
        <translation>Spekulation</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Cache-aware</source>
        <translation>Nach Cache</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Gemeinsam</translation>
    </message>
    <message>
        <source>Separate</source>
        <translation>Getrennt</translation>
    </message>
    <message>
        <source>Consumers</source>
        <translation>Verbraucher</translation>
    </message>
    <message>
        <source>Office hours</source>
        <translation>Bürozeiten</translation>
    </message>
    <message>
        <source>Worldwide</source>
        <translation>Weltweit</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Gleichmäßig</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Own the base, rent the rest</source>
        <translation>Grundlast kaufen, Rest mieten</translation>
    </message>
    <message>
        <source>Speculation is assumed to gain %1 tokens a step; measure that on your own prompts.</source>
        <translation>Für die Spekulation sind %1 Token pro Schritt angenommen; messen Sie das mit eigenen Prompts.</translation>
    </message>
    <message>
        <source>The hit rate of %1 assumes %2 different prefixes; more would lower it.</source>
        <translation>Die Trefferquote von %1 setzt %2 verschiedene Präfixe voraus; mehr würden sie senken.</translation>
    </message>
    <message>
        <source>The plan keeps prefixes in the hosts&apos; memory, which the prices do not add to.</source>
        <translation>Der Plan hält Präfixe im Speicher der Hosts; die Preise enthalten dafür keinen Aufschlag.</translation>
    </message>
    <message>
        <source>%1 × %2 with %3 × %4</source>
        <translation>%1 × %2 mit %3 × %4</translation>
    </message>
    <message>
        <source>separate pools</source>
        <translation>getrennte Pools</translation>
    </message>
    <message>
        <source>The mean over both pools&apos; chips</source>
        <translation>Das Mittel über die Chips beider Pools</translation>
    </message>
    <message>
        <source>Some devices only work through prompts and hand each KV cache to others, which only write answers; also called disaggregated serving.</source>
        <translation>Einige Geräte arbeiten nur Prompts ab und übergeben jeden KV-Cache an andere, die nur Antworten schreiben; auch disaggregiertes Serving genannt.</translation>
    </message>
    <message>
        <source>The share of the prompts&apos; tokens that are found in the cache, since an earlier prompt began alike.</source>
        <translation>Der Anteil der Prompt-Token, die im Cache liegen, weil ein früherer Prompt gleich begann.</translation>
    </message>
    <message>
        <source>Multi-token prediction: a model&apos;s own extra layer drafts a few tokens, which the model then checks in one step.</source>
        <translation>Multi-Token-Vorhersage: Eine eigene Zusatzschicht des Modells entwirft einige Token, die das Modell dann in einem Schritt prüft.</translation>
    </message>
    <message>
        <source>The time that 99 in 100 requests stay within; p50 is the median.</source>
        <translation>Die Zeit, die 99 von 100 Anfragen einhalten; p50 ist der Median.</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>Pools</translation>
    </message>
    <message>
        <source>The day</source>
        <translation>Der Tag</translation>
    </message>
    <message>
        <source>Start one on each worker. Memory on each device: %1.</source>
        <translation>Starten Sie einen auf jedem Worker. Speicher pro Gerät: %1.</translation>
    </message>
    <message>
        <source>Put the runtime&apos;s router for prefill and decode in front of both pools.</source>
        <translation>Setzen Sie den Router der Runtime für Prefill und Decode vor beide Pools.</translation>
    </message>
    <message>
        <source>Traffic and tails</source>
        <translation>Verkehr und Perzentile</translation>
    </message>
    <message>
        <source>The daily curve “%1” is an assumption; its mean is %2 of the peak.</source>
        <translation>Die Tageskurve „%1“ ist eine Annahme; ihr Mittel beträgt %2 der Spitze.</translation>
    </message>
    <message>
        <source>The daily curve is your own; its mean is %1 of the peak.</source>
        <translation>Die Tageskurve ist Ihre eigene; ihr Mittel beträgt %1 der Spitze.</translation>
    </message>
    <message>
        <source>Devices through the day</source>
        <translation>Geräte im Tagesverlauf</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Stunde</translation>
    </message>
    <message>
        <source>%1: devices through the day</source>
        <translation>%1: Geräte im Tagesverlauf</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>benötigt</translation>
    </message>
    <message>
        <source>peak: %1</source>
        <translation>Spitze: %1</translation>
    </message>
    <message>
        <source>A fleet for the peak stands idle %1 of the time</source>
        <translation>Eine Flotte für die Spitze steht %1 der Zeit still</translation>
    </message>
    <message>
        <source>base to own: %1</source>
        <translation>Grundlast zum Kauf: %1</translation>
    </message>
    <message>
        <source>own %1</source>
        <translation>%1 kaufen</translation>
    </message>
    <message>
        <source>Paying for the peak</source>
        <translation>Die Spitze bezahlen</translation>
    </message>
    <message>
        <source>Own the peak</source>
        <translation>Spitze kaufen</translation>
    </message>
    <message>
        <source>Reserve the peak</source>
        <translation>Spitze reservieren</translation>
    </message>
    <message>
        <source>Rent by the hour</source>
        <translation>Stundenweise mieten</translation>
    </message>
    <message>
        <source>Renting by the hour assumes that the devices can be had at each peak. Porting is included.</source>
        <translation>Stundenweises Mieten setzt voraus, dass die Geräte zu jeder Spitze zu haben sind. Die Portierung ist enthalten.</translation>
    </message>
    <message>
        <source>Owning %1 of them and renting the rest by the hour would cost %2, %3 less.</source>
        <translation>%1 davon zu kaufen und den Rest stundenweise zu mieten, würde %2 kosten, %3 weniger.</translation>
    </message>
    <message>
        <source>“%1”: %2 requests in %3, with %4 tokens in and %5 out on average; %6 a second at the peak.</source>
        <translation>„%1“: %2 Anfragen in %3, im Mittel mit %4 Token Eingabe und %5 Ausgabe; in der Spitze %6 pro Sekunde.</translation>
    </message>
    <message>
        <source>%1 users with %2 requests a day each make %3 tokens/s at the peak.</source>
        <translation>%1 Nutzer mit je %2 Anfragen am Tag ergeben in der Spitze %3 Token/s.</translation>
    </message>
    <message>
        <source>The curves are for a steady load; a plan for random arrivals keeps a margin below its curve.</source>
        <translation>Die Kurven gelten für gleichmäßige Last; ein Plan für zufällige Ankünfte hält Abstand unter seiner Kurve.</translation>
    </message>
    <message>
        <source>Workers × devices</source>
        <translation>Worker × Geräte</translation>
    </message>
    <message>
        <source>Requests on a worker</source>
        <translation>Anfragen pro Worker</translation>
    </message>
    <message>
        <source>Share of its capacity</source>
        <translation>Anteil der Kapazität</translation>
    </message>
    <message>
        <source>Experts&apos; exchange</source>
        <translation>Austausch der Experten</translation>
    </message>
    <message>
        <source>on the fast link</source>
        <translation>über die schnelle Verbindung</translation>
    </message>
    <message>
        <source>network, overlapped</source>
        <translation>Netzwerk, überlappt</translation>
    </message>
    <message>
        <source>on the network</source>
        <translation>über das Netzwerk</translation>
    </message>
    <message>
        <source>On every card, the same devices prefill and decode</source>
        <translation>Auf jeder Karte erledigen dieselben Geräte Prefill und Decode</translation>
    </message>
    <message>
        <source>Every card has separate pools</source>
        <translation>Jede Karte hat getrennte Pools</translation>
    </message>
    <message>
        <source>Separate pools on %1</source>
        <translation>Getrennte Pools auf %1</translation>
    </message>
    <message>
        <source>Prefill and decode</source>
        <translation>Prefill und Decode</translation>
    </message>
    <message>
        <source>%1: %2 workers of %3 (%4)</source>
        <translation>%1: %2 Worker zu je %3 (%4)</translation>
    </message>
    <message>
        <source>with a host cache</source>
        <translation>mit Host-Cache</translation>
    </message>
    <message>
        <source>Tokens gained a step</source>
        <translation>Token pro Schritt</translation>
    </message>
    <message>
        <source>drafts: %1</source>
        <translation>Entwürfe: %1</translation>
    </message>
    <message>
        <source>Prefill pool</source>
        <translation>Prefill-Pool</translation>
    </message>
    <message>
        <source>Chip</source>
        <translation>Chip</translation>
    </message>
    <message>
        <source>Handing a cache over</source>
        <translation>Übergabe eines Caches</translation>
    </message>
    <message>
        <source>Decode pool, or the shared one</source>
        <translation>Decode-Pool oder gemeinsamer Pool</translation>
    </message>
    <message>
        <source>Separate pools are planned only where they save a tenth or more.</source>
        <translation>Getrennte Pools werden nur geplant, wo sie mindestens ein Zehntel sparen.</translation>
    </message>
    <message>
        <source>The simulation has not run yet.</source>
        <translation>Die Simulation ist noch nicht gelaufen.</translation>
    </message>
    <message>
        <source>A simulation needs a card that serves a language model to many users.</source>
        <translation>Eine Simulation braucht eine Karte, die ein Sprachmodell vielen Nutzern bereitstellt.</translation>
    </message>
    <message>
        <source>The trace “%1” is replayed.</source>
        <translation>Der Trace „%1“ wird abgespielt.</translation>
    </message>
    <message>
        <source>Requests arrive at random at the peak rate, with log-normal lengths.</source>
        <translation>Anfragen treffen zufällig mit der Spitzenrate ein, mit lognormalen Längen.</translation>
    </message>
    <message>
        <source>Each user asks again at once, as the plan assumes. Give a target a percentile to plan for random arrivals.</source>
        <translation>Jeder Nutzer fragt sofort wieder, wie der Plan annimmt. Geben Sie einem Ziel ein Perzentil, um für zufällige Ankünfte zu planen.</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>%1 (target %2)</source>
        <translation>%1 (Ziel %2)</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>Simulated at the peak</source>
        <translation>In der Spitze simuliert</translation>
    </message>
    <message>
        <source>Plans that the simulation confirms: %1 of %2</source>
        <translation>Von der Simulation bestätigte Pläne: %1 von %2</translation>
    </message>
    <message>
        <source>The plan holds</source>
        <translation>Der Plan hält</translation>
    </message>
    <message>
        <source>Requests within every limit</source>
        <translation>Anfragen in allen Grenzen</translation>
    </message>
    <message>
        <source>Devices simulated</source>
        <translation>Simulierte Geräte</translation>
    </message>
    <message>
        <source>The limit for each token is on the mean, so up to half of the requests may be slower.</source>
        <translation>Die Grenze pro Token gilt für das Mittel; bis zur Hälfte der Anfragen kann also langsamer sein.</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>running</source>
        <translation>laufend</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartend</translation>
    </message>
    <message>
        <source>Hardly any request waits</source>
        <translation>Kaum eine Anfrage wartet</translation>
    </message>
    <message>
        <source>Up to %1 wait at a time</source>
        <translation>Bis zu %1 warten zugleich</translation>
    </message>
    <message>
        <source>Share of the cache</source>
        <translation>Anteil am Cache</translation>
    </message>
    <message>
        <source>kept by the prefill pool</source>
        <translation>vom Prefill-Pool behalten</translation>
    </message>
    <message>
        <source>kept for reuse</source>
        <translation>zur Wiederverwendung</translation>
    </message>
    <message>
        <source>Running requests hold up to %1</source>
        <translation>Laufende Anfragen belegen bis zu %1</translation>
    </message>
    <message>
        <source>A simulation of %1 requests confirms the plan: 99% get their first token within %2, and each further one within %3.</source>
        <translation>Eine Simulation von %1 Anfragen bestätigt den Plan: 99 % erhalten ihr erstes Token binnen %2 und jedes weitere binnen %3.</translation>
    </message>
    <message>
        <source>A simulation of %1 requests confirms the plan: 99% get their first token within %2.</source>
        <translation>Eine Simulation von %1 Anfragen bestätigt den Plan: 99 % erhalten ihr erstes Token binnen %2.</translation>
    </message>
    <message>
        <source>A simulation of %1 requests does not confirm the plan.</source>
        <translation>Eine Simulation von %1 Anfragen bestätigt den Plan nicht.</translation>
    </message>
    <message>
        <source>%1 of them are longer than the KV cache.</source>
        <translation>%1 davon sind länger als der KV-Cache.</translation>
    </message>
    <message>
        <source>With %1 devices it holds.</source>
        <translation>Mit %1 Geräten hält er.</translation>
    </message>
    <message>
        <source>Half of first tokens within %1</source>
        <translation>Die Hälfte der ersten Token binnen %1</translation>
    </message>
    <message>
        <source>90% of first tokens within %1</source>
        <translation>90 % der ersten Token binnen %1</translation>
    </message>
    <message>
        <source>Half of answers within %1 a token</source>
        <translation>Die Hälfte der Antworten binnen %1 pro Token</translation>
    </message>
    <message>
        <source>90% of answers within %1 a token</source>
        <translation>90 % der Antworten binnen %1 pro Token</translation>
    </message>
    <message>
        <source>99% of answers within %1 a token</source>
        <translation>99 % der Antworten binnen %1 pro Token</translation>
    </message>
    <message>
        <source>must be random or cache-aware, or for a kernel balanced or power_law_1.01, found “%1”</source>
        <translation>muss random oder cache-aware sein, für einen Kernel balanced oder power_law_1.01, gefunden: „%1“</translation>
    </message>
    <message>
        <source>Of requests to replicas: random, or cache-aware to one that holds their prefix. Of a kernel&apos;s tokens to experts: balanced, or power_law_1.01 as in real traffic.</source>
        <translation>Von Anfragen zu Replikaten: random, oder cache-aware zu einem, das ihr Präfix hält. Von den Token eines Kernels zu Experten: balanced, oder power_law_1.01 wie im echten Verkehr.</translation>
    </message>
    <message>
        <source>routing: must be balanced or power_law_1.01 for a kernel, found “%1”</source>
        <translation>routing: muss für einen Kernel balanced oder power_law_1.01 sein, gefunden: „%1“</translation>
    </message>
    <message>
        <source>%1 would refuse tp %2 with ep %3: it either splits the attention over all devices or copies it to each.</source>
        <translation>%1 würde tp %2 mit ep %3 ablehnen: Es teilt die Attention entweder auf alle Geräte auf oder kopiert sie auf jedes.</translation>
    </message>
    <message>
        <source>The trace gives the requests.</source>
        <translation>Der Trace gibt die Anfragen vor.</translation>
    </message>
    <message>
        <source>All requests fare alike unless they arrive at random, as under Poisson load.</source>
        <translation>Allen Anfragen ergeht es gleich, sofern sie nicht zufällig eintreffen wie unter Poisson-Last.</translation>
    </message>
    <message>
        <source>An on-device workload has one user.</source>
        <translation>Ein Workload auf dem Gerät hat einen Nutzer.</translation>
    </message>
    <message>
        <source>Only a service with prompts and answers can give each a pool.</source>
        <translation>Nur ein Dienst mit Prompts und Antworten kann beiden je einen Pool geben.</translation>
    </message>
    <message>
        <source>Prefill and decode share one pool.</source>
        <translation>Prefill und Decode teilen sich einen Pool.</translation>
    </message>
    <message>
        <source>Speculation is off.</source>
        <translation>Die Spekulation ist aus.</translation>
    </message>
    <message>
        <source>The tokens gained in a step are given.</source>
        <translation>Die Token pro Schritt sind vorgegeben.</translation>
    </message>
    <message>
        <source>It bears only on a hit rate that follows from shared prefixes, sessions or a trace.</source>
        <translation>Es wirkt nur auf eine Trefferquote, die aus gemeinsamen Präfixen, Sitzungen oder einem Trace folgt.</translation>
    </message>
    <message>
        <source>Every device has a part of every expert.</source>
        <translation>Jedes Gerät hat einen Teil jedes Experten.</translation>
    </message>
    <message>
        <source>Each of the separate pools has a layout of its own.</source>
        <translation>Jeder der getrennten Pools hat seine eigene Aufteilung.</translation>
    </message>
    <message>
        <source>All the devices of that pool.</source>
        <translation>Alle Geräte dieses Pools.</translation>
    </message>
    <message>
        <source>Copies of the model in that pool.</source>
        <translation>Kopien des Modells in diesem Pool.</translation>
    </message>
    <message>
        <source>Devices of a worker that share each matrix product.</source>
        <translation>Geräte eines Workers, die sich jedes Matrixprodukt teilen.</translation>
    </message>
    <message>
        <source>Devices of a worker that the experts are spread over.</source>
        <translation>Geräte eines Workers, auf die die Experten verteilt sind.</translation>
    </message>
    <message>
        <source>Shared: every replica prefills and decodes. Separate: each job has its own devices, and the KV cache is handed over.</source>
        <translation>Gemeinsam: Jedes Replikat erledigt Prefill und Decode. Getrennt: Jede Aufgabe hat eigene Geräte, und der KV-Cache wird übergeben.</translation>
    </message>
    <message>
        <source>Prefill chip</source>
        <translation>Prefill-Chip</translation>
    </message>
    <message>
        <source>The device of the prefill pool, where it is not that of the decode pool.</source>
        <translation>Das Gerät des Prefill-Pools, wenn es nicht das des Decode-Pools ist.</translation>
    </message>
    <message>
        <source>Prefill devices</source>
        <translation>Prefill-Geräte</translation>
    </message>
    <message>
        <source>Prefill workers</source>
        <translation>Prefill-Worker</translation>
    </message>
    <message>
        <source>Prefill tensor parallel</source>
        <translation>Prefill tensorparallel</translation>
    </message>
    <message>
        <source>Prefill expert parallel</source>
        <translation>Prefill expertenparallel</translation>
    </message>
    <message>
        <source>Decode devices</source>
        <translation>Decode-Geräte</translation>
    </message>
    <message>
        <source>Decode workers</source>
        <translation>Decode-Worker</translation>
    </message>
    <message>
        <source>Decode tensor parallel</source>
        <translation>Decode tensorparallel</translation>
    </message>
    <message>
        <source>Decode expert parallel</source>
        <translation>Decode expertenparallel</translation>
    </message>
    <message>
        <source>Uneven routing</source>
        <translation>Ungleiches Routing</translation>
    </message>
    <message>
        <source>The standard deviation of the experts&apos; loads after balancing, divided by their mean.</source>
        <translation>Die Standardabweichung der Expertenlasten nach dem Ausgleich, geteilt durch ihr Mittel.</translation>
    </message>
    <message>
        <source>What proposes tokens for the model to check: its own MTP layer, or an EAGLE-3 head that was trained for it.</source>
        <translation>Was dem Modell Token zur Prüfung vorschlägt: seine eigene MTP-Schicht oder ein dafür trainierter EAGLE-3-Kopf.</translation>
    </message>
    <message>
        <source>With speculation, as a runtime reports it: the model&apos;s own token included.</source>
        <translation>Bei Spekulation, wie eine Runtime es meldet: das eigene Token des Modells eingeschlossen.</translation>
    </message>
    <message>
        <source>Host cache per device (GB)</source>
        <translation>Host-Cache pro Gerät (GB)</translation>
    </message>
    <message>
        <source>The host&apos;s memory that keeps prefixes which the device has no room for.</source>
        <translation>Der Speicher des Hosts für Präfixe, für die das Gerät keinen Platz hat.</translation>
    </message>
    <message>
        <source>The peak demand is given.</source>
        <translation>Der Spitzenbedarf ist vorgegeben.</translation>
    </message>
    <message>
        <source>No users are given.</source>
        <translation>Es sind keine Nutzer angegeben.</translation>
    </message>
    <message>
        <source>No demand is given.</source>
        <translation>Es ist kein Bedarf angegeben.</translation>
    </message>
    <message>
        <source>The prefix hit rate is given.</source>
        <translation>Die Präfix-Trefferquote ist vorgegeben.</translation>
    </message>
    <message>
        <source>The prompts share no prefix.</source>
        <translation>Die Prompts teilen kein Präfix.</translation>
    </message>
    <message>
        <source>Each session has one turn.</source>
        <translation>Jede Sitzung hat eine Runde.</translation>
    </message>
    <message>
        <source>Daily curve</source>
        <translation>Tageskurve</translation>
    </message>
    <message>
        <source>How the load runs through a day: consumer, office, worldwide, flat, or 2 to 24 loads with spaces between them.</source>
        <translation>Der Verlauf der Last über den Tag: consumer, office, worldwide, flat oder 2 bis 24 Lasten, durch Leerzeichen getrennt.</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Trace</translation>
    </message>
    <message>
        <source>Recorded requests, which are replayed in place of lengths and a load.</source>
        <translation>Aufgezeichnete Anfragen, die anstelle von Längen und Last abgespielt werden.</translation>
    </message>
    <message>
        <source>Users a day</source>
        <translation>Nutzer am Tag</translation>
    </message>
    <message>
        <source>With their requests and the daily curve, they give the peak demand.</source>
        <translation>Mit ihren Anfragen und der Tageskurve ergeben sie den Spitzenbedarf.</translation>
    </message>
    <message>
        <source>Requests a user</source>
        <translation>Anfragen pro Nutzer</translation>
    </message>
    <message>
        <source>On one day; every turn of a session counts.</source>
        <translation>An einem Tag; jede Runde einer Sitzung zählt.</translation>
    </message>
    <message>
        <source>Bursts</source>
        <translation>Lastspitzen</translation>
    </message>
    <message>
        <source>The rate of the busiest seconds divided by the peak demand. The fleet is sized for it.</source>
        <translation>Die Rate der dichtesten Sekunden, geteilt durch den Spitzenbedarf. Die Flotte wird dafür bemessen.</translation>
    </message>
    <message>
        <source>First token: percentile</source>
        <translation>Erstes Token: Perzentil</translation>
    </message>
    <message>
        <source>Which requests must get their first token in time. A percentile plans for random arrivals.</source>
        <translation>Welche Anfragen ihr erstes Token rechtzeitig erhalten müssen. Ein Perzentil plant für zufällige Ankünfte.</translation>
    </message>
    <message>
        <source>Each token: percentile</source>
        <translation>Jedes Token: Perzentil</translation>
    </message>
    <message>
        <source>Which requests must keep the time between tokens. A percentile plans for random arrivals.</source>
        <translation>Welche Anfragen die Zeit zwischen Token einhalten müssen. Ein Perzentil plant für zufällige Ankünfte.</translation>
    </message>
    <message>
        <source>Spread of prompts</source>
        <translation>Streuung der Prompts</translation>
    </message>
    <message>
        <source>The standard deviation of their lengths, divided by the mean.</source>
        <translation>Die Standardabweichung ihrer Längen, geteilt durch das Mittel.</translation>
    </message>
    <message>
        <source>Spread of answers</source>
        <translation>Streuung der Antworten</translation>
    </message>
    <message>
        <source>Requests in the run</source>
        <translation>Anfragen im Lauf</translation>
    </message>
    <message>
        <source>Simulates a run of so many random arrivals, from an empty start.</source>
        <translation>Simuliert einen Lauf mit so vielen zufälligen Ankünften, aus dem Leerlauf.</translation>
    </message>
    <message>
        <source>Shared prefix tokens</source>
        <translation>Token im gemeinsamen Präfix</translation>
    </message>
    <message>
        <source>The start of each prompt that others have too, such as a system prompt. It is stored once.</source>
        <translation>Der Anfang jedes Prompts, den auch andere haben, etwa ein System-Prompt. Er wird einmal gespeichert.</translation>
    </message>
    <message>
        <source>Different prefixes</source>
        <translation>Verschiedene Präfixe</translation>
    </message>
    <message>
        <source>How many different shared prefixes are in use, all equally often.</source>
        <translation>Wie viele verschiedene gemeinsame Präfixe in Gebrauch sind, alle gleich oft.</translation>
    </message>
    <message>
        <source>Turns in a session</source>
        <translation>Runden pro Sitzung</translation>
    </message>
    <message>
        <source>Each prompt extends the one before, as an agent&apos;s does. The input tokens are the mean of all turns.</source>
        <translation>Jeder Prompt verlängert den vorigen, wie bei einem Agenten. Die Eingabe-Token sind das Mittel aller Runden.</translation>
    </message>
    <message>
        <source>Time between turns (s)</source>
        <translation>Zeit zwischen Runden (s)</translation>
    </message>
    <message>
        <source>From one request of a session to the next. Its cache must last that long.</source>
        <translation>Von einer Anfrage einer Sitzung zur nächsten. So lange muss ihr Cache halten.</translation>
    </message>
    <message>
        <source>routing: must be random or cache-aware for a model, found “%1”</source>
        <translation>routing: muss für ein Modell random oder cache-aware sein, gefunden: „%1“</translation>
    </message>
    <message>
        <source>shared_prefix_tokens: %1 is more than the %2 input tokens, which include them</source>
        <translation>shared_prefix_tokens: %1 ist mehr als die %2 Eingabe-Token, die sie enthalten</translation>
    </message>
    <message>
        <source>accept_length: %1 is more than %2 draft tokens and the model&apos;s own can give</source>
        <translation>accept_length: %1 ist mehr, als %2 Entwurfs-Token und das eigene des Modells ergeben können</translation>
    </message>
    <message>
        <source>devices: %1 cannot be shared out into pools; their smallest workers have %2 and %3</source>
        <translation>devices: %1 lassen sich nicht auf Pools verteilen; deren kleinste Worker haben %2 und %3</translation>
    </message>
    <message>
        <source>%1: %2 cannot be shared out as %3 workers of tp %4 and ep %5</source>
        <translation>%1: %2 lassen sich nicht auf %3 Worker mit tp %4 und ep %5 verteilen</translation>
    </message>
    <message>
        <source>devices: the pools have %1 together, not %2</source>
        <translation>devices: Die Pools haben zusammen %1, nicht %2</translation>
    </message>
    <message>
        <source>%1 on %2 is not known to hand a prompt&apos;s cache from one worker to another.</source>
        <translation>Von %1 auf %2 ist nicht bekannt, dass es den Cache eines Prompts von einem Worker an einen anderen übergibt.</translation>
    </message>
    <message>
        <source>devices: a simulation takes up to %1 workers in a pool</source>
        <translation>devices: Eine Simulation fasst bis zu %1 Worker pro Pool</translation>
    </message>
    <message>
        <source>The simulation was cancelled.</source>
        <translation>Die Simulation wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Every request is longer than the KV cache.</source>
        <translation>Jede Anfrage ist länger als der KV-Cache.</translation>
    </message>
    <message>
        <source>In the prefill pool: %1</source>
        <translation>Im Prefill-Pool: %1</translation>
    </message>
    <message>
        <source>must be one of %1, or 2 to 24 loads with spaces between them, found “%2”</source>
        <translation>muss eines von %1 sein oder 2 bis 24 Lasten, durch Leerzeichen getrennt, gefunden: „%2“</translation>
    </message>
    <message>
        <source>The model is not known to have a layer for multi-token prediction; one is assumed.</source>
        <translation>Vom Modell ist keine Schicht zur Multi-Token-Vorhersage bekannt; eine wird angenommen.</translation>
    </message>
    <message>
        <source>%1 is not known to keep prefixes in the host&apos;s memory.</source>
        <translation>Von %1 ist nicht bekannt, dass es Präfixe im Speicher des Hosts hält.</translation>
    </message>
    <message>
        <source>No measured service hands its cache from %1 to %2; their software must agree on its layout.</source>
        <translation>Kein gemessener Dienst übergibt seinen Cache von %1 an %2; ihre Software muss sich auf dessen Aufbau einigen.</translation>
    </message>
    <message>
        <source>%1 of the %2 requests are longer than the KV cache, and are turned away.</source>
        <translation>%1 der %2 Anfragen sind länger als der KV-Cache und werden abgewiesen.</translation>
    </message>
    <message>
        <source>The prefill pool is too small: %1 requests wait for it.</source>
        <translation>Der Prefill-Pool ist zu klein: %1 Anfragen warten auf ihn.</translation>
    </message>
    <message>
        <source>Coding agent</source>
        <translation>Programmieragent</translation>
    </message>
    <message>
        <source>DeepSeek-V3, 20k in, 80% shared</source>
        <translation>DeepSeek-V3, 20k ein, 80 % geteilt</translation>
    </message>
    <message>
        <source>A large service: pools, shared prefixes, tails</source>
        <translation>Ein großer Dienst: Pools, gemeinsame Präfixe, Perzentile</translation>
    </message>
    <message>
        <source>Which hardware serves a coding agent on DeepSeek-V3 most cheaply, at 120,000 tokens a second, with 99% of first tokens within 2 s?</source>
        <translation>Welche Hardware bedient einen Programmieragenten auf DeepSeek-V3 am günstigsten, bei 120.000 Token pro Sekunde und 99 % der ersten Token binnen 2 s?</translation>
    </message>
    <message>
        <source>It also keeps the KV cache in FP8.</source>
        <translation>Es hält auch den KV-Cache in FP8.</translation>
    </message>
    <message>
        <source>For one device</source>
        <translation>Für ein Gerät</translation>
    </message>
    <message>
        <source>The device waits for requests, or for others that have more work.</source>
        <translation>Das Gerät wartet auf Anfragen oder auf andere mit mehr Arbeit.</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>Leerlauf</translation>
    </message>
    <message>
        <source>plan %1</source>
        <translation>Plan %1</translation>
    </message>
    <message>
        <source>%1 would do</source>
        <translation>%1 reichen</translation>
    </message>
    <message>
        <source>A plan holds if it is within 5% of each limit. Of a large fleet, a part is simulated.</source>
        <translation>Ein Plan hält, wenn er jede Grenze um höchstens 5 % überschreitet. Von einer großen Flotte wird ein Teil simuliert.</translation>
    </message>
    <message>
        <source>For this very trace, a fleet of %1 would do.</source>
        <translation>Für genau diesen Trace würde eine Flotte von %1 reichen.</translation>
    </message>
    <message>
        <source>this folder has no config.json or model_index.json, and no model file</source>
        <translation>dieser Ordner enthält weder config.json noch model_index.json noch eine Modelldatei</translation>
    </message>
    <message>
        <source>its header is no JSON object</source>
        <translation>sein Kopf ist kein JSON-Objekt</translation>
    </message>
    <message>
        <source>It is only announced: it is not known to be on sale, and its figures may change.</source>
        <translation>Es ist nur angekündigt: Ein Verkauf ist nicht bekannt, und seine Werte können sich ändern.</translation>
    </message>
    <message>
        <source>task: rl needs a language model, and training as the workload</source>
        <translation>task: rl braucht ein Sprachmodell und Training als Arbeitslast</translation>
    </message>
    <message>
        <source>task: %1 is no task of %2 in this kind of workload</source>
        <translation>task: %1 ist bei dieser Art von Arbeitslast keine Aufgabe von %2</translation>
    </message>
    <message>
        <source>No published run checks this kind of workload, so its likely range is wide, and assumed.</source>
        <translation>Kein veröffentlichter Lauf prüft diese Art von Arbeitslast; ihr wahrscheinlicher Bereich ist daher breit und angenommen.</translation>
    </message>
    <message>
        <source>Time for a batch or step (s)</source>
        <translation>Zeit für einen Batch oder Schritt (s)</translation>
    </message>
    <message>
        <source>Steps/s</source>
        <translation>Schritte/s</translation>
    </message>
    <message>
        <source>Encoder (ms)</source>
        <translation>Encoder (ms)</translation>
    </message>
    <message>
        <source>Input tokens/s</source>
        <translation>Eingabetokens/s</translation>
    </message>
    <message>
        <source>Seconds of audio a second</source>
        <translation>Sekunden Audio pro Sekunde</translation>
    </message>
    <message>
        <source>Seconds of video a second</source>
        <translation>Sekunden Video pro Sekunde</translation>
    </message>
    <message>
        <source>Actions/s</source>
        <translation>Aktionen/s</translation>
    </message>
    <message>
        <source>Only announced</source>
        <translation>Nur angekündigt</translation>
    </message>
    <message>
        <source>Safety grade</source>
        <translation>Sicherheitsstufe</translation>
    </message>
    <message>
        <source>must have a number for each table</source>
        <translation>muss für jede Tabelle eine Zahl haben</translation>
    </message>
    <message>
        <source>needs cameras, and a network that takes pictures</source>
        <translation>braucht Kameras und ein Netz, das Bilder annimmt</translation>
    </message>
    <message>
        <source>a diffusion model may have %1 levels and text encoders, and %2 residual blocks a level</source>
        <translation>ein Diffusionsmodell darf %1 Ebenen und Textencoder haben, und %2 Residualblöcke je Ebene</translation>
    </message>
    <message>
        <source>a denoiser needs channels, depths and heads for each level, or else a width, heads and layers</source>
        <translation>ein Entrauscher braucht Kanäle, Tiefen und Köpfe für jede Ebene, oder Breite, Köpfe und Schichten</translation>
    </message>
    <message>
        <source>the sizes of a diffusion model&apos;s clip, text and decoder must be above 0</source>
        <translation>die Größen von Clip, Text und Decoder eines Diffusionsmodells müssen über 0 liegen</translation>
    </message>
    <message>
        <source>text encoder: %1</source>
        <translation>Textencoder: %1</translation>
    </message>
    <message>
        <source>it must be no decoder</source>
        <translation>er darf kein Decoder sein</translation>
    </message>
    <message>
        <source>The class “%1” is unknown; it is estimated from its keys.</source>
        <translation>Die Klasse „%1“ ist unbekannt; sie wird aus ihren Schlüsseln geschätzt.</translation>
    </message>
    <message>
        <source>this is no text encoder</source>
        <translation>dies ist kein Textencoder</translation>
    </message>
    <message>
        <source>The text encoders and the decoder are taken to be those of %1.</source>
        <translation>Als Textencoder und Decoder werden die von %1 angenommen.</translation>
    </message>
    <message>
        <source>Its text encoder is left out, and its decoder is assumed.</source>
        <translation>Sein Textencoder fehlt in der Rechnung, und sein Decoder ist angenommen.</translation>
    </message>
    <message>
        <source>this is one part of a pipeline; import the folder with its model_index.json</source>
        <translation>dies ist ein Teil einer Pipeline; importieren Sie den Ordner mit seiner model_index.json</translation>
    </message>
    <message>
        <source>the pipeline has neither a transformer nor a unet</source>
        <translation>die Pipeline hat weder transformer noch unet</translation>
    </message>
    <message>
        <source>The pipeline&apos;s “%1” is left out.</source>
        <translation>„%1“ der Pipeline fehlt in der Rechnung.</translation>
    </message>
    <message>
        <source>%1: must be whole numbers from 0 to %2, and at most %3 of them</source>
        <translation>%1: müssen ganze Zahlen von 0 bis %2 sein, höchstens %3 davon</translation>
    </message>
    <message>
        <source>%1: is missing</source>
        <translation>%1: fehlt</translation>
    </message>
    <message>
        <source>this is a Keras model; convert it to ONNX or TensorFlow Lite</source>
        <translation>dies ist ein Keras-Modell; wandeln Sie es in ONNX oder TensorFlow Lite um</translation>
    </message>
    <message>
        <source>this is a web page or XML, not a config.json, ONNX, GGUF, safetensors or TFLite file</source>
        <translation>dies ist eine Webseite oder XML, keine config.json-, ONNX-, GGUF-, safetensors- oder TFLite-Datei</translation>
    </message>
    <message>
        <source>this is not a config.json, ONNX, GGUF, safetensors or TFLite file</source>
        <translation>dies ist keine config.json-, ONNX-, GGUF-, safetensors- oder TFLite-Datei</translation>
    </message>
    <message>
        <source>The file does not say how many experts a token uses; %1 are assumed.</source>
        <translation>Die Datei sagt nicht, wie viele Experten ein Token nutzt; angenommen sind %1.</translation>
    </message>
    <message>
        <source>There is no config.json, so its design is read from its tensors&apos; names and shapes.</source>
        <translation>Es gibt keine config.json; der Aufbau wird aus Namen und Formen der Tensoren gelesen.</translation>
    </message>
    <message>
        <source>its %1 parameters are of no design that their names show; put the model&apos;s config.json beside it</source>
        <translation>seine %1 Parameter passen zu keinem Aufbau, den ihre Namen zeigen; legen Sie die config.json des Modells daneben</translation>
    </message>
    <message>
        <source>tensor “%1”: %2 must be a list of sizes</source>
        <translation>Tensor „%1“: %2 muss eine Liste von Größen sein</translation>
    </message>
    <message>
        <source>its header is larger than the %1 that one may be</source>
        <translation>sein Kopf ist größer als die erlaubten %1</translation>
    </message>
    <message>
        <source>the file is cut off within its header</source>
        <translation>die Datei bricht in ihrem Kopf ab</translation>
    </message>
    <message>
        <source>it has more than %1 tensors</source>
        <translation>sie hat mehr als %1 Tensoren</translation>
    </message>
    <message>
        <source>weight_map: must name up to %1 files of the same folder</source>
        <translation>weight_map: muss bis zu %1 Dateien desselben Ordners nennen</translation>
    </message>
    <message>
        <source>this TensorFlow Lite file is damaged or cut off</source>
        <translation>diese TensorFlow-Lite-Datei ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>it has more than %1 tensors or operators, or %2 sizes and indices</source>
        <translation>sie hat mehr als %1 Tensoren oder Operatoren, oder %2 Größen und Indizes</translation>
    </message>
    <message>
        <source>it is already compiled for one chip (%1); import the file that it was made from</source>
        <translation>sie ist bereits für einen Chip kompiliert (%1); importieren Sie die Datei, aus der sie entstand</translation>
    </message>
    <message>
        <source>Only the first of its %1 subgraphs is counted.</source>
        <translation>Nur der erste ihrer %1 Teilgraphen wird gezählt.</translation>
    </message>
    <message>
        <source>text encoders</source>
        <translation>Textencoder</translation>
    </message>
    <message>
        <source>decoder</source>
        <translation>Decoder</translation>
    </message>
    <message>
        <source>action expert</source>
        <translation>Aktionsexperte</translation>
    </message>
    <message>
        <source>%1 devices in two pools</source>
        <translation>%1 Geräte in zwei Pools</translation>
    </message>
    <message>
        <source>Best: %1, at %2 TOPS/W. Worst: %3, at %4.</source>
        <translation>Am besten: %1 mit %2 TOPS/W. Am schlechtesten: %3 mit %4.</translation>
    </message>
    <message>
        <source>Does not run: %1.</source>
        <translation>Läuft nicht: %1.</translation>
    </message>
    <message>
        <source>Images and video</source>
        <translation>Bilder und Video</translation>
    </message>
    <message>
        <source>Recommenders, embeddings and speech</source>
        <translation>Empfehlungen, Embeddings und Sprache</translation>
    </message>
    <message>
        <source>announced</source>
        <translation>angekündigt</translation>
    </message>
    <message>
        <source>diffusion, text to video, clips</source>
        <translation>Diffusion, Text zu Video, Clips</translation>
    </message>
    <message>
        <source>robots, vision-language-action, VLA</source>
        <translation>Roboter, Vision-Language-Action, VLA</translation>
    </message>
    <message>
        <source>RLHF, GRPO, PPO, post-training</source>
        <translation>RLHF, GRPO, PPO, Nachtraining</translation>
    </message>
    <message>
        <source>%1 per joule</source>
        <translation>%1 pro Joule</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>Embedding</translation>
    </message>
    <message>
        <source>Reranking</source>
        <translation>Reranking</translation>
    </message>
    <message>
        <source>Recommending</source>
        <translation>Empfehlen</translation>
    </message>
    <message>
        <source>Speech recognition</source>
        <translation>Spracherkennung</translation>
    </message>
    <message>
        <source>Reinforcement learning</source>
        <translation>Bestärkendes Lernen</translation>
    </message>
    <message>
        <source>Paid by use</source>
        <translation>Nach Nutzung</translation>
    </message>
    <message>
        <source>Of being cheaper than every other card and than paying by use, over the likely ranges of speed and price.</source>
        <translation>Günstiger zu sein als jede andere Karte und als die Zahlung nach Nutzung, über die wahrscheinlichen Bereiche von Tempo und Preis.</translation>
    </message>
    <message>
        <source>Paying by use beats them all: %1 (%2)</source>
        <translation>Zahlung nach Nutzung schlägt alle: %1 (%2)</translation>
    </message>
    <message>
        <source>Paying by use costs %1 (%2).</source>
        <translation>Zahlung nach Nutzung kostet %1 (%2).</translation>
    </message>
    <message>
        <source>Paid by use (%1)</source>
        <translation>Nach Nutzung (%1)</translation>
    </message>
    <message>
        <source>From its best workload to its worst</source>
        <translation>Von der besten Arbeitslast zur schlechtesten</translation>
    </message>
    <message>
        <source>The reference workloads, in each card&apos;s own order</source>
        <translation>Die Referenzlasten, je Karte in eigener Reihenfolge</translation>
    </message>
    <message>
        <source>%1 runs %2 of the %3.</source>
        <translation>%1 führt %2 der %3 aus.</translation>
    </message>
    <message>
        <source>%1: %2 TOPS/W</source>
        <translation>%1: %2 TOPS/W</translation>
    </message>
    <message>
        <source>%1 is the most specialised: on average it keeps %2 of its best</source>
        <translation>%1 ist am stärksten spezialisiert: Im Mittel bleiben %2 des Bestwerts</translation>
    </message>
    <message>
        <source>No device meets every target. Pay by use: %1 in all (%2).</source>
        <translation>Kein Gerät erfüllt alle Ziele. Zahlen Sie nach Nutzung: insgesamt %1 (%2).</translation>
    </message>
    <message>
        <source>Best: pay by use, %1 in all (%2). The best hardware is %3.</source>
        <translation>Am besten: nach Nutzung zahlen, insgesamt %1 (%2). Die beste Hardware ist %3.</translation>
    </message>
    <message>
        <source>A simulation does not confirm that plan.</source>
        <translation>Eine Simulation bestätigt diesen Plan nicht.</translation>
    </message>
    <message>
        <source>Energy per %1</source>
        <translation>Energie pro %1</translation>
    </message>
    <message>
        <source>Pay by use: %1 in all (%2), against %3 for the cheapest hardware, %4, %5.</source>
        <translation>Zahlen Sie nach Nutzung: insgesamt %1 (%2), gegenüber %3 für die günstigste Hardware, %4, %5.</translation>
    </message>
    <message>
        <source>No card on the board can be recommended. Pay by use: %1 in all (%2).</source>
        <translation>Keine Karte auf dem Board ist zu empfehlen. Zahlen Sie nach Nutzung: insgesamt %1 (%2).</translation>
    </message>
    <message>
        <source>Its chance of being the cheapest is %1, and that of paying by use %2.</source>
        <translation>Die Chance, am günstigsten zu sein, beträgt %1, die der Zahlung nach Nutzung %2.</translation>
    </message>
    <message>
        <source>%1 per dollar</source>
        <translation>%1 pro Dollar</translation>
    </message>
    <message>
        <source>%1 per joule (%2)</source>
        <translation>%1 pro Joule (%2)</translation>
    </message>
    <message>
        <source>%2 of %1 steps, for %3</source>
        <translation>%2 mit %1 Schritten, für %3</translation>
    </message>
    <message>
        <source>tables in the host</source>
        <translation>Tabellen im Host</translation>
    </message>
    <message>
        <source>%1 table shards</source>
        <translation>%1 Tabellenteile</translation>
    </message>
    <message>
        <source>A provider&apos;s price, prompts included</source>
        <translation>Preis eines Anbieters, mit Prompts</translation>
    </message>
    <message>
        <source>$ %1</source>
        <translation>$ %1</translation>
    </message>
    <message>
        <source>per 1M units of work</source>
        <translation>pro 1 Mio. Arbeitseinheiten</translation>
    </message>
    <message>
        <source>work that the price is for</source>
        <translation>Arbeit, für die der Preis gilt</translation>
    </message>
    <message>
        <source>One pass of the longest stage: %1</source>
        <translation>Ein Durchlauf der längsten Stufe: %1</translation>
    </message>
    <message>
        <source>Time of a round</source>
        <translation>Zeit einer Runde</translation>
    </message>
    <message>
        <source>copies of the model</source>
        <translation>Kopien des Modells</translation>
    </message>
    <message>
        <source>work in a round</source>
        <translation>Arbeit in einer Runde</translation>
    </message>
    <message>
        <source>A diffusion model; the figures are its denoiser&apos;s</source>
        <translation>Ein Diffusionsmodell; die Werte sind die seines Entrauschers</translation>
    </message>
    <message>
        <source>A recommender</source>
        <translation>Ein Empfehlungsmodell</translation>
    </message>
    <message>
        <source>A model that recognises speech</source>
        <translation>Ein Modell zur Spracherkennung</translation>
    </message>
    <message>
        <source>Beside it: %1</source>
        <translation>Daneben: %1</translation>
    </message>
    <message>
        <source>encoder</source>
        <translation>Encoder</translation>
    </message>
    <message>
        <source>denoiser</source>
        <translation>Entrauscher</translation>
    </message>
    <message>
        <source>token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>sample</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>images/s</source>
        <translation>Bilder/s</translation>
    </message>
    <message>
        <source>per image</source>
        <translation>pro Bild</translation>
    </message>
    <message>
        <source>second of video</source>
        <translation>Sekunde Video</translation>
    </message>
    <message>
        <source>Seconds of video</source>
        <translation>Sekunden Video</translation>
    </message>
    <message>
        <source>video s/s</source>
        <translation>Video-s/s</translation>
    </message>
    <message>
        <source>per second of video</source>
        <translation>pro Sekunde Video</translation>
    </message>
    <message>
        <source>second of audio</source>
        <translation>Sekunde Audio</translation>
    </message>
    <message>
        <source>Seconds of audio</source>
        <translation>Sekunden Audio</translation>
    </message>
    <message>
        <source>audio s/s</source>
        <translation>Audio-s/s</translation>
    </message>
    <message>
        <source>per hour of audio</source>
        <translation>pro Stunde Audio</translation>
    </message>
    <message>
        <source>query</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>queries/s</source>
        <translation>Anfragen/s</translation>
    </message>
    <message>
        <source>per 1M queries</source>
        <translation>pro 1 Mio. Anfragen</translation>
    </message>
    <message>
        <source>step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>steps/s</source>
        <translation>Schritte/s</translation>
    </message>
    <message>
        <source>per step</source>
        <translation>pro Schritt</translation>
    </message>
    <message>
        <source>action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>actions/s</source>
        <translation>Aktionen/s</translation>
    </message>
    <message>
        <source>per 1M actions</source>
        <translation>pro 1 Mio. Aktionen</translation>
    </message>
    <message>
        <source>Per %1</source>
        <translation>Pro %1</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Best to worst</source>
        <translation>Spannweite</translation>
    </message>
    <message>
        <source>Where a round&apos;s time goes</source>
        <translation>Wohin die Zeit einer Runde geht</translation>
    </message>
    <message>
        <source>On %1, the longest stage is “%2”: %3 of the round</source>
        <translation>Auf %1 ist „%2“ die längste Stufe: %3 der Runde</translation>
    </message>
    <message>
        <source>One round</source>
        <translation>Eine Runde</translation>
    </message>
    <message>
        <source>%1 in a round</source>
        <translation>%1 pro Runde</translation>
    </message>
    <message>
        <source>Speed against latency</source>
        <translation>Tempo und Latenz</translation>
    </message>
    <message>
        <source>A larger batch does more, and makes each wait longer</source>
        <translation>Ein größerer Batch schafft mehr, und jeder wartet länger</translation>
    </message>
    <message>
        <source>target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>loading parts</source>
        <translation>Laden der Teile</translation>
    </message>
    <message>
        <source>The text encoders and the denoiser do not fit together, so they are loaded in turn for each batch.</source>
        <translation>Textencoder und Entrauscher passen nicht zusammen in den Speicher und werden für jeden Batch abwechselnd geladen.</translation>
    </message>
    <message>
        <source>One denoising step</source>
        <translation>Ein Entrauschungsschritt</translation>
    </message>
    <message>
        <source>Devices on one image or clip</source>
        <translation>Geräte an einem Bild oder Clip</translation>
    </message>
    <message>
        <source>sp: %1 does not divide the %2 devices</source>
        <translation>sp: %1 teilt die %2 Geräte nicht</translation>
    </message>
    <message>
        <source>The model makes single pictures.</source>
        <translation>Das Modell erzeugt Einzelbilder.</translation>
    </message>
    <message>
        <source>In pixels.</source>
        <translation>In Pixeln.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>The length of a clip.</source>
        <translation>Die Länge eines Clips.</translation>
    </message>
    <message>
        <source>Guidance passes</source>
        <translation>Guidance-Durchläufe</translation>
    </message>
    <message>
        <source>Passes in each step: 2 with classifier-free guidance, 1 where that is distilled.</source>
        <translation>Durchläufe je Schritt: 2 mit Classifier-free Guidance, 1 wo sie destilliert ist.</translation>
    </message>
    <message>
        <source>Sequence parallel</source>
        <translation>Sequenzparallel</translation>
    </message>
    <message>
        <source>Devices that share one image or clip.</source>
        <translation>Geräte, die sich ein Bild oder einen Clip teilen.</translation>
    </message>
    <message>
        <source>Generating images</source>
        <translation>Bilder erzeugen</translation>
    </message>
    <message>
        <source>Generating video</source>
        <translation>Video erzeugen</translation>
    </message>
    <message>
        <source>Texts in a batch</source>
        <translation>Texte in einem Batch</translation>
    </message>
    <message>
        <source>The mean length is given, and the runtime pads no text.</source>
        <translation>Die mittlere Länge ist angegeben, und die Runtime füllt keinen Text auf.</translation>
    </message>
    <message>
        <source>Documents a query</source>
        <translation>Dokumente je Anfrage</translation>
    </message>
    <message>
        <source>Each is read together with the query.</source>
        <translation>Jedes wird zusammen mit der Anfrage gelesen.</translation>
    </message>
    <message>
        <source>Embedding texts</source>
        <translation>Texte einbetten</translation>
    </message>
    <message>
        <source>Reranking documents</source>
        <translation>Dokumente neu ordnen</translation>
    </message>
    <message>
        <source>The model has no other task in this kind of workload.</source>
        <translation>Das Modell hat bei dieser Art von Arbeitslast keine andere Aufgabe.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>What the model is put to; plain is as any other language model or network.</source>
        <translation>Wofür das Modell dient; „Normal“ heißt wie jedes andere Sprachmodell oder Netz.</translation>
    </message>
    <message>
        <source>Pixels a side, the most tokens of a text, audio frames, or the candidates that a recommender scores for one sample.</source>
        <translation>Pixel je Seite, die meisten Tokens eines Texts, Audioframes oder die Kandidaten, die ein Empfehlungsmodell je Beispiel bewertet.</translation>
    </message>
    <message>
        <source>Denoising steps</source>
        <translation>Entrauschungsschritte</translation>
    </message>
    <message>
        <source>How often the noise is refined.</source>
        <translation>Wie oft das Rauschen verfeinert wird.</translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation>Kameras</translation>
    </message>
    <message>
        <source>Pictures that are looked at together.</source>
        <translation>Bilder, die gemeinsam betrachtet werden.</translation>
    </message>
    <message>
        <source>Units of work a second at the busiest time: output tokens, frames, images, seconds of audio…</source>
        <translation>Arbeitseinheiten pro Sekunde zur Spitzenzeit: Ausgabetokens, Frames, Bilder, Sekunden Audio …</translation>
    </message>
    <message>
        <source>Rules out the other way. Renting includes paying by use.</source>
        <translation>Schließt den anderen Weg aus. Mieten umfasst die Zahlung nach Nutzung.</translation>
    </message>
    <message>
        <source>lookups and network</source>
        <translation>Nachschlagen und Netz</translation>
    </message>
    <message>
        <source>all-to-all</source>
        <translation>All-to-all</translation>
    </message>
    <message>
        <source>rows from the host</source>
        <translation>Zeilen aus dem Host</translation>
    </message>
    <message>
        <source>table_shards: %1 does not divide the %2 devices</source>
        <translation>table_shards: %1 teilt die %2 Geräte nicht</translation>
    </message>
    <message>
        <source>Tables in the host</source>
        <translation>Tabellen im Host</translation>
    </message>
    <message>
        <source>The rows that do not fit stay in the host&apos;s memory; the device keeps those that are wanted most.</source>
        <translation>Zeilen, die nicht passen, bleiben im Speicher des Hosts; das Gerät behält die meistgefragten.</translation>
    </message>
    <message>
        <source>Table shards</source>
        <translation>Tabellenteile</translation>
    </message>
    <message>
        <source>Devices that share one copy of the embedding tables.</source>
        <translation>Geräte, die sich eine Kopie der Embedding-Tabellen teilen.</translation>
    </message>
    <message>
        <source>Training a recommender</source>
        <translation>Ein Empfehlungsmodell trainieren</translation>
    </message>
    <message>
        <source>Keep the tables in the host</source>
        <translation>Die Tabellen im Host halten</translation>
    </message>
    <message>
        <source>Embedding tables</source>
        <translation>Embedding-Tabellen</translation>
    </message>
    <message>
        <source>%1 in the host, for %2 of the lookups</source>
        <translation>%1 im Host, für %2 der Zugriffe</translation>
    </message>
    <message>
        <source>sharded over %1 devices</source>
        <translation>auf %1 Geräte verteilt</translation>
    </message>
    <message>
        <source>whole on each device</source>
        <translation>ganz auf jedem Gerät</translation>
    </message>
    <message>
        <source>lookups and updates</source>
        <translation>Nachschlagen und Aktualisieren</translation>
    </message>
    <message>
        <source>Rollouts a prompt</source>
        <translation>Rollouts je Prompt</translation>
    </message>
    <message>
        <source>Answers that are written for each prompt, and compared.</source>
        <translation>Antworten, die für jeden Prompt geschrieben und verglichen werden.</translation>
    </message>
    <message>
        <source>Longest rollout (tokens)</source>
        <translation>Längster Rollout (Tokens)</translation>
    </message>
    <message>
        <source>A step cannot end before its longest answer has.</source>
        <translation>Ein Schritt endet nicht vor seiner längsten Antwort.</translation>
    </message>
    <message>
        <source>Scoring passes</source>
        <translation>Bewertungsdurchläufe</translation>
    </message>
    <message>
        <source>Forward passes over each rollout before the update: the old policy, a reference, a reward model.</source>
        <translation>Vorwärtsdurchläufe über jeden Rollout vor dem Update: alte Policy, Referenz, Belohnungsmodell.</translation>
    </message>
    <message>
        <source>Share of devices for rollouts</source>
        <translation>Anteil der Geräte für Rollouts</translation>
    </message>
    <message>
        <source>At 0, all devices take turns at both jobs. Otherwise these write the next step&apos;s rollouts while the rest learn.</source>
        <translation>Bei 0 erledigen alle Geräte beides abwechselnd. Sonst schreiben diese die Rollouts des nächsten Schritts, während der Rest lernt.</translation>
    </message>
    <message>
        <source>This kind of workload does not use it.</source>
        <translation>Diese Art von Arbeitslast nutzt es nicht.</translation>
    </message>
    <message>
        <source>rollouts</source>
        <translation>Rollouts</translation>
    </message>
    <message>
        <source>longest rollouts</source>
        <translation>längste Rollouts</translation>
    </message>
    <message>
        <source>scoring</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>update</source>
        <translation>Update</translation>
    </message>
    <message>
        <source>weight transfer</source>
        <translation>Gewichtsübertragung</translation>
    </message>
    <message>
        <source>Devices for rollouts</source>
        <translation>Geräte für Rollouts</translation>
    </message>
    <message>
        <source>all, in turn</source>
        <translation>alle, abwechselnd</translation>
    </message>
    <message>
        <source>Rollouts take</source>
        <translation>Rollouts dauern</translation>
    </message>
    <message>
        <source>Scoring and update take</source>
        <translation>Bewertung und Update dauern</translation>
    </message>
    <message>
        <source>max_output_tokens: %1 is less than the mean of %2</source>
        <translation>max_output_tokens: %1 ist weniger als das Mittel von %2</translation>
    </message>
    <message>
        <source>Separate pools take at least two devices.</source>
        <translation>Getrennte Pools brauchen mindestens zwei Geräte.</translation>
    </message>
    <message>
        <source>In the update: %1</source>
        <translation>Beim Update: %1</translation>
    </message>
    <message>
        <source>In the rollouts: %1</source>
        <translation>Bei den Rollouts: %1</translation>
    </message>
    <message>
        <source>language model</source>
        <translation>Sprachmodell</translation>
    </message>
    <message>
        <source>New plans a second</source>
        <translation>Neue Pläne pro Sekunde</translation>
    </message>
    <message>
        <source>Actions a plan</source>
        <translation>Aktionen je Plan</translation>
    </message>
    <message>
        <source>How many moves are planned from one look.</source>
        <translation>Wie viele Bewegungen aus einem Blick geplant werden.</translation>
    </message>
    <message>
        <source>Controlling a robot</source>
        <translation>Einen Roboter steuern</translation>
    </message>
    <message>
        <source>Perceiving the surroundings</source>
        <translation>Die Umgebung wahrnehmen</translation>
    </message>
    <message>
        <source>spectrograms</source>
        <translation>Spektrogramme</translation>
    </message>
    <message>
        <source>A pass over %1 streams takes %2, and the next is due after %3.</source>
        <translation>Ein Durchlauf über %1 Streams dauert %2, und der nächste ist nach %3 fällig.</translation>
    </message>
    <message>
        <source>Live streams a device</source>
        <translation>Live-Streams je Gerät</translation>
    </message>
    <message>
        <source>An hour of audio takes one device</source>
        <translation>Eine Stunde Audio dauert auf einem Gerät</translation>
    </message>
    <message>
        <source>input_size: a clip has at most %1 frames; longer audio is cut into such clips</source>
        <translation>input_size: ein Clip hat höchstens %1 Frames; längeres Audio wird in solche Clips geteilt</translation>
    </message>
    <message>
        <source>Live: update every (s)</source>
        <translation>Live: Update alle (s)</translation>
    </message>
    <message>
        <source>With it, the demand counts live streams, each of which is transcribed again this often.</source>
        <translation>Damit zählt der Bedarf Live-Streams, von denen jeder so oft neu transkribiert wird.</translation>
    </message>
    <message>
        <source>Recognising speech</source>
        <translation>Sprache erkennen</translation>
    </message>
    <message>
        <source>Its software runs only networks of a fixed shape, and cannot run a generative model.</source>
        <translation>Die Software führt nur Netze fester Form aus, kein generatives Modell.</translation>
    </message>
    <message>
        <source>Sequences, images or prompts in one optimiser step, on all devices.</source>
        <translation>Sequenzen, Bilder oder Prompts in einem Optimiererschritt, auf allen Geräten.</translation>
    </message>
    <message>
        <source>Size of the run</source>
        <translation>Umfang des Laufs</translation>
    </message>
    <message>
        <source>Tokens or samples to train on; in reinforcement learning, steps.</source>
        <translation>Tokens oder Beispiele für das Training; beim bestärkenden Lernen Schritte.</translation>
    </message>
    <message>
        <source>inputs/s</source>
        <translation>Eingaben/s</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Efficiency kept</source>
        <translation>Erhaltene Effizienz</translation>
    </message>
    <message>
        <source>Llama 3 8B, 500 steps</source>
        <translation>Llama 3 8B, 500 Schritte</translation>
    </message>
    <message>
        <source>Train a recommender</source>
        <translation>Empfehlungen trainieren</translation>
    </message>
    <message>
        <source>DLRM-DCNv2, daily</source>
        <translation>DLRM-DCNv2, täglich</translation>
    </message>
    <message>
        <source>SDXL, 1024², 30 steps</source>
        <translation>SDXL, 1024², 30 Schritte</translation>
    </message>
    <message>
        <source>Best-quality images</source>
        <translation>Bilder bester Qualität</translation>
    </message>
    <message>
        <source>FLUX.1 dev, 1024², 10 s</source>
        <translation>FLUX.1 dev, 1024², 10 s</translation>
    </message>
    <message>
        <source>Video generation</source>
        <translation>Videoerzeugung</translation>
    </message>
    <message>
        <source>Wan 2.1 14B, 5 s clips</source>
        <translation>Wan 2.1 14B, Clips von 5 s</translation>
    </message>
    <message>
        <source>Images on a phone</source>
        <translation>Bilder auf dem Handy</translation>
    </message>
    <message>
        <source>SD 1.5, 512², 20 steps</source>
        <translation>SD 1.5, 512², 20 Schritte</translation>
    </message>
    <message>
        <source>Transcription</source>
        <translation>Transkription</translation>
    </message>
    <message>
        <source>Whisper Large v3, offline</source>
        <translation>Whisper Large v3, offline</translation>
    </message>
    <message>
        <source>Live captions</source>
        <translation>Live-Untertitel</translation>
    </message>
    <message>
        <source>Whisper Turbo, 2,000 streams</source>
        <translation>Whisper Turbo, 2.000 Streams</translation>
    </message>
    <message>
        <source>Dictation</source>
        <translation>Diktat</translation>
    </message>
    <message>
        <source>Whisper Base, on the device</source>
        <translation>Whisper Base, auf dem Gerät</translation>
    </message>
    <message>
        <source>Embeddings</source>
        <translation>Embeddings</translation>
    </message>
    <message>
        <source>BGE large, 256 tokens a text</source>
        <translation>BGE large, 256 Tokens je Text</translation>
    </message>
    <message>
        <source>BGE M3, 50 documents a query</source>
        <translation>BGE M3, 50 Dokumente</translation>
    </message>
    <message>
        <source>DLRM-DCNv2, 100M items/s</source>
        <translation>DLRM-DCNv2, 100 Mio./s</translation>
    </message>
    <message>
        <source>Surround perception</source>
        <translation>Rundumwahrnehmung</translation>
    </message>
    <message>
        <source>BEVDet, 6 cameras, 20 fps</source>
        <translation>BEVDet, 6 Kameras, 20 fps</translation>
    </message>
    <message>
        <source>Robot policy</source>
        <translation>Robotersteuerung</translation>
    </message>
    <message>
        <source>π0, 3 cameras, 50 actions/s</source>
        <translation>π0, 3 Kameras, 50 Aktionen/s</translation>
    </message>
    <message>
        <source>Image service</source>
        <translation>Bilddienst</translation>
    </message>
    <message>
        <source>Generate pictures on GPUs or a TPU</source>
        <translation>Bilder auf GPUs oder einer TPU erzeugen</translation>
    </message>
    <message>
        <source>Which hardware makes 20 SDXL pictures a second most cheaply, each within eight seconds?</source>
        <translation>Welche Hardware erzeugt 20 SDXL-Bilder pro Sekunde am günstigsten, jedes in acht Sekunden?</translation>
    </message>
    <message>
        <source>Why the TPU split</source>
        <translation>Warum sich die TPU teilte</translation>
    </message>
    <message>
        <source>One chip for training, and one for inference</source>
        <translation>Ein Chip fürs Training, einer für die Inferenz</translation>
    </message>
    <message>
        <source>Google&apos;s eighth TPU is two chips. The 8t has more arithmetic and a larger pod, and so trains faster. The 8i has more memory, bandwidth and SRAM, and so serves a reasoning model faster. Switch between the two workloads. Both chips are only announced and have no price, and their power and their wider formats are assumed: compare the speed of one device.</source>
        <translation>Googles achte TPU besteht aus zwei Chips. Die 8t hat mehr Rechenleistung und einen größeren Pod und trainiert daher schneller. Die 8i hat mehr Speicher, Bandbreite und SRAM und bedient daher ein Reasoning-Modell schneller. Wechseln Sie zwischen beiden Arbeitslasten. Beide Chips sind nur angekündigt und haben keinen Preis; Leistungsaufnahme und breitere Formate sind angenommen: Vergleichen Sie das Tempo eines Geräts.</translation>
    </message>
    <message>
        <source>Eager: each operator is a kernel of its own. Its FlashAttention-2 has 370 of a tuned kernel&apos;s 648 TFLOP/s on an H100 (Shah et al. 2024), and is assumed to gain little on later chips</source>
        <translation>Eager: Jeder Operator ist ein eigener Kernel. Sein FlashAttention-2 erreicht auf einer H100 370 der 648 TFLOP/s eines optimierten Kernels (Shah et al. 2024) und gewinnt auf späteren Chips annahmegemäß wenig</translation>
    </message>
    <message>
        <source>A compiled graph; the text encoders leave the chip after use</source>
        <translation>Ein kompilierter Graph; die Textencoder verlassen den Chip nach Gebrauch</translation>
    </message>
    <message>
        <source>A compiled graph; short of memory, it loads one part at a time</source>
        <translation>Ein kompilierter Graph; bei knappem Speicher lädt er die Teile einzeln</translation>
    </message>
    <message>
        <source>Fused kernels, on texts without padding</source>
        <translation>Fusionierte Kernel, auf Texten ohne Auffüllen</translation>
    </message>
    <message>
        <source>Compiled PyTorch, on texts sorted by length</source>
        <translation>Kompiliertes PyTorch, auf nach Länge sortierten Texten</translation>
    </message>
    <message>
        <source>Eager PyTorch, on texts sorted by length</source>
        <translation>Eager-PyTorch, auf nach Länge sortierten Texten</translation>
    </message>
    <message>
        <source>Compiled, on texts without padding</source>
        <translation>Kompiliert, auf Texten ohne Auffüllen</translation>
    </message>
    <message>
        <source>Compiled for one length</source>
        <translation>Für eine Länge kompiliert</translation>
    </message>
    <message>
        <source>A graph in which each operator is a kernel of its own</source>
        <translation>Ein Graph, in dem jeder Operator ein eigener Kernel ist</translation>
    </message>
    <message>
        <source>Compiled, and batched as a server does</source>
        <translation>Kompiliert und gebündelt wie in einem Server</translation>
    </message>
    <message>
        <source>Photos in batches</source>
        <translation>Fotos in Batches</translation>
    </message>
    <message>
        <source>A small network</source>
        <translation>Ein kleines Netz</translation>
    </message>
    <message>
        <source>A vision transformer</source>
        <translation>Ein Vision-Transformer</translation>
    </message>
    <message>
        <source>One user</source>
        <translation>Ein Nutzer</translation>
    </message>
    <message>
        <source>Chat with experts</source>
        <translation>Chat mit Experten</translation>
    </message>
    <message>
        <source>Chat with recurrent layers</source>
        <translation>Chat mit rekurrenten Schichten</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Search and ranking</source>
        <translation>Suche und Ranking</translation>
    </message>
    <message>
        <source>Cars and robots</source>
        <translation>Autos und Roboter</translation>
    </message>
    <message>
        <source>One kernel</source>
        <translation>Ein Kernel</translation>
    </message>
    <message>
        <source>%1 core %2</source>
        <translation>%1, Kern %2</translation>
    </message>
    <message>
        <source>has no header row with the columns id and model</source>
        <translation>hat keine Kopfzeile mit den Spalten id und model</translation>
    </message>
    <message>
        <source>The chip that it is an engine of</source>
        <translation>Der Chip, dessen Recheneinheit es ist</translation>
    </message>
    <message>
        <source>It ties with the first.</source>
        <translation>Es liegt mit dem ersten gleichauf.</translation>
    </message>
    <message>
        <source>The networks overrun this: %1.</source>
        <translation>Die Netze überschreiten dies: %1.</translation>
    </message>
    <message>
        <source>“%1” is training, which has no rate or deadline on one chip.</source>
        <translation>„%1“ ist Training, das auf einem Chip weder Rate noch Frist hat.</translation>
    </message>
    <message>
        <source>%1 is ruled out. %2</source>
        <translation>%1 scheidet aus. %2</translation>
    </message>
    <message>
        <source>No chip runs all of these.</source>
        <translation>Kein Chip führt sie alle aus.</translation>
    </message>
    <message>
        <source>No chip keeps the limits. The nearest is %1: %2</source>
        <translation>Kein Chip hält die Grenzen ein. Am nächsten kommt %1: %2</translation>
    </message>
    <message>
        <source>“%1” does not run on that engine.</source>
        <translation>„%1“ läuft nicht auf dieser Recheneinheit.</translation>
    </message>
    <message>
        <source>the time of the %1</source>
        <translation>die Zeit von %1</translation>
    </message>
    <message>
        <source>the deadline of “%1”</source>
        <translation>die Frist von „%1“</translation>
    </message>
    <message>
        <source>No plan keeps the limits. The nearest: %1</source>
        <translation>Kein Plan hält die Grenzen ein. Am nächsten: %1</translation>
    </message>
    <message>
        <source>“%1” cannot go on %2. %3</source>
        <translation>„%1“ kann nicht auf %2 laufen. %3</translation>
    </message>
    <message>
        <source>It cannot be paid for in the way asked.</source>
        <translation>Es lässt sich nicht auf die gewünschte Art bezahlen.</translation>
    </message>
    <message>
        <source>%1 of %2 need more power than an office has, and no data centre takes them.</source>
        <translation>%1 × %2 brauchen mehr Strom, als ein Büro hat, und kein Rechenzentrum nimmt sie auf.</translation>
    </message>
    <message>
        <source>The workload names another device.</source>
        <translation>Der Workload nennt ein anderes Gerät.</translation>
    </message>
    <message>
        <source>There is no device to choose from.</source>
        <translation>Es steht kein Gerät zur Wahl.</translation>
    </message>
    <message>
        <source>No device serves “%1”. On %2: %3</source>
        <translation>Kein Gerät bedient „%1“. Auf %2: %3</translation>
    </message>
    <message>
        <source>must be between %1 and %2</source>
        <translation>muss zwischen %1 und %2 liegen</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>muss eine ganze Zahl sein</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Budget ($)</source>
        <translation>Budget ($)</translation>
    </message>
    <message>
        <source>Facility power</source>
        <translation>Anlagenleistung</translation>
    </message>
    <message>
        <source>Facility (kW)</source>
        <translation>Anlage (kW)</translation>
    </message>
    <message>
        <source>System power (W)</source>
        <translation>Systemleistung (W)</translation>
    </message>
    <message>
        <source>Types of device</source>
        <translation>Gerätetypen</translation>
    </message>
    <message>
        <source>Types, at most</source>
        <translation>Typen, max.</translation>
    </message>
    <message>
        <source>Suppliers, at least</source>
        <translation>Anbieter, min.</translation>
    </message>
    <message>
        <source>End-to-end latency</source>
        <translation>Ende-zu-Ende-Latenz</translation>
    </message>
    <message>
        <source>End to end (ms)</source>
        <translation>Ende zu Ende (ms)</translation>
    </message>
    <message>
        <source>A study holds up to %1 futures. Remove one first.</source>
        <translation>Eine Studie fasst bis zu %1 Szenarien. Entfernen Sie zuerst eines.</translation>
    </message>
    <message>
        <source>These stages feed each other in a cycle: %1</source>
        <translation>Diese Stufen speisen einander im Kreis: %1</translation>
    </message>
    <message>
        <source>%1: only workloads of inference can be stages of a pipeline</source>
        <translation>%1: Nur Inferenz-Workloads können Stufen einer Pipeline sein</translation>
    </message>
    <message>
        <source>a system has from 1 to %1 workloads</source>
        <translation>ein System hat 1 bis %1 Workloads</translation>
    </message>
    <message>
        <source>%1: %2, where %3 are wanted. One with little of the work does not count.</source>
        <translation>%1: %2, verlangt sind %3. Wer nur wenig der Arbeit trägt, zählt nicht.</translation>
    </message>
    <message>
        <source>%1: just over the limit of %2.</source>
        <translation>%1: knapp über der Grenze von %2.</translation>
    </message>
    <message>
        <source>%1: %2, against a limit of %3.</source>
        <translation>%1: %2, bei einer Grenze von %3.</translation>
    </message>
    <message>
        <source>“%1” is not known</source>
        <translation>„%1“ ist unbekannt</translation>
    </message>
    <message>
        <source>Several workloads together</source>
        <translation>Mehrere Workloads zusammen</translation>
    </message>
    <message>
        <source>A result within %1</source>
        <translation>Ein Ergebnis in höchstens %1</translation>
    </message>
    <message>
        <source>Its price</source>
        <translation>Ihr Preis</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Im Vergleich</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>Futures</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>For all workloads together</source>
        <translation>Für alle Workloads zusammen</translation>
    </message>
    <message>
        <source>The whole system</source>
        <translation>Das ganze System</translation>
    </message>
    <message>
        <source>One workload by itself</source>
        <translation>Ein Workload für sich</translation>
    </message>
    <message>
        <source>Keeps the limits</source>
        <translation>Hält die Grenzen ein</translation>
    </message>
    <message>
        <source>Where the money goes</source>
        <translation>Wohin das Geld geht</translation>
    </message>
    <message>
        <source>Hardware, with spares and capital</source>
        <translation>Hardware, mit Reserve und Kapital</translation>
    </message>
    <message>
        <source>Energy and space</source>
        <translation>Energie und Fläche</translation>
    </message>
    <message>
        <source>Rents</source>
        <translation>Mieten</translation>
    </message>
    <message>
        <source>Staff for further types</source>
        <translation>Personal für weitere Typen</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>Übertragungen</translation>
    </message>
    <message>
        <source>Saved by sharing pools</source>
        <translation>Gespart durch geteilte Pools</translation>
    </message>
    <message>
        <source>%1 fewer would save %2.</source>
        <translation>%1 weniger würde %2 sparen.</translation>
    </message>
    <message>
        <source>%1 more would save %2.</source>
        <translation>%1 mehr würde %2 sparen.</translation>
    </message>
    <message>
        <source>Easing it would save nothing.</source>
        <translation>Eine Lockerung würde nichts sparen.</translation>
    </message>
    <message>
        <source>At this mix, %1 more holds %2 more demand.</source>
        <translation>Bei dieser Mischung trägt %1 mehr %2 mehr Bedarf.</translation>
    </message>
    <message>
        <source>The limit that binds: %1</source>
        <translation>Die bindende Grenze: %1</translation>
    </message>
    <message>
        <source>None binds yet; with %1 more demand, this does: %2</source>
        <translation>Noch bindet keine; bei %1 mehr Bedarf diese: %2</translation>
    </message>
    <message>
        <source>None binds</source>
        <translation>Keine bindet</translation>
    </message>
    <message>
        <source>Best: %1, for %2</source>
        <translation>Am besten: %1, für %2</translation>
    </message>
    <message>
        <source>Nothing keeps the limits</source>
        <translation>Nichts hält die Grenzen ein</translation>
    </message>
    <message>
        <source>+ %1</source>
        <translation>+ %1</translation>
    </message>
    <message>
        <source>Cost per unit</source>
        <translation>Kosten je Stück</translation>
    </message>
    <message>
        <source>Cost in %1</source>
        <translation>Kosten für %1</translation>
    </message>
    <message>
        <source>Against the best</source>
        <translation>Gegenüber dem besten</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>What the limits cost</source>
        <translation>Was die Grenzen kosten</translation>
    </message>
    <message>
        <source>No limit is set.</source>
        <translation>Es ist keine Grenze gesetzt.</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Genutzt</translation>
    </message>
    <message>
        <source>What easing it buys</source>
        <translation>Was eine Lockerung bringt</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, für %2</translation>
    </message>
    <message>
        <source>Of the pool&apos;s time</source>
        <translation>Anteil an der Zeit des Pools</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>%1, %2 at the meter, %3 spare</source>
        <translation>%1, %2 am Zähler, %3 in Reserve</translation>
    </message>
    <message>
        <source>%1, %2 at the meter</source>
        <translation>%1, %2 am Zähler</translation>
    </message>
    <message>
        <source>The pools through a day</source>
        <translation>Die Pools im Tagesverlauf</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>In Betrieb</translation>
    </message>
    <message>
        <source>%1, with training</source>
        <translation>%1, mit Training</translation>
    </message>
    <message>
        <source>Training fills what serving leaves at night</source>
        <translation>Training füllt, was Serving nachts frei lässt</translation>
    </message>
    <message>
        <source>A pool is as large as its busiest hour</source>
        <translation>Ein Pool ist so groß wie seine stärkste Stunde</translation>
    </message>
    <message>
        <source>%1 busy</source>
        <translation>%1 ausgelastet</translation>
    </message>
    <message>
        <source>falls behind</source>
        <translation>kommt nicht nach</translation>
    </message>
    <message>
        <source>%1 · drag a workload onto a pool, or onto the stage before it</source>
        <translation>%1 · ziehen Sie einen Workload auf einen Pool oder auf die Stufe davor</translation>
    </message>
    <message>
        <source>%1: %2 against the planner&apos;s</source>
        <translation>%1: %2 gegenüber dem Planer</translation>
    </message>
    <message>
        <source>Placed by hand</source>
        <translation>Von Hand platziert</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>Der Plan</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>Futures are priced for fleets, not for products.</source>
        <translation>Szenarien werden für Flotten bepreist, nicht für Produkte.</translation>
    </message>
    <message>
        <source>The safest is “%1”: it costs at most %2 more than hindsight&apos;s choice</source>
        <translation>Am sichersten ist „%1“: Es kostet höchstens %2 mehr als die Wahl im Nachhinein</translation>
    </message>
    <message>
        <source>Every fleet fails in some future</source>
        <translation>Jede Flotte scheitert in einem Szenario</translation>
    </message>
    <message>
        <source>cannot serve</source>
        <translation>reicht nicht</translation>
    </message>
    <message>
        <source>Each fleet in each future</source>
        <translation>Jede Flotte in jedem Szenario</translation>
    </message>
    <message>
        <source>Worst regret</source>
        <translation>Größtes Bedauern</translation>
    </message>
    <message>
        <source>As planned</source>
        <translation>Wie geplant</translation>
    </message>
    <message>
        <source>cheapest</source>
        <translation>am günstigsten</translation>
    </message>
    <message>
        <source>What was bought stays paid for. What is then lacking is bought while the limits allow, or rented.</source>
        <translation>Gekauftes bleibt bezahlt. Was dann fehlt, wird gekauft, solange die Grenzen es erlauben, oder gemietet.</translation>
    </message>
    <message>
        <source>The price of flexibility</source>
        <translation>Der Preis der Flexibilität</translation>
    </message>
    <message>
        <source>“%1” cannot serve in some future.</source>
        <translation>„%1“ reicht in einem Szenario nicht.</translation>
    </message>
    <message>
        <source>Where a request&apos;s time goes</source>
        <translation>Wohin die Zeit einer Anfrage geht</translation>
    </message>
    <message>
        <source>Time since it arrived</source>
        <translation>Zeit seit der Ankunft</translation>
    </message>
    <message>
        <source>%1 from end to end; “%2” takes %3 of it</source>
        <translation>%1 von Ende zu Ende; „%2“ braucht %3 davon</translation>
    </message>
    <message>
        <source>The stages</source>
        <translation>Die Stufen</translation>
    </message>
    <message>
        <source>Time goes to the stages where it saves most money</source>
        <translation>Zeit geht an die Stufen, wo sie am meisten Geld spart</translation>
    </message>
    <message>
        <source>Requests/s</source>
        <translation>Anfragen/s</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>Übertragung</translation>
    </message>
    <message>
        <source>The schedule</source>
        <translation>Der Zeitplan</translation>
    </message>
    <message>
        <source>Time since all arrived together</source>
        <translation>Zeit, seit alle zugleich eintrafen</translation>
    </message>
    <message>
        <source>On the %1, the shortest deadline goes first</source>
        <translation>Auf %1 geht die kürzeste Frist vor</translation>
    </message>
    <message>
        <source>reloading weights</source>
        <translation>lädt Gewichte neu</translation>
    </message>
    <message>
        <source>%1: %2 of %3.</source>
        <translation>%1: %2 von %3.</translation>
    </message>
    <message>
        <source>Worst cases</source>
        <translation>Ungünstigste Fälle</translation>
    </message>
    <message>
        <source>Headroom %1; the tightest is %2</source>
        <translation>Reserve %1; am knappsten ist %2</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neuladen</translation>
    </message>
    <message>
        <source>At worst</source>
        <translation>Schlimmstenfalls</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Frist</translation>
    </message>
    <message>
        <source>The worst cases rest on estimated run times, and prove nothing for safety.</source>
        <translation>Die ungünstigsten Fälle beruhen auf geschätzten Laufzeiten und sind kein Sicherheitsnachweis.</translation>
    </message>
    <message>
        <source>With one type of device, %1, the cost changes by %2.</source>
        <translation>Mit einem Gerätetyp, %1, ändern sich die Kosten um %2.</translation>
    </message>
    <message>
        <source>That would break a limit.</source>
        <translation>Das würde eine Grenze verletzen.</translation>
    </message>
    <message>
        <source>With a second supplier, it changes by %1.</source>
        <translation>Mit einem zweiten Lieferanten ändern sie sich um %1.</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>Planung läuft…</translation>
    </message>
    <message>
        <source>%1 × %2, rented</source>
        <translation>%1 × %2, gemietet</translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Von Hand</translation>
    </message>
    <message>
        <source>Best mix</source>
        <translation>Beste Mischung</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Am nächsten</translation>
    </message>
    <message>
        <source>Best single type</source>
        <translation>Bester einzelner Typ</translation>
    </message>
    <message>
        <source>Best with two suppliers</source>
        <translation>Am besten mit zwei Lieferanten</translation>
    </message>
    <message>
        <source>All on %1</source>
        <translation>Alles auf %1</translation>
    </message>
    <message>
        <source>%1 a unit</source>
        <translation>%1 je Stück</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>1/%1 of a device</source>
        <translation>1/%1 eines Geräts</translation>
    </message>
    <message>
        <source>%1 at night</source>
        <translation>%1 nachts</translation>
    </message>
    <message>
        <source>%1 during a run</source>
        <translation>%1 während eines Laufs</translation>
    </message>
    <message>
        <source>%1 at the peak</source>
        <translation>%1 zur Spitze</translation>
    </message>
    <message>
        <source>Demand × %1</source>
        <translation>Bedarf × %1</translation>
    </message>
    <message>
        <source>%1 is %2 months late</source>
        <translation>%1 kommt %2 Monate zu spät</translation>
    </message>
    <message>
        <source>“%1” moves to %2</source>
        <translation>„%1“ wechselt zu %2</translation>
    </message>
    <message>
        <source>Its headroom is within the error of the estimates, so measure it first.</source>
        <translation>Seine Reserve liegt im Fehlerbereich der Schätzungen, messen Sie also zuerst.</translation>
    </message>
    <message>
        <source>The %1, at %2, has room for that error.</source>
        <translation>%1, für %2, hat Raum für diesen Fehler.</translation>
    </message>
    <message>
        <source>Take the %1, at %2. It draws %3, and every run could take %4 longer.</source>
        <translation>Nehmen Sie %1, für %2. Es zieht %3, und jeder Lauf dürfte %4 länger dauern.</translation>
    </message>
    <message>
        <source>Get %1, for %2 (likely %3 to %4).</source>
        <translation>Beschaffen Sie %1, für %2 (wahrscheinlich %3 bis %4).</translation>
    </message>
    <message>
        <source>%1 devices cannot share %2 attention heads in %3 passes evenly.</source>
        <translation>%1 Geräte können %2 Attention-Köpfe in %3 Durchläufen nicht gleichmäßig teilen.</translation>
    </message>
    <message>
        <source>Training a diffusion model</source>
        <translation>Ein Diffusionsmodell trainieren</translation>
    </message>
    <message>
        <source>output_tokens: the model writes at most %1 tokens for a clip</source>
        <translation>output_tokens: Das Modell schreibt höchstens %1 Tokens je Clip</translation>
    </message>
    <message>
        <source>Rafter has no model of how a robot&apos;s policy is trained.</source>
        <translation>Rafter hat kein Modell dafür, wie die Policy eines Roboters trainiert wird.</translation>
    </message>
    <message>
        <source>Planning was cancelled. Press Plan to start again.</source>
        <translation>Die Planung wurde abgebrochen. Mit „Planen“ beginnt sie neu.</translation>
    </message>
    <message>
        <source>Staff for each further type of device</source>
        <translation>Personal für jeden weiteren Gerätetyp</translation>
    </message>
    <message>
        <source>Images, drivers, monitoring and tests of its own</source>
        <translation>Eigene Images, Treiber, Überwachung und Tests</translation>
    </message>
    <message>
        <source>Least share of the work for a supplier to count</source>
        <translation>Mindestanteil an der Arbeit, damit ein Lieferant zählt</translation>
    </message>
    <message>
        <source>A token order would be no second source</source>
        <translation>Eine symbolische Bestellung wäre keine zweite Quelle</translation>
    </message>
    <message>
        <source>Transfer between pools</source>
        <translation>Übertragung zwischen Pools</translation>
    </message>
    <message>
        <source>$/GB</source>
        <translation>$/GB</translation>
    </message>
    <message>
        <source>About what clouds ask between zones, both ways</source>
        <translation>Etwa, was Clouds zwischen Zonen verlangen, in beide Richtungen</translation>
    </message>
    <message>
        <source>Transfer to or from a product</source>
        <translation>Übertragung zu oder von einem Produkt</translation>
    </message>
    <message>
        <source>About what clouds ask for traffic to the internet</source>
        <translation>Etwa, was Clouds für Verkehr ins Internet verlangen</translation>
    </message>
    <message>
        <source>A very large model</source>
        <translation>Ein sehr großes Modell</translation>
    </message>
    <message>
        <source>A car&apos;s chip</source>
        <translation>Der Chip eines Autos</translation>
    </message>
    <message>
        <source>Six cameras, lanes and the driver under 60 W</source>
        <translation>Sechs Kameras, Spuren und Fahrer unter 60 W</translation>
    </message>
    <message>
        <source>Three networks share one chip, each with its own rate and deadline. The last two stand in for lane and driver networks of their size.</source>
        <translation>Drei Netze teilen sich einen Chip, jedes mit eigener Rate und Frist. Die letzten beiden stehen für Spur- und Fahrernetze ihrer Größe.</translation>
    </message>
    <message>
        <source>Lane detection</source>
        <translation>Spurerkennung</translation>
    </message>
    <message>
        <source>Driver monitoring</source>
        <translation>Fahrerüberwachung</translation>
    </message>
    <message>
        <source>A company&apos;s hall</source>
        <translation>Die Halle eines Unternehmens</translation>
    </message>
    <message>
        <source>Four workloads in 2 MW, from two suppliers</source>
        <translation>Vier Workloads in 2 MW, von zwei Lieferanten</translation>
    </message>
    <message>
        <source>A company serves chat, retrieval and images, and fine-tunes its model every month. Its hall has 2 MW, and it will not depend on one supplier. The demands are assumptions.</source>
        <translation>Ein Unternehmen bietet Chat, Suche und Bilder an und stimmt sein Modell jeden Monat nach. Seine Halle hat 2 MW, und es will nicht von einem Lieferanten abhängen. Die Bedarfe sind Annahmen.</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Retrieval</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Monthly fine-tuning</source>
        <translation>Monatliches Fine-Tuning</translation>
    </message>
    <message>
        <source>Voice assistant</source>
        <translation>Sprachassistent</translation>
    </message>
    <message>
        <source>Listen, think and answer in 800 ms</source>
        <translation>Hören, denken und antworten in 800 ms</translation>
    </message>
    <message>
        <source>From the end of a question to the first sound of the answer: five seconds of speech are transcribed, a language model writes its first sentence, and a small one turns that into tokens of sound. That last model stands in for speech generators of its size.</source>
        <translation>Vom Ende einer Frage bis zum ersten Ton der Antwort: Fünf Sekunden Sprache werden transkribiert, ein Sprachmodell schreibt seinen ersten Satz, und ein kleines macht daraus Ton-Tokens. Dieses letzte Modell steht für Sprachgeneratoren seiner Größe.</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Hören</translation>
    </message>
    <message>
        <source>Think</source>
        <translation>Denken</translation>
    </message>
    <message>
        <source>A student&apos;s work on a lesson of Rafter. Teachers: drop the folder of these files on its window.</source>
        <translation>Eine Abgabe zu einer Lektion von Rafter. Lehrkräfte: Ziehen Sie den Ordner mit diesen Dateien auf das Fenster.</translation>
    </message>
    <message>
        <source>Rafter has no %1 for this kind of run.</source>
        <translation>Rafter hat für diese Art von Lauf kein %1.</translation>
    </message>
    <message>
        <source>It is %1 times as fast as the roofline allows. Check the device, the count and the formats, and whether a cache or speculation helped.</source>
        <translation>Er ist %1-mal so schnell, wie die Roofline erlaubt. Prüfen Sie Gerät, Anzahl und Formate, und ob ein Cache oder Spekulation geholfen hat.</translation>
    </message>
    <message>
        <source>the row “%1” is cut off</source>
        <translation>die Zeile „%1“ ist abgeschnitten</translation>
    </message>
    <message>
        <source>run %1: %2</source>
        <translation>Lauf %1: %2</translation>
    </message>
    <message>
        <source>%1: is missing or no number, so the run may have been cut off</source>
        <translation>%1: fehlt oder ist keine Zahl; der Lauf wurde vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>%1 of its requests failed, which distorts its figures</source>
        <translation>%1 seiner Anfragen schlugen fehl, was die Werte verzerrt</translation>
    </message>
    <message>
        <source>The file&apos;s model has %1 parameters, and %2 has %3.</source>
        <translation>Das Modell der Datei hat %1 Parameter, und %2 hat %3.</translation>
    </message>
    <message>
        <source>It ran on the CPU, and %1 is none.</source>
        <translation>Er lief auf der CPU, und %1 ist keine.</translation>
    </message>
    <message>
        <source>it is not the output of llama-bench, vllm bench serve or trtexec, saved as UTF-8</source>
        <translation>sie ist keine als UTF-8 gespeicherte Ausgabe von llama-bench, vllm bench serve oder trtexec</translation>
    </message>
    <message>
        <source>it holds no finished run of %1</source>
        <translation>sie enthält keinen beendeten Lauf von %1</translation>
    </message>
    <message>
        <source>it holds more than %1 runs</source>
        <translation>sie enthält mehr als %1 Läufe</translation>
    </message>
    <message>
        <source>Rafter reads runs on the GPU, in one stream and with an explicit batch</source>
        <translation>Rafter liest Läufe auf der GPU, in einem Stream und mit explizitem Batch</translation>
    </message>
    <message>
        <source>It cannot be built as it is designed; Chip › Design says why.</source>
        <translation>So wie er entworfen ist, lässt er sich nicht bauen; Chip › Ihr Entwurf sagt, warum.</translation>
    </message>
    <message>
        <source>Measuring needs OpenBLAS, which could not be loaded: %1</source>
        <translation>Zum Messen wird OpenBLAS gebraucht, das nicht geladen werden konnte: %1</translation>
    </message>
    <message>
        <source>The measurement was cancelled.</source>
        <translation>Die Messung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Power of the arrays at their peak</source>
        <translation>Leistung der Arrays am Peak</translation>
    </message>
    <message>
        <source>Power of the memory at its bandwidth</source>
        <translation>Leistung des Speichers bei voller Bandbreite</translation>
    </message>
    <message>
        <source>Design and masks, paid once</source>
        <translation>Entwurf und Masken, einmalig</translation>
    </message>
    <message>
        <source>Cost of making one</source>
        <translation>Herstellkosten je Stück</translation>
    </message>
    <message>
        <source>Made for</source>
        <translation>Gebaut für</translation>
    </message>
    <message>
        <source>Widest format</source>
        <translation>Breitestes Format</translation>
    </message>
    <message>
        <source>At twice the rate</source>
        <translation>Mit doppelter Rate</translation>
    </message>
    <message>
        <source>Vector lanes</source>
        <translation>Vektor-Lanes</translation>
    </message>
    <message>
        <source>Stacks or channels</source>
        <translation>Stapel oder Kanäle</translation>
    </message>
    <message>
        <source>Memory speed (×)</source>
        <translation>Speichertempo (×)</translation>
    </message>
    <message>
        <source>Links to other chips</source>
        <translation>Links zu anderen Chips</translation>
    </message>
    <message>
        <source>Chips made</source>
        <translation>Stückzahl</translation>
    </message>
    <message>
        <source>Can be built</source>
        <translation>Baubar</translation>
    </message>
    <message>
        <source>Its peak and bandwidth were reached by real kernels</source>
        <translation>Echte Kernel haben seinen Peak und seine Bandbreite erreicht</translation>
    </message>
    <message>
        <source>Product of %1 × %2 × %3</source>
        <translation>Produkt von %1 × %2 × %3</translation>
    </message>
    <message>
        <source>Chip design</source>
        <translation>Chipentwurf</translation>
    </message>
    <message>
        <source>Timed on it</source>
        <translation>Darauf gemessen</translation>
    </message>
    <message>
        <source>this card is no designed chip</source>
        <translation>diese Karte ist kein entworfener Chip</translation>
    </message>
    <message>
        <source>claimed, but not met</source>
        <translation>behauptet, aber nicht erfüllt</translation>
    </message>
    <message>
        <source>not met</source>
        <translation>nicht erfüllt</translation>
    </message>
    <message>
        <source>saw the solution</source>
        <translation>sah die Lösung</translation>
    </message>
    <message>
        <source>met</source>
        <translation>erfüllt</translation>
    </message>
    <message>
        <source>tries: %1, hints: %2</source>
        <translation>Versuche: %1, Tipps: %2</translation>
    </message>
    <message>
        <source>done</source>
        <translation>erledigt</translation>
    </message>
    <message>
        <source>right</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>First predicted: %1</source>
        <translation>Zuerst vorhergesagt: %1</translation>
    </message>
    <message>
        <source>tries: %1</source>
        <translation>Versuche: %1</translation>
    </message>
    <message>
        <source>Too high, typically %1</source>
        <translation>Zu hoch, typisch %1</translation>
    </message>
    <message>
        <source>Too low, typically %1</source>
        <translation>Zu niedrig, typisch %1</translation>
    </message>
    <message>
        <source>%1 students</source>
        <translation>%1 Lernende</translation>
    </message>
    <message>
        <source>Students: %1. Predictions count as first made, and designs were checked again</source>
        <translation>Lernende: %1. Es zählt die erste Vorhersage, und Entwürfe wurden erneut geprüft</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>The most common wrong predictions</source>
        <translation>Die häufigsten falschen Vorhersagen</translation>
    </message>
    <message>
        <source>First prediction</source>
        <translation>Erste Vorhersage</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Lernende</translation>
    </message>
    <message>
        <source>Of the class</source>
        <translation>Anteil der Klasse</translation>
    </message>
    <message>
        <source>%1 (the answer: %2)</source>
        <translation>%1 (die Antwort: %2)</translation>
    </message>
    <message>
        <source>No first prediction was wrong.</source>
        <translation>Keine erste Vorhersage war falsch.</translation>
    </message>
    <message>
        <source>The class&apos;s designs</source>
        <translation>Die Entwürfe der Klasse</translation>
    </message>
    <message>
        <source>Nobody handed in a design that runs.</source>
        <translation>Niemand hat einen lauffähigen Entwurf abgegeben.</translation>
    </message>
    <message>
        <source>Designs tried</source>
        <translation>Versuchte Entwürfe</translation>
    </message>
    <message>
        <source>%1: met by %2 of %3</source>
        <translation>%1: von %2 der %3 erfüllt</translation>
    </message>
    <message>
        <source>A dot meets every goal and rule, and a ring does not.</source>
        <translation>Ein Punkt erfüllt alle Ziele und Regeln, ein Ring nicht.</translation>
    </message>
    <message>
        <source>Written answers</source>
        <translation>Schriftliche Antworten</translation>
    </message>
    <message>
        <source>This lesson asks for none.</source>
        <translation>Diese Lektion verlangt keine.</translation>
    </message>
    <message>
        <source>Files that were skipped</source>
        <translation>Übersprungene Dateien</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keine.</translation>
    </message>
    <message>
        <source>the board needs a card and a workload</source>
        <translation>das Board braucht eine Karte und einen Workload</translation>
    </message>
    <message>
        <source>make the change on the board, and capture it</source>
        <translation>nehmen Sie die Änderung auf dem Board vor, und erfassen Sie sie</translation>
    </message>
    <message>
        <source>choose a card that is on the board before and after the change</source>
        <translation>wählen Sie eine Karte, die vor und nach der Änderung auf dem Board liegt</translation>
    </message>
    <message>
        <source>Which card does best in this: %1?</source>
        <translation>Welche Karte ist hierin am besten: %1?</translation>
    </message>
    <message>
        <source>On %1, how many times its present value will this be: %2?</source>
        <translation>Das Wievielfache des jetzigen Werts wird dies auf %1 sein: %2?</translation>
    </message>
    <message>
        <source>It went from %1 to %2.</source>
        <translation>Der Wert ging von %1 auf %2.</translation>
    </message>
    <message>
        <source>On %1, what will this be: %2?</source>
        <translation>Wie groß wird dies auf %1 sein: %2?</translation>
    </message>
    <message>
        <source>Work a second</source>
        <translation>Arbeit pro Sekunde</translation>
    </message>
    <message>
        <source>Memory in use (GB)</source>
        <translation>Belegter Speicher (GB)</translation>
    </message>
    <message>
        <source>Total cost ($)</source>
        <translation>Gesamtkosten ($)</translation>
    </message>
    <message>
        <source>Battery life (hours)</source>
        <translation>Akkulaufzeit (Stunden)</translation>
    </message>
    <message>
        <source>Days of training</source>
        <translation>Trainingstage</translation>
    </message>
    <message>
        <source>Die area (mm²)</source>
        <translation>Die-Fläche (mm²)</translation>
    </message>
    <message>
        <source>Cost of making one ($)</source>
        <translation>Herstellkosten je Stück ($)</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>„%1“: %2</translation>
    </message>
    <message>
        <source>%1: holds more than %2 files</source>
        <translation>%1: enthält mehr als %2 Dateien</translation>
    </message>
    <message>
        <source>%1: is for the lesson “%2”, whose file is needed to grade it</source>
        <translation>%1: gehört zur Lektion „%2“, deren Datei zum Auswerten gebraucht wird</translation>
    </message>
    <message>
        <source>%1: has none of the tasks of “%2”</source>
        <translation>%1: hat keine der Aufgaben von „%2“</translation>
    </message>
    <message>
        <source>%1: is a duplicate or an earlier hand-in of %2, so %3 counts</source>
        <translation>%1: ist ein Duplikat oder eine frühere Abgabe von %2, daher zählt %3</translation>
    </message>
    <message>
        <source>%1: is no hand-in, or is no longer UTF-8 text</source>
        <translation>%1: ist keine Abgabe oder kein UTF-8-Text mehr</translation>
    </message>
    <message>
        <source>Grading was cancelled.</source>
        <translation>Die Auswertung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation>die Datei ist abgeschnitten</translation>
    </message>
    <message>
        <source>Draw what you expect, and then what you see</source>
        <translation>Zeichnen Sie, was Sie erwarten, und dann, was Sie sehen</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1 „%2“</translation>
    </message>
    <message>
        <source>Press “Measure this computer”</source>
        <translation>Drücken Sie „Diesen Computer messen“</translation>
    </message>
    <message>
        <source>It cannot be built</source>
        <translation>Nicht baubar</translation>
    </message>
    <message>
        <source>The die passes the reticle: %1 mm², of %2 at most.</source>
        <translation>Der Die überschreitet das Retikel: %1 mm², höchstens %2.</translation>
    </message>
    <message>
        <source>Its edge has no room for memory and links: %1 mm, of %2 at most.</source>
        <translation>Am Rand fehlt Platz für Speicher und Links: %1 mm, höchstens %2.</translation>
    </message>
    <message>
        <source>It cannot be cooled: %1 W/mm², of %2 at most with liquid.</source>
        <translation>Nicht kühlbar: %1 W/mm², mit Flüssigkeit höchstens %2.</translation>
    </message>
    <message>
        <source>It cannot be cooled in a product: %1, of %2 at most with a small fan.</source>
        <translation>In einem Produkt nicht kühlbar: %1, mit kleinem Lüfter höchstens %2.</translation>
    </message>
    <message>
        <source>A server, or a product with at most a small fan.</source>
        <translation>Ein Server, oder ein Produkt mit höchstens einem kleinen Lüfter.</translation>
    </message>
    <message>
        <source>What each cell multiplies. It takes INT8 too, at the same rate.</source>
        <translation>Was jede Zelle multipliziert. Sie nimmt auch INT8, mit derselben Rate.</translation>
    </message>
    <message>
        <source>An 8-bit format for which each cell gets a second multiplier.</source>
        <translation>Ein 8-Bit-Format, für das jede Zelle einen zweiten Multiplizierer bekommt.</translation>
    </message>
    <message>
        <source>With SRAM, the chip has no other memory.</source>
        <translation>Mit SRAM hat der Chip keinen anderen Speicher.</translation>
    </message>
    <message>
        <source>Process (nm)</source>
        <translation>Prozess (nm)</translation>
    </message>
    <message>
        <source>A finer one is denser and thriftier, and costs far more to design for.</source>
        <translation>Ein feinerer ist dichter und sparsamer, und der Entwurf kostet weit mehr.</translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation>Arrays</translation>
    </message>
    <message>
        <source>Systolic arrays that work side by side.</source>
        <translation>Systolische Arrays, die nebeneinander arbeiten.</translation>
    </message>
    <message>
        <source>Array size</source>
        <translation>Array-Größe</translation>
    </message>
    <message>
        <source>The cells along each side of an array.</source>
        <translation>Die Zellen entlang jeder Seite eines Arrays.</translation>
    </message>
    <message>
        <source>Clock (MHz)</source>
        <translation>Takt (MHz)</translation>
    </message>
    <message>
        <source>A faster clock needs a higher voltage, and energy grows with its square.</source>
        <translation>Ein schnellerer Takt braucht mehr Spannung, und die Energie wächst mit deren Quadrat.</translation>
    </message>
    <message>
        <source>SRAM (MB)</source>
        <translation>SRAM (MB)</translation>
    </message>
    <message>
        <source>Memory on the die.</source>
        <translation>Speicher auf dem Die.</translation>
    </message>
    <message>
        <source>Stacks of HBM, or channels: 16 bits of LPDDR, 32 of GDDR, 64 of DDR.</source>
        <translation>HBM-Stapel oder Kanäle: 16 Bit LPDDR, 32 Bit GDDR, 64 Bit DDR.</translation>
    </message>
    <message>
        <source>Against the usual rate of its kind. Slower memory draws less power.</source>
        <translation>Gegenüber der üblichen Rate seiner Art. Langsamerer Speicher braucht weniger Leistung.</translation>
    </message>
    <message>
        <source>FP32 units for all that is no matrix product.</source>
        <translation>FP32-Einheiten für alles, was kein Matrixprodukt ist.</translation>
    </message>
    <message>
        <source>Each carries 25 GB/s either way.</source>
        <translation>Jeder überträgt 25 GB/s je Richtung.</translation>
    </message>
    <message>
        <source>They share the cost of the design.</source>
        <translation>Sie teilen sich die Kosten des Entwurfs.</translation>
    </message>
    <message>
        <source>Select a card that holds a workload.</source>
        <translation>Wählen Sie eine Karte mit einem Workload.</translation>
    </message>
    <message>
        <source>%1 does not run this workload, so there is nothing to equal.</source>
        <translation>%1 führt diesen Workload nicht aus; es gibt also nichts einzuholen.</translation>
    </message>
    <message>
        <source>%1 has no price.</source>
        <translation>%1 hat keinen Preis.</translation>
    </message>
    <message>
        <source>Export the network as model.onnx, with a batch of %1.</source>
        <translation>Exportieren Sie das Netz als model.onnx, mit einem Batch von %1.</translation>
    </message>
    <message>
        <source>Save what it prints to a file, and drop that on the card.</source>
        <translation>Speichern Sie die Ausgabe in einer Datei, und ziehen Sie diese auf die Karte.</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, aus %2</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>ausgelassen</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Lauf %1: %2</translation>
    </message>
    <message>
        <source>%1 of %2 figures can be used</source>
        <translation>%1 von %2 Werten sind verwendbar</translation>
    </message>
    <message>
        <source>the chip has changed</source>
        <translation>der Chip hat sich geändert</translation>
    </message>
    <message>
        <source>The roofline of this computer</source>
        <translation>Die Roofline dieses Computers</translation>
    </message>
    <message>
        <source>FP32 operations a second</source>
        <translation>FP32-Operationen pro Sekunde</translation>
    </message>
    <message>
        <source>Measured: %1 from memory, and %2</source>
        <translation>Gemessen: %1 aus dem Speicher, und %2</translation>
    </message>
    <message>
        <source>Measured roof</source>
        <translation>Gemessenes Dach</translation>
    </message>
    <message>
        <source>%1, measured</source>
        <translation>%1, gemessen</translation>
    </message>
    <message>
        <source>%1, estimated</source>
        <translation>%1, geschätzt</translation>
    </message>
    <message>
        <source>Dots really ran. Rings are Rafter&apos;s estimates, from the two roofs alone. A small batch waits for memory, and a large one for the cores.</source>
        <translation>Punkte liefen wirklich. Ringe sind Rafters Schätzungen, allein aus den zwei Dächern. Ein kleiner Batch wartet auf den Speicher, ein großer auf die Kerne.</translation>
    </message>
    <message>
        <source>Matrix products</source>
        <translation>Matrixprodukte</translation>
    </message>
    <message>
        <source>Median error: %1</source>
        <translation>Medianfehler: %1</translation>
    </message>
    <message>
        <source>On %1 real dies, each left out of the fit, the median error was %2. Four in five were within this range.</source>
        <translation>Bei %1 echten Dies, jeweils aus der Anpassung ausgelassen, lag der Medianfehler bei %2. Vier von fünf lagen in diesem Bereich.</translation>
    </message>
    <message>
        <source>Two operations for each cell and cycle.</source>
        <translation>Zwei Operationen je Zelle und Takt.</translation>
    </message>
    <message>
        <source>%1 of memory</source>
        <translation>%1 Speicher</translation>
    </message>
    <message>
        <source>The range is that of the area alone.</source>
        <translation>Der Bereich ist allein der der Fläche.</translation>
    </message>
    <message>
        <source>Yield</source>
        <translation>Ausbeute</translation>
    </message>
    <message>
        <source>Price, if %1 share that</source>
        <translation>Preis, wenn %1 sich das teilen</translation>
    </message>
    <message>
        <source>The card is costed at this price, without a margin.</source>
        <translation>Die Karte wird mit diesem Preis gerechnet, ohne Marge.</translation>
    </message>
    <message>
        <source>Memory ports</source>
        <translation>Speicherports</translation>
    </message>
    <message>
        <source>Power flat out, at %1 V</source>
        <translation>Leistung unter Volllast, bei %1 V</translation>
    </message>
    <message>
        <source>Moving data from memory</source>
        <translation>Daten aus dem Speicher holen</translation>
    </message>
    <message>
        <source>Leakage</source>
        <translation>Leckstrom</translation>
    </message>
    <message>
        <source>A good die, of %1 on a wafer</source>
        <translation>Ein guter Die, von %1 auf einem Wafer</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Gehäuse</translation>
    </message>
    <message>
        <source>Test and assembly</source>
        <translation>Test und Montage</translation>
    </message>
    <message>
        <source>%1 mm², %2, %3 to make</source>
        <translation>%1 mm², %2, %3 Herstellung</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>For no more than yours, %1 times the speed: %2</source>
        <translation>Für nicht mehr als Ihrer das %1-fache Tempo: %2</translation>
    </message>
    <message>
        <source>The fastest within the limit: %1</source>
        <translation>Der schnellste innerhalb der Grenze: %1</translation>
    </message>
    <message>
        <source>What %1 comes to</source>
        <translation>Was %1 ergibt</translation>
    </message>
    <message>
        <source>Estimates, with the range of their error on real dies</source>
        <translation>Schätzungen, mit ihrem Fehlerbereich bei echten Dies</translation>
    </message>
    <message>
        <source>%1, at %2 nm</source>
        <translation>%1, in %2 nm</translation>
    </message>
    <message>
        <source>%1 × %2² at %3 MHz, %4 of SRAM</source>
        <translation>%1 × %2² bei %3 MHz, %4 SRAM</translation>
    </message>
    <message>
        <source>Power (W)</source>
        <translation>Leistung (W)</translation>
    </message>
    <message>
        <source>The best designs</source>
        <translation>Die besten Entwürfe</translation>
    </message>
    <message>
        <source>Speed of one chip, against yours</source>
        <translation>Tempo eines Chips, gegenüber Ihrem</translation>
    </message>
    <message>
        <source>Speed of one chip, against the fastest</source>
        <translation>Tempo eines Chips, gegenüber dem schnellsten</translation>
    </message>
    <message>
        <source>“%1” is left out: no chip with these formats runs it.</source>
        <translation>„%1“ fehlt: Kein Chip mit diesen Formaten führt es aus.</translation>
    </message>
    <message>
        <source>No design within this limit can be built and meets every workload&apos;s targets.</source>
        <translation>Kein Entwurf innerhalb dieser Grenze ist baubar und erfüllt die Ziele jedes Workloads.</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>%1 designs were screened in this process and these formats, and the best were planned for every workload. Click a point of the front to put it on the board.</source>
        <translation>%1 Entwürfe in diesem Prozess und diesen Formaten wurden gesichtet und die besten für jeden Workload geplant. Ein Klick auf einen Punkt der Front legt ihn aufs Board.</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Die</translation>
    </message>
    <message>
        <source>%1 mm²</source>
        <translation>%1 mm²</translation>
    </message>
    <message>
        <source>%1 × %2² cells</source>
        <translation>%1 × %2² Zellen</translation>
    </message>
    <message>
        <source>%1 of SRAM</source>
        <translation>%1 SRAM</translation>
    </message>
    <message>
        <source>Floor plan of %1</source>
        <translation>Grundriss von %1</translation>
    </message>
    <message>
        <source>%1 × %2 mm, to scale; it can be built</source>
        <translation>%1 × %2 mm, maßstäblich; baubar</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>One user&apos;s answer of %1 tokens, in real time, under each card&apos;s planned load</source>
        <translation>Die Antwort von %1 Token für eine Person, in Echtzeit, unter der geplanten Last jeder Karte</translation>
    </message>
    <message>
        <source>What each card gets done in %1, in real time</source>
        <translation>Was jede Karte in %1 schafft, in Echtzeit</translation>
    </message>
    <message>
        <source>%1 · %2 ¢</source>
        <translation>%1 · %2 ¢</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>First after</source>
        <translation>Erstes nach</translation>
    </message>
    <message>
        <source>Then one every</source>
        <translation>Dann eines alle</translation>
    </message>
    <message>
        <source>Cents</source>
        <translation>Cent</translation>
    </message>
    <message>
        <source>To write each word, a language model reads all of its weights from memory. That is why a chip with fast memory answers sooner than one with a high peak, and why it pays to serve many people at once.</source>
        <translation>Für jedes Wort liest ein Sprachmodell alle seine Gewichte aus dem Speicher. Darum antwortet ein Chip mit schnellem Speicher früher als einer mit hohem Peak, und darum lohnt es sich, viele zugleich zu bedienen.</translation>
    </message>
    <message>
        <source>Schematic of %1</source>
        <translation>Schema von %1</translation>
    </message>
    <message>
        <source>The host&apos;s memory</source>
        <translation>Speicher des Hosts</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>A fabric with %1 DSP slices</source>
        <translation>Logik mit %1 DSP-Slices</translation>
    </message>
    <message>
        <source>%1 cores</source>
        <translation>%1 Kerne</translation>
    </message>
    <message>
        <source>%1 multiprocessors</source>
        <translation>%1 Multiprozessoren</translation>
    </message>
    <message>
        <source>Arrays: %1 of %2 × %3</source>
        <translation>Arrays: %1 mit %2 × %3</translation>
    </message>
    <message>
        <source>The runtime</source>
        <translation>Die Runtime</translation>
    </message>
    <message>
        <source>runs what the engine cannot</source>
        <translation>führt aus, was die Engine nicht kann</translation>
    </message>
    <message>
        <source>starts each kernel</source>
        <translation>startet jeden Kernel</translation>
    </message>
    <message>
        <source>%1 more like it</source>
        <translation>%1 weitere davon</translation>
    </message>
    <message>
        <source>Not to scale. Lit units work, and dots are data on its way.</source>
        <translation>Nicht maßstäblich. Leuchtende Einheiten arbeiten, Punkte sind Daten unterwegs.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>none is enough</source>
        <translation>nichts reicht</translation>
    </message>
    <message>
        <source>It hardly matters here.</source>
        <translation>Das spielt hier kaum eine Rolle.</translation>
    </message>
    <message>
        <source>Price, for equal cost</source>
        <translation>Preis, für gleiche Kosten</translation>
    </message>
    <message>
        <source>Even as a gift, it costs more to host, power and run.</source>
        <translation>Selbst geschenkt kostet er mehr an Host, Strom und Betrieb.</translation>
    </message>
    <message>
        <source>Rent an hour, for equal cost</source>
        <translation>Stundenmiete, für gleiche Kosten</translation>
    </message>
    <message>
        <source>It breaks even once %1 chips share the cost of its design.</source>
        <translation>Er rechnet sich, sobald %1 Chips die Kosten seines Entwurfs teilen.</translation>
    </message>
    <message>
        <source>It meets them. Each figure alone could fall this far</source>
        <translation>Die Karte erfüllt sie. Jeder Wert allein dürfte so weit sinken</translation>
    </message>
    <message>
        <source>It is ahead by %1. Each figure alone could fall this far</source>
        <translation>Die Karte liegt um %1 vorn. Jeder Wert allein dürfte so weit sinken</translation>
    </message>
    <message>
        <source>It does not fit, or misses its targets. Each change is made alone</source>
        <translation>Es passt nicht oder verfehlt die Ziele. Jede Änderung gilt für sich</translation>
    </message>
    <message>
        <source>It has %1 of that. Each change is made alone</source>
        <translation>Die Karte hat %1 davon. Jede Änderung gilt für sich</translation>
    </message>
    <message>
        <source>Speed per device</source>
        <translation>Tempo je Gerät</translation>
    </message>
    <message>
        <source>Its targets</source>
        <translation>Den Zielen</translation>
    </message>
    <message>
        <source>Bandwidth and peak</source>
        <translation>Bandbreite und Peak</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Peak</translation>
    </message>
    <message>
        <source>It still does not run.</source>
        <translation>Es läuft trotzdem nicht.</translation>
    </message>
    <message>
        <source>Still misses its targets: %1</source>
        <translation>Verfehlt weiter die Ziele: %1</translation>
    </message>
    <message>
        <source>At best %1 of it: %2</source>
        <translation>Bestenfalls %1 davon: %2</translation>
    </message>
    <message>
        <source>What would it take?</source>
        <translation>Was wäre nötig?</translation>
    </message>
    <message>
        <source>For a tie</source>
        <translation>Für Gleichstand</translation>
    </message>
    <message>
        <source>For %1 to equal %2</source>
        <translation>Damit %1 mit %2 gleichzieht</translation>
    </message>
    <message>
        <source>For %1 to reach %2 %3 on each device</source>
        <translation>Damit %1 je Gerät %2 %3 erreicht</translation>
    </message>
    <message>
        <source>For %1 to meet its targets</source>
        <translation>Damit %1 die Ziele erfüllt</translation>
    </message>
    <message>
        <source>The card is planned afresh for every value. A what-if costs no area, power or money; a chip that you design does.</source>
        <translation>Die Karte wird für jeden Wert neu geplant. Ein fiktiver Wert kostet weder Fläche, Leistung noch Geld; ein selbst entworfener Chip schon.</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>Produkte</translation>
    </message>
    <message>
        <source>SRAM only</source>
        <translation>Nur SRAM</translation>
    </message>
    <message>
        <source>The price of %1 shares its design among %2 chips, and this job takes %3. For those alone, each would cost %4.</source>
        <translation>Der Preis von %1 verteilt den Entwurf auf %2 Chips, und diese Aufgabe braucht %3. Für diese allein würde jeder %4 kosten.</translation>
    </message>
    <message>
        <source>Cost of a unit</source>
        <translation>Kosten einer Einheit</translation>
    </message>
    <message>
        <source>Parts, electricity and a share of the engineering. Typical and custom chips have assumed costs and the thriftiest card&apos;s power; their speed is not estimated.</source>
        <translation>Teile, Strom und ein Anteil der Entwicklung. Typische und eigene Chips haben angenommene Kosten und den Strom der sparsamsten Karte; ihr Tempo wird nicht geschätzt.</translation>
    </message>
    <message>
        <source>Prices are for single parts. Cards that miss a target or cannot be had are left out.</source>
        <translation>Die Preise gelten für Einzelstücke. Karten, die ein Ziel verfehlen oder nicht zu haben sind, fehlen.</translation>
    </message>
    <message>
        <source>Needs FPGA design work (1 or 0)</source>
        <translation>Braucht FPGA-Entwicklung (1 oder 0)</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Innen</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser Computer</translation>
    </message>
    <message>
        <source>No search has finished for this chip yet.</source>
        <translation>Für diesen Chip ist noch keine Suche fertig.</translation>
    </message>
    <message>
        <source>the reticle&apos;s limit</source>
        <translation>Grenze des Retikels</translation>
    </message>
    <message>
        <source>%1 in use</source>
        <translation>%1 genutzt</translation>
    </message>
    <message>
        <source>The bottleneck</source>
        <translation>Der Engpass</translation>
    </message>
    <message>
        <source>Picture of the chip</source>
        <translation>Bild des Chips</translation>
    </message>
    <message>
        <source>Graded: %1. Skipped: %2.</source>
        <translation>Ausgewertet: %1. Übersprungen: %2.</translation>
    </message>
    <message>
        <source>The folder holds no hand-in that can be graded.</source>
        <translation>Der Ordner enthält keine auswertbare Abgabe.</translation>
    </message>
    <message>
        <source>Checked. The answer is: %1</source>
        <translation>Geprüft. Die Antwort ist: %1</translation>
    </message>
    <message>
        <source>Checked. The challenge is not met at its start, and your solution meets it.</source>
        <translation>Geprüft. Die Aufgabe ist am Anfang nicht erfüllt, und Ihre Lösung erfüllt sie.</translation>
    </message>
    <message>
        <source>None yet. Make it on the board, and capture it.</source>
        <translation>Noch keine. Nehmen Sie sie auf dem Board vor, und erfassen Sie sie.</translation>
    </message>
    <message>
        <source>A task cannot add or remove a workload.</source>
        <translation>Eine Aufgabe kann keinen Workload hinzufügen oder entfernen.</translation>
    </message>
    <message>
        <source>The PDF would have no text, since no font was found. Install the font Inter.</source>
        <translation>Das PDF hätte keinen Text, da keine Schrift gefunden wurde. Installieren Sie die Schrift Inter.</translation>
    </message>
    <message>
        <source>TPU-like chip</source>
        <translation>TPU-artiger Chip</translation>
    </message>
    <message>
        <source>Edge NPU</source>
        <translation>Edge-NPU</translation>
    </message>
    <message>
        <source>SRAM-only chip</source>
        <translation>Reiner SRAM-Chip</translation>
    </message>
    <message>
        <source>Five kinds of chip</source>
        <translation>Fünf Arten von Chips</translation>
    </message>
    <message>
        <source>One network on a CPU, GPU, TPU, NPU and FPGA</source>
        <translation>Ein Netz auf CPU, GPU, TPU, NPU und FPGA</translation>
    </message>
    <message>
        <source>ResNet-50 on five architectures; the Chip tab looks inside each. The NPU is made for cameras, so it is the thriftiest and still no choice for a server.</source>
        <translation>ResNet-50 auf fünf Architekturen; der Reiter Chip schaut in jede hinein. Die NPU ist für Kameras gebaut: am sparsamsten, und doch keine Wahl für einen Server.</translation>
    </message>
    <message>
        <source>One network on a CPU, a GPU, a TPU, an NPU and an FPGA. Each is best at something.</source>
        <translation>Ein Netz auf einer CPU, GPU, TPU, NPU und einem FPGA. Jeder Chip kann etwas am besten.</translation>
    </message>
    <message>
        <source>One photo at a time</source>
        <translation>Ein Foto nach dem anderen</translation>
    </message>
    <message>
        <source>A CPU has a few dozen clever cores, and a GPU many simple ones. A TPU and an NPU have grids that only multiply. An FPGA is wired for the job. All five recognise photos with ResNet-50.</source>
        <translation>Eine CPU hat ein paar Dutzend kluge Kerne, eine GPU viele einfache. TPU und NPU haben Gitter, die nur multiplizieren. Ein FPGA wird für die Aufgabe verdrahtet. Alle fünf erkennen Fotos mit ResNet-50.</translation>
    </message>
    <message>
        <source>The TPU can do %1. With one photo at a time, how much of that is at work?</source>
        <translation>Die TPU schafft %1. Wie viel davon arbeitet bei einem Foto nach dem anderen?</translation>
    </message>
    <message>
        <source>Less than a fifth</source>
        <translation>Weniger als ein Fünftel</translation>
    </message>
    <message>
        <source>About half</source>
        <translation>Etwa die Hälfte</translation>
    </message>
    <message>
        <source>Nearly all</source>
        <translation>Fast alles</translation>
    </message>
    <message>
        <source>Only %1. Watch its array: few of its cells light up, since one photo is too little work. Click the other cards to look inside them. The small NPU puts %2 to work.</source>
        <translation>Nur %1. Sehen Sie auf das Array: Nur wenige Zellen leuchten, denn ein Foto ist zu wenig Arbeit. Klicken Sie die anderen Karten an, um hineinzusehen. Die kleine NPU nutzt %2.</translation>
    </message>
    <message>
        <source>Many at once</source>
        <translation>Viele zugleich</translation>
    </message>
    <message>
        <source>A server can collect photos, and work on a whole batch together.</source>
        <translation>Ein Server kann Fotos sammeln und einen ganzen Batch gemeinsam bearbeiten.</translation>
    </message>
    <message>
        <source>With 32 at a time, which chip handles the most photos a second?</source>
        <translation>Welcher Chip schafft mit 32 zugleich die meisten Fotos pro Sekunde?</translation>
    </message>
    <message>
        <source>The TPU went from %1 to %2 photos a second. The NPU went from %3 to %4: it was busy already. Big chips need big batches.</source>
        <translation>Die TPU kam von %1 auf %2 Fotos pro Sekunde. Die NPU kam von %3 auf %4: Sie war schon ausgelastet. Große Chips brauchen große Batches.</translation>
    </message>
    <message>
        <source>Work for a joule</source>
        <translation>Arbeit für ein Joule</translation>
    </message>
    <message>
        <source>TOPS per watt counts the useful operations that a chip gets from its energy.</source>
        <translation>TOPS pro Watt zählt die nützlichen Operationen, die ein Chip aus seiner Energie holt.</translation>
    </message>
    <message>
        <source>Which chip gets the most?</source>
        <translation>Welcher Chip holt am meisten heraus?</translation>
    </message>
    <message>
        <source>The NPU achieves %1 TOPS per watt, the GPU %2 and the CPU %3. The NPU keeps the network on the chip and decodes no instructions, so its energy goes into multiplying.</source>
        <translation>Die NPU erreicht %1 TOPS pro Watt, die GPU %2 und die CPU %3. Die NPU hält das Netz auf dem Chip und dekodiert keine Befehle; ihre Energie geht ins Multiplizieren.</translation>
    </message>
    <message>
        <source>The next model</source>
        <translation>Das nächste Modell</translation>
    </message>
    <message>
        <source>Next year’s network may need other operators, other formats and far more memory.</source>
        <translation>Das Netz von morgen braucht vielleicht andere Operatoren, andere Formate und weit mehr Speicher.</translation>
    </message>
    <message>
        <source>Which chip is the most flexible?</source>
        <translation>Welcher Chip ist am flexibelsten?</translation>
    </message>
    <message>
        <source>The CPU scores %1, the GPU %2 and the NPU %3. What makes a chip thrifty is what it leaves out, and the next model may need just that.</source>
        <translation>Die CPU erreicht %1, die GPU %2 und die NPU %3. Sparsam macht einen Chip, was er weglässt, und genau das braucht vielleicht das nächste Modell.</translation>
    </message>
    <message>
        <source>Quick and plenty</source>
        <translation>Schnell und viel</translation>
    </message>
    <message>
        <source>A shop’s search must handle many photos, and nobody may wait long. Find a batch that does both on one of these two.</source>
        <translation>Die Suche eines Shops muss viele Fotos schaffen, und niemand darf lange warten. Finden Sie einen Batch, der auf einem dieser zwei beides leistet.</translation>
    </message>
    <message>
        <source>Raise the batch, and watch the array light up.</source>
        <translation>Erhöhen Sie den Batch, und sehen Sie das Array aufleuchten.</translation>
    </message>
    <message>
        <source>A batch that is too large makes everyone wait. Try about a dozen.</source>
        <translation>Ein zu großer Batch lässt alle warten. Versuchen Sie etwa ein Dutzend.</translation>
    </message>
    <message>
        <source>With %1 at a time the TPU handles %2 photos a second, each within %3. No chip is fast by itself: it is fast on work that fills it.</source>
        <translation>Mit %1 zugleich schafft die TPU %2 Fotos pro Sekunde, jedes in %3. Kein Chip ist an sich schnell: Er ist schnell bei Arbeit, die ihn füllt.</translation>
    </message>
    <message>
        <source>Search queries come one by one, with 32 tokens each. That is so little work that the grid mostly waits for the host to start it: %1 of the time is overhead. Put it to work without making anyone wait long.</source>
        <translation>Suchanfragen kommen einzeln, mit je 32 Token. Das ist so wenig Arbeit, dass das Gitter meist auf den Start durch den Host wartet: %1 der Zeit sind Overhead. Lasten Sie es aus, ohne dass jemand lange wartet.</translation>
    </message>
    <message>
        <source>Starting a kernel and loading its weights take the same time for few input rows as for many.</source>
        <translation>Einen Kernel zu starten und seine Gewichte zu laden dauert für wenige Eingabezeilen so lange wie für viele.</translation>
    </message>
    <message>
        <source>What does one unit cost with your own ASIC, design and electricity included?</source>
        <translation>Was kostet eine Einheit mit Ihrem eigenen ASIC, samt Entwurf und Strom?</translation>
    </message>
    <message>
        <source>Prefill and decode pools</source>
        <translation>Pools für Prefill und Decode</translation>
    </message>
    <message>
        <source>Reading a prompt and writing an answer are different jobs. Large services give each its own chips.</source>
        <translation>Einen Prompt lesen und eine Antwort schreiben sind verschiedene Aufgaben. Große Dienste geben jeder eigene Chips.</translation>
    </message>
    <message>
        <source>Large chat</source>
        <translation>Großer Chat</translation>
    </message>
    <message>
        <source>Two jobs</source>
        <translation>Zwei Aufgaben</translation>
    </message>
    <message>
        <source>Sixteen H100s serve %1 people. Prefill reads a whole prompt at once; decode then writes one token for each user in every step.</source>
        <translation>Sechzehn H100 bedienen %1 Personen. Prefill liest einen ganzen Prompt auf einmal; Decode schreibt dann in jedem Schritt ein Token je Person.</translation>
    </message>
    <message>
        <source>Which does more arithmetic for each byte that it reads from memory?</source>
        <translation>Was rechnet mehr für jedes Byte, das es aus dem Speicher liest?</translation>
    </message>
    <message>
        <source>Prefill does %1 operations for each byte, and decode %2. The ridge is at %3, so one wants arithmetic and the other bandwidth.</source>
        <translation>Prefill macht %1 Operationen je Byte, Decode %2. Der Knickpunkt liegt bei %3: Das eine will Rechenleistung, das andere Bandbreite.</translation>
    </message>
    <message>
        <source>A long prompt gets in the way</source>
        <translation>Ein langer Prompt steht im Weg</translation>
    </message>
    <message>
        <source>Both jobs share the same chips. Now the users paste in long documents.</source>
        <translation>Beide Aufgaben teilen sich dieselben Chips. Nun fügen die Leute lange Dokumente ein.</translation>
    </message>
    <message>
        <source>With prompts of 8,000 tokens, how many times as long does each token of an answer take?</source>
        <translation>Wievielmal so lange dauert jedes Token einer Antwort bei Prompts von 8.000 Token?</translation>
    </message>
    <message>
        <source>It went from %1 to %2. Whenever a prompt comes in, everyone’s answer waits for it.</source>
        <translation>Es ging von %1 auf %2. Kommt ein Prompt herein, wartet jede Antwort auf ihn.</translation>
    </message>
    <message>
        <source>A pool for each</source>
        <translation>Für jede ein Pool</translation>
    </message>
    <message>
        <source>Some chips could do only prefill, and send each prompt’s KV cache to others that only decode.</source>
        <translation>Einige Chips könnten nur Prefill machen und den KV-Cache jedes Prompts an andere senden, die nur Decode machen.</translation>
    </message>
    <message>
        <source>With the same sixteen chips in two pools, what happens to the time for each token?</source>
        <translation>Was geschieht mit der Zeit je Token, wenn dieselben sechzehn Chips zwei Pools bilden?</translation>
    </message>
    <message>
        <source>It falls by more than a third</source>
        <translation>Sie sinkt um mehr als ein Drittel</translation>
    </message>
    <message>
        <source>It fell from %1 to %2, since no prompt interrupts any more. But the first token now takes %3 and not %4: prompts queue for their pool.</source>
        <translation>Sie sank von %1 auf %2, da kein Prompt mehr unterbricht. Aber das erste Token braucht nun %3 statt %4: Prompts stehen vor ihrem Pool an.</translation>
    </message>
    <message>
        <source>Not always</source>
        <translation>Nicht immer</translation>
    </message>
    <message>
        <source>The prompts are short again, and the chips are shared.</source>
        <translation>Die Prompts sind wieder kurz, und die Chips werden geteilt.</translation>
    </message>
    <message>
        <source>Do separate pools now give more tokens a second?</source>
        <translation>Liefern getrennte Pools nun mehr Token pro Sekunde?</translation>
    </message>
    <message>
        <source>Yes, a tenth more or better</source>
        <translation>Ja, ein Zehntel mehr oder besser</translation>
    </message>
    <message>
        <source>They give %1 tokens a second, against %2. Short prompts hardly interrupt, and a pool that waits is wasted. Pools pay for long prompts and strict targets.</source>
        <translation>Sie liefern %1 Token pro Sekunde, gegenüber %2. Kurze Prompts unterbrechen kaum, und ein wartender Pool ist verschwendet. Pools lohnen sich bei langen Prompts und strengen Zielen.</translation>
    </message>
    <message>
        <source>Match the pools</source>
        <translation>Die Pools abstimmen</translation>
    </message>
    <message>
        <source>The long documents are back, and someone gave prefill only four of the sixteen chips. Share them out better.</source>
        <translation>Die langen Dokumente sind zurück, und jemand gab Prefill nur vier der sechzehn Chips. Teilen Sie sie besser auf.</translation>
    </message>
    <message>
        <source>The slower pool sets the pace of both. See which one is always busy.</source>
        <translation>Der langsamere Pool bestimmt das Tempo beider. Sehen Sie nach, welcher immer beschäftigt ist.</translation>
    </message>
    <message>
        <source>Each request has 32 times as many tokens to read as to write. Give prefill most of the chips.</source>
        <translation>Jede Anfrage hat 32-mal so viele Token zu lesen wie zu schreiben. Geben Sie Prefill die meisten Chips.</translation>
    </message>
    <message>
        <source>With %1 chips on prefill, the service went from %2 to %3 tokens a second. Pools are matched when neither waits for the other.</source>
        <translation>Mit %1 Chips für Prefill kam der Dienst von %2 auf %3 Token pro Sekunde. Pools passen zueinander, wenn keiner auf den anderen wartet.</translation>
    </message>
    <message>
        <source>Design a chip</source>
        <translation>Einen Chip entwerfen</translation>
    </message>
    <message>
        <source>Every array and every stack of memory costs area, watts and dollars. Spend them where the workload needs them.</source>
        <translation>Jedes Array und jeder Speicherstapel kostet Fläche, Watt und Dollar. Geben Sie sie dort aus, wo der Workload sie braucht.</translation>
    </message>
    <message>
        <source>Twice the arrays</source>
        <translation>Doppelt so viele Arrays</translation>
    </message>
    <message>
        <source>This chip is yours. It has %1 mm² of silicon, and writes answers for %2 people at a time.</source>
        <translation>Dieser Chip gehört Ihnen. Er hat %1 mm² Silizium und schreibt Antworten für %2 Personen zugleich.</translation>
    </message>
    <message>
        <source>Twice the arrays give twice the peak. How many times as many tokens a second?</source>
        <translation>Doppelt so viele Arrays verdoppeln den Peak. Wievielmal so viele Token pro Sekunde?</translation>
    </message>
    <message>
        <source>It went from %1 to %2 tokens a second, while the die grew from %3 to %4 mm². The new arrays wait for memory, as the old ones did.</source>
        <translation>Es ging von %1 auf %2 Token pro Sekunde, während der Die von %3 auf %4 mm² wuchs. Die neuen Arrays warten auf den Speicher, wie schon die alten.</translation>
    </message>
    <message>
        <source>Back to eight arrays. Each stack of HBM beside the die needs a port on its edge.</source>
        <translation>Zurück zu acht Arrays. Jeder HBM-Stapel neben dem Die braucht einen Port an dessen Rand.</translation>
    </message>
    <message>
        <source>With four stacks in place of two, how many times as many tokens a second?</source>
        <translation>Wievielmal so viele Token pro Sekunde mit vier Stapeln statt zwei?</translation>
    </message>
    <message>
        <source>It went from %1 to %2. Decode buys bandwidth. It is not free: the chip now draws up to %3, not %4, and costs %5, not %6.</source>
        <translation>Es ging von %1 auf %2. Decode kauft Bandbreite. Umsonst ist sie nicht: Der Chip zieht nun bis zu %3 statt %4 und kostet %5 statt %6.</translation>
    </message>
    <message>
        <source>A large die</source>
        <translation>Ein großer Die</translation>
    </message>
    <message>
        <source>A wafer has a few defects, and each one spoils the die that it lands on.</source>
        <translation>Ein Wafer hat einige Defekte, und jeder verdirbt den Die, auf dem er landet.</translation>
    </message>
    <message>
        <source>With 32 arrays the die is %1 times as large. What happens to the cost of a good one?</source>
        <translation>Mit 32 Arrays ist der Die %1-mal so groß. Was geschieht mit den Kosten eines guten?</translation>
    </message>
    <message>
        <source>It grows as much as the area, or less</source>
        <translation>Sie wachsen wie die Fläche oder weniger</translation>
    </message>
    <message>
        <source>It grows more than the area</source>
        <translation>Sie wachsen stärker als die Fläche</translation>
    </message>
    <message>
        <source>It went from %1 to %2. Fewer dies fit on a wafer, and only %3 of them work, where %4 did. Much larger, and it would pass the reticle.</source>
        <translation>Sie stiegen von %1 auf %2. Weniger Dies passen auf einen Wafer, und nur %3 davon funktionieren, vorher %4. Viel größer, und er überschritte das Retikel.</translation>
    </message>
    <message>
        <source>One huge array</source>
        <translation>Ein riesiges Array</translation>
    </message>
    <message>
        <source>Now it recognises photos, with layers as narrow as 64 channels. One array of 512 × 512 has as many cells as sixteen of 128 × 128.</source>
        <translation>Nun erkennt er Fotos, mit Schichten von teils nur 64 Kanälen. Ein Array von 512 × 512 hat so viele Zellen wie sechzehn von 128 × 128.</translation>
    </message>
    <message>
        <source>What happens to the speed with the one?</source>
        <translation>Was geschieht mit dem Tempo bei dem einen?</translation>
    </message>
    <message>
        <source>It fell from %1 to %2 photos a second, at the same peak. A narrow layer fills only a corner of the array. A large one is thriftier, since each number that is read passes more cells, but only while it is full.</source>
        <translation>Es fiel von %1 auf %2 Fotos pro Sekunde, bei gleichem Peak. Eine schmale Schicht füllt nur eine Ecke des Arrays. Ein großes ist sparsamer, da jede gelesene Zahl mehr Zellen durchläuft, aber nur solange es voll ist.</translation>
    </message>
    <message>
        <source>A chip for chat</source>
        <translation>Ein Chip für Chat</translation>
    </message>
    <message>
        <source>Back to chat. Make the chip faster, on a smaller die.</source>
        <translation>Zurück zum Chat. Machen Sie den Chip schneller, auf einem kleineren Die.</translation>
    </message>
    <message>
        <source>Take area from what waits, and give it to what it waits for.</source>
        <translation>Nehmen Sie Fläche von dem, was wartet, und geben Sie sie dem, worauf es wartet.</translation>
    </message>
    <message>
        <source>A model of 16 GB gains little from SRAM. Try fewer arrays, less SRAM and more stacks.</source>
        <translation>Ein Modell von 16 GB hat wenig von SRAM. Versuchen Sie weniger Arrays, weniger SRAM und mehr Stapel.</translation>
    </message>
    <message>
        <source>One way has %1 mm² and makes %2 tokens a second, where %3 mm² made %4. Chip › Explore tries ten thousand such designs for you.</source>
        <translation>Ein Weg hat %1 mm² und schafft %2 Token pro Sekunde, wo %3 mm² %4 schafften. Chip › Erkunden probiert zehntausend solcher Entwürfe für Sie.</translation>
    </message>
    <message>
        <source>Measure your own computer</source>
        <translation>Den eigenen Computer messen</translation>
    </message>
    <message>
        <source>A roofline is no theory. Time your own computer, and see its products land under the roof.</source>
        <translation>Eine Roofline ist keine Theorie. Messen Sie Ihren Computer, und sehen Sie seine Produkte unter dem Dach landen.</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>Eine Zeile</translation>
    </message>
    <message>
        <source>A desktop processor reads %1 and computes %2. It multiplies one row by a matrix of 4,096 × 4,096 weights, as a language model does for each token.</source>
        <translation>Ein Desktop-Prozessor liest %1 und rechnet %2. Er multipliziert eine Zeile mit einer Matrix von 4.096 × 4.096 Gewichten, wie ein Sprachmodell für jedes Token.</translation>
    </message>
    <message>
        <source>Which of the two sets its speed?</source>
        <translation>Was von beiden bestimmt sein Tempo?</translation>
    </message>
    <message>
        <source>The memory</source>
        <translation>Der Speicher</translation>
    </message>
    <message>
        <source>The cores</source>
        <translation>Die Kerne</translation>
    </message>
    <message>
        <source>The memory. Each weight is read, used once and dropped, so only %1 of the peak is at work.</source>
        <translation>Der Speicher. Jedes Gewicht wird gelesen, einmal benutzt und verworfen; so arbeiten nur %1 des Peaks.</translation>
    </message>
    <message>
        <source>Many rows</source>
        <translation>Viele Zeilen</translation>
    </message>
    <message>
        <source>With 256 rows, each weight that is read is used 256 times.</source>
        <translation>Bei 256 Zeilen wird jedes gelesene Gewicht 256-mal benutzt.</translation>
    </message>
    <message>
        <source>How many times as many operations a second does it then do?</source>
        <translation>Wievielmal so viele Operationen pro Sekunde macht er dann?</translation>
    </message>
    <message>
        <source>It went from %1 to %2. The point climbed the slope until it met the ceiling, so the gain is far less than 256 times.</source>
        <translation>Es ging von %1 auf %2. Der Punkt stieg die Schräge hinauf bis zur Decke; der Gewinn ist daher weit kleiner als das 256-Fache.</translation>
    </message>
    <message>
        <source>Now yours</source>
        <translation>Nun Ihrer</translation>
    </message>
    <message>
        <source>So far all was estimated. Now your own computer runs these products, from one row to thousands.</source>
        <translation>Bisher war alles geschätzt. Nun führt Ihr eigener Computer diese Produkte aus, von einer Zeile bis zu Tausenden.</translation>
    </message>
    <message>
        <source>On the desktop, 256 rows put %1 of the peak to work. Could a real run pass the roof?</source>
        <translation>Auf dem Desktop nutzen 256 Zeilen %1 des Peaks. Könnte ein echter Lauf das Dach übersteigen?</translation>
    </message>
    <message>
        <source>Yes, with a good library</source>
        <translation>Ja, mit einer guten Bibliothek</translation>
    </message>
    <message>
        <source>No, it can only come close</source>
        <translation>Nein, er kann ihm nur nahekommen</translation>
    </message>
    <message>
        <source>It takes about six seconds, and nothing leaves your computer.</source>
        <translation>Es dauert etwa sechs Sekunden, und nichts verlässt Ihren Computer.</translation>
    </message>
    <message>
        <source>No run passes the roof: weights cannot be used before they arrive, and the cores cannot do more than their peak. Small batches often fall below the estimate, since the library first copies the weights into an order that suits large ones.</source>
        <translation>Kein Lauf übersteigt das Dach: Gewichte sind erst nutzbar, wenn sie da sind, und die Kerne schaffen nicht mehr als ihren Peak. Kleine Batches bleiben oft unter der Schätzung, da die Bibliothek die Gewichte erst in eine Ordnung für große kopiert.</translation>
    </message>
    <message>
        <source>Reach the ceiling</source>
        <translation>Die Decke erreichen</translation>
    </message>
    <message>
        <source>Back on the desktop, find a number of rows that puts most of the cores to work, and no more rows than that needs.</source>
        <translation>Zurück am Desktop: Finden Sie eine Zeilenzahl, die die Kerne größtenteils auslastet, und nicht mehr Zeilen als dafür nötig.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>The ridge is at %1 operations for each byte. A weight has four bytes.</source>
        <translation>Der Knickpunkt liegt bei %1 Operationen je Byte. Ein Gewicht hat vier Bytes.</translation>
    </message>
    <message>
        <source>Each row does two operations with each weight. Twice the ridge in rows gets there; go somewhat beyond.</source>
        <translation>Jede Zeile macht zwei Operationen mit jedem Gewicht. Doppelt so viele Zeilen wie der Knickpunkt reichen dorthin; gehen Sie etwas darüber.</translation>
    </message>
    <message>
        <source>With %1 rows, %2 of the peak is at work. Your own computer has its own ridge, and so its own best batch.</source>
        <translation>Mit %1 Zeilen arbeiten %2 des Peaks. Ihr Computer hat seinen eigenen Knickpunkt und damit seinen eigenen besten Batch.</translation>
    </message>
    <message>
        <source>Rafter has no estimate for a KV cache that stays with the host (-nkvo)</source>
        <translation>Rafter hat keine Schätzung für einen KV-Cache, der beim Host bleibt (-nkvo)</translation>
    </message>
    <message>
        <source>“%1” is another model or format that Rafter does not recognise; give it a file of its own.</source>
        <translation>„%1“ ist ein weiteres Modell oder Format, das Rafter nicht erkennt; geben Sie ihm eine eigene Datei.</translation>
    </message>
    <message>
        <source>no design to check</source>
        <translation>kein Entwurf zu prüfen</translation>
    </message>
    <message>
        <source>%1: its task “%2” is not in the lesson, and is left out</source>
        <translation>%1: die Aufgabe „%2“ steht nicht in der Lektion und wird ausgelassen</translation>
    </message>
    <message>
        <source>The process is too slow for this clock: %1 V, of %2 at most.</source>
        <translation>Der Prozess ist zu langsam für diesen Takt: %1 V, höchstens %2.</translation>
    </message>
    <message>
        <source>Links and host port</source>
        <translation>Links und Host-Port</translation>
    </message>
    <message>
        <source>Moving it across the die</source>
        <translation>Transport über den Die</translation>
    </message>
    <message>
        <source>Each workload has a chip of its own here. Planned on one chip, they may cost less.</source>
        <translation>Jeder Workload hat hier einen eigenen Chip. Auf einem Chip geplant, kosten sie vielleicht weniger.</translation>
    </message>
    <message>
        <source>choose a goal that your change meets</source>
        <translation>wählen Sie ein Ziel, das Ihre Änderung erreicht</translation>
    </message>
</context>
<context>
    <name>rafter::ModelDropZone</name>
    <message>
        <source>Drop a model file</source>
        <translation>Modelldatei ablegen</translation>
    </message>
    <message>
        <source>Drop a file here, or click to choose one. Its weights are never read.</source>
        <translation>Datei hier ablegen oder per Klick auswählen. Ihre Gewichte werden nie gelesen.</translation>
    </message>
</context>
<context>
    <name>rafter::MoreSection</name>
    <message>
        <source>Name of the workload</source>
        <translation>Name des Workloads</translation>
    </message>
    <message>
        <source>Workload, on every card</source>
        <translation>Workload, auf allen Karten</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>This card</source>
        <translation>Diese Karte</translation>
    </message>
    <message>
        <source>Rename workload</source>
        <translation>Workload umbenennen</translation>
    </message>
    <message>
        <source>More: runtime, layout, purchase</source>
        <translation>Mehr: Runtime, Aufteilung, Kauf</translation>
    </message>
    <message>
        <source>The purchase</source>
        <translation>Die Beschaffung</translation>
    </message>
</context>
<context>
    <name>rafter::NoticeBar</name>
    <message>
        <source>Close the notice</source>
        <translation>Hinweis schließen</translation>
    </message>
</context>
<context>
    <name>rafter::NumberField</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>rafter::OutcomeBox</name>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Drag a workload here from the palette.</source>
        <translation>Ziehen Sie einen Workload aus der Palette hierher.</translation>
    </message>
    <message>
        <source>“%1” is not on this card.</source>
        <translation>„%1“ liegt nicht auf dieser Karte.</translation>
    </message>
    <message>
        <source>Put it here too</source>
        <translation>Auch hier ablegen</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Passt</translation>
    </message>
    <message>
        <source>about %1 %2</source>
        <translation>etwa %1 %2</translation>
    </message>
    <message>
        <source>on %1 devices</source>
        <translation>auf %1 Geräten</translation>
    </message>
    <message>
        <source>Four in five real measurements are expected to fall in this range. Runtime: %1.</source>
        <translation>Vier von fünf echten Messungen sollten in diesen Bereich fallen. Runtime: %1.</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>fest</translation>
    </message>
    <message>
        <source>All the devices that the demand takes, and their cost, paid for in the cheapest way</source>
        <translation>Alle Geräte, die der Bedarf verlangt, und ihre Kosten bei der günstigsten Zahlungsweise</translation>
    </message>
    <message>
        <source>Throughput for each device, against the pinned baseline</source>
        <translation>Durchsatz pro Gerät gegenüber der Referenz</translation>
    </message>
</context>
<context>
    <name>rafter::OutcomeLine</name>
    <message>
        <source>Put “%1” here too</source>
        <translation>„%1“ auch hierher legen</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>fest</translation>
    </message>
    <message>
        <source>Drag a workload here from the palette.</source>
        <translation>Ziehen Sie einen Workload aus der Palette hierher.</translation>
    </message>
    <message>
        <source>Fits: about %1 %2</source>
        <translation>Passt: etwa %1 %2</translation>
    </message>
    <message>
        <source>/s</source>
        <translation>/s</translation>
    </message>
</context>
<context>
    <name>rafter::OverviewTab</name>
    <message>
        <source>Edit assumptions</source>
        <translation>Annahmen…</translation>
    </message>
</context>
<context>
    <name>rafter::OwnDevices</name>
    <message>
        <source>My %1</source>
        <translation>%1 (eigenes Gerät)</translation>
    </message>
    <message>
        <source>Edit device…</source>
        <translation>Gerät bearbeiten…</translation>
    </message>
    <message>
        <source>Figures and sources…</source>
        <translation>Kennzahlen und Quellen…</translation>
    </message>
    <message>
        <source>Device &amp;catalog…</source>
        <translation>Geräte&amp;katalog…</translation>
    </message>
    <message>
        <source>Import a de&amp;vice…</source>
        <translation>&amp;Gerät importieren…</translation>
    </message>
    <message>
        <source>&amp;New device</source>
        <translation>&amp;Neues Gerät</translation>
    </message>
    <message>
        <source>Compare all devices…</source>
        <translation>Alle Geräte vergleichen…</translation>
    </message>
    <message>
        <source>Design your own…</source>
        <translation>Eigenes entwerfen…</translation>
    </message>
    <message>
        <source>Edit a copy…</source>
        <translation>Kopie bearbeiten…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The device cannot be imported.</source>
        <translation>Das Gerät kann nicht importiert werden.</translation>
    </message>
    <message>
        <source>Save and use on this card</source>
        <translation>Speichern und für diese Karte nutzen</translation>
    </message>
    <message>
        <source>Save and add to board</source>
        <translation>Speichern und aufs Board legen</translation>
    </message>
    <message>
        <source>Edit device</source>
        <translation>Gerät bearbeiten</translation>
    </message>
    <message>
        <source>See inside</source>
        <translation>Hineinsehen</translation>
    </message>
    <message>
        <source>What would it take?</source>
        <translation>Was wäre nötig?</translation>
    </message>
    <message>
        <source>From its parts</source>
        <translation>Aus seinen Teilen</translation>
    </message>
    <message>
        <source>Measure this computer</source>
        <translation>Diesen Computer messen</translation>
    </message>
    <message>
        <source>From its figures</source>
        <translation>Aus seinen Kennzahlen</translation>
    </message>
</context>
<context>
    <name>rafter::Palette</name>
    <message>
        <source>Workloads</source>
        <translation>Workloads</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the palette</source>
        <translation>Palette durchsuchen</translation>
    </message>
    <message>
        <source>Items to put on the board</source>
        <translation>Elemente für das Board</translation>
    </message>
    <message>
        <source>Class of device</source>
        <translation>Geräteklasse</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
</context>
<context>
    <name>rafter::PaletteList</name>
    <message>
        <source>%1 parameters</source>
        <translation>%1 Parameter</translation>
    </message>
    <message>
        <source>Your models</source>
        <translation>Ihre Modelle</translation>
    </message>
    <message>
        <source>Language models</source>
        <translation>Sprachmodelle</translation>
    </message>
    <message>
        <source>Other networks</source>
        <translation>Andere Netze</translation>
    </message>
    <message>
        <source>Your devices</source>
        <translation>Ihre Geräte</translation>
    </message>
    <message>
        <source>Drag it to the board, or double-click.</source>
        <translation>Aufs Board ziehen oder doppelklicken.</translation>
    </message>
    <message>
        <source>Add to board</source>
        <translation>Aufs Board legen</translation>
    </message>
    <message>
        <source>Put it on the selected card only</source>
        <translation>Nur auf die gewählte Karte legen</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>Diffusion models</source>
        <translation>Diffusionsmodelle</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Eingeklappt</translation>
    </message>
    <message>
        <source>Unfolded</source>
        <translation>Ausgeklappt</translation>
    </message>
</context>
<context>
    <name>rafter::PlanSection</name>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Respect its limits of supply again</source>
        <translation>Seine Liefergrenzen wieder beachten</translation>
    </message>
    <message>
        <source>Allow it anyway</source>
        <translation>Trotzdem zulassen</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Let Rafter plan “%1”</source>
        <translation>Rafter „%1“ planen lassen</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>Festgelegt: %1</translation>
    </message>
</context>
<context>
    <name>rafter::Player</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
</context>
<context>
    <name>rafter::PoolsSection</name>
    <message>
        <source>Pools and speculation</source>
        <translation>Pools und Spekulation</translation>
    </message>
</context>
<context>
    <name>rafter::PrecisionSection</name>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
</context>
<context>
    <name>rafter::QuestionBox</name>
    <message>
        <source>Your prediction</source>
        <translation>Ihre Vorhersage</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Vorhersagen</translation>
    </message>
</context>
<context>
    <name>rafter::RacePage</name>
    <message>
        <source>Start over</source>
        <translation>Von vorn</translation>
    </message>
</context>
<context>
    <name>rafter::Recovery</name>
    <message>
        <source>Autosave is not working. %1</source>
        <translation>Das automatische Speichern funktioniert nicht. %1</translation>
    </message>
    <message>
        <source>Rafter stopped with unsaved changes, last kept on %1.</source>
        <translation>Rafter wurde mit ungespeicherten Änderungen beendet, zuletzt gesichert am %1.</translation>
    </message>
    <message>
        <source>Restore them</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>rafter::ReportDialog</name>
    <message>
        <source>Estimating…</source>
        <translation>Schätzung läuft…</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>PDF-Export</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Pages: %1</source>
        <translation>Seiten: %1</translation>
    </message>
</context>
<context>
    <name>rafter::ResultsCover</name>
    <message>
        <source>Predict what will happen, then look.</source>
        <translation>Erst vorhersagen, dann nachsehen.</translation>
    </message>
    <message>
        <source>Reveal the results</source>
        <translation>Ergebnisse aufdecken</translation>
    </message>
    <message>
        <source>Results are hidden</source>
        <translation>Die Ergebnisse sind verborgen</translation>
    </message>
</context>
<context>
    <name>rafter::RooflineTab</name>
    <message>
        <source>Other cards</source>
        <translation>Andere Karten</translation>
    </message>
    <message>
        <source>Other precisions</source>
        <translation>Andere Präzisionen</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Operatoren</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Memory levels</source>
        <translation>Speicherebenen</translation>
    </message>
</context>
<context>
    <name>rafter::ScopeChooser</name>
    <message>
        <source>Power at the chip</source>
        <translation>Leistung am Chip</translation>
    </message>
    <message>
        <source>Power at the system</source>
        <translation>Leistung am System</translation>
    </message>
    <message>
        <source>Power at the facility</source>
        <translation>Leistung am Standort</translation>
    </message>
    <message>
        <source>Change where power is counted</source>
        <translation>Ändern, wo die Leistung gezählt wird</translation>
    </message>
    <message>
        <source>The system adds the host; the facility adds cooling and distribution too.</source>
        <translation>Beim System kommt der Host hinzu, beim Standort auch Kühlung und Verteilung.</translation>
    </message>
</context>
<context>
    <name>rafter::SearchDialog</name>
    <message>
        <source>Put the shortlist on the board</source>
        <translation>Auswahl aufs Board legen</translation>
    </message>
    <message>
        <source>Find best hardware</source>
        <translation>Hardware finden</translation>
    </message>
    <message>
        <source>Shortlist</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>Pareto-Front</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The first %1 take the place of the cards on the board. Undo brings those back.</source>
        <translation>Die ersten %1 ersetzen die Karten auf dem Board. Rückgängig holt diese zurück.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search: %1</source>
        <translation>Suche: %1</translation>
    </message>
    <message>
        <source>Allow it anyway</source>
        <translation>Trotzdem zulassen</translation>
    </message>
    <message>
        <source>Sets aside the selected device&apos;s licence, use, delivery, end of sale and largest cluster.</source>
        <translation>Übergeht Lizenz, Zweck, Lieferung, Verkaufsende und größten Cluster des gewählten Geräts.</translation>
    </message>
</context>
<context>
    <name>rafter::SearchForm</name>
    <message>
        <source>The work</source>
        <translation>Die Arbeit</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Your situation</source>
        <translation>Ihre Situation</translation>
    </message>
    <message>
        <source>Where it runs</source>
        <translation>Wo es läuft</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Data centre or cloud</source>
        <translation>Rechenzentrum oder Cloud</translation>
    </message>
    <message>
        <source>Cloud only</source>
        <translation>Nur Cloud</translation>
    </message>
    <message>
        <source>Our own servers</source>
        <translation>Eigene Server</translation>
    </message>
    <message>
        <source>Desktop, phone, board</source>
        <translation>PC, Handy, Platine</translation>
    </message>
    <message>
        <source>Built into a product</source>
        <translation>In einem Produkt</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>Das Modell</translation>
    </message>
    <message>
        <source>Stays as it is</source>
        <translation>Bleibt, wie es ist</translation>
    </message>
    <message>
        <source>May be replaced</source>
        <translation>Kann ersetzt werden</translation>
    </message>
    <message>
        <source>Needs our own kernels</source>
        <translation>Braucht eigene Kernel</translation>
    </message>
    <message>
        <source>Lock-in</source>
        <translation>Lock-in</translation>
    </message>
    <message>
        <source>Is acceptable</source>
        <translation>Ist akzeptabel</translation>
    </message>
    <message>
        <source>Not to one cloud</source>
        <translation>Nicht an eine Cloud</translation>
    </message>
    <message>
        <source>As little as possible</source>
        <translation>So wenig wie möglich</translation>
    </message>
    <message>
        <source>Best means</source>
        <translation>Am besten heißt</translation>
    </message>
    <message>
        <source>Cheapest</source>
        <translation>Am günstigsten</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Am schnellsten</translation>
    </message>
    <message>
        <source>Least energy</source>
        <translation>Am sparsamsten</translation>
    </message>
    <message>
        <source>Allow a lower precision</source>
        <translation>Geringere Präzision erlauben</translation>
    </message>
    <message>
        <source>Also tries 8-bit and 4-bit formats, and shows their published loss of quality.</source>
        <translation>Probiert auch 8- und 4-Bit-Formate und zeigt ihren veröffentlichten Qualitätsverlust.</translation>
    </message>
    <message>
        <source>Frameworks that must run</source>
        <translation>Frameworks, die laufen müssen</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>For all years, for the training run, or for one unit of a product.</source>
        <translation>Für alle Jahre, für den Trainingslauf oder für ein Stück eines Produkts.</translation>
    </message>
    <message>
        <source>Budget ($)</source>
        <translation>Budget ($)</translation>
    </message>
    <message>
        <source>Peak demand (%1)</source>
        <translation>Spitzenbedarf (%1)</translation>
    </message>
</context>
<context>
    <name>rafter::SegmentedControl</name>
    <message>
        <source>More choices</source>
        <translation>Weitere Optionen</translation>
    </message>
</context>
<context>
    <name>rafter::SettingsPanel</name>
    <message>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
</context>
<context>
    <name>rafter::SignInDialog</name>
    <message>
        <source>The work done so far is mine</source>
        <translation>Die bisherige Arbeit ist meine</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Your work is kept under your name and your word, and comes back when you give both again. The word keeps others from seeing it in Rafter; it does not encrypt the file.</source>
        <translation>Ihre Arbeit wird unter Ihrem Namen und Ihrem Wort abgelegt und kommt zurück, wenn Sie beides wieder angeben. Das Wort verbirgt sie in Rafter vor anderen; es verschlüsselt die Datei nicht.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>A word of your own</source>
        <translation>Ein eigenes Wort</translation>
    </message>
</context>
<context>
    <name>rafter::SimulationPage</name>
    <message>
        <source>Progress of the simulation</source>
        <translation>Fortschritt der Simulation</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simulieren</translation>
    </message>
</context>
<context>
    <name>rafter::SliderRow</name>
    <message>
        <source>Auto (%1)</source>
        <translation>Auto (%1)</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
</context>
<context>
    <name>rafter::StudyFiles</name>
    <message>
        <source>Rafter studies (*.rafter)</source>
        <translation>Rafter-Studien (*.rafter)</translation>
    </message>
    <message>
        <source>Open a study</source>
        <translation>Studie öffnen</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation>
            <numerusform>…und %n weiterer.</numerusform>
            <numerusform>…und %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Use the catalog&apos;s figures</source>
        <translation>Kennzahlen des Katalogs verwenden</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Anderswo speichern…</translation>
    </message>
    <message>
        <source>The study changed while it was being saved. Save it again.</source>
        <translation>Die Studie hat sich während des Speicherns geändert. Speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>Save the study</source>
        <translation>Studie speichern</translation>
    </message>
    <message>
        <source>“%1” was moved or deleted.</source>
        <translation>„%1“ wurde verschoben oder gelöscht.</translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation>Erneut speichern</translation>
    </message>
    <message>
        <source>“%1” was changed by another program.</source>
        <translation>„%1“ wurde von einem anderen Programm geändert.</translation>
    </message>
    <message>
        <source>Drop this version and reload</source>
        <translation>Diese Version verwerfen und neu laden</translation>
    </message>
    <message>
        <source>Save this version as…</source>
        <translation>Diese Version speichern unter…</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>Die Datei wurde geändert</translation>
    </message>
    <message>
        <source>“%1” was changed elsewhere, on %2. Replacing it loses those changes.</source>
        <translation>„%1“ wurde am %2 an anderer Stelle geändert. Beim Ersetzen gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>rafter::SweepTab</name>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
</context>
<context>
    <name>rafter::SystemTab</name>
    <message>
        <source>Progress of the plan</source>
        <translation>Fortschritt des Plans</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Let Rafter place every workload</source>
        <translation>Rafter alle Workloads platzieren lassen</translation>
    </message>
    <message>
        <source>Move a workload</source>
        <translation>Workload verschieben</translation>
    </message>
    <message>
        <source>Join two stages</source>
        <translation>Zwei Stufen verbinden</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Verbindung lösen</translation>
    </message>
</context>
<context>
    <name>rafter::SystolicView</name>
    <message>
        <source>Systolic array</source>
        <translation>Systolisches Array</translation>
    </message>
    <message>
        <source>Size of the weights</source>
        <translation>Größe der Gewichte</translation>
    </message>
    <message>
        <source>One cycle</source>
        <translation>Ein Takt</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
</context>
<context>
    <name>rafter::TablePanel</name>
    <message>
        <source>Copy for a spreadsheet</source>
        <translation>Für eine Tabellenkalkulation kopieren</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Als CSV speichern…</translation>
    </message>
</context>
<context>
    <name>rafter::TaskForm</name>
    <message>
        <source>Capture the change</source>
        <translation>Änderung erfassen</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Predict how many times a figure changes</source>
        <translation>Vorhersagen, um welchen Faktor sich eine Kennzahl ändert</translation>
    </message>
    <message>
        <source>Predict a figure</source>
        <translation>Eine Kennzahl vorhersagen</translation>
    </message>
    <message>
        <source>Predict which card does best</source>
        <translation>Vorhersagen, welche Karte am besten ist</translation>
    </message>
    <message>
        <source>Meet goals; the change is the solution</source>
        <translation>Ziele erfüllen; die Änderung ist die Lösung</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Lernende</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Goal %1</source>
        <translation>Ziel %1</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>What the student needs to know first</source>
        <translation>Was man vorher wissen muss</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Left empty, it is made from the figure</source>
        <translation>Bleibt sie leer, entsteht sie aus der Kennzahl</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>Einer je Zeile</translation>
    </message>
    <message>
        <source>Written reason</source>
        <translation>Schriftliche Begründung</translation>
    </message>
    <message>
        <source>A question to answer in writing, if you want one</source>
        <translation>Eine schriftlich zu beantwortende Frage, falls gewünscht</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Shown afterwards, following the figures</source>
        <translation>Erscheint danach, nach den Zahlen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>mindestens</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>höchstens</translation>
    </message>
</context>
<context>
    <name>rafter::TaskPage</name>
    <message>
        <source>Done: %1</source>
        <translation>Erledigt: %1</translation>
    </message>
    <message>
        <source>Not yet: %1</source>
        <translation>Noch offen: %1</translation>
    </message>
    <message>
        <source>Devices for this task</source>
        <translation>Geräte für diese Aufgabe</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <translation>Für mich erledigen</translation>
    </message>
    <message>
        <source>Design challenge</source>
        <translation>Entwurfsaufgabe</translation>
    </message>
    <message>
        <source>Give me a hint</source>
        <translation>Tipp geben</translation>
    </message>
    <message>
        <source>Show a solution</source>
        <translation>Eine Lösung zeigen</translation>
    </message>
    <message>
        <source>Challenge met.</source>
        <translation>Aufgabe gelöst.</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Eine Lösung</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>The estimates no longer agree with all of this text. Trust the figures.</source>
        <translation>Die Schätzungen passen nicht mehr zu allem in diesem Text. Vertrauen Sie den Zahlen.</translation>
    </message>
    <message>
        <source>Do this task again</source>
        <translation>Aufgabe wiederholen</translation>
    </message>
    <message>
        <source>Drag or double-click</source>
        <translation>Ziehen oder doppelklicken</translation>
    </message>
    <message>
        <source>Lesson step</source>
        <translation>Schritt der Lektion</translation>
    </message>
    <message>
        <source>%1 (goal: %2)</source>
        <translation>%1 (Ziel: %2)</translation>
    </message>
    <message>
        <source>Submit design</source>
        <translation>Entwurf einreichen</translation>
    </message>
    <message>
        <source>Go on without measuring</source>
        <translation>Ohne Messung weiter</translation>
    </message>
    <message>
        <source>In your own words</source>
        <translation>In eigenen Worten</translation>
    </message>
    <message>
        <source>Keep my answer</source>
        <translation>Antwort behalten</translation>
    </message>
    <message>
        <source>It is %1 characters too long.</source>
        <translation>Sie ist %1 Zeichen zu lang.</translation>
    </message>
    <message>
        <source>Your work is kept. This is an assignment, so your teacher has the answers.</source>
        <translation>Ihre Arbeit ist gespeichert. Dies ist eine Hausaufgabe; die Antworten hat Ihre Lehrkraft.</translation>
    </message>
</context>
<context>
    <name>rafter::Teaching</name>
    <message>
        <source>The folder of hand-ins</source>
        <translation>Der Ordner mit den Abgaben</translation>
    </message>
</context>
<context>
    <name>rafter::TimelinePanel</name>
    <message>
        <source>Pipeline timeline</source>
        <translation>Zeitverlauf der Pipeline</translation>
    </message>
    <message>
        <source>stage %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>forward</source>
        <translation>Forward</translation>
    </message>
    <message>
        <source>backward</source>
        <translation>Backward</translation>
    </message>
</context>
<context>
    <name>rafter::Tour</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Skip the tour</source>
        <translation>Tour überspringen</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>rafter::TrafficSection</name>
    <message>
        <source>Traffic: users, tails, prefixes, trace</source>
        <translation>Verkehr: Nutzer, Perzentile, Trace</translation>
    </message>
    <message>
        <source>Azure&apos;s or Mooncake&apos;s layout, or a table of time, input and output tokens. You can also drop it on a card.</source>
        <translation>Im Aufbau von Azure oder Mooncake, oder eine Tabelle aus Zeit, Eingabe- und Ausgabe-Token. Sie können ihn auch auf eine Karte ziehen.</translation>
    </message>
    <message>
        <source>Remove the trace</source>
        <translation>Trace entfernen</translation>
    </message>
    <message>
        <source>For random arrivals and spreads of lengths, leave the concurrent requests on Auto and choose a percentile.</source>
        <translation>Für zufällige Ankünfte und streuende Längen lassen Sie die parallelen Anfragen auf Auto und wählen ein Perzentil.</translation>
    </message>
    <message>
        <source>Load a trace…</source>
        <translation>Trace laden…</translation>
    </message>
</context>
<context>
    <name>rafter::TrainingTab</name>
    <message>
        <source>Let Rafter choose</source>
        <translation>Rafter wählen lassen</translation>
    </message>
    <message>
        <source>Let Rafter choose the layout</source>
        <translation>Rafter die Aufteilung wählen lassen</translation>
    </message>
    <message>
        <source>Set the device count</source>
        <translation>Geräteanzahl setzen</translation>
    </message>
    <message>
        <source>Use another layout</source>
        <translation>Andere Aufteilung verwenden</translation>
    </message>
</context>
<context>
    <name>rafter::ViewPanel</name>
    <message>
        <source>Save numbers as CSV…</source>
        <translation>Zahlen als CSV speichern…</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Copy or save</source>
        <translation>Kopieren oder speichern</translation>
    </message>
    <message>
        <source>Show as a table</source>
        <translation>Als Tabelle zeigen</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1-Dateien (*.%2)</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Es wurde nichts exportiert</translation>
    </message>
    <message>
        <source>Back to its size (double click, or F3)</source>
        <translation>Zurück zur alten Größe (Doppelklick oder F3)</translation>
    </message>
    <message>
        <source>Enlarge (double click, or F3)</source>
        <translation>Vergrößern (Doppelklick oder F3)</translation>
    </message>
</context>
<context>
    <name>rafter::WelcomeDialog</name>
    <message>
        <source>Welcome to Rafter</source>
        <translation>Willkommen bei Rafter</translation>
    </message>
    <message>
        <source>Put ML workloads on GPUs, TPUs, NPUs, FPGAs and CPUs, and see what each achieves, what limits it and what it costs.</source>
        <translation>Legen Sie ML-Workloads auf GPUs, TPUs, NPUs, FPGAs und CPUs, und sehen Sie, was jedes Gerät erreicht, was es begrenzt und was es kostet.</translation>
    </message>
    <message>
        <source>Start with an example</source>
        <translation>Mit einem Beispiel beginnen</translation>
    </message>
    <message>
        <source>Open without the tour</source>
        <translation>Ohne Tour öffnen</translation>
    </message>
    <message>
        <source>Take the five-step tour</source>
        <translation>Tour in fünf Schritten</translation>
    </message>
</context>
<context>
    <name>rafter::WhySection</name>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>Wohin die Zeit geht</translation>
    </message>
    <message>
        <source>Show the working</source>
        <translation>Rechenweg zeigen</translation>
    </message>
</context>
<context>
    <name>rafter::WorkingPage</name>
    <message>
        <source>The working</source>
        <translation>Rechenweg</translation>
    </message>
    <message>
        <source>This follows the selected card and your edits. Numbers are rounded, so your own arithmetic may differ in the last digit. A term marked † is implied: it is worked back from its result.</source>
        <translation>Dies folgt der gewählten Karte und Ihren Änderungen. Die Zahlen sind gerundet, daher kann Ihre eigene Rechnung in der letzten Stelle abweichen. Ein Term mit † ist abgeleitet: Er ist aus seinem Ergebnis zurückgerechnet.</translation>
    </message>
    <message>
        <source>Results are hidden</source>
        <translation>Die Ergebnisse sind verborgen</translation>
    </message>
    <message>
        <source>Select a card that has a workload</source>
        <translation>Wählen Sie eine Karte mit einem Workload</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
</context>
<context>
    <name>rafter::WorkloadSection</name>
    <message>
        <source>Workload and targets</source>
        <translation>Workload und Ziele</translation>
    </message>
</context>
</TS>
