<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>QObject</name>
    <message>
        <source>Import a device</source>
        <translation>Importar un dispositivo</translation>
    </message>
    <message>
        <source>Device files (*.toml);;All files (*)</source>
        <translation>Archivos de dispositivo (*.toml);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Delete device</source>
        <translation>Eliminar dispositivo</translation>
    </message>
    <message>
        <source>Delete “%1” from your library? Studies that use it keep their copy.</source>
        <translation>¿Eliminar «%1» de tu biblioteca? Los estudios que lo usan conservan su copia.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>The device cannot be deleted.</source>
        <translation>No se puede eliminar el dispositivo.</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>Guardar PDF…</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Seguir editando</translation>
    </message>
</context>
<context>
    <name>rafter::AccuracyPage</name>
    <message>
        <source>Kind of run</source>
        <translation>Tipo de ejecución</translation>
    </message>
</context>
<context>
    <name>rafter::AssumptionsEditor</name>
    <message>
        <source>Show unused</source>
        <translation>Mostrar sin usar</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Restablecer todo</translation>
    </message>
    <message>
        <source>Reset the assumptions</source>
        <translation>Restablecer los supuestos</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Supuestos</translation>
    </message>
    <message>
        <source>Type over any of them. Your changes are blue, and are saved with the study.</source>
        <translation>Escribe sobre cualquiera. Tus cambios van en azul y se guardan con el estudio.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Región</translation>
    </message>
    <message>
        <source>The region sets the price of electricity and its carbon.</source>
        <translation>La región fija el precio de la electricidad y su carbono.</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>Cambiar «%1»</translation>
    </message>
    <message>
        <source>Reset “%1”</source>
        <translation>Restablecer «%1»</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>0 to 1</source>
        <translation>de 0 a 1</translation>
    </message>
</context>
<context>
    <name>rafter::BenchmarkDialog</name>
    <message>
        <source>Your benchmark</source>
        <translation>Tu benchmark</translation>
    </message>
    <message>
        <source>The file was measured on %1, so it counts for that device and not for this card&apos;s.</source>
        <translation>El archivo se midió en %1, así que cuenta para ese dispositivo y no para el de esta tarjeta.</translation>
    </message>
    <message>
        <source>Use them in this study</source>
        <translation>Usarlas en este estudio</translation>
    </message>
    <message>
        <source>What the file does not say</source>
        <translation>Lo que el archivo no dice</translation>
    </message>
    <message>
        <source>These are the card&apos;s; correct them where your run differed</source>
        <translation>Son los de la tarjeta; corrígelos donde tu ejecución fue distinta</translation>
    </message>
    <message>
        <source>It names “%1”. These are the card&apos;s; correct them where your run differed</source>
        <translation>Nombra «%1». Son los de la tarjeta; corrígelos donde tu ejecución fue distinta</translation>
    </message>
    <message>
        <source>Add measurements</source>
        <translation>Añadir mediciones</translation>
    </message>
</context>
<context>
    <name>rafter::Board</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Drag hardware here to start</source>
        <translation>Arrastra hardware aquí para empezar</translation>
    </message>
    <message>
        <source>Add hardware</source>
        <translation>Añadir hardware</translation>
    </message>
    <message>
        <source>Then drop a workload on it. Both are in the palette on the left, where Ctrl+H and Ctrl+F find them and Enter adds them.</source>
        <translation>Luego suelta encima una carga de trabajo. Ambos están en la paleta de la izquierda, donde Ctrl+H y Ctrl+F los buscan e Intro los añade.</translation>
    </message>
    <message>
        <source>File › Examples has finished studies, and Help has a tour.</source>
        <translation>En Archivo › Ejemplos hay estudios terminados, y en Ayuda, una visita guiada.</translation>
    </message>
    <message>
        <source>Drag it here, or press Ctrl+H to find it</source>
        <translation>Arrástralo aquí o búscalo con Ctrl+H</translation>
    </message>
    <message>
        <source>Drop here to put it on every card</source>
        <translation>Suelta aquí para ponerla en todas las tarjetas</translation>
    </message>
    <message>
        <source>Or drop it on one card above</source>
        <translation>O suéltala en una tarjeta de arriba</translation>
    </message>
    <message>
        <source>Drop here to add a card</source>
        <translation>Suelta aquí para añadir una tarjeta</translation>
    </message>
    <message>
        <source>Or drop it between the cards above</source>
        <translation>O suéltalo entre las tarjetas de arriba</translation>
    </message>
</context>
<context>
    <name>rafter::CardWidget</name>
    <message>
        <source>Pin as baseline</source>
        <translation>Fijar como referencia</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Duplicate card</source>
        <translation>Duplicar tarjeta</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Mover a la izquierda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Mover a la derecha</translation>
    </message>
    <message>
        <source>Remove card</source>
        <translation>Quitar tarjeta</translation>
    </message>
    <message>
        <source>Show “%1”</source>
        <translation>Mostrar «%1»</translation>
    </message>
    <message>
        <source>Remove workload</source>
        <translation>Quitar carga de trabajo</translation>
    </message>
    <message>
        <source>Take “%1” off this card</source>
        <translation>Quitar «%1» de esta tarjeta</translation>
    </message>
    <message>
        <source>Take it off every card</source>
        <translation>Quitarla de todas las tarjetas</translation>
    </message>
    <message>
        <source>Show workload</source>
        <translation>Mostrar carga de trabajo</translation>
    </message>
    <message>
        <source>Move card</source>
        <translation>Mover tarjeta</translation>
    </message>
    <message>
        <source>Card menu</source>
        <translation>Menú de la tarjeta</translation>
    </message>
    <message>
        <source>Add workload</source>
        <translation>Añadir carga de trabajo</translation>
    </message>
    <message>
        <source>what-if</source>
        <translation>hipótesis</translation>
    </message>
    <message numerus="yes">
        <source>%n more…</source>
        <translation>
            <numerusform>%n más…</numerusform>
            <numerusform>%n más…</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 devices</source>
        <translation>%1 dispositivos</translation>
    </message>
</context>
<context>
    <name>rafter::CatalogPage</name>
    <message>
        <source>Search: name, vendor, HBM3, FP4…</source>
        <translation>Buscar: nombre, fabricante, HBM3, FP4…</translation>
    </message>
    <message>
        <source>Search devices</source>
        <translation>Buscar dispositivos</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>New device</source>
        <translation>Nuevo dispositivo</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Edit a copy…</source>
        <translation>Editar una copia…</translation>
    </message>
    <message>
        <source>Add to board</source>
        <translation>Añadir al tablero</translation>
    </message>
    <message>
        <source>8-bit</source>
        <translation>8 bits</translation>
    </message>
    <message>
        <source>16-bit</source>
        <translation>16 bits</translation>
    </message>
    <message>
        <source>Device catalog</source>
        <translation>Catálogo de dispositivos</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
</context>
<context>
    <name>rafter::ChartPanel</name>
    <message>
        <source>Reset zoom</source>
        <translation>Restablecer zoom</translation>
    </message>
    <message>
        <source>Copy as image</source>
        <translation>Copiar como imagen</translation>
    </message>
    <message>
        <source>Copy as SVG</source>
        <translation>Copiar como SVG</translation>
    </message>
    <message>
        <source>Copy numbers</source>
        <translation>Copiar cifras</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>Guardar como PNG…</translation>
    </message>
    <message>
        <source>Save as SVG…</source>
        <translation>Guardar como SVG…</translation>
    </message>
    <message>
        <source>Save numbers as CSV…</source>
        <translation>Guardar cifras como CSV…</translation>
    </message>
    <message>
        <source>Drag a roof or a point</source>
        <translation>Arrastra un techo o un punto</translation>
    </message>
    <message>
        <source>Fit the axes</source>
        <translation>Ajustar los ejes</translation>
    </message>
</context>
<context>
    <name>rafter::ChartWidget</name>
    <message>
        <source>Click to pin this load</source>
        <translation>Haz clic para fijar esta carga</translation>
    </message>
    <message>
        <source>Drag to change “%1” (%2)</source>
        <translation>Arrastra para cambiar «%1» (%2)</translation>
    </message>
</context>
<context>
    <name>rafter::CheckPage</name>
    <message>
        <source>Remove all</source>
        <translation>Quitar todas</translation>
    </message>
    <message>
        <source>Remove measurements</source>
        <translation>Quitar mediciones</translation>
    </message>
    <message>
        <source>The model&apos;s path or Hugging Face name</source>
        <translation>Ruta del modelo o nombre en Hugging Face</translation>
    </message>
    <message>
        <source>Benchmark command</source>
        <translation>Comando del benchmark</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>Copiar comando</translation>
    </message>
    <message>
        <source>1. Run it on the real hardware</source>
        <translation>1. Ejecútalo en el hardware real</translation>
    </message>
    <message>
        <source>What was measured</source>
        <translation>Qué se midió</translation>
    </message>
    <message>
        <source>Measured value</source>
        <translation>Valor medido</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Load measurements</source>
        <translation>Cargar mediciones</translation>
    </message>
    <message>
        <source>2. Enter what you measured</source>
        <translation>2. Introduce lo que mediste</translation>
    </message>
    <message>
        <source>Add measurements</source>
        <translation>Añadir mediciones</translation>
    </message>
    <message>
        <source>Load a file…</source>
        <translation>Cargar un archivo…</translation>
    </message>
    <message>
        <source>Tables and benchmarks&apos; output</source>
        <translation>Tablas y salidas de benchmarks</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
</context>
<context>
    <name>rafter::ChipSection</name>
    <message>
        <source>Chip design</source>
        <translation>Diseño del chip</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>Cambiar «%1»</translation>
    </message>
</context>
<context>
    <name>rafter::ClassDialog</name>
    <message>
        <source>Students</source>
        <translation>Estudiantes</translation>
    </message>
    <message>
        <source>Wrong predictions</source>
        <translation>Predicciones erróneas</translation>
    </message>
    <message>
        <source>Designs</source>
        <translation>Diseños</translation>
    </message>
    <message>
        <source>Written answers</source>
        <translation>Respuestas escritas</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitidos</translation>
    </message>
    <message>
        <source>Open the lesson&apos;s file…</source>
        <translation>Abrir el archivo de la lección…</translation>
    </message>
    <message>
        <source>Save the gradebook as CSV…</source>
        <translation>Guardar las notas como CSV…</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>Clase: %1</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vistas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Reading the hand-ins, and checking their designs…</source>
        <translation>Leyendo las entregas y comprobando sus diseños…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Abrir una lección</translation>
    </message>
    <message>
        <source>Lessons (*.toml)</source>
        <translation>Lecciones (*.toml)</translation>
    </message>
</context>
<context>
    <name>rafter::ComputerPage</name>
    <message>
        <source>Measure this computer</source>
        <translation>Medir este ordenador</translation>
    </message>
    <message>
        <source>Progress of the measurement</source>
        <translation>Progreso de la medición</translation>
    </message>
    <message>
        <source>A roofline of your own</source>
        <translation>Tu propio roofline</translation>
    </message>
    <message>
        <source>Rafter times this computer&apos;s memory and its matrix products on all cores, for about six seconds. It puts “This computer” on the board with those two roofs, and draws products that really ran beside their estimates.</source>
        <translation>Rafter cronometra durante unos seis segundos la memoria de este ordenador y sus productos de matrices en todos los núcleos. Pone «Este ordenador» en el tablero con esos dos techos y dibuja productos ejecutados de verdad junto a sus estimaciones.</translation>
    </message>
    <message>
        <source>Close other programs and plug a laptop in first. Nothing leaves this computer.</source>
        <translation>Antes, cierra otros programas y enchufa el portátil. Nada sale de este ordenador.</translation>
    </message>
</context>
<context>
    <name>rafter::CostTab</name>
    <message>
        <source>Export workbook…</source>
        <translation>Exportar libro…</translation>
    </message>
    <message>
        <source>An .xlsx file with live formulas over the assumptions</source>
        <translation>Un archivo .xlsx con fórmulas vivas sobre los supuestos</translation>
    </message>
</context>
<context>
    <name>rafter::DesignPage</name>
    <message>
        <source>Show its sliders</source>
        <translation>Mostrar sus controles</translation>
    </message>
    <message>
        <source>New chip</source>
        <translation>Nuevo chip</translation>
    </message>
    <message>
        <source>Export as a device file…</source>
        <translation>Exportar como dispositivo…</translation>
    </message>
    <message>
        <source>It becomes a card like any other, with its sliders in the inspector. Every array, megabyte and channel then costs area, watts and dollars.</source>
        <translation>Será una tarjeta como las demás, con sus controles en el inspector. Cada matriz, megabyte y canal cuesta entonces área, vatios y dólares.</translation>
    </message>
    <message>
        <source>Design a chip</source>
        <translation>Diseñar un chip</translation>
    </message>
    <message>
        <source>Start from one of these</source>
        <translation>Empieza con uno de estos</translation>
    </message>
    <message>
        <source>The chip cannot be added.</source>
        <translation>No se puede añadir el chip.</translation>
    </message>
    <message>
        <source>Add a chip</source>
        <translation>Añadir un chip</translation>
    </message>
</context>
<context>
    <name>rafter::DeviceEditor</name>
    <message>
        <source>New device</source>
        <translation>Nuevo dispositivo</translation>
    </message>
    <message>
        <source>Edit device</source>
        <translation>Editar dispositivo</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Export as TOML…</source>
        <translation>Exportar como TOML…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save to my library</source>
        <translation>Guardar en mi biblioteca</translation>
    </message>
    <message>
        <source>Discard your changes to this device?</source>
        <translation>¿Descartar los cambios en este dispositivo?</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Seguir editando</translation>
    </message>
    <message>
        <source>Another window has saved a different “%1” to your library.</source>
        <translation>Otra ventana ha guardado una versión distinta de «%1» en tu biblioteca.</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Conservar ambos</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Reemplazar</translation>
    </message>
</context>
<context>
    <name>rafter::DeviceForm</name>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>The peaks follow the arrays and the clock; the power limit and the price do not. Empty a peak to take its format away.</source>
        <translation>Los picos siguen a las matrices y al reloj; el límite de potencia y el precio, no. Vacía un pico para quitar su formato.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>A capacity of 0 makes a module that uses its host’s memory.</source>
        <translation>Con capacidad 0 es un módulo que usa la memoria de su host.</translation>
    </message>
    <message>
        <source>Power and price</source>
        <translation>Potencia y precio</translation>
    </message>
    <message>
        <source>Empty a field to get its default back.</source>
        <translation>Vacía un campo para recuperar su valor predeterminado.</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Operadores</translation>
    </message>
    <message>
        <source>What the engine does not support runs on the fallback processor.</source>
        <translation>Lo que el motor no admite se ejecuta en el procesador de fallback.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>The family decides which measured devices its software is modelled on.</source>
        <translation>La familia decide en qué dispositivos medidos se basa el modelo de su software.</translation>
    </message>
    <message>
        <source>Memory preset</source>
        <translation>Memoria predefinida</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>%1 · %2, %3</source>
        <translation>%1 · %2, %3</translation>
    </message>
    <message>
        <source>Stacks, chips or channels</source>
        <translation>Pilas, chips o canales</translation>
    </message>
    <message>
        <source>Rent on demand, for an hour</source>
        <translation>Alquiler bajo demanda, por hora</translation>
    </message>
    <message>
        <source>Your rate replaces all the rents that the device has.</source>
        <translation>Tu tarifa sustituye a todos los alquileres del dispositivo.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
</context>
<context>
    <name>rafter::DeviceTab</name>
    <message>
        <source>Switch an operator&apos;s support</source>
        <translation>Cambiar el soporte de un operador</translation>
    </message>
</context>
<context>
    <name>rafter::Document</name>
    <message>
        <source>Study details</source>
        <translation>Detalles del estudio</translation>
    </message>
    <message>
        <source>These are printed in the report.</source>
        <translation>Se imprimen en el informe.</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>&amp;Autor</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>&amp;Notas</translation>
    </message>
    <message>
        <source>About Rafter</source>
        <translation>Acerca de Rafter</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Rafter %1&lt;/h3&gt;&lt;p&gt;Compares ML hardware by what it achieves.&lt;/p&gt;&lt;p&gt;Its figures are estimates from datasheets and models. Read them with their ranges, and measure before you buy.&lt;/p&gt;&lt;p&gt;Free software under the GNU GPL, version 3 or later, with no warranty.&lt;/p&gt;</source>
        <extracomment>A machine translation adds a paragraph that says so.</extracomment>
        <translation>&lt;h3&gt;Rafter %1&lt;/h3&gt;&lt;p&gt;Compara hardware de ML por lo que consigue.&lt;/p&gt;&lt;p&gt;Sus cifras son estimaciones a partir de fichas técnicas y modelos. Léelas con sus rangos y mide antes de comprar.&lt;/p&gt;&lt;p&gt;El texto en español es una traducción automática del inglés.&lt;/p&gt;&lt;p&gt;Software libre bajo la GNU GPL, versión 3 o posterior, sin garantía.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Add workload</source>
        <translation>Añadir carga de trabajo</translation>
    </message>
    <message>
        <source>Add card</source>
        <translation>Añadir tarjeta</translation>
    </message>
    <message>
        <source>Move card</source>
        <translation>Mover tarjeta</translation>
    </message>
</context>
<context>
    <name>rafter::ExplorePage</name>
    <message>
        <source>Progress of the search</source>
        <translation>Progreso de la búsqueda</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>What is limited</source>
        <translation>Qué se limita</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>como máximo</translation>
    </message>
    <message>
        <source>Put one on the board</source>
        <translation>Poner uno en el tablero</translation>
    </message>
    <message>
        <source>Auto (%1)</source>
        <translation>Auto (%1)</translation>
    </message>
    <message>
        <source>Design 1</source>
        <translation>Diseño 1</translation>
    </message>
</context>
<context>
    <name>rafter::FieldControl</name>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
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
        <translation>ninguno</translation>
    </message>
</context>
<context>
    <name>rafter::FiguresSection</name>
    <message>
        <source>Power at the chips</source>
        <translation>Potencia en los chips</translation>
    </message>
    <message>
        <source>Power at the system</source>
        <translation>Potencia del sistema</translation>
    </message>
    <message>
        <source>Figures, with likely ranges</source>
        <translation>Cifras y rangos probables</translation>
    </message>
    <message>
        <source>%1: the estimate is %2.</source>
        <translation>%1: la estimación es %2.</translation>
    </message>
    <message>
        <source>Clear the inputs without effect</source>
        <translation>Borrar las entradas sin efecto</translation>
    </message>
</context>
<context>
    <name>rafter::FlexibilityTab</name>
    <message>
        <source>Per joule</source>
        <translation>Por julio</translation>
    </message>
    <message>
        <source>Per dollar</source>
        <translation>Por dólar</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Pesos</translation>
    </message>
    <message>
        <source>What matters to you</source>
        <translation>Lo que te importa</translation>
    </message>
    <message>
        <source>Reset the weights</source>
        <translation>Restablecer los pesos</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>Cambiar «%1»</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
</context>
<context>
    <name>rafter::FlowCanvas</name>
    <message>
        <source>Workloads and their pools</source>
        <translation>Cargas y sus grupos</translation>
    </message>
    <message>
        <source>Put on</source>
        <translation>Asignar a</translation>
    </message>
    <message>
        <source>Comes after</source>
        <translation>Va después de</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Desvincular</translation>
    </message>
</context>
<context>
    <name>rafter::FuturesPanel</name>
    <message>
        <source>Demand changes</source>
        <translation>Cambia la demanda</translation>
    </message>
    <message>
        <source>A model changes</source>
        <translation>Cambia un modelo</translation>
    </message>
    <message>
        <source>A supplier is late</source>
        <translation>Un proveedor se retrasa</translation>
    </message>
    <message>
        <source>Futures</source>
        <translation>Futuros</translation>
    </message>
    <message>
        <source>Until you name your own, demand doubles, or the largest supplier is six months late.</source>
        <translation>Hasta que indique los suyos, la demanda se duplica o el mayor proveedor se retrasa seis meses.</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Carga de trabajo</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove a future</source>
        <translation>Quitar un futuro</translation>
    </message>
    <message>
        <source>New model</source>
        <translation>Modelo nuevo</translation>
    </message>
    <message>
        <source>Supplier</source>
        <translation>Proveedor</translation>
    </message>
    <message>
        <source>Times today&apos;s</source>
        <translation>Veces la actual</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Meses</translation>
    </message>
    <message>
        <source>Add a future</source>
        <translation>Añadir un futuro</translation>
    </message>
</context>
<context>
    <name>rafter::GlossaryPage</name>
    <message>
        <source>Search the glossary</source>
        <translation>Buscar en el glosario</translation>
    </message>
    <message>
        <source>Terms and their meanings</source>
        <translation>Términos y sus significados</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Sin coincidencias</translation>
    </message>
</context>
<context>
    <name>rafter::GraphCanvas</name>
    <message>
        <source>Operator graph</source>
        <translation>Grafo de operadores</translation>
    </message>
</context>
<context>
    <name>rafter::GraphTab</name>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Show the whole graph</source>
        <translation>Mostrar todo el grafo</translation>
    </message>
    <message>
        <source>Crossing between engines</source>
        <translation>Paso entre motores</translation>
    </message>
</context>
<context>
    <name>rafter::HandoutDialog</name>
    <message>
        <source>Handouts</source>
        <translation>Material impreso</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Ficha de trabajo</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>My answers</source>
        <translation>Mis respuestas</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Documento</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
</context>
<context>
    <name>rafter::HeaderBar</name>
    <message>
        <source>Estimating…</source>
        <translation>Estimando…</translation>
    </message>
    <message>
        <source>Each card shows its throughput against this one, as it was when you pinned it.</source>
        <translation>Cada tarjeta muestra su rendimiento frente a esta, tal como estaba al fijarla.</translation>
    </message>
    <message>
        <source>%1 · edited</source>
        <translation>%1 · editado</translation>
    </message>
    <message>
        <source>Unpin baseline: %1</source>
        <translation>Soltar referencia: %1</translation>
    </message>
</context>
<context>
    <name>rafter::HelpSection</name>
    <message>
        <source>What would help</source>
        <translation>Qué ayudaría</translation>
    </message>
    <message>
        <source>Trying some changes…</source>
        <translation>Probando algunos cambios…</translation>
    </message>
</context>
<context>
    <name>rafter::ImportDialog</name>
    <message>
        <source>Import a model</source>
        <translation>Importar un modelo</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Add to board</source>
        <translation>Añadir al tablero</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>&amp;Workload</source>
        <translation>&amp;Carga de trabajo</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Leyendo el archivo…</translation>
    </message>
    <message>
        <source>Sizes that the file leaves open</source>
        <translation>Tamaños que el archivo deja abiertos</translation>
    </message>
    <message>
        <source>%1, assumed</source>
        <translation>%1, supuesto</translation>
    </message>
    <message>
        <source>This replaces your model of the same name.</source>
        <translation>Sustituye a tu modelo del mismo nombre.</translation>
    </message>
    <message>
        <source>It is kept in your library, and in this study.</source>
        <translation>Se guarda en tu biblioteca y en este estudio.</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Operadores</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Supuestos</translation>
    </message>
    <message>
        <source>Nothing had to be assumed.</source>
        <translation>No hubo que suponer nada.</translation>
    </message>
    <message>
        <source>The model could not be kept in your library: %1</source>
        <translation>No se pudo guardar el modelo en tu biblioteca: %1</translation>
    </message>
    <message>
        <source>Model files</source>
        <translation>Archivos de modelo</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>%1 was removed from your library. Studies that use it keep their copy.</source>
        <translation>%1 se quitó de tu biblioteca. Los estudios que lo usan conservan su copia.</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>Recuperarlo</translation>
    </message>
    <message>
        <source>Import a &amp;model…</source>
        <translation>Importar un &amp;modelo…</translation>
    </message>
    <message>
        <source>Remove from your library</source>
        <translation>Quitar de tu biblioteca</translation>
    </message>
    <message>
        <source>Another window has saved a model named “%1”, so this one is “%2”.</source>
        <translation>Otra ventana ha guardado un modelo llamado «%1», así que este se llama «%2».</translation>
    </message>
</context>
<context>
    <name>rafter::InsidePage</name>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>The card beside it</source>
        <translation>La tarjeta de al lado</translation>
    </message>
    <message>
        <source>Beside %1</source>
        <translation>Junto a %1</translation>
    </message>
    <message>
        <source>By itself</source>
        <translation>Sola</translation>
    </message>
</context>
<context>
    <name>rafter::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Nothing on the board</source>
        <translation>Nada en el tablero</translation>
    </message>
    <message>
        <source>Drop a workload on this card to set its precision, memory and load, and to see what limits it.</source>
        <translation>Suelta una carga de trabajo en esta tarjeta para ajustar su precisión, memoria y carga, y ver qué la limita.</translation>
    </message>
    <message>
        <source>Add hardware and a workload. Their settings then appear here, with the reasons behind each figure.</source>
        <translation>Añade hardware y una carga de trabajo. Aquí aparecerán sus ajustes, con las razones de cada cifra.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 en %2</translation>
    </message>
</context>
<context>
    <name>rafter::InspectorSection</name>
    <message>
        <source>Apply to all</source>
        <translation>Aplicar a todas</translation>
    </message>
    <message>
        <source>Give every card these settings</source>
        <translation>Dar estos ajustes a todas las tarjetas</translation>
    </message>
</context>
<context>
    <name>rafter::JobProgress</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>rafter::LanguageSwitch</name>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <extracomment>Keep the English word beside yours, for someone who cannot read this language and wants to leave it.</extracomment>
        <translation>&amp;Idioma (Language)</translation>
    </message>
</context>
<context>
    <name>rafter::LayoutPanel</name>
    <message>
        <source>Layout</source>
        <translation>Reparto</translation>
    </message>
</context>
<context>
    <name>rafter::LessonEditor</name>
    <message>
        <source>My lesson</source>
        <translation>Mi lección</translation>
    </message>
    <message>
        <source>An assignment: hide the key and the explanations</source>
        <translation>Un trabajo: ocultar las soluciones y las explicaciones</translation>
    </message>
    <message>
        <source>Lesson editor</source>
        <translation>Editor de lecciones</translation>
    </message>
    <message>
        <source>This is no secure exam: the file holds the solutions as text, and the board shows every result.</source>
        <translation>No es un examen seguro: el archivo guarda las soluciones como texto y el tablero muestra todos los resultados.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tareas</translation>
    </message>
    <message>
        <source>Make a task from this board</source>
        <translation>Crear tarea con este tablero</translation>
    </message>
    <message>
        <source>Remove this task</source>
        <translation>Quitar esta tarea</translation>
    </message>
    <message>
        <source>Preview as a student</source>
        <translation>Ver como estudiante</translation>
    </message>
    <message>
        <source>Worksheet and key…</source>
        <translation>Ficha y soluciones…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Add to a lesson&apos;s file…</source>
        <translation>Añadir a una lección…</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>Tarea %1</translation>
    </message>
    <message>
        <source>Remove this task, with its texts?</source>
        <translation>¿Quitar esta tarea, con sus textos?</translation>
    </message>
    <message>
        <source>Set up the board in the main window as the task should start, and make a task from it.</source>
        <translation>Prepara el tablero en la ventana principal tal como debe empezar la tarea, y crea una tarea con él.</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Abrir una lección</translation>
    </message>
    <message>
        <source>Lessons (*.toml)</source>
        <translation>Lecciones (*.toml)</translation>
    </message>
    <message>
        <source>The lesson has changes that are not saved.</source>
        <translation>La lección tiene cambios sin guardar.</translation>
    </message>
</context>
<context>
    <name>rafter::LessonList</name>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Sin empezar</translation>
    </message>
</context>
<context>
    <name>rafter::LessonPanel</name>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Close the lessons</source>
        <translation>Cerrar las lecciones</translation>
    </message>
    <message>
        <source>Close the lessons and go back to your study</source>
        <translation>Cerrar las lecciones y volver a tu estudio</translation>
    </message>
    <message>
        <source>Predict what will happen, try it on the board, and see why. Each lesson ends with a design challenge.</source>
        <translation>Predice qué pasará, pruébalo en el tablero y descubre por qué. Cada lección termina con un reto de diseño.</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Todas las lecciones</translation>
    </message>
    <message>
        <source>Handouts…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Next task</source>
        <translation>Siguiente tarea</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>A shared computer?</source>
        <translation>¿Ordenador compartido?</translation>
    </message>
    <message>
        <source>Sign in…</source>
        <translation>Entrar…</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Write a lesson…</source>
        <translation>Escribir lección…</translation>
    </message>
    <message>
        <source>Grade a class…</source>
        <translation>Corregir clase…</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>Entregar…</translation>
    </message>
</context>
<context>
    <name>rafter::Lessons</name>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lecciones</translation>
    </message>
    <message>
        <source>&amp;Show the lessons</source>
        <translation>&amp;Mostrar las lecciones</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Lessons that run on this board</source>
        <translation>Lecciones que funcionan sobre este tablero</translation>
    </message>
    <message>
        <source>&amp;Worksheets and answer keys</source>
        <translation>&amp;Fichas y soluciones</translation>
    </message>
    <message>
        <source>&amp;Reset my progress…</source>
        <translation>&amp;Borrar mi progreso…</translation>
    </message>
    <message>
        <source>Open a &amp;lesson…</source>
        <translation>Abrir una &amp;lección…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Abrir una lección</translation>
    </message>
    <message>
        <source>Lessons (*.toml)</source>
        <translation>Lecciones (*.toml)</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Reset my progress</source>
        <translation>Borrar mi progreso</translation>
    </message>
    <message>
        <source>Forget your name and all your answers, in every lesson?</source>
        <translation>¿Olvidar tu nombre y todas tus respuestas, en todas las lecciones?</translation>
    </message>
    <message>
        <source>Make a &amp;task from this board…</source>
        <translation>Crear una &amp;tarea con este tablero…</translation>
    </message>
    <message>
        <source>&amp;Grade a class…</source>
        <translation>&amp;Corregir una clase…</translation>
    </message>
    <message>
        <source>This assignment hides its answers. It is no secure exam: its file holds the solutions.</source>
        <translation>Este trabajo oculta sus respuestas. No es un examen seguro: su archivo contiene las soluciones.</translation>
    </message>
    <message>
        <source>Welcome back, %1.</source>
        <translation>Hola de nuevo, %1.</translation>
    </message>
    <message>
        <source>%1 starts a new record. If you had one, sign in again with the same name and word as then.</source>
        <translation>%1 empieza un registro nuevo. Si ya tenías uno, vuelve a entrar con el mismo nombre y la misma palabra.</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Lesson step</source>
        <translation>Paso de la lección</translation>
    </message>
</context>
<context>
    <name>rafter::LimitsPanel</name>
    <message>
        <source>Limits</source>
        <translation>Límites</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Años</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>What is planned</source>
        <translation>Qué se planifica</translation>
    </message>
    <message>
        <source>A fleet, from the board</source>
        <translation>Una flota, del tablero</translation>
    </message>
    <message>
        <source>A fleet, from the catalog</source>
        <translation>Una flota, del catálogo</translation>
    </message>
    <message>
        <source>One chip, from the board</source>
        <translation>Un chip, del tablero</translation>
    </message>
    <message>
        <source>One chip, from the catalog</source>
        <translation>Un chip, del catálogo</translation>
    </message>
    <message>
        <source>Where it runs</source>
        <translation>Dónde se ejecuta</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>En cualquier lugar</translation>
    </message>
    <message>
        <source>Servers, owned or rented</source>
        <translation>Servidores, propios o alquilados</translation>
    </message>
    <message>
        <source>Rented in a cloud</source>
        <translation>Alquilados en una nube</translation>
    </message>
    <message>
        <source>Our own servers</source>
        <translation>Servidores propios</translation>
    </message>
    <message>
        <source>Outside a data centre</source>
        <translation>Fuera de un centro de datos</translation>
    </message>
    <message>
        <source>Built into a product</source>
        <translation>Dentro de un producto</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>%1 (not kept)</source>
        <translation>%1 (no se cumple)</translation>
    </message>
</context>
<context>
    <name>rafter::LinksPanel</name>
    <message>
        <source>Fan-out</source>
        <translation>Ramificación</translation>
    </message>
    <message>
        <source>Requests for each of the stage before</source>
        <translation>Solicitudes por cada una de la etapa anterior</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Desvincular</translation>
    </message>
</context>
<context>
    <name>rafter::LoadSection</name>
    <message>
        <source>Load</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Give every card this number of devices. A pinned load is the same on all.</source>
        <translation>Da a todas las tarjetas este número de dispositivos. Una carga fijada es la misma en todas.</translation>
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
        <translation>Rendimiento</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
</context>
<context>
    <name>rafter::MainWindow</name>
    <message>
        <source>&amp;Accuracy…</source>
        <translation>&amp;Exactitud…</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitud</translation>
    </message>
    <message>
        <source>Check against a real &amp;run…</source>
        <translation>Comparar con una ejecución &amp;real…</translation>
    </message>
    <message>
        <source>Check this</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>&amp;Presentation mode</source>
        <translation>Modo &amp;presentación</translation>
    </message>
    <message>
        <source>Hide the &amp;results</source>
        <translation>Ocultar los &amp;resultados</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Pan&amp;talla completa</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>Te&amp;ma</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>Edit title, author and notes</source>
        <translation>Editar título, autor y notas</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportado a %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Export or print a PDF report…</source>
        <translation>Exportar o imprimir un informe PDF…</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>Exportar PDF</translation>
    </message>
    <message>
        <source>Export the overview as PNG…</source>
        <translation>Exportar la vista general como PNG…</translation>
    </message>
    <message>
        <source>Export the overview as SVG…</source>
        <translation>Exportar la vista general como SVG…</translation>
    </message>
    <message>
        <source>Export all results as CSV…</source>
        <translation>Exportar todos los resultados como CSV…</translation>
    </message>
    <message>
        <source>Export the cost workbook as XLSX…</source>
        <translation>Exportar el libro de costes como XLSX…</translation>
    </message>
    <message>
        <source>Find best hardware</source>
        <translation>Buscar hardware</translation>
    </message>
    <message>
        <source>Pick workloads and hardware</source>
        <translation>Elige cargas de trabajo y hardware</translation>
    </message>
    <message>
        <source>Drag a device from the Hardware tab to the board, and a workload onto its card. A double click or Enter does the same. You can try it now.</source>
        <translation>Arrastra un dispositivo de la pestaña Hardware al tablero, y una carga de trabajo a su tarjeta. Un doble clic o Intro hacen lo mismo. Puedes probarlo ahora.</translation>
    </message>
    <message>
        <source>Each card is one device</source>
        <translation>Cada tarjeta es un dispositivo</translation>
    </message>
    <message>
        <source>The big figure is its throughput, with the likely range and what limits it. A card that cannot run the workload says why, and offers a remedy.</source>
        <translation>La cifra grande es su rendimiento, con el rango probable y lo que lo limita. Una tarjeta que no puede ejecutar la carga dice por qué y ofrece una solución.</translation>
    </message>
    <message>
        <source>Change something, and see why</source>
        <translation>Cambia algo y descubre por qué</translation>
    </message>
    <message>
        <source>Set the selected card&apos;s precision, memory and load, and every figure follows at once. “Show the working” gives the formulas with your numbers.</source>
        <translation>Ajusta la precisión, la memoria y la carga de la tarjeta seleccionada, y todas las cifras responden al instante. «Ver el cálculo» da las fórmulas con tus números.</translation>
    </message>
    <message>
        <source>Compare them</source>
        <translation>Compáralos</translation>
    </message>
    <message>
        <source>The tabs show rooflines, TOPS per watt, cost and flexibility. Rest the pointer on a mark for its figures, or on a term for its meaning.</source>
        <translation>Las pestañas muestran rooflines, TOPS por vatio, coste y flexibilidad. Deja el puntero sobre una marca para ver sus cifras, o sobre un término para ver su significado.</translation>
    </message>
    <message>
        <source>Decide, and share it</source>
        <translation>Decide y compártelo</translation>
    </message>
    <message>
        <source>“Find best hardware” searches the whole catalog, and “Export PDF” writes a report. Undo takes back any edit, and F1 opens the manual.</source>
        <translation>«Buscar hardware» recorre todo el catálogo, y «Exportar PDF» escribe un informe. Deshacer revierte cualquier cambio, y F1 abre el manual (en inglés).</translation>
    </message>
    <message>
        <source>Show the &amp;working</source>
        <translation>Ver el cálc&amp;ulo</translation>
    </message>
    <message>
        <source>The working</source>
        <translation>El cálculo</translation>
    </message>
    <message>
        <source>Show the working</source>
        <translation>Ver el cálculo</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual (en inglés)</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glosario</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>Take the &amp;tour</source>
        <translation>Hacer la &amp;visita guiada</translation>
    </message>
    <message>
        <source>name one study: a .rafter file, or example:NAME</source>
        <translation>indica un solo estudio: un archivo .rafter o example:NOMBRE</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;About Rafter</source>
        <translation>&amp;Acerca de Rafter</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vistas</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>&amp;Ejemplos</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>Study &amp;details…</source>
        <translation>&amp;Detalles del estudio…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>&amp;Pin the selected card as baseline</source>
        <translation>&amp;Fijar la tarjeta seleccionada como referencia</translation>
    </message>
    <message>
        <source>U&amp;npin the baseline</source>
        <translation>&amp;Soltar la referencia</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Search the &amp;workloads</source>
        <translation>Buscar una &amp;carga de trabajo</translation>
    </message>
    <message>
        <source>Search the &amp;hardware</source>
        <translation>Buscar &amp;hardware</translation>
    </message>
    <message>
        <source>Go to the &amp;cards</source>
        <translation>Ir a las tar&amp;jetas</translation>
    </message>
    <message>
        <source>Go to the ta&amp;bs</source>
        <translation>Ir a las p&amp;estañas</translation>
    </message>
    <message>
        <source>Go to the &amp;inspector</source>
        <translation>Ir al in&amp;spector</translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation>Pestaña si&amp;guiente</translation>
    </message>
    <message>
        <source>Pre&amp;vious tab</source>
        <translation>Pestaña &amp;anterior</translation>
    </message>
    <message>
        <source>Your library was damaged, so Rafter has started a new one. The old file is now %1</source>
        <translation>Tu biblioteca estaba dañada, así que Rafter ha creado una nueva. El archivo antiguo es ahora %1</translation>
    </message>
    <message>
        <source>Less &amp;motion</source>
        <translation>Menos m&amp;ovimiento</translation>
    </message>
    <message>
        <source>&amp;Enlarge the chart, or shrink it</source>
        <translation>Ampl&amp;iar o reducir el gráfico</translation>
    </message>
    <message>
        <source>Fold or unfold the p&amp;alette</source>
        <translation>Oc&amp;ultar o mostrar la paleta</translation>
    </message>
    <message>
        <source>Fold or unfold the inspect&amp;or</source>
        <translation>Plegar o &amp;desplegar el inspector</translation>
    </message>
    <message>
        <source>&amp;Clear the traces of the last edit</source>
        <translation>&amp;Borrar el rastro del último cambio</translation>
    </message>
    <message>
        <source>&amp;Go to</source>
        <translation>&amp;Navegar</translation>
    </message>
    <message>
        <source>A trace is the traffic of a language model in the cloud. Put such a workload on a card first.</source>
        <translation>Una traza es el tráfico de un modelo de lenguaje en la nube. Pon primero una carga así en una tarjeta.</translation>
    </message>
    <message>
        <source>Load a trace</source>
        <translation>Cargar una traza</translation>
    </message>
    <message>
        <source>The study keeps the trace&apos;s busiest stretch: %1 of its %2 requests.</source>
        <translation>El estudio guarda el tramo más cargado de la traza: %1 de sus %2 peticiones.</translation>
    </message>
    <message>
        <source>Reading the trace…</source>
        <translation>Leyendo la traza…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>Trazas</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Load a &amp;trace…</source>
        <translation>Cargar una tra&amp;za…</translation>
    </message>
    <message>
        <source>Cards with this runtime on this family of devices now follow your runs, have narrower ranges, and are planned afresh.</source>
        <translation>Las tarjetas con este runtime en esta familia de dispositivos siguen ahora tus ejecuciones, tienen rangos más estrechos y se planifican de nuevo.</translation>
    </message>
</context>
<context>
    <name>rafter::ManualPage</name>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Page of the manual</source>
        <translation>Página del manual</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Find in the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Sin coincidencias</translation>
    </message>
    <message>
        <source>Pages that have it: %1. Enter finds the next place.</source>
        <translation>Páginas que lo contienen: %1. Intro va a la siguiente aparición.</translation>
    </message>
</context>
<context>
    <name>rafter::MatchPage</name>
    <message>
        <source>To equal</source>
        <translation>Para igualar</translation>
    </message>
    <message>
        <source>Compared by</source>
        <translation>Comparado por</translation>
    </message>
    <message>
        <source>A speed</source>
        <translation>Una velocidad</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Apply a what-if</source>
        <translation>Aplicar una hipótesis</translation>
    </message>
</context>
<context>
    <name>rafter::MeasurementSection</name>
    <message>
        <source>Nearest measurement</source>
        <translation>Medición más cercana</translation>
    </message>
    <message>
        <source>Check this…</source>
        <translation>Comprobar…</translation>
    </message>
    <message>
        <source>How accurate is it?</source>
        <translation>¿Qué exactitud tiene?</translation>
    </message>
    <message>
        <source>Nothing like this was measured.</source>
        <translation>No se ha medido nada parecido.</translation>
    </message>
</context>
<context>
    <name>rafter::MemorySection</name>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Capacidad</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Ancho de banda</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Go back to the real device</source>
        <translation>Volver al dispositivo real</translation>
    </message>
    <message>
        <source>Reset what-if</source>
        <translation>Quitar hipótesis</translation>
    </message>
    <message>
        <source>Sold as %1; the driver sees %2, counting 10⁹ bytes to the GB.</source>
        <translation>Se vende como %1; el controlador ve %2, con 10⁹ bytes por GB.</translation>
    </message>
    <message>
        <source>Capacity (sold as %1)</source>
        <translation>Capacidad (nominal: %1)</translation>
    </message>
</context>
<context>
    <name>rafter::Message</name>
    <message>
        <source>metric: a measurement must name what was measured</source>
        <translation>metric: una medición debe indicar qué se midió</translation>
    </message>
    <message>
        <source>value: a measurement must have one</source>
        <translation>value: una medición debe tener un valor</translation>
    </message>
    <message>
        <source>unknown key</source>
        <translation>clave desconocida</translation>
    </message>
    <message>
        <source>has neither a source nor the basis “assumed”</source>
        <translation>no tiene ni fuente ni la base «assumed»</translation>
    </message>
    <message>
        <source>unknown key; did you mean “%1”?</source>
        <translation>clave desconocida; ¿querías decir «%1»?</translation>
    </message>
    <message>
        <source>%1: “%2” is unknown, so it counts as the simplest activation.</source>
        <translation>%1: «%2» es desconocida, así que cuenta como la activación más simple.</translation>
    </message>
    <message>
        <source>must list the depths of 1 to %1 stages</source>
        <translation>debe listar las profundidades de 1 a %1 etapas</translation>
    </message>
    <message>
        <source>the GGUF file is cut off: its header runs past the end, at %1</source>
        <translation>el archivo GGUF está cortado: su cabecera sigue más allá del final, en %1</translation>
    </message>
    <message>
        <source>the header claims %1 %2, more than a file of %3 can hold: it is cut off or damaged</source>
        <translation>la cabecera declara %1 %2, más de lo que cabe en un archivo de %3: está cortado o dañado</translation>
    </message>
    <message>
        <source>the header claims %1 %2; the limit is %3</source>
        <translation>la cabecera declara %1 %2; el límite es %3</translation>
    </message>
    <message>
        <source>the graph, or one of its nodes, has more than %1 inputs or outputs</source>
        <translation>el grafo, o uno de sus nodos, tiene más de %1 entradas o salidas</translation>
    </message>
    <message>
        <source>the graph&apos;s names add up to more than %1</source>
        <translation>los nombres del grafo suman más de %1</translation>
    </message>
    <message>
        <source>a name is a letter and up to 39 letters, digits, - or _, and is not “before”</source>
        <translation>un nombre es una letra y hasta 39 letras, dígitos, - o _, y no puede ser «before»</translation>
    </message>
    <message>
        <source>names both a card and a workload</source>
        <translation>nombra a la vez una tarjeta y una carga de trabajo</translation>
    </message>
    <message>
        <source>“%1” is not on the board</source>
        <translation>«%1» no está en el tablero</translation>
    </message>
    <message>
        <source>“%1” is not known here; did you mean “%2”?</source>
        <translation>«%1» no se conoce aquí; ¿querías decir «%2»?</translation>
    </message>
    <message>
        <source>must be a text of 1 to %1 bytes</source>
        <translation>debe ser un texto de 1 a %1 bytes</translation>
    </message>
    <message>
        <source>has a digit straight after a percent sign; put a space between them</source>
        <translation>tiene un dígito justo tras un signo de porcentaje; pon un espacio entre ambos</translation>
    </message>
    <message>
        <source>Arithmetic intensity (FLOP/byte)</source>
        <translation>Intensidad aritmética (FLOP/byte)</translation>
    </message>
    <message>
        <source>Arithmetic intensity (operations/byte)</source>
        <translation>Intensidad aritmética (operaciones/byte)</translation>
    </message>
    <message>
        <source>TFLOP/s per device</source>
        <translation>TFLOP/s por dispositivo</translation>
    </message>
    <message>
        <source>TOPS per device</source>
        <translation>TOPS por dispositivo</translation>
    </message>
    <message>
        <source>TOPS or TFLOP/s per device</source>
        <translation>TOPS o TFLOP/s por dispositivo</translation>
    </message>
    <message>
        <source>is damaged (%1); open a backup, or an earlier copy</source>
        <translation>está dañado (%1); abre una copia de seguridad o una copia anterior</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>el archivo no existe</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>no se puede leer: %1</translation>
    </message>
    <message>
        <source>is larger than %1, which no study is</source>
        <translation>ocupa más de %1, cosa que ningún estudio hace</translation>
    </message>
    <message>
        <source>there is no workload %1</source>
        <translation>no existe la carga de trabajo %1</translation>
    </message>
    <message>
        <source>power is counted at chip, system or facility, found “%1”</source>
        <translation>la potencia se cuenta en chip, system o facility, pero es «%1»</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 años</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 días</translation>
    </message>
    <message>
        <source>$%1</source>
        <translation>%1&#xa0;US$</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>must be a whole number up to %1</source>
        <translation>debe ser un entero de hasta %1</translation>
    </message>
    <message>
        <source>a table holds at most %1 measurements</source>
        <translation>una tabla admite como máximo %1 mediciones</translation>
    </message>
    <message>
        <source>%1:%2: %3</source>
        <translation>%1:%2: %3</translation>
    </message>
    <message>
        <source>%1: holds no measurements</source>
        <translation>%1: no contiene mediciones</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1, fila %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>“%1” is missing</source>
        <translation>falta «%1»</translation>
    </message>
    <message>
        <source>a device needs the peak of at least one format, such as “peak_int8_tops”</source>
        <translation>un dispositivo necesita el pico de al menos un formato, como «peak_int8_tops»</translation>
    </message>
    <message>
        <source>a scale-up topology needs the bandwidth of its link, “scaleup_gb_per_s”</source>
        <translation>una topología de scale-up necesita el ancho de banda de su enlace, «scaleup_gb_per_s»</translation>
    </message>
    <message>
        <source>must be below the power limit of %1</source>
        <translation>debe ser menor que el límite de potencia de %1</translation>
    </message>
    <message>
        <source>must be above the idle power of %1</source>
        <translation>debe ser mayor que la potencia en reposo de %1</translation>
    </message>
    <message>
        <source>%1 is far from the %2 of memory_gb; change both, or leave this one out</source>
        <translation>%1 está lejos de los %2 de memory_gb; cambia ambos u omite este</translation>
    </message>
    <message>
        <source>its source and note are longer than %1 bytes</source>
        <translation>su fuente y su nota superan los %1 bytes</translation>
    </message>
    <message>
        <source>must be one of %1, found “%2”</source>
        <translation>debe ser uno de %1, pero es «%2»</translation>
    </message>
    <message>
        <source>must be at most %1</source>
        <translation>debe ser como máximo %1</translation>
    </message>
    <message>
        <source>is given twice</source>
        <translation>aparece dos veces</translation>
    </message>
    <message>
        <source>has more than %1 entries</source>
        <translation>tiene más de %1 entradas</translation>
    </message>
    <message>
        <source>The number of stacks, chips or channels must be whole and above 0.</source>
        <translation>El número de pilas, chips o canales debe ser entero y mayor que 0.</translation>
    </message>
    <message>
        <source>must be a number, without quotes or a unit</source>
        <translation>debe ser un número, sin comillas ni unidad</translation>
    </message>
    <message>
        <source>must be above 0, found %1</source>
        <translation>debe ser mayor que 0, pero es %1</translation>
    </message>
    <message>
        <source>must be between %1 and %2, found %3</source>
        <translation>debe estar entre %1 y %2, pero es %3</translation>
    </message>
    <message>
        <source>must be a whole number, found %1</source>
        <translation>debe ser un entero, pero es %1</translation>
    </message>
    <message>
        <source>must be a text that is not empty</source>
        <translation>debe ser un texto no vacío</translation>
    </message>
    <message>
        <source>is longer than %1 bytes</source>
        <translation>supera los %1 bytes</translation>
    </message>
    <message>
        <source>must be one line of text</source>
        <translation>debe ser una sola línea de texto</translation>
    </message>
    <message>
        <source>may hold only the letters a to z, digits, “-”, “_” and “.”</source>
        <translation>solo admite las letras de la a a la z, dígitos, «-», «_» y «.»</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Short name</source>
        <translation>Nombre corto</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Fabricante</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familia</translation>
    </message>
    <message>
        <source>Software stack</source>
        <translation>Pila de software</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plataforma</translation>
    </message>
    <message>
        <source>Availability</source>
        <translation>Disponibilidad</translation>
    </message>
    <message>
        <source>Can train</source>
        <translation>Puede entrenar</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>Proceso</translation>
    </message>
    <message>
        <source>Die area</source>
        <translation>Área del chip</translation>
    </message>
    <message>
        <source>Dense %1 peak</source>
        <translation>Pico %1 denso</translation>
    </message>
    <message>
        <source>Gain from 2:4 sparsity</source>
        <translation>Ganancia por dispersión 2:4</translation>
    </message>
    <message>
        <source>Best measured %1 product</source>
        <translation>Mejor producto %1 medido</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Array depth (input channels)</source>
        <translation>Profundidad (canales de entrada)</translation>
    </message>
    <message>
        <source>Array columns (output channels)</source>
        <translation>Columnas (canales de salida)</translation>
    </message>
    <message>
        <source>Array rows (pixels or tokens)</source>
        <translation>Filas (píxeles o tokens)</translation>
    </message>
    <message>
        <source>Number of arrays</source>
        <translation>Número de matrices</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Vector peak</source>
        <translation>Pico vectorial</translation>
    </message>
    <message>
        <source>Memory type</source>
        <translation>Tipo de memoria</translation>
    </message>
    <message>
        <source>Capacity as marketed</source>
        <translation>Capacidad anunciada</translation>
    </message>
    <message>
        <source>Capacity that the driver sees</source>
        <translation>Capacidad que ve el controlador</translation>
    </message>
    <message>
        <source>Memory bandwidth</source>
        <translation>Ancho de banda de memoria</translation>
    </message>
    <message>
        <source>SRAM or last-level cache</source>
        <translation>SRAM o caché de último nivel</translation>
    </message>
    <message>
        <source>Shared with the system</source>
        <translation>Compartida con el sistema</translation>
    </message>
    <message>
        <source>Memory lent by the host</source>
        <translation>Memoria prestada por el host</translation>
    </message>
    <message>
        <source>Host link</source>
        <translation>Enlace con el host</translation>
    </message>
    <message>
        <source>Devices in a node</source>
        <translation>Dispositivos por nodo</translation>
    </message>
    <message>
        <source>Scale-up link</source>
        <translation>Enlace de scale-up</translation>
    </message>
    <message>
        <source>Scale-up topology</source>
        <translation>Topología de scale-up</translation>
    </message>
    <message>
        <source>Devices that it joins</source>
        <translation>Dispositivos que une</translation>
    </message>
    <message>
        <source>Network between nodes</source>
        <translation>Red entre nodos</translation>
    </message>
    <message>
        <source>Power limit (TDP)</source>
        <translation>Límite de potencia (TDP)</translation>
    </message>
    <message>
        <source>The limit covers</source>
        <translation>El límite abarca</translation>
    </message>
    <message>
        <source>Idle power</source>
        <translation>Potencia en reposo</translation>
    </message>
    <message>
        <source>Typical power</source>
        <translation>Potencia típica</translation>
    </message>
    <message>
        <source>Sustained without a fan</source>
        <translation>Sostenida sin ventilador</translation>
    </message>
    <message>
        <source>Share of the host’s power</source>
        <translation>Parte de la potencia del host</translation>
    </message>
    <message>
        <source>Power limit of a node</source>
        <translation>Límite de potencia de un nodo</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>Price of a node</source>
        <translation>Precio de un nodo</translation>
    </message>
    <message>
        <source>Cost to its maker</source>
        <translation>Coste para su fabricante</translation>
    </message>
    <message>
        <source>The engine is an overlay (DPU)</source>
        <translation>El motor es un overlay (DPU)</translation>
    </message>
    <message>
        <source>DSP slices</source>
        <translation>Bloques DSP</translation>
    </message>
    <message>
        <source>LUTs</source>
        <translation>LUT</translation>
    </message>
    <message>
        <source>On-chip memory of the whole chip</source>
        <translation>Memoria interna de todo el chip</translation>
    </message>
    <message>
        <source>%1 peak of the whole chip</source>
        <translation>Pico %1 de todo el chip</translation>
    </message>
    <message>
        <source>Fallback processor</source>
        <translation>Procesador de fallback</translation>
    </message>
    <message>
        <source>Fallback class</source>
        <translation>Clase del fallback</translation>
    </message>
    <message>
        <source>Fallback cores</source>
        <translation>Núcleos del fallback</translation>
    </message>
    <message>
        <source>Fallback %1 peak</source>
        <translation>Pico %1 del fallback</translation>
    </message>
    <message>
        <source>Fallback memory bandwidth</source>
        <translation>Ancho de banda de memoria del fallback</translation>
    </message>
    <message>
        <source>Link to it</source>
        <translation>Enlace con él</translation>
    </message>
    <message>
        <source>Toolchain</source>
        <translation>Toolchain</translation>
    </message>
    <message>
        <source>Toolchain’s name</source>
        <translation>Nombre de la toolchain</translation>
    </message>
    <message>
        <source>Takes kernels that users write</source>
        <translation>Admite kernels del usuario</translation>
    </message>
    <message>
        <source>Never resumes after a fallback</source>
        <translation>No se reanuda tras un fallback</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Formats</source>
        <translation>Formatos</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Enlaces</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potencia</translation>
    </message>
    <message>
        <source>FPGA fabric</source>
        <translation>Lógica de la FPGA</translation>
    </message>
    <message>
        <source>Fallback</source>
        <translation>Fallback</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Operadores</translation>
    </message>
    <message>
        <source>is not a parameter of a runtime profile</source>
        <translation>no es un parámetro de un perfil de runtime</translation>
    </message>
    <message>
        <source>must be read, derived, assumed or user, found “%1”</source>
        <translation>debe ser read, derived, assumed o user, pero es «%1»</translation>
    </message>
    <message>
        <source>unknown runtime “%1”; did you mean “%2”?</source>
        <translation>runtime desconocido «%1»; ¿querías decir «%2»?</translation>
    </message>
    <message>
        <source>%1: there is no such file</source>
        <translation>%1: el archivo no existe</translation>
    </message>
    <message>
        <source>%1: is a folder, not a file</source>
        <translation>%1: es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>%1: is larger than %2</source>
        <translation>%1: ocupa más de %2</translation>
    </message>
    <message>
        <source>%1: cannot be read: %2</source>
        <translation>%1: no se puede leer: %2</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation>%1: no se puede escribir: %2</translation>
    </message>
    <message>
        <source>is nested more than %1 deep</source>
        <translation>tiene más de %1 niveles de anidación</translation>
    </message>
    <message>
        <source>holds more than %1 values or %2 named tables</source>
        <translation>contiene más de %1 valores o %2 tablas con nombre</translation>
    </message>
    <message>
        <source>%1:%2: the line is longer than %3 bytes</source>
        <translation>%1:%2: la línea supera los %3 bytes</translation>
    </message>
    <message>
        <source>the key is longer than %1 bytes</source>
        <translation>la clave supera los %1 bytes</translation>
    </message>
    <message>
        <source>must be a finite number</source>
        <translation>debe ser un número finito</translation>
    </message>
    <message>
        <source>%1: is saved as UTF-16; save it as UTF-8</source>
        <translation>%1: está guardado como UTF-16; guárdalo como UTF-8</translation>
    </message>
    <message>
        <source>%1:%2: is not valid TOML: %3</source>
        <translation>%1:%2: no es TOML válido: %3</translation>
    </message>
    <message>
        <source>%1: %2: %3</source>
        <translation>%1: %2: %3</translation>
    </message>
    <message>
        <source>must be text in quotes</source>
        <translation>debe ser texto entre comillas</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>debe ser true o false</translation>
    </message>
    <message>
        <source>must be a list</source>
        <translation>debe ser una lista</translation>
    </message>
    <message>
        <source>must be a table</source>
        <translation>debe ser una tabla</translation>
    </message>
    <message>
        <source>FP8 compute</source>
        <translation>Cómputo en FP8</translation>
    </message>
    <message>
        <source>Check that the loss curve holds.</source>
        <translation>Comprueba que la curva de pérdida se mantiene.</translation>
    </message>
    <message>
        <source>%1 weights and compute</source>
        <translation>Pesos y cómputo en %1</translation>
    </message>
    <message>
        <source>%1 KV cache</source>
        <translation>Caché KV en %1</translation>
    </message>
    <message>
        <source>Check quality on long prompts.</source>
        <translation>Comprueba la calidad con prompts largos.</translation>
    </message>
    <message>
        <source>A batch of %1</source>
        <translation>Un lote de %1</translation>
    </message>
    <message>
        <source>Each input waits longer.</source>
        <translation>Cada entrada espera más.</translation>
    </message>
    <message>
        <source>%1 concurrent requests</source>
        <translation>%1 peticiones simultáneas</translation>
    </message>
    <message>
        <source>Each token takes longer.</source>
        <translation>Cada token tarda más.</translation>
    </message>
    <message>
        <source>Speculative decoding</source>
        <translation>Decodificación especulativa</translation>
    </message>
    <message>
        <source>A what-if: no such device is sold.</source>
        <translation>Una hipótesis: no se vende tal dispositivo.</translation>
    </message>
    <message>
        <source>Twice the memory bandwidth</source>
        <translation>El doble de ancho de banda</translation>
    </message>
    <message>
        <source>Twice the memory</source>
        <translation>El doble de memoria</translation>
    </message>
    <message>
        <source>Twice the peak rate</source>
        <translation>El doble de tasa pico</translation>
    </message>
    <message>
        <source>Lift the power limit</source>
        <translation>Quitar el límite de potencia</translation>
    </message>
    <message>
        <source>Run it with %1</source>
        <translation>Ejecutarlo con %1</translation>
    </message>
    <message>
        <source>No table of operators is known for its toolchain.</source>
        <translation>No se conoce ninguna tabla de operadores de su toolchain.</translation>
    </message>
    <message>
        <source>Without fallback: %1.</source>
        <translation>Sin fallback: %1.</translation>
    </message>
    <message>
        <source>With fallback: %1.</source>
        <translation>Con fallback: %1.</translation>
    </message>
    <message>
        <source>No memory of its own for the cache of: %1.</source>
        <translation>Sin memoria propia para la caché de: %1.</translation>
    </message>
    <message>
        <source>Native: %1.</source>
        <translation>Nativos: %1.</translation>
    </message>
    <message>
        <source>By export, counting half: %1.</source>
        <translation>Por exportación, cuentan la mitad: %1.</translation>
    </message>
    <message>
        <source>Unsupported: %1.</source>
        <translation>No admitidos: %1.</translation>
    </message>
    <message>
        <source>Unknown: %1.</source>
        <translation>Se desconoce: %1.</translation>
    </message>
    <message>
        <source>It runs any program, without a host.</source>
        <translation>Ejecuta cualquier programa, sin host.</translation>
    </message>
    <message>
        <source>It runs kernels that users write, beside a host.</source>
        <translation>Ejecuta kernels del usuario, junto a un host.</translation>
    </message>
    <message>
        <source>Its logic can be redesigned for any operator.</source>
        <translation>Su lógica puede rediseñarse para cualquier operador.</translation>
    </message>
    <message>
        <source>It runs only what its vendor’s compiler accepts.</source>
        <translation>Solo ejecuta lo que acepta el compilador de su fabricante.</translation>
    </message>
    <message>
        <source>In hardware: %1.</source>
        <translation>En hardware: %1.</translation>
    </message>
    <message>
        <source>Widened in software, counting half: %1.</source>
        <translation>Ensanchados por software, cuentan la mitad: %1.</translation>
    </message>
    <message>
        <source>Makers whose chips run its software: %1. Clouds that rent it: %2. It can be bought.</source>
        <translation>Fabricantes cuyos chips ejecutan su software: %1. Nubes que lo alquilan: %2. Se puede comprar.</translation>
    </message>
    <message>
        <source>Makers whose chips run its software: %1. Clouds that rent it: %2. It is not sold alone.</source>
        <translation>Fabricantes cuyos chips ejecutan su software: %1. Nubes que lo alquilan: %2. No se vende suelto.</translation>
    </message>
    <message>
        <source>The first token takes %1, over the %2 allowed.</source>
        <translation>El primer token tarda %1, más del máximo de %2.</translation>
    </message>
    <message>
        <source>Each token takes %1, over the %2 allowed.</source>
        <translation>Cada token tarda %1, más del máximo de %2.</translation>
    </message>
    <message>
        <source>An answer takes %1, over the %2 allowed.</source>
        <translation>Una respuesta tarda %1, más del máximo de %2.</translation>
    </message>
    <message>
        <source>The run takes %1, over the %2 allowed.</source>
        <translation>La ejecución tarda %1, más del máximo de %2.</translation>
    </message>
    <message>
        <source>No published loss of quality is on file for %1; check it on your own task.</source>
        <translation>No consta ninguna pérdida de calidad publicada para %1; compruébala en tu propia tarea.</translation>
    </message>
    <message>
        <source>In %1, the perplexity of %2 changes by %3% (%4; lower is better).</source>
        <translation>En %1, la perplejidad de %2 cambia un %3&#xa0;% (%4; menos es mejor).</translation>
    </message>
    <message>
        <source>In %1, %2 scores %3 instead of %4 on %5 (%6).</source>
        <translation>En %1, %2 obtiene %3 en vez de %4 en %5 (%6).</translation>
    </message>
    <message>
        <source>On %1 devices: %2</source>
        <translation>En %1 dispositivos: %2</translation>
    </message>
    <message>
        <source>Too slow: it does %1 a second, of the %2 needed.</source>
        <translation>Demasiado lento: hace %1 por segundo, y hacen falta %2.</translation>
    </message>
    <message>
        <source>Part of this model falls back to the host already.</source>
        <translation>Parte de este modelo ya recurre al host.</translation>
    </message>
    <message>
        <source>It costs %1, over the budget of %2.</source>
        <translation>Cuesta %1, más que el presupuesto de %2.</translation>
    </message>
    <message>
        <source>It can only be rented in a cloud.</source>
        <translation>Solo puede alquilarse en una nube.</translation>
    </message>
    <message>
        <source>It is not made for data centres.</source>
        <translation>No está hecho para centros de datos.</translation>
    </message>
    <message>
        <source>No cloud is known to rent it.</source>
        <translation>No se sabe de ninguna nube que lo alquile.</translation>
    </message>
    <message>
        <source>It is made for data centres.</source>
        <translation>Está hecho para centros de datos.</translation>
    </message>
    <message>
        <source>It needs a server or a desktop computer around it.</source>
        <translation>Necesita un servidor o un PC que lo aloje.</translation>
    </message>
    <message>
        <source>It is not sold as a part.</source>
        <translation>No se vende como componente.</translation>
    </message>
    <message>
        <source>%1 does not run on it.</source>
        <translation>%1 no funciona en él.</translation>
    </message>
    <message>
        <source>It would tie you to one cloud.</source>
        <translation>Te ataría a una sola nube.</translation>
    </message>
    <message>
        <source>Too few common frameworks are known to support it.</source>
        <translation>Se sabe de muy pocos frameworks comunes que lo admitan.</translation>
    </message>
    <message>
        <source>Users cannot write kernels for it, so a new operator may not run.</source>
        <translation>No admite kernels del usuario, así que un operador nuevo podría no funcionar.</translation>
    </message>
    <message>
        <source>Too many kinds of model need a fallback on it, or are not known to run.</source>
        <translation>Demasiados tipos de modelo necesitan fallback en él, o no se sabe si funcionan.</translation>
    </message>
    <message>
        <source>framework: unknown framework “%1”; did you mean “%2”?</source>
        <translation>framework: framework desconocido «%1»; ¿querías decir «%2»?</translation>
    </message>
    <message>
        <source>budget: must be above 0</source>
        <translation>budget: debe ser mayor que 0</translation>
    </message>
    <message>
        <source>It trains in %1; check that the loss converges.</source>
        <translation>Entrena en %1; comprueba que la pérdida converge.</translation>
    </message>
    <message>
        <source>At the low end of its likely speed, it misses the demand.</source>
        <translation>En el extremo bajo de su velocidad probable no cubre la demanda.</translation>
    </message>
    <message>
        <source>Some operators fall back to the host.</source>
        <translation>Algunos operadores recurren al host.</translation>
    </message>
    <message>
        <source>The rent is an assumption.</source>
        <translation>El alquiler es un supuesto.</translation>
    </message>
    <message>
        <source>It ties you to one cloud.</source>
        <translation>Te ata a una sola nube.</translation>
    </message>
    <message>
        <source>%1 models must be exported for it.</source>
        <translation>Hay que exportar los modelos de %1 para él.</translation>
    </message>
    <message>
        <source>Whether %1 runs on it is unknown.</source>
        <translation>No se sabe si %1 funciona en él.</translation>
    </message>
    <message>
        <source>The cheapest that meets every target.</source>
        <translation>El más barato que cumple todos los objetivos.</translation>
    </message>
    <message>
        <source>The fastest that meets every target.</source>
        <translation>El más rápido que cumple todos los objetivos.</translation>
    </message>
    <message>
        <source>The most frugal that meets every target.</source>
        <translation>El de menor consumo que cumple todos los objetivos.</translation>
    </message>
    <message>
        <source>Costs %1 times as much as the first.</source>
        <translation>Cuesta %1 veces lo que el primero.</translation>
    </message>
    <message>
        <source>Takes %1 times as long as the first.</source>
        <translation>Tarda %1 veces lo que el primero.</translation>
    </message>
    <message>
        <source>Takes %1 times the energy of the first.</source>
        <translation>Gasta %1 veces la energía del primero.</translation>
    </message>
    <message>
        <source>It is more flexible than all above it.</source>
        <translation>Es más flexible que todos los anteriores.</translation>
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
        <translation>Alquiler por dispositivo y hora</translation>
    </message>
    <message>
        <source>$</source>
        <translation>US$</translation>
    </message>
    <message>
        <source>Purchase price</source>
        <translation>Precio de compra</translation>
    </message>
    <message>
        <source>Error of the speed estimate</source>
        <translation>Error de la velocidad estimada</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>Electricidad</translation>
    </message>
    <message>
        <source>$ per kWh</source>
        <translation>US$ por kWh</translation>
    </message>
    <message>
        <source>Carbon in the grid</source>
        <translation>Carbono de la red eléctrica</translation>
    </message>
    <message>
        <source>g CO₂e per kWh</source>
        <translation>g CO₂e por kWh</translation>
    </message>
    <message>
        <source>%1: purchase price</source>
        <translation>%1: precio de compra</translation>
    </message>
    <message>
        <source>%1: its share of the host</source>
        <translation>%1: su parte del host</translation>
    </message>
    <message>
        <source>The price on demand, less the usual discount for reserving</source>
        <translation>El precio bajo demanda, menos el descuento habitual por reservar</translation>
    </message>
    <message>
        <source>input_size: %1</source>
        <translation>input_size: %1</translation>
    </message>
    <message>
        <source>A limit of %1 leaves too little above the %2 that the chip draws when idle.</source>
        <translation>Un límite de %1 deja muy poco sobre los %2 que el chip consume en reposo.</translation>
    </message>
    <message>
        <source>This is a burst speed: the chip draws %1 and can shed %2, so it slows down after about %3.</source>
        <translation>Es una velocidad de ráfaga: el chip consume %1 y puede disipar %2, así que se frena tras unos %3.</translation>
    </message>
    <message>
        <source>runtime: %1</source>
        <translation>runtime: %1</translation>
    </message>
    <message>
        <source>model: %1 computes nothing, so it has no speed</source>
        <translation>model: %1 no calcula nada, así que no tiene velocidad</translation>
    </message>
    <message>
        <source>%1 is not known to run on this kind of device.</source>
        <translation>No consta que %1 funcione en este tipo de dispositivo.</translation>
    </message>
    <message>
        <source>unknown device “%1”; did you mean “%2”?</source>
        <translation>dispositivo desconocido «%1»; ¿querías decir «%2»?</translation>
    </message>
    <message>
        <source>unknown model “%1”; did you mean “%2”?</source>
        <translation>modelo desconocido «%1»; ¿querías decir «%2»?</translation>
    </message>
    <message>
        <source>Recalibrated to this study&apos;s own measurements.</source>
        <translation>Recalibrado con las mediciones propias de este estudio.</translation>
    </message>
    <message>
        <source>Kind of workload</source>
        <translation>Tipo de carga</translation>
    </message>
    <message>
        <source>Sets the defaults; it rules out no device or model.</source>
        <translation>Fija los valores predeterminados; no excluye ningún dispositivo ni modelo.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>The network that is run.</source>
        <translation>La red que se ejecuta.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>The chip that runs it.</source>
        <translation>El chip que la ejecuta.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Dispositivos</translation>
    </message>
    <message>
        <source>How many chips work together; for CPUs, sockets.</source>
        <translation>Cuántos chips trabajan juntos; en CPU, zócalos.</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Runtime</translation>
    </message>
    <message>
        <source>The software that runs the model.</source>
        <translation>El software que ejecuta el modelo.</translation>
    </message>
    <message>
        <source>Software year</source>
        <translation>Año del software</translation>
    </message>
    <message>
        <source>Older software reaches less of the same chip.</source>
        <translation>El software antiguo saca menos del mismo chip.</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Pesos</translation>
    </message>
    <message>
        <source>The format that the weights are stored in.</source>
        <translation>El formato en que se almacenan los pesos.</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Cómputo</translation>
    </message>
    <message>
        <source>The format that the matrix units multiply in.</source>
        <translation>El formato en que multiplican las unidades matriciales.</translation>
    </message>
    <message>
        <source>KV cache</source>
        <translation>Caché KV</translation>
    </message>
    <message>
        <source>The format of the keys and values kept for each earlier token.</source>
        <translation>El formato de las claves y valores guardados por cada token anterior.</translation>
    </message>
    <message>
        <source>2:4 sparsity</source>
        <translation>Dispersión 2:4</translation>
    </message>
    <message>
        <source>Two of every four weights are zero; it helps only on chips that can skip them.</source>
        <translation>Dos de cada cuatro pesos son cero; solo ayuda en chips que pueden saltárselos.</translation>
    </message>
    <message>
        <source>Input tokens</source>
        <translation>Tokens de entrada</translation>
    </message>
    <message>
        <source>The mean length of a prompt.</source>
        <translation>La longitud media de un prompt.</translation>
    </message>
    <message>
        <source>Output tokens</source>
        <translation>Tokens de salida</translation>
    </message>
    <message>
        <source>The mean length of an answer.</source>
        <translation>La longitud media de una respuesta.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Static: one batch. Closed: each user asks again at once. Offline: as many as fit. Poisson: random arrivals.</source>
        <translation>Estática: un lote. Cerrada: cada usuario vuelve a preguntar enseguida. Offline: todas las que quepan. Poisson: llegadas aleatorias.</translation>
    </message>
    <message>
        <source>Concurrent requests</source>
        <translation>Peticiones simultáneas</translation>
    </message>
    <message>
        <source>Requests in flight on all devices together.</source>
        <translation>Peticiones en curso en todos los dispositivos juntos.</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>Peticiones por segundo</translation>
    </message>
    <message>
        <source>The mean rate of arrivals under Poisson load.</source>
        <translation>La tasa media de llegadas con carga de Poisson.</translation>
    </message>
    <message>
        <source>Prefix hit rate</source>
        <translation>Aciertos de prefijo</translation>
    </message>
    <message>
        <source>The share of each prompt that is already in the cache, from 0 to 1.</source>
        <translation>La parte de cada prompt que ya está en la caché, de 0 a 1.</translation>
    </message>
    <message>
        <source>Images in a prompt</source>
        <translation>Imágenes por prompt</translation>
    </message>
    <message>
        <source>Each passes through a vision encoder and adds tokens to the prompt.</source>
        <translation>Cada una pasa por un codificador de visión y añade tokens al prompt.</translation>
    </message>
    <message>
        <source>Draft tokens</source>
        <translation>Tokens de borrador</translation>
    </message>
    <message>
        <source>Speculative decoding: tokens that a small draft head proposes in each step.</source>
        <translation>Decodificación especulativa: tokens que propone en cada paso una pequeña cabeza de borrador.</translation>
    </message>
    <message>
        <source>Draft acceptance</source>
        <translation>Aceptación del borrador</translation>
    </message>
    <message>
        <source>The chance that a proposed token is kept, from 0 to 1.</source>
        <translation>La probabilidad de que se acepte un token propuesto, de 0 a 1.</translation>
    </message>
    <message>
        <source>Sequence length</source>
        <translation>Longitud de secuencia</translation>
    </message>
    <message>
        <source>Global batch</source>
        <translation>Lote global</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>Adaptador</translation>
    </message>
    <message>
        <source>LoRA trains small added matrices; QLoRA also keeps the frozen weights in 4 bits.</source>
        <translation>LoRA entrena pequeñas matrices añadidas; QLoRA además guarda los pesos congelados en 4 bits.</translation>
    </message>
    <message>
        <source>Micro-batch</source>
        <translation>Microlote</translation>
    </message>
    <message>
        <source>Sequences or images in one pass on one device.</source>
        <translation>Secuencias o imágenes de una pasada en un dispositivo.</translation>
    </message>
    <message>
        <source>Sharding</source>
        <translation>Fragmentación</translation>
    </message>
    <message>
        <source>ZeRO 1 spreads the optimiser&apos;s state, 2 also the gradients, 3 (FSDP) also the weights.</source>
        <translation>ZeRO 1 reparte el estado del optimizador; 2, también los gradientes; 3 (FSDP), también los pesos.</translation>
    </message>
    <message>
        <source>Recomputation</source>
        <translation>Recálculo</translation>
    </message>
    <message>
        <source>Saves memory by computing activations again in the backward pass.</source>
        <translation>Ahorra memoria recalculando las activaciones en la pasada hacia atrás.</translation>
    </message>
    <message>
        <source>Host cores</source>
        <translation>Núcleos del host</translation>
    </message>
    <message>
        <source>CPU cores that prepare the input of each device.</source>
        <translation>Núcleos de CPU que preparan la entrada de cada dispositivo.</translation>
    </message>
    <message>
        <source>DPU or SmartNIC</source>
        <translation>DPU o SmartNIC</translation>
    </message>
    <message>
        <source>Takes network and storage work off the host&apos;s cores.</source>
        <translation>Libera a los núcleos del host del trabajo de red y almacenamiento.</translation>
    </message>
    <message>
        <source>Storage (GB/s)</source>
        <translation>Almacenamiento (GB/s)</translation>
    </message>
    <message>
        <source>What each device can read of the data set, or write of a checkpoint.</source>
        <translation>Lo que cada dispositivo puede leer del conjunto de datos o escribir de un checkpoint.</translation>
    </message>
    <message>
        <source>Days between failures</source>
        <translation>Días entre fallos</translation>
    </message>
    <message>
        <source>The mean for one device, with its share of hosts, network and software.</source>
        <translation>La media de un dispositivo, con su parte de hosts, red y software.</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Tamaño de lote</translation>
    </message>
    <message>
        <source>Inputs in one pass on each device.</source>
        <translation>Entradas de una pasada en cada dispositivo.</translation>
    </message>
    <message>
        <source>Input size</source>
        <translation>Tamaño de entrada</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Núcleos</translation>
    </message>
    <message>
        <source>How many cores of the chip are used.</source>
        <translation>Cuántos núcleos del chip se usan.</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>Flujos</translation>
    </message>
    <message>
        <source>Sources on each device that each wait for one result before sending the next input.</source>
        <translation>Fuentes en cada dispositivo que esperan un resultado antes de enviar la siguiente entrada.</translation>
    </message>
    <message>
        <source>Camera (megapixels)</source>
        <translation>Cámara (megapíxeles)</translation>
    </message>
    <message>
        <source>Counts the whole frame: resizing from this size, and sorting out a detector&apos;s boxes.</source>
        <translation>Cuenta el fotograma entero: redimensionar desde este tamaño y filtrar las cajas de un detector.</translation>
    </message>
    <message>
        <source>Sensor power (W)</source>
        <translation>Potencia del sensor (W)</translation>
    </message>
    <message>
        <source>What the camera or microphone draws all the time.</source>
        <translation>Lo que consume siempre la cámara o el micrófono.</translation>
    </message>
    <message>
        <source>Battery (Wh)</source>
        <translation>Batería (Wh)</translation>
    </message>
    <message>
        <source>The energy that can be drawn from it.</source>
        <translation>La energía que puede extraerse de ella.</translation>
    </message>
    <message>
        <source>Cooling (W)</source>
        <translation>Refrigeración (W)</translation>
    </message>
    <message>
        <source>The heat that the housing lets each chip shed for ever.</source>
        <translation>El calor que la carcasa deja disipar a cada chip indefinidamente.</translation>
    </message>
    <message>
        <source>Idle power (W)</source>
        <translation>Potencia en reposo (W)</translation>
    </message>
    <message>
        <source>What the chip and its host draw at rest.</source>
        <translation>Lo que consumen el chip y su host en reposo.</translation>
    </message>
    <message>
        <source>Host power (W)</source>
        <translation>Potencia del host (W)</translation>
    </message>
    <message>
        <source>What the rest of the system draws while the chip works.</source>
        <translation>Lo que consume el resto del sistema mientras el chip trabaja.</translation>
    </message>
    <message>
        <source>Wake-up (ms)</source>
        <translation>Activación (ms)</translation>
    </message>
    <message>
        <source>Time at full power before each batch, after a rest.</source>
        <translation>Tiempo a plena potencia antes de cada lote, tras un reposo.</translation>
    </message>
    <message>
        <source>Tensor parallel</source>
        <translation>Paralelismo tensorial</translation>
    </message>
    <message>
        <source>Devices that share each matrix product.</source>
        <translation>Dispositivos que comparten cada producto de matrices.</translation>
    </message>
    <message>
        <source>Pipeline parallel</source>
        <translation>Paralelismo de pipeline</translation>
    </message>
    <message>
        <source>Stages that the layers are shared out over.</source>
        <translation>Etapas entre las que se reparten las capas.</translation>
    </message>
    <message>
        <source>Context parallel</source>
        <translation>Paralelismo de contexto</translation>
    </message>
    <message>
        <source>Devices that share each sequence.</source>
        <translation>Dispositivos que comparten cada secuencia.</translation>
    </message>
    <message>
        <source>Expert parallel</source>
        <translation>Paralelismo de expertos</translation>
    </message>
    <message>
        <source>Devices that the experts are spread over.</source>
        <translation>Dispositivos entre los que se reparten los expertos.</translation>
    </message>
    <message>
        <source>Virtual stages</source>
        <translation>Etapas virtuales</translation>
    </message>
    <message>
        <source>Interleaved chunks of layers on each pipeline stage.</source>
        <translation>Bloques de capas intercalados en cada etapa del pipeline.</translation>
    </message>
    <message>
        <source>Offload to the host</source>
        <translation>Descargar al host</translation>
    </message>
    <message>
        <source>Memory capacity (GB)</source>
        <translation>Capacidad de memoria (GB)</translation>
    </message>
    <message>
        <source>What if each device had this much memory?</source>
        <translation>¿Y si cada dispositivo tuviera esta memoria?</translation>
    </message>
    <message>
        <source>Memory bandwidth (GB/s)</source>
        <translation>Ancho de banda (GB/s)</translation>
    </message>
    <message>
        <source>What if its memory were this fast?</source>
        <translation>¿Y si su memoria fuera así de rápida?</translation>
    </message>
    <message>
        <source>Power limit (W)</source>
        <translation>Límite de potencia (W)</translation>
    </message>
    <message>
        <source>What if each device could draw only this much?</source>
        <translation>¿Y si cada dispositivo solo pudiera consumir esto?</translation>
    </message>
    <message>
        <source>Peak rate factor</source>
        <translation>Factor de la tasa pico</translation>
    </message>
    <message>
        <source>What if every peak rate were this many times higher?</source>
        <translation>¿Y si cada tasa pico se multiplicara por esto?</translation>
    </message>
    <message>
        <source>Operators added</source>
        <translation>Operadores añadidos</translation>
    </message>
    <message>
        <source>What if its main engine could run these too? For example: gelu softmax</source>
        <translation>¿Y si su motor principal también ejecutara estos? Por ejemplo: gelu softmax</translation>
    </message>
    <message>
        <source>Operators removed</source>
        <translation>Operadores quitados</translation>
    </message>
    <message>
        <source>What if its main engine could not run these? For example: depthwise-conv</source>
        <translation>¿Y si su motor principal no pudiera ejecutar estos? Por ejemplo: depthwise-conv</translation>
    </message>
    <message>
        <source>Peak demand</source>
        <translation>Demanda pico</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>Utilización</translation>
    </message>
    <message>
        <source>Mean demand divided by peak demand, from 0 to 1.</source>
        <translation>Demanda media entre demanda pico, de 0 a 1.</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Años</translation>
    </message>
    <message>
        <source>First token within (ms)</source>
        <translation>Primer token, máx. (ms)</translation>
    </message>
    <message>
        <source>The longest acceptable wait for the first token.</source>
        <translation>La espera máxima aceptable hasta el primer token.</translation>
    </message>
    <message>
        <source>Each token within (ms)</source>
        <translation>Cada token, máx. (ms)</translation>
    </message>
    <message>
        <source>The longest acceptable time between tokens.</source>
        <translation>El tiempo máximo aceptable entre tokens.</translation>
    </message>
    <message>
        <source>Latency within (ms)</source>
        <translation>Latencia máx. (ms)</translation>
    </message>
    <message>
        <source>The longest acceptable time for a batch or a whole request.</source>
        <translation>El tiempo máximo aceptable para un lote o una petición completa.</translation>
    </message>
    <message>
        <source>System power within (W)</source>
        <translation>Potencia máx. del sistema (W)</translation>
    </message>
    <message>
        <source>Deadline (days)</source>
        <translation>Plazo (días)</translation>
    </message>
    <message>
        <source>When the run must be finished.</source>
        <translation>Cuándo debe haber terminado la ejecución.</translation>
    </message>
    <message>
        <source>must be a number, found %1</source>
        <translation>debe ser un número, pero es %1</translation>
    </message>
    <message>
        <source>must be at least %1, found %2</source>
        <translation>debe ser al menos %1, pero es %2</translation>
    </message>
    <message>
        <source>must be at most %1, found %2</source>
        <translation>debe ser como máximo %1, pero es %2</translation>
    </message>
    <message>
        <source>must be yes or no, found “%1”</source>
        <translation>debe ser yes o no, pero es «%1»</translation>
    </message>
    <message>
        <source>unknown input “%1”; did you mean “%2”?</source>
        <translation>entrada desconocida «%1»; ¿querías decir «%2»?</translation>
    </message>
    <message>
        <source>Use a batch of 1</source>
        <translation>Usar un lote de 1</translation>
    </message>
    <message>
        <source>Run inference instead</source>
        <translation>Ejecutar inferencia</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Usar %1</translation>
    </message>
    <message>
        <source>Use %1 weights</source>
        <translation>Usar pesos %1</translation>
    </message>
    <message>
        <source>Use %1 devices</source>
        <translation>Usar %1 dispositivos</translation>
    </message>
    <message>
        <source>Let Rafter choose the layout</source>
        <translation>Dejar que Rafter elija el reparto</translation>
    </message>
    <message>
        <source>Fine-tune with LoRA</source>
        <translation>Ajustar con LoRA</translation>
    </message>
    <message>
        <source>Fine-tune with QLoRA</source>
        <translation>Ajustar con QLoRA</translation>
    </message>
    <message>
        <source>What if it had %1?</source>
        <translation>¿Y si tuviera %1?</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>Cambiar a %1</translation>
    </message>
    <message>
        <source>must list groups, rows, columns, depth and taps</source>
        <translation>debe listar grupos, filas, columnas, profundidad y coeficientes</translation>
    </message>
    <message>
        <source>a network spells attention out as two matrix products and a softmax</source>
        <translation>una red escribe la atención como dos productos de matrices y un softmax</translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation>no debe estar vacío</translation>
    </message>
    <message>
        <source>“%1” is no number format</source>
        <translation>«%1» no es un formato numérico</translation>
    </message>
    <message>
        <source>must be one size, or a height and a width</source>
        <translation>debe ser un tamaño, o un alto y un ancho</translation>
    </message>
    <message>
        <source>must be from %1 to %2, found %3</source>
        <translation>debe estar entre %1 y %2, pero es %3</translation>
    </message>
    <message>
        <source>this model takes an input size from %1 to %2, not %3</source>
        <translation>este modelo admite un tamaño de entrada de %1 a %2, no %3</translation>
    </message>
    <message>
        <source>an edge names operator %1, but there are only %2</source>
        <translation>una arista nombra el operador %1, pero solo hay %2</translation>
    </message>
    <message>
        <source>the graph has a cycle: “%1” depends on its own output</source>
        <translation>el grafo tiene un ciclo: «%1» depende de su propia salida</translation>
    </message>
    <message>
        <source>the input is too small: nothing is left of it after “%1”</source>
        <translation>la entrada es demasiado pequeña: no queda nada tras «%1»</translation>
    </message>
    <message>
        <source>a network may have at most %1 operators</source>
        <translation>una red puede tener como máximo %1 operadores</translation>
    </message>
    <message>
        <source>the output of “%1” is too large</source>
        <translation>la salida de «%1» es demasiado grande</translation>
    </message>
    <message>
        <source>no earlier step has the label “%1”</source>
        <translation>ningún paso anterior tiene la etiqueta «%1»</translation>
    </message>
    <message>
        <source>the network has no operators</source>
        <translation>la red no tiene operadores</translation>
    </message>
    <message>
        <source>the inputs of “%1” differ in size</source>
        <translation>las entradas de «%1» difieren en tamaño</translation>
    </message>
    <message>
        <source>%1 heads do not divide %2 channels</source>
        <translation>%1 cabezas no dividen %2 canales</translation>
    </message>
    <message>
        <source>%1: must be a whole number from 0 to %2, found %3</source>
        <translation>%1: debe ser un entero de 0 a %2, pero es %3</translation>
    </message>
    <message>
        <source>%1: must be above 0</source>
        <translation>%1: debe ser mayor que 0</translation>
    </message>
    <message>
        <source>%1: must be at most %2, found %3</source>
        <translation>%1: debe ser como máximo %2, pero es %3</translation>
    </message>
    <message>
        <source>layers: each needs a mixer or a feed-forward part</source>
        <translation>layers: cada una necesita un mezclador o una parte feed-forward</translation>
    </message>
    <message>
        <source>vision encoder: %1</source>
        <translation>codificador de visión: %1</translation>
    </message>
    <message>
        <source>The file names no model_type; it is estimated from its keys, as a “%1” model.</source>
        <translation>El archivo no indica model_type; se estima a partir de sus claves, como un modelo «%1».</translation>
    </message>
    <message>
        <source>The model_type “%1” is unknown; it is estimated from its keys, as a “%2” model.</source>
        <translation>El model_type «%1» es desconocido; se estima a partir de sus claves, como un modelo «%2».</translation>
    </message>
    <message>
        <source>Sizes that the file leaves out are the Transformers library’s defaults: %1.</source>
        <translation>Los tamaños que el archivo omite son los predeterminados de la biblioteca Transformers: %1.</translation>
    </message>
    <message>
        <source>Images are taken to be %1 pixels a side.</source>
        <translation>Se suponen imágenes de %1 píxeles por lado.</translation>
    </message>
    <message>
        <source>Its vision encoder is left out (%1).</source>
        <translation>Se omite su codificador de visión (%1).</translation>
    </message>
    <message>
        <source>this JSON is no model’s config.json: it has neither model_type nor hidden_size</source>
        <translation>este JSON no es el config.json de un modelo: no tiene model_type ni hidden_size</translation>
    </message>
    <message>
        <source>the model_type “%1” is unknown, and the file has no hidden_size to estimate it from; export the model as ONNX and import that</source>
        <translation>el model_type «%1» es desconocido y el archivo no tiene hidden_size con que estimarlo; exporta el modelo como ONNX e impórtalo así</translation>
    </message>
    <message>
        <source>Its operations are counted for a text of %1 tokens.</source>
        <translation>Sus operaciones se cuentan para un texto de %1 tokens.</translation>
    </message>
    <message>
        <source>it is larger than the %1 that a config.json may be</source>
        <translation>supera los %1 que puede ocupar un config.json</translation>
    </message>
    <message>
        <source>this JSON is no model’s config.json: it does not start with “{”</source>
        <translation>este JSON no es el config.json de un modelo: no empieza por «{»</translation>
    </message>
    <message>
        <source>is no setting</source>
        <translation>no es un ajuste</translation>
    </message>
    <message>
        <source>is no family further up</source>
        <translation>no es una familia definida más arriba</translation>
    </message>
    <message>
        <source>the file is cut off: its JSON stops before the end</source>
        <translation>el archivo está cortado: su JSON termina antes del final</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON, near “%2”</source>
        <translation>la línea %1 no es JSON válido, cerca de «%2»</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>it is not UTF-8 text; if it is a config.json, save it as UTF-8</source>
        <translation>no es texto UTF-8; si es un config.json, guárdalo como UTF-8</translation>
    </message>
    <message>
        <source>it is nested more than %1 levels deep</source>
        <translation>tiene más de %1 niveles de anidación</translation>
    </message>
    <message>
        <source>it holds a number that is too large to read</source>
        <translation>contiene un número demasiado grande para leerlo</translation>
    </message>
    <message>
        <source>Layers of the unknown type “%1” are estimated as full attention.</source>
        <translation>Las capas del tipo desconocido «%1» se estiman como atención completa.</translation>
    </message>
    <message>
        <source>The sizes of its recurrent layers are not understood; they are estimated as attention.</source>
        <translation>No se entienden los tamaños de sus capas recurrentes; se estiman como atención.</translation>
    </message>
    <message>
        <source>must be from 0 to %1, found %2</source>
        <translation>debe estar entre 0 y %1, pero es %2</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>falta</translation>
    </message>
    <message>
        <source>must be above 0</source>
        <translation>debe ser mayor que 0</translation>
    </message>
    <message>
        <source>must be true or false, found %1</source>
        <translation>debe ser true o false, pero es %1</translation>
    </message>
    <message>
        <source>lists more than %1 layers</source>
        <translation>lista más de %1 capas</translation>
    </message>
    <message>
        <source>%1 does not divide %2, so the size of a head is rounded down.</source>
        <translation>%1 no divide a %2, así que el tamaño de una cabeza se redondea hacia abajo.</translation>
    </message>
    <message>
        <source>The quantisation “%1” is not understood; choose the weights’ format yourself.</source>
        <translation>No se entiende la cuantización «%1»; elige tú el formato de los pesos.</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the model; fetch the file with “git lfs pull”</source>
        <translation>es un puntero de Git LFS, no el modelo; descarga el archivo con «git lfs pull»</translation>
    </message>
    <message>
        <source>this is a zip archive or a PyTorch checkpoint; import the model&apos;s config.json, or export it to ONNX</source>
        <translation>es un archivo zip o un checkpoint de PyTorch; importa el config.json del modelo o expórtalo a ONNX</translation>
    </message>
    <message>
        <source>this is in ONNX Runtime&apos;s own format; import the ONNX file that it was made from</source>
        <translation>está en el formato propio de ONNX Runtime; importa el archivo ONNX del que procede</translation>
    </message>
    <message>
        <source>this is in the GGML format, which came before GGUF; import a GGUF file</source>
        <translation>está en el formato GGML, anterior a GGUF; importa un archivo GGUF</translation>
    </message>
    <message>
        <source>this is a study or another database, not a model file</source>
        <translation>es un estudio u otra base de datos, no un archivo de modelo</translation>
    </message>
    <message>
        <source>this is not a regular file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>no se puede leer el archivo: %1</translation>
    </message>
    <message>
        <source>Tensors of an unknown type (×%1) were sized by their places in the file.</source>
        <translation>El tamaño de los tensores de tipo desconocido (×%1) se dedujo de su posición en el archivo.</translation>
    </message>
    <message>
        <source>its keys and tensors describe no working model: %1</source>
        <translation>sus claves y tensores no describen un modelo válido: %1</translation>
    </message>
    <message>
        <source>this GGUF file has no tensors, only a vocabulary or settings; import the file that holds the weights</source>
        <translation>este archivo GGUF no tiene tensores, solo un vocabulario o ajustes; importa el archivo con los pesos</translation>
    </message>
    <message>
        <source>this GGUF file holds an adapter or a vision projector; import the model that it belongs to</source>
        <translation>este archivo GGUF contiene un adaptador o un proyector de visión; importa el modelo al que pertenece</translation>
    </message>
    <message>
        <source>the key “general.architecture” is missing</source>
        <translation>falta la clave «general.architecture»</translation>
    </message>
    <message>
        <source>The “%1” architecture is only approximated: its graph has %2 parameters, and the file holds %3.</source>
        <translation>La arquitectura «%1» solo se aproxima: su grafo tiene %2 parámetros y el archivo contiene %3.</translation>
    </message>
    <message>
        <source>this is not a GGUF file</source>
        <translation>no es un archivo GGUF</translation>
    </message>
    <message>
        <source>tensors</source>
        <translation>tensores</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>claves</translation>
    </message>
    <message>
        <source>this GGUF file is big-endian; only little-endian files can be read</source>
        <translation>este archivo GGUF es big-endian; solo se leen archivos little-endian</translation>
    </message>
    <message>
        <source>GGUF version %1 cannot be read, only versions 2 and 3</source>
        <translation>no se puede leer la versión %1 de GGUF, solo la 2 y la 3</translation>
    </message>
    <message>
        <source>key “%1” has the unknown value type %2: the file is damaged</source>
        <translation>la clave «%1» tiene el tipo de valor desconocido %2: el archivo está dañado</translation>
    </message>
    <message>
        <source>key “%1” nests arrays more than %2 deep</source>
        <translation>la clave «%1» anida listas a más de %2 niveles</translation>
    </message>
    <message>
        <source>items for “%1”</source>
        <translation>elementos para «%1»</translation>
    </message>
    <message>
        <source>tensor “%1” claims %2 axes: the file is damaged</source>
        <translation>el tensor «%1» declara %2 ejes: el archivo está dañado</translation>
    </message>
    <message>
        <source>tensor “%1” is listed twice</source>
        <translation>el tensor «%1» aparece dos veces</translation>
    </message>
    <message>
        <source>the GGUF file is cut off: its tensors need %1, but it holds %2 (%3 are missing)</source>
        <translation>el archivo GGUF está cortado: sus tensores necesitan %1, pero contiene %2 (faltan %3)</translation>
    </message>
    <message>
        <source>it belongs to another set</source>
        <translation>pertenece a otro conjunto</translation>
    </message>
    <message>
        <source>part %1 of %2, %3: %4</source>
        <translation>parte %1 de %2, %3: %4</translation>
    </message>
    <message>
        <source>part %1 of %2 of this split model is missing: put %3 in the same folder</source>
        <translation>falta la parte %1 de %2 de este modelo dividido: pon %3 en la misma carpeta</translation>
    </message>
    <message>
        <source>this is one of %1 parts of a split model, and the others are missing or cannot be found, since its name does not end in “%2.gguf”</source>
        <translation>es una de las %1 partes de un modelo dividido, y las demás faltan o no se encuentran, porque su nombre no termina en «%2.gguf»</translation>
    </message>
    <message>
        <source>the parts hold more than %1 keys or tensors</source>
        <translation>las partes contienen más de %1 claves o tensores</translation>
    </message>
    <message>
        <source>the parts hold %1 tensors, but the first promises %2: they are not of one set</source>
        <translation>las partes contienen %1 tensores, pero la primera anuncia %2: no son del mismo conjunto</translation>
    </message>
    <message>
        <source>the key “%1.block_count” is missing, so this is no language model or text encoder</source>
        <translation>falta la clave «%1.block_count», así que no es un modelo de lenguaje ni un codificador de texto</translation>
    </message>
    <message>
        <source>%1.block_count: must be from 1 to %2, found %3</source>
        <translation>%1.block_count: debe estar entre 1 y %2, pero es %3</translation>
    </message>
    <message>
        <source>The file does not say which layers use its window of %1 tokens; assumed all.</source>
        <translation>El archivo no dice qué capas usan su ventana de %1 tokens; se supone que todas.</translation>
    </message>
    <message>
        <source>the import was cancelled</source>
        <translation>se canceló la importación</translation>
    </message>
    <message>
        <source>the graph has %1 operators, and its description exceeds the %2 that a study can keep</source>
        <translation>el grafo tiene %1 operadores y su descripción supera los %2 que puede guardar un estudio</translation>
    </message>
    <message>
        <source>input “%1” has the impossible shape %2</source>
        <translation>la entrada «%1» tiene la forma imposible %2</translation>
    </message>
    <message>
        <source>the graph has a cycle: node “%1” depends on its own output</source>
        <translation>el grafo tiene un ciclo: el nodo «%1» depende de su propia salida</translation>
    </message>
    <message>
        <source>the graph has no operator that works on an input</source>
        <translation>el grafo no tiene ningún operador que trabaje sobre una entrada</translation>
    </message>
    <message>
        <source>the input %1 does not suit the graph: %2</source>
        <translation>la entrada %1 no encaja con el grafo: %2</translation>
    </message>
    <message>
        <source>The file leaves the size of its input open; assumed %1.</source>
        <translation>El archivo deja abierto el tamaño de su entrada; se supone %1.</translation>
    </message>
    <message>
        <source>The graph takes a batch of %1; its figures are for one sample.</source>
        <translation>El grafo toma un lote de %1; sus cifras son para una muestra.</translation>
    </message>
    <message>
        <source>Input “%1” declares no shape and was taken as one number, so the work may be far greater.</source>
        <translation>La entrada «%1» no declara forma y se tomó como un solo número, así que el trabajo puede ser mucho mayor.</translation>
    </message>
    <message>
        <source>Unknown operator %1 (×%2): counted as one pass over its inputs, weights and outputs, which may be too little.</source>
        <translation>Operador desconocido %1 (×%2): se cuenta como una pasada por sus entradas, pesos y salidas, lo que puede quedarse corto.</translation>
    </message>
    <message>
        <source>The size of the output of %1 cannot be told from the file and was assumed.</source>
        <translation>El tamaño de la salida de %1 no puede deducirse del archivo y se ha supuesto.</translation>
    </message>
    <message>
        <source>Where the data choose a branch (If, ×%1), the costlier one is counted.</source>
        <translation>Donde los datos eligen una rama (If, ×%1), se cuenta la más costosa.</translation>
    </message>
    <message>
        <source>Where the data decide how often a loop runs (Loop, ×%1), one iteration is counted.</source>
        <translation>Donde los datos deciden cuántas veces se repite un bucle (Loop, ×%1), se cuenta una iteración.</translation>
    </message>
    <message>
        <source>there is no axis “%1”: the sizes of all inputs are fixed</source>
        <translation>no hay ningún eje «%1»: los tamaños de todas las entradas son fijos</translation>
    </message>
    <message>
        <source>there is no axis “%1”; the open axes are %2</source>
        <translation>no hay ningún eje «%1»; los ejes abiertos son %2</translation>
    </message>
    <message>
        <source>axis “%1” must be between %2 and %3, found %4</source>
        <translation>el eje «%1» debe estar entre %2 y %3, pero es %4</translation>
    </message>
    <message>
        <source>the file begins like an ONNX model, but holds no graph: it is cut off or of another kind</source>
        <translation>el archivo empieza como un modelo ONNX, pero no contiene ningún grafo: está cortado o es de otro tipo</translation>
    </message>
    <message>
        <source>subgraphs are nested more than %1 deep</source>
        <translation>los subgrafos se anidan a más de %1 niveles</translation>
    </message>
    <message>
        <source>the graph has more than %1 nodes</source>
        <translation>el grafo tiene más de %1 nodos</translation>
    </message>
    <message>
        <source>the graph has more than %1 weights, declared values and attributes</source>
        <translation>el grafo tiene más de %1 pesos, valores declarados y atributos</translation>
    </message>
    <message>
        <source>the graph has more than %1 entries</source>
        <translation>el grafo tiene más de %1 entradas</translation>
    </message>
    <message>
        <source>the ONNX file is cut off: it declares more data than its %1 hold</source>
        <translation>el archivo ONNX está cortado: declara más datos de los que caben en sus %1</translation>
    </message>
    <message>
        <source>the file begins like an ONNX model, but is damaged or of another kind</source>
        <translation>el archivo empieza como un modelo ONNX, pero está dañado o es de otro tipo</translation>
    </message>
    <message>
        <source>%1 node “%2” cannot take operands of %3</source>
        <translation>el nodo %1 «%2» no admite operandos de %3</translation>
    </message>
    <message>
        <source>the graph reads “%1”, which no node, input or weight provides</source>
        <translation>el grafo lee «%1», que no proviene de ningún nodo, entrada o peso</translation>
    </message>
    <message>
        <source>functions and subgraphs call each other more than %1 deep</source>
        <translation>las funciones y los subgrafos se llaman entre sí a más de %1 niveles</translation>
    </message>
    <message>
        <source>with its functions and branches written out, the graph has more than %1 nodes</source>
        <translation>con sus funciones y ramas desplegadas, el grafo tiene más de %1 nodos</translation>
    </message>
    <message>
        <source>tensor “%1” has the impossible shape %2</source>
        <translation>el tensor «%1» tiene la forma imposible %2</translation>
    </message>
    <message>
        <source>tensor “%1” claims %2 values (%3), but the file holds only %4 for it</source>
        <translation>el tensor «%1» declara %2 valores (%3), pero el archivo solo contiene %4 para él</translation>
    </message>
    <message>
        <source>belongs to a card, not to a workload</source>
        <translation>pertenece a una tarjeta, no a una carga de trabajo</translation>
    </message>
    <message>
        <source>belongs to a workload, not to a card</source>
        <translation>pertenece a una carga de trabajo, no a una tarjeta</translation>
    </message>
    <message>
        <source>a lesson’s board holds up to %1 workloads</source>
        <translation>el tablero de una lección admite hasta %1 cargas de trabajo</translation>
    </message>
    <message>
        <source>needs a short name that no other workload has</source>
        <translation>necesita un nombre corto que no tenga otra carga de trabajo</translation>
    </message>
    <message>
        <source>needs “ready” or “model”</source>
        <translation>necesita «ready» o «model»</translation>
    </message>
    <message>
        <source>this card is on the board already; remove it, or use another name</source>
        <translation>esta tarjeta ya está en el tablero; quítala o usa otro nombre</translation>
    </message>
    <message>
        <source>must be from %1 to %2</source>
        <translation>debe estar entre %1 y %2</translation>
    </message>
    <message>
        <source>the board needs a workload</source>
        <translation>el tablero necesita una carga de trabajo</translation>
    </message>
    <message>
        <source>has more than %1 items</source>
        <translation>tiene más de %1 elementos</translation>
    </message>
    <message>
        <source>%1 (was %2)</source>
        <translation>%1 (antes %2)</translation>
    </message>
    <message>
        <source>This device is not one of the challenge’s.</source>
        <translation>Este dispositivo no es de los del reto.</translation>
    </message>
    <message>
        <source>Your own devices, models and measurements do not count here.</source>
        <translation>Tus propios dispositivos, modelos y mediciones no cuentan aquí.</translation>
    </message>
    <message>
        <source>Not allowed to change: %1.</source>
        <translation>No se permite cambiar: %1.</translation>
    </message>
    <message>
        <source>The cost assumptions must stay as they were.</source>
        <translation>Los supuestos de coste deben quedar como estaban.</translation>
    </message>
    <message>
        <source>The workload does not run on this card.</source>
        <translation>La carga de trabajo no se ejecuta en esta tarjeta.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>al menos %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>como máximo %1</translation>
    </message>
    <message>
        <source>No card holds this workload.</source>
        <translation>Ninguna tarjeta tiene esta carga de trabajo.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>You may change: %1.</source>
        <translation>Puedes cambiar: %1.</translation>
    </message>
    <message>
        <source>%1: %2 (goal: %3)</source>
        <translation>%1: %2 (meta: %3)</translation>
    </message>
    <message>
        <source>a formula has up to %1 terms</source>
        <translation>una fórmula tiene hasta %1 términos</translation>
    </message>
    <message>
        <source>“%1” is neither a number nor a figure such as card.throughput</source>
        <translation>«%1» no es un número ni una cifra como card.throughput</translation>
    </message>
    <message>
        <source>“%1”: that card does not hold the workload</source>
        <translation>«%1»: esa tarjeta no tiene la carga de trabajo</translation>
    </message>
    <message>
        <source>must compare formulas with &lt; or with &gt;, found “%1”</source>
        <translation>debe comparar fórmulas con &lt; o con &gt;, pero es «%1»</translation>
    </message>
    <message>
        <source>has a brace without its partner</source>
        <translation>tiene una llave sin su pareja</translation>
    </message>
    <message>
        <source>a text holds up to %1 formulas</source>
        <translation>un texto admite hasta %1 fórmulas</translation>
    </message>
    <message>
        <source>On the board: %1. Workload: %2.</source>
        <translation>En el tablero: %1. Carga de trabajo: %2.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>Se pide</translation>
    </message>
    <message>
        <source>This solution</source>
        <translation>Esta solución</translation>
    </message>
    <message>
        <source>Your design</source>
        <translation>Tu diseño</translation>
    </message>
    <message>
        <source>Predict: %1</source>
        <translation>Predice: %1</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>Tu predicción</translation>
    </message>
    <message>
        <source>Your prediction (%1)</source>
        <translation>Tu predicción (%1)</translation>
    </message>
    <message>
        <source>Devices to choose from: %1.</source>
        <translation>Dispositivos a elegir: %1.</translation>
    </message>
    <message>
        <source>What did you change, and why?</source>
        <translation>¿Qué cambiaste y por qué?</translation>
    </message>
    <message>
        <source>You predicted: %1</source>
        <translation>Tu predicción: %1</translation>
    </message>
    <message>
        <source>Met after seeing the lesson’s solution.</source>
        <translation>Superado tras ver la solución de la lección.</translation>
    </message>
    <message>
        <source>Challenge met.</source>
        <translation>Reto superado.</translation>
    </message>
    <message>
        <source>Hints used: %1 of %2</source>
        <translation>Pistas usadas: %1 de %2</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Hecho.</translation>
    </message>
    <message>
        <source>Not finished.</source>
        <translation>Sin terminar.</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Ficha de trabajo</translation>
    </message>
    <message>
        <source>Try it:</source>
        <translation>Pruébalo:</translation>
    </message>
    <message>
        <source>What did you find, and why?</source>
        <translation>¿Qué encontraste y por qué?</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>All figures are Rafter’s estimates, not measurements.</source>
        <translation>Todas las cifras son estimaciones de Rafter, no mediciones.</translation>
    </message>
    <message>
        <source>%1 (accept %2 to %3)</source>
        <translation>%1 (se acepta de %2 a %3)</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Hints, in order:</source>
        <translation>Pistas, en orden:</translation>
    </message>
    <message>
        <source>One solution:</source>
        <translation>Una solución:</translation>
    </message>
    <message>
        <source>Check this task</source>
        <translation>Revisa esta tarea</translation>
    </message>
    <message>
        <source>Student’s answers</source>
        <translation>Respuestas del estudiante</translation>
    </message>
    <message>
        <source>Tasks done: %1 of %2. Predictions right: %3 of %4.</source>
        <translation>Tareas hechas: %1 de %2. Predicciones acertadas: %3 de %4.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>needs exactly one of: %1</source>
        <translation>necesita exactamente uno de: %1</translation>
    </message>
    <message>
        <source>only the last option may go without “when”</source>
        <translation>solo la última opción puede ir sin «when»</translation>
    </message>
    <message>
        <source>needs two or more options, which all differ</source>
        <translation>necesita dos o más opciones, todas distintas</translation>
    </message>
    <message>
        <source>cannot add or remove a workload; do that under “board”</source>
        <translation>no puede añadir ni quitar una carga de trabajo; hazlo en «board»</translation>
    </message>
    <message>
        <source>changes nothing</source>
        <translation>no cambia nada</translation>
    </message>
    <message>
        <source>a task with a challenge has no “predict” or “try”</source>
        <translation>una tarea con reto no lleva «predict» ni «try»</translation>
    </message>
    <message>
        <source>needs “predict”, “try” or “challenge”</source>
        <translation>necesita «predict», «try» o «challenge»</translation>
    </message>
    <message>
        <source>this version of Rafter reads format %1, found %2</source>
        <translation>esta versión de Rafter lee el formato %1, pero es %2</translation>
    </message>
    <message>
        <source>a lesson has 1 to %1 tasks</source>
        <translation>una lección tiene de 1 a %1 tareas</translation>
    </message>
    <message>
        <source>another task has this title</source>
        <translation>otra tarea tiene este título</translation>
    </message>
    <message>
        <source>“%1” has no value.</source>
        <translation>«%1» no tiene valor.</translation>
    </message>
    <message>
        <source>No option is right.</source>
        <translation>Ninguna opción es correcta.</translation>
    </message>
    <message>
        <source>The challenge is met before anything is changed.</source>
        <translation>El reto se cumple antes de cambiar nada.</translation>
    </message>
    <message>
        <source>The solution does not meet the challenge.</source>
        <translation>La solución no cumple el reto.</translation>
    </message>
    <message>
        <source>“%1” does not hold.</source>
        <translation>«%1» no se cumple.</translation>
    </message>
    <message>
        <source>Task %1: %2</source>
        <translation>Tarea %1: %2</translation>
    </message>
    <message>
        <source>Close enough. You predicted %1; Rafter estimates %2.</source>
        <translation>Bastante cerca. Predijiste %1; Rafter estima %2.</translation>
    </message>
    <message>
        <source>Not quite. You predicted %1; Rafter estimates %2.</source>
        <translation>No del todo. Predijiste %1; Rafter estima %2.</translation>
    </message>
    <message>
        <source>Right: “%1”.</source>
        <translation>Correcto: «%1».</translation>
    </message>
    <message>
        <source>Not quite. You chose “%1”; the answer is “%2”.</source>
        <translation>No del todo. Elegiste «%1»; la respuesta es «%2».</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quita %1</translation>
    </message>
    <message>
        <source>Add %1 to the board</source>
        <translation>Añade %1 al tablero</translation>
    </message>
    <message>
        <source>Set “%1” to %2</source>
        <translation>Pon «%1» en %2</translation>
    </message>
    <message>
        <source>On %1, set “%2” to %3</source>
        <translation>En %1, pon «%2» en %3</translation>
    </message>
    <message>
        <source>Under Cost › Assumptions, set “%1” to %2</source>
        <translation>En Coste › Supuestos, pon «%1» en %2</translation>
    </message>
    <message>
        <source>On the TOPS per watt chart, count power at the %1</source>
        <translation>En el gráfico de TOPS por vatio, cuenta la potencia a nivel de %1</translation>
    </message>
    <message>
        <source>Click “%1” on a card to make it the current workload</source>
        <translation>Haz clic en «%1» en una tarjeta para que sea la carga actual</translation>
    </message>
    <message>
        <source>on</source>
        <translation>activado</translation>
    </message>
    <message>
        <source>off</source>
        <translation>desactivado</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Cycle %1 of %2, pass %3 of %4. Useful multiplications: %5. Wasted on padding: %6.</source>
        <translation>Ciclo %1 de %2, pasada %3 de %4. Multiplicaciones útiles: %5. Perdidas en relleno: %6.</translation>
    </message>
    <message>
        <source>is not a Rafter library</source>
        <translation>no es una biblioteca de Rafter</translation>
    </message>
    <message>
        <source>was written by a newer Rafter</source>
        <translation>la escribió un Rafter más reciente</translation>
    </message>
    <message>
        <source>An entry of your library cannot be read: %1</source>
        <translation>No se puede leer una entrada de tu biblioteca: %1</translation>
    </message>
    <message>
        <source>unknown operator “%1”; did you mean “%2”?</source>
        <translation>operador desconocido «%1»; ¿querías decir «%2»?</translation>
    </message>
    <message>
        <source>This chip cannot multiply in %1, nor in any wider format.</source>
        <translation>Este chip no puede multiplicar en %1 ni en ningún formato más ancho.</translation>
    </message>
    <message>
        <source>This chip has no %1 unit, so it multiplies in %2.</source>
        <translation>Este chip no tiene unidad %1, así que multiplica en %2.</translation>
    </message>
    <message>
        <source>%1 tokens/s, likely %2–%3</source>
        <translation>%1 tokens/s, probable %2–%3</translation>
    </message>
    <message>
        <source>%1 for each token, %2 to the first</source>
        <translation>%1 por token, %2 hasta el primero</translation>
    </message>
    <message>
        <source>target %1</source>
        <translation>objetivo %1</translation>
    </message>
    <message>
        <source>No card keeps the targets at any load</source>
        <translation>Ninguna tarjeta cumple los objetivos con ninguna carga</translation>
    </message>
    <message>
        <source>Time for each token</source>
        <translation>Tiempo por token</translation>
    </message>
    <message>
        <source>Output tokens/s</source>
        <translation>Tokens de salida/s</translation>
    </message>
    <message>
        <source>Wait for the first token</source>
        <translation>Espera del primer token</translation>
    </message>
    <message>
        <source>Prompts queue behind each other</source>
        <translation>Los prompts hacen cola unos tras otros</translation>
    </message>
    <message>
        <source>Time to first token</source>
        <translation>Tiempo al primer token</translation>
    </message>
    <message>
        <source>These charts are for a language model that writes answers.</source>
        <translation>Estos gráficos son para un modelo de lenguaje que escribe respuestas.</translation>
    </message>
    <message>
        <source>%1 on %2 × %3, %4</source>
        <translation>%1 en %2 × %3, %4</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>batch %1</source>
        <translation>lote %1</translation>
    </message>
    <message>
        <source>%1 in, %2 out</source>
        <translation>%1 de entrada, %2 de salida</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Fuente: %1</translation>
    </message>
    <message>
        <source>Your measurements</source>
        <translation>Tus mediciones</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Medido</translation>
    </message>
    <message>
        <source>Built-in estimate</source>
        <translation>Estimación de serie</translation>
    </message>
    <message>
        <source>Recalibrated</source>
        <translation>Recalibrado</translation>
    </message>
    <message>
        <source>None yet. What you add here recalibrates this study only.</source>
        <translation>Aún no hay. Lo que añadas aquí recalibra solo este estudio.</translation>
    </message>
    <message>
        <source>They recalibrate their runtime on their family of devices, in this study only</source>
        <translation>Recalibran su runtime en su familia de dispositivos, solo en este estudio</translation>
    </message>
    <message>
        <source>%1: %2 measured, %3 estimated</source>
        <translation>%1: %2 medido, %3 estimado</translation>
    </message>
    <message>
        <source>Share of the matrix peak</source>
        <translation>Parte del pico matricial</translation>
    </message>
    <message>
        <source>Share of the peak in attention</source>
        <translation>Parte del pico en la atención</translation>
    </message>
    <message>
        <source>Share of bandwidth, for weights</source>
        <translation>Parte del ancho de banda, pesos</translation>
    </message>
    <message>
        <source>Share of bandwidth, for the KV cache</source>
        <translation>Parte del ancho de banda, caché KV</translation>
    </message>
    <message>
        <source>Share of bandwidth, for activations</source>
        <translation>Parte del ancho de banda, activaciones</translation>
    </message>
    <message>
        <source>Overlap of arithmetic and memory</source>
        <translation>Solapamiento de cálculo y memoria</translation>
    </message>
    <message>
        <source>Share of the links</source>
        <translation>Parte de los enlaces</translation>
    </message>
    <message>
        <source>Fixed time of a kernel</source>
        <translation>Tiempo fijo de un kernel</translation>
    </message>
    <message>
        <source>Host time to launch a kernel</source>
        <translation>Tiempo del host para lanzar un kernel</translation>
    </message>
    <message>
        <source>Latency of a collective</source>
        <translation>Latencia de una operación colectiva</translation>
    </message>
    <message>
        <source>Host time for a step</source>
        <translation>Tiempo del host por paso</translation>
    </message>
    <message>
        <source>What the software reaches</source>
        <translation>Lo que alcanza el software</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parámetro</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>%1 on %2 was not measured, so it inherits these</source>
        <translation>%1 no se midió en %2, así que hereda estos valores</translation>
    </message>
    <message>
        <source>Assumed of the runtime: %1.</source>
        <translation>Supuesto sobre el runtime: %1.</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exacto</translation>
    </message>
    <message>
        <source>twice</source>
        <translation>el doble</translation>
    </message>
    <message>
        <source>half</source>
        <translation>la mitad</translation>
    </message>
    <message>
        <source>Language models in the cloud</source>
        <translation>Modelos de lenguaje en la nube</translation>
    </message>
    <message>
        <source>Language models on one machine</source>
        <translation>Modelos de lenguaje en una máquina</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Fixed-shape networks</source>
        <translation>Redes de forma fija</translation>
    </message>
    <message>
        <source>Power in serving</source>
        <translation>Potencia en servicio</translation>
    </message>
    <message>
        <source>Power at the edge</source>
        <translation>Potencia en el edge</translation>
    </message>
    <message>
        <source>Estimated against measured</source>
        <translation>Estimado frente a medido</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>Estimado</translation>
    </message>
    <message>
        <source>The profiles were fitted to these runs. For a new case, expect the errors with the publisher left out.</source>
        <translation>Los perfiles se ajustaron a estas ejecuciones. En un caso nuevo, espera los errores de «sin el autor».</translation>
    </message>
    <message>
        <source>Error against published measurements</source>
        <translation>Error frente a mediciones publicadas</translation>
    </message>
    <message>
        <source>The median error, and in small figures the error that nine runs in ten stay within</source>
        <translation>El error mediano y, en pequeño, el error que no superan nueve de cada diez ejecuciones</translation>
    </message>
    <message>
        <source>Kind of work</source>
        <translation>Tipo de trabajo</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Casos</translation>
    </message>
    <message>
        <source>Speed, fitted</source>
        <translation>Velocidad, ajustada</translation>
    </message>
    <message>
        <source>Model left out</source>
        <translation>Sin el modelo</translation>
    </message>
    <message>
        <source>Device left out</source>
        <translation>Sin el dispositivo</translation>
    </message>
    <message>
        <source>Publisher left out</source>
        <translation>Sin el autor</translation>
    </message>
    <message>
        <source>Within likely range</source>
        <translation>En el rango probable</translation>
    </message>
    <message>
        <source>Chip power</source>
        <translation>Potencia del chip</translation>
    </message>
    <message>
        <source>“Left out” means that the fit saw no run of that model, device or publisher. Your own pilot is most like a publisher left out.</source>
        <translation>«Sin» significa que el ajuste no vio ninguna ejecución de ese modelo, dispositivo o autor. Tu prueba piloto se parece sobre todo al caso sin el autor.</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>No cabe</translation>
    </message>
    <message>
        <source>Cannot train</source>
        <translation>No puede entrenar</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>No se ejecuta</translation>
    </message>
    <message>
        <source>Overloaded</source>
        <translation>Sobrecargado</translation>
    </message>
    <message>
        <source>%2 fallback: %1 of time</source>
        <translation>En %2: %1 del tiempo</translation>
    </message>
    <message>
        <source>One operator falls back to the %2: %1 of the time</source>
        <translation>Un operador recurre a la %2: %1 del tiempo</translation>
    </message>
    <message>
        <source>%1 operators fall back to the %3: %2 of the time</source>
        <translation>%1 operadores recurren a la %3: %2 del tiempo</translation>
    </message>
    <message>
        <source>Over %1</source>
        <translation>Más de %1</translation>
    </message>
    <message>
        <source>%1 MFU</source>
        <translation>%1 MFU</translation>
    </message>
    <message>
        <source>%1/token</source>
        <translation>%1/token</translation>
    </message>
    <message>
        <source>Check the inputs</source>
        <translation>Revisa las entradas</translation>
    </message>
    <message>
        <source>likely %1</source>
        <translation>probable %1</translation>
    </message>
    <message>
        <source>Result hidden</source>
        <translation>Resultado oculto</translation>
    </message>
    <message>
        <source>Misses %1 to first token</source>
        <translation>Primer token &gt; %1</translation>
    </message>
    <message>
        <source>Misses %1 a token</source>
        <translation>Supera %1 por token</translation>
    </message>
    <message>
        <source>Misses %1 latency</source>
        <translation>Latencia &gt; %1</translation>
    </message>
    <message>
        <source>Takes over %1</source>
        <translation>Tarda más de %1</translation>
    </message>
    <message>
        <source>Peak %1</source>
        <translation>Pico %1</translation>
    </message>
    <message>
        <source>Ridge at %1 operations a byte</source>
        <translation>Inflexión en %1 operaciones por byte</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1, at the start</source>
        <translation>%1, al principio</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>In %1, work below %2 operations a byte waits for memory.</source>
        <translation>En %1, el trabajo con menos de %2 operaciones por byte espera a la memoria.</translation>
    </message>
    <message>
        <source>Operations per byte</source>
        <translation>Operaciones por byte</translation>
    </message>
    <message>
        <source>Operations a second</source>
        <translation>Operaciones por segundo</translation>
    </message>
    <message>
        <source>at the start</source>
        <translation>al principio</translation>
    </message>
    <message>
        <source>What your edits change</source>
        <translation>Qué cambian tus ajustes</translation>
    </message>
    <message>
        <source>Put a workload on the board to see its speed here.</source>
        <translation>Pon una carga de trabajo en el tablero para ver aquí su velocidad.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Al principio</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Dense peak</source>
        <translation>Pico denso</translation>
    </message>
    <message>
        <source>Datasheet TOPS per watt</source>
        <translation>TOPS por vatio nominales</translation>
    </message>
    <message>
        <source>Speed, %1</source>
        <translation>Velocidad, %1</translation>
    </message>
    <message>
        <source>Power at the chips</source>
        <translation>Potencia en los chips</translation>
    </message>
    <message>
        <source>Achieved TOPS per watt</source>
        <translation>TOPS por vatio logrados</translation>
    </message>
    <message>
        <source>Time in fallback</source>
        <translation>Tiempo en fallback</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>with limits</source>
        <translation>con límites</translation>
    </message>
    <message>
        <source>not listed</source>
        <translation>no consta</translation>
    </message>
    <message>
        <source>for sale</source>
        <translation>a la venta</translation>
    </message>
    <message>
        <source>cloud only</source>
        <translation>solo en la nube</translation>
    </message>
    <message>
        <source>inside a product</source>
        <translation>dentro de un producto</translation>
    </message>
    <message>
        <source>data centre</source>
        <translation>centro de datos</translation>
    </message>
    <message>
        <source>desktop</source>
        <translation>sobremesa</translation>
    </message>
    <message>
        <source>laptop</source>
        <translation>portátil</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>teléfono</translation>
    </message>
    <message>
        <source>board</source>
        <translation>placa</translation>
    </message>
    <message>
        <source>module</source>
        <translation>módulo</translation>
    </message>
    <message>
        <source>chip</source>
        <translation>chip</translation>
    </message>
    <message>
        <source>microcontroller</source>
        <translation>microcontrolador</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>conmutador</translation>
    </message>
    <message>
        <source>mesh</source>
        <translation>malla</translation>
    </message>
    <message>
        <source>ring</source>
        <translation>anillo</translation>
    </message>
    <message>
        <source>2D torus</source>
        <translation>toro 2D</translation>
    </message>
    <message>
        <source>3D torus</source>
        <translation>toro 3D</translation>
    </message>
    <message>
        <source>Rent of one device for an hour, host included</source>
        <translation>Alquiler de un dispositivo por hora, host incluido</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Figure and source</source>
        <translation>Cifra y fuente</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Its id is %1.</source>
        <translation>Su id es %1.</translation>
    </message>
    <message>
        <source>Figures from sources: %1 · assumed: %2</source>
        <translation>Cifras con fuente: %1 · supuestas: %2</translation>
    </message>
    <message>
        <source>Figures from sources: %1 · assumed: %2 · yours: %3</source>
        <translation>Cifras con fuente: %1 · supuestas: %2 · tuyas: %3</translation>
    </message>
    <message>
        <source>Dense %1 peak ÷ power limit</source>
        <translation>Pico %1 denso ÷ límite de potencia</translation>
    </message>
    <message>
        <source>The lowest on-demand rent of one device, host included</source>
        <translation>El menor alquiler bajo demanda de un dispositivo, host incluido</translation>
    </message>
    <message>
        <source>%1 in dense %2</source>
        <translation>%1 en %2 denso</translation>
    </message>
    <message>
        <source>Power limit %1 (%2)</source>
        <translation>Límite de potencia %1 (%2)</translation>
    </message>
    <message>
        <source>%1 TOPS per watt</source>
        <translation>%1 TOPS por vatio</translation>
    </message>
    <message>
        <source>%1 TOPS/W</source>
        <translation>%1 TOPS/W</translation>
    </message>
    <message>
        <source>Dense datasheet figures and the lowest rent; those underlined in amber are assumed.</source>
        <translation>Cifras densas de la ficha técnica y el alquiler más bajo; las subrayadas en ámbar son supuestas.</translation>
    </message>
    <message>
        <source>16-bit TOPS</source>
        <translation>TOPS 16 bits</translation>
    </message>
    <message>
        <source>8-bit TOPS</source>
        <translation>TOPS 8 bits</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Ancho de banda</translation>
    </message>
    <message>
        <source>TOPS/W</source>
        <translation>TOPS/W</translation>
    </message>
    <message>
        <source>Rent/h</source>
        <translation>Alquiler/h</translation>
    </message>
    <message>
        <source>No device matches.</source>
        <translation>Ningún dispositivo coincide.</translation>
    </message>
    <message>
        <source>Peak against power</source>
        <translation>Pico frente a potencia</translation>
    </message>
    <message>
        <source>Power limit</source>
        <translation>Límite de potencia</translation>
    </message>
    <message>
        <source>Not shown, for lack of a format of %1 bits or more: %2</source>
        <translation>No se muestran, por carecer de un formato de %1 bits o más: %2</translation>
    </message>
    <message>
        <source>%1 leads on paper with %2 TOPS per watt; real workloads reach a part of any peak.</source>
        <translation>%1 lidera sobre el papel con %2 TOPS por vatio; las cargas reales solo alcanzan parte del pico.</translation>
    </message>
    <message>
        <source>Hollow: its fastest format is wider than %1 bits. An NPU inside a larger chip has that whole chip’s power limit.</source>
        <translation>Hueco: su formato más rápido tiene más de %1 bits. Una NPU dentro de un chip mayor lleva el límite de potencia de todo ese chip.</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 against the baseline: %2</source>
        <translation>%1 frente a la referencia: %2</translation>
    </message>
    <message>
        <source>power at the chip</source>
        <translation>potencia en el chip</translation>
    </message>
    <message>
        <source>power at the system</source>
        <translation>potencia del sistema</translation>
    </message>
    <message>
        <source>power at the facility</source>
        <translation>potencia de la instalación</translation>
    </message>
    <message>
        <source>Achieved: %1 ÷ %2 = %3 (likely %4–%5)</source>
        <translation>Logrado: %1 ÷ %2 = %3 (probable %4–%5)</translation>
    </message>
    <message>
        <source>Datasheet: %1 ÷ %2 = %3</source>
        <translation>Nominal: %1 ÷ %2 = %3</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 reaches %2 of its datasheet figure</source>
        <translation>%1 alcanza el %2 de su cifra nominal</translation>
    </message>
    <message>
        <source>%1 leads, with %2 times the next best</source>
        <translation>%1 lidera, con %2 veces el siguiente</translation>
    </message>
    <message>
        <source>chips</source>
        <translation>chips</translation>
    </message>
    <message>
        <source>rest of the system</source>
        <translation>resto del sistema</translation>
    </message>
    <message>
        <source>cooling and losses</source>
        <translation>refrigeración y pérdidas</translation>
    </message>
    <message>
        <source>TOPS per watt</source>
        <translation>TOPS por vatio</translation>
    </message>
    <message>
        <source>A chip far under its rated power can beat its datasheet.</source>
        <translation>Muy bajo su potencia nominal, un chip supera su ficha.</translation>
    </message>
    <message>
        <source>Where the power goes</source>
        <translation>En qué se va la potencia</translation>
    </message>
    <message>
        <source>Flat out, the chips draw %1 of the total</source>
        <translation>A plena carga, los chips son el %1 del total</translation>
    </message>
    <message>
        <source>Flat out, the chips draw %1 to %2 of the total</source>
        <translation>A plena carga, los chips son del %1 al %2</translation>
    </message>
    <message>
        <source>Behind the figures</source>
        <translation>Detrás de las cifras</translation>
    </message>
    <message>
        <source>One device flat out, %1</source>
        <translation>Un dispositivo a plena carga, %1</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Tarjeta</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Achieved rate</source>
        <translation>Tasa lograda</translation>
    </message>
    <message>
        <source>Achieved TOPS/W</source>
        <translation>TOPS/W logrados</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>Probable</translation>
    </message>
    <message>
        <source>Peak rate</source>
        <translation>Tasa pico</translation>
    </message>
    <message>
        <source>Rated power</source>
        <translation>Potencia nominal</translation>
    </message>
    <message>
        <source>Datasheet TOPS/W</source>
        <translation>TOPS/W nominales</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>Left out, as the workload is not on the card: %1</source>
        <translation>Se omite, pues la carga no está en la tarjeta: %1</translation>
    </message>
    <message>
        <source>Left out, as the settings contradict each other: %1</source>
        <translation>Se omite, pues los ajustes se contradicen: %1</translation>
    </message>
    <message>
        <source>Left out, as the workload does not fit: %1</source>
        <translation>Se omite, pues la carga no cabe: %1</translation>
    </message>
    <message>
        <source>Left out, as the device cannot train: %1</source>
        <translation>Se omite, pues el dispositivo no puede entrenar: %1</translation>
    </message>
    <message>
        <source>Left out, as the device cannot run the workload: %1</source>
        <translation>Se omite, pues el dispositivo no puede ejecutar la carga: %1</translation>
    </message>
    <message>
        <source>Left out, as the load is too high: %1</source>
        <translation>Se omite, pues la carga es demasiado alta: %1</translation>
    </message>
    <message>
        <source>There is no hardware on the board yet.</source>
        <translation>Aún no hay hardware en el tablero.</translation>
    </message>
    <message>
        <source>There is no workload on the board yet.</source>
        <translation>Aún no hay ninguna carga de trabajo en el tablero.</translation>
    </message>
    <message>
        <source>Select a card.</source>
        <translation>Selecciona una tarjeta.</translation>
    </message>
    <message>
        <source>%1 does not hold this workload.</source>
        <translation>%1 no tiene esta carga de trabajo.</translation>
    </message>
    <message>
        <source>padding</source>
        <translation>relleno</translation>
    </message>
    <message>
        <source>Shapes that do not fill the matrix unit&apos;s tiles and waves.</source>
        <translation>Formas que no llenan los bloques y oleadas de la unidad matricial.</translation>
    </message>
    <message>
        <source>kernel efficiency</source>
        <translation>eficiencia del kernel</translation>
    </message>
    <message>
        <source>The share of the peak that real kernels do not reach.</source>
        <translation>La parte del pico que los kernels reales no alcanzan.</translation>
    </message>
    <message>
        <source>vector work</source>
        <translation>trabajo vectorial</translation>
    </message>
    <message>
        <source>Norms, activations and unpacking, which use no matrix unit.</source>
        <translation>Normalizaciones, activaciones y desempaquetado, que no usan la unidad matricial.</translation>
    </message>
    <message>
        <source>waiting on memory</source>
        <translation>espera de memoria</translation>
    </message>
    <message>
        <source>The arithmetic waits for weights, cache or activations.</source>
        <translation>El cálculo espera a los pesos, la caché o las activaciones.</translation>
    </message>
    <message>
        <source>network</source>
        <translation>red</translation>
    </message>
    <message>
        <source>Exchanges between devices that no arithmetic hides.</source>
        <translation>Intercambios entre dispositivos que ningún cálculo oculta.</translation>
    </message>
    <message>
        <source>pipeline bubble</source>
        <translation>burbuja del pipeline</translation>
    </message>
    <message>
        <source>Stages stand idle while the pipeline fills and drains.</source>
        <translation>Las etapas están paradas mientras el pipeline se llena y se vacía.</translation>
    </message>
    <message>
        <source>overhead</source>
        <translation>sobrecarga</translation>
    </message>
    <message>
        <source>Launches, scheduling and other work of the host.</source>
        <translation>Lanzamientos, planificación y otro trabajo del host.</translation>
    </message>
    <message>
        <source>fallback</source>
        <translation>fallback</translation>
    </message>
    <message>
        <source>power limit</source>
        <translation>límite de potencia</translation>
    </message>
    <message>
        <source>The clock is lowered to stay within the power limit.</source>
        <translation>Se baja el reloj para no superar el límite de potencia.</translation>
    </message>
    <message>
        <source>From peak to achieved</source>
        <translation>Del pico a lo logrado</translation>
    </message>
    <message>
        <source>datasheet peak</source>
        <translation>pico nominal</translation>
    </message>
    <message>
        <source>%1, one device</source>
        <translation>%1, un dispositivo</translation>
    </message>
    <message>
        <source>Takes %1, and leaves %2.</source>
        <translation>Se lleva %1 y deja %2.</translation>
    </message>
    <message>
        <source>achieved</source>
        <translation>logrado</translation>
    </message>
    <message>
        <source>%1 reaches %2; largest loss: %3</source>
        <translation>%1 alcanza el %2; la mayor pérdida: %3</translation>
    </message>
    <message>
        <source>Memory by use</source>
        <translation>Memoria por uso</translation>
    </message>
    <message>
        <source>in all</source>
        <translation>en total</translation>
    </message>
    <message>
        <source>%1 needs %2 a device and has %3</source>
        <translation>%1 necesita %2 por dispositivo y tiene %3</translation>
    </message>
    <message>
        <source>%1 uses %2 of %3 a device</source>
        <translation>%1 usa %2 de %3 por dispositivo</translation>
    </message>
    <message>
        <source>Another %1 stays in the host&apos;s memory</source>
        <translation>Otros %1 quedan en la memoria del host</translation>
    </message>
    <message>
        <source>%1 sparse</source>
        <translation>%1 disperso</translation>
    </message>
    <message>
        <source>%1 dense</source>
        <translation>%1 denso</translation>
    </message>
    <message>
        <source>fused</source>
        <translation>fusionado</translation>
    </message>
    <message>
        <source>data only</source>
        <translation>solo datos</translation>
    </message>
    <message>
        <source>on chip</source>
        <translation>en el chip</translation>
    </message>
    <message>
        <source>%1 (%2), run %3 times a pass</source>
        <translation>%1 (%2); ejecuciones por pasada: %3</translation>
    </message>
    <message>
        <source>Operators on %1</source>
        <translation>Operadores en %1</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operador</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intens.</translation>
    </message>
    <message>
        <source>Of roof</source>
        <translation>Del techo</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Trabajo</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Tráfico</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Límite</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>Techo</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>The longest %1 of %2 operators, here and in the chart.</source>
        <translation>Los %1 operadores más largos de %2, aquí y en el gráfico.</translation>
    </message>
    <message>
        <source>One pass on one device, all layers together</source>
        <translation>Una pasada, un dispositivo, todas las capas</translation>
    </message>
    <message>
        <source>Discs are the operators on %1, sized by their time and coloured as their roof</source>
        <translation>Los discos son los operadores en %1, con tamaño según su tiempo y el color de su techo</translation>
    </message>
    <message>
        <source>Fused and data-only operators (%1 of the time) are only in the table.</source>
        <translation>Los operadores fusionados o que solo mueven datos (%1 del tiempo) figuran solo en la tabla.</translation>
    </message>
    <message>
        <source>On every card, %2 waits on memory</source>
        <translation>En todas, la fase de %2 espera a la memoria</translation>
    </message>
    <message>
        <source>On %1, %2 waits on memory, at %3 of its roof</source>
        <translation>En %1, la fase de %2 espera a la memoria, al %3 de su techo</translation>
    </message>
    <message>
        <source>On every card, %2 is limited by compute</source>
        <translation>En todas, el cómputo limita la fase de %2</translation>
    </message>
    <message>
        <source>On %1, %2 is limited by compute, at %3 of its roof</source>
        <translation>En %1, el cómputo limita la fase de %2, al %3 de su techo</translation>
    </message>
    <message>
        <source>On %1, the network holds %2 to %3 of its roof</source>
        <translation>En %1, la red deja la fase de %2 en el %3 de su techo</translation>
    </message>
    <message>
        <source>On %1, the power limit holds %2 to %3 of its roof</source>
        <translation>En %1, el límite de potencia deja la fase de %2 en el %3 de su techo</translation>
    </message>
    <message>
        <source>Peak: %1</source>
        <translation>Pico: %1</translation>
    </message>
    <message>
        <source>Memory bandwidth: %1</source>
        <translation>Ancho de banda de memoria: %1</translation>
    </message>
    <message>
        <source>Ridge: %1 operations a byte</source>
        <translation>Inflexión: %1 operaciones por byte</translation>
    </message>
    <message>
        <source>%1, which is %2 of the roof</source>
        <translation>%1, el %2 del techo</translation>
    </message>
    <message>
        <source>%1 operations a byte: %2 over %3</source>
        <translation>%1 operaciones por byte: %2 entre %3</translation>
    </message>
    <message>
        <source>%1, with all its data on chip</source>
        <translation>%1, con todos sus datos en el chip</translation>
    </message>
    <message>
        <source>%1 a pass, %2 of the time. %3</source>
        <translation>%1 por pasada, %2 del tiempo. %3</translation>
    </message>
    <message>
        <source>%1: ridge point</source>
        <translation>%1: punto de inflexión</translation>
    </message>
    <message>
        <source>Below %1 operations a byte, memory sets the speed; above it, compute does.</source>
        <translation>Por debajo de %1 operaciones por byte, la memoria marca la velocidad; por encima, el cómputo.</translation>
    </message>
    <message>
        <source>Roof: %1</source>
        <translation>Techo: %1</translation>
    </message>
    <message>
        <source>Baseline, %1</source>
        <translation>Referencia, %1</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>referencia</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>De un total de</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>otros %1</translation>
    </message>
    <message>
        <source>%1 more: %2</source>
        <translation>%1 más: %2</translation>
    </message>
    <message>
        <source>Time by operator</source>
        <translation>Tiempo por operador</translation>
    </message>
    <message>
        <source>between operators</source>
        <translation>entre operadores</translation>
    </message>
    <message>
        <source>Launches, scheduling, transfers and waiting that belong to no one operator.</source>
        <translation>Lanzamientos, planificación, transferencias y esperas que no son de ningún operador.</translation>
    </message>
    <message>
        <source>On %1, the longest is %2, with %3 of the time</source>
        <translation>En %1 lo más largo es %2: %3</translation>
    </message>
    <message>
        <source>Cloud inference</source>
        <translation>Inferencia en la nube</translation>
    </message>
    <message>
        <source>On-device</source>
        <translation>En el dispositivo</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Estática</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Cerrada</translation>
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
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Selective</source>
        <translation>Selectivo</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Completo</translation>
    </message>
    <message>
        <source>$ an hour</source>
        <translation>US$ por hora</translation>
    </message>
    <message>
        <source>%1 an hour</source>
        <translation>%1 por hora</translation>
    </message>
    <message>
        <source>%1 a year</source>
        <translation>%1 al año</translation>
    </message>
    <message>
        <source>%1 per device</source>
        <translation>%1 por dispositivo</translation>
    </message>
    <message>
        <source>%1 per kWh</source>
        <translation>%1 por kWh</translation>
    </message>
    <message>
        <source>%1 per kW a month</source>
        <translation>%1 por kW al mes</translation>
    </message>
    <message>
        <source>%1 per 1M output tokens</source>
        <translation>%1 por millón de tokens de salida</translation>
    </message>
    <message>
        <source>The job</source>
        <translation>El trabajo</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Precios</translation>
    </message>
    <message>
        <source>The site</source>
        <translation>El emplazamiento</translation>
    </message>
    <message>
        <source>Hosts and network</source>
        <translation>Hosts y red</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personal</translation>
    </message>
    <message>
        <source>Finance</source>
        <translation>Finanzas</translation>
    </message>
    <message>
        <source>A product in volume</source>
        <translation>Un producto en volumen</translation>
    </message>
    <message>
        <source>Weights of flexibility</source>
        <translation>Pesos de la flexibilidad</translation>
    </message>
    <message>
        <source>None is known; enter one if you have it</source>
        <translation>No se conoce ninguno; introdúcelo si lo tienes</translation>
    </message>
    <message>
        <source>Set in the workload</source>
        <translation>Fijado en la carga de trabajo</translation>
    </message>
    <message>
        <source>Changed by the user; the default is %1</source>
        <translation>Cambiado por el usuario; el valor predeterminado es %1</translation>
    </message>
    <message>
        <source>Entered by the user</source>
        <translation>Introducido por el usuario</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Supuestos</translation>
    </message>
    <message>
        <source>Region: %1. All are Rafter&apos;s defaults.</source>
        <translation>Región: %1. Todos son los valores predeterminados de Rafter.</translation>
    </message>
    <message>
        <source>Region: %1. The user&apos;s changes are marked.</source>
        <translation>Región: %1. Los cambios del usuario están marcados.</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>Supuesto</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Likely %1.</source>
        <translation>Probable: %1.</translation>
    </message>
    <message>
        <source>no price</source>
        <translation>sin precio</translation>
    </message>
    <message>
        <source>rent only</source>
        <translation>solo alquiler</translation>
    </message>
    <message>
        <source>Total, porting included</source>
        <translation>Total, adaptación incluida</translation>
    </message>
    <message>
        <source>Cheapest when %1, porting included.</source>
        <translation>Lo más barato (%1), con la adaptación incluida.</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>Buying %1 pays back against renting after %2</source>
        <translation>Comprar %1 se amortiza frente al alquiler en %2</translation>
    </message>
    <message>
        <source>Buying %1 does not pay back against renting, even once it is resold</source>
        <translation>Comprar %1 no compensa, ni con la reventa</translation>
    </message>
    <message>
        <source>Buying %1 beats renting, but only once it is resold</source>
        <translation>Comprar %1 compensa, pero solo con la reventa</translation>
    </message>
    <message>
        <source>%1, rented</source>
        <translation>%1, alq.</translation>
    </message>
    <message>
        <source>%1 cannot be bought, so the choice is among ways of renting</source>
        <translation>%1 no se puede comprar, así que se elige entre formas de alquiler</translation>
    </message>
    <message>
        <source>No price for renting %1 on demand is known; enter one among the assumptions</source>
        <translation>No se conoce el alquiler bajo demanda de %1; introdúcelo en los supuestos</translation>
    </message>
    <message>
        <source>Renting %1 on demand beats owning it at any utilisation</source>
        <translation>%1: bajo demanda gana a comprar con cualquier uso</translation>
    </message>
    <message>
        <source>Owning %1 beats renting on demand above %2 utilisation</source>
        <translation>Comprar %1 gana a bajo demanda desde el %2 de uso</translation>
    </message>
    <message>
        <source>Cost over time</source>
        <translation>Coste a lo largo del tiempo</translation>
    </message>
    <message>
        <source>Spent so far</source>
        <translation>Gasto acumulado</translation>
    </message>
    <message>
        <source>When owning pays</source>
        <translation>Cuándo compensa comprar</translation>
    </message>
    <message>
        <source>Total over %1 years</source>
        <translation>Total en %1 años</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>Compra</translation>
    </message>
    <message>
        <source>this study</source>
        <translation>este estudio</translation>
    </message>
    <message>
        <source>owning beats on demand</source>
        <translation>gana comprar</translation>
    </message>
    <message>
        <source>Run takes</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Best, %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Against the baseline</source>
        <translation>Frente a la referencia</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Alquiler</translation>
    </message>
    <message>
        <source>Porting, on top of the rent</source>
        <translation>Adaptación, además del alquiler</translation>
    </message>
    <message>
        <source>The cheapest way, spot aside</source>
        <translation>La forma más barata, sin contar spot</translation>
    </message>
    <message>
        <source>Way of paying</source>
        <translation>Forma de pago</translation>
    </message>
    <message>
        <source>Owning beats on demand above</source>
        <translation>Comprar gana a bajo demanda desde</translation>
    </message>
    <message>
        <source>meter</source>
        <translation>contador</translation>
    </message>
    <message>
        <source>At the meter, with cooling and idle time.</source>
        <translation>En el contador, con refrigeración y tiempo de reposo.</translation>
    </message>
    <message>
        <source>Total cost of ownership</source>
        <translation>Coste total de propiedad</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Porting, other</source>
        <translation>Adaptación, otros</translation>
    </message>
    <message>
        <source>Space, staff</source>
        <translation>Espacio, personal</translation>
    </message>
    <message>
        <source>Own against rent, for equal work</source>
        <translation>Compra frente a alquiler, a igual trabajo</translation>
    </message>
    <message>
        <source>Devices bought</source>
        <translation>Dispositivos comprados</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>The workload states no demand, so the same one is assumed for every card.</source>
        <translation>La carga no indica demanda, así que se supone la misma para todas las tarjetas.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>In whole nodes</source>
        <translation>En nodos completos</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>Repuestos</translation>
    </message>
    <message>
        <source>Share of the years charged to this job</source>
        <translation>Parte de los años imputada a este trabajo</translation>
    </message>
    <message>
        <source>Rated power (kW)</source>
        <translation>Potencia nominal (kW)</translation>
    </message>
    <message>
        <source>Energy at the meter (kWh)</source>
        <translation>Energía en el contador (kWh)</translation>
    </message>
    <message>
        <source>Porting (also paid when renting)</source>
        <translation>Adaptación (también al alquilar)</translation>
    </message>
    <message>
        <source>Rent, at the median provider</source>
        <translation>Alquiler, en el proveedor mediano</translation>
    </message>
    <message>
        <source>Change the numbers on the next sheet, and these follow. Speeds and power are estimates.</source>
        <translation>Cambia los números de la hoja siguiente y estos se actualizan. Las velocidades y la potencia son estimaciones. Traducción automática.</translation>
    </message>
    <message>
        <source>Flexibility: %1</source>
        <translation>Flexibilidad: %1</translation>
    </message>
    <message>
        <source>Up to %1 if all that is unknown works</source>
        <translation>Hasta %1 si funciona todo lo desconocido</translation>
    </message>
    <message>
        <source>Add more hardware to see the trade between the two</source>
        <translation>Añade más hardware para ver el compromiso entre ambas</translation>
    </message>
    <message>
        <source>Nothing on the board beats %1 at either</source>
        <translation>Nada en el tablero supera a %1 en ninguna de las dos</translation>
    </message>
    <message>
        <source>Most flexible: %1. Most efficient: %2 (%3×)</source>
        <translation>Más flexible: %1. Más eficiente: %2 (%3×)</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>Frente de Pareto</translation>
    </message>
    <message>
        <source>Nothing on the board is better at both</source>
        <translation>Nada en el tablero es mejor en ambas</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconocido</translation>
    </message>
    <message>
        <source>%1 unknown</source>
        <translation>%1 incierto</translation>
    </message>
    <message>
        <source>Flexibility against efficiency</source>
        <translation>Flexibilidad frente a eficiencia</translation>
    </message>
    <message>
        <source>Flexibility (models, formats and tools that work)</source>
        <translation>Flexibilidad (modelos, formatos y herramientas)</translation>
    </message>
    <message>
        <source>%1 is left out, since it has no price.</source>
        <translation>Se omite %1, porque no tiene precio.</translation>
    </message>
    <message>
        <source>What the flexibility is made of</source>
        <translation>De qué se compone la flexibilidad</translation>
    </message>
    <message>
        <source>Only what is known to work counts</source>
        <translation>Solo cuenta lo que se sabe que funciona</translation>
    </message>
    <message>
        <source>Flexibility</source>
        <translation>Flexibilidad</translation>
    </message>
    <message>
        <source>Why %1 scores %2</source>
        <translation>Por qué %1 obtiene %2</translation>
    </message>
    <message>
        <source>Select another card to see its evidence</source>
        <translation>Selecciona otra tarjeta para ver sus pruebas</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Pruebas</translation>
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
        <translation>Potencia nominal del rack más lleno</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>Refrigeración</translation>
    </message>
    <message>
        <source>needs liquid</source>
        <translation>requiere líquido</translation>
    </message>
    <message>
        <source>air</source>
        <translation>aire</translation>
    </message>
    <message>
        <source>Power, racks and carbon</source>
        <translation>Potencia, racks y carbono</translation>
    </message>
    <message>
        <source>System power at the peak</source>
        <translation>Potencia del sistema en el pico</translation>
    </message>
    <message>
        <source>Energy at the meter</source>
        <translation>Energía en el contador</translation>
    </message>
    <message>
        <source>CO₂e from making the hardware</source>
        <translation>CO₂e de fabricar el hardware</translation>
    </message>
    <message>
        <source>CO₂e from electricity: %1</source>
        <translation>CO₂e de la electricidad: %1</translation>
    </message>
    <message>
        <source>CO₂e from electricity in other regions</source>
        <translation>CO₂e de la electricidad en otras regiones</translation>
    </message>
    <message>
        <source>%1 requests</source>
        <translation>%1 peticiones</translation>
    </message>
    <message>
        <source>Each token</source>
        <translation>Cada token</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latencia</translation>
    </message>
    <message>
        <source>%1 in all, %2.</source>
        <translation>%1 en total, %2.</translation>
    </message>
    <message>
        <source>No device meets every target. The rejections say which one to relax.</source>
        <translation>Ningún dispositivo cumple todos los objetivos. Los descartes indican cuál relajar.</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Best: %1.</source>
        <translation>Mejor: %1.</translation>
    </message>
    <message>
        <source>Cost %1</source>
        <translation>Coste %1</translation>
    </message>
    <message>
        <source>Time to the answer</source>
        <translation>Tiempo hasta la respuesta</translation>
    </message>
    <message>
        <source>Shortlist</source>
        <translation>Preselección</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>No demand was given, so each plan is costed at its own peak.</source>
        <translation>No se indicó demanda, así que el coste de cada plan se calcula a su propio máximo.</translation>
    </message>
    <message>
        <source>Lower and further right is better; nothing beats the line at both</source>
        <translation>Más abajo y a la derecha es mejor; nada supera a la línea en ambas</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Descartados</translation>
    </message>
    <message>
        <source>Why each other device is out, from the plan that came nearest</source>
        <translation>Por qué queda fuera cada uno de los demás, según el plan que más se acercó</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Plans tried: %1. Devices that meet the targets: %2 of %3.</source>
        <translation>Planes probados: %1. Dispositivos que cumplen los objetivos: %2 de %3.</translation>
    </message>
    <message>
        <source>Best cost %1</source>
        <translation>Mejor coste %1</translation>
    </message>
    <message>
        <source>Cost to own</source>
        <translation>Coste en propiedad</translation>
    </message>
    <message>
        <source>Length of the run</source>
        <translation>Duración de la ejecución</translation>
    </message>
    <message>
        <source>Devices for the demand</source>
        <translation>Dispositivos para la demanda</translation>
    </message>
    <message>
        <source>%1 does not fit</source>
        <translation>En %1 no cabe</translation>
    </message>
    <message>
        <source>%1 cannot run it</source>
        <translation>%1 no puede ejecutarla</translation>
    </message>
    <message>
        <source>%1 has no such figure.</source>
        <translation>%1 no tiene esa cifra.</translation>
    </message>
    <message>
        <source>%1 does not run the workload anywhere in this range.</source>
        <translation>%1 no ejecuta la carga en ningún punto de este rango.</translation>
    </message>
    <message>
        <source>%1 is best at first; %2 takes over at about %3</source>
        <translation>%1 es el mejor al principio; %2 lo supera hacia %3</translation>
    </message>
    <message>
        <source>The mark shows where the card is now</source>
        <translation>La marca indica dónde está ahora la tarjeta</translation>
    </message>
    <message>
        <source>%1 is best over the whole range</source>
        <translation>%1 es el mejor en todo el rango</translation>
    </message>
    <message>
        <source>Throughput (%1)</source>
        <translation>Rendimiento (%1)</translation>
    </message>
    <message>
        <source>Memory in use on a device</source>
        <translation>Memoria en uso por dispositivo</translation>
    </message>
    <message>
        <source>Power (%1)</source>
        <translation>Potencia (%1)</translation>
    </message>
    <message>
        <source>Achieved TOPS per watt (%1)</source>
        <translation>TOPS por vatio logrados (%1)</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Put hardware and a workload on the board to compare them.</source>
        <translation>Pon hardware y una carga de trabajo en el tablero para compararlos.</translation>
    </message>
    <message>
        <source>The workload runs on no card anywhere in this range.</source>
        <translation>La carga no se ejecuta en ninguna tarjeta en este rango.</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>Con %1: %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>cheaper</source>
        <translation>más barato</translation>
    </message>
    <message>
        <source>dearer</source>
        <translation>más caro</translation>
    </message>
    <message>
        <source>What matters most</source>
        <translation>Qué influye más</translation>
    </message>
    <message>
        <source>Cost of %1 %2</source>
        <translation>Coste de %1 %2</translation>
    </message>
    <message>
        <source>The strongest influence on the %1 %2 of %3: %4</source>
        <translation>Lo que más influye en el coste de %3 (%1 %2): %4</translation>
    </message>
    <message>
        <source>Each end of a bar is paid for in the way that is cheapest there.</source>
        <translation>Cada extremo de una barra se paga de la forma más barata en ese punto.</translation>
    </message>
    <message>
        <source>The speed is an estimate, and may be off by %1 to %2.</source>
        <translation>La velocidad es una estimación y puede desviarse entre %1 y %2.</translation>
    </message>
    <message>
        <source>The price of %1 is an assumption; get a quote.</source>
        <translation>El precio de %1 es un supuesto; pide un presupuesto.</translation>
    </message>
    <message>
        <source>The rent of %1, %2 an hour, is an assumption; get a quote.</source>
        <translation>El alquiler de %1, %2 por hora, es un supuesto; pide un presupuesto.</translation>
    </message>
    <message>
        <source>Providers ask from %1 to %2 for the same rent; the median is used.</source>
        <translation>Los proveedores piden de %1 a %2 por el mismo alquiler; se usa la mediana.</translation>
    </message>
    <message>
        <source>%1 is a what-if, priced as the real device.</source>
        <translation>%1 es una hipótesis, con el precio del dispositivo real.</translation>
    </message>
    <message>
        <source>%1 can only be rented, which ties you to its cloud.</source>
        <translation>%1 solo puede alquilarse, lo que te ata a su nube.</translation>
    </message>
    <message>
        <source>A rack draws %1, which needs liquid cooling.</source>
        <translation>Un rack consume %1, lo que exige refrigeración líquida.</translation>
    </message>
    <message>
        <source>%1, %2, undercuts %5 below %3 an hour (now %4).</source>
        <translation>%1, %2, sale más barato que %5 por debajo de %3 la hora (ahora %4).</translation>
    </message>
    <message>
        <source>%1 undercuts %4 below a price of %2 (now %3).</source>
        <translation>%1 sale más barato que %4 con un precio inferior a %2 (ahora %3).</translation>
    </message>
    <message>
        <source>At %1 utilisation, %2 undercuts %3.</source>
        <translation>Con un %1 de utilización, %2 sale más barato que %3.</translation>
    </message>
    <message>
        <source>No card on the board runs the workload. Try a card&apos;s remedies, or other hardware.</source>
        <translation>Ninguna tarjeta del tablero ejecuta la carga. Prueba las soluciones de una tarjeta u otro hardware.</translation>
    </message>
    <message>
        <source>Typical NPU</source>
        <translation>NPU típica</translation>
    </message>
    <message>
        <source>Typical FPGA</source>
        <translation>FPGA típica</translation>
    </message>
    <message>
        <source>Custom chip</source>
        <translation>Chip a medida</translation>
    </message>
    <message>
        <source>%1 is cheapest at first</source>
        <translation>Lo más barato al principio: %1</translation>
    </message>
    <message>
        <source>%1 units</source>
        <translation>%1 unidades</translation>
    </message>
    <message>
        <source>%1 above %2</source>
        <translation>%1 a partir de %2</translation>
    </message>
    <message>
        <source>%1 is cheapest at every volume</source>
        <translation>Lo más barato con cualquier volumen: %1</translation>
    </message>
    <message>
        <source>Cost of a product against its volume</source>
        <translation>Coste de un producto según su volumen</translation>
    </message>
    <message>
        <source>Units shipped</source>
        <translation>Unidades vendidas</translation>
    </message>
    <message>
        <source>%1 once, and %2 for each unit</source>
        <translation>%1 una vez, y %2 por unidad</translation>
    </message>
    <message>
        <source>The custom chip breaks even with it at %1 units</source>
        <translation>El chip a medida lo iguala con %1 unidades</translation>
    </message>
    <message>
        <source>Devices and spares</source>
        <translation>Dispositivos y repuestos</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Power, cooling</source>
        <translation>Luz, refrig.</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Personal</translation>
    </message>
    <message>
        <source>Porting</source>
        <translation>Adaptación</translation>
    </message>
    <message>
        <source>Cost of capital</source>
        <translation>Coste del capital</translation>
    </message>
    <message>
        <source>Resale</source>
        <translation>Reventa</translation>
    </message>
    <message>
        <source>On demand</source>
        <translation>Bajo demanda</translation>
    </message>
    <message>
        <source>Reserved, 1 year</source>
        <translation>Reserva, 1 año</translation>
    </message>
    <message>
        <source>Reserved, 3 years</source>
        <translation>Reserva, 3 años</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>owned</source>
        <translation>propio</translation>
    </message>
    <message>
        <source>rented on demand</source>
        <translation>en alquiler bajo demanda</translation>
    </message>
    <message>
        <source>reserved for 1 year</source>
        <translation>con reserva de 1 año</translation>
    </message>
    <message>
        <source>reserved for 3 years</source>
        <translation>con reserva de 3 años</translation>
    </message>
    <message>
        <source>rented as spot</source>
        <translation>en alquiler spot</translation>
    </message>
    <message>
        <source>per run</source>
        <translation>por ejecución</translation>
    </message>
    <message>
        <source>per unit</source>
        <translation>por unidad</translation>
    </message>
    <message>
        <source>per 1M tokens</source>
        <translation>por M de tokens</translation>
    </message>
    <message>
        <source>per 1M frames</source>
        <translation>por M de fotogr.</translation>
    </message>
    <message>
        <source>per 1M samples</source>
        <translation>por M de muestras</translation>
    </message>
    <message>
        <source>1 year</source>
        <translation>1 año</translation>
    </message>
    <message>
        <source>One unit for %1 at %2 %3, %4 busy</source>
        <translation>Una unidad durante %1 a %2 %3, ocupada al %4</translation>
    </message>
    <message>
        <source>%1 at %2 %3, %4 busy</source>
        <translation>%1 a %2 %3, al %4 de uso</translation>
    </message>
    <message>
        <source>Set by the user</source>
        <translation>Fijado por el usuario</translation>
    </message>
    <message>
        <source>Estimated by Rafter</source>
        <translation>Estimado por Rafter</translation>
    </message>
    <message>
        <source>From the catalog</source>
        <translation>Del catálogo</translation>
    </message>
    <message>
        <source>Speed of one device</source>
        <translation>Velocidad de un dispositivo</translation>
    </message>
    <message>
        <source>Devices that work as one</source>
        <translation>Dispositivos que trabajan como uno</translation>
    </message>
    <message>
        <source>Devices bought together</source>
        <translation>Dispositivos que se compran juntos</translation>
    </message>
    <message>
        <source>System power for one device, busy</source>
        <translation>Potencia del sistema por dispositivo, ocupado</translation>
    </message>
    <message>
        <source>System power for one device, idle</source>
        <translation>Potencia del sistema por dispositivo, en reposo</translation>
    </message>
    <message>
        <source>System power for one device, rated</source>
        <translation>Potencia del sistema por dispositivo, nominal</translation>
    </message>
    <message>
        <source>Tiers of fast switches</source>
        <translation>Niveles de conmutadores rápidos</translation>
    </message>
    <message>
        <source>Link speed against 400 Gbit/s</source>
        <translation>Velocidad del enlace frente a 400 Gbit/s</translation>
    </message>
    <message>
        <source>Share of frameworks that work</source>
        <translation>Parte de los frameworks que funcionan</translation>
    </message>
    <message>
        <source>%1: devices in an instance</source>
        <translation>%1: dispositivos por instancia</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>no cabe</translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation>no se ejecuta</translation>
    </message>
    <message>
        <source>What runs where</source>
        <translation>Qué se ejecuta dónde</translation>
    </message>
    <message>
        <source>Speed of one device, as a share of the fastest on the board</source>
        <translation>Velocidad de un dispositivo, como parte del más rápido del tablero</translation>
    </message>
    <message>
        <source>Performance portability</source>
        <translation>Portabilidad del rendimiento</translation>
    </message>
    <message>
        <source>Performance portability is the harmonic mean of the shares, and 0 if any workload does not run (Pennycook et al. 2016). An amber underline marks a missed target or a fallback.</source>
        <translation>La portabilidad del rendimiento es la media armónica de las partes, y 0 si alguna carga no se ejecuta (Pennycook et al. 2016). Un subrayado ámbar marca un objetivo incumplido o un fallback.</translation>
    </message>
    <message>
        <source>Speed of one device, as a share of the fastest. Drop more workloads on the board to compare them here.</source>
        <translation>Velocidad de un dispositivo, como parte del más rápido. Suelta más cargas en el tablero para compararlas aquí.</translation>
    </message>
    <message>
        <source>Each decode step reads %1 of weights and %2 of KV cache to make one token, so the matrix units mostly wait.</source>
        <translation>Cada paso de decodificación lee %1 de pesos y %2 de caché KV para generar un token, así que las unidades matriciales casi siempre esperan.</translation>
    </message>
    <message>
        <source>Each decode step reads %1 of weights and %2 of KV cache to make %3 tokens, so the matrix units mostly wait.</source>
        <translation>Cada paso de decodificación lee %1 de pesos y %2 de caché KV para generar %3 tokens, así que las unidades matriciales casi siempre esperan.</translation>
    </message>
    <message>
        <source>Working through prompts of %1 tokens takes %2 of the time, and keeps the matrix units busy.</source>
        <translation>Procesar prompts de %1 tokens lleva el %2 del tiempo y mantiene ocupadas las unidades matriciales.</translation>
    </message>
    <message>
        <source>Arithmetic takes %1 of the time. After padding, software and waiting, the chip reaches %2 of its peak.</source>
        <translation>El cálculo lleva el %1 del tiempo. Tras el relleno, el software y las esperas, el chip alcanza el %2 de su pico.</translation>
    </message>
    <message>
        <source>Moving data to and from memory takes %1 of the time, so the chip reaches only %2 of its peak.</source>
        <translation>Mover datos desde y hacia la memoria lleva el %1 del tiempo, así que el chip solo alcanza el %2 de su pico.</translation>
    </message>
    <message>
        <source>The devices spend %1 of the time waiting for each other&apos;s results.</source>
        <translation>Los dispositivos pasan el %1 del tiempo esperando los resultados de los demás.</translation>
    </message>
    <message>
        <source>Operators that the chip lacks run on another processor, which takes %1 of the time.</source>
        <translation>Los operadores que le faltan al chip se ejecutan en otro procesador, lo que lleva el %1 del tiempo.</translation>
    </message>
    <message>
        <source>The kernels are so short that starting them, and the host&apos;s work between them, take %1 of the time.</source>
        <translation>Los kernels son tan cortos que lanzarlos, y el trabajo del host entre ellos, lleva el %1 del tiempo.</translation>
    </message>
    <message>
        <source>The chip lowers its clock to stay within %1, and reaches %2 of its peak.</source>
        <translation>El chip baja su reloj para no pasar de %1, y alcanza el %2 de su pico.</translation>
    </message>
    <message>
        <source>repeated ×%1</source>
        <translation>repetido ×%1</translation>
    </message>
    <message>
        <source>once</source>
        <translation>una vez</translation>
    </message>
    <message>
        <source>Vector unit</source>
        <translation>Unidad vectorial</translation>
    </message>
    <message>
        <source>Nothing falls back; “%1” takes the most time, %2</source>
        <translation>No hay fallback; «%1» es lo que más tarda, %2</translation>
    </message>
    <message>
        <source>One operator falls back (%1): %2 of the operators&apos; time</source>
        <translation>Un operador va al fallback (%1): %2 del tiempo de los operadores</translation>
    </message>
    <message>
        <source>%1 operators fall back or move with those that do (%2): %3 of the operators&apos; time</source>
        <translation>%1 operadores van al fallback o acompañan a los que van (%2): %3 del tiempo de los operadores</translation>
    </message>
    <message>
        <source>Operator graph</source>
        <translation>Grafo de operadores</translation>
    </message>
    <message>
        <source>This estimate is not broken down by operator</source>
        <translation>Esta estimación no se desglosa por operador</translation>
    </message>
    <message>
        <source>Time, ×%1</source>
        <translation>Tiempo, ×%1</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Operaciones</translation>
    </message>
    <message>
        <source>Of the %1 peak</source>
        <translation>Del pico %1</translation>
    </message>
    <message>
        <source>Memory traffic</source>
        <translation>Tráfico de memoria</translation>
    </message>
    <message>
        <source>%1 × %2 × %3</source>
        <translation>%1 × %2 × %3</translation>
    </message>
    <message>
        <source>Rows × depth × columns</source>
        <translation>Filas × profundidad × columnas</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>%1 · %2 of the time</source>
        <translation>%1 · %2 del tiempo</translation>
    </message>
    <message>
        <source>Trillions of operations a second; a datasheet gives the peak, which real workloads never reach.</source>
        <translation>Billones (10¹²) de operaciones por segundo; la ficha técnica da el pico, que las cargas reales nunca alcanzan.</translation>
    </message>
    <message>
        <source>Trillions of floating-point operations a second, with a multiply-add counted as two.</source>
        <translation>Billones (10¹²) de operaciones de coma flotante por segundo; una multiplicación con suma cuenta como dos.</translation>
    </message>
    <message>
        <source>Trillions of useful operations for each joule, which depends on whether the watts are counted at the chip, system or facility.</source>
        <translation>Billones (10¹²) de operaciones útiles por julio, cifra que depende de si los vatios se cuentan en el chip, el sistema o la instalación.</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Rendimiento</translation>
    </message>
    <message>
        <source>The work that all of a card&apos;s devices finish in a second when they are kept busy.</source>
        <translation>El trabajo que terminan en un segundo todos los dispositivos de una tarjeta cuando se mantienen ocupados.</translation>
    </message>
    <message>
        <source>The time from handing in one request or frame to having its whole answer.</source>
        <translation>El tiempo desde que se entrega una petición o un fotograma hasta tener su respuesta completa.</translation>
    </message>
    <message>
        <source>Time to first token: how long a user waits before the answer starts to appear.</source>
        <translation>Tiempo al primer token: lo que espera un usuario hasta que empieza a aparecer la respuesta.</translation>
    </message>
    <message>
        <source>Time per output token: the pause between one token of an answer and the next.</source>
        <translation>Tiempo por token de salida: la pausa entre un token de la respuesta y el siguiente.</translation>
    </message>
    <message>
        <source>Time per token</source>
        <translation>Tiempo por token</translation>
    </message>
    <message>
        <source>Model FLOPs utilisation: the share of the peak rate that goes into the model&apos;s own arithmetic during training.</source>
        <translation>Utilización de FLOP del modelo: la parte de la tasa pico que se dedica al cálculo propio del modelo durante el entrenamiento.</translation>
    </message>
    <message>
        <source>Goodput</source>
        <translation>Goodput</translation>
    </message>
    <message>
        <source>The share of a cluster&apos;s time that is left for training after checkpoints, failures and restarts.</source>
        <translation>La parte del tiempo de un clúster que queda para entrenar tras checkpoints, fallos y reinicios.</translation>
    </message>
    <message>
        <source>The datasheet&apos;s highest rate without the doubling that vendors claim for sparsity.</source>
        <translation>La tasa máxima de la ficha técnica, sin la duplicación que los fabricantes atribuyen a la dispersión.</translation>
    </message>
    <message>
        <source>Likely range</source>
        <translation>Rango probable</translation>
    </message>
    <message>
        <source>The range in which four in five real measurements are expected to fall.</source>
        <translation>El rango en el que se espera que caigan cuatro de cada cinco mediciones reales.</translation>
    </message>
    <message>
        <source>likely</source>
        <translation>probable</translation>
    </message>
    <message>
        <source>A card&apos;s results, kept as they were, so that you can see what your edits change.</source>
        <translation>Los resultados de una tarjeta, guardados tal como estaban, para que veas qué cambian tus ajustes.</translation>
    </message>
    <message>
        <source>What-if</source>
        <translation>Hipótesis</translation>
    </message>
    <message>
        <source>A card whose memory, power, peak or operators you have changed from the real device&apos;s.</source>
        <translation>Una tarjeta cuya memoria, potencia, pico u operadores has cambiado respecto al dispositivo real.</translation>
    </message>
    <message>
        <source>A chart of the highest rate that a device allows at each intensity: memory sets the slope, and arithmetic the flat roof.</source>
        <translation>Un gráfico de la tasa máxima que permite un dispositivo en cada intensidad: la memoria fija la pendiente, y el cálculo, el techo plano.</translation>
    </message>
    <message>
        <source>Ridge point</source>
        <translation>Punto de inflexión</translation>
    </message>
    <message>
        <source>The intensity at which a roofline turns flat; work to its left waits for memory, and work to its right for arithmetic.</source>
        <translation>La intensidad en la que un roofline se vuelve plano; a su izquierda el trabajo espera a la memoria, y a su derecha, al cálculo.</translation>
    </message>
    <message>
        <source>ridge</source>
        <translation>inflexión</translation>
    </message>
    <message>
        <source>Arithmetic intensity</source>
        <translation>Intensidad aritmética</translation>
    </message>
    <message>
        <source>The operations done for each byte that is moved to or from main memory.</source>
        <translation>Las operaciones que se hacen por cada byte que se mueve desde o hacia la memoria principal.</translation>
    </message>
    <message>
        <source>The bytes that a memory or a link can move in a second.</source>
        <translation>Los bytes que una memoria o un enlace pueden mover en un segundo.</translation>
    </message>
    <message>
        <source>Memory-bound</source>
        <translation>Límite: memoria</translation>
    </message>
    <message>
        <source>The speed is set by moving data, so more bandwidth or smaller formats help and a higher peak does not.</source>
        <translation>La velocidad la marca el movimiento de datos: ayudan más ancho de banda o formatos menores, no un pico más alto.</translation>
    </message>
    <message>
        <source>Compute-bound</source>
        <translation>Límite: cómputo</translation>
    </message>
    <message>
        <source>The speed is set by arithmetic, so a higher peak or a faster format helps and more bandwidth does not.</source>
        <translation>La velocidad la marca el cálculo: ayudan un pico más alto o un formato más rápido, no más ancho de banda.</translation>
    </message>
    <message>
        <source>Network-bound</source>
        <translation>Límite: red</translation>
    </message>
    <message>
        <source>The speed is set by the devices waiting for each other&apos;s results.</source>
        <translation>La velocidad la marca la espera de los dispositivos por los resultados de los demás.</translation>
    </message>
    <message>
        <source>Host-bound</source>
        <translation>Límite: host</translation>
    </message>
    <message>
        <source>The speed is set by the processor that feeds the accelerator, or by work that falls back to it.</source>
        <translation>La velocidad la marca el procesador que alimenta al acelerador, o el trabajo que recurre a él.</translation>
    </message>
    <message>
        <source>Power-limited</source>
        <translation>Límite: potencia</translation>
    </message>
    <message>
        <source>The chip has lowered its clock to stay within its power limit.</source>
        <translation>El chip ha bajado su reloj para no superar su límite de potencia.</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Zeros added so that a small matrix fills the whole array, which cost time and do no useful work.</source>
        <translation>Ceros añadidos para que una matriz pequeña llene toda la cuadrícula; cuestan tiempo y no hacen trabajo útil.</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>A word or piece of a word, the unit in which a language model reads and writes.</source>
        <translation>Una palabra o parte de una palabra: la unidad en que lee y escribe un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>The numbers that a model has learnt, which must be held in memory and read for every pass.</source>
        <translation>Los números que ha aprendido un modelo, que deben estar en memoria y leerse en cada pasada.</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>Activaciones</translation>
    </message>
    <message>
        <source>The intermediate values that pass from one layer of a model to the next.</source>
        <translation>Los valores intermedios que pasan de una capa de un modelo a la siguiente.</translation>
    </message>
    <message>
        <source>The keys and values that a language model keeps for every token of every running request, so that it need not compute them again.</source>
        <translation>Las claves y valores que un modelo de lenguaje guarda por cada token de cada petición en curso, para no volver a calcularlos.</translation>
    </message>
    <message>
        <source>One step in a model&apos;s graph, such as a matrix product or a convolution.</source>
        <translation>Un paso del grafo de un modelo, como un producto de matrices o una convolución.</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>One program that the device runs, for one operator or for several that are fused.</source>
        <translation>Un programa que ejecuta el dispositivo, para un operador o para varios fusionados.</translation>
    </message>
    <message>
        <source>Fused</source>
        <translation>Fusionado</translation>
    </message>
    <message>
        <source>Run within the kernel before it, so that its input never travels to main memory.</source>
        <translation>Ejecutado dentro del kernel anterior, de modo que su entrada nunca viaja a la memoria principal.</translation>
    </message>
    <message>
        <source>Running an operator on another processor, usually the CPU, because the accelerator lacks it.</source>
        <translation>Ejecutar un operador en otro procesador, normalmente la CPU, porque el acelerador no lo tiene.</translation>
    </message>
    <message>
        <source>falls back</source>
        <translation>fallback</translation>
    </message>
    <message>
        <source>fall back</source>
        <translation>recurren</translation>
    </message>
    <message>
        <source>Mixture of experts</source>
        <translation>Mezcla de expertos</translation>
    </message>
    <message>
        <source>A model that holds many sub-networks and sends each token through only a few of them.</source>
        <translation>Un modelo que contiene muchas subredes y envía cada token solo por unas pocas.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>The format in which numbers are stored and multiplied; fewer bits are faster and smaller, but may cost accuracy.</source>
        <translation>El formato en que se guardan y multiplican los números; menos bits son más rápidos y ocupan menos, pero pueden costar exactitud.</translation>
    </message>
    <message>
        <source>32-bit floating point, the most exact and the slowest of the usual formats; TF32 multiplies it with fewer digits.</source>
        <translation>Coma flotante de 32 bits, el más exacto y lento de los formatos habituales; TF32 lo multiplica con menos dígitos.</translation>
    </message>
    <message>
        <source>16-bit floating point with the range of FP32 and fewer digits, the usual format for training.</source>
        <translation>Coma flotante de 16 bits con el rango de FP32 y menos dígitos, el formato habitual para entrenar.</translation>
    </message>
    <message>
        <source>16-bit floating point with more digits than BF16 and a smaller range.</source>
        <translation>Coma flotante de 16 bits con más dígitos que BF16 y menor rango.</translation>
    </message>
    <message>
        <source>8-bit floating point, which halves the bytes of BF16 and on recent chips doubles the peak.</source>
        <translation>Coma flotante de 8 bits, que ocupa la mitad que BF16 y en chips recientes duplica el pico.</translation>
    </message>
    <message>
        <source>4-bit floating point, in which each small group of numbers shares a scale.</source>
        <translation>Coma flotante de 4 bits, en la que cada pequeño grupo de números comparte una escala.</translation>
    </message>
    <message>
        <source>8-bit integers, the usual format of NPUs and FPGAs.</source>
        <translation>Enteros de 8 bits, el formato habitual de las NPU y las FPGA.</translation>
    </message>
    <message>
        <source>4-bit integers with a scale for each group, used to shrink a model&apos;s weights.</source>
        <translation>Enteros de 4 bits con una escala por grupo, usados para reducir los pesos de un modelo.</translation>
    </message>
    <message>
        <source>Two of every four weights are zero, which some chips skip to double their peak.</source>
        <translation>Dos de cada cuatro pesos son cero, y algunos chips se los saltan para duplicar su pico.</translation>
    </message>
    <message>
        <source>Sparsity</source>
        <translation>Dispersión</translation>
    </message>
    <message>
        <source>Non-maximum suppression: the last step of object detection, which drops boxes that overlap a better one.</source>
        <translation>Supresión de no máximos: el último paso de la detección de objetos, que descarta las cajas que se solapan con otra mejor.</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>Inferencia</translation>
    </message>
    <message>
        <source>Using a trained model to get answers.</source>
        <translation>Usar un modelo entrenado para obtener respuestas.</translation>
    </message>
    <message>
        <source>Prefill</source>
        <translation>Prefill</translation>
    </message>
    <message>
        <source>The phase in which a language model reads the whole prompt at once, usually limited by arithmetic.</source>
        <translation>La fase en que un modelo de lenguaje lee todo el prompt de una vez, normalmente limitada por el cálculo.</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>Decodificación</translation>
    </message>
    <message>
        <source>The phase in which a language model writes its answer one token at a time, usually limited by memory bandwidth.</source>
        <translation>La fase en que un modelo de lenguaje escribe su respuesta token a token, normalmente limitada por el ancho de banda de memoria.</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Lote</translation>
    </message>
    <message>
        <source>Inputs that are worked on together and share one read of the weights, which raises both throughput and latency.</source>
        <translation>Entradas que se procesan juntas y comparten una lectura de los pesos, lo que aumenta el rendimiento y la latencia.</translation>
    </message>
    <message>
        <source>The requests that are under way at the same time.</source>
        <translation>Las peticiones que están en curso al mismo tiempo.</translation>
    </message>
    <message>
        <source>A load in which requests arrive at random at a given mean rate, and queue when the devices are busy.</source>
        <translation>Una carga en la que las peticiones llegan al azar con una tasa media dada, y hacen cola si los dispositivos están ocupados.</translation>
    </message>
    <message>
        <source>A cheap draft guesses several tokens, and the model checks them all in one step.</source>
        <translation>Un borrador barato adivina varios tokens, y el modelo los comprueba todos en un paso.</translation>
    </message>
    <message>
        <source>Offload</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>Keeping what does not fit in the host&apos;s memory, and fetching it over a slower link when it is needed.</source>
        <translation>Guardar en la memoria del host lo que no cabe, y traerlo por un enlace más lento cuando hace falta.</translation>
    </message>
    <message>
        <source>The software that runs the model on the device.</source>
        <translation>El software que ejecuta el modelo en el dispositivo.</translation>
    </message>
    <message>
        <source>The sequences or samples that all devices together work through for one update of the weights.</source>
        <translation>Las secuencias o muestras que procesan todos los dispositivos juntos para una actualización de los pesos.</translation>
    </message>
    <message>
        <source>The part of the global batch that one copy of the model works on at a time.</source>
        <translation>La parte del lote global que procesa de una vez una copia del modelo.</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>Gradientes</translation>
    </message>
    <message>
        <source>How each weight should change, as the backward pass finds it.</source>
        <translation>Cómo debe cambiar cada peso, según lo calcula la pasada hacia atrás.</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>Optimizador</translation>
    </message>
    <message>
        <source>The rule that turns gradients into new weights, and that keeps running averages for each of them in memory.</source>
        <translation>La regla que convierte los gradientes en pesos nuevos, y que guarda en memoria medias móviles de cada uno.</translation>
    </message>
    <message>
        <source>Each layer&apos;s matrices are split over several devices, which needs very fast links.</source>
        <translation>Las matrices de cada capa se reparten entre varios dispositivos, lo que exige enlaces muy rápidos.</translation>
    </message>
    <message>
        <source>The layers are split into stages on different devices, and micro-batches flow through them.</source>
        <translation>Las capas se reparten en etapas sobre distintos dispositivos, y los microlotes fluyen por ellas.</translation>
    </message>
    <message>
        <source>Data parallel</source>
        <translation>Paralelismo de datos</translation>
    </message>
    <message>
        <source>Copies of the model train on different data and average their gradients.</source>
        <translation>Copias del modelo entrenan con datos distintos y promedian sus gradientes.</translation>
    </message>
    <message>
        <source>Each long sequence is split over several devices.</source>
        <translation>Cada secuencia larga se reparte entre varios dispositivos.</translation>
    </message>
    <message>
        <source>The experts of a mixture lie on different devices, and each token is sent to those it needs.</source>
        <translation>Los expertos de una mezcla están en distintos dispositivos, y cada token se envía a los que necesita.</translation>
    </message>
    <message>
        <source>Pipeline bubble</source>
        <translation>Burbuja del pipeline</translation>
    </message>
    <message>
        <source>The time that stages stand idle while a pipeline fills and drains.</source>
        <translation>El tiempo que las etapas están paradas mientras un pipeline se llena y se vacía.</translation>
    </message>
    <message>
        <source>bubble</source>
        <translation>burbuja</translation>
    </message>
    <message>
        <source>Dividing the optimiser&apos;s state, the gradients and the weights among the copies of a model, to save memory.</source>
        <translation>Repartir el estado del optimizador, los gradientes y los pesos entre las copias de un modelo, para ahorrar memoria.</translation>
    </message>
    <message>
        <source>Dropping activations and computing them again in the backward pass, which trades time for memory.</source>
        <translation>Descartar activaciones y recalcularlas en la pasada hacia atrás, cambiando tiempo por memoria.</translation>
    </message>
    <message>
        <source>Collective</source>
        <translation>Operación colectiva</translation>
    </message>
    <message>
        <source>An exchange in which a group of devices all take part, such as adding up their gradients.</source>
        <translation>Un intercambio en el que participa todo un grupo de dispositivos, como sumar sus gradientes.</translation>
    </message>
    <message>
        <source>Fine-tuning that trains small added matrices and leaves the weights alone; QLoRA also stores the weights in 4 bits.</source>
        <translation>Ajuste fino que entrena pequeñas matrices añadidas sin tocar los pesos; QLoRA además guarda los pesos en 4 bits.</translation>
    </message>
    <message>
        <source>Central processing unit: a general processor that runs any program, with few units for matrices.</source>
        <translation>Unidad central de procesamiento: un procesador general que ejecuta cualquier programa, con pocas unidades para matrices.</translation>
    </message>
    <message>
        <source>Graphics processing unit: a programmable processor with thousands of parallel lanes and fast memory.</source>
        <translation>Unidad de procesamiento gráfico: un procesador programable con miles de vías en paralelo y memoria rápida.</translation>
    </message>
    <message>
        <source>Tensor processing unit: Google&apos;s accelerator, built around large systolic arrays.</source>
        <translation>Unidad de procesamiento tensorial: el acelerador de Google, construido en torno a grandes matrices sistólicas.</translation>
    </message>
    <message>
        <source>Neural processing unit: a frugal accelerator that runs a fixed set of operators, usually in 8 bits.</source>
        <translation>Unidad de procesamiento neuronal: un acelerador de bajo consumo que ejecuta un conjunto fijo de operadores, normalmente en 8 bits.</translation>
    </message>
    <message>
        <source>Field-programmable gate array: a chip whose logic can be rewired for a model after it is made.</source>
        <translation>Matriz de puertas programable en campo: un chip cuya lógica puede recablearse para un modelo después de fabricado.</translation>
    </message>
    <message>
        <source>Application-specific integrated circuit: a chip made for one kind of work, efficient but costly to design and fixed once made.</source>
        <translation>Circuito integrado de aplicación específica: un chip hecho para un tipo de trabajo, eficiente pero caro de diseñar y fijo una vez fabricado.</translation>
    </message>
    <message>
        <source>In a server, a network card with processors that relieve the host; on an FPGA, a ready-made engine for neural networks.</source>
        <translation>En un servidor, una tarjeta de red con procesadores que alivian al host; en una FPGA, un motor ya hecho para redes neuronales.</translation>
    </message>
    <message>
        <source>Systolic array</source>
        <translation>Matriz sistólica</translation>
    </message>
    <message>
        <source>A grid of multipliers that pass numbers to their neighbours, so that each value read from memory is used many times.</source>
        <translation>Una cuadrícula de multiplicadores que pasan números a sus vecinos, de modo que cada valor leído de memoria se usa muchas veces.</translation>
    </message>
    <message>
        <source>Matrix unit</source>
        <translation>Unidad matricial</translation>
    </message>
    <message>
        <source>The part of a chip that multiplies matrices and gives it its peak rate.</source>
        <translation>La parte de un chip que multiplica matrices y le da su tasa pico.</translation>
    </message>
    <message>
        <source>The part of a chip that does the element-by-element work between matrix products, at a far lower rate.</source>
        <translation>La parte de un chip que hace el trabajo elemento a elemento entre productos de matrices, a una tasa mucho menor.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>The computer that an accelerator is plugged into, and that feeds it work.</source>
        <translation>El equipo al que se conecta un acelerador, y que le suministra trabajo.</translation>
    </message>
    <message>
        <source>High-bandwidth memory: DRAM stacked beside the processor, very fast but small and dear.</source>
        <translation>Memoria de gran ancho de banda: DRAM apilada junto al procesador, muy rápida pero pequeña y cara.</translation>
    </message>
    <message>
        <source>A device&apos;s main memory, on chips of its own.</source>
        <translation>La memoria principal de un dispositivo, en chips aparte.</translation>
    </message>
    <message>
        <source>On-chip memory</source>
        <translation>Memoria en el chip</translation>
    </message>
    <message>
        <source>Small, very fast memory on the processor itself.</source>
        <translation>Memoria pequeña y muy rápida en el propio procesador.</translation>
    </message>
    <message>
        <source>A ready-made multiplier block within an FPGA.</source>
        <translation>Un bloque multiplicador ya hecho dentro de una FPGA.</translation>
    </message>
    <message>
        <source>Look-up table: the smallest piece of an FPGA&apos;s programmable logic.</source>
        <translation>Tabla de consulta: la pieza más pequeña de la lógica programable de una FPGA.</translation>
    </message>
    <message>
        <source>Dataflow</source>
        <translation>Flujo de datos</translation>
    </message>
    <message>
        <source>A design that gives each layer hardware of its own, so that inputs stream through all layers at once.</source>
        <translation>Un diseño que da a cada capa su propio hardware, de modo que las entradas fluyen por todas las capas a la vez.</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Overlay</translation>
    </message>
    <message>
        <source>A general engine built from an FPGA&apos;s logic, which runs a model layer by layer.</source>
        <translation>Un motor general construido con la lógica de una FPGA, que ejecuta un modelo capa a capa.</translation>
    </message>
    <message>
        <source>The most that a chip may draw for any length of time.</source>
        <translation>Lo máximo que puede consumir un chip de forma prolongada.</translation>
    </message>
    <message>
        <source>Power usage effectiveness: all the power that a data centre draws, divided by what reaches its computers.</source>
        <translation>Eficacia del uso de energía: toda la potencia que consume un centro de datos, dividida entre la que llega a sus equipos.</translation>
    </message>
    <message>
        <source>Facility</source>
        <translation>Instalación</translation>
    </message>
    <message>
        <source>The whole data centre, with its cooling and its losses in power supply.</source>
        <translation>Todo el centro de datos, con su refrigeración y sus pérdidas de suministro eléctrico.</translation>
    </message>
    <message>
        <source>Greenhouse gases, counted as the carbon dioxide that would warm as much.</source>
        <translation>Gases de efecto invernadero, contados como el dióxido de carbono que calentaría lo mismo.</translation>
    </message>
    <message>
        <source>All that buying and running the hardware costs over its years of service, less what it sells for afterwards.</source>
        <translation>Todo lo que cuesta comprar y operar el hardware durante sus años de servicio, menos lo que se obtiene al venderlo.</translation>
    </message>
    <message>
        <source>The mean load as a share of the peak demand that the hardware was sized for.</source>
        <translation>La carga media como parte de la demanda pico para la que se dimensionó el hardware.</translation>
    </message>
    <message>
        <source>Break-even</source>
        <translation>Equilibrio</translation>
    </message>
    <message>
        <source>The utilisation, time or volume at which two choices cost the same.</source>
        <translation>La utilización, el tiempo o el volumen con que dos opciones cuestan lo mismo.</translation>
    </message>
    <message>
        <source>Renting by the hour with no commitment, at the highest price.</source>
        <translation>Alquilar por horas sin compromiso, al precio más alto.</translation>
    </message>
    <message>
        <source>Renting spare capacity cheaply, which the provider may take back at any time.</source>
        <translation>Alquilar barata la capacidad sobrante, que el proveedor puede retirar en cualquier momento.</translation>
    </message>
    <message>
        <source>The engineers&apos; work of making a model run on a device&apos;s own software.</source>
        <translation>El trabajo de ingeniería para que un modelo funcione con el software propio de un dispositivo.</translation>
    </message>
    <message>
        <source>The interest on the money that is tied up in the hardware.</source>
        <translation>Los intereses del dinero inmovilizado en el hardware.</translation>
    </message>
    <message>
        <source>A score from 0 to 1 for how many models, frameworks, formats and suppliers a device leaves open to you.</source>
        <translation>Una puntuación de 0 a 1 de cuántos modelos, frameworks, formatos y proveedores te deja abiertos un dispositivo.</translation>
    </message>
    <message>
        <source>Lock-in</source>
        <translation>Dependencia</translation>
    </message>
    <message>
        <source>Being tied to one vendor&apos;s hardware, software or cloud.</source>
        <translation>Quedar atado al hardware, el software o la nube de un solo proveedor.</translation>
    </message>
    <message>
        <source>The choices that no other choice beats on both axes at once.</source>
        <translation>Las opciones a las que ninguna otra supera en ambos ejes a la vez.</translation>
    </message>
    <message>
        <source>The harmonic mean of a device&apos;s efficiency over several workloads, which is zero if one of them does not run.</source>
        <translation>La media armónica de la eficiencia de un dispositivo en varias cargas, que es cero si una de ellas no se ejecuta.</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>pesos</translation>
    </message>
    <message>
        <source>gradients</source>
        <translation>gradientes</translation>
    </message>
    <message>
        <source>optimiser</source>
        <translation>optimizador</translation>
    </message>
    <message>
        <source>activations</source>
        <translation>activaciones</translation>
    </message>
    <message>
        <source>buffers</source>
        <translation>búferes</translation>
    </message>
    <message>
        <source>reserved</source>
        <translation>reservado</translation>
    </message>
    <message>
        <source>Share of the memory</source>
        <translation>Parte de la memoria</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>en uso</translation>
    </message>
    <message>
        <source>capacity</source>
        <translation>capacidad</translation>
    </message>
    <message>
        <source>devices</source>
        <translation>dispositivos</translation>
    </message>
    <message>
        <source>share reached</source>
        <translation>parte alcanzada</translation>
    </message>
    <message>
        <source>The Breakdown tab shows what takes the rest of the peak.</source>
        <translation>La pestaña Desglose muestra qué se lleva el resto del pico.</translation>
    </message>
    <message>
        <source>at rest</source>
        <translation>en reposo</translation>
    </message>
    <message>
        <source>for the work</source>
        <translation>por el trabajo</translation>
    </message>
    <message>
        <source>The second part grows with how busy the arithmetic and the memory are.</source>
        <translation>La segunda parte crece con lo ocupados que están el cálculo y la memoria.</translation>
    </message>
    <message>
        <source>Power at the system</source>
        <translation>Potencia del sistema</translation>
    </message>
    <message>
        <source>Power at the facility</source>
        <translation>Potencia de la instalación</translation>
    </message>
    <message>
        <source>peak TOPS</source>
        <translation>TOPS pico</translation>
    </message>
    <message>
        <source>achieved TOPS</source>
        <translation>TOPS logrados</translation>
    </message>
    <message>
        <source>TOPS per watt at the facility</source>
        <translation>TOPS por vatio de la instalación</translation>
    </message>
    <message>
        <source>TOPS per watt at the system</source>
        <translation>TOPS por vatio del sistema</translation>
    </message>
    <message>
        <source>TOPS per watt at the chip</source>
        <translation>TOPS por vatio del chip</translation>
    </message>
    <message>
        <source>Power and TOPS per watt</source>
        <translation>Potencia y TOPS por vatio</translation>
    </message>
    <message>
        <source>peak demand in %1</source>
        <translation>demanda pico en %1</translation>
    </message>
    <message>
        <source>%1 for each device</source>
        <translation>%1 por dispositivo</translation>
    </message>
    <message>
        <source>kWh at the meter</source>
        <translation>kWh en el contador</translation>
    </message>
    <message>
        <source>Total, %1</source>
        <translation>Total, %1</translation>
    </message>
    <message>
        <source>rent for a device-hour</source>
        <translation>alquiler por dispositivo y hora</translation>
    </message>
    <message>
        <source>device-hours</source>
        <translation>horas-dispositivo</translation>
    </message>
    <message>
        <source>Work done</source>
        <translation>Trabajo realizado</translation>
    </message>
    <message>
        <source>utilisation</source>
        <translation>utilización</translation>
    </message>
    <message>
        <source>seconds of service</source>
        <translation>segundos de servicio</translation>
    </message>
    <message>
        <source>work done</source>
        <translation>trabajo realizado</translation>
    </message>
    <message>
        <source>Cost, the cheapest way: %1</source>
        <translation>Coste, de la forma más barata: %1</translation>
    </message>
    <message>
        <source>Least time for the memory traffic</source>
        <translation>Tiempo mínimo del tráfico de memoria</translation>
    </message>
    <message>
        <source>bytes moved</source>
        <translation>bytes movidos</translation>
    </message>
    <message>
        <source>bandwidth</source>
        <translation>ancho de banda</translation>
    </message>
    <message>
        <source>Least time for the arithmetic</source>
        <translation>Tiempo mínimo del cálculo</translation>
    </message>
    <message>
        <source>operations</source>
        <translation>operaciones</translation>
    </message>
    <message>
        <source>the longer least time</source>
        <translation>el mayor tiempo mínimo</translation>
    </message>
    <message>
        <source>share of the roof reached</source>
        <translation>parte del techo alcanzada</translation>
    </message>
    <message>
        <source>The share comes from timing each operator with its padding, overheads and communication; the Graph tab has them all.</source>
        <translation>La parte sale de cronometrar cada operador con su relleno, sobrecargas y comunicación; están todos en la pestaña Grafo.</translation>
    </message>
    <message>
        <source>Bytes that a device moves in a decode step</source>
        <translation>Bytes que mueve un dispositivo en un paso de decodificación</translation>
    </message>
    <message>
        <source>Time of a decode step</source>
        <translation>Tiempo de un paso de decodificación</translation>
    </message>
    <message>
        <source>decode step</source>
        <translation>paso de decodificación</translation>
    </message>
    <message>
        <source>waiting for other requests&apos; prompts</source>
        <translation>espera por los prompts de otras peticiones</translation>
    </message>
    <message>
        <source>tokens for each step</source>
        <translation>tokens por paso</translation>
    </message>
    <message>
        <source>Time of a request</source>
        <translation>Tiempo de una petición</translation>
    </message>
    <message>
        <source>time per token</source>
        <translation>tiempo por token</translation>
    </message>
    <message>
        <source>decoded tokens</source>
        <translation>tokens decodificados</translation>
    </message>
    <message>
        <source>time to first token</source>
        <translation>tiempo al primer token</translation>
    </message>
    <message>
        <source>Time of a prefill pass</source>
        <translation>Tiempo de una pasada de prefill</translation>
    </message>
    <message>
        <source>tokens a request</source>
        <translation>tokens por petición</translation>
    </message>
    <message>
        <source>Throughput in %1</source>
        <translation>Rendimiento en %1</translation>
    </message>
    <message>
        <source>requests a second</source>
        <translation>peticiones por segundo</translation>
    </message>
    <message>
        <source>requests under way</source>
        <translation>peticiones en curso</translation>
    </message>
    <message>
        <source>time of a request</source>
        <translation>tiempo de una petición</translation>
    </message>
    <message>
        <source>This is Little&apos;s law.</source>
        <translation>Es la ley de Little.</translation>
    </message>
    <message>
        <source>time of a step</source>
        <translation>tiempo de un paso</translation>
    </message>
    <message>
        <source>global batch</source>
        <translation>lote global</translation>
    </message>
    <message>
        <source>goodput</source>
        <translation>goodput</translation>
    </message>
    <message>
        <source>sequence length</source>
        <translation>longitud de secuencia</translation>
    </message>
    <message>
        <source>Time of one step</source>
        <translation>Tiempo de un paso</translation>
    </message>
    <message>
        <source>MFU</source>
        <translation>MFU</translation>
    </message>
    <message>
        <source>operations, forward and backward</source>
        <translation>operaciones, hacia delante y hacia atrás</translation>
    </message>
    <message>
        <source>passes for each device</source>
        <translation>pasadas por dispositivo</translation>
    </message>
    <message>
        <source>Time to train</source>
        <translation>Tiempo de entrenamiento</translation>
    </message>
    <message>
        <source>size of the run</source>
        <translation>tamaño de la ejecución</translation>
    </message>
    <message>
        <source>Time from one round to the next</source>
        <translation>Tiempo de una ronda a la siguiente</translation>
    </message>
    <message>
        <source>resize</source>
        <translation>redimensionado</translation>
    </message>
    <message>
        <source>host</source>
        <translation>host</translation>
    </message>
    <message>
        <source>transfer</source>
        <translation>transferencia</translation>
    </message>
    <message>
        <source>on the main engine</source>
        <translation>en el motor principal</translation>
    </message>
    <message>
        <source>NMS</source>
        <translation>NMS</translation>
    </message>
    <message>
        <source>queue</source>
        <translation>cola</translation>
    </message>
    <message>
        <source>Where these stages overlap, a round is shorter than the latency.</source>
        <translation>Donde estas etapas se solapan, una ronda dura menos que la latencia.</translation>
    </message>
    <message>
        <source>batch size</source>
        <translation>tamaño de lote</translation>
    </message>
    <message>
        <source>batches in a round</source>
        <translation>lotes por ronda</translation>
    </message>
    <message>
        <source>time of a round</source>
        <translation>tiempo de una ronda</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>A language model</source>
        <translation>Un modelo de lenguaje</translation>
    </message>
    <message>
        <source>A network that runs in one pass</source>
        <translation>Una red que se ejecuta en una pasada</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parámetros</translation>
    </message>
    <message>
        <source>Active for a token</source>
        <translation>Activos por token</translation>
    </message>
    <message>
        <source>Multiply-adds a pass</source>
        <translation>MAC por pasada</translation>
    </message>
    <message>
        <source>Operations a pass</source>
        <translation>Operaciones por pasada</translation>
    </message>
    <message>
        <source>Operations a token</source>
        <translation>Operaciones por token</translation>
    </message>
    <message>
        <source>KV cache a token</source>
        <translation>Caché KV por token</translation>
    </message>
    <message>
        <source>Longest context</source>
        <translation>Contexto máximo</translation>
    </message>
    <message>
        <source>Nearest format</source>
        <translation>Formato más cercano</translation>
    </message>
    <message>
        <source>Weights in the file</source>
        <translation>Pesos en el archivo</translation>
    </message>
    <message>
        <source>compute</source>
        <translation>cómputo</translation>
    </message>
    <message>
        <source>prefill</source>
        <translation>prefill</translation>
    </message>
    <message>
        <source>matrix unit</source>
        <translation>unidad matricial</translation>
    </message>
    <message>
        <source>vector unit</source>
        <translation>u. vectorial</translation>
    </message>
    <message>
        <source>fallback processor</source>
        <translation>procesador de fallback</translation>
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
        <translation>leído</translation>
    </message>
    <message>
        <source>derived</source>
        <translation>derivado</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>supuesto</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>tuyo</translation>
    </message>
    <message>
        <source>Prefill tokens/s</source>
        <translation>Tokens/s de prefill</translation>
    </message>
    <message>
        <source>Decode tokens/s</source>
        <translation>Tokens/s de decod.</translation>
    </message>
    <message>
        <source>Time to first token (ms)</source>
        <translation>Tiempo al primer token (ms)</translation>
    </message>
    <message>
        <source>Time per token (ms)</source>
        <translation>Tiempo por token (ms)</translation>
    </message>
    <message>
        <source>Time to first token, p99 (ms)</source>
        <translation>Tiempo al primer token, p99 (ms)</translation>
    </message>
    <message>
        <source>Tokens/s per device</source>
        <translation>Tokens/s por dispositivo</translation>
    </message>
    <message>
        <source>Latency (ms)</source>
        <translation>Latencia (ms)</translation>
    </message>
    <message>
        <source>Inputs/s</source>
        <translation>Entradas/s</translation>
    </message>
    <message>
        <source>vision encoder</source>
        <translation>codificador de visión</translation>
    </message>
    <message>
        <source>decode</source>
        <translation>decodificación</translation>
    </message>
    <message>
        <source>forward</source>
        <translation>forward</translation>
    </message>
    <message>
        <source>backward</source>
        <translation>backward</translation>
    </message>
    <message>
        <source>inference</source>
        <translation>inferencia</translation>
    </message>
    <message>
        <source>system</source>
        <translation>sistema</translation>
    </message>
    <message>
        <source>facility</source>
        <translation>instalación</translation>
    </message>
    <message>
        <source>tokens/s</source>
        <translation>tokens/s</translation>
    </message>
    <message>
        <source>frames/s</source>
        <translation>fotogr./s</translation>
    </message>
    <message>
        <source>samples/s</source>
        <translation>muestras/s</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>weights %1</source>
        <translation>pesos %1</translation>
    </message>
    <message>
        <source>KV cache %1</source>
        <translation>caché KV %1</translation>
    </message>
    <message>
        <source>gradients %1</source>
        <translation>gradientes %1</translation>
    </message>
    <message>
        <source>optimiser %1</source>
        <translation>optimizador %1</translation>
    </message>
    <message>
        <source>activations %1</source>
        <translation>activaciones %1</translation>
    </message>
    <message>
        <source>buffers %1</source>
        <translation>búferes %1</translation>
    </message>
    <message>
        <source>reserved %1</source>
        <translation>reservado %1</translation>
    </message>
    <message>
        <source>Needs %1 of %2</source>
        <translation>Necesita %1 de %2</translation>
    </message>
    <message>
        <source>No card keeps up with %1 %2</source>
        <translation>Ninguna tarjeta llega a %1 %2</translation>
    </message>
    <message>
        <source>%1 lasts longest: %2 hours at %3 %4</source>
        <translation>%1 dura más: %2 horas a %3 %4</translation>
    </message>
    <message>
        <source>too slow</source>
        <translation>muy lento</translation>
    </message>
    <message>
        <source>%1 flat out and %2 at rest</source>
        <translation>%1 a plena carga y %2 en reposo</translation>
    </message>
    <message>
        <source>Battery life</source>
        <translation>Autonomía</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Horas</translation>
    </message>
    <message>
        <source>Life on a battery of %1 Wh</source>
        <translation>Autonomía con una batería de %1 Wh</translation>
    </message>
    <message>
        <source>demand</source>
        <translation>demanda</translation>
    </message>
    <message>
        <source>The whole system at the demand</source>
        <translation>Todo el sistema con la demanda</translation>
    </message>
    <message>
        <source>At rest</source>
        <translation>Reposo</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Most idle and host powers are assumptions. Set them and the battery under More in the inspector. A token&apos;s joules include its share of the prompt.</source>
        <translation>Casi todas las potencias de reposo y del host son supuestos. Ajústalas, junto con la batería, en Más, en el inspector. Los julios de un token incluyen su parte del prompt.</translation>
    </message>
    <message>
        <source>Most idle and host powers are assumptions. Set them, the sensor, the wake-up and the battery under More in the inspector.</source>
        <translation>Casi todas las potencias de reposo y del host son supuestos. Ajústalas, junto con el sensor, la activación y la batería, en Más, en el inspector.</translation>
    </message>
    <message>
        <source>with fallback to the CPU</source>
        <translation>con fallback a la CPU</translation>
    </message>
    <message>
        <source>Does not fit this part</source>
        <translation>No cabe en este chip</translation>
    </message>
    <message>
        <source>Overlay, %1</source>
        <translation>Overlay, %1</translation>
    </message>
    <message>
        <source>Dataflow, %1</source>
        <translation>Flujo de datos, %1</translation>
    </message>
    <message>
        <source>Overlay or dataflow design</source>
        <translation>Diseño overlay o de flujo de datos</translation>
    </message>
    <message>
        <source>An overlay runs any model that fits its DRAM; a dataflow design must hold every weight on the chip</source>
        <translation>Un overlay ejecuta cualquier modelo que quepa en su DRAM; un diseño de flujo de datos debe guardar todos los pesos en el chip</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Diseño</translation>
    </message>
    <message>
        <source>Resources are rough assumptions, not a synthesis report, and a model must be retrained for 4 bits or fewer. Choose the runtime FINN under More in the inspector to put a dataflow design on the card.</source>
        <translation>Los recursos son supuestos aproximados, no un informe de síntesis, y un modelo debe reentrenarse para 4 bits o menos. Elige el runtime FINN en Más, en el inspector, para poner un diseño de flujo de datos en la tarjeta.</translation>
    </message>
    <message>
        <source>%1 · %2 %3</source>
        <translation>%1 · %2 %3</translation>
    </message>
    <message>
        <source>%1 of weights are read again for each batch</source>
        <translation>%1 de pesos se releen en cada lote</translation>
    </message>
    <message>
        <source>All weights stay on the chip</source>
        <translation>Todos los pesos quedan en el chip</translation>
    </message>
    <message>
        <source>The model is loaded in %1 parts</source>
        <translation>El modelo se carga en %1 partes</translation>
    </message>
    <message>
        <source>%1 is fastest at batch 1; %2 overtakes it at batch %3</source>
        <translation>%1 es el más rápido con lote 1; %2 lo supera con lote %3</translation>
    </message>
    <message>
        <source>%1 is fastest at every batch size</source>
        <translation>%1 es el más rápido con cualquier lote</translation>
    </message>
    <message>
        <source>Latency by stage</source>
        <translation>Latencia por etapa</translation>
    </message>
    <message>
        <source>%1: %2 of the latency is off the main engine</source>
        <translation>%1: %2 de la latencia fuera del motor principal</translation>
    </message>
    <message>
        <source>Where stages overlap, the rate is above 1 ÷ latency.</source>
        <translation>Donde las etapas se solapan, la tasa supera 1 ÷ latencia.</translation>
    </message>
    <message>
        <source>Speed against batch size</source>
        <translation>Velocidad según el tamaño de lote</translation>
    </message>
    <message>
        <source>Minutes flat out</source>
        <translation>Minutos a plena carga</translation>
    </message>
    <message>
        <source>Draws %1 and can shed %2</source>
        <translation>Consume %1 y puede disipar %2</translation>
    </message>
    <message>
        <source>Burst and sustained speed</source>
        <translation>Velocidad de ráfaga y sostenida</translation>
    </message>
    <message>
        <source>%1 keeps %2 of its speed after %3</source>
        <translation>%1 conserva el %2 de su velocidad tras %3</translation>
    </message>
    <message>
        <source>Every card sheds its heat and keeps its speed</source>
        <translation>Todas las tarjetas disipan su calor y mantienen su velocidad</translation>
    </message>
    <message>
        <source>Temperature budget</source>
        <translation>Margen de temperatura</translation>
    </message>
    <message>
        <source>Of the allowed rise</source>
        <translation>Del aumento permitido</translation>
    </message>
    <message>
        <source>%1 draws %2 and can shed %3</source>
        <translation>%1 consume %2 y puede disipar %3</translation>
    </message>
    <message>
        <source>the clock falls</source>
        <translation>baja el reloj</translation>
    </message>
    <message>
        <source>Assumed: the housing warms up with a time constant of four minutes, and a card with no cooling figure sheds its full rating.</source>
        <translation>Supuesto: la carcasa se calienta con una constante de tiempo de cuatro minutos, y una tarjeta sin cifra de refrigeración disipa toda su potencia nominal.</translation>
    </message>
    <message>
        <source>supported</source>
        <translation>admitido</translation>
    </message>
    <message>
        <source>Click to give the engine this operator</source>
        <translation>Haz clic para dar este operador al motor</translation>
    </message>
    <message>
        <source>Click to take this operator from the engine</source>
        <translation>Haz clic para quitar este operador al motor</translation>
    </message>
    <message>
        <source>Operator support</source>
        <translation>Soporte de operadores</translation>
    </message>
    <message>
        <source>Operator support on %1</source>
        <translation>Soporte de operadores en %1</translation>
    </message>
    <message>
        <source>%1 can be programmed to run any operator. Select an NPU or an FPGA to see what falls back.</source>
        <translation>%1 puede programarse para cualquier operador. Selecciona una NPU o una FPGA para ver qué va al fallback.</translation>
    </message>
    <message>
        <source>On the engine</source>
        <translation>En el motor</translation>
    </message>
    <message>
        <source>If switched</source>
        <translation>Si se cambia</translation>
    </message>
    <message>
        <source>Click a row to switch its support, as a what-if</source>
        <translation>Clic en una fila: cambia su soporte, como hipótesis</translation>
    </message>
    <message>
        <source>Benchmark the real model with your own inputs. On %1, expect %2 to %3 %4.</source>
        <translation>Mide el modelo real con tus propias entradas. En %1, espera de %2 a %3 %4.</translation>
    </message>
    <message>
        <source>Measure power under sustained load, once the hardware is warm. Expect about %1 at the chips and %2 for the system.</source>
        <translation>Mide la potencia con carga sostenida y el hardware ya caliente. Espera unos %1 en los chips y %2 en el sistema.</translation>
    </message>
    <message>
        <source>Check accuracy after quantisation to %1, on your own test set.</source>
        <translation>Comprueba la exactitud tras cuantizar a %1, con tu propio conjunto de prueba.</translation>
    </message>
    <message>
        <source>Check accuracy on your own test set before and after any quantisation.</source>
        <translation>Comprueba la exactitud con tu propio conjunto de prueba antes y después de cualquier cuantización.</translation>
    </message>
    <message>
        <source>Plan network and storage: test the collectives across all nodes, the rate at which data is read, and the time to write and restore a checkpoint.</source>
        <translation>Planifica red y almacenamiento: prueba las operaciones colectivas en todos los nodos, la velocidad de lectura de datos y el tiempo de escribir y restaurar un checkpoint.</translation>
    </message>
    <message>
        <source>Plan network and storage: room for the model and its update, and the link that brings it.</source>
        <translation>Planifica red y almacenamiento: espacio para el modelo y su actualización, y el enlace que la trae.</translation>
    </message>
    <message>
        <source>Plan network and storage: the links between devices, the traffic to users, and the time that a new replica takes to load its weights.</source>
        <translation>Planifica red y almacenamiento: los enlaces entre dispositivos, el tráfico hacia los usuarios y lo que tarda una réplica nueva en cargar sus pesos.</translation>
    </message>
    <message>
        <source>Compile the model with the vendor&apos;s tools and see what leaves the main engine. Rafter expects: %1.</source>
        <translation>Compila el modelo con las herramientas del fabricante y mira qué sale del motor principal. Rafter espera: %1.</translation>
    </message>
    <message>
        <source>Get quotes, enter them among the study&apos;s assumptions, and see whether the choice holds.</source>
        <translation>Pide presupuestos, introdúcelos en los supuestos del estudio y comprueba si la elección se mantiene.</translation>
    </message>
    <message>
        <source>Every figure in this report is an estimate; nothing was run. Rafter splits the model&apos;s graph over the devices and times each operator from its arithmetic and its memory traffic, on the unit that the toolchain would give it. A schedule for serving, training or frames then adds queues, exchanges between devices and the host&apos;s work. Power follows from how busy the units and the memory are.</source>
        <translation>Todas las cifras de este informe son estimaciones; no se ejecutó nada. Rafter reparte el grafo del modelo entre los dispositivos y calcula el tiempo de cada operador a partir de su aritmética y su tráfico de memoria, en la unidad que le asignaría la toolchain. Después, una planificación de servicio, entrenamiento o fotogramas añade colas, intercambios entre dispositivos y el trabajo del host. La potencia se deduce de lo ocupadas que están las unidades y la memoria.</translation>
    </message>
    <message>
        <source>Recommendation</source>
        <translation>Recomendación</translation>
    </message>
    <message>
        <source>Main risks</source>
        <translation>Riesgos principales</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Each line is the most that one device can do: memory limits it on the slope, and compute on the flat. Each marker is a phase of the workload, in its card&apos;s shape.</source>
        <translation>Cada línea es lo máximo que puede hacer un dispositivo: la memoria lo limita en la pendiente y el cómputo en el tramo plano. Cada marcador es una fase de la carga, con la forma de su tarjeta.</translation>
    </message>
    <message>
        <source>Most idle and host powers are assumptions.</source>
        <translation>Casi todas las potencias de reposo y del host son supuestos.</translation>
    </message>
    <message>
        <source>Cost and flexibility</source>
        <translation>Coste y flexibilidad</translation>
    </message>
    <message>
        <source>Energy efficiency</source>
        <translation>Eficiencia energética</translation>
    </message>
    <message>
        <source>Each device in detail</source>
        <translation>Cada dispositivo en detalle</translation>
    </message>
    <message>
        <source>Other workloads</source>
        <translation>Otras cargas de trabajo</translation>
    </message>
    <message>
        <source>Method and accuracy</source>
        <translation>Método y exactitud</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Fuentes</translation>
    </message>
    <message>
        <source>Checklist for the pilot</source>
        <translation>Lista para la prueba piloto</translation>
    </message>
    <message>
        <source>Untitled study</source>
        <translation>Estudio sin título</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Carga de trabajo</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Power, %1</source>
        <translation>Potencia, %1</translation>
    </message>
    <message>
        <source>Devices for the job</source>
        <translation>Dispositivos para el trabajo</translation>
    </message>
    <message>
        <source>Lowest total cost</source>
        <translation>Menor coste total</translation>
    </message>
    <message>
        <source>%1 †</source>
        <translation>%1 †</translation>
    </message>
    <message>
        <source>† marks what this study sets; all else is Rafter&apos;s default</source>
        <translation>† marca lo que fija este estudio; el resto son valores predeterminados de Rafter</translation>
    </message>
    <message>
        <source>How each card runs it</source>
        <translation>Cómo la ejecuta cada tarjeta</translation>
    </message>
    <message>
        <source>Misses a target</source>
        <translation>Incumple un objetivo</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>a %1</translation>
    </message>
    <message>
        <source>Does not run</source>
        <translation>No se ejecuta</translation>
    </message>
    <message>
        <source>Costed for equal work: %1</source>
        <translation>Coste a igual trabajo: %1</translation>
    </message>
    <message>
        <source>* marks a what-if: a device whose figures were edited.</source>
        <translation>* marca una hipótesis: un dispositivo con cifras editadas.</translation>
    </message>
    <message>
        <source>More is better; whiskers are the likely range</source>
        <translation>Más es mejor; los bigotes son el rango probable</translation>
    </message>
    <message>
        <source>Less is better; owned or rented, whichever is cheaper</source>
        <translation>Menos es mejor; compra o alquiler, lo más barato</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Hardware comparison</source>
        <translation>Comparación de hardware</translation>
    </message>
    <message>
        <source>TP: tensor, CP: context, PP: pipeline, DP: data and EP: expert parallelism</source>
        <translation>Paralelismo: TP tensorial, CP de contexto, PP de pipeline, DP de datos y EP de expertos</translation>
    </message>
    <message>
        <source>A step takes %1</source>
        <translation>Un paso tarda %1</translation>
    </message>
    <message>
        <source>Each product is shared by %1 devices in a row.</source>
        <translation>Cada producto lo comparten %1 dispositivos de una fila.</translation>
    </message>
    <message>
        <source>Each sequence is shared by the %1 rows of a box.</source>
        <translation>Cada secuencia la comparten las %1 filas de un recuadro.</translation>
    </message>
    <message>
        <source>The experts are spread over %1 devices.</source>
        <translation>Los expertos se reparten entre %1 dispositivos.</translation>
    </message>
    <message>
        <source>Each square is one device.</source>
        <translation>Cada cuadrado es un dispositivo.</translation>
    </message>
    <message>
        <source>Fastest layouts</source>
        <translation>Repartos más rápidos</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Reparto</translation>
    </message>
    <message>
        <source>The best of each kind, of %1 layouts for %2. Click one to use it.</source>
        <translation>El mejor de cada tipo, de %1 repartos para %2. Haz clic en uno para usarlo.</translation>
    </message>
    <message>
        <source>One %1 holds it all</source>
        <translation>Un solo %1 lo contiene todo</translation>
    </message>
    <message>
        <source>%1 × %2 as %3</source>
        <translation>%1 × %2 como %3</translation>
    </message>
    <message>
        <source>%1 pipeline stages</source>
        <translation>%1 etapas de pipeline</translation>
    </message>
    <message>
        <source>all layers</source>
        <translation>todas las capas</translation>
    </message>
    <message>
        <source>%1 copies</source>
        <translation>%1 copias</translation>
    </message>
    <message>
        <source>one copy</source>
        <translation>una copia</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Reparto</translation>
    </message>
    <message>
        <source>Estimating other device counts…</source>
        <translation>Estimando otras cantidades de dispositivos…</translation>
    </message>
    <message>
        <source>Speed against device count</source>
        <translation>Velocidad según el número de dispositivos</translation>
    </message>
    <message>
        <source>ideal</source>
        <translation>ideal</translation>
    </message>
    <message>
        <source>done in %1</source>
        <translation>listo en %1</translation>
    </message>
    <message>
        <source>%1 keeps %2 of the ideal on %3 devices</source>
        <translation>%1 conserva el %2 del ideal con %3 dispositivos</translation>
    </message>
    <message>
        <source>Each count has its own best layout, at a global batch of %1, with failures.</source>
        <translation>Cada cantidad tiene su mejor reparto, con un lote global de %1 y con fallos.</translation>
    </message>
    <message>
        <source>Cost against device count</source>
        <translation>Coste según el número de dispositivos</translation>
    </message>
    <message>
        <source>For the run</source>
        <translation>Por la ejecución</translation>
    </message>
    <message>
        <source>%1: %2 on %3 devices, %4 on %5</source>
        <translation>%1: %2 con %3 dispositivos, %4 con %5</translation>
    </message>
    <message>
        <source>No price is known for these devices.</source>
        <translation>No se conoce el precio de estos dispositivos.</translation>
    </message>
    <message>
        <source>recomputation</source>
        <translation>recálculo</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>memoria</translation>
    </message>
    <message>
        <source>exposed communication</source>
        <translation>comunicación expuesta</translation>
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
        <translation>Espera %1 por %2</translation>
    </message>
    <message>
        <source>%1 spends %2 of a step on the model&apos;s own arithmetic</source>
        <translation>%1 dedica el %2 de un paso al cálculo propio del modelo</translation>
    </message>
    <message>
        <source>%1 spends %2 of a step on the model&apos;s own arithmetic, the most of any card</source>
        <translation>%1 dedica el %2 de un paso al cálculo propio del modelo, más que las demás tarjetas</translation>
    </message>
    <message>
        <source>Memory of the fullest device</source>
        <translation>Memoria del dispositivo más lleno</translation>
    </message>
    <message>
        <source>Activations, kept for the backward pass, take %1 of what is in use</source>
        <translation>Las activaciones, guardadas para la pasada hacia atrás, ocupan el %1 de lo usado</translation>
    </message>
    <message>
        <source>Stages stand idle for %1 of a step</source>
        <translation>Las etapas están paradas el %1 de un paso</translation>
    </message>
    <message>
        <source>One stage, so no pipeline to fill</source>
        <translation>Una sola etapa: no hay pipeline que llenar</translation>
    </message>
    <message>
        <source>Drawn: %1 of %2 stages</source>
        <translation>Dibujadas: %1 de %2 etapas</translation>
    </message>
    <message>
        <source>Drawn: %1 of %2 micro-batches</source>
        <translation>Dibujados: %1 de %2 microlotes</translation>
    </message>
    <message>
        <source>Pipeline timeline</source>
        <translation>Cronograma del pipeline</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Etapa</translation>
    </message>
    <message>
        <source>Starts, of the step</source>
        <translation>Inicio, en el paso</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Eight runs in ten should lie between the two.</source>
        <translation>Ocho de cada diez ejecuciones deberían quedar entre ambos.</translation>
    </message>
    <message>
        <source>likely from</source>
        <translation>probable desde</translation>
    </message>
    <message>
        <source>likely up to</source>
        <translation>probable hasta</translation>
    </message>
    <message>
        <source>%1 needs %3 for %2 tokens</source>
        <translation>%1 necesita %3 para %2 de tokens</translation>
    </message>
    <message>
        <source>%1 needs %3 for %2 samples</source>
        <translation>%1 necesita %3 para %2 de muestras</translation>
    </message>
    <message>
        <source>From the errors of past estimates against measurements.</source>
        <translation>Según los errores de estimaciones anteriores frente a mediciones.</translation>
    </message>
    <message>
        <source>Assumed: a failure every %1, which costs %2 and the work since the last checkpoint. One is written every %3 and takes %4.</source>
        <translation>Supuesto: un fallo cada %1, que cuesta %2 y el trabajo desde el último checkpoint. Se escribe uno cada %3 y tarda %4.</translation>
    </message>
    <message>
        <source>%1 as %2; the chance of being in time is %3. Click to use this count.</source>
        <translation>%1 como %2; la probabilidad de llegar a tiempo es %3. Haz clic para usar esta cantidad.</translation>
    </message>
    <message>
        <source>The soonest is %1, on %2 devices: a global batch of %3 cannot feed more to any gain.</source>
        <translation>Lo más rápido es %1, con %2 dispositivos: un lote global de %3 no saca provecho de más.</translation>
    </message>
    <message>
        <source>Chance in time</source>
        <translation>Prob. a tiempo</translation>
    </message>
    <message>
        <source>Devices needed</source>
        <translation>Dispositivos necesarios</translation>
    </message>
    <message>
        <source>Device-hours</source>
        <translation>Horas-dispositivo</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>With hosts and cooling, while it runs. The Cost tab adds the cluster&apos;s idle time between runs.</source>
        <translation>Con hosts y refrigeración, mientras se ejecuta. La pestaña Coste añade el reposo del clúster entre ejecuciones.</translation>
    </message>
    <message>
        <source>Tonnes of CO₂e</source>
        <translation>Toneladas de CO₂e</translation>
    </message>
    <message>
        <source>From that energy, on the grid chosen in the Cost tab.</source>
        <translation>De esa energía, en la red elegida en la pestaña Coste.</translation>
    </message>
    <message>
        <source>Likely %1 to %2</source>
        <translation>Probable: de %1 a %2</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Días</translation>
    </message>
    <message>
        <source>%1 tokens, failures included</source>
        <translation>%1 de tokens, fallos incluidos</translation>
    </message>
    <message>
        <source>%1 samples, failures included</source>
        <translation>%1 de muestras, fallos incluidos</translation>
    </message>
    <message>
        <source>deadline</source>
        <translation>plazo</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>La ejecución completa</translation>
    </message>
    <message>
        <source>Model FLOPs utilisation: the model&apos;s own operations, as a share of the peak.</source>
        <translation>Utilización de FLOP del modelo: las operaciones propias del modelo, como parte del pico.</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>Devices wait for each other %1 of the time, mostly for %2.</source>
        <translation>Los dispositivos se esperan entre sí el %1 del tiempo, sobre todo por %2.</translation>
    </message>
    <message>
        <source>Storage cannot deliver the data fast enough, so the devices wait %1 of the time.</source>
        <translation>El almacenamiento no entrega los datos a tiempo, así que los dispositivos esperan el %1 del tiempo.</translation>
    </message>
    <message>
        <source>The host&apos;s cores cannot prepare the input fast enough, so the devices wait %1 of the time.</source>
        <translation>Los núcleos del host no preparan la entrada a tiempo, así que los dispositivos esperan el %1 del tiempo.</translation>
    </message>
    <message>
        <source>Moving offloaded state to and from the host takes %1 of the time.</source>
        <translation>Mover el estado descargado desde y hacia el host lleva el %1 del tiempo.</translation>
    </message>
    <message>
        <source>Launching kernels, and freeing buffers in a memory that is full, take %1 of the time.</source>
        <translation>Lanzar kernels y liberar búferes en una memoria llena lleva el %1 del tiempo.</translation>
    </message>
    <message>
        <source>The kernels are so short that starting them takes %1 of the time.</source>
        <translation>Los kernels son tan cortos que lanzarlos lleva el %1 del tiempo.</translation>
    </message>
    <message>
        <source>Recomputing activations that it does not keep takes %1 of the time.</source>
        <translation>Recalcular las activaciones que no guarda lleva el %1 del tiempo.</translation>
    </message>
    <message>
        <source>Norms, activations, the optimiser and other work that waits on memory take %1 of the time.</source>
        <translation>Normalizaciones, activaciones, el optimizador y otro trabajo que espera a la memoria llevan el %1 del tiempo.</translation>
    </message>
    <message>
        <source>The global batch is too small for these devices, which stand idle %1 of the time.</source>
        <translation>El lote global es demasiado pequeño para estos dispositivos, que están parados el %1 del tiempo.</translation>
    </message>
    <message>
        <source>Stages stand idle %1 of the time, while the pipeline fills and drains or waits for its slowest.</source>
        <translation>Las etapas están paradas el %1 del tiempo, mientras el pipeline se llena, se vacía o espera a la más lenta.</translation>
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
        <translation>un dispositivo</translation>
    </message>
    <message>
        <source>ZeRO %1</source>
        <translation>ZeRO %1</translation>
    </message>
    <message>
        <source>selective</source>
        <translation>selectivo</translation>
    </message>
    <message>
        <source>full</source>
        <translation>completo</translation>
    </message>
    <message>
        <source>the sums of tensor parallelism</source>
        <translation>las sumas del paralelismo tensorial</translation>
    </message>
    <message>
        <source>keys and values from the rest of the sequence</source>
        <translation>las claves y valores del resto de la secuencia</translation>
    </message>
    <message>
        <source>tokens on their way to and from experts</source>
        <translation>los tokens que van y vienen de los expertos</translation>
    </message>
    <message>
        <source>activations between pipeline stages</source>
        <translation>las activaciones entre etapas del pipeline</translation>
    </message>
    <message>
        <source>weights and gradients between copies</source>
        <translation>los pesos y gradientes entre copias</translation>
    </message>
    <message>
        <source>the slowest device</source>
        <translation>el dispositivo más lento</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>más del %1</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>menos del %1</translation>
    </message>
    <message>
        <source>A step takes %1, at %2 of the peak (MFU).</source>
        <translation>Un paso tarda %1, al %2 del pico (MFU).</translation>
    </message>
    <message>
        <source>A failure every %1, and checkpoints, cost %2 of the run.</source>
        <translation>Un fallo cada %1 y los checkpoints cuestan el %2 de la ejecución.</translation>
    </message>
    <message>
        <source>A dataflow design does not fit this part: it needs %1 of on-chip memory, of %2.</source>
        <translation>Un diseño de flujo de datos no cabe en este chip: necesita %1 de memoria interna y hay %2.</translation>
    </message>
    <message>
        <source>A dataflow design does not fit this part: it needs %1 LUTs, of %2.</source>
        <translation>Un diseño de flujo de datos no cabe en este chip: necesita %1 LUT y hay %2.</translation>
    </message>
    <message>
        <source>A dataflow design does not fit this part: it needs %1 DSP slices, of %2.</source>
        <translation>Un diseño de flujo de datos no cabe en este chip: necesita %1 bloques DSP y hay %2.</translation>
    </message>
    <message>
        <source>There are fewer cores than asked for, so all are used: %1.</source>
        <translation>Hay menos núcleos de los pedidos, así que se usan todos: %1.</translation>
    </message>
    <message>
        <source>Needs %1 on each device, which has %2; the weights alone take %3.</source>
        <translation>Necesita %1 por dispositivo y hay %2; solo los pesos ocupan %3.</translation>
    </message>
    <message>
        <source>devices: %1 cannot be shared out as tp %2, pp %3 and ep %4</source>
        <translation>devices: %1 no se puede repartir como tp %2, pp %3 y ep %4</translation>
    </message>
    <message>
        <source>cp: %1 does not divide the %2 copies of the model</source>
        <translation>cp: %1 no divide las %2 copias del modelo</translation>
    </message>
    <message>
        <source>The request is longer than the %1 tokens that the model was made for.</source>
        <translation>La petición supera los %1 tokens para los que se hizo el modelo.</translation>
    </message>
    <message>
        <source>The KV cache holds %1 requests at a time; %2 more wait.</source>
        <translation>Peticiones que caben a la vez en la caché KV: %1; en espera: %2.</translation>
    </message>
    <message>
        <source>%1 of weights stay in the host&apos;s memory and cross its link in every step.</source>
        <translation>%1 de pesos quedan en la memoria del host y cruzan su enlace en cada paso.</translation>
    </message>
    <message>
        <source>Overloaded: %1 requests arrive each second, and at most %2 can be served.</source>
        <translation>Sobrecargado: llegan %1 peticiones por segundo y se pueden atender como mucho %2.</translation>
    </message>
    <message>
        <source>output_tokens: must be above 0 when there is no input</source>
        <translation>output_tokens: debe ser mayor que 0 si no hay entrada</translation>
    </message>
    <message>
        <source>devices: %1 cannot be shared out as tp %2, pp %3, cp %4 and ep %5</source>
        <translation>devices: %1 no se puede repartir como tp %2, pp %3, cp %4 y ep %5</translation>
    </message>
    <message>
        <source>The sequence is longer than the %1 tokens that the model was made for.</source>
        <translation>La secuencia supera los %1 tokens para los que se hizo el modelo.</translation>
    </message>
    <message>
        <source>A global batch of %1 cannot feed this many devices: %2 of their micro-batches stay empty.</source>
        <translation>Un lote global de %1 no alcanza para tantos dispositivos: el %2 de sus microlotes queda vacío.</translation>
    </message>
    <message>
        <source>In a pipeline only the optimiser&apos;s state is sharded: each stage keeps its weights and gradients whole between micro-batches.</source>
        <translation>En un pipeline solo se fragmenta el estado del optimizador: cada etapa conserva enteros sus pesos y gradientes entre microlotes.</translation>
    </message>
    <message>
        <source>Not even the layers&apos; inputs fit, so some of them are recomputed too. Offloading them to the host may be faster.</source>
        <translation>Ni siquiera caben las entradas de las capas, así que algunas también se recalculan. Descargarlas al host puede ser más rápido.</translation>
    </message>
    <message>
        <source>%1 for each device stay in the host&apos;s memory and cross its link in every step.</source>
        <translation>%1 por dispositivo quedan en la memoria del host y cruzan su enlace en cada paso.</translation>
    </message>
    <message>
        <source>Training in integers is experimental; the speed says nothing of whether it converges.</source>
        <translation>Entrenar con enteros es experimental; la velocidad no dice nada sobre si converge.</translation>
    </message>
    <message>
        <source>Needs %1 on each device, which has %2; weights, gradients and the optimiser&apos;s state alone take %3.</source>
        <translation>Necesita %1 por dispositivo y hay %2; solo pesos, gradientes y estado del optimizador ocupan %3.</translation>
    </message>
    <message>
        <source>%1 is made for inference; its software cannot train.</source>
        <translation>%1 está hecho para inferencia; su software no puede entrenar.</translation>
    </message>
    <message>
        <source>The board holds up to %1 cards. Remove one first.</source>
        <translation>El tablero admite hasta %1 tarjetas. Quita una antes.</translation>
    </message>
    <message>
        <source>A study holds up to %1 measurements.</source>
        <translation>Un estudio admite hasta %1 mediciones.</translation>
    </message>
    <message>
        <source>is not a ready workload</source>
        <translation>no es una carga de trabajo predefinida</translation>
    </message>
    <message>
        <source>unknown example “%1”; did you mean “%2”?</source>
        <translation>ejemplo desconocido «%1»; ¿querías decir «%2»?</translation>
    </message>
    <message>
        <source>the key %1 is used twice</source>
        <translation>la clave %1 se usa dos veces</translation>
    </message>
    <message>
        <source>a study holds up to %1 workloads</source>
        <translation>un estudio admite hasta %1 cargas de trabajo</translation>
    </message>
    <message>
        <source>each card needs a style of its own below %1, found %2</source>
        <translation>cada tarjeta necesita un estilo propio menor que %1, pero es %2</translation>
    </message>
    <message>
        <source>there is no card %1</source>
        <translation>no existe la tarjeta %1</translation>
    </message>
    <message>
        <source>“%1” is given for the wrong part of the study</source>
        <translation>«%1» se indica para una parte equivocada del estudio</translation>
    </message>
    <message>
        <source>This Rafter does not know the input “%1”, and leaves it out.</source>
        <translation>Este Rafter no conoce la entrada «%1» y la omite.</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>el disco está lleno</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>está vacío</translation>
    </message>
    <message>
        <source>is not a Rafter study</source>
        <translation>no es un estudio de Rafter</translation>
    </message>
    <message>
        <source>is another program&apos;s database, not a Rafter study</source>
        <translation>es la base de datos de otro programa, no un estudio de Rafter</translation>
    </message>
    <message>
        <source>was saved by a newer Rafter, in format %1; this one reads up to format %2</source>
        <translation>lo guardó un Rafter más reciente, en el formato %1; este lee hasta el formato %2</translation>
    </message>
    <message>
        <source>holds more than %1 tables, which no study does</source>
        <translation>contiene más de %1 tablas, cosa que ningún estudio hace</translation>
    </message>
    <message>
        <source>holds a view, trigger or computed table (“%1”), which Rafter never saves</source>
        <translation>contiene una vista, un disparador o una tabla calculada («%1»), que Rafter nunca guarda</translation>
    </message>
    <message>
        <source>must be a text, found “%1”</source>
        <translation>debe ser un texto, pero es «%1»</translation>
    </message>
    <message>
        <source>“%1” is longer than %2</source>
        <translation>«%1» supera los %2</translation>
    </message>
    <message>
        <source>must be a number, found “%1”</source>
        <translation>debe ser un número, pero es «%1»</translation>
    </message>
    <message>
        <source>has a wrong value in its table “%1”: %2</source>
        <translation>tiene un valor erróneo en su tabla «%1»: %2</translation>
    </message>
    <message>
        <source>there are more than %1 rows</source>
        <translation>hay más de %1 filas</translation>
    </message>
    <message>
        <source>The study&apos;s copy of %1 cannot be read, so the catalog&apos;s is used: %2</source>
        <translation>No se puede leer la copia de %1 del estudio, así que se usa la del catálogo: %2</translation>
    </message>
    <message>
        <source>The catalog has newer figures for %1. The study keeps those that it was saved with.</source>
        <translation>El catálogo tiene cifras más recientes de %1. El estudio conserva aquellas con las que se guardó.</translation>
    </message>
    <message>
        <source>the models have more than %1 operators in all</source>
        <translation>los modelos suman más de %1 operadores</translation>
    </message>
    <message>
        <source>System power</source>
        <translation>Potencia del sistema</translation>
    </message>
    <message>
        <source>Cost to rent on demand</source>
        <translation>Coste de alquiler bajo demanda</translation>
    </message>
    <message>
        <source>It ran when the study was saved, and now does not.</source>
        <translation>Se ejecutaba cuando se guardó el estudio, y ahora no.</translation>
    </message>
    <message>
        <source>It did not run when the study was saved, and now does.</source>
        <translation>No se ejecutaba cuando se guardó el estudio, y ahora sí.</translation>
    </message>
    <message>
        <source>%1 was %2 when the study was saved, and is now %3.</source>
        <translation>%1 era %2 cuando se guardó el estudio, y ahora es %3.</translation>
    </message>
    <message>
        <source>%1 on %2: %3</source>
        <translation>%1 en %2: %3</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>el archivo es de solo lectura</translation>
    </message>
    <message>
        <source>%1: the study was not saved: %2</source>
        <translation>%1: el estudio no se guardó: %2</translation>
    </message>
    <message>
        <source>%1: the row is longer than %2; is a closing quote missing?</source>
        <translation>%1: la fila supera los %2; ¿faltan unas comillas de cierre?</translation>
    </message>
    <message>
        <source>%1: a quote is never closed</source>
        <translation>%1: unas comillas no se cierran</translation>
    </message>
    <message>
        <source>unknown column “%1”; did you mean “%2”?</source>
        <translation>columna desconocida «%1»; ¿querías decir «%2»?</translation>
    </message>
    <message>
        <source>has two columns named “%1”</source>
        <translation>tiene dos columnas llamadas «%1»</translation>
    </message>
    <message>
        <source>the column “%1” is not known, and is left out</source>
        <translation>la columna «%1» no se conoce y se omite</translation>
    </message>
    <message>
        <source>has no column “%1”</source>
        <translation>no tiene la columna «%1»</translation>
    </message>
    <message>
        <source>has zero bytes, as workbooks and UTF-16 text do; save the table as “CSV UTF-8”</source>
        <translation>contiene bytes nulos, como los libros y el texto UTF-16; guarda la tabla como «CSV UTF-8»</translation>
    </message>
    <message>
        <source>has more than %1 columns</source>
        <translation>tiene más de %1 columnas</translation>
    </message>
    <message>
        <source>“%1” could be %2 or %3; write it without a thousands separator, or with four decimals</source>
        <translation>«%1» podría ser %2 o %3; escríbelo sin separador de miles o con cuatro decimales</translation>
    </message>
    <message>
        <source>unknown metric “%1”; did you mean “%2”?</source>
        <translation>métrica desconocida «%1»; ¿querías decir «%2»?</translation>
    </message>
    <message>
        <source>the row has %1 cells and the header %2; put quotes around a cell that holds “%3”</source>
        <translation>la fila tiene %1 celdas y la cabecera %2; pon entre comillas las celdas que contengan «%3»</translation>
    </message>
    <message>
        <source>%1:%2</source>
        <translation>%1:%2</translation>
    </message>
    <message>
        <source>could not be read to its end</source>
        <translation>no se pudo leer hasta el final</translation>
    </message>
    <message>
        <source>is a folder, not a file</source>
        <translation>es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>no se puede leer</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>el archivo no existe</translation>
    </message>
    <message>
        <source>3=k;6=M;9=B;12=T</source>
        <extracomment>What follows a large number, for each power of ten that the language has a word for; smallest first.</extracomment>
        <translation>3=&#xa0;k;6=&#xa0;M;9=&#xa0;mil&#xa0;M;12=&#xa0;bill.</translation>
    </message>
    <message>
        <source>“%1” means another number in other languages; write it like %2 or %3</source>
        <translation>«%1» significa otro número en otros idiomas; escríbelo como %2 o %3</translation>
    </message>
    <message>
        <source>must be a number with “%1” before its decimals, found “%2”</source>
        <translation>debe ser un número con «%1» antes de los decimales, pero es «%2»</translation>
    </message>
    <message>
        <source>Enter a measured value above 0.</source>
        <translation>Introduce un valor medido mayor que 0.</translation>
    </message>
    <message>
        <source>A study holds up to %1 workloads. Remove one first.</source>
        <translation>Un estudio admite hasta %1 cargas de trabajo. Quita una antes.</translation>
    </message>
    <message>
        <source>The device needs a name.</source>
        <translation>El dispositivo necesita un nombre.</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>Se canceló la búsqueda.</translation>
    </message>
    <message>
        <source>Cannot make the workbook: %1</source>
        <translation>No se puede crear el libro: %1</translation>
    </message>
    <message>
        <source>%1 of %2 tasks done</source>
        <translation>%1 de %2 tareas hechas</translation>
    </message>
    <message>
        <source>Hint %1: %2</source>
        <translation>Pista %1: %2</translation>
    </message>
    <message>
        <source>%1: the name must end in one of %2</source>
        <translation>%1: el nombre debe terminar en uno de estos: %2</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>La impresora no aceptó las páginas.</translation>
    </message>
    <message>
        <source>Estimated with Rafter · page %1 of %2</source>
        <extracomment>A machine translation says here that it is one.</extracomment>
        <translation>Estimado con Rafter · traducción automática · página %1 de %2</translation>
    </message>
    <message>
        <source>--language: “%1” is no language code; try en, es, de or zh_CN</source>
        <translation>--language: «%1» no es un código de idioma; prueba en, es, de o zh_CN</translation>
    </message>
    <message>
        <source>Your progress cannot be kept. %1</source>
        <translation>No se puede guardar tu progreso. %1</translation>
    </message>
    <message>
        <source>Years of service</source>
        <translation>Años de servicio</translation>
    </message>
    <message>
        <source>years</source>
        <translation>años</translation>
    </message>
    <message>
        <source>Published models write servers off over 3 to 5 years</source>
        <translation>Los modelos publicados amortizan los servidores en 3 a 5 años</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Used for all cards where the workload states none</source>
        <translation>Se usa en todas las tarjetas si la carga no indica ninguna</translation>
    </message>
    <message>
        <source>A little faster than people read; used where the workload states none</source>
        <translation>Algo más rápido de lo que se lee; se usa si la carga no indica ninguna</translation>
    </message>
    <message>
        <source>One video stream; used where the workload states none</source>
        <translation>Un flujo de vídeo; se usa si la carga no indica ninguna</translation>
    </message>
    <message>
        <source>Size of the training run</source>
        <translation>Tamaño del entrenamiento</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>tokens</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>muestras</translation>
    </message>
    <message>
        <source>90 passes over ImageNet; used where the workload states none</source>
        <translation>90 pasadas por ImageNet; se usa si la carga no indica ninguno</translation>
    </message>
    <message>
        <source>Power usage effectiveness (PUE)</source>
        <translation>Eficacia del uso de energía (PUE)</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>An AI data centre outside the largest clouds; those reach 1.1, and company server rooms about 1.58</source>
        <translation>Un centro de datos de IA fuera de las mayores nubes; estas llegan a 1,1, y las salas de servidores de empresa a cerca de 1,58</translation>
    </message>
    <message>
        <source>Rack space and cooling plant</source>
        <translation>Espacio en rack y refrigeración</translation>
    </message>
    <message>
        <source>$ per kW a month</source>
        <translation>US$/kW al mes</translation>
    </message>
    <message>
        <source>CBRE asking rate for colocation in North America, 250 to 500 kW</source>
        <translation>Tarifa de oferta según CBRE para colocation en Norteamérica, de 250 a 500 kW</translation>
    </message>
    <message>
        <source>Most power outside a data centre</source>
        <translation>Potencia máxima fuera de un centro de datos</translation>
    </message>
    <message>
        <source>kW</source>
        <translation>kW</translation>
    </message>
    <message>
        <source>Devices in a rack</source>
        <translation>Dispositivos por rack</translation>
    </message>
    <message>
        <source>Four servers of eight; a rack-scale system holds its whole switched domain</source>
        <translation>Cuatro servidores de ocho; un sistema a escala de rack aloja todo su dominio conmutado</translation>
    </message>
    <message>
        <source>Most power in a rack</source>
        <translation>Potencia máxima por rack</translation>
    </message>
    <message>
        <source>About that of the densest liquid-cooled racks</source>
        <translation>Aproximadamente la de los racks más densos con refrigeración líquida</translation>
    </message>
    <message>
        <source>Most power in an air-cooled rack</source>
        <translation>Potencia máxima de un rack por aire</translation>
    </message>
    <message>
        <source>Four servers of eight 700 W chips stay just below it</source>
        <translation>Cuatro servidores de ocho chips de 700 W quedan justo por debajo</translation>
    </message>
    <message>
        <source>Carbon from making a server</source>
        <translation>Carbono de fabricar un servidor</translation>
    </message>
    <message>
        <source>kg CO₂e per kW</source>
        <translation>kg CO₂e por kW</translation>
    </message>
    <message>
        <source>5,700 kg for the host and 164 kg for each of eight H100s, over 10.2 kW</source>
        <translation>5700 kg del host y 164 kg por cada una de ocho H100, entre 10,2 kW</translation>
    </message>
    <message>
        <source>Spare devices</source>
        <translation>Dispositivos de repuesto</translation>
    </message>
    <message>
        <source>Kept on the shelf, in data centres only</source>
        <translation>Guardados en almacén, solo en centros de datos</translation>
    </message>
    <message>
        <source>Server around a chip, as a share of its price</source>
        <translation>Servidor, como parte del precio del chip</translation>
    </message>
    <message>
        <source>Used where the catalog has no price for a whole server</source>
        <translation>Se usa si el catálogo no tiene precio del servidor completo</translation>
    </message>
    <message>
        <source>Server around a chip, at most</source>
        <translation>Servidor de un chip, como máximo</translation>
    </message>
    <message>
        <source>The largest gap between server and chip prices in the catalog</source>
        <translation>La mayor diferencia entre precios de servidor y de chip del catálogo</translation>
    </message>
    <message>
        <source>Computer around a desktop chip</source>
        <translation>Equipo para un chip de sobremesa</translation>
    </message>
    <message>
        <source>Host or carrier board of a module</source>
        <translation>Host o placa base de un módulo</translation>
    </message>
    <message>
        <source>About the price of a Raspberry Pi 5</source>
        <translation>Aproximadamente el precio de una Raspberry Pi 5</translation>
    </message>
    <message>
        <source>Switch with 64 ports of 400 Gbit/s</source>
        <translation>Conmutador de 64 puertos de 400 Gbit/s</translation>
    </message>
    <message>
        <source>Bought only where one job spans servers; scaled to the speed of the device’s own link</source>
        <translation>Solo se compra si un trabajo abarca varios servidores; se escala a la velocidad del enlace del dispositivo</translation>
    </message>
    <message>
        <source>Cables and optics for each tier of switches</source>
        <translation>Cables y ópticas por nivel de conmutadores</translation>
    </message>
    <message>
        <source>$ per device</source>
        <translation>US$ por disp.</translation>
    </message>
    <message>
        <source>The step between clusters of one, two and three tiers</source>
        <translation>El salto entre clústeres de uno, dos y tres niveles</translation>
    </message>
    <message>
        <source>Ordinary network</source>
        <translation>Red ordinaria</translation>
    </message>
    <message>
        <source>What remains of a cluster’s cabling without those tiers</source>
        <translation>Lo que queda del cableado de un clúster sin esos niveles</translation>
    </message>
    <message>
        <source>Cost of an engineer</source>
        <translation>Coste de un ingeniero</translation>
    </message>
    <message>
        <source>$ a year</source>
        <translation>US$ al año</translation>
    </message>
    <message>
        <source>Second-hand, from one guide; weak</source>
        <translation>De segunda mano, de una sola guía; poco fiable</translation>
    </message>
    <message>
        <source>Staff for the first 10 kW</source>
        <translation>Personal para los primeros 10 kW</translation>
    </message>
    <message>
        <source>people</source>
        <translation>personas</translation>
    </message>
    <message>
        <source>Second-hand, from one guide, for one server of eight GPUs; weak</source>
        <translation>De segunda mano, de una sola guía, para un servidor de ocho GPU; poco fiable</translation>
    </message>
    <message>
        <source>Staff for each further 10 kW</source>
        <translation>Personal por cada 10 kW más</translation>
    </message>
    <message>
        <source>One engineer for 50 servers</source>
        <translation>Un ingeniero por cada 50 servidores</translation>
    </message>
    <message>
        <source>Porting to a device with no common framework</source>
        <translation>Adaptación sin frameworks comunes</translation>
    </message>
    <message>
        <source>weeks</source>
        <translation>semanas</translation>
    </message>
    <message>
        <source>Less in proportion to the frameworks that support the device; paid when renting too</source>
        <translation>Baja en proporción a los frameworks que admiten el dispositivo; se paga también al alquilar</translation>
    </message>
    <message>
        <source>A year, on the value still tied up in hardware</source>
        <translation>Al año, sobre el valor aún inmovilizado en hardware</translation>
    </message>
    <message>
        <source>Loss of resale value</source>
        <translation>Pérdida de valor de reventa</translation>
    </message>
    <message>
        <source>A year; leaves a sixth of the price after three years</source>
        <translation>Al año; deja un sexto del precio a los tres años</translation>
    </message>
    <message>
        <source>Discount for reserving 1 year</source>
        <translation>Descuento por reservar 1 año</translation>
    </message>
    <message>
        <source>Azure’s, the least of three clouds; used where a provider publishes no reserved price</source>
        <translation>El de Azure, el menor de tres nubes; se usa si el proveedor no publica precio de reserva</translation>
    </message>
    <message>
        <source>Discount for reserving 3 years</source>
        <translation>Descuento por reservar 3 años</translation>
    </message>
    <message>
        <source>Pay-per-token price</source>
        <translation>Precio del pago por token</translation>
    </message>
    <message>
        <source>$ per 1M output tokens</source>
        <translation>US$/M de salida</translation>
    </message>
    <message>
        <source>units</source>
        <translation>unidades</translation>
    </message>
    <message>
        <source>Off-the-shelf NPU, each</source>
        <translation>NPU comercial, por unidad</translation>
    </message>
    <message>
        <source>About a Hailo-8 module; used where the board has no NPU</source>
        <translation>Aproximadamente un módulo Hailo-8; se usa si el tablero no tiene NPU</translation>
    </message>
    <message>
        <source>FPGA, each</source>
        <translation>FPGA, por unidad</translation>
    </message>
    <message>
        <source>About a Kria KV260; used where the board has no FPGA</source>
        <translation>Aproximadamente una Kria KV260; se usa si el tablero no tiene FPGA</translation>
    </message>
    <message>
        <source>FPGA design work</source>
        <translation>Trabajo de diseño de la FPGA</translation>
    </message>
    <message>
        <source>A year and a half of one engineer</source>
        <translation>Año y medio de un ingeniero</translation>
    </message>
    <message>
        <source>Custom chip on its board, each</source>
        <translation>Chip a medida en su placa, por unidad</translation>
    </message>
    <message>
        <source>A small 28 nm system on a chip at $15, with memory and a board</source>
        <translation>Un pequeño SoC de 28 nm a 15 US$, con memoria y placa</translation>
    </message>
    <message>
        <source>Custom chip, design and masks</source>
        <translation>Chip a medida, diseño y máscaras</translation>
    </message>
    <message>
        <source>Second-hand Gartner average at 28 nm; $80M at 16 nm and $271M at 7 nm</source>
        <translation>Media de Gartner de segunda mano a 28 nm; 80&#xa0;M&#xa0;US$ a 16 nm y 271&#xa0;M&#xa0;US$ a 7 nm</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>peso</translation>
    </message>
    <message>
        <source>A judgement; only the ratios of the weights matter</source>
        <translation>Una valoración; solo importan las proporciones entre los pesos</translation>
    </message>
    <message>
        <source>Frameworks</source>
        <translation>Frameworks</translation>
    </message>
    <message>
        <source>Programmability</source>
        <translation>Programabilidad</translation>
    </message>
    <message>
        <source>Suppliers</source>
        <translation>Proveedores</translation>
    </message>
    <message>
        <source>United States</source>
        <translation>Estados Unidos</translation>
    </message>
    <message>
        <source>Industrial average 2025</source>
        <translation>Media industrial de 2025</translation>
    </message>
    <message>
        <source>National average 2023</source>
        <translation>Media nacional de 2023</translation>
    </message>
    <message>
        <source>California</source>
        <translation>California</translation>
    </message>
    <message>
        <source>Industrial 12 months to Sep 2025 from EIA</source>
        <translation>Industrial, 12 meses hasta sep. de 2025, según la EIA</translation>
    </message>
    <message>
        <source>2024 grid of us-west2</source>
        <translation>Red de us-west2 en 2024</translation>
    </message>
    <message>
        <source>Ohio</source>
        <translation>Ohio</translation>
    </message>
    <message>
        <source>2024 grid of us-east5</source>
        <translation>Red de us-east5 en 2024</translation>
    </message>
    <message>
        <source>Oregon</source>
        <translation>Oregón</translation>
    </message>
    <message>
        <source>Commercial Jul 2025; second-hand</source>
        <translation>Comercial, jul. de 2025; de segunda mano</translation>
    </message>
    <message>
        <source>2024 grid of us-west1</source>
        <translation>Red de us-west1 en 2024</translation>
    </message>
    <message>
        <source>Texas</source>
        <translation>Texas</translation>
    </message>
    <message>
        <source>2024 grid of us-south1</source>
        <translation>Red de us-south1 en 2024</translation>
    </message>
    <message>
        <source>Virginia</source>
        <translation>Virginia</translation>
    </message>
    <message>
        <source>2024 grid of us-east4</source>
        <translation>Red de us-east4 en 2024</translation>
    </message>
    <message>
        <source>China</source>
        <translation>China</translation>
    </message>
    <message>
        <source>Industrial 12 months to Sep 2025 modelled by the source from wholesale prices</source>
        <translation>Industrial, 12 meses hasta sep. de 2025, modelado por la fuente a partir de precios mayoristas</translation>
    </message>
    <message>
        <source>Finland</source>
        <translation>Finlandia</translation>
    </message>
    <message>
        <source>Business Mar 2025; second-hand</source>
        <translation>Empresas, mar. de 2025; de segunda mano</translation>
    </message>
    <message>
        <source>France</source>
        <translation>Francia</translation>
    </message>
    <message>
        <source>Germany</source>
        <translation>Alemania</translation>
    </message>
    <message>
        <source>Japan</source>
        <translation>Japón</translation>
    </message>
    <message>
        <source>Netherlands</source>
        <translation>Países Bajos</translation>
    </message>
    <message>
        <source>South Korea</source>
        <translation>Corea del Sur</translation>
    </message>
    <message>
        <source>Spain</source>
        <translation>España</translation>
    </message>
    <message>
        <source>Sweden</source>
        <translation>Suecia</translation>
    </message>
    <message>
        <source>Taiwan</source>
        <translation>Taiwán</translation>
    </message>
    <message>
        <source>United Kingdom</source>
        <translation>Reino Unido</translation>
    </message>
    <message>
        <source>Business Q2 2025; second-hand</source>
        <translation>Empresas, 2.º trim. de 2025; de segunda mano</translation>
    </message>
    <message>
        <source>World average</source>
        <translation>Media mundial</translation>
    </message>
    <message>
        <source>Business average Q2 2025</source>
        <translation>Media de empresas, 2.º trim. de 2025</translation>
    </message>
    <message>
        <source>IEA 2019</source>
        <translation>AIE 2019</translation>
    </message>
    <message>
        <source>Pre-train Llama 3 70B</source>
        <translation>Preentrenar Llama 3 70B</translation>
    </message>
    <message>
        <source>15T tokens in 90 days</source>
        <translation>15 bill. de tokens, 90 días</translation>
    </message>
    <message>
        <source>Pre-train Llama 3 8B</source>
        <translation>Preentrenar Llama 3 8B</translation>
    </message>
    <message>
        <source>1T tokens in 30 days</source>
        <translation>1 billón de tokens, 30 días</translation>
    </message>
    <message>
        <source>Pre-train Mixtral 8x7B</source>
        <translation>Preentrenar Mixtral 8x7B</translation>
    </message>
    <message>
        <source>Experts, 2T tokens</source>
        <translation>Expertos, 2 bill. de tokens</translation>
    </message>
    <message>
        <source>Fine-tune Llama 3 8B</source>
        <translation>Ajustar Llama 3 8B</translation>
    </message>
    <message>
        <source>LoRA, 50M tokens</source>
        <translation>LoRA, 50 M de tokens</translation>
    </message>
    <message>
        <source>Fine-tune Llama 3 70B</source>
        <translation>Ajustar Llama 3 70B</translation>
    </message>
    <message>
        <source>QLoRA, 50M tokens</source>
        <translation>QLoRA, 50 M de tokens</translation>
    </message>
    <message>
        <source>Train ResNet-50</source>
        <translation>Entrenar ResNet-50</translation>
    </message>
    <message>
        <source>90 epochs of ImageNet</source>
        <translation>90 épocas de ImageNet</translation>
    </message>
    <message>
        <source>Chat assistant</source>
        <translation>Asistente de chat</translation>
    </message>
    <message>
        <source>Llama 3 8B, 1k in, 250 out</source>
        <translation>Llama 3 8B, 1k → 250</translation>
    </message>
    <message>
        <source>Large chat model</source>
        <translation>Modelo de chat grande</translation>
    </message>
    <message>
        <source>Llama 3 70B, 1k in, 250 out</source>
        <translation>Llama 3 70B, 1k → 250</translation>
    </message>
    <message>
        <source>Long documents</source>
        <translation>Documentos largos</translation>
    </message>
    <message>
        <source>Llama 3 70B, 32k in</source>
        <translation>Llama 3 70B, entrada 32k</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Razonamiento</translation>
    </message>
    <message>
        <source>DeepSeek-V3, 8k out</source>
        <translation>DeepSeek-V3, salida 8k</translation>
    </message>
    <message>
        <source>Code completion</source>
        <translation>Completar código</translation>
    </message>
    <message>
        <source>Qwen2.5 7B, 2k in, 30 out</source>
        <translation>Qwen2.5 7B, 2k → 30</translation>
    </message>
    <message>
        <source>Bulk summaries</source>
        <translation>Resúmenes en masa</translation>
    </message>
    <message>
        <source>Mixtral 8x7B, 4k in, offline</source>
        <translation>Mixtral 8x7B, 4k, offline</translation>
    </message>
    <message>
        <source>Search ranking</source>
        <translation>Ranking de búsqueda</translation>
    </message>
    <message>
        <source>BERT, 128 tokens, 50 ms</source>
        <translation>BERT, 128 tokens, 50 ms</translation>
    </message>
    <message>
        <source>Photo search</source>
        <translation>Búsqueda de fotos</translation>
    </message>
    <message>
        <source>ResNet-50, 50k images/s</source>
        <translation>ResNet-50, 50 mil imág./s</translation>
    </message>
    <message>
        <source>Recommendations</source>
        <translation>Recomendaciones</translation>
    </message>
    <message>
        <source>Image generation</source>
        <translation>Generación de imágenes</translation>
    </message>
    <message>
        <source>Camera detection</source>
        <translation>Detección en vídeo</translation>
    </message>
    <message>
        <source>YOLOv8s, 30 fps</source>
        <translation>YOLOv8s, 30 fps</translation>
    </message>
    <message>
        <source>Phone assistant</source>
        <translation>Asistente del teléfono</translation>
    </message>
    <message>
        <source>Smart replies</source>
        <translation>Respuestas sugeridas</translation>
    </message>
    <message>
        <source>Photo tagging</source>
        <translation>Etiquetado de fotos</translation>
    </message>
    <message>
        <source>MobileNetV2, 20 ms</source>
        <translation>MobileNetV2, 20 ms</translation>
    </message>
    <message>
        <source>Factory inspection</source>
        <translation>Inspección industrial</translation>
    </message>
    <message>
        <source>ResNet-50, 60 parts a second</source>
        <translation>ResNet-50, 60 piezas/s</translation>
    </message>
    <message>
        <source>Wake word</source>
        <translation>Palabra de activación</translation>
    </message>
    <message>
        <source>DS-CNN, always listening</source>
        <translation>DS-CNN, siempre a la escucha</translation>
    </message>
    <message>
        <source>Chat service</source>
        <translation>Servicio de chat</translation>
    </message>
    <message>
        <source>Serve a chat model on GPUs, a TPU or a CPU</source>
        <translation>Servir un modelo de chat en GPU, una TPU o una CPU</translation>
    </message>
    <message>
        <source>Which hardware serves 20,000 tokens a second of Llama 3 8B most cheaply, with at most 50 ms between tokens?</source>
        <translation>¿Qué hardware sirve más barato 20&#xa0;000 tokens por segundo de Llama 3 8B, con 50 ms como máximo entre tokens?</translation>
    </message>
    <message>
        <source>Photo app</source>
        <translation>App de fotos</translation>
    </message>
    <message>
        <source>One product from training to the phone</source>
        <translation>Un producto, del entrenamiento al teléfono</translation>
    </message>
    <message>
        <source>One product needs three kinds of hardware: GPUs train it, a cloud ASIC serves photo search, and the phone&apos;s NPU tags photos.</source>
        <translation>Un producto necesita tres tipos de hardware: las GPU lo entrenan, un ASIC en la nube sirve la búsqueda de fotos y la NPU del teléfono las etiqueta.</translation>
    </message>
    <message>
        <source>Pre-training</source>
        <translation>Preentrenamiento</translation>
    </message>
    <message>
        <source>Train Llama 3 70B on clusters of four makers</source>
        <translation>Entrenar Llama 3 70B en clústeres de cuatro fabricantes</translation>
    </message>
    <message>
        <source>Smart camera</source>
        <translation>Cámara inteligente</translation>
    </message>
    <message>
        <source>Detect objects on an NPU, an FPGA, a GPU or a CPU</source>
        <translation>Detectar objetos en una NPU, una FPGA, una GPU o una CPU</translation>
    </message>
    <message>
        <source>Which board runs YOLOv8s at 30 frames a second, and for how long on a 50 Wh battery? The sensor&apos;s 0.25 W and the 8 W that the sealed housing sheds are assumptions.</source>
        <translation>¿Qué placa ejecuta YOLOv8s a 30 fotogramas por segundo, y durante cuánto tiempo con una batería de 50 Wh? Los 0,25 W del sensor y los 8 W que disipa la carcasa sellada son supuestos.</translation>
    </message>
    <message>
        <source>Reading a roofline</source>
        <translation>Leer un roofline</translation>
    </message>
    <message>
        <source>One chart shows whether a chip waits for its arithmetic or for its memory.</source>
        <translation>Un solo gráfico muestra si un chip espera a su cálculo o a su memoria.</translation>
    </message>
    <message>
        <source>Two ceilings</source>
        <translation>Dos techos</translation>
    </message>
    <message>
        <source>A chip has two speed limits. This H100 computes at most %1 and reads memory at %2.</source>
        <translation>Un chip tiene dos límites de velocidad. Esta H100 calcula como mucho a %1 y lee la memoria a %2.</translation>
    </message>
    <message>
        <source>How many operations must it do with each byte that it reads, to stay fully busy?</source>
        <translation>¿Cuántas operaciones debe hacer con cada byte que lee para estar totalmente ocupado?</translation>
    </message>
    <message>
        <source>operations a byte</source>
        <translation>operaciones por byte</translation>
    </message>
    <message>
        <source>Peak rate ÷ bandwidth is %1. This is the ridge point, the corner of the roof on the chart. Left of it, work waits for memory. Right of it, work waits for arithmetic.</source>
        <translation>Tasa pico ÷ ancho de banda da %1. Es el punto de inflexión, la esquina del techo en el gráfico. A su izquierda, el trabajo espera a la memoria. A su derecha, espera al cálculo.</translation>
    </message>
    <message>
        <source>Two points under the roof</source>
        <translation>Dos puntos bajo el techo</translation>
    </message>
    <message>
        <source>A language model first reads the whole prompt in one pass (prefill). Then it writes the answer, one token in each pass (decode). Every pass reads all the weights.</source>
        <translation>Un modelo de lenguaje lee primero todo el prompt en una pasada (prefill). Luego escribe la respuesta, un token por pasada (decodificación). Cada pasada lee todos los pesos.</translation>
    </message>
    <message>
        <source>Which phase lies left of the ridge point, waiting for memory?</source>
        <translation>¿Qué fase queda a la izquierda del punto de inflexión, esperando a la memoria?</translation>
    </message>
    <message>
        <source>Both phases</source>
        <translation>Ambas fases</translation>
    </message>
    <message>
        <source>Neither phase</source>
        <translation>Ninguna de las dos</translation>
    </message>
    <message>
        <source>Operations for each byte are called arithmetic intensity. Prefill uses each weight for %1 tokens and reaches %2. Decode uses it for one token and reaches %3. Find both points on the chart.</source>
        <translation>Las operaciones por byte se llaman intensidad aritmética. El prefill usa cada peso para %1 tokens y llega a %2. La decodificación lo usa para un token y llega a %3. Busca ambos puntos en el gráfico.</translation>
    </message>
    <message>
        <source>Raise the slope</source>
        <translation>Sube la pendiente</translation>
    </message>
    <message>
        <source>Suppose that the memory were twice as fast, and the arithmetic no faster.</source>
        <translation>Supón que la memoria fuera el doble de rápida, y el cálculo igual.</translation>
    </message>
    <message>
        <source>Which phase would gain more?</source>
        <translation>¿Qué fase ganaría más?</translation>
    </message>
    <message>
        <source>Both gain the same</source>
        <translation>Ambas ganan lo mismo</translation>
    </message>
    <message>
        <source>Use the inspector on the right. You can click a slider’s number and type.</source>
        <translation>Usa el inspector de la derecha. Puedes hacer clic en el número de un deslizador y escribir.</translation>
    </message>
    <message>
        <source>Decode became %1 times as fast, and prefill %2 times. More bandwidth lifts the sloping part of the roof and leaves the flat part where it was.</source>
        <translation>La velocidad de la decodificación se multiplicó por %1, y la del prefill por %2. Más ancho de banda eleva la parte inclinada del techo y deja la plana donde estaba.</translation>
    </message>
    <message>
        <source>Move the point</source>
        <translation>Mueve el punto</translation>
    </message>
    <message>
        <source>Back to the real chip. When 64 people chat at once, one pass over the weights makes a token for each of them.</source>
        <translation>Volvemos al chip real. Si 64 personas chatean a la vez, una pasada por los pesos genera un token para cada una.</translation>
    </message>
    <message>
        <source>Where does the decode point go?</source>
        <translation>¿Adónde va el punto de decodificación?</translation>
    </message>
    <message>
        <source>It stays where it is</source>
        <translation>Se queda donde está</translation>
    </message>
    <message>
        <source>To the right, past the ridge point</source>
        <translation>A la derecha, pasada la inflexión</translation>
    </message>
    <message>
        <source>To the right, but not as far as the ridge point</source>
        <translation>A la derecha, sin llegar a la inflexión</translation>
    </message>
    <message>
        <source>Its intensity rose from %1 to %2, and the point climbed the slope: %3 tokens a second instead of %4. It rose less than 64-fold, because each request also reads its own notes on earlier tokens, the KV cache.</source>
        <translation>Su intensidad subió de %1 a %2, y el punto trepó por la pendiente: %3 tokens por segundo en vez de %4. Subió menos de 64 veces porque cada petición lee también sus propias notas sobre los tokens anteriores, la caché KV.</translation>
    </message>
    <message>
        <source>Climb further</source>
        <translation>Sigue subiendo</translation>
    </message>
    <message>
        <source>No more users are coming. Move the decode point further right all the same.</source>
        <translation>No van a venir más usuarios. Aun así, lleva el punto de decodificación más a la derecha.</translation>
    </message>
    <message>
        <source>Decode operations a byte</source>
        <translation>Operaciones por byte al decodificar</translation>
    </message>
    <message>
        <source>Bits in a weight</source>
        <translation>Bits por peso</translation>
    </message>
    <message>
        <source>Intensity is operations ÷ bytes. The operations are fixed, so read fewer bytes.</source>
        <translation>La intensidad es operaciones ÷ bytes. Las operaciones son fijas, así que lee menos bytes.</translation>
    </message>
    <message>
        <source>Decode reads two big things: the weights and the KV cache. Store both in 8 bits.</source>
        <translation>La decodificación lee dos cosas grandes: los pesos y la caché KV. Guarda ambas en 8 bits.</translation>
    </message>
    <message>
        <source>With weights and KV cache in 8 bits, the same operations need about half the bytes, and the intensity is %1. Left of the ridge point, fewer bytes mean more speed.</source>
        <translation>Con pesos y caché KV en 8 bits, las mismas operaciones necesitan cerca de la mitad de bytes, y la intensidad es %1. A la izquierda del punto de inflexión, menos bytes significan más velocidad.</translation>
    </message>
    <message>
        <source>Why peak TOPS misleads</source>
        <translation>Por qué engañan los TOPS pico</translation>
    </message>
    <message>
        <source>The datasheet’s biggest number says little about how fast your work will run.</source>
        <translation>El mayor número de la ficha técnica dice poco de lo rápido que irá tu trabajo.</translation>
    </message>
    <message>
        <source>The smaller number</source>
        <translation>El número más pequeño</translation>
    </message>
    <message>
        <source>The L40S peaks at %1, and its memory delivers %2. The H20 peaks at %3, with %4.</source>
        <translation>La L40S tiene un pico de %1, y su memoria entrega %2. La H20 tiene un pico de %3, con %4.</translation>
    </message>
    <message>
        <source>Which writes one person’s chat answer faster?</source>
        <translation>¿Cuál escribe más rápido la respuesta de chat de una persona?</translation>
    </message>
    <message>
        <source>The H20 writes %1 tokens a second and the L40S %2. Each token needs all the weights from memory, so bandwidth sets the speed and the peak hardly matters.</source>
        <translation>La H20 escribe %1 tokens por segundo y la L40S %2. Cada token necesita todos los pesos de la memoria, así que el ancho de banda marca la velocidad y el pico apenas importa.</translation>
    </message>
    <message>
        <source>How much of the peak?</source>
        <translation>¿Cuánto del pico?</translation>
    </message>
    <message>
        <source>While it serves this one person, what share of its peak does the L40S use?</source>
        <translation>Mientras atiende a esta única persona, ¿qué parte de su pico usa la L40S?</translation>
    </message>
    <message>
        <source>More than half</source>
        <translation>Más de la mitad</translation>
    </message>
    <message>
        <source>Between a tenth and a half</source>
        <translation>Entre una décima parte y la mitad</translation>
    </message>
    <message>
        <source>Less than a tenth</source>
        <translation>Menos de una décima parte</translation>
    </message>
    <message>
        <source>It achieves %1 of %2, which is %3. TOPS per watt shrinks with it: the datasheet implies %4, and this work gets %5.</source>
        <translation>Logra %1 de %2, el %3. Los TOPS por vatio se reducen igual: la ficha técnica sugiere %4, y este trabajo obtiene %5.</translation>
    </message>
    <message>
        <source>When the peak does matter</source>
        <translation>Cuando el pico sí importa</translation>
    </message>
    <message>
        <source>Now the same person pastes in a long document. The model must read all of it before it writes a word.</source>
        <translation>Ahora la misma persona pega un documento largo. El modelo debe leerlo entero antes de escribir una palabra.</translation>
    </message>
    <message>
        <source>Which card has the first token ready sooner?</source>
        <translation>¿Qué tarjeta tiene listo antes el primer token?</translation>
    </message>
    <message>
        <source>You will find this input in the inspector, under “More”.</source>
        <translation>Encontrarás esta entrada en el inspector, en «Más».</translation>
    </message>
    <message>
        <source>The L40S needs %1 and the H20 %2. Reading a prompt is limited by arithmetic, so here the higher peak wins. Which number matters depends on the work.</source>
        <translation>La L40S necesita %1 y la H20 %2. Leer un prompt está limitado por el cálculo, así que aquí gana el pico más alto. Qué número importa depende del trabajo.</translation>
    </message>
    <message>
        <source>The same trap in a camera</source>
        <translation>La misma trampa en una cámara</translation>
    </message>
    <message>
        <source>The Hailo-8 is sold with %1 and the Axelera Metis with %2: %3 times as much.</source>
        <translation>El Hailo-8 se vende con %1 y el Axelera Metis con %2: %3 veces más.</translation>
    </message>
    <message>
        <source>On a small image network, how many times as fast is the Metis?</source>
        <translation>Con una red de imágenes pequeña, ¿cuántas veces más rápido es el Metis?</translation>
    </message>
    <message>
        <source>times</source>
        <translation>veces</translation>
    </message>
    <message>
        <source>The Metis tags %1 photos a second and the Hailo-8 %2. A small network cannot fill a big chip, and handing over each photo takes time too. The Metis uses %3 of its peak.</source>
        <translation>El Metis etiqueta %1 fotos por segundo y el Hailo-8 %2. Una red pequeña no puede llenar un chip grande, y entregar cada foto también lleva tiempo. El Metis usa el %3 de su pico.</translation>
    </message>
    <message>
        <source>Buy by the workload</source>
        <translation>Compra según la carga</translation>
    </message>
    <message>
        <source>Back to the long document. Find one card that both starts its answer soon and writes it quickly.</source>
        <translation>Volvemos al documento largo. Encuentra una tarjeta que empiece pronto su respuesta y además la escriba rápido.</translation>
    </message>
    <message>
        <source>Time to the first token</source>
        <translation>Tiempo al primer token</translation>
    </message>
    <message>
        <source>The first token needs arithmetic, and each later one needs bandwidth.</source>
        <translation>El primer token necesita cálculo, y cada uno de los siguientes, ancho de banda.</translation>
    </message>
    <message>
        <source>On the roofline, look for a roof that is high in both its sloping and its flat part.</source>
        <translation>En el roofline, busca un techo alto tanto en su parte inclinada como en la plana.</translation>
    </message>
    <message>
        <source>The A100 has a lower peak than the L40S and less bandwidth than the H20, but enough of both: %1 and %2. No single number would have picked it.</source>
        <translation>La A100 tiene menos pico que la L40S y menos ancho de banda que la H20, pero suficiente de ambos: %1 y %2. Ningún número por sí solo la habría elegido.</translation>
    </message>
    <message>
        <source>Precision and sparsity as levers</source>
        <translation>Precisión y dispersión como palancas</translation>
    </message>
    <message>
        <source>Fewer bits and skipped zeros save memory and time, but each in its own way.</source>
        <translation>Usar menos bits y saltarse ceros ahorra memoria y tiempo, pero cada cosa a su manera.</translation>
    </message>
    <message>
        <source>Smaller weights</source>
        <translation>Pesos más pequeños</translation>
    </message>
    <message>
        <source>Llama 3 8B has 8 billion weights. In the 16-bit format BF16 they take %1.</source>
        <translation>Llama 3 8B tiene 8 mil millones de pesos. En el formato de 16 bits BF16 ocupan %1.</translation>
    </message>
    <message>
        <source>How much do they take in the 8-bit format FP8?</source>
        <translation>¿Cuánto ocupan en el formato de 8 bits FP8?</translation>
    </message>
    <message>
        <source>GB</source>
        <translation>GB</translation>
    </message>
    <message>
        <source>They take %1: a little over half, as a few layers keep 16 bits. Every token reads the weights, so its time fell too, from %2 to %3.</source>
        <translation>Ocupan %1: algo más de la mitad, porque unas pocas capas siguen en 16 bits. Cada token lee los pesos, así que su tiempo también bajó, de %2 a %3.</translation>
    </message>
    <message>
        <source>Faster arithmetic</source>
        <translation>Cálculo más rápido</translation>
    </message>
    <message>
        <source>So far the chip unpacks the weights and multiplies in 16 bits. It can also multiply in FP8, at %1 instead of %2.</source>
        <translation>Hasta ahora el chip desempaqueta los pesos y multiplica en 16 bits. También puede multiplicar en FP8, a %1 en vez de %2.</translation>
    </message>
    <message>
        <source>Which time shrinks by the larger share?</source>
        <translation>¿Qué tiempo se reduce en mayor proporción?</translation>
    </message>
    <message>
        <source>The first token went from %1 to %2, and each later one from %3 to %4. The storage format helps work that waits for memory. The compute format helps work that waits for arithmetic.</source>
        <translation>El primer token pasó de %1 a %2, y cada uno de los siguientes de %3 a %4. El formato de almacenamiento ayuda al trabajo que espera a la memoria. El de cómputo ayuda al que espera al cálculo.</translation>
    </message>
    <message>
        <source>Skipping zeros</source>
        <translation>Saltarse ceros</translation>
    </message>
    <message>
        <source>With 2:4 sparsity, two of every four weights are set to zero and the chip skips them. Datasheets count this as twice the peak.</source>
        <translation>Con dispersión 2:4, dos de cada cuatro pesos se ponen a cero y el chip se los salta. Las fichas técnicas lo cuentan como el doble de pico.</translation>
    </message>
    <message>
        <source>How many times as many tokens a second will you get?</source>
        <translation>¿Por cuánto se multiplicarán los tokens por segundo?</translation>
    </message>
    <message>
        <source>Throughput went from %1 to %2 tokens a second, well short of double. Attention and the KV cache have no zeros to skip, and the chip must also read where the remaining weights belong.</source>
        <translation>El rendimiento pasó de %1 a %2 tokens por segundo, muy lejos del doble. La atención y la caché KV no tienen ceros que saltarse, y el chip debe leer además dónde van los pesos restantes.</translation>
    </message>
    <message>
        <source>A lever needs hardware</source>
        <translation>Una palanca necesita hardware</translation>
    </message>
    <message>
        <source>It nearly doubles</source>
        <translation>Casi se duplica</translation>
    </message>
    <message>
        <source>It rises a little</source>
        <translation>Sube un poco</translation>
    </message>
    <message>
        <source>It does not rise</source>
        <translation>No sube</translation>
    </message>
    <message>
        <source>Rescue a small card</source>
        <translation>Rescata una tarjeta pequeña</translation>
    </message>
    <message>
        <source>The budget allows only an L4. Make it fast enough without sparsity, which would need the model to be retrained.</source>
        <translation>El presupuesto solo da para una L4. Hazla lo bastante rápida sin dispersión, que obligaría a reentrenar el modelo.</translation>
    </message>
    <message>
        <source>One goal waits for memory and the other for arithmetic, so you need two levers.</source>
        <translation>Una meta espera a la memoria y la otra al cálculo, así que necesitas dos palancas.</translation>
    </message>
    <message>
        <source>Store the weights in 4 bits, and multiply in 8.</source>
        <translation>Guarda los pesos en 4 bits y multiplica en 8.</translation>
    </message>
    <message>
        <source>With INT4 weights and FP8 arithmetic, the L4 makes %1 times as many tokens. Rafter estimates speed, not the quality of answers: test a model again whenever you take bits away.</source>
        <translation>Con pesos INT4 y cálculo en FP8, la L4 genera %1 veces más tokens. Rafter estima la velocidad, no la calidad de las respuestas: vuelve a probar un modelo siempre que le quites bits.</translation>
    </message>
    <message>
        <source>Memory capacity and the KV cache</source>
        <translation>Capacidad de memoria y caché KV</translation>
    </message>
    <message>
        <source>The weights decide whether a model fits. The KV cache decides how many people it can serve.</source>
        <translation>Los pesos deciden si un modelo cabe. La caché KV decide a cuánta gente puede atender.</translation>
    </message>
    <message>
        <source>Does it fit?</source>
        <translation>¿Cabe?</translation>
    </message>
    <message>
        <source>Llama 3 70B has 70 billion weights of 2 bytes each. One H100 holds %1; its datasheet counts in powers of two, and calls that 80 GB.</source>
        <translation>Llama 3 70B tiene 70 mil millones de pesos de 2 bytes cada uno. Una H100 tiene %1; su ficha técnica cuenta en potencias de dos y lo llama 80&#xa0;GB.</translation>
    </message>
    <message>
        <source>How much memory do the weights need?</source>
        <translation>¿Cuánta memoria necesitan los pesos?</translation>
    </message>
    <message>
        <source>They need %1, so the card says “Does not fit”. Capacity is a wall and not a slope: no amount of speed makes up for it.</source>
        <translation>Necesitan %1, así que la tarjeta dice «No cabe». La capacidad es un muro y no una pendiente: ninguna velocidad la compensa.</translation>
    </message>
    <message>
        <source>Memory for each request</source>
        <translation>Memoria para cada petición</translation>
    </message>
    <message>
        <source>The 8B model fits. For each request it also keeps a key and a value for every earlier token: the KV cache. One request takes %1.</source>
        <translation>El modelo 8B cabe. Para cada petición guarda además una clave y un valor por cada token anterior: la caché KV. Una petición ocupa %1.</translation>
    </message>
    <message>
        <source>How large is the cache for 128 requests at once?</source>
        <translation>¿Cuánto ocupa la caché con 128 peticiones a la vez?</translation>
    </message>
    <message>
        <source>It takes %1, beside %2 of weights. All requests share the weights, but each has a cache of its own. Watch the bar at the foot of the card.</source>
        <translation>Ocupa %1, junto a %2 de pesos. Todas las peticiones comparten los pesos, pero cada una tiene su propia caché. Mira la barra al pie de la tarjeta.</translation>
    </message>
    <message>
        <source>Long prompts</source>
        <translation>Prompts largos</translation>
    </message>
    <message>
        <source>With prompts of %1 tokens, this card has room for %2 requests.</source>
        <translation>Con prompts de %1 tokens, esta tarjeta tiene sitio para %2 peticiones.</translation>
    </message>
    <message>
        <source>How many fit if each prompt has 16,000 tokens?</source>
        <translation>¿Cuántas caben si cada prompt tiene 16&#xa0;000 tokens?</translation>
    </message>
    <message>
        <source>requests</source>
        <translation>peticiones</translation>
    </message>
    <message>
        <source>Only %1 fit, because the cache grows with every token. The other requests wait in a queue, and the time to the first token goes from %2 to %3.</source>
        <translation>Solo caben %1, porque la caché crece con cada token. Las demás peticiones esperan en cola, y el tiempo al primer token pasa de %2 a %3.</translation>
    </message>
    <message>
        <source>Shrink the right thing</source>
        <translation>Reduce lo que toca</translation>
    </message>
    <message>
        <source>The weights take %1 and the cache %2. You can store either in 8 bits instead of 16.</source>
        <translation>Los pesos ocupan %1 y la caché %2. Puedes guardar cualquiera de los dos en 8 bits en vez de 16.</translation>
    </message>
    <message>
        <source>With the cache in 8 bits, how many times as many requests fit?</source>
        <translation>Con la caché en 8 bits, ¿por cuánto se multiplican las peticiones que caben?</translation>
    </message>
    <message>
        <source>The same memory now holds %1 requests instead of %2. Halving the weights would have freed only about %3. Shrink whatever is biggest.</source>
        <translation>En la misma memoria caben ahora %1 peticiones en vez de %2. Reducir los pesos a la mitad solo habría liberado unos %3. Reduce lo que más ocupe.</translation>
    </message>
    <message>
        <source>A big model on two devices</source>
        <translation>Un modelo grande en dos dispositivos</translation>
    </message>
    <message>
        <source>Serve the 70B model with prompts of 8,000 tokens, and make room for many requests.</source>
        <translation>Sirve el modelo 70B con prompts de 8000 tokens y haz sitio para muchas peticiones.</translation>
    </message>
    <message>
        <source>Requests that fit</source>
        <translation>Peticiones que caben</translation>
    </message>
    <message>
        <source>Two devices can hold half of the weights each. This is called tensor parallelism.</source>
        <translation>Dos dispositivos pueden guardar la mitad de los pesos cada uno. Se llama paralelismo tensorial.</translation>
    </message>
    <message>
        <source>The cache gets what the weights leave over. Store both in 8 bits.</source>
        <translation>La caché se queda con lo que dejan los pesos. Guarda ambos en 8 bits.</translation>
    </message>
    <message>
        <source>On two devices, FP8 weights take %1 of each, and the rest holds the FP8 cache of %2 requests.</source>
        <translation>Con dos dispositivos, los pesos FP8 ocupan %1 de cada uno, y el resto guarda la caché FP8 de %2 peticiones.</translation>
    </message>
    <message>
        <source>Batch size: throughput against latency</source>
        <translation>Lotes: rendimiento frente a latencia</translation>
    </message>
    <message>
        <source>Serving many requests together gets more work done, and makes each one wait longer.</source>
        <translation>Atender muchas peticiones juntas saca más trabajo, y hace esperar más a cada una.</translation>
    </message>
    <message>
        <source>Share the ride</source>
        <translation>Compartir el viaje</translation>
    </message>
    <message>
        <source>Throughput is the work done each second for everyone together. With one request at a time, this H100 writes %1 tokens a second.</source>
        <translation>El rendimiento es el trabajo hecho cada segundo para todos en conjunto. Con una petición cada vez, esta H100 escribe %1 tokens por segundo.</translation>
    </message>
    <message>
        <source>With 16 requests at once, how many times as many will it write?</source>
        <translation>Con 16 peticiones a la vez, ¿cuántas veces más escribirá?</translation>
    </message>
    <message>
        <source>It writes %1 tokens a second. Reading the weights takes most of a step, and one reading serves the whole batch. Each person hardly notices: a token takes %2 instead of %3.</source>
        <translation>Escribe %1 tokens por segundo. Leer los pesos ocupa casi todo un paso, y una lectura sirve a todo el lote. Cada persona apenas lo nota: un token tarda %2 en vez de %3.</translation>
    </message>
    <message>
        <source>Again, sixteen times as many</source>
        <translation>Otra vez, dieciséis veces más</translation>
    </message>
    <message>
        <source>From 16 requests to 256, does throughput grow by the same factor again?</source>
        <translation>De 16 peticiones a 256, ¿vuelve a crecer el rendimiento en el mismo factor?</translation>
    </message>
    <message>
        <source>Yes, about tenfold or more</source>
        <translation>Sí, unas diez veces o más</translation>
    </message>
    <message>
        <source>It grows, but much less</source>
        <translation>Crece, pero mucho menos</translation>
    </message>
    <message>
        <source>No, it falls</source>
        <translation>No, baja</translation>
    </message>
    <message>
        <source>It grew %1 times. Reading the weights is now only %2 of the time. The rest is each request’s own prompt and cache, which no batch can share.</source>
        <translation>Se multiplicó por %1. Leer los pesos es ahora solo el %2 del tiempo. El resto es el prompt y la caché de cada petición, que ningún lote puede compartir.</translation>
    </message>
    <message>
        <source>Who pays?</source>
        <translation>¿Quién paga?</translation>
    </message>
    <message>
        <source>Latency is how long one person waits. The card now writes %1 tokens a second, shared among %2 requests.</source>
        <translation>La latencia es lo que espera una persona. La tarjeta escribe ahora %1 tokens por segundo, repartidos entre %2 peticiones.</translation>
    </message>
    <message>
        <source>How long does each person wait from one token to the next?</source>
        <translation>¿Cuánto espera cada persona de un token al siguiente?</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Each token takes %1: about the number of requests ÷ the throughput. This is Little’s law. Where the curve on the chart flattens, more requests add waiting and little else.</source>
        <translation>Cada token tarda %1: aproximadamente el número de peticiones ÷ el rendimiento. Es la ley de Little. Donde la curva del gráfico se aplana, más peticiones añaden espera y poco más.</translation>
    </message>
    <message>
        <source>Batches of photos</source>
        <translation>Lotes de fotos</translation>
    </message>
    <message>
        <source>An image network uses each weight many times even for one photo. This L4 takes %1 for a batch of 32.</source>
        <translation>Una red de imágenes usa cada peso muchas veces incluso con una sola foto. Esta L4 tarda %1 en un lote de 32.</translation>
    </message>
    <message>
        <source>With batches of 256, which grows by the larger factor?</source>
        <translation>Con lotes de 256, ¿qué crece en mayor factor?</translation>
    </message>
    <message>
        <source>Latency went to %1, and throughput from %2 to %3 photos a second. The chip was full already, so a bigger batch only makes every photo wait longer. It even costs speed, as less of the work fits in the chip’s own fast memory.</source>
        <translation>La latencia pasó a %1, y el rendimiento de %2 a %3 fotos por segundo. El chip ya estaba lleno, así que un lote mayor solo hace esperar más a cada foto. Incluso resta velocidad, porque cabe menos trabajo en la memoria rápida del propio chip.</translation>
    </message>
    <message>
        <source>Find the sweet spot</source>
        <translation>Encuentra el punto justo</translation>
    </message>
    <message>
        <source>The owner wants throughput and the users want quick tokens. Please both.</source>
        <translation>El dueño quiere rendimiento y los usuarios quieren tokens rápidos. Contenta a ambos.</translation>
    </message>
    <message>
        <source>Tokens a second</source>
        <translation>Tokens por segundo</translation>
    </message>
    <message>
        <source>Too few requests miss one goal, and too many miss the other.</source>
        <translation>Con pocas peticiones se falla una meta, y con demasiadas, la otra.</translation>
    </message>
    <message>
        <source>Use Little’s law: requests ≈ tokens a second × seconds for each token.</source>
        <translation>Usa la ley de Little: peticiones ≈ tokens por segundo × segundos por token.</translation>
    </message>
    <message>
        <source>%1 requests give %2 tokens a second at %3 a token. Real services are tuned this way: fix the longest acceptable wait, then take the largest batch that keeps to it.</source>
        <translation>%1 peticiones dan %2 tokens por segundo a %3 por token. Así se ajustan los servicios reales: se fija la espera máxima aceptable y se toma el mayor lote que la respete.</translation>
    </message>
    <message>
        <source>CPU or GPU: when to offload</source>
        <translation>CPU o GPU: cuándo delegar</translation>
    </message>
    <message>
        <source>Handing work to an accelerator takes time. It pays only when the work is big enough.</source>
        <translation>Pasar trabajo a un acelerador lleva tiempo. Solo compensa si el trabajo es lo bastante grande.</translation>
    </message>
    <message>
        <source>Recognition</source>
        <translation>Reconocimiento</translation>
    </message>
    <message>
        <source>A tiny job</source>
        <translation>Un trabajo diminuto</translation>
    </message>
    <message>
        <source>A tiny network listens for a wake word, one clip at a time. In the network’s 8-bit format, the RTX 4090 has %1 times the peak of this CPU.</source>
        <translation>Una red diminuta escucha una palabra de activación, clip a clip. En el formato de 8 bits de la red, la RTX 4090 tiene %1 veces el pico de esta CPU.</translation>
    </message>
    <message>
        <source>How much faster is the GPU?</source>
        <translation>¿Cuánto más rápida es la GPU?</translation>
    </message>
    <message>
        <source>How much faster is the GPU at one photo, from start to finish?</source>
        <translation>¿Cuánto más rápida es la GPU con una foto, de principio a fin?</translation>
    </message>
    <message>
        <source>More than 20 times</source>
        <translation>Más de 20 veces</translation>
    </message>
    <message>
        <source>3 to 20 times</source>
        <translation>De 3 a 20 veces</translation>
    </message>
    <message>
        <source>Less than 3 times, or even slower</source>
        <translation>Menos de 3 veces, o incluso más lenta</translation>
    </message>
    <message>
        <source>A clip takes %1 on the GPU and %2 on the CPU. Sending the input, starting each layer and fetching the result take %3 of the GPU’s time. This overhead does not shrink with the job.</source>
        <translation>Un clip tarda %1 en la GPU y %2 en la CPU. Enviar la entrada, lanzar cada capa y recoger el resultado lleva el %3 del tiempo de la GPU. Esta sobrecarga no se reduce con el trabajo.</translation>
    </message>
    <message>
        <source>Many tiny jobs</source>
        <translation>Muchos trabajos diminutos</translation>
    </message>
    <message>
        <source>Which is faster when 256 clips are sent together?</source>
        <translation>¿Cuál es más rápida si se envían 256 clips juntos?</translation>
    </message>
    <message>
        <source>The GPU handles %1 clips a second and the CPU %2. The overhead is paid once for the whole batch. The chart shows how the gap opens as the batch grows.</source>
        <translation>La GPU procesa %1 clips por segundo y la CPU %2. La sobrecarga se paga una vez por todo el lote. El gráfico muestra cómo se abre la brecha al crecer el lote.</translation>
    </message>
    <message>
        <source>One big job</source>
        <translation>Un trabajo grande</translation>
    </message>
    <message>
        <source>Back to one input at a time, but now a photo for ResNet-50, which takes over a thousand times the operations.</source>
        <translation>Volvemos a una entrada cada vez, pero ahora una foto para ResNet-50, que requiere más de mil veces las operaciones.</translation>
    </message>
    <message>
        <source>The GPU is %1 times as fast: %2 a photo against %3. Its rate is further ahead, as the next photo is sent meanwhile. Offloading pays when the time that it saves is larger than the overhead.</source>
        <translation>La GPU es %1 veces más rápida: %2 por foto frente a %3. Su tasa aventaja aún más, porque la siguiente foto se envía mientras tanto. Delegar compensa cuando el tiempo que ahorra supera la sobrecarga.</translation>
    </message>
    <message>
        <source>Faster, but needed?</source>
        <translation>Más rápida, pero ¿hace falta?</translation>
    </message>
    <message>
        <source>The application needs only %1 photos a second, and both can do that. A GPU still needs a computer around it.</source>
        <translation>La aplicación solo necesita %1 fotos por segundo, y ambas pueden. Una GPU sigue necesitando un equipo que la aloje.</translation>
    </message>
    <message>
        <source>Which system draws less power on average?</source>
        <translation>¿Qué sistema consume menos de media?</translation>
    </message>
    <message>
        <source>The CPU system draws %1 and the GPU system %2: see “Mean” in the table. Both rest most of the time, so idle power decides. If the CPU is fast enough, the best accelerator may be none.</source>
        <translation>El sistema con CPU consume %1 y el de GPU %2: mira «Media» en la tabla. Ambos descansan casi todo el tiempo, así que decide la potencia en reposo. Si la CPU es lo bastante rápida, puede que el mejor acelerador sea ninguno.</translation>
    </message>
    <message>
        <source>Make the offload pay</source>
        <translation>Haz que delegar compense</translation>
    </message>
    <message>
        <source>The service has grown, and the CPU is no longer enough. Reach the rate within the limits on waiting and power.</source>
        <translation>El servicio ha crecido y la CPU ya no basta. Alcanza la tasa sin pasarte de los límites de espera y potencia.</translation>
    </message>
    <message>
        <source>Photos a second</source>
        <translation>Fotos por segundo</translation>
    </message>
    <message>
        <source>Power of the system</source>
        <translation>Potencia del sistema</translation>
    </message>
    <message>
        <source>The fastest GPU is not the most frugal one.</source>
        <translation>La GPU más rápida no es la que menos consume.</translation>
    </message>
    <message>
        <source>Spread the overhead over a small batch, and use INT8 for weights and compute.</source>
        <translation>Reparte la sobrecarga en un lote pequeño, y usa INT8 para pesos y cómputo.</translation>
    </message>
    <message>
        <source>An L4 with batches of %1 in INT8 handles %2 photos a second, in a system of %3. One photo at a time, the CPU managed %4 at %5.</source>
        <translation>Una L4 con lotes de %1 en INT8 procesa %2 fotos por segundo, en un sistema de %3. Foto a foto, la CPU lograba %4 con %5.</translation>
    </message>
    <message>
        <source>Systolic arrays</source>
        <translation>Matrices sistólicas</translation>
    </message>
    <message>
        <source>A grid of multipliers is very efficient, as long as the matrix fills it.</source>
        <translation>Una cuadrícula de multiplicadores es muy eficiente, siempre que la matriz la llene.</translation>
    </message>
    <message>
        <source>A grid that pulses</source>
        <translation>Una cuadrícula que late</translation>
    </message>
    <message>
        <source>Each cell holds a weight. Inputs move right and sums move down. Play each size: cells without a weight multiply zeros. That is padding.</source>
        <translation>Cada celda guarda un peso; las entradas van a la derecha y las sumas bajan. Prueba cada tamaño: sin peso, multiplica ceros (relleno).</translation>
    </message>
    <message>
        <source>This TPU’s grid is %1 cells wide, and ResNet-50’s early layers have 64 channels. What share of the peak goes to padding?</source>
        <translation>Esta TPU tiene %1 celdas de ancho, y las primeras capas de ResNet-50, 64 canales. ¿Qué parte del pico es relleno?</translation>
    </message>
    <message>
        <source>Less than 2%</source>
        <translation>Menos del 2&#xa0;%</translation>
    </message>
    <message>
        <source>2% to 50%</source>
        <translation>Del 2&#xa0;% al 50&#xa0;%</translation>
    </message>
    <message>
        <source>More than 50%</source>
        <translation>Más del 50&#xa0;%</translation>
    </message>
    <message>
        <source>Padding takes %1 of the peak. A layer with 64 inputs and 64 outputs fills only a quarter of the grid, but the later layers are wide and fill it all.</source>
        <translation>El relleno se lleva el %1 del pico. Una capa con 64 entradas y 64 salidas solo llena un cuarto de la cuadrícula, pero las capas posteriores son anchas y la llenan entera.</translation>
    </message>
    <message>
        <source>A slim network</source>
        <translation>Una red delgada</translation>
    </message>
    <message>
        <source>MobileNetV2 was made for phones. It has narrow layers, and needs less than a tenth of ResNet-50’s operations.</source>
        <translation>MobileNetV2 se hizo para teléfonos. Tiene capas estrechas y necesita menos de una décima parte de las operaciones de ResNet-50.</translation>
    </message>
    <message>
        <source>How many times as many photos a second will the TPU handle?</source>
        <translation>¿Cuántas veces más fotos por segundo procesará la TPU?</translation>
    </message>
    <message>
        <source>It went from %1 to %2 photos a second. The useful share of the peak fell from %3 to %4. A pass through the grid takes as long for a narrow layer as for one that fills it.</source>
        <translation>Pasó de %1 a %2 fotos por segundo. La parte útil del pico bajó del %3 al %4. Una pasada por la cuadrícula tarda lo mismo con una capa estrecha que con una que la llena.</translation>
    </message>
    <message>
        <source>A bigger grid</source>
        <translation>Una cuadrícula mayor</translation>
    </message>
    <message>
        <source>Back to ResNet-50. The TPU v6e has grids %1 cells wide, and %2 times the peak.</source>
        <translation>Volvemos a ResNet-50. La TPU v6e tiene cuadrículas de %1 celdas de ancho y %2 veces el pico.</translation>
    </message>
    <message>
        <source>Which chip puts the larger share of its peak to use?</source>
        <translation>¿Qué chip aprovecha una parte mayor de su pico?</translation>
    </message>
    <message>
        <source>The v5e uses %1 and the v6e %2, so the v6e is only %3 times as fast. A grid twice as wide has four times the cells, and more layers are too small for it.</source>
        <translation>La v5e usa el %1 y la v6e el %2, así que la v6e solo es %3 veces más rápida. Una cuadrícula el doble de ancha tiene cuatro veces más celdas, y más capas le quedan pequeñas.</translation>
    </message>
    <message>
        <source>What big grids are for</source>
        <translation>Para qué sirven las cuadrículas grandes</translation>
    </message>
    <message>
        <source>BERT Large is a transformer. Its matrices are 1,024 or 4,096 wide.</source>
        <translation>BERT Large es un transformer. Sus matrices tienen 1024 o 4096 de ancho.</translation>
    </message>
    <message>
        <source>What happens to the share of the v6e’s peak that is put to use?</source>
        <translation>¿Qué pasa con la parte del pico de la v6e que se aprovecha?</translation>
    </message>
    <message>
        <source>It rises</source>
        <translation>Sube</translation>
    </message>
    <message>
        <source>It stays about the same</source>
        <translation>Queda casi igual</translation>
    </message>
    <message>
        <source>It falls</source>
        <translation>Baja</translation>
    </message>
    <message>
        <source>It went from %1 to %2. Both widths are whole multiples of the grid’s, so the tiles of these weights are full. Models and chips are designed for each other.</source>
        <translation>Pasó del %1 al %2. Ambos anchos son múltiplos exactos del de la cuadrícula, así que los bloques de estos pesos van llenos. Modelos y chips se diseñan unos para otros.</translation>
    </message>
    <message>
        <source>Keep the grid fed</source>
        <translation>Mantén alimentada la cuadrícula</translation>
    </message>
    <message>
        <source>Share of the peak in use</source>
        <translation>Parte del pico aprovechada</translation>
    </message>
    <message>
        <source>Every query in a batch adds 32 rows. Try a few dozen queries.</source>
        <translation>Cada consulta del lote añade 32 filas. Prueba con unas decenas de consultas.</translation>
    </message>
    <message>
        <source>A batch of %1 raises the share from %2 to %3, and takes %4. A systolic array needs wide weights to fill it and many inputs to keep it full.</source>
        <translation>Un lote de %1 sube la parte del %2 al %3, y tarda %4. Una matriz sistólica necesita pesos anchos para llenarse y muchas entradas para seguir llena.</translation>
    </message>
    <message>
        <source>NPU fallback</source>
        <translation>Fallback de la NPU</translation>
    </message>
    <message>
        <source>An NPU runs only the operators that its compiler knows. The rest falls back to a CPU.</source>
        <translation>Una NPU solo ejecuta los operadores que conoce su compilador. El resto recurre a una CPU.</translation>
    </message>
    <message>
        <source>A newer, lighter model</source>
        <translation>Un modelo más nuevo y ligero</translation>
    </message>
    <message>
        <source>The Edge TPU runs MobileNetV2 in %1. MobileNetV3 needs fewer operations, but uses an activation called hard-swish, which Rafter’s table for this chip lacks.</source>
        <translation>La Edge TPU ejecuta MobileNetV2 en %1. MobileNetV3 necesita menos operaciones, pero usa una activación llamada hard-swish, que no figura en la tabla de Rafter para este chip.</translation>
    </message>
    <message>
        <source>How does MobileNetV3 compare on this chip?</source>
        <translation>¿Qué tal va MobileNetV3 en este chip?</translation>
    </message>
    <message>
        <source>It is faster</source>
        <translation>Es más rápido</translation>
    </message>
    <message>
        <source>It is slower</source>
        <translation>Es más lento</translation>
    </message>
    <message>
        <source>It takes %1, and %2 of that is spent on the host’s CPU. This compiler cuts the network once: everything after the first unknown operator leaves the NPU.</source>
        <translation>Tarda %1, y el %2 de ese tiempo se pasa en la CPU del host. Este compilador corta la red una sola vez: todo lo que sigue al primer operador desconocido sale de la NPU.</translation>
    </message>
    <message>
        <source>One operator more</source>
        <translation>Un operador más</translation>
    </message>
    <message>
        <source>The card counts only the operators that the chip lacks. With all that follow the first of them, %1 run on the CPU. Suppose that the next compiler learned hard-swish.</source>
        <translation>La tarjeta solo cuenta los operadores que le faltan al chip. Con todos los que siguen al primero de ellos, hay %1 en la CPU. Supón que el próximo compilador aprendiera hard-swish.</translation>
    </message>
    <message>
        <source>How many would stay on the CPU?</source>
        <translation>¿Cuántos se quedarían en la CPU?</translation>
    </message>
    <message>
        <source>Most of them</source>
        <translation>La mayoría</translation>
    </message>
    <message>
        <source>Some of them</source>
        <translation>Algunos</translation>
    </message>
    <message>
        <source>None of them</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>None stay, and a photo takes %1 instead of %2. The chip is the same: only its compiler has changed.</source>
        <translation>No queda ninguno, y una foto tarda %1 en vez de %2. El chip es el mismo: solo ha cambiado su compilador.</translation>
    </message>
    <message>
        <source>A transformer arrives</source>
        <translation>Llega un transformer</translation>
    </message>
    <message>
        <source>The team moves to a vision transformer, with layer norm, GELU and attention. The Edge TPU was designed before these were common.</source>
        <translation>El equipo pasa a un transformer de visión, con layer norm, GELU y atención. La Edge TPU se diseñó antes de que fueran habituales.</translation>
    </message>
    <message>
        <source>What share of its peak does the Edge TPU achieve now?</source>
        <translation>¿Qué parte de su pico logra ahora la Edge TPU?</translation>
    </message>
    <message>
        <source>It achieves %1, because the CPU has %2 of the time. This is Amdahl’s law: the part that is not accelerated limits the whole.</source>
        <translation>Logra el %1, porque la CPU se lleva el %2 del tiempo. Es la ley de Amdahl: la parte que no se acelera limita el conjunto.</translation>
    </message>
    <message>
        <source>A faster NPU?</source>
        <translation>¿Una NPU más rápida?</translation>
    </message>
    <message>
        <source>Suppose that the NPU had ten times its peak.</source>
        <translation>Supón que la NPU tuviera diez veces su pico.</translation>
    </message>
    <message>
        <source>How many times as fast would the transformer run?</source>
        <translation>¿Cuántas veces más rápido iría el transformer?</translation>
    </message>
    <message>
        <source>It is hardly any faster: a photo still takes %1. The NPU was mostly waiting, and now it waits faster. Check operator support before you compare TOPS.</source>
        <translation>Apenas es más rápido: una foto sigue tardando %1. La NPU pasaba casi todo el tiempo esperando, y ahora espera más rápido. Comprueba el soporte de operadores antes de comparar TOPS.</translation>
    </message>
    <message>
        <source>Keep it on the NPU</source>
        <translation>Que no salga de la NPU</translation>
    </message>
    <message>
        <source>The transformer must stay. Find a device that runs it quickly on little power.</source>
        <translation>El transformer se queda. Encuentra un dispositivo que lo ejecute rápido y con poca potencia.</translation>
    </message>
    <message>
        <source>Mean power of the system</source>
        <translation>Potencia media del sistema</translation>
    </message>
    <message>
        <source>Each card says when operators fall back to the CPU.</source>
        <translation>Cada tarjeta avisa cuando hay operadores que recurren a la CPU.</translation>
    </message>
    <message>
        <source>A GPU runs every operator, but idles at more watts than a small NPU whose compiler knows them.</source>
        <translation>Una GPU ejecuta todos los operadores, pero en reposo gasta más vatios que una NPU pequeña cuyo compilador los conozca.</translation>
    </message>
    <message>
        <source>The RK3588 has %1 against the Edge TPU’s %2, yet it is %3 times as fast, because the whole network stays on its NPU.</source>
        <translation>El RK3588 tiene %1 frente a los %2 de la Edge TPU, y aun así es %3 veces más rápido, porque toda la red se queda en su NPU.</translation>
    </message>
    <message>
        <source>FPGA or ASIC: flexibility and volume</source>
        <translation>FPGA o ASIC: flexibilidad y volumen</translation>
    </message>
    <message>
        <source>Fixed circuits are efficient and cheap by the million. Programmable ones forgive a change of plan.</source>
        <translation>Los circuitos fijos son eficientes, y baratos por millones. Los programables perdonan un cambio de planes.</translation>
    </message>
    <message>
        <source>The price of rewiring</source>
        <translation>El precio de recablear</translation>
    </message>
    <message>
        <source>An FPGA’s circuits can be rewired after it is sold. An ASIC’s are fixed at the factory. The Hailo-8 is an ASIC for neural networks.</source>
        <translation>Los circuitos de una FPGA pueden recablearse después de venderla. Los de un ASIC se fijan en fábrica. El Hailo-8 es un ASIC para redes neuronales.</translation>
    </message>
    <message>
        <source>How many times the FPGA’s operations does the Hailo-8 get from a joule?</source>
        <translation>¿Cuántas veces las operaciones de la FPGA saca el Hailo-8 de un julio?</translation>
    </message>
    <message>
        <source>Less than 2 times</source>
        <translation>Menos de 2 veces</translation>
    </message>
    <message>
        <source>2 to 5 times</source>
        <translation>De 2 a 5 veces</translation>
    </message>
    <message>
        <source>More than 5 times</source>
        <translation>Más de 5 veces</translation>
    </message>
    <message>
        <source>The Hailo-8 achieves %1 TOPS per watt and the FPGA %2. Much of an FPGA is switches and spare wires, and its figure also includes the processor beside them.</source>
        <translation>El Hailo-8 logra %1 TOPS por vatio y la FPGA %2. Gran parte de una FPGA son conmutadores y cables de reserva, y su cifra incluye además el procesador que los acompaña.</translation>
    </message>
    <message>
        <source>When the model changes</source>
        <translation>Cuando cambia el modelo</translation>
    </message>
    <message>
        <source>Rafter’s flexibility score counts the models, frameworks and formats that are known to work on a chip.</source>
        <translation>La puntuación de flexibilidad de Rafter cuenta los modelos, frameworks y formatos que se sabe que funcionan en un chip.</translation>
    </message>
    <message>
        <source>Which of these scores highest?</source>
        <translation>¿Cuál de estos puntúa más alto?</translation>
    </message>
    <message>
        <source>The GPU scores %1, the FPGA %2 and the Hailo-8 %3. An FPGA can become almost any circuit, but an engineer must design it first. A GPU needs only new software.</source>
        <translation>La GPU obtiene %1, la FPGA %2 y el Hailo-8 %3. Una FPGA puede convertirse en casi cualquier circuito, pero antes debe diseñarlo un ingeniero. Una GPU solo necesita software nuevo.</translation>
    </message>
    <message>
        <source>A chip of your own</source>
        <translation>Un chip propio</translation>
    </message>
    <message>
        <source>The FPGA costs %1 to design for and %2 a unit. Rafter assumes that your own ASIC would cost %3 to design and %4 a unit.</source>
        <translation>Diseñar para la FPGA cuesta %1, y cada unidad %2. Rafter supone que tu propio ASIC costaría %3 de diseño y %4 por unidad.</translation>
    </message>
    <message>
        <source>From how many units on is your own ASIC cheaper?</source>
        <translation>¿A partir de cuántas unidades es más barato tu propio ASIC?</translation>
    </message>
    <message>
        <source>The ASIC beats the FPGA from %1 units on: the extra design cost ÷ the saving on each unit. The chart calls it “Custom chip”, and puts the dot a little further right, where it beats the Hailo-8 too. At the %2 units planned, each would cost %3 with the ASIC and %4 with the FPGA.</source>
        <translation>El ASIC gana a la FPGA a partir de %1 unidades: el coste extra de diseño ÷ el ahorro por unidad. El gráfico lo llama «Chip a medida» y pone el punto algo más a la derecha, donde gana también al Hailo-8. Con las %2 unidades previstas, cada una costaría %3 con el ASIC y %4 con la FPGA.</translation>
    </message>
    <message>
        <source>A million units</source>
        <translation>Un millón de unidades</translation>
    </message>
    <message>
        <source>The product is a hit, and a million will be sold. Your own ASIC would cost %1 to design and %2 a unit.</source>
        <translation>El producto es un éxito y se venderá un millón. Tu propio ASIC costaría %1 de diseño y %2 por unidad.</translation>
    </message>
    <message>
        <source>dollars</source>
        <translation>dólares</translation>
    </message>
    <message>
        <source>Scroll down to “A product in volume”.</source>
        <translation>Baja hasta «Un producto en volumen».</translation>
    </message>
    <message>
        <source>It costs %1, against %2 with the FPGA. But if the model changes and the chip cannot run it, the %3 is spent again. So products often start on an FPGA and move to an ASIC later.</source>
        <translation>Cuesta %1, frente a %2 con la FPGA. Pero si el modelo cambia y el chip no puede ejecutarlo, hay que volver a gastar %3. Por eso los productos suelen empezar con una FPGA y pasar después a un ASIC.</translation>
    </message>
    <message>
        <source>A small series</source>
        <translation>Una serie pequeña</translation>
    </message>
    <message>
        <source>Another customer wants only 500 units, and expects to change the model every year. Choose the hardware.</source>
        <translation>Otro cliente solo quiere 500 unidades y prevé cambiar el modelo cada año. Elige el hardware.</translation>
    </message>
    <message>
        <source>Parts a second</source>
        <translation>Piezas por segundo</translation>
    </message>
    <message>
        <source>Cost of a unit, design included</source>
        <translation>Coste de una unidad, diseño incluido</translation>
    </message>
    <message>
        <source>Spread over only 500 units, design work weighs more than parts do.</source>
        <translation>Repartido entre 500 unidades, el diseño pesa más que las piezas.</translation>
    </message>
    <message>
        <source>Look for the cheapest chip that is programmed in software and still fast enough.</source>
        <translation>Busca el chip más barato que se programe por software y siga siendo lo bastante rápido.</translation>
    </message>
    <message>
        <source>The small Jetson costs %1 a unit. The FPGA would cost %2 and your own ASIC %3. In a small series, buy what needs the least design.</source>
        <translation>El pequeño Jetson cuesta %1 por unidad. La FPGA costaría %2 y tu propio ASIC %3. En una serie pequeña, compra lo que menos diseño necesite.</translation>
    </message>
    <message>
        <source>Scaling training: links, bubbles and failures</source>
        <translation>Escalar: enlaces, burbujas y fallos</translation>
    </message>
    <message>
        <source>A thousand chips are not a thousand times as fast as one. Find out where the rest goes.</source>
        <translation>Mil chips no son mil veces más rápidos que uno. Descubre adónde va el resto.</translation>
    </message>
    <message>
        <source>Leaving the fast links</source>
        <translation>Salir de los enlaces rápidos</translation>
    </message>
    <message>
        <source>512 H100s train Llama 3 70B. With tensor parallelism, 8 of them share each matrix product and swap results in every layer. Fast links join the 8 chips of a server; servers are joined by a slower network.</source>
        <translation>512 H100 entrenan Llama 3 70B. Con paralelismo tensorial, 8 de ellas comparten cada producto de matrices e intercambian resultados en cada capa. Enlaces rápidos unen los 8 chips de un servidor; a los servidores los une una red más lenta.</translation>
    </message>
    <message>
        <source>What happens to the speed if 32 chips share each product?</source>
        <translation>¿Qué pasa con la velocidad si 32 chips comparten cada producto?</translation>
    </message>
    <message>
        <source>It went from %1 to %2 tokens a second. Waiting for the network grew from %3 to %4 of each step. Keep the chattiest kind of parallelism inside one server.</source>
        <translation>Pasó de %1 a %2 tokens por segundo. La espera por la red subió del %3 al %4 de cada paso. Mantén el paralelismo que más se comunica dentro de un servidor.</translation>
    </message>
    <message>
        <source>The pipeline bubble</source>
        <translation>La burbuja del pipeline</translation>
    </message>
    <message>
        <source>Now the layers are split over 16 stages, like an assembly line. In each step the line must fill and drain, and stages stand idle meanwhile. This bubble takes %1 of a step.</source>
        <translation>Ahora las capas se reparten en 16 etapas, como una cadena de montaje. En cada paso la cadena debe llenarse y vaciarse, y mientras tanto hay etapas paradas. Esta burbuja ocupa el %1 de un paso.</translation>
    </message>
    <message>
        <source>With a global batch of 64 instead of 512, each line gets only 16 sequences. What share is bubble then?</source>
        <translation>Con un lote global de 64 en vez de 512, cada cadena recibe solo 16 secuencias. ¿Qué parte es burbuja entonces?</translation>
    </message>
    <message>
        <source>The bubble takes %1. With p stages and m pieces of work, it is about (p − 1) ÷ (m + p − 1). A long line needs a lot of work in each step.</source>
        <translation>La burbuja ocupa el %1. Con p etapas y m piezas de trabajo, es aproximadamente (p − 1) ÷ (m + p − 1). Una cadena larga necesita mucho trabajo en cada paso.</translation>
    </message>
    <message>
        <source>Something always breaks</source>
        <translation>Siempre se rompe algo</translation>
    </message>
    <message>
        <source>Suppose that one chip, with its share of the system, fails once in %1 days. Any failure stops the whole run.</source>
        <translation>Supón que un chip, con su parte del sistema, falla una vez cada %1 días. Cualquier fallo detiene toda la ejecución.</translation>
    </message>
    <message>
        <source>With 16,384 chips, how many hours pass between failures?</source>
        <translation>Con 16&#xa0;384 chips, ¿cuántas horas pasan entre fallos?</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>horas</translation>
    </message>
    <message>
        <source>One comes every %1. The run saves checkpoints and goes back to the last one each time. That leaves %2 of the time for useful work, against %3 with 512 chips.</source>
        <translation>Llega uno cada %1. La ejecución guarda checkpoints y vuelve cada vez al último. Queda el %2 del tiempo para trabajo útil, frente al %3 con 512 chips.</translation>
    </message>
    <message>
        <source>Adding it up</source>
        <translation>Sumándolo todo</translation>
    </message>
    <message>
        <source>With 2,048 chips the run takes %1. The global batch stays the same.</source>
        <translation>Con 2048 chips la ejecución tarda %1. El lote global no cambia.</translation>
    </message>
    <message>
        <source>How many times as fast are 8 times as many chips?</source>
        <translation>¿Cuántas veces más rápido se va con 8 veces más chips?</translation>
    </message>
    <message>
        <source>The run takes %1. Each chip gets less work in a step, so links and bubbles weigh more, and failures come more often. The share of the peak that trains the model (MFU) fell from %2 to %3.</source>
        <translation>La ejecución tarda %1. Cada chip recibe menos trabajo por paso, así que los enlaces y las burbujas pesan más, y los fallos llegan más a menudo. La parte del pico que entrena el modelo (MFU) bajó del %2 al %3.</translation>
    </message>
    <message>
        <source>Mend the layout</source>
        <translation>Arregla el reparto</translation>
    </message>
    <message>
        <source>Someone has set up 1,024 chips badly. Finish the run sooner with the same chips. The inputs are under “More”.</source>
        <translation>Alguien ha configurado mal 1024 chips. Termina antes la ejecución con los mismos chips. Las entradas están en «Más».</translation>
    </message>
    <message>
        <source>How many chips do the fast links join?</source>
        <translation>¿Cuántos chips unen los enlaces rápidos?</translation>
    </message>
    <message>
        <source>Use 8 chips for each product, and shorten the pipeline as far as memory allows.</source>
        <translation>Usa 8 chips por producto y acorta el pipeline todo lo que permita la memoria.</translation>
    </message>
    <message>
        <source>With %1 chips for each product and %2 stages, the run takes %3 instead of %4. If you empty these fields, Rafter searches for the fastest layout itself.</source>
        <translation>Con %1 chips por producto y %2 etapas, la ejecución tarda %3 en vez de %4. Si vacías estos campos, Rafter busca por sí mismo el reparto más rápido.</translation>
    </message>
    <message>
        <source>Own or rent, and where watts are counted</source>
        <translation>Comprar o alquilar, y contar vatios</translation>
    </message>
    <message>
        <source>What hardware costs depends on how busy it is, and what it draws depends on where you measure.</source>
        <translation>Lo que cuesta el hardware depende de lo ocupado que esté, y lo que consume, de dónde midas.</translation>
    </message>
    <message>
        <source>A busy service</source>
        <translation>Un servicio muy ocupado</translation>
    </message>
    <message>
        <source>A search service needs %1 L4 cards at its peak, and keeps them 90% busy for three years. An owner pays for servers, power, space and staff. A renter pays for each busy hour.</source>
        <translation>Un servicio de búsqueda necesita %1 tarjetas L4 en su pico y las mantiene ocupadas al 90&#xa0;% durante tres años. Quien compra paga servidores, electricidad, espacio y personal. Quien alquila paga cada hora de uso.</translation>
    </message>
    <message>
        <source>Which costs less?</source>
        <translation>¿Qué cuesta menos?</translation>
    </message>
    <message>
        <source>Owning</source>
        <translation>Comprar</translation>
    </message>
    <message>
        <source>Renting by the hour</source>
        <translation>Alquilar por horas</translation>
    </message>
    <message>
        <source>Owning costs %1 and renting by the hour %2. Of the owner’s bill, the cards themselves are %3. The card shows a third way: a promise to rent for three years costs %4. These figures rest on prices that you can change under Assumptions.</source>
        <translation>Comprar cuesta %1 y alquilar por horas %2. En la factura del dueño, las tarjetas en sí suponen %3. La tarjeta muestra una tercera vía: comprometerse a alquilar tres años cuesta %4. Estas cifras se basan en precios que puedes cambiar en Supuestos.</translation>
    </message>
    <message>
        <source>A quiet service</source>
        <translation>Un servicio tranquilo</translation>
    </message>
    <message>
        <source>Another service has the same peak, but is only 10% busy on average.</source>
        <translation>Otro servicio tiene el mismo pico, pero de media solo está ocupado al 10&#xa0;%.</translation>
    </message>
    <message>
        <source>Which costs less now?</source>
        <translation>¿Qué cuesta menos ahora?</translation>
    </message>
    <message>
        <source>Owning costs %1 and renting %2. An owner pays for idle hardware too. The two break even at a utilisation of %3.</source>
        <translation>Comprar cuesta %1 y alquilar %2. Quien compra paga también el hardware parado. Ambos se igualan con una utilización del %3.</translation>
    </message>
    <message>
        <source>Three places to put the meter</source>
        <translation>Tres sitios para el contador</translation>
    </message>
    <message>
        <source>One card draws %1. Its share of the server adds processors and fans, and the building adds cooling.</source>
        <translation>Una tarjeta consume %1. Su parte del servidor añade procesadores y ventiladores, y el edificio añade la refrigeración.</translation>
    </message>
    <message>
        <source>How many watts does the building draw for this one card?</source>
        <translation>¿Cuántos vatios consume el edificio por esta única tarjeta?</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>The chip draws %1, the system %2 and the facility %3. The last step is a factor called PUE, here %4. Compare TOPS per watt only when both are counted at the same place.</source>
        <translation>El chip consume %1, el sistema %2 y la instalación %3. El último salto es un factor llamado PUE, aquí %4. Compara TOPS por vatio solo si ambos se cuentan en el mismo sitio.</translation>
    </message>
    <message>
        <source>Is it the power bill?</source>
        <translation>¿Es la factura de la luz?</translation>
    </message>
    <message>
        <source>What share of the busy owner’s total cost is electricity, cooling included?</source>
        <translation>¿Qué parte del coste total del dueño del servicio ocupado es electricidad, refrigeración incluida?</translation>
    </message>
    <message>
        <source>Between a quarter and a half</source>
        <translation>Entre un cuarto y la mitad</translation>
    </message>
    <message>
        <source>Less than a quarter</source>
        <translation>Menos de un cuarto</translation>
    </message>
    <message>
        <source>Electricity is %1 of %2, or %3; scroll the table to see every item. Hardware costs more than the energy that it uses, so needing fewer cards usually saves more than using fewer watts.</source>
        <translation>La electricidad son %1 de %2, el %3; desplaza la tabla para ver cada partida. El hardware cuesta más que la energía que usa, así que necesitar menos tarjetas suele ahorrar más que gastar menos vatios.</translation>
    </message>
    <message>
        <source>Cut the bill</source>
        <translation>Recorta la factura</translation>
    </message>
    <message>
        <source>Serve the same demand for much less, owned or rented, and keep the answers quick.</source>
        <translation>Atiende la misma demanda por mucho menos, comprando o alquilando, y mantén rápidas las respuestas.</translation>
    </message>
    <message>
        <source>Lowest cost over three years</source>
        <translation>Menor coste en tres años</translation>
    </message>
    <message>
        <source>Cost follows the number of cards, and that follows the throughput of each.</source>
        <translation>El coste depende del número de tarjetas, y este, del rendimiento de cada una.</translation>
    </message>
    <message>
        <source>Use INT8 for weights and compute, and try larger batches.</source>
        <translation>Usa INT8 para pesos y cómputo, y prueba lotes mayores.</translation>
    </message>
    <message>
        <source>In INT8 with batches of %1, %2 cards do the work of %3. The cost falls from %4 to %5.</source>
        <translation>En INT8 con lotes de %1, %2 tarjetas hacen el trabajo de %3. El coste baja de %4 a %5.</translation>
    </message>
    <message>
        <source>One product, three accelerators</source>
        <translation>Un producto, tres aceleradores</translation>
    </message>
    <message>
        <source>A photo app is trained, served from the cloud and run on phones. Each job wants different hardware.</source>
        <translation>Una app de fotos se entrena, se sirve desde la nube y se ejecuta en teléfonos. Cada trabajo pide un hardware distinto.</translation>
    </message>
    <message>
        <source>Train it</source>
        <translation>Entrénala</translation>
    </message>
    <message>
        <source>First the network must see 1.3 million photos, 90 times each. Eight server CPUs would need %1.</source>
        <translation>Primero la red debe ver 1,3 millones de fotos, 90 veces cada una. Ocho CPU de servidor necesitarían %1.</translation>
    </message>
    <message>
        <source>How many times as fast are eight A100 GPUs?</source>
        <translation>¿Cuántas veces más rápidas son ocho GPU A100?</translation>
    </message>
    <message>
        <source>They need %1. Training wants fast arithmetic, much memory, fast links and software that can run whatever the researchers think of next.</source>
        <translation>Necesitan %1. El entrenamiento pide cálculo rápido, mucha memoria, enlaces rápidos y un software capaz de ejecutar lo próximo que se les ocurra a los investigadores.</translation>
    </message>
    <message>
        <source>Serve it</source>
        <translation>Sírvela</translation>
    </message>
    <message>
        <source>Next the cloud must index 50,000 photos a second, for three years. One A100 handles %1 a second and one small L4 %2.</source>
        <translation>Después, la nube debe indexar 50&#xa0;000 fotos por segundo durante tres años. Una A100 procesa %1 por segundo, y una pequeña L4, %2.</translation>
    </message>
    <message>
        <source>Which fleet costs less?</source>
        <translation>¿Qué flota cuesta menos?</translation>
    </message>
    <message>
        <source>%1 L4 cards cost %2, and %3 A100s cost %4. Serving a small model needs neither the big memory nor the fast links that an A100’s price includes. What counts is the cost of each photo.</source>
        <translation>%1 tarjetas L4 cuestan %2, y %3 A100 cuestan %4. Servir un modelo pequeño no necesita ni la gran memoria ni los enlaces rápidos que incluye el precio de una A100. Lo que cuenta es el coste de cada foto.</translation>
    </message>
    <message>
        <source>Carry it</source>
        <translation>Llévala encima</translation>
    </message>
    <message>
        <source>Last, the phone tags photos itself, so that they stay private. Its chip has both a CPU and an NPU.</source>
        <translation>Por último, el teléfono etiqueta las fotos él mismo, para que sigan siendo privadas. Su chip tiene una CPU y una NPU.</translation>
    </message>
    <message>
        <source>How many times the CPU’s operations does the NPU get from a joule?</source>
        <translation>¿Cuántas veces las operaciones de la CPU saca la NPU de un julio?</translation>
    </message>
    <message>
        <source>The NPU achieves %1 TOPS per watt and the CPU %2. In a phone, battery and heat are the limits, so energy for each photo is what counts.</source>
        <translation>La NPU logra %1 TOPS por vatio y la CPU %2. En un teléfono los límites son la batería y el calor, así que lo que cuenta es la energía por foto.</translation>
    </message>
    <message>
        <source>Why not one chip for all?</source>
        <translation>¿Por qué no un chip para todo?</translation>
    </message>
    <message>
        <source>If the NPU is so efficient, it is tempting to use such chips for everything.</source>
        <translation>Si la NPU es tan eficiente, tienta usar chips así para todo.</translation>
    </message>
    <message>
        <source>Which of these is the least flexible?</source>
        <translation>¿Cuál de estos es el menos flexible?</translation>
    </message>
    <message>
        <source>The NPU scores %1, the A100 %2 and the CPU %3. The NPU is efficient because it leaves things out, and training is one of them.</source>
        <translation>La NPU obtiene %1, la A100 %2 y la CPU %3. La NPU es eficiente porque prescinde de cosas, y entrenar es una de ellas.</translation>
    </message>
    <message>
        <source>Equip the whole product</source>
        <translation>Equipa todo el producto</translation>
    </message>
    <message>
        <source>All three jobs are on a CPU. Give each the hardware that it needs. Click a workload on a card to see and edit it.</source>
        <translation>Los tres trabajos están en una CPU. Da a cada uno el hardware que necesita. Haz clic en una carga de una tarjeta para verla y editarla.</translation>
    </message>
    <message>
        <source>Each job can be met by a different card, so add all the cards that you need.</source>
        <translation>Cada trabajo puede resolverse con una tarjeta distinta, así que añade todas las que necesites.</translation>
    </message>
    <message>
        <source>For the cloud, make photo search the current workload, and use INT8 for weights and compute on the L4.</source>
        <translation>Para la nube, haz que la búsqueda de fotos sea la carga actual y usa INT8 para pesos y cómputo en la L4.</translation>
    </message>
    <message>
        <source>A100s train in %1, L4s serve for %2, and the phone’s NPU tags photos on %3. There is no best accelerator, only the best one for a job.</source>
        <translation>Las A100 entrenan en %1, las L4 sirven por %2 y la NPU del teléfono etiqueta fotos con %3. No existe el mejor acelerador, solo el mejor para un trabajo.</translation>
    </message>
    <message>
        <source>CUDA cores</source>
        <translation>Núcleos CUDA</translation>
    </message>
    <message>
        <source>Tensor cores</source>
        <translation>Núcleos tensoriales</translation>
    </message>
    <message>
        <source>Matrix cores</source>
        <translation>Núcleos matriciales</translation>
    </message>
    <message>
        <source>GPU cores</source>
        <translation>Núcleos de GPU</translation>
    </message>
    <message>
        <source>MXUs</source>
        <translation>MXU</translation>
    </message>
    <message>
        <source>NeuronCores</source>
        <translation>NeuronCores</translation>
    </message>
    <message>
        <source>Matrix engines</source>
        <translation>Motores matriciales</translation>
    </message>
    <message>
        <source>Tensix cores</source>
        <translation>Núcleos Tensix</translation>
    </message>
    <message>
        <source>AI cores</source>
        <translation>Núcleos de IA</translation>
    </message>
    <message>
        <source>Wafer cores</source>
        <translation>Núcleos de la oblea</translation>
    </message>
    <message>
        <source>Neural Engine</source>
        <translation>Neural Engine</translation>
    </message>
    <message>
        <source>XDNA array</source>
        <translation>Matriz XDNA</translation>
    </message>
    <message>
        <source>Hexagon NPU</source>
        <translation>NPU Hexagon</translation>
    </message>
    <message>
        <source>Neural core</source>
        <translation>Núcleo neuronal</translation>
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
        <translation>Unidades matriciales</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>Lógica programable</translation>
    </message>
    <message>
        <source>CPU cores</source>
        <translation>Núcleos de CPU</translation>
    </message>
    <message>
        <source>Host CPU</source>
        <translation>CPU del host</translation>
    </message>
    <message>
        <source>Eager: each operator is a kernel of its own</source>
        <translation>Modo eager: cada operador es un kernel propio</translation>
    </message>
    <message>
        <source>A compiled graph with fused kernels</source>
        <translation>Un grafo compilado con kernels fusionados</translation>
    </message>
    <message>
        <source>Activations are fused into convolutions</source>
        <translation>Las activaciones se fusionan con las convoluciones</translation>
    </message>
    <message>
        <source>A compiled graph</source>
        <translation>Un grafo compilado</translation>
    </message>
    <message>
        <source>A compiled graph on the DPU overlay</source>
        <translation>Un grafo compilado sobre el overlay DPU</translation>
    </message>
    <message>
        <source>A dataflow design made for the model</source>
        <translation>Un diseño de flujo de datos hecho para el modelo</translation>
    </message>
    <message>
        <source>Not measured; taken to behave like OpenVINO</source>
        <translation>Sin medir; se supone que se comporta como OpenVINO</translation>
    </message>
    <message>
        <source>Not measured; taken to behave like LiteRT (TensorFlow Lite)</source>
        <translation>Sin medir; se supone que se comporta como LiteRT (TensorFlow Lite)</translation>
    </message>
    <message>
        <source>Not measured; has its family&apos;s parameters</source>
        <translation>Sin medir; tiene los parámetros de su familia</translation>
    </message>
    <message>
        <source>A paged cache in 92% of the memory, and chunked prefill</source>
        <translation>Una caché paginada en el 92&#xa0;% de la memoria, y prefill por fragmentos</translation>
    </message>
    <message>
        <source>Admits a request only when its whole cache fits; FP8 models use an FP8 cache</source>
        <translation>Solo admite una petición si cabe toda su caché; los modelos FP8 usan caché FP8</translation>
    </message>
    <message>
        <source>Not measured; taken to behave like vLLM</source>
        <translation>Sin medir; se supone que se comporta como vLLM</translation>
    </message>
    <message>
        <source>Not measured; taken to behave like SGLang</source>
        <translation>Sin medir; se supone que se comporta como SGLang</translation>
    </message>
    <message>
        <source>Static shapes with the whole cache set aside; FP8 models use an FP8 cache</source>
        <translation>Formas estáticas con toda la caché reservada; los modelos FP8 usan caché FP8</translation>
    </message>
    <message>
        <source>Static shapes with the whole cache set aside</source>
        <translation>Formas estáticas con toda la caché reservada</translation>
    </message>
    <message>
        <source>A paged cache; the head is quantised with the layers</source>
        <translation>Una caché paginada; la cabeza se cuantiza con las capas</translation>
    </message>
    <message>
        <source>Fills almost all memory, splits by layer, and multiplies quantised weights in 8-bit integers</source>
        <translation>Llena casi toda la memoria, reparte por capas y multiplica los pesos cuantizados en enteros de 8 bits</translation>
    </message>
    <message>
        <source>Not measured; taken to behave like llama.cpp</source>
        <translation>Sin medir; se supone que se comporta como llama.cpp</translation>
    </message>
    <message>
        <source>The head is quantised with the layers</source>
        <translation>La cabeza se cuantiza con las capas</translation>
    </message>
    <message>
        <source>One request at a time; the head is quantised with the layers</source>
        <translation>Una petición cada vez; la cabeza se cuantiza con las capas</translation>
    </message>
    <message>
        <source>Fixed graphs that take 128 prompt tokens at a time</source>
        <translation>Grafos fijos que toman 128 tokens del prompt cada vez</translation>
    </message>
    <message>
        <source>Has the whole chip and all of its memory</source>
        <translation>Dispone de todo el chip y toda su memoria</translation>
    </message>
    <message>
        <source>32-bit gradients and Adam state; selective recomputation starts with what is cheap</source>
        <translation>Gradientes y estado de Adam de 32 bits; el recálculo selectivo empieza por lo barato</translation>
    </message>
    <message>
        <source>Built on Megatron Core; its recipes keep 16-bit gradients</source>
        <translation>Basado en Megatron Core; sus recetas guardan gradientes de 16 bits</translation>
    </message>
    <message>
        <source>16-bit gradients and 32-bit Adam state</source>
        <translation>Gradientes de 16 bits y estado de Adam de 32 bits</translation>
    </message>
    <message>
        <source>Not measured; taken to behave like Megatron-LM</source>
        <translation>Sin medir; se supone que se comporta como Megatron-LM</translation>
    </message>
    <message>
        <source>16 bytes of state for a parameter, and the loss in 32 bits</source>
        <translation>16 bytes de estado por parámetro, y la pérdida en 32 bits</translation>
    </message>
    <message>
        <source>16 bytes of state for a parameter, and a fused loss</source>
        <translation>16 bytes de estado por parámetro, y una pérdida fusionada</translation>
    </message>
    <message>
        <source>32-bit gradients; selective recomputation repeats two fifths of the products</source>
        <translation>Gradientes de 32 bits; el recálculo selectivo repite dos quintos de los productos</translation>
    </message>
    <message>
        <source>All state in 16 bits, and the loss in chunks</source>
        <translation>Todo el estado en 16 bits, y la pérdida por fragmentos</translation>
    </message>
    <message>
        <source>Sums 16-bit gradients into 32-bit ones, and computes the loss in 32 bits</source>
        <translation>Suma gradientes de 16 bits en otros de 32, y calcula la pérdida en 32 bits</translation>
    </message>
    <message>
        <source>Not measured; a plain C program whose loss works in place</source>
        <translation>Sin medir; un programa en C puro que calcula la pérdida in situ</translation>
    </message>
    <message>
        <source>32-bit weights and Adam state, a step compiled as one program, and checkpoints that can nest</source>
        <translation>Pesos y estado de Adam de 32 bits, un paso compilado como un solo programa y checkpoints anidables</translation>
    </message>
    <message>
        <source>Not measured; taken to behave like MaxText</source>
        <translation>Sin medir; se supone que se comporta como MaxText</translation>
    </message>
    <message>
        <source>16 bytes of state for a parameter, and each pass compiled as one program</source>
        <translation>16 bytes de estado por parámetro, y cada pasada compilada como un solo programa</translation>
    </message>
    <message>
        <source>this folder holds %1 models; choose one, such as “%2”</source>
        <translation>esta carpeta contiene %1 modelos; elige uno, como «%2»</translation>
    </message>
    <message>
        <source>another program left changes in a log beside it: %1</source>
        <translation>otro programa dejó cambios en un registro junto al archivo: %1</translation>
    </message>
    <message>
        <source>“%1” (%2) has no effect. %3</source>
        <translation>«%1» (%2) no tiene efecto. %3</translation>
    </message>
    <message>
        <source>Kernel time (µs)</source>
        <translation>Tiempo del kernel (µs)</translation>
    </message>
    <message>
        <source>Cap the batch at %1</source>
        <translation>Limitar el lote a %1</translation>
    </message>
    <message>
        <source>Use one device</source>
        <translation>Usar un dispositivo</translation>
    </message>
    <message>
        <source>Switch to %1 × %2</source>
        <translation>Cambiar a %1 × %2</translation>
    </message>
    <message>
        <source>has no header row with the columns model and device</source>
        <translation>no tiene una fila de cabecera con las columnas model y device</translation>
    </message>
    <message>
        <source>Can run language models</source>
        <translation>Puede ejecutar modelos de lenguaje</translation>
    </message>
    <message>
        <source>Share that the system lends by default</source>
        <translation>Parte que el sistema cede por defecto</translation>
    </message>
    <message>
        <source>The host’s memory bandwidth</source>
        <translation>Ancho de banda de memoria del host</translation>
    </message>
    <message>
        <source>The host’s INT8 peak</source>
        <translation>Pico INT8 del host</translation>
    </message>
    <message>
        <source>Most devices that can work together</source>
        <translation>Máximo de dispositivos que pueden trabajar juntos</translation>
    </message>
    <message>
        <source>Power mode %1: budget</source>
        <translation>Modo de potencia %1: presupuesto</translation>
    </message>
    <message>
        <source>Power mode %1: clock</source>
        <translation>Modo de potencia %1: reloj</translation>
    </message>
    <message>
        <source>Power mode %1: share of the units</source>
        <translation>Modo de potencia %1: parte de las unidades</translation>
    </message>
    <message>
        <source>Power mode %1: memory bandwidth</source>
        <translation>Modo de potencia %1: ancho de banda de memoria</translation>
    </message>
    <message>
        <source>must name a kind of workload, a runtime and a family</source>
        <translation>debe indicar un tipo de carga, un runtime y una familia</translation>
    </message>
    <message>
        <source>it is a folder, not a file</source>
        <translation>es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>the last rule must hold for every device</source>
        <translation>la última regla debe valer para todos los dispositivos</translation>
    </message>
    <message>
        <source>%1: writing it would replace the input %2; choose another name</source>
        <translation>%1: escribirlo reemplazaría la entrada %2; elige otro nombre</translation>
    </message>
    <message>
        <source>the quantisation file beside it: %1</source>
        <translation>el archivo de cuantización que lo acompaña: %1</translation>
    </message>
    <message>
        <source>The file has no “%1” key, so llama.cpp caches each head’s keys and values and not the smaller latent vector.</source>
        <translation>El archivo no tiene la clave «%1», así que llama.cpp guarda en caché las claves y los valores de cada cabeza y no el vector latente, más pequeño.</translation>
    </message>
    <message>
        <source>These keys look like sizes or structure and were not read, so the estimate may be off: %1.</source>
        <translation>Estas claves parecen indicar tamaños o estructura y no se han leído, así que la estimación puede desviarse: %1.</translation>
    </message>
    <message>
        <source>Further unknown operators (%1), counted likewise: %2.</source>
        <translation>Más operadores desconocidos (%1), contados del mismo modo: %2.</translation>
    </message>
    <message>
        <source>The data decide how much of the cache of %1 is in use; all of it is counted.</source>
        <translation>Los datos deciden qué parte de la caché de %1 se usa; se cuenta entera.</translation>
    </message>
    <message>
        <source>The quantisation names modules that are not recognised, so the weights’ size may be off: %1.</source>
        <translation>La cuantización nombra módulos que no se reconocen, así que el tamaño de los pesos puede desviarse: %1.</translation>
    </message>
    <message>
        <source>These settings of the quantisation were not read: %1.</source>
        <translation>No se han leído estos ajustes de la cuantización: %1.</translation>
    </message>
    <message>
        <source>%1 weights</source>
        <translation>Pesos en %1</translation>
    </message>
    <message>
        <source>The model loads only once the default limit on memory is raised.</source>
        <translation>El modelo solo se carga si se sube el límite de memoria predeterminado.</translation>
    </message>
    <message>
        <source>kernel: a search finds hardware for a model; compare devices on a kernel with estimates</source>
        <translation>kernel: una búsqueda encuentra hardware para un modelo; para comparar dispositivos en un kernel, usa estimaciones</translation>
    </message>
    <message>
        <source>A study holds up to %1 devices, and as many models.</source>
        <translation>Un estudio admite hasta %1 dispositivos y otros tantos modelos.</translation>
    </message>
    <message>
        <source>The models of a study may have up to %1 operators in all.</source>
        <translation>Los modelos de un estudio pueden tener hasta %1 operadores en total.</translation>
    </message>
    <message>
        <source>“%1” is longer than the %2 that a study can keep.</source>
        <translation>«%1» supera los %2 que puede guardar un estudio.</translation>
    </message>
    <message>
        <source>The assumption “%1” must be a number.</source>
        <translation>El supuesto «%1» debe ser un número.</translation>
    </message>
    <message>
        <source>“%1-wal” holds changes to an earlier file of this name. They are left out.</source>
        <translation>«%1-wal» contiene cambios de un archivo anterior con este nombre. Se omiten.</translation>
    </message>
    <message>
        <source>cannot be read with its log: there is no folder for temporary files</source>
        <translation>no se puede leer con su registro: no hay carpeta para archivos temporales</translation>
    </message>
    <message>
        <source>another program is writing to it; try again</source>
        <translation>otro programa está escribiendo en él; inténtalo de nuevo</translation>
    </message>
    <message>
        <source>another program left a change to it unfinished; open it in that program first</source>
        <translation>otro programa dejó en él un cambio sin terminar; ábrelo primero en ese programa</translation>
    </message>
    <message>
        <source>another program has it open; close it there, or save elsewhere</source>
        <translation>otro programa lo tiene abierto; ciérralo allí o guarda en otro lugar</translation>
    </message>
    <message>
        <source>%1 cannot be removed: %2</source>
        <translation>No se puede eliminar %1: %2</translation>
    </message>
    <message>
        <source>%1 cannot build a model that multiplies in %2 for this chip; the nearest format that it has is %3.</source>
        <translation>%1 no puede generar para este chip un modelo que multiplique en %2; su formato más cercano es %3.</translation>
    </message>
    <message>
        <source>%1 cannot build %2 weights for this chip; the nearest format that it has is %3.</source>
        <translation>%1 no puede generar pesos en %2 para este chip; su formato más cercano es %3.</translation>
    </message>
    <message>
        <source>%1 cannot keep its KV cache in %2; the nearest format that it has is %3.</source>
        <translation>%1 no puede guardar su caché KV en %2; su formato más cercano es %3.</translation>
    </message>
    <message>
        <source>%1 is not known to keep its KV cache in %2; the nearest format that it has is %3.</source>
        <translation>No consta que %1 guarde su caché KV en %2; su formato más cercano es %3.</translation>
    </message>
    <message>
        <source>%1 cannot run this model’s %2 weights, so they are converted to %3.</source>
        <translation>%1 no puede ejecutar los pesos en %2 de este modelo, así que se convierten a %3.</translation>
    </message>
    <message>
        <source>%1 has no %2 kernels for this chip, so it multiplies in %3.</source>
        <translation>%1 no tiene kernels de %2 para este chip, así que multiplica en %3.</translation>
    </message>
    <message>
        <source>Start the server, and run the second line once it is ready.</source>
        <translation>Inicia el servidor y ejecuta la segunda línea cuando esté listo.</translation>
    </message>
    <message>
        <source>The checkpoint must hold %1 weights.</source>
        <translation>El checkpoint debe contener pesos en %1.</translation>
    </message>
    <message>
        <source>Set TOKENIZER to the model&apos;s Hugging Face name.</source>
        <translation>Asigna a TOKENIZER el nombre del modelo en Hugging Face.</translation>
    </message>
    <message>
        <source>This is one of %1 copies with its share of the load, so multiply its rates by %1.</source>
        <translation>Esta es una de %1 copias con su parte de la carga, así que multiplica sus tasas por %1.</translation>
    </message>
    <message>
        <source>The command does not set: %1.</source>
        <translation>El comando no fija: %1.</translation>
    </message>
    <message>
        <source>Its batch cap is read from %1.</source>
        <translation>Su límite de lote se toma de %1.</translation>
    </message>
    <message>
        <source>Kernels and collectives</source>
        <translation>Kernels y operaciones colectivas</translation>
    </message>
    <message>
        <source>SRAM-only machines</source>
        <translation>Máquinas solo con SRAM</translation>
    </message>
    <message>
        <source>Power in data centres</source>
        <translation>Potencia en centros de datos</translation>
    </message>
    <message>
        <source>%1 of %2 runs are within %3 (filled dots). Point at one for its source.</source>
        <translation>El %1 de %2 ejecuciones queda dentro del %3 (puntos llenos). Señala una para ver su fuente.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>Expertos</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Advertencia: %1</translation>
    </message>
    <message>
        <source>Devices that are more than %1 times worse than the best are left out.</source>
        <translation>Se omiten los dispositivos más de %1 veces peores que el mejor.</translation>
    </message>
    <message>
        <source>per 1M kernels</source>
        <translation>por M de kernels</translation>
    </message>
    <message>
        <source>The host&apos;s CPU runs the weights that stay in its memory, which takes %1 of the time.</source>
        <translation>La CPU del host ejecuta los pesos que quedan en su memoria, lo que lleva el %1 del tiempo.</translation>
    </message>
    <message>
        <source>collectives at a time</source>
        <translation>operaciones colectivas a la vez</translation>
    </message>
    <message>
        <source>Kernel time</source>
        <translation>Tiempo del kernel</translation>
    </message>
    <message>
        <source>kernel time</source>
        <translation>tiempo del kernel</translation>
    </message>
    <message>
        <source>kernels/s</source>
        <translation>kernels/s</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>Ejecución completa</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Escalado</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Un paso</translation>
    </message>
    <message>
        <source>The frame</source>
        <translation>El fotograma</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>Batería</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Calor</translation>
    </message>
    <message>
        <source>FPGA designs</source>
        <translation>Diseños FPGA</translation>
    </message>
    <message>
        <source>Own or rent</source>
        <translation>Comprar o alquilar</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>What matters</source>
        <translation>Qué influye</translation>
    </message>
    <message>
        <source>Power and carbon</source>
        <translation>Potencia y CO₂</translation>
    </message>
    <message>
        <source>Against efficiency</source>
        <translation>Frente a la eficiencia</translation>
    </message>
    <message>
        <source>Parts of the score</source>
        <translation>Partes de la puntuación</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>Desglose</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Grafo</translation>
    </message>
    <message>
        <source>Warnings from the model&apos;s import</source>
        <translation>Advertencias de la importación del modelo</translation>
    </message>
    <message>
        <source>%1, no effect</source>
        <translation>%1, sin efecto</translation>
    </message>
    <message>
        <source>To be %1 sure</source>
        <translation>Con un %1 de certeza</translation>
    </message>
    <message>
        <source>The model takes no pictures.</source>
        <translation>El modelo no admite imágenes.</translation>
    </message>
    <message>
        <source>Without a demand, the chip never rests.</source>
        <translation>Sin una demanda, el chip nunca descansa.</translation>
    </message>
    <message>
        <source>The engine works as one core.</source>
        <translation>El motor funciona como un solo núcleo.</translation>
    </message>
    <message>
        <source>The device has no second processor for operators to fall back to.</source>
        <translation>El dispositivo no tiene un segundo procesador al que puedan recurrir los operadores.</translation>
    </message>
    <message>
        <source>The engine runs all of this model&apos;s operators already.</source>
        <translation>El motor ya ejecuta todos los operadores de este modelo.</translation>
    </message>
    <message>
        <source>A dataflow design keeps everything on the chip.</source>
        <translation>Un diseño de flujo de datos lo mantiene todo en el chip.</translation>
    </message>
    <message>
        <source>This chip cannot skip zeros.</source>
        <translation>Este chip no puede saltarse los ceros.</translation>
    </message>
    <message>
        <source>Running a fixed-shape network</source>
        <translation>Ejecutar una red de forma fija</translation>
    </message>
    <message>
        <source>The model has no experts.</source>
        <translation>El modelo no tiene expertos.</translation>
    </message>
    <message>
        <source>The model&apos;s input has a fixed size.</source>
        <translation>La entrada del modelo tiene un tamaño fijo.</translation>
    </message>
    <message>
        <source>It is an input of on-device workloads.</source>
        <translation>Es una entrada de las cargas en el dispositivo.</translation>
    </message>
    <message>
        <source>The device has no power modes.</source>
        <translation>El dispositivo no tiene modos de potencia.</translation>
    </message>
    <message>
        <source>The device shares one memory with its host.</source>
        <translation>El dispositivo comparte una misma memoria con su host.</translation>
    </message>
    <message>
        <source>Nothing crosses the link to the host while it runs.</source>
        <translation>Durante la ejecución no pasa nada por el enlace con el host.</translation>
    </message>
    <message>
        <source>Nothing is offloaded to the host.</source>
        <translation>No se descarga nada al host.</translation>
    </message>
    <message>
        <source>Tokens in one training sequence, or in the context of an attention kernel.</source>
        <translation>Tokens de una secuencia de entrenamiento o del contexto de un kernel de atención.</translation>
    </message>
    <message>
        <source>Layers in the host</source>
        <translation>Capas en el host</translation>
    </message>
    <message>
        <source>Layers whose experts, or all of whose weights, the host&apos;s CPU runs.</source>
        <translation>Capas cuyos expertos, o todos sus pesos, ejecuta la CPU del host.</translation>
    </message>
    <message>
        <source>What the host can hold for each device.</source>
        <translation>Lo que el host puede guardar para cada dispositivo.</translation>
    </message>
    <message>
        <source>Host memory bandwidth (GB/s)</source>
        <translation>Ancho de banda de memoria del host (GB/s)</translation>
    </message>
    <message>
        <source>Of all the host&apos;s memory channels together.</source>
        <translation>De todos los canales de memoria del host juntos.</translation>
    </message>
    <message>
        <source>Host peak (INT8 TOPS)</source>
        <translation>Pico del host (TOPS INT8)</translation>
    </message>
    <message>
        <source>Of the host&apos;s CPU; 16 desktop cores have about 9.</source>
        <translation>De la CPU del host; 16 núcleos de escritorio dan unos 9.</translation>
    </message>
    <message>
        <source>Host link (GB/s)</source>
        <translation>Enlace con el host (GB/s)</translation>
    </message>
    <message>
        <source>What if the link to the host were this fast? One PCIe 3.0 lane carries about 1.</source>
        <translation>¿Y si el enlace con el host fuera así de rápido? Una línea PCIe 3.0 transporta cerca de 1.</translation>
    </message>
    <message>
        <source>Power mode (W)</source>
        <translation>Modo de potencia (W)</translation>
    </message>
    <message>
        <source>Picks the board&apos;s fastest mode within this budget, which lowers clocks and switches units off.</source>
        <translation>Elige el modo más rápido de la placa dentro de este presupuesto, lo que baja los relojes y apaga unidades.</translation>
    </message>
    <message>
        <source>This kernel does not use it.</source>
        <translation>Este kernel no usa esta entrada.</translation>
    </message>
    <message>
        <source>A kernel is timed by itself, so it is no training run.</source>
        <translation>Un kernel se cronometra por separado, así que no es un entrenamiento.</translation>
    </message>
    <message>
        <source>The formats of weights and compute are both given.</source>
        <translation>Ya se han indicado los formatos de los pesos y del cómputo.</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>Enrutamiento</translation>
    </message>
    <message>
        <source>An operator or a collective that is timed by itself, in place of a model.</source>
        <translation>Un operador o una operación colectiva que se cronometra por separado, en lugar de un modelo.</translation>
    </message>
    <message>
        <source>Rows (m)</source>
        <translation>Filas (m)</translation>
    </message>
    <message>
        <source>Rows of the left matrix: tokens, in a language model.</source>
        <translation>Filas de la matriz izquierda: los tokens, en un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>Columns (n)</source>
        <translation>Columnas (n)</translation>
    </message>
    <message>
        <source>Columns of the right matrix, which holds the weights.</source>
        <translation>Columnas de la matriz derecha, que contiene los pesos.</translation>
    </message>
    <message>
        <source>Depth (k)</source>
        <translation>Profundidad (k)</translation>
    </message>
    <message>
        <source>The length of each sum.</source>
        <translation>La longitud de cada suma.</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>Secuencias</translation>
    </message>
    <message>
        <source>Sequences that attention works on together.</source>
        <translation>Secuencias que la atención procesa juntas.</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>Cabezas</translation>
    </message>
    <message>
        <source>Query heads on this device.</source>
        <translation>Cabezas de consulta en este dispositivo.</translation>
    </message>
    <message>
        <source>KV heads</source>
        <translation>Cabezas KV</translation>
    </message>
    <message>
        <source>Heads of keys and values on this device.</source>
        <translation>Cabezas de claves y valores en este dispositivo.</translation>
    </message>
    <message>
        <source>Head width</source>
        <translation>Ancho de cabeza</translation>
    </message>
    <message>
        <source>Values in one head.</source>
        <translation>Valores de una cabeza.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>The most tokens that attention looks back.</source>
        <translation>El máximo de tokens anteriores que mira la atención.</translation>
    </message>
    <message>
        <source>All routed experts of the layer.</source>
        <translation>Todos los expertos enrutados de la capa.</translation>
    </message>
    <message>
        <source>Active experts</source>
        <translation>Expertos activos</translation>
    </message>
    <message>
        <source>The experts that each token is sent to.</source>
        <translation>Los expertos a los que se envía cada token.</translation>
    </message>
    <message>
        <source>Buffer (bytes)</source>
        <translation>Búfer (bytes)</translation>
    </message>
    <message>
        <source>The whole buffer of a collective.</source>
        <translation>El búfer completo de una operación colectiva.</translation>
    </message>
    <message>
        <source>What if each node held this many of the devices?</source>
        <translation>¿Y si cada nodo tuviera este número de dispositivos?</translation>
    </message>
    <message>
        <source>Weights and arithmetic in one word; w4a16 and w8a16 narrow the weights only.</source>
        <translation>Pesos y aritmética en una palabra; w4a16 y w8a16 solo reducen los pesos.</translation>
    </message>
    <message>
        <source>KV format</source>
        <translation>Formato KV</translation>
    </message>
    <message>
        <source>The format of the keys and values that attention reads.</source>
        <translation>El formato de las claves y los valores que lee la atención.</translation>
    </message>
    <message>
        <source>top_k: must be at most the %1 experts</source>
        <translation>top_k: no puede superar los %1 expertos</translation>
    </message>
    <message>
        <source>kv_heads: must be at most the %1 heads</source>
        <translation>kv_heads: no puede superar las %1 cabezas</translation>
    </message>
    <message>
        <source>devices: a collective needs at least 2</source>
        <translation>devices: una operación colectiva necesita al menos 2</translation>
    </message>
    <message>
        <source>Its operands take %1, and the device has %2.</source>
        <translation>Sus operandos ocupan %1 y el dispositivo tiene %2.</translation>
    </message>
    <message>
        <source>Timing one kernel</source>
        <translation>Cronometrar un kernel</translation>
    </message>
    <message>
        <source>%1 would refuse tp %2, which does not divide the %3 attention heads.</source>
        <translation>%1 rechazaría tp %2, que no divide las %3 cabezas de atención.</translation>
    </message>
    <message>
        <source>%1 would refuse tp %2, which does not divide the %3 KV heads.</source>
        <translation>%1 rechazaría tp %2, que no divide las %3 cabezas KV.</translation>
    </message>
    <message>
        <source>By default %1 splits a model by layer, not by tensor as tp %2 asks.</source>
        <translation>Por defecto, %1 reparte un modelo por capas, no por tensores como pide tp %2.</translation>
    </message>
    <message>
        <source>%1 cannot spread experts over devices as ep %2 asks.</source>
        <translation>%1 no puede repartir expertos entre dispositivos como pide ep %2.</translation>
    </message>
    <message>
        <source>%1 would refuse ep %2, which does not divide the %3 experts.</source>
        <translation>%1 rechazaría ep %2, que no divide los %3 expertos.</translation>
    </message>
    <message>
        <source>%1 would refuse ep %2: it spreads experts over all %3 devices of a tensor group, or not at all.</source>
        <translation>%1 rechazaría ep %2: reparte los expertos entre los %3 dispositivos de un grupo tensorial, o no los reparte.</translation>
    </message>
    <message>
        <source>%1 works alone: several of them cannot share a model.</source>
        <translation>%1 trabaja en solitario: varias unidades no pueden repartirse un modelo.</translation>
    </message>
    <message>
        <source>%2 scales to small clusters only: at most %1 can work together, not %3.</source>
        <translation>%2 solo escala a clústeres pequeños: pueden trabajar juntos %1 como máximo, no %3.</translation>
    </message>
    <message>
        <source>By default the operating system lends this device only %1 of the memory.</source>
        <translation>Por defecto, el sistema operativo solo cede a este dispositivo %1 de la memoria.</translation>
    </message>
    <message>
        <source>By default %1 takes only %2 of the memory.</source>
        <translation>Por defecto, %1 solo toma %2 de la memoria.</translation>
    </message>
    <message>
        <source>%1 runs only one request at a time on this device.</source>
        <translation>%1 solo ejecuta una petición a la vez en este dispositivo.</translation>
    </message>
    <message>
        <source>%1 runs at most %2 requests at a time.</source>
        <translation>%1 ejecuta como máximo %2 peticiones a la vez.</translation>
    </message>
    <message>
        <source>By default %1 caps its batch at %2 here; max_batch raises that.</source>
        <translation>Por defecto, %1 limita aquí su lote a %2; max_batch sube ese límite.</translation>
    </message>
    <message>
        <source>The batch is capped at %1 by max_batch.</source>
        <translation>max_batch limita el lote a %1.</translation>
    </message>
    <message>
        <source>The model has no attention, so it keeps no keys and values.</source>
        <translation>El modelo no tiene atención, así que no guarda claves ni valores.</translation>
    </message>
    <message>
        <source>Under this load, the number of requests in flight is a result.</source>
        <translation>Con esta carga, el número de peticiones en curso es un resultado.</translation>
    </message>
    <message>
        <source>Requests arrive at a set rate only under Poisson load.</source>
        <translation>Las peticiones solo llegan a una tasa fijada con carga de Poisson.</translation>
    </message>
    <message>
        <source>Only one request is in flight.</source>
        <translation>Solo hay una petición en curso.</translation>
    </message>
    <message>
        <source>The prompt is too short for any of it to be cached.</source>
        <translation>El prompt es demasiado corto para guardar una parte en caché.</translation>
    </message>
    <message>
        <source>The answer is so short that no token is decoded.</source>
        <translation>La respuesta es tan corta que no se decodifica ningún token.</translation>
    </message>
    <message>
        <source>No draft tokens are proposed.</source>
        <translation>No se proponen tokens de borrador.</translation>
    </message>
    <message>
        <source>A language model takes it only in an on-device workload.</source>
        <translation>Un modelo de lenguaje solo usa esta entrada en una carga en el dispositivo.</translation>
    </message>
    <message>
        <source>Everything fits in the device&apos;s own memory.</source>
        <translation>Todo cabe en la memoria del propio dispositivo.</translation>
    </message>
    <message>
        <source>The host&apos;s CPU runs no part of the model.</source>
        <translation>La CPU del host no ejecuta ninguna parte del modelo.</translation>
    </message>
    <message>
        <source>Batch cap</source>
        <translation>Límite de lote</translation>
    </message>
    <message>
        <source>The most requests that each copy of the model runs at a time; the others wait.</source>
        <translation>El máximo de peticiones que cada copia del modelo ejecuta a la vez; las demás esperan.</translation>
    </message>
    <message>
        <source>Keep the KV cache in %1</source>
        <translation>Guardar la caché KV en %1</translation>
    </message>
    <message>
        <source>Needs a draft head; assumes that %1 of its tokens are kept.</source>
        <translation>Necesita una cabeza de borrador; supone que se acepta el %1 de sus tokens.</translation>
    </message>
    <message>
        <source>Serving a language model</source>
        <translation>Servir un modelo de lenguaje</translation>
    </message>
    <message>
        <source>The model has only %1 layers, so some of the %2 pipeline stages would stay empty.</source>
        <translation>El modelo solo tiene %1 capas, así que algunas de las %2 etapas del pipeline quedarían vacías.</translation>
    </message>
    <message>
        <source>%1 of weights stay in the host&apos;s memory, and its CPU runs them: the experts of %2 layers.</source>
        <translation>%1 de pesos quedan en la memoria del host y los ejecuta su CPU: los expertos de %2 capas.</translation>
    </message>
    <message>
        <source>%1 of weights stay in the host&apos;s memory, and its CPU runs them: %2 whole layers.</source>
        <translation>%1 de pesos quedan en la memoria del host y los ejecuta su CPU: %2 capas enteras.</translation>
    </message>
    <message>
        <source>The model has no vision encoder of its own; %1 at %2 pixels is assumed.</source>
        <translation>El modelo no tiene codificador de visión propio; se supone %1 a %2 píxeles.</translation>
    </message>
    <message>
        <source>Requests that wait: %1.</source>
        <translation>Peticiones en espera: %1.</translation>
    </message>
    <message>
        <source>The model loads only once that limit is raised.</source>
        <translation>El modelo solo se carga si se sube ese límite.</translation>
    </message>
    <message>
        <source>With only %1 layers in the host, the rest would not fit on the device.</source>
        <translation>Con solo %1 capas en el host, el resto no cabría en el dispositivo.</translation>
    </message>
    <message>
        <source>Its software runs only networks of a fixed shape, and cannot run a language model.</source>
        <translation>Su software solo ejecuta redes de forma fija, no un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>The layout has no pipeline.</source>
        <translation>El reparto no tiene pipeline.</translation>
    </message>
    <message>
        <source>The global batch decides how much each device gets.</source>
        <translation>El lote global decide cuánto recibe cada dispositivo.</translation>
    </message>
    <message>
        <source>There is only one copy of the model, so nothing can be spread.</source>
        <translation>Solo hay una copia del modelo, así que no hay nada que repartir.</translation>
    </message>
    <message>
        <source>Optimiser state</source>
        <translation>Estado del optimizador</translation>
    </message>
    <message>
        <source>The format of Adam&apos;s moments; only FP32 keeps a master copy of the weights too.</source>
        <translation>El formato de los momentos de Adam; solo FP32 guarda además una copia maestra de los pesos.</translation>
    </message>
    <message>
        <source>Chunked loss</source>
        <translation>Pérdida por bloques</translation>
    </message>
    <message>
        <source>Computes the logits and the loss a few tokens at a time, to save memory.</source>
        <translation>Calcula los logits y la pérdida de pocos tokens cada vez, para ahorrar memoria.</translation>
    </message>
    <message>
        <source>Training a language model</source>
        <translation>Entrenar un modelo de lenguaje</translation>
    </message>
    <message>
        <source>Training a fixed-shape network</source>
        <translation>Entrenar una red de forma fija</translation>
    </message>
    <message>
        <source>QLoRA keeps the frozen weights in %1, so weights in %2 have no effect.</source>
        <translation>QLoRA guarda los pesos congelados en %1, así que los pesos en %2 no tienen efecto.</translation>
    </message>
    <message>
        <source>The optimiser&apos;s state does not fit in FP32, so %1 keeps it in BF16.</source>
        <translation>El estado del optimizador no cabe en memoria en FP32, así que %1 lo guarda en BF16.</translation>
    </message>
    <message>
        <source>Another window has changed it in your library, so it was kept. Look at it first.</source>
        <translation>Otra ventana lo ha cambiado en tu biblioteca, así que se ha conservado. Revísalo primero.</translation>
    </message>
    <message>
        <source>Llama 3.2 3B, quantised</source>
        <translation>Llama 3.2 3B, cuantizado</translation>
    </message>
    <message>
        <source>Llama 3.2 1B, quantised</source>
        <translation>Llama 3.2 1B, cuantizado</translation>
    </message>
    <message>
        <source>Matrix product</source>
        <translation>Producto de matrices</translation>
    </message>
    <message>
        <source>One kernel, m × k by k × n</source>
        <translation>Un kernel, m × k por k × n</translation>
    </message>
    <message>
        <source>The older A100 has no circuits for FP8.</source>
        <translation>La A100, más antigua, no tiene circuitos para FP8.</translation>
    </message>
    <message>
        <source>What happens to its speed if you ask it to multiply in FP8?</source>
        <translation>¿Qué pasa con su velocidad si le pides que multiplique en FP8?</translation>
    </message>
    <message>
        <source>It still makes %1 tokens a second, because it goes on multiplying in 16 bits. Sparsity is the same: a chip that cannot skip zeros multiplies them like any other number.</source>
        <translation>Sigue generando %1 tokens por segundo, porque continúa multiplicando en 16 bits. Con la dispersión pasa lo mismo: un chip que no puede saltarse los ceros los multiplica como cualquier otro número.</translation>
    </message>
    <message>
        <source>One kernel, launched from a recorded graph</source>
        <translation>Un kernel, lanzado desde un grafo grabado</translation>
    </message>
    <message>
        <source>%1 is made for other hardware, and does not run on %2.</source>
        <translation>%1 está hecho para otro hardware y no funciona en %2.</translation>
    </message>
    <message>
        <source>This study cannot take another card or workload.</source>
        <translation>Este estudio no admite otra tarjeta ni otra carga de trabajo.</translation>
    </message>
    <message>
        <source>%1 has no known %2 format for weights; the nearest format that it has is %3.</source>
        <translation>No consta que %1 tenga un formato %2 para los pesos; su formato más cercano es %3.</translation>
    </message>
    <message>
        <source>%1 on %2, fitted to runs on this vendor&apos;s devices</source>
        <translation>%1 en %2, ajustado a ejecuciones en dispositivos de este fabricante</translation>
    </message>
    <message>
        <source>Its batch cap is an assumption: %1.</source>
        <translation>Su límite de lote es un supuesto: %1.</translation>
    </message>
    <message>
        <source>Measured (a rate or a time)</source>
        <translation>Medido (una tasa o un tiempo)</translation>
    </message>
    <message>
        <source>Running a fixed-shape network does not use it.</source>
        <translation>No se usa al ejecutar una red de forma fija.</translation>
    </message>
    <message>
        <source>Moves what does not fit to the host&apos;s memory. With experts or layers, the host&apos;s CPU runs those.</source>
        <translation>Traslada a la memoria del host lo que no cabe. Con expertos o capas, los ejecuta la CPU del host.</translation>
    </message>
    <message>
        <source>ep: must be at most the %1 experts</source>
        <translation>ep: no puede superar los %1 expertos</translation>
    </message>
    <message>
        <source>Timing one kernel does not use it.</source>
        <translation>No se usa al cronometrar un solo kernel.</translation>
    </message>
    <message>
        <source>Serving a language model does not use it.</source>
        <translation>No se usa al servir un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>Training a language model does not use it.</source>
        <translation>No se usa al entrenar un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>Training a fixed-shape network does not use it.</source>
        <translation>No se usa al entrenar una red de forma fija.</translation>
    </message>
    <message>
        <source>The lowest power mode is %1, so that is used.</source>
        <translation>El modo de potencia más bajo es %1, así que se usa ese.</translation>
    </message>
    <message>
        <source>Give the host more memory</source>
        <translation>Dar más memoria al host</translation>
    </message>
    <message>
        <source>Approximate sizes: some parts of a “%1” model are left out or simplified.</source>
        <translation>Tamaños aproximados: algunas partes de un modelo «%1» se omiten o se simplifican.</translation>
    </message>
    <message>
        <source>On %1, the host holds %2 to %3 of its roof</source>
        <translation>%1, %2: el host la deja al %3 de su techo</translation>
    </message>
    <message>
        <source>Host memory per device (GB)</source>
        <translation>Memoria del host por dispositivo (GB)</translation>
    </message>
    <message>
        <source>Prices do not include a larger or faster host.</source>
        <translation>Los precios no incluyen un host más grande ni más rápido.</translation>
    </message>
    <message>
        <source>No provider of that tier is known to rent it.</source>
        <translation>No se conoce ningún proveedor de ese nivel que lo alquile.</translation>
    </message>
    <message>
        <source>It can only be rented.</source>
        <translation>Solo se puede alquilar.</translation>
    </message>
    <message>
        <source>The price of that date, plus the rise since</source>
        <translation>El precio de esa fecha, más la subida desde entonces</translation>
    </message>
    <message>
        <source>%1 of them need %2, which no office supplies, and their licence forbids data centres.</source>
        <translation>%1 unidades necesitan %2, que ninguna oficina suministra, y su licencia prohíbe los centros de datos.</translation>
    </message>
    <message>
        <source>%1 of them need %2, which no office supplies, and they are not sold for data centres.</source>
        <translation>%1 unidades necesitan %2, que ninguna oficina suministra, y no se venden para centros de datos.</translation>
    </message>
    <message>
        <source>%1 would have to work together, and no more than %2 are assumed to do so.</source>
        <translation>Tendrían que trabajar juntos %1, y se supone que no lo hacen más de %2.</translation>
    </message>
    <message>
        <source>%1 would have to work together, and the largest published cluster has %2.</source>
        <translation>Tendrían que trabajar juntos %1, y el mayor clúster publicado tiene %2.</translation>
    </message>
    <message>
        <source>Delivery is assumed to take %1 weeks, and the work starts in %2.</source>
        <translation>Se supone que la entrega tarda %1 semanas, y el trabajo empieza en %2.</translation>
    </message>
    <message>
        <source>Delivery takes %1 weeks or more, and the work starts in %2.</source>
        <translation>La entrega tarda %1 semanas o más, y el trabajo empieza en %2.</translation>
    </message>
    <message>
        <source>Its support ends in %1, and it would be kept until %2.</source>
        <translation>Su soporte termina en %1, y se conservaría hasta %2.</translation>
    </message>
    <message>
        <source>It is sold for phones, laptops or embedded products, not for servers or workstations.</source>
        <translation>Se vende para teléfonos, portátiles o productos integrados, no para servidores ni estaciones de trabajo.</translation>
    </message>
    <message>
        <source>Its sale ends in %1, and the product is made until %2.</source>
        <translation>Su venta termina en %1, y el producto se fabrica hasta %2.</translation>
    </message>
    <message>
        <source>Bandwidth of that SRAM</source>
        <translation>Ancho de banda de esa SRAM</translation>
    </message>
    <message>
        <source>Weeks from order to delivery</source>
        <translation>Semanas del pedido a la entrega</translation>
    </message>
    <message>
        <source>Year in which its sale or support ends</source>
        <translation>Año en que termina su venta o soporte</translation>
    </message>
    <message>
        <source>Its licence allows data centres</source>
        <translation>Su licencia permite centros de datos</translation>
    </message>
    <message>
        <source>Largest cluster shown to work</source>
        <translation>Mayor clúster demostrado</translation>
    </message>
    <message>
        <source>Its export is controlled</source>
        <translation>Su exportación está controlada</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Suministro</translation>
    </message>
    <message>
        <source>hyperscalers</source>
        <translation>hiperescaladores</translation>
    </message>
    <message>
        <source>neoclouds</source>
        <translation>neonubes</translation>
    </message>
    <message>
        <source>marketplaces</source>
        <translation>mercados</translation>
    </message>
    <message>
        <source>Not sold for this use</source>
        <translation>No se vende para esto</translation>
    </message>
    <message>
        <source>Arrives too late</source>
        <translation>Llega tarde</translation>
    </message>
    <message>
        <source>Not sold for long enough</source>
        <translation>No se vende tanto tiempo</translation>
    </message>
    <message>
        <source>Cannot be had this way</source>
        <translation>No se consigue así</translation>
    </message>
    <message>
        <source>Only %2 rent %1, so it is priced in that tier.</source>
        <translation>Solo los %2 alquilan %1, así que se valora en ese nivel.</translation>
    </message>
    <message>
        <source>Owning %1 would cost %2, but is ruled out.</source>
        <translation>Comprar %1 costaría %2, pero queda descartado.</translation>
    </message>
    <message>
        <source>Overruled by the user: %1</source>
        <translation>Anulado por el usuario: %1</translation>
    </message>
    <message>
        <source>one device with its host</source>
        <translation>un dispositivo con su host</translation>
    </message>
    <message>
        <source>%1 devices with their hosts</source>
        <translation>%1 dispositivos con sus hosts</translation>
    </message>
    <message>
        <source>one rack of %2</source>
        <translation>un rack de %2</translation>
    </message>
    <message>
        <source>%1 racks of %2</source>
        <translation>%1 racks de %2</translation>
    </message>
    <message>
        <source>one server of %1</source>
        <translation>un servidor de %1</translation>
    </message>
    <message>
        <source>%1 servers of %2</source>
        <translation>%1 servidores de %2</translation>
    </message>
    <message>
        <source>%1 idle</source>
        <translation>%1 en reposo</translation>
    </message>
    <message>
        <source>%1 spare</source>
        <translation>%1 de repuesto</translation>
    </message>
    <message>
        <source>with racks and staff</source>
        <translation>con racks y personal</translation>
    </message>
    <message>
        <source>It draws %1 at the system, over the %2 allowed.</source>
        <translation>Consume %1 en el sistema, más de los %2 permitidos.</translation>
    </message>
    <message>
        <source>It draws %1 at the facility, over the %2 allowed.</source>
        <translation>Consume %1 en la instalación, más de los %2 permitidos.</translation>
    </message>
    <message>
        <source>planned: no better</source>
        <translation>planificado: no mejora</translation>
    </message>
    <message>
        <source>planned: meets the targets</source>
        <translation>planificado: cumple los objetivos</translation>
    </message>
    <message>
        <source>planned: %1 cheaper</source>
        <translation>planificado: %1 más barato</translation>
    </message>
    <message>
        <source>planned: %1 fewer devices</source>
        <translation>planificado: %1 menos dispositivos</translation>
    </message>
    <message>
        <source>planned: no cheaper</source>
        <translation>planificado: no es más barato</translation>
    </message>
    <message>
        <source>The price is an assumption.</source>
        <translation>El precio es un supuesto.</translation>
    </message>
    <message>
        <source>No price is known for it.</source>
        <translation>No se conoce su precio.</translation>
    </message>
    <message>
        <source>It depends on how the network is exported and compiled.</source>
        <translation>Depende de cómo se exporte y compile la red.</translation>
    </message>
    <message>
        <source>Rafter knows no command for this run with %1.</source>
        <translation>Rafter no conoce ningún comando para esta ejecución con %1.</translation>
    </message>
    <message>
        <source>Time it with that runtime&apos;s own tools, and enter the result below.</source>
        <translation>Mídelo con las herramientas de ese runtime e introduce el resultado abajo.</translation>
    </message>
    <message>
        <source>Run it in a build of %1, and read the column “time”.</source>
        <translation>Ejecútalo en una compilación de %1 y lee la columna «time».</translation>
    </message>
    <message>
        <source>Build it with MPI=1, and give mpirun %1 hosts.</source>
        <translation>Compílalo con MPI=1 y da a mpirun %1 hosts.</translation>
    </message>
    <message>
        <source>PyTorch has no kernel for it in this form; each runtime brings its own.</source>
        <translation>PyTorch no tiene un kernel para ello en esta forma; cada runtime trae el suyo.</translation>
    </message>
    <message>
        <source>It needs PyTorch 2.5 or later, with Triton.</source>
        <translation>Necesita PyTorch 2.5 o posterior, con Triton.</translation>
    </message>
    <message>
        <source>It spans %1 nodes; add the runtime&apos;s flags that join them.</source>
        <translation>Abarca %1 nodos; añade las opciones del runtime que los unen.</translation>
    </message>
    <message>
        <source>Start %1 copies, each on its own devices, behind a load balancer.</source>
        <translation>Inicia %1 copias, cada una en sus dispositivos, tras un balanceador de carga.</translation>
    </message>
    <message>
        <source>It is sized for requests of %1 tokens, prompt and answer together.</source>
        <translation>Está dimensionado para peticiones de %1 tokens, entre prompt y respuesta.</translation>
    </message>
    <message>
        <source>The second line runs in a checkout of Ollama.</source>
        <translation>La segunda línea se ejecuta en una copia del repositorio de Ollama.</translation>
    </message>
    <message>
        <source>Name the model as Ollama does. It may end answers early, so check their lengths.</source>
        <translation>Nombra el modelo como lo hace Ollama. Puede acabar las respuestas antes, así que revisa su longitud.</translation>
    </message>
    <message>
        <source>It depends on your own training script or recipe.</source>
        <translation>Depende de tu propio script o receta de entrenamiento.</translation>
    </message>
    <message>
        <source>Its nodes or its pipeline stages would be too uneven.</source>
        <translation>Sus nodos o sus etapas quedarían demasiado desiguales.</translation>
    </message>
    <message>
        <source>Run it in a checkout of Megatron-LM on each of %1 nodes, with NODE_RANK and MASTER_ADDR set.</source>
        <translation>Ejecútalo en una copia de Megatron-LM en cada uno de los %1 nodos, con NODE_RANK y MASTER_ADDR definidos.</translation>
    </message>
    <message>
        <source>Run it in a checkout of Megatron-LM.</source>
        <translation>Ejecútalo en una copia del repositorio de Megatron-LM.</translation>
    </message>
    <message>
        <source>Set MODEL_ARGS to the flags that describe the model.</source>
        <translation>Pon en MODEL_ARGS las opciones que describen el modelo.</translation>
    </message>
    <message>
        <source>The global batch is rounded up to %1, which fills every micro-batch.</source>
        <translation>El lote global se redondea a %1, que llena todos los microlotes.</translation>
    </message>
    <message>
        <source>For tokens a second on each device, divide %1 by the seconds that a late iteration takes.</source>
        <translation>Para los tokens por segundo de cada dispositivo, divide %1 entre los segundos de una iteración tardía.</translation>
    </message>
    <message>
        <source>Set RUN_ARGS to the flags for your data, tokenizer, learning rate and checkpoints.</source>
        <translation>Pon en RUN_ARGS las opciones de tus datos, tokenizador, tasa de aprendizaje y puntos de control.</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>fijado</translation>
    </message>
    <message>
        <source>planned</source>
        <translation>planificado</translation>
    </message>
    <message>
        <source>Cheapest within the targets: %1, %2 at %3 tokens/s per user</source>
        <translation>Lo más barato dentro de los objetivos: %1, %2 a %3 tokens/s por usuario</translation>
    </message>
    <message>
        <source>Most within the targets: %1, %2 per device at %3 per user</source>
        <translation>El máximo dentro de los objetivos: %1, %2 por dispositivo a %3 por usuario</translation>
    </message>
    <message>
        <source>Cost against speed</source>
        <translation>Coste frente a velocidad</translation>
    </message>
    <message>
        <source>Throughput against speed</source>
        <translation>Rendimiento y velocidad</translation>
    </message>
    <message>
        <source>Tokens/s per user</source>
        <translation>Tokens/s por usuario</translation>
    </message>
    <message>
        <source>Cost per 1M tokens</source>
        <translation>Coste por 1 M de tokens</translation>
    </message>
    <message>
        <source>More requests at once serve more tokens, and each user more slowly.</source>
        <translation>Más peticiones a la vez sirven más tokens, y a cada usuario más despacio.</translation>
    </message>
    <message>
        <source>Hollow points miss the target for the first token.</source>
        <translation>Los puntos huecos incumplen el objetivo del primer token.</translation>
    </message>
    <message>
        <source>Each device costs what it does in the plan; fleets are not rounded up.</source>
        <translation>Cada dispositivo cuesta lo que en el plan; las flotas no se redondean.</translation>
    </message>
    <message>
        <source>target: %1 a token</source>
        <translation>objetivo: %1 por token</translation>
    </message>
    <message>
        <source>needs %1× its memory</source>
        <translation>necesita %1× su memoria</translation>
    </message>
    <message>
        <source>Needs 1 device</source>
        <translation>Requiere 1 disp.</translation>
    </message>
    <message>
        <source>Needs %1 devices</source>
        <translation>Requiere %1 disp.</translation>
    </message>
    <message>
        <source>%1 of its time goes to %2</source>
        <translation>El %1 del tiempo se va en: %2</translation>
    </message>
    <message>
        <source>%1× peak</source>
        <translation>%1× el pico</translation>
    </message>
    <message>
        <source>what-if</source>
        <translation>hipótesis</translation>
    </message>
    <message>
        <source>what-if: %1</source>
        <translation>hipótesis: %1</translation>
    </message>
    <message>
        <source>Over %1 at the system</source>
        <translation>Más de %1 en el sistema</translation>
    </message>
    <message>
        <source>Over %1 at the facility</source>
        <translation>Más de %1 en la instalación</translation>
    </message>
    <message>
        <source>Misses %1 a second</source>
        <translation>No llega a %1 por segundo</translation>
    </message>
    <message>
        <source>still waiting on memory</source>
        <translation>sigue esperando a la memoria</translation>
    </message>
    <message>
        <source>still limited by compute</source>
        <translation>sigue limitado por el cómputo</translation>
    </message>
    <message>
        <source>still waiting on the network</source>
        <translation>sigue esperando a la red</translation>
    </message>
    <message>
        <source>still waiting on the host</source>
        <translation>sigue esperando al host</translation>
    </message>
    <message>
        <source>still held by the power limit</source>
        <translation>sigue frenado por la potencia</translation>
    </message>
    <message>
        <source>now waiting on memory</source>
        <translation>ahora espera a la memoria</translation>
    </message>
    <message>
        <source>now limited by compute</source>
        <translation>ahora lo limita el cómputo</translation>
    </message>
    <message>
        <source>now waiting on the network</source>
        <translation>ahora espera a la red</translation>
    </message>
    <message>
        <source>now waiting on the host</source>
        <translation>ahora espera al host</translation>
    </message>
    <message>
        <source>now held by the power limit</source>
        <translation>ahora lo frena la potencia</translation>
    </message>
    <message>
        <source>%1 halves the bytes of weights read</source>
        <translation>%1 lee la mitad de bytes de pesos</translation>
    </message>
    <message>
        <source>%1 doubles the bytes of weights read</source>
        <translation>%1 lee el doble de bytes de pesos</translation>
    </message>
    <message>
        <source>%1 reads %2× the bytes of weights</source>
        <translation>%1 lee %2× los bytes de pesos</translation>
    </message>
    <message>
        <source>%1 halves the KV cache</source>
        <translation>%1 reduce la caché KV a la mitad</translation>
    </message>
    <message>
        <source>%1 makes the KV cache %2× as large</source>
        <translation>%1 multiplica la caché KV por %2</translation>
    </message>
    <message>
        <source>%2× the peak</source>
        <translation>%2× el pico</translation>
    </message>
    <message>
        <source>%1 doubles the peak</source>
        <translation>%1 duplica el pico</translation>
    </message>
    <message>
        <source>%1 has %2× the peak</source>
        <translation>%1 tiene %2× el pico</translation>
    </message>
    <message>
        <source>%1× the bandwidth</source>
        <translation>%1× el ancho de banda</translation>
    </message>
    <message>
        <source>%1× the memory</source>
        <translation>%1× la memoria</translation>
    </message>
    <message>
        <source>devices from %1 to %2</source>
        <translation>dispositivos de %1 a %2</translation>
    </message>
    <message>
        <source>%1 at once share each read of the weights</source>
        <translation>%1 a la vez comparten cada lectura de los pesos</translation>
    </message>
    <message>
        <source>only %1 at once, so weights are read more often</source>
        <translation>solo %1 a la vez, así que los pesos se leen más</translation>
    </message>
    <message>
        <source>the model is now %1</source>
        <translation>el modelo es ahora %1</translation>
    </message>
    <message>
        <source>“%1” is back on Auto</source>
        <translation>«%1» vuelve a Auto</translation>
    </message>
    <message>
        <source>“%1” is now %2</source>
        <translation>«%1» es ahora %2</translation>
    </message>
    <message>
        <source>Runs now: %1</source>
        <translation>Ya funciona: %1</translation>
    </message>
    <message>
        <source>No change: %1</source>
        <translation>Sin cambio: %1</translation>
    </message>
    <message>
        <source>Same speed; it needed %1 before</source>
        <translation>Misma velocidad; antes requería %1</translation>
    </message>
    <message>
        <source>now with %1</source>
        <translation>ahora con %1</translation>
    </message>
    <message>
        <source>%1 for each device: %2</source>
        <translation>%1 por dispositivo: %2</translation>
    </message>
    <message>
        <source>%1. No price is known for it.</source>
        <translation>%1. No se conoce su precio.</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>%1 en total</translation>
    </message>
    <message>
        <source>%1, %2: %3.</source>
        <translation>%1, %2: %3.</translation>
    </message>
    <message>
        <source>Owning buys %1.</source>
        <translation>Se compra: %1.</translation>
    </message>
    <message>
        <source>speech, audio, voice, transcription, ASR</source>
        <translation>habla, audio, voz, transcripción, reconocimiento de voz</translation>
    </message>
    <message>
        <source>embeddings, retrieval, reranking, semantic search, RAG</source>
        <translation>embeddings, recuperación, reordenación, búsqueda semántica, RAG</translation>
    </message>
    <message>
        <source>RAG, long context, questions about documents</source>
        <translation>RAG, contexto largo, preguntas sobre documentos</translation>
    </message>
    <message>
        <source>chatbot, LLM, text generation</source>
        <translation>chatbot, LLM, generación de texto</translation>
    </message>
    <message>
        <source>agents, thinking, mathematics</source>
        <translation>agentes, razonamiento, matemáticas</translation>
    </message>
    <message>
        <source>coding, programming, copilot</source>
        <translation>código, programación, copiloto</translation>
    </message>
    <message>
        <source>mixture of experts, MoE</source>
        <translation>mezcla de expertos, MoE</translation>
    </message>
    <message>
        <source>vision, object detection, camera, video, robots, cars</source>
        <translation>visión, detección de objetos, cámara, vídeo, robots, coches</translation>
    </message>
    <message>
        <source>vision, image classification, photos</source>
        <translation>visión, clasificación de imágenes, fotos</translation>
    </message>
    <message>
        <source>multimodal, vision and language, VLM</source>
        <translation>multimodal, visión y lenguaje, VLM</translation>
    </message>
    <message>
        <source>diffusion, text to image, pictures</source>
        <translation>difusión, texto a imagen, imágenes</translation>
    </message>
    <message>
        <source>recommender, ranking, advertising, feeds</source>
        <translation>recomendador, clasificación, publicidad, feeds</translation>
    </message>
    <message>
        <source>%1 achieved, %2 peak (%3)</source>
        <translation>%1 logrado, %2 pico (%3)</translation>
    </message>
    <message>
        <source>%1 achieved, %2 peak</source>
        <translation>%1 logrado, %2 pico</translation>
    </message>
    <message>
        <source>%1 leads %2, with a chance of %3</source>
        <translation>%1 supera a %2, con una probabilidad del %3</translation>
    </message>
    <message>
        <source>TOPS for each watt, %1, %2</source>
        <translation>TOPS por vatio, %1, %2</translation>
    </message>
    <message>
        <source>This work only moves data between devices, so there is no arithmetic to show. Its time is on each card.</source>
        <translation>Este trabajo solo mueve datos entre dispositivos, así que no hay aritmética que mostrar. Su tiempo está en cada tarjeta.</translation>
    </message>
    <message>
        <source>Another processor runs what the chip lacks.</source>
        <translation>Otro procesador ejecuta lo que le falta al chip.</translation>
    </message>
    <message>
        <source>The device waits while the host runs the weights that it holds.</source>
        <translation>El dispositivo espera mientras el host ejecuta los pesos que guarda.</translation>
    </message>
    <message>
        <source>kernels reach only part of the bandwidth</source>
        <translation>los kernels alcanzan solo parte del ancho de banda</translation>
    </message>
    <message>
        <source>padding and software leave units idle</source>
        <translation>el relleno y el software dejan unidades ociosas</translation>
    </message>
    <message>
        <source>some operators wait on compute instead</source>
        <translation>algunos operadores esperan en cambio al cómputo</translation>
    </message>
    <message>
        <source>some operators wait on memory instead</source>
        <translation>algunos operadores esperan en cambio a la memoria</translation>
    </message>
    <message>
        <source>some work runs on the slower vector units</source>
        <translation>parte del trabajo va a las unidades vectoriales, más lentas</translation>
    </message>
    <message>
        <source>some work runs on another processor</source>
        <translation>parte del trabajo va a otro procesador</translation>
    </message>
    <message>
        <source>the devices wait for each other</source>
        <translation>los dispositivos se esperan entre sí</translation>
    </message>
    <message>
        <source>the chip waits for the host</source>
        <translation>el chip espera al host</translation>
    </message>
    <message>
        <source>the power limit lowers the clock</source>
        <translation>el límite de potencia baja el reloj</translation>
    </message>
    <message>
        <source>At its roof</source>
        <translation>En su techo</translation>
    </message>
    <message>
        <source>%1 of its roof: %2</source>
        <translation>%1 de su techo: %2</translation>
    </message>
    <message>
        <source>SRAM (assumed)</source>
        <translation>SRAM (supuesto)</translation>
    </message>
    <message>
        <source>SRAM</source>
        <translation>SRAM</translation>
    </message>
    <message>
        <source>host&apos;s memory</source>
        <translation>memoria del host</translation>
    </message>
    <message>
        <source>A roof is the most that a device can do; a workload shows how near it gets</source>
        <translation>Un techo es lo máximo que da un dispositivo; una carga muestra cuánto se acerca</translation>
    </message>
    <message>
        <source>Hyperscalers</source>
        <translation>Hiperescaladores</translation>
    </message>
    <message>
        <source>Neoclouds</source>
        <translation>Neonubes</translation>
    </message>
    <message>
        <source>Marketplaces</source>
        <translation>Mercados</translation>
    </message>
    <message>
        <source>Attention, prefill</source>
        <translation>Atención, prefill</translation>
    </message>
    <message>
        <source>Attention, decode</source>
        <translation>Atención, decodificación</translation>
    </message>
    <message>
        <source>Latent attention, decode</source>
        <translation>Atención latente, decodificación</translation>
    </message>
    <message>
        <source>RMS norm</source>
        <translation>Norma RMS</translation>
    </message>
    <message>
        <source>Gated SiLU</source>
        <translation>SiLU con puerta</translation>
    </message>
    <message>
        <source>Rotary embedding</source>
        <translation>Embedding rotatorio</translation>
    </message>
    <message>
        <source>Elementwise sum</source>
        <translation>Suma por elementos</translation>
    </message>
    <message>
        <source>All-reduce</source>
        <translation>All-reduce</translation>
    </message>
    <message>
        <source>All-gather</source>
        <translation>All-gather</translation>
    </message>
    <message>
        <source>Reduce-scatter</source>
        <translation>Reduce-scatter</translation>
    </message>
    <message>
        <source>All-to-all</source>
        <translation>All-to-all</translation>
    </message>
    <message>
        <source>Send and receive</source>
        <translation>Enviar y recibir</translation>
    </message>
    <message>
        <source>Dispatch to experts</source>
        <translation>Envío a los expertos</translation>
    </message>
    <message>
        <source>Combine from experts</source>
        <translation>Combinación desde los expertos</translation>
    </message>
    <message>
        <source>FP8, block scales</source>
        <translation>FP8, escalas por bloque</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Equilibrado</translation>
    </message>
    <message>
        <source>Skewed, as real traffic</source>
        <translation>Sesgado, como el tráfico real</translation>
    </message>
    <message>
        <source>%1 [%2]</source>
        <translation>%1 [%2]</translation>
    </message>
    <message>
        <source>not for sale</source>
        <translation>no está a la venta</translation>
    </message>
    <message>
        <source>no rent is known</source>
        <translation>no se conoce alquiler</translation>
    </message>
    <message>
        <source>not promised</source>
        <translation>sin garantía</translation>
    </message>
    <message>
        <source>Racks, facility power</source>
        <translation>Racks, potencia de la instalación</translation>
    </message>
    <message>
        <source>in an office</source>
        <translation>en una oficina</translation>
    </message>
    <message>
        <source>1 rack</source>
        <translation>1 rack</translation>
    </message>
    <message>
        <source>%1 racks</source>
        <translation>%1 racks</translation>
    </message>
    <message>
        <source>at the provider</source>
        <translation>en el proveedor</translation>
    </message>
    <message>
        <source>Cost in all</source>
        <translation>Coste total</translation>
    </message>
    <message>
        <source>For all %1 units</source>
        <translation>Para las %1 unidades</translation>
    </message>
    <message>
        <source>For all %1 runs</source>
        <translation>Para las %1 ejecuciones</translation>
    </message>
    <message>
        <source>If owned</source>
        <translation>Si se compra</translation>
    </message>
    <message>
        <source>If rented</source>
        <translation>Si se alquila</translation>
    </message>
    <message>
        <source>Rents of</source>
        <translation>Alquileres de</translation>
    </message>
    <message>
        <source>Chance of being the cheapest</source>
        <translation>Probabilidad de ser lo más barato</translation>
    </message>
    <message>
        <source>Each target, beside its estimate at full load</source>
        <translation>Cada objetivo, junto a su estimación a plena carga</translation>
    </message>
    <message>
        <source>%1 %2 at the peak</source>
        <translation>%1 %2 en el pico</translation>
    </message>
    <message>
        <source>99% of first tokens within %1</source>
        <translation>99 % de los primeros tokens en %1</translation>
    </message>
    <message>
        <source>First token within %1</source>
        <translation>Primer token en %1</translation>
    </message>
    <message>
        <source>Each token within %1</source>
        <translation>Cada token en %1</translation>
    </message>
    <message>
        <source>A run within %1</source>
        <translation>Una ejecución en %1</translation>
    </message>
    <message>
        <source>At most %1 at the system</source>
        <translation>Como mucho %1 en el sistema</translation>
    </message>
    <message>
        <source>At most %1 at the facility</source>
        <translation>Como mucho %1 en la instalación</translation>
    </message>
    <message>
        <source>Ready within %1 weeks</source>
        <translation>Listo en %1 semanas</translation>
    </message>
    <message>
        <source>needs no delivery</source>
        <translation>no requiere entrega</translation>
    </message>
    <message>
        <source>%1 weeks</source>
        <translation>%1 semanas</translation>
    </message>
    <message>
        <source>On sale for %1 years</source>
        <translation>A la venta durante %1 años</translation>
    </message>
    <message>
        <source>sold until %1</source>
        <translation>se vende hasta %1</translation>
    </message>
    <message>
        <source>not published</source>
        <translation>no publicado</translation>
    </message>
    <message>
        <source>The choice</source>
        <translation>La elección</translation>
    </message>
    <message>
        <source>Best hardware</source>
        <translation>Mejor hardware</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Elección</translation>
    </message>
    <message>
        <source>Runner-up</source>
        <translation>Segunda opción</translation>
    </message>
    <message>
        <source>Before you sign</source>
        <translation>Antes de firmar</translation>
    </message>
    <message>
        <source>What would change the answer</source>
        <translation>Qué cambiaría la respuesta</translation>
    </message>
    <message>
        <source>Why each card is out</source>
        <translation>Por qué se descarta cada tarjeta</translation>
    </message>
    <message>
        <source>Each replica: %1.</source>
        <translation>Cada réplica: %1.</translation>
    </message>
    <message>
        <source>%1: %2 a device-hour, the median of %3 (%4). %5</source>
        <translation>%1: %2 por hora de dispositivo, la mediana de %3 (%4). %5</translation>
    </message>
    <message>
        <source>%1 runs a year</source>
        <translation>%1 ejecuciones al año</translation>
    </message>
    <message>
        <source>Owning %1 beats renting on demand above %2 runs a year</source>
        <translation>Comprar %1 supera al alquiler bajo demanda con más de %2 ejecuciones al año</translation>
    </message>
    <message>
        <source>For all the runs that are planned.</source>
        <translation>Para todas las ejecuciones previstas.</translation>
    </message>
    <message>
        <source>Runs a year</source>
        <translation>Ejecuciones al año</translation>
    </message>
    <message>
        <source>Cheapest, %1</source>
        <translation>Lo más barato, %1</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Prob.</translation>
    </message>
    <message>
        <source>Rent from %1: the median provider, and the range</source>
        <translation>Alquiler en %1: el proveedor mediano, y el rango</translation>
    </message>
    <message>
        <source>Rent, porting included</source>
        <translation>Alquiler, con la adaptación</translation>
    </message>
    <message>
        <source>Facility power at the peak</source>
        <translation>Potencia de la instalación en el pico</translation>
    </message>
    <message>
        <source>The chip is throttled to stay within %1, which sets its speed.</source>
        <translation>El chip se frena para no pasar de %1, lo que fija su velocidad.</translation>
    </message>
    <message>
        <source>Part of the model falls back to the host, for %1 of the time; another model may be slower still.</source>
        <translation>Parte del modelo recurre al host, durante el %1 del tiempo; otro modelo puede ser aún más lento.</translation>
    </message>
    <message>
        <source>The run may take up to %1: its chance of being in time is %2. More devices buy a margin.</source>
        <translation>La ejecución puede tardar hasta %1: su probabilidad de llegar a tiempo es del %2. Más dispositivos dan margen.</translation>
    </message>
    <message>
        <source>The speed may be off by %1 to %2, so the job may take %3 devices.</source>
        <translation>La velocidad puede desviarse de %1 a %2, así que el trabajo puede requerir %3 dispositivos.</translation>
    </message>
    <message>
        <source>The rent of %1, %2 an hour, rests on a price of %3; get a quote.</source>
        <translation>El alquiler de %1, %2 por hora, se basa en un precio del %3; pide un presupuesto.</translation>
    </message>
    <message>
        <source>The runner-up, %1, has an assumed price, which may decide.</source>
        <translation>La segunda opción, %1, tiene un precio supuesto, que puede ser decisivo.</translation>
    </message>
    <message>
        <source>No end of sale is published for %1; get its supply for %2 years in writing.</source>
        <translation>No se ha publicado el fin de venta de %1; pide por escrito su suministro durante %2 años.</translation>
    </message>
    <message>
        <source>%1 devices on one network are seldom free on demand; book them ahead.</source>
        <translation>Rara vez hay %1 dispositivos libres en una misma red bajo demanda; resérvalos con antelación.</translation>
    </message>
    <message>
        <source>Delivery may take %1 weeks; state when the work starts to have that checked.</source>
        <translation>La entrega puede tardar %1 semanas; indica cuándo empieza el trabajo para comprobarlo.</translation>
    </message>
    <message>
        <source>The licence of %1 forbids data centres; ask the provider how it complies.</source>
        <translation>La licencia de %1 prohíbe los centros de datos; pregunta al proveedor cómo la cumple.</translation>
    </message>
    <message>
        <source>US export controls may keep %1 from China and some other countries.</source>
        <translation>Los controles de exportación de EE. UU. pueden vetar %1 en China y otros países.</translation>
    </message>
    <message>
        <source>No provider promises your latency targets, and each limits the rate of requests; test both.</source>
        <translation>Ningún proveedor garantiza tus objetivos de latencia, y todos limitan el ritmo de peticiones; prueba ambas cosas.</translation>
    </message>
    <message>
        <source>Providers often serve a quantised model, and may withdraw an old one.</source>
        <translation>Los proveedores suelen servir un modelo cuantizado, y pueden retirar uno antiguo.</translation>
    </message>
    <message>
        <source>The %1 providers ask from %2 to %3; the median is used.</source>
        <translation>Los %1 proveedores piden de %2 a %3; se usa la mediana.</translation>
    </message>
    <message>
        <source>It is %2.</source>
        <translation>Se considera %2.</translation>
    </message>
    <message>
        <source>Best: %1. Its chance of being the cheapest is %2.</source>
        <translation>Lo mejor: %1. Su probabilidad de ser lo más barato: %2.</translation>
    </message>
    <message>
        <source>Chance cheapest</source>
        <translation>Prob. de ganar</translation>
    </message>
    <message>
        <source>You give up control of latency, of precision and of where the data goes.</source>
        <translation>Renuncias a controlar la latencia, la precisión y adónde van los datos.</translation>
    </message>
    <message>
        <source>Throughput for each device (%1)</source>
        <translation>Rendimiento por dispositivo (%1)</translation>
    </message>
    <message>
        <source>The cheapest seller of tokens, %1, asks only %2, perhaps for a quantised model.</source>
        <translation>El vendedor de tokens más barato, %1, pide solo %2, quizá por un modelo cuantizado.</translation>
    </message>
    <message>
        <source>Hardware cannot pay below a peak of %1 %2, which is %3 times today&apos;s.</source>
        <translation>El hardware no compensa por debajo de un pico de %1 %2, que es %3 veces el actual.</translation>
    </message>
    <message>
        <source>Owning %1 beats renting it on demand from %2 runs a year.</source>
        <translation>Comprar %1 supera a alquilarlo bajo demanda desde %2 ejecuciones al año.</translation>
    </message>
    <message>
        <source>Only %1 rent %2, for %3.</source>
        <translation>Solo los %1 alquilan %2, por %3.</translation>
    </message>
    <message>
        <source>In that tier, %1 costs %2.</source>
        <translation>En ese nivel, %1 cuesta %2.</translation>
    </message>
    <message>
        <source>In %1, %2 costs %3 less.</source>
        <translation>En %1, %2 cuesta un %3 menos.</translation>
    </message>
    <message>
        <source>Cards with pinned inputs: %1.</source>
        <translation>Tarjetas con entradas fijadas: %1.</translation>
    </message>
    <message>
        <source>The cheapest choice is %1, %2: a run takes %4 and costs %3.</source>
        <translation>Lo más barato es %1, %2: una ejecución tarda %4 y cuesta %3.</translation>
    </message>
    <message>
        <source>The cheapest choice is %1, at %2 %3.</source>
        <translation>Lo más barato es %1, a %2 %3.</translation>
    </message>
    <message>
        <source>The cheapest choice is %1, %2: %3 %4, or %5 in all.</source>
        <translation>Lo más barato es %1, %2: %3 %4, o %5 en total.</translation>
    </message>
    <message>
        <source>Its chance of being the cheapest is %1; %2 costs the same.</source>
        <translation>Su probabilidad de ser lo más barato: %1; %2 cuesta lo mismo.</translation>
    </message>
    <message>
        <source>Its chance of being the cheapest is %1; the next card, %2, costs %3 more.</source>
        <translation>Su probabilidad de ser lo más barato: %1; la siguiente tarjeta, %2, cuesta un %3 más.</translation>
    </message>
    <message>
        <source>Its chance of being the cheapest is %1; the next card, %2, costs %3 times as much.</source>
        <translation>Su probabilidad de ser lo más barato: %1; la siguiente tarjeta, %2, cuesta %3 veces más.</translation>
    </message>
    <message>
        <source>To settle it, benchmark your model on %1 and %2.</source>
        <translation>Para decidirlo, mide tu modelo en %1 y %2.</translation>
    </message>
    <message>
        <source>To settle it, get quotes for %1 and %2.</source>
        <translation>Para decidirlo, pide presupuestos de %1 y %2.</translation>
    </message>
    <message>
        <source>To settle it, get quotes for tokens and for %1, and test both.</source>
        <translation>Para decidirlo, pide presupuestos de tokens y de %1, y prueba ambos.</translation>
    </message>
    <message>
        <source>Its chance of being the cheapest is %1.</source>
        <translation>Su probabilidad de ser lo más barato: %1.</translation>
    </message>
    <message>
        <source>No price is known for the cards that meet the targets. Enter one among the assumptions.</source>
        <translation>No se conoce el precio de las tarjetas que cumplen los objetivos. Introduce uno en los supuestos.</translation>
    </message>
    <message>
        <source>No card on the board meets the targets and can be had. Relax a target, release a pinned input, or try other hardware.</source>
        <translation>Ninguna tarjeta del tablero cumple los objetivos y se puede conseguir. Relaja un objetivo, libera una entrada fijada o prueba otro hardware.</translation>
    </message>
    <message>
        <source>No other card on the board meets the targets, can be had and has a price.</source>
        <translation>Ninguna otra tarjeta del tablero cumple los objetivos, se puede conseguir y tiene precio.</translation>
    </message>
    <message>
        <source>Run it on %1. %2 is in the same product, and takes more energy for the same work.</source>
        <translation>Ejecútalo en %1. %2 está en el mismo producto, y gasta más energía en el mismo trabajo.</translation>
    </message>
    <message>
        <source>%2 of %1 tokens, for %3</source>
        <translation>%2 de %1 tokens, durante %3</translation>
    </message>
    <message>
        <source>%2 of %1 samples, for %3</source>
        <translation>%2 de %1 muestras, durante %3</translation>
    </message>
    <message>
        <source>One run a year</source>
        <translation>Una ejecución al año</translation>
    </message>
    <message>
        <source>your price</source>
        <translation>tu precio</translation>
    </message>
    <message>
        <source>Years on sale</source>
        <translation>Años a la venta</translation>
    </message>
    <message>
        <source>Share that is in a data centre</source>
        <translation>Parte que está en un centro de datos</translation>
    </message>
    <message>
        <source>May be owned (1 or 0)</source>
        <translation>Se puede comprar (1 o 0)</translation>
    </message>
    <message>
        <source>May be rented (1 or 0)</source>
        <translation>Se puede alquilar (1 o 0)</translation>
    </message>
    <message>
        <source>The host&apos;s CPU runs the weights that it holds: %1 of the operators&apos; time</source>
        <translation>La CPU del host ejecuta los pesos que guarda: %1 del tiempo de los operadores</translation>
    </message>
    <message>
        <source>Neocloud</source>
        <translation>Neonube</translation>
    </message>
    <message>
        <source>A cloud that rents little but accelerators, for far less than the largest clouds ask.</source>
        <translation>Una nube que alquila casi solo aceleradores, por mucho menos que las mayores nubes.</translation>
    </message>
    <message>
        <source>How often a card comes out cheapest when every speed and price is drawn from its likely range.</source>
        <translation>Cuántas veces una tarjeta resulta la más barata al sortear cada velocidad y precio dentro de su rango probable.</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fijado</translation>
    </message>
    <message>
        <source>Set by you, where Rafter would otherwise choose what meets the targets at the least cost.</source>
        <translation>Lo has puesto tú, donde Rafter elegiría lo que cumple los objetivos al menor coste.</translation>
    </message>
    <message>
        <source>Rounded up to whole replicas, that is %1. Owning buys %2.</source>
        <translation>Redondeado a réplicas enteras, son %1. Se compra: %2.</translation>
    </message>
    <message>
        <source>Least time for the host&apos;s memory traffic</source>
        <translation>Tiempo mínimo del tráfico de memoria del host</translation>
    </message>
    <message>
        <source>bytes that the host&apos;s CPU moves</source>
        <translation>bytes que mueve la CPU del host</translation>
    </message>
    <message>
        <source>host&apos;s bandwidth</source>
        <translation>ancho de banda del host</translation>
    </message>
    <message>
        <source>Least time with the host</source>
        <translation>Tiempo mínimo con el host</translation>
    </message>
    <message>
        <source>least time with the host</source>
        <translation>tiempo mínimo con el host</translation>
    </message>
    <message>
        <source>host&apos;s CPU</source>
        <translation>CPU del host</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>kernel</translation>
    </message>
    <message>
        <source>Risks</source>
        <translation>Riesgos</translation>
    </message>
    <message>
        <source>Run the same benchmark on %1, which may prove the cheaper.</source>
        <translation>Haz la misma prueba en %1, que puede resultar más barato.</translation>
    </message>
    <message>
        <source>%1 replicas of %2 × %3, behind a load balancer</source>
        <translation>%1 réplicas de %2 × %3, tras un balanceador de carga</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 de %2: %3</translation>
    </message>
    <message>
        <source>The figures are for %1</source>
        <translation>Las cifras son de %1</translation>
    </message>
    <message>
        <source>%1 (pinned)</source>
        <translation>%1 (fijado)</translation>
    </message>
    <message>
        <source>Memory on each device</source>
        <translation>Memoria en cada dispositivo</translation>
    </message>
    <message>
        <source>Expect</source>
        <translation>Se espera</translation>
    </message>
    <message>
        <source>The command that starts it</source>
        <translation>El comando que lo inicia</translation>
    </message>
    <message>
        <source>In place of %1, give the path or the name of your checkpoint.</source>
        <translation>En lugar de %1, pon la ruta o el nombre de tu checkpoint.</translation>
    </message>
    <message>
        <source>Datasheets give the ceilings. The share of them that a chip reaches is fitted to timed kernels, and what software adds to published runs, for a runtime on a family of devices and never for a model.</source>
        <translation>Las fichas técnicas dan los techos. La parte que alcanza un chip se ajusta a kernels medidos, y lo que añade el software a ejecuciones publicadas, por runtime y familia de dispositivos y nunca por modelo.</translation>
    </message>
    <message>
        <source>Costs compare equal work: for each card, the load, layout, runtime and count that were not pinned are planned for the same demand and targets. A cost&apos;s range covers the errors of speed and price. A listed price is assumed to be within %1, and an assumed or outdated one within %2. The chances come from a seeded draw over those ranges, in which cards of one vendor, family or market err together.</source>
        <translation>Los costes comparan el mismo trabajo: en cada tarjeta, la carga, el reparto, el runtime y el número no fijados se planifican para la misma demanda y objetivos. El rango de un coste cubre los errores de velocidad y precio. Se supone que un precio publicado acierta dentro de un %1, y uno supuesto o antiguo dentro de un %2. Las probabilidades salen de un sorteo reproducible en esos rangos, en el que las tarjetas de un mismo fabricante, familia o mercado yerran juntas.</translation>
    </message>
    <message>
        <source>%1, %2 tokens in and %3 out</source>
        <translation>%1, %2 tokens de entrada y %3 de salida</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Todas las tarjetas</translation>
    </message>
    <message>
        <source>For the engineer</source>
        <translation>Para ingeniería</translation>
    </message>
    <message>
        <source>Appendix: sources</source>
        <translation>Apéndice: fuentes</translation>
    </message>
    <message>
        <source>One device, %1</source>
        <translation>Un dispositivo, %1</translation>
    </message>
    <message>
        <source>Small figures are the likely range, meant to hold four real runs in five. Memory and watts are for one device. TOPS/W is as achieved in the card&apos;s format (power: %1).</source>
        <translation>Las cifras pequeñas son el rango probable, pensado para abarcar cuatro de cada cinco ejecuciones reales. La memoria y los vatios son de un dispositivo. TOPS/W es lo logrado en el formato de la tarjeta (potencia: %1).</translation>
    </message>
    <message>
        <source>%1 (the user&apos;s)</source>
        <translation>%1 (del usuario)</translation>
    </message>
    <message>
        <source>%1 defaults of its kind</source>
        <translation>%1 valores por defecto de su tipo</translation>
    </message>
    <message>
        <source>Rafter&apos;s catalog shows each figure beside its source. The assumptions cite this list too.</source>
        <translation>El catálogo de Rafter muestra cada cifra junto a su fuente. Los supuestos también citan esta lista.</translation>
    </message>
    <message>
        <source>Assumed, or second-hand</source>
        <translation>Supuesto, o de segunda mano</translation>
    </message>
    <message>
        <source>Its architecture</source>
        <translation>Su arquitectura</translation>
    </message>
    <message>
        <source>%1 finishes before %2, with a chance of %3</source>
        <translation>%1 termina antes que %2, con una probabilidad del %3</translation>
    </message>
    <message>
        <source>A network takes only an offline load, which chooses the batch size if none is given.</source>
        <translation>Una red solo admite carga offline, que elige el tamaño del lote si no se indica.</translation>
    </message>
    <message>
        <source>A training cluster is as busy as its runs a year make it.</source>
        <translation>Un clúster de entrenamiento está tan ocupado como lo hacen sus ejecuciones al año.</translation>
    </message>
    <message>
        <source>The parts of a product are always bought.</source>
        <translation>Las piezas de un producto siempre se compran.</translation>
    </message>
    <message>
        <source>The device can only be rented, so nothing has to be delivered.</source>
        <translation>El dispositivo solo se puede alquilar, así que no hay nada que entregar.</translation>
    </message>
    <message>
        <source>There is no choice of clouds for this device.</source>
        <translation>No hay nubes entre las que elegir para este dispositivo.</translation>
    </message>
    <message>
        <source>How long the hardware, or one unit of a product, is in use.</source>
        <translation>Cuánto tiempo se usa el hardware, o una unidad de un producto.</translation>
    </message>
    <message>
        <source>The most that all chips and their hosts may draw, without cooling.</source>
        <translation>Lo máximo que pueden consumir todos los chips y sus hosts, sin refrigeración.</translation>
    </message>
    <message>
        <source>Facility power within (kW)</source>
        <translation>Potencia de la instalación hasta (kW)</translation>
    </message>
    <message>
        <source>The most that may be drawn at the meter, with cooling and losses.</source>
        <translation>Lo máximo que se puede consumir en el contador, con refrigeración y pérdidas.</translation>
    </message>
    <message>
        <source>Starts in (weeks)</source>
        <translation>Empieza en (semanas)</translation>
    </message>
    <message>
        <source>Hardware that takes longer to arrive is not bought.</source>
        <translation>El hardware que tarde más en llegar no se compra.</translation>
    </message>
    <message>
        <source>Rent from</source>
        <translation>Alquilar en</translation>
    </message>
    <message>
        <source>Whose rents are compared: the largest clouds, GPU specialists (the default), or marketplaces.</source>
        <translation>De quién se comparan los alquileres: las mayores nubes, los especialistas en GPU (por defecto) o los mercados.</translation>
    </message>
    <message>
        <source>Units a year</source>
        <translation>Unidades al año</translation>
    </message>
    <message>
        <source>How many of the product are made; they share its engineering.</source>
        <translation>Cuántas unidades del producto se fabrican; se reparten su ingeniería.</translation>
    </message>
    <message>
        <source>How long the product is made; its chip must be sold that long.</source>
        <translation>Cuánto tiempo se fabrica el producto; su chip debe venderse todo ese tiempo.</translation>
    </message>
    <message>
        <source>A collective waits for the links alone.</source>
        <translation>Una colectiva solo espera a los enlaces.</translation>
    </message>
    <message>
        <source>A token with one expert goes to one device, however many experts there are.</source>
        <translation>Un token con un solo experto va a un dispositivo, haya los expertos que haya.</translation>
    </message>
    <message>
        <source>The memory in use does not peak at the loss.</source>
        <translation>La memoria en uso no alcanza su máximo en la pérdida.</translation>
    </message>
    <message>
        <source>Hardware that is bought or reserved is paid for by these runs.</source>
        <translation>El hardware comprado o reservado lo pagan estas ejecuciones.</translation>
    </message>
    <message>
        <source>Mean demand divided by peak demand</source>
        <translation>Demanda media dividida entre la demanda pico</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>ejecuciones</translation>
    </message>
    <message>
        <source>A cluster that is bought or reserved does these runs and nothing else</source>
        <translation>Un clúster comprado o reservado hace estas ejecuciones y nada más</translation>
    </message>
    <message>
        <source>Desktops, boards and modules pay for racks, staff and cooling only on what is above it</source>
        <translation>Los equipos de sobremesa, placas y módulos pagan racks, personal y refrigeración solo por lo que lo supera</translation>
    </message>
    <message>
        <source>Rise of rents that are out of date</source>
        <translation>Subida de los alquileres desactualizados</translation>
    </message>
    <message>
        <source>The median of 12 rents that were listed both before and after June 2026; hyperscalers’ did not move</source>
        <translation>La mediana de 12 alquileres publicados antes y después de junio de 2026; los de los hiperescaladores no cambiaron</translation>
    </message>
    <message>
        <source>Enter a provider’s price, with its charge for the prompts included; 0 takes the listed prices</source>
        <translation>Introduce el precio de un proveedor, con su cargo por los prompts; 0 toma los precios publicados</translation>
    </message>
    <message>
        <source>For one year on sale, unless the workload says more; they share the porting effort</source>
        <translation>Para un año a la venta, salvo que la carga indique más; se reparten el esfuerzo de adaptación</translation>
    </message>
    <message>
        <source>How many chips of each kind get through 15T tokens in 90 days, and what does the run cost?</source>
        <translation>¿Cuántos chips de cada tipo procesan 15 billones de tokens en 90 días, y cuánto cuesta la ejecución?</translation>
    </message>
    <message>
        <source>Too many to be had</source>
        <translation>No se consiguen tantos</translation>
    </message>
    <message>
        <source>planned: it would run</source>
        <translation>planificado: funcionaría</translation>
    </message>
    <message>
        <source>No card with a price keeps the targets at any load</source>
        <translation>Ninguna tarjeta con precio cumple los objetivos con ninguna carga</translation>
    </message>
    <message>
        <source>%1 full</source>
        <translation>al %1</translation>
    </message>
    <message>
        <source>It needs %1 times the memory of a device; the weights alone take %2 of it.</source>
        <translation>Necesita %1 veces la memoria de un dispositivo; solo los pesos ocupan el %2.</translation>
    </message>
    <message>
        <source>%1 halves bytes, doubles peak</source>
        <translation>%1, mitad de bytes, doble pico</translation>
    </message>
    <message>
        <source>fewer weights to read, and %1</source>
        <translation>menos pesos que leer y %1</translation>
    </message>
    <message>
        <source>%1 has %2× the bytes and %3× the peak</source>
        <translation>%1 tiene %2× los bytes y %3× el pico</translation>
    </message>
    <message>
        <source>more time on %1</source>
        <translation>más tiempo en: %1</translation>
    </message>
    <message>
        <source>less time on %1</source>
        <translation>menos tiempo en: %1</translation>
    </message>
    <message>
        <source>%1 at once spill out of the chip&apos;s SRAM</source>
        <translation>%1 a la vez desbordan la SRAM del chip</translation>
    </message>
    <message>
        <source>Same speed; it cost %1 before</source>
        <translation>Misma velocidad; antes costaba %1</translation>
    </message>
    <message>
        <source>Same speed; it can now be chosen</source>
        <translation>Misma velocidad; ahora se puede elegir</translation>
    </message>
    <message>
        <source>Same speed; it is now ruled out</source>
        <translation>Misma velocidad; ahora queda descartado</translation>
    </message>
    <message>
        <source>the study&apos;s assumptions or measurements changed</source>
        <translation>cambiaron los supuestos o las mediciones del estudio</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>descartado</translation>
    </message>
    <message>
        <source>Any runtime may be used (1 or 0)</source>
        <translation>Se admite cualquier runtime (1 o 0)</translation>
    </message>
    <message>
        <source>The team can run whichever is fastest; at 0 each device keeps its usual one</source>
        <translation>El equipo puede usar el más rápido; con 0, cada dispositivo conserva el habitual</translation>
    </message>
    <message>
        <source>%1 at once change the devices from %2 to %3</source>
        <translation>%1 a la vez cambian los dispositivos de %2 a %3</translation>
    </message>
    <message>
        <source>The price of that date, scaled as this provider&apos;s other old rents compare with today&apos;s median</source>
        <translation>El precio de esa fecha, escalado según se comparan los demás alquileres antiguos de este proveedor con la mediana de hoy</translation>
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
        <translation>no hay ninguna traza cargada llamada «%1»</translation>
    </message>
    <message>
        <source>Time to first token, p50 (ms)</source>
        <translation>Tiempo hasta el primer token, p50 (ms)</translation>
    </message>
    <message>
        <source>Time to first token, p90 (ms)</source>
        <translation>Tiempo hasta el primer token, p90 (ms)</translation>
    </message>
    <message>
        <source>Time per token, p50 (ms)</source>
        <translation>Tiempo por token, p50 (ms)</translation>
    </message>
    <message>
        <source>Time per token, p90 (ms)</source>
        <translation>Tiempo por token, p90 (ms)</translation>
    </message>
    <message>
        <source>Time per token, p99 (ms)</source>
        <translation>Tiempo por token, p99 (ms)</translation>
    </message>
    <message>
        <source>must be a whole number from 0 to %1, found “%2”</source>
        <translation>debe ser un entero de 0 a %1; se encontró «%2»</translation>
    </message>
    <message>
        <source>has no “%1”; a trace needs time_s, input_tokens and output_tokens, or the names that Azure or Mooncake give them</source>
        <translation>no tiene «%1»; una traza necesita time_s, input_tokens y output_tokens, o los nombres que les dan Azure o Mooncake</translation>
    </message>
    <message>
        <source>must be a number, or a date and time as in 2026-01-31 18:17:03.98, found “%1”</source>
        <translation>debe ser un número, o fecha y hora como 2026-01-31 18:17:03.98; se encontró «%1»</translation>
    </message>
    <message>
        <source>“%1” is more than %2 from the first request</source>
        <translation>«%1» dista más de %2 de la primera petición</translation>
    </message>
    <message>
        <source>a trace holds up to %1 requests and %2 blocks; keep its busiest hours</source>
        <translation>una traza admite hasta %1 peticiones y %2 bloques; conserva sus horas más cargadas</translation>
    </message>
    <message>
        <source>holds no requests</source>
        <translation>no contiene peticiones</translation>
    </message>
    <message>
        <source>“%1” names the same as an earlier column; keep one of them</source>
        <translation>«%1» nombra lo mismo que una columna anterior; conserva solo una</translation>
    </message>
    <message>
        <source>must be one JSON object for each request, found “%1”</source>
        <translation>debe ser un objeto JSON por petición; se encontró «%1»</translation>
    </message>
    <message>
        <source>is not a regular file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>is larger than the %1 that a trace may be; keep its busiest hours</source>
        <translation>supera los %1 que puede ocupar una traza; conserva sus horas más cargadas</translation>
    </message>
    <message>
        <source>The models, devices, traces and texts of a study may take up to %1 in all.</source>
        <translation>Los modelos, dispositivos, trazas y textos de un estudio pueden ocupar hasta %1 en total.</translation>
    </message>
    <message>
        <source>there are more than %1 traces</source>
        <translation>hay más de %1 trazas</translation>
    </message>
    <message>
        <source>Separate pools start behind a router; the PDF report has each pool&apos;s command.</source>
        <translation>Los grupos separados arrancan tras un enrutador; el informe PDF trae el comando de cada grupo.</translation>
    </message>
    <message>
        <source>Separate pools</source>
        <translation>Grupos separados</translation>
    </message>
    <message>
        <source>Random arrivals</source>
        <translation>Llegadas aleatorias</translation>
    </message>
    <message>
        <source>Speculation</source>
        <translation>Especulación</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatorio</translation>
    </message>
    <message>
        <source>Cache-aware</source>
        <translation>Según la caché</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Compartido</translation>
    </message>
    <message>
        <source>Separate</source>
        <translation>Separados</translation>
    </message>
    <message>
        <source>Consumers</source>
        <translation>Consumidores</translation>
    </message>
    <message>
        <source>Office hours</source>
        <translation>Horario de oficina</translation>
    </message>
    <message>
        <source>Worldwide</source>
        <translation>Mundial</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plana</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulación</translation>
    </message>
    <message>
        <source>Own the base, rent the rest</source>
        <translation>Comprar la base y alquilar el resto</translation>
    </message>
    <message>
        <source>Speculation is assumed to gain %1 tokens a step; measure that on your own prompts.</source>
        <translation>Se supone que la especulación gana %1 tokens por paso; mídelo con tus propios prompts.</translation>
    </message>
    <message>
        <source>The hit rate of %1 assumes %2 different prefixes; more would lower it.</source>
        <translation>La tasa de aciertos del %1 supone %2 prefijos distintos; con más, bajaría.</translation>
    </message>
    <message>
        <source>The plan keeps prefixes in the hosts&apos; memory, which the prices do not add to.</source>
        <translation>El plan guarda prefijos en la memoria de los hosts, sin recargo en los precios.</translation>
    </message>
    <message>
        <source>%1 × %2 with %3 × %4</source>
        <translation>%1 × %2 con %3 × %4</translation>
    </message>
    <message>
        <source>separate pools</source>
        <translation>grupos separados</translation>
    </message>
    <message>
        <source>The mean over both pools&apos; chips</source>
        <translation>La media de los chips de ambos grupos</translation>
    </message>
    <message>
        <source>Some devices only work through prompts and hand each KV cache to others, which only write answers; also called disaggregated serving.</source>
        <translation>Unos dispositivos solo procesan prompts y pasan cada caché KV a otros, que solo escriben respuestas; también se llama servicio desagregado.</translation>
    </message>
    <message>
        <source>The share of the prompts&apos; tokens that are found in the cache, since an earlier prompt began alike.</source>
        <translation>La parte de los tokens de los prompts que ya está en la caché, porque un prompt anterior empezaba igual.</translation>
    </message>
    <message>
        <source>Multi-token prediction: a model&apos;s own extra layer drafts a few tokens, which the model then checks in one step.</source>
        <translation>Predicción de varios tokens: una capa extra del propio modelo propone unos tokens, que el modelo comprueba en un paso.</translation>
    </message>
    <message>
        <source>The time that 99 in 100 requests stay within; p50 is the median.</source>
        <translation>El tiempo que no superan 99 de cada 100 peticiones; p50 es la mediana.</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>The day</source>
        <translation>El día</translation>
    </message>
    <message>
        <source>Start one on each worker. Memory on each device: %1.</source>
        <translation>Inicia uno en cada worker. Memoria en cada dispositivo: %1.</translation>
    </message>
    <message>
        <source>Put the runtime&apos;s router for prefill and decode in front of both pools.</source>
        <translation>Pon delante de ambos grupos el enrutador de prefill y decodificación del runtime.</translation>
    </message>
    <message>
        <source>Traffic and tails</source>
        <translation>Tráfico y percentiles</translation>
    </message>
    <message>
        <source>The daily curve “%1” is an assumption; its mean is %2 of the peak.</source>
        <translation>La curva diaria «%1» es un supuesto; su media es el %2 del pico.</translation>
    </message>
    <message>
        <source>The daily curve is your own; its mean is %1 of the peak.</source>
        <translation>La curva diaria es la tuya; su media es el %1 del pico.</translation>
    </message>
    <message>
        <source>Devices through the day</source>
        <translation>Dispositivos a lo largo del día</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>%1: devices through the day</source>
        <translation>%1: dispositivos a lo largo del día</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>necesarios</translation>
    </message>
    <message>
        <source>peak: %1</source>
        <translation>pico: %1</translation>
    </message>
    <message>
        <source>A fleet for the peak stands idle %1 of the time</source>
        <translation>Una flota para el pico está ociosa el %1 del tiempo</translation>
    </message>
    <message>
        <source>base to own: %1</source>
        <translation>base en propiedad: %1</translation>
    </message>
    <message>
        <source>own %1</source>
        <translation>comprar %1</translation>
    </message>
    <message>
        <source>Paying for the peak</source>
        <translation>Cómo pagar el pico</translation>
    </message>
    <message>
        <source>Own the peak</source>
        <translation>Comprar el pico</translation>
    </message>
    <message>
        <source>Reserve the peak</source>
        <translation>Reservar el pico</translation>
    </message>
    <message>
        <source>Rent by the hour</source>
        <translation>Alquilar por horas</translation>
    </message>
    <message>
        <source>Renting by the hour assumes that the devices can be had at each peak. Porting is included.</source>
        <translation>Alquilar por horas supone que hay dispositivos libres en cada pico. Incluye la migración.</translation>
    </message>
    <message>
        <source>Owning %1 of them and renting the rest by the hour would cost %2, %3 less.</source>
        <translation>Comprar %1 de ellos y alquilar el resto por horas costaría %2, un %3 menos.</translation>
    </message>
    <message>
        <source>“%1”: %2 requests in %3, with %4 tokens in and %5 out on average; %6 a second at the peak.</source>
        <translation>«%1»: %2 peticiones en %3, con %4 tokens de entrada y %5 de salida de media; %6 por segundo en el pico.</translation>
    </message>
    <message>
        <source>%1 users with %2 requests a day each make %3 tokens/s at the peak.</source>
        <translation>%1 usuarios con %2 peticiones al día cada uno dan %3 tokens/s en el pico.</translation>
    </message>
    <message>
        <source>The curves are for a steady load; a plan for random arrivals keeps a margin below its curve.</source>
        <translation>Las curvas son para carga estable; un plan para llegadas aleatorias deja margen bajo su curva.</translation>
    </message>
    <message>
        <source>Workers × devices</source>
        <translation>Workers × dispositivos</translation>
    </message>
    <message>
        <source>Requests on a worker</source>
        <translation>Peticiones por worker</translation>
    </message>
    <message>
        <source>Share of its capacity</source>
        <translation>Parte de su capacidad</translation>
    </message>
    <message>
        <source>Experts&apos; exchange</source>
        <translation>Intercambio de expertos</translation>
    </message>
    <message>
        <source>on the fast link</source>
        <translation>por el enlace rápido</translation>
    </message>
    <message>
        <source>network, overlapped</source>
        <translation>red, solapado</translation>
    </message>
    <message>
        <source>on the network</source>
        <translation>por la red</translation>
    </message>
    <message>
        <source>On every card, the same devices prefill and decode</source>
        <translation>En todas las tarjetas, los mismos dispositivos hacen prefill y decodificación</translation>
    </message>
    <message>
        <source>Every card has separate pools</source>
        <translation>Todas las tarjetas tienen grupos separados</translation>
    </message>
    <message>
        <source>Separate pools on %1</source>
        <translation>Grupos separados en %1</translation>
    </message>
    <message>
        <source>Prefill and decode</source>
        <translation>Prefill y decodificación</translation>
    </message>
    <message>
        <source>%1: %2 workers of %3 (%4)</source>
        <translation>%1: %2 workers de %3 (%4)</translation>
    </message>
    <message>
        <source>with a host cache</source>
        <translation>con caché en el host</translation>
    </message>
    <message>
        <source>Tokens gained a step</source>
        <translation>Tokens ganados por paso</translation>
    </message>
    <message>
        <source>drafts: %1</source>
        <translation>borradores: %1</translation>
    </message>
    <message>
        <source>Prefill pool</source>
        <translation>Grupo de prefill</translation>
    </message>
    <message>
        <source>Chip</source>
        <translation>Chip</translation>
    </message>
    <message>
        <source>Handing a cache over</source>
        <translation>Traspaso de una caché</translation>
    </message>
    <message>
        <source>Decode pool, or the shared one</source>
        <translation>Grupo de decodificación, o el compartido</translation>
    </message>
    <message>
        <source>Separate pools are planned only where they save a tenth or more.</source>
        <translation>Solo se planifican grupos separados si ahorran al menos una décima parte.</translation>
    </message>
    <message>
        <source>The simulation has not run yet.</source>
        <translation>La simulación aún no se ha ejecutado.</translation>
    </message>
    <message>
        <source>A simulation needs a card that serves a language model to many users.</source>
        <translation>Una simulación necesita una tarjeta que sirva un modelo de lenguaje a muchos usuarios.</translation>
    </message>
    <message>
        <source>The trace “%1” is replayed.</source>
        <translation>Se reproduce la traza «%1».</translation>
    </message>
    <message>
        <source>Requests arrive at random at the peak rate, with log-normal lengths.</source>
        <translation>Las peticiones llegan al azar al ritmo del pico, con longitudes lognormales.</translation>
    </message>
    <message>
        <source>Each user asks again at once, as the plan assumes. Give a target a percentile to plan for random arrivals.</source>
        <translation>Cada usuario vuelve a preguntar enseguida, como supone el plan. Da un percentil a un objetivo para planificar con llegadas aleatorias.</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>media</translation>
    </message>
    <message>
        <source>%1 (target %2)</source>
        <translation>%1 (objetivo %2)</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Tiempo (s)</translation>
    </message>
    <message>
        <source>Simulated at the peak</source>
        <translation>Simulado en el pico</translation>
    </message>
    <message>
        <source>Plans that the simulation confirms: %1 of %2</source>
        <translation>Planes que confirma la simulación: %1 de %2</translation>
    </message>
    <message>
        <source>The plan holds</source>
        <translation>El plan se cumple</translation>
    </message>
    <message>
        <source>Requests within every limit</source>
        <translation>Peticiones dentro de todos los límites</translation>
    </message>
    <message>
        <source>Devices simulated</source>
        <translation>Dispositivos simulados</translation>
    </message>
    <message>
        <source>The limit for each token is on the mean, so up to half of the requests may be slower.</source>
        <translation>El límite por token es para la media, así que hasta la mitad de las peticiones puede ser más lenta.</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Peticiones</translation>
    </message>
    <message>
        <source>running</source>
        <translation>en curso</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>en espera</translation>
    </message>
    <message>
        <source>Hardly any request waits</source>
        <translation>Casi ninguna petición espera</translation>
    </message>
    <message>
        <source>Up to %1 wait at a time</source>
        <translation>Esperan hasta %1 a la vez</translation>
    </message>
    <message>
        <source>Share of the cache</source>
        <translation>Parte de la caché</translation>
    </message>
    <message>
        <source>kept by the prefill pool</source>
        <translation>guardado por el grupo de prefill</translation>
    </message>
    <message>
        <source>kept for reuse</source>
        <translation>guardado para reutilizar</translation>
    </message>
    <message>
        <source>Running requests hold up to %1</source>
        <translation>Las peticiones en curso ocupan hasta el %1</translation>
    </message>
    <message>
        <source>A simulation of %1 requests confirms the plan: 99% get their first token within %2, and each further one within %3.</source>
        <translation>Una simulación de %1 peticiones confirma el plan: el 99 % recibe su primer token en %2 y cada uno de los siguientes en %3.</translation>
    </message>
    <message>
        <source>A simulation of %1 requests confirms the plan: 99% get their first token within %2.</source>
        <translation>Una simulación de %1 peticiones confirma el plan: el 99 % recibe su primer token en %2.</translation>
    </message>
    <message>
        <source>A simulation of %1 requests does not confirm the plan.</source>
        <translation>Una simulación de %1 peticiones no confirma el plan.</translation>
    </message>
    <message>
        <source>%1 of them are longer than the KV cache.</source>
        <translation>%1 de ellas son más largas que la caché KV.</translation>
    </message>
    <message>
        <source>With %1 devices it holds.</source>
        <translation>Con %1 dispositivos se cumple.</translation>
    </message>
    <message>
        <source>Half of first tokens within %1</source>
        <translation>La mitad de los primeros tokens en %1</translation>
    </message>
    <message>
        <source>90% of first tokens within %1</source>
        <translation>El 90 % de los primeros tokens en %1</translation>
    </message>
    <message>
        <source>Half of answers within %1 a token</source>
        <translation>La mitad de las respuestas en %1 por token</translation>
    </message>
    <message>
        <source>90% of answers within %1 a token</source>
        <translation>El 90 % de las respuestas en %1 por token</translation>
    </message>
    <message>
        <source>99% of answers within %1 a token</source>
        <translation>El 99 % de las respuestas en %1 por token</translation>
    </message>
    <message>
        <source>must be random or cache-aware, or for a kernel balanced or power_law_1.01, found “%1”</source>
        <translation>debe ser random o cache-aware, o para un kernel balanced o power_law_1.01; se encontró «%1»</translation>
    </message>
    <message>
        <source>Of requests to replicas: random, or cache-aware to one that holds their prefix. Of a kernel&apos;s tokens to experts: balanced, or power_law_1.01 as in real traffic.</source>
        <translation>De peticiones a réplicas: random, o cache-aware hacia la que tiene su prefijo. De los tokens de un kernel a expertos: balanced, o power_law_1.01 como en el tráfico real.</translation>
    </message>
    <message>
        <source>routing: must be balanced or power_law_1.01 for a kernel, found “%1”</source>
        <translation>routing: para un kernel debe ser balanced o power_law_1.01; se encontró «%1»</translation>
    </message>
    <message>
        <source>%1 would refuse tp %2 with ep %3: it either splits the attention over all devices or copies it to each.</source>
        <translation>%1 rechazaría tp %2 con ep %3: o reparte la atención entre todos los dispositivos o la copia en cada uno.</translation>
    </message>
    <message>
        <source>The trace gives the requests.</source>
        <translation>La traza da las peticiones.</translation>
    </message>
    <message>
        <source>All requests fare alike unless they arrive at random, as under Poisson load.</source>
        <translation>A todas las peticiones les va igual salvo que lleguen al azar, como con carga de Poisson.</translation>
    </message>
    <message>
        <source>An on-device workload has one user.</source>
        <translation>Una carga en el dispositivo tiene un solo usuario.</translation>
    </message>
    <message>
        <source>Only a service with prompts and answers can give each a pool.</source>
        <translation>Solo un servicio con prompts y respuestas puede dar un grupo a cada parte.</translation>
    </message>
    <message>
        <source>Prefill and decode share one pool.</source>
        <translation>El prefill y la decodificación comparten grupo.</translation>
    </message>
    <message>
        <source>Speculation is off.</source>
        <translation>La especulación está desactivada.</translation>
    </message>
    <message>
        <source>The tokens gained in a step are given.</source>
        <translation>Los tokens ganados por paso están dados.</translation>
    </message>
    <message>
        <source>It bears only on a hit rate that follows from shared prefixes, sessions or a trace.</source>
        <translation>Solo influye en una tasa de aciertos que resulte de prefijos compartidos, sesiones o una traza.</translation>
    </message>
    <message>
        <source>Every device has a part of every expert.</source>
        <translation>Cada dispositivo tiene una parte de cada experto.</translation>
    </message>
    <message>
        <source>Each of the separate pools has a layout of its own.</source>
        <translation>Cada grupo separado tiene su propio reparto.</translation>
    </message>
    <message>
        <source>All the devices of that pool.</source>
        <translation>Todos los dispositivos de ese grupo.</translation>
    </message>
    <message>
        <source>Copies of the model in that pool.</source>
        <translation>Copias del modelo en ese grupo.</translation>
    </message>
    <message>
        <source>Devices of a worker that share each matrix product.</source>
        <translation>Dispositivos de un worker que comparten cada producto de matrices.</translation>
    </message>
    <message>
        <source>Devices of a worker that the experts are spread over.</source>
        <translation>Dispositivos de un worker entre los que se reparten los expertos.</translation>
    </message>
    <message>
        <source>Shared: every replica prefills and decodes. Separate: each job has its own devices, and the KV cache is handed over.</source>
        <translation>Compartido: cada réplica hace prefill y decodificación. Separados: cada tarea tiene sus dispositivos y la caché KV se traspasa.</translation>
    </message>
    <message>
        <source>Prefill chip</source>
        <translation>Chip de prefill</translation>
    </message>
    <message>
        <source>The device of the prefill pool, where it is not that of the decode pool.</source>
        <translation>El dispositivo del grupo de prefill, si no es el del grupo de decodificación.</translation>
    </message>
    <message>
        <source>Prefill devices</source>
        <translation>Dispositivos de prefill</translation>
    </message>
    <message>
        <source>Prefill workers</source>
        <translation>Workers de prefill</translation>
    </message>
    <message>
        <source>Prefill tensor parallel</source>
        <translation>Paralelo tensorial, prefill</translation>
    </message>
    <message>
        <source>Prefill expert parallel</source>
        <translation>Paralelo de expertos, prefill</translation>
    </message>
    <message>
        <source>Decode devices</source>
        <translation>Dispositivos de decodificación</translation>
    </message>
    <message>
        <source>Decode workers</source>
        <translation>Workers de decodificación</translation>
    </message>
    <message>
        <source>Decode tensor parallel</source>
        <translation>Paralelo tensorial, decodificación</translation>
    </message>
    <message>
        <source>Decode expert parallel</source>
        <translation>Paralelo de expertos, decodificación</translation>
    </message>
    <message>
        <source>Uneven routing</source>
        <translation>Enrutado desigual</translation>
    </message>
    <message>
        <source>The standard deviation of the experts&apos; loads after balancing, divided by their mean.</source>
        <translation>La desviación típica de las cargas de los expertos tras equilibrarlas, dividida por su media.</translation>
    </message>
    <message>
        <source>What proposes tokens for the model to check: its own MTP layer, or an EAGLE-3 head that was trained for it.</source>
        <translation>Lo que propone tokens para que el modelo los compruebe: su propia capa MTP o una cabeza EAGLE-3 entrenada para él.</translation>
    </message>
    <message>
        <source>With speculation, as a runtime reports it: the model&apos;s own token included.</source>
        <translation>Con especulación, como lo indica un runtime: incluido el token del propio modelo.</translation>
    </message>
    <message>
        <source>Host cache per device (GB)</source>
        <translation>Caché en el host por dispositivo (GB)</translation>
    </message>
    <message>
        <source>The host&apos;s memory that keeps prefixes which the device has no room for.</source>
        <translation>La memoria del host que guarda los prefijos que no caben en el dispositivo.</translation>
    </message>
    <message>
        <source>The peak demand is given.</source>
        <translation>La demanda pico está dada.</translation>
    </message>
    <message>
        <source>No users are given.</source>
        <translation>No se indican usuarios.</translation>
    </message>
    <message>
        <source>No demand is given.</source>
        <translation>No se indica demanda.</translation>
    </message>
    <message>
        <source>The prefix hit rate is given.</source>
        <translation>La tasa de aciertos de prefijo está dada.</translation>
    </message>
    <message>
        <source>The prompts share no prefix.</source>
        <translation>Los prompts no comparten prefijo.</translation>
    </message>
    <message>
        <source>Each session has one turn.</source>
        <translation>Cada sesión tiene un turno.</translation>
    </message>
    <message>
        <source>Daily curve</source>
        <translation>Curva diaria</translation>
    </message>
    <message>
        <source>How the load runs through a day: consumer, office, worldwide, flat, or 2 to 24 loads with spaces between them.</source>
        <translation>Cómo varía la carga en un día: consumer, office, worldwide, flat, o de 2 a 24 cargas separadas por espacios.</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Traza</translation>
    </message>
    <message>
        <source>Recorded requests, which are replayed in place of lengths and a load.</source>
        <translation>Peticiones grabadas, que se reproducen en lugar de longitudes y carga.</translation>
    </message>
    <message>
        <source>Users a day</source>
        <translation>Usuarios al día</translation>
    </message>
    <message>
        <source>With their requests and the daily curve, they give the peak demand.</source>
        <translation>Con sus peticiones y la curva diaria dan la demanda pico.</translation>
    </message>
    <message>
        <source>Requests a user</source>
        <translation>Peticiones por usuario</translation>
    </message>
    <message>
        <source>On one day; every turn of a session counts.</source>
        <translation>En un día; cuenta cada turno de una sesión.</translation>
    </message>
    <message>
        <source>Bursts</source>
        <translation>Ráfagas</translation>
    </message>
    <message>
        <source>The rate of the busiest seconds divided by the peak demand. The fleet is sized for it.</source>
        <translation>El ritmo de los segundos más cargados dividido por la demanda pico. La flota se dimensiona para él.</translation>
    </message>
    <message>
        <source>First token: percentile</source>
        <translation>Primer token: percentil</translation>
    </message>
    <message>
        <source>Which requests must get their first token in time. A percentile plans for random arrivals.</source>
        <translation>Qué peticiones deben recibir a tiempo su primer token. Un percentil planifica para llegadas aleatorias.</translation>
    </message>
    <message>
        <source>Each token: percentile</source>
        <translation>Cada token: percentil</translation>
    </message>
    <message>
        <source>Which requests must keep the time between tokens. A percentile plans for random arrivals.</source>
        <translation>Qué peticiones deben cumplir el tiempo entre tokens. Un percentil planifica para llegadas aleatorias.</translation>
    </message>
    <message>
        <source>Spread of prompts</source>
        <translation>Dispersión de los prompts</translation>
    </message>
    <message>
        <source>The standard deviation of their lengths, divided by the mean.</source>
        <translation>La desviación típica de sus longitudes, dividida por la media.</translation>
    </message>
    <message>
        <source>Spread of answers</source>
        <translation>Dispersión de las respuestas</translation>
    </message>
    <message>
        <source>Requests in the run</source>
        <translation>Peticiones de la prueba</translation>
    </message>
    <message>
        <source>Simulates a run of so many random arrivals, from an empty start.</source>
        <translation>Simula una prueba con tantas llegadas aleatorias, partiendo de vacío.</translation>
    </message>
    <message>
        <source>Shared prefix tokens</source>
        <translation>Tokens de prefijo compartido</translation>
    </message>
    <message>
        <source>The start of each prompt that others have too, such as a system prompt. It is stored once.</source>
        <translation>El comienzo de cada prompt que otros también tienen, como un prompt de sistema. Se guarda una vez.</translation>
    </message>
    <message>
        <source>Different prefixes</source>
        <translation>Prefijos distintos</translation>
    </message>
    <message>
        <source>How many different shared prefixes are in use, all equally often.</source>
        <translation>Cuántos prefijos compartidos distintos se usan, todos con la misma frecuencia.</translation>
    </message>
    <message>
        <source>Turns in a session</source>
        <translation>Turnos por sesión</translation>
    </message>
    <message>
        <source>Each prompt extends the one before, as an agent&apos;s does. The input tokens are the mean of all turns.</source>
        <translation>Cada prompt amplía el anterior, como el de un agente. Los tokens de entrada son la media de todos los turnos.</translation>
    </message>
    <message>
        <source>Time between turns (s)</source>
        <translation>Tiempo entre turnos (s)</translation>
    </message>
    <message>
        <source>From one request of a session to the next. Its cache must last that long.</source>
        <translation>De una petición de una sesión a la siguiente. Su caché debe durar ese tiempo.</translation>
    </message>
    <message>
        <source>routing: must be random or cache-aware for a model, found “%1”</source>
        <translation>routing: para un modelo debe ser random o cache-aware; se encontró «%1»</translation>
    </message>
    <message>
        <source>shared_prefix_tokens: %1 is more than the %2 input tokens, which include them</source>
        <translation>shared_prefix_tokens: %1 es más que los %2 tokens de entrada, que los incluyen</translation>
    </message>
    <message>
        <source>accept_length: %1 is more than %2 draft tokens and the model&apos;s own can give</source>
        <translation>accept_length: %1 es más de lo que pueden dar %2 tokens de borrador y el del modelo</translation>
    </message>
    <message>
        <source>devices: %1 cannot be shared out into pools; their smallest workers have %2 and %3</source>
        <translation>devices: %1 no se pueden repartir en grupos; sus workers más pequeños tienen %2 y %3</translation>
    </message>
    <message>
        <source>%1: %2 cannot be shared out as %3 workers of tp %4 and ep %5</source>
        <translation>%1: %2 no se pueden repartir en %3 workers de tp %4 y ep %5</translation>
    </message>
    <message>
        <source>devices: the pools have %1 together, not %2</source>
        <translation>devices: los grupos suman %1, no %2</translation>
    </message>
    <message>
        <source>%1 on %2 is not known to hand a prompt&apos;s cache from one worker to another.</source>
        <translation>No consta que %1 en %2 traspase la caché de un prompt de un worker a otro.</translation>
    </message>
    <message>
        <source>devices: a simulation takes up to %1 workers in a pool</source>
        <translation>devices: una simulación admite hasta %1 workers por grupo</translation>
    </message>
    <message>
        <source>The simulation was cancelled.</source>
        <translation>La simulación se canceló.</translation>
    </message>
    <message>
        <source>Every request is longer than the KV cache.</source>
        <translation>Todas las peticiones son más largas que la caché KV.</translation>
    </message>
    <message>
        <source>In the prefill pool: %1</source>
        <translation>En el grupo de prefill: %1</translation>
    </message>
    <message>
        <source>must be one of %1, or 2 to 24 loads with spaces between them, found “%2”</source>
        <translation>debe ser uno de %1, o de 2 a 24 cargas separadas por espacios; se encontró «%2»</translation>
    </message>
    <message>
        <source>The model is not known to have a layer for multi-token prediction; one is assumed.</source>
        <translation>No consta que el modelo tenga una capa de predicción de varios tokens; se supone una.</translation>
    </message>
    <message>
        <source>%1 is not known to keep prefixes in the host&apos;s memory.</source>
        <translation>No consta que %1 guarde prefijos en la memoria del host.</translation>
    </message>
    <message>
        <source>No measured service hands its cache from %1 to %2; their software must agree on its layout.</source>
        <translation>Ningún servicio medido traspasa su caché de %1 a %2; su software debe coincidir en el formato.</translation>
    </message>
    <message>
        <source>%1 of the %2 requests are longer than the KV cache, and are turned away.</source>
        <translation>%1 de las %2 peticiones son más largas que la caché KV y se rechazan.</translation>
    </message>
    <message>
        <source>The prefill pool is too small: %1 requests wait for it.</source>
        <translation>El grupo de prefill es demasiado pequeño: lo esperan %1 peticiones.</translation>
    </message>
    <message>
        <source>Coding agent</source>
        <translation>Agente de programación</translation>
    </message>
    <message>
        <source>DeepSeek-V3, 20k in, 80% shared</source>
        <translation>DeepSeek-V3, 20k entrada, 80 % común</translation>
    </message>
    <message>
        <source>A large service: pools, shared prefixes, tails</source>
        <translation>Un servicio grande: grupos, prefijos compartidos, percentiles</translation>
    </message>
    <message>
        <source>Which hardware serves a coding agent on DeepSeek-V3 most cheaply, at 120,000 tokens a second, with 99% of first tokens within 2 s?</source>
        <translation>¿Qué hardware sirve más barato un agente de programación con DeepSeek-V3, a 120 000 tokens por segundo y con el 99 % de los primeros tokens en 2 s?</translation>
    </message>
    <message>
        <source>It also keeps the KV cache in FP8.</source>
        <translation>También guarda la caché KV en FP8.</translation>
    </message>
    <message>
        <source>For one device</source>
        <translation>Para un dispositivo</translation>
    </message>
    <message>
        <source>The device waits for requests, or for others that have more work.</source>
        <translation>El dispositivo espera peticiones, o a otros que tienen más trabajo.</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>ocioso</translation>
    </message>
    <message>
        <source>plan %1</source>
        <translation>plan %1</translation>
    </message>
    <message>
        <source>%1 would do</source>
        <translation>bastan %1</translation>
    </message>
    <message>
        <source>A plan holds if it is within 5% of each limit. Of a large fleet, a part is simulated.</source>
        <translation>Un plan se cumple si no pasa ningún límite en más del 5 %. De una flota grande se simula una parte.</translation>
    </message>
    <message>
        <source>For this very trace, a fleet of %1 would do.</source>
        <translation>Para esta traza en concreto bastaría una flota de %1.</translation>
    </message>
    <message>
        <source>this folder has no config.json or model_index.json, and no model file</source>
        <translation>esta carpeta no tiene config.json, model_index.json ni un archivo de modelo</translation>
    </message>
    <message>
        <source>its header is no JSON object</source>
        <translation>su cabecera no es un objeto JSON</translation>
    </message>
    <message>
        <source>It is only announced: it is not known to be on sale, and its figures may change.</source>
        <translation>Solo está anunciado: no consta que esté a la venta y sus cifras pueden cambiar.</translation>
    </message>
    <message>
        <source>task: rl needs a language model, and training as the workload</source>
        <translation>task: rl necesita un modelo de lenguaje y entrenamiento como carga</translation>
    </message>
    <message>
        <source>task: %1 is no task of %2 in this kind of workload</source>
        <translation>task: %1 no es una tarea de %2 en este tipo de carga</translation>
    </message>
    <message>
        <source>No published run checks this kind of workload, so its likely range is wide, and assumed.</source>
        <translation>Ninguna medición publicada comprueba este tipo de carga, así que su rango probable es amplio y supuesto.</translation>
    </message>
    <message>
        <source>Time for a batch or step (s)</source>
        <translation>Tiempo por lote o paso (s)</translation>
    </message>
    <message>
        <source>Steps/s</source>
        <translation>Pasos/s</translation>
    </message>
    <message>
        <source>Encoder (ms)</source>
        <translation>Codificador (ms)</translation>
    </message>
    <message>
        <source>Input tokens/s</source>
        <translation>Tokens de entrada/s</translation>
    </message>
    <message>
        <source>Seconds of audio a second</source>
        <translation>Segundos de audio por segundo</translation>
    </message>
    <message>
        <source>Seconds of video a second</source>
        <translation>Segundos de vídeo por segundo</translation>
    </message>
    <message>
        <source>Actions/s</source>
        <translation>Acciones/s</translation>
    </message>
    <message>
        <source>Only announced</source>
        <translation>Solo anunciado</translation>
    </message>
    <message>
        <source>Safety grade</source>
        <translation>Grado de seguridad</translation>
    </message>
    <message>
        <source>must have a number for each table</source>
        <translation>debe tener un número por tabla</translation>
    </message>
    <message>
        <source>needs cameras, and a network that takes pictures</source>
        <translation>necesita cámaras y una red que tome imágenes</translation>
    </message>
    <message>
        <source>a diffusion model may have %1 levels and text encoders, and %2 residual blocks a level</source>
        <translation>un modelo de difusión puede tener %1 niveles y codificadores de texto, y %2 bloques residuales por nivel</translation>
    </message>
    <message>
        <source>a denoiser needs channels, depths and heads for each level, or else a width, heads and layers</source>
        <translation>un eliminador de ruido necesita canales, profundidades y cabezas por nivel, o bien ancho, cabezas y capas</translation>
    </message>
    <message>
        <source>the sizes of a diffusion model&apos;s clip, text and decoder must be above 0</source>
        <translation>los tamaños de clip, texto y decodificador de un modelo de difusión deben ser mayores que 0</translation>
    </message>
    <message>
        <source>text encoder: %1</source>
        <translation>codificador de texto: %1</translation>
    </message>
    <message>
        <source>it must be no decoder</source>
        <translation>no debe ser un decodificador</translation>
    </message>
    <message>
        <source>The class “%1” is unknown; it is estimated from its keys.</source>
        <translation>La clase «%1» es desconocida; se estima a partir de sus claves.</translation>
    </message>
    <message>
        <source>this is no text encoder</source>
        <translation>esto no es un codificador de texto</translation>
    </message>
    <message>
        <source>The text encoders and the decoder are taken to be those of %1.</source>
        <translation>Se toman los codificadores de texto y el decodificador de %1.</translation>
    </message>
    <message>
        <source>Its text encoder is left out, and its decoder is assumed.</source>
        <translation>Se omite su codificador de texto y se supone su decodificador.</translation>
    </message>
    <message>
        <source>this is one part of a pipeline; import the folder with its model_index.json</source>
        <translation>esto es una parte de una canalización; importe la carpeta con su model_index.json</translation>
    </message>
    <message>
        <source>the pipeline has neither a transformer nor a unet</source>
        <translation>la canalización no tiene transformer ni unet</translation>
    </message>
    <message>
        <source>The pipeline&apos;s “%1” is left out.</source>
        <translation>Se omite «%1» de la canalización.</translation>
    </message>
    <message>
        <source>%1: must be whole numbers from 0 to %2, and at most %3 of them</source>
        <translation>%1: deben ser enteros de 0 a %2, y como mucho %3</translation>
    </message>
    <message>
        <source>%1: is missing</source>
        <translation>%1: falta</translation>
    </message>
    <message>
        <source>this is a Keras model; convert it to ONNX or TensorFlow Lite</source>
        <translation>esto es un modelo de Keras; conviértalo a ONNX o TensorFlow Lite</translation>
    </message>
    <message>
        <source>this is a web page or XML, not a config.json, ONNX, GGUF, safetensors or TFLite file</source>
        <translation>esto es una página web o XML, no un archivo config.json, ONNX, GGUF, safetensors o TFLite</translation>
    </message>
    <message>
        <source>this is not a config.json, ONNX, GGUF, safetensors or TFLite file</source>
        <translation>esto no es un archivo config.json, ONNX, GGUF, safetensors o TFLite</translation>
    </message>
    <message>
        <source>The file does not say how many experts a token uses; %1 are assumed.</source>
        <translation>El archivo no dice cuántos expertos usa un token; se suponen %1.</translation>
    </message>
    <message>
        <source>There is no config.json, so its design is read from its tensors&apos; names and shapes.</source>
        <translation>No hay config.json, así que su diseño se lee de los nombres y formas de sus tensores.</translation>
    </message>
    <message>
        <source>its %1 parameters are of no design that their names show; put the model&apos;s config.json beside it</source>
        <translation>sus %1 parámetros no corresponden a un diseño que muestren sus nombres; ponga al lado el config.json del modelo</translation>
    </message>
    <message>
        <source>tensor “%1”: %2 must be a list of sizes</source>
        <translation>tensor «%1»: %2 debe ser una lista de tamaños</translation>
    </message>
    <message>
        <source>its header is larger than the %1 that one may be</source>
        <translation>su cabecera supera los %1 permitidos</translation>
    </message>
    <message>
        <source>the file is cut off within its header</source>
        <translation>el archivo está cortado dentro de su cabecera</translation>
    </message>
    <message>
        <source>it has more than %1 tensors</source>
        <translation>tiene más de %1 tensores</translation>
    </message>
    <message>
        <source>weight_map: must name up to %1 files of the same folder</source>
        <translation>weight_map: debe nombrar hasta %1 archivos de la misma carpeta</translation>
    </message>
    <message>
        <source>this TensorFlow Lite file is damaged or cut off</source>
        <translation>este archivo de TensorFlow Lite está dañado o cortado</translation>
    </message>
    <message>
        <source>it has more than %1 tensors or operators, or %2 sizes and indices</source>
        <translation>tiene más de %1 tensores u operadores, o %2 tamaños e índices</translation>
    </message>
    <message>
        <source>it is already compiled for one chip (%1); import the file that it was made from</source>
        <translation>ya está compilado para un chip (%1); importe el archivo del que se generó</translation>
    </message>
    <message>
        <source>Only the first of its %1 subgraphs is counted.</source>
        <translation>Solo se cuenta el primero de sus %1 subgrafos.</translation>
    </message>
    <message>
        <source>text encoders</source>
        <translation>codificadores de texto</translation>
    </message>
    <message>
        <source>decoder</source>
        <translation>decodificador</translation>
    </message>
    <message>
        <source>action expert</source>
        <translation>experto en acciones</translation>
    </message>
    <message>
        <source>%1 devices in two pools</source>
        <translation>%1 dispositivos en dos grupos</translation>
    </message>
    <message>
        <source>Best: %1, at %2 TOPS/W. Worst: %3, at %4.</source>
        <translation>Mejor: %1, con %2 TOPS/W. Peor: %3, con %4.</translation>
    </message>
    <message>
        <source>Does not run: %1.</source>
        <translation>No ejecuta: %1.</translation>
    </message>
    <message>
        <source>Images and video</source>
        <translation>Imágenes y vídeo</translation>
    </message>
    <message>
        <source>Recommenders, embeddings and speech</source>
        <translation>Recomendadores, embeddings y voz</translation>
    </message>
    <message>
        <source>announced</source>
        <translation>anunciado</translation>
    </message>
    <message>
        <source>diffusion, text to video, clips</source>
        <translation>difusión, texto a vídeo, clips</translation>
    </message>
    <message>
        <source>robots, vision-language-action, VLA</source>
        <translation>robots, visión-lenguaje-acción, VLA</translation>
    </message>
    <message>
        <source>RLHF, GRPO, PPO, post-training</source>
        <translation>RLHF, GRPO, PPO, posentrenamiento</translation>
    </message>
    <message>
        <source>%1 per joule</source>
        <translation>%1 por julio</translation>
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
        <translation>Reordenación</translation>
    </message>
    <message>
        <source>Recommending</source>
        <translation>Recomendación</translation>
    </message>
    <message>
        <source>Speech recognition</source>
        <translation>Reconocimiento de voz</translation>
    </message>
    <message>
        <source>Reinforcement learning</source>
        <translation>Aprendizaje por refuerzo</translation>
    </message>
    <message>
        <source>Paid by use</source>
        <translation>Pago por uso</translation>
    </message>
    <message>
        <source>Of being cheaper than every other card and than paying by use, over the likely ranges of speed and price.</source>
        <translation>De ser más barata que cualquier otra tarjeta y que el pago por uso, en los rangos probables de velocidad y precio.</translation>
    </message>
    <message>
        <source>Paying by use beats them all: %1 (%2)</source>
        <translation>El pago por uso gana a todas: %1 (%2)</translation>
    </message>
    <message>
        <source>Paying by use costs %1 (%2).</source>
        <translation>El pago por uso cuesta %1 (%2).</translation>
    </message>
    <message>
        <source>Paid by use (%1)</source>
        <translation>Pago por uso (%1)</translation>
    </message>
    <message>
        <source>From its best workload to its worst</source>
        <translation>De su mejor carga a la peor</translation>
    </message>
    <message>
        <source>The reference workloads, in each card&apos;s own order</source>
        <translation>Las cargas de referencia, en el orden de cada tarjeta</translation>
    </message>
    <message>
        <source>%1 runs %2 of the %3.</source>
        <translation>%1 ejecuta %2 de las %3.</translation>
    </message>
    <message>
        <source>%1: %2 TOPS/W</source>
        <translation>%1: %2 TOPS/W</translation>
    </message>
    <message>
        <source>%1 is the most specialised: on average it keeps %2 of its best</source>
        <translation>%1 es la más especializada: conserva de media el %2 de su mejor valor</translation>
    </message>
    <message>
        <source>No device meets every target. Pay by use: %1 in all (%2).</source>
        <translation>Ningún dispositivo cumple todos los objetivos. Pague por uso: %1 en total (%2).</translation>
    </message>
    <message>
        <source>Best: pay by use, %1 in all (%2). The best hardware is %3.</source>
        <translation>Lo mejor: pagar por uso, %1 en total (%2). El mejor hardware es %3.</translation>
    </message>
    <message>
        <source>A simulation does not confirm that plan.</source>
        <translation>Una simulación no confirma ese plan.</translation>
    </message>
    <message>
        <source>Energy per %1</source>
        <translation>Energía por %1</translation>
    </message>
    <message>
        <source>Pay by use: %1 in all (%2), against %3 for the cheapest hardware, %4, %5.</source>
        <translation>Pague por uso: %1 en total (%2), frente a %3 del hardware más barato, %4, %5.</translation>
    </message>
    <message>
        <source>No card on the board can be recommended. Pay by use: %1 in all (%2).</source>
        <translation>No se puede recomendar ninguna tarjeta del tablero. Pague por uso: %1 en total (%2).</translation>
    </message>
    <message>
        <source>Its chance of being the cheapest is %1, and that of paying by use %2.</source>
        <translation>Su probabilidad de ser lo más barato es del %1, y la del pago por uso del %2.</translation>
    </message>
    <message>
        <source>%1 per dollar</source>
        <translation>%1 por dólar</translation>
    </message>
    <message>
        <source>%1 per joule (%2)</source>
        <translation>%1 por julio (%2)</translation>
    </message>
    <message>
        <source>%2 of %1 steps, for %3</source>
        <translation>%2 de %1 pasos, durante %3</translation>
    </message>
    <message>
        <source>tables in the host</source>
        <translation>tablas en el host</translation>
    </message>
    <message>
        <source>%1 table shards</source>
        <translation>%1 fragmentos de tablas</translation>
    </message>
    <message>
        <source>A provider&apos;s price, prompts included</source>
        <translation>Precio de un proveedor, prompts incluidos</translation>
    </message>
    <message>
        <source>$ %1</source>
        <translation>$ %1</translation>
    </message>
    <message>
        <source>per 1M units of work</source>
        <translation>por 1 M de unidades de trabajo</translation>
    </message>
    <message>
        <source>work that the price is for</source>
        <translation>trabajo al que se refiere el precio</translation>
    </message>
    <message>
        <source>One pass of the longest stage: %1</source>
        <translation>Una pasada de la etapa más larga: %1</translation>
    </message>
    <message>
        <source>Time of a round</source>
        <translation>Tiempo de una ronda</translation>
    </message>
    <message>
        <source>copies of the model</source>
        <translation>copias del modelo</translation>
    </message>
    <message>
        <source>work in a round</source>
        <translation>trabajo por ronda</translation>
    </message>
    <message>
        <source>A diffusion model; the figures are its denoiser&apos;s</source>
        <translation>Un modelo de difusión; las cifras son de su eliminador de ruido</translation>
    </message>
    <message>
        <source>A recommender</source>
        <translation>Un recomendador</translation>
    </message>
    <message>
        <source>A model that recognises speech</source>
        <translation>Un modelo que reconoce voz</translation>
    </message>
    <message>
        <source>Beside it: %1</source>
        <translation>A su lado: %1</translation>
    </message>
    <message>
        <source>encoder</source>
        <translation>codificador</translation>
    </message>
    <message>
        <source>denoiser</source>
        <translation>eliminador de ruido</translation>
    </message>
    <message>
        <source>token</source>
        <translation>token</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>fotograma</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>sample</source>
        <translation>muestra</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Muestras</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernels</translation>
    </message>
    <message>
        <source>image</source>
        <translation>imagen</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>images/s</source>
        <translation>imágenes/s</translation>
    </message>
    <message>
        <source>per image</source>
        <translation>por imagen</translation>
    </message>
    <message>
        <source>second of video</source>
        <translation>segundo de vídeo</translation>
    </message>
    <message>
        <source>Seconds of video</source>
        <translation>Segundos de vídeo</translation>
    </message>
    <message>
        <source>video s/s</source>
        <translation>s de vídeo/s</translation>
    </message>
    <message>
        <source>per second of video</source>
        <translation>por segundo de vídeo</translation>
    </message>
    <message>
        <source>second of audio</source>
        <translation>segundo de audio</translation>
    </message>
    <message>
        <source>Seconds of audio</source>
        <translation>Segundos de audio</translation>
    </message>
    <message>
        <source>audio s/s</source>
        <translation>s de audio/s</translation>
    </message>
    <message>
        <source>per hour of audio</source>
        <translation>por hora de audio</translation>
    </message>
    <message>
        <source>query</source>
        <translation>consulta</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>Consultas</translation>
    </message>
    <message>
        <source>queries/s</source>
        <translation>consultas/s</translation>
    </message>
    <message>
        <source>per 1M queries</source>
        <translation>por 1 M de consultas</translation>
    </message>
    <message>
        <source>step</source>
        <translation>paso</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>steps/s</source>
        <translation>pasos/s</translation>
    </message>
    <message>
        <source>per step</source>
        <translation>por paso</translation>
    </message>
    <message>
        <source>action</source>
        <translation>acción</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Acciones</translation>
    </message>
    <message>
        <source>actions/s</source>
        <translation>acciones/s</translation>
    </message>
    <message>
        <source>per 1M actions</source>
        <translation>por 1 M de acciones</translation>
    </message>
    <message>
        <source>Per %1</source>
        <translation>Por %1</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Etapas</translation>
    </message>
    <message>
        <source>Best to worst</source>
        <translation>De mejor a peor</translation>
    </message>
    <message>
        <source>Where a round&apos;s time goes</source>
        <translation>En qué se va el tiempo de una ronda</translation>
    </message>
    <message>
        <source>On %1, the longest stage is “%2”: %3 of the round</source>
        <translation>En %1, la etapa más larga es «%2»: el %3 de la ronda</translation>
    </message>
    <message>
        <source>One round</source>
        <translation>Una ronda</translation>
    </message>
    <message>
        <source>%1 in a round</source>
        <translation>%1 por ronda</translation>
    </message>
    <message>
        <source>Speed against latency</source>
        <translation>Velocidad y latencia</translation>
    </message>
    <message>
        <source>A larger batch does more, and makes each wait longer</source>
        <translation>Un lote mayor rinde más y hace esperar más a cada uno</translation>
    </message>
    <message>
        <source>target</source>
        <translation>objetivo</translation>
    </message>
    <message>
        <source>loading parts</source>
        <translation>carga de partes</translation>
    </message>
    <message>
        <source>The text encoders and the denoiser do not fit together, so they are loaded in turn for each batch.</source>
        <translation>Los codificadores de texto y el eliminador de ruido no caben juntos, así que se cargan por turnos en cada lote.</translation>
    </message>
    <message>
        <source>One denoising step</source>
        <translation>Un paso de eliminación de ruido</translation>
    </message>
    <message>
        <source>Devices on one image or clip</source>
        <translation>Dispositivos por imagen o clip</translation>
    </message>
    <message>
        <source>sp: %1 does not divide the %2 devices</source>
        <translation>sp: %1 no divide los %2 dispositivos</translation>
    </message>
    <message>
        <source>The model makes single pictures.</source>
        <translation>El modelo genera imágenes sueltas.</translation>
    </message>
    <message>
        <source>In pixels.</source>
        <translation>En píxeles.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>The length of a clip.</source>
        <translation>La duración de un clip.</translation>
    </message>
    <message>
        <source>Guidance passes</source>
        <translation>Pasadas de guía</translation>
    </message>
    <message>
        <source>Passes in each step: 2 with classifier-free guidance, 1 where that is distilled.</source>
        <translation>Pasadas por paso: 2 con guía sin clasificador, 1 si está destilada.</translation>
    </message>
    <message>
        <source>Sequence parallel</source>
        <translation>Paralelo de secuencia</translation>
    </message>
    <message>
        <source>Devices that share one image or clip.</source>
        <translation>Dispositivos que comparten una imagen o un clip.</translation>
    </message>
    <message>
        <source>Generating images</source>
        <translation>Generar imágenes</translation>
    </message>
    <message>
        <source>Generating video</source>
        <translation>Generar vídeo</translation>
    </message>
    <message>
        <source>Texts in a batch</source>
        <translation>Textos por lote</translation>
    </message>
    <message>
        <source>The mean length is given, and the runtime pads no text.</source>
        <translation>Se indica la longitud media y el runtime no rellena ningún texto.</translation>
    </message>
    <message>
        <source>Documents a query</source>
        <translation>Documentos por consulta</translation>
    </message>
    <message>
        <source>Each is read together with the query.</source>
        <translation>Cada uno se lee junto con la consulta.</translation>
    </message>
    <message>
        <source>Embedding texts</source>
        <translation>Calcular embeddings</translation>
    </message>
    <message>
        <source>Reranking documents</source>
        <translation>Reordenar documentos</translation>
    </message>
    <message>
        <source>The model has no other task in this kind of workload.</source>
        <translation>El modelo no tiene otra tarea en este tipo de carga.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>What the model is put to; plain is as any other language model or network.</source>
        <translation>Para qué se usa el modelo; normal es como cualquier otro modelo de lenguaje o red.</translation>
    </message>
    <message>
        <source>Pixels a side, the most tokens of a text, audio frames, or the candidates that a recommender scores for one sample.</source>
        <translation>Píxeles por lado, máximo de tokens de un texto, tramas de audio o candidatos que un recomendador puntúa por muestra.</translation>
    </message>
    <message>
        <source>Denoising steps</source>
        <translation>Pasos de difusión</translation>
    </message>
    <message>
        <source>How often the noise is refined.</source>
        <translation>Cuántas veces se refina el ruido.</translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation>Cámaras</translation>
    </message>
    <message>
        <source>Pictures that are looked at together.</source>
        <translation>Imágenes que se miran juntas.</translation>
    </message>
    <message>
        <source>Units of work a second at the busiest time: output tokens, frames, images, seconds of audio…</source>
        <translation>Unidades de trabajo por segundo en el momento de más carga: tokens de salida, fotogramas, imágenes, segundos de audio…</translation>
    </message>
    <message>
        <source>Rules out the other way. Renting includes paying by use.</source>
        <translation>Descarta la otra forma. Alquilar incluye pagar por uso.</translation>
    </message>
    <message>
        <source>lookups and network</source>
        <translation>búsquedas y red</translation>
    </message>
    <message>
        <source>all-to-all</source>
        <translation>todos a todos</translation>
    </message>
    <message>
        <source>rows from the host</source>
        <translation>filas del host</translation>
    </message>
    <message>
        <source>table_shards: %1 does not divide the %2 devices</source>
        <translation>table_shards: %1 no divide los %2 dispositivos</translation>
    </message>
    <message>
        <source>Tables in the host</source>
        <translation>Tablas en el host</translation>
    </message>
    <message>
        <source>The rows that do not fit stay in the host&apos;s memory; the device keeps those that are wanted most.</source>
        <translation>Las filas que no caben quedan en la memoria del host; el dispositivo guarda las más pedidas.</translation>
    </message>
    <message>
        <source>Table shards</source>
        <translation>Fragmentos de tablas</translation>
    </message>
    <message>
        <source>Devices that share one copy of the embedding tables.</source>
        <translation>Dispositivos que comparten una copia de las tablas de embeddings.</translation>
    </message>
    <message>
        <source>Training a recommender</source>
        <translation>Entrenar un recomendador</translation>
    </message>
    <message>
        <source>Keep the tables in the host</source>
        <translation>Mantener las tablas en el host</translation>
    </message>
    <message>
        <source>Embedding tables</source>
        <translation>Tablas de embeddings</translation>
    </message>
    <message>
        <source>%1 in the host, for %2 of the lookups</source>
        <translation>%1 en el host, para el %2 de las búsquedas</translation>
    </message>
    <message>
        <source>sharded over %1 devices</source>
        <translation>repartidas entre %1 dispositivos</translation>
    </message>
    <message>
        <source>whole on each device</source>
        <translation>enteras en cada dispositivo</translation>
    </message>
    <message>
        <source>lookups and updates</source>
        <translation>búsquedas y actualizaciones</translation>
    </message>
    <message>
        <source>Rollouts a prompt</source>
        <translation>Rollouts por prompt</translation>
    </message>
    <message>
        <source>Answers that are written for each prompt, and compared.</source>
        <translation>Respuestas que se escriben y se comparan para cada prompt.</translation>
    </message>
    <message>
        <source>Longest rollout (tokens)</source>
        <translation>Rollout más largo (tokens)</translation>
    </message>
    <message>
        <source>A step cannot end before its longest answer has.</source>
        <translation>Un paso no termina antes que su respuesta más larga.</translation>
    </message>
    <message>
        <source>Scoring passes</source>
        <translation>Pasadas de puntuación</translation>
    </message>
    <message>
        <source>Forward passes over each rollout before the update: the old policy, a reference, a reward model.</source>
        <translation>Pasadas hacia delante sobre cada rollout antes de actualizar: la política anterior, una referencia, un modelo de recompensa.</translation>
    </message>
    <message>
        <source>Share of devices for rollouts</source>
        <translation>Parte de dispositivos para rollouts</translation>
    </message>
    <message>
        <source>At 0, all devices take turns at both jobs. Otherwise these write the next step&apos;s rollouts while the rest learn.</source>
        <translation>Con 0, todos los dispositivos alternan ambas tareas. Si no, estos escriben los rollouts del paso siguiente mientras el resto aprende.</translation>
    </message>
    <message>
        <source>This kind of workload does not use it.</source>
        <translation>Este tipo de carga no lo usa.</translation>
    </message>
    <message>
        <source>rollouts</source>
        <translation>rollouts</translation>
    </message>
    <message>
        <source>longest rollouts</source>
        <translation>rollouts más largos</translation>
    </message>
    <message>
        <source>scoring</source>
        <translation>puntuación</translation>
    </message>
    <message>
        <source>update</source>
        <translation>actualización</translation>
    </message>
    <message>
        <source>weight transfer</source>
        <translation>transferencia de pesos</translation>
    </message>
    <message>
        <source>Devices for rollouts</source>
        <translation>Dispositivos para rollouts</translation>
    </message>
    <message>
        <source>all, in turn</source>
        <translation>todos, por turnos</translation>
    </message>
    <message>
        <source>Rollouts take</source>
        <translation>Los rollouts tardan</translation>
    </message>
    <message>
        <source>Scoring and update take</source>
        <translation>Puntuar y actualizar tardan</translation>
    </message>
    <message>
        <source>max_output_tokens: %1 is less than the mean of %2</source>
        <translation>max_output_tokens: %1 es menos que la media de %2</translation>
    </message>
    <message>
        <source>Separate pools take at least two devices.</source>
        <translation>Los grupos separados necesitan al menos dos dispositivos.</translation>
    </message>
    <message>
        <source>In the update: %1</source>
        <translation>En la actualización: %1</translation>
    </message>
    <message>
        <source>In the rollouts: %1</source>
        <translation>En los rollouts: %1</translation>
    </message>
    <message>
        <source>language model</source>
        <translation>modelo de lenguaje</translation>
    </message>
    <message>
        <source>New plans a second</source>
        <translation>Planes nuevos por segundo</translation>
    </message>
    <message>
        <source>Actions a plan</source>
        <translation>Acciones por plan</translation>
    </message>
    <message>
        <source>How many moves are planned from one look.</source>
        <translation>Cuántos movimientos se planean con una mirada.</translation>
    </message>
    <message>
        <source>Controlling a robot</source>
        <translation>Controlar un robot</translation>
    </message>
    <message>
        <source>Perceiving the surroundings</source>
        <translation>Percibir el entorno</translation>
    </message>
    <message>
        <source>spectrograms</source>
        <translation>espectrogramas</translation>
    </message>
    <message>
        <source>A pass over %1 streams takes %2, and the next is due after %3.</source>
        <translation>Una pasada por %1 flujos tarda %2, y la siguiente toca a los %3.</translation>
    </message>
    <message>
        <source>Live streams a device</source>
        <translation>Flujos en directo por dispositivo</translation>
    </message>
    <message>
        <source>An hour of audio takes one device</source>
        <translation>Una hora de audio tarda en un dispositivo</translation>
    </message>
    <message>
        <source>input_size: a clip has at most %1 frames; longer audio is cut into such clips</source>
        <translation>input_size: un clip tiene como mucho %1 tramas; el audio más largo se corta en clips así</translation>
    </message>
    <message>
        <source>Live: update every (s)</source>
        <translation>En directo: cada (s)</translation>
    </message>
    <message>
        <source>With it, the demand counts live streams, each of which is transcribed again this often.</source>
        <translation>Con él, la demanda cuenta flujos en directo, y cada uno se transcribe de nuevo con esta frecuencia.</translation>
    </message>
    <message>
        <source>Recognising speech</source>
        <translation>Reconocer voz</translation>
    </message>
    <message>
        <source>Its software runs only networks of a fixed shape, and cannot run a generative model.</source>
        <translation>Su software solo ejecuta redes de forma fija, no un modelo generativo.</translation>
    </message>
    <message>
        <source>Sequences, images or prompts in one optimiser step, on all devices.</source>
        <translation>Secuencias, imágenes o prompts en un paso del optimizador, en todos los dispositivos.</translation>
    </message>
    <message>
        <source>Size of the run</source>
        <translation>Tamaño de la ejecución</translation>
    </message>
    <message>
        <source>Tokens or samples to train on; in reinforcement learning, steps.</source>
        <translation>Tokens o muestras con que entrenar; en aprendizaje por refuerzo, pasos.</translation>
    </message>
    <message>
        <source>inputs/s</source>
        <translation>entradas/s</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>pasos</translation>
    </message>
    <message>
        <source>Efficiency kept</source>
        <translation>Eficiencia conservada</translation>
    </message>
    <message>
        <source>Llama 3 8B, 500 steps</source>
        <translation>Llama 3 8B, 500 pasos</translation>
    </message>
    <message>
        <source>Train a recommender</source>
        <translation>Entrenar recomendador</translation>
    </message>
    <message>
        <source>DLRM-DCNv2, daily</source>
        <translation>DLRM-DCNv2, a diario</translation>
    </message>
    <message>
        <source>SDXL, 1024², 30 steps</source>
        <translation>SDXL, 1024², 30 pasos</translation>
    </message>
    <message>
        <source>Best-quality images</source>
        <translation>Imágenes de calidad</translation>
    </message>
    <message>
        <source>FLUX.1 dev, 1024², 10 s</source>
        <translation>FLUX.1 dev, 1024², 10 s</translation>
    </message>
    <message>
        <source>Video generation</source>
        <translation>Generación de vídeo</translation>
    </message>
    <message>
        <source>Wan 2.1 14B, 5 s clips</source>
        <translation>Wan 2.1 14B, clips de 5 s</translation>
    </message>
    <message>
        <source>Images on a phone</source>
        <translation>Imágenes en el móvil</translation>
    </message>
    <message>
        <source>SD 1.5, 512², 20 steps</source>
        <translation>SD 1.5, 512², 20 pasos</translation>
    </message>
    <message>
        <source>Transcription</source>
        <translation>Transcripción</translation>
    </message>
    <message>
        <source>Whisper Large v3, offline</source>
        <translation>Whisper Large v3, diferido</translation>
    </message>
    <message>
        <source>Live captions</source>
        <translation>Subtítulos en directo</translation>
    </message>
    <message>
        <source>Whisper Turbo, 2,000 streams</source>
        <translation>Whisper Turbo, 2000 flujos</translation>
    </message>
    <message>
        <source>Dictation</source>
        <translation>Dictado</translation>
    </message>
    <message>
        <source>Whisper Base, on the device</source>
        <translation>Whisper Base, en local</translation>
    </message>
    <message>
        <source>Embeddings</source>
        <translation>Embeddings</translation>
    </message>
    <message>
        <source>BGE large, 256 tokens a text</source>
        <translation>BGE large, 256 tokens/texto</translation>
    </message>
    <message>
        <source>BGE M3, 50 documents a query</source>
        <translation>BGE M3, 50 documentos</translation>
    </message>
    <message>
        <source>DLRM-DCNv2, 100M items/s</source>
        <translation>DLRM-DCNv2, 100 M/s</translation>
    </message>
    <message>
        <source>Surround perception</source>
        <translation>Percepción del entorno</translation>
    </message>
    <message>
        <source>BEVDet, 6 cameras, 20 fps</source>
        <translation>BEVDet, 6 cámaras, 20 fps</translation>
    </message>
    <message>
        <source>Robot policy</source>
        <translation>Política de robot</translation>
    </message>
    <message>
        <source>π0, 3 cameras, 50 actions/s</source>
        <translation>π0, 3 cámaras, 50 acciones/s</translation>
    </message>
    <message>
        <source>Image service</source>
        <translation>Servicio de imágenes</translation>
    </message>
    <message>
        <source>Generate pictures on GPUs or a TPU</source>
        <translation>Generar imágenes en GPU o en una TPU</translation>
    </message>
    <message>
        <source>Which hardware makes 20 SDXL pictures a second most cheaply, each within eight seconds?</source>
        <translation>¿Qué hardware genera 20 imágenes de SDXL por segundo al menor coste, cada una en ocho segundos?</translation>
    </message>
    <message>
        <source>Why the TPU split</source>
        <translation>Por qué se dividió la TPU</translation>
    </message>
    <message>
        <source>One chip for training, and one for inference</source>
        <translation>Un chip para entrenar y otro para inferir</translation>
    </message>
    <message>
        <source>Google&apos;s eighth TPU is two chips. The 8t has more arithmetic and a larger pod, and so trains faster. The 8i has more memory, bandwidth and SRAM, and so serves a reasoning model faster. Switch between the two workloads. Both chips are only announced and have no price, and their power and their wider formats are assumed: compare the speed of one device.</source>
        <translation>La octava TPU de Google son dos chips. La 8t tiene más cálculo y un pod mayor, así que entrena más rápido. La 8i tiene más memoria, ancho de banda y SRAM, así que sirve más rápido un modelo de razonamiento. Alterne entre las dos cargas. Ambos chips solo están anunciados y no tienen precio, y su potencia y sus formatos más anchos son supuestos: compare la velocidad de un dispositivo.</translation>
    </message>
    <message>
        <source>Eager: each operator is a kernel of its own. Its FlashAttention-2 has 370 of a tuned kernel&apos;s 648 TFLOP/s on an H100 (Shah et al. 2024), and is assumed to gain little on later chips</source>
        <translation>Inmediato: cada operador es un kernel propio. Su FlashAttention-2 logra 370 de los 648 TFLOP/s de un kernel afinado en una H100 (Shah et al. 2024), y se supone que gana poco en chips posteriores</translation>
    </message>
    <message>
        <source>A compiled graph; the text encoders leave the chip after use</source>
        <translation>Un grafo compilado; los codificadores de texto salen del chip tras usarse</translation>
    </message>
    <message>
        <source>A compiled graph; short of memory, it loads one part at a time</source>
        <translation>Un grafo compilado; si falta memoria, carga una parte cada vez</translation>
    </message>
    <message>
        <source>Fused kernels, on texts without padding</source>
        <translation>Kernels fusionados, con textos sin relleno</translation>
    </message>
    <message>
        <source>Compiled PyTorch, on texts sorted by length</source>
        <translation>PyTorch compilado, con textos ordenados por longitud</translation>
    </message>
    <message>
        <source>Eager PyTorch, on texts sorted by length</source>
        <translation>PyTorch inmediato, con textos ordenados por longitud</translation>
    </message>
    <message>
        <source>Compiled, on texts without padding</source>
        <translation>Compilado, con textos sin relleno</translation>
    </message>
    <message>
        <source>Compiled for one length</source>
        <translation>Compilado para una longitud</translation>
    </message>
    <message>
        <source>A graph in which each operator is a kernel of its own</source>
        <translation>Un grafo en el que cada operador es un kernel propio</translation>
    </message>
    <message>
        <source>Compiled, and batched as a server does</source>
        <translation>Compilado y por lotes, como en un servidor</translation>
    </message>
    <message>
        <source>Photos in batches</source>
        <translation>Fotos por lotes</translation>
    </message>
    <message>
        <source>A small network</source>
        <translation>Una red pequeña</translation>
    </message>
    <message>
        <source>A vision transformer</source>
        <translation>Un transformer de visión</translation>
    </message>
    <message>
        <source>One user</source>
        <translation>Un usuario</translation>
    </message>
    <message>
        <source>Chat with experts</source>
        <translation>Chat con expertos</translation>
    </message>
    <message>
        <source>Chat with recurrent layers</source>
        <translation>Chat con capas recurrentes</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>Voz</translation>
    </message>
    <message>
        <source>Search and ranking</source>
        <translation>Búsqueda y ranking</translation>
    </message>
    <message>
        <source>Cars and robots</source>
        <translation>Coches y robots</translation>
    </message>
    <message>
        <source>One kernel</source>
        <translation>Un kernel</translation>
    </message>
    <message>
        <source>%1 core %2</source>
        <translation>%1, núcleo %2</translation>
    </message>
    <message>
        <source>has no header row with the columns id and model</source>
        <translation>no tiene una fila de encabezado con las columnas id y model</translation>
    </message>
    <message>
        <source>The chip that it is an engine of</source>
        <translation>El chip del que es un motor</translation>
    </message>
    <message>
        <source>It ties with the first.</source>
        <translation>Empata con el primero.</translation>
    </message>
    <message>
        <source>The networks overrun this: %1.</source>
        <translation>Las redes exceden esto: %1.</translation>
    </message>
    <message>
        <source>“%1” is training, which has no rate or deadline on one chip.</source>
        <translation>«%1» es entrenamiento, que no tiene tasa ni plazo en un chip.</translation>
    </message>
    <message>
        <source>%1 is ruled out. %2</source>
        <translation>%1 queda descartado. %2</translation>
    </message>
    <message>
        <source>No chip runs all of these.</source>
        <translation>Ningún chip las ejecuta todas.</translation>
    </message>
    <message>
        <source>No chip keeps the limits. The nearest is %1: %2</source>
        <translation>Ningún chip cumple los límites. El más cercano es %1: %2</translation>
    </message>
    <message>
        <source>“%1” does not run on that engine.</source>
        <translation>«%1» no se ejecuta en ese motor.</translation>
    </message>
    <message>
        <source>the time of the %1</source>
        <translation>el tiempo de %1</translation>
    </message>
    <message>
        <source>the deadline of “%1”</source>
        <translation>el plazo de «%1»</translation>
    </message>
    <message>
        <source>No plan keeps the limits. The nearest: %1</source>
        <translation>Ningún plan cumple los límites. El más cercano: %1</translation>
    </message>
    <message>
        <source>“%1” cannot go on %2. %3</source>
        <translation>«%1» no puede ir en %2. %3</translation>
    </message>
    <message>
        <source>It cannot be paid for in the way asked.</source>
        <translation>No se puede pagar de la forma pedida.</translation>
    </message>
    <message>
        <source>%1 of %2 need more power than an office has, and no data centre takes them.</source>
        <translation>%1 de %2 necesitan más potencia de la que tiene una oficina, y ningún centro de datos los admite.</translation>
    </message>
    <message>
        <source>The workload names another device.</source>
        <translation>La carga nombra otro dispositivo.</translation>
    </message>
    <message>
        <source>There is no device to choose from.</source>
        <translation>No hay ningún dispositivo para elegir.</translation>
    </message>
    <message>
        <source>No device serves “%1”. On %2: %3</source>
        <translation>Ningún dispositivo sirve «%1». En %2: %3</translation>
    </message>
    <message>
        <source>must be between %1 and %2</source>
        <translation>debe estar entre %1 y %2</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>debe ser un número entero</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Presupuesto</translation>
    </message>
    <message>
        <source>Budget ($)</source>
        <translation>Presupuesto (US$)</translation>
    </message>
    <message>
        <source>Facility power</source>
        <translation>Potencia de la instalación</translation>
    </message>
    <message>
        <source>Facility (kW)</source>
        <translation>Instalación (kW)</translation>
    </message>
    <message>
        <source>System power (W)</source>
        <translation>Potencia del sistema (W)</translation>
    </message>
    <message>
        <source>Types of device</source>
        <translation>Tipos de dispositivo</translation>
    </message>
    <message>
        <source>Types, at most</source>
        <translation>Tipos, como máximo</translation>
    </message>
    <message>
        <source>Suppliers, at least</source>
        <translation>Proveedores, como mínimo</translation>
    </message>
    <message>
        <source>End-to-end latency</source>
        <translation>Latencia de extremo a extremo</translation>
    </message>
    <message>
        <source>End to end (ms)</source>
        <translation>Extremo a extremo (ms)</translation>
    </message>
    <message>
        <source>A study holds up to %1 futures. Remove one first.</source>
        <translation>Un estudio admite hasta %1 futuros. Quite uno primero.</translation>
    </message>
    <message>
        <source>These stages feed each other in a cycle: %1</source>
        <translation>Estas etapas se alimentan entre sí en un ciclo: %1</translation>
    </message>
    <message>
        <source>%1: only workloads of inference can be stages of a pipeline</source>
        <translation>%1: solo las cargas de inferencia pueden ser etapas de una canalización</translation>
    </message>
    <message>
        <source>a system has from 1 to %1 workloads</source>
        <translation>un sistema tiene de 1 a %1 cargas</translation>
    </message>
    <message>
        <source>%1: %2, where %3 are wanted. One with little of the work does not count.</source>
        <translation>%1: %2, cuando se piden %3. No cuenta el que tiene poca parte del trabajo.</translation>
    </message>
    <message>
        <source>%1: just over the limit of %2.</source>
        <translation>%1: apenas por encima del límite de %2.</translation>
    </message>
    <message>
        <source>%1: %2, against a limit of %3.</source>
        <translation>%1: %2, frente a un límite de %3.</translation>
    </message>
    <message>
        <source>“%1” is not known</source>
        <translation>«%1» no se conoce</translation>
    </message>
    <message>
        <source>Several workloads together</source>
        <translation>Varias cargas juntas</translation>
    </message>
    <message>
        <source>A result within %1</source>
        <translation>Un resultado en un máximo de %1</translation>
    </message>
    <message>
        <source>Its price</source>
        <translation>Su precio</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Canalización</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Planificación</translation>
    </message>
    <message>
        <source>Futures</source>
        <translation>Futuros</translation>
    </message>
    <message>
        <source>For all workloads together</source>
        <translation>Para todas las cargas juntas</translation>
    </message>
    <message>
        <source>The whole system</source>
        <translation>El sistema completo</translation>
    </message>
    <message>
        <source>One workload by itself</source>
        <translation>Una carga por sí sola</translation>
    </message>
    <message>
        <source>Keeps the limits</source>
        <translation>Cumple los límites</translation>
    </message>
    <message>
        <source>Where the money goes</source>
        <translation>Adónde va el dinero</translation>
    </message>
    <message>
        <source>Hardware, with spares and capital</source>
        <translation>Hardware, con repuestos y capital</translation>
    </message>
    <message>
        <source>Energy and space</source>
        <translation>Energía y espacio</translation>
    </message>
    <message>
        <source>Rents</source>
        <translation>Alquileres</translation>
    </message>
    <message>
        <source>Staff for further types</source>
        <translation>Personal para más tipos</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>Transferencias</translation>
    </message>
    <message>
        <source>Saved by sharing pools</source>
        <translation>Ahorro por compartir grupos</translation>
    </message>
    <message>
        <source>%1 fewer would save %2.</source>
        <translation>%1 menos ahorraría %2.</translation>
    </message>
    <message>
        <source>%1 more would save %2.</source>
        <translation>%1 más ahorraría %2.</translation>
    </message>
    <message>
        <source>Easing it would save nothing.</source>
        <translation>Relajarlo no ahorraría nada.</translation>
    </message>
    <message>
        <source>At this mix, %1 more holds %2 more demand.</source>
        <translation>Con esta mezcla, %1 más admite un %2 más de demanda.</translation>
    </message>
    <message>
        <source>The limit that binds: %1</source>
        <translation>El límite que ata: %1</translation>
    </message>
    <message>
        <source>None binds yet; with %1 more demand, this does: %2</source>
        <translation>Aún no ata ninguno; con un %1 más de demanda, este: %2</translation>
    </message>
    <message>
        <source>None binds</source>
        <translation>Ninguno ata</translation>
    </message>
    <message>
        <source>Best: %1, for %2</source>
        <translation>Lo mejor: %1, por %2</translation>
    </message>
    <message>
        <source>Nothing keeps the limits</source>
        <translation>Nada cumple los límites</translation>
    </message>
    <message>
        <source>+ %1</source>
        <translation>+ %1</translation>
    </message>
    <message>
        <source>Cost per unit</source>
        <translation>Coste por unidad</translation>
    </message>
    <message>
        <source>Cost in %1</source>
        <translation>Coste en %1</translation>
    </message>
    <message>
        <source>Against the best</source>
        <translation>Frente al mejor</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>What the limits cost</source>
        <translation>Lo que cuestan los límites</translation>
    </message>
    <message>
        <source>No limit is set.</source>
        <translation>No hay ningún límite.</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Usado</translation>
    </message>
    <message>
        <source>What easing it buys</source>
        <translation>Qué se gana al relajarlo</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, por %2</translation>
    </message>
    <message>
        <source>Of the pool&apos;s time</source>
        <translation>Del tiempo del grupo</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>%1, %2 at the meter, %3 spare</source>
        <translation>%1, %2 en el contador, %3 de repuesto</translation>
    </message>
    <message>
        <source>%1, %2 at the meter</source>
        <translation>%1, %2 en el contador</translation>
    </message>
    <message>
        <source>The pools through a day</source>
        <translation>Los grupos a lo largo de un día</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>En uso</translation>
    </message>
    <message>
        <source>%1, with training</source>
        <translation>%1, con entrenamiento</translation>
    </message>
    <message>
        <source>Training fills what serving leaves at night</source>
        <translation>El entrenamiento llena lo que el servicio deja de noche</translation>
    </message>
    <message>
        <source>A pool is as large as its busiest hour</source>
        <translation>Un grupo es tan grande como su hora de más carga</translation>
    </message>
    <message>
        <source>%1 busy</source>
        <translation>%1 ocupado</translation>
    </message>
    <message>
        <source>falls behind</source>
        <translation>se queda atrás</translation>
    </message>
    <message>
        <source>%1 · drag a workload onto a pool, or onto the stage before it</source>
        <translation>%1 · arrastre una carga a un grupo, o a la etapa anterior</translation>
    </message>
    <message>
        <source>%1: %2 against the planner&apos;s</source>
        <translation>%1: %2 frente al del planificador</translation>
    </message>
    <message>
        <source>Placed by hand</source>
        <translation>Colocado a mano</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>El plan</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>Futures are priced for fleets, not for products.</source>
        <translation>Los futuros se valoran para flotas, no para productos.</translation>
    </message>
    <message>
        <source>The safest is “%1”: it costs at most %2 more than hindsight&apos;s choice</source>
        <translation>Lo más seguro es «%1»: cuesta como mucho %2 más que la elección a posteriori</translation>
    </message>
    <message>
        <source>Every fleet fails in some future</source>
        <translation>Toda flota falla en algún futuro</translation>
    </message>
    <message>
        <source>cannot serve</source>
        <translation>no da servicio</translation>
    </message>
    <message>
        <source>Each fleet in each future</source>
        <translation>Cada flota en cada futuro</translation>
    </message>
    <message>
        <source>Worst regret</source>
        <translation>Peor arrepentimiento</translation>
    </message>
    <message>
        <source>As planned</source>
        <translation>Según lo previsto</translation>
    </message>
    <message>
        <source>cheapest</source>
        <translation>la más barata</translation>
    </message>
    <message>
        <source>What was bought stays paid for. What is then lacking is bought while the limits allow, or rented.</source>
        <translation>Lo comprado sigue pagado. Lo que falte se compra mientras los límites lo permitan, o se alquila.</translation>
    </message>
    <message>
        <source>The price of flexibility</source>
        <translation>El precio de la flexibilidad</translation>
    </message>
    <message>
        <source>“%1” cannot serve in some future.</source>
        <translation>«%1» no da servicio en algún futuro.</translation>
    </message>
    <message>
        <source>Where a request&apos;s time goes</source>
        <translation>Adónde va el tiempo de una solicitud</translation>
    </message>
    <message>
        <source>Time since it arrived</source>
        <translation>Tiempo desde que llegó</translation>
    </message>
    <message>
        <source>%1 from end to end; “%2” takes %3 of it</source>
        <translation>%1 de extremo a extremo; «%2» ocupa el %3</translation>
    </message>
    <message>
        <source>The stages</source>
        <translation>Las etapas</translation>
    </message>
    <message>
        <source>Time goes to the stages where it saves most money</source>
        <translation>El tiempo va a las etapas donde más dinero ahorra</translation>
    </message>
    <message>
        <source>Requests/s</source>
        <translation>Solicitudes/s</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>Transferencia</translation>
    </message>
    <message>
        <source>The schedule</source>
        <translation>La planificación</translation>
    </message>
    <message>
        <source>Time since all arrived together</source>
        <translation>Tiempo desde que llegaron todas juntas</translation>
    </message>
    <message>
        <source>On the %1, the shortest deadline goes first</source>
        <translation>En %1, va primero el plazo más corto</translation>
    </message>
    <message>
        <source>reloading weights</source>
        <translation>recargando pesos</translation>
    </message>
    <message>
        <source>%1: %2 of %3.</source>
        <translation>%1: %2 de %3.</translation>
    </message>
    <message>
        <source>Worst cases</source>
        <translation>Peores casos</translation>
    </message>
    <message>
        <source>Headroom %1; the tightest is %2</source>
        <translation>Margen de %1; lo más justo es %2</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Cada</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Sola</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recarga</translation>
    </message>
    <message>
        <source>At worst</source>
        <translation>En el peor caso</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Plazo</translation>
    </message>
    <message>
        <source>The worst cases rest on estimated run times, and prove nothing for safety.</source>
        <translation>Los peores casos se basan en tiempos estimados y no prueban nada en cuanto a seguridad.</translation>
    </message>
    <message>
        <source>With one type of device, %1, the cost changes by %2.</source>
        <translation>Con un solo tipo de dispositivo, %1, el coste cambia en %2.</translation>
    </message>
    <message>
        <source>That would break a limit.</source>
        <translation>Eso rompería un límite.</translation>
    </message>
    <message>
        <source>With a second supplier, it changes by %1.</source>
        <translation>Con un segundo proveedor, cambia en %1.</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>Planificando…</translation>
    </message>
    <message>
        <source>%1 × %2, rented</source>
        <translation>%1 × %2, en alquiler</translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>A mano</translation>
    </message>
    <message>
        <source>Best mix</source>
        <translation>Mejor mezcla</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Lo más cercano</translation>
    </message>
    <message>
        <source>Best single type</source>
        <translation>Mejor tipo único</translation>
    </message>
    <message>
        <source>Best with two suppliers</source>
        <translation>Lo mejor con dos proveedores</translation>
    </message>
    <message>
        <source>All on %1</source>
        <translation>Todo en %1</translation>
    </message>
    <message>
        <source>%1 a unit</source>
        <translation>%1 por unidad</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>1/%1 of a device</source>
        <translation>1/%1 de un dispositivo</translation>
    </message>
    <message>
        <source>%1 at night</source>
        <translation>%1 de noche</translation>
    </message>
    <message>
        <source>%1 during a run</source>
        <translation>%1 durante una ejecución</translation>
    </message>
    <message>
        <source>%1 at the peak</source>
        <translation>%1 en el pico</translation>
    </message>
    <message>
        <source>Demand × %1</source>
        <translation>Demanda × %1</translation>
    </message>
    <message>
        <source>%1 is %2 months late</source>
        <translation>%1 se retrasa %2 meses</translation>
    </message>
    <message>
        <source>“%1” moves to %2</source>
        <translation>«%1» pasa a %2</translation>
    </message>
    <message>
        <source>Its headroom is within the error of the estimates, so measure it first.</source>
        <translation>Su margen está dentro del error de las estimaciones, así que mídalo primero.</translation>
    </message>
    <message>
        <source>The %1, at %2, has room for that error.</source>
        <translation>El %1, a %2, tiene margen para ese error.</translation>
    </message>
    <message>
        <source>Take the %1, at %2. It draws %3, and every run could take %4 longer.</source>
        <translation>Elija el %1, a %2. Consume %3, y cada ejecución podría tardar un %4 más.</translation>
    </message>
    <message>
        <source>Get %1, for %2 (likely %3 to %4).</source>
        <translation>Adquiera %1, por %2 (probablemente de %3 a %4).</translation>
    </message>
    <message>
        <source>%1 devices cannot share %2 attention heads in %3 passes evenly.</source>
        <translation>%1 dispositivos no pueden repartirse por igual %2 cabezas de atención en %3 pasadas.</translation>
    </message>
    <message>
        <source>Training a diffusion model</source>
        <translation>Entrenar un modelo de difusión</translation>
    </message>
    <message>
        <source>output_tokens: the model writes at most %1 tokens for a clip</source>
        <translation>output_tokens: el modelo escribe como mucho %1 tokens por clip</translation>
    </message>
    <message>
        <source>Rafter has no model of how a robot&apos;s policy is trained.</source>
        <translation>Rafter no tiene un modelo de cómo se entrena la política de un robot.</translation>
    </message>
    <message>
        <source>Planning was cancelled. Press Plan to start again.</source>
        <translation>Se canceló la planificación. Pulse Planificar para empezar de nuevo.</translation>
    </message>
    <message>
        <source>Staff for each further type of device</source>
        <translation>Personal por cada tipo de dispositivo adicional</translation>
    </message>
    <message>
        <source>Images, drivers, monitoring and tests of its own</source>
        <translation>Imágenes, controladores, supervisión y pruebas propios</translation>
    </message>
    <message>
        <source>Least share of the work for a supplier to count</source>
        <translation>Parte mínima del trabajo para que cuente un proveedor</translation>
    </message>
    <message>
        <source>A token order would be no second source</source>
        <translation>Un pedido simbólico no sería una segunda fuente</translation>
    </message>
    <message>
        <source>Transfer between pools</source>
        <translation>Transferencia entre grupos</translation>
    </message>
    <message>
        <source>$/GB</source>
        <translation>$/GB</translation>
    </message>
    <message>
        <source>About what clouds ask between zones, both ways</source>
        <translation>Más o menos lo que cobran las nubes entre zonas, en ambos sentidos</translation>
    </message>
    <message>
        <source>Transfer to or from a product</source>
        <translation>Transferencia hacia o desde un producto</translation>
    </message>
    <message>
        <source>About what clouds ask for traffic to the internet</source>
        <translation>Más o menos lo que cobran las nubes por el tráfico a internet</translation>
    </message>
    <message>
        <source>A very large model</source>
        <translation>Un modelo muy grande</translation>
    </message>
    <message>
        <source>A car&apos;s chip</source>
        <translation>El chip de un coche</translation>
    </message>
    <message>
        <source>Six cameras, lanes and the driver under 60 W</source>
        <translation>Seis cámaras, carriles y conductor por debajo de 60 W</translation>
    </message>
    <message>
        <source>Three networks share one chip, each with its own rate and deadline. The last two stand in for lane and driver networks of their size.</source>
        <translation>Tres redes comparten un chip, cada una con su tasa y su plazo. Las dos últimas representan redes de carril y de conductor de su tamaño.</translation>
    </message>
    <message>
        <source>Lane detection</source>
        <translation>Detección de carriles</translation>
    </message>
    <message>
        <source>Driver monitoring</source>
        <translation>Vigilancia del conductor</translation>
    </message>
    <message>
        <source>A company&apos;s hall</source>
        <translation>La sala de una empresa</translation>
    </message>
    <message>
        <source>Four workloads in 2 MW, from two suppliers</source>
        <translation>Cuatro cargas en 2 MW, de dos proveedores</translation>
    </message>
    <message>
        <source>A company serves chat, retrieval and images, and fine-tunes its model every month. Its hall has 2 MW, and it will not depend on one supplier. The demands are assumptions.</source>
        <translation>Una empresa sirve chat, recuperación e imágenes, y ajusta su modelo cada mes. Su sala tiene 2 MW y no quiere depender de un solo proveedor. Las demandas son supuestos.</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Retrieval</source>
        <translation>Recuperación</translation>
    </message>
    <message>
        <source>Monthly fine-tuning</source>
        <translation>Ajuste mensual</translation>
    </message>
    <message>
        <source>Voice assistant</source>
        <translation>Asistente de voz</translation>
    </message>
    <message>
        <source>Listen, think and answer in 800 ms</source>
        <translation>Escuchar, pensar y responder en 800 ms</translation>
    </message>
    <message>
        <source>From the end of a question to the first sound of the answer: five seconds of speech are transcribed, a language model writes its first sentence, and a small one turns that into tokens of sound. That last model stands in for speech generators of its size.</source>
        <translation>Desde el final de una pregunta hasta el primer sonido de la respuesta: se transcriben cinco segundos de habla, un modelo de lenguaje escribe su primera frase y uno pequeño la convierte en tokens de sonido. Este último representa a los generadores de voz de su tamaño.</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Escuchar</translation>
    </message>
    <message>
        <source>Think</source>
        <translation>Pensar</translation>
    </message>
    <message>
        <source>A student&apos;s work on a lesson of Rafter. Teachers: drop the folder of these files on its window.</source>
        <translation>El trabajo de un estudiante en una lección de Rafter. Docentes: suelta la carpeta de estos archivos en su ventana.</translation>
    </message>
    <message>
        <source>Rafter has no %1 for this kind of run.</source>
        <translation>Rafter no tiene %1 para este tipo de ejecución.</translation>
    </message>
    <message>
        <source>It is %1 times as fast as the roofline allows. Check the device, the count and the formats, and whether a cache or speculation helped.</source>
        <translation>Es %1 veces más rápida de lo que permite el roofline. Comprueba el dispositivo, la cantidad y los formatos, y si ayudó una caché o la especulación.</translation>
    </message>
    <message>
        <source>the row “%1” is cut off</source>
        <translation>la fila «%1» está cortada</translation>
    </message>
    <message>
        <source>run %1: %2</source>
        <translation>ejecución %1: %2</translation>
    </message>
    <message>
        <source>%1: is missing or no number, so the run may have been cut off</source>
        <translation>%1: falta o no es un número; puede que la ejecución esté cortada</translation>
    </message>
    <message>
        <source>%1 of its requests failed, which distorts its figures</source>
        <translation>fallaron %1 de sus peticiones, lo que distorsiona sus cifras</translation>
    </message>
    <message>
        <source>The file&apos;s model has %1 parameters, and %2 has %3.</source>
        <translation>El modelo del archivo tiene %1 parámetros, y %2 tiene %3.</translation>
    </message>
    <message>
        <source>It ran on the CPU, and %1 is none.</source>
        <translation>Se ejecutó en la CPU, y %1 no lo es.</translation>
    </message>
    <message>
        <source>it is not the output of llama-bench, vllm bench serve or trtexec, saved as UTF-8</source>
        <translation>no es la salida de llama-bench, vllm bench serve o trtexec, guardada como UTF-8</translation>
    </message>
    <message>
        <source>it holds no finished run of %1</source>
        <translation>no contiene ninguna ejecución terminada de %1</translation>
    </message>
    <message>
        <source>it holds more than %1 runs</source>
        <translation>contiene más de %1 ejecuciones</translation>
    </message>
    <message>
        <source>Rafter reads runs on the GPU, in one stream and with an explicit batch</source>
        <translation>Rafter lee ejecuciones en la GPU, en un solo flujo y con un lote explícito</translation>
    </message>
    <message>
        <source>It cannot be built as it is designed; Chip › Design says why.</source>
        <translation>No se puede fabricar tal como está diseñado; Chip › Tu diseño dice por qué.</translation>
    </message>
    <message>
        <source>Measuring needs OpenBLAS, which could not be loaded: %1</source>
        <translation>Para medir hace falta OpenBLAS, que no se pudo cargar: %1</translation>
    </message>
    <message>
        <source>The measurement was cancelled.</source>
        <translation>Se canceló la medición.</translation>
    </message>
    <message>
        <source>Power of the arrays at their peak</source>
        <translation>Potencia de las matrices en su pico</translation>
    </message>
    <message>
        <source>Power of the memory at its bandwidth</source>
        <translation>Potencia de la memoria con todo su ancho de banda</translation>
    </message>
    <message>
        <source>Design and masks, paid once</source>
        <translation>Diseño y máscaras, pago único</translation>
    </message>
    <message>
        <source>Cost of making one</source>
        <translation>Coste de fabricar uno</translation>
    </message>
    <message>
        <source>Made for</source>
        <translation>Hecho para</translation>
    </message>
    <message>
        <source>Widest format</source>
        <translation>Formato más ancho</translation>
    </message>
    <message>
        <source>At twice the rate</source>
        <translation>Al doble de ritmo</translation>
    </message>
    <message>
        <source>Vector lanes</source>
        <translation>Carriles vectoriales</translation>
    </message>
    <message>
        <source>Stacks or channels</source>
        <translation>Pilas o canales</translation>
    </message>
    <message>
        <source>Memory speed (×)</source>
        <translation>Velocidad de memoria (×)</translation>
    </message>
    <message>
        <source>Links to other chips</source>
        <translation>Enlaces a otros chips</translation>
    </message>
    <message>
        <source>Chips made</source>
        <translation>Chips fabricados</translation>
    </message>
    <message>
        <source>Can be built</source>
        <translation>Se puede fabricar</translation>
    </message>
    <message>
        <source>Its peak and bandwidth were reached by real kernels</source>
        <translation>Kernels reales alcanzaron su pico y su ancho de banda</translation>
    </message>
    <message>
        <source>Product of %1 × %2 × %3</source>
        <translation>Producto de %1 × %2 × %3</translation>
    </message>
    <message>
        <source>Chip design</source>
        <translation>Diseño del chip</translation>
    </message>
    <message>
        <source>Timed on it</source>
        <translation>Medido en él</translation>
    </message>
    <message>
        <source>this card is no designed chip</source>
        <translation>esta tarjeta no es un chip diseñado</translation>
    </message>
    <message>
        <source>claimed, but not met</source>
        <translation>declarado, pero no cumplido</translation>
    </message>
    <message>
        <source>not met</source>
        <translation>no cumplido</translation>
    </message>
    <message>
        <source>saw the solution</source>
        <translation>vio la solución</translation>
    </message>
    <message>
        <source>met</source>
        <translation>cumplido</translation>
    </message>
    <message>
        <source>tries: %1, hints: %2</source>
        <translation>intentos: %1, pistas: %2</translation>
    </message>
    <message>
        <source>done</source>
        <translation>hecho</translation>
    </message>
    <message>
        <source>right</source>
        <translation>bien</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>mal</translation>
    </message>
    <message>
        <source>First predicted: %1</source>
        <translation>Primera predicción: %1</translation>
    </message>
    <message>
        <source>tries: %1</source>
        <translation>intentos: %1</translation>
    </message>
    <message>
        <source>Too high, typically %1</source>
        <translation>Demasiado alto, normalmente %1</translation>
    </message>
    <message>
        <source>Too low, typically %1</source>
        <translation>Demasiado bajo, normalmente %1</translation>
    </message>
    <message>
        <source>%1 students</source>
        <translation>%1 estudiantes</translation>
    </message>
    <message>
        <source>Students: %1. Predictions count as first made, and designs were checked again</source>
        <translation>Estudiantes: %1. Cuenta la primera predicción, y los diseños se volvieron a comprobar</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>The most common wrong predictions</source>
        <translation>Las predicciones erróneas más comunes</translation>
    </message>
    <message>
        <source>First prediction</source>
        <translation>Primera predicción</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Estudiantes</translation>
    </message>
    <message>
        <source>Of the class</source>
        <translation>De la clase</translation>
    </message>
    <message>
        <source>%1 (the answer: %2)</source>
        <translation>%1 (la respuesta: %2)</translation>
    </message>
    <message>
        <source>No first prediction was wrong.</source>
        <translation>Ninguna primera predicción fue errónea.</translation>
    </message>
    <message>
        <source>The class&apos;s designs</source>
        <translation>Los diseños de la clase</translation>
    </message>
    <message>
        <source>Nobody handed in a design that runs.</source>
        <translation>Nadie entregó un diseño que funcione.</translation>
    </message>
    <message>
        <source>Designs tried</source>
        <translation>Diseños probados</translation>
    </message>
    <message>
        <source>%1: met by %2 of %3</source>
        <translation>%1: lo cumplen %2 de %3</translation>
    </message>
    <message>
        <source>A dot meets every goal and rule, and a ring does not.</source>
        <translation>Un punto cumple todos los objetivos y reglas; un anillo, no.</translation>
    </message>
    <message>
        <source>Written answers</source>
        <translation>Respuestas escritas</translation>
    </message>
    <message>
        <source>This lesson asks for none.</source>
        <translation>Esta lección no pide ninguna.</translation>
    </message>
    <message>
        <source>Files that were skipped</source>
        <translation>Archivos omitidos</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Ninguno.</translation>
    </message>
    <message>
        <source>the board needs a card and a workload</source>
        <translation>el tablero necesita una tarjeta y una carga de trabajo</translation>
    </message>
    <message>
        <source>make the change on the board, and capture it</source>
        <translation>haz el cambio en el tablero y captúralo</translation>
    </message>
    <message>
        <source>choose a card that is on the board before and after the change</source>
        <translation>elige una tarjeta que esté en el tablero antes y después del cambio</translation>
    </message>
    <message>
        <source>Which card does best in this: %1?</source>
        <translation>¿Qué tarjeta es la mejor en esto: %1?</translation>
    </message>
    <message>
        <source>On %1, how many times its present value will this be: %2?</source>
        <translation>En %1, ¿cuántas veces su valor actual será esto: %2?</translation>
    </message>
    <message>
        <source>It went from %1 to %2.</source>
        <translation>Pasó de %1 a %2.</translation>
    </message>
    <message>
        <source>On %1, what will this be: %2?</source>
        <translation>En %1, ¿cuánto será esto: %2?</translation>
    </message>
    <message>
        <source>Work a second</source>
        <translation>Trabajo por segundo</translation>
    </message>
    <message>
        <source>Memory in use (GB)</source>
        <translation>Memoria en uso (GB)</translation>
    </message>
    <message>
        <source>Total cost ($)</source>
        <translation>Coste total ($)</translation>
    </message>
    <message>
        <source>Battery life (hours)</source>
        <translation>Autonomía (horas)</translation>
    </message>
    <message>
        <source>Days of training</source>
        <translation>Días de entrenamiento</translation>
    </message>
    <message>
        <source>Die area (mm²)</source>
        <translation>Área del dado (mm²)</translation>
    </message>
    <message>
        <source>Cost of making one ($)</source>
        <translation>Coste de fabricar uno ($)</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>«%1»: %2</translation>
    </message>
    <message>
        <source>%1: holds more than %2 files</source>
        <translation>%1: contiene más de %2 archivos</translation>
    </message>
    <message>
        <source>%1: is for the lesson “%2”, whose file is needed to grade it</source>
        <translation>%1: es de la lección «%2», cuyo archivo hace falta para corregirlo</translation>
    </message>
    <message>
        <source>%1: has none of the tasks of “%2”</source>
        <translation>%1: no tiene ninguna de las tareas de «%2»</translation>
    </message>
    <message>
        <source>%1: is a duplicate or an earlier hand-in of %2, so %3 counts</source>
        <translation>%1: es un duplicado o una entrega anterior de %2, así que cuenta %3</translation>
    </message>
    <message>
        <source>%1: is no hand-in, or is no longer UTF-8 text</source>
        <translation>%1: no es una entrega, o ya no es texto UTF-8</translation>
    </message>
    <message>
        <source>Grading was cancelled.</source>
        <translation>Se canceló la corrección.</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation>el archivo está cortado</translation>
    </message>
    <message>
        <source>Draw what you expect, and then what you see</source>
        <translation>Dibuja lo que esperas y después lo que ves</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1 «%2»</translation>
    </message>
    <message>
        <source>Press “Measure this computer”</source>
        <translation>Pulsa «Medir este ordenador»</translation>
    </message>
    <message>
        <source>It cannot be built</source>
        <translation>No se puede fabricar</translation>
    </message>
    <message>
        <source>The die passes the reticle: %1 mm², of %2 at most.</source>
        <translation>El dado supera la retícula: %1 mm², de %2 como máximo.</translation>
    </message>
    <message>
        <source>Its edge has no room for memory and links: %1 mm, of %2 at most.</source>
        <translation>En su borde no caben memoria y enlaces: %1 mm, de %2 como máximo.</translation>
    </message>
    <message>
        <source>It cannot be cooled: %1 W/mm², of %2 at most with liquid.</source>
        <translation>No se puede refrigerar: %1 W/mm², de %2 como máximo con líquido.</translation>
    </message>
    <message>
        <source>It cannot be cooled in a product: %1, of %2 at most with a small fan.</source>
        <translation>No se puede refrigerar en un producto: %1, de %2 como máximo con un ventilador pequeño.</translation>
    </message>
    <message>
        <source>A server, or a product with at most a small fan.</source>
        <translation>Un servidor, o un producto con un ventilador pequeño como mucho.</translation>
    </message>
    <message>
        <source>What each cell multiplies. It takes INT8 too, at the same rate.</source>
        <translation>Lo que multiplica cada celda. También admite INT8, al mismo ritmo.</translation>
    </message>
    <message>
        <source>An 8-bit format for which each cell gets a second multiplier.</source>
        <translation>Un formato de 8 bits para el que cada celda recibe un segundo multiplicador.</translation>
    </message>
    <message>
        <source>With SRAM, the chip has no other memory.</source>
        <translation>Con SRAM, el chip no tiene otra memoria.</translation>
    </message>
    <message>
        <source>Process (nm)</source>
        <translation>Proceso (nm)</translation>
    </message>
    <message>
        <source>A finer one is denser and thriftier, and costs far more to design for.</source>
        <translation>Uno más fino es más denso y eficiente, y diseñar para él cuesta mucho más.</translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation>Matrices</translation>
    </message>
    <message>
        <source>Systolic arrays that work side by side.</source>
        <translation>Matrices sistólicas que trabajan en paralelo.</translation>
    </message>
    <message>
        <source>Array size</source>
        <translation>Tamaño de matriz</translation>
    </message>
    <message>
        <source>The cells along each side of an array.</source>
        <translation>Las celdas de cada lado de una matriz.</translation>
    </message>
    <message>
        <source>Clock (MHz)</source>
        <translation>Reloj (MHz)</translation>
    </message>
    <message>
        <source>A faster clock needs a higher voltage, and energy grows with its square.</source>
        <translation>Un reloj más rápido necesita más tensión, y la energía crece con su cuadrado.</translation>
    </message>
    <message>
        <source>SRAM (MB)</source>
        <translation>SRAM (MB)</translation>
    </message>
    <message>
        <source>Memory on the die.</source>
        <translation>Memoria en el dado.</translation>
    </message>
    <message>
        <source>Stacks of HBM, or channels: 16 bits of LPDDR, 32 of GDDR, 64 of DDR.</source>
        <translation>Pilas de HBM, o canales: 16 bits de LPDDR, 32 de GDDR, 64 de DDR.</translation>
    </message>
    <message>
        <source>Against the usual rate of its kind. Slower memory draws less power.</source>
        <translation>Frente al ritmo habitual de su tipo. Una memoria más lenta consume menos.</translation>
    </message>
    <message>
        <source>FP32 units for all that is no matrix product.</source>
        <translation>Unidades FP32 para todo lo que no es un producto de matrices.</translation>
    </message>
    <message>
        <source>Each carries 25 GB/s either way.</source>
        <translation>Cada uno lleva 25 GB/s en cada sentido.</translation>
    </message>
    <message>
        <source>They share the cost of the design.</source>
        <translation>Se reparten el coste del diseño.</translation>
    </message>
    <message>
        <source>Select a card that holds a workload.</source>
        <translation>Selecciona una tarjeta con una carga de trabajo.</translation>
    </message>
    <message>
        <source>%1 does not run this workload, so there is nothing to equal.</source>
        <translation>%1 no ejecuta esta carga, así que no hay nada que igualar.</translation>
    </message>
    <message>
        <source>%1 has no price.</source>
        <translation>%1 no tiene precio.</translation>
    </message>
    <message>
        <source>Export the network as model.onnx, with a batch of %1.</source>
        <translation>Exporta la red como model.onnx, con un lote de %1.</translation>
    </message>
    <message>
        <source>Save what it prints to a file, and drop that on the card.</source>
        <translation>Guarda lo que imprime en un archivo y suéltalo en la tarjeta.</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, de %2</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>excluida</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Ejecución %1: %2</translation>
    </message>
    <message>
        <source>%1 of %2 figures can be used</source>
        <translation>Se pueden usar %1 de %2 cifras</translation>
    </message>
    <message>
        <source>the chip has changed</source>
        <translation>el chip ha cambiado</translation>
    </message>
    <message>
        <source>The roofline of this computer</source>
        <translation>El roofline de este ordenador</translation>
    </message>
    <message>
        <source>FP32 operations a second</source>
        <translation>Operaciones FP32 por segundo</translation>
    </message>
    <message>
        <source>Measured: %1 from memory, and %2</source>
        <translation>Medido: %1 desde la memoria, y %2</translation>
    </message>
    <message>
        <source>Measured roof</source>
        <translation>Techo medido</translation>
    </message>
    <message>
        <source>%1, measured</source>
        <translation>%1, medido</translation>
    </message>
    <message>
        <source>%1, estimated</source>
        <translation>%1, estimado</translation>
    </message>
    <message>
        <source>Dots really ran. Rings are Rafter&apos;s estimates, from the two roofs alone. A small batch waits for memory, and a large one for the cores.</source>
        <translation>Los puntos se ejecutaron de verdad. Los anillos son estimaciones de Rafter, solo con los dos techos. Un lote pequeño espera a la memoria; uno grande, a los núcleos.</translation>
    </message>
    <message>
        <source>Matrix products</source>
        <translation>Productos de matrices</translation>
    </message>
    <message>
        <source>Median error: %1</source>
        <translation>Error mediano: %1</translation>
    </message>
    <message>
        <source>On %1 real dies, each left out of the fit, the median error was %2. Four in five were within this range.</source>
        <translation>En %1 dados reales, cada uno excluido del ajuste, el error mediano fue del %2. Cuatro de cada cinco quedaron en este rango.</translation>
    </message>
    <message>
        <source>Two operations for each cell and cycle.</source>
        <translation>Dos operaciones por celda y ciclo.</translation>
    </message>
    <message>
        <source>%1 of memory</source>
        <translation>%1 de memoria</translation>
    </message>
    <message>
        <source>The range is that of the area alone.</source>
        <translation>El rango es solo el del área.</translation>
    </message>
    <message>
        <source>Yield</source>
        <translation>Rendimiento de fabricación</translation>
    </message>
    <message>
        <source>Price, if %1 share that</source>
        <translation>Precio, si lo comparten %1</translation>
    </message>
    <message>
        <source>The card is costed at this price, without a margin.</source>
        <translation>La tarjeta se calcula con este precio, sin margen.</translation>
    </message>
    <message>
        <source>Memory ports</source>
        <translation>Puertos de memoria</translation>
    </message>
    <message>
        <source>Power flat out, at %1 V</source>
        <translation>Potencia al máximo, a %1 V</translation>
    </message>
    <message>
        <source>Moving data from memory</source>
        <translation>Mover datos desde la memoria</translation>
    </message>
    <message>
        <source>Leakage</source>
        <translation>Fugas</translation>
    </message>
    <message>
        <source>A good die, of %1 on a wafer</source>
        <translation>Un dado bueno, de %1 por oblea</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Encapsulado</translation>
    </message>
    <message>
        <source>Test and assembly</source>
        <translation>Prueba y montaje</translation>
    </message>
    <message>
        <source>%1 mm², %2, %3 to make</source>
        <translation>%1 mm², %2, fabricarlo: %3</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>For no more than yours, %1 times the speed: %2</source>
        <translation>Sin gastar más que el tuyo, %1 veces la velocidad: %2</translation>
    </message>
    <message>
        <source>The fastest within the limit: %1</source>
        <translation>El más rápido dentro del límite: %1</translation>
    </message>
    <message>
        <source>What %1 comes to</source>
        <translation>Lo que resulta de %1</translation>
    </message>
    <message>
        <source>Estimates, with the range of their error on real dies</source>
        <translation>Estimaciones, con el rango de su error en dados reales</translation>
    </message>
    <message>
        <source>%1, at %2 nm</source>
        <translation>%1, a %2 nm</translation>
    </message>
    <message>
        <source>%1 × %2² at %3 MHz, %4 of SRAM</source>
        <translation>%1 × %2² a %3 MHz, %4 de SRAM</translation>
    </message>
    <message>
        <source>Power (W)</source>
        <translation>Potencia (W)</translation>
    </message>
    <message>
        <source>The best designs</source>
        <translation>Los mejores diseños</translation>
    </message>
    <message>
        <source>Speed of one chip, against yours</source>
        <translation>Velocidad de un chip, frente al tuyo</translation>
    </message>
    <message>
        <source>Speed of one chip, against the fastest</source>
        <translation>Velocidad de un chip, frente al más rápido</translation>
    </message>
    <message>
        <source>“%1” is left out: no chip with these formats runs it.</source>
        <translation>Se excluye «%1»: ningún chip con estos formatos lo ejecuta.</translation>
    </message>
    <message>
        <source>No design within this limit can be built and meets every workload&apos;s targets.</source>
        <translation>Ningún diseño dentro de este límite se puede fabricar y cumple los objetivos de todas las cargas.</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>límite</translation>
    </message>
    <message>
        <source>%1 designs were screened in this process and these formats, and the best were planned for every workload. Click a point of the front to put it on the board.</source>
        <translation>Se cribaron %1 diseños en este proceso y estos formatos, y los mejores se planificaron para cada carga. Haz clic en un punto del frente para ponerlo en el tablero.</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Dado</translation>
    </message>
    <message>
        <source>%1 mm²</source>
        <translation>%1 mm²</translation>
    </message>
    <message>
        <source>%1 × %2² cells</source>
        <translation>%1 × %2² celdas</translation>
    </message>
    <message>
        <source>%1 of SRAM</source>
        <translation>%1 de SRAM</translation>
    </message>
    <message>
        <source>Floor plan of %1</source>
        <translation>Plano de %1</translation>
    </message>
    <message>
        <source>%1 × %2 mm, to scale; it can be built</source>
        <translation>%1 × %2 mm, a escala; se puede fabricar</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>One user&apos;s answer of %1 tokens, in real time, under each card&apos;s planned load</source>
        <translation>La respuesta de %1 tokens de un usuario, en tiempo real, con la carga planificada de cada tarjeta</translation>
    </message>
    <message>
        <source>What each card gets done in %1, in real time</source>
        <translation>Lo que hace cada tarjeta en %1, en tiempo real</translation>
    </message>
    <message>
        <source>%1 · %2 ¢</source>
        <translation>%1 · %2 ¢</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>First after</source>
        <translation>Primero tras</translation>
    </message>
    <message>
        <source>Then one every</source>
        <translation>Luego, uno cada</translation>
    </message>
    <message>
        <source>Cents</source>
        <translation>Centavos</translation>
    </message>
    <message>
        <source>To write each word, a language model reads all of its weights from memory. That is why a chip with fast memory answers sooner than one with a high peak, and why it pays to serve many people at once.</source>
        <translation>Para escribir cada palabra, un modelo de lenguaje lee todos sus pesos de la memoria. Por eso un chip con memoria rápida responde antes que uno con un pico alto, y por eso conviene atender a muchos a la vez.</translation>
    </message>
    <message>
        <source>Schematic of %1</source>
        <translation>Esquema de %1</translation>
    </message>
    <message>
        <source>The host&apos;s memory</source>
        <translation>La memoria del host</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Caché</translation>
    </message>
    <message>
        <source>A fabric with %1 DSP slices</source>
        <translation>Una trama con %1 bloques DSP</translation>
    </message>
    <message>
        <source>%1 cores</source>
        <translation>%1 núcleos</translation>
    </message>
    <message>
        <source>%1 multiprocessors</source>
        <translation>%1 multiprocesadores</translation>
    </message>
    <message>
        <source>Arrays: %1 of %2 × %3</source>
        <translation>Matrices: %1 de %2 × %3</translation>
    </message>
    <message>
        <source>The runtime</source>
        <translation>El runtime</translation>
    </message>
    <message>
        <source>runs what the engine cannot</source>
        <translation>ejecuta lo que el motor no puede</translation>
    </message>
    <message>
        <source>starts each kernel</source>
        <translation>lanza cada kernel</translation>
    </message>
    <message>
        <source>%1 more like it</source>
        <translation>%1 más como este</translation>
    </message>
    <message>
        <source>Not to scale. Lit units work, and dots are data on its way.</source>
        <translation>No está a escala. Las unidades encendidas trabajan y los puntos son datos en camino.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>any</source>
        <translation>cualquiera</translation>
    </message>
    <message>
        <source>none is enough</source>
        <translation>nada basta</translation>
    </message>
    <message>
        <source>It hardly matters here.</source>
        <translation>Aquí apenas importa.</translation>
    </message>
    <message>
        <source>Price, for equal cost</source>
        <translation>Precio, para igual coste</translation>
    </message>
    <message>
        <source>Even as a gift, it costs more to host, power and run.</source>
        <translation>Incluso regalado, cuesta más alojarlo, alimentarlo y operarlo.</translation>
    </message>
    <message>
        <source>Rent an hour, for equal cost</source>
        <translation>Alquiler por hora, para igual coste</translation>
    </message>
    <message>
        <source>It breaks even once %1 chips share the cost of its design.</source>
        <translation>Compensa cuando %1 chips comparten el coste de su diseño.</translation>
    </message>
    <message>
        <source>It meets them. Each figure alone could fall this far</source>
        <translation>Los cumple. Cada cifra, por sí sola, podría bajar hasta aquí</translation>
    </message>
    <message>
        <source>It is ahead by %1. Each figure alone could fall this far</source>
        <translation>Va por delante un %1. Cada cifra, por sí sola, podría bajar hasta aquí</translation>
    </message>
    <message>
        <source>It does not fit, or misses its targets. Each change is made alone</source>
        <translation>No cabe o incumple sus objetivos. Cada cambio se hace por separado</translation>
    </message>
    <message>
        <source>It has %1 of that. Each change is made alone</source>
        <translation>Tiene un %1 de eso. Cada cambio se hace por separado</translation>
    </message>
    <message>
        <source>Speed per device</source>
        <translation>Velocidad por dispositivo</translation>
    </message>
    <message>
        <source>Its targets</source>
        <translation>Sus objetivos</translation>
    </message>
    <message>
        <source>Bandwidth and peak</source>
        <translation>Ancho de banda y pico</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Capacidad</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Pico</translation>
    </message>
    <message>
        <source>It still does not run.</source>
        <translation>Sigue sin funcionar.</translation>
    </message>
    <message>
        <source>Still misses its targets: %1</source>
        <translation>Sigue incumpliendo sus objetivos: %1</translation>
    </message>
    <message>
        <source>At best %1 of it: %2</source>
        <translation>Como mucho, un %1: %2</translation>
    </message>
    <message>
        <source>What would it take?</source>
        <translation>¿Qué haría falta?</translation>
    </message>
    <message>
        <source>For a tie</source>
        <translation>Para empatar</translation>
    </message>
    <message>
        <source>For %1 to equal %2</source>
        <translation>Para que %1 iguale a %2</translation>
    </message>
    <message>
        <source>For %1 to reach %2 %3 on each device</source>
        <translation>Para que %1 alcance %2 %3 en cada dispositivo</translation>
    </message>
    <message>
        <source>For %1 to meet its targets</source>
        <translation>Para que %1 cumpla sus objetivos</translation>
    </message>
    <message>
        <source>The card is planned afresh for every value. A what-if costs no area, power or money; a chip that you design does.</source>
        <translation>La tarjeta se planifica de nuevo para cada valor. Una hipótesis no cuesta área, potencia ni dinero; un chip que diseñes, sí.</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Servidores</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>Productos</translation>
    </message>
    <message>
        <source>SRAM only</source>
        <translation>Solo SRAM</translation>
    </message>
    <message>
        <source>The price of %1 shares its design among %2 chips, and this job takes %3. For those alone, each would cost %4.</source>
        <translation>El precio de %1 reparte su diseño entre %2 chips, y este trabajo necesita %3. Solo para esos, cada uno costaría %4.</translation>
    </message>
    <message>
        <source>Cost of a unit</source>
        <translation>Coste de una unidad</translation>
    </message>
    <message>
        <source>Parts, electricity and a share of the engineering. Typical and custom chips have assumed costs and the thriftiest card&apos;s power; their speed is not estimated.</source>
        <translation>Piezas, electricidad y parte de la ingeniería. Los chips típicos y a medida tienen costes supuestos y el consumo de la tarjeta más eficiente; su velocidad no se estima.</translation>
    </message>
    <message>
        <source>Prices are for single parts. Cards that miss a target or cannot be had are left out.</source>
        <translation>Los precios son por pieza suelta. Se excluyen las tarjetas que incumplen un objetivo o no se pueden conseguir.</translation>
    </message>
    <message>
        <source>Needs FPGA design work (1 or 0)</source>
        <translation>Necesita diseño de FPGA (1 o 0)</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Por dentro</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Este ordenador</translation>
    </message>
    <message>
        <source>No search has finished for this chip yet.</source>
        <translation>Aún no ha terminado ninguna búsqueda para este chip.</translation>
    </message>
    <message>
        <source>the reticle&apos;s limit</source>
        <translation>límite de la retícula</translation>
    </message>
    <message>
        <source>%1 in use</source>
        <translation>%1 en uso</translation>
    </message>
    <message>
        <source>The bottleneck</source>
        <translation>El cuello de botella</translation>
    </message>
    <message>
        <source>Picture of the chip</source>
        <translation>Imagen del chip</translation>
    </message>
    <message>
        <source>Graded: %1. Skipped: %2.</source>
        <translation>Corregidos: %1. Omitidos: %2.</translation>
    </message>
    <message>
        <source>The folder holds no hand-in that can be graded.</source>
        <translation>La carpeta no contiene ninguna entrega que se pueda corregir.</translation>
    </message>
    <message>
        <source>Checked. The answer is: %1</source>
        <translation>Comprobado. La respuesta es: %1</translation>
    </message>
    <message>
        <source>Checked. The challenge is not met at its start, and your solution meets it.</source>
        <translation>Comprobado. El reto no se cumple al empezar, y tu solución lo cumple.</translation>
    </message>
    <message>
        <source>None yet. Make it on the board, and capture it.</source>
        <translation>Aún ninguno. Hazlo en el tablero y captúralo.</translation>
    </message>
    <message>
        <source>A task cannot add or remove a workload.</source>
        <translation>Una tarea no puede añadir ni quitar una carga de trabajo.</translation>
    </message>
    <message>
        <source>The PDF would have no text, since no font was found. Install the font Inter.</source>
        <translation>El PDF no tendría texto, porque no se encontró ninguna fuente. Instala la fuente Inter.</translation>
    </message>
    <message>
        <source>TPU-like chip</source>
        <translation>Chip tipo TPU</translation>
    </message>
    <message>
        <source>Edge NPU</source>
        <translation>NPU de borde</translation>
    </message>
    <message>
        <source>SRAM-only chip</source>
        <translation>Chip solo con SRAM</translation>
    </message>
    <message>
        <source>Five kinds of chip</source>
        <translation>Cinco tipos de chip</translation>
    </message>
    <message>
        <source>One network on a CPU, GPU, TPU, NPU and FPGA</source>
        <translation>Una red en CPU, GPU, TPU, NPU y FPGA</translation>
    </message>
    <message>
        <source>ResNet-50 on five architectures; the Chip tab looks inside each. The NPU is made for cameras, so it is the thriftiest and still no choice for a server.</source>
        <translation>ResNet-50 en cinco arquitecturas; la pestaña Chip mira dentro de cada una. La NPU está hecha para cámaras: es la más eficiente y aun así no sirve para un servidor.</translation>
    </message>
    <message>
        <source>One network on a CPU, a GPU, a TPU, an NPU and an FPGA. Each is best at something.</source>
        <translation>Una red en una CPU, una GPU, una TPU, una NPU y una FPGA. Cada una es la mejor en algo.</translation>
    </message>
    <message>
        <source>One photo at a time</source>
        <translation>Una foto cada vez</translation>
    </message>
    <message>
        <source>A CPU has a few dozen clever cores, and a GPU many simple ones. A TPU and an NPU have grids that only multiply. An FPGA is wired for the job. All five recognise photos with ResNet-50.</source>
        <translation>Una CPU tiene unas docenas de núcleos listos, y una GPU, muchos sencillos. TPU y NPU tienen rejillas que solo multiplican. Una FPGA se cablea para la tarea. Las cinco reconocen fotos con ResNet-50.</translation>
    </message>
    <message>
        <source>The TPU can do %1. With one photo at a time, how much of that is at work?</source>
        <translation>La TPU puede hacer %1. Con una foto cada vez, ¿cuánto de eso trabaja?</translation>
    </message>
    <message>
        <source>Less than a fifth</source>
        <translation>Menos de un quinto</translation>
    </message>
    <message>
        <source>About half</source>
        <translation>Cerca de la mitad</translation>
    </message>
    <message>
        <source>Nearly all</source>
        <translation>Casi todo</translation>
    </message>
    <message>
        <source>Only %1. Watch its array: few of its cells light up, since one photo is too little work. Click the other cards to look inside them. The small NPU puts %2 to work.</source>
        <translation>Solo un %1. Mira su matriz: se encienden pocas celdas, porque una foto es muy poco trabajo. Haz clic en las otras tarjetas para verlas por dentro. La pequeña NPU aprovecha un %2.</translation>
    </message>
    <message>
        <source>Many at once</source>
        <translation>Muchas a la vez</translation>
    </message>
    <message>
        <source>A server can collect photos, and work on a whole batch together.</source>
        <translation>Un servidor puede reunir fotos y procesar todo un lote a la vez.</translation>
    </message>
    <message>
        <source>With 32 at a time, which chip handles the most photos a second?</source>
        <translation>Con 32 a la vez, ¿qué chip procesa más fotos por segundo?</translation>
    </message>
    <message>
        <source>The TPU went from %1 to %2 photos a second. The NPU went from %3 to %4: it was busy already. Big chips need big batches.</source>
        <translation>La TPU pasó de %1 a %2 fotos por segundo. La NPU, de %3 a %4: ya estaba ocupada. Los chips grandes necesitan lotes grandes.</translation>
    </message>
    <message>
        <source>Work for a joule</source>
        <translation>Trabajo por julio</translation>
    </message>
    <message>
        <source>TOPS per watt counts the useful operations that a chip gets from its energy.</source>
        <translation>TOPS por vatio cuenta las operaciones útiles que un chip saca de su energía.</translation>
    </message>
    <message>
        <source>Which chip gets the most?</source>
        <translation>¿Qué chip saca más?</translation>
    </message>
    <message>
        <source>The NPU achieves %1 TOPS per watt, the GPU %2 and the CPU %3. The NPU keeps the network on the chip and decodes no instructions, so its energy goes into multiplying.</source>
        <translation>La NPU logra %1 TOPS por vatio; la GPU, %2, y la CPU, %3. La NPU guarda la red en el chip y no decodifica instrucciones, así que su energía va a multiplicar.</translation>
    </message>
    <message>
        <source>The next model</source>
        <translation>El próximo modelo</translation>
    </message>
    <message>
        <source>Next year’s network may need other operators, other formats and far more memory.</source>
        <translation>La red del año que viene puede necesitar otros operadores, otros formatos y mucha más memoria.</translation>
    </message>
    <message>
        <source>Which chip is the most flexible?</source>
        <translation>¿Qué chip es el más flexible?</translation>
    </message>
    <message>
        <source>The CPU scores %1, the GPU %2 and the NPU %3. What makes a chip thrifty is what it leaves out, and the next model may need just that.</source>
        <translation>La CPU puntúa %1; la GPU, %2, y la NPU, %3. Un chip es eficiente por lo que omite, y el próximo modelo puede necesitar justo eso.</translation>
    </message>
    <message>
        <source>Quick and plenty</source>
        <translation>Rápido y mucho</translation>
    </message>
    <message>
        <source>A shop’s search must handle many photos, and nobody may wait long. Find a batch that does both on one of these two.</source>
        <translation>El buscador de una tienda debe procesar muchas fotos sin que nadie espere mucho. Encuentra un lote que logre ambas cosas en uno de estos dos.</translation>
    </message>
    <message>
        <source>Raise the batch, and watch the array light up.</source>
        <translation>Sube el lote y mira cómo se enciende la matriz.</translation>
    </message>
    <message>
        <source>A batch that is too large makes everyone wait. Try about a dozen.</source>
        <translation>Un lote demasiado grande hace esperar a todos. Prueba con una docena.</translation>
    </message>
    <message>
        <source>With %1 at a time the TPU handles %2 photos a second, each within %3. No chip is fast by itself: it is fast on work that fills it.</source>
        <translation>Con %1 a la vez, la TPU procesa %2 fotos por segundo, cada una en %3. Ningún chip es rápido por sí mismo: lo es con trabajo que lo llene.</translation>
    </message>
    <message>
        <source>Search queries come one by one, with 32 tokens each. That is so little work that the grid mostly waits for the host to start it: %1 of the time is overhead. Put it to work without making anyone wait long.</source>
        <translation>Las búsquedas llegan de una en una, con 32 tokens. Es tan poco trabajo que la rejilla casi siempre espera al host: un %1 del tiempo es sobrecarga. Ponla a trabajar sin que nadie espere mucho.</translation>
    </message>
    <message>
        <source>Starting a kernel and loading its weights take the same time for few input rows as for many.</source>
        <translation>Lanzar un kernel y cargar sus pesos tarda lo mismo con pocas filas de entrada que con muchas.</translation>
    </message>
    <message>
        <source>What does one unit cost with your own ASIC, design and electricity included?</source>
        <translation>¿Cuánto cuesta una unidad con tu propio ASIC, con diseño y electricidad?</translation>
    </message>
    <message>
        <source>Prefill and decode pools</source>
        <translation>Grupos de prefill y decodificación</translation>
    </message>
    <message>
        <source>Reading a prompt and writing an answer are different jobs. Large services give each its own chips.</source>
        <translation>Leer un prompt y escribir una respuesta son trabajos distintos. Los grandes servicios dan a cada uno sus chips.</translation>
    </message>
    <message>
        <source>Large chat</source>
        <translation>Chat grande</translation>
    </message>
    <message>
        <source>Two jobs</source>
        <translation>Dos trabajos</translation>
    </message>
    <message>
        <source>Sixteen H100s serve %1 people. Prefill reads a whole prompt at once; decode then writes one token for each user in every step.</source>
        <translation>Dieciséis H100 atienden a %1 personas. El prefill lee todo un prompt de una vez; la decodificación escribe luego un token por usuario en cada paso.</translation>
    </message>
    <message>
        <source>Which does more arithmetic for each byte that it reads from memory?</source>
        <translation>¿Cuál hace más cálculo por cada byte que lee de la memoria?</translation>
    </message>
    <message>
        <source>Prefill does %1 operations for each byte, and decode %2. The ridge is at %3, so one wants arithmetic and the other bandwidth.</source>
        <translation>El prefill hace %1 operaciones por byte, y la decodificación, %2. La inflexión está en %3: uno quiere cálculo y la otra, ancho de banda.</translation>
    </message>
    <message>
        <source>A long prompt gets in the way</source>
        <translation>Un prompt largo estorba</translation>
    </message>
    <message>
        <source>Both jobs share the same chips. Now the users paste in long documents.</source>
        <translation>Ambos trabajos comparten los mismos chips. Ahora los usuarios pegan documentos largos.</translation>
    </message>
    <message>
        <source>With prompts of 8,000 tokens, how many times as long does each token of an answer take?</source>
        <translation>Con prompts de 8000 tokens, ¿cuántas veces más tarda cada token de una respuesta?</translation>
    </message>
    <message>
        <source>It went from %1 to %2. Whenever a prompt comes in, everyone’s answer waits for it.</source>
        <translation>Pasó de %1 a %2. Cada vez que llega un prompt, todas las respuestas lo esperan.</translation>
    </message>
    <message>
        <source>A pool for each</source>
        <translation>Un grupo para cada uno</translation>
    </message>
    <message>
        <source>Some chips could do only prefill, and send each prompt’s KV cache to others that only decode.</source>
        <translation>Unos chips podrían hacer solo prefill y enviar la caché KV de cada prompt a otros que solo decodifican.</translation>
    </message>
    <message>
        <source>With the same sixteen chips in two pools, what happens to the time for each token?</source>
        <translation>Con los mismos dieciséis chips en dos grupos, ¿qué pasa con el tiempo por token?</translation>
    </message>
    <message>
        <source>It falls by more than a third</source>
        <translation>Baja más de un tercio</translation>
    </message>
    <message>
        <source>It fell from %1 to %2, since no prompt interrupts any more. But the first token now takes %3 and not %4: prompts queue for their pool.</source>
        <translation>Bajó de %1 a %2, porque ya no interrumpe ningún prompt. Pero el primer token tarda ahora %3 y no %4: los prompts hacen cola en su grupo.</translation>
    </message>
    <message>
        <source>Not always</source>
        <translation>No siempre</translation>
    </message>
    <message>
        <source>The prompts are short again, and the chips are shared.</source>
        <translation>Los prompts vuelven a ser cortos y los chips se comparten.</translation>
    </message>
    <message>
        <source>Do separate pools now give more tokens a second?</source>
        <translation>¿Dan ahora más tokens por segundo los grupos separados?</translation>
    </message>
    <message>
        <source>Yes, a tenth more or better</source>
        <translation>Sí, una décima parte más o mejor</translation>
    </message>
    <message>
        <source>They give %1 tokens a second, against %2. Short prompts hardly interrupt, and a pool that waits is wasted. Pools pay for long prompts and strict targets.</source>
        <translation>Dan %1 tokens por segundo, frente a %2. Los prompts cortos apenas interrumpen, y un grupo que espera se desperdicia. Los grupos compensan con prompts largos y objetivos estrictos.</translation>
    </message>
    <message>
        <source>Match the pools</source>
        <translation>Equilibra los grupos</translation>
    </message>
    <message>
        <source>The long documents are back, and someone gave prefill only four of the sixteen chips. Share them out better.</source>
        <translation>Vuelven los documentos largos, y alguien dio al prefill solo cuatro de los dieciséis chips. Repártelos mejor.</translation>
    </message>
    <message>
        <source>The slower pool sets the pace of both. See which one is always busy.</source>
        <translation>El grupo más lento marca el ritmo de ambos. Mira cuál está siempre ocupado.</translation>
    </message>
    <message>
        <source>Each request has 32 times as many tokens to read as to write. Give prefill most of the chips.</source>
        <translation>Cada petición tiene 32 veces más tokens que leer que que escribir. Da al prefill la mayoría de los chips.</translation>
    </message>
    <message>
        <source>With %1 chips on prefill, the service went from %2 to %3 tokens a second. Pools are matched when neither waits for the other.</source>
        <translation>Con %1 chips en prefill, el servicio pasó de %2 a %3 tokens por segundo. Los grupos están equilibrados cuando ninguno espera al otro.</translation>
    </message>
    <message>
        <source>Design a chip</source>
        <translation>Diseñar un chip</translation>
    </message>
    <message>
        <source>Every array and every stack of memory costs area, watts and dollars. Spend them where the workload needs them.</source>
        <translation>Cada matriz y cada pila de memoria cuesta área, vatios y dólares. Gástalos donde la carga los necesita.</translation>
    </message>
    <message>
        <source>Twice the arrays</source>
        <translation>El doble de matrices</translation>
    </message>
    <message>
        <source>This chip is yours. It has %1 mm² of silicon, and writes answers for %2 people at a time.</source>
        <translation>Este chip es tuyo. Tiene %1 mm² de silicio y escribe respuestas para %2 personas a la vez.</translation>
    </message>
    <message>
        <source>Twice the arrays give twice the peak. How many times as many tokens a second?</source>
        <translation>El doble de matrices da el doble de pico. ¿Cuántas veces más tokens por segundo?</translation>
    </message>
    <message>
        <source>It went from %1 to %2 tokens a second, while the die grew from %3 to %4 mm². The new arrays wait for memory, as the old ones did.</source>
        <translation>Pasó de %1 a %2 tokens por segundo, mientras el dado creció de %3 a %4 mm². Las matrices nuevas esperan a la memoria, como las de antes.</translation>
    </message>
    <message>
        <source>Back to eight arrays. Each stack of HBM beside the die needs a port on its edge.</source>
        <translation>Volvemos a ocho matrices. Cada pila de HBM junto al dado necesita un puerto en su borde.</translation>
    </message>
    <message>
        <source>With four stacks in place of two, how many times as many tokens a second?</source>
        <translation>Con cuatro pilas en vez de dos, ¿cuántas veces más tokens por segundo?</translation>
    </message>
    <message>
        <source>It went from %1 to %2. Decode buys bandwidth. It is not free: the chip now draws up to %3, not %4, and costs %5, not %6.</source>
        <translation>Pasó de %1 a %2. La decodificación compra ancho de banda. No es gratis: el chip consume ahora hasta %3, no %4, y cuesta %5, no %6.</translation>
    </message>
    <message>
        <source>A large die</source>
        <translation>Un dado grande</translation>
    </message>
    <message>
        <source>A wafer has a few defects, and each one spoils the die that it lands on.</source>
        <translation>Una oblea tiene algunos defectos, y cada uno estropea el dado en el que cae.</translation>
    </message>
    <message>
        <source>With 32 arrays the die is %1 times as large. What happens to the cost of a good one?</source>
        <translation>Con 32 matrices, el dado es %1 veces mayor. ¿Qué pasa con el coste de uno bueno?</translation>
    </message>
    <message>
        <source>It grows as much as the area, or less</source>
        <translation>Crece tanto como el área, o menos</translation>
    </message>
    <message>
        <source>It grows more than the area</source>
        <translation>Crece más que el área</translation>
    </message>
    <message>
        <source>It went from %1 to %2. Fewer dies fit on a wafer, and only %3 of them work, where %4 did. Much larger, and it would pass the reticle.</source>
        <translation>Pasó de %1 a %2. Caben menos dados en una oblea, y solo funciona un %3, frente a un %4. Mucho mayor, y superaría la retícula.</translation>
    </message>
    <message>
        <source>One huge array</source>
        <translation>Una matriz enorme</translation>
    </message>
    <message>
        <source>Now it recognises photos, with layers as narrow as 64 channels. One array of 512 × 512 has as many cells as sixteen of 128 × 128.</source>
        <translation>Ahora reconoce fotos, con capas de solo 64 canales. Una matriz de 512 × 512 tiene tantas celdas como dieciséis de 128 × 128.</translation>
    </message>
    <message>
        <source>What happens to the speed with the one?</source>
        <translation>¿Qué pasa con la velocidad con una sola?</translation>
    </message>
    <message>
        <source>It fell from %1 to %2 photos a second, at the same peak. A narrow layer fills only a corner of the array. A large one is thriftier, since each number that is read passes more cells, but only while it is full.</source>
        <translation>Bajó de %1 a %2 fotos por segundo, con el mismo pico. Una capa estrecha llena solo una esquina de la matriz. Una grande es más eficiente, porque cada número leído pasa por más celdas, pero solo mientras está llena.</translation>
    </message>
    <message>
        <source>A chip for chat</source>
        <translation>Un chip para chat</translation>
    </message>
    <message>
        <source>Back to chat. Make the chip faster, on a smaller die.</source>
        <translation>Volvemos al chat. Haz el chip más rápido, en un dado más pequeño.</translation>
    </message>
    <message>
        <source>Take area from what waits, and give it to what it waits for.</source>
        <translation>Quita área a lo que espera y dásela a aquello que espera.</translation>
    </message>
    <message>
        <source>A model of 16 GB gains little from SRAM. Try fewer arrays, less SRAM and more stacks.</source>
        <translation>Un modelo de 16 GB gana poco con SRAM. Prueba con menos matrices, menos SRAM y más pilas.</translation>
    </message>
    <message>
        <source>One way has %1 mm² and makes %2 tokens a second, where %3 mm² made %4. Chip › Explore tries ten thousand such designs for you.</source>
        <translation>Una opción tiene %1 mm² y da %2 tokens por segundo, donde %3 mm² daban %4. Chip › Explorar prueba diez mil diseños así por ti.</translation>
    </message>
    <message>
        <source>Measure your own computer</source>
        <translation>Mide tu propio ordenador</translation>
    </message>
    <message>
        <source>A roofline is no theory. Time your own computer, and see its products land under the roof.</source>
        <translation>Un roofline no es teoría. Mide tu ordenador y mira cómo sus productos quedan bajo el techo.</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>Una fila</translation>
    </message>
    <message>
        <source>A desktop processor reads %1 and computes %2. It multiplies one row by a matrix of 4,096 × 4,096 weights, as a language model does for each token.</source>
        <translation>Un procesador de sobremesa lee %1 y calcula %2. Multiplica una fila por una matriz de 4096 × 4096 pesos, como un modelo de lenguaje en cada token.</translation>
    </message>
    <message>
        <source>Which of the two sets its speed?</source>
        <translation>¿Cuál de los dos fija su velocidad?</translation>
    </message>
    <message>
        <source>The memory</source>
        <translation>La memoria</translation>
    </message>
    <message>
        <source>The cores</source>
        <translation>Los núcleos</translation>
    </message>
    <message>
        <source>The memory. Each weight is read, used once and dropped, so only %1 of the peak is at work.</source>
        <translation>La memoria. Cada peso se lee, se usa una vez y se descarta, así que solo trabaja un %1 del pico.</translation>
    </message>
    <message>
        <source>Many rows</source>
        <translation>Muchas filas</translation>
    </message>
    <message>
        <source>With 256 rows, each weight that is read is used 256 times.</source>
        <translation>Con 256 filas, cada peso leído se usa 256 veces.</translation>
    </message>
    <message>
        <source>How many times as many operations a second does it then do?</source>
        <translation>¿Cuántas veces más operaciones por segundo hace entonces?</translation>
    </message>
    <message>
        <source>It went from %1 to %2. The point climbed the slope until it met the ceiling, so the gain is far less than 256 times.</source>
        <translation>Pasó de %1 a %2. El punto subió la pendiente hasta topar con el techo, así que la ganancia es mucho menor que 256 veces.</translation>
    </message>
    <message>
        <source>Now yours</source>
        <translation>Ahora el tuyo</translation>
    </message>
    <message>
        <source>So far all was estimated. Now your own computer runs these products, from one row to thousands.</source>
        <translation>Hasta ahora todo era estimado. Ahora tu propio ordenador ejecuta estos productos, de una fila a miles.</translation>
    </message>
    <message>
        <source>On the desktop, 256 rows put %1 of the peak to work. Could a real run pass the roof?</source>
        <translation>En el sobremesa, 256 filas aprovechan un %1 del pico. ¿Podría una ejecución real superar el techo?</translation>
    </message>
    <message>
        <source>Yes, with a good library</source>
        <translation>Sí, con una buena biblioteca</translation>
    </message>
    <message>
        <source>No, it can only come close</source>
        <translation>No, solo puede acercarse</translation>
    </message>
    <message>
        <source>It takes about six seconds, and nothing leaves your computer.</source>
        <translation>Tarda unos seis segundos y nada sale de tu ordenador.</translation>
    </message>
    <message>
        <source>No run passes the roof: weights cannot be used before they arrive, and the cores cannot do more than their peak. Small batches often fall below the estimate, since the library first copies the weights into an order that suits large ones.</source>
        <translation>Ninguna ejecución supera el techo: los pesos no se pueden usar antes de llegar, y los núcleos no pasan de su pico. Los lotes pequeños suelen quedar bajo la estimación, porque la biblioteca copia antes los pesos en un orden pensado para los grandes.</translation>
    </message>
    <message>
        <source>Reach the ceiling</source>
        <translation>Alcanza el techo</translation>
    </message>
    <message>
        <source>Back on the desktop, find a number of rows that puts most of the cores to work, and no more rows than that needs.</source>
        <translation>De vuelta en el sobremesa, encuentra un número de filas que ponga a trabajar casi todos los núcleos, sin más filas de las necesarias.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>The ridge is at %1 operations for each byte. A weight has four bytes.</source>
        <translation>La inflexión está en %1 operaciones por byte. Un peso tiene cuatro bytes.</translation>
    </message>
    <message>
        <source>Each row does two operations with each weight. Twice the ridge in rows gets there; go somewhat beyond.</source>
        <translation>Cada fila hace dos operaciones con cada peso. Se llega con el doble de filas que la inflexión; ve algo más allá.</translation>
    </message>
    <message>
        <source>With %1 rows, %2 of the peak is at work. Your own computer has its own ridge, and so its own best batch.</source>
        <translation>Con %1 filas trabaja un %2 del pico. Tu ordenador tiene su propia inflexión y, por tanto, su propio lote ideal.</translation>
    </message>
    <message>
        <source>Rafter has no estimate for a KV cache that stays with the host (-nkvo)</source>
        <translation>Rafter no tiene estimación para una caché KV que se queda en el host (-nkvo)</translation>
    </message>
    <message>
        <source>“%1” is another model or format that Rafter does not recognise; give it a file of its own.</source>
        <translation>«%1» es otro modelo o formato que Rafter no reconoce; dale un archivo propio.</translation>
    </message>
    <message>
        <source>no design to check</source>
        <translation>sin diseño que comprobar</translation>
    </message>
    <message>
        <source>%1: its task “%2” is not in the lesson, and is left out</source>
        <translation>%1: su tarea «%2» no está en la lección y se omite</translation>
    </message>
    <message>
        <source>The process is too slow for this clock: %1 V, of %2 at most.</source>
        <translation>El proceso es demasiado lento para este reloj: %1 V, de %2 como máximo.</translation>
    </message>
    <message>
        <source>Links and host port</source>
        <translation>Enlaces y puerto del host</translation>
    </message>
    <message>
        <source>Moving it across the die</source>
        <translation>Moverlos por el dado</translation>
    </message>
    <message>
        <source>Each workload has a chip of its own here. Planned on one chip, they may cost less.</source>
        <translation>Aquí cada carga tiene su propio chip. Planificadas en un solo chip, pueden costar menos.</translation>
    </message>
    <message>
        <source>choose a goal that your change meets</source>
        <translation>elija un objetivo que su cambio cumpla</translation>
    </message>
</context>
<context>
    <name>rafter::ModelDropZone</name>
    <message>
        <source>Drop a model file</source>
        <translation>Suelta un modelo</translation>
    </message>
    <message>
        <source>Drop a file here, or click to choose one. Its weights are never read.</source>
        <translation>Suelta aquí un archivo o haz clic para elegirlo. Sus pesos nunca se leen.</translation>
    </message>
</context>
<context>
    <name>rafter::MoreSection</name>
    <message>
        <source>Name of the workload</source>
        <translation>Nombre de la carga de trabajo</translation>
    </message>
    <message>
        <source>Workload, on every card</source>
        <translation>Carga, en todas las tarjetas</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>This card</source>
        <translation>Esta tarjeta</translation>
    </message>
    <message>
        <source>Rename workload</source>
        <translation>Renombrar carga de trabajo</translation>
    </message>
    <message>
        <source>More: runtime, layout, purchase</source>
        <translation>Más: runtime, reparto, compra</translation>
    </message>
    <message>
        <source>The purchase</source>
        <translation>La compra</translation>
    </message>
</context>
<context>
    <name>rafter::NoticeBar</name>
    <message>
        <source>Close the notice</source>
        <translation>Cerrar el aviso</translation>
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
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Drag a workload here from the palette.</source>
        <translation>Arrastra aquí una carga de trabajo desde la paleta.</translation>
    </message>
    <message>
        <source>“%1” is not on this card.</source>
        <translation>«%1» no está en esta tarjeta.</translation>
    </message>
    <message>
        <source>Put it here too</source>
        <translation>Ponerla aquí también</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Cabe</translation>
    </message>
    <message>
        <source>about %1 %2</source>
        <translation>aprox. %1 %2</translation>
    </message>
    <message>
        <source>on %1 devices</source>
        <translation>en %1 dispositivos</translation>
    </message>
    <message>
        <source>Four in five real measurements are expected to fall in this range. Runtime: %1.</source>
        <translation>Se espera que cuatro de cada cinco mediciones reales caigan en este rango. Runtime: %1.</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>fijado</translation>
    </message>
    <message>
        <source>All the devices that the demand takes, and their cost, paid for in the cheapest way</source>
        <translation>Todos los dispositivos que requiere la demanda, y su coste pagados de la forma más barata</translation>
    </message>
    <message>
        <source>Throughput for each device, against the pinned baseline</source>
        <translation>Rendimiento por dispositivo, frente a la referencia fijada</translation>
    </message>
</context>
<context>
    <name>rafter::OutcomeLine</name>
    <message>
        <source>Put “%1” here too</source>
        <translation>Poner «%1» también aquí</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>fijado</translation>
    </message>
    <message>
        <source>Drag a workload here from the palette.</source>
        <translation>Arrastra aquí una carga de trabajo desde la paleta.</translation>
    </message>
    <message>
        <source>Fits: about %1 %2</source>
        <translation>Cabe: unos %1 %2</translation>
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
        <translation>Supuestos…</translation>
    </message>
</context>
<context>
    <name>rafter::OwnDevices</name>
    <message>
        <source>My %1</source>
        <translation>Mi %1</translation>
    </message>
    <message>
        <source>Edit device…</source>
        <translation>Editar dispositivo…</translation>
    </message>
    <message>
        <source>Figures and sources…</source>
        <translation>Cifras y fuentes…</translation>
    </message>
    <message>
        <source>Device &amp;catalog…</source>
        <translation>&amp;Catálogo de dispositivos…</translation>
    </message>
    <message>
        <source>Import a de&amp;vice…</source>
        <translation>Importar un dispositi&amp;vo…</translation>
    </message>
    <message>
        <source>&amp;New device</source>
        <translation>&amp;Nuevo dispositivo</translation>
    </message>
    <message>
        <source>Compare all devices…</source>
        <translation>Comparar todos…</translation>
    </message>
    <message>
        <source>Design your own…</source>
        <translation>Diseña el tuyo…</translation>
    </message>
    <message>
        <source>Edit a copy…</source>
        <translation>Editar una copia…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The device cannot be imported.</source>
        <translation>No se puede importar el dispositivo.</translation>
    </message>
    <message>
        <source>Save and use on this card</source>
        <translation>Guardar y usar en esta tarjeta</translation>
    </message>
    <message>
        <source>Save and add to board</source>
        <translation>Guardar y añadir al tablero</translation>
    </message>
    <message>
        <source>Edit device</source>
        <translation>Editar dispositivo</translation>
    </message>
    <message>
        <source>See inside</source>
        <translation>Ver por dentro</translation>
    </message>
    <message>
        <source>What would it take?</source>
        <translation>¿Qué haría falta?</translation>
    </message>
    <message>
        <source>From its parts</source>
        <translation>A partir de sus partes</translation>
    </message>
    <message>
        <source>Measure this computer</source>
        <translation>Medir este ordenador</translation>
    </message>
    <message>
        <source>From its figures</source>
        <translation>A partir de sus cifras</translation>
    </message>
</context>
<context>
    <name>rafter::Palette</name>
    <message>
        <source>Workloads</source>
        <translation>Cargas</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search the palette</source>
        <translation>Buscar en la paleta</translation>
    </message>
    <message>
        <source>Items to put on the board</source>
        <translation>Elementos para el tablero</translation>
    </message>
    <message>
        <source>Class of device</source>
        <translation>Clase de dispositivo</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
</context>
<context>
    <name>rafter::PaletteList</name>
    <message>
        <source>%1 parameters</source>
        <translation>%1 de parámetros</translation>
    </message>
    <message>
        <source>Your models</source>
        <translation>Tus modelos</translation>
    </message>
    <message>
        <source>Language models</source>
        <translation>Modelos de lenguaje</translation>
    </message>
    <message>
        <source>Other networks</source>
        <translation>Otras redes</translation>
    </message>
    <message>
        <source>Your devices</source>
        <translation>Tus dispositivos</translation>
    </message>
    <message>
        <source>Drag it to the board, or double-click.</source>
        <translation>Arrástralo al tablero o haz doble clic.</translation>
    </message>
    <message>
        <source>Add to board</source>
        <translation>Añadir al tablero</translation>
    </message>
    <message>
        <source>Put it on the selected card only</source>
        <translation>Ponerla solo en la tarjeta seleccionada</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Sin coincidencias</translation>
    </message>
    <message>
        <source>Diffusion models</source>
        <translation>Modelos de difusión</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Plegado</translation>
    </message>
    <message>
        <source>Unfolded</source>
        <translation>Desplegado</translation>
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
        <translation>Volver a respetar sus límites de suministro</translation>
    </message>
    <message>
        <source>Allow it anyway</source>
        <translation>Permitirlo de todos modos</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Let Rafter plan “%1”</source>
        <translation>Dejar que Rafter planifique «%1»</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>Fijado: %1</translation>
    </message>
</context>
<context>
    <name>rafter::Player</name>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
</context>
<context>
    <name>rafter::PoolsSection</name>
    <message>
        <source>Pools and speculation</source>
        <translation>Grupos y especulación</translation>
    </message>
</context>
<context>
    <name>rafter::PrecisionSection</name>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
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
        <translation>Tu predicción</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Predecir</translation>
    </message>
</context>
<context>
    <name>rafter::RacePage</name>
    <message>
        <source>Start over</source>
        <translation>Empezar de nuevo</translation>
    </message>
</context>
<context>
    <name>rafter::Recovery</name>
    <message>
        <source>Autosave is not working. %1</source>
        <translation>El guardado automático no funciona. %1</translation>
    </message>
    <message>
        <source>Rafter stopped with unsaved changes, last kept on %1.</source>
        <translation>Rafter se cerró con cambios sin guardar; la última copia es del %1.</translation>
    </message>
    <message>
        <source>Restore them</source>
        <translation>Restaurarlos</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>rafter::ReportDialog</name>
    <message>
        <source>Estimating…</source>
        <translation>Estimando…</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>Exportar PDF</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Secciones</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Pages: %1</source>
        <translation>Páginas: %1</translation>
    </message>
</context>
<context>
    <name>rafter::ResultsCover</name>
    <message>
        <source>Predict what will happen, then look.</source>
        <translation>Predice lo que va a pasar y luego mira.</translation>
    </message>
    <message>
        <source>Reveal the results</source>
        <translation>Mostrar los resultados</translation>
    </message>
    <message>
        <source>Results are hidden</source>
        <translation>Los resultados están ocultos</translation>
    </message>
</context>
<context>
    <name>rafter::RooflineTab</name>
    <message>
        <source>Other cards</source>
        <translation>Otras tarjetas</translation>
    </message>
    <message>
        <source>Other precisions</source>
        <translation>Otras precisiones</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Operadores</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Qué mostrar</translation>
    </message>
    <message>
        <source>Memory levels</source>
        <translation>Niveles de memoria</translation>
    </message>
</context>
<context>
    <name>rafter::ScopeChooser</name>
    <message>
        <source>Power at the chip</source>
        <translation>Potencia en el chip</translation>
    </message>
    <message>
        <source>Power at the system</source>
        <translation>Potencia del sistema</translation>
    </message>
    <message>
        <source>Power at the facility</source>
        <translation>Potencia de la instalación</translation>
    </message>
    <message>
        <source>Change where power is counted</source>
        <translation>Cambiar dónde se cuenta la potencia</translation>
    </message>
    <message>
        <source>The system adds the host; the facility adds cooling and distribution too.</source>
        <translation>El sistema añade el host; la instalación añade además refrigeración y distribución.</translation>
    </message>
</context>
<context>
    <name>rafter::SearchDialog</name>
    <message>
        <source>Put the shortlist on the board</source>
        <translation>Poner la preselección en el tablero</translation>
    </message>
    <message>
        <source>Find best hardware</source>
        <translation>Buscar hardware</translation>
    </message>
    <message>
        <source>Shortlist</source>
        <translation>Preselección</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>Frente de Pareto</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Descartados</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The first %1 take the place of the cards on the board. Undo brings those back.</source>
        <translation>Los %1 primeros sustituyen a las tarjetas del tablero. Deshacer las recupera.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search: %1</source>
        <translation>Búsqueda: %1</translation>
    </message>
    <message>
        <source>Allow it anyway</source>
        <translation>Permitirlo de todos modos</translation>
    </message>
    <message>
        <source>Sets aside the selected device&apos;s licence, use, delivery, end of sale and largest cluster.</source>
        <translation>Ignora la licencia, el uso, la entrega, el fin de venta y el mayor clúster del dispositivo seleccionado.</translation>
    </message>
</context>
<context>
    <name>rafter::SearchForm</name>
    <message>
        <source>The work</source>
        <translation>El trabajo</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>Your situation</source>
        <translation>Tu situación</translation>
    </message>
    <message>
        <source>Where it runs</source>
        <translation>Dónde se ejecuta</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>En cualquier lugar</translation>
    </message>
    <message>
        <source>Data centre or cloud</source>
        <translation>Centro de datos o nube</translation>
    </message>
    <message>
        <source>Cloud only</source>
        <translation>Solo en la nube</translation>
    </message>
    <message>
        <source>Our own servers</source>
        <translation>Servidores propios</translation>
    </message>
    <message>
        <source>Desktop, phone, board</source>
        <translation>PC, teléfono, placa</translation>
    </message>
    <message>
        <source>Built into a product</source>
        <translation>Dentro de un producto</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>El modelo</translation>
    </message>
    <message>
        <source>Stays as it is</source>
        <translation>No cambiará</translation>
    </message>
    <message>
        <source>May be replaced</source>
        <translation>Puede sustituirse</translation>
    </message>
    <message>
        <source>Needs our own kernels</source>
        <translation>Necesita kernels propios</translation>
    </message>
    <message>
        <source>Lock-in</source>
        <translation>Dependencia</translation>
    </message>
    <message>
        <source>Is acceptable</source>
        <translation>Es aceptable</translation>
    </message>
    <message>
        <source>Not to one cloud</source>
        <translation>No de una sola nube</translation>
    </message>
    <message>
        <source>As little as possible</source>
        <translation>La menor posible</translation>
    </message>
    <message>
        <source>Best means</source>
        <translation>Mejor significa</translation>
    </message>
    <message>
        <source>Cheapest</source>
        <translation>Más barato</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Más rápido</translation>
    </message>
    <message>
        <source>Least energy</source>
        <translation>Menos energía</translation>
    </message>
    <message>
        <source>Allow a lower precision</source>
        <translation>Permitir menor precisión</translation>
    </message>
    <message>
        <source>Also tries 8-bit and 4-bit formats, and shows their published loss of quality.</source>
        <translation>Prueba también formatos de 8 y 4 bits, y muestra su pérdida de calidad publicada.</translation>
    </message>
    <message>
        <source>Frameworks that must run</source>
        <translation>Frameworks que deben funcionar</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>For all years, for the training run, or for one unit of a product.</source>
        <translation>Para todos los años, para el entrenamiento o para una unidad de un producto.</translation>
    </message>
    <message>
        <source>Budget ($)</source>
        <translation>Presupuesto (US$)</translation>
    </message>
    <message>
        <source>Peak demand (%1)</source>
        <translation>Demanda máxima (%1)</translation>
    </message>
</context>
<context>
    <name>rafter::SegmentedControl</name>
    <message>
        <source>More choices</source>
        <translation>Más opciones</translation>
    </message>
</context>
<context>
    <name>rafter::SettingsPanel</name>
    <message>
        <source>Change “%1”</source>
        <translation>Cambiar «%1»</translation>
    </message>
</context>
<context>
    <name>rafter::SignInDialog</name>
    <message>
        <source>The work done so far is mine</source>
        <translation>El trabajo hecho hasta ahora es mío</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Your work is kept under your name and your word, and comes back when you give both again. The word keeps others from seeing it in Rafter; it does not encrypt the file.</source>
        <translation>Tu trabajo se guarda con tu nombre y tu palabra, y vuelve cuando das ambos otra vez. La palabra evita que otros lo vean en Rafter; no cifra el archivo.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>A word of your own</source>
        <translation>Una palabra tuya</translation>
    </message>
</context>
<context>
    <name>rafter::SimulationPage</name>
    <message>
        <source>Progress of the simulation</source>
        <translation>Progreso de la simulación</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simular</translation>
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
        <translation>Estudios de Rafter (*.rafter)</translation>
    </message>
    <message>
        <source>Open a study</source>
        <translation>Abrir un estudio</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>¿Guardar los cambios de «%1»?</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation>
            <numerusform>…y %n más.</numerusform>
            <numerusform>…y %n más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Use the catalog&apos;s figures</source>
        <translation>Usar las cifras del catálogo</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Guardar en otro lugar…</translation>
    </message>
    <message>
        <source>The study changed while it was being saved. Save it again.</source>
        <translation>El estudio cambió mientras se guardaba. Guárdalo de nuevo.</translation>
    </message>
    <message>
        <source>Save the study</source>
        <translation>Guardar el estudio</translation>
    </message>
    <message>
        <source>“%1” was moved or deleted.</source>
        <translation>«%1» se movió o se eliminó.</translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation>Volver a guardarlo</translation>
    </message>
    <message>
        <source>“%1” was changed by another program.</source>
        <translation>Otro programa modificó «%1».</translation>
    </message>
    <message>
        <source>Drop this version and reload</source>
        <translation>Descartar esta versión y recargar</translation>
    </message>
    <message>
        <source>Save this version as…</source>
        <translation>Guardar esta versión como…</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>El archivo ha cambiado</translation>
    </message>
    <message>
        <source>“%1” was changed elsewhere, on %2. Replacing it loses those changes.</source>
        <translation>«%1» se modificó en otro lugar el %2. Si lo reemplazas, se pierden esos cambios.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Reemplazar</translation>
    </message>
</context>
<context>
    <name>rafter::SweepTab</name>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
</context>
<context>
    <name>rafter::SystemTab</name>
    <message>
        <source>Progress of the plan</source>
        <translation>Progreso del plan</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Let Rafter place every workload</source>
        <translation>Dejar que Rafter coloque todas las cargas</translation>
    </message>
    <message>
        <source>Move a workload</source>
        <translation>Mover una carga</translation>
    </message>
    <message>
        <source>Join two stages</source>
        <translation>Unir dos etapas</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Desvincular</translation>
    </message>
</context>
<context>
    <name>rafter::SystolicView</name>
    <message>
        <source>Systolic array</source>
        <translation>Matriz sistólica</translation>
    </message>
    <message>
        <source>Size of the weights</source>
        <translation>Tamaño de los pesos</translation>
    </message>
    <message>
        <source>One cycle</source>
        <translation>Un ciclo</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Pesos</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
</context>
<context>
    <name>rafter::TablePanel</name>
    <message>
        <source>Copy for a spreadsheet</source>
        <translation>Copiar para una hoja de cálculo</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Guardar como CSV…</translation>
    </message>
</context>
<context>
    <name>rafter::TaskForm</name>
    <message>
        <source>Capture the change</source>
        <translation>Capturar el cambio</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Cifra</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Predict how many times a figure changes</source>
        <translation>Predecir cuántas veces cambia una cifra</translation>
    </message>
    <message>
        <source>Predict a figure</source>
        <translation>Predecir una cifra</translation>
    </message>
    <message>
        <source>Predict which card does best</source>
        <translation>Predecir qué tarjeta es la mejor</translation>
    </message>
    <message>
        <source>Meet goals; the change is the solution</source>
        <translation>Cumplir objetivos; el cambio es la solución</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Estudiantes</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Tarjeta</translation>
    </message>
    <message>
        <source>Goal %1</source>
        <translation>Objetivo %1</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>What the student needs to know first</source>
        <translation>Lo que el estudiante debe saber antes</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Left empty, it is made from the figure</source>
        <translation>Si se deja vacía, se crea a partir de la cifra</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>Una por línea</translation>
    </message>
    <message>
        <source>Written reason</source>
        <translation>Razón escrita</translation>
    </message>
    <message>
        <source>A question to answer in writing, if you want one</source>
        <translation>Una pregunta para responder por escrito, si quieres</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicación</translation>
    </message>
    <message>
        <source>Shown afterwards, following the figures</source>
        <translation>Se muestra después, tras las cifras</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>como mínimo</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>como máximo</translation>
    </message>
</context>
<context>
    <name>rafter::TaskPage</name>
    <message>
        <source>Done: %1</source>
        <translation>Hecho: %1</translation>
    </message>
    <message>
        <source>Not yet: %1</source>
        <translation>Pendiente: %1</translation>
    </message>
    <message>
        <source>Devices for this task</source>
        <translation>Dispositivos para esta tarea</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Predecir</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Pruébalo</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <translation>Hazlo por mí</translation>
    </message>
    <message>
        <source>Design challenge</source>
        <translation>Reto de diseño</translation>
    </message>
    <message>
        <source>Give me a hint</source>
        <translation>Dame una pista</translation>
    </message>
    <message>
        <source>Show a solution</source>
        <translation>Mostrar una solución</translation>
    </message>
    <message>
        <source>Challenge met.</source>
        <translation>Reto superado.</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Una solución</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>The estimates no longer agree with all of this text. Trust the figures.</source>
        <translation>Las estimaciones ya no concuerdan con todo este texto. Fíate de las cifras.</translation>
    </message>
    <message>
        <source>Do this task again</source>
        <translation>Repetir esta tarea</translation>
    </message>
    <message>
        <source>Drag or double-click</source>
        <translation>Arrastra o haz doble clic</translation>
    </message>
    <message>
        <source>Lesson step</source>
        <translation>Paso de la lección</translation>
    </message>
    <message>
        <source>%1 (goal: %2)</source>
        <translation>%1 (meta: %2)</translation>
    </message>
    <message>
        <source>Submit design</source>
        <translation>Enviar el diseño</translation>
    </message>
    <message>
        <source>Go on without measuring</source>
        <translation>Seguir sin medir</translation>
    </message>
    <message>
        <source>In your own words</source>
        <translation>Con tus palabras</translation>
    </message>
    <message>
        <source>Keep my answer</source>
        <translation>Guardar mi respuesta</translation>
    </message>
    <message>
        <source>It is %1 characters too long.</source>
        <translation>Sobran %1 caracteres.</translation>
    </message>
    <message>
        <source>Your work is kept. This is an assignment, so your teacher has the answers.</source>
        <translation>Tu trabajo queda guardado. Esto es un trabajo, así que las respuestas las tiene tu docente.</translation>
    </message>
</context>
<context>
    <name>rafter::Teaching</name>
    <message>
        <source>The folder of hand-ins</source>
        <translation>La carpeta de entregas</translation>
    </message>
</context>
<context>
    <name>rafter::TimelinePanel</name>
    <message>
        <source>Pipeline timeline</source>
        <translation>Cronograma del pipeline</translation>
    </message>
    <message>
        <source>stage %1</source>
        <translation>etapa %1</translation>
    </message>
    <message>
        <source>forward</source>
        <translation>forward</translation>
    </message>
    <message>
        <source>backward</source>
        <translation>backward</translation>
    </message>
</context>
<context>
    <name>rafter::Tour</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Skip the tour</source>
        <translation>Saltar la visita</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>rafter::TrafficSection</name>
    <message>
        <source>Traffic: users, tails, prefixes, trace</source>
        <translation>Tráfico: usuarios, prefijos, traza</translation>
    </message>
    <message>
        <source>Azure&apos;s or Mooncake&apos;s layout, or a table of time, input and output tokens. You can also drop it on a card.</source>
        <translation>El formato de Azure o de Mooncake, o una tabla de tiempo y tokens de entrada y salida. También puedes soltarla en una tarjeta.</translation>
    </message>
    <message>
        <source>Remove the trace</source>
        <translation>Quitar la traza</translation>
    </message>
    <message>
        <source>For random arrivals and spreads of lengths, leave the concurrent requests on Auto and choose a percentile.</source>
        <translation>Para llegadas aleatorias y longitudes variables, deja las peticiones simultáneas en Auto y elige un percentil.</translation>
    </message>
    <message>
        <source>Load a trace…</source>
        <translation>Cargar una traza…</translation>
    </message>
</context>
<context>
    <name>rafter::TrainingTab</name>
    <message>
        <source>Let Rafter choose</source>
        <translation>Que elija Rafter</translation>
    </message>
    <message>
        <source>Let Rafter choose the layout</source>
        <translation>Dejar que Rafter elija el reparto</translation>
    </message>
    <message>
        <source>Set the device count</source>
        <translation>Fijar el número de dispositivos</translation>
    </message>
    <message>
        <source>Use another layout</source>
        <translation>Usar otro reparto</translation>
    </message>
</context>
<context>
    <name>rafter::ViewPanel</name>
    <message>
        <source>Save numbers as CSV…</source>
        <translation>Guardar cifras como CSV…</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Copy or save</source>
        <translation>Copiar o guardar</translation>
    </message>
    <message>
        <source>Show as a table</source>
        <translation>Mostrar como tabla</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>Archivos %1 (*.%2)</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>No se exportó nada</translation>
    </message>
    <message>
        <source>Back to its size (double click, or F3)</source>
        <translation>Volver a su tamaño (doble clic o F3)</translation>
    </message>
    <message>
        <source>Enlarge (double click, or F3)</source>
        <translation>Ampliar (doble clic o F3)</translation>
    </message>
</context>
<context>
    <name>rafter::WelcomeDialog</name>
    <message>
        <source>Welcome to Rafter</source>
        <translation>Te damos la bienvenida a Rafter</translation>
    </message>
    <message>
        <source>Put ML workloads on GPUs, TPUs, NPUs, FPGAs and CPUs, and see what each achieves, what limits it and what it costs.</source>
        <translation>Pon cargas de trabajo de ML en GPU, TPU, NPU, FPGA y CPU, y mira qué logra cada una, qué la limita y cuánto cuesta.</translation>
    </message>
    <message>
        <source>Start with an example</source>
        <translation>Empieza con un ejemplo</translation>
    </message>
    <message>
        <source>Open without the tour</source>
        <translation>Abrir sin la visita</translation>
    </message>
    <message>
        <source>Take the five-step tour</source>
        <translation>Hacer la visita de cinco pasos</translation>
    </message>
</context>
<context>
    <name>rafter::WhySection</name>
    <message>
        <source>Why</source>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>En qué se va el tiempo</translation>
    </message>
    <message>
        <source>Show the working</source>
        <translation>Ver el cálculo</translation>
    </message>
</context>
<context>
    <name>rafter::WorkingPage</name>
    <message>
        <source>The working</source>
        <translation>El cálculo</translation>
    </message>
    <message>
        <source>This follows the selected card and your edits. Numbers are rounded, so your own arithmetic may differ in the last digit. A term marked † is implied: it is worked back from its result.</source>
        <translation>Sigue a la tarjeta seleccionada y a tus cambios. Los números están redondeados, así que tus cuentas pueden diferir en la última cifra. Un término marcado con † es implícito: se deduce de su resultado.</translation>
    </message>
    <message>
        <source>Results are hidden</source>
        <translation>Los resultados están ocultos</translation>
    </message>
    <message>
        <source>Select a card that has a workload</source>
        <translation>Selecciona una tarjeta que tenga una carga de trabajo</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 en %2</translation>
    </message>
</context>
<context>
    <name>rafter::WorkloadSection</name>
    <message>
        <source>Workload and targets</source>
        <translation>Carga y objetivos</translation>
    </message>
</context>
</TS>
