# Turns what `run` measured into the tables of docs/speed.md.

def grouped: tostring | gsub("(?<digit>[0-9])(?=([0-9]{3})+$)"; "\(.digit),");
def short: if . >= 10 then round | grouped else . * 10 | round / 10 | tostring end;
def megabytes: .kilobytes * 1024 / 1e6;
def row: "| \(join(" | ")) |";
def goal($work; $value; $limit; $unit):
    [$work, "\($value | short) \($unit)", "\($limit) \($unit)", if $value <= $limit then "yes" else "**no**" end] | row;

add
| . as $all
| def bench($name):
      first($all.library.benchmarks[] | select(.aggregate_name == "median" and (.run_name + "/" | startswith($name + "/"))))
      // error("the benchmark \($name) gave no result");
  def micros($name): bench("estimateOnce/" + $name).cpu_time / 1000;
  def millis($name): "\(bench($name).cpu_time | short) ms";
  def search($work; $name):
      goal("Search of every device for \($work), CPU time"; bench("searchWholeCatalog/" + $name).cpu_time; 500; "ms");
  def tables: "serving", "local-llm", "training", "networks", "kernels", "offload";

"",
"Measured on \(.machine.date) on one core of an \(.machine.cpu), with a load average of \(.machine.load) at the start.",
"",
"| Work | Measured | Target | Met |",
"|---|---|---|---|",
goal("One estimate of serving Llama 3 8B, layout given"; micros("serving8b"); 10; "µs"),
goal("The same for 405B"; micros("serving405b"); 10; "µs"),
goal("405B against 8B"; micros("serving405b") / micros("serving8b"); 1.5; "×"),
goal("One estimate of training Llama 3 8B, layout given"; micros("training8b"); 15; "µs"),
goal("The same for 405B"; micros("training405b"); 15; "µs"),
goal("405B against 8B"; micros("training405b") / micros("training8b"); 1.5; "×"),
(tables as $table
    | goal("`estimate --batch`, 100,000 rows of `\($table).csv` (\(.[$table].estimated | grouped) give a figure)"; .[$table].cpu; 3; "s")),
goal("Peak memory of those and the next"; [.[tables, "scaling"] | megabytes] | max; 200; "MB"),
goal("1,000,000 rows of `serving.csv` against 100,000 (of three rounds: \(.scaling.ratios | map(. * 10 | round / 10) | join(", ")))"; .scaling.ratios[1]; 11; "×"),
goal("Slider move to repainted overview, \(.slider.cards) cards, 1366 × 768: median"; .slider.median; 20; "ms"),
goal("95th percentile"; .slider.p95; 33; "ms"),
goal("The same at 1920 × 1080: median"; .large_slider.median; 20; "ms"),
goal("95th percentile"; .large_slider.p95; 33; "ms"),
goal("A drag on the enlarged roofline, \(.roof_drag.cards) cards, 1920 × 1080: median"; .roof_drag.median; 16; "ms"),
goal("95th percentile"; .roof_drag.p95; 33; "ms"),
goal("A slider of one card only, 1366 × 768: median"; .bandwidth_slider.median; 20; "ms"),
goal("95th percentile"; .bandwidth_slider.p95; 33; "ms"),
goal("A slider that has \(.planned_slider.cards) cards planned afresh: to its own repaint, median"; .planned_slider.first; 20; "ms"),
goal("To the repainted overview with every plan settled, median"; .planned_slider.median; 100; "ms"),
goal("95th percentile"; .planned_slider.p95; 100; "ms"),
goal("The same for \(.training_slider.cards) clusters that pre-train Llama 3 70B: to its own repaint, median"; .training_slider.first; 20; "ms"),
goal("With every plan settled, median"; .training_slider.median; 100; "ms"),
search("serving Llama 3 70B"; "serving"),
search("training Llama 3 8B"; "training"),
search("a camera"; "camera"),
goal("The same with pools, for the coding agent on DeepSeek-V3"; bench("searchWholeCatalog/pools").cpu_time; 2000; "ms"),
goal("A system of 20 workloads on the whole catalog, CPU time"; bench("planTwentyWorkloads").cpu_time; 3000; "ms"),
goal("Its plan after one is moved by hand"; bench("moveOneOfTwenty").cpu_time; 100; "ms"),
goal("From that move to the repainted System tab, 1366 × 768: median"; .placements.median; 100; "ms"),
goal("A search of \(bench("exploreTenThousand").designs | grouped) chip designs for three workloads"; bench("exploreTenThousand").cpu_time; 3000; "ms"),
goal("Grading \(bench("gradeThreeHundred").students) hand-ins, each with a design of its own"; bench("gradeThreeHundred").cpu_time; 5000; "ms"),
goal("A simulation of 100,000 requests on 64 replicas"; .simulation.cpu * 1000; 2000; "ms"),
goal("Ten times as many: time"; .long_simulation.cpu / .simulation.cpu; 11; "×"),
goal("Peak memory"; .long_simulation.kilobytes / .simulation.kilobytes; 1.2; "×"),
goal("Start to a usable window"; .start.seconds * 1000; 700; "ms"),
goal("Its peak memory"; .start | megabytes; 200; "MB"),
goal("`rafter-cli estimate`, from start to exit"; .command.seconds * 1000; 20; "ms"),
"",
"| Work without a target | Measured |",
"|---|---|",
(["CPU time of a slider move with 8 cards at 1366 × 768, median", "\(.slider.cpu | short) ms"] | row),
(["CPU time of the start", "\(.start.cpu * 1000 | short) ms"] | row),
(["CPU time of `rafter-cli estimate`", "\(.command.cpu * 1000 | short) ms"] | row),
(["Longest pause of the UI thread in a drag whose every result takes \(.pauses.engine | short) ms", "\(.pauses.longest | short) ms"] | row),
(["One estimate of serving 405B with each operator's cost (`Detail::Full`)", "\(micros("serving405bFull") | short) µs"] | row),
(["The same for training", "\(micros("training405bFull") | short) µs"] | row),
(["One estimate of training 405B on 16,384 devices that searches its layout", millis("searchTrainingLayouts/llama405b")] | row),
(["The same for DeepSeek-V3 on 2,048", millis("searchTrainingLayouts/deepseekV3")] | row),
(["Estimates and the PDF report of 8 cards (\(bench("reportOfEightCards").pages) pages)", millis("reportOfEightCards")] | row),
(["One refresh of the Overview tab alone, 900 × 560", millis("refreshWithEightCards<OverviewTab>")] | row),
(["The same for the Roofline tab", millis("refreshWithEightCards<RooflineTab>")] | row),
(["Folding and layout of a graph of 5,000 kernels", millis("layOutLargeGraph")] | row),
(["A frame of it at 1100 × 500 with all in sight", millis("drawLargeGraph/6")] | row),
(["At 32% zoom, the most kernels with text", millis("drawLargeGraph/32")] | row),
(["At 100%", millis("drawLargeGraph/100")] | row),
(["Import of a sparse GGUF file of 20.7 GB with 152,064 tokens", millis("importLargeFile/gguf")] | row),
(["Import of a sparse ONNX file of 1.57 GB with 5,000 nodes", millis("importLargeFile/onnx")] | row),
""
