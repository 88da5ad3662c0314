<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>QObject</name>
    <message>
        <source>Import a device</source>
        <translation>导入设备</translation>
    </message>
    <message>
        <source>Device files (*.toml);;All files (*)</source>
        <translation>设备文件 (*.toml);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Delete device</source>
        <translation>删除设备</translation>
    </message>
    <message>
        <source>Delete “%1” from your library? Studies that use it keep their copy.</source>
        <translation>要从你的库中删除“%1”吗？使用它的研究会保留各自的副本。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>The device cannot be deleted.</source>
        <translation>无法删除该设备。</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>保存 PDF…</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>继续编辑</translation>
    </message>
</context>
<context>
    <name>rafter::AccuracyPage</name>
    <message>
        <source>Kind of run</source>
        <translation>运行类型</translation>
    </message>
</context>
<context>
    <name>rafter::AssumptionsEditor</name>
    <message>
        <source>Show unused</source>
        <translation>显示未使用项</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>Reset the assumptions</source>
        <translation>重置假设</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Type over any of them. Your changes are blue, and are saved with the study.</source>
        <translation>每一项都可以改写。你的更改显示为蓝色，并随研究保存。</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>地区</translation>
    </message>
    <message>
        <source>The region sets the price of electricity and its carbon.</source>
        <translation>地区决定电价及其碳排放。</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>更改“%1”</translation>
    </message>
    <message>
        <source>Reset “%1”</source>
        <translation>重置“%1”</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>0 to 1</source>
        <translation>0 到 1</translation>
    </message>
</context>
<context>
    <name>rafter::BenchmarkDialog</name>
    <message>
        <source>Your benchmark</source>
        <translation>你的基准测试</translation>
    </message>
    <message>
        <source>The file was measured on %1, so it counts for that device and not for this card&apos;s.</source>
        <translation>该文件是在 %1 上测得的，因此计入该设备，而非此卡片的设备。</translation>
    </message>
    <message>
        <source>Use them in this study</source>
        <translation>在本研究中使用</translation>
    </message>
    <message>
        <source>What the file does not say</source>
        <translation>文件未说明的内容</translation>
    </message>
    <message>
        <source>These are the card&apos;s; correct them where your run differed</source>
        <translation>这些是卡片的设置；与你的运行不同之处请更正</translation>
    </message>
    <message>
        <source>It names “%1”. These are the card&apos;s; correct them where your run differed</source>
        <translation>文件提到“%1”。这些是卡片的设置；与你的运行不同之处请更正</translation>
    </message>
    <message>
        <source>Add measurements</source>
        <translation>添加实测数据</translation>
    </message>
</context>
<context>
    <name>rafter::Board</name>
    <message>
        <source>Board</source>
        <translation>看板</translation>
    </message>
    <message>
        <source>Drag hardware here to start</source>
        <translation>将硬件拖到这里开始</translation>
    </message>
    <message>
        <source>Add hardware</source>
        <translation>添加硬件</translation>
    </message>
    <message>
        <source>Then drop a workload on it. Both are in the palette on the left, where Ctrl+H and Ctrl+F find them and Enter adds them.</source>
        <translation>然后把工作负载拖到它上面。两者都在左侧选择栏中，可用 Ctrl+H 和 Ctrl+F 查找，按回车键添加。</translation>
    </message>
    <message>
        <source>File › Examples has finished studies, and Help has a tour.</source>
        <translation>“文件 › 示例”里有现成的研究，“帮助”里有导览。</translation>
    </message>
    <message>
        <source>Drag it here, or press Ctrl+H to find it</source>
        <translation>拖到这里，或按 Ctrl+H 查找</translation>
    </message>
    <message>
        <source>Drop here to put it on every card</source>
        <translation>放在这里，应用到所有卡片</translation>
    </message>
    <message>
        <source>Or drop it on one card above</source>
        <translation>或放到上方的某张卡片上</translation>
    </message>
    <message>
        <source>Drop here to add a card</source>
        <translation>放在这里，添加卡片</translation>
    </message>
    <message>
        <source>Or drop it between the cards above</source>
        <translation>或放到上方的卡片之间</translation>
    </message>
</context>
<context>
    <name>rafter::CardWidget</name>
    <message>
        <source>Pin as baseline</source>
        <translation>固定为基线</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Duplicate card</source>
        <translation>复制卡片</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>左移</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右移</translation>
    </message>
    <message>
        <source>Remove card</source>
        <translation>移除卡片</translation>
    </message>
    <message>
        <source>Show “%1”</source>
        <translation>显示“%1”</translation>
    </message>
    <message>
        <source>Remove workload</source>
        <translation>移除工作负载</translation>
    </message>
    <message>
        <source>Take “%1” off this card</source>
        <translation>从此卡片移除“%1”</translation>
    </message>
    <message>
        <source>Take it off every card</source>
        <translation>从所有卡片移除</translation>
    </message>
    <message>
        <source>Show workload</source>
        <translation>显示工作负载</translation>
    </message>
    <message>
        <source>Move card</source>
        <translation>移动卡片</translation>
    </message>
    <message>
        <source>Card menu</source>
        <translation>卡片菜单</translation>
    </message>
    <message>
        <source>Add workload</source>
        <translation>添加工作负载</translation>
    </message>
    <message>
        <source>what-if</source>
        <translation>假想</translation>
    </message>
    <message numerus="yes">
        <source>%n more…</source>
        <translation>
            <numerusform>还有 %n 项…</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 devices</source>
        <translation>%1 个设备</translation>
    </message>
</context>
<context>
    <name>rafter::CatalogPage</name>
    <message>
        <source>Search: name, vendor, HBM3, FP4…</source>
        <translation>搜索：名称、厂商、HBM3、FP4…</translation>
    </message>
    <message>
        <source>Search devices</source>
        <translation>搜索设备</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>New device</source>
        <translation>新建设备</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Edit a copy…</source>
        <translation>编辑副本…</translation>
    </message>
    <message>
        <source>Add to board</source>
        <translation>添加到看板</translation>
    </message>
    <message>
        <source>8-bit</source>
        <translation>8 位</translation>
    </message>
    <message>
        <source>16-bit</source>
        <translation>16 位</translation>
    </message>
    <message>
        <source>Device catalog</source>
        <translation>设备目录</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
</context>
<context>
    <name>rafter::ChartPanel</name>
    <message>
        <source>Reset zoom</source>
        <translation>重置缩放</translation>
    </message>
    <message>
        <source>Copy as image</source>
        <translation>复制为图片</translation>
    </message>
    <message>
        <source>Copy as SVG</source>
        <translation>复制为 SVG</translation>
    </message>
    <message>
        <source>Copy numbers</source>
        <translation>复制数据</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>另存为 PNG…</translation>
    </message>
    <message>
        <source>Save as SVG…</source>
        <translation>另存为 SVG…</translation>
    </message>
    <message>
        <source>Save numbers as CSV…</source>
        <translation>将数据另存为 CSV…</translation>
    </message>
    <message>
        <source>Drag a roof or a point</source>
        <translation>拖动屋顶线或点</translation>
    </message>
    <message>
        <source>Fit the axes</source>
        <translation>调整坐标轴</translation>
    </message>
</context>
<context>
    <name>rafter::ChartWidget</name>
    <message>
        <source>Click to pin this load</source>
        <translation>点击以固定此负载</translation>
    </message>
    <message>
        <source>Drag to change “%1” (%2)</source>
        <translation>拖动以更改“%1”（%2）</translation>
    </message>
</context>
<context>
    <name>rafter::CheckPage</name>
    <message>
        <source>Remove all</source>
        <translation>全部移除</translation>
    </message>
    <message>
        <source>Remove measurements</source>
        <translation>移除实测数据</translation>
    </message>
    <message>
        <source>The model&apos;s path or Hugging Face name</source>
        <translation>模型路径或 Hugging Face 名称</translation>
    </message>
    <message>
        <source>Benchmark command</source>
        <translation>基准测试命令</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>1. Run it on the real hardware</source>
        <translation>1. 在真实硬件上运行</translation>
    </message>
    <message>
        <source>What was measured</source>
        <translation>测量指标</translation>
    </message>
    <message>
        <source>Measured value</source>
        <translation>实测值</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Load measurements</source>
        <translation>加载实测数据</translation>
    </message>
    <message>
        <source>2. Enter what you measured</source>
        <translation>2. 输入测量结果</translation>
    </message>
    <message>
        <source>Add measurements</source>
        <translation>添加实测数据</translation>
    </message>
    <message>
        <source>Load a file…</source>
        <translation>载入文件…</translation>
    </message>
    <message>
        <source>Tables and benchmarks&apos; output</source>
        <translation>表格和基准测试输出</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
</context>
<context>
    <name>rafter::ChipSection</name>
    <message>
        <source>Chip design</source>
        <translation>芯片设计</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>更改“%1”</translation>
    </message>
</context>
<context>
    <name>rafter::ClassDialog</name>
    <message>
        <source>Students</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Wrong predictions</source>
        <translation>错误的预测</translation>
    </message>
    <message>
        <source>Designs</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Written answers</source>
        <translation>书面回答</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Open the lesson&apos;s file…</source>
        <translation>打开课程文件…</translation>
    </message>
    <message>
        <source>Save the gradebook as CSV…</source>
        <translation>将成绩册保存为 CSV…</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>班级：%1</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Reading the hand-ins, and checking their designs…</source>
        <translation>正在读取作业并检查其中的设计…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Lessons (*.toml)</source>
        <translation>课程 (*.toml)</translation>
    </message>
</context>
<context>
    <name>rafter::ComputerPage</name>
    <message>
        <source>Measure this computer</source>
        <translation>测量这台电脑</translation>
    </message>
    <message>
        <source>Progress of the measurement</source>
        <translation>测量进度</translation>
    </message>
    <message>
        <source>A roofline of your own</source>
        <translation>你自己的屋顶线</translation>
    </message>
    <message>
        <source>Rafter times this computer&apos;s memory and its matrix products on all cores, for about six seconds. It puts “This computer” on the board with those two roofs, and draws products that really ran beside their estimates.</source>
        <translation>Rafter 用约六秒测量这台电脑的内存，以及全部核心上的矩阵乘法。随后把带有这两条屋顶线的“这台电脑”放上看板，并把真实运行的乘法画在其估算旁边。</translation>
    </message>
    <message>
        <source>Close other programs and plug a laptop in first. Nothing leaves this computer.</source>
        <translation>请先关闭其他程序，笔记本请接上电源。不会有任何数据离开这台电脑。</translation>
    </message>
</context>
<context>
    <name>rafter::CostTab</name>
    <message>
        <source>Export workbook…</source>
        <translation>导出工作簿…</translation>
    </message>
    <message>
        <source>An .xlsx file with live formulas over the assumptions</source>
        <translation>带公式的 .xlsx 文件，结果随假设变化</translation>
    </message>
</context>
<context>
    <name>rafter::DesignPage</name>
    <message>
        <source>Show its sliders</source>
        <translation>显示其滑块</translation>
    </message>
    <message>
        <source>New chip</source>
        <translation>新芯片</translation>
    </message>
    <message>
        <source>Export as a device file…</source>
        <translation>导出为设备文件…</translation>
    </message>
    <message>
        <source>It becomes a card like any other, with its sliders in the inspector. Every array, megabyte and channel then costs area, watts and dollars.</source>
        <translation>它会成为一张普通卡片，滑块在检查器中。此后每个阵列、每兆字节、每个通道都要付出面积、功耗和成本。</translation>
    </message>
    <message>
        <source>Design a chip</source>
        <translation>设计芯片</translation>
    </message>
    <message>
        <source>Start from one of these</source>
        <translation>从其中之一开始</translation>
    </message>
    <message>
        <source>The chip cannot be added.</source>
        <translation>无法添加该芯片。</translation>
    </message>
    <message>
        <source>Add a chip</source>
        <translation>添加芯片</translation>
    </message>
</context>
<context>
    <name>rafter::DeviceEditor</name>
    <message>
        <source>New device</source>
        <translation>新建设备</translation>
    </message>
    <message>
        <source>Edit device</source>
        <translation>编辑设备</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Export as TOML…</source>
        <translation>导出为 TOML…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save to my library</source>
        <translation>保存到我的库</translation>
    </message>
    <message>
        <source>Discard your changes to this device?</source>
        <translation>要丢弃对此设备的更改吗？</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>继续编辑</translation>
    </message>
    <message>
        <source>Another window has saved a different “%1” to your library.</source>
        <translation>另一个窗口已将不同的“%1”保存到你的库中。</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>两者都保留</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>rafter::DeviceForm</name>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>The peaks follow the arrays and the clock; the power limit and the price do not. Empty a peak to take its format away.</source>
        <translation>峰值随阵列和时钟变化，功耗上限和价格不会。清空某个峰值即可去掉对应格式。</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>A capacity of 0 makes a module that uses its host’s memory.</source>
        <translation>容量为 0 表示使用主机内存的模块。</translation>
    </message>
    <message>
        <source>Power and price</source>
        <translation>功耗与价格</translation>
    </message>
    <message>
        <source>Empty a field to get its default back.</source>
        <translation>清空字段即可恢复默认值。</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>What the engine does not support runs on the fallback processor.</source>
        <translation>引擎不支持的算子在回退处理器上运行。</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>The family decides which measured devices its software is modelled on.</source>
        <translation>系列决定其软件以哪些实测设备为参照建模。</translation>
    </message>
    <message>
        <source>Memory preset</source>
        <translation>内存预设</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>%1 · %2, %3</source>
        <translation>%1 · %2，%3</translation>
    </message>
    <message>
        <source>Stacks, chips or channels</source>
        <translation>堆栈、颗粒或通道数</translation>
    </message>
    <message>
        <source>Rent on demand, for an hour</source>
        <translation>按需租金（每小时）</translation>
    </message>
    <message>
        <source>Your rate replaces all the rents that the device has.</source>
        <translation>你的费率会取代该设备的所有租金。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>rafter::DeviceTab</name>
    <message>
        <source>Switch an operator&apos;s support</source>
        <translation>切换算子支持</translation>
    </message>
</context>
<context>
    <name>rafter::Document</name>
    <message>
        <source>Study details</source>
        <translation>研究详情</translation>
    </message>
    <message>
        <source>These are printed in the report.</source>
        <translation>这些内容会打印在报告中。</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>作者(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>备注(&amp;N)</translation>
    </message>
    <message>
        <source>About Rafter</source>
        <translation>关于 Rafter</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Rafter %1&lt;/h3&gt;&lt;p&gt;Compares ML hardware by what it achieves.&lt;/p&gt;&lt;p&gt;Its figures are estimates from datasheets and models. Read them with their ranges, and measure before you buy.&lt;/p&gt;&lt;p&gt;Free software under the GNU GPL, version 3 or later, with no warranty.&lt;/p&gt;</source>
        <extracomment>A machine translation adds a paragraph that says so.</extracomment>
        <translation>&lt;h3&gt;Rafter %1&lt;/h3&gt;&lt;p&gt;按实际表现比较机器学习硬件。&lt;/p&gt;&lt;p&gt;所有数字都是根据规格书和模型得出的估算值。请结合其范围阅读，并在购买前实测。&lt;/p&gt;&lt;p&gt;中文文本由英文机器翻译而来。&lt;/p&gt;&lt;p&gt;自由软件，遵循 GNU GPL 第 3 版或更高版本，不提供任何担保。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Add workload</source>
        <translation>添加工作负载</translation>
    </message>
    <message>
        <source>Add card</source>
        <translation>添加卡片</translation>
    </message>
    <message>
        <source>Move card</source>
        <translation>移动卡片</translation>
    </message>
</context>
<context>
    <name>rafter::ExplorePage</name>
    <message>
        <source>Progress of the search</source>
        <translation>搜索进度</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>What is limited</source>
        <translation>受限的量</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>Put one on the board</source>
        <translation>将其中之一放上看板</translation>
    </message>
    <message>
        <source>Auto (%1)</source>
        <translation>自动（%1）</translation>
    </message>
    <message>
        <source>Design 1</source>
        <translation>设计 1</translation>
    </message>
</context>
<context>
    <name>rafter::FieldControl</name>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Auto (%1)</source>
        <translation>自动（%1）</translation>
    </message>
</context>
<context>
    <name>rafter::FigureRow</name>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>rafter::FiguresSection</name>
    <message>
        <source>Power at the chips</source>
        <translation>芯片总功耗</translation>
    </message>
    <message>
        <source>Power at the system</source>
        <translation>系统功耗</translation>
    </message>
    <message>
        <source>Figures, with likely ranges</source>
        <translation>数据及可能范围</translation>
    </message>
    <message>
        <source>%1: the estimate is %2.</source>
        <translation>%1：估算值为 %2。</translation>
    </message>
    <message>
        <source>Clear the inputs without effect</source>
        <translation>清除不起作用的输入</translation>
    </message>
</context>
<context>
    <name>rafter::FlexibilityTab</name>
    <message>
        <source>Per joule</source>
        <translation>每焦耳</translation>
    </message>
    <message>
        <source>Per dollar</source>
        <translation>每美元</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>What matters to you</source>
        <translation>你看重什么</translation>
    </message>
    <message>
        <source>Reset the weights</source>
        <translation>重置权重</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>更改“%1”</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
</context>
<context>
    <name>rafter::FlowCanvas</name>
    <message>
        <source>Workloads and their pools</source>
        <translation>工作负载及其资源池</translation>
    </message>
    <message>
        <source>Put on</source>
        <translation>放到</translation>
    </message>
    <message>
        <source>Comes after</source>
        <translation>接在其后</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>取消连接</translation>
    </message>
</context>
<context>
    <name>rafter::FuturesPanel</name>
    <message>
        <source>Demand changes</source>
        <translation>需求变化</translation>
    </message>
    <message>
        <source>A model changes</source>
        <translation>模型变化</translation>
    </message>
    <message>
        <source>A supplier is late</source>
        <translation>供应商延期</translation>
    </message>
    <message>
        <source>Futures</source>
        <translation>未来情景</translation>
    </message>
    <message>
        <source>Until you name your own, demand doubles, or the largest supplier is six months late.</source>
        <translation>在您指定自己的情景之前，假定需求翻倍，或最大的供应商延期六个月。</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove a future</source>
        <translation>移除情景</translation>
    </message>
    <message>
        <source>New model</source>
        <translation>新模型</translation>
    </message>
    <message>
        <source>Supplier</source>
        <translation>供应商</translation>
    </message>
    <message>
        <source>Times today&apos;s</source>
        <translation>当前的倍数</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>月数</translation>
    </message>
    <message>
        <source>Add a future</source>
        <translation>添加情景</translation>
    </message>
</context>
<context>
    <name>rafter::GlossaryPage</name>
    <message>
        <source>Search the glossary</source>
        <translation>搜索术语表</translation>
    </message>
    <message>
        <source>Terms and their meanings</source>
        <translation>术语及其含义</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配项</translation>
    </message>
</context>
<context>
    <name>rafter::GraphCanvas</name>
    <message>
        <source>Operator graph</source>
        <translation>算子图</translation>
    </message>
</context>
<context>
    <name>rafter::GraphTab</name>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应</translation>
    </message>
    <message>
        <source>Show the whole graph</source>
        <translation>显示整个计算图</translation>
    </message>
    <message>
        <source>Crossing between engines</source>
        <translation>引擎间切换</translation>
    </message>
</context>
<context>
    <name>rafter::HandoutDialog</name>
    <message>
        <source>Handouts</source>
        <translation>讲义</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>练习单</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>My answers</source>
        <translation>我的答案</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>讲义</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
</context>
<context>
    <name>rafter::HeaderBar</name>
    <message>
        <source>Estimating…</source>
        <translation>正在估算…</translation>
    </message>
    <message>
        <source>Each card shows its throughput against this one, as it was when you pinned it.</source>
        <translation>每张卡片都显示其吞吐量与这张卡片固定时的对比。</translation>
    </message>
    <message>
        <source>%1 · edited</source>
        <translation>%1 · 已修改</translation>
    </message>
    <message>
        <source>Unpin baseline: %1</source>
        <translation>取消基线：%1</translation>
    </message>
</context>
<context>
    <name>rafter::HelpSection</name>
    <message>
        <source>What would help</source>
        <translation>如何改进</translation>
    </message>
    <message>
        <source>Trying some changes…</source>
        <translation>正在尝试一些改动…</translation>
    </message>
</context>
<context>
    <name>rafter::ImportDialog</name>
    <message>
        <source>Import a model</source>
        <translation>导入模型</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Add to board</source>
        <translation>添加到看板</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Workload</source>
        <translation>工作负载(&amp;W)</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>Sizes that the file leaves open</source>
        <translation>文件未指定的尺寸</translation>
    </message>
    <message>
        <source>%1, assumed</source>
        <translation>%1（假设）</translation>
    </message>
    <message>
        <source>This replaces your model of the same name.</source>
        <translation>这会替换你的同名模型。</translation>
    </message>
    <message>
        <source>It is kept in your library, and in this study.</source>
        <translation>它会保存在你的库和本研究中。</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Nothing had to be assumed.</source>
        <translation>无需任何假设。</translation>
    </message>
    <message>
        <source>The model could not be kept in your library: %1</source>
        <translation>无法将模型存入你的库：%1</translation>
    </message>
    <message>
        <source>Model files</source>
        <translation>模型文件</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>%1 was removed from your library. Studies that use it keep their copy.</source>
        <translation>已从你的库中移除 %1。使用它的研究会保留各自的副本。</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>放回</translation>
    </message>
    <message>
        <source>Import a &amp;model…</source>
        <translation>导入模型(&amp;M)…</translation>
    </message>
    <message>
        <source>Remove from your library</source>
        <translation>从你的库中移除</translation>
    </message>
    <message>
        <source>Another window has saved a model named “%1”, so this one is “%2”.</source>
        <translation>另一个窗口已保存名为“%1”的模型，因此本模型名为“%2”。</translation>
    </message>
</context>
<context>
    <name>rafter::InsidePage</name>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>The card beside it</source>
        <translation>并排的卡片</translation>
    </message>
    <message>
        <source>Beside %1</source>
        <translation>与 %1 并排</translation>
    </message>
    <message>
        <source>By itself</source>
        <translation>单独显示</translation>
    </message>
</context>
<context>
    <name>rafter::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Nothing on the board</source>
        <translation>看板为空</translation>
    </message>
    <message>
        <source>Drop a workload on this card to set its precision, memory and load, and to see what limits it.</source>
        <translation>把工作负载拖到此卡片上，即可设置精度、内存和负载，并查看瓶颈所在。</translation>
    </message>
    <message>
        <source>Add hardware and a workload. Their settings then appear here, with the reasons behind each figure.</source>
        <translation>添加硬件和工作负载后，这里会显示它们的设置以及每个数字的成因。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上的 %1</translation>
    </message>
</context>
<context>
    <name>rafter::InspectorSection</name>
    <message>
        <source>Apply to all</source>
        <translation>应用到全部</translation>
    </message>
    <message>
        <source>Give every card these settings</source>
        <translation>将这些设置应用到每张卡片</translation>
    </message>
</context>
<context>
    <name>rafter::JobProgress</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>rafter::LanguageSwitch</name>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <extracomment>Keep the English word beside yours, for someone who cannot read this language and wants to leave it.</extracomment>
        <translation>语言 / Language(&amp;L)</translation>
    </message>
</context>
<context>
    <name>rafter::LayoutPanel</name>
    <message>
        <source>Layout</source>
        <translation>并行方案</translation>
    </message>
</context>
<context>
    <name>rafter::LessonEditor</name>
    <message>
        <source>My lesson</source>
        <translation>我的课程</translation>
    </message>
    <message>
        <source>An assignment: hide the key and the explanations</source>
        <translation>作为作业：隐藏答案和解释</translation>
    </message>
    <message>
        <source>Lesson editor</source>
        <translation>课程编辑器</translation>
    </message>
    <message>
        <source>This is no secure exam: the file holds the solutions as text, and the board shows every result.</source>
        <translation>这不是安全的考试：文件以文本形式保存解法，看板也会显示所有结果。</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Make a task from this board</source>
        <translation>用此看板创建任务</translation>
    </message>
    <message>
        <source>Remove this task</source>
        <translation>移除此任务</translation>
    </message>
    <message>
        <source>Preview as a student</source>
        <translation>以学生身份预览</translation>
    </message>
    <message>
        <source>Worksheet and key…</source>
        <translation>练习单和答案…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Add to a lesson&apos;s file…</source>
        <translation>添加到课程文件…</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>任务 %1</translation>
    </message>
    <message>
        <source>Remove this task, with its texts?</source>
        <translation>要移除此任务及其文字吗？</translation>
    </message>
    <message>
        <source>Set up the board in the main window as the task should start, and make a task from it.</source>
        <translation>在主窗口中把看板设置成任务开始时的样子，再用它创建任务。</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Lessons (*.toml)</source>
        <translation>课程 (*.toml)</translation>
    </message>
    <message>
        <source>The lesson has changes that are not saved.</source>
        <translation>课程有未保存的更改。</translation>
    </message>
</context>
<context>
    <name>rafter::LessonList</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>未开始</translation>
    </message>
</context>
<context>
    <name>rafter::LessonPanel</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Close the lessons</source>
        <translation>关闭课程</translation>
    </message>
    <message>
        <source>Close the lessons and go back to your study</source>
        <translation>关闭课程并返回你的研究</translation>
    </message>
    <message>
        <source>Predict what will happen, try it on the board, and see why. Each lesson ends with a design challenge.</source>
        <translation>先预测结果，再在看板上尝试，然后了解原因。每节课都以一道设计挑战结束。</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>全部课程</translation>
    </message>
    <message>
        <source>Handouts…</source>
        <translation>讲义…</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>选择栏</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Next task</source>
        <translation>下一个任务</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>A shared computer?</source>
        <translation>多人共用电脑？</translation>
    </message>
    <message>
        <source>Sign in…</source>
        <translation>登录…</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>退出登录</translation>
    </message>
    <message>
        <source>Write a lesson…</source>
        <translation>编写课程…</translation>
    </message>
    <message>
        <source>Grade a class…</source>
        <translation>批改作业…</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>交作业…</translation>
    </message>
</context>
<context>
    <name>rafter::Lessons</name>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Show the lessons</source>
        <translation>显示课程(&amp;S)</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Lessons that run on this board</source>
        <translation>在此看板上进行的课程</translation>
    </message>
    <message>
        <source>&amp;Worksheets and answer keys</source>
        <translation>练习单与答案(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Reset my progress…</source>
        <translation>重置我的进度(&amp;R)…</translation>
    </message>
    <message>
        <source>Open a &amp;lesson…</source>
        <translation>打开课程(&amp;L)…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Lessons (*.toml)</source>
        <translation>课程 (*.toml)</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Reset my progress</source>
        <translation>重置我的进度</translation>
    </message>
    <message>
        <source>Forget your name and all your answers, in every lesson?</source>
        <translation>要清除你的姓名和所有课程中的全部答案吗？</translation>
    </message>
    <message>
        <source>Make a &amp;task from this board…</source>
        <translation>用此看板创建任务(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Grade a class…</source>
        <translation>批改全班作业(&amp;G)…</translation>
    </message>
    <message>
        <source>This assignment hides its answers. It is no secure exam: its file holds the solutions.</source>
        <translation>此作业隐藏了答案。它不是安全的考试：其文件中含有解法。</translation>
    </message>
    <message>
        <source>Welcome back, %1.</source>
        <translation>欢迎回来，%1。</translation>
    </message>
    <message>
        <source>%1 starts a new record. If you had one, sign in again with the same name and word as then.</source>
        <translation>%1 开始了新的记录。如果你已有记录，请用当时的姓名和口令重新登录。</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>Lesson step</source>
        <translation>课程步骤</translation>
    </message>
</context>
<context>
    <name>rafter::LimitsPanel</name>
    <message>
        <source>Limits</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>年数</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>What is planned</source>
        <translation>规划对象</translation>
    </message>
    <message>
        <source>A fleet, from the board</source>
        <translation>机群，取自面板</translation>
    </message>
    <message>
        <source>A fleet, from the catalog</source>
        <translation>机群，取自目录</translation>
    </message>
    <message>
        <source>One chip, from the board</source>
        <translation>单芯片，取自面板</translation>
    </message>
    <message>
        <source>One chip, from the catalog</source>
        <translation>单芯片，取自目录</translation>
    </message>
    <message>
        <source>Where it runs</source>
        <translation>运行地点</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Servers, owned or rented</source>
        <translation>服务器（自有或租用）</translation>
    </message>
    <message>
        <source>Rented in a cloud</source>
        <translation>云端租用</translation>
    </message>
    <message>
        <source>Our own servers</source>
        <translation>自有服务器</translation>
    </message>
    <message>
        <source>Outside a data centre</source>
        <translation>数据中心之外</translation>
    </message>
    <message>
        <source>Built into a product</source>
        <translation>嵌入产品</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 (not kept)</source>
        <translation>%1（未满足）</translation>
    </message>
</context>
<context>
    <name>rafter::LinksPanel</name>
    <message>
        <source>Fan-out</source>
        <translation>扇出</translation>
    </message>
    <message>
        <source>Requests for each of the stage before</source>
        <translation>上一阶段每个请求对应的请求数</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>取消连接</translation>
    </message>
</context>
<context>
    <name>rafter::LoadSection</name>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Give every card this number of devices. A pinned load is the same on all.</source>
        <translation>让每张卡片都使用此设备数。固定的负载对所有卡片相同。</translation>
    </message>
    <message>
        <source>/s</source>
        <translation>/秒</translation>
    </message>
</context>
<context>
    <name>rafter::LoadTab</name>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
</context>
<context>
    <name>rafter::MainWindow</name>
    <message>
        <source>&amp;Accuracy…</source>
        <translation>准确度(&amp;A)…</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确度</translation>
    </message>
    <message>
        <source>Check against a real &amp;run…</source>
        <translation>与实测对照(&amp;R)…</translation>
    </message>
    <message>
        <source>Check this</source>
        <translation>核对</translation>
    </message>
    <message>
        <source>&amp;Presentation mode</source>
        <translation>演示模式(&amp;P)</translation>
    </message>
    <message>
        <source>Hide the &amp;results</source>
        <translation>隐藏结果(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Edit title, author and notes</source>
        <translation>编辑标题、作者和备注</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Export or print a PDF report…</source>
        <translation>导出或打印 PDF 报告…</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>导出 PDF</translation>
    </message>
    <message>
        <source>Export the overview as PNG…</source>
        <translation>将概览导出为 PNG…</translation>
    </message>
    <message>
        <source>Export the overview as SVG…</source>
        <translation>将概览导出为 SVG…</translation>
    </message>
    <message>
        <source>Export all results as CSV…</source>
        <translation>将全部结果导出为 CSV…</translation>
    </message>
    <message>
        <source>Export the cost workbook as XLSX…</source>
        <translation>将成本工作簿导出为 XLSX…</translation>
    </message>
    <message>
        <source>Find best hardware</source>
        <translation>查找最佳硬件</translation>
    </message>
    <message>
        <source>Pick workloads and hardware</source>
        <translation>选择工作负载和硬件</translation>
    </message>
    <message>
        <source>Drag a device from the Hardware tab to the board, and a workload onto its card. A double click or Enter does the same. You can try it now.</source>
        <translation>把设备从“硬件”页拖到看板上，再把工作负载拖到它的卡片上。双击或按回车键效果相同。现在就可以试试。</translation>
    </message>
    <message>
        <source>Each card is one device</source>
        <translation>每张卡片是一种设备</translation>
    </message>
    <message>
        <source>The big figure is its throughput, with the likely range and what limits it. A card that cannot run the workload says why, and offers a remedy.</source>
        <translation>大号数字是它的吞吐量，并附有可能范围和瓶颈。无法运行该工作负载的卡片会说明原因，并给出补救办法。</translation>
    </message>
    <message>
        <source>Change something, and see why</source>
        <translation>改动一下，看看原因</translation>
    </message>
    <message>
        <source>Set the selected card&apos;s precision, memory and load, and every figure follows at once. “Show the working” gives the formulas with your numbers.</source>
        <translation>设置所选卡片的精度、内存和负载，所有数字会立即更新。“显示计算过程”会给出代入了你的数字的公式。</translation>
    </message>
    <message>
        <source>Compare them</source>
        <translation>进行比较</translation>
    </message>
    <message>
        <source>The tabs show rooflines, TOPS per watt, cost and flexibility. Rest the pointer on a mark for its figures, or on a term for its meaning.</source>
        <translation>各标签页显示 Roofline、每瓦 TOPS、成本和灵活性。把指针停在标记上可查看数据，停在术语上可查看含义。</translation>
    </message>
    <message>
        <source>Decide, and share it</source>
        <translation>作出决定并分享</translation>
    </message>
    <message>
        <source>“Find best hardware” searches the whole catalog, and “Export PDF” writes a report. Undo takes back any edit, and F1 opens the manual.</source>
        <translation>“查找最佳硬件”会搜索整个目录，“导出 PDF”会生成报告。任何修改都可以撤销，按 F1 可打开手册（英文）。</translation>
    </message>
    <message>
        <source>Show the &amp;working</source>
        <translation>显示计算过程(&amp;K)</translation>
    </message>
    <message>
        <source>The working</source>
        <translation>计算过程</translation>
    </message>
    <message>
        <source>Show the working</source>
        <translation>显示计算过程</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>英文手册(&amp;M)</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>术语表(&amp;G)</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Take the &amp;tour</source>
        <translation>开始导览(&amp;T)</translation>
    </message>
    <message>
        <source>name one study: a .rafter file, or example:NAME</source>
        <translation>请指定一项研究：.rafter 文件或 example:名称</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Rafter</source>
        <translation>关于 Rafter(&amp;A)</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>示例(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Study &amp;details…</source>
        <translation>研究详情(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>&amp;Pin the selected card as baseline</source>
        <translation>将所选卡片固定为基线(&amp;P)</translation>
    </message>
    <message>
        <source>U&amp;npin the baseline</source>
        <translation>取消基线(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Search the &amp;workloads</source>
        <translation>搜索工作负载(&amp;W)</translation>
    </message>
    <message>
        <source>Search the &amp;hardware</source>
        <translation>搜索硬件(&amp;H)</translation>
    </message>
    <message>
        <source>Go to the &amp;cards</source>
        <translation>转到卡片(&amp;C)</translation>
    </message>
    <message>
        <source>Go to the ta&amp;bs</source>
        <translation>转到标签页(&amp;B)</translation>
    </message>
    <message>
        <source>Go to the &amp;inspector</source>
        <translation>转到检查器(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation>下一个标签页(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious tab</source>
        <translation>上一个标签页(&amp;V)</translation>
    </message>
    <message>
        <source>Your library was damaged, so Rafter has started a new one. The old file is now %1</source>
        <translation>你的库已损坏，Rafter 已新建一个。旧文件现为 %1</translation>
    </message>
    <message>
        <source>Less &amp;motion</source>
        <translation>减少动画(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Enlarge the chart, or shrink it</source>
        <translation>放大或还原图表(&amp;E)</translation>
    </message>
    <message>
        <source>Fold or unfold the p&amp;alette</source>
        <translation>折叠或展开选择栏(&amp;A)</translation>
    </message>
    <message>
        <source>Fold or unfold the inspect&amp;or</source>
        <translation>折叠或展开检查器(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Clear the traces of the last edit</source>
        <translation>清除上次编辑的痕迹(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Go to</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>A trace is the traffic of a language model in the cloud. Put such a workload on a card first.</source>
        <translation>轨迹是云端语言模型的流量。请先把这类工作负载放到卡片上。</translation>
    </message>
    <message>
        <source>Load a trace</source>
        <translation>加载轨迹</translation>
    </message>
    <message>
        <source>The study keeps the trace&apos;s busiest stretch: %1 of its %2 requests.</source>
        <translation>研究保留轨迹中最繁忙的一段：%2 个请求中的 %1 个。</translation>
    </message>
    <message>
        <source>Reading the trace…</source>
        <translation>正在读取轨迹…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Load a &amp;trace…</source>
        <translation>加载轨迹(&amp;T)…</translation>
    </message>
    <message>
        <source>Cards with this runtime on this family of devices now follow your runs, have narrower ranges, and are planned afresh.</source>
        <translation>在此设备系列上使用此运行时的卡片现在会参照你的运行，范围更窄，并已重新规划。</translation>
    </message>
</context>
<context>
    <name>rafter::ManualPage</name>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Page of the manual</source>
        <translation>手册页面</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Find in the manual</source>
        <translation>在手册中查找</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>Pages that have it: %1. Enter finds the next place.</source>
        <translation>包含它的页面：%1 个。按回车键查找下一处。</translation>
    </message>
</context>
<context>
    <name>rafter::MatchPage</name>
    <message>
        <source>To equal</source>
        <translation>要追平</translation>
    </message>
    <message>
        <source>Compared by</source>
        <translation>比较依据</translation>
    </message>
    <message>
        <source>A speed</source>
        <translation>某个速度</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Apply a what-if</source>
        <translation>应用假想值</translation>
    </message>
</context>
<context>
    <name>rafter::MeasurementSection</name>
    <message>
        <source>Nearest measurement</source>
        <translation>最接近的实测</translation>
    </message>
    <message>
        <source>Check this…</source>
        <translation>核对…</translation>
    </message>
    <message>
        <source>How accurate is it?</source>
        <translation>有多准确？</translation>
    </message>
    <message>
        <source>Nothing like this was measured.</source>
        <translation>没有类似的实测。</translation>
    </message>
</context>
<context>
    <name>rafter::MemorySection</name>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Go back to the real device</source>
        <translation>恢复为真实设备</translation>
    </message>
    <message>
        <source>Reset what-if</source>
        <translation>重置假想</translation>
    </message>
    <message>
        <source>Sold as %1; the driver sees %2, counting 10⁹ bytes to the GB.</source>
        <translation>标称 %1；驱动可见 %2（按 1 GB = 10⁹ 字节计）。</translation>
    </message>
    <message>
        <source>Capacity (sold as %1)</source>
        <translation>容量（标称 %1）</translation>
    </message>
</context>
<context>
    <name>rafter::Message</name>
    <message>
        <source>metric: a measurement must name what was measured</source>
        <translation>metric：实测数据必须注明测量指标</translation>
    </message>
    <message>
        <source>value: a measurement must have one</source>
        <translation>value：实测数据必须有数值</translation>
    </message>
    <message>
        <source>unknown key</source>
        <translation>未知的键</translation>
    </message>
    <message>
        <source>has neither a source nor the basis “assumed”</source>
        <translation>既没有来源，依据也不是“assumed”</translation>
    </message>
    <message>
        <source>unknown key; did you mean “%1”?</source>
        <translation>未知的键；是否指“%1”？</translation>
    </message>
    <message>
        <source>%1: “%2” is unknown, so it counts as the simplest activation.</source>
        <translation>%1：“%2”未知，因此按最简单的激活函数计算。</translation>
    </message>
    <message>
        <source>must list the depths of 1 to %1 stages</source>
        <translation>必须列出 1 到 %1 个阶段的深度</translation>
    </message>
    <message>
        <source>the GGUF file is cut off: its header runs past the end, at %1</source>
        <translation>GGUF 文件被截断：文件头在 %1 处超出了文件末尾</translation>
    </message>
    <message>
        <source>the header claims %1 %2, more than a file of %3 can hold: it is cut off or damaged</source>
        <translation>文件头声称有 %1 %2，超出了 %3 的文件所能容纳的数量：文件被截断或已损坏</translation>
    </message>
    <message>
        <source>the header claims %1 %2; the limit is %3</source>
        <translation>文件头声称有 %1 %2；上限为 %3</translation>
    </message>
    <message>
        <source>the graph, or one of its nodes, has more than %1 inputs or outputs</source>
        <translation>计算图或其某个节点的输入或输出超过 %1 个</translation>
    </message>
    <message>
        <source>the graph&apos;s names add up to more than %1</source>
        <translation>计算图中的名称合计超过 %1</translation>
    </message>
    <message>
        <source>a name is a letter and up to 39 letters, digits, - or _, and is not “before”</source>
        <translation>名称由一个字母加最多 39 个字母、数字、- 或 _ 组成，且不能是“before”</translation>
    </message>
    <message>
        <source>names both a card and a workload</source>
        <translation>同时是卡片和工作负载的名称</translation>
    </message>
    <message>
        <source>“%1” is not on the board</source>
        <translation>“%1”不在看板上</translation>
    </message>
    <message>
        <source>“%1” is not known here; did you mean “%2”?</source>
        <translation>此处不认识“%1”；是否指“%2”？</translation>
    </message>
    <message>
        <source>must be a text of 1 to %1 bytes</source>
        <translation>必须是 1 到 %1 字节的文本</translation>
    </message>
    <message>
        <source>has a digit straight after a percent sign; put a space between them</source>
        <translation>百分号后紧跟数字；请在两者之间加一个空格</translation>
    </message>
    <message>
        <source>Arithmetic intensity (FLOP/byte)</source>
        <translation>算术强度（FLOP/字节）</translation>
    </message>
    <message>
        <source>Arithmetic intensity (operations/byte)</source>
        <translation>算术强度（运算/字节）</translation>
    </message>
    <message>
        <source>TFLOP/s per device</source>
        <translation>每设备 TFLOP/s</translation>
    </message>
    <message>
        <source>TOPS per device</source>
        <translation>每设备 TOPS</translation>
    </message>
    <message>
        <source>TOPS or TFLOP/s per device</source>
        <translation>每设备 TOPS 或 TFLOP/s</translation>
    </message>
    <message>
        <source>is damaged (%1); open a backup, or an earlier copy</source>
        <translation>已损坏（%1）；请打开备份或较早的副本</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>is larger than %1, which no study is</source>
        <translation>大于 %1，研究文件不会这么大</translation>
    </message>
    <message>
        <source>there is no workload %1</source>
        <translation>没有工作负载 %1</translation>
    </message>
    <message>
        <source>power is counted at chip, system or facility, found “%1”</source>
        <translation>功耗统计位置应为 chip、system 或 facility，实际为“%1”</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 年</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>$%1</source>
        <translation>$%1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>must be a whole number up to %1</source>
        <translation>必须是不超过 %1 的整数</translation>
    </message>
    <message>
        <source>a table holds at most %1 measurements</source>
        <translation>一个表最多包含 %1 条实测数据</translation>
    </message>
    <message>
        <source>%1:%2: %3</source>
        <translation>%1:%2: %3</translation>
    </message>
    <message>
        <source>%1: holds no measurements</source>
        <translation>%1：不含实测数据</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>“%1” is missing</source>
        <translation>缺少“%1”</translation>
    </message>
    <message>
        <source>a device needs the peak of at least one format, such as “peak_int8_tops”</source>
        <translation>设备至少需要一种格式的峰值，例如“peak_int8_tops”</translation>
    </message>
    <message>
        <source>a scale-up topology needs the bandwidth of its link, “scaleup_gb_per_s”</source>
        <translation>纵向扩展拓扑需要其链路带宽“scaleup_gb_per_s”</translation>
    </message>
    <message>
        <source>must be below the power limit of %1</source>
        <translation>必须低于功耗上限 %1</translation>
    </message>
    <message>
        <source>must be above the idle power of %1</source>
        <translation>必须高于空闲功耗 %1</translation>
    </message>
    <message>
        <source>%1 is far from the %2 of memory_gb; change both, or leave this one out</source>
        <translation>%1 与 memory_gb 的 %2 相差太大；请同时修改两者，或省略此项</translation>
    </message>
    <message>
        <source>its source and note are longer than %1 bytes</source>
        <translation>其来源和备注超过 %1 字节</translation>
    </message>
    <message>
        <source>must be one of %1, found “%2”</source>
        <translation>必须是 %1 之一，实际为“%2”</translation>
    </message>
    <message>
        <source>must be at most %1</source>
        <translation>不得超过 %1</translation>
    </message>
    <message>
        <source>is given twice</source>
        <translation>重复给出</translation>
    </message>
    <message>
        <source>has more than %1 entries</source>
        <translation>条目超过 %1 个</translation>
    </message>
    <message>
        <source>The number of stacks, chips or channels must be whole and above 0.</source>
        <translation>堆栈、颗粒或通道数必须是大于 0 的整数。</translation>
    </message>
    <message>
        <source>must be a number, without quotes or a unit</source>
        <translation>必须是数字，不带引号或单位</translation>
    </message>
    <message>
        <source>must be above 0, found %1</source>
        <translation>必须大于 0，实际为 %1</translation>
    </message>
    <message>
        <source>must be between %1 and %2, found %3</source>
        <translation>必须在 %1 到 %2 之间，实际为 %3</translation>
    </message>
    <message>
        <source>must be a whole number, found %1</source>
        <translation>必须是整数，实际为 %1</translation>
    </message>
    <message>
        <source>must be a text that is not empty</source>
        <translation>必须是非空文本</translation>
    </message>
    <message>
        <source>is longer than %1 bytes</source>
        <translation>超过 %1 字节</translation>
    </message>
    <message>
        <source>must be one line of text</source>
        <translation>必须是单行文本</translation>
    </message>
    <message>
        <source>may hold only the letters a to z, digits, “-”, “_” and “.”</source>
        <translation>只能包含字母 a 到 z、数字、“-”、“_”和“.”</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Short name</source>
        <translation>简称</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>厂商</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>Software stack</source>
        <translation>软件栈</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>平台</translation>
    </message>
    <message>
        <source>Availability</source>
        <translation>获取方式</translation>
    </message>
    <message>
        <source>Can train</source>
        <translation>可训练</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>年份</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>制程</translation>
    </message>
    <message>
        <source>Die area</source>
        <translation>裸片面积</translation>
    </message>
    <message>
        <source>Dense %1 peak</source>
        <translation>%1 稠密峰值</translation>
    </message>
    <message>
        <source>Gain from 2:4 sparsity</source>
        <translation>2:4 稀疏加速比</translation>
    </message>
    <message>
        <source>Best measured %1 product</source>
        <translation>%1 矩阵乘最佳实测</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Array depth (input channels)</source>
        <translation>阵列深度（输入通道）</translation>
    </message>
    <message>
        <source>Array columns (output channels)</source>
        <translation>阵列列数（输出通道）</translation>
    </message>
    <message>
        <source>Array rows (pixels or tokens)</source>
        <translation>阵列行数（像素或 token）</translation>
    </message>
    <message>
        <source>Number of arrays</source>
        <translation>阵列数量</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>Vector peak</source>
        <translation>向量峰值</translation>
    </message>
    <message>
        <source>Memory type</source>
        <translation>内存类型</translation>
    </message>
    <message>
        <source>Capacity as marketed</source>
        <translation>标称容量</translation>
    </message>
    <message>
        <source>Capacity that the driver sees</source>
        <translation>驱动可见容量</translation>
    </message>
    <message>
        <source>Memory bandwidth</source>
        <translation>内存带宽</translation>
    </message>
    <message>
        <source>SRAM or last-level cache</source>
        <translation>SRAM 或末级缓存</translation>
    </message>
    <message>
        <source>Shared with the system</source>
        <translation>与系统共享</translation>
    </message>
    <message>
        <source>Memory lent by the host</source>
        <translation>主机借出的内存</translation>
    </message>
    <message>
        <source>Host link</source>
        <translation>主机链路</translation>
    </message>
    <message>
        <source>Devices in a node</source>
        <translation>每节点设备数</translation>
    </message>
    <message>
        <source>Scale-up link</source>
        <translation>纵向扩展链路</translation>
    </message>
    <message>
        <source>Scale-up topology</source>
        <translation>纵向扩展拓扑</translation>
    </message>
    <message>
        <source>Devices that it joins</source>
        <translation>互连的设备数</translation>
    </message>
    <message>
        <source>Network between nodes</source>
        <translation>节点间网络</translation>
    </message>
    <message>
        <source>Power limit (TDP)</source>
        <translation>功耗上限（TDP）</translation>
    </message>
    <message>
        <source>The limit covers</source>
        <translation>上限涵盖</translation>
    </message>
    <message>
        <source>Idle power</source>
        <translation>空闲功耗</translation>
    </message>
    <message>
        <source>Typical power</source>
        <translation>典型功耗</translation>
    </message>
    <message>
        <source>Sustained without a fan</source>
        <translation>无风扇持续功耗</translation>
    </message>
    <message>
        <source>Share of the host’s power</source>
        <translation>分摊的主机功耗</translation>
    </message>
    <message>
        <source>Power limit of a node</source>
        <translation>节点功耗上限</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>Price of a node</source>
        <translation>节点价格</translation>
    </message>
    <message>
        <source>Cost to its maker</source>
        <translation>厂商成本</translation>
    </message>
    <message>
        <source>The engine is an overlay (DPU)</source>
        <translation>引擎为 Overlay（DPU）</translation>
    </message>
    <message>
        <source>DSP slices</source>
        <translation>DSP 单元</translation>
    </message>
    <message>
        <source>LUTs</source>
        <translation>LUT</translation>
    </message>
    <message>
        <source>On-chip memory of the whole chip</source>
        <translation>整颗芯片的片上内存</translation>
    </message>
    <message>
        <source>%1 peak of the whole chip</source>
        <translation>整颗芯片的 %1 峰值</translation>
    </message>
    <message>
        <source>Fallback processor</source>
        <translation>回退处理器</translation>
    </message>
    <message>
        <source>Fallback class</source>
        <translation>回退处理器类别</translation>
    </message>
    <message>
        <source>Fallback cores</source>
        <translation>回退处理器核心数</translation>
    </message>
    <message>
        <source>Fallback %1 peak</source>
        <translation>回退处理器 %1 峰值</translation>
    </message>
    <message>
        <source>Fallback memory bandwidth</source>
        <translation>回退处理器内存带宽</translation>
    </message>
    <message>
        <source>Link to it</source>
        <translation>与其相连的链路</translation>
    </message>
    <message>
        <source>Toolchain</source>
        <translation>工具链</translation>
    </message>
    <message>
        <source>Toolchain’s name</source>
        <translation>工具链名称</translation>
    </message>
    <message>
        <source>Takes kernels that users write</source>
        <translation>支持用户自写内核</translation>
    </message>
    <message>
        <source>Never resumes after a fallback</source>
        <translation>回退后不再返回引擎</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Formats</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>FPGA fabric</source>
        <translation>FPGA 逻辑资源</translation>
    </message>
    <message>
        <source>Fallback</source>
        <translation>回退</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>is not a parameter of a runtime profile</source>
        <translation>不是运行时配置的参数</translation>
    </message>
    <message>
        <source>must be read, derived, assumed or user, found “%1”</source>
        <translation>必须是 read、derived、assumed 或 user，实际为“%1”</translation>
    </message>
    <message>
        <source>unknown runtime “%1”; did you mean “%2”?</source>
        <translation>未知的运行时“%1”；是否指“%2”？</translation>
    </message>
    <message>
        <source>%1: there is no such file</source>
        <translation>%1：文件不存在</translation>
    </message>
    <message>
        <source>%1: is a folder, not a file</source>
        <translation>%1：是文件夹，不是文件</translation>
    </message>
    <message>
        <source>%1: is larger than %2</source>
        <translation>%1：大于 %2</translation>
    </message>
    <message>
        <source>%1: cannot be read: %2</source>
        <translation>%1：无法读取：%2</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation>%1：无法写入：%2</translation>
    </message>
    <message>
        <source>is nested more than %1 deep</source>
        <translation>嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>holds more than %1 values or %2 named tables</source>
        <translation>包含超过 %1 个值或 %2 个具名表</translation>
    </message>
    <message>
        <source>%1:%2: the line is longer than %3 bytes</source>
        <translation>%1:%2：该行超过 %3 字节</translation>
    </message>
    <message>
        <source>the key is longer than %1 bytes</source>
        <translation>键超过 %1 字节</translation>
    </message>
    <message>
        <source>must be a finite number</source>
        <translation>必须是有限的数</translation>
    </message>
    <message>
        <source>%1: is saved as UTF-16; save it as UTF-8</source>
        <translation>%1：以 UTF-16 保存；请另存为 UTF-8</translation>
    </message>
    <message>
        <source>%1:%2: is not valid TOML: %3</source>
        <translation>%1:%2：不是有效的 TOML：%3</translation>
    </message>
    <message>
        <source>%1: %2: %3</source>
        <translation>%1：%2：%3</translation>
    </message>
    <message>
        <source>must be text in quotes</source>
        <translation>必须是带引号的文本</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>必须是 true 或 false</translation>
    </message>
    <message>
        <source>must be a list</source>
        <translation>必须是列表</translation>
    </message>
    <message>
        <source>must be a table</source>
        <translation>必须是表</translation>
    </message>
    <message>
        <source>FP8 compute</source>
        <translation>FP8 计算</translation>
    </message>
    <message>
        <source>Check that the loss curve holds.</source>
        <translation>请确认损失曲线不受影响。</translation>
    </message>
    <message>
        <source>%1 weights and compute</source>
        <translation>%1 权重和计算</translation>
    </message>
    <message>
        <source>%1 KV cache</source>
        <translation>%1 KV 缓存</translation>
    </message>
    <message>
        <source>Check quality on long prompts.</source>
        <translation>请检查长提示词下的质量。</translation>
    </message>
    <message>
        <source>A batch of %1</source>
        <translation>批大小 %1</translation>
    </message>
    <message>
        <source>Each input waits longer.</source>
        <translation>每个输入等待更久。</translation>
    </message>
    <message>
        <source>%1 concurrent requests</source>
        <translation>%1 个并发请求</translation>
    </message>
    <message>
        <source>Each token takes longer.</source>
        <translation>每个 token 耗时更长。</translation>
    </message>
    <message>
        <source>Speculative decoding</source>
        <translation>投机解码</translation>
    </message>
    <message>
        <source>A what-if: no such device is sold.</source>
        <translation>假想情形：市面上没有这样的设备。</translation>
    </message>
    <message>
        <source>Twice the memory bandwidth</source>
        <translation>内存带宽加倍</translation>
    </message>
    <message>
        <source>Twice the memory</source>
        <translation>内存加倍</translation>
    </message>
    <message>
        <source>Twice the peak rate</source>
        <translation>峰值算力加倍</translation>
    </message>
    <message>
        <source>Lift the power limit</source>
        <translation>解除功耗上限</translation>
    </message>
    <message>
        <source>Run it with %1</source>
        <translation>改用 %1 运行</translation>
    </message>
    <message>
        <source>No table of operators is known for its toolchain.</source>
        <translation>其工具链没有已知的算子表。</translation>
    </message>
    <message>
        <source>Without fallback: %1.</source>
        <translation>无需回退：%1。</translation>
    </message>
    <message>
        <source>With fallback: %1.</source>
        <translation>需要回退：%1。</translation>
    </message>
    <message>
        <source>No memory of its own for the cache of: %1.</source>
        <translation>没有自有内存存放以下模型的缓存：%1。</translation>
    </message>
    <message>
        <source>Native: %1.</source>
        <translation>原生支持：%1。</translation>
    </message>
    <message>
        <source>By export, counting half: %1.</source>
        <translation>通过导出支持，计一半：%1。</translation>
    </message>
    <message>
        <source>Unsupported: %1.</source>
        <translation>不支持：%1。</translation>
    </message>
    <message>
        <source>Unknown: %1.</source>
        <translation>未知：%1。</translation>
    </message>
    <message>
        <source>It runs any program, without a host.</source>
        <translation>无需主机即可运行任何程序。</translation>
    </message>
    <message>
        <source>It runs kernels that users write, beside a host.</source>
        <translation>可配合主机运行用户自写的内核。</translation>
    </message>
    <message>
        <source>Its logic can be redesigned for any operator.</source>
        <translation>其逻辑可针对任何算子重新设计。</translation>
    </message>
    <message>
        <source>It runs only what its vendor’s compiler accepts.</source>
        <translation>只能运行厂商编译器接受的内容。</translation>
    </message>
    <message>
        <source>In hardware: %1.</source>
        <translation>硬件支持：%1。</translation>
    </message>
    <message>
        <source>Widened in software, counting half: %1.</source>
        <translation>由软件扩宽，计一半：%1。</translation>
    </message>
    <message>
        <source>Makers whose chips run its software: %1. Clouds that rent it: %2. It can be bought.</source>
        <translation>芯片可运行其软件的厂商：%1。出租它的云：%2。可以购买。</translation>
    </message>
    <message>
        <source>Makers whose chips run its software: %1. Clouds that rent it: %2. It is not sold alone.</source>
        <translation>芯片可运行其软件的厂商：%1。出租它的云：%2。不单独出售。</translation>
    </message>
    <message>
        <source>The first token takes %1, over the %2 allowed.</source>
        <translation>首个 token 耗时 %1，超过允许的 %2。</translation>
    </message>
    <message>
        <source>Each token takes %1, over the %2 allowed.</source>
        <translation>每个 token 耗时 %1，超过允许的 %2。</translation>
    </message>
    <message>
        <source>An answer takes %1, over the %2 allowed.</source>
        <translation>一次响应耗时 %1，超过允许的 %2。</translation>
    </message>
    <message>
        <source>The run takes %1, over the %2 allowed.</source>
        <translation>训练耗时 %1，超过允许的 %2。</translation>
    </message>
    <message>
        <source>No published loss of quality is on file for %1; check it on your own task.</source>
        <translation>没有收录 %1 的公开质量损失数据；请在自己的任务上验证。</translation>
    </message>
    <message>
        <source>In %1, the perplexity of %2 changes by %3% (%4; lower is better).</source>
        <translation>使用 %1 时，%2 的困惑度变化 %3%（%4；越低越好）。</translation>
    </message>
    <message>
        <source>In %1, %2 scores %3 instead of %4 on %5 (%6).</source>
        <translation>使用 %1 时，%2 在 %5 上的得分由 %4 变为 %3（%6）。</translation>
    </message>
    <message>
        <source>On %1 devices: %2</source>
        <translation>使用 %1 台设备时：%2</translation>
    </message>
    <message>
        <source>Too slow: it does %1 a second, of the %2 needed.</source>
        <translation>太慢：每秒只有 %1，需要 %2。</translation>
    </message>
    <message>
        <source>Part of this model falls back to the host already.</source>
        <translation>此模型已有一部分回退到主机。</translation>
    </message>
    <message>
        <source>It costs %1, over the budget of %2.</source>
        <translation>成本为 %1，超出 %2 的预算。</translation>
    </message>
    <message>
        <source>It can only be rented in a cloud.</source>
        <translation>只能在云上租用。</translation>
    </message>
    <message>
        <source>It is not made for data centres.</source>
        <translation>不是为数据中心设计的。</translation>
    </message>
    <message>
        <source>No cloud is known to rent it.</source>
        <translation>没有已知的云出租它。</translation>
    </message>
    <message>
        <source>It is made for data centres.</source>
        <translation>是为数据中心设计的。</translation>
    </message>
    <message>
        <source>It needs a server or a desktop computer around it.</source>
        <translation>需要装在服务器或台式机中。</translation>
    </message>
    <message>
        <source>It is not sold as a part.</source>
        <translation>不作为部件出售。</translation>
    </message>
    <message>
        <source>%1 does not run on it.</source>
        <translation>%1 无法在其上运行。</translation>
    </message>
    <message>
        <source>It would tie you to one cloud.</source>
        <translation>会把你绑定在单一云上。</translation>
    </message>
    <message>
        <source>Too few common frameworks are known to support it.</source>
        <translation>已知支持它的常用框架太少。</translation>
    </message>
    <message>
        <source>Users cannot write kernels for it, so a new operator may not run.</source>
        <translation>用户无法为它编写内核，新算子可能无法运行。</translation>
    </message>
    <message>
        <source>Too many kinds of model need a fallback on it, or are not known to run.</source>
        <translation>太多类型的模型在其上需要回退，或不确定能否运行。</translation>
    </message>
    <message>
        <source>framework: unknown framework “%1”; did you mean “%2”?</source>
        <translation>framework：未知的框架“%1”；是否指“%2”？</translation>
    </message>
    <message>
        <source>budget: must be above 0</source>
        <translation>budget：必须大于 0</translation>
    </message>
    <message>
        <source>It trains in %1; check that the loss converges.</source>
        <translation>以 %1 训练；请确认损失能够收敛。</translation>
    </message>
    <message>
        <source>At the low end of its likely speed, it misses the demand.</source>
        <translation>若速度处于可能范围的下限，则无法满足需求。</translation>
    </message>
    <message>
        <source>Some operators fall back to the host.</source>
        <translation>部分算子回退到主机。</translation>
    </message>
    <message>
        <source>The rent is an assumption.</source>
        <translation>租金是假设值。</translation>
    </message>
    <message>
        <source>It ties you to one cloud.</source>
        <translation>会把你绑定在单一云上。</translation>
    </message>
    <message>
        <source>%1 models must be exported for it.</source>
        <translation>%1 模型必须先导出才能使用。</translation>
    </message>
    <message>
        <source>Whether %1 runs on it is unknown.</source>
        <translation>不确定 %1 能否在其上运行。</translation>
    </message>
    <message>
        <source>The cheapest that meets every target.</source>
        <translation>满足所有目标的方案中最便宜。</translation>
    </message>
    <message>
        <source>The fastest that meets every target.</source>
        <translation>满足所有目标的方案中最快。</translation>
    </message>
    <message>
        <source>The most frugal that meets every target.</source>
        <translation>满足所有目标的方案中最省电。</translation>
    </message>
    <message>
        <source>Costs %1 times as much as the first.</source>
        <translation>成本是第一名的 %1 倍。</translation>
    </message>
    <message>
        <source>Takes %1 times as long as the first.</source>
        <translation>耗时是第一名的 %1 倍。</translation>
    </message>
    <message>
        <source>Takes %1 times the energy of the first.</source>
        <translation>能耗是第一名的 %1 倍。</translation>
    </message>
    <message>
        <source>It is more flexible than all above it.</source>
        <translation>比排在前面的都更灵活。</translation>
    </message>
    <message>
        <source>model: %1</source>
        <translation>model：%1</translation>
    </message>
    <message>
        <source>device: %1</source>
        <translation>device：%1</translation>
    </message>
    <message>
        <source>Rent for a device-hour</source>
        <translation>每设备小时租金</translation>
    </message>
    <message>
        <source>$</source>
        <translation>美元</translation>
    </message>
    <message>
        <source>Purchase price</source>
        <translation>购买价格</translation>
    </message>
    <message>
        <source>Error of the speed estimate</source>
        <translation>速度估算误差</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>电费</translation>
    </message>
    <message>
        <source>$ per kWh</source>
        <translation>美元/kWh</translation>
    </message>
    <message>
        <source>Carbon in the grid</source>
        <translation>电网碳强度</translation>
    </message>
    <message>
        <source>g CO₂e per kWh</source>
        <translation>g CO₂e/kWh</translation>
    </message>
    <message>
        <source>%1: purchase price</source>
        <translation>%1：购买价格</translation>
    </message>
    <message>
        <source>%1: its share of the host</source>
        <translation>%1：分摊的主机</translation>
    </message>
    <message>
        <source>The price on demand, less the usual discount for reserving</source>
        <translation>按需价格减去常见的预留折扣</translation>
    </message>
    <message>
        <source>input_size: %1</source>
        <translation>input_size：%1</translation>
    </message>
    <message>
        <source>A limit of %1 leaves too little above the %2 that the chip draws when idle.</source>
        <translation>%1 的上限相对芯片空闲功耗 %2 余量太小。</translation>
    </message>
    <message>
        <source>This is a burst speed: the chip draws %1 and can shed %2, so it slows down after about %3.</source>
        <translation>这是突发速度：芯片功耗 %1，散热能力 %2，约 %3 后会降速。</translation>
    </message>
    <message>
        <source>runtime: %1</source>
        <translation>runtime：%1</translation>
    </message>
    <message>
        <source>model: %1 computes nothing, so it has no speed</source>
        <translation>model：%1 不做任何计算，因此没有速度</translation>
    </message>
    <message>
        <source>%1 is not known to run on this kind of device.</source>
        <translation>尚不知 %1 能在此类设备上运行。</translation>
    </message>
    <message>
        <source>unknown device “%1”; did you mean “%2”?</source>
        <translation>未知的设备“%1”；是否指“%2”？</translation>
    </message>
    <message>
        <source>unknown model “%1”; did you mean “%2”?</source>
        <translation>未知的模型“%1”；是否指“%2”？</translation>
    </message>
    <message>
        <source>Recalibrated to this study&apos;s own measurements.</source>
        <translation>已按本研究自己的实测数据重新校准。</translation>
    </message>
    <message>
        <source>Kind of workload</source>
        <translation>工作负载类型</translation>
    </message>
    <message>
        <source>Sets the defaults; it rules out no device or model.</source>
        <translation>用于设定默认值；不排除任何设备或模型。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The network that is run.</source>
        <translation>要运行的网络。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>The chip that runs it.</source>
        <translation>运行它的芯片。</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备数</translation>
    </message>
    <message>
        <source>How many chips work together; for CPUs, sockets.</source>
        <translation>协同工作的芯片数；对 CPU 指插槽数。</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>运行时</translation>
    </message>
    <message>
        <source>The software that runs the model.</source>
        <translation>运行模型的软件。</translation>
    </message>
    <message>
        <source>Software year</source>
        <translation>软件年份</translation>
    </message>
    <message>
        <source>Older software reaches less of the same chip.</source>
        <translation>同一芯片上，较旧的软件发挥得更少。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>The format that the weights are stored in.</source>
        <translation>权重的存储格式。</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>The format that the matrix units multiply in.</source>
        <translation>矩阵单元做乘法所用的格式。</translation>
    </message>
    <message>
        <source>KV cache</source>
        <translation>KV 缓存</translation>
    </message>
    <message>
        <source>The format of the keys and values kept for each earlier token.</source>
        <translation>为之前每个 token 保存的键和值的格式。</translation>
    </message>
    <message>
        <source>2:4 sparsity</source>
        <translation>2:4 稀疏</translation>
    </message>
    <message>
        <source>Two of every four weights are zero; it helps only on chips that can skip them.</source>
        <translation>每四个权重中有两个为零；只对能跳过它们的芯片有效。</translation>
    </message>
    <message>
        <source>Input tokens</source>
        <translation>输入 token 数</translation>
    </message>
    <message>
        <source>The mean length of a prompt.</source>
        <translation>提示词的平均长度。</translation>
    </message>
    <message>
        <source>Output tokens</source>
        <translation>输出 token 数</translation>
    </message>
    <message>
        <source>The mean length of an answer.</source>
        <translation>回答的平均长度。</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Static: one batch. Closed: each user asks again at once. Offline: as many as fit. Poisson: random arrivals.</source>
        <translation>静态：一个批次。闭环：每个用户收到回答后立即再问。离线：能装多少装多少。泊松：随机到达。</translation>
    </message>
    <message>
        <source>Concurrent requests</source>
        <translation>并发请求数</translation>
    </message>
    <message>
        <source>Requests in flight on all devices together.</source>
        <translation>所有设备上正在处理的请求总数。</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>每秒请求数</translation>
    </message>
    <message>
        <source>The mean rate of arrivals under Poisson load.</source>
        <translation>泊松负载下的平均到达率。</translation>
    </message>
    <message>
        <source>Prefix hit rate</source>
        <translation>前缀命中率</translation>
    </message>
    <message>
        <source>The share of each prompt that is already in the cache, from 0 to 1.</source>
        <translation>每个提示词中已在缓存里的比例，0 到 1。</translation>
    </message>
    <message>
        <source>Images in a prompt</source>
        <translation>提示词中的图片数</translation>
    </message>
    <message>
        <source>Each passes through a vision encoder and adds tokens to the prompt.</source>
        <translation>每张图片都经过视觉编码器，并为提示词增加 token。</translation>
    </message>
    <message>
        <source>Draft tokens</source>
        <translation>草稿 token 数</translation>
    </message>
    <message>
        <source>Speculative decoding: tokens that a small draft head proposes in each step.</source>
        <translation>投机解码：小型草稿头每步提出的 token 数。</translation>
    </message>
    <message>
        <source>Draft acceptance</source>
        <translation>草稿接受率</translation>
    </message>
    <message>
        <source>The chance that a proposed token is kept, from 0 to 1.</source>
        <translation>所提 token 被接受的概率，0 到 1。</translation>
    </message>
    <message>
        <source>Sequence length</source>
        <translation>序列长度</translation>
    </message>
    <message>
        <source>Global batch</source>
        <translation>全局批大小</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>适配器</translation>
    </message>
    <message>
        <source>LoRA trains small added matrices; QLoRA also keeps the frozen weights in 4 bits.</source>
        <translation>LoRA 只训练附加的小矩阵；QLoRA 还把冻结的权重存为 4 位。</translation>
    </message>
    <message>
        <source>Micro-batch</source>
        <translation>微批次</translation>
    </message>
    <message>
        <source>Sequences or images in one pass on one device.</source>
        <translation>单台设备一次处理的序列数或图片数。</translation>
    </message>
    <message>
        <source>Sharding</source>
        <translation>分片</translation>
    </message>
    <message>
        <source>ZeRO 1 spreads the optimiser&apos;s state, 2 also the gradients, 3 (FSDP) also the weights.</source>
        <translation>ZeRO 1 切分优化器状态，2 还切分梯度，3（FSDP）还切分权重。</translation>
    </message>
    <message>
        <source>Recomputation</source>
        <translation>重计算</translation>
    </message>
    <message>
        <source>Saves memory by computing activations again in the backward pass.</source>
        <translation>在反向传播时重新计算激活值以节省内存。</translation>
    </message>
    <message>
        <source>Host cores</source>
        <translation>主机核心数</translation>
    </message>
    <message>
        <source>CPU cores that prepare the input of each device.</source>
        <translation>为每台设备准备输入的 CPU 核心数。</translation>
    </message>
    <message>
        <source>DPU or SmartNIC</source>
        <translation>DPU 或智能网卡</translation>
    </message>
    <message>
        <source>Takes network and storage work off the host&apos;s cores.</source>
        <translation>替主机核心分担网络和存储工作。</translation>
    </message>
    <message>
        <source>Storage (GB/s)</source>
        <translation>存储（GB/s）</translation>
    </message>
    <message>
        <source>What each device can read of the data set, or write of a checkpoint.</source>
        <translation>每台设备读取数据集或写入检查点的速度。</translation>
    </message>
    <message>
        <source>Days between failures</source>
        <translation>故障间隔天数</translation>
    </message>
    <message>
        <source>The mean for one device, with its share of hosts, network and software.</source>
        <translation>单台设备的平均值，含其分摊的主机、网络和软件故障。</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Inputs in one pass on each device.</source>
        <translation>每台设备一次处理的输入数。</translation>
    </message>
    <message>
        <source>Input size</source>
        <translation>输入尺寸</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核心数</translation>
    </message>
    <message>
        <source>How many cores of the chip are used.</source>
        <translation>使用芯片的多少个核心。</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>路数</translation>
    </message>
    <message>
        <source>Sources on each device that each wait for one result before sending the next input.</source>
        <translation>每台设备上的输入源数量，每路等到结果后才发送下一个输入。</translation>
    </message>
    <message>
        <source>Camera (megapixels)</source>
        <translation>摄像头（百万像素）</translation>
    </message>
    <message>
        <source>Counts the whole frame: resizing from this size, and sorting out a detector&apos;s boxes.</source>
        <translation>计入整帧的处理：从此尺寸缩放，以及筛选检测框。</translation>
    </message>
    <message>
        <source>Sensor power (W)</source>
        <translation>传感器功耗（W）</translation>
    </message>
    <message>
        <source>What the camera or microphone draws all the time.</source>
        <translation>摄像头或麦克风的持续功耗。</translation>
    </message>
    <message>
        <source>Battery (Wh)</source>
        <translation>电池（Wh）</translation>
    </message>
    <message>
        <source>The energy that can be drawn from it.</source>
        <translation>可从中取用的能量。</translation>
    </message>
    <message>
        <source>Cooling (W)</source>
        <translation>散热（W）</translation>
    </message>
    <message>
        <source>The heat that the housing lets each chip shed for ever.</source>
        <translation>外壳允许每颗芯片持续散出的热量。</translation>
    </message>
    <message>
        <source>Idle power (W)</source>
        <translation>空闲功耗（W）</translation>
    </message>
    <message>
        <source>What the chip and its host draw at rest.</source>
        <translation>芯片及其主机空闲时的功耗。</translation>
    </message>
    <message>
        <source>Host power (W)</source>
        <translation>主机功耗（W）</translation>
    </message>
    <message>
        <source>What the rest of the system draws while the chip works.</source>
        <translation>芯片工作时系统其余部分的功耗。</translation>
    </message>
    <message>
        <source>Wake-up (ms)</source>
        <translation>唤醒（ms）</translation>
    </message>
    <message>
        <source>Time at full power before each batch, after a rest.</source>
        <translation>休眠后每个批次开始前的满功耗时间。</translation>
    </message>
    <message>
        <source>Tensor parallel</source>
        <translation>张量并行</translation>
    </message>
    <message>
        <source>Devices that share each matrix product.</source>
        <translation>分担每次矩阵乘的设备数。</translation>
    </message>
    <message>
        <source>Pipeline parallel</source>
        <translation>流水线并行</translation>
    </message>
    <message>
        <source>Stages that the layers are shared out over.</source>
        <translation>各层被分配到的流水线级数。</translation>
    </message>
    <message>
        <source>Context parallel</source>
        <translation>上下文并行</translation>
    </message>
    <message>
        <source>Devices that share each sequence.</source>
        <translation>分担每条序列的设备数。</translation>
    </message>
    <message>
        <source>Expert parallel</source>
        <translation>专家并行</translation>
    </message>
    <message>
        <source>Devices that the experts are spread over.</source>
        <translation>专家分布到的设备数。</translation>
    </message>
    <message>
        <source>Virtual stages</source>
        <translation>虚拟级数</translation>
    </message>
    <message>
        <source>Interleaved chunks of layers on each pipeline stage.</source>
        <translation>每个流水线级上交错排布的层块数。</translation>
    </message>
    <message>
        <source>Offload to the host</source>
        <translation>卸载到主机</translation>
    </message>
    <message>
        <source>Memory capacity (GB)</source>
        <translation>内存容量（GB）</translation>
    </message>
    <message>
        <source>What if each device had this much memory?</source>
        <translation>假如每台设备有这么多内存呢？</translation>
    </message>
    <message>
        <source>Memory bandwidth (GB/s)</source>
        <translation>内存带宽（GB/s）</translation>
    </message>
    <message>
        <source>What if its memory were this fast?</source>
        <translation>假如它的内存有这么快呢？</translation>
    </message>
    <message>
        <source>Power limit (W)</source>
        <translation>功耗上限（W）</translation>
    </message>
    <message>
        <source>What if each device could draw only this much?</source>
        <translation>假如每台设备只能用这么多功率呢？</translation>
    </message>
    <message>
        <source>Peak rate factor</source>
        <translation>峰值倍数</translation>
    </message>
    <message>
        <source>What if every peak rate were this many times higher?</source>
        <translation>假如所有峰值都乘以这个倍数呢？</translation>
    </message>
    <message>
        <source>Operators added</source>
        <translation>增加的算子</translation>
    </message>
    <message>
        <source>What if its main engine could run these too? For example: gelu softmax</source>
        <translation>假如主引擎也能运行这些算子呢？例如：gelu softmax</translation>
    </message>
    <message>
        <source>Operators removed</source>
        <translation>去掉的算子</translation>
    </message>
    <message>
        <source>What if its main engine could not run these? For example: depthwise-conv</source>
        <translation>假如主引擎不能运行这些算子呢？例如：depthwise-conv</translation>
    </message>
    <message>
        <source>Peak demand</source>
        <translation>峰值需求</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>Mean demand divided by peak demand, from 0 to 1.</source>
        <translation>平均需求除以峰值需求，0 到 1。</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>年数</translation>
    </message>
    <message>
        <source>First token within (ms)</source>
        <translation>首 token 上限（ms）</translation>
    </message>
    <message>
        <source>The longest acceptable wait for the first token.</source>
        <translation>可接受的首个 token 最长等待时间。</translation>
    </message>
    <message>
        <source>Each token within (ms)</source>
        <translation>每 token 上限（ms）</translation>
    </message>
    <message>
        <source>The longest acceptable time between tokens.</source>
        <translation>可接受的 token 最长间隔。</translation>
    </message>
    <message>
        <source>Latency within (ms)</source>
        <translation>延迟上限（ms）</translation>
    </message>
    <message>
        <source>The longest acceptable time for a batch or a whole request.</source>
        <translation>一个批次或整个请求可接受的最长时间。</translation>
    </message>
    <message>
        <source>System power within (W)</source>
        <translation>系统功耗上限（W）</translation>
    </message>
    <message>
        <source>Deadline (days)</source>
        <translation>期限（天）</translation>
    </message>
    <message>
        <source>When the run must be finished.</source>
        <translation>训练必须完成的时间。</translation>
    </message>
    <message>
        <source>must be a number, found %1</source>
        <translation>必须是数字，实际为 %1</translation>
    </message>
    <message>
        <source>must be at least %1, found %2</source>
        <translation>不得小于 %1，实际为 %2</translation>
    </message>
    <message>
        <source>must be at most %1, found %2</source>
        <translation>不得超过 %1，实际为 %2</translation>
    </message>
    <message>
        <source>must be yes or no, found “%1”</source>
        <translation>必须是 yes 或 no，实际为“%1”</translation>
    </message>
    <message>
        <source>unknown input “%1”; did you mean “%2”?</source>
        <translation>未知的输入“%1”；是否指“%2”？</translation>
    </message>
    <message>
        <source>Use a batch of 1</source>
        <translation>批大小改为 1</translation>
    </message>
    <message>
        <source>Run inference instead</source>
        <translation>改为推理</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>Use %1 weights</source>
        <translation>使用 %1 权重</translation>
    </message>
    <message>
        <source>Use %1 devices</source>
        <translation>使用 %1 台设备</translation>
    </message>
    <message>
        <source>Let Rafter choose the layout</source>
        <translation>由 Rafter 选择并行方案</translation>
    </message>
    <message>
        <source>Fine-tune with LoRA</source>
        <translation>用 LoRA 微调</translation>
    </message>
    <message>
        <source>Fine-tune with QLoRA</source>
        <translation>用 QLoRA 微调</translation>
    </message>
    <message>
        <source>What if it had %1?</source>
        <translation>假如有 %1 呢？</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>换成 %1</translation>
    </message>
    <message>
        <source>must list groups, rows, columns, depth and taps</source>
        <translation>必须列出组数、行数、列数、深度和抽头数</translation>
    </message>
    <message>
        <source>a network spells attention out as two matrix products and a softmax</source>
        <translation>网络中的注意力要写成两次矩阵乘和一次 softmax</translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation>不能为空</translation>
    </message>
    <message>
        <source>“%1” is no number format</source>
        <translation>“%1”不是数值格式</translation>
    </message>
    <message>
        <source>must be one size, or a height and a width</source>
        <translation>必须是一个尺寸，或高和宽</translation>
    </message>
    <message>
        <source>must be from %1 to %2, found %3</source>
        <translation>必须在 %1 到 %2 之间，实际为 %3</translation>
    </message>
    <message>
        <source>this model takes an input size from %1 to %2, not %3</source>
        <translation>此模型的输入尺寸须在 %1 到 %2 之间，不能是 %3</translation>
    </message>
    <message>
        <source>an edge names operator %1, but there are only %2</source>
        <translation>某条边指向算子 %1，但总共只有 %2 个</translation>
    </message>
    <message>
        <source>the graph has a cycle: “%1” depends on its own output</source>
        <translation>计算图有环：“%1”依赖自身的输出</translation>
    </message>
    <message>
        <source>the input is too small: nothing is left of it after “%1”</source>
        <translation>输入太小：经过“%1”后已无剩余</translation>
    </message>
    <message>
        <source>a network may have at most %1 operators</source>
        <translation>一个网络最多有 %1 个算子</translation>
    </message>
    <message>
        <source>the output of “%1” is too large</source>
        <translation>“%1”的输出太大</translation>
    </message>
    <message>
        <source>no earlier step has the label “%1”</source>
        <translation>之前没有标签为“%1”的步骤</translation>
    </message>
    <message>
        <source>the network has no operators</source>
        <translation>网络中没有算子</translation>
    </message>
    <message>
        <source>the inputs of “%1” differ in size</source>
        <translation>“%1”的各输入尺寸不一致</translation>
    </message>
    <message>
        <source>%1 heads do not divide %2 channels</source>
        <translation>%2 个通道不能被 %1 个头整除</translation>
    </message>
    <message>
        <source>%1: must be a whole number from 0 to %2, found %3</source>
        <translation>%1：必须是 0 到 %2 的整数，实际为 %3</translation>
    </message>
    <message>
        <source>%1: must be above 0</source>
        <translation>%1：必须大于 0</translation>
    </message>
    <message>
        <source>%1: must be at most %2, found %3</source>
        <translation>%1：不得超过 %2，实际为 %3</translation>
    </message>
    <message>
        <source>layers: each needs a mixer or a feed-forward part</source>
        <translation>layers：每层都需要混合器或前馈部分</translation>
    </message>
    <message>
        <source>vision encoder: %1</source>
        <translation>视觉编码器：%1</translation>
    </message>
    <message>
        <source>The file names no model_type; it is estimated from its keys, as a “%1” model.</source>
        <translation>文件未给出 model_type；根据其键按“%1”模型估算。</translation>
    </message>
    <message>
        <source>The model_type “%1” is unknown; it is estimated from its keys, as a “%2” model.</source>
        <translation>model_type“%1”未知；根据其键按“%2”模型估算。</translation>
    </message>
    <message>
        <source>Sizes that the file leaves out are the Transformers library’s defaults: %1.</source>
        <translation>文件省略的尺寸采用 Transformers 库的默认值：%1。</translation>
    </message>
    <message>
        <source>Images are taken to be %1 pixels a side.</source>
        <translation>图片边长按 %1 像素计。</translation>
    </message>
    <message>
        <source>Its vision encoder is left out (%1).</source>
        <translation>已省略其视觉编码器（%1）。</translation>
    </message>
    <message>
        <source>this JSON is no model’s config.json: it has neither model_type nor hidden_size</source>
        <translation>此 JSON 不是模型的 config.json：既没有 model_type 也没有 hidden_size</translation>
    </message>
    <message>
        <source>the model_type “%1” is unknown, and the file has no hidden_size to estimate it from; export the model as ONNX and import that</source>
        <translation>model_type“%1”未知，文件中也没有可供估算的 hidden_size；请将模型导出为 ONNX 后再导入</translation>
    </message>
    <message>
        <source>Its operations are counted for a text of %1 tokens.</source>
        <translation>其运算量按 %1 个 token 的文本计算。</translation>
    </message>
    <message>
        <source>it is larger than the %1 that a config.json may be</source>
        <translation>超过了 config.json 允许的 %1</translation>
    </message>
    <message>
        <source>this JSON is no model’s config.json: it does not start with “{”</source>
        <translation>此 JSON 不是模型的 config.json：它不以“{”开头</translation>
    </message>
    <message>
        <source>is no setting</source>
        <translation>不是有效的设置项</translation>
    </message>
    <message>
        <source>is no family further up</source>
        <translation>不是前面定义过的系列</translation>
    </message>
    <message>
        <source>the file is cut off: its JSON stops before the end</source>
        <translation>文件被截断：JSON 未完整结束</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON, near “%2”</source>
        <translation>第 %1 行不是有效的 JSON，位于“%2”附近</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>it is not UTF-8 text; if it is a config.json, save it as UTF-8</source>
        <translation>不是 UTF-8 文本；如果是 config.json，请另存为 UTF-8</translation>
    </message>
    <message>
        <source>it is nested more than %1 levels deep</source>
        <translation>嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>it holds a number that is too large to read</source>
        <translation>包含大到无法读取的数字</translation>
    </message>
    <message>
        <source>Layers of the unknown type “%1” are estimated as full attention.</source>
        <translation>未知类型“%1”的层按全注意力估算。</translation>
    </message>
    <message>
        <source>The sizes of its recurrent layers are not understood; they are estimated as attention.</source>
        <translation>无法识别其循环层的尺寸；按注意力层估算。</translation>
    </message>
    <message>
        <source>must be from 0 to %1, found %2</source>
        <translation>必须在 0 到 %1 之间，实际为 %2</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>must be above 0</source>
        <translation>必须大于 0</translation>
    </message>
    <message>
        <source>must be true or false, found %1</source>
        <translation>必须是 true 或 false，实际为 %1</translation>
    </message>
    <message>
        <source>lists more than %1 layers</source>
        <translation>列出的层超过 %1 个</translation>
    </message>
    <message>
        <source>%1 does not divide %2, so the size of a head is rounded down.</source>
        <translation>%2 不能被 %1 整除，因此头的尺寸向下取整。</translation>
    </message>
    <message>
        <source>The quantisation “%1” is not understood; choose the weights’ format yourself.</source>
        <translation>无法识别量化方式“%1”；请自行选择权重格式。</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the model; fetch the file with “git lfs pull”</source>
        <translation>这是 Git LFS 指针，不是模型；请用“git lfs pull”获取文件</translation>
    </message>
    <message>
        <source>this is a zip archive or a PyTorch checkpoint; import the model&apos;s config.json, or export it to ONNX</source>
        <translation>这是 zip 压缩包或 PyTorch 检查点；请导入模型的 config.json，或将其导出为 ONNX</translation>
    </message>
    <message>
        <source>this is in ONNX Runtime&apos;s own format; import the ONNX file that it was made from</source>
        <translation>这是 ONNX Runtime 的专有格式；请导入生成它的 ONNX 文件</translation>
    </message>
    <message>
        <source>this is in the GGML format, which came before GGUF; import a GGUF file</source>
        <translation>这是 GGUF 之前的 GGML 格式；请导入 GGUF 文件</translation>
    </message>
    <message>
        <source>this is a study or another database, not a model file</source>
        <translation>这是研究文件或其他数据库，不是模型文件</translation>
    </message>
    <message>
        <source>this is not a regular file</source>
        <translation>这不是普通文件</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>Tensors of an unknown type (×%1) were sized by their places in the file.</source>
        <translation>未知类型的张量（×%1）按其在文件中的位置推算大小。</translation>
    </message>
    <message>
        <source>its keys and tensors describe no working model: %1</source>
        <translation>其键和张量无法构成可用的模型：%1</translation>
    </message>
    <message>
        <source>this GGUF file has no tensors, only a vocabulary or settings; import the file that holds the weights</source>
        <translation>此 GGUF 文件没有张量，只有词表或设置；请导入包含权重的文件</translation>
    </message>
    <message>
        <source>this GGUF file holds an adapter or a vision projector; import the model that it belongs to</source>
        <translation>此 GGUF 文件包含的是适配器或视觉投影器；请导入它所属的模型</translation>
    </message>
    <message>
        <source>the key “general.architecture” is missing</source>
        <translation>缺少键“general.architecture”</translation>
    </message>
    <message>
        <source>The “%1” architecture is only approximated: its graph has %2 parameters, and the file holds %3.</source>
        <translation>“%1”架构只是近似：其计算图有 %2 个参数，而文件中有 %3 个。</translation>
    </message>
    <message>
        <source>this is not a GGUF file</source>
        <translation>这不是 GGUF 文件</translation>
    </message>
    <message>
        <source>tensors</source>
        <translation>个张量</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>个键</translation>
    </message>
    <message>
        <source>this GGUF file is big-endian; only little-endian files can be read</source>
        <translation>此 GGUF 文件为大端序；只能读取小端序文件</translation>
    </message>
    <message>
        <source>GGUF version %1 cannot be read, only versions 2 and 3</source>
        <translation>无法读取 GGUF 第 %1 版，只支持第 2 和第 3 版</translation>
    </message>
    <message>
        <source>key “%1” has the unknown value type %2: the file is damaged</source>
        <translation>键“%1”的值类型 %2 未知：文件已损坏</translation>
    </message>
    <message>
        <source>key “%1” nests arrays more than %2 deep</source>
        <translation>键“%1”的数组嵌套超过 %2 层</translation>
    </message>
    <message>
        <source>items for “%1”</source>
        <translation>个“%1”的元素</translation>
    </message>
    <message>
        <source>tensor “%1” claims %2 axes: the file is damaged</source>
        <translation>张量“%1”声称有 %2 个轴：文件已损坏</translation>
    </message>
    <message>
        <source>tensor “%1” is listed twice</source>
        <translation>张量“%1”重复列出</translation>
    </message>
    <message>
        <source>the GGUF file is cut off: its tensors need %1, but it holds %2 (%3 are missing)</source>
        <translation>GGUF 文件被截断：其张量需要 %1，但文件只有 %2（缺少 %3）</translation>
    </message>
    <message>
        <source>it belongs to another set</source>
        <translation>它属于另一组分片</translation>
    </message>
    <message>
        <source>part %1 of %2, %3: %4</source>
        <translation>第 %1 个分片（共 %2 个），%3：%4</translation>
    </message>
    <message>
        <source>part %1 of %2 of this split model is missing: put %3 in the same folder</source>
        <translation>缺少此模型的第 %1 个分片（共 %2 个）：请把 %3 放到同一文件夹</translation>
    </message>
    <message>
        <source>this is one of %1 parts of a split model, and the others are missing or cannot be found, since its name does not end in “%2.gguf”</source>
        <translation>这是模型的 %1 个分片之一；由于文件名不以“%2.gguf”结尾，其余分片缺失或无法找到</translation>
    </message>
    <message>
        <source>the parts hold more than %1 keys or tensors</source>
        <translation>各分片包含的键或张量超过 %1 个</translation>
    </message>
    <message>
        <source>the parts hold %1 tensors, but the first promises %2: they are not of one set</source>
        <translation>各分片共有 %1 个张量，但第一个分片声明有 %2 个：它们不属于同一组</translation>
    </message>
    <message>
        <source>the key “%1.block_count” is missing, so this is no language model or text encoder</source>
        <translation>缺少键“%1.block_count”，因此这不是语言模型或文本编码器</translation>
    </message>
    <message>
        <source>%1.block_count: must be from 1 to %2, found %3</source>
        <translation>%1.block_count：必须在 1 到 %2 之间，实际为 %3</translation>
    </message>
    <message>
        <source>The file does not say which layers use its window of %1 tokens; assumed all.</source>
        <translation>文件未说明哪些层使用 %1 个 token 的窗口；假设全部使用。</translation>
    </message>
    <message>
        <source>the import was cancelled</source>
        <translation>导入已取消</translation>
    </message>
    <message>
        <source>the graph has %1 operators, and its description exceeds the %2 that a study can keep</source>
        <translation>计算图有 %1 个算子，其描述超过了研究可保存的 %2</translation>
    </message>
    <message>
        <source>input “%1” has the impossible shape %2</source>
        <translation>输入“%1”的形状 %2 不合法</translation>
    </message>
    <message>
        <source>the graph has a cycle: node “%1” depends on its own output</source>
        <translation>计算图有环：节点“%1”依赖自身的输出</translation>
    </message>
    <message>
        <source>the graph has no operator that works on an input</source>
        <translation>计算图中没有处理输入的算子</translation>
    </message>
    <message>
        <source>the input %1 does not suit the graph: %2</source>
        <translation>输入 %1 与计算图不符：%2</translation>
    </message>
    <message>
        <source>The file leaves the size of its input open; assumed %1.</source>
        <translation>文件未指定输入尺寸；假设为 %1。</translation>
    </message>
    <message>
        <source>The graph takes a batch of %1; its figures are for one sample.</source>
        <translation>计算图的批大小为 %1；其数据按单个样本计。</translation>
    </message>
    <message>
        <source>Input “%1” declares no shape and was taken as one number, so the work may be far greater.</source>
        <translation>输入“%1”未声明形状，按单个数处理，因此实际运算量可能大得多。</translation>
    </message>
    <message>
        <source>Unknown operator %1 (×%2): counted as one pass over its inputs, weights and outputs, which may be too little.</source>
        <translation>未知算子 %1（×%2）：按遍历其输入、权重和输出一次计算，可能偏少。</translation>
    </message>
    <message>
        <source>The size of the output of %1 cannot be told from the file and was assumed.</source>
        <translation>无法从文件得知 %1 的输出尺寸，已作假设。</translation>
    </message>
    <message>
        <source>Where the data choose a branch (If, ×%1), the costlier one is counted.</source>
        <translation>由数据决定分支之处（If，×%1），按开销较大的分支计。</translation>
    </message>
    <message>
        <source>Where the data decide how often a loop runs (Loop, ×%1), one iteration is counted.</source>
        <translation>由数据决定循环次数之处（Loop，×%1），按一次迭代计。</translation>
    </message>
    <message>
        <source>there is no axis “%1”: the sizes of all inputs are fixed</source>
        <translation>没有轴“%1”：所有输入的尺寸都是固定的</translation>
    </message>
    <message>
        <source>there is no axis “%1”; the open axes are %2</source>
        <translation>没有轴“%1”；可变的轴为 %2</translation>
    </message>
    <message>
        <source>axis “%1” must be between %2 and %3, found %4</source>
        <translation>轴“%1”必须在 %2 到 %3 之间，实际为 %4</translation>
    </message>
    <message>
        <source>the file begins like an ONNX model, but holds no graph: it is cut off or of another kind</source>
        <translation>文件开头像 ONNX 模型，但不含计算图：文件被截断或属于其他类型</translation>
    </message>
    <message>
        <source>subgraphs are nested more than %1 deep</source>
        <translation>子图嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>the graph has more than %1 nodes</source>
        <translation>计算图的节点超过 %1 个</translation>
    </message>
    <message>
        <source>the graph has more than %1 weights, declared values and attributes</source>
        <translation>计算图的权重、声明值和属性超过 %1 个</translation>
    </message>
    <message>
        <source>the graph has more than %1 entries</source>
        <translation>计算图的条目超过 %1 个</translation>
    </message>
    <message>
        <source>the ONNX file is cut off: it declares more data than its %1 hold</source>
        <translation>ONNX 文件被截断：声明的数据多于其 %1 的大小</translation>
    </message>
    <message>
        <source>the file begins like an ONNX model, but is damaged or of another kind</source>
        <translation>文件开头像 ONNX 模型，但已损坏或属于其他类型</translation>
    </message>
    <message>
        <source>%1 node “%2” cannot take operands of %3</source>
        <translation>%1 节点“%2”不能接受形状为 %3 的操作数</translation>
    </message>
    <message>
        <source>the graph reads “%1”, which no node, input or weight provides</source>
        <translation>计算图读取了“%1”，但没有节点、输入或权重提供它</translation>
    </message>
    <message>
        <source>functions and subgraphs call each other more than %1 deep</source>
        <translation>函数和子图的相互调用超过 %1 层</translation>
    </message>
    <message>
        <source>with its functions and branches written out, the graph has more than %1 nodes</source>
        <translation>展开函数和分支后，计算图的节点超过 %1 个</translation>
    </message>
    <message>
        <source>tensor “%1” has the impossible shape %2</source>
        <translation>张量“%1”的形状 %2 不合法</translation>
    </message>
    <message>
        <source>tensor “%1” claims %2 values (%3), but the file holds only %4 for it</source>
        <translation>张量“%1”声称有 %2 个值（%3），但文件中只有 %4</translation>
    </message>
    <message>
        <source>belongs to a card, not to a workload</source>
        <translation>属于卡片，不属于工作负载</translation>
    </message>
    <message>
        <source>belongs to a workload, not to a card</source>
        <translation>属于工作负载，不属于卡片</translation>
    </message>
    <message>
        <source>a lesson’s board holds up to %1 workloads</source>
        <translation>课程的看板最多容纳 %1 个工作负载</translation>
    </message>
    <message>
        <source>needs a short name that no other workload has</source>
        <translation>需要一个不与其他工作负载重复的短名称</translation>
    </message>
    <message>
        <source>needs “ready” or “model”</source>
        <translation>需要“ready”或“model”</translation>
    </message>
    <message>
        <source>this card is on the board already; remove it, or use another name</source>
        <translation>此卡片已在看板上；请移除它或换个名称</translation>
    </message>
    <message>
        <source>must be from %1 to %2</source>
        <translation>必须在 %1 到 %2 之间</translation>
    </message>
    <message>
        <source>the board needs a workload</source>
        <translation>看板需要一个工作负载</translation>
    </message>
    <message>
        <source>has more than %1 items</source>
        <translation>超过 %1 项</translation>
    </message>
    <message>
        <source>%1 (was %2)</source>
        <translation>%1（原为 %2）</translation>
    </message>
    <message>
        <source>This device is not one of the challenge’s.</source>
        <translation>此设备不在挑战的可选范围内。</translation>
    </message>
    <message>
        <source>Your own devices, models and measurements do not count here.</source>
        <translation>你自己的设备、模型和实测数据在此不算数。</translation>
    </message>
    <message>
        <source>Not allowed to change: %1.</source>
        <translation>不允许更改：%1。</translation>
    </message>
    <message>
        <source>The cost assumptions must stay as they were.</source>
        <translation>成本假设必须保持原样。</translation>
    </message>
    <message>
        <source>The workload does not run on this card.</source>
        <translation>该工作负载无法在此卡片上运行。</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>至多 %1</translation>
    </message>
    <message>
        <source>No card holds this workload.</source>
        <translation>没有卡片包含此工作负载。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上的 %1</translation>
    </message>
    <message>
        <source>You may change: %1.</source>
        <translation>你可以更改：%1。</translation>
    </message>
    <message>
        <source>%1: %2 (goal: %3)</source>
        <translation>%1：%2（目标：%3）</translation>
    </message>
    <message>
        <source>a formula has up to %1 terms</source>
        <translation>一个公式最多有 %1 项</translation>
    </message>
    <message>
        <source>“%1” is neither a number nor a figure such as card.throughput</source>
        <translation>“%1”既不是数字，也不是 card.throughput 之类的指标</translation>
    </message>
    <message>
        <source>“%1”: that card does not hold the workload</source>
        <translation>“%1”：该卡片上没有此工作负载</translation>
    </message>
    <message>
        <source>must compare formulas with &lt; or with &gt;, found “%1”</source>
        <translation>必须用 &lt; 或 &gt; 比较公式，实际为“%1”</translation>
    </message>
    <message>
        <source>has a brace without its partner</source>
        <translation>有未配对的花括号</translation>
    </message>
    <message>
        <source>a text holds up to %1 formulas</source>
        <translation>一段文字最多包含 %1 个公式</translation>
    </message>
    <message>
        <source>On the board: %1. Workload: %2.</source>
        <translation>看板上：%1。工作负载：%2。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>This solution</source>
        <translation>此解法</translation>
    </message>
    <message>
        <source>Your design</source>
        <translation>你的设计</translation>
    </message>
    <message>
        <source>Predict: %1</source>
        <translation>预测：%1</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>你的预测</translation>
    </message>
    <message>
        <source>Your prediction (%1)</source>
        <translation>你的预测（%1）</translation>
    </message>
    <message>
        <source>Devices to choose from: %1.</source>
        <translation>可选设备：%1。</translation>
    </message>
    <message>
        <source>What did you change, and why?</source>
        <translation>你改了什么？为什么？</translation>
    </message>
    <message>
        <source>You predicted: %1</source>
        <translation>你的预测：%1</translation>
    </message>
    <message>
        <source>Met after seeing the lesson’s solution.</source>
        <translation>在查看课程解法后达成。</translation>
    </message>
    <message>
        <source>Challenge met.</source>
        <translation>挑战成功。</translation>
    </message>
    <message>
        <source>Hints used: %1 of %2</source>
        <translation>已用提示：%1 / %2</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>已完成。</translation>
    </message>
    <message>
        <source>Not finished.</source>
        <translation>未完成。</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>练习单</translation>
    </message>
    <message>
        <source>Try it:</source>
        <translation>动手试试：</translation>
    </message>
    <message>
        <source>What did you find, and why?</source>
        <translation>你发现了什么？原因是什么？</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>All figures are Rafter’s estimates, not measurements.</source>
        <translation>所有数字都是 Rafter 的估算值，并非实测。</translation>
    </message>
    <message>
        <source>%1 (accept %2 to %3)</source>
        <translation>%1（%2 到 %3 均可）</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Hints, in order:</source>
        <translation>提示（按顺序）：</translation>
    </message>
    <message>
        <source>One solution:</source>
        <translation>一种解法：</translation>
    </message>
    <message>
        <source>Check this task</source>
        <translation>请检查此任务</translation>
    </message>
    <message>
        <source>Student’s answers</source>
        <translation>学生答卷</translation>
    </message>
    <message>
        <source>Tasks done: %1 of %2. Predictions right: %3 of %4.</source>
        <translation>已完成任务：%1 / %2。预测正确：%3 / %4。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>needs exactly one of: %1</source>
        <translation>必须恰好有以下之一：%1</translation>
    </message>
    <message>
        <source>only the last option may go without “when”</source>
        <translation>只有最后一个选项可以没有“when”</translation>
    </message>
    <message>
        <source>needs two or more options, which all differ</source>
        <translation>需要两个或更多互不相同的选项</translation>
    </message>
    <message>
        <source>cannot add or remove a workload; do that under “board”</source>
        <translation>不能添加或移除工作负载；请在“board”下进行</translation>
    </message>
    <message>
        <source>changes nothing</source>
        <translation>没有任何改动</translation>
    </message>
    <message>
        <source>a task with a challenge has no “predict” or “try”</source>
        <translation>带挑战的任务不能有“predict”或“try”</translation>
    </message>
    <message>
        <source>needs “predict”, “try” or “challenge”</source>
        <translation>需要“predict”、“try”或“challenge”</translation>
    </message>
    <message>
        <source>this version of Rafter reads format %1, found %2</source>
        <translation>此版本的 Rafter 读取格式 %1，实际为 %2</translation>
    </message>
    <message>
        <source>a lesson has 1 to %1 tasks</source>
        <translation>一节课应有 1 到 %1 个任务</translation>
    </message>
    <message>
        <source>another task has this title</source>
        <translation>已有其他任务使用此标题</translation>
    </message>
    <message>
        <source>“%1” has no value.</source>
        <translation>“%1”没有值。</translation>
    </message>
    <message>
        <source>No option is right.</source>
        <translation>没有正确的选项。</translation>
    </message>
    <message>
        <source>The challenge is met before anything is changed.</source>
        <translation>尚未改动就已达成挑战。</translation>
    </message>
    <message>
        <source>The solution does not meet the challenge.</source>
        <translation>解法未能达成挑战。</translation>
    </message>
    <message>
        <source>“%1” does not hold.</source>
        <translation>“%1”不成立。</translation>
    </message>
    <message>
        <source>Task %1: %2</source>
        <translation>任务 %1：%2</translation>
    </message>
    <message>
        <source>Close enough. You predicted %1; Rafter estimates %2.</source>
        <translation>足够接近。你预测 %1；Rafter 估算为 %2。</translation>
    </message>
    <message>
        <source>Not quite. You predicted %1; Rafter estimates %2.</source>
        <translation>不太对。你预测 %1；Rafter 估算为 %2。</translation>
    </message>
    <message>
        <source>Right: “%1”.</source>
        <translation>正确：“%1”。</translation>
    </message>
    <message>
        <source>Not quite. You chose “%1”; the answer is “%2”.</source>
        <translation>不太对。你选了“%1”；答案是“%2”。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Add %1 to the board</source>
        <translation>把 %1 添加到看板</translation>
    </message>
    <message>
        <source>Set “%1” to %2</source>
        <translation>把“%1”设为 %2</translation>
    </message>
    <message>
        <source>On %1, set “%2” to %3</source>
        <translation>在 %1 上，把“%2”设为 %3</translation>
    </message>
    <message>
        <source>Under Cost › Assumptions, set “%1” to %2</source>
        <translation>在“成本 › 假设”中，把“%1”设为 %2</translation>
    </message>
    <message>
        <source>On the TOPS per watt chart, count power at the %1</source>
        <translation>在“每瓦 TOPS”图表中，改按%1功耗统计</translation>
    </message>
    <message>
        <source>Click “%1” on a card to make it the current workload</source>
        <translation>点击卡片上的“%1”，将其设为当前工作负载</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Cycle %1 of %2, pass %3 of %4. Useful multiplications: %5. Wasted on padding: %6.</source>
        <translation>周期 %1 / %2，第 %3 / %4 遍。有效乘法：%5。浪费在填充上：%6。</translation>
    </message>
    <message>
        <source>is not a Rafter library</source>
        <translation>不是 Rafter 库</translation>
    </message>
    <message>
        <source>was written by a newer Rafter</source>
        <translation>由更新版本的 Rafter 写入</translation>
    </message>
    <message>
        <source>An entry of your library cannot be read: %1</source>
        <translation>无法读取你的库中的某个条目：%1</translation>
    </message>
    <message>
        <source>unknown operator “%1”; did you mean “%2”?</source>
        <translation>未知的算子“%1”；是否指“%2”？</translation>
    </message>
    <message>
        <source>This chip cannot multiply in %1, nor in any wider format.</source>
        <translation>此芯片不能以 %1 或任何更宽的格式做乘法。</translation>
    </message>
    <message>
        <source>This chip has no %1 unit, so it multiplies in %2.</source>
        <translation>此芯片没有 %1 单元，因此以 %2 做乘法。</translation>
    </message>
    <message>
        <source>%1 tokens/s, likely %2–%3</source>
        <translation>%1 token/s，可能范围 %2–%3</translation>
    </message>
    <message>
        <source>%1 for each token, %2 to the first</source>
        <translation>每个 token %1，首个 token %2</translation>
    </message>
    <message>
        <source>target %1</source>
        <translation>目标 %1</translation>
    </message>
    <message>
        <source>No card keeps the targets at any load</source>
        <translation>没有卡片能在任何负载下达到目标</translation>
    </message>
    <message>
        <source>Time for each token</source>
        <translation>每 token 时间</translation>
    </message>
    <message>
        <source>Output tokens/s</source>
        <translation>输出 token/s</translation>
    </message>
    <message>
        <source>Wait for the first token</source>
        <translation>等待首个 token</translation>
    </message>
    <message>
        <source>Prompts queue behind each other</source>
        <translation>提示词依次排队</translation>
    </message>
    <message>
        <source>Time to first token</source>
        <translation>首 token 时间</translation>
    </message>
    <message>
        <source>These charts are for a language model that writes answers.</source>
        <translation>这些图表适用于生成回答的语言模型。</translation>
    </message>
    <message>
        <source>%1 on %2 × %3, %4</source>
        <translation>%1，%2 × %3，%4</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>batch %1</source>
        <translation>批大小 %1</translation>
    </message>
    <message>
        <source>%1 in, %2 out</source>
        <translation>输入 %1，输出 %2</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>来源：%1</translation>
    </message>
    <message>
        <source>Your measurements</source>
        <translation>你的实测数据</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Built-in estimate</source>
        <translation>内置估算</translation>
    </message>
    <message>
        <source>Recalibrated</source>
        <translation>重新校准后</translation>
    </message>
    <message>
        <source>None yet. What you add here recalibrates this study only.</source>
        <translation>暂无。在此添加的数据只用于重新校准本研究。</translation>
    </message>
    <message>
        <source>They recalibrate their runtime on their family of devices, in this study only</source>
        <translation>它们会重新校准对应设备系列上的运行时，仅限本研究</translation>
    </message>
    <message>
        <source>%1: %2 measured, %3 estimated</source>
        <translation>%1：实测 %2，估算 %3</translation>
    </message>
    <message>
        <source>Share of the matrix peak</source>
        <translation>矩阵峰值的达成率</translation>
    </message>
    <message>
        <source>Share of the peak in attention</source>
        <translation>注意力中的峰值达成率</translation>
    </message>
    <message>
        <source>Share of bandwidth, for weights</source>
        <translation>带宽达成率（权重）</translation>
    </message>
    <message>
        <source>Share of bandwidth, for the KV cache</source>
        <translation>带宽达成率（KV 缓存）</translation>
    </message>
    <message>
        <source>Share of bandwidth, for activations</source>
        <translation>带宽达成率（激活值）</translation>
    </message>
    <message>
        <source>Overlap of arithmetic and memory</source>
        <translation>计算与访存的重叠</translation>
    </message>
    <message>
        <source>Share of the links</source>
        <translation>链路达成率</translation>
    </message>
    <message>
        <source>Fixed time of a kernel</source>
        <translation>内核的固定耗时</translation>
    </message>
    <message>
        <source>Host time to launch a kernel</source>
        <translation>主机启动内核的耗时</translation>
    </message>
    <message>
        <source>Latency of a collective</source>
        <translation>集合通信延迟</translation>
    </message>
    <message>
        <source>Host time for a step</source>
        <translation>每步的主机耗时</translation>
    </message>
    <message>
        <source>What the software reaches</source>
        <translation>软件能达到的水平</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>%1 on %2 was not measured, so it inherits these</source>
        <translation>%2 上的 %1 未经实测，因此沿用这些值</translation>
    </message>
    <message>
        <source>Assumed of the runtime: %1.</source>
        <translation>对运行时的假设：%1。</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>twice</source>
        <translation>两倍</translation>
    </message>
    <message>
        <source>half</source>
        <translation>一半</translation>
    </message>
    <message>
        <source>Language models in the cloud</source>
        <translation>云端语言模型</translation>
    </message>
    <message>
        <source>Language models on one machine</source>
        <translation>单机语言模型</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Fixed-shape networks</source>
        <translation>固定形状网络</translation>
    </message>
    <message>
        <source>Power in serving</source>
        <translation>推理服务功耗</translation>
    </message>
    <message>
        <source>Power at the edge</source>
        <translation>边缘功耗</translation>
    </message>
    <message>
        <source>Estimated against measured</source>
        <translation>估算与实测</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>估算</translation>
    </message>
    <message>
        <source>The profiles were fitted to these runs. For a new case, expect the errors with the publisher left out.</source>
        <translation>配置参数是按这些运行拟合的。对于新情形，请参考“留出发布方”的误差。</translation>
    </message>
    <message>
        <source>Error against published measurements</source>
        <translation>相对公开实测的误差</translation>
    </message>
    <message>
        <source>The median error, and in small figures the error that nine runs in ten stay within</source>
        <translation>误差中位数；小字为九成运行不会超过的误差</translation>
    </message>
    <message>
        <source>Kind of work</source>
        <translation>任务类型</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行次数</translation>
    </message>
    <message>
        <source>Speed, fitted</source>
        <translation>速度（拟合）</translation>
    </message>
    <message>
        <source>Model left out</source>
        <translation>留出模型</translation>
    </message>
    <message>
        <source>Device left out</source>
        <translation>留出设备</translation>
    </message>
    <message>
        <source>Publisher left out</source>
        <translation>留出发布方</translation>
    </message>
    <message>
        <source>Within likely range</source>
        <translation>在可能范围内</translation>
    </message>
    <message>
        <source>Chip power</source>
        <translation>芯片功耗</translation>
    </message>
    <message>
        <source>“Left out” means that the fit saw no run of that model, device or publisher. Your own pilot is most like a publisher left out.</source>
        <translation>“留出”指拟合时未使用该模型、设备或发布方的任何运行。你自己的试点最接近“留出发布方”。</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>装不下</translation>
    </message>
    <message>
        <source>Cannot train</source>
        <translation>无法训练</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>Overloaded</source>
        <translation>过载</translation>
    </message>
    <message>
        <source>%2 fallback: %1 of time</source>
        <translation>%2 回退：耗时 %1</translation>
    </message>
    <message>
        <source>One operator falls back to the %2: %1 of the time</source>
        <translation>1 个算子回退到 %2：占 %1 的时间</translation>
    </message>
    <message>
        <source>%1 operators fall back to the %3: %2 of the time</source>
        <translation>%1 个算子回退到 %3：占 %2 的时间</translation>
    </message>
    <message>
        <source>Over %1</source>
        <translation>超过 %1</translation>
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
        <translation>请检查输入</translation>
    </message>
    <message>
        <source>likely %1</source>
        <translation>可能 %1</translation>
    </message>
    <message>
        <source>Result hidden</source>
        <translation>结果已隐藏</translation>
    </message>
    <message>
        <source>Misses %1 to first token</source>
        <translation>首 token 超过 %1</translation>
    </message>
    <message>
        <source>Misses %1 a token</source>
        <translation>每 token 超过 %1</translation>
    </message>
    <message>
        <source>Misses %1 latency</source>
        <translation>延迟超过 %1</translation>
    </message>
    <message>
        <source>Takes over %1</source>
        <translation>耗时超过 %1</translation>
    </message>
    <message>
        <source>Peak %1</source>
        <translation>峰值 %1</translation>
    </message>
    <message>
        <source>Ridge at %1 operations a byte</source>
        <translation>拐点在每字节 %1 次运算</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1, at the start</source>
        <translation>%1（初始）</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>In %1, work below %2 operations a byte waits for memory.</source>
        <translation>使用 %1 时，低于每字节 %2 次运算的任务要等待内存。</translation>
    </message>
    <message>
        <source>Operations per byte</source>
        <translation>每字节运算次数</translation>
    </message>
    <message>
        <source>Operations a second</source>
        <translation>每秒运算次数</translation>
    </message>
    <message>
        <source>at the start</source>
        <translation>初始</translation>
    </message>
    <message>
        <source>What your edits change</source>
        <translation>你的修改带来的变化</translation>
    </message>
    <message>
        <source>Put a workload on the board to see its speed here.</source>
        <translation>在看板上放一个工作负载，即可在此查看其速度。</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>初始</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Dense peak</source>
        <translation>稠密峰值</translation>
    </message>
    <message>
        <source>Datasheet TOPS per watt</source>
        <translation>标称每瓦 TOPS</translation>
    </message>
    <message>
        <source>Speed, %1</source>
        <translation>速度，%1</translation>
    </message>
    <message>
        <source>Power at the chips</source>
        <translation>芯片总功耗</translation>
    </message>
    <message>
        <source>Achieved TOPS per watt</source>
        <translation>实际每瓦 TOPS</translation>
    </message>
    <message>
        <source>Time in fallback</source>
        <translation>回退耗时</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>with limits</source>
        <translation>有限制</translation>
    </message>
    <message>
        <source>not listed</source>
        <translation>未列出</translation>
    </message>
    <message>
        <source>for sale</source>
        <translation>在售</translation>
    </message>
    <message>
        <source>cloud only</source>
        <translation>仅限云</translation>
    </message>
    <message>
        <source>inside a product</source>
        <translation>集成于产品中</translation>
    </message>
    <message>
        <source>data centre</source>
        <translation>数据中心</translation>
    </message>
    <message>
        <source>desktop</source>
        <translation>台式机</translation>
    </message>
    <message>
        <source>laptop</source>
        <translation>笔记本</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>手机</translation>
    </message>
    <message>
        <source>board</source>
        <translation>板卡</translation>
    </message>
    <message>
        <source>module</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>chip</source>
        <translation>芯片</translation>
    </message>
    <message>
        <source>microcontroller</source>
        <translation>微控制器</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>mesh</source>
        <translation>网状</translation>
    </message>
    <message>
        <source>ring</source>
        <translation>环形</translation>
    </message>
    <message>
        <source>2D torus</source>
        <translation>二维环面</translation>
    </message>
    <message>
        <source>3D torus</source>
        <translation>三维环面</translation>
    </message>
    <message>
        <source>Rent of one device for an hour, host included</source>
        <translation>单台设备每小时租金，含主机</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Figure and source</source>
        <translation>数据与来源</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Its id is %1.</source>
        <translation>其 ID 为 %1。</translation>
    </message>
    <message>
        <source>Figures from sources: %1 · assumed: %2</source>
        <translation>有来源的数据：%1 · 假设：%2</translation>
    </message>
    <message>
        <source>Figures from sources: %1 · assumed: %2 · yours: %3</source>
        <translation>有来源的数据：%1 · 假设：%2 · 你的：%3</translation>
    </message>
    <message>
        <source>Dense %1 peak ÷ power limit</source>
        <translation>%1 稠密峰值 ÷ 功耗上限</translation>
    </message>
    <message>
        <source>The lowest on-demand rent of one device, host included</source>
        <translation>单台设备最低按需租金，含主机</translation>
    </message>
    <message>
        <source>%1 in dense %2</source>
        <translation>%2 稠密 %1</translation>
    </message>
    <message>
        <source>Power limit %1 (%2)</source>
        <translation>功耗上限 %1（%2）</translation>
    </message>
    <message>
        <source>%1 TOPS per watt</source>
        <translation>每瓦 %1 TOPS</translation>
    </message>
    <message>
        <source>%1 TOPS/W</source>
        <translation>%1 TOPS/W</translation>
    </message>
    <message>
        <source>Dense datasheet figures and the lowest rent; those underlined in amber are assumed.</source>
        <translation>规格书中的稠密数据和最低租金；带琥珀色下划线的为假设值。</translation>
    </message>
    <message>
        <source>16-bit TOPS</source>
        <translation>16 位 TOPS</translation>
    </message>
    <message>
        <source>8-bit TOPS</source>
        <translation>8 位 TOPS</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>TOPS/W</source>
        <translation>TOPS/W</translation>
    </message>
    <message>
        <source>Rent/h</source>
        <translation>租金/h</translation>
    </message>
    <message>
        <source>No device matches.</source>
        <translation>没有匹配的设备。</translation>
    </message>
    <message>
        <source>Peak against power</source>
        <translation>峰值与功耗</translation>
    </message>
    <message>
        <source>Power limit</source>
        <translation>功耗上限</translation>
    </message>
    <message>
        <source>Not shown, for lack of a format of %1 bits or more: %2</source>
        <translation>因缺少 %1 位或更宽的格式而未显示：%2</translation>
    </message>
    <message>
        <source>%1 leads on paper with %2 TOPS per watt; real workloads reach a part of any peak.</source>
        <translation>%1 以每瓦 %2 TOPS 在纸面上领先；真实负载只能达到峰值的一部分。</translation>
    </message>
    <message>
        <source>Hollow: its fastest format is wider than %1 bits. An NPU inside a larger chip has that whole chip’s power limit.</source>
        <translation>空心：其最快格式宽于 %1 位。集成在更大芯片中的 NPU 采用整颗芯片的功耗上限。</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 against the baseline: %2</source>
        <translation>%1 相对基线：%2</translation>
    </message>
    <message>
        <source>power at the chip</source>
        <translation>芯片功耗</translation>
    </message>
    <message>
        <source>power at the system</source>
        <translation>系统功耗</translation>
    </message>
    <message>
        <source>power at the facility</source>
        <translation>设施功耗</translation>
    </message>
    <message>
        <source>Achieved: %1 ÷ %2 = %3 (likely %4–%5)</source>
        <translation>实际：%1 ÷ %2 = %3（可能 %4–%5）</translation>
    </message>
    <message>
        <source>Datasheet: %1 ÷ %2 = %3</source>
        <translation>标称：%1 ÷ %2 = %3</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 reaches %2 of its datasheet figure</source>
        <translation>%1 达到标称值的 %2</translation>
    </message>
    <message>
        <source>%1 leads, with %2 times the next best</source>
        <translation>%1 领先，是第二名的 %2 倍</translation>
    </message>
    <message>
        <source>chips</source>
        <translation>芯片</translation>
    </message>
    <message>
        <source>rest of the system</source>
        <translation>系统其余部分</translation>
    </message>
    <message>
        <source>cooling and losses</source>
        <translation>制冷与损耗</translation>
    </message>
    <message>
        <source>TOPS per watt</source>
        <translation>每瓦 TOPS</translation>
    </message>
    <message>
        <source>A chip far under its rated power can beat its datasheet.</source>
        <translation>功耗远低于额定值的芯片可以超过规格书数值。</translation>
    </message>
    <message>
        <source>Where the power goes</source>
        <translation>功耗去向</translation>
    </message>
    <message>
        <source>Flat out, the chips draw %1 of the total</source>
        <translation>满载时芯片占总功耗的 %1</translation>
    </message>
    <message>
        <source>Flat out, the chips draw %1 to %2 of the total</source>
        <translation>满载时芯片占总功耗的 %1 到 %2</translation>
    </message>
    <message>
        <source>Behind the figures</source>
        <translation>数字背后</translation>
    </message>
    <message>
        <source>One device flat out, %1</source>
        <translation>单台设备满载，%1</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>卡片</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Achieved rate</source>
        <translation>实际算力</translation>
    </message>
    <message>
        <source>Achieved TOPS/W</source>
        <translation>实际 TOPS/W</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>可能范围</translation>
    </message>
    <message>
        <source>Peak rate</source>
        <translation>峰值算力</translation>
    </message>
    <message>
        <source>Rated power</source>
        <translation>额定功耗</translation>
    </message>
    <message>
        <source>Datasheet TOPS/W</source>
        <translation>标称 TOPS/W</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>Left out, as the workload is not on the card: %1</source>
        <translation>未列出（卡片上没有此工作负载）：%1</translation>
    </message>
    <message>
        <source>Left out, as the settings contradict each other: %1</source>
        <translation>未列出（设置相互矛盾）：%1</translation>
    </message>
    <message>
        <source>Left out, as the workload does not fit: %1</source>
        <translation>未列出（装不下）：%1</translation>
    </message>
    <message>
        <source>Left out, as the device cannot train: %1</source>
        <translation>未列出（设备无法训练）：%1</translation>
    </message>
    <message>
        <source>Left out, as the device cannot run the workload: %1</source>
        <translation>未列出（设备无法运行此工作负载）：%1</translation>
    </message>
    <message>
        <source>Left out, as the load is too high: %1</source>
        <translation>未列出（负载过高）：%1</translation>
    </message>
    <message>
        <source>There is no hardware on the board yet.</source>
        <translation>看板上还没有硬件。</translation>
    </message>
    <message>
        <source>There is no workload on the board yet.</source>
        <translation>看板上还没有工作负载。</translation>
    </message>
    <message>
        <source>Select a card.</source>
        <translation>请选择一张卡片。</translation>
    </message>
    <message>
        <source>%1 does not hold this workload.</source>
        <translation>%1 上没有此工作负载。</translation>
    </message>
    <message>
        <source>padding</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Shapes that do not fill the matrix unit&apos;s tiles and waves.</source>
        <translation>形状填不满矩阵单元的分块和波次。</translation>
    </message>
    <message>
        <source>kernel efficiency</source>
        <translation>内核效率</translation>
    </message>
    <message>
        <source>The share of the peak that real kernels do not reach.</source>
        <translation>真实内核达不到的那部分峰值。</translation>
    </message>
    <message>
        <source>vector work</source>
        <translation>向量运算</translation>
    </message>
    <message>
        <source>Norms, activations and unpacking, which use no matrix unit.</source>
        <translation>归一化、激活和解包，它们不使用矩阵单元。</translation>
    </message>
    <message>
        <source>waiting on memory</source>
        <translation>等待内存</translation>
    </message>
    <message>
        <source>The arithmetic waits for weights, cache or activations.</source>
        <translation>计算在等待权重、缓存或激活值。</translation>
    </message>
    <message>
        <source>network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Exchanges between devices that no arithmetic hides.</source>
        <translation>未被计算掩盖的设备间通信。</translation>
    </message>
    <message>
        <source>pipeline bubble</source>
        <translation>流水线气泡</translation>
    </message>
    <message>
        <source>Stages stand idle while the pipeline fills and drains.</source>
        <translation>流水线填充和排空时各级处于空闲。</translation>
    </message>
    <message>
        <source>overhead</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>Launches, scheduling and other work of the host.</source>
        <translation>内核启动、调度及主机的其他工作。</translation>
    </message>
    <message>
        <source>fallback</source>
        <translation>回退</translation>
    </message>
    <message>
        <source>power limit</source>
        <translation>功耗上限</translation>
    </message>
    <message>
        <source>The clock is lowered to stay within the power limit.</source>
        <translation>为不超过功耗上限而降频。</translation>
    </message>
    <message>
        <source>From peak to achieved</source>
        <translation>从峰值到实际</translation>
    </message>
    <message>
        <source>datasheet peak</source>
        <translation>标称峰值</translation>
    </message>
    <message>
        <source>%1, one device</source>
        <translation>%1，单台设备</translation>
    </message>
    <message>
        <source>Takes %1, and leaves %2.</source>
        <translation>损失 %1，剩余 %2。</translation>
    </message>
    <message>
        <source>achieved</source>
        <translation>实际</translation>
    </message>
    <message>
        <source>%1 reaches %2; largest loss: %3</source>
        <translation>%1 达到 %2；最大的损失是%3</translation>
    </message>
    <message>
        <source>Memory by use</source>
        <translation>内存用途</translation>
    </message>
    <message>
        <source>in all</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>%1 needs %2 a device and has %3</source>
        <translation>%1 每台设备需要 %2，仅有 %3</translation>
    </message>
    <message>
        <source>%1 uses %2 of %3 a device</source>
        <translation>%1 每台设备使用 %2，共 %3</translation>
    </message>
    <message>
        <source>Another %1 stays in the host&apos;s memory</source>
        <translation>另有 %1 留在主机内存中</translation>
    </message>
    <message>
        <source>%1 sparse</source>
        <translation>%1 稀疏</translation>
    </message>
    <message>
        <source>%1 dense</source>
        <translation>%1 稠密</translation>
    </message>
    <message>
        <source>fused</source>
        <translation>已融合</translation>
    </message>
    <message>
        <source>data only</source>
        <translation>仅搬运数据</translation>
    </message>
    <message>
        <source>on chip</source>
        <translation>片上</translation>
    </message>
    <message>
        <source>%1 (%2), run %3 times a pass</source>
        <translation>%1（%2），每遍运行 %3 次</translation>
    </message>
    <message>
        <source>Operators on %1</source>
        <translation>%1 上的算子</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Of roof</source>
        <translation>占屋顶线</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>运算量</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>访存量</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>屋顶线</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>The longest %1 of %2 operators, here and in the chart.</source>
        <translation>此处和图中只显示 %2 个算子中耗时最长的 %1 个。</translation>
    </message>
    <message>
        <source>One pass on one device, all layers together</source>
        <translation>单台设备上的一遍运行，所有层合计</translation>
    </message>
    <message>
        <source>Discs are the operators on %1, sized by their time and coloured as their roof</source>
        <translation>圆点是 %1 上的算子，大小表示耗时，颜色与其屋顶线一致</translation>
    </message>
    <message>
        <source>Fused and data-only operators (%1 of the time) are only in the table.</source>
        <translation>已融合或只搬运数据的算子（占 %1 的时间）仅列于表中。</translation>
    </message>
    <message>
        <source>On every card, %2 waits on memory</source>
        <translation>在所有卡片上，%2都在等待内存</translation>
    </message>
    <message>
        <source>On %1, %2 waits on memory, at %3 of its roof</source>
        <translation>在 %1 上，%2在等待内存，达到屋顶线的 %3</translation>
    </message>
    <message>
        <source>On every card, %2 is limited by compute</source>
        <translation>在所有卡片上，%2都受计算限制</translation>
    </message>
    <message>
        <source>On %1, %2 is limited by compute, at %3 of its roof</source>
        <translation>在 %1 上，%2受计算限制，达到屋顶线的 %3</translation>
    </message>
    <message>
        <source>On %1, the network holds %2 to %3 of its roof</source>
        <translation>在 %1 上，网络把%2限制在屋顶线的 %3</translation>
    </message>
    <message>
        <source>On %1, the power limit holds %2 to %3 of its roof</source>
        <translation>在 %1 上，功耗上限把%2限制在屋顶线的 %3</translation>
    </message>
    <message>
        <source>Peak: %1</source>
        <translation>峰值：%1</translation>
    </message>
    <message>
        <source>Memory bandwidth: %1</source>
        <translation>内存带宽：%1</translation>
    </message>
    <message>
        <source>Ridge: %1 operations a byte</source>
        <translation>拐点：每字节 %1 次运算</translation>
    </message>
    <message>
        <source>%1, which is %2 of the roof</source>
        <translation>%1，为屋顶线的 %2</translation>
    </message>
    <message>
        <source>%1 operations a byte: %2 over %3</source>
        <translation>每字节 %1 次运算：%2 除以 %3</translation>
    </message>
    <message>
        <source>%1, with all its data on chip</source>
        <translation>%1，数据全部在片上</translation>
    </message>
    <message>
        <source>%1 a pass, %2 of the time. %3</source>
        <translation>每遍 %1，占 %2 的时间。%3</translation>
    </message>
    <message>
        <source>%1: ridge point</source>
        <translation>%1：拐点</translation>
    </message>
    <message>
        <source>Below %1 operations a byte, memory sets the speed; above it, compute does.</source>
        <translation>低于每字节 %1 次运算时由内存决定速度；高于它则由算力决定。</translation>
    </message>
    <message>
        <source>Roof: %1</source>
        <translation>屋顶线：%1</translation>
    </message>
    <message>
        <source>Baseline, %1</source>
        <translation>基线，%1</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>总量</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>High</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>其他 %1 个</translation>
    </message>
    <message>
        <source>%1 more: %2</source>
        <translation>另外 %1 个：%2</translation>
    </message>
    <message>
        <source>Time by operator</source>
        <translation>各算子耗时</translation>
    </message>
    <message>
        <source>between operators</source>
        <translation>算子之间</translation>
    </message>
    <message>
        <source>Launches, scheduling, transfers and waiting that belong to no one operator.</source>
        <translation>不属于任何单个算子的启动、调度、传输和等待。</translation>
    </message>
    <message>
        <source>On %1, the longest is %2, with %3 of the time</source>
        <translation>在 %1 上，耗时最长的是 %2，占 %3</translation>
    </message>
    <message>
        <source>Cloud inference</source>
        <translation>云端推理</translation>
    </message>
    <message>
        <source>On-device</source>
        <translation>端侧</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>静态</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>闭环</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>Poisson</source>
        <translation>泊松</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Selective</source>
        <translation>选择性</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>完全</translation>
    </message>
    <message>
        <source>$ an hour</source>
        <translation>美元/小时</translation>
    </message>
    <message>
        <source>%1 an hour</source>
        <translation>%1/小时</translation>
    </message>
    <message>
        <source>%1 a year</source>
        <translation>%1/年</translation>
    </message>
    <message>
        <source>%1 per device</source>
        <translation>%1/设备</translation>
    </message>
    <message>
        <source>%1 per kWh</source>
        <translation>%1/kWh</translation>
    </message>
    <message>
        <source>%1 per kW a month</source>
        <translation>%1/kW/月</translation>
    </message>
    <message>
        <source>%1 per 1M output tokens</source>
        <translation>%1/百万输出 token</translation>
    </message>
    <message>
        <source>The job</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>The site</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>Hosts and network</source>
        <translation>主机与网络</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人员</translation>
    </message>
    <message>
        <source>Finance</source>
        <translation>财务</translation>
    </message>
    <message>
        <source>A product in volume</source>
        <translation>量产产品</translation>
    </message>
    <message>
        <source>Weights of flexibility</source>
        <translation>灵活性权重</translation>
    </message>
    <message>
        <source>None is known; enter one if you have it</source>
        <translation>未知；如有数据请输入</translation>
    </message>
    <message>
        <source>Set in the workload</source>
        <translation>在工作负载中设定</translation>
    </message>
    <message>
        <source>Changed by the user; the default is %1</source>
        <translation>已由用户更改；默认值为 %1</translation>
    </message>
    <message>
        <source>Entered by the user</source>
        <translation>由用户输入</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Region: %1. All are Rafter&apos;s defaults.</source>
        <translation>地区：%1。全部为 Rafter 的默认值。</translation>
    </message>
    <message>
        <source>Region: %1. The user&apos;s changes are marked.</source>
        <translation>地区：%1。用户的更改已标出。</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Likely %1.</source>
        <translation>可能范围 %1。</translation>
    </message>
    <message>
        <source>no price</source>
        <translation>无价格</translation>
    </message>
    <message>
        <source>rent only</source>
        <translation>仅可租用</translation>
    </message>
    <message>
        <source>Total, porting included</source>
        <translation>总计，含移植</translation>
    </message>
    <message>
        <source>Cheapest when %1, porting included.</source>
        <translation>%1时最便宜，含移植成本。</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Buying %1 pays back against renting after %2</source>
        <translation>相比租用，购买 %1 在 %2后回本</translation>
    </message>
    <message>
        <source>Buying %1 does not pay back against renting, even once it is resold</source>
        <translation>相比租用，购买 %1 即使转售也无法回本</translation>
    </message>
    <message>
        <source>Buying %1 beats renting, but only once it is resold</source>
        <translation>购买 %1 比租用划算，但要算上转售</translation>
    </message>
    <message>
        <source>%1, rented</source>
        <translation>%1，租用</translation>
    </message>
    <message>
        <source>%1 cannot be bought, so the choice is among ways of renting</source>
        <translation>%1 无法购买，只能在各种租用方式中选择</translation>
    </message>
    <message>
        <source>No price for renting %1 on demand is known; enter one among the assumptions</source>
        <translation>%1 的按需租金未知；请在假设中输入</translation>
    </message>
    <message>
        <source>Renting %1 on demand beats owning it at any utilisation</source>
        <translation>无论利用率多高，按需租用 %1 都比自购划算</translation>
    </message>
    <message>
        <source>Owning %1 beats renting on demand above %2 utilisation</source>
        <translation>利用率高于 %2 时，自购 %1 比按需租用划算</translation>
    </message>
    <message>
        <source>Cost over time</source>
        <translation>成本随时间的变化</translation>
    </message>
    <message>
        <source>Spent so far</source>
        <translation>累计支出</translation>
    </message>
    <message>
        <source>When owning pays</source>
        <translation>何时自购划算</translation>
    </message>
    <message>
        <source>Total over %1 years</source>
        <translation>%1 年总计</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>自购</translation>
    </message>
    <message>
        <source>this study</source>
        <translation>本研究</translation>
    </message>
    <message>
        <source>owning beats on demand</source>
        <translation>自购优于按需</translation>
    </message>
    <message>
        <source>Run takes</source>
        <translation>训练耗时</translation>
    </message>
    <message>
        <source>Best, %1</source>
        <translation>最优，%1</translation>
    </message>
    <message>
        <source>Against the baseline</source>
        <translation>相对基线</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>租用</translation>
    </message>
    <message>
        <source>Porting, on top of the rent</source>
        <translation>租金之外的移植成本</translation>
    </message>
    <message>
        <source>The cheapest way, spot aside</source>
        <translation>最便宜的方式（不含竞价）</translation>
    </message>
    <message>
        <source>Way of paying</source>
        <translation>付费方式</translation>
    </message>
    <message>
        <source>Owning beats on demand above</source>
        <translation>自购优于按需的利用率</translation>
    </message>
    <message>
        <source>meter</source>
        <translation>电表</translation>
    </message>
    <message>
        <source>At the meter, with cooling and idle time.</source>
        <translation>按电表计，含制冷和空闲时间。</translation>
    </message>
    <message>
        <source>Total cost of ownership</source>
        <translation>总拥有成本</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>Porting, other</source>
        <translation>移植及其他</translation>
    </message>
    <message>
        <source>Space, staff</source>
        <translation>场地、人员</translation>
    </message>
    <message>
        <source>Own against rent, for equal work</source>
        <translation>同等工作量下的自购与租用</translation>
    </message>
    <message>
        <source>Devices bought</source>
        <translation>购买的设备数</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>The workload states no demand, so the same one is assumed for every card.</source>
        <translation>工作负载未给出需求，因此对每张卡片假设相同的需求。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>In whole nodes</source>
        <translation>按整节点计</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>备件</translation>
    </message>
    <message>
        <source>Share of the years charged to this job</source>
        <translation>计入此任务的年限比例</translation>
    </message>
    <message>
        <source>Rated power (kW)</source>
        <translation>额定功耗（kW）</translation>
    </message>
    <message>
        <source>Energy at the meter (kWh)</source>
        <translation>电表能耗（kWh）</translation>
    </message>
    <message>
        <source>Porting (also paid when renting)</source>
        <translation>移植（租用时同样需要）</translation>
    </message>
    <message>
        <source>Rent, at the median provider</source>
        <translation>租金（供应商中位数）</translation>
    </message>
    <message>
        <source>Change the numbers on the next sheet, and these follow. Speeds and power are estimates.</source>
        <translation>修改下一张工作表中的数字，这里会随之更新。速度和功耗均为估算值。机器翻译。</translation>
    </message>
    <message>
        <source>Flexibility: %1</source>
        <translation>灵活性：%1</translation>
    </message>
    <message>
        <source>Up to %1 if all that is unknown works</source>
        <translation>若未知项全部可用，最高可达 %1</translation>
    </message>
    <message>
        <source>Add more hardware to see the trade between the two</source>
        <translation>添加更多硬件即可看到两者的取舍</translation>
    </message>
    <message>
        <source>Nothing on the board beats %1 at either</source>
        <translation>看板上没有设备能在任一方面胜过 %1</translation>
    </message>
    <message>
        <source>Most flexible: %1. Most efficient: %2 (%3×)</source>
        <translation>最灵活：%1。最高效：%2（%3×）</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>帕累托前沿</translation>
    </message>
    <message>
        <source>Nothing on the board is better at both</source>
        <translation>看板上没有设备两方面都更好</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1 unknown</source>
        <translation>%1 未知</translation>
    </message>
    <message>
        <source>Flexibility against efficiency</source>
        <translation>灵活性与能效</translation>
    </message>
    <message>
        <source>Flexibility (models, formats and tools that work)</source>
        <translation>灵活性（可用的模型、格式和工具）</translation>
    </message>
    <message>
        <source>%1 is left out, since it has no price.</source>
        <translation>%1 没有价格，因此未列出。</translation>
    </message>
    <message>
        <source>What the flexibility is made of</source>
        <translation>灵活性的构成</translation>
    </message>
    <message>
        <source>Only what is known to work counts</source>
        <translation>只计入已知可用的部分</translation>
    </message>
    <message>
        <source>Flexibility</source>
        <translation>灵活性</translation>
    </message>
    <message>
        <source>Why %1 scores %2</source>
        <translation>%1 为何得 %2</translation>
    </message>
    <message>
        <source>Select another card to see its evidence</source>
        <translation>选择其他卡片可查看其依据</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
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
        <translation>机架</translation>
    </message>
    <message>
        <source>Rated power of the fullest rack</source>
        <translation>最满机架的额定功耗</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>散热</translation>
    </message>
    <message>
        <source>needs liquid</source>
        <translation>需要液冷</translation>
    </message>
    <message>
        <source>air</source>
        <translation>风冷</translation>
    </message>
    <message>
        <source>Power, racks and carbon</source>
        <translation>功耗、机架与碳排放</translation>
    </message>
    <message>
        <source>System power at the peak</source>
        <translation>峰值时的系统功耗</translation>
    </message>
    <message>
        <source>Energy at the meter</source>
        <translation>电表能耗</translation>
    </message>
    <message>
        <source>CO₂e from making the hardware</source>
        <translation>硬件制造的 CO₂e</translation>
    </message>
    <message>
        <source>CO₂e from electricity: %1</source>
        <translation>用电的 CO₂e：%1</translation>
    </message>
    <message>
        <source>CO₂e from electricity in other regions</source>
        <translation>其他地区用电的 CO₂e</translation>
    </message>
    <message>
        <source>%1 requests</source>
        <translation>%1 个请求</translation>
    </message>
    <message>
        <source>Each token</source>
        <translation>每个 token</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>%1 in all, %2.</source>
        <translation>共 %1，%2。</translation>
    </message>
    <message>
        <source>No device meets every target. The rejections say which one to relax.</source>
        <translation>没有设备能满足所有目标。排除原因会指出该放宽哪一项。</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Best: %1.</source>
        <translation>最佳：%1。</translation>
    </message>
    <message>
        <source>Cost %1</source>
        <translation>成本（%1）</translation>
    </message>
    <message>
        <source>Time to the answer</source>
        <translation>响应时间</translation>
    </message>
    <message>
        <source>Shortlist</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>No demand was given, so each plan is costed at its own peak.</source>
        <translation>未给出需求，因此每个方案都按其自身峰值计算成本。</translation>
    </message>
    <message>
        <source>Lower and further right is better; nothing beats the line at both</source>
        <translation>越靠右下越好；没有方案能在两方面都胜过这条线</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Why each other device is out, from the plan that came nearest</source>
        <translation>其余设备被排除的原因（按最接近的方案）</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Plans tried: %1. Devices that meet the targets: %2 of %3.</source>
        <translation>已尝试 %1 个方案。%3 种设备中有 %2 种满足目标。</translation>
    </message>
    <message>
        <source>Best cost %1</source>
        <translation>最低成本（%1）</translation>
    </message>
    <message>
        <source>Cost to own</source>
        <translation>自购成本</translation>
    </message>
    <message>
        <source>Length of the run</source>
        <translation>训练时长</translation>
    </message>
    <message>
        <source>Devices for the demand</source>
        <translation>满足需求的设备数</translation>
    </message>
    <message>
        <source>%1 does not fit</source>
        <translation>%1 装不下</translation>
    </message>
    <message>
        <source>%1 cannot run it</source>
        <translation>%1 无法运行</translation>
    </message>
    <message>
        <source>%1 has no such figure.</source>
        <translation>%1 没有此项数据。</translation>
    </message>
    <message>
        <source>%1 does not run the workload anywhere in this range.</source>
        <translation>%1 在此范围内都无法运行该工作负载。</translation>
    </message>
    <message>
        <source>%1 is best at first; %2 takes over at about %3</source>
        <translation>起初 %1 最好；约在 %3 处被 %2 超过</translation>
    </message>
    <message>
        <source>The mark shows where the card is now</source>
        <translation>标记表示卡片当前的位置</translation>
    </message>
    <message>
        <source>%1 is best over the whole range</source>
        <translation>%1 在整个范围内都最好</translation>
    </message>
    <message>
        <source>Throughput (%1)</source>
        <translation>吞吐量（%1）</translation>
    </message>
    <message>
        <source>Memory in use on a device</source>
        <translation>每台设备的内存占用</translation>
    </message>
    <message>
        <source>Power (%1)</source>
        <translation>功耗（%1）</translation>
    </message>
    <message>
        <source>Achieved TOPS per watt (%1)</source>
        <translation>实际每瓦 TOPS（%1）</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Put hardware and a workload on the board to compare them.</source>
        <translation>在看板上放入硬件和工作负载即可比较。</translation>
    </message>
    <message>
        <source>The workload runs on no card anywhere in this range.</source>
        <translation>在此范围内，没有卡片能运行该工作负载。</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>取 %1 时：%2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>cheaper</source>
        <translation>更便宜</translation>
    </message>
    <message>
        <source>dearer</source>
        <translation>更贵</translation>
    </message>
    <message>
        <source>What matters most</source>
        <translation>最关键的因素</translation>
    </message>
    <message>
        <source>Cost of %1 %2</source>
        <translation>%1 的成本（%2）</translation>
    </message>
    <message>
        <source>The strongest influence on the %1 %2 of %3: %4</source>
        <translation>对 %3 的成本（%2 %1）影响最大的是：%4</translation>
    </message>
    <message>
        <source>Each end of a bar is paid for in the way that is cheapest there.</source>
        <translation>每个条形的两端都按该处最便宜的付费方式计。</translation>
    </message>
    <message>
        <source>The speed is an estimate, and may be off by %1 to %2.</source>
        <translation>速度是估算值，偏差可能在 %1 到 %2 之间。</translation>
    </message>
    <message>
        <source>The price of %1 is an assumption; get a quote.</source>
        <translation>%1 的价格是假设值；请询价。</translation>
    </message>
    <message>
        <source>The rent of %1, %2 an hour, is an assumption; get a quote.</source>
        <translation>%1 的租金（每小时 %2）是假设值；请询价。</translation>
    </message>
    <message>
        <source>Providers ask from %1 to %2 for the same rent; the median is used.</source>
        <translation>各供应商对同样的租用报价 %1 到 %2；此处取中位数。</translation>
    </message>
    <message>
        <source>%1 is a what-if, priced as the real device.</source>
        <translation>%1 是假想设备，按真实设备定价。</translation>
    </message>
    <message>
        <source>%1 can only be rented, which ties you to its cloud.</source>
        <translation>%1 只能租用，会把你绑定在它所在的云上。</translation>
    </message>
    <message>
        <source>A rack draws %1, which needs liquid cooling.</source>
        <translation>单个机架功耗 %1，需要液冷。</translation>
    </message>
    <message>
        <source>%1, %2, undercuts %5 below %3 an hour (now %4).</source>
        <translation>%1（%2）低于每小时 %3 时比 %5 便宜（现为 %4）。</translation>
    </message>
    <message>
        <source>%1 undercuts %4 below a price of %2 (now %3).</source>
        <translation>%1 价格低于 %2 时比 %4 便宜（现为 %3）。</translation>
    </message>
    <message>
        <source>At %1 utilisation, %2 undercuts %3.</source>
        <translation>利用率为 %1 时，%2 比 %3 便宜。</translation>
    </message>
    <message>
        <source>No card on the board runs the workload. Try a card&apos;s remedies, or other hardware.</source>
        <translation>看板上没有卡片能运行该工作负载。请尝试卡片给出的补救办法，或换用其他硬件。</translation>
    </message>
    <message>
        <source>Typical NPU</source>
        <translation>典型 NPU</translation>
    </message>
    <message>
        <source>Typical FPGA</source>
        <translation>典型 FPGA</translation>
    </message>
    <message>
        <source>Custom chip</source>
        <translation>定制芯片</translation>
    </message>
    <message>
        <source>%1 is cheapest at first</source>
        <translation>起初 %1 最便宜</translation>
    </message>
    <message>
        <source>%1 units</source>
        <translation>%1 件</translation>
    </message>
    <message>
        <source>%1 above %2</source>
        <translation>超过 %2后为 %1</translation>
    </message>
    <message>
        <source>%1 is cheapest at every volume</source>
        <translation>任何产量下都是 %1 最便宜</translation>
    </message>
    <message>
        <source>Cost of a product against its volume</source>
        <translation>产品成本与产量</translation>
    </message>
    <message>
        <source>Units shipped</source>
        <translation>出货量</translation>
    </message>
    <message>
        <source>%1 once, and %2 for each unit</source>
        <translation>一次性 %1，另加每件 %2</translation>
    </message>
    <message>
        <source>The custom chip breaks even with it at %1 units</source>
        <translation>产量达到 %1 件时，定制芯片与其持平</translation>
    </message>
    <message>
        <source>Devices and spares</source>
        <translation>设备与备件</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Power, cooling</source>
        <translation>电力、制冷</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>人员</translation>
    </message>
    <message>
        <source>Porting</source>
        <translation>移植</translation>
    </message>
    <message>
        <source>Cost of capital</source>
        <translation>资金成本</translation>
    </message>
    <message>
        <source>Resale</source>
        <translation>转售</translation>
    </message>
    <message>
        <source>On demand</source>
        <translation>按需</translation>
    </message>
    <message>
        <source>Reserved, 1 year</source>
        <translation>预留 1 年</translation>
    </message>
    <message>
        <source>Reserved, 3 years</source>
        <translation>预留 3 年</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>竞价</translation>
    </message>
    <message>
        <source>owned</source>
        <translation>自购</translation>
    </message>
    <message>
        <source>rented on demand</source>
        <translation>按需租用</translation>
    </message>
    <message>
        <source>reserved for 1 year</source>
        <translation>预留 1 年</translation>
    </message>
    <message>
        <source>reserved for 3 years</source>
        <translation>预留 3 年</translation>
    </message>
    <message>
        <source>rented as spot</source>
        <translation>竞价租用</translation>
    </message>
    <message>
        <source>per run</source>
        <translation>每次训练</translation>
    </message>
    <message>
        <source>per unit</source>
        <translation>每件</translation>
    </message>
    <message>
        <source>per 1M tokens</source>
        <translation>每百万 token</translation>
    </message>
    <message>
        <source>per 1M frames</source>
        <translation>每百万帧</translation>
    </message>
    <message>
        <source>per 1M samples</source>
        <translation>每百万样本</translation>
    </message>
    <message>
        <source>1 year</source>
        <translation>1 年</translation>
    </message>
    <message>
        <source>One unit for %1 at %2 %3, %4 busy</source>
        <translation>单件使用 %1，%2 %3，利用率 %4</translation>
    </message>
    <message>
        <source>%1 at %2 %3, %4 busy</source>
        <translation>%1，%2 %3，利用率 %4</translation>
    </message>
    <message>
        <source>Set by the user</source>
        <translation>由用户设定</translation>
    </message>
    <message>
        <source>Estimated by Rafter</source>
        <translation>由 Rafter 估算</translation>
    </message>
    <message>
        <source>From the catalog</source>
        <translation>来自目录</translation>
    </message>
    <message>
        <source>Speed of one device</source>
        <translation>单台设备的速度</translation>
    </message>
    <message>
        <source>Devices that work as one</source>
        <translation>协同为一体的设备数</translation>
    </message>
    <message>
        <source>Devices bought together</source>
        <translation>成套购买的设备数</translation>
    </message>
    <message>
        <source>System power for one device, busy</source>
        <translation>单台设备的系统功耗（忙碌）</translation>
    </message>
    <message>
        <source>System power for one device, idle</source>
        <translation>单台设备的系统功耗（空闲）</translation>
    </message>
    <message>
        <source>System power for one device, rated</source>
        <translation>单台设备的系统功耗（额定）</translation>
    </message>
    <message>
        <source>Tiers of fast switches</source>
        <translation>高速交换机层数</translation>
    </message>
    <message>
        <source>Link speed against 400 Gbit/s</source>
        <translation>相对 400 Gbit/s 的链路速度</translation>
    </message>
    <message>
        <source>Share of frameworks that work</source>
        <translation>可用框架的比例</translation>
    </message>
    <message>
        <source>%1: devices in an instance</source>
        <translation>%1：每实例设备数</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>装不下</translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>What runs where</source>
        <translation>何处可运行</translation>
    </message>
    <message>
        <source>Speed of one device, as a share of the fastest on the board</source>
        <translation>单台设备的速度，以看板上最快者为 100%</translation>
    </message>
    <message>
        <source>Performance portability</source>
        <translation>性能可移植性</translation>
    </message>
    <message>
        <source>Performance portability is the harmonic mean of the shares, and 0 if any workload does not run (Pennycook et al. 2016). An amber underline marks a missed target or a fallback.</source>
        <translation>性能可移植性是各比例的调和平均值；只要有一个工作负载无法运行即为 0（Pennycook 等，2016）。琥珀色下划线表示未达目标或有回退。</translation>
    </message>
    <message>
        <source>Speed of one device, as a share of the fastest. Drop more workloads on the board to compare them here.</source>
        <translation>单台设备的速度，以最快者为 100%。将更多工作负载拖到看板上即可在此比较。</translation>
    </message>
    <message>
        <source>Each decode step reads %1 of weights and %2 of KV cache to make one token, so the matrix units mostly wait.</source>
        <translation>每个解码步骤要读取 %1 权重和 %2 KV 缓存才生成一个 token，因此矩阵单元大多在等待。</translation>
    </message>
    <message>
        <source>Each decode step reads %1 of weights and %2 of KV cache to make %3 tokens, so the matrix units mostly wait.</source>
        <translation>每个解码步骤要读取 %1 权重和 %2 KV 缓存才生成 %3 个 token，因此矩阵单元大多在等待。</translation>
    </message>
    <message>
        <source>Working through prompts of %1 tokens takes %2 of the time, and keeps the matrix units busy.</source>
        <translation>处理 %1 个 token 的提示词占 %2 的时间，使矩阵单元保持忙碌。</translation>
    </message>
    <message>
        <source>Arithmetic takes %1 of the time. After padding, software and waiting, the chip reaches %2 of its peak.</source>
        <translation>计算占 %1 的时间。扣除填充、软件和等待的损失后，芯片达到峰值的 %2。</translation>
    </message>
    <message>
        <source>Moving data to and from memory takes %1 of the time, so the chip reaches only %2 of its peak.</source>
        <translation>读写内存占 %1 的时间，因此芯片只达到峰值的 %2。</translation>
    </message>
    <message>
        <source>The devices spend %1 of the time waiting for each other&apos;s results.</source>
        <translation>各设备有 %1 的时间在等待彼此的结果。</translation>
    </message>
    <message>
        <source>Operators that the chip lacks run on another processor, which takes %1 of the time.</source>
        <translation>芯片不支持的算子在另一个处理器上运行，占 %1 的时间。</translation>
    </message>
    <message>
        <source>The kernels are so short that starting them, and the host&apos;s work between them, take %1 of the time.</source>
        <translation>内核太短，启动它们以及其间的主机工作占了 %1 的时间。</translation>
    </message>
    <message>
        <source>The chip lowers its clock to stay within %1, and reaches %2 of its peak.</source>
        <translation>芯片为不超过 %1 而降频，达到峰值的 %2。</translation>
    </message>
    <message>
        <source>repeated ×%1</source>
        <translation>重复 ×%1</translation>
    </message>
    <message>
        <source>once</source>
        <translation>一次</translation>
    </message>
    <message>
        <source>Vector unit</source>
        <translation>向量单元</translation>
    </message>
    <message>
        <source>Nothing falls back; “%1” takes the most time, %2</source>
        <translation>没有回退；“%1”耗时最多，占 %2</translation>
    </message>
    <message>
        <source>One operator falls back (%1): %2 of the operators&apos; time</source>
        <translation>1 个算子回退（%1）：占算子耗时的 %2</translation>
    </message>
    <message>
        <source>%1 operators fall back or move with those that do (%2): %3 of the operators&apos; time</source>
        <translation>%1 个算子回退或随之迁移（%2）：占算子耗时的 %3</translation>
    </message>
    <message>
        <source>Operator graph</source>
        <translation>算子图</translation>
    </message>
    <message>
        <source>This estimate is not broken down by operator</source>
        <translation>此估算未按算子分解</translation>
    </message>
    <message>
        <source>Time, ×%1</source>
        <translation>时间，×%1</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>运算量</translation>
    </message>
    <message>
        <source>Of the %1 peak</source>
        <translation>占 %1 峰值</translation>
    </message>
    <message>
        <source>Memory traffic</source>
        <translation>访存量</translation>
    </message>
    <message>
        <source>%1 × %2 × %3</source>
        <translation>%1 × %2 × %3</translation>
    </message>
    <message>
        <source>Rows × depth × columns</source>
        <translation>行 × 深度 × 列</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>%1 · %2 of the time</source>
        <translation>%1 · 占 %2 的时间</translation>
    </message>
    <message>
        <source>Trillions of operations a second; a datasheet gives the peak, which real workloads never reach.</source>
        <translation>每秒万亿次运算；规格书给出的是峰值，真实负载永远达不到。</translation>
    </message>
    <message>
        <source>Trillions of floating-point operations a second, with a multiply-add counted as two.</source>
        <translation>每秒万亿次浮点运算，一次乘加计为两次。</translation>
    </message>
    <message>
        <source>Trillions of useful operations for each joule, which depends on whether the watts are counted at the chip, system or facility.</source>
        <translation>每焦耳完成多少万亿次有效运算，取决于功耗按芯片、系统还是设施统计。</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>The work that all of a card&apos;s devices finish in a second when they are kept busy.</source>
        <translation>一张卡片的所有设备在保持忙碌时每秒完成的工作量。</translation>
    </message>
    <message>
        <source>The time from handing in one request or frame to having its whole answer.</source>
        <translation>从提交一个请求或一帧，到得到完整结果的时间。</translation>
    </message>
    <message>
        <source>Time to first token: how long a user waits before the answer starts to appear.</source>
        <translation>首 token 时间：用户等待多久回答才开始出现。</translation>
    </message>
    <message>
        <source>Time per output token: the pause between one token of an answer and the next.</source>
        <translation>每输出 token 时间：回答中相邻两个 token 的间隔。</translation>
    </message>
    <message>
        <source>Time per token</source>
        <translation>每 token 时间</translation>
    </message>
    <message>
        <source>Model FLOPs utilisation: the share of the peak rate that goes into the model&apos;s own arithmetic during training.</source>
        <translation>模型算力利用率：训练时用于模型自身计算的峰值算力比例。</translation>
    </message>
    <message>
        <source>Goodput</source>
        <translation>有效训练率</translation>
    </message>
    <message>
        <source>The share of a cluster&apos;s time that is left for training after checkpoints, failures and restarts.</source>
        <translation>扣除检查点、故障和重启后，集群可用于训练的时间比例。</translation>
    </message>
    <message>
        <source>The datasheet&apos;s highest rate without the doubling that vendors claim for sparsity.</source>
        <translation>规格书中的最高算力，不含厂商宣称的稀疏翻倍。</translation>
    </message>
    <message>
        <source>Likely range</source>
        <translation>可能范围</translation>
    </message>
    <message>
        <source>The range in which four in five real measurements are expected to fall.</source>
        <translation>预计五次实测中有四次会落入的范围。</translation>
    </message>
    <message>
        <source>likely</source>
        <translation>可能</translation>
    </message>
    <message>
        <source>A card&apos;s results, kept as they were, so that you can see what your edits change.</source>
        <translation>按原样保留的某张卡片的结果，用来查看你的修改带来了什么变化。</translation>
    </message>
    <message>
        <source>What-if</source>
        <translation>假想</translation>
    </message>
    <message>
        <source>A card whose memory, power, peak or operators you have changed from the real device&apos;s.</source>
        <translation>内存、功耗、峰值或算子被你改得与真实设备不同的卡片。</translation>
    </message>
    <message>
        <source>A chart of the highest rate that a device allows at each intensity: memory sets the slope, and arithmetic the flat roof.</source>
        <translation>表示设备在各算术强度下最高算力的图：内存决定斜线，算力决定平顶。</translation>
    </message>
    <message>
        <source>Ridge point</source>
        <translation>拐点</translation>
    </message>
    <message>
        <source>The intensity at which a roofline turns flat; work to its left waits for memory, and work to its right for arithmetic.</source>
        <translation>Roofline 转为水平处的强度；其左侧的任务等待内存，右侧的任务等待计算。</translation>
    </message>
    <message>
        <source>ridge</source>
        <translation>拐点</translation>
    </message>
    <message>
        <source>Arithmetic intensity</source>
        <translation>算术强度</translation>
    </message>
    <message>
        <source>The operations done for each byte that is moved to or from main memory.</source>
        <translation>每读写主内存一个字节所完成的运算次数。</translation>
    </message>
    <message>
        <source>The bytes that a memory or a link can move in a second.</source>
        <translation>内存或链路每秒能传输的字节数。</translation>
    </message>
    <message>
        <source>Memory-bound</source>
        <translation>访存受限</translation>
    </message>
    <message>
        <source>The speed is set by moving data, so more bandwidth or smaller formats help and a higher peak does not.</source>
        <translation>速度由数据搬运决定，因此更高的带宽或更小的格式有用，更高的峰值没用。</translation>
    </message>
    <message>
        <source>Compute-bound</source>
        <translation>计算受限</translation>
    </message>
    <message>
        <source>The speed is set by arithmetic, so a higher peak or a faster format helps and more bandwidth does not.</source>
        <translation>速度由计算决定，因此更高的峰值或更快的格式有用，更高的带宽没用。</translation>
    </message>
    <message>
        <source>Network-bound</source>
        <translation>网络受限</translation>
    </message>
    <message>
        <source>The speed is set by the devices waiting for each other&apos;s results.</source>
        <translation>速度由各设备等待彼此结果的时间决定。</translation>
    </message>
    <message>
        <source>Host-bound</source>
        <translation>主机受限</translation>
    </message>
    <message>
        <source>The speed is set by the processor that feeds the accelerator, or by work that falls back to it.</source>
        <translation>速度由为加速器供数的处理器，或回退到它的任务决定。</translation>
    </message>
    <message>
        <source>Power-limited</source>
        <translation>功耗受限</translation>
    </message>
    <message>
        <source>The chip has lowered its clock to stay within its power limit.</source>
        <translation>芯片为不超过功耗上限而降低了频率。</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Zeros added so that a small matrix fills the whole array, which cost time and do no useful work.</source>
        <translation>为让小矩阵填满整个阵列而补的零，耗费时间却不做有用功。</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>A word or piece of a word, the unit in which a language model reads and writes.</source>
        <translation>词元，即一个词或词的一部分，是语言模型读写的单位。</translation>
    </message>
    <message>
        <source>The numbers that a model has learnt, which must be held in memory and read for every pass.</source>
        <translation>模型学到的数值，必须存放在内存中，每一遍都要读取。</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>激活值</translation>
    </message>
    <message>
        <source>The intermediate values that pass from one layer of a model to the next.</source>
        <translation>从模型的一层传到下一层的中间值。</translation>
    </message>
    <message>
        <source>The keys and values that a language model keeps for every token of every running request, so that it need not compute them again.</source>
        <translation>语言模型为每个进行中请求的每个 token 保存的键和值，以免重复计算。</translation>
    </message>
    <message>
        <source>One step in a model&apos;s graph, such as a matrix product or a convolution.</source>
        <translation>模型计算图中的一步，例如矩阵乘或卷积。</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>One program that the device runs, for one operator or for several that are fused.</source>
        <translation>设备运行的一个程序，对应一个算子或多个融合的算子。</translation>
    </message>
    <message>
        <source>Fused</source>
        <translation>已融合</translation>
    </message>
    <message>
        <source>Run within the kernel before it, so that its input never travels to main memory.</source>
        <translation>在前一个内核中一并运行，因此其输入无需经过主内存。</translation>
    </message>
    <message>
        <source>Running an operator on another processor, usually the CPU, because the accelerator lacks it.</source>
        <translation>因加速器不支持某算子，而改在另一个处理器（通常是 CPU）上运行它。</translation>
    </message>
    <message>
        <source>falls back</source>
        <translation>回退</translation>
    </message>
    <message>
        <source>fall back</source>
        <translation>回退</translation>
    </message>
    <message>
        <source>Mixture of experts</source>
        <translation>混合专家</translation>
    </message>
    <message>
        <source>A model that holds many sub-networks and sends each token through only a few of them.</source>
        <translation>包含许多子网络、每个 token 只经过其中少数几个的模型。</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>The format in which numbers are stored and multiplied; fewer bits are faster and smaller, but may cost accuracy.</source>
        <translation>数值存储和相乘所用的格式；位数越少越快越小，但可能损失准确率。</translation>
    </message>
    <message>
        <source>32-bit floating point, the most exact and the slowest of the usual formats; TF32 multiplies it with fewer digits.</source>
        <translation>32 位浮点，常用格式中最精确也最慢；TF32 以较少的有效位对它做乘法。</translation>
    </message>
    <message>
        <source>16-bit floating point with the range of FP32 and fewer digits, the usual format for training.</source>
        <translation>16 位浮点，范围与 FP32 相同而有效位更少，是训练的常用格式。</translation>
    </message>
    <message>
        <source>16-bit floating point with more digits than BF16 and a smaller range.</source>
        <translation>16 位浮点，有效位多于 BF16，范围较小。</translation>
    </message>
    <message>
        <source>8-bit floating point, which halves the bytes of BF16 and on recent chips doubles the peak.</source>
        <translation>8 位浮点，字节数是 BF16 的一半，在较新的芯片上峰值翻倍。</translation>
    </message>
    <message>
        <source>4-bit floating point, in which each small group of numbers shares a scale.</source>
        <translation>4 位浮点，每一小组数共用一个缩放因子。</translation>
    </message>
    <message>
        <source>8-bit integers, the usual format of NPUs and FPGAs.</source>
        <translation>8 位整数，NPU 和 FPGA 的常用格式。</translation>
    </message>
    <message>
        <source>4-bit integers with a scale for each group, used to shrink a model&apos;s weights.</source>
        <translation>每组带一个缩放因子的 4 位整数，用于压缩模型权重。</translation>
    </message>
    <message>
        <source>Two of every four weights are zero, which some chips skip to double their peak.</source>
        <translation>每四个权重中有两个为零，有些芯片会跳过它们使峰值翻倍。</translation>
    </message>
    <message>
        <source>Sparsity</source>
        <translation>稀疏</translation>
    </message>
    <message>
        <source>Non-maximum suppression: the last step of object detection, which drops boxes that overlap a better one.</source>
        <translation>非极大值抑制：目标检测的最后一步，丢弃与更优检测框重叠的框。</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>推理</translation>
    </message>
    <message>
        <source>Using a trained model to get answers.</source>
        <translation>使用训练好的模型得到结果。</translation>
    </message>
    <message>
        <source>Prefill</source>
        <translation>预填充</translation>
    </message>
    <message>
        <source>The phase in which a language model reads the whole prompt at once, usually limited by arithmetic.</source>
        <translation>语言模型一次读完整个提示词的阶段，通常受算力限制。</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>解码</translation>
    </message>
    <message>
        <source>The phase in which a language model writes its answer one token at a time, usually limited by memory bandwidth.</source>
        <translation>语言模型逐个 token 生成回答的阶段，通常受内存带宽限制。</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Inputs that are worked on together and share one read of the weights, which raises both throughput and latency.</source>
        <translation>一起处理、共用一次权重读取的一组输入，会同时提高吞吐量和延迟。</translation>
    </message>
    <message>
        <source>The requests that are under way at the same time.</source>
        <translation>同一时刻正在处理的请求。</translation>
    </message>
    <message>
        <source>A load in which requests arrive at random at a given mean rate, and queue when the devices are busy.</source>
        <translation>请求以给定的平均速率随机到达、设备忙时排队的负载。</translation>
    </message>
    <message>
        <source>A cheap draft guesses several tokens, and the model checks them all in one step.</source>
        <translation>由低成本的草稿猜出若干 token，再由模型一步全部验证。</translation>
    </message>
    <message>
        <source>Offload</source>
        <translation>卸载</translation>
    </message>
    <message>
        <source>Keeping what does not fit in the host&apos;s memory, and fetching it over a slower link when it is needed.</source>
        <translation>把装不下的内容放在主机内存中，需要时再通过较慢的链路取回。</translation>
    </message>
    <message>
        <source>The software that runs the model on the device.</source>
        <translation>在设备上运行模型的软件。</translation>
    </message>
    <message>
        <source>The sequences or samples that all devices together work through for one update of the weights.</source>
        <translation>为更新一次权重，所有设备合计处理的序列或样本。</translation>
    </message>
    <message>
        <source>The part of the global batch that one copy of the model works on at a time.</source>
        <translation>全局批次中，模型的一个副本一次处理的那部分。</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>How each weight should change, as the backward pass finds it.</source>
        <translation>反向传播求出的每个权重应有的变化。</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>The rule that turns gradients into new weights, and that keeps running averages for each of them in memory.</source>
        <translation>根据梯度得出新权重的规则，它为每个权重在内存中保存滑动平均值。</translation>
    </message>
    <message>
        <source>Each layer&apos;s matrices are split over several devices, which needs very fast links.</source>
        <translation>把每一层的矩阵切分到多台设备上，需要非常快的链路。</translation>
    </message>
    <message>
        <source>The layers are split into stages on different devices, and micro-batches flow through them.</source>
        <translation>把各层分成若干级放在不同设备上，微批次依次流过。</translation>
    </message>
    <message>
        <source>Data parallel</source>
        <translation>数据并行</translation>
    </message>
    <message>
        <source>Copies of the model train on different data and average their gradients.</source>
        <translation>模型的多个副本用不同的数据训练，并对梯度取平均。</translation>
    </message>
    <message>
        <source>Each long sequence is split over several devices.</source>
        <translation>把每条长序列切分到多台设备上。</translation>
    </message>
    <message>
        <source>The experts of a mixture lie on different devices, and each token is sent to those it needs.</source>
        <translation>各专家位于不同设备上，每个 token 被发送给它需要的专家。</translation>
    </message>
    <message>
        <source>Pipeline bubble</source>
        <translation>流水线气泡</translation>
    </message>
    <message>
        <source>The time that stages stand idle while a pipeline fills and drains.</source>
        <translation>流水线填充和排空期间各级空闲的时间。</translation>
    </message>
    <message>
        <source>bubble</source>
        <translation>气泡</translation>
    </message>
    <message>
        <source>Dividing the optimiser&apos;s state, the gradients and the weights among the copies of a model, to save memory.</source>
        <translation>把优化器状态、梯度和权重分摊到模型的各副本上，以节省内存。</translation>
    </message>
    <message>
        <source>Dropping activations and computing them again in the backward pass, which trades time for memory.</source>
        <translation>丢弃激活值并在反向传播时重新计算，以时间换内存。</translation>
    </message>
    <message>
        <source>Collective</source>
        <translation>集合通信</translation>
    </message>
    <message>
        <source>An exchange in which a group of devices all take part, such as adding up their gradients.</source>
        <translation>一组设备全部参与的数据交换，例如对梯度求和。</translation>
    </message>
    <message>
        <source>Fine-tuning that trains small added matrices and leaves the weights alone; QLoRA also stores the weights in 4 bits.</source>
        <translation>只训练附加的小矩阵而不改动权重的微调方法；QLoRA 还把权重存为 4 位。</translation>
    </message>
    <message>
        <source>Central processing unit: a general processor that runs any program, with few units for matrices.</source>
        <translation>中央处理器：可运行任何程序的通用处理器，矩阵单元很少。</translation>
    </message>
    <message>
        <source>Graphics processing unit: a programmable processor with thousands of parallel lanes and fast memory.</source>
        <translation>图形处理器：具有数千条并行通道和高速内存的可编程处理器。</translation>
    </message>
    <message>
        <source>Tensor processing unit: Google&apos;s accelerator, built around large systolic arrays.</source>
        <translation>张量处理器：Google 的加速器，以大型脉动阵列为核心。</translation>
    </message>
    <message>
        <source>Neural processing unit: a frugal accelerator that runs a fixed set of operators, usually in 8 bits.</source>
        <translation>神经网络处理器：运行固定算子集的低功耗加速器，通常使用 8 位。</translation>
    </message>
    <message>
        <source>Field-programmable gate array: a chip whose logic can be rewired for a model after it is made.</source>
        <translation>现场可编程门阵列：制造完成后仍可针对模型重新布线的芯片。</translation>
    </message>
    <message>
        <source>Application-specific integrated circuit: a chip made for one kind of work, efficient but costly to design and fixed once made.</source>
        <translation>专用集成电路：为一类任务制造的芯片，效率高，但设计昂贵且制成后无法更改。</translation>
    </message>
    <message>
        <source>In a server, a network card with processors that relieve the host; on an FPGA, a ready-made engine for neural networks.</source>
        <translation>在服务器中，指带处理器、可为主机减负的网卡；在 FPGA 上，指现成的神经网络引擎。</translation>
    </message>
    <message>
        <source>Systolic array</source>
        <translation>脉动阵列</translation>
    </message>
    <message>
        <source>A grid of multipliers that pass numbers to their neighbours, so that each value read from memory is used many times.</source>
        <translation>由乘法器组成的阵列，各单元把数传给邻居，使每个从内存读出的值被多次使用。</translation>
    </message>
    <message>
        <source>Matrix unit</source>
        <translation>矩阵单元</translation>
    </message>
    <message>
        <source>The part of a chip that multiplies matrices and gives it its peak rate.</source>
        <translation>芯片中做矩阵乘、决定其峰值算力的部分。</translation>
    </message>
    <message>
        <source>The part of a chip that does the element-by-element work between matrix products, at a far lower rate.</source>
        <translation>芯片中负责矩阵乘之间逐元素运算的部分，算力低得多。</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>The computer that an accelerator is plugged into, and that feeds it work.</source>
        <translation>加速器所插入并为其分派任务的计算机。</translation>
    </message>
    <message>
        <source>High-bandwidth memory: DRAM stacked beside the processor, very fast but small and dear.</source>
        <translation>高带宽内存：堆叠在处理器旁的 DRAM，速度极快，但容量小、价格高。</translation>
    </message>
    <message>
        <source>A device&apos;s main memory, on chips of its own.</source>
        <translation>设备的主内存，位于独立的芯片上。</translation>
    </message>
    <message>
        <source>On-chip memory</source>
        <translation>片上内存</translation>
    </message>
    <message>
        <source>Small, very fast memory on the processor itself.</source>
        <translation>位于处理器内部、容量小而速度极快的内存。</translation>
    </message>
    <message>
        <source>A ready-made multiplier block within an FPGA.</source>
        <translation>FPGA 内现成的乘法器模块。</translation>
    </message>
    <message>
        <source>Look-up table: the smallest piece of an FPGA&apos;s programmable logic.</source>
        <translation>查找表：FPGA 可编程逻辑的最小单元。</translation>
    </message>
    <message>
        <source>Dataflow</source>
        <translation>数据流</translation>
    </message>
    <message>
        <source>A design that gives each layer hardware of its own, so that inputs stream through all layers at once.</source>
        <translation>为每一层配备专属硬件的设计，使输入同时流经所有层。</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Overlay</translation>
    </message>
    <message>
        <source>A general engine built from an FPGA&apos;s logic, which runs a model layer by layer.</source>
        <translation>用 FPGA 逻辑搭建的通用引擎，逐层运行模型。</translation>
    </message>
    <message>
        <source>The most that a chip may draw for any length of time.</source>
        <translation>芯片可长时间消耗的最大功率。</translation>
    </message>
    <message>
        <source>Power usage effectiveness: all the power that a data centre draws, divided by what reaches its computers.</source>
        <translation>电能使用效率：数据中心的总功耗除以其计算设备的功耗。</translation>
    </message>
    <message>
        <source>Facility</source>
        <translation>设施</translation>
    </message>
    <message>
        <source>The whole data centre, with its cooling and its losses in power supply.</source>
        <translation>整个数据中心，包括制冷和供电损耗。</translation>
    </message>
    <message>
        <source>Greenhouse gases, counted as the carbon dioxide that would warm as much.</source>
        <translation>温室气体，按增温效应相同的二氧化碳量计。</translation>
    </message>
    <message>
        <source>All that buying and running the hardware costs over its years of service, less what it sells for afterwards.</source>
        <translation>硬件在使用年限内购买和运行的全部费用，减去事后的转售所得。</translation>
    </message>
    <message>
        <source>The mean load as a share of the peak demand that the hardware was sized for.</source>
        <translation>平均负载占硬件所按峰值需求的比例。</translation>
    </message>
    <message>
        <source>Break-even</source>
        <translation>盈亏平衡</translation>
    </message>
    <message>
        <source>The utilisation, time or volume at which two choices cost the same.</source>
        <translation>两种选择成本相同时的利用率、时间或产量。</translation>
    </message>
    <message>
        <source>Renting by the hour with no commitment, at the highest price.</source>
        <translation>按小时租用，无需承诺，价格最高。</translation>
    </message>
    <message>
        <source>Renting spare capacity cheaply, which the provider may take back at any time.</source>
        <translation>低价租用闲置算力，供应商可随时收回。</translation>
    </message>
    <message>
        <source>The engineers&apos; work of making a model run on a device&apos;s own software.</source>
        <translation>工程师让模型在设备自有软件上运行起来的工作。</translation>
    </message>
    <message>
        <source>The interest on the money that is tied up in the hardware.</source>
        <translation>硬件所占用资金的利息。</translation>
    </message>
    <message>
        <source>A score from 0 to 1 for how many models, frameworks, formats and suppliers a device leaves open to you.</source>
        <translation>0 到 1 的得分，衡量设备给你留下多少模型、框架、格式和供应商可选。</translation>
    </message>
    <message>
        <source>Lock-in</source>
        <translation>厂商锁定</translation>
    </message>
    <message>
        <source>Being tied to one vendor&apos;s hardware, software or cloud.</source>
        <translation>被绑定在某一家厂商的硬件、软件或云上。</translation>
    </message>
    <message>
        <source>The choices that no other choice beats on both axes at once.</source>
        <translation>没有其他方案能在两个维度上同时胜过的那些方案。</translation>
    </message>
    <message>
        <source>The harmonic mean of a device&apos;s efficiency over several workloads, which is zero if one of them does not run.</source>
        <translation>设备在多个工作负载上效率的调和平均值；只要有一个无法运行即为零。</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>gradients</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>optimiser</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>activations</source>
        <translation>激活值</translation>
    </message>
    <message>
        <source>buffers</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>reserved</source>
        <translation>预留</translation>
    </message>
    <message>
        <source>Share of the memory</source>
        <translation>内存占比</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>devices</source>
        <translation>台设备</translation>
    </message>
    <message>
        <source>share reached</source>
        <translation>达成率</translation>
    </message>
    <message>
        <source>The Breakdown tab shows what takes the rest of the peak.</source>
        <translation>“分解”页显示其余峰值的去向。</translation>
    </message>
    <message>
        <source>at rest</source>
        <translation>空闲部分</translation>
    </message>
    <message>
        <source>for the work</source>
        <translation>工作部分</translation>
    </message>
    <message>
        <source>The second part grows with how busy the arithmetic and the memory are.</source>
        <translation>第二部分随计算单元和内存的繁忙程度增加。</translation>
    </message>
    <message>
        <source>Power at the system</source>
        <translation>系统功耗</translation>
    </message>
    <message>
        <source>Power at the facility</source>
        <translation>设施功耗</translation>
    </message>
    <message>
        <source>peak TOPS</source>
        <translation>峰值 TOPS</translation>
    </message>
    <message>
        <source>achieved TOPS</source>
        <translation>实际 TOPS</translation>
    </message>
    <message>
        <source>TOPS per watt at the facility</source>
        <translation>设施级每瓦 TOPS</translation>
    </message>
    <message>
        <source>TOPS per watt at the system</source>
        <translation>系统级每瓦 TOPS</translation>
    </message>
    <message>
        <source>TOPS per watt at the chip</source>
        <translation>芯片级每瓦 TOPS</translation>
    </message>
    <message>
        <source>Power and TOPS per watt</source>
        <translation>功耗与每瓦 TOPS</translation>
    </message>
    <message>
        <source>peak demand in %1</source>
        <translation>峰值需求（%1）</translation>
    </message>
    <message>
        <source>%1 for each device</source>
        <translation>每台设备的 %1</translation>
    </message>
    <message>
        <source>kWh at the meter</source>
        <translation>电表 kWh</translation>
    </message>
    <message>
        <source>Total, %1</source>
        <translation>总计（%1）</translation>
    </message>
    <message>
        <source>rent for a device-hour</source>
        <translation>每设备小时租金</translation>
    </message>
    <message>
        <source>device-hours</source>
        <translation>设备小时数</translation>
    </message>
    <message>
        <source>Work done</source>
        <translation>完成的工作量</translation>
    </message>
    <message>
        <source>utilisation</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>seconds of service</source>
        <translation>使用秒数</translation>
    </message>
    <message>
        <source>work done</source>
        <translation>完成的工作量</translation>
    </message>
    <message>
        <source>Cost, the cheapest way: %1</source>
        <translation>最便宜方式的成本：%1</translation>
    </message>
    <message>
        <source>Least time for the memory traffic</source>
        <translation>访存的最短时间</translation>
    </message>
    <message>
        <source>bytes moved</source>
        <translation>搬运的字节数</translation>
    </message>
    <message>
        <source>bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>Least time for the arithmetic</source>
        <translation>计算的最短时间</translation>
    </message>
    <message>
        <source>operations</source>
        <translation>运算量</translation>
    </message>
    <message>
        <source>the longer least time</source>
        <translation>两个最短时间中的较长者</translation>
    </message>
    <message>
        <source>share of the roof reached</source>
        <translation>屋顶线达成率</translation>
    </message>
    <message>
        <source>The share comes from timing each operator with its padding, overheads and communication; the Graph tab has them all.</source>
        <translation>达成率由逐个计算算子耗时（含填充、开销和通信）得出；“计算图”页列出了全部算子。</translation>
    </message>
    <message>
        <source>Bytes that a device moves in a decode step</source>
        <translation>单台设备在一个解码步骤中搬运的字节数</translation>
    </message>
    <message>
        <source>Time of a decode step</source>
        <translation>一个解码步骤的耗时</translation>
    </message>
    <message>
        <source>decode step</source>
        <translation>解码步骤</translation>
    </message>
    <message>
        <source>waiting for other requests&apos; prompts</source>
        <translation>等待其他请求的提示词</translation>
    </message>
    <message>
        <source>tokens for each step</source>
        <translation>每步 token 数</translation>
    </message>
    <message>
        <source>Time of a request</source>
        <translation>一个请求的耗时</translation>
    </message>
    <message>
        <source>time per token</source>
        <translation>每 token 时间</translation>
    </message>
    <message>
        <source>decoded tokens</source>
        <translation>解码的 token 数</translation>
    </message>
    <message>
        <source>time to first token</source>
        <translation>首 token 时间</translation>
    </message>
    <message>
        <source>Time of a prefill pass</source>
        <translation>一遍预填充的耗时</translation>
    </message>
    <message>
        <source>tokens a request</source>
        <translation>每请求 token 数</translation>
    </message>
    <message>
        <source>Throughput in %1</source>
        <translation>吞吐量（%1）</translation>
    </message>
    <message>
        <source>requests a second</source>
        <translation>每秒请求数</translation>
    </message>
    <message>
        <source>requests under way</source>
        <translation>进行中的请求数</translation>
    </message>
    <message>
        <source>time of a request</source>
        <translation>一个请求的耗时</translation>
    </message>
    <message>
        <source>This is Little&apos;s law.</source>
        <translation>这就是利特尔定律。</translation>
    </message>
    <message>
        <source>time of a step</source>
        <translation>单步耗时</translation>
    </message>
    <message>
        <source>global batch</source>
        <translation>全局批大小</translation>
    </message>
    <message>
        <source>goodput</source>
        <translation>有效训练率</translation>
    </message>
    <message>
        <source>sequence length</source>
        <translation>序列长度</translation>
    </message>
    <message>
        <source>Time of one step</source>
        <translation>单步耗时</translation>
    </message>
    <message>
        <source>MFU</source>
        <translation>MFU</translation>
    </message>
    <message>
        <source>operations, forward and backward</source>
        <translation>前向和反向的运算量</translation>
    </message>
    <message>
        <source>passes for each device</source>
        <translation>每台设备的遍数</translation>
    </message>
    <message>
        <source>Time to train</source>
        <translation>训练时间</translation>
    </message>
    <message>
        <source>size of the run</source>
        <translation>训练规模</translation>
    </message>
    <message>
        <source>Time from one round to the next</source>
        <translation>相邻两轮的间隔</translation>
    </message>
    <message>
        <source>resize</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>transfer</source>
        <translation>传输</translation>
    </message>
    <message>
        <source>on the main engine</source>
        <translation>主引擎上</translation>
    </message>
    <message>
        <source>NMS</source>
        <translation>NMS</translation>
    </message>
    <message>
        <source>queue</source>
        <translation>排队</translation>
    </message>
    <message>
        <source>Where these stages overlap, a round is shorter than the latency.</source>
        <translation>这些阶段重叠时，一轮的时间短于延迟。</translation>
    </message>
    <message>
        <source>batch size</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>batches in a round</source>
        <translation>每轮批次数</translation>
    </message>
    <message>
        <source>time of a round</source>
        <translation>一轮的耗时</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>A language model</source>
        <translation>语言模型</translation>
    </message>
    <message>
        <source>A network that runs in one pass</source>
        <translation>单遍运行的网络</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Active for a token</source>
        <translation>每 token 激活参数</translation>
    </message>
    <message>
        <source>Multiply-adds a pass</source>
        <translation>每遍乘加次数</translation>
    </message>
    <message>
        <source>Operations a pass</source>
        <translation>每遍运算量</translation>
    </message>
    <message>
        <source>Operations a token</source>
        <translation>每 token 运算量</translation>
    </message>
    <message>
        <source>KV cache a token</source>
        <translation>每 token KV 缓存</translation>
    </message>
    <message>
        <source>Longest context</source>
        <translation>最长上下文</translation>
    </message>
    <message>
        <source>Nearest format</source>
        <translation>最接近的格式</translation>
    </message>
    <message>
        <source>Weights in the file</source>
        <translation>文件中的权重</translation>
    </message>
    <message>
        <source>compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>prefill</source>
        <translation>预填充</translation>
    </message>
    <message>
        <source>matrix unit</source>
        <translation>矩阵单元</translation>
    </message>
    <message>
        <source>vector unit</source>
        <translation>向量单元</translation>
    </message>
    <message>
        <source>fallback processor</source>
        <translation>回退处理器</translation>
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
        <translation>引用</translation>
    </message>
    <message>
        <source>derived</source>
        <translation>推导</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>你的</translation>
    </message>
    <message>
        <source>Prefill tokens/s</source>
        <translation>预填充 token/s</translation>
    </message>
    <message>
        <source>Decode tokens/s</source>
        <translation>解码 token/s</translation>
    </message>
    <message>
        <source>Time to first token (ms)</source>
        <translation>首 token 时间（ms）</translation>
    </message>
    <message>
        <source>Time per token (ms)</source>
        <translation>每 token 时间（ms）</translation>
    </message>
    <message>
        <source>Time to first token, p99 (ms)</source>
        <translation>首 token 时间，p99（ms）</translation>
    </message>
    <message>
        <source>Tokens/s per device</source>
        <translation>每设备 token/s</translation>
    </message>
    <message>
        <source>Latency (ms)</source>
        <translation>延迟（ms）</translation>
    </message>
    <message>
        <source>Inputs/s</source>
        <translation>输入/s</translation>
    </message>
    <message>
        <source>vision encoder</source>
        <translation>视觉编码器</translation>
    </message>
    <message>
        <source>decode</source>
        <translation>解码</translation>
    </message>
    <message>
        <source>forward</source>
        <translation>前向</translation>
    </message>
    <message>
        <source>backward</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>inference</source>
        <translation>推理</translation>
    </message>
    <message>
        <source>system</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>facility</source>
        <translation>设施</translation>
    </message>
    <message>
        <source>tokens/s</source>
        <translation>token/s</translation>
    </message>
    <message>
        <source>frames/s</source>
        <translation>帧/s</translation>
    </message>
    <message>
        <source>samples/s</source>
        <translation>样本/s</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>weights %1</source>
        <translation>权重 %1</translation>
    </message>
    <message>
        <source>KV cache %1</source>
        <translation>KV 缓存 %1</translation>
    </message>
    <message>
        <source>gradients %1</source>
        <translation>梯度 %1</translation>
    </message>
    <message>
        <source>optimiser %1</source>
        <translation>优化器 %1</translation>
    </message>
    <message>
        <source>activations %1</source>
        <translation>激活值 %1</translation>
    </message>
    <message>
        <source>buffers %1</source>
        <translation>缓冲区 %1</translation>
    </message>
    <message>
        <source>reserved %1</source>
        <translation>预留 %1</translation>
    </message>
    <message>
        <source>Needs %1 of %2</source>
        <translation>需要 %1，仅有 %2</translation>
    </message>
    <message>
        <source>No card keeps up with %1 %2</source>
        <translation>没有卡片能跟上 %1 %2</translation>
    </message>
    <message>
        <source>%1 lasts longest: %2 hours at %3 %4</source>
        <translation>%1 续航最久：%3 %4 时 %2 小时</translation>
    </message>
    <message>
        <source>too slow</source>
        <translation>太慢</translation>
    </message>
    <message>
        <source>%1 flat out and %2 at rest</source>
        <translation>满载 %1，空闲 %2</translation>
    </message>
    <message>
        <source>Battery life</source>
        <translation>电池续航</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>Life on a battery of %1 Wh</source>
        <translation>%1 Wh 电池的续航</translation>
    </message>
    <message>
        <source>demand</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>The whole system at the demand</source>
        <translation>按需求运行时的整个系统</translation>
    </message>
    <message>
        <source>At rest</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Most idle and host powers are assumptions. Set them and the battery under More in the inspector. A token&apos;s joules include its share of the prompt.</source>
        <translation>空闲功耗和主机功耗大多是假设值，可在检查器的“更多”中连同电池一起设置。每个 token 的焦耳数包含其分摊的提示词。</translation>
    </message>
    <message>
        <source>Most idle and host powers are assumptions. Set them, the sensor, the wake-up and the battery under More in the inspector.</source>
        <translation>空闲功耗和主机功耗大多是假设值，可在检查器的“更多”中连同传感器、唤醒和电池一起设置。</translation>
    </message>
    <message>
        <source>with fallback to the CPU</source>
        <translation>有回退到 CPU</translation>
    </message>
    <message>
        <source>Does not fit this part</source>
        <translation>此器件装不下</translation>
    </message>
    <message>
        <source>Overlay, %1</source>
        <translation>Overlay，%1</translation>
    </message>
    <message>
        <source>Dataflow, %1</source>
        <translation>数据流，%1</translation>
    </message>
    <message>
        <source>Overlay or dataflow design</source>
        <translation>Overlay 还是数据流设计</translation>
    </message>
    <message>
        <source>An overlay runs any model that fits its DRAM; a dataflow design must hold every weight on the chip</source>
        <translation>Overlay 可运行任何装得进其 DRAM 的模型；数据流设计必须把全部权重放在片上</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Resources are rough assumptions, not a synthesis report, and a model must be retrained for 4 bits or fewer. Choose the runtime FINN under More in the inspector to put a dataflow design on the card.</source>
        <translation>资源用量是粗略假设，并非综合报告；4 位及以下需要重新训练模型。在检查器的“更多”中选择 FINN 运行时，即可在卡片上使用数据流设计。</translation>
    </message>
    <message>
        <source>%1 · %2 %3</source>
        <translation>%1 · %2 %3</translation>
    </message>
    <message>
        <source>%1 of weights are read again for each batch</source>
        <translation>每个批次都要重新读取 %1 权重</translation>
    </message>
    <message>
        <source>All weights stay on the chip</source>
        <translation>全部权重留在片上</translation>
    </message>
    <message>
        <source>The model is loaded in %1 parts</source>
        <translation>模型分 %1 部分加载</translation>
    </message>
    <message>
        <source>%1 is fastest at batch 1; %2 overtakes it at batch %3</source>
        <translation>批大小为 1 时 %1 最快；批大小为 %3 时被 %2 超过</translation>
    </message>
    <message>
        <source>%1 is fastest at every batch size</source>
        <translation>任何批大小下都是 %1 最快</translation>
    </message>
    <message>
        <source>Latency by stage</source>
        <translation>各阶段延迟</translation>
    </message>
    <message>
        <source>%1: %2 of the latency is off the main engine</source>
        <translation>%1：%2 的延迟发生在主引擎之外</translation>
    </message>
    <message>
        <source>Where stages overlap, the rate is above 1 ÷ latency.</source>
        <translation>各阶段重叠时，速率高于 1 ÷ 延迟。</translation>
    </message>
    <message>
        <source>Speed against batch size</source>
        <translation>速度与批大小</translation>
    </message>
    <message>
        <source>Minutes flat out</source>
        <translation>满载分钟数</translation>
    </message>
    <message>
        <source>Draws %1 and can shed %2</source>
        <translation>功耗 %1，散热能力 %2</translation>
    </message>
    <message>
        <source>Burst and sustained speed</source>
        <translation>突发速度与持续速度</translation>
    </message>
    <message>
        <source>%1 keeps %2 of its speed after %3</source>
        <translation>%1 在 %3 后保持 %2 的速度</translation>
    </message>
    <message>
        <source>Every card sheds its heat and keeps its speed</source>
        <translation>每张卡片都能散热并保持速度</translation>
    </message>
    <message>
        <source>Temperature budget</source>
        <translation>温度预算</translation>
    </message>
    <message>
        <source>Of the allowed rise</source>
        <translation>占允许温升</translation>
    </message>
    <message>
        <source>%1 draws %2 and can shed %3</source>
        <translation>%1 功耗 %2，散热能力 %3</translation>
    </message>
    <message>
        <source>the clock falls</source>
        <translation>开始降频</translation>
    </message>
    <message>
        <source>Assumed: the housing warms up with a time constant of four minutes, and a card with no cooling figure sheds its full rating.</source>
        <translation>假设：外壳以四分钟的时间常数升温；没有散热数据的卡片可散出全部额定功耗。</translation>
    </message>
    <message>
        <source>supported</source>
        <translation>支持</translation>
    </message>
    <message>
        <source>Click to give the engine this operator</source>
        <translation>点击让引擎支持此算子</translation>
    </message>
    <message>
        <source>Click to take this operator from the engine</source>
        <translation>点击让引擎不再支持此算子</translation>
    </message>
    <message>
        <source>Operator support</source>
        <translation>算子支持</translation>
    </message>
    <message>
        <source>Operator support on %1</source>
        <translation>%1 的算子支持</translation>
    </message>
    <message>
        <source>%1 can be programmed to run any operator. Select an NPU or an FPGA to see what falls back.</source>
        <translation>%1 可通过编程运行任何算子。选择 NPU 或 FPGA 可查看哪些算子回退。</translation>
    </message>
    <message>
        <source>On the engine</source>
        <translation>引擎支持</translation>
    </message>
    <message>
        <source>If switched</source>
        <translation>切换后</translation>
    </message>
    <message>
        <source>Click a row to switch its support, as a what-if</source>
        <translation>点击某行，假想切换其支持状态</translation>
    </message>
    <message>
        <source>Benchmark the real model with your own inputs. On %1, expect %2 to %3 %4.</source>
        <translation>用自己的输入对真实模型做基准测试。在 %1 上，预计为 %2 到 %3 %4。</translation>
    </message>
    <message>
        <source>Measure power under sustained load, once the hardware is warm. Expect about %1 at the chips and %2 for the system.</source>
        <translation>待硬件升温后，在持续负载下测量功耗。预计芯片约 %1，系统约 %2。</translation>
    </message>
    <message>
        <source>Check accuracy after quantisation to %1, on your own test set.</source>
        <translation>用自己的测试集检查量化到 %1 后的准确率。</translation>
    </message>
    <message>
        <source>Check accuracy on your own test set before and after any quantisation.</source>
        <translation>在任何量化前后，都用自己的测试集检查准确率。</translation>
    </message>
    <message>
        <source>Plan network and storage: test the collectives across all nodes, the rate at which data is read, and the time to write and restore a checkpoint.</source>
        <translation>规划网络和存储：测试跨所有节点的集合通信、数据读取速率，以及写入和恢复检查点的时间。</translation>
    </message>
    <message>
        <source>Plan network and storage: room for the model and its update, and the link that brings it.</source>
        <translation>规划网络和存储：为模型及其更新留出空间，并准备好传输链路。</translation>
    </message>
    <message>
        <source>Plan network and storage: the links between devices, the traffic to users, and the time that a new replica takes to load its weights.</source>
        <translation>规划网络和存储：设备间链路、面向用户的流量，以及新副本加载权重所需的时间。</translation>
    </message>
    <message>
        <source>Compile the model with the vendor&apos;s tools and see what leaves the main engine. Rafter expects: %1.</source>
        <translation>用厂商的工具编译模型，看看哪些算子离开主引擎。Rafter 预计：%1。</translation>
    </message>
    <message>
        <source>Get quotes, enter them among the study&apos;s assumptions, and see whether the choice holds.</source>
        <translation>询价并填入研究的假设中，看看结论是否依然成立。</translation>
    </message>
    <message>
        <source>Every figure in this report is an estimate; nothing was run. Rafter splits the model&apos;s graph over the devices and times each operator from its arithmetic and its memory traffic, on the unit that the toolchain would give it. A schedule for serving, training or frames then adds queues, exchanges between devices and the host&apos;s work. Power follows from how busy the units and the memory are.</source>
        <translation>本报告中的所有数字都是估算值，未实际运行任何程序。Rafter 把模型的计算图切分到各设备上，并在工具链会分配的单元上，根据运算量和访存量计算每个算子的耗时。随后由推理服务、训练或逐帧处理的调度模型加上排队、设备间通信和主机工作。功耗由各单元和内存的繁忙程度得出。</translation>
    </message>
    <message>
        <source>Recommendation</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Main risks</source>
        <translation>主要风险</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Each line is the most that one device can do: memory limits it on the slope, and compute on the flat. Each marker is a phase of the workload, in its card&apos;s shape.</source>
        <translation>每条线是单台设备的能力上限：斜线段受内存限制，水平段受算力限制。每个标记是工作负载的一个阶段，形状与其卡片一致。</translation>
    </message>
    <message>
        <source>Most idle and host powers are assumptions.</source>
        <translation>空闲功耗和主机功耗大多是假设值。</translation>
    </message>
    <message>
        <source>Cost and flexibility</source>
        <translation>成本与灵活性</translation>
    </message>
    <message>
        <source>Energy efficiency</source>
        <translation>能效</translation>
    </message>
    <message>
        <source>Each device in detail</source>
        <translation>各设备详情</translation>
    </message>
    <message>
        <source>Other workloads</source>
        <translation>其他工作负载</translation>
    </message>
    <message>
        <source>Method and accuracy</source>
        <translation>方法与准确度</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Checklist for the pilot</source>
        <translation>试点检查清单</translation>
    </message>
    <message>
        <source>Untitled study</source>
        <translation>未命名研究</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Power, %1</source>
        <translation>功耗，%1</translation>
    </message>
    <message>
        <source>Devices for the job</source>
        <translation>任务所需设备数</translation>
    </message>
    <message>
        <source>Lowest total cost</source>
        <translation>最低总成本</translation>
    </message>
    <message>
        <source>%1 †</source>
        <translation>%1 †</translation>
    </message>
    <message>
        <source>† marks what this study sets; all else is Rafter&apos;s default</source>
        <translation>† 表示本研究设定的值；其余为 Rafter 的默认值</translation>
    </message>
    <message>
        <source>How each card runs it</source>
        <translation>各卡片的运行方式</translation>
    </message>
    <message>
        <source>Misses a target</source>
        <translation>未达目标</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>共 %1</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>功耗 %1</translation>
    </message>
    <message>
        <source>Does not run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>Costed for equal work: %1</source>
        <translation>按同等工作量计算成本：%1</translation>
    </message>
    <message>
        <source>* marks a what-if: a device whose figures were edited.</source>
        <translation>* 表示假想设备，即数据被修改过的设备。</translation>
    </message>
    <message>
        <source>More is better; whiskers are the likely range</source>
        <translation>越高越好；误差线为可能范围</translation>
    </message>
    <message>
        <source>Less is better; owned or rented, whichever is cheaper</source>
        <translation>越低越好；取自购和租用中较便宜者</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Hardware comparison</source>
        <translation>硬件比较</translation>
    </message>
    <message>
        <source>TP: tensor, CP: context, PP: pipeline, DP: data and EP: expert parallelism</source>
        <translation>TP：张量并行，CP：上下文并行，PP：流水线并行，DP：数据并行，EP：专家并行</translation>
    </message>
    <message>
        <source>A step takes %1</source>
        <translation>每步耗时 %1</translation>
    </message>
    <message>
        <source>Each product is shared by %1 devices in a row.</source>
        <translation>每次矩阵乘由一行中的 %1 台设备分担。</translation>
    </message>
    <message>
        <source>Each sequence is shared by the %1 rows of a box.</source>
        <translation>每条序列由一个方框中的 %1 行分担。</translation>
    </message>
    <message>
        <source>The experts are spread over %1 devices.</source>
        <translation>专家分布在 %1 台设备上。</translation>
    </message>
    <message>
        <source>Each square is one device.</source>
        <translation>每个方块代表一台设备。</translation>
    </message>
    <message>
        <source>Fastest layouts</source>
        <translation>最快的并行方案</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>切分</translation>
    </message>
    <message>
        <source>The best of each kind, of %1 layouts for %2. Click one to use it.</source>
        <translation>%2 的 %1 种并行方案中每类最优者。点击即可采用。</translation>
    </message>
    <message>
        <source>One %1 holds it all</source>
        <translation>一台 %1 即可全部容纳</translation>
    </message>
    <message>
        <source>%1 × %2 as %3</source>
        <translation>%1 × %2，按 %3 切分</translation>
    </message>
    <message>
        <source>%1 pipeline stages</source>
        <translation>%1 个流水线级</translation>
    </message>
    <message>
        <source>all layers</source>
        <translation>所有层</translation>
    </message>
    <message>
        <source>%1 copies</source>
        <translation>%1 个副本</translation>
    </message>
    <message>
        <source>one copy</source>
        <translation>一个副本</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>并行方案</translation>
    </message>
    <message>
        <source>Estimating other device counts…</source>
        <translation>正在估算其他设备数量…</translation>
    </message>
    <message>
        <source>Speed against device count</source>
        <translation>速度与设备数量</translation>
    </message>
    <message>
        <source>ideal</source>
        <translation>理想</translation>
    </message>
    <message>
        <source>done in %1</source>
        <translation>%1内完成</translation>
    </message>
    <message>
        <source>%1 keeps %2 of the ideal on %3 devices</source>
        <translation>%1 在 %3 台设备上保持理想值的 %2</translation>
    </message>
    <message>
        <source>Each count has its own best layout, at a global batch of %1, with failures.</source>
        <translation>每种数量都采用各自的最佳并行方案，全局批大小为 %1，计入故障。</translation>
    </message>
    <message>
        <source>Cost against device count</source>
        <translation>成本与设备数量</translation>
    </message>
    <message>
        <source>For the run</source>
        <translation>整次训练</translation>
    </message>
    <message>
        <source>%1: %2 on %3 devices, %4 on %5</source>
        <translation>%1：%3 台设备时 %2，%5 台时 %4</translation>
    </message>
    <message>
        <source>No price is known for these devices.</source>
        <translation>这些设备的价格未知。</translation>
    </message>
    <message>
        <source>recomputation</source>
        <translation>重计算</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>exposed communication</source>
        <translation>未掩盖的通信</translation>
    </message>
    <message>
        <source>%2 MFU · %1</source>
        <translation>%2 MFU · %1</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1：%2（%3）</translation>
    </message>
    <message>
        <source>Waits %1 for %2</source>
        <translation>等待%2：%1</translation>
    </message>
    <message>
        <source>%1 spends %2 of a step on the model&apos;s own arithmetic</source>
        <translation>%1 一步中有 %2 用于模型自身计算</translation>
    </message>
    <message>
        <source>%1 spends %2 of a step on the model&apos;s own arithmetic, the most of any card</source>
        <translation>%1 一步中有 %2 用于模型自身计算，在所有卡片中最高</translation>
    </message>
    <message>
        <source>Memory of the fullest device</source>
        <translation>最满设备的内存</translation>
    </message>
    <message>
        <source>Activations, kept for the backward pass, take %1 of what is in use</source>
        <translation>为反向传播保留的激活值占已用内存的 %1</translation>
    </message>
    <message>
        <source>Stages stand idle for %1 of a step</source>
        <translation>各级在一步中有 %1 的时间空闲</translation>
    </message>
    <message>
        <source>One stage, so no pipeline to fill</source>
        <translation>只有一级，无需填充流水线</translation>
    </message>
    <message>
        <source>Drawn: %1 of %2 stages</source>
        <translation>图中为 %2 级中的 %1 级</translation>
    </message>
    <message>
        <source>Drawn: %1 of %2 micro-batches</source>
        <translation>图中为 %2 个微批次中的 %1 个</translation>
    </message>
    <message>
        <source>Pipeline timeline</source>
        <translation>流水线时间轴</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>级</translation>
    </message>
    <message>
        <source>Starts, of the step</source>
        <translation>开始（占一步）</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Eight runs in ten should lie between the two.</source>
        <translation>十次运行中应有八次落在两者之间。</translation>
    </message>
    <message>
        <source>likely from</source>
        <translation>可能下限</translation>
    </message>
    <message>
        <source>likely up to</source>
        <translation>可能上限</translation>
    </message>
    <message>
        <source>%1 needs %3 for %2 tokens</source>
        <translation>%1 训练 %2 token 需要 %3</translation>
    </message>
    <message>
        <source>%1 needs %3 for %2 samples</source>
        <translation>%1 训练 %2 样本需要 %3</translation>
    </message>
    <message>
        <source>From the errors of past estimates against measurements.</source>
        <translation>根据以往估算相对实测的误差得出。</translation>
    </message>
    <message>
        <source>Assumed: a failure every %1, which costs %2 and the work since the last checkpoint. One is written every %3 and takes %4.</source>
        <translation>假设：每 %1 发生一次故障，损失 %2 以及上个检查点之后的工作。每 %3 写一次检查点，耗时 %4。</translation>
    </message>
    <message>
        <source>%1 as %2; the chance of being in time is %3. Click to use this count.</source>
        <translation>按 %2 需 %1；按时完成的概率为 %3。点击即可采用此数量。</translation>
    </message>
    <message>
        <source>The soonest is %1, on %2 devices: a global batch of %3 cannot feed more to any gain.</source>
        <translation>最快为 %1，使用 %2 台设备：全局批大小为 %3 时，再增加设备也没有收益。</translation>
    </message>
    <message>
        <source>Chance in time</source>
        <translation>按时概率</translation>
    </message>
    <message>
        <source>Devices needed</source>
        <translation>所需设备数</translation>
    </message>
    <message>
        <source>Device-hours</source>
        <translation>设备小时</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能耗</translation>
    </message>
    <message>
        <source>With hosts and cooling, while it runs. The Cost tab adds the cluster&apos;s idle time between runs.</source>
        <translation>运行期间的能耗，含主机和制冷。“成本”页还会加上两次训练之间集群的空闲时间。</translation>
    </message>
    <message>
        <source>Tonnes of CO₂e</source>
        <translation>CO₂e 吨数</translation>
    </message>
    <message>
        <source>From that energy, on the grid chosen in the Cost tab.</source>
        <translation>由上述能耗产生，按“成本”页所选电网计。</translation>
    </message>
    <message>
        <source>Likely %1 to %2</source>
        <translation>可能为 %1 到 %2</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>天数</translation>
    </message>
    <message>
        <source>%1 tokens, failures included</source>
        <translation>%1 token，计入故障</translation>
    </message>
    <message>
        <source>%1 samples, failures included</source>
        <translation>%1 样本，计入故障</translation>
    </message>
    <message>
        <source>deadline</source>
        <translation>期限</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>整次训练</translation>
    </message>
    <message>
        <source>Model FLOPs utilisation: the model&apos;s own operations, as a share of the peak.</source>
        <translation>模型算力利用率：模型自身的运算量占峰值的比例。</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Devices wait for each other %1 of the time, mostly for %2.</source>
        <translation>各设备有 %1 的时间在互相等待，主要是等%2。</translation>
    </message>
    <message>
        <source>Storage cannot deliver the data fast enough, so the devices wait %1 of the time.</source>
        <translation>存储供数不够快，设备有 %1 的时间在等待。</translation>
    </message>
    <message>
        <source>The host&apos;s cores cannot prepare the input fast enough, so the devices wait %1 of the time.</source>
        <translation>主机核心准备输入不够快，设备有 %1 的时间在等待。</translation>
    </message>
    <message>
        <source>Moving offloaded state to and from the host takes %1 of the time.</source>
        <translation>与主机之间搬运已卸载的状态占 %1 的时间。</translation>
    </message>
    <message>
        <source>Launching kernels, and freeing buffers in a memory that is full, take %1 of the time.</source>
        <translation>启动内核以及在已满的内存中释放缓冲区占 %1 的时间。</translation>
    </message>
    <message>
        <source>The kernels are so short that starting them takes %1 of the time.</source>
        <translation>内核太短，启动它们占了 %1 的时间。</translation>
    </message>
    <message>
        <source>Recomputing activations that it does not keep takes %1 of the time.</source>
        <translation>重新计算未保留的激活值占 %1 的时间。</translation>
    </message>
    <message>
        <source>Norms, activations, the optimiser and other work that waits on memory take %1 of the time.</source>
        <translation>归一化、激活、优化器及其他等待内存的工作占 %1 的时间。</translation>
    </message>
    <message>
        <source>The global batch is too small for these devices, which stand idle %1 of the time.</source>
        <translation>全局批大小对这些设备来说太小，它们有 %1 的时间空闲。</translation>
    </message>
    <message>
        <source>Stages stand idle %1 of the time, while the pipeline fills and drains or waits for its slowest.</source>
        <translation>流水线填充、排空或等待最慢一级时，各级有 %1 的时间空闲。</translation>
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
        <translation>单台设备</translation>
    </message>
    <message>
        <source>ZeRO %1</source>
        <translation>ZeRO %1</translation>
    </message>
    <message>
        <source>selective</source>
        <translation>选择性</translation>
    </message>
    <message>
        <source>full</source>
        <translation>完全</translation>
    </message>
    <message>
        <source>the sums of tensor parallelism</source>
        <translation>张量并行的求和</translation>
    </message>
    <message>
        <source>keys and values from the rest of the sequence</source>
        <translation>序列其余部分的键和值</translation>
    </message>
    <message>
        <source>tokens on their way to and from experts</source>
        <translation>往返于专家的 token</translation>
    </message>
    <message>
        <source>activations between pipeline stages</source>
        <translation>流水线各级之间的激活值</translation>
    </message>
    <message>
        <source>weights and gradients between copies</source>
        <translation>副本之间的权重和梯度</translation>
    </message>
    <message>
        <source>the slowest device</source>
        <translation>最慢的设备</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>高于 %1</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>低于 %1</translation>
    </message>
    <message>
        <source>A step takes %1, at %2 of the peak (MFU).</source>
        <translation>每步耗时 %1，达到峰值的 %2（MFU）。</translation>
    </message>
    <message>
        <source>A failure every %1, and checkpoints, cost %2 of the run.</source>
        <translation>每 %1 一次的故障加上检查点，耗去训练时间的 %2。</translation>
    </message>
    <message>
        <source>A dataflow design does not fit this part: it needs %1 of on-chip memory, of %2.</source>
        <translation>此器件装不下数据流设计：需要 %1 片上内存，仅有 %2。</translation>
    </message>
    <message>
        <source>A dataflow design does not fit this part: it needs %1 LUTs, of %2.</source>
        <translation>此器件装不下数据流设计：需要 %1 个 LUT，仅有 %2 个。</translation>
    </message>
    <message>
        <source>A dataflow design does not fit this part: it needs %1 DSP slices, of %2.</source>
        <translation>此器件装不下数据流设计：需要 %1 个 DSP 单元，仅有 %2 个。</translation>
    </message>
    <message>
        <source>There are fewer cores than asked for, so all are used: %1.</source>
        <translation>核心数少于所要求的，因此全部使用：%1 个。</translation>
    </message>
    <message>
        <source>Needs %1 on each device, which has %2; the weights alone take %3.</source>
        <translation>每台设备需要 %1，仅有 %2；光是权重就占 %3。</translation>
    </message>
    <message>
        <source>devices: %1 cannot be shared out as tp %2, pp %3 and ep %4</source>
        <translation>devices：%1 无法按 tp %2、pp %3 和 ep %4 切分</translation>
    </message>
    <message>
        <source>cp: %1 does not divide the %2 copies of the model</source>
        <translation>cp：模型的 %2 个副本不能被 %1 整除</translation>
    </message>
    <message>
        <source>The request is longer than the %1 tokens that the model was made for.</source>
        <translation>请求超过了模型设计的 %1 个 token。</translation>
    </message>
    <message>
        <source>The KV cache holds %1 requests at a time; %2 more wait.</source>
        <translation>KV 缓存一次容纳 %1 个请求；另有 %2 个在等待。</translation>
    </message>
    <message>
        <source>%1 of weights stay in the host&apos;s memory and cross its link in every step.</source>
        <translation>%1 权重留在主机内存中，每步都要经过主机链路。</translation>
    </message>
    <message>
        <source>Overloaded: %1 requests arrive each second, and at most %2 can be served.</source>
        <translation>过载：每秒到达 %1 个请求，最多只能处理 %2 个。</translation>
    </message>
    <message>
        <source>output_tokens: must be above 0 when there is no input</source>
        <translation>output_tokens：没有输入时必须大于 0</translation>
    </message>
    <message>
        <source>devices: %1 cannot be shared out as tp %2, pp %3, cp %4 and ep %5</source>
        <translation>devices：%1 无法按 tp %2、pp %3、cp %4 和 ep %5 切分</translation>
    </message>
    <message>
        <source>The sequence is longer than the %1 tokens that the model was made for.</source>
        <translation>序列超过了模型设计的 %1 个 token。</translation>
    </message>
    <message>
        <source>A global batch of %1 cannot feed this many devices: %2 of their micro-batches stay empty.</source>
        <translation>全局批大小 %1 喂不饱这么多设备：有 %2 的微批次是空的。</translation>
    </message>
    <message>
        <source>In a pipeline only the optimiser&apos;s state is sharded: each stage keeps its weights and gradients whole between micro-batches.</source>
        <translation>流水线中只对优化器状态分片：每一级在微批次之间都完整保留其权重和梯度。</translation>
    </message>
    <message>
        <source>Not even the layers&apos; inputs fit, so some of them are recomputed too. Offloading them to the host may be faster.</source>
        <translation>连各层的输入都装不下，因此其中一部分也要重计算。把它们卸载到主机可能更快。</translation>
    </message>
    <message>
        <source>%1 for each device stay in the host&apos;s memory and cross its link in every step.</source>
        <translation>每台设备有 %1 留在主机内存中，每步都要经过主机链路。</translation>
    </message>
    <message>
        <source>Training in integers is experimental; the speed says nothing of whether it converges.</source>
        <translation>整数训练尚属实验性；速度不能说明它是否收敛。</translation>
    </message>
    <message>
        <source>Needs %1 on each device, which has %2; weights, gradients and the optimiser&apos;s state alone take %3.</source>
        <translation>每台设备需要 %1，仅有 %2；光是权重、梯度和优化器状态就占 %3。</translation>
    </message>
    <message>
        <source>%1 is made for inference; its software cannot train.</source>
        <translation>%1 专为推理设计；其软件无法训练。</translation>
    </message>
    <message>
        <source>The board holds up to %1 cards. Remove one first.</source>
        <translation>看板最多容纳 %1 张卡片。请先移除一张。</translation>
    </message>
    <message>
        <source>A study holds up to %1 measurements.</source>
        <translation>一项研究最多包含 %1 条实测数据。</translation>
    </message>
    <message>
        <source>is not a ready workload</source>
        <translation>不是现成的工作负载</translation>
    </message>
    <message>
        <source>unknown example “%1”; did you mean “%2”?</source>
        <translation>未知的示例“%1”；是否指“%2”？</translation>
    </message>
    <message>
        <source>the key %1 is used twice</source>
        <translation>键 %1 被重复使用</translation>
    </message>
    <message>
        <source>a study holds up to %1 workloads</source>
        <translation>一项研究最多包含 %1 个工作负载</translation>
    </message>
    <message>
        <source>each card needs a style of its own below %1, found %2</source>
        <translation>每张卡片都需要小于 %1 的独立样式，实际为 %2</translation>
    </message>
    <message>
        <source>there is no card %1</source>
        <translation>没有卡片 %1</translation>
    </message>
    <message>
        <source>“%1” is given for the wrong part of the study</source>
        <translation>“%1”出现在研究中错误的部分</translation>
    </message>
    <message>
        <source>This Rafter does not know the input “%1”, and leaves it out.</source>
        <translation>此版本的 Rafter 不认识输入“%1”，已将其忽略。</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>为空</translation>
    </message>
    <message>
        <source>is not a Rafter study</source>
        <translation>不是 Rafter 研究</translation>
    </message>
    <message>
        <source>is another program&apos;s database, not a Rafter study</source>
        <translation>是其他程序的数据库，不是 Rafter 研究</translation>
    </message>
    <message>
        <source>was saved by a newer Rafter, in format %1; this one reads up to format %2</source>
        <translation>由更新版本的 Rafter 以格式 %1 保存；此版本最高只能读取格式 %2</translation>
    </message>
    <message>
        <source>holds more than %1 tables, which no study does</source>
        <translation>包含超过 %1 个表，研究文件不会如此</translation>
    </message>
    <message>
        <source>holds a view, trigger or computed table (“%1”), which Rafter never saves</source>
        <translation>包含视图、触发器或计算表（“%1”），而 Rafter 从不保存这些内容</translation>
    </message>
    <message>
        <source>must be a text, found “%1”</source>
        <translation>必须是文本，实际为“%1”</translation>
    </message>
    <message>
        <source>“%1” is longer than %2</source>
        <translation>“%1”超过 %2</translation>
    </message>
    <message>
        <source>must be a number, found “%1”</source>
        <translation>必须是数字，实际为“%1”</translation>
    </message>
    <message>
        <source>has a wrong value in its table “%1”: %2</source>
        <translation>其表“%1”中有错误的值：%2</translation>
    </message>
    <message>
        <source>there are more than %1 rows</source>
        <translation>行数超过 %1</translation>
    </message>
    <message>
        <source>The study&apos;s copy of %1 cannot be read, so the catalog&apos;s is used: %2</source>
        <translation>无法读取研究中 %1 的副本，改用目录中的版本：%2</translation>
    </message>
    <message>
        <source>The catalog has newer figures for %1. The study keeps those that it was saved with.</source>
        <translation>目录中有 %1 的更新数据。研究仍保留保存时的数据。</translation>
    </message>
    <message>
        <source>the models have more than %1 operators in all</source>
        <translation>各模型的算子合计超过 %1 个</translation>
    </message>
    <message>
        <source>System power</source>
        <translation>系统功耗</translation>
    </message>
    <message>
        <source>Cost to rent on demand</source>
        <translation>按需租用成本</translation>
    </message>
    <message>
        <source>It ran when the study was saved, and now does not.</source>
        <translation>保存研究时可以运行，现在不能。</translation>
    </message>
    <message>
        <source>It did not run when the study was saved, and now does.</source>
        <translation>保存研究时不能运行，现在可以。</translation>
    </message>
    <message>
        <source>%1 was %2 when the study was saved, and is now %3.</source>
        <translation>%1在保存研究时为 %2，现在为 %3。</translation>
    </message>
    <message>
        <source>%1 on %2: %3</source>
        <translation>%2 上的%1：%3</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>文件为只读</translation>
    </message>
    <message>
        <source>%1: the study was not saved: %2</source>
        <translation>%1：研究未保存：%2</translation>
    </message>
    <message>
        <source>%1: the row is longer than %2; is a closing quote missing?</source>
        <translation>%1：该行超过 %2；是否缺少右引号？</translation>
    </message>
    <message>
        <source>%1: a quote is never closed</source>
        <translation>%1：有引号未闭合</translation>
    </message>
    <message>
        <source>unknown column “%1”; did you mean “%2”?</source>
        <translation>未知的列“%1”；是否指“%2”？</translation>
    </message>
    <message>
        <source>has two columns named “%1”</source>
        <translation>有两列都名为“%1”</translation>
    </message>
    <message>
        <source>the column “%1” is not known, and is left out</source>
        <translation>列“%1”未知，已忽略</translation>
    </message>
    <message>
        <source>has no column “%1”</source>
        <translation>没有“%1”列</translation>
    </message>
    <message>
        <source>has zero bytes, as workbooks and UTF-16 text do; save the table as “CSV UTF-8”</source>
        <translation>含有零字节，像是工作簿或 UTF-16 文本；请将表格另存为“CSV UTF-8”</translation>
    </message>
    <message>
        <source>has more than %1 columns</source>
        <translation>超过 %1 列</translation>
    </message>
    <message>
        <source>“%1” could be %2 or %3; write it without a thousands separator, or with four decimals</source>
        <translation>“%1”可能是 %2，也可能是 %3；请去掉千位分隔符，或写成四位小数</translation>
    </message>
    <message>
        <source>unknown metric “%1”; did you mean “%2”?</source>
        <translation>未知的指标“%1”；是否指“%2”？</translation>
    </message>
    <message>
        <source>the row has %1 cells and the header %2; put quotes around a cell that holds “%3”</source>
        <translation>该行有 %1 个单元格，而表头有 %2 个；含“%3”的单元格请加引号</translation>
    </message>
    <message>
        <source>%1:%2</source>
        <translation>%1:%2</translation>
    </message>
    <message>
        <source>could not be read to its end</source>
        <translation>未能读取到末尾</translation>
    </message>
    <message>
        <source>is a folder, not a file</source>
        <translation>是文件夹，不是文件</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>3=k;6=M;9=B;12=T</source>
        <extracomment>What follows a large number, for each power of ten that the language has a word for; smallest first.</extracomment>
        <translation>4=万;8=亿;12=万亿</translation>
    </message>
    <message>
        <source>“%1” means another number in other languages; write it like %2 or %3</source>
        <translation>“%1”在不同语言中表示不同的数；请写成 %2 或 %3 的形式</translation>
    </message>
    <message>
        <source>must be a number with “%1” before its decimals, found “%2”</source>
        <translation>必须是以“%1”为小数点的数字，实际为“%2”</translation>
    </message>
    <message>
        <source>Enter a measured value above 0.</source>
        <translation>请输入大于 0 的实测值。</translation>
    </message>
    <message>
        <source>A study holds up to %1 workloads. Remove one first.</source>
        <translation>一项研究最多容纳 %1 个工作负载。请先移除一个。</translation>
    </message>
    <message>
        <source>The device needs a name.</source>
        <translation>设备需要一个名称。</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>搜索已取消。</translation>
    </message>
    <message>
        <source>Cannot make the workbook: %1</source>
        <translation>无法生成工作簿：%1</translation>
    </message>
    <message>
        <source>%1 of %2 tasks done</source>
        <translation>已完成 %1 / %2 个任务</translation>
    </message>
    <message>
        <source>Hint %1: %2</source>
        <translation>提示 %1：%2</translation>
    </message>
    <message>
        <source>%1: the name must end in one of %2</source>
        <translation>%1：名称必须以下列之一结尾：%2</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>打印机未接收这些页面。</translation>
    </message>
    <message>
        <source>Estimated with Rafter · page %1 of %2</source>
        <extracomment>A machine translation says here that it is one.</extracomment>
        <translation>由 Rafter 估算 · 机器翻译 · 第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>--language: “%1” is no language code; try en, es, de or zh_CN</source>
        <translation>--language：“%1”不是语言代码；请用 en、es、de 或 zh_CN</translation>
    </message>
    <message>
        <source>Your progress cannot be kept. %1</source>
        <translation>无法保存你的进度。%1</translation>
    </message>
    <message>
        <source>Years of service</source>
        <translation>使用年限</translation>
    </message>
    <message>
        <source>years</source>
        <translation>年</translation>
    </message>
    <message>
        <source>Published models write servers off over 3 to 5 years</source>
        <translation>公开的成本模型按 3 到 5 年折旧服务器</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Used for all cards where the workload states none</source>
        <translation>工作负载未给出时用于所有卡片</translation>
    </message>
    <message>
        <source>A little faster than people read; used where the workload states none</source>
        <translation>略快于人的阅读速度；工作负载未给出时使用</translation>
    </message>
    <message>
        <source>One video stream; used where the workload states none</source>
        <translation>一路视频流；工作负载未给出时使用</translation>
    </message>
    <message>
        <source>Size of the training run</source>
        <translation>训练规模</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>token</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>90 passes over ImageNet; used where the workload states none</source>
        <translation>遍历 ImageNet 90 次；工作负载未给出时使用</translation>
    </message>
    <message>
        <source>Power usage effectiveness (PUE)</source>
        <translation>电能使用效率（PUE）</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>An AI data centre outside the largest clouds; those reach 1.1, and company server rooms about 1.58</source>
        <translation>大型云之外的 AI 数据中心；大型云可达 1.1，企业机房约为 1.58</translation>
    </message>
    <message>
        <source>Rack space and cooling plant</source>
        <translation>机架空间与制冷设施</translation>
    </message>
    <message>
        <source>$ per kW a month</source>
        <translation>美元/kW/月</translation>
    </message>
    <message>
        <source>CBRE asking rate for colocation in North America, 250 to 500 kW</source>
        <translation>CBRE 统计的北美托管报价，250 到 500 kW</translation>
    </message>
    <message>
        <source>Most power outside a data centre</source>
        <translation>数据中心之外的最大功耗</translation>
    </message>
    <message>
        <source>kW</source>
        <translation>kW</translation>
    </message>
    <message>
        <source>Devices in a rack</source>
        <translation>每机架设备数</translation>
    </message>
    <message>
        <source>Four servers of eight; a rack-scale system holds its whole switched domain</source>
        <translation>四台八卡服务器；整机架系统容纳其整个交换域</translation>
    </message>
    <message>
        <source>Most power in a rack</source>
        <translation>单机架最大功耗</translation>
    </message>
    <message>
        <source>About that of the densest liquid-cooled racks</source>
        <translation>约为密度最高的液冷机架的水平</translation>
    </message>
    <message>
        <source>Most power in an air-cooled rack</source>
        <translation>风冷机架最大功耗</translation>
    </message>
    <message>
        <source>Four servers of eight 700 W chips stay just below it</source>
        <translation>四台各含八颗 700 W 芯片的服务器刚好低于此值</translation>
    </message>
    <message>
        <source>Carbon from making a server</source>
        <translation>制造服务器的碳排放</translation>
    </message>
    <message>
        <source>kg CO₂e per kW</source>
        <translation>kg CO₂e/kW</translation>
    </message>
    <message>
        <source>5,700 kg for the host and 164 kg for each of eight H100s, over 10.2 kW</source>
        <translation>主机 5,700 kg，八块 H100 各 164 kg，除以 10.2 kW</translation>
    </message>
    <message>
        <source>Spare devices</source>
        <translation>备用设备</translation>
    </message>
    <message>
        <source>Kept on the shelf, in data centres only</source>
        <translation>库存备用，仅限数据中心</translation>
    </message>
    <message>
        <source>Server around a chip, as a share of its price</source>
        <translation>配套服务器占芯片价格的比例</translation>
    </message>
    <message>
        <source>Used where the catalog has no price for a whole server</source>
        <translation>目录中没有整机价格时使用</translation>
    </message>
    <message>
        <source>Server around a chip, at most</source>
        <translation>每颗芯片配套服务器的上限</translation>
    </message>
    <message>
        <source>The largest gap between server and chip prices in the catalog</source>
        <translation>目录中服务器价格与芯片价格的最大差额</translation>
    </message>
    <message>
        <source>Computer around a desktop chip</source>
        <translation>台式机芯片的配套电脑</translation>
    </message>
    <message>
        <source>Host or carrier board of a module</source>
        <translation>模块的主机或载板</translation>
    </message>
    <message>
        <source>About the price of a Raspberry Pi 5</source>
        <translation>约为一块 Raspberry Pi 5 的价格</translation>
    </message>
    <message>
        <source>Switch with 64 ports of 400 Gbit/s</source>
        <translation>64 口 400 Gbit/s 交换机</translation>
    </message>
    <message>
        <source>Bought only where one job spans servers; scaled to the speed of the device’s own link</source>
        <translation>仅在任务跨服务器时购买；按设备自身的链路速度折算</translation>
    </message>
    <message>
        <source>Cables and optics for each tier of switches</source>
        <translation>每层交换机的线缆和光模块</translation>
    </message>
    <message>
        <source>$ per device</source>
        <translation>美元/设备</translation>
    </message>
    <message>
        <source>The step between clusters of one, two and three tiers</source>
        <translation>一层、两层和三层集群之间的级差</translation>
    </message>
    <message>
        <source>Ordinary network</source>
        <translation>普通网络</translation>
    </message>
    <message>
        <source>What remains of a cluster’s cabling without those tiers</source>
        <translation>除去这些层之后集群剩余的布线</translation>
    </message>
    <message>
        <source>Cost of an engineer</source>
        <translation>一名工程师的成本</translation>
    </message>
    <message>
        <source>$ a year</source>
        <translation>美元/年</translation>
    </message>
    <message>
        <source>Second-hand, from one guide; weak</source>
        <translation>二手数据，来自一份指南；可信度低</translation>
    </message>
    <message>
        <source>Staff for the first 10 kW</source>
        <translation>前 10 kW 所需人员</translation>
    </message>
    <message>
        <source>people</source>
        <translation>人</translation>
    </message>
    <message>
        <source>Second-hand, from one guide, for one server of eight GPUs; weak</source>
        <translation>二手数据，来自一份指南，针对一台八 GPU 服务器；可信度低</translation>
    </message>
    <message>
        <source>Staff for each further 10 kW</source>
        <translation>每增加 10 kW 所需人员</translation>
    </message>
    <message>
        <source>One engineer for 50 servers</source>
        <translation>每 50 台服务器一名工程师</translation>
    </message>
    <message>
        <source>Porting to a device with no common framework</source>
        <translation>移植到不支持常用框架的设备</translation>
    </message>
    <message>
        <source>weeks</source>
        <translation>周</translation>
    </message>
    <message>
        <source>Less in proportion to the frameworks that support the device; paid when renting too</source>
        <translation>按支持该设备的框架比例递减；租用时同样需要</translation>
    </message>
    <message>
        <source>A year, on the value still tied up in hardware</source>
        <translation>按年计，以硬件仍占用的资金为基数</translation>
    </message>
    <message>
        <source>Loss of resale value</source>
        <translation>残值折损</translation>
    </message>
    <message>
        <source>A year; leaves a sixth of the price after three years</source>
        <translation>按年计；三年后剩原价的六分之一</translation>
    </message>
    <message>
        <source>Discount for reserving 1 year</source>
        <translation>预留 1 年的折扣</translation>
    </message>
    <message>
        <source>Azure’s, the least of three clouds; used where a provider publishes no reserved price</source>
        <translation>取 Azure 的折扣，为三家云中最小；供应商未公布预留价格时使用</translation>
    </message>
    <message>
        <source>Discount for reserving 3 years</source>
        <translation>预留 3 年的折扣</translation>
    </message>
    <message>
        <source>Pay-per-token price</source>
        <translation>按 token 付费的价格</translation>
    </message>
    <message>
        <source>$ per 1M output tokens</source>
        <translation>美元/百万输出</translation>
    </message>
    <message>
        <source>units</source>
        <translation>件</translation>
    </message>
    <message>
        <source>Off-the-shelf NPU, each</source>
        <translation>现成 NPU 单价</translation>
    </message>
    <message>
        <source>About a Hailo-8 module; used where the board has no NPU</source>
        <translation>约为一个 Hailo-8 模块；看板上没有 NPU 时使用</translation>
    </message>
    <message>
        <source>FPGA, each</source>
        <translation>FPGA 单价</translation>
    </message>
    <message>
        <source>About a Kria KV260; used where the board has no FPGA</source>
        <translation>约为一块 Kria KV260；看板上没有 FPGA 时使用</translation>
    </message>
    <message>
        <source>FPGA design work</source>
        <translation>FPGA 设计工作</translation>
    </message>
    <message>
        <source>A year and a half of one engineer</source>
        <translation>一名工程师一年半的工作量</translation>
    </message>
    <message>
        <source>Custom chip on its board, each</source>
        <translation>定制芯片及板卡单价</translation>
    </message>
    <message>
        <source>A small 28 nm system on a chip at $15, with memory and a board</source>
        <translation>一颗 15 美元的小型 28 nm SoC，加上内存和板卡</translation>
    </message>
    <message>
        <source>Custom chip, design and masks</source>
        <translation>定制芯片的设计与掩模</translation>
    </message>
    <message>
        <source>Second-hand Gartner average at 28 nm; $80M at 16 nm and $271M at 7 nm</source>
        <translation>转引的 Gartner 28 nm 平均值；16 nm 为 8000 万美元，7 nm 为 2.71 亿美元</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>A judgement; only the ratios of the weights matter</source>
        <translation>主观判断；只有权重之间的比例起作用</translation>
    </message>
    <message>
        <source>Frameworks</source>
        <translation>框架</translation>
    </message>
    <message>
        <source>Programmability</source>
        <translation>可编程性</translation>
    </message>
    <message>
        <source>Suppliers</source>
        <translation>供应商</translation>
    </message>
    <message>
        <source>United States</source>
        <translation>美国</translation>
    </message>
    <message>
        <source>Industrial average 2025</source>
        <translation>2025 年工业平均值</translation>
    </message>
    <message>
        <source>National average 2023</source>
        <translation>2023 年全国平均值</translation>
    </message>
    <message>
        <source>California</source>
        <translation>加利福尼亚州</translation>
    </message>
    <message>
        <source>Industrial 12 months to Sep 2025 from EIA</source>
        <translation>工业电价，截至 2025 年 9 月的 12 个月，来自 EIA</translation>
    </message>
    <message>
        <source>2024 grid of us-west2</source>
        <translation>2024 年 us-west2 电网</translation>
    </message>
    <message>
        <source>Ohio</source>
        <translation>俄亥俄州</translation>
    </message>
    <message>
        <source>2024 grid of us-east5</source>
        <translation>2024 年 us-east5 电网</translation>
    </message>
    <message>
        <source>Oregon</source>
        <translation>俄勒冈州</translation>
    </message>
    <message>
        <source>Commercial Jul 2025; second-hand</source>
        <translation>商业电价，2025 年 7 月；二手数据</translation>
    </message>
    <message>
        <source>2024 grid of us-west1</source>
        <translation>2024 年 us-west1 电网</translation>
    </message>
    <message>
        <source>Texas</source>
        <translation>得克萨斯州</translation>
    </message>
    <message>
        <source>2024 grid of us-south1</source>
        <translation>2024 年 us-south1 电网</translation>
    </message>
    <message>
        <source>Virginia</source>
        <translation>弗吉尼亚州</translation>
    </message>
    <message>
        <source>2024 grid of us-east4</source>
        <translation>2024 年 us-east4 电网</translation>
    </message>
    <message>
        <source>China</source>
        <translation>中国</translation>
    </message>
    <message>
        <source>Industrial 12 months to Sep 2025 modelled by the source from wholesale prices</source>
        <translation>工业电价，截至 2025 年 9 月的 12 个月，由来源按批发价建模得出</translation>
    </message>
    <message>
        <source>Finland</source>
        <translation>芬兰</translation>
    </message>
    <message>
        <source>Business Mar 2025; second-hand</source>
        <translation>企业电价，2025 年 3 月；二手数据</translation>
    </message>
    <message>
        <source>France</source>
        <translation>法国</translation>
    </message>
    <message>
        <source>Germany</source>
        <translation>德国</translation>
    </message>
    <message>
        <source>Japan</source>
        <translation>日本</translation>
    </message>
    <message>
        <source>Netherlands</source>
        <translation>荷兰</translation>
    </message>
    <message>
        <source>South Korea</source>
        <translation>韩国</translation>
    </message>
    <message>
        <source>Spain</source>
        <translation>西班牙</translation>
    </message>
    <message>
        <source>Sweden</source>
        <translation>瑞典</translation>
    </message>
    <message>
        <source>Taiwan</source>
        <translation>台湾</translation>
    </message>
    <message>
        <source>United Kingdom</source>
        <translation>英国</translation>
    </message>
    <message>
        <source>Business Q2 2025; second-hand</source>
        <translation>企业电价，2025 年第二季度；二手数据</translation>
    </message>
    <message>
        <source>World average</source>
        <translation>全球平均</translation>
    </message>
    <message>
        <source>Business average Q2 2025</source>
        <translation>2025 年第二季度企业平均值</translation>
    </message>
    <message>
        <source>IEA 2019</source>
        <translation>IEA 2019</translation>
    </message>
    <message>
        <source>Pre-train Llama 3 70B</source>
        <translation>预训练 Llama 3 70B</translation>
    </message>
    <message>
        <source>15T tokens in 90 days</source>
        <translation>90 天 15 万亿 token</translation>
    </message>
    <message>
        <source>Pre-train Llama 3 8B</source>
        <translation>预训练 Llama 3 8B</translation>
    </message>
    <message>
        <source>1T tokens in 30 days</source>
        <translation>30 天 1 万亿 token</translation>
    </message>
    <message>
        <source>Pre-train Mixtral 8x7B</source>
        <translation>预训练 Mixtral 8x7B</translation>
    </message>
    <message>
        <source>Experts, 2T tokens</source>
        <translation>混合专家，2 万亿 token</translation>
    </message>
    <message>
        <source>Fine-tune Llama 3 8B</source>
        <translation>微调 Llama 3 8B</translation>
    </message>
    <message>
        <source>LoRA, 50M tokens</source>
        <translation>LoRA，5000 万 token</translation>
    </message>
    <message>
        <source>Fine-tune Llama 3 70B</source>
        <translation>微调 Llama 3 70B</translation>
    </message>
    <message>
        <source>QLoRA, 50M tokens</source>
        <translation>QLoRA，5000 万 token</translation>
    </message>
    <message>
        <source>Train ResNet-50</source>
        <translation>训练 ResNet-50</translation>
    </message>
    <message>
        <source>90 epochs of ImageNet</source>
        <translation>ImageNet 90 轮</translation>
    </message>
    <message>
        <source>Chat assistant</source>
        <translation>聊天助手</translation>
    </message>
    <message>
        <source>Llama 3 8B, 1k in, 250 out</source>
        <translation>Llama 3 8B，入 1k，出 250</translation>
    </message>
    <message>
        <source>Large chat model</source>
        <translation>大型聊天模型</translation>
    </message>
    <message>
        <source>Llama 3 70B, 1k in, 250 out</source>
        <translation>Llama 3 70B，入 1k，出 250</translation>
    </message>
    <message>
        <source>Long documents</source>
        <translation>长文档</translation>
    </message>
    <message>
        <source>Llama 3 70B, 32k in</source>
        <translation>Llama 3 70B，输入 32k</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>深度思考</translation>
    </message>
    <message>
        <source>DeepSeek-V3, 8k out</source>
        <translation>DeepSeek-V3，输出 8k</translation>
    </message>
    <message>
        <source>Code completion</source>
        <translation>代码补全</translation>
    </message>
    <message>
        <source>Qwen2.5 7B, 2k in, 30 out</source>
        <translation>Qwen2.5 7B，入 2k，出 30</translation>
    </message>
    <message>
        <source>Bulk summaries</source>
        <translation>批量摘要</translation>
    </message>
    <message>
        <source>Mixtral 8x7B, 4k in, offline</source>
        <translation>Mixtral 8x7B，入 4k，离线</translation>
    </message>
    <message>
        <source>Search ranking</source>
        <translation>搜索排序</translation>
    </message>
    <message>
        <source>BERT, 128 tokens, 50 ms</source>
        <translation>BERT，128 token，50 ms</translation>
    </message>
    <message>
        <source>Photo search</source>
        <translation>照片搜索</translation>
    </message>
    <message>
        <source>ResNet-50, 50k images/s</source>
        <translation>ResNet-50，5 万张/s</translation>
    </message>
    <message>
        <source>Recommendations</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Image generation</source>
        <translation>图像生成</translation>
    </message>
    <message>
        <source>Camera detection</source>
        <translation>摄像头检测</translation>
    </message>
    <message>
        <source>YOLOv8s, 30 fps</source>
        <translation>YOLOv8s，30 fps</translation>
    </message>
    <message>
        <source>Phone assistant</source>
        <translation>手机助手</translation>
    </message>
    <message>
        <source>Smart replies</source>
        <translation>智能回复</translation>
    </message>
    <message>
        <source>Photo tagging</source>
        <translation>照片标注</translation>
    </message>
    <message>
        <source>MobileNetV2, 20 ms</source>
        <translation>MobileNetV2，20 ms</translation>
    </message>
    <message>
        <source>Factory inspection</source>
        <translation>工厂质检</translation>
    </message>
    <message>
        <source>ResNet-50, 60 parts a second</source>
        <translation>ResNet-50，每秒 60 件</translation>
    </message>
    <message>
        <source>Wake word</source>
        <translation>唤醒词</translation>
    </message>
    <message>
        <source>DS-CNN, always listening</source>
        <translation>DS-CNN，持续监听</translation>
    </message>
    <message>
        <source>Chat service</source>
        <translation>聊天服务</translation>
    </message>
    <message>
        <source>Serve a chat model on GPUs, a TPU or a CPU</source>
        <translation>在 GPU、TPU 或 CPU 上部署聊天模型</translation>
    </message>
    <message>
        <source>Which hardware serves 20,000 tokens a second of Llama 3 8B most cheaply, with at most 50 ms between tokens?</source>
        <translation>在 token 间隔不超过 50 ms 的前提下，哪种硬件能以最低成本为 Llama 3 8B 提供每秒 20,000 个 token？</translation>
    </message>
    <message>
        <source>Photo app</source>
        <translation>照片应用</translation>
    </message>
    <message>
        <source>One product from training to the phone</source>
        <translation>一款产品：从训练到手机</translation>
    </message>
    <message>
        <source>One product needs three kinds of hardware: GPUs train it, a cloud ASIC serves photo search, and the phone&apos;s NPU tags photos.</source>
        <translation>一款产品需要三类硬件：GPU 负责训练，云端 ASIC 提供照片搜索，手机 NPU 为照片打标签。</translation>
    </message>
    <message>
        <source>Pre-training</source>
        <translation>预训练</translation>
    </message>
    <message>
        <source>Train Llama 3 70B on clusters of four makers</source>
        <translation>在四家厂商的集群上训练 Llama 3 70B</translation>
    </message>
    <message>
        <source>Smart camera</source>
        <translation>智能摄像头</translation>
    </message>
    <message>
        <source>Detect objects on an NPU, an FPGA, a GPU or a CPU</source>
        <translation>在 NPU、FPGA、GPU 或 CPU 上检测目标</translation>
    </message>
    <message>
        <source>Which board runs YOLOv8s at 30 frames a second, and for how long on a 50 Wh battery? The sensor&apos;s 0.25 W and the 8 W that the sealed housing sheds are assumptions.</source>
        <translation>哪块板卡能以每秒 30 帧运行 YOLOv8s？用 50 Wh 电池能撑多久？传感器的 0.25 W 和密封外壳的 8 W 散热能力均为假设值。</translation>
    </message>
    <message>
        <source>Reading a roofline</source>
        <translation>读懂 Roofline 图</translation>
    </message>
    <message>
        <source>One chart shows whether a chip waits for its arithmetic or for its memory.</source>
        <translation>一张图就能看出芯片是在等计算还是在等内存。</translation>
    </message>
    <message>
        <source>Two ceilings</source>
        <translation>两个上限</translation>
    </message>
    <message>
        <source>A chip has two speed limits. This H100 computes at most %1 and reads memory at %2.</source>
        <translation>芯片有两个速度上限。这块 H100 的算力最高为 %1，读内存的速度为 %2。</translation>
    </message>
    <message>
        <source>How many operations must it do with each byte that it reads, to stay fully busy?</source>
        <translation>要保持满负荷，它每读取一个字节必须做多少次运算？</translation>
    </message>
    <message>
        <source>operations a byte</source>
        <translation>次运算/字节</translation>
    </message>
    <message>
        <source>Peak rate ÷ bandwidth is %1. This is the ridge point, the corner of the roof on the chart. Left of it, work waits for memory. Right of it, work waits for arithmetic.</source>
        <translation>峰值算力 ÷ 带宽等于 %1。这就是拐点，即图中屋顶的转角。在它左侧，任务等待内存；在它右侧，任务等待计算。</translation>
    </message>
    <message>
        <source>Two points under the roof</source>
        <translation>屋顶下的两个点</translation>
    </message>
    <message>
        <source>A language model first reads the whole prompt in one pass (prefill). Then it writes the answer, one token in each pass (decode). Every pass reads all the weights.</source>
        <translation>语言模型先一遍读完整个提示词（预填充），再生成回答，每遍一个 token（解码）。每一遍都要读取全部权重。</translation>
    </message>
    <message>
        <source>Which phase lies left of the ridge point, waiting for memory?</source>
        <translation>哪个阶段位于拐点左侧，在等待内存？</translation>
    </message>
    <message>
        <source>Both phases</source>
        <translation>两个阶段都是</translation>
    </message>
    <message>
        <source>Neither phase</source>
        <translation>两个阶段都不是</translation>
    </message>
    <message>
        <source>Operations for each byte are called arithmetic intensity. Prefill uses each weight for %1 tokens and reaches %2. Decode uses it for one token and reaches %3. Find both points on the chart.</source>
        <translation>每字节的运算次数称为算术强度。预填充把每个权重用于 %1 个 token，强度达到 %2。解码只把它用于一个 token，强度为 %3。请在图上找到这两个点。</translation>
    </message>
    <message>
        <source>Raise the slope</source>
        <translation>抬高斜线</translation>
    </message>
    <message>
        <source>Suppose that the memory were twice as fast, and the arithmetic no faster.</source>
        <translation>假设内存快了一倍，而算力不变。</translation>
    </message>
    <message>
        <source>Which phase would gain more?</source>
        <translation>哪个阶段获益更多？</translation>
    </message>
    <message>
        <source>Both gain the same</source>
        <translation>两者获益相同</translation>
    </message>
    <message>
        <source>Use the inspector on the right. You can click a slider’s number and type.</source>
        <translation>使用右侧的检查器。可以点击滑块旁的数字直接输入。</translation>
    </message>
    <message>
        <source>Decode became %1 times as fast, and prefill %2 times. More bandwidth lifts the sloping part of the roof and leaves the flat part where it was.</source>
        <translation>解码速度变为 %1 倍，预填充变为 %2 倍。带宽增加会抬高屋顶的斜线段，水平段则保持不变。</translation>
    </message>
    <message>
        <source>Move the point</source>
        <translation>移动这个点</translation>
    </message>
    <message>
        <source>Back to the real chip. When 64 people chat at once, one pass over the weights makes a token for each of them.</source>
        <translation>回到真实芯片。当 64 个人同时聊天时，读一遍权重就能为每人各生成一个 token。</translation>
    </message>
    <message>
        <source>Where does the decode point go?</source>
        <translation>解码点会移到哪里？</translation>
    </message>
    <message>
        <source>It stays where it is</source>
        <translation>留在原处</translation>
    </message>
    <message>
        <source>To the right, past the ridge point</source>
        <translation>向右，越过拐点</translation>
    </message>
    <message>
        <source>To the right, but not as far as the ridge point</source>
        <translation>向右，但到不了拐点</translation>
    </message>
    <message>
        <source>Its intensity rose from %1 to %2, and the point climbed the slope: %3 tokens a second instead of %4. It rose less than 64-fold, because each request also reads its own notes on earlier tokens, the KV cache.</source>
        <translation>其强度从 %1 升到 %2，点沿斜线上爬：每秒 %3 个 token，原来是 %4 个。涨幅不到 64 倍，因为每个请求还要读取自己关于之前 token 的笔记，即 KV 缓存。</translation>
    </message>
    <message>
        <source>Climb further</source>
        <translation>继续上爬</translation>
    </message>
    <message>
        <source>No more users are coming. Move the decode point further right all the same.</source>
        <translation>不会再有更多用户了。请设法让解码点继续右移。</translation>
    </message>
    <message>
        <source>Decode operations a byte</source>
        <translation>解码时每字节运算次数</translation>
    </message>
    <message>
        <source>Bits in a weight</source>
        <translation>每个权重的位数</translation>
    </message>
    <message>
        <source>Intensity is operations ÷ bytes. The operations are fixed, so read fewer bytes.</source>
        <translation>强度 = 运算次数 ÷ 字节数。运算次数固定，那就少读些字节。</translation>
    </message>
    <message>
        <source>Decode reads two big things: the weights and the KV cache. Store both in 8 bits.</source>
        <translation>解码要读两样大东西：权重和 KV 缓存。把两者都存为 8 位。</translation>
    </message>
    <message>
        <source>With weights and KV cache in 8 bits, the same operations need about half the bytes, and the intensity is %1. Left of the ridge point, fewer bytes mean more speed.</source>
        <translation>权重和 KV 缓存都为 8 位时，同样的运算只需约一半的字节，强度为 %1。在拐点左侧，字节越少，速度越快。</translation>
    </message>
    <message>
        <source>Why peak TOPS misleads</source>
        <translation>峰值 TOPS 为何会误导</translation>
    </message>
    <message>
        <source>The datasheet’s biggest number says little about how fast your work will run.</source>
        <translation>规格书上最大的数字，说明不了你的任务能跑多快。</translation>
    </message>
    <message>
        <source>The smaller number</source>
        <translation>较小的那个数</translation>
    </message>
    <message>
        <source>The L40S peaks at %1, and its memory delivers %2. The H20 peaks at %3, with %4.</source>
        <translation>L40S 的峰值为 %1，内存带宽为 %2。H20 的峰值为 %3，带宽为 %4。</translation>
    </message>
    <message>
        <source>Which writes one person’s chat answer faster?</source>
        <translation>为一个人生成聊天回答，哪个更快？</translation>
    </message>
    <message>
        <source>The H20 writes %1 tokens a second and the L40S %2. Each token needs all the weights from memory, so bandwidth sets the speed and the peak hardly matters.</source>
        <translation>H20 每秒生成 %1 个 token，L40S 为 %2 个。每个 token 都要从内存读取全部权重，所以速度由带宽决定，峰值几乎无关紧要。</translation>
    </message>
    <message>
        <source>How much of the peak?</source>
        <translation>用到了多少峰值？</translation>
    </message>
    <message>
        <source>While it serves this one person, what share of its peak does the L40S use?</source>
        <translation>只服务这一个人时，L40S 用到了峰值的多大比例？</translation>
    </message>
    <message>
        <source>More than half</source>
        <translation>超过一半</translation>
    </message>
    <message>
        <source>Between a tenth and a half</source>
        <translation>十分之一到一半</translation>
    </message>
    <message>
        <source>Less than a tenth</source>
        <translation>不到十分之一</translation>
    </message>
    <message>
        <source>It achieves %1 of %2, which is %3. TOPS per watt shrinks with it: the datasheet implies %4, and this work gets %5.</source>
        <translation>它只达到 %2 中的 %1，即 %3。每瓦 TOPS 也随之缩水：按规格书是 %4，此任务只有 %5。</translation>
    </message>
    <message>
        <source>When the peak does matter</source>
        <translation>峰值何时才重要</translation>
    </message>
    <message>
        <source>Now the same person pastes in a long document. The model must read all of it before it writes a word.</source>
        <translation>现在这个人粘贴了一份长文档。模型必须全部读完才能写出第一个字。</translation>
    </message>
    <message>
        <source>Which card has the first token ready sooner?</source>
        <translation>哪张卡片更早给出首个 token？</translation>
    </message>
    <message>
        <source>You will find this input in the inspector, under “More”.</source>
        <translation>此输入项在检查器的“更多”中。</translation>
    </message>
    <message>
        <source>The L40S needs %1 and the H20 %2. Reading a prompt is limited by arithmetic, so here the higher peak wins. Which number matters depends on the work.</source>
        <translation>L40S 需要 %1，H20 需要 %2。读提示词受算力限制，所以这里峰值高的胜出。哪个数字重要，取决于任务。</translation>
    </message>
    <message>
        <source>The same trap in a camera</source>
        <translation>摄像头里的同一个陷阱</translation>
    </message>
    <message>
        <source>The Hailo-8 is sold with %1 and the Axelera Metis with %2: %3 times as much.</source>
        <translation>Hailo-8 标称 %1，Axelera Metis 标称 %2，是前者的 %3 倍。</translation>
    </message>
    <message>
        <source>On a small image network, how many times as fast is the Metis?</source>
        <translation>运行小型图像网络时，Metis 的速度是对方的几倍？</translation>
    </message>
    <message>
        <source>times</source>
        <translation>倍</translation>
    </message>
    <message>
        <source>The Metis tags %1 photos a second and the Hailo-8 %2. A small network cannot fill a big chip, and handing over each photo takes time too. The Metis uses %3 of its peak.</source>
        <translation>Metis 每秒标注 %1 张照片，Hailo-8 为 %2 张。小网络填不满大芯片，传送每张照片也要花时间。Metis 只用到峰值的 %3。</translation>
    </message>
    <message>
        <source>Buy by the workload</source>
        <translation>按工作负载选购</translation>
    </message>
    <message>
        <source>Back to the long document. Find one card that both starts its answer soon and writes it quickly.</source>
        <translation>回到长文档。找一张既能很快开始回答、又能快速写完的卡片。</translation>
    </message>
    <message>
        <source>Time to the first token</source>
        <translation>首 token 时间</translation>
    </message>
    <message>
        <source>The first token needs arithmetic, and each later one needs bandwidth.</source>
        <translation>首个 token 靠算力，之后的每个 token 靠带宽。</translation>
    </message>
    <message>
        <source>On the roofline, look for a roof that is high in both its sloping and its flat part.</source>
        <translation>在 Roofline 图上，找一条斜线段和水平段都高的屋顶线。</translation>
    </message>
    <message>
        <source>The A100 has a lower peak than the L40S and less bandwidth than the H20, but enough of both: %1 and %2. No single number would have picked it.</source>
        <translation>A100 的峰值低于 L40S，带宽低于 H20，但两样都够用：%1 和 %2。只看任何一个数字都不会选中它。</translation>
    </message>
    <message>
        <source>Precision and sparsity as levers</source>
        <translation>精度与稀疏：两根杠杆</translation>
    </message>
    <message>
        <source>Fewer bits and skipped zeros save memory and time, but each in its own way.</source>
        <translation>减少位数和跳过零值都能省内存、省时间，但方式各不相同。</translation>
    </message>
    <message>
        <source>Smaller weights</source>
        <translation>更小的权重</translation>
    </message>
    <message>
        <source>Llama 3 8B has 8 billion weights. In the 16-bit format BF16 they take %1.</source>
        <translation>Llama 3 8B 有 80 亿个权重。用 16 位格式 BF16 时占 %1。</translation>
    </message>
    <message>
        <source>How much do they take in the 8-bit format FP8?</source>
        <translation>用 8 位格式 FP8 时它们占多少？</translation>
    </message>
    <message>
        <source>GB</source>
        <translation>GB</translation>
    </message>
    <message>
        <source>They take %1: a little over half, as a few layers keep 16 bits. Every token reads the weights, so its time fell too, from %2 to %3.</source>
        <translation>它们占 %1，略多于一半，因为少数层仍保留 16 位。每个 token 都要读取权重，所以耗时也从 %2 降到了 %3。</translation>
    </message>
    <message>
        <source>Faster arithmetic</source>
        <translation>更快的计算</translation>
    </message>
    <message>
        <source>So far the chip unpacks the weights and multiplies in 16 bits. It can also multiply in FP8, at %1 instead of %2.</source>
        <translation>到目前为止，芯片先解包权重，再以 16 位做乘法。它也能以 FP8 做乘法，算力为 %1 而不是 %2。</translation>
    </message>
    <message>
        <source>Which time shrinks by the larger share?</source>
        <translation>哪个时间缩短的比例更大？</translation>
    </message>
    <message>
        <source>The first token went from %1 to %2, and each later one from %3 to %4. The storage format helps work that waits for memory. The compute format helps work that waits for arithmetic.</source>
        <translation>首个 token 从 %1 变为 %2，之后每个从 %3 变为 %4。存储格式帮的是等待内存的任务，计算格式帮的是等待计算的任务。</translation>
    </message>
    <message>
        <source>Skipping zeros</source>
        <translation>跳过零值</translation>
    </message>
    <message>
        <source>With 2:4 sparsity, two of every four weights are set to zero and the chip skips them. Datasheets count this as twice the peak.</source>
        <translation>2:4 稀疏把每四个权重中的两个置零，芯片会跳过它们。规格书把这算作峰值翻倍。</translation>
    </message>
    <message>
        <source>How many times as many tokens a second will you get?</source>
        <translation>每秒 token 数会变成原来的几倍？</translation>
    </message>
    <message>
        <source>Throughput went from %1 to %2 tokens a second, well short of double. Attention and the KV cache have no zeros to skip, and the chip must also read where the remaining weights belong.</source>
        <translation>吞吐量从每秒 %1 个 token 变为 %2 个，远不到两倍。注意力和 KV 缓存没有零可跳过，芯片还得读取剩余权重的位置信息。</translation>
    </message>
    <message>
        <source>A lever needs hardware</source>
        <translation>杠杆需要硬件支持</translation>
    </message>
    <message>
        <source>It nearly doubles</source>
        <translation>几乎翻倍</translation>
    </message>
    <message>
        <source>It rises a little</source>
        <translation>略有提高</translation>
    </message>
    <message>
        <source>It does not rise</source>
        <translation>不会提高</translation>
    </message>
    <message>
        <source>Rescue a small card</source>
        <translation>拯救一张小卡</translation>
    </message>
    <message>
        <source>The budget allows only an L4. Make it fast enough without sparsity, which would need the model to be retrained.</source>
        <translation>预算只够买一块 L4。请在不用稀疏（那需要重新训练模型）的前提下让它足够快。</translation>
    </message>
    <message>
        <source>One goal waits for memory and the other for arithmetic, so you need two levers.</source>
        <translation>一个目标卡在内存，另一个卡在算力，所以需要两根杠杆。</translation>
    </message>
    <message>
        <source>Store the weights in 4 bits, and multiply in 8.</source>
        <translation>权重存为 4 位，用 8 位做乘法。</translation>
    </message>
    <message>
        <source>With INT4 weights and FP8 arithmetic, the L4 makes %1 times as many tokens. Rafter estimates speed, not the quality of answers: test a model again whenever you take bits away.</source>
        <translation>使用 INT4 权重和 FP8 计算时，L4 生成的 token 是原来的 %1 倍。Rafter 估算的是速度，不是回答质量：每次减少位数后都要重新测试模型。</translation>
    </message>
    <message>
        <source>Memory capacity and the KV cache</source>
        <translation>内存容量与 KV 缓存</translation>
    </message>
    <message>
        <source>The weights decide whether a model fits. The KV cache decides how many people it can serve.</source>
        <translation>权重决定模型装不装得下，KV 缓存决定它能服务多少人。</translation>
    </message>
    <message>
        <source>Does it fit?</source>
        <translation>装得下吗？</translation>
    </message>
    <message>
        <source>Llama 3 70B has 70 billion weights of 2 bytes each. One H100 holds %1; its datasheet counts in powers of two, and calls that 80 GB.</source>
        <translation>Llama 3 70B 有 700 亿个权重，每个 2 字节。一块 H100 的容量是 %1；规格书按 2 的幂计数，称之为 80 GB。</translation>
    </message>
    <message>
        <source>How much memory do the weights need?</source>
        <translation>权重需要多少内存？</translation>
    </message>
    <message>
        <source>They need %1, so the card says “Does not fit”. Capacity is a wall and not a slope: no amount of speed makes up for it.</source>
        <translation>它们需要 %1，所以卡片显示“装不下”。容量是一堵墙，不是一道坡：速度再快也弥补不了。</translation>
    </message>
    <message>
        <source>Memory for each request</source>
        <translation>每个请求的内存</translation>
    </message>
    <message>
        <source>The 8B model fits. For each request it also keeps a key and a value for every earlier token: the KV cache. One request takes %1.</source>
        <translation>8B 模型装得下。它还要为每个请求保存之前每个 token 的键和值，即 KV 缓存。一个请求占 %1。</translation>
    </message>
    <message>
        <source>How large is the cache for 128 requests at once?</source>
        <translation>同时处理 128 个请求时，缓存有多大？</translation>
    </message>
    <message>
        <source>It takes %1, beside %2 of weights. All requests share the weights, but each has a cache of its own. Watch the bar at the foot of the card.</source>
        <translation>缓存占 %1，另有 %2 权重。权重由所有请求共享，缓存却是各有一份。留意卡片底部的条形图。</translation>
    </message>
    <message>
        <source>Long prompts</source>
        <translation>长提示词</translation>
    </message>
    <message>
        <source>With prompts of %1 tokens, this card has room for %2 requests.</source>
        <translation>提示词长 %1 个 token 时，这张卡能容纳 %2 个请求。</translation>
    </message>
    <message>
        <source>How many fit if each prompt has 16,000 tokens?</source>
        <translation>如果每个提示词有 16,000 个 token，能装下多少个请求？</translation>
    </message>
    <message>
        <source>requests</source>
        <translation>个请求</translation>
    </message>
    <message>
        <source>Only %1 fit, because the cache grows with every token. The other requests wait in a queue, and the time to the first token goes from %2 to %3.</source>
        <translation>只装得下 %1 个，因为缓存随每个 token 增长。其余请求排队等待，首 token 时间从 %2 变为 %3。</translation>
    </message>
    <message>
        <source>Shrink the right thing</source>
        <translation>缩小该缩小的</translation>
    </message>
    <message>
        <source>The weights take %1 and the cache %2. You can store either in 8 bits instead of 16.</source>
        <translation>权重占 %1，缓存占 %2。两者都可以从 16 位改存为 8 位。</translation>
    </message>
    <message>
        <source>With the cache in 8 bits, how many times as many requests fit?</source>
        <translation>缓存改为 8 位后，能装下的请求是原来的几倍？</translation>
    </message>
    <message>
        <source>The same memory now holds %1 requests instead of %2. Halving the weights would have freed only about %3. Shrink whatever is biggest.</source>
        <translation>同样的内存现在能装下 %1 个请求，原来是 %2 个。把权重减半只能腾出约 %3。什么最大就缩小什么。</translation>
    </message>
    <message>
        <source>A big model on two devices</source>
        <translation>两台设备上的大模型</translation>
    </message>
    <message>
        <source>Serve the 70B model with prompts of 8,000 tokens, and make room for many requests.</source>
        <translation>部署 70B 模型，提示词长 8,000 个 token，并为大量请求留出空间。</translation>
    </message>
    <message>
        <source>Requests that fit</source>
        <translation>装得下的请求数</translation>
    </message>
    <message>
        <source>Two devices can hold half of the weights each. This is called tensor parallelism.</source>
        <translation>两台设备可以各存一半权重。这叫作张量并行。</translation>
    </message>
    <message>
        <source>The cache gets what the weights leave over. Store both in 8 bits.</source>
        <translation>权重剩下的空间才归缓存。把两者都存为 8 位。</translation>
    </message>
    <message>
        <source>On two devices, FP8 weights take %1 of each, and the rest holds the FP8 cache of %2 requests.</source>
        <translation>用两台设备时，FP8 权重各占 %1，剩余空间可容纳 %2 个请求的 FP8 缓存。</translation>
    </message>
    <message>
        <source>Batch size: throughput against latency</source>
        <translation>批大小：吞吐量与延迟</translation>
    </message>
    <message>
        <source>Serving many requests together gets more work done, and makes each one wait longer.</source>
        <translation>把许多请求放在一起处理能完成更多工作，也会让每个请求等得更久。</translation>
    </message>
    <message>
        <source>Share the ride</source>
        <translation>拼车</translation>
    </message>
    <message>
        <source>Throughput is the work done each second for everyone together. With one request at a time, this H100 writes %1 tokens a second.</source>
        <translation>吞吐量是每秒为所有人完成的工作总量。一次处理一个请求时，这块 H100 每秒生成 %1 个 token。</translation>
    </message>
    <message>
        <source>With 16 requests at once, how many times as many will it write?</source>
        <translation>同时处理 16 个请求时，生成量是原来的几倍？</translation>
    </message>
    <message>
        <source>It writes %1 tokens a second. Reading the weights takes most of a step, and one reading serves the whole batch. Each person hardly notices: a token takes %2 instead of %3.</source>
        <translation>它每秒生成 %1 个 token。一步的大部分时间用于读取权重，而读一次就够整个批次使用。每个人几乎察觉不到：每个 token 耗时 %2，原来是 %3。</translation>
    </message>
    <message>
        <source>Again, sixteen times as many</source>
        <translation>再乘以十六</translation>
    </message>
    <message>
        <source>From 16 requests to 256, does throughput grow by the same factor again?</source>
        <translation>请求从 16 个增至 256 个，吞吐量还会按同样的倍数增长吗？</translation>
    </message>
    <message>
        <source>Yes, about tenfold or more</source>
        <translation>会，约十倍或更多</translation>
    </message>
    <message>
        <source>It grows, but much less</source>
        <translation>会增长，但少得多</translation>
    </message>
    <message>
        <source>No, it falls</source>
        <translation>不会，反而下降</translation>
    </message>
    <message>
        <source>It grew %1 times. Reading the weights is now only %2 of the time. The rest is each request’s own prompt and cache, which no batch can share.</source>
        <translation>增长到 %1 倍。读取权重现在只占 %2 的时间，其余是各请求自己的提示词和缓存，批处理无法分摊。</translation>
    </message>
    <message>
        <source>Who pays?</source>
        <translation>代价由谁承担？</translation>
    </message>
    <message>
        <source>Latency is how long one person waits. The card now writes %1 tokens a second, shared among %2 requests.</source>
        <translation>延迟是一个人要等多久。这张卡现在每秒生成 %1 个 token，由 %2 个请求分享。</translation>
    </message>
    <message>
        <source>How long does each person wait from one token to the next?</source>
        <translation>每个人从一个 token 到下一个要等多久？</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Each token takes %1: about the number of requests ÷ the throughput. This is Little’s law. Where the curve on the chart flattens, more requests add waiting and little else.</source>
        <translation>每个 token 耗时 %1，约等于请求数 ÷ 吞吐量。这就是利特尔定律。图中曲线变平之后，再加请求几乎只会增加等待。</translation>
    </message>
    <message>
        <source>Batches of photos</source>
        <translation>成批的照片</translation>
    </message>
    <message>
        <source>An image network uses each weight many times even for one photo. This L4 takes %1 for a batch of 32.</source>
        <translation>即使只处理一张照片，图像网络也会多次使用每个权重。这块 L4 处理 32 张一批耗时 %1。</translation>
    </message>
    <message>
        <source>With batches of 256, which grows by the larger factor?</source>
        <translation>批大小为 256 时，哪个增长的倍数更大？</translation>
    </message>
    <message>
        <source>Latency went to %1, and throughput from %2 to %3 photos a second. The chip was full already, so a bigger batch only makes every photo wait longer. It even costs speed, as less of the work fits in the chip’s own fast memory.</source>
        <translation>延迟变为 %1，吞吐量从每秒 %2 张变为 %3 张。芯片早已满载，更大的批次只会让每张照片等得更久。速度甚至会下降，因为能放进芯片自带高速存储的数据比例变小了。</translation>
    </message>
    <message>
        <source>Find the sweet spot</source>
        <translation>找到最佳平衡点</translation>
    </message>
    <message>
        <source>The owner wants throughput and the users want quick tokens. Please both.</source>
        <translation>运营者要吞吐量，用户要 token 出得快。让双方都满意。</translation>
    </message>
    <message>
        <source>Tokens a second</source>
        <translation>每秒 token 数</translation>
    </message>
    <message>
        <source>Too few requests miss one goal, and too many miss the other.</source>
        <translation>请求太少达不到一个目标，太多则达不到另一个。</translation>
    </message>
    <message>
        <source>Use Little’s law: requests ≈ tokens a second × seconds for each token.</source>
        <translation>运用利特尔定律：请求数 ≈ 每秒 token 数 × 每个 token 的秒数。</translation>
    </message>
    <message>
        <source>%1 requests give %2 tokens a second at %3 a token. Real services are tuned this way: fix the longest acceptable wait, then take the largest batch that keeps to it.</source>
        <translation>%1 个请求可达每秒 %2 个 token，每个 token %3。真实服务就是这样调优的：先定下可接受的最长等待，再取不超限的最大批次。</translation>
    </message>
    <message>
        <source>CPU or GPU: when to offload</source>
        <translation>CPU 还是 GPU：何时卸载</translation>
    </message>
    <message>
        <source>Handing work to an accelerator takes time. It pays only when the work is big enough.</source>
        <translation>把任务交给加速器要花时间，只有任务足够大才划算。</translation>
    </message>
    <message>
        <source>Recognition</source>
        <translation>识别</translation>
    </message>
    <message>
        <source>A tiny job</source>
        <translation>一个极小的任务</translation>
    </message>
    <message>
        <source>A tiny network listens for a wake word, one clip at a time. In the network’s 8-bit format, the RTX 4090 has %1 times the peak of this CPU.</source>
        <translation>一个极小的网络逐段监听唤醒词。在该网络的 8 位格式下，RTX 4090 的峰值是这颗 CPU 的 %1 倍。</translation>
    </message>
    <message>
        <source>How much faster is the GPU?</source>
        <translation>GPU 快多少？</translation>
    </message>
    <message>
        <source>How much faster is the GPU at one photo, from start to finish?</source>
        <translation>处理一张照片，从头到尾 GPU 快多少？</translation>
    </message>
    <message>
        <source>More than 20 times</source>
        <translation>20 倍以上</translation>
    </message>
    <message>
        <source>3 to 20 times</source>
        <translation>3 到 20 倍</translation>
    </message>
    <message>
        <source>Less than 3 times, or even slower</source>
        <translation>不到 3 倍，甚至更慢</translation>
    </message>
    <message>
        <source>A clip takes %1 on the GPU and %2 on the CPU. Sending the input, starting each layer and fetching the result take %3 of the GPU’s time. This overhead does not shrink with the job.</source>
        <translation>一段音频在 GPU 上耗时 %1，在 CPU 上耗时 %2。发送输入、启动各层和取回结果占了 GPU 耗时的 %3。这笔开销不会随任务变小而减少。</translation>
    </message>
    <message>
        <source>Many tiny jobs</source>
        <translation>许多极小的任务</translation>
    </message>
    <message>
        <source>Which is faster when 256 clips are sent together?</source>
        <translation>一次送入 256 段音频时，哪个更快？</translation>
    </message>
    <message>
        <source>The GPU handles %1 clips a second and the CPU %2. The overhead is paid once for the whole batch. The chart shows how the gap opens as the batch grows.</source>
        <translation>GPU 每秒处理 %1 段音频，CPU 处理 %2 段。整个批次只付一次开销。图表显示了差距如何随批次增大而拉开。</translation>
    </message>
    <message>
        <source>One big job</source>
        <translation>一个大任务</translation>
    </message>
    <message>
        <source>Back to one input at a time, but now a photo for ResNet-50, which takes over a thousand times the operations.</source>
        <translation>回到一次一个输入，但这次是交给 ResNet-50 的照片，运算量是刚才的一千多倍。</translation>
    </message>
    <message>
        <source>The GPU is %1 times as fast: %2 a photo against %3. Its rate is further ahead, as the next photo is sent meanwhile. Offloading pays when the time that it saves is larger than the overhead.</source>
        <translation>GPU 的速度是 %1 倍：每张照片 %2，对比 %3。它的吞吐量领先更多，因为下一张照片同时已在传送。省下的时间大于开销时，卸载才划算。</translation>
    </message>
    <message>
        <source>Faster, but needed?</source>
        <translation>更快，但有必要吗？</translation>
    </message>
    <message>
        <source>The application needs only %1 photos a second, and both can do that. A GPU still needs a computer around it.</source>
        <translation>应用每秒只需处理 %1 张照片，两者都能做到。而 GPU 仍然需要一台配套的电脑。</translation>
    </message>
    <message>
        <source>Which system draws less power on average?</source>
        <translation>哪个系统的平均功耗更低？</translation>
    </message>
    <message>
        <source>The CPU system draws %1 and the GPU system %2: see “Mean” in the table. Both rest most of the time, so idle power decides. If the CPU is fast enough, the best accelerator may be none.</source>
        <translation>CPU 系统的功耗为 %1，GPU 系统为 %2，见表中的“平均”。两者大部分时间都在休息，所以空闲功耗起决定作用。如果 CPU 够快，最好的加速器也许就是不用加速器。</translation>
    </message>
    <message>
        <source>Make the offload pay</source>
        <translation>让卸载物有所值</translation>
    </message>
    <message>
        <source>The service has grown, and the CPU is no longer enough. Reach the rate within the limits on waiting and power.</source>
        <translation>业务增长了，CPU 已不够用。请在等待时间和功耗的限制内达到所需速率。</translation>
    </message>
    <message>
        <source>Photos a second</source>
        <translation>每秒照片数</translation>
    </message>
    <message>
        <source>Power of the system</source>
        <translation>系统功耗</translation>
    </message>
    <message>
        <source>The fastest GPU is not the most frugal one.</source>
        <translation>最快的 GPU 并不是最省电的。</translation>
    </message>
    <message>
        <source>Spread the overhead over a small batch, and use INT8 for weights and compute.</source>
        <translation>用一个小批次分摊开销，权重和计算都用 INT8。</translation>
    </message>
    <message>
        <source>An L4 with batches of %1 in INT8 handles %2 photos a second, in a system of %3. One photo at a time, the CPU managed %4 at %5.</source>
        <translation>L4 以 INT8、批大小 %1 每秒处理 %2 张照片，系统功耗 %3。CPU 逐张处理时则是 %4 张，功耗 %5。</translation>
    </message>
    <message>
        <source>Systolic arrays</source>
        <translation>脉动阵列</translation>
    </message>
    <message>
        <source>A grid of multipliers is very efficient, as long as the matrix fills it.</source>
        <translation>乘法器阵列非常高效，前提是矩阵能把它填满。</translation>
    </message>
    <message>
        <source>A grid that pulses</source>
        <translation>会脉动的阵列</translation>
    </message>
    <message>
        <source>Each cell holds a weight. Inputs move right and sums move down. Play each size: cells without a weight multiply zeros. That is padding.</source>
        <translation>每个单元存放一个权重。输入向右移动，部分和向下移动。每种尺寸都播放一遍：没有权重的单元在乘零。这就是填充。</translation>
    </message>
    <message>
        <source>This TPU’s grid is %1 cells wide, and ResNet-50’s early layers have 64 channels. What share of the peak goes to padding?</source>
        <translation>这颗 TPU 的阵列宽 %1 个单元，而 ResNet-50 靠前的层只有 64 个通道。峰值有多大比例耗在填充上？</translation>
    </message>
    <message>
        <source>Less than 2%</source>
        <translation>不到 2%</translation>
    </message>
    <message>
        <source>2% to 50%</source>
        <translation>2% 到 50%</translation>
    </message>
    <message>
        <source>More than 50%</source>
        <translation>超过 50%</translation>
    </message>
    <message>
        <source>Padding takes %1 of the peak. A layer with 64 inputs and 64 outputs fills only a quarter of the grid, but the later layers are wide and fill it all.</source>
        <translation>填充耗去峰值的 %1。64 个输入、64 个输出的层只能填满阵列的四分之一，但后面的层很宽，能把它全部填满。</translation>
    </message>
    <message>
        <source>A slim network</source>
        <translation>一个纤细的网络</translation>
    </message>
    <message>
        <source>MobileNetV2 was made for phones. It has narrow layers, and needs less than a tenth of ResNet-50’s operations.</source>
        <translation>MobileNetV2 是为手机设计的。它的层很窄，运算量不到 ResNet-50 的十分之一。</translation>
    </message>
    <message>
        <source>How many times as many photos a second will the TPU handle?</source>
        <translation>TPU 每秒处理的照片数会是原来的几倍？</translation>
    </message>
    <message>
        <source>It went from %1 to %2 photos a second. The useful share of the peak fell from %3 to %4. A pass through the grid takes as long for a narrow layer as for one that fills it.</source>
        <translation>从每秒 %1 张变为 %2 张。有效的峰值比例从 %3 降到 %4。窄层走一遍阵列，和能填满阵列的层耗时一样。</translation>
    </message>
    <message>
        <source>A bigger grid</source>
        <translation>更大的阵列</translation>
    </message>
    <message>
        <source>Back to ResNet-50. The TPU v6e has grids %1 cells wide, and %2 times the peak.</source>
        <translation>回到 ResNet-50。TPU v6e 的阵列宽 %1 个单元，峰值是 %2 倍。</translation>
    </message>
    <message>
        <source>Which chip puts the larger share of its peak to use?</source>
        <translation>哪颗芯片用上的峰值比例更高？</translation>
    </message>
    <message>
        <source>The v5e uses %1 and the v6e %2, so the v6e is only %3 times as fast. A grid twice as wide has four times the cells, and more layers are too small for it.</source>
        <translation>v5e 用上了 %1，v6e 为 %2，所以 v6e 的速度只是 %3 倍。阵列宽一倍，单元就是四倍，填不满它的层也更多。</translation>
    </message>
    <message>
        <source>What big grids are for</source>
        <translation>大阵列的用武之地</translation>
    </message>
    <message>
        <source>BERT Large is a transformer. Its matrices are 1,024 or 4,096 wide.</source>
        <translation>BERT Large 是 Transformer，其矩阵宽度为 1,024 或 4,096。</translation>
    </message>
    <message>
        <source>What happens to the share of the v6e’s peak that is put to use?</source>
        <translation>v6e 用上的峰值比例会怎样变化？</translation>
    </message>
    <message>
        <source>It rises</source>
        <translation>上升</translation>
    </message>
    <message>
        <source>It stays about the same</source>
        <translation>基本不变</translation>
    </message>
    <message>
        <source>It falls</source>
        <translation>下降</translation>
    </message>
    <message>
        <source>It went from %1 to %2. Both widths are whole multiples of the grid’s, so the tiles of these weights are full. Models and chips are designed for each other.</source>
        <translation>从 %1 变为 %2。两种宽度都是阵列宽度的整数倍，所以这些权重的分块都是满的。模型和芯片是为彼此设计的。</translation>
    </message>
    <message>
        <source>Keep the grid fed</source>
        <translation>喂饱阵列</translation>
    </message>
    <message>
        <source>Share of the peak in use</source>
        <translation>用上的峰值比例</translation>
    </message>
    <message>
        <source>Every query in a batch adds 32 rows. Try a few dozen queries.</source>
        <translation>批次中每多一个查询就多 32 行。试试几十个查询。</translation>
    </message>
    <message>
        <source>A batch of %1 raises the share from %2 to %3, and takes %4. A systolic array needs wide weights to fill it and many inputs to keep it full.</source>
        <translation>批大小 %1 把比例从 %2 提高到 %3，耗时 %4。脉动阵列需要足够宽的权重来填满，还需要足够多的输入来保持满载。</translation>
    </message>
    <message>
        <source>NPU fallback</source>
        <translation>NPU 回退</translation>
    </message>
    <message>
        <source>An NPU runs only the operators that its compiler knows. The rest falls back to a CPU.</source>
        <translation>NPU 只能运行其编译器认识的算子，其余的都回退到 CPU。</translation>
    </message>
    <message>
        <source>A newer, lighter model</source>
        <translation>更新、更轻的模型</translation>
    </message>
    <message>
        <source>The Edge TPU runs MobileNetV2 in %1. MobileNetV3 needs fewer operations, but uses an activation called hard-swish, which Rafter’s table for this chip lacks.</source>
        <translation>Edge TPU 运行 MobileNetV2 耗时 %1。MobileNetV3 运算量更少，但用到了名为 hard-swish 的激活函数，而 Rafter 中这颗芯片的算子表里没有它。</translation>
    </message>
    <message>
        <source>How does MobileNetV3 compare on this chip?</source>
        <translation>在这颗芯片上，MobileNetV3 相比之下如何？</translation>
    </message>
    <message>
        <source>It is faster</source>
        <translation>更快</translation>
    </message>
    <message>
        <source>It is slower</source>
        <translation>更慢</translation>
    </message>
    <message>
        <source>It takes %1, and %2 of that is spent on the host’s CPU. This compiler cuts the network once: everything after the first unknown operator leaves the NPU.</source>
        <translation>耗时 %1，其中 %2 花在主机 CPU 上。这个编译器只把网络切一刀：第一个未知算子之后的部分全都离开 NPU。</translation>
    </message>
    <message>
        <source>One operator more</source>
        <translation>多支持一个算子</translation>
    </message>
    <message>
        <source>The card counts only the operators that the chip lacks. With all that follow the first of them, %1 run on the CPU. Suppose that the next compiler learned hard-swish.</source>
        <translation>卡片只统计芯片不支持的算子。加上其中第一个之后的所有算子，共有 %1 个在 CPU 上运行。假设下一版编译器学会了 hard-swish。</translation>
    </message>
    <message>
        <source>How many would stay on the CPU?</source>
        <translation>还会有多少留在 CPU 上？</translation>
    </message>
    <message>
        <source>Most of them</source>
        <translation>大部分</translation>
    </message>
    <message>
        <source>Some of them</source>
        <translation>一部分</translation>
    </message>
    <message>
        <source>None of them</source>
        <translation>一个也没有</translation>
    </message>
    <message>
        <source>None stay, and a photo takes %1 instead of %2. The chip is the same: only its compiler has changed.</source>
        <translation>一个也不剩，一张照片耗时 %1，原来是 %2。芯片还是那颗芯片，变的只是编译器。</translation>
    </message>
    <message>
        <source>A transformer arrives</source>
        <translation>Transformer 来了</translation>
    </message>
    <message>
        <source>The team moves to a vision transformer, with layer norm, GELU and attention. The Edge TPU was designed before these were common.</source>
        <translation>团队改用视觉 Transformer，其中有层归一化、GELU 和注意力。Edge TPU 设计之时，这些还不常见。</translation>
    </message>
    <message>
        <source>What share of its peak does the Edge TPU achieve now?</source>
        <translation>现在 Edge TPU 能达到峰值的多大比例？</translation>
    </message>
    <message>
        <source>It achieves %1, because the CPU has %2 of the time. This is Amdahl’s law: the part that is not accelerated limits the whole.</source>
        <translation>它只达到 %1，因为 %2 的时间花在 CPU 上。这就是阿姆达尔定律：未被加速的部分限制了整体。</translation>
    </message>
    <message>
        <source>A faster NPU?</source>
        <translation>换更快的 NPU？</translation>
    </message>
    <message>
        <source>Suppose that the NPU had ten times its peak.</source>
        <translation>假设 NPU 的峰值是现在的十倍。</translation>
    </message>
    <message>
        <source>How many times as fast would the transformer run?</source>
        <translation>Transformer 的速度会是原来的几倍？</translation>
    </message>
    <message>
        <source>It is hardly any faster: a photo still takes %1. The NPU was mostly waiting, and now it waits faster. Check operator support before you compare TOPS.</source>
        <translation>几乎没有变快：一张照片仍耗时 %1。NPU 本来就大多在等待，现在只是等得更快了。比较 TOPS 之前，先查算子支持。</translation>
    </message>
    <message>
        <source>Keep it on the NPU</source>
        <translation>让它留在 NPU 上</translation>
    </message>
    <message>
        <source>The transformer must stay. Find a device that runs it quickly on little power.</source>
        <translation>Transformer 必须保留。找一台能以低功耗快速运行它的设备。</translation>
    </message>
    <message>
        <source>Mean power of the system</source>
        <translation>系统平均功耗</translation>
    </message>
    <message>
        <source>Each card says when operators fall back to the CPU.</source>
        <translation>有算子回退到 CPU 时，卡片上会注明。</translation>
    </message>
    <message>
        <source>A GPU runs every operator, but idles at more watts than a small NPU whose compiler knows them.</source>
        <translation>GPU 能运行所有算子，但空闲功耗高于编译器同样认识这些算子的小型 NPU。</translation>
    </message>
    <message>
        <source>The RK3588 has %1 against the Edge TPU’s %2, yet it is %3 times as fast, because the whole network stays on its NPU.</source>
        <translation>RK3588 为 %1，Edge TPU 为 %2，前者的速度却是 %3 倍，因为整个网络都留在它的 NPU 上。</translation>
    </message>
    <message>
        <source>FPGA or ASIC: flexibility and volume</source>
        <translation>FPGA 还是 ASIC：灵活性与产量</translation>
    </message>
    <message>
        <source>Fixed circuits are efficient and cheap by the million. Programmable ones forgive a change of plan.</source>
        <translation>固定电路效率高，百万量级时很便宜；可编程电路则容得下计划变更。</translation>
    </message>
    <message>
        <source>The price of rewiring</source>
        <translation>重新布线的代价</translation>
    </message>
    <message>
        <source>An FPGA’s circuits can be rewired after it is sold. An ASIC’s are fixed at the factory. The Hailo-8 is an ASIC for neural networks.</source>
        <translation>FPGA 的电路售出后仍可重新布线，ASIC 的电路出厂即固定。Hailo-8 是一颗神经网络 ASIC。</translation>
    </message>
    <message>
        <source>How many times the FPGA’s operations does the Hailo-8 get from a joule?</source>
        <translation>Hailo-8 每焦耳完成的运算是 FPGA 的几倍？</translation>
    </message>
    <message>
        <source>Less than 2 times</source>
        <translation>不到 2 倍</translation>
    </message>
    <message>
        <source>2 to 5 times</source>
        <translation>2 到 5 倍</translation>
    </message>
    <message>
        <source>More than 5 times</source>
        <translation>5 倍以上</translation>
    </message>
    <message>
        <source>The Hailo-8 achieves %1 TOPS per watt and the FPGA %2. Much of an FPGA is switches and spare wires, and its figure also includes the processor beside them.</source>
        <translation>Hailo-8 达到每瓦 %1 TOPS，FPGA 为 %2。FPGA 有很大一部分是开关和备用连线，它的数字还包含了旁边的处理器。</translation>
    </message>
    <message>
        <source>When the model changes</source>
        <translation>当模型改变时</translation>
    </message>
    <message>
        <source>Rafter’s flexibility score counts the models, frameworks and formats that are known to work on a chip.</source>
        <translation>Rafter 的灵活性得分统计已知可在某芯片上使用的模型、框架和格式。</translation>
    </message>
    <message>
        <source>Which of these scores highest?</source>
        <translation>其中哪个得分最高？</translation>
    </message>
    <message>
        <source>The GPU scores %1, the FPGA %2 and the Hailo-8 %3. An FPGA can become almost any circuit, but an engineer must design it first. A GPU needs only new software.</source>
        <translation>GPU 得 %1，FPGA 得 %2，Hailo-8 得 %3。FPGA 几乎能变成任何电路，但得先由工程师设计出来；GPU 只需要新软件。</translation>
    </message>
    <message>
        <source>A chip of your own</source>
        <translation>自己的芯片</translation>
    </message>
    <message>
        <source>The FPGA costs %1 to design for and %2 a unit. Rafter assumes that your own ASIC would cost %3 to design and %4 a unit.</source>
        <translation>FPGA 的设计费为 %1，每件 %2。Rafter 假设自研 ASIC 的设计费为 %3，每件 %4。</translation>
    </message>
    <message>
        <source>From how many units on is your own ASIC cheaper?</source>
        <translation>产量达到多少件起，自研 ASIC 更便宜？</translation>
    </message>
    <message>
        <source>The ASIC beats the FPGA from %1 units on: the extra design cost ÷ the saving on each unit. The chart calls it “Custom chip”, and puts the dot a little further right, where it beats the Hailo-8 too. At the %2 units planned, each would cost %3 with the ASIC and %4 with the FPGA.</source>
        <translation>从 %1 件起 ASIC 比 FPGA 便宜：多出的设计费 ÷ 每件省下的钱。图中称它为“定制芯片”，圆点标得稍靠右一些，即它也比 Hailo-8 便宜的位置。按计划的 %2 件，用 ASIC 每件 %3，用 FPGA 每件 %4。</translation>
    </message>
    <message>
        <source>A million units</source>
        <translation>一百万件</translation>
    </message>
    <message>
        <source>The product is a hit, and a million will be sold. Your own ASIC would cost %1 to design and %2 a unit.</source>
        <translation>产品大卖，将售出一百万件。自研 ASIC 的设计费为 %1，每件 %2。</translation>
    </message>
    <message>
        <source>dollars</source>
        <translation>美元</translation>
    </message>
    <message>
        <source>Scroll down to “A product in volume”.</source>
        <translation>向下滚动到“量产产品”。</translation>
    </message>
    <message>
        <source>It costs %1, against %2 with the FPGA. But if the model changes and the chip cannot run it, the %3 is spent again. So products often start on an FPGA and move to an ASIC later.</source>
        <translation>单件成本为 %1，用 FPGA 则是 %2。但如果模型变了而芯片跑不了，%3 就得再花一次。所以产品常常先用 FPGA，之后再转向 ASIC。</translation>
    </message>
    <message>
        <source>A small series</source>
        <translation>小批量</translation>
    </message>
    <message>
        <source>Another customer wants only 500 units, and expects to change the model every year. Choose the hardware.</source>
        <translation>另一位客户只要 500 件，并且预计每年更换模型。请选择硬件。</translation>
    </message>
    <message>
        <source>Parts a second</source>
        <translation>每秒零件数</translation>
    </message>
    <message>
        <source>Cost of a unit, design included</source>
        <translation>含设计费的单件成本</translation>
    </message>
    <message>
        <source>Spread over only 500 units, design work weighs more than parts do.</source>
        <translation>只有 500 件时，设计费比物料更重要。</translation>
    </message>
    <message>
        <source>Look for the cheapest chip that is programmed in software and still fast enough.</source>
        <translation>找一颗用软件编程、速度又够用的最便宜的芯片。</translation>
    </message>
    <message>
        <source>The small Jetson costs %1 a unit. The FPGA would cost %2 and your own ASIC %3. In a small series, buy what needs the least design.</source>
        <translation>小巧的 Jetson 每件 %1。FPGA 要 %2，自研 ASIC 要 %3。小批量时，买设计工作最少的。</translation>
    </message>
    <message>
        <source>Scaling training: links, bubbles and failures</source>
        <translation>扩展训练：链路、气泡与故障</translation>
    </message>
    <message>
        <source>A thousand chips are not a thousand times as fast as one. Find out where the rest goes.</source>
        <translation>一千颗芯片的速度不是一颗的一千倍。来看看差额去了哪里。</translation>
    </message>
    <message>
        <source>Leaving the fast links</source>
        <translation>离开高速链路</translation>
    </message>
    <message>
        <source>512 H100s train Llama 3 70B. With tensor parallelism, 8 of them share each matrix product and swap results in every layer. Fast links join the 8 chips of a server; servers are joined by a slower network.</source>
        <translation>512 块 H100 训练 Llama 3 70B。采用张量并行时，每次矩阵乘由其中 8 块分担，每一层都要交换结果。同一服务器内的 8 颗芯片由高速链路相连，服务器之间则是较慢的网络。</translation>
    </message>
    <message>
        <source>What happens to the speed if 32 chips share each product?</source>
        <translation>如果每次矩阵乘由 32 颗芯片分担，速度会怎样？</translation>
    </message>
    <message>
        <source>It went from %1 to %2 tokens a second. Waiting for the network grew from %3 to %4 of each step. Keep the chattiest kind of parallelism inside one server.</source>
        <translation>从每秒 %1 个 token 变为 %2 个。等待网络的时间从每步的 %3 增至 %4。通信最频繁的并行方式应留在一台服务器之内。</translation>
    </message>
    <message>
        <source>The pipeline bubble</source>
        <translation>流水线气泡</translation>
    </message>
    <message>
        <source>Now the layers are split over 16 stages, like an assembly line. In each step the line must fill and drain, and stages stand idle meanwhile. This bubble takes %1 of a step.</source>
        <translation>现在各层被分到 16 级上，就像一条装配线。每一步流水线都要填满再排空，其间有些级闲着。这个气泡占一步的 %1。</translation>
    </message>
    <message>
        <source>With a global batch of 64 instead of 512, each line gets only 16 sequences. What share is bubble then?</source>
        <translation>全局批大小从 512 改为 64 后，每条流水线只分到 16 条序列。这时气泡占多大比例？</translation>
    </message>
    <message>
        <source>The bubble takes %1. With p stages and m pieces of work, it is about (p − 1) ÷ (m + p − 1). A long line needs a lot of work in each step.</source>
        <translation>气泡占 %1。有 p 级、m 份工作时，它约为 (p − 1) ÷ (m + p − 1)。流水线越长，每步需要的工作就越多。</translation>
    </message>
    <message>
        <source>Something always breaks</source>
        <translation>总有东西会坏</translation>
    </message>
    <message>
        <source>Suppose that one chip, with its share of the system, fails once in %1 days. Any failure stops the whole run.</source>
        <translation>假设一颗芯片连同它分摊的系统每 %1 天出一次故障。任何故障都会中断整个训练。</translation>
    </message>
    <message>
        <source>With 16,384 chips, how many hours pass between failures?</source>
        <translation>有 16,384 颗芯片时，两次故障相隔多少小时？</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>One comes every %1. The run saves checkpoints and goes back to the last one each time. That leaves %2 of the time for useful work, against %3 with 512 chips.</source>
        <translation>每 %1 就有一次。训练会保存检查点，每次故障都退回到最近的一个。这样只剩 %2 的时间在做有用功，而 512 颗芯片时是 %3。</translation>
    </message>
    <message>
        <source>Adding it up</source>
        <translation>算总账</translation>
    </message>
    <message>
        <source>With 2,048 chips the run takes %1. The global batch stays the same.</source>
        <translation>用 2,048 颗芯片时，训练耗时 %1。全局批大小保持不变。</translation>
    </message>
    <message>
        <source>How many times as fast are 8 times as many chips?</source>
        <translation>芯片数量变为 8 倍，速度是原来的几倍？</translation>
    </message>
    <message>
        <source>The run takes %1. Each chip gets less work in a step, so links and bubbles weigh more, and failures come more often. The share of the peak that trains the model (MFU) fell from %2 to %3.</source>
        <translation>训练耗时 %1。每颗芯片每步分到的工作变少，链路和气泡的比重随之上升，故障也更频繁。用于训练模型的峰值比例（MFU）从 %2 降到 %3。</translation>
    </message>
    <message>
        <source>Mend the layout</source>
        <translation>修正并行方案</translation>
    </message>
    <message>
        <source>Someone has set up 1,024 chips badly. Finish the run sooner with the same chips. The inputs are under “More”.</source>
        <translation>有人把 1,024 颗芯片配置得很糟。请用同样的芯片更早完成训练。输入项在“更多”中。</translation>
    </message>
    <message>
        <source>How many chips do the fast links join?</source>
        <translation>高速链路连接多少颗芯片？</translation>
    </message>
    <message>
        <source>Use 8 chips for each product, and shorten the pipeline as far as memory allows.</source>
        <translation>每次矩阵乘用 8 颗芯片，并在内存允许的范围内尽量缩短流水线。</translation>
    </message>
    <message>
        <source>With %1 chips for each product and %2 stages, the run takes %3 instead of %4. If you empty these fields, Rafter searches for the fastest layout itself.</source>
        <translation>每次矩阵乘用 %1 颗芯片、流水线 %2 级时，训练耗时 %3，原来是 %4。如果清空这些字段，Rafter 会自行搜索最快的并行方案。</translation>
    </message>
    <message>
        <source>Own or rent, and where watts are counted</source>
        <translation>自购还是租用，功耗算到哪里</translation>
    </message>
    <message>
        <source>What hardware costs depends on how busy it is, and what it draws depends on where you measure.</source>
        <translation>硬件花多少钱取决于它有多忙，耗多少电取决于在哪里测量。</translation>
    </message>
    <message>
        <source>A busy service</source>
        <translation>繁忙的服务</translation>
    </message>
    <message>
        <source>A search service needs %1 L4 cards at its peak, and keeps them 90% busy for three years. An owner pays for servers, power, space and staff. A renter pays for each busy hour.</source>
        <translation>某搜索服务在峰值时需要 %1 张 L4，三年内利用率为 90%。自购要付服务器、电力、场地和人员的费用；租用则按忙碌的小时付费。</translation>
    </message>
    <message>
        <source>Which costs less?</source>
        <translation>哪种更便宜？</translation>
    </message>
    <message>
        <source>Owning</source>
        <translation>自购</translation>
    </message>
    <message>
        <source>Renting by the hour</source>
        <translation>按小时租用</translation>
    </message>
    <message>
        <source>Owning costs %1 and renting by the hour %2. Of the owner’s bill, the cards themselves are %3. The card shows a third way: a promise to rent for three years costs %4. These figures rest on prices that you can change under Assumptions.</source>
        <translation>自购的成本为 %1，按小时租用为 %2。在自购的账单中，卡本身占 %3。卡片上显示的是第三种方式：承诺租用三年，成本为 %4。这些数字所依据的价格可以在“假设”中修改。</translation>
    </message>
    <message>
        <source>A quiet service</source>
        <translation>清闲的服务</translation>
    </message>
    <message>
        <source>Another service has the same peak, but is only 10% busy on average.</source>
        <translation>另一项服务峰值相同，但平均利用率只有 10%。</translation>
    </message>
    <message>
        <source>Which costs less now?</source>
        <translation>现在哪种更便宜？</translation>
    </message>
    <message>
        <source>Owning costs %1 and renting %2. An owner pays for idle hardware too. The two break even at a utilisation of %3.</source>
        <translation>自购的成本为 %1，租用为 %2。自购者还要为闲置的硬件付钱。利用率为 %3 时两者持平。</translation>
    </message>
    <message>
        <source>Three places to put the meter</source>
        <translation>电表的三个位置</translation>
    </message>
    <message>
        <source>One card draws %1. Its share of the server adds processors and fans, and the building adds cooling.</source>
        <translation>一张卡的功耗为 %1。它分摊的服务器还要加上处理器和风扇，机房再加上制冷。</translation>
    </message>
    <message>
        <source>How many watts does the building draw for this one card?</source>
        <translation>为了这一张卡，整栋机房要消耗多少瓦？</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>The chip draws %1, the system %2 and the facility %3. The last step is a factor called PUE, here %4. Compare TOPS per watt only when both are counted at the same place.</source>
        <translation>芯片功耗 %1，系统 %2，设施 %3。最后一步的倍数叫作 PUE，这里是 %4。只有统计位置相同，每瓦 TOPS 才能比较。</translation>
    </message>
    <message>
        <source>Is it the power bill?</source>
        <translation>大头是电费吗？</translation>
    </message>
    <message>
        <source>What share of the busy owner’s total cost is electricity, cooling included?</source>
        <translation>在繁忙服务的自购总成本中，电费（含制冷）占多大比例？</translation>
    </message>
    <message>
        <source>Between a quarter and a half</source>
        <translation>四分之一到一半</translation>
    </message>
    <message>
        <source>Less than a quarter</source>
        <translation>不到四分之一</translation>
    </message>
    <message>
        <source>Electricity is %1 of %2, or %3; scroll the table to see every item. Hardware costs more than the energy that it uses, so needing fewer cards usually saves more than using fewer watts.</source>
        <translation>在 %2 中，电费为 %1，占 %3；滚动表格可查看每一项。硬件比它消耗的电更贵，所以少用几张卡通常比少用几瓦电更省钱。</translation>
    </message>
    <message>
        <source>Cut the bill</source>
        <translation>削减账单</translation>
    </message>
    <message>
        <source>Serve the same demand for much less, owned or rented, and keep the answers quick.</source>
        <translation>无论自购还是租用，以低得多的成本满足同样的需求，同时保持快速响应。</translation>
    </message>
    <message>
        <source>Lowest cost over three years</source>
        <translation>三年最低成本</translation>
    </message>
    <message>
        <source>Cost follows the number of cards, and that follows the throughput of each.</source>
        <translation>成本取决于卡的数量，而数量取决于每张卡的吞吐量。</translation>
    </message>
    <message>
        <source>Use INT8 for weights and compute, and try larger batches.</source>
        <translation>权重和计算都用 INT8，并尝试更大的批次。</translation>
    </message>
    <message>
        <source>In INT8 with batches of %1, %2 cards do the work of %3. The cost falls from %4 to %5.</source>
        <translation>使用 INT8、批大小 %1 时，%2 张卡就能完成 %3 张的工作。成本从 %4 降到 %5。</translation>
    </message>
    <message>
        <source>One product, three accelerators</source>
        <translation>一款产品，三种加速器</translation>
    </message>
    <message>
        <source>A photo app is trained, served from the cloud and run on phones. Each job wants different hardware.</source>
        <translation>一款照片应用要训练、在云端提供服务，还要在手机上运行。每项任务需要的硬件都不同。</translation>
    </message>
    <message>
        <source>Train it</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>First the network must see 1.3 million photos, 90 times each. Eight server CPUs would need %1.</source>
        <translation>首先，网络要把 130 万张照片各看 90 遍。八颗服务器 CPU 需要 %1。</translation>
    </message>
    <message>
        <source>How many times as fast are eight A100 GPUs?</source>
        <translation>八块 A100 GPU 的速度是它的几倍？</translation>
    </message>
    <message>
        <source>They need %1. Training wants fast arithmetic, much memory, fast links and software that can run whatever the researchers think of next.</source>
        <translation>它们需要 %1。训练要的是高算力、大内存、高速链路，以及研究人员想出什么都能运行的软件。</translation>
    </message>
    <message>
        <source>Serve it</source>
        <translation>部署</translation>
    </message>
    <message>
        <source>Next the cloud must index 50,000 photos a second, for three years. One A100 handles %1 a second and one small L4 %2.</source>
        <translation>接下来，云端要连续三年每秒为 50,000 张照片建索引。一块 A100 每秒处理 %1 张，一块小巧的 L4 处理 %2 张。</translation>
    </message>
    <message>
        <source>Which fleet costs less?</source>
        <translation>哪组设备更便宜？</translation>
    </message>
    <message>
        <source>%1 L4 cards cost %2, and %3 A100s cost %4. Serving a small model needs neither the big memory nor the fast links that an A100’s price includes. What counts is the cost of each photo.</source>
        <translation>%1 张 L4 的成本为 %2，%3 张 A100 为 %4。部署小模型用不到 A100 价格里包含的大内存和高速链路。关键是每张照片的成本。</translation>
    </message>
    <message>
        <source>Carry it</source>
        <translation>随身运行</translation>
    </message>
    <message>
        <source>Last, the phone tags photos itself, so that they stay private. Its chip has both a CPU and an NPU.</source>
        <translation>最后，手机自己给照片打标签，以保护隐私。它的芯片既有 CPU 也有 NPU。</translation>
    </message>
    <message>
        <source>How many times the CPU’s operations does the NPU get from a joule?</source>
        <translation>NPU 每焦耳完成的运算是 CPU 的几倍？</translation>
    </message>
    <message>
        <source>The NPU achieves %1 TOPS per watt and the CPU %2. In a phone, battery and heat are the limits, so energy for each photo is what counts.</source>
        <translation>NPU 达到每瓦 %1 TOPS，CPU 为 %2。手机的限制在于电池和发热，所以关键是每张照片的能耗。</translation>
    </message>
    <message>
        <source>Why not one chip for all?</source>
        <translation>为什么不用一种芯片包办？</translation>
    </message>
    <message>
        <source>If the NPU is so efficient, it is tempting to use such chips for everything.</source>
        <translation>既然 NPU 这么高效，难免想用这类芯片做所有事。</translation>
    </message>
    <message>
        <source>Which of these is the least flexible?</source>
        <translation>其中哪个最不灵活？</translation>
    </message>
    <message>
        <source>The NPU scores %1, the A100 %2 and the CPU %3. The NPU is efficient because it leaves things out, and training is one of them.</source>
        <translation>NPU 得 %1，A100 得 %2，CPU 得 %3。NPU 高效是因为它有所舍弃，训练就是其中之一。</translation>
    </message>
    <message>
        <source>Equip the whole product</source>
        <translation>为整个产品配备硬件</translation>
    </message>
    <message>
        <source>All three jobs are on a CPU. Give each the hardware that it needs. Click a workload on a card to see and edit it.</source>
        <translation>三项任务现在都在 CPU 上。请为每项配上它需要的硬件。点击卡片上的工作负载即可查看和编辑。</translation>
    </message>
    <message>
        <source>Each job can be met by a different card, so add all the cards that you need.</source>
        <translation>每项工作可以由不同的卡片完成，所以需要哪些卡片就都加上。</translation>
    </message>
    <message>
        <source>For the cloud, make photo search the current workload, and use INT8 for weights and compute on the L4.</source>
        <translation>云端部分：把照片搜索设为当前工作负载，并在 L4 上把权重和计算设为 INT8。</translation>
    </message>
    <message>
        <source>A100s train in %1, L4s serve for %2, and the phone’s NPU tags photos on %3. There is no best accelerator, only the best one for a job.</source>
        <translation>A100 用 %1 完成训练，L4 以 %2 提供服务，手机 NPU 用 %3 给照片打标签。没有最好的加速器，只有最适合某项任务的加速器。</translation>
    </message>
    <message>
        <source>CUDA cores</source>
        <translation>CUDA 核心</translation>
    </message>
    <message>
        <source>Tensor cores</source>
        <translation>张量核心</translation>
    </message>
    <message>
        <source>Matrix cores</source>
        <translation>矩阵核心</translation>
    </message>
    <message>
        <source>GPU cores</source>
        <translation>GPU 核心</translation>
    </message>
    <message>
        <source>MXUs</source>
        <translation>MXU</translation>
    </message>
    <message>
        <source>NeuronCores</source>
        <translation>NeuronCore</translation>
    </message>
    <message>
        <source>Matrix engines</source>
        <translation>矩阵引擎</translation>
    </message>
    <message>
        <source>Tensix cores</source>
        <translation>Tensix 核心</translation>
    </message>
    <message>
        <source>AI cores</source>
        <translation>AI 核心</translation>
    </message>
    <message>
        <source>Wafer cores</source>
        <translation>晶圆核心</translation>
    </message>
    <message>
        <source>Neural Engine</source>
        <translation>神经网络引擎</translation>
    </message>
    <message>
        <source>XDNA array</source>
        <translation>XDNA 阵列</translation>
    </message>
    <message>
        <source>Hexagon NPU</source>
        <translation>Hexagon NPU</translation>
    </message>
    <message>
        <source>Neural core</source>
        <translation>神经网络核心</translation>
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
        <translation>矩阵单元</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>可编程逻辑</translation>
    </message>
    <message>
        <source>CPU cores</source>
        <translation>CPU 核心</translation>
    </message>
    <message>
        <source>Host CPU</source>
        <translation>主机 CPU</translation>
    </message>
    <message>
        <source>Eager: each operator is a kernel of its own</source>
        <translation>即时执行：每个算子都是独立的内核</translation>
    </message>
    <message>
        <source>A compiled graph with fused kernels</source>
        <translation>带融合内核的编译图</translation>
    </message>
    <message>
        <source>Activations are fused into convolutions</source>
        <translation>激活函数融合进卷积</translation>
    </message>
    <message>
        <source>A compiled graph</source>
        <translation>编译图</translation>
    </message>
    <message>
        <source>A compiled graph on the DPU overlay</source>
        <translation>DPU Overlay 上的编译图</translation>
    </message>
    <message>
        <source>A dataflow design made for the model</source>
        <translation>为模型定制的数据流设计</translation>
    </message>
    <message>
        <source>Not measured; taken to behave like OpenVINO</source>
        <translation>未实测；视同 OpenVINO</translation>
    </message>
    <message>
        <source>Not measured; taken to behave like LiteRT (TensorFlow Lite)</source>
        <translation>未实测；视同 LiteRT（TensorFlow Lite）</translation>
    </message>
    <message>
        <source>Not measured; has its family&apos;s parameters</source>
        <translation>未实测；沿用其系列的参数</translation>
    </message>
    <message>
        <source>A paged cache in 92% of the memory, and chunked prefill</source>
        <translation>分页缓存占 92% 的内存，并采用分块预填充</translation>
    </message>
    <message>
        <source>Admits a request only when its whole cache fits; FP8 models use an FP8 cache</source>
        <translation>仅当整个缓存装得下时才接纳请求；FP8 模型使用 FP8 缓存</translation>
    </message>
    <message>
        <source>Not measured; taken to behave like vLLM</source>
        <translation>未实测；视同 vLLM</translation>
    </message>
    <message>
        <source>Not measured; taken to behave like SGLang</source>
        <translation>未实测；视同 SGLang</translation>
    </message>
    <message>
        <source>Static shapes with the whole cache set aside; FP8 models use an FP8 cache</source>
        <translation>静态形状，预留整个缓存；FP8 模型使用 FP8 缓存</translation>
    </message>
    <message>
        <source>Static shapes with the whole cache set aside</source>
        <translation>静态形状，预留整个缓存</translation>
    </message>
    <message>
        <source>A paged cache; the head is quantised with the layers</source>
        <translation>分页缓存；输出头与各层一同量化</translation>
    </message>
    <message>
        <source>Fills almost all memory, splits by layer, and multiplies quantised weights in 8-bit integers</source>
        <translation>几乎占满内存，按层切分，量化权重以 8 位整数相乘</translation>
    </message>
    <message>
        <source>Not measured; taken to behave like llama.cpp</source>
        <translation>未实测；视同 llama.cpp</translation>
    </message>
    <message>
        <source>The head is quantised with the layers</source>
        <translation>输出头与各层一同量化</translation>
    </message>
    <message>
        <source>One request at a time; the head is quantised with the layers</source>
        <translation>一次处理一个请求；输出头与各层一同量化</translation>
    </message>
    <message>
        <source>Fixed graphs that take 128 prompt tokens at a time</source>
        <translation>固定计算图，每次处理 128 个提示词 token</translation>
    </message>
    <message>
        <source>Has the whole chip and all of its memory</source>
        <translation>独占整颗芯片及其全部内存</translation>
    </message>
    <message>
        <source>32-bit gradients and Adam state; selective recomputation starts with what is cheap</source>
        <translation>32 位梯度和 Adam 状态；选择性重计算从开销小的部分开始</translation>
    </message>
    <message>
        <source>Built on Megatron Core; its recipes keep 16-bit gradients</source>
        <translation>基于 Megatron Core；其配方保留 16 位梯度</translation>
    </message>
    <message>
        <source>16-bit gradients and 32-bit Adam state</source>
        <translation>16 位梯度和 32 位 Adam 状态</translation>
    </message>
    <message>
        <source>Not measured; taken to behave like Megatron-LM</source>
        <translation>未实测；视同 Megatron-LM</translation>
    </message>
    <message>
        <source>16 bytes of state for a parameter, and the loss in 32 bits</source>
        <translation>每个参数 16 字节状态，损失以 32 位计算</translation>
    </message>
    <message>
        <source>16 bytes of state for a parameter, and a fused loss</source>
        <translation>每个参数 16 字节状态，损失计算已融合</translation>
    </message>
    <message>
        <source>32-bit gradients; selective recomputation repeats two fifths of the products</source>
        <translation>32 位梯度；选择性重计算会重复五分之二的矩阵乘</translation>
    </message>
    <message>
        <source>All state in 16 bits, and the loss in chunks</source>
        <translation>全部状态为 16 位，损失分块计算</translation>
    </message>
    <message>
        <source>Sums 16-bit gradients into 32-bit ones, and computes the loss in 32 bits</source>
        <translation>把 16 位梯度累加到 32 位，并以 32 位计算损失</translation>
    </message>
    <message>
        <source>Not measured; a plain C program whose loss works in place</source>
        <translation>未实测；纯 C 程序，损失原地计算</translation>
    </message>
    <message>
        <source>32-bit weights and Adam state, a step compiled as one program, and checkpoints that can nest</source>
        <translation>32 位权重和 Adam 状态，整步编译为一个程序，检查点可嵌套</translation>
    </message>
    <message>
        <source>Not measured; taken to behave like MaxText</source>
        <translation>未实测；视同 MaxText</translation>
    </message>
    <message>
        <source>16 bytes of state for a parameter, and each pass compiled as one program</source>
        <translation>每个参数 16 字节状态，每遍编译为一个程序</translation>
    </message>
    <message>
        <source>this folder holds %1 models; choose one, such as “%2”</source>
        <translation>此文件夹中有 %1 个模型；请选择一个，例如“%2”</translation>
    </message>
    <message>
        <source>another program left changes in a log beside it: %1</source>
        <translation>另一个程序在它旁边的日志中留下了更改：%1</translation>
    </message>
    <message>
        <source>“%1” (%2) has no effect. %3</source>
        <translation>“%1”（%2）不起作用。%3</translation>
    </message>
    <message>
        <source>Kernel time (µs)</source>
        <translation>内核耗时（µs）</translation>
    </message>
    <message>
        <source>Cap the batch at %1</source>
        <translation>将批次上限设为 %1</translation>
    </message>
    <message>
        <source>Use one device</source>
        <translation>使用一台设备</translation>
    </message>
    <message>
        <source>Switch to %1 × %2</source>
        <translation>改用 %1 × %2</translation>
    </message>
    <message>
        <source>has no header row with the columns model and device</source>
        <translation>没有包含 model 和 device 列的表头行</translation>
    </message>
    <message>
        <source>Can run language models</source>
        <translation>可运行语言模型</translation>
    </message>
    <message>
        <source>Share that the system lends by default</source>
        <translation>系统默认分配的比例</translation>
    </message>
    <message>
        <source>The host’s memory bandwidth</source>
        <translation>主机的内存带宽</translation>
    </message>
    <message>
        <source>The host’s INT8 peak</source>
        <translation>主机的 INT8 峰值</translation>
    </message>
    <message>
        <source>Most devices that can work together</source>
        <translation>可协同工作的设备数上限</translation>
    </message>
    <message>
        <source>Power mode %1: budget</source>
        <translation>功耗模式 %1：功耗预算</translation>
    </message>
    <message>
        <source>Power mode %1: clock</source>
        <translation>功耗模式 %1：时钟频率</translation>
    </message>
    <message>
        <source>Power mode %1: share of the units</source>
        <translation>功耗模式 %1：启用单元的比例</translation>
    </message>
    <message>
        <source>Power mode %1: memory bandwidth</source>
        <translation>功耗模式 %1：内存带宽</translation>
    </message>
    <message>
        <source>must name a kind of workload, a runtime and a family</source>
        <translation>必须指明工作负载类型、运行时和系列</translation>
    </message>
    <message>
        <source>it is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>the last rule must hold for every device</source>
        <translation>最后一条规则必须适用于所有设备</translation>
    </message>
    <message>
        <source>%1: writing it would replace the input %2; choose another name</source>
        <translation>%1：写入会覆盖输入文件 %2；请换一个名称</translation>
    </message>
    <message>
        <source>the quantisation file beside it: %1</source>
        <translation>它旁边的量化文件：%1</translation>
    </message>
    <message>
        <source>The file has no “%1” key, so llama.cpp caches each head’s keys and values and not the smaller latent vector.</source>
        <translation>文件没有“%1”键，因此 llama.cpp 缓存每个头的键和值，而不是更小的潜在向量。</translation>
    </message>
    <message>
        <source>These keys look like sizes or structure and were not read, so the estimate may be off: %1.</source>
        <translation>以下键似乎描述尺寸或结构，但未被读取，估算可能有偏差：%1。</translation>
    </message>
    <message>
        <source>Further unknown operators (%1), counted likewise: %2.</source>
        <translation>其他未知算子（%1），按同样方式计算：%2。</translation>
    </message>
    <message>
        <source>The data decide how much of the cache of %1 is in use; all of it is counted.</source>
        <translation>%1 的缓存用量取决于数据；此处按全部计算。</translation>
    </message>
    <message>
        <source>The quantisation names modules that are not recognised, so the weights’ size may be off: %1.</source>
        <translation>量化配置中有无法识别的模块，权重大小可能有偏差：%1。</translation>
    </message>
    <message>
        <source>These settings of the quantisation were not read: %1.</source>
        <translation>以下量化设置未被读取：%1。</translation>
    </message>
    <message>
        <source>%1 weights</source>
        <translation>%1 权重</translation>
    </message>
    <message>
        <source>The model loads only once the default limit on memory is raised.</source>
        <translation>提高默认的内存上限后，模型才能加载。</translation>
    </message>
    <message>
        <source>kernel: a search finds hardware for a model; compare devices on a kernel with estimates</source>
        <translation>kernel：搜索用于为模型寻找硬件；要在内核上比较设备，请使用估算</translation>
    </message>
    <message>
        <source>A study holds up to %1 devices, and as many models.</source>
        <translation>一项研究最多可包含 %1 种设备，模型数上限相同。</translation>
    </message>
    <message>
        <source>The models of a study may have up to %1 operators in all.</source>
        <translation>一项研究中的模型总共最多可有 %1 个算子。</translation>
    </message>
    <message>
        <source>“%1” is longer than the %2 that a study can keep.</source>
        <translation>“%1”超过了研究可保存的长度 %2。</translation>
    </message>
    <message>
        <source>The assumption “%1” must be a number.</source>
        <translation>假设“%1”必须是数字。</translation>
    </message>
    <message>
        <source>“%1-wal” holds changes to an earlier file of this name. They are left out.</source>
        <translation>“%1-wal”包含对先前同名文件的更改。这些更改已忽略。</translation>
    </message>
    <message>
        <source>cannot be read with its log: there is no folder for temporary files</source>
        <translation>无法连同日志一起读取：没有存放临时文件的文件夹</translation>
    </message>
    <message>
        <source>another program is writing to it; try again</source>
        <translation>另一个程序正在写入该文件；请重试</translation>
    </message>
    <message>
        <source>another program left a change to it unfinished; open it in that program first</source>
        <translation>另一个程序对它的更改尚未完成；请先在该程序中打开它</translation>
    </message>
    <message>
        <source>another program has it open; close it there, or save elsewhere</source>
        <translation>另一个程序已打开该文件；请在那里关闭它，或保存到别处</translation>
    </message>
    <message>
        <source>%1 cannot be removed: %2</source>
        <translation>无法移除 %1：%2</translation>
    </message>
    <message>
        <source>%1 cannot build a model that multiplies in %2 for this chip; the nearest format that it has is %3.</source>
        <translation>%1 无法为此芯片构建以 %2 做乘法的模型；它支持的最接近格式是 %3。</translation>
    </message>
    <message>
        <source>%1 cannot build %2 weights for this chip; the nearest format that it has is %3.</source>
        <translation>%1 无法为此芯片构建 %2 权重；它支持的最接近格式是 %3。</translation>
    </message>
    <message>
        <source>%1 cannot keep its KV cache in %2; the nearest format that it has is %3.</source>
        <translation>%1 无法以 %2 保存 KV 缓存；它支持的最接近格式是 %3。</translation>
    </message>
    <message>
        <source>%1 is not known to keep its KV cache in %2; the nearest format that it has is %3.</source>
        <translation>尚不知 %1 能否以 %2 保存 KV 缓存；它支持的最接近格式是 %3。</translation>
    </message>
    <message>
        <source>%1 cannot run this model’s %2 weights, so they are converted to %3.</source>
        <translation>%1 无法运行此模型的 %2 权重，因此将其转换为 %3。</translation>
    </message>
    <message>
        <source>%1 has no %2 kernels for this chip, so it multiplies in %3.</source>
        <translation>%1 没有适用于此芯片的 %2 内核，因此以 %3 做乘法。</translation>
    </message>
    <message>
        <source>Start the server, and run the second line once it is ready.</source>
        <translation>启动服务器，待其就绪后运行第二行。</translation>
    </message>
    <message>
        <source>The checkpoint must hold %1 weights.</source>
        <translation>检查点必须包含 %1 权重。</translation>
    </message>
    <message>
        <source>Set TOKENIZER to the model&apos;s Hugging Face name.</source>
        <translation>将 TOKENIZER 设为模型在 Hugging Face 上的名称。</translation>
    </message>
    <message>
        <source>This is one of %1 copies with its share of the load, so multiply its rates by %1.</source>
        <translation>这是 %1 个副本之一，只承担自己那份负载，因此请将其速率乘以 %1。</translation>
    </message>
    <message>
        <source>The command does not set: %1.</source>
        <translation>该命令未设置：%1。</translation>
    </message>
    <message>
        <source>Its batch cap is read from %1.</source>
        <translation>其批次上限取自 %1。</translation>
    </message>
    <message>
        <source>Kernels and collectives</source>
        <translation>内核与集合通信</translation>
    </message>
    <message>
        <source>SRAM-only machines</source>
        <translation>纯 SRAM 机器</translation>
    </message>
    <message>
        <source>Power in data centres</source>
        <translation>数据中心功耗</translation>
    </message>
    <message>
        <source>%1 of %2 runs are within %3 (filled dots). Point at one for its source.</source>
        <translation>%2 次运行中有 %1 的误差在 %3 以内（实心点）。指向某个点可查看来源。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Devices that are more than %1 times worse than the best are left out.</source>
        <translation>与最佳设备相差超过 %1 倍的设备未列出。</translation>
    </message>
    <message>
        <source>per 1M kernels</source>
        <translation>每百万次内核执行</translation>
    </message>
    <message>
        <source>The host&apos;s CPU runs the weights that stay in its memory, which takes %1 of the time.</source>
        <translation>留在主机内存中的权重由主机 CPU 运算，占总耗时的 %1。</translation>
    </message>
    <message>
        <source>collectives at a time</source>
        <translation>同时进行的集合通信数</translation>
    </message>
    <message>
        <source>Kernel time</source>
        <translation>内核耗时</translation>
    </message>
    <message>
        <source>kernel time</source>
        <translation>内核耗时</translation>
    </message>
    <message>
        <source>kernels/s</source>
        <translation>内核/s</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>整次训练</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>扩展性</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>The frame</source>
        <translation>单帧</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>电池</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>散热</translation>
    </message>
    <message>
        <source>FPGA designs</source>
        <translation>FPGA 设计</translation>
    </message>
    <message>
        <source>Own or rent</source>
        <translation>自购或租用</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>产量</translation>
    </message>
    <message>
        <source>What matters</source>
        <translation>关键因素</translation>
    </message>
    <message>
        <source>Power and carbon</source>
        <translation>功耗与碳排放</translation>
    </message>
    <message>
        <source>Against efficiency</source>
        <translation>与能效对比</translation>
    </message>
    <message>
        <source>Parts of the score</source>
        <translation>得分构成</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>分解</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>计算图</translation>
    </message>
    <message>
        <source>Warnings from the model&apos;s import</source>
        <translation>导入模型时的警告</translation>
    </message>
    <message>
        <source>%1, no effect</source>
        <translation>%1，不起作用</translation>
    </message>
    <message>
        <source>To be %1 sure</source>
        <translation>达到 %1 把握</translation>
    </message>
    <message>
        <source>The model takes no pictures.</source>
        <translation>该模型不接受图像输入。</translation>
    </message>
    <message>
        <source>Without a demand, the chip never rests.</source>
        <translation>未设定需求时，芯片不会空闲。</translation>
    </message>
    <message>
        <source>The engine works as one core.</source>
        <translation>该引擎作为单个核心工作。</translation>
    </message>
    <message>
        <source>The device has no second processor for operators to fall back to.</source>
        <translation>该设备没有可供算子回退的第二个处理器。</translation>
    </message>
    <message>
        <source>The engine runs all of this model&apos;s operators already.</source>
        <translation>该引擎已能运行此模型的全部算子。</translation>
    </message>
    <message>
        <source>A dataflow design keeps everything on the chip.</source>
        <translation>数据流设计将所有数据保留在片上。</translation>
    </message>
    <message>
        <source>This chip cannot skip zeros.</source>
        <translation>此芯片无法跳过零值。</translation>
    </message>
    <message>
        <source>Running a fixed-shape network</source>
        <translation>运行固定形状的网络</translation>
    </message>
    <message>
        <source>The model has no experts.</source>
        <translation>该模型没有专家。</translation>
    </message>
    <message>
        <source>The model&apos;s input has a fixed size.</source>
        <translation>该模型的输入尺寸是固定的。</translation>
    </message>
    <message>
        <source>It is an input of on-device workloads.</source>
        <translation>此输入用于端侧工作负载。</translation>
    </message>
    <message>
        <source>The device has no power modes.</source>
        <translation>该设备没有功耗模式。</translation>
    </message>
    <message>
        <source>The device shares one memory with its host.</source>
        <translation>该设备与主机共用同一内存。</translation>
    </message>
    <message>
        <source>Nothing crosses the link to the host while it runs.</source>
        <translation>运行期间没有数据经过主机链路。</translation>
    </message>
    <message>
        <source>Nothing is offloaded to the host.</source>
        <translation>没有内容卸载到主机。</translation>
    </message>
    <message>
        <source>Tokens in one training sequence, or in the context of an attention kernel.</source>
        <translation>一条训练序列或注意力内核上下文中的 token 数。</translation>
    </message>
    <message>
        <source>Layers in the host</source>
        <translation>主机上的层数</translation>
    </message>
    <message>
        <source>Layers whose experts, or all of whose weights, the host&apos;s CPU runs.</source>
        <translation>其专家或全部权重由主机 CPU 运算的层数。</translation>
    </message>
    <message>
        <source>What the host can hold for each device.</source>
        <translation>主机可为每台设备容纳的数据量。</translation>
    </message>
    <message>
        <source>Host memory bandwidth (GB/s)</source>
        <translation>主机内存带宽（GB/s）</translation>
    </message>
    <message>
        <source>Of all the host&apos;s memory channels together.</source>
        <translation>主机所有内存通道的总和。</translation>
    </message>
    <message>
        <source>Host peak (INT8 TOPS)</source>
        <translation>主机峰值（INT8 TOPS）</translation>
    </message>
    <message>
        <source>Of the host&apos;s CPU; 16 desktop cores have about 9.</source>
        <translation>指主机 CPU；16 个桌面级核心约为 9。</translation>
    </message>
    <message>
        <source>Host link (GB/s)</source>
        <translation>主机链路（GB/s）</translation>
    </message>
    <message>
        <source>What if the link to the host were this fast? One PCIe 3.0 lane carries about 1.</source>
        <translation>如果主机链路有这么快会怎样？一条 PCIe 3.0 通道约为 1。</translation>
    </message>
    <message>
        <source>Power mode (W)</source>
        <translation>功耗模式（W）</translation>
    </message>
    <message>
        <source>Picks the board&apos;s fastest mode within this budget, which lowers clocks and switches units off.</source>
        <translation>选用板卡在此功耗预算内最快的模式，这会降低频率并关闭部分单元。</translation>
    </message>
    <message>
        <source>This kernel does not use it.</source>
        <translation>此内核不使用该输入。</translation>
    </message>
    <message>
        <source>A kernel is timed by itself, so it is no training run.</source>
        <translation>内核是单独计时的，因此不属于训练运行。</translation>
    </message>
    <message>
        <source>The formats of weights and compute are both given.</source>
        <translation>权重格式和计算格式均已指定。</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>路由</translation>
    </message>
    <message>
        <source>An operator or a collective that is timed by itself, in place of a model.</source>
        <translation>代替模型单独计时的算子或集合通信。</translation>
    </message>
    <message>
        <source>Rows (m)</source>
        <translation>行数（m）</translation>
    </message>
    <message>
        <source>Rows of the left matrix: tokens, in a language model.</source>
        <translation>左矩阵的行数：在语言模型中即 token 数。</translation>
    </message>
    <message>
        <source>Columns (n)</source>
        <translation>列数（n）</translation>
    </message>
    <message>
        <source>Columns of the right matrix, which holds the weights.</source>
        <translation>右矩阵（即权重矩阵）的列数。</translation>
    </message>
    <message>
        <source>Depth (k)</source>
        <translation>深度（k）</translation>
    </message>
    <message>
        <source>The length of each sum.</source>
        <translation>每次求和的项数。</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>序列数</translation>
    </message>
    <message>
        <source>Sequences that attention works on together.</source>
        <translation>注意力同时处理的序列数。</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>头数</translation>
    </message>
    <message>
        <source>Query heads on this device.</source>
        <translation>此设备上的查询头数。</translation>
    </message>
    <message>
        <source>KV heads</source>
        <translation>KV 头数</translation>
    </message>
    <message>
        <source>Heads of keys and values on this device.</source>
        <translation>此设备上的键值头数。</translation>
    </message>
    <message>
        <source>Head width</source>
        <translation>头维度</translation>
    </message>
    <message>
        <source>Values in one head.</source>
        <translation>每个头中的数值个数。</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>The most tokens that attention looks back.</source>
        <translation>注意力最多回看的 token 数。</translation>
    </message>
    <message>
        <source>All routed experts of the layer.</source>
        <translation>该层的全部路由专家。</translation>
    </message>
    <message>
        <source>Active experts</source>
        <translation>激活专家数</translation>
    </message>
    <message>
        <source>The experts that each token is sent to.</source>
        <translation>每个 token 被发送到的专家数。</translation>
    </message>
    <message>
        <source>Buffer (bytes)</source>
        <translation>缓冲区（字节）</translation>
    </message>
    <message>
        <source>The whole buffer of a collective.</source>
        <translation>集合通信的整个缓冲区。</translation>
    </message>
    <message>
        <source>What if each node held this many of the devices?</source>
        <translation>如果每个节点有这么多台设备会怎样？</translation>
    </message>
    <message>
        <source>Weights and arithmetic in one word; w4a16 and w8a16 narrow the weights only.</source>
        <translation>用一个词同时指定权重和运算格式；w4a16 和 w8a16 只降低权重位宽。</translation>
    </message>
    <message>
        <source>KV format</source>
        <translation>KV 格式</translation>
    </message>
    <message>
        <source>The format of the keys and values that attention reads.</source>
        <translation>注意力读取的键和值的格式。</translation>
    </message>
    <message>
        <source>top_k: must be at most the %1 experts</source>
        <translation>top_k：不能超过专家数 %1</translation>
    </message>
    <message>
        <source>kv_heads: must be at most the %1 heads</source>
        <translation>kv_heads：不能超过头数 %1</translation>
    </message>
    <message>
        <source>devices: a collective needs at least 2</source>
        <translation>devices：集合通信至少需要 2 台设备</translation>
    </message>
    <message>
        <source>Its operands take %1, and the device has %2.</source>
        <translation>其操作数占用 %1，而设备只有 %2。</translation>
    </message>
    <message>
        <source>Timing one kernel</source>
        <translation>为单个内核计时</translation>
    </message>
    <message>
        <source>%1 would refuse tp %2, which does not divide the %3 attention heads.</source>
        <translation>%1 会拒绝 tp %2，因为 %3 个注意力头不能被它整除。</translation>
    </message>
    <message>
        <source>%1 would refuse tp %2, which does not divide the %3 KV heads.</source>
        <translation>%1 会拒绝 tp %2，因为 %3 个 KV 头不能被它整除。</translation>
    </message>
    <message>
        <source>By default %1 splits a model by layer, not by tensor as tp %2 asks.</source>
        <translation>%1 默认按层切分模型，而不是按 tp %2 所要求的张量切分。</translation>
    </message>
    <message>
        <source>%1 cannot spread experts over devices as ep %2 asks.</source>
        <translation>%1 无法按 ep %2 的要求将专家分布到多台设备。</translation>
    </message>
    <message>
        <source>%1 would refuse ep %2, which does not divide the %3 experts.</source>
        <translation>%1 会拒绝 ep %2，因为 %3 个专家不能被它整除。</translation>
    </message>
    <message>
        <source>%1 would refuse ep %2: it spreads experts over all %3 devices of a tensor group, or not at all.</source>
        <translation>%1 会拒绝 ep %2：它要么将专家分布到张量并行组的全部 %3 台设备，要么完全不分布。</translation>
    </message>
    <message>
        <source>%1 works alone: several of them cannot share a model.</source>
        <translation>%1 只能单独工作：多台设备无法分担同一个模型。</translation>
    </message>
    <message>
        <source>%2 scales to small clusters only: at most %1 can work together, not %3.</source>
        <translation>%2 只能扩展到小型集群：最多 %1 台可协同工作，而不是 %3 台。</translation>
    </message>
    <message>
        <source>By default the operating system lends this device only %1 of the memory.</source>
        <translation>操作系统默认只将内存中的 %1 分配给此设备。</translation>
    </message>
    <message>
        <source>By default %1 takes only %2 of the memory.</source>
        <translation>%1 默认只使用内存中的 %2。</translation>
    </message>
    <message>
        <source>%1 runs only one request at a time on this device.</source>
        <translation>%1 在此设备上一次只处理一个请求。</translation>
    </message>
    <message>
        <source>%1 runs at most %2 requests at a time.</source>
        <translation>%1 一次最多处理 %2 个请求。</translation>
    </message>
    <message>
        <source>By default %1 caps its batch at %2 here; max_batch raises that.</source>
        <translation>%1 在此默认将批次限制为 %2；可用 max_batch 提高上限。</translation>
    </message>
    <message>
        <source>The batch is capped at %1 by max_batch.</source>
        <translation>max_batch 将批次限制为 %1。</translation>
    </message>
    <message>
        <source>The model has no attention, so it keeps no keys and values.</source>
        <translation>该模型没有注意力，因此不保存键和值。</translation>
    </message>
    <message>
        <source>Under this load, the number of requests in flight is a result.</source>
        <translation>在此负载下，正在处理的请求数是计算结果。</translation>
    </message>
    <message>
        <source>Requests arrive at a set rate only under Poisson load.</source>
        <translation>只有在泊松负载下，请求才按设定的速率到达。</translation>
    </message>
    <message>
        <source>Only one request is in flight.</source>
        <translation>只有一个请求正在处理。</translation>
    </message>
    <message>
        <source>The prompt is too short for any of it to be cached.</source>
        <translation>提示词太短，没有可缓存的部分。</translation>
    </message>
    <message>
        <source>The answer is so short that no token is decoded.</source>
        <translation>回答太短，没有 token 需要解码。</translation>
    </message>
    <message>
        <source>No draft tokens are proposed.</source>
        <translation>未生成草稿 token。</translation>
    </message>
    <message>
        <source>A language model takes it only in an on-device workload.</source>
        <translation>语言模型仅在端侧工作负载中使用此输入。</translation>
    </message>
    <message>
        <source>Everything fits in the device&apos;s own memory.</source>
        <translation>设备自身的内存可容纳全部内容。</translation>
    </message>
    <message>
        <source>The host&apos;s CPU runs no part of the model.</source>
        <translation>主机 CPU 不运行模型的任何部分。</translation>
    </message>
    <message>
        <source>Batch cap</source>
        <translation>批次上限</translation>
    </message>
    <message>
        <source>The most requests that each copy of the model runs at a time; the others wait.</source>
        <translation>每个模型副本一次最多处理的请求数；其余请求等待。</translation>
    </message>
    <message>
        <source>Keep the KV cache in %1</source>
        <translation>以 %1 保存 KV 缓存</translation>
    </message>
    <message>
        <source>Needs a draft head; assumes that %1 of its tokens are kept.</source>
        <translation>需要草稿头；假设其 token 有 %1 被接受。</translation>
    </message>
    <message>
        <source>Serving a language model</source>
        <translation>部署语言模型</translation>
    </message>
    <message>
        <source>The model has only %1 layers, so some of the %2 pipeline stages would stay empty.</source>
        <translation>该模型只有 %1 层，因此 %2 个流水线级中会有一些为空。</translation>
    </message>
    <message>
        <source>%1 of weights stay in the host&apos;s memory, and its CPU runs them: the experts of %2 layers.</source>
        <translation>%1 的权重留在主机内存中，由主机 CPU 运算：%2 层的专家。</translation>
    </message>
    <message>
        <source>%1 of weights stay in the host&apos;s memory, and its CPU runs them: %2 whole layers.</source>
        <translation>%1 的权重留在主机内存中，由主机 CPU 运算：完整的 %2 层。</translation>
    </message>
    <message>
        <source>The model has no vision encoder of its own; %1 at %2 pixels is assumed.</source>
        <translation>该模型没有自己的视觉编码器；假设使用 %1，分辨率为 %2 像素。</translation>
    </message>
    <message>
        <source>Requests that wait: %1.</source>
        <translation>等待中的请求：%1。</translation>
    </message>
    <message>
        <source>The model loads only once that limit is raised.</source>
        <translation>提高该上限后，模型才能加载。</translation>
    </message>
    <message>
        <source>With only %1 layers in the host, the rest would not fit on the device.</source>
        <translation>主机上只放 %1 层时，设备容纳不下其余部分。</translation>
    </message>
    <message>
        <source>Its software runs only networks of a fixed shape, and cannot run a language model.</source>
        <translation>其软件只能运行固定形状的网络，无法运行语言模型。</translation>
    </message>
    <message>
        <source>The layout has no pipeline.</source>
        <translation>该并行方案没有流水线。</translation>
    </message>
    <message>
        <source>The global batch decides how much each device gets.</source>
        <translation>每台设备分到多少由全局批次决定。</translation>
    </message>
    <message>
        <source>There is only one copy of the model, so nothing can be spread.</source>
        <translation>模型只有一个副本，因此无法分片。</translation>
    </message>
    <message>
        <source>Optimiser state</source>
        <translation>优化器状态</translation>
    </message>
    <message>
        <source>The format of Adam&apos;s moments; only FP32 keeps a master copy of the weights too.</source>
        <translation>Adam 矩估计的格式；只有 FP32 会另存一份主权重副本。</translation>
    </message>
    <message>
        <source>Chunked loss</source>
        <translation>分块计算损失</translation>
    </message>
    <message>
        <source>Computes the logits and the loss a few tokens at a time, to save memory.</source>
        <translation>每次只计算少量 token 的 logits 和损失，以节省内存。</translation>
    </message>
    <message>
        <source>Training a language model</source>
        <translation>训练语言模型</translation>
    </message>
    <message>
        <source>Training a fixed-shape network</source>
        <translation>训练固定形状的网络</translation>
    </message>
    <message>
        <source>QLoRA keeps the frozen weights in %1, so weights in %2 have no effect.</source>
        <translation>QLoRA 以 %1 保存冻结的权重，因此将权重设为 %2 不起作用。</translation>
    </message>
    <message>
        <source>The optimiser&apos;s state does not fit in FP32, so %1 keeps it in BF16.</source>
        <translation>FP32 格式的优化器状态放不下，因此 %1 以 BF16 保存。</translation>
    </message>
    <message>
        <source>Another window has changed it in your library, so it was kept. Look at it first.</source>
        <translation>另一个窗口已在你的库中更改了它，因此予以保留。请先查看。</translation>
    </message>
    <message>
        <source>Llama 3.2 3B, quantised</source>
        <translation>Llama 3.2 3B，量化版</translation>
    </message>
    <message>
        <source>Llama 3.2 1B, quantised</source>
        <translation>Llama 3.2 1B，量化版</translation>
    </message>
    <message>
        <source>Matrix product</source>
        <translation>矩阵乘法</translation>
    </message>
    <message>
        <source>One kernel, m × k by k × n</source>
        <translation>单个内核，m × k 乘 k × n</translation>
    </message>
    <message>
        <source>The older A100 has no circuits for FP8.</source>
        <translation>较早的 A100 没有 FP8 电路。</translation>
    </message>
    <message>
        <source>What happens to its speed if you ask it to multiply in FP8?</source>
        <translation>如果让它以 FP8 做乘法，速度会怎样？</translation>
    </message>
    <message>
        <source>It still makes %1 tokens a second, because it goes on multiplying in 16 bits. Sparsity is the same: a chip that cannot skip zeros multiplies them like any other number.</source>
        <translation>它仍然每秒生成 %1 个 token，因为它依旧以 16 位做乘法。稀疏也是如此：无法跳过零的芯片会像对待其他数一样对零做乘法。</translation>
    </message>
    <message>
        <source>One kernel, launched from a recorded graph</source>
        <translation>单个内核，从已捕获的图启动</translation>
    </message>
    <message>
        <source>%1 is made for other hardware, and does not run on %2.</source>
        <translation>%1 专为其他硬件设计，无法在 %2 上运行。</translation>
    </message>
    <message>
        <source>This study cannot take another card or workload.</source>
        <translation>此研究无法再添加卡片或工作负载。</translation>
    </message>
    <message>
        <source>%1 has no known %2 format for weights; the nearest format that it has is %3.</source>
        <translation>尚不知 %1 有 %2 权重格式；它支持的最接近格式是 %3。</translation>
    </message>
    <message>
        <source>%1 on %2, fitted to runs on this vendor&apos;s devices</source>
        <translation>%2 上的 %1，按该厂商设备上的运行拟合</translation>
    </message>
    <message>
        <source>Its batch cap is an assumption: %1.</source>
        <translation>其批次上限为假设值：%1。</translation>
    </message>
    <message>
        <source>Measured (a rate or a time)</source>
        <translation>实测（速率或时间）</translation>
    </message>
    <message>
        <source>Running a fixed-shape network does not use it.</source>
        <translation>运行固定形状网络时不使用此输入。</translation>
    </message>
    <message>
        <source>Moves what does not fit to the host&apos;s memory. With experts or layers, the host&apos;s CPU runs those.</source>
        <translation>将放不下的部分移到主机内存中。选择专家或层时，它们由主机 CPU 运行。</translation>
    </message>
    <message>
        <source>ep: must be at most the %1 experts</source>
        <translation>ep：不能超过专家数 %1</translation>
    </message>
    <message>
        <source>Timing one kernel does not use it.</source>
        <translation>对单个内核计时时不使用此输入。</translation>
    </message>
    <message>
        <source>Serving a language model does not use it.</source>
        <translation>部署语言模型时不使用此输入。</translation>
    </message>
    <message>
        <source>Training a language model does not use it.</source>
        <translation>训练语言模型时不使用此输入。</translation>
    </message>
    <message>
        <source>Training a fixed-shape network does not use it.</source>
        <translation>训练固定形状网络时不使用此输入。</translation>
    </message>
    <message>
        <source>The lowest power mode is %1, so that is used.</source>
        <translation>最低功耗模式为 %1，因此使用该模式。</translation>
    </message>
    <message>
        <source>Give the host more memory</source>
        <translation>增加主机内存</translation>
    </message>
    <message>
        <source>Approximate sizes: some parts of a “%1” model are left out or simplified.</source>
        <translation>尺寸为近似值：“%1”模型的某些部分被省略或简化。</translation>
    </message>
    <message>
        <source>On %1, the host holds %2 to %3 of its roof</source>
        <translation>在 %1 上，主机把%2限制在屋顶线的 %3</translation>
    </message>
    <message>
        <source>Host memory per device (GB)</source>
        <translation>每台设备的主机内存（GB）</translation>
    </message>
    <message>
        <source>Prices do not include a larger or faster host.</source>
        <translation>价格不包含更大或更快的主机。</translation>
    </message>
    <message>
        <source>No provider of that tier is known to rent it.</source>
        <translation>该档次中没有已知的提供商出租它。</translation>
    </message>
    <message>
        <source>It can only be rented.</source>
        <translation>它只能租用。</translation>
    </message>
    <message>
        <source>The price of that date, plus the rise since</source>
        <translation>当时的价格，加上此后的涨幅</translation>
    </message>
    <message>
        <source>%1 of them need %2, which no office supplies, and their licence forbids data centres.</source>
        <translation>%1 个需要 %2，办公室无法供电，而其许可禁止用于数据中心。</translation>
    </message>
    <message>
        <source>%1 of them need %2, which no office supplies, and they are not sold for data centres.</source>
        <translation>%1 个需要 %2，办公室无法供电，而它们不面向数据中心销售。</translation>
    </message>
    <message>
        <source>%1 would have to work together, and no more than %2 are assumed to do so.</source>
        <translation>需要 %1 个协同工作，而假设最多只有 %2 个能做到。</translation>
    </message>
    <message>
        <source>%1 would have to work together, and the largest published cluster has %2.</source>
        <translation>需要 %1 个协同工作，而已公开的最大集群只有 %2 个。</translation>
    </message>
    <message>
        <source>Delivery is assumed to take %1 weeks, and the work starts in %2.</source>
        <translation>假设交付需要 %1 周，而工作在 %2 周后开始。</translation>
    </message>
    <message>
        <source>Delivery takes %1 weeks or more, and the work starts in %2.</source>
        <translation>交付至少需要 %1 周，而工作在 %2 周后开始。</translation>
    </message>
    <message>
        <source>Its support ends in %1, and it would be kept until %2.</source>
        <translation>其支持于 %1 年结束，而它要用到 %2 年。</translation>
    </message>
    <message>
        <source>It is sold for phones, laptops or embedded products, not for servers or workstations.</source>
        <translation>它面向手机、笔记本或嵌入式产品销售，不用于服务器或工作站。</translation>
    </message>
    <message>
        <source>Its sale ends in %1, and the product is made until %2.</source>
        <translation>它于 %1 年停售，而产品要生产到 %2 年。</translation>
    </message>
    <message>
        <source>Bandwidth of that SRAM</source>
        <translation>该 SRAM 的带宽</translation>
    </message>
    <message>
        <source>Weeks from order to delivery</source>
        <translation>从下单到交付的周数</translation>
    </message>
    <message>
        <source>Year in which its sale or support ends</source>
        <translation>停售或停止支持的年份</translation>
    </message>
    <message>
        <source>Its licence allows data centres</source>
        <translation>其许可允许用于数据中心</translation>
    </message>
    <message>
        <source>Largest cluster shown to work</source>
        <translation>已证实可用的最大集群</translation>
    </message>
    <message>
        <source>Its export is controlled</source>
        <translation>受出口管制</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>供应</translation>
    </message>
    <message>
        <source>hyperscalers</source>
        <translation>超大规模云厂商</translation>
    </message>
    <message>
        <source>neoclouds</source>
        <translation>新兴 GPU 云</translation>
    </message>
    <message>
        <source>marketplaces</source>
        <translation>算力市场</translation>
    </message>
    <message>
        <source>Not sold for this use</source>
        <translation>不面向此用途销售</translation>
    </message>
    <message>
        <source>Arrives too late</source>
        <translation>到货太晚</translation>
    </message>
    <message>
        <source>Not sold for long enough</source>
        <translation>销售期不够长</translation>
    </message>
    <message>
        <source>Cannot be had this way</source>
        <translation>无法以此方式获得</translation>
    </message>
    <message>
        <source>Only %2 rent %1, so it is priced in that tier.</source>
        <translation>只有%2出租 %1，因此按该档次计价。</translation>
    </message>
    <message>
        <source>Owning %1 would cost %2, but is ruled out.</source>
        <translation>自购 %1 需 %2，但已被排除。</translation>
    </message>
    <message>
        <source>Overruled by the user: %1</source>
        <translation>用户已忽略：%1</translation>
    </message>
    <message>
        <source>one device with its host</source>
        <translation>一个设备及其主机</translation>
    </message>
    <message>
        <source>%1 devices with their hosts</source>
        <translation>%1 个设备及其主机</translation>
    </message>
    <message>
        <source>one rack of %2</source>
        <translation>一个含 %2 个设备的机柜</translation>
    </message>
    <message>
        <source>%1 racks of %2</source>
        <translation>%1 个各含 %2 个设备的机柜</translation>
    </message>
    <message>
        <source>one server of %1</source>
        <translation>一台含 %1 个设备的服务器</translation>
    </message>
    <message>
        <source>%1 servers of %2</source>
        <translation>%1 台各含 %2 个设备的服务器</translation>
    </message>
    <message>
        <source>%1 idle</source>
        <translation>%1 个闲置</translation>
    </message>
    <message>
        <source>%1 spare</source>
        <translation>%1 个备件</translation>
    </message>
    <message>
        <source>with racks and staff</source>
        <translation>含机柜和人员</translation>
    </message>
    <message>
        <source>It draws %1 at the system, over the %2 allowed.</source>
        <translation>系统功耗为 %1，超过允许的 %2。</translation>
    </message>
    <message>
        <source>It draws %1 at the facility, over the %2 allowed.</source>
        <translation>设施功耗为 %1，超过允许的 %2。</translation>
    </message>
    <message>
        <source>planned: no better</source>
        <translation>自动规划：没有改善</translation>
    </message>
    <message>
        <source>planned: meets the targets</source>
        <translation>自动规划：达到目标</translation>
    </message>
    <message>
        <source>planned: %1 cheaper</source>
        <translation>自动规划：便宜 %1</translation>
    </message>
    <message>
        <source>planned: %1 fewer devices</source>
        <translation>自动规划：设备少 %1</translation>
    </message>
    <message>
        <source>planned: no cheaper</source>
        <translation>自动规划：不会更便宜</translation>
    </message>
    <message>
        <source>The price is an assumption.</source>
        <translation>价格为假设值。</translation>
    </message>
    <message>
        <source>No price is known for it.</source>
        <translation>其价格未知。</translation>
    </message>
    <message>
        <source>It depends on how the network is exported and compiled.</source>
        <translation>这取决于网络的导出和编译方式。</translation>
    </message>
    <message>
        <source>Rafter knows no command for this run with %1.</source>
        <translation>Rafter 不知道用 %1 执行此运行的命令。</translation>
    </message>
    <message>
        <source>Time it with that runtime&apos;s own tools, and enter the result below.</source>
        <translation>请用该运行时自带的工具计时，并在下方输入结果。</translation>
    </message>
    <message>
        <source>Run it in a build of %1, and read the column “time”.</source>
        <translation>请在 %1 的构建目录中运行，并读取“time”列。</translation>
    </message>
    <message>
        <source>Build it with MPI=1, and give mpirun %1 hosts.</source>
        <translation>请用 MPI=1 构建，并为 mpirun 提供 %1 台主机。</translation>
    </message>
    <message>
        <source>PyTorch has no kernel for it in this form; each runtime brings its own.</source>
        <translation>PyTorch 没有这种形式的内核；各运行时自带实现。</translation>
    </message>
    <message>
        <source>It needs PyTorch 2.5 or later, with Triton.</source>
        <translation>需要 PyTorch 2.5 或更高版本，并带 Triton。</translation>
    </message>
    <message>
        <source>It spans %1 nodes; add the runtime&apos;s flags that join them.</source>
        <translation>它跨越 %1 个节点；请添加运行时用于连接它们的选项。</translation>
    </message>
    <message>
        <source>Start %1 copies, each on its own devices, behind a load balancer.</source>
        <translation>请在负载均衡器后启动 %1 个副本，各用自己的设备。</translation>
    </message>
    <message>
        <source>It is sized for requests of %1 tokens, prompt and answer together.</source>
        <translation>按提示与回答合计 %1 个 token 的请求配置。</translation>
    </message>
    <message>
        <source>The second line runs in a checkout of Ollama.</source>
        <translation>第二行需在 Ollama 的源码目录中运行。</translation>
    </message>
    <message>
        <source>Name the model as Ollama does. It may end answers early, so check their lengths.</source>
        <translation>请使用 Ollama 中的模型名称。它可能提前结束回答，请检查回答长度。</translation>
    </message>
    <message>
        <source>It depends on your own training script or recipe.</source>
        <translation>这取决于你自己的训练脚本或配方。</translation>
    </message>
    <message>
        <source>Its nodes or its pipeline stages would be too uneven.</source>
        <translation>其节点或流水线级会过于不均。</translation>
    </message>
    <message>
        <source>Run it in a checkout of Megatron-LM on each of %1 nodes, with NODE_RANK and MASTER_ADDR set.</source>
        <translation>请在 %1 个节点各自的 Megatron-LM 源码目录中运行，并设置 NODE_RANK 和 MASTER_ADDR。</translation>
    </message>
    <message>
        <source>Run it in a checkout of Megatron-LM.</source>
        <translation>请在 Megatron-LM 的源码目录中运行。</translation>
    </message>
    <message>
        <source>Set MODEL_ARGS to the flags that describe the model.</source>
        <translation>请将 MODEL_ARGS 设为描述模型的选项。</translation>
    </message>
    <message>
        <source>The global batch is rounded up to %1, which fills every micro-batch.</source>
        <translation>全局批次向上取整为 %1，以填满每个微批次。</translation>
    </message>
    <message>
        <source>For tokens a second on each device, divide %1 by the seconds that a late iteration takes.</source>
        <translation>用 %1 除以靠后一次迭代的秒数，即得每个设备每秒的 token 数。</translation>
    </message>
    <message>
        <source>Set RUN_ARGS to the flags for your data, tokenizer, learning rate and checkpoints.</source>
        <translation>请将 RUN_ARGS 设为数据、分词器、学习率和检查点的选项。</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>planned</source>
        <translation>规划值</translation>
    </message>
    <message>
        <source>Cheapest within the targets: %1, %2 at %3 tokens/s per user</source>
        <translation>目标内最便宜：%1，%2，每用户 %3 token/s</translation>
    </message>
    <message>
        <source>Most within the targets: %1, %2 per device at %3 per user</source>
        <translation>目标内最高：%1，每设备 %2，每用户 %3</translation>
    </message>
    <message>
        <source>Cost against speed</source>
        <translation>成本与速度</translation>
    </message>
    <message>
        <source>Throughput against speed</source>
        <translation>吞吐量与速度</translation>
    </message>
    <message>
        <source>Tokens/s per user</source>
        <translation>每用户 token/s</translation>
    </message>
    <message>
        <source>Cost per 1M tokens</source>
        <translation>每百万 token 成本</translation>
    </message>
    <message>
        <source>More requests at once serve more tokens, and each user more slowly.</source>
        <translation>并发请求越多，总 token 越多，而每个用户越慢。</translation>
    </message>
    <message>
        <source>Hollow points miss the target for the first token.</source>
        <translation>空心点未达到首 token 目标。</translation>
    </message>
    <message>
        <source>Each device costs what it does in the plan; fleets are not rounded up.</source>
        <translation>每个设备的成本与规划中相同；设备数不向上取整。</translation>
    </message>
    <message>
        <source>target: %1 a token</source>
        <translation>目标：每 token %1</translation>
    </message>
    <message>
        <source>needs %1× its memory</source>
        <translation>需要 %1× 的内存</translation>
    </message>
    <message>
        <source>Needs 1 device</source>
        <translation>需要 1 个设备</translation>
    </message>
    <message>
        <source>Needs %1 devices</source>
        <translation>需要 %1 个设备</translation>
    </message>
    <message>
        <source>%1 of its time goes to %2</source>
        <translation>%1 的时间用于%2</translation>
    </message>
    <message>
        <source>%1× peak</source>
        <translation>%1× 峰值</translation>
    </message>
    <message>
        <source>what-if</source>
        <translation>假想</translation>
    </message>
    <message>
        <source>what-if: %1</source>
        <translation>假想：%1</translation>
    </message>
    <message>
        <source>Over %1 at the system</source>
        <translation>系统功耗超过 %1</translation>
    </message>
    <message>
        <source>Over %1 at the facility</source>
        <translation>设施功耗超过 %1</translation>
    </message>
    <message>
        <source>Misses %1 a second</source>
        <translation>未达到每秒 %1</translation>
    </message>
    <message>
        <source>still waiting on memory</source>
        <translation>仍在等待内存</translation>
    </message>
    <message>
        <source>still limited by compute</source>
        <translation>仍受计算限制</translation>
    </message>
    <message>
        <source>still waiting on the network</source>
        <translation>仍在等待网络</translation>
    </message>
    <message>
        <source>still waiting on the host</source>
        <translation>仍在等待主机</translation>
    </message>
    <message>
        <source>still held by the power limit</source>
        <translation>仍受功耗上限限制</translation>
    </message>
    <message>
        <source>now waiting on memory</source>
        <translation>现在等待内存</translation>
    </message>
    <message>
        <source>now limited by compute</source>
        <translation>现在受计算限制</translation>
    </message>
    <message>
        <source>now waiting on the network</source>
        <translation>现在等待网络</translation>
    </message>
    <message>
        <source>now waiting on the host</source>
        <translation>现在等待主机</translation>
    </message>
    <message>
        <source>now held by the power limit</source>
        <translation>现在受功耗上限限制</translation>
    </message>
    <message>
        <source>%1 halves the bytes of weights read</source>
        <translation>%1 使读取的权重字节减半</translation>
    </message>
    <message>
        <source>%1 doubles the bytes of weights read</source>
        <translation>%1 使读取的权重字节加倍</translation>
    </message>
    <message>
        <source>%1 reads %2× the bytes of weights</source>
        <translation>%1 读取 %2× 的权重字节</translation>
    </message>
    <message>
        <source>%1 halves the KV cache</source>
        <translation>%1 使 KV 缓存减半</translation>
    </message>
    <message>
        <source>%1 makes the KV cache %2× as large</source>
        <translation>%1 使 KV 缓存变为 %2×</translation>
    </message>
    <message>
        <source>%2× the peak</source>
        <translation>%2× 峰值</translation>
    </message>
    <message>
        <source>%1 doubles the peak</source>
        <translation>%1 使峰值加倍</translation>
    </message>
    <message>
        <source>%1 has %2× the peak</source>
        <translation>%1 的峰值为 %2×</translation>
    </message>
    <message>
        <source>%1× the bandwidth</source>
        <translation>%1× 带宽</translation>
    </message>
    <message>
        <source>%1× the memory</source>
        <translation>%1× 内存</translation>
    </message>
    <message>
        <source>devices from %1 to %2</source>
        <translation>设备数从 %1 变为 %2</translation>
    </message>
    <message>
        <source>%1 at once share each read of the weights</source>
        <translation>%1 个同时共享每次权重读取</translation>
    </message>
    <message>
        <source>only %1 at once, so weights are read more often</source>
        <translation>同时只有 %1 个，权重读取更频繁</translation>
    </message>
    <message>
        <source>the model is now %1</source>
        <translation>模型现在是 %1</translation>
    </message>
    <message>
        <source>“%1” is back on Auto</source>
        <translation>“%1”已恢复为自动</translation>
    </message>
    <message>
        <source>“%1” is now %2</source>
        <translation>“%1”现在是 %2</translation>
    </message>
    <message>
        <source>Runs now: %1</source>
        <translation>现在可以运行：%1</translation>
    </message>
    <message>
        <source>No change: %1</source>
        <translation>没有变化：%1</translation>
    </message>
    <message>
        <source>Same speed; it needed %1 before</source>
        <translation>速度不变；之前需要 %1 个</translation>
    </message>
    <message>
        <source>now with %1</source>
        <translation>现在使用 %1</translation>
    </message>
    <message>
        <source>%1 for each device: %2</source>
        <translation>每设备 %1：%2</translation>
    </message>
    <message>
        <source>%1. No price is known for it.</source>
        <translation>%1。其价格未知。</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>共 %1</translation>
    </message>
    <message>
        <source>%1, %2: %3.</source>
        <translation>%1，%2：%3。</translation>
    </message>
    <message>
        <source>Owning buys %1.</source>
        <translation>自购需购买：%1。</translation>
    </message>
    <message>
        <source>speech, audio, voice, transcription, ASR</source>
        <translation>语音, 音频, 声音, 转写, 语音识别</translation>
    </message>
    <message>
        <source>embeddings, retrieval, reranking, semantic search, RAG</source>
        <translation>嵌入, 向量, 检索, 重排, 语义搜索, RAG</translation>
    </message>
    <message>
        <source>RAG, long context, questions about documents</source>
        <translation>RAG, 长上下文, 文档问答</translation>
    </message>
    <message>
        <source>chatbot, LLM, text generation</source>
        <translation>聊天机器人, 大语言模型, 文本生成</translation>
    </message>
    <message>
        <source>agents, thinking, mathematics</source>
        <translation>智能体, 思考, 数学</translation>
    </message>
    <message>
        <source>coding, programming, copilot</source>
        <translation>代码, 编程, 编程助手</translation>
    </message>
    <message>
        <source>mixture of experts, MoE</source>
        <translation>混合专家, MoE</translation>
    </message>
    <message>
        <source>vision, object detection, camera, video, robots, cars</source>
        <translation>视觉, 目标检测, 摄像头, 视频, 机器人, 汽车</translation>
    </message>
    <message>
        <source>vision, image classification, photos</source>
        <translation>视觉, 图像分类, 照片</translation>
    </message>
    <message>
        <source>multimodal, vision and language, VLM</source>
        <translation>多模态, 视觉语言, VLM</translation>
    </message>
    <message>
        <source>diffusion, text to image, pictures</source>
        <translation>扩散, 文生图, 图片</translation>
    </message>
    <message>
        <source>recommender, ranking, advertising, feeds</source>
        <translation>推荐, 排序, 广告, 信息流</translation>
    </message>
    <message>
        <source>%1 achieved, %2 peak (%3)</source>
        <translation>实际 %1，峰值 %2（%3）</translation>
    </message>
    <message>
        <source>%1 achieved, %2 peak</source>
        <translation>实际 %1，峰值 %2</translation>
    </message>
    <message>
        <source>%1 leads %2, with a chance of %3</source>
        <translation>%1 领先 %2，概率为 %3</translation>
    </message>
    <message>
        <source>TOPS for each watt, %1, %2</source>
        <translation>每瓦 TOPS，%1，%2</translation>
    </message>
    <message>
        <source>This work only moves data between devices, so there is no arithmetic to show. Its time is on each card.</source>
        <translation>此工作只在设备间传输数据，没有可显示的运算。其耗时见各卡片。</translation>
    </message>
    <message>
        <source>Another processor runs what the chip lacks.</source>
        <translation>芯片不支持的部分由另一个处理器运行。</translation>
    </message>
    <message>
        <source>The device waits while the host runs the weights that it holds.</source>
        <translation>主机运行其保存的权重时，设备在等待。</translation>
    </message>
    <message>
        <source>kernels reach only part of the bandwidth</source>
        <translation>内核只达到部分带宽</translation>
    </message>
    <message>
        <source>padding and software leave units idle</source>
        <translation>填充和软件使部分单元闲置</translation>
    </message>
    <message>
        <source>some operators wait on compute instead</source>
        <translation>部分算子转而受计算限制</translation>
    </message>
    <message>
        <source>some operators wait on memory instead</source>
        <translation>部分算子转而等待内存</translation>
    </message>
    <message>
        <source>some work runs on the slower vector units</source>
        <translation>部分工作在较慢的向量单元上运行</translation>
    </message>
    <message>
        <source>some work runs on another processor</source>
        <translation>部分工作在另一个处理器上运行</translation>
    </message>
    <message>
        <source>the devices wait for each other</source>
        <translation>设备在相互等待</translation>
    </message>
    <message>
        <source>the chip waits for the host</source>
        <translation>芯片在等待主机</translation>
    </message>
    <message>
        <source>the power limit lowers the clock</source>
        <translation>功耗上限降低了频率</translation>
    </message>
    <message>
        <source>At its roof</source>
        <translation>已达屋顶线</translation>
    </message>
    <message>
        <source>%1 of its roof: %2</source>
        <translation>达到屋顶线的 %1：%2</translation>
    </message>
    <message>
        <source>SRAM (assumed)</source>
        <translation>SRAM（假设）</translation>
    </message>
    <message>
        <source>SRAM</source>
        <translation>SRAM</translation>
    </message>
    <message>
        <source>host&apos;s memory</source>
        <translation>主机内存</translation>
    </message>
    <message>
        <source>A roof is the most that a device can do; a workload shows how near it gets</source>
        <translation>屋顶线是设备的上限；工作负载显示它能接近到什么程度</translation>
    </message>
    <message>
        <source>Hyperscalers</source>
        <translation>超大规模云厂商</translation>
    </message>
    <message>
        <source>Neoclouds</source>
        <translation>新兴 GPU 云</translation>
    </message>
    <message>
        <source>Marketplaces</source>
        <translation>算力市场</translation>
    </message>
    <message>
        <source>Attention, prefill</source>
        <translation>注意力，预填充</translation>
    </message>
    <message>
        <source>Attention, decode</source>
        <translation>注意力，解码</translation>
    </message>
    <message>
        <source>Latent attention, decode</source>
        <translation>潜在注意力，解码</translation>
    </message>
    <message>
        <source>RMS norm</source>
        <translation>RMS 归一化</translation>
    </message>
    <message>
        <source>Gated SiLU</source>
        <translation>门控 SiLU</translation>
    </message>
    <message>
        <source>Rotary embedding</source>
        <translation>旋转位置编码</translation>
    </message>
    <message>
        <source>Elementwise sum</source>
        <translation>逐元素求和</translation>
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
        <translation>发送与接收</translation>
    </message>
    <message>
        <source>Dispatch to experts</source>
        <translation>分发给专家</translation>
    </message>
    <message>
        <source>Combine from experts</source>
        <translation>从专家合并</translation>
    </message>
    <message>
        <source>FP8, block scales</source>
        <translation>FP8，分块缩放</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>均衡</translation>
    </message>
    <message>
        <source>Skewed, as real traffic</source>
        <translation>偏斜，如真实流量</translation>
    </message>
    <message>
        <source>%1 [%2]</source>
        <translation>%1 [%2]</translation>
    </message>
    <message>
        <source>not for sale</source>
        <translation>不出售</translation>
    </message>
    <message>
        <source>no rent is known</source>
        <translation>租金未知</translation>
    </message>
    <message>
        <source>not promised</source>
        <translation>不作承诺</translation>
    </message>
    <message>
        <source>Racks, facility power</source>
        <translation>机柜、设施功耗</translation>
    </message>
    <message>
        <source>in an office</source>
        <translation>在办公室</translation>
    </message>
    <message>
        <source>1 rack</source>
        <translation>1 个机柜</translation>
    </message>
    <message>
        <source>%1 racks</source>
        <translation>%1 个机柜</translation>
    </message>
    <message>
        <source>at the provider</source>
        <translation>在提供商处</translation>
    </message>
    <message>
        <source>Cost in all</source>
        <translation>总成本</translation>
    </message>
    <message>
        <source>For all %1 units</source>
        <translation>全部 %1 台</translation>
    </message>
    <message>
        <source>For all %1 runs</source>
        <translation>全部 %1 次运行</translation>
    </message>
    <message>
        <source>If owned</source>
        <translation>若自购</translation>
    </message>
    <message>
        <source>If rented</source>
        <translation>若租用</translation>
    </message>
    <message>
        <source>Rents of</source>
        <translation>租金来自</translation>
    </message>
    <message>
        <source>Chance of being the cheapest</source>
        <translation>成为最便宜的概率</translation>
    </message>
    <message>
        <source>Each target, beside its estimate at full load</source>
        <translation>各项目标及其满载估算值</translation>
    </message>
    <message>
        <source>%1 %2 at the peak</source>
        <translation>峰值 %1 %2</translation>
    </message>
    <message>
        <source>99% of first tokens within %1</source>
        <translation>99% 的首 token 在 %1 内</translation>
    </message>
    <message>
        <source>First token within %1</source>
        <translation>首 token 在 %1 内</translation>
    </message>
    <message>
        <source>Each token within %1</source>
        <translation>每个 token 在 %1 内</translation>
    </message>
    <message>
        <source>A run within %1</source>
        <translation>一次运行在 %1 内</translation>
    </message>
    <message>
        <source>At most %1 at the system</source>
        <translation>系统功耗至多 %1</translation>
    </message>
    <message>
        <source>At most %1 at the facility</source>
        <translation>设施功耗至多 %1</translation>
    </message>
    <message>
        <source>Ready within %1 weeks</source>
        <translation>%1 周内就绪</translation>
    </message>
    <message>
        <source>needs no delivery</source>
        <translation>无需交付</translation>
    </message>
    <message>
        <source>%1 weeks</source>
        <translation>%1 周</translation>
    </message>
    <message>
        <source>On sale for %1 years</source>
        <translation>销售 %1 年</translation>
    </message>
    <message>
        <source>sold until %1</source>
        <translation>销售至 %1 年</translation>
    </message>
    <message>
        <source>not published</source>
        <translation>未公布</translation>
    </message>
    <message>
        <source>The choice</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Best hardware</source>
        <translation>最佳硬件</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>首选</translation>
    </message>
    <message>
        <source>Runner-up</source>
        <translation>次选</translation>
    </message>
    <message>
        <source>Before you sign</source>
        <translation>签字之前</translation>
    </message>
    <message>
        <source>What would change the answer</source>
        <translation>哪些情况会改变结论</translation>
    </message>
    <message>
        <source>Why each card is out</source>
        <translation>各卡片被排除的原因</translation>
    </message>
    <message>
        <source>Each replica: %1.</source>
        <translation>每个副本：%1。</translation>
    </message>
    <message>
        <source>%1: %2 a device-hour, the median of %3 (%4). %5</source>
        <translation>%1：每设备小时 %2，为%3的中位数（%4）。%5</translation>
    </message>
    <message>
        <source>%1 runs a year</source>
        <translation>每年 %1 次运行</translation>
    </message>
    <message>
        <source>Owning %1 beats renting on demand above %2 runs a year</source>
        <translation>每年运行超过 %2 次时，自购 %1 优于按需租用</translation>
    </message>
    <message>
        <source>For all the runs that are planned.</source>
        <translation>针对计划中的全部运行。</translation>
    </message>
    <message>
        <source>Runs a year</source>
        <translation>每年运行次数</translation>
    </message>
    <message>
        <source>Cheapest, %1</source>
        <translation>最便宜，%1</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Rent from %1: the median provider, and the range</source>
        <translation>向%1租用：中位提供商及范围</translation>
    </message>
    <message>
        <source>Rent, porting included</source>
        <translation>租用，含移植</translation>
    </message>
    <message>
        <source>Facility power at the peak</source>
        <translation>峰值设施功耗</translation>
    </message>
    <message>
        <source>The chip is throttled to stay within %1, which sets its speed.</source>
        <translation>芯片被降频以保持在 %1 以内，这决定了其速度。</translation>
    </message>
    <message>
        <source>Part of the model falls back to the host, for %1 of the time; another model may be slower still.</source>
        <translation>部分模型回退到主机，占 %1 的时间；换一个模型可能更慢。</translation>
    </message>
    <message>
        <source>The run may take up to %1: its chance of being in time is %2. More devices buy a margin.</source>
        <translation>运行最长可能需要 %1：按时完成的概率为 %2。增加设备可留出余量。</translation>
    </message>
    <message>
        <source>The speed may be off by %1 to %2, so the job may take %3 devices.</source>
        <translation>速度可能偏差 %1 到 %2，因此可能需要 %3 个设备。</translation>
    </message>
    <message>
        <source>The rent of %1, %2 an hour, rests on a price of %3; get a quote.</source>
        <translation>%1 的租金（每小时 %2）基于 %3 的价格；请询价。</translation>
    </message>
    <message>
        <source>The runner-up, %1, has an assumed price, which may decide.</source>
        <translation>次选 %1 的价格为假设值，可能左右结论。</translation>
    </message>
    <message>
        <source>No end of sale is published for %1; get its supply for %2 years in writing.</source>
        <translation>%1 未公布停售时间；请取得 %2 年供货的书面承诺。</translation>
    </message>
    <message>
        <source>%1 devices on one network are seldom free on demand; book them ahead.</source>
        <translation>同一网络中的 %1 个设备很少能按需获得；请提前预订。</translation>
    </message>
    <message>
        <source>Delivery may take %1 weeks; state when the work starts to have that checked.</source>
        <translation>交付可能需要 %1 周；请填写工作开始时间以便检查。</translation>
    </message>
    <message>
        <source>The licence of %1 forbids data centres; ask the provider how it complies.</source>
        <translation>%1 的许可禁止用于数据中心；请询问提供商如何合规。</translation>
    </message>
    <message>
        <source>US export controls may keep %1 from China and some other countries.</source>
        <translation>美国出口管制可能使 %1 无法进入中国及其他一些国家。</translation>
    </message>
    <message>
        <source>No provider promises your latency targets, and each limits the rate of requests; test both.</source>
        <translation>没有提供商承诺你的延迟目标，且都限制请求速率；请对两者进行测试。</translation>
    </message>
    <message>
        <source>Providers often serve a quantised model, and may withdraw an old one.</source>
        <translation>提供商常使用量化模型，也可能下线旧模型。</translation>
    </message>
    <message>
        <source>The %1 providers ask from %2 to %3; the median is used.</source>
        <translation>%1 家提供商报价从 %2 到 %3；采用中位数。</translation>
    </message>
    <message>
        <source>It is %2.</source>
        <translation>方式：%2。</translation>
    </message>
    <message>
        <source>Best: %1. Its chance of being the cheapest is %2.</source>
        <translation>最佳：%1。其成为最便宜的概率为 %2。</translation>
    </message>
    <message>
        <source>Chance cheapest</source>
        <translation>最便宜的概率</translation>
    </message>
    <message>
        <source>You give up control of latency, of precision and of where the data goes.</source>
        <translation>你将无法控制延迟、精度和数据去向。</translation>
    </message>
    <message>
        <source>Throughput for each device (%1)</source>
        <translation>每设备吞吐量（%1）</translation>
    </message>
    <message>
        <source>The cheapest seller of tokens, %1, asks only %2, perhaps for a quantised model.</source>
        <translation>最便宜的 token 卖家 %1 只要 %2，但可能是量化模型。</translation>
    </message>
    <message>
        <source>Hardware cannot pay below a peak of %1 %2, which is %3 times today&apos;s.</source>
        <translation>峰值低于 %1 %2（当前的 %3 倍）时，硬件不可能划算。</translation>
    </message>
    <message>
        <source>Owning %1 beats renting it on demand from %2 runs a year.</source>
        <translation>每年运行 %2 次起，自购 %1 优于按需租用。</translation>
    </message>
    <message>
        <source>Only %1 rent %2, for %3.</source>
        <translation>只有%1出租 %2，费用为 %3。</translation>
    </message>
    <message>
        <source>In that tier, %1 costs %2.</source>
        <translation>在该档次，%1 需 %2。</translation>
    </message>
    <message>
        <source>In %1, %2 costs %3 less.</source>
        <translation>使用 %1 时，%2 的成本低 %3。</translation>
    </message>
    <message>
        <source>Cards with pinned inputs: %1.</source>
        <translation>有固定输入的卡片：%1。</translation>
    </message>
    <message>
        <source>The cheapest choice is %1, %2: a run takes %4 and costs %3.</source>
        <translation>最便宜的选择是 %1，%2：一次运行耗时 %4，花费 %3。</translation>
    </message>
    <message>
        <source>The cheapest choice is %1, at %2 %3.</source>
        <translation>最便宜的选择是 %1，%3 %2。</translation>
    </message>
    <message>
        <source>The cheapest choice is %1, %2: %3 %4, or %5 in all.</source>
        <translation>最便宜的选择是 %1，%2：%4 %3，共 %5。</translation>
    </message>
    <message>
        <source>Its chance of being the cheapest is %1; %2 costs the same.</source>
        <translation>其成为最便宜的概率为 %1；%2 的成本相同。</translation>
    </message>
    <message>
        <source>Its chance of being the cheapest is %1; the next card, %2, costs %3 more.</source>
        <translation>其成为最便宜的概率为 %1；下一张卡片 %2 贵 %3。</translation>
    </message>
    <message>
        <source>Its chance of being the cheapest is %1; the next card, %2, costs %3 times as much.</source>
        <translation>其成为最便宜的概率为 %1；下一张卡片 %2 的成本是其 %3 倍。</translation>
    </message>
    <message>
        <source>To settle it, benchmark your model on %1 and %2.</source>
        <translation>要确定结论，请在 %1 和 %2 上实测你的模型。</translation>
    </message>
    <message>
        <source>To settle it, get quotes for %1 and %2.</source>
        <translation>要确定结论，请为 %1 和 %2 询价。</translation>
    </message>
    <message>
        <source>To settle it, get quotes for tokens and for %1, and test both.</source>
        <translation>要确定结论，请为 token 和 %1 询价，并对两者进行测试。</translation>
    </message>
    <message>
        <source>Its chance of being the cheapest is %1.</source>
        <translation>其成为最便宜的概率为 %1。</translation>
    </message>
    <message>
        <source>No price is known for the cards that meet the targets. Enter one among the assumptions.</source>
        <translation>达到目标的卡片价格未知。请在假设中输入价格。</translation>
    </message>
    <message>
        <source>No card on the board meets the targets and can be had. Relax a target, release a pinned input, or try other hardware.</source>
        <translation>看板上没有既达到目标又可获得的卡片。请放宽目标、取消固定的输入，或尝试其他硬件。</translation>
    </message>
    <message>
        <source>No other card on the board meets the targets, can be had and has a price.</source>
        <translation>看板上没有其他既达到目标、可获得又有价格的卡片。</translation>
    </message>
    <message>
        <source>Run it on %1. %2 is in the same product, and takes more energy for the same work.</source>
        <translation>请在 %1 上运行。%2 在同一产品中，但完成同样的工作耗能更多。</translation>
    </message>
    <message>
        <source>%2 of %1 tokens, for %3</source>
        <translation>%2，每次 %1 个 token，为期 %3</translation>
    </message>
    <message>
        <source>%2 of %1 samples, for %3</source>
        <translation>%2，每次 %1 个样本，为期 %3</translation>
    </message>
    <message>
        <source>One run a year</source>
        <translation>每年运行一次</translation>
    </message>
    <message>
        <source>your price</source>
        <translation>你的价格</translation>
    </message>
    <message>
        <source>Years on sale</source>
        <translation>销售年数</translation>
    </message>
    <message>
        <source>Share that is in a data centre</source>
        <translation>位于数据中心的比例</translation>
    </message>
    <message>
        <source>May be owned (1 or 0)</source>
        <translation>可自购（1 或 0）</translation>
    </message>
    <message>
        <source>May be rented (1 or 0)</source>
        <translation>可租用（1 或 0）</translation>
    </message>
    <message>
        <source>The host&apos;s CPU runs the weights that it holds: %1 of the operators&apos; time</source>
        <translation>主机 CPU 运行其保存的权重：占算子时间的 %1</translation>
    </message>
    <message>
        <source>Neocloud</source>
        <translation>新兴 GPU 云</translation>
    </message>
    <message>
        <source>A cloud that rents little but accelerators, for far less than the largest clouds ask.</source>
        <translation>几乎只出租加速器的云，价格远低于最大的云厂商。</translation>
    </message>
    <message>
        <source>How often a card comes out cheapest when every speed and price is drawn from its likely range.</source>
        <translation>从各自的可能范围中抽取速度和价格时，某张卡片最便宜的频率。</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Set by you, where Rafter would otherwise choose what meets the targets at the least cost.</source>
        <translation>由你设定；否则 Rafter 会选择以最低成本达到目标的值。</translation>
    </message>
    <message>
        <source>Rounded up to whole replicas, that is %1. Owning buys %2.</source>
        <translation>向上取整到整数个副本后为 %1。自购需购买：%2。</translation>
    </message>
    <message>
        <source>Least time for the host&apos;s memory traffic</source>
        <translation>主机访存的最短时间</translation>
    </message>
    <message>
        <source>bytes that the host&apos;s CPU moves</source>
        <translation>主机 CPU 传输的字节</translation>
    </message>
    <message>
        <source>host&apos;s bandwidth</source>
        <translation>主机带宽</translation>
    </message>
    <message>
        <source>Least time with the host</source>
        <translation>含主机的最短时间</translation>
    </message>
    <message>
        <source>least time with the host</source>
        <translation>含主机的最短时间</translation>
    </message>
    <message>
        <source>host&apos;s CPU</source>
        <translation>主机 CPU</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Risks</source>
        <translation>风险</translation>
    </message>
    <message>
        <source>Run the same benchmark on %1, which may prove the cheaper.</source>
        <translation>请在 %1 上运行同样的基准测试，它可能更便宜。</translation>
    </message>
    <message>
        <source>%1 replicas of %2 × %3, behind a load balancer</source>
        <translation>负载均衡器后的 %1 个副本，每个为 %2 × %3</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%2 的 %1：%3</translation>
    </message>
    <message>
        <source>The figures are for %1</source>
        <translation>数据针对 %1</translation>
    </message>
    <message>
        <source>%1 (pinned)</source>
        <translation>%1（已固定）</translation>
    </message>
    <message>
        <source>Memory on each device</source>
        <translation>每个设备的内存</translation>
    </message>
    <message>
        <source>Expect</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>The command that starts it</source>
        <translation>启动命令</translation>
    </message>
    <message>
        <source>In place of %1, give the path or the name of your checkpoint.</source>
        <translation>请将 %1 替换为你的检查点路径或名称。</translation>
    </message>
    <message>
        <source>Datasheets give the ceilings. The share of them that a chip reaches is fitted to timed kernels, and what software adds to published runs, for a runtime on a family of devices and never for a model.</source>
        <translation>数据手册给出上限。芯片能达到的比例由实测内核拟合，软件带来的开销由公开的运行结果拟合，均按运行时和设备系列进行，从不针对某个模型。</translation>
    </message>
    <message>
        <source>Costs compare equal work: for each card, the load, layout, runtime and count that were not pinned are planned for the same demand and targets. A cost&apos;s range covers the errors of speed and price. A listed price is assumed to be within %1, and an assumed or outdated one within %2. The chances come from a seeded draw over those ranges, in which cards of one vendor, family or market err together.</source>
        <translation>成本按相同的工作量比较：每张卡片未固定的负载、并行方案、运行时和数量都按相同的需求和目标规划。成本范围涵盖速度和价格的误差。假设公开价格的误差在 %1 以内，假设的或过时的价格在 %2 以内。概率来自在这些范围内可复现的随机抽样，其中同一厂商、系列或市场的卡片误差同向变动。</translation>
    </message>
    <message>
        <source>%1, %2 tokens in and %3 out</source>
        <translation>%1，输入 %2 个 token，输出 %3 个</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>所有卡片</translation>
    </message>
    <message>
        <source>For the engineer</source>
        <translation>供工程师参考</translation>
    </message>
    <message>
        <source>Appendix: sources</source>
        <translation>附录：来源</translation>
    </message>
    <message>
        <source>One device, %1</source>
        <translation>单个设备，%1</translation>
    </message>
    <message>
        <source>Small figures are the likely range, meant to hold four real runs in five. Memory and watts are for one device. TOPS/W is as achieved in the card&apos;s format (power: %1).</source>
        <translation>小字为可能范围，预计涵盖五分之四的实际运行。内存和功耗针对单个设备。TOPS/W 为该卡片格式下的实际值（功耗：%1）。</translation>
    </message>
    <message>
        <source>%1 (the user&apos;s)</source>
        <translation>%1（用户提供）</translation>
    </message>
    <message>
        <source>%1 defaults of its kind</source>
        <translation>%1 项同类默认值</translation>
    </message>
    <message>
        <source>Rafter&apos;s catalog shows each figure beside its source. The assumptions cite this list too.</source>
        <translation>Rafter 的目录在每个数据旁列出来源。假设也引用此列表。</translation>
    </message>
    <message>
        <source>Assumed, or second-hand</source>
        <translation>假设值或二手数据</translation>
    </message>
    <message>
        <source>Its architecture</source>
        <translation>其架构</translation>
    </message>
    <message>
        <source>%1 finishes before %2, with a chance of %3</source>
        <translation>%1 先于 %2 完成，概率为 %3</translation>
    </message>
    <message>
        <source>A network takes only an offline load, which chooses the batch size if none is given.</source>
        <translation>固定形状网络只接受离线负载；未给出批次大小时由它选择。</translation>
    </message>
    <message>
        <source>A training cluster is as busy as its runs a year make it.</source>
        <translation>训练集群的繁忙程度由每年的运行次数决定。</translation>
    </message>
    <message>
        <source>The parts of a product are always bought.</source>
        <translation>产品的部件总是购买的。</translation>
    </message>
    <message>
        <source>The device can only be rented, so nothing has to be delivered.</source>
        <translation>该设备只能租用，因此无需交付。</translation>
    </message>
    <message>
        <source>There is no choice of clouds for this device.</source>
        <translation>此设备没有可供选择的云。</translation>
    </message>
    <message>
        <source>How long the hardware, or one unit of a product, is in use.</source>
        <translation>硬件或单件产品的使用时长。</translation>
    </message>
    <message>
        <source>The most that all chips and their hosts may draw, without cooling.</source>
        <translation>所有芯片及其主机允许的最大功耗，不含制冷。</translation>
    </message>
    <message>
        <source>Facility power within (kW)</source>
        <translation>设施功耗上限（kW）</translation>
    </message>
    <message>
        <source>The most that may be drawn at the meter, with cooling and losses.</source>
        <translation>电表处允许的最大功耗，含制冷和损耗。</translation>
    </message>
    <message>
        <source>Starts in (weeks)</source>
        <translation>开始时间（周后）</translation>
    </message>
    <message>
        <source>Hardware that takes longer to arrive is not bought.</source>
        <translation>到货时间更长的硬件不会被购买。</translation>
    </message>
    <message>
        <source>Rent from</source>
        <translation>租用来源</translation>
    </message>
    <message>
        <source>Whose rents are compared: the largest clouds, GPU specialists (the default), or marketplaces.</source>
        <translation>比较哪类租金：最大的云厂商、GPU 专业云（默认）或算力市场。</translation>
    </message>
    <message>
        <source>Units a year</source>
        <translation>年产量</translation>
    </message>
    <message>
        <source>How many of the product are made; they share its engineering.</source>
        <translation>产品的生产数量；它们分摊工程成本。</translation>
    </message>
    <message>
        <source>How long the product is made; its chip must be sold that long.</source>
        <translation>产品的生产年限；其芯片必须在此期间持续销售。</translation>
    </message>
    <message>
        <source>A collective waits for the links alone.</source>
        <translation>集合通信只受链路限制。</translation>
    </message>
    <message>
        <source>A token with one expert goes to one device, however many experts there are.</source>
        <translation>只选一个专家的 token 只发往一个设备，与专家总数无关。</translation>
    </message>
    <message>
        <source>The memory in use does not peak at the loss.</source>
        <translation>内存占用的峰值不在损失计算处。</translation>
    </message>
    <message>
        <source>Hardware that is bought or reserved is paid for by these runs.</source>
        <translation>购买或预留的硬件由这些运行分摊。</translation>
    </message>
    <message>
        <source>Mean demand divided by peak demand</source>
        <translation>平均需求除以峰值需求</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>次</translation>
    </message>
    <message>
        <source>A cluster that is bought or reserved does these runs and nothing else</source>
        <translation>购买或预留的集群只执行这些运行</translation>
    </message>
    <message>
        <source>Desktops, boards and modules pay for racks, staff and cooling only on what is above it</source>
        <translation>台式机、开发板和模块只为超出部分支付机柜、人员和制冷费用</translation>
    </message>
    <message>
        <source>Rise of rents that are out of date</source>
        <translation>过时租金的涨幅</translation>
    </message>
    <message>
        <source>The median of 12 rents that were listed both before and after June 2026; hyperscalers’ did not move</source>
        <translation>2026 年 6 月前后均有报价的 12 项租金的中位数；超大规模云厂商的租金未变</translation>
    </message>
    <message>
        <source>Enter a provider’s price, with its charge for the prompts included; 0 takes the listed prices</source>
        <translation>输入提供商的价格（含提示费用）；0 表示采用公开价格</translation>
    </message>
    <message>
        <source>For one year on sale, unless the workload says more; they share the porting effort</source>
        <translation>除非工作负载另有说明，按销售一年计；它们分摊移植工作量</translation>
    </message>
    <message>
        <source>How many chips of each kind get through 15T tokens in 90 days, and what does the run cost?</source>
        <translation>每种芯片需要多少个才能在 90 天内处理 15 万亿 token，一次运行的成本是多少？</translation>
    </message>
    <message>
        <source>Too many to be had</source>
        <translation>无法获得这么多</translation>
    </message>
    <message>
        <source>planned: it would run</source>
        <translation>自动规划：可以运行</translation>
    </message>
    <message>
        <source>No card with a price keeps the targets at any load</source>
        <translation>任何负载下都没有有价格的卡片能达到目标</translation>
    </message>
    <message>
        <source>%1 full</source>
        <translation>占用 %1</translation>
    </message>
    <message>
        <source>It needs %1 times the memory of a device; the weights alone take %2 of it.</source>
        <translation>需要单个设备内存的 %1 倍；仅权重就占 %2。</translation>
    </message>
    <message>
        <source>%1 halves bytes, doubles peak</source>
        <translation>%1 使字节减半、峰值加倍</translation>
    </message>
    <message>
        <source>fewer weights to read, and %1</source>
        <translation>要读取的权重更少，且%1</translation>
    </message>
    <message>
        <source>%1 has %2× the bytes and %3× the peak</source>
        <translation>%1 的字节为 %2×，峰值为 %3×</translation>
    </message>
    <message>
        <source>more time on %1</source>
        <translation>%1耗时更多</translation>
    </message>
    <message>
        <source>less time on %1</source>
        <translation>%1耗时更少</translation>
    </message>
    <message>
        <source>%1 at once spill out of the chip&apos;s SRAM</source>
        <translation>同时 %1 个，超出芯片的 SRAM</translation>
    </message>
    <message>
        <source>Same speed; it cost %1 before</source>
        <translation>速度不变；之前的成本为 %1</translation>
    </message>
    <message>
        <source>Same speed; it can now be chosen</source>
        <translation>速度不变；现在可以选用</translation>
    </message>
    <message>
        <source>Same speed; it is now ruled out</source>
        <translation>速度不变；现在被排除</translation>
    </message>
    <message>
        <source>the study&apos;s assumptions or measurements changed</source>
        <translation>研究的假设或实测数据已更改</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Any runtime may be used (1 or 0)</source>
        <translation>可使用任意运行时（1 或 0）</translation>
    </message>
    <message>
        <source>The team can run whichever is fastest; at 0 each device keeps its usual one</source>
        <translation>团队可使用最快的运行时；为 0 时各设备保持其常用运行时</translation>
    </message>
    <message>
        <source>%1 at once change the devices from %2 to %3</source>
        <translation>同时 %1 个，设备数从 %2 变为 %3</translation>
    </message>
    <message>
        <source>The price of that date, scaled as this provider&apos;s other old rents compare with today&apos;s median</source>
        <translation>当时的价格，按该提供商其他旧租金与当前中位数之比换算</translation>
    </message>
    <message>
        <source>prefill_device: %1</source>
        <translation>prefill_device：%1</translation>
    </message>
    <message>
        <source>trace: %1</source>
        <translation>trace：%1</translation>
    </message>
    <message>
        <source>no trace named “%1” is loaded</source>
        <translation>未加载名为“%1”的轨迹</translation>
    </message>
    <message>
        <source>Time to first token, p50 (ms)</source>
        <translation>首 token 时间，p50（ms）</translation>
    </message>
    <message>
        <source>Time to first token, p90 (ms)</source>
        <translation>首 token 时间，p90（ms）</translation>
    </message>
    <message>
        <source>Time per token, p50 (ms)</source>
        <translation>每 token 时间，p50（ms）</translation>
    </message>
    <message>
        <source>Time per token, p90 (ms)</source>
        <translation>每 token 时间，p90（ms）</translation>
    </message>
    <message>
        <source>Time per token, p99 (ms)</source>
        <translation>每 token 时间，p99（ms）</translation>
    </message>
    <message>
        <source>must be a whole number from 0 to %1, found “%2”</source>
        <translation>必须是 0 到 %1 的整数，实际为“%2”</translation>
    </message>
    <message>
        <source>has no “%1”; a trace needs time_s, input_tokens and output_tokens, or the names that Azure or Mooncake give them</source>
        <translation>缺少“%1”；轨迹需要 time_s、input_tokens 和 output_tokens，或 Azure、Mooncake 所用的名称</translation>
    </message>
    <message>
        <source>must be a number, or a date and time as in 2026-01-31 18:17:03.98, found “%1”</source>
        <translation>必须是数字，或形如 2026-01-31 18:17:03.98 的日期时间，实际为“%1”</translation>
    </message>
    <message>
        <source>“%1” is more than %2 from the first request</source>
        <translation>“%1”与第一个请求相隔超过 %2</translation>
    </message>
    <message>
        <source>a trace holds up to %1 requests and %2 blocks; keep its busiest hours</source>
        <translation>轨迹最多容纳 %1 个请求和 %2 个块；请保留最繁忙的几个小时</translation>
    </message>
    <message>
        <source>holds no requests</source>
        <translation>不含任何请求</translation>
    </message>
    <message>
        <source>“%1” names the same as an earlier column; keep one of them</source>
        <translation>“%1”与前面某列含义相同；请只保留一列</translation>
    </message>
    <message>
        <source>must be one JSON object for each request, found “%1”</source>
        <translation>每个请求必须是一个 JSON 对象，实际为“%1”</translation>
    </message>
    <message>
        <source>is not a regular file</source>
        <translation>不是普通文件</translation>
    </message>
    <message>
        <source>is larger than the %1 that a trace may be; keep its busiest hours</source>
        <translation>超过轨迹允许的 %1；请保留最繁忙的几个小时</translation>
    </message>
    <message>
        <source>The models, devices, traces and texts of a study may take up to %1 in all.</source>
        <translation>一项研究的模型、设备、轨迹和文本合计最多 %1。</translation>
    </message>
    <message>
        <source>there are more than %1 traces</source>
        <translation>轨迹超过 %1 条</translation>
    </message>
    <message>
        <source>Separate pools start behind a router; the PDF report has each pool&apos;s command.</source>
        <translation>分离的资源池在路由器之后启动；PDF 报告中有各池的命令。</translation>
    </message>
    <message>
        <source>Separate pools</source>
        <translation>分离资源池</translation>
    </message>
    <message>
        <source>Random arrivals</source>
        <translation>随机到达</translation>
    </message>
    <message>
        <source>Speculation</source>
        <translation>推测解码</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Cache-aware</source>
        <translation>缓存感知</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>共用</translation>
    </message>
    <message>
        <source>Separate</source>
        <translation>分离</translation>
    </message>
    <message>
        <source>Consumers</source>
        <translation>消费者</translation>
    </message>
    <message>
        <source>Office hours</source>
        <translation>办公时间</translation>
    </message>
    <message>
        <source>Worldwide</source>
        <translation>全球</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平稳</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>仿真</translation>
    </message>
    <message>
        <source>Own the base, rent the rest</source>
        <translation>自购基础量，其余租用</translation>
    </message>
    <message>
        <source>Speculation is assumed to gain %1 tokens a step; measure that on your own prompts.</source>
        <translation>假设推测解码每步得到 %1 个 token；请用自己的提示词实测。</translation>
    </message>
    <message>
        <source>The hit rate of %1 assumes %2 different prefixes; more would lower it.</source>
        <translation>%1 的命中率假设有 %2 个不同前缀；前缀更多则会下降。</translation>
    </message>
    <message>
        <source>The plan keeps prefixes in the hosts&apos; memory, which the prices do not add to.</source>
        <translation>方案把前缀存放在主机内存中，价格未为此加价。</translation>
    </message>
    <message>
        <source>%1 × %2 with %3 × %4</source>
        <translation>%1 × %2 加 %3 × %4</translation>
    </message>
    <message>
        <source>separate pools</source>
        <translation>分离资源池</translation>
    </message>
    <message>
        <source>The mean over both pools&apos; chips</source>
        <translation>两个池的芯片的平均值</translation>
    </message>
    <message>
        <source>Some devices only work through prompts and hand each KV cache to others, which only write answers; also called disaggregated serving.</source>
        <translation>一部分设备只处理提示词，并把 KV 缓存交给只生成回答的另一部分设备；也称分离式部署。</translation>
    </message>
    <message>
        <source>The share of the prompts&apos; tokens that are found in the cache, since an earlier prompt began alike.</source>
        <translation>因先前的提示词开头相同而已在缓存中的提示词 token 比例。</translation>
    </message>
    <message>
        <source>Multi-token prediction: a model&apos;s own extra layer drafts a few tokens, which the model then checks in one step.</source>
        <translation>多 token 预测：模型自带的额外一层先起草几个 token，再由模型一步验证。</translation>
    </message>
    <message>
        <source>The time that 99 in 100 requests stay within; p50 is the median.</source>
        <translation>100 个请求中有 99 个不超过的时间；p50 是中位数。</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>资源池</translation>
    </message>
    <message>
        <source>The day</source>
        <translation>全天</translation>
    </message>
    <message>
        <source>Start one on each worker. Memory on each device: %1.</source>
        <translation>在每个工作实例上启动一个。每台设备的内存：%1。</translation>
    </message>
    <message>
        <source>Put the runtime&apos;s router for prefill and decode in front of both pools.</source>
        <translation>在两个池之前放置运行时的预填充与解码路由器。</translation>
    </message>
    <message>
        <source>Traffic and tails</source>
        <translation>流量与尾延迟</translation>
    </message>
    <message>
        <source>The daily curve “%1” is an assumption; its mean is %2 of the peak.</source>
        <translation>日曲线“%1”是假设；其均值为峰值的 %2。</translation>
    </message>
    <message>
        <source>The daily curve is your own; its mean is %1 of the peak.</source>
        <translation>日曲线由你提供；其均值为峰值的 %1。</translation>
    </message>
    <message>
        <source>Devices through the day</source>
        <translation>全天所需设备</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>%1: devices through the day</source>
        <translation>%1：全天所需设备</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>所需</translation>
    </message>
    <message>
        <source>peak: %1</source>
        <translation>峰值：%1</translation>
    </message>
    <message>
        <source>A fleet for the peak stands idle %1 of the time</source>
        <translation>按峰值配置的集群有 %1 的时间闲置</translation>
    </message>
    <message>
        <source>base to own: %1</source>
        <translation>自购基础量：%1</translation>
    </message>
    <message>
        <source>own %1</source>
        <translation>自购 %1</translation>
    </message>
    <message>
        <source>Paying for the peak</source>
        <translation>如何为峰值付费</translation>
    </message>
    <message>
        <source>Own the peak</source>
        <translation>按峰值自购</translation>
    </message>
    <message>
        <source>Reserve the peak</source>
        <translation>按峰值预留</translation>
    </message>
    <message>
        <source>Rent by the hour</source>
        <translation>按小时租用</translation>
    </message>
    <message>
        <source>Renting by the hour assumes that the devices can be had at each peak. Porting is included.</source>
        <translation>按小时租用假设每次峰值都能租到设备。已含移植费用。</translation>
    </message>
    <message>
        <source>Owning %1 of them and renting the rest by the hour would cost %2, %3 less.</source>
        <translation>自购其中 %1 台、其余按小时租用，花费 %2，少 %3。</translation>
    </message>
    <message>
        <source>“%1”: %2 requests in %3, with %4 tokens in and %5 out on average; %6 a second at the peak.</source>
        <translation>“%1”：%3 内 %2 个请求，平均输入 %4 个 token、输出 %5 个；峰值每秒 %6 个。</translation>
    </message>
    <message>
        <source>%1 users with %2 requests a day each make %3 tokens/s at the peak.</source>
        <translation>%1 名用户每人每天 %2 个请求，峰值为 %3 token/s。</translation>
    </message>
    <message>
        <source>The curves are for a steady load; a plan for random arrivals keeps a margin below its curve.</source>
        <translation>曲线对应稳定负载；面向随机到达的方案会在曲线下方留出余量。</translation>
    </message>
    <message>
        <source>Workers × devices</source>
        <translation>实例 × 设备</translation>
    </message>
    <message>
        <source>Requests on a worker</source>
        <translation>每实例请求数</translation>
    </message>
    <message>
        <source>Share of its capacity</source>
        <translation>占其容量的比例</translation>
    </message>
    <message>
        <source>Experts&apos; exchange</source>
        <translation>专家通信</translation>
    </message>
    <message>
        <source>on the fast link</source>
        <translation>走高速互连</translation>
    </message>
    <message>
        <source>network, overlapped</source>
        <translation>网络，已重叠</translation>
    </message>
    <message>
        <source>on the network</source>
        <translation>走网络</translation>
    </message>
    <message>
        <source>On every card, the same devices prefill and decode</source>
        <translation>每张卡片都由同一批设备做预填充和解码</translation>
    </message>
    <message>
        <source>Every card has separate pools</source>
        <translation>每张卡片都使用分离资源池</translation>
    </message>
    <message>
        <source>Separate pools on %1</source>
        <translation>%1 使用分离资源池</translation>
    </message>
    <message>
        <source>Prefill and decode</source>
        <translation>预填充与解码</translation>
    </message>
    <message>
        <source>%1: %2 workers of %3 (%4)</source>
        <translation>%1：%2 个实例，每个 %3 台（%4）</translation>
    </message>
    <message>
        <source>with a host cache</source>
        <translation>含主机缓存</translation>
    </message>
    <message>
        <source>Tokens gained a step</source>
        <translation>每步得到的 token</translation>
    </message>
    <message>
        <source>drafts: %1</source>
        <translation>草稿：%1</translation>
    </message>
    <message>
        <source>Prefill pool</source>
        <translation>预填充池</translation>
    </message>
    <message>
        <source>Chip</source>
        <translation>芯片</translation>
    </message>
    <message>
        <source>Handing a cache over</source>
        <translation>移交一份缓存</translation>
    </message>
    <message>
        <source>Decode pool, or the shared one</source>
        <translation>解码池或共用池</translation>
    </message>
    <message>
        <source>Separate pools are planned only where they save a tenth or more.</source>
        <translation>只有节省至少一成时才规划分离资源池。</translation>
    </message>
    <message>
        <source>The simulation has not run yet.</source>
        <translation>仿真尚未运行。</translation>
    </message>
    <message>
        <source>A simulation needs a card that serves a language model to many users.</source>
        <translation>仿真需要一张为多名用户提供语言模型服务的卡片。</translation>
    </message>
    <message>
        <source>The trace “%1” is replayed.</source>
        <translation>回放轨迹“%1”。</translation>
    </message>
    <message>
        <source>Requests arrive at random at the peak rate, with log-normal lengths.</source>
        <translation>请求以峰值速率随机到达，长度服从对数正态分布。</translation>
    </message>
    <message>
        <source>Each user asks again at once, as the plan assumes. Give a target a percentile to plan for random arrivals.</source>
        <translation>如方案所假设，每名用户立即再次提问。为目标指定百分位即可按随机到达规划。</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>%1 (target %2)</source>
        <translation>%1（目标 %2）</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>时间（s）</translation>
    </message>
    <message>
        <source>Simulated at the peak</source>
        <translation>峰值仿真</translation>
    </message>
    <message>
        <source>Plans that the simulation confirms: %1 of %2</source>
        <translation>仿真确认的方案：%2 个中的 %1 个</translation>
    </message>
    <message>
        <source>The plan holds</source>
        <translation>方案成立</translation>
    </message>
    <message>
        <source>Requests within every limit</source>
        <translation>满足所有限制的请求</translation>
    </message>
    <message>
        <source>Devices simulated</source>
        <translation>仿真的设备数</translation>
    </message>
    <message>
        <source>The limit for each token is on the mean, so up to half of the requests may be slower.</source>
        <translation>每 token 限制针对均值，因此最多一半的请求可能更慢。</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Hardly any request waits</source>
        <translation>几乎没有请求等待</translation>
    </message>
    <message>
        <source>Up to %1 wait at a time</source>
        <translation>最多同时有 %1 个等待</translation>
    </message>
    <message>
        <source>Share of the cache</source>
        <translation>缓存占比</translation>
    </message>
    <message>
        <source>kept by the prefill pool</source>
        <translation>预填充池保留</translation>
    </message>
    <message>
        <source>kept for reuse</source>
        <translation>留待复用</translation>
    </message>
    <message>
        <source>Running requests hold up to %1</source>
        <translation>运行中的请求最多占 %1</translation>
    </message>
    <message>
        <source>A simulation of %1 requests confirms the plan: 99% get their first token within %2, and each further one within %3.</source>
        <translation>%1 个请求的仿真确认了方案：99% 的请求在 %2 内得到首个 token，之后每个在 %3 内。</translation>
    </message>
    <message>
        <source>A simulation of %1 requests confirms the plan: 99% get their first token within %2.</source>
        <translation>%1 个请求的仿真确认了方案：99% 的请求在 %2 内得到首个 token。</translation>
    </message>
    <message>
        <source>A simulation of %1 requests does not confirm the plan.</source>
        <translation>%1 个请求的仿真未能确认方案。</translation>
    </message>
    <message>
        <source>%1 of them are longer than the KV cache.</source>
        <translation>其中 %1 个比 KV 缓存还长。</translation>
    </message>
    <message>
        <source>With %1 devices it holds.</source>
        <translation>用 %1 台设备则成立。</translation>
    </message>
    <message>
        <source>Half of first tokens within %1</source>
        <translation>一半的首 token 在 %1 内</translation>
    </message>
    <message>
        <source>90% of first tokens within %1</source>
        <translation>90% 的首 token 在 %1 内</translation>
    </message>
    <message>
        <source>Half of answers within %1 a token</source>
        <translation>一半的回答每 token 在 %1 内</translation>
    </message>
    <message>
        <source>90% of answers within %1 a token</source>
        <translation>90% 的回答每 token 在 %1 内</translation>
    </message>
    <message>
        <source>99% of answers within %1 a token</source>
        <translation>99% 的回答每 token 在 %1 内</translation>
    </message>
    <message>
        <source>must be random or cache-aware, or for a kernel balanced or power_law_1.01, found “%1”</source>
        <translation>必须是 random 或 cache-aware，内核则为 balanced 或 power_law_1.01，实际为“%1”</translation>
    </message>
    <message>
        <source>Of requests to replicas: random, or cache-aware to one that holds their prefix. Of a kernel&apos;s tokens to experts: balanced, or power_law_1.01 as in real traffic.</source>
        <translation>请求到副本：random，或用 cache-aware 发往存有其前缀的副本。内核的 token 到专家：balanced，或如真实流量的 power_law_1.01。</translation>
    </message>
    <message>
        <source>routing: must be balanced or power_law_1.01 for a kernel, found “%1”</source>
        <translation>routing：内核必须用 balanced 或 power_law_1.01，实际为“%1”</translation>
    </message>
    <message>
        <source>%1 would refuse tp %2 with ep %3: it either splits the attention over all devices or copies it to each.</source>
        <translation>%1 会拒绝 tp %2 与 ep %3：它要么把注意力切分到所有设备，要么在每台上复制一份。</translation>
    </message>
    <message>
        <source>The trace gives the requests.</source>
        <translation>请求由轨迹给出。</translation>
    </message>
    <message>
        <source>All requests fare alike unless they arrive at random, as under Poisson load.</source>
        <translation>除非像泊松负载那样随机到达，否则所有请求的表现都相同。</translation>
    </message>
    <message>
        <source>An on-device workload has one user.</source>
        <translation>端侧工作负载只有一名用户。</translation>
    </message>
    <message>
        <source>Only a service with prompts and answers can give each a pool.</source>
        <translation>只有既有提示词又有回答的服务才能各设一个池。</translation>
    </message>
    <message>
        <source>Prefill and decode share one pool.</source>
        <translation>预填充和解码共用一个池。</translation>
    </message>
    <message>
        <source>Speculation is off.</source>
        <translation>推测解码已关闭。</translation>
    </message>
    <message>
        <source>The tokens gained in a step are given.</source>
        <translation>每步得到的 token 数已给定。</translation>
    </message>
    <message>
        <source>It bears only on a hit rate that follows from shared prefixes, sessions or a trace.</source>
        <translation>它只影响由共享前缀、会话或轨迹得出的命中率。</translation>
    </message>
    <message>
        <source>Every device has a part of every expert.</source>
        <translation>每台设备都有每个专家的一部分。</translation>
    </message>
    <message>
        <source>Each of the separate pools has a layout of its own.</source>
        <translation>每个分离的池都有自己的并行方案。</translation>
    </message>
    <message>
        <source>All the devices of that pool.</source>
        <translation>该池的全部设备。</translation>
    </message>
    <message>
        <source>Copies of the model in that pool.</source>
        <translation>该池中的模型副本数。</translation>
    </message>
    <message>
        <source>Devices of a worker that share each matrix product.</source>
        <translation>一个实例中分担每次矩阵乘法的设备数。</translation>
    </message>
    <message>
        <source>Devices of a worker that the experts are spread over.</source>
        <translation>一个实例中分布专家的设备数。</translation>
    </message>
    <message>
        <source>Shared: every replica prefills and decodes. Separate: each job has its own devices, and the KV cache is handed over.</source>
        <translation>共用：每个副本都做预填充和解码。分离：两项任务各有设备，KV 缓存需要移交。</translation>
    </message>
    <message>
        <source>Prefill chip</source>
        <translation>预填充芯片</translation>
    </message>
    <message>
        <source>The device of the prefill pool, where it is not that of the decode pool.</source>
        <translation>预填充池的设备（与解码池不同时）。</translation>
    </message>
    <message>
        <source>Prefill devices</source>
        <translation>预填充设备数</translation>
    </message>
    <message>
        <source>Prefill workers</source>
        <translation>预填充实例数</translation>
    </message>
    <message>
        <source>Prefill tensor parallel</source>
        <translation>预填充张量并行</translation>
    </message>
    <message>
        <source>Prefill expert parallel</source>
        <translation>预填充专家并行</translation>
    </message>
    <message>
        <source>Decode devices</source>
        <translation>解码设备数</translation>
    </message>
    <message>
        <source>Decode workers</source>
        <translation>解码实例数</translation>
    </message>
    <message>
        <source>Decode tensor parallel</source>
        <translation>解码张量并行</translation>
    </message>
    <message>
        <source>Decode expert parallel</source>
        <translation>解码专家并行</translation>
    </message>
    <message>
        <source>Uneven routing</source>
        <translation>路由不均</translation>
    </message>
    <message>
        <source>The standard deviation of the experts&apos; loads after balancing, divided by their mean.</source>
        <translation>均衡后各专家负载的标准差除以均值。</translation>
    </message>
    <message>
        <source>What proposes tokens for the model to check: its own MTP layer, or an EAGLE-3 head that was trained for it.</source>
        <translation>由谁提出 token 供模型验证：自带的 MTP 层，或为它训练的 EAGLE-3 头。</translation>
    </message>
    <message>
        <source>With speculation, as a runtime reports it: the model&apos;s own token included.</source>
        <translation>推测解码时运行时所报告的值：包含模型自己的那个 token。</translation>
    </message>
    <message>
        <source>Host cache per device (GB)</source>
        <translation>每设备主机缓存（GB）</translation>
    </message>
    <message>
        <source>The host&apos;s memory that keeps prefixes which the device has no room for.</source>
        <translation>用于存放设备放不下的前缀的主机内存。</translation>
    </message>
    <message>
        <source>The peak demand is given.</source>
        <translation>峰值需求已给定。</translation>
    </message>
    <message>
        <source>No users are given.</source>
        <translation>未给出用户数。</translation>
    </message>
    <message>
        <source>No demand is given.</source>
        <translation>未给出需求。</translation>
    </message>
    <message>
        <source>The prefix hit rate is given.</source>
        <translation>前缀命中率已给定。</translation>
    </message>
    <message>
        <source>The prompts share no prefix.</source>
        <translation>提示词没有共享前缀。</translation>
    </message>
    <message>
        <source>Each session has one turn.</source>
        <translation>每个会话只有一轮。</translation>
    </message>
    <message>
        <source>Daily curve</source>
        <translation>日曲线</translation>
    </message>
    <message>
        <source>How the load runs through a day: consumer, office, worldwide, flat, or 2 to 24 loads with spaces between them.</source>
        <translation>一天中负载的变化：consumer、office、worldwide、flat，或以空格分隔的 2 到 24 个负载值。</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Recorded requests, which are replayed in place of lengths and a load.</source>
        <translation>记录下来的请求，回放时取代长度和负载。</translation>
    </message>
    <message>
        <source>Users a day</source>
        <translation>每日用户数</translation>
    </message>
    <message>
        <source>With their requests and the daily curve, they give the peak demand.</source>
        <translation>结合其请求数和日曲线得出峰值需求。</translation>
    </message>
    <message>
        <source>Requests a user</source>
        <translation>每用户请求数</translation>
    </message>
    <message>
        <source>On one day; every turn of a session counts.</source>
        <translation>按一天计；会话的每一轮都算。</translation>
    </message>
    <message>
        <source>Bursts</source>
        <translation>突发</translation>
    </message>
    <message>
        <source>The rate of the busiest seconds divided by the peak demand. The fleet is sized for it.</source>
        <translation>最繁忙几秒的速率除以峰值需求。集群按此配置。</translation>
    </message>
    <message>
        <source>First token: percentile</source>
        <translation>首 token：百分位</translation>
    </message>
    <message>
        <source>Which requests must get their first token in time. A percentile plans for random arrivals.</source>
        <translation>哪些请求必须按时得到首个 token。选百分位则按随机到达规划。</translation>
    </message>
    <message>
        <source>Each token: percentile</source>
        <translation>每 token：百分位</translation>
    </message>
    <message>
        <source>Which requests must keep the time between tokens. A percentile plans for random arrivals.</source>
        <translation>哪些请求必须满足 token 间隔。选百分位则按随机到达规划。</translation>
    </message>
    <message>
        <source>Spread of prompts</source>
        <translation>提示词长度离散度</translation>
    </message>
    <message>
        <source>The standard deviation of their lengths, divided by the mean.</source>
        <translation>长度的标准差除以均值。</translation>
    </message>
    <message>
        <source>Spread of answers</source>
        <translation>回答长度离散度</translation>
    </message>
    <message>
        <source>Requests in the run</source>
        <translation>本次运行的请求数</translation>
    </message>
    <message>
        <source>Simulates a run of so many random arrivals, from an empty start.</source>
        <translation>从空闲状态开始，仿真这么多个随机到达的请求。</translation>
    </message>
    <message>
        <source>Shared prefix tokens</source>
        <translation>共享前缀 token 数</translation>
    </message>
    <message>
        <source>The start of each prompt that others have too, such as a system prompt. It is stored once.</source>
        <translation>各提示词相同的开头，例如系统提示词。只存储一份。</translation>
    </message>
    <message>
        <source>Different prefixes</source>
        <translation>不同前缀数</translation>
    </message>
    <message>
        <source>How many different shared prefixes are in use, all equally often.</source>
        <translation>使用中的不同共享前缀的数量，各自频率相同。</translation>
    </message>
    <message>
        <source>Turns in a session</source>
        <translation>每会话轮数</translation>
    </message>
    <message>
        <source>Each prompt extends the one before, as an agent&apos;s does. The input tokens are the mean of all turns.</source>
        <translation>每个提示词都在上一个的基础上延长，如智能体那样。输入 token 数是各轮的均值。</translation>
    </message>
    <message>
        <source>Time between turns (s)</source>
        <translation>轮次间隔（s）</translation>
    </message>
    <message>
        <source>From one request of a session to the next. Its cache must last that long.</source>
        <translation>同一会话相邻两个请求的间隔。其缓存须保留这么久。</translation>
    </message>
    <message>
        <source>routing: must be random or cache-aware for a model, found “%1”</source>
        <translation>routing：模型必须用 random 或 cache-aware，实际为“%1”</translation>
    </message>
    <message>
        <source>shared_prefix_tokens: %1 is more than the %2 input tokens, which include them</source>
        <translation>shared_prefix_tokens：%1 超过了包含它们的 %2 个输入 token</translation>
    </message>
    <message>
        <source>accept_length: %1 is more than %2 draft tokens and the model&apos;s own can give</source>
        <translation>accept_length：%1 超过了 %2 个草稿 token 加模型自己的一个所能给出的数量</translation>
    </message>
    <message>
        <source>devices: %1 cannot be shared out into pools; their smallest workers have %2 and %3</source>
        <translation>devices：%1 台无法分配到各池；最小的实例分别需要 %2 台和 %3 台</translation>
    </message>
    <message>
        <source>%1: %2 cannot be shared out as %3 workers of tp %4 and ep %5</source>
        <translation>%1：%2 台无法分成 %3 个 tp %4、ep %5 的实例</translation>
    </message>
    <message>
        <source>devices: the pools have %1 together, not %2</source>
        <translation>devices：各池合计 %1 台，而不是 %2 台</translation>
    </message>
    <message>
        <source>%1 on %2 is not known to hand a prompt&apos;s cache from one worker to another.</source>
        <translation>据目前所知，%2 上的 %1 不能在实例之间移交提示词的缓存。</translation>
    </message>
    <message>
        <source>devices: a simulation takes up to %1 workers in a pool</source>
        <translation>devices：仿真中每个池最多 %1 个实例</translation>
    </message>
    <message>
        <source>The simulation was cancelled.</source>
        <translation>仿真已取消。</translation>
    </message>
    <message>
        <source>Every request is longer than the KV cache.</source>
        <translation>每个请求都比 KV 缓存还长。</translation>
    </message>
    <message>
        <source>In the prefill pool: %1</source>
        <translation>在预填充池中：%1</translation>
    </message>
    <message>
        <source>must be one of %1, or 2 to 24 loads with spaces between them, found “%2”</source>
        <translation>必须是 %1 之一，或以空格分隔的 2 到 24 个负载值，实际为“%2”</translation>
    </message>
    <message>
        <source>The model is not known to have a layer for multi-token prediction; one is assumed.</source>
        <translation>据目前所知该模型没有多 token 预测层；此处假设有一层。</translation>
    </message>
    <message>
        <source>%1 is not known to keep prefixes in the host&apos;s memory.</source>
        <translation>据目前所知，%1 不会把前缀存放在主机内存中。</translation>
    </message>
    <message>
        <source>No measured service hands its cache from %1 to %2; their software must agree on its layout.</source>
        <translation>没有实测服务把缓存从 %1 移交到 %2；两者的软件须采用一致的缓存布局。</translation>
    </message>
    <message>
        <source>%1 of the %2 requests are longer than the KV cache, and are turned away.</source>
        <translation>%2 个请求中有 %1 个比 KV 缓存还长，被拒绝。</translation>
    </message>
    <message>
        <source>The prefill pool is too small: %1 requests wait for it.</source>
        <translation>预填充池太小：有 %1 个请求在等待。</translation>
    </message>
    <message>
        <source>Coding agent</source>
        <translation>编程智能体</translation>
    </message>
    <message>
        <source>DeepSeek-V3, 20k in, 80% shared</source>
        <translation>DeepSeek-V3，输入 20k，80% 共享</translation>
    </message>
    <message>
        <source>A large service: pools, shared prefixes, tails</source>
        <translation>大型服务：资源池、共享前缀、尾延迟</translation>
    </message>
    <message>
        <source>Which hardware serves a coding agent on DeepSeek-V3 most cheaply, at 120,000 tokens a second, with 99% of first tokens within 2 s?</source>
        <translation>在每秒 120,000 个 token、99% 的首 token 在 2 秒内的要求下，哪种硬件运行基于 DeepSeek-V3 的编程智能体最便宜？</translation>
    </message>
    <message>
        <source>It also keeps the KV cache in FP8.</source>
        <translation>它还会把 KV 缓存存为 FP8。</translation>
    </message>
    <message>
        <source>For one device</source>
        <translation>按单台设备</translation>
    </message>
    <message>
        <source>The device waits for requests, or for others that have more work.</source>
        <translation>设备在等待请求，或等待工作更多的其他设备。</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>plan %1</source>
        <translation>方案 %1</translation>
    </message>
    <message>
        <source>%1 would do</source>
        <translation>%1 台即可</translation>
    </message>
    <message>
        <source>A plan holds if it is within 5% of each limit. Of a large fleet, a part is simulated.</source>
        <translation>超出各项限制不多于 5% 即视为方案成立。大型集群只仿真其中一部分。</translation>
    </message>
    <message>
        <source>For this very trace, a fleet of %1 would do.</source>
        <translation>就这条轨迹而言，%1 台设备即可。</translation>
    </message>
    <message>
        <source>this folder has no config.json or model_index.json, and no model file</source>
        <translation>此文件夹中没有 config.json、model_index.json 或模型文件</translation>
    </message>
    <message>
        <source>its header is no JSON object</source>
        <translation>其文件头不是 JSON 对象</translation>
    </message>
    <message>
        <source>It is only announced: it is not known to be on sale, and its figures may change.</source>
        <translation>该器件仅已发布预告：尚不确定是否在售，其数据可能变化。</translation>
    </message>
    <message>
        <source>task: rl needs a language model, and training as the workload</source>
        <translation>task：rl 需要语言模型，且工作负载须为训练</translation>
    </message>
    <message>
        <source>task: %1 is no task of %2 in this kind of workload</source>
        <translation>task：在此类工作负载中，%1 不是 %2 的任务</translation>
    </message>
    <message>
        <source>No published run checks this kind of workload, so its likely range is wide, and assumed.</source>
        <translation>没有公开的实测可验证此类工作负载，因此其可能范围较宽，且为假设。</translation>
    </message>
    <message>
        <source>Time for a batch or step (s)</source>
        <translation>每批或每步用时（s）</translation>
    </message>
    <message>
        <source>Steps/s</source>
        <translation>步/秒</translation>
    </message>
    <message>
        <source>Encoder (ms)</source>
        <translation>编码器（ms）</translation>
    </message>
    <message>
        <source>Input tokens/s</source>
        <translation>输入 token/秒</translation>
    </message>
    <message>
        <source>Seconds of audio a second</source>
        <translation>每秒处理的音频秒数</translation>
    </message>
    <message>
        <source>Seconds of video a second</source>
        <translation>每秒生成的视频秒数</translation>
    </message>
    <message>
        <source>Actions/s</source>
        <translation>动作/秒</translation>
    </message>
    <message>
        <source>Only announced</source>
        <translation>仅已预告</translation>
    </message>
    <message>
        <source>Safety grade</source>
        <translation>安全等级</translation>
    </message>
    <message>
        <source>must have a number for each table</source>
        <translation>每个表都须有一个数</translation>
    </message>
    <message>
        <source>needs cameras, and a network that takes pictures</source>
        <translation>需要摄像头以及接收图像的网络</translation>
    </message>
    <message>
        <source>a diffusion model may have %1 levels and text encoders, and %2 residual blocks a level</source>
        <translation>扩散模型最多可有 %1 个层级和文本编码器，每级 %2 个残差块</translation>
    </message>
    <message>
        <source>a denoiser needs channels, depths and heads for each level, or else a width, heads and layers</source>
        <translation>去噪器需要每级的通道数、深度和头数，或者宽度、头数和层数</translation>
    </message>
    <message>
        <source>the sizes of a diffusion model&apos;s clip, text and decoder must be above 0</source>
        <translation>扩散模型的片段、文本和解码器尺寸必须大于 0</translation>
    </message>
    <message>
        <source>text encoder: %1</source>
        <translation>文本编码器：%1</translation>
    </message>
    <message>
        <source>it must be no decoder</source>
        <translation>不得是解码器</translation>
    </message>
    <message>
        <source>The class “%1” is unknown; it is estimated from its keys.</source>
        <translation>类“%1”未知；按其键进行估算。</translation>
    </message>
    <message>
        <source>this is no text encoder</source>
        <translation>这不是文本编码器</translation>
    </message>
    <message>
        <source>The text encoders and the decoder are taken to be those of %1.</source>
        <translation>文本编码器和解码器按 %1 的计算。</translation>
    </message>
    <message>
        <source>Its text encoder is left out, and its decoder is assumed.</source>
        <translation>未计入其文本编码器，其解码器为假设。</translation>
    </message>
    <message>
        <source>this is one part of a pipeline; import the folder with its model_index.json</source>
        <translation>这只是流水线的一部分；请导入含 model_index.json 的文件夹</translation>
    </message>
    <message>
        <source>the pipeline has neither a transformer nor a unet</source>
        <translation>该流水线既无 transformer 也无 unet</translation>
    </message>
    <message>
        <source>The pipeline&apos;s “%1” is left out.</source>
        <translation>未计入流水线的“%1”。</translation>
    </message>
    <message>
        <source>%1: must be whole numbers from 0 to %2, and at most %3 of them</source>
        <translation>%1：须为 0 到 %2 的整数，且至多 %3 个</translation>
    </message>
    <message>
        <source>%1: is missing</source>
        <translation>%1：缺失</translation>
    </message>
    <message>
        <source>this is a Keras model; convert it to ONNX or TensorFlow Lite</source>
        <translation>这是 Keras 模型；请转换为 ONNX 或 TensorFlow Lite</translation>
    </message>
    <message>
        <source>this is a web page or XML, not a config.json, ONNX, GGUF, safetensors or TFLite file</source>
        <translation>这是网页或 XML，不是 config.json、ONNX、GGUF、safetensors 或 TFLite 文件</translation>
    </message>
    <message>
        <source>this is not a config.json, ONNX, GGUF, safetensors or TFLite file</source>
        <translation>这不是 config.json、ONNX、GGUF、safetensors 或 TFLite 文件</translation>
    </message>
    <message>
        <source>The file does not say how many experts a token uses; %1 are assumed.</source>
        <translation>文件未说明每个 token 使用多少专家；假设为 %1 个。</translation>
    </message>
    <message>
        <source>There is no config.json, so its design is read from its tensors&apos; names and shapes.</source>
        <translation>没有 config.json，因此按张量的名称和形状判断其结构。</translation>
    </message>
    <message>
        <source>its %1 parameters are of no design that their names show; put the model&apos;s config.json beside it</source>
        <translation>其 %1 个参数与名称所示的结构均不符；请把模型的 config.json 放在旁边</translation>
    </message>
    <message>
        <source>tensor “%1”: %2 must be a list of sizes</source>
        <translation>张量“%1”：%2 须为尺寸列表</translation>
    </message>
    <message>
        <source>its header is larger than the %1 that one may be</source>
        <translation>其文件头超过允许的 %1</translation>
    </message>
    <message>
        <source>the file is cut off within its header</source>
        <translation>文件在文件头内被截断</translation>
    </message>
    <message>
        <source>it has more than %1 tensors</source>
        <translation>其张量超过 %1 个</translation>
    </message>
    <message>
        <source>weight_map: must name up to %1 files of the same folder</source>
        <translation>weight_map：须列出同一文件夹中至多 %1 个文件</translation>
    </message>
    <message>
        <source>this TensorFlow Lite file is damaged or cut off</source>
        <translation>此 TensorFlow Lite 文件已损坏或被截断</translation>
    </message>
    <message>
        <source>it has more than %1 tensors or operators, or %2 sizes and indices</source>
        <translation>其张量或算子超过 %1 个，或尺寸与索引超过 %2 个</translation>
    </message>
    <message>
        <source>it is already compiled for one chip (%1); import the file that it was made from</source>
        <translation>它已针对某芯片编译（%1）；请导入其源文件</translation>
    </message>
    <message>
        <source>Only the first of its %1 subgraphs is counted.</source>
        <translation>只计入其 %1 个子图中的第一个。</translation>
    </message>
    <message>
        <source>text encoders</source>
        <translation>文本编码器</translation>
    </message>
    <message>
        <source>decoder</source>
        <translation>解码器</translation>
    </message>
    <message>
        <source>action expert</source>
        <translation>动作专家</translation>
    </message>
    <message>
        <source>%1 devices in two pools</source>
        <translation>两个池共 %1 个器件</translation>
    </message>
    <message>
        <source>Best: %1, at %2 TOPS/W. Worst: %3, at %4.</source>
        <translation>最佳：%1，%2 TOPS/W。最差：%3，%4。</translation>
    </message>
    <message>
        <source>Does not run: %1.</source>
        <translation>无法运行：%1。</translation>
    </message>
    <message>
        <source>Images and video</source>
        <translation>图像与视频</translation>
    </message>
    <message>
        <source>Recommenders, embeddings and speech</source>
        <translation>推荐、嵌入与语音</translation>
    </message>
    <message>
        <source>announced</source>
        <translation>已预告</translation>
    </message>
    <message>
        <source>diffusion, text to video, clips</source>
        <translation>扩散，文生视频，片段</translation>
    </message>
    <message>
        <source>robots, vision-language-action, VLA</source>
        <translation>机器人，视觉-语言-动作，VLA</translation>
    </message>
    <message>
        <source>RLHF, GRPO, PPO, post-training</source>
        <translation>RLHF，GRPO，PPO，后训练</translation>
    </message>
    <message>
        <source>%1 per joule</source>
        <translation>每焦耳%1</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>嵌入</translation>
    </message>
    <message>
        <source>Reranking</source>
        <translation>重排序</translation>
    </message>
    <message>
        <source>Recommending</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Speech recognition</source>
        <translation>语音识别</translation>
    </message>
    <message>
        <source>Reinforcement learning</source>
        <translation>强化学习</translation>
    </message>
    <message>
        <source>Paid by use</source>
        <translation>按量付费</translation>
    </message>
    <message>
        <source>Of being cheaper than every other card and than paying by use, over the likely ranges of speed and price.</source>
        <translation>在速度与价格的可能范围内，比其他所有卡及按量付费都便宜的概率。</translation>
    </message>
    <message>
        <source>Paying by use beats them all: %1 (%2)</source>
        <translation>按量付费胜过全部：%1（%2）</translation>
    </message>
    <message>
        <source>Paying by use costs %1 (%2).</source>
        <translation>按量付费需 %1（%2）。</translation>
    </message>
    <message>
        <source>Paid by use (%1)</source>
        <translation>按量付费（%1）</translation>
    </message>
    <message>
        <source>From its best workload to its worst</source>
        <translation>从最擅长到最不擅长的工作负载</translation>
    </message>
    <message>
        <source>The reference workloads, in each card&apos;s own order</source>
        <translation>参考工作负载（按各卡自身排序）</translation>
    </message>
    <message>
        <source>%1 runs %2 of the %3.</source>
        <translation>%1 可运行 %3 个中的 %2 个。</translation>
    </message>
    <message>
        <source>%1: %2 TOPS/W</source>
        <translation>%1：%2 TOPS/W</translation>
    </message>
    <message>
        <source>%1 is the most specialised: on average it keeps %2 of its best</source>
        <translation>%1 最为专用：平均保留其最佳值的 %2</translation>
    </message>
    <message>
        <source>No device meets every target. Pay by use: %1 in all (%2).</source>
        <translation>没有器件满足全部目标。建议按量付费：共 %1（%2）。</translation>
    </message>
    <message>
        <source>Best: pay by use, %1 in all (%2). The best hardware is %3.</source>
        <translation>最佳：按量付费，共 %1（%2）。最佳硬件是 %3。</translation>
    </message>
    <message>
        <source>A simulation does not confirm that plan.</source>
        <translation>仿真未能证实该方案。</translation>
    </message>
    <message>
        <source>Energy per %1</source>
        <translation>每%1能耗</translation>
    </message>
    <message>
        <source>Pay by use: %1 in all (%2), against %3 for the cheapest hardware, %4, %5.</source>
        <translation>建议按量付费：共 %1（%2），而最便宜的硬件需 %3（%4，%5）。</translation>
    </message>
    <message>
        <source>No card on the board can be recommended. Pay by use: %1 in all (%2).</source>
        <translation>面板上没有可推荐的卡。建议按量付费：共 %1（%2）。</translation>
    </message>
    <message>
        <source>Its chance of being the cheapest is %1, and that of paying by use %2.</source>
        <translation>其最便宜的概率为 %1，按量付费为 %2。</translation>
    </message>
    <message>
        <source>%1 per dollar</source>
        <translation>每美元%1</translation>
    </message>
    <message>
        <source>%1 per joule (%2)</source>
        <translation>每焦耳%1（%2）</translation>
    </message>
    <message>
        <source>%2 of %1 steps, for %3</source>
        <translation>%2，每次 %1 步，为期 %3</translation>
    </message>
    <message>
        <source>tables in the host</source>
        <translation>表在主机中</translation>
    </message>
    <message>
        <source>%1 table shards</source>
        <translation>%1 个表分片</translation>
    </message>
    <message>
        <source>A provider&apos;s price, prompts included</source>
        <translation>服务商价格（含提示词）</translation>
    </message>
    <message>
        <source>$ %1</source>
        <translation>美元，%1</translation>
    </message>
    <message>
        <source>per 1M units of work</source>
        <translation>每百万工作单位</translation>
    </message>
    <message>
        <source>work that the price is for</source>
        <translation>计价的工作量</translation>
    </message>
    <message>
        <source>One pass of the longest stage: %1</source>
        <translation>最长阶段的一遍：%1</translation>
    </message>
    <message>
        <source>Time of a round</source>
        <translation>每轮用时</translation>
    </message>
    <message>
        <source>copies of the model</source>
        <translation>模型副本数</translation>
    </message>
    <message>
        <source>work in a round</source>
        <translation>每轮工作量</translation>
    </message>
    <message>
        <source>A diffusion model; the figures are its denoiser&apos;s</source>
        <translation>扩散模型；以下为其去噪器的数据</translation>
    </message>
    <message>
        <source>A recommender</source>
        <translation>推荐模型</translation>
    </message>
    <message>
        <source>A model that recognises speech</source>
        <translation>语音识别模型</translation>
    </message>
    <message>
        <source>Beside it: %1</source>
        <translation>另有：%1</translation>
    </message>
    <message>
        <source>encoder</source>
        <translation>编码器</translation>
    </message>
    <message>
        <source>denoiser</source>
        <translation>去噪器</translation>
    </message>
    <message>
        <source>token</source>
        <translation>token</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>token 数</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>内核数</translation>
    </message>
    <message>
        <source>image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像数</translation>
    </message>
    <message>
        <source>images/s</source>
        <translation>图像/秒</translation>
    </message>
    <message>
        <source>per image</source>
        <translation>每张图像</translation>
    </message>
    <message>
        <source>second of video</source>
        <translation>秒视频</translation>
    </message>
    <message>
        <source>Seconds of video</source>
        <translation>视频秒数</translation>
    </message>
    <message>
        <source>video s/s</source>
        <translation>视频秒/秒</translation>
    </message>
    <message>
        <source>per second of video</source>
        <translation>每秒视频</translation>
    </message>
    <message>
        <source>second of audio</source>
        <translation>秒音频</translation>
    </message>
    <message>
        <source>Seconds of audio</source>
        <translation>音频秒数</translation>
    </message>
    <message>
        <source>audio s/s</source>
        <translation>音频秒/秒</translation>
    </message>
    <message>
        <source>per hour of audio</source>
        <translation>每小时音频</translation>
    </message>
    <message>
        <source>query</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>查询数</translation>
    </message>
    <message>
        <source>queries/s</source>
        <translation>查询/秒</translation>
    </message>
    <message>
        <source>per 1M queries</source>
        <translation>每百万查询</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>steps/s</source>
        <translation>步/秒</translation>
    </message>
    <message>
        <source>per step</source>
        <translation>每步</translation>
    </message>
    <message>
        <source>action</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>动作数</translation>
    </message>
    <message>
        <source>actions/s</source>
        <translation>动作/秒</translation>
    </message>
    <message>
        <source>per 1M actions</source>
        <translation>每百万动作</translation>
    </message>
    <message>
        <source>Per %1</source>
        <translation>每%1</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Best to worst</source>
        <translation>从优到劣</translation>
    </message>
    <message>
        <source>Where a round&apos;s time goes</source>
        <translation>每轮时间的去向</translation>
    </message>
    <message>
        <source>On %1, the longest stage is “%2”: %3 of the round</source>
        <translation>在 %1 上，最长的阶段是“%2”：占每轮的 %3</translation>
    </message>
    <message>
        <source>One round</source>
        <translation>一轮</translation>
    </message>
    <message>
        <source>%1 in a round</source>
        <translation>每轮%1</translation>
    </message>
    <message>
        <source>Speed against latency</source>
        <translation>速度与延迟</translation>
    </message>
    <message>
        <source>A larger batch does more, and makes each wait longer</source>
        <translation>批越大产出越多，等待也越久</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>loading parts</source>
        <translation>加载各部分</translation>
    </message>
    <message>
        <source>The text encoders and the denoiser do not fit together, so they are loaded in turn for each batch.</source>
        <translation>文本编码器与去噪器无法同时放下，因此每批轮流加载。</translation>
    </message>
    <message>
        <source>One denoising step</source>
        <translation>一个去噪步</translation>
    </message>
    <message>
        <source>Devices on one image or clip</source>
        <translation>每张图或片段所用器件</translation>
    </message>
    <message>
        <source>sp: %1 does not divide the %2 devices</source>
        <translation>sp：%1 不能整除 %2 个器件</translation>
    </message>
    <message>
        <source>The model makes single pictures.</source>
        <translation>该模型生成单张图像。</translation>
    </message>
    <message>
        <source>In pixels.</source>
        <translation>以像素计。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>The length of a clip.</source>
        <translation>片段的长度。</translation>
    </message>
    <message>
        <source>Guidance passes</source>
        <translation>引导遍数</translation>
    </message>
    <message>
        <source>Passes in each step: 2 with classifier-free guidance, 1 where that is distilled.</source>
        <translation>每步的遍数：无分类器引导为 2，已蒸馏则为 1。</translation>
    </message>
    <message>
        <source>Sequence parallel</source>
        <translation>序列并行</translation>
    </message>
    <message>
        <source>Devices that share one image or clip.</source>
        <translation>共同处理一张图或一个片段的器件数。</translation>
    </message>
    <message>
        <source>Generating images</source>
        <translation>生成图像</translation>
    </message>
    <message>
        <source>Generating video</source>
        <translation>生成视频</translation>
    </message>
    <message>
        <source>Texts in a batch</source>
        <translation>每批文本数</translation>
    </message>
    <message>
        <source>The mean length is given, and the runtime pads no text.</source>
        <translation>已给出平均长度，且运行时不填充文本。</translation>
    </message>
    <message>
        <source>Documents a query</source>
        <translation>每次查询的文档数</translation>
    </message>
    <message>
        <source>Each is read together with the query.</source>
        <translation>每篇都与查询一起读取。</translation>
    </message>
    <message>
        <source>Embedding texts</source>
        <translation>文本嵌入</translation>
    </message>
    <message>
        <source>Reranking documents</source>
        <translation>文档重排序</translation>
    </message>
    <message>
        <source>The model has no other task in this kind of workload.</source>
        <translation>在此类工作负载中，该模型没有其他任务。</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>What the model is put to; plain is as any other language model or network.</source>
        <translation>模型的用途；“普通”即与其他语言模型或网络相同。</translation>
    </message>
    <message>
        <source>Pixels a side, the most tokens of a text, audio frames, or the candidates that a recommender scores for one sample.</source>
        <translation>每边像素数、文本的最大 token 数、音频帧数，或推荐模型为每个样本打分的候选数。</translation>
    </message>
    <message>
        <source>Denoising steps</source>
        <translation>去噪步数</translation>
    </message>
    <message>
        <source>How often the noise is refined.</source>
        <translation>噪声被细化的次数。</translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation>摄像头</translation>
    </message>
    <message>
        <source>Pictures that are looked at together.</source>
        <translation>同时查看的图像数。</translation>
    </message>
    <message>
        <source>Units of work a second at the busiest time: output tokens, frames, images, seconds of audio…</source>
        <translation>最繁忙时每秒的工作量：输出 token、帧、图像、音频秒数……</translation>
    </message>
    <message>
        <source>Rules out the other way. Renting includes paying by use.</source>
        <translation>排除另一种方式。租用包括按量付费。</translation>
    </message>
    <message>
        <source>lookups and network</source>
        <translation>查表与网络</translation>
    </message>
    <message>
        <source>all-to-all</source>
        <translation>全交换</translation>
    </message>
    <message>
        <source>rows from the host</source>
        <translation>来自主机的行</translation>
    </message>
    <message>
        <source>table_shards: %1 does not divide the %2 devices</source>
        <translation>table_shards：%1 不能整除 %2 个器件</translation>
    </message>
    <message>
        <source>Tables in the host</source>
        <translation>表放在主机</translation>
    </message>
    <message>
        <source>The rows that do not fit stay in the host&apos;s memory; the device keeps those that are wanted most.</source>
        <translation>放不下的行留在主机内存中；器件保留最常用的行。</translation>
    </message>
    <message>
        <source>Table shards</source>
        <translation>表分片数</translation>
    </message>
    <message>
        <source>Devices that share one copy of the embedding tables.</source>
        <translation>共享一份嵌入表的器件数。</translation>
    </message>
    <message>
        <source>Training a recommender</source>
        <translation>训练推荐模型</translation>
    </message>
    <message>
        <source>Keep the tables in the host</source>
        <translation>把表放在主机中</translation>
    </message>
    <message>
        <source>Embedding tables</source>
        <translation>嵌入表</translation>
    </message>
    <message>
        <source>%1 in the host, for %2 of the lookups</source>
        <translation>%1 在主机中，占查表的 %2</translation>
    </message>
    <message>
        <source>sharded over %1 devices</source>
        <translation>分片到 %1 个器件</translation>
    </message>
    <message>
        <source>whole on each device</source>
        <translation>每个器件各存一份</translation>
    </message>
    <message>
        <source>lookups and updates</source>
        <translation>查表与更新</translation>
    </message>
    <message>
        <source>Rollouts a prompt</source>
        <translation>每个提示的采样数</translation>
    </message>
    <message>
        <source>Answers that are written for each prompt, and compared.</source>
        <translation>为每个提示生成并比较的回答数。</translation>
    </message>
    <message>
        <source>Longest rollout (tokens)</source>
        <translation>最长采样（token）</translation>
    </message>
    <message>
        <source>A step cannot end before its longest answer has.</source>
        <translation>最长的回答结束前，一步无法结束。</translation>
    </message>
    <message>
        <source>Scoring passes</source>
        <translation>打分遍数</translation>
    </message>
    <message>
        <source>Forward passes over each rollout before the update: the old policy, a reference, a reward model.</source>
        <translation>更新前对每个采样的前向遍数：旧策略、参考模型、奖励模型。</translation>
    </message>
    <message>
        <source>Share of devices for rollouts</source>
        <translation>用于采样的器件比例</translation>
    </message>
    <message>
        <source>At 0, all devices take turns at both jobs. Otherwise these write the next step&apos;s rollouts while the rest learn.</source>
        <translation>为 0 时所有器件轮流承担两项工作；否则这些器件生成下一步的采样，其余器件学习。</translation>
    </message>
    <message>
        <source>This kind of workload does not use it.</source>
        <translation>此类工作负载不使用它。</translation>
    </message>
    <message>
        <source>rollouts</source>
        <translation>采样</translation>
    </message>
    <message>
        <source>longest rollouts</source>
        <translation>最长采样</translation>
    </message>
    <message>
        <source>scoring</source>
        <translation>打分</translation>
    </message>
    <message>
        <source>update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>weight transfer</source>
        <translation>权重传输</translation>
    </message>
    <message>
        <source>Devices for rollouts</source>
        <translation>用于采样的器件</translation>
    </message>
    <message>
        <source>all, in turn</source>
        <translation>全部，轮流</translation>
    </message>
    <message>
        <source>Rollouts take</source>
        <translation>采样用时</translation>
    </message>
    <message>
        <source>Scoring and update take</source>
        <translation>打分与更新用时</translation>
    </message>
    <message>
        <source>max_output_tokens: %1 is less than the mean of %2</source>
        <translation>max_output_tokens：%1 小于平均值 %2</translation>
    </message>
    <message>
        <source>Separate pools take at least two devices.</source>
        <translation>分离的池至少需要两个器件。</translation>
    </message>
    <message>
        <source>In the update: %1</source>
        <translation>更新时：%1</translation>
    </message>
    <message>
        <source>In the rollouts: %1</source>
        <translation>采样时：%1</translation>
    </message>
    <message>
        <source>language model</source>
        <translation>语言模型</translation>
    </message>
    <message>
        <source>New plans a second</source>
        <translation>每秒新规划数</translation>
    </message>
    <message>
        <source>Actions a plan</source>
        <translation>每次规划的动作数</translation>
    </message>
    <message>
        <source>How many moves are planned from one look.</source>
        <translation>每看一次规划多少个动作。</translation>
    </message>
    <message>
        <source>Controlling a robot</source>
        <translation>控制机器人</translation>
    </message>
    <message>
        <source>Perceiving the surroundings</source>
        <translation>感知周围环境</translation>
    </message>
    <message>
        <source>spectrograms</source>
        <translation>频谱图</translation>
    </message>
    <message>
        <source>A pass over %1 streams takes %2, and the next is due after %3.</source>
        <translation>处理 %1 路流一遍需 %2，而下一遍在 %3 后就要开始。</translation>
    </message>
    <message>
        <source>Live streams a device</source>
        <translation>每个器件的实时流数</translation>
    </message>
    <message>
        <source>An hour of audio takes one device</source>
        <translation>单个器件处理一小时音频用时</translation>
    </message>
    <message>
        <source>input_size: a clip has at most %1 frames; longer audio is cut into such clips</source>
        <translation>input_size：每个片段至多 %1 帧；更长的音频会被切成这样的片段</translation>
    </message>
    <message>
        <source>Live: update every (s)</source>
        <translation>实时：更新间隔（s）</translation>
    </message>
    <message>
        <source>With it, the demand counts live streams, each of which is transcribed again this often.</source>
        <translation>设置后，需求按实时流计数，每路流按此间隔重新转写。</translation>
    </message>
    <message>
        <source>Recognising speech</source>
        <translation>识别语音</translation>
    </message>
    <message>
        <source>Its software runs only networks of a fixed shape, and cannot run a generative model.</source>
        <translation>其软件只能运行固定形状的网络，无法运行生成式模型。</translation>
    </message>
    <message>
        <source>Sequences, images or prompts in one optimiser step, on all devices.</source>
        <translation>所有器件在一个优化器步中处理的序列、图像或提示数。</translation>
    </message>
    <message>
        <source>Size of the run</source>
        <translation>训练规模</translation>
    </message>
    <message>
        <source>Tokens or samples to train on; in reinforcement learning, steps.</source>
        <translation>用于训练的 token 或样本数；强化学习中为步数。</translation>
    </message>
    <message>
        <source>inputs/s</source>
        <translation>输入/秒</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Efficiency kept</source>
        <translation>效率保持</translation>
    </message>
    <message>
        <source>Llama 3 8B, 500 steps</source>
        <translation>Llama 3 8B，500 步</translation>
    </message>
    <message>
        <source>Train a recommender</source>
        <translation>训练推荐模型</translation>
    </message>
    <message>
        <source>DLRM-DCNv2, daily</source>
        <translation>DLRM-DCNv2，每日</translation>
    </message>
    <message>
        <source>SDXL, 1024², 30 steps</source>
        <translation>SDXL，1024²，30 步</translation>
    </message>
    <message>
        <source>Best-quality images</source>
        <translation>高质量图像</translation>
    </message>
    <message>
        <source>FLUX.1 dev, 1024², 10 s</source>
        <translation>FLUX.1 dev，1024²，10 秒</translation>
    </message>
    <message>
        <source>Video generation</source>
        <translation>视频生成</translation>
    </message>
    <message>
        <source>Wan 2.1 14B, 5 s clips</source>
        <translation>Wan 2.1 14B，5 秒片段</translation>
    </message>
    <message>
        <source>Images on a phone</source>
        <translation>手机上生成图像</translation>
    </message>
    <message>
        <source>SD 1.5, 512², 20 steps</source>
        <translation>SD 1.5，512²，20 步</translation>
    </message>
    <message>
        <source>Transcription</source>
        <translation>转写</translation>
    </message>
    <message>
        <source>Whisper Large v3, offline</source>
        <translation>Whisper Large v3，离线</translation>
    </message>
    <message>
        <source>Live captions</source>
        <translation>实时字幕</translation>
    </message>
    <message>
        <source>Whisper Turbo, 2,000 streams</source>
        <translation>Whisper Turbo，2,000 路</translation>
    </message>
    <message>
        <source>Dictation</source>
        <translation>听写</translation>
    </message>
    <message>
        <source>Whisper Base, on the device</source>
        <translation>Whisper Base，端侧</translation>
    </message>
    <message>
        <source>Embeddings</source>
        <translation>嵌入</translation>
    </message>
    <message>
        <source>BGE large, 256 tokens a text</source>
        <translation>BGE large，每篇 256 token</translation>
    </message>
    <message>
        <source>BGE M3, 50 documents a query</source>
        <translation>BGE M3，每次 50 篇文档</translation>
    </message>
    <message>
        <source>DLRM-DCNv2, 100M items/s</source>
        <translation>DLRM-DCNv2，每秒 1 亿项</translation>
    </message>
    <message>
        <source>Surround perception</source>
        <translation>环视感知</translation>
    </message>
    <message>
        <source>BEVDet, 6 cameras, 20 fps</source>
        <translation>BEVDet，6 路摄像头，20 fps</translation>
    </message>
    <message>
        <source>Robot policy</source>
        <translation>机器人策略</translation>
    </message>
    <message>
        <source>π0, 3 cameras, 50 actions/s</source>
        <translation>π0，3 路摄像头，50 动作/秒</translation>
    </message>
    <message>
        <source>Image service</source>
        <translation>图像服务</translation>
    </message>
    <message>
        <source>Generate pictures on GPUs or a TPU</source>
        <translation>在 GPU 或 TPU 上生成图像</translation>
    </message>
    <message>
        <source>Which hardware makes 20 SDXL pictures a second most cheaply, each within eight seconds?</source>
        <translation>哪种硬件能以最低成本每秒生成 20 张 SDXL 图像，且每张不超过八秒？</translation>
    </message>
    <message>
        <source>Why the TPU split</source>
        <translation>TPU 为何一分为二</translation>
    </message>
    <message>
        <source>One chip for training, and one for inference</source>
        <translation>一款用于训练，一款用于推理</translation>
    </message>
    <message>
        <source>Google&apos;s eighth TPU is two chips. The 8t has more arithmetic and a larger pod, and so trains faster. The 8i has more memory, bandwidth and SRAM, and so serves a reasoning model faster. Switch between the two workloads. Both chips are only announced and have no price, and their power and their wider formats are assumed: compare the speed of one device.</source>
        <translation>谷歌第八代 TPU 分为两款芯片。8t 算力更强、Pod 更大，因此训练更快。8i 的内存、带宽和 SRAM 更多，因此服务推理模型更快。请在两个工作负载间切换。两款芯片均仅已预告且没有价格，其功耗和较宽格式均为假设：请比较单个器件的速度。</translation>
    </message>
    <message>
        <source>Eager: each operator is a kernel of its own. Its FlashAttention-2 has 370 of a tuned kernel&apos;s 648 TFLOP/s on an H100 (Shah et al. 2024), and is assumed to gain little on later chips</source>
        <translation>即时执行：每个算子各为一个内核。其 FlashAttention-2 在 H100 上达到 370 TFLOP/s，而调优内核为 648（Shah 等，2024）；假设在更新的芯片上提升很小</translation>
    </message>
    <message>
        <source>A compiled graph; the text encoders leave the chip after use</source>
        <translation>编译后的图；文本编码器用完即移出芯片</translation>
    </message>
    <message>
        <source>A compiled graph; short of memory, it loads one part at a time</source>
        <translation>编译后的图；内存不足时逐个加载各部分</translation>
    </message>
    <message>
        <source>Fused kernels, on texts without padding</source>
        <translation>融合内核，文本不填充</translation>
    </message>
    <message>
        <source>Compiled PyTorch, on texts sorted by length</source>
        <translation>编译的 PyTorch，文本按长度排序</translation>
    </message>
    <message>
        <source>Eager PyTorch, on texts sorted by length</source>
        <translation>即时执行的 PyTorch，文本按长度排序</translation>
    </message>
    <message>
        <source>Compiled, on texts without padding</source>
        <translation>已编译，文本不填充</translation>
    </message>
    <message>
        <source>Compiled for one length</source>
        <translation>针对单一长度编译</translation>
    </message>
    <message>
        <source>A graph in which each operator is a kernel of its own</source>
        <translation>每个算子各为一个内核的图</translation>
    </message>
    <message>
        <source>Compiled, and batched as a server does</source>
        <translation>已编译，并像服务器那样批处理</translation>
    </message>
    <message>
        <source>Photos in batches</source>
        <translation>批量照片</translation>
    </message>
    <message>
        <source>A small network</source>
        <translation>小型网络</translation>
    </message>
    <message>
        <source>A vision transformer</source>
        <translation>视觉 Transformer</translation>
    </message>
    <message>
        <source>One user</source>
        <translation>单个用户</translation>
    </message>
    <message>
        <source>Chat with experts</source>
        <translation>专家模型对话</translation>
    </message>
    <message>
        <source>Chat with recurrent layers</source>
        <translation>循环层模型对话</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>语音</translation>
    </message>
    <message>
        <source>Search and ranking</source>
        <translation>搜索与排序</translation>
    </message>
    <message>
        <source>Cars and robots</source>
        <translation>汽车与机器人</translation>
    </message>
    <message>
        <source>One kernel</source>
        <translation>单个内核</translation>
    </message>
    <message>
        <source>%1 core %2</source>
        <translation>%1 核心 %2</translation>
    </message>
    <message>
        <source>has no header row with the columns id and model</source>
        <translation>没有包含 id 和 model 列的标题行</translation>
    </message>
    <message>
        <source>The chip that it is an engine of</source>
        <translation>它所属的芯片</translation>
    </message>
    <message>
        <source>It ties with the first.</source>
        <translation>与第一名持平。</translation>
    </message>
    <message>
        <source>The networks overrun this: %1.</source>
        <translation>这些网络超出了：%1。</translation>
    </message>
    <message>
        <source>“%1” is training, which has no rate or deadline on one chip.</source>
        <translation>“%1”是训练，在单芯片上没有速率或时限。</translation>
    </message>
    <message>
        <source>%1 is ruled out. %2</source>
        <translation>%1 被排除。%2</translation>
    </message>
    <message>
        <source>No chip runs all of these.</source>
        <translation>没有芯片能运行全部这些网络。</translation>
    </message>
    <message>
        <source>No chip keeps the limits. The nearest is %1: %2</source>
        <translation>没有芯片满足限制。最接近的是 %1：%2</translation>
    </message>
    <message>
        <source>“%1” does not run on that engine.</source>
        <translation>“%1”无法在该引擎上运行。</translation>
    </message>
    <message>
        <source>the time of the %1</source>
        <translation>%1 的时间</translation>
    </message>
    <message>
        <source>the deadline of “%1”</source>
        <translation>“%1”的时限</translation>
    </message>
    <message>
        <source>No plan keeps the limits. The nearest: %1</source>
        <translation>没有方案满足限制。最接近的：%1</translation>
    </message>
    <message>
        <source>“%1” cannot go on %2. %3</source>
        <translation>“%1”不能放到 %2 上。%3</translation>
    </message>
    <message>
        <source>It cannot be paid for in the way asked.</source>
        <translation>无法按所要求的方式付费。</translation>
    </message>
    <message>
        <source>%1 of %2 need more power than an office has, and no data centre takes them.</source>
        <translation>%1 台 %2 所需功率超过办公室的供电，且没有数据中心接纳它们。</translation>
    </message>
    <message>
        <source>The workload names another device.</source>
        <translation>该工作负载指定了其他设备。</translation>
    </message>
    <message>
        <source>There is no device to choose from.</source>
        <translation>没有可选的设备。</translation>
    </message>
    <message>
        <source>No device serves “%1”. On %2: %3</source>
        <translation>没有设备能承载“%1”。在 %2 上：%3</translation>
    </message>
    <message>
        <source>must be between %1 and %2</source>
        <translation>必须介于 %1 和 %2 之间</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>必须是整数</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Budget ($)</source>
        <translation>预算（美元）</translation>
    </message>
    <message>
        <source>Facility power</source>
        <translation>设施功率</translation>
    </message>
    <message>
        <source>Facility (kW)</source>
        <translation>设施（kW）</translation>
    </message>
    <message>
        <source>System power (W)</source>
        <translation>系统功率（W）</translation>
    </message>
    <message>
        <source>Types of device</source>
        <translation>设备类型</translation>
    </message>
    <message>
        <source>Types, at most</source>
        <translation>类型数上限</translation>
    </message>
    <message>
        <source>Suppliers, at least</source>
        <translation>供应商数下限</translation>
    </message>
    <message>
        <source>End-to-end latency</source>
        <translation>端到端延迟</translation>
    </message>
    <message>
        <source>End to end (ms)</source>
        <translation>端到端（ms）</translation>
    </message>
    <message>
        <source>A study holds up to %1 futures. Remove one first.</source>
        <translation>一项研究最多容纳 %1 个情景。请先移除一个。</translation>
    </message>
    <message>
        <source>These stages feed each other in a cycle: %1</source>
        <translation>这些阶段相互供给，形成循环：%1</translation>
    </message>
    <message>
        <source>%1: only workloads of inference can be stages of a pipeline</source>
        <translation>%1：只有推理工作负载才能作为流水线的阶段</translation>
    </message>
    <message>
        <source>a system has from 1 to %1 workloads</source>
        <translation>一个系统包含 1 到 %1 个工作负载</translation>
    </message>
    <message>
        <source>%1: %2, where %3 are wanted. One with little of the work does not count.</source>
        <translation>%1：%2，而要求为 %3。承担工作很少的不计入。</translation>
    </message>
    <message>
        <source>%1: just over the limit of %2.</source>
        <translation>%1：略高于 %2 的限制。</translation>
    </message>
    <message>
        <source>%1: %2, against a limit of %3.</source>
        <translation>%1：%2，限制为 %3。</translation>
    </message>
    <message>
        <source>“%1” is not known</source>
        <translation>“%1”未知</translation>
    </message>
    <message>
        <source>Several workloads together</source>
        <translation>多个工作负载一起</translation>
    </message>
    <message>
        <source>A result within %1</source>
        <translation>在 %1 内给出结果</translation>
    </message>
    <message>
        <source>Its price</source>
        <translation>它的价格</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并列对比</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>流水线</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>Futures</source>
        <translation>未来情景</translation>
    </message>
    <message>
        <source>For all workloads together</source>
        <translation>针对全部工作负载</translation>
    </message>
    <message>
        <source>The whole system</source>
        <translation>整个系统</translation>
    </message>
    <message>
        <source>One workload by itself</source>
        <translation>单个工作负载</translation>
    </message>
    <message>
        <source>Keeps the limits</source>
        <translation>满足限制</translation>
    </message>
    <message>
        <source>Where the money goes</source>
        <translation>费用去向</translation>
    </message>
    <message>
        <source>Hardware, with spares and capital</source>
        <translation>硬件（含备件和资金成本）</translation>
    </message>
    <message>
        <source>Energy and space</source>
        <translation>能源与场地</translation>
    </message>
    <message>
        <source>Rents</source>
        <translation>租金</translation>
    </message>
    <message>
        <source>Staff for further types</source>
        <translation>额外类型所需人员</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>传输</translation>
    </message>
    <message>
        <source>Saved by sharing pools</source>
        <translation>共享资源池所节省</translation>
    </message>
    <message>
        <source>%1 fewer would save %2.</source>
        <translation>减少 %1 可节省 %2。</translation>
    </message>
    <message>
        <source>%1 more would save %2.</source>
        <translation>增加 %1 可节省 %2。</translation>
    </message>
    <message>
        <source>Easing it would save nothing.</source>
        <translation>放宽它不会带来节省。</translation>
    </message>
    <message>
        <source>At this mix, %1 more holds %2 more demand.</source>
        <translation>按此组合，增加 %1 可多承载 %2 的需求。</translation>
    </message>
    <message>
        <source>The limit that binds: %1</source>
        <translation>起约束作用的限制：%1</translation>
    </message>
    <message>
        <source>None binds yet; with %1 more demand, this does: %2</source>
        <translation>目前没有限制起约束作用；需求增加 %1 时则是：%2</translation>
    </message>
    <message>
        <source>None binds</source>
        <translation>没有限制起约束作用</translation>
    </message>
    <message>
        <source>Best: %1, for %2</source>
        <translation>最佳：%1，费用 %2</translation>
    </message>
    <message>
        <source>Nothing keeps the limits</source>
        <translation>没有方案满足限制</translation>
    </message>
    <message>
        <source>+ %1</source>
        <translation>+ %1</translation>
    </message>
    <message>
        <source>Cost per unit</source>
        <translation>单件成本</translation>
    </message>
    <message>
        <source>Cost in %1</source>
        <translation>%1 的成本</translation>
    </message>
    <message>
        <source>Against the best</source>
        <translation>与最佳相比</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>余量</translation>
    </message>
    <message>
        <source>What the limits cost</source>
        <translation>限制的代价</translation>
    </message>
    <message>
        <source>No limit is set.</source>
        <translation>未设置限制。</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>已用</translation>
    </message>
    <message>
        <source>What easing it buys</source>
        <translation>放宽后的收益</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1，费用 %2</translation>
    </message>
    <message>
        <source>Of the pool&apos;s time</source>
        <translation>占资源池时间</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>%1, %2 at the meter, %3 spare</source>
        <translation>%1，电表处 %2，备用 %3</translation>
    </message>
    <message>
        <source>%1, %2 at the meter</source>
        <translation>%1，电表处 %2</translation>
    </message>
    <message>
        <source>The pools through a day</source>
        <translation>一天中的资源池</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>%1, with training</source>
        <translation>%1（含训练）</translation>
    </message>
    <message>
        <source>Training fills what serving leaves at night</source>
        <translation>训练填补推理服务夜间的空闲</translation>
    </message>
    <message>
        <source>A pool is as large as its busiest hour</source>
        <translation>资源池的规模取决于最繁忙的一小时</translation>
    </message>
    <message>
        <source>%1 busy</source>
        <translation>繁忙 %1</translation>
    </message>
    <message>
        <source>falls behind</source>
        <translation>跟不上</translation>
    </message>
    <message>
        <source>%1 · drag a workload onto a pool, or onto the stage before it</source>
        <translation>%1 · 将工作负载拖到资源池或它的上一阶段</translation>
    </message>
    <message>
        <source>%1: %2 against the planner&apos;s</source>
        <translation>%1：与规划器相比 %2</translation>
    </message>
    <message>
        <source>Placed by hand</source>
        <translation>手动放置</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>Futures are priced for fleets, not for products.</source>
        <translation>情景只为机群定价，不为产品定价。</translation>
    </message>
    <message>
        <source>The safest is “%1”: it costs at most %2 more than hindsight&apos;s choice</source>
        <translation>最稳妥的是“%1”：最多比事后最优选择多花 %2</translation>
    </message>
    <message>
        <source>Every fleet fails in some future</source>
        <translation>每个机群都会在某个情景中失败</translation>
    </message>
    <message>
        <source>cannot serve</source>
        <translation>无法承载</translation>
    </message>
    <message>
        <source>Each fleet in each future</source>
        <translation>各机群在各情景下</translation>
    </message>
    <message>
        <source>Worst regret</source>
        <translation>最大后悔值</translation>
    </message>
    <message>
        <source>As planned</source>
        <translation>按计划</translation>
    </message>
    <message>
        <source>cheapest</source>
        <translation>最便宜</translation>
    </message>
    <message>
        <source>What was bought stays paid for. What is then lacking is bought while the limits allow, or rented.</source>
        <translation>已购设备的费用照付。不足部分在限制允许时购买，否则租用。</translation>
    </message>
    <message>
        <source>The price of flexibility</source>
        <translation>灵活性的价格</translation>
    </message>
    <message>
        <source>“%1” cannot serve in some future.</source>
        <translation>“%1”在某个情景中无法承载。</translation>
    </message>
    <message>
        <source>Where a request&apos;s time goes</source>
        <translation>请求的时间去向</translation>
    </message>
    <message>
        <source>Time since it arrived</source>
        <translation>到达后的时间</translation>
    </message>
    <message>
        <source>%1 from end to end; “%2” takes %3 of it</source>
        <translation>端到端 %1；“%2”占其中 %3</translation>
    </message>
    <message>
        <source>The stages</source>
        <translation>各阶段</translation>
    </message>
    <message>
        <source>Time goes to the stages where it saves most money</source>
        <translation>时间分给最能省钱的阶段</translation>
    </message>
    <message>
        <source>Requests/s</source>
        <translation>请求/秒</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>传输</translation>
    </message>
    <message>
        <source>The schedule</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>Time since all arrived together</source>
        <translation>同时到达后的时间</translation>
    </message>
    <message>
        <source>On the %1, the shortest deadline goes first</source>
        <translation>在 %1 上，时限最短的优先</translation>
    </message>
    <message>
        <source>reloading weights</source>
        <translation>重新加载权重</translation>
    </message>
    <message>
        <source>%1: %2 of %3.</source>
        <translation>%1：%2，共 %3。</translation>
    </message>
    <message>
        <source>Worst cases</source>
        <translation>最坏情况</translation>
    </message>
    <message>
        <source>Headroom %1; the tightest is %2</source>
        <translation>余量 %1；最紧的是 %2</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>单独运行</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>At worst</source>
        <translation>最坏</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>The worst cases rest on estimated run times, and prove nothing for safety.</source>
        <translation>最坏情况基于估算的运行时间，不能作为安全性证明。</translation>
    </message>
    <message>
        <source>With one type of device, %1, the cost changes by %2.</source>
        <translation>只用一种设备（%1）时，成本变化 %2。</translation>
    </message>
    <message>
        <source>That would break a limit.</source>
        <translation>那样会超出限制。</translation>
    </message>
    <message>
        <source>With a second supplier, it changes by %1.</source>
        <translation>加入第二家供应商时，变化 %1。</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>正在规划…</translation>
    </message>
    <message>
        <source>%1 × %2, rented</source>
        <translation>%1 × %2（租用）</translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>Best mix</source>
        <translation>最佳组合</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最接近</translation>
    </message>
    <message>
        <source>Best single type</source>
        <translation>最佳单一类型</translation>
    </message>
    <message>
        <source>Best with two suppliers</source>
        <translation>两家供应商的最佳方案</translation>
    </message>
    <message>
        <source>All on %1</source>
        <translation>全部在 %1 上</translation>
    </message>
    <message>
        <source>%1 a unit</source>
        <translation>每件 %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 内 %1</translation>
    </message>
    <message>
        <source>1/%1 of a device</source>
        <translation>一台设备的 1/%1</translation>
    </message>
    <message>
        <source>%1 at night</source>
        <translation>夜间 %1</translation>
    </message>
    <message>
        <source>%1 during a run</source>
        <translation>运行期间 %1</translation>
    </message>
    <message>
        <source>%1 at the peak</source>
        <translation>峰值时 %1</translation>
    </message>
    <message>
        <source>Demand × %1</source>
        <translation>需求 × %1</translation>
    </message>
    <message>
        <source>%1 is %2 months late</source>
        <translation>%1 延期 %2 个月</translation>
    </message>
    <message>
        <source>“%1” moves to %2</source>
        <translation>“%1”改用 %2</translation>
    </message>
    <message>
        <source>Its headroom is within the error of the estimates, so measure it first.</source>
        <translation>它的余量在估算误差之内，请先实测。</translation>
    </message>
    <message>
        <source>The %1, at %2, has room for that error.</source>
        <translation>%1（%2）足以容纳该误差。</translation>
    </message>
    <message>
        <source>Take the %1, at %2. It draws %3, and every run could take %4 longer.</source>
        <translation>选择 %1（%2）。它的功耗为 %3，每次运行还可以再慢 %4。</translation>
    </message>
    <message>
        <source>Get %1, for %2 (likely %3 to %4).</source>
        <translation>购置 %1，费用 %2（可能在 %3 到 %4 之间）。</translation>
    </message>
    <message>
        <source>%1 devices cannot share %2 attention heads in %3 passes evenly.</source>
        <translation>%1 台设备无法在 %3 次传递中均分 %2 个注意力头。</translation>
    </message>
    <message>
        <source>Training a diffusion model</source>
        <translation>训练扩散模型</translation>
    </message>
    <message>
        <source>output_tokens: the model writes at most %1 tokens for a clip</source>
        <translation>output_tokens：模型对每个片段最多输出 %1 个 token</translation>
    </message>
    <message>
        <source>Rafter has no model of how a robot&apos;s policy is trained.</source>
        <translation>Rafter 没有机器人策略训练的模型。</translation>
    </message>
    <message>
        <source>Planning was cancelled. Press Plan to start again.</source>
        <translation>规划已取消。按“规划”重新开始。</translation>
    </message>
    <message>
        <source>Staff for each further type of device</source>
        <translation>每增加一种设备所需人员</translation>
    </message>
    <message>
        <source>Images, drivers, monitoring and tests of its own</source>
        <translation>各自的镜像、驱动、监控和测试</translation>
    </message>
    <message>
        <source>Least share of the work for a supplier to count</source>
        <translation>供应商计入所需的最低工作份额</translation>
    </message>
    <message>
        <source>A token order would be no second source</source>
        <translation>象征性的订单算不上第二货源</translation>
    </message>
    <message>
        <source>Transfer between pools</source>
        <translation>资源池之间的传输</translation>
    </message>
    <message>
        <source>$/GB</source>
        <translation>$/GB</translation>
    </message>
    <message>
        <source>About what clouds ask between zones, both ways</source>
        <translation>约为云厂商跨可用区的双向收费</translation>
    </message>
    <message>
        <source>Transfer to or from a product</source>
        <translation>与产品之间的传输</translation>
    </message>
    <message>
        <source>About what clouds ask for traffic to the internet</source>
        <translation>约为云厂商的公网流量收费</translation>
    </message>
    <message>
        <source>A very large model</source>
        <translation>超大模型</translation>
    </message>
    <message>
        <source>A car&apos;s chip</source>
        <translation>汽车的芯片</translation>
    </message>
    <message>
        <source>Six cameras, lanes and the driver under 60 W</source>
        <translation>六路摄像头、车道和驾驶员监测，低于 60 W</translation>
    </message>
    <message>
        <source>Three networks share one chip, each with its own rate and deadline. The last two stand in for lane and driver networks of their size.</source>
        <translation>三个网络共用一块芯片，各有速率和时限。后两个代表同等规模的车道网络和驾驶员网络。</translation>
    </message>
    <message>
        <source>Lane detection</source>
        <translation>车道检测</translation>
    </message>
    <message>
        <source>Driver monitoring</source>
        <translation>驾驶员监测</translation>
    </message>
    <message>
        <source>A company&apos;s hall</source>
        <translation>公司的机房</translation>
    </message>
    <message>
        <source>Four workloads in 2 MW, from two suppliers</source>
        <translation>2 MW 内的四个工作负载，两家供应商</translation>
    </message>
    <message>
        <source>A company serves chat, retrieval and images, and fine-tunes its model every month. Its hall has 2 MW, and it will not depend on one supplier. The demands are assumptions.</source>
        <translation>一家公司提供聊天、检索和图像服务，并每月微调模型。机房有 2 MW，且不愿依赖单一供应商。各项需求均为假设。</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Retrieval</source>
        <translation>检索</translation>
    </message>
    <message>
        <source>Monthly fine-tuning</source>
        <translation>每月微调</translation>
    </message>
    <message>
        <source>Voice assistant</source>
        <translation>语音助手</translation>
    </message>
    <message>
        <source>Listen, think and answer in 800 ms</source>
        <translation>800 ms 内听、想、答</translation>
    </message>
    <message>
        <source>From the end of a question to the first sound of the answer: five seconds of speech are transcribed, a language model writes its first sentence, and a small one turns that into tokens of sound. That last model stands in for speech generators of its size.</source>
        <translation>从提问结束到回答的第一个声音：转写五秒语音，语言模型写出第一句话，再由一个小模型把它变成声音 token。最后这个模型代表同等规模的语音生成器。</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>听</translation>
    </message>
    <message>
        <source>Think</source>
        <translation>想</translation>
    </message>
    <message>
        <source>A student&apos;s work on a lesson of Rafter. Teachers: drop the folder of these files on its window.</source>
        <translation>一名学生在 Rafter 课程中的作业。教师：把存放这些文件的文件夹拖到窗口上。</translation>
    </message>
    <message>
        <source>Rafter has no %1 for this kind of run.</source>
        <translation>对于这类运行，Rafter 没有 %1。</translation>
    </message>
    <message>
        <source>It is %1 times as fast as the roofline allows. Check the device, the count and the formats, and whether a cache or speculation helped.</source>
        <translation>它的速度是屋顶线所允许的 %1 倍。请检查设备、数量和格式，以及是否有缓存或推测解码的帮助。</translation>
    </message>
    <message>
        <source>the row “%1” is cut off</source>
        <translation>“%1”这一行被截断</translation>
    </message>
    <message>
        <source>run %1: %2</source>
        <translation>运行 %1：%2</translation>
    </message>
    <message>
        <source>%1: is missing or no number, so the run may have been cut off</source>
        <translation>%1：缺失或不是数字，该运行可能被截断</translation>
    </message>
    <message>
        <source>%1 of its requests failed, which distorts its figures</source>
        <translation>其中 %1 个请求失败，数据因此失真</translation>
    </message>
    <message>
        <source>The file&apos;s model has %1 parameters, and %2 has %3.</source>
        <translation>文件中的模型有 %1 个参数，而 %2 有 %3 个。</translation>
    </message>
    <message>
        <source>It ran on the CPU, and %1 is none.</source>
        <translation>它是在 CPU 上运行的，而 %1 不是 CPU。</translation>
    </message>
    <message>
        <source>it is not the output of llama-bench, vllm bench serve or trtexec, saved as UTF-8</source>
        <translation>它不是以 UTF-8 保存的 llama-bench、vllm bench serve 或 trtexec 的输出</translation>
    </message>
    <message>
        <source>it holds no finished run of %1</source>
        <translation>其中没有已完成的 %1 运行</translation>
    </message>
    <message>
        <source>it holds more than %1 runs</source>
        <translation>其中的运行超过 %1 次</translation>
    </message>
    <message>
        <source>Rafter reads runs on the GPU, in one stream and with an explicit batch</source>
        <translation>Rafter 只读取在 GPU 上、单个流、显式批次的运行</translation>
    </message>
    <message>
        <source>It cannot be built as it is designed; Chip › Design says why.</source>
        <translation>按此设计无法制造；原因见“芯片 › 你的设计”。</translation>
    </message>
    <message>
        <source>Measuring needs OpenBLAS, which could not be loaded: %1</source>
        <translation>测量需要 OpenBLAS，但无法加载：%1</translation>
    </message>
    <message>
        <source>The measurement was cancelled.</source>
        <translation>测量已取消。</translation>
    </message>
    <message>
        <source>Power of the arrays at their peak</source>
        <translation>阵列在峰值时的功耗</translation>
    </message>
    <message>
        <source>Power of the memory at its bandwidth</source>
        <translation>内存在满带宽时的功耗</translation>
    </message>
    <message>
        <source>Design and masks, paid once</source>
        <translation>设计和掩模，一次性支出</translation>
    </message>
    <message>
        <source>Cost of making one</source>
        <translation>单颗制造成本</translation>
    </message>
    <message>
        <source>Made for</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Widest format</source>
        <translation>最宽的格式</translation>
    </message>
    <message>
        <source>At twice the rate</source>
        <translation>双倍速率格式</translation>
    </message>
    <message>
        <source>Vector lanes</source>
        <translation>向量通道数</translation>
    </message>
    <message>
        <source>Stacks or channels</source>
        <translation>堆栈或通道数</translation>
    </message>
    <message>
        <source>Memory speed (×)</source>
        <translation>内存速度 (×)</translation>
    </message>
    <message>
        <source>Links to other chips</source>
        <translation>到其他芯片的链路</translation>
    </message>
    <message>
        <source>Chips made</source>
        <translation>芯片产量</translation>
    </message>
    <message>
        <source>Can be built</source>
        <translation>可以制造</translation>
    </message>
    <message>
        <source>Its peak and bandwidth were reached by real kernels</source>
        <translation>其峰值和带宽由真实内核测得</translation>
    </message>
    <message>
        <source>Product of %1 × %2 × %3</source>
        <translation>%1 × %2 × %3 的乘法</translation>
    </message>
    <message>
        <source>Chip design</source>
        <translation>芯片设计</translation>
    </message>
    <message>
        <source>Timed on it</source>
        <translation>在其上实测</translation>
    </message>
    <message>
        <source>this card is no designed chip</source>
        <translation>此卡片不是自行设计的芯片</translation>
    </message>
    <message>
        <source>claimed, but not met</source>
        <translation>声称达成，实际未达成</translation>
    </message>
    <message>
        <source>not met</source>
        <translation>未达成</translation>
    </message>
    <message>
        <source>saw the solution</source>
        <translation>看过解法</translation>
    </message>
    <message>
        <source>met</source>
        <translation>已达成</translation>
    </message>
    <message>
        <source>tries: %1, hints: %2</source>
        <translation>尝试：%1，提示：%2</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>First predicted: %1</source>
        <translation>首次预测：%1</translation>
    </message>
    <message>
        <source>tries: %1</source>
        <translation>尝试：%1</translation>
    </message>
    <message>
        <source>Too high, typically %1</source>
        <translation>偏高，通常为 %1</translation>
    </message>
    <message>
        <source>Too low, typically %1</source>
        <translation>偏低，通常为 %1</translation>
    </message>
    <message>
        <source>%1 students</source>
        <translation>%1 名学生</translation>
    </message>
    <message>
        <source>Students: %1. Predictions count as first made, and designs were checked again</source>
        <translation>学生：%1。以首次预测为准，设计均已重新检查</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>The most common wrong predictions</source>
        <translation>最常见的错误预测</translation>
    </message>
    <message>
        <source>First prediction</source>
        <translation>首次预测</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Of the class</source>
        <translation>占全班</translation>
    </message>
    <message>
        <source>%1 (the answer: %2)</source>
        <translation>%1（答案：%2）</translation>
    </message>
    <message>
        <source>No first prediction was wrong.</source>
        <translation>首次预测全部正确。</translation>
    </message>
    <message>
        <source>The class&apos;s designs</source>
        <translation>全班的设计</translation>
    </message>
    <message>
        <source>Nobody handed in a design that runs.</source>
        <translation>没有人交出可以运行的设计。</translation>
    </message>
    <message>
        <source>Designs tried</source>
        <translation>尝试过的设计</translation>
    </message>
    <message>
        <source>%1: met by %2 of %3</source>
        <translation>%1：%3 人中有 %2 人达成</translation>
    </message>
    <message>
        <source>A dot meets every goal and rule, and a ring does not.</source>
        <translation>实心点满足所有目标和规则，圆环则不满足。</translation>
    </message>
    <message>
        <source>Written answers</source>
        <translation>书面回答</translation>
    </message>
    <message>
        <source>This lesson asks for none.</source>
        <translation>本课程不要求书面回答。</translation>
    </message>
    <message>
        <source>Files that were skipped</source>
        <translation>被跳过的文件</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>the board needs a card and a workload</source>
        <translation>看板上需要一张卡片和一个工作负载</translation>
    </message>
    <message>
        <source>make the change on the board, and capture it</source>
        <translation>请在看板上做出更改，然后捕获</translation>
    </message>
    <message>
        <source>choose a card that is on the board before and after the change</source>
        <translation>请选择更改前后都在看板上的卡片</translation>
    </message>
    <message>
        <source>Which card does best in this: %1?</source>
        <translation>哪张卡片在这一项上最好：%1？</translation>
    </message>
    <message>
        <source>On %1, how many times its present value will this be: %2?</source>
        <translation>在 %1 上，这一项会变成现在的多少倍：%2？</translation>
    </message>
    <message>
        <source>It went from %1 to %2.</source>
        <translation>它从 %1 变为 %2。</translation>
    </message>
    <message>
        <source>On %1, what will this be: %2?</source>
        <translation>在 %1 上，这一项会是多少：%2？</translation>
    </message>
    <message>
        <source>Work a second</source>
        <translation>每秒工作量</translation>
    </message>
    <message>
        <source>Memory in use (GB)</source>
        <translation>已用内存 (GB)</translation>
    </message>
    <message>
        <source>Total cost ($)</source>
        <translation>总成本 ($)</translation>
    </message>
    <message>
        <source>Battery life (hours)</source>
        <translation>电池续航（小时）</translation>
    </message>
    <message>
        <source>Days of training</source>
        <translation>训练天数</translation>
    </message>
    <message>
        <source>Die area (mm²)</source>
        <translation>裸片面积 (mm²)</translation>
    </message>
    <message>
        <source>Cost of making one ($)</source>
        <translation>单颗制造成本 ($)</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>“%1”：%2</translation>
    </message>
    <message>
        <source>%1: holds more than %2 files</source>
        <translation>%1：文件超过 %2 个</translation>
    </message>
    <message>
        <source>%1: is for the lesson “%2”, whose file is needed to grade it</source>
        <translation>%1：属于课程“%2”，批改需要该课程的文件</translation>
    </message>
    <message>
        <source>%1: has none of the tasks of “%2”</source>
        <translation>%1：不含“%2”的任何任务</translation>
    </message>
    <message>
        <source>%1: is a duplicate or an earlier hand-in of %2, so %3 counts</source>
        <translation>%1：是 %2 的重复或较早的作业，以 %3 为准</translation>
    </message>
    <message>
        <source>%1: is no hand-in, or is no longer UTF-8 text</source>
        <translation>%1：不是作业文件，或已不是 UTF-8 文本</translation>
    </message>
    <message>
        <source>Grading was cancelled.</source>
        <translation>批改已取消。</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation>文件被截断</translation>
    </message>
    <message>
        <source>Draw what you expect, and then what you see</source>
        <translation>先画出你的预期，再画出你看到的结果</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1“%2”</translation>
    </message>
    <message>
        <source>Press “Measure this computer”</source>
        <translation>点击“测量这台电脑”</translation>
    </message>
    <message>
        <source>It cannot be built</source>
        <translation>无法制造</translation>
    </message>
    <message>
        <source>The die passes the reticle: %1 mm², of %2 at most.</source>
        <translation>裸片超出光罩：%1 mm²，上限 %2。</translation>
    </message>
    <message>
        <source>Its edge has no room for memory and links: %1 mm, of %2 at most.</source>
        <translation>边缘放不下内存和链路：%1 mm，上限 %2。</translation>
    </message>
    <message>
        <source>It cannot be cooled: %1 W/mm², of %2 at most with liquid.</source>
        <translation>无法散热：%1 W/mm²，液冷上限 %2。</translation>
    </message>
    <message>
        <source>It cannot be cooled in a product: %1, of %2 at most with a small fan.</source>
        <translation>在产品中无法散热：%1，小风扇上限 %2。</translation>
    </message>
    <message>
        <source>A server, or a product with at most a small fan.</source>
        <translation>服务器，或至多带一个小风扇的产品。</translation>
    </message>
    <message>
        <source>What each cell multiplies. It takes INT8 too, at the same rate.</source>
        <translation>每个单元相乘的格式。它也能以相同速率处理 INT8。</translation>
    </message>
    <message>
        <source>An 8-bit format for which each cell gets a second multiplier.</source>
        <translation>一种 8 位格式，每个单元为它增加第二个乘法器。</translation>
    </message>
    <message>
        <source>With SRAM, the chip has no other memory.</source>
        <translation>选择 SRAM 时，芯片没有其他内存。</translation>
    </message>
    <message>
        <source>Process (nm)</source>
        <translation>工艺 (nm)</translation>
    </message>
    <message>
        <source>A finer one is denser and thriftier, and costs far more to design for.</source>
        <translation>工艺越先进，密度越高、越省电，但设计费用高得多。</translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation>阵列</translation>
    </message>
    <message>
        <source>Systolic arrays that work side by side.</source>
        <translation>并排工作的脉动阵列。</translation>
    </message>
    <message>
        <source>Array size</source>
        <translation>阵列大小</translation>
    </message>
    <message>
        <source>The cells along each side of an array.</source>
        <translation>阵列每条边上的单元数。</translation>
    </message>
    <message>
        <source>Clock (MHz)</source>
        <translation>时钟 (MHz)</translation>
    </message>
    <message>
        <source>A faster clock needs a higher voltage, and energy grows with its square.</source>
        <translation>时钟越快，所需电压越高，而能耗随电压的平方增长。</translation>
    </message>
    <message>
        <source>SRAM (MB)</source>
        <translation>SRAM (MB)</translation>
    </message>
    <message>
        <source>Memory on the die.</source>
        <translation>裸片上的内存。</translation>
    </message>
    <message>
        <source>Stacks of HBM, or channels: 16 bits of LPDDR, 32 of GDDR, 64 of DDR.</source>
        <translation>HBM 堆栈数，或通道数：LPDDR 16 位，GDDR 32 位，DDR 64 位。</translation>
    </message>
    <message>
        <source>Against the usual rate of its kind. Slower memory draws less power.</source>
        <translation>相对于该类内存的常见速率。内存越慢，功耗越低。</translation>
    </message>
    <message>
        <source>FP32 units for all that is no matrix product.</source>
        <translation>处理矩阵乘法以外运算的 FP32 单元。</translation>
    </message>
    <message>
        <source>Each carries 25 GB/s either way.</source>
        <translation>每条链路每个方向 25 GB/s。</translation>
    </message>
    <message>
        <source>They share the cost of the design.</source>
        <translation>它们分摊设计费用。</translation>
    </message>
    <message>
        <source>Select a card that holds a workload.</source>
        <translation>请选择带有工作负载的卡片。</translation>
    </message>
    <message>
        <source>%1 does not run this workload, so there is nothing to equal.</source>
        <translation>%1 不运行此工作负载，因此无从追平。</translation>
    </message>
    <message>
        <source>%1 has no price.</source>
        <translation>%1 没有价格。</translation>
    </message>
    <message>
        <source>Export the network as model.onnx, with a batch of %1.</source>
        <translation>把网络导出为 model.onnx，批次为 %1。</translation>
    </message>
    <message>
        <source>Save what it prints to a file, and drop that on the card.</source>
        <translation>把输出保存为文件，再拖到卡片上。</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1，来自 %2</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>未采用</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>运行 %1：%2</translation>
    </message>
    <message>
        <source>%1 of %2 figures can be used</source>
        <translation>%2 个数据中有 %1 个可用</translation>
    </message>
    <message>
        <source>the chip has changed</source>
        <translation>芯片已更改</translation>
    </message>
    <message>
        <source>The roofline of this computer</source>
        <translation>这台电脑的屋顶线</translation>
    </message>
    <message>
        <source>FP32 operations a second</source>
        <translation>每秒 FP32 运算次数</translation>
    </message>
    <message>
        <source>Measured: %1 from memory, and %2</source>
        <translation>实测：内存 %1，算力 %2</translation>
    </message>
    <message>
        <source>Measured roof</source>
        <translation>实测屋顶线</translation>
    </message>
    <message>
        <source>%1, measured</source>
        <translation>%1，实测</translation>
    </message>
    <message>
        <source>%1, estimated</source>
        <translation>%1，估算</translation>
    </message>
    <message>
        <source>Dots really ran. Rings are Rafter&apos;s estimates, from the two roofs alone. A small batch waits for memory, and a large one for the cores.</source>
        <translation>实心点是真实运行的。圆环是 Rafter 仅凭两条屋顶线得出的估算。小批次等内存，大批次等核心。</translation>
    </message>
    <message>
        <source>Matrix products</source>
        <translation>矩阵乘法</translation>
    </message>
    <message>
        <source>Median error: %1</source>
        <translation>误差中位数：%1</translation>
    </message>
    <message>
        <source>On %1 real dies, each left out of the fit, the median error was %2. Four in five were within this range.</source>
        <translation>在 %1 个真实裸片上（逐个排除在拟合之外），误差中位数为 %2。五分之四落在此范围内。</translation>
    </message>
    <message>
        <source>Two operations for each cell and cycle.</source>
        <translation>每个单元每周期两次运算。</translation>
    </message>
    <message>
        <source>%1 of memory</source>
        <translation>%1 内存</translation>
    </message>
    <message>
        <source>The range is that of the area alone.</source>
        <translation>该范围仅来自面积的误差。</translation>
    </message>
    <message>
        <source>Yield</source>
        <translation>良率</translation>
    </message>
    <message>
        <source>Price, if %1 share that</source>
        <translation>由 %1 颗分摊时的价格</translation>
    </message>
    <message>
        <source>The card is costed at this price, without a margin.</source>
        <translation>卡片按此价格计算成本，不含利润。</translation>
    </message>
    <message>
        <source>Memory ports</source>
        <translation>内存接口</translation>
    </message>
    <message>
        <source>Power flat out, at %1 V</source>
        <translation>满载功耗，电压 %1 V</translation>
    </message>
    <message>
        <source>Moving data from memory</source>
        <translation>从内存搬运数据</translation>
    </message>
    <message>
        <source>Leakage</source>
        <translation>漏电</translation>
    </message>
    <message>
        <source>A good die, of %1 on a wafer</source>
        <translation>一颗合格裸片（每片晶圆 %1 颗）</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>封装</translation>
    </message>
    <message>
        <source>Test and assembly</source>
        <translation>测试和组装</translation>
    </message>
    <message>
        <source>%1 mm², %2, %3 to make</source>
        <translation>%1 mm²，%2，制造成本 %3</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>For no more than yours, %1 times the speed: %2</source>
        <translation>不超过你的开销，速度是 %1 倍：%2</translation>
    </message>
    <message>
        <source>The fastest within the limit: %1</source>
        <translation>限制内最快的：%1</translation>
    </message>
    <message>
        <source>What %1 comes to</source>
        <translation>%1 的结果</translation>
    </message>
    <message>
        <source>Estimates, with the range of their error on real dies</source>
        <translation>估算值，附其在真实裸片上的误差范围</translation>
    </message>
    <message>
        <source>%1, at %2 nm</source>
        <translation>%1，%2 nm</translation>
    </message>
    <message>
        <source>%1 × %2² at %3 MHz, %4 of SRAM</source>
        <translation>%1 × %2²，%3 MHz，%4 SRAM</translation>
    </message>
    <message>
        <source>Power (W)</source>
        <translation>功耗 (W)</translation>
    </message>
    <message>
        <source>The best designs</source>
        <translation>最佳设计</translation>
    </message>
    <message>
        <source>Speed of one chip, against yours</source>
        <translation>单颗芯片速度（相对于你的）</translation>
    </message>
    <message>
        <source>Speed of one chip, against the fastest</source>
        <translation>单颗芯片速度（相对于最快的）</translation>
    </message>
    <message>
        <source>“%1” is left out: no chip with these formats runs it.</source>
        <translation>未计入“%1”：采用这些格式的芯片都无法运行它。</translation>
    </message>
    <message>
        <source>No design within this limit can be built and meets every workload&apos;s targets.</source>
        <translation>此限制内没有既能制造又满足所有工作负载目标的设计。</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>%1 designs were screened in this process and these formats, and the best were planned for every workload. Click a point of the front to put it on the board.</source>
        <translation>在此工艺和这些格式下筛选了 %1 个设计，并为每个工作负载规划了其中最好的。点击前沿上的点即可放上看板。</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>裸片</translation>
    </message>
    <message>
        <source>%1 mm²</source>
        <translation>%1 mm²</translation>
    </message>
    <message>
        <source>%1 × %2² cells</source>
        <translation>%1 × %2² 个单元</translation>
    </message>
    <message>
        <source>%1 of SRAM</source>
        <translation>%1 SRAM</translation>
    </message>
    <message>
        <source>Floor plan of %1</source>
        <translation>%1 的版图</translation>
    </message>
    <message>
        <source>%1 × %2 mm, to scale; it can be built</source>
        <translation>%1 × %2 mm，按比例绘制；可以制造</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>One user&apos;s answer of %1 tokens, in real time, under each card&apos;s planned load</source>
        <translation>一位用户的 %1 个 token 的回答，实时播放，各卡片处于其规划负载下</translation>
    </message>
    <message>
        <source>What each card gets done in %1, in real time</source>
        <translation>每张卡片在 %1 内完成的工作，实时播放</translation>
    </message>
    <message>
        <source>%1 · %2 ¢</source>
        <translation>%1 · %2 美分</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>竞速</translation>
    </message>
    <message>
        <source>First after</source>
        <translation>首个用时</translation>
    </message>
    <message>
        <source>Then one every</source>
        <translation>之后间隔</translation>
    </message>
    <message>
        <source>Cents</source>
        <translation>美分</translation>
    </message>
    <message>
        <source>To write each word, a language model reads all of its weights from memory. That is why a chip with fast memory answers sooner than one with a high peak, and why it pays to serve many people at once.</source>
        <translation>每写一个词，语言模型都要从内存读出全部权重。所以内存快的芯片比峰值高的芯片回答得更早，同时服务很多人也因此更划算。</translation>
    </message>
    <message>
        <source>Schematic of %1</source>
        <translation>%1 的示意图</translation>
    </message>
    <message>
        <source>The host&apos;s memory</source>
        <translation>主机内存</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>A fabric with %1 DSP slices</source>
        <translation>含 %1 个 DSP 单元的可编程逻辑</translation>
    </message>
    <message>
        <source>%1 cores</source>
        <translation>%1 个核心</translation>
    </message>
    <message>
        <source>%1 multiprocessors</source>
        <translation>%1 个多处理器</translation>
    </message>
    <message>
        <source>Arrays: %1 of %2 × %3</source>
        <translation>阵列：%1 个 %2 × %3</translation>
    </message>
    <message>
        <source>The runtime</source>
        <translation>运行时</translation>
    </message>
    <message>
        <source>runs what the engine cannot</source>
        <translation>运行引擎不支持的部分</translation>
    </message>
    <message>
        <source>starts each kernel</source>
        <translation>启动每个内核</translation>
    </message>
    <message>
        <source>%1 more like it</source>
        <translation>另有 %1 个同款</translation>
    </message>
    <message>
        <source>Not to scale. Lit units work, and dots are data on its way.</source>
        <translation>未按比例绘制。亮起的单元在工作，圆点是传输中的数据。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>none is enough</source>
        <translation>多少都不够</translation>
    </message>
    <message>
        <source>It hardly matters here.</source>
        <translation>在这里几乎没有影响。</translation>
    </message>
    <message>
        <source>Price, for equal cost</source>
        <translation>成本持平时的价格</translation>
    </message>
    <message>
        <source>Even as a gift, it costs more to host, power and run.</source>
        <translation>即使白送，其主机、电力和运营成本也更高。</translation>
    </message>
    <message>
        <source>Rent an hour, for equal cost</source>
        <translation>成本持平时的每小时租金</translation>
    </message>
    <message>
        <source>It breaks even once %1 chips share the cost of its design.</source>
        <translation>当 %1 颗芯片分摊设计费用时达到持平。</translation>
    </message>
    <message>
        <source>It meets them. Each figure alone could fall this far</source>
        <translation>它已达标。每一项单独可以降到这个程度</translation>
    </message>
    <message>
        <source>It is ahead by %1. Each figure alone could fall this far</source>
        <translation>它领先 %1。每一项单独可以降到这个程度</translation>
    </message>
    <message>
        <source>It does not fit, or misses its targets. Each change is made alone</source>
        <translation>它装不下或未达标。每项更改单独进行</translation>
    </message>
    <message>
        <source>It has %1 of that. Each change is made alone</source>
        <translation>它达到了其中的 %1。每项更改单独进行</translation>
    </message>
    <message>
        <source>Speed per device</source>
        <translation>每台设备的速度</translation>
    </message>
    <message>
        <source>Its targets</source>
        <translation>其目标</translation>
    </message>
    <message>
        <source>Bandwidth and peak</source>
        <translation>带宽和峰值</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>It still does not run.</source>
        <translation>仍然无法运行。</translation>
    </message>
    <message>
        <source>Still misses its targets: %1</source>
        <translation>仍未达标：%1</translation>
    </message>
    <message>
        <source>At best %1 of it: %2</source>
        <translation>最多达到 %1：%2</translation>
    </message>
    <message>
        <source>What would it take?</source>
        <translation>需要什么？</translation>
    </message>
    <message>
        <source>For a tie</source>
        <translation>追平所需</translation>
    </message>
    <message>
        <source>For %1 to equal %2</source>
        <translation>要让 %1 追平 %2</translation>
    </message>
    <message>
        <source>For %1 to reach %2 %3 on each device</source>
        <translation>要让 %1 每台设备达到 %2 %3</translation>
    </message>
    <message>
        <source>For %1 to meet its targets</source>
        <translation>要让 %1 达到其目标</translation>
    </message>
    <message>
        <source>The card is planned afresh for every value. A what-if costs no area, power or money; a chip that you design does.</source>
        <translation>每个值都会重新规划卡片。假想值不耗费面积、功耗和金钱；你设计的芯片则会。</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>产品</translation>
    </message>
    <message>
        <source>SRAM only</source>
        <translation>仅 SRAM</translation>
    </message>
    <message>
        <source>The price of %1 shares its design among %2 chips, and this job takes %3. For those alone, each would cost %4.</source>
        <translation>%1 的价格由 %2 颗芯片分摊设计费用，而此任务需要 %3 颗。若只生产这些，每颗要 %4。</translation>
    </message>
    <message>
        <source>Cost of a unit</source>
        <translation>单台成本</translation>
    </message>
    <message>
        <source>Parts, electricity and a share of the engineering. Typical and custom chips have assumed costs and the thriftiest card&apos;s power; their speed is not estimated.</source>
        <translation>零件、电费和分摊的工程费用。典型芯片和定制芯片采用假设成本及最省电卡片的功耗；其速度未作估算。</translation>
    </message>
    <message>
        <source>Prices are for single parts. Cards that miss a target or cannot be had are left out.</source>
        <translation>价格为单件价。未达标或无法获得的卡片不计入。</translation>
    </message>
    <message>
        <source>Needs FPGA design work (1 or 0)</source>
        <translation>需要 FPGA 设计工作（1 或 0）</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>内部</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>这台电脑</translation>
    </message>
    <message>
        <source>No search has finished for this chip yet.</source>
        <translation>此芯片还没有已完成的搜索。</translation>
    </message>
    <message>
        <source>the reticle&apos;s limit</source>
        <translation>光罩的极限</translation>
    </message>
    <message>
        <source>%1 in use</source>
        <translation>已用 %1</translation>
    </message>
    <message>
        <source>The bottleneck</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>Picture of the chip</source>
        <translation>芯片图</translation>
    </message>
    <message>
        <source>Graded: %1. Skipped: %2.</source>
        <translation>已批改：%1。已跳过：%2。</translation>
    </message>
    <message>
        <source>The folder holds no hand-in that can be graded.</source>
        <translation>文件夹中没有可批改的作业。</translation>
    </message>
    <message>
        <source>Checked. The answer is: %1</source>
        <translation>已检查。答案是：%1</translation>
    </message>
    <message>
        <source>Checked. The challenge is not met at its start, and your solution meets it.</source>
        <translation>已检查。挑战在开始时未达成，你的解法可以达成。</translation>
    </message>
    <message>
        <source>None yet. Make it on the board, and capture it.</source>
        <translation>还没有。请在看板上做出更改，然后捕获。</translation>
    </message>
    <message>
        <source>A task cannot add or remove a workload.</source>
        <translation>任务不能添加或移除工作负载。</translation>
    </message>
    <message>
        <source>The PDF would have no text, since no font was found. Install the font Inter.</source>
        <translation>未找到字体，PDF 将没有文字。请安装 Inter 字体。</translation>
    </message>
    <message>
        <source>TPU-like chip</source>
        <translation>类 TPU 芯片</translation>
    </message>
    <message>
        <source>Edge NPU</source>
        <translation>边缘 NPU</translation>
    </message>
    <message>
        <source>SRAM-only chip</source>
        <translation>纯 SRAM 芯片</translation>
    </message>
    <message>
        <source>Five kinds of chip</source>
        <translation>五种芯片</translation>
    </message>
    <message>
        <source>One network on a CPU, GPU, TPU, NPU and FPGA</source>
        <translation>同一个网络在 CPU、GPU、TPU、NPU 和 FPGA 上</translation>
    </message>
    <message>
        <source>ResNet-50 on five architectures; the Chip tab looks inside each. The NPU is made for cameras, so it is the thriftiest and still no choice for a server.</source>
        <translation>ResNet-50 在五种架构上运行；“芯片”标签页可查看各自的内部。NPU 是为摄像头设计的，所以最省电，却不适合服务器。</translation>
    </message>
    <message>
        <source>One network on a CPU, a GPU, a TPU, an NPU and an FPGA. Each is best at something.</source>
        <translation>同一个网络在 CPU、GPU、TPU、NPU 和 FPGA 上运行。各有所长。</translation>
    </message>
    <message>
        <source>One photo at a time</source>
        <translation>一次一张照片</translation>
    </message>
    <message>
        <source>A CPU has a few dozen clever cores, and a GPU many simple ones. A TPU and an NPU have grids that only multiply. An FPGA is wired for the job. All five recognise photos with ResNet-50.</source>
        <translation>CPU 有几十个聪明的核心，GPU 有许多简单的核心。TPU 和 NPU 有只做乘法的网格。FPGA 则按任务布线。五者都用 ResNet-50 识别照片。</translation>
    </message>
    <message>
        <source>The TPU can do %1. With one photo at a time, how much of that is at work?</source>
        <translation>TPU 可达 %1。一次一张照片时，其中有多少在工作？</translation>
    </message>
    <message>
        <source>Less than a fifth</source>
        <translation>不到五分之一</translation>
    </message>
    <message>
        <source>About half</source>
        <translation>大约一半</translation>
    </message>
    <message>
        <source>Nearly all</source>
        <translation>几乎全部</translation>
    </message>
    <message>
        <source>Only %1. Watch its array: few of its cells light up, since one photo is too little work. Click the other cards to look inside them. The small NPU puts %2 to work.</source>
        <translation>只有 %1。看它的阵列：只有少数单元亮起，因为一张照片的工作量太少。点击其他卡片可查看其内部。小小的 NPU 用上了 %2。</translation>
    </message>
    <message>
        <source>Many at once</source>
        <translation>一次许多张</translation>
    </message>
    <message>
        <source>A server can collect photos, and work on a whole batch together.</source>
        <translation>服务器可以先收集照片，再整批一起处理。</translation>
    </message>
    <message>
        <source>With 32 at a time, which chip handles the most photos a second?</source>
        <translation>一次 32 张时，哪个芯片每秒处理的照片最多？</translation>
    </message>
    <message>
        <source>The TPU went from %1 to %2 photos a second. The NPU went from %3 to %4: it was busy already. Big chips need big batches.</source>
        <translation>TPU 从每秒 %1 张提高到 %2 张。NPU 从 %3 变为 %4：它本来就很忙。大芯片需要大批次。</translation>
    </message>
    <message>
        <source>Work for a joule</source>
        <translation>一焦耳能做多少</translation>
    </message>
    <message>
        <source>TOPS per watt counts the useful operations that a chip gets from its energy.</source>
        <translation>每瓦 TOPS 衡量芯片用其能量完成了多少有用运算。</translation>
    </message>
    <message>
        <source>Which chip gets the most?</source>
        <translation>哪个芯片最多？</translation>
    </message>
    <message>
        <source>The NPU achieves %1 TOPS per watt, the GPU %2 and the CPU %3. The NPU keeps the network on the chip and decodes no instructions, so its energy goes into multiplying.</source>
        <translation>NPU 达到每瓦 %1 TOPS，GPU 为 %2，CPU 为 %3。NPU 把网络放在片上，也不译码指令，所以能量都用在乘法上。</translation>
    </message>
    <message>
        <source>The next model</source>
        <translation>下一个模型</translation>
    </message>
    <message>
        <source>Next year’s network may need other operators, other formats and far more memory.</source>
        <translation>明年的网络可能需要别的算子、别的格式和多得多的内存。</translation>
    </message>
    <message>
        <source>Which chip is the most flexible?</source>
        <translation>哪个芯片最灵活？</translation>
    </message>
    <message>
        <source>The CPU scores %1, the GPU %2 and the NPU %3. What makes a chip thrifty is what it leaves out, and the next model may need just that.</source>
        <translation>CPU 得分 %1，GPU 为 %2，NPU 为 %3。芯片省电靠的是有所舍弃，而下一个模型可能恰好需要被舍弃的东西。</translation>
    </message>
    <message>
        <source>Quick and plenty</source>
        <translation>又快又多</translation>
    </message>
    <message>
        <source>A shop’s search must handle many photos, and nobody may wait long. Find a batch that does both on one of these two.</source>
        <translation>商店的搜索要处理很多照片，又不能让人久等。在这两者之一上找到两全的批次。</translation>
    </message>
    <message>
        <source>Raise the batch, and watch the array light up.</source>
        <translation>增大批次，看阵列亮起来。</translation>
    </message>
    <message>
        <source>A batch that is too large makes everyone wait. Try about a dozen.</source>
        <translation>批次太大，人人都要等。试试十来张。</translation>
    </message>
    <message>
        <source>With %1 at a time the TPU handles %2 photos a second, each within %3. No chip is fast by itself: it is fast on work that fills it.</source>
        <translation>一次 %1 张时，TPU 每秒处理 %2 张照片，每张不超过 %3。没有芯片天生就快：工作能填满它，它才快。</translation>
    </message>
    <message>
        <source>Search queries come one by one, with 32 tokens each. That is so little work that the grid mostly waits for the host to start it: %1 of the time is overhead. Put it to work without making anyone wait long.</source>
        <translation>搜索请求逐个到来，每个 32 个 token。工作量太少，网格多半在等主机启动它：%1 的时间是开销。让它忙起来，又不让任何人久等。</translation>
    </message>
    <message>
        <source>Starting a kernel and loading its weights take the same time for few input rows as for many.</source>
        <translation>启动内核和加载权重的时间，与输入行的多少无关。</translation>
    </message>
    <message>
        <source>What does one unit cost with your own ASIC, design and electricity included?</source>
        <translation>用自己的 ASIC，算上设计和电费，每台要多少钱？</translation>
    </message>
    <message>
        <source>Prefill and decode pools</source>
        <translation>预填充池和解码池</translation>
    </message>
    <message>
        <source>Reading a prompt and writing an answer are different jobs. Large services give each its own chips.</source>
        <translation>读提示词和写回答是两种不同的工作。大型服务为它们各配一批芯片。</translation>
    </message>
    <message>
        <source>Large chat</source>
        <translation>大型聊天</translation>
    </message>
    <message>
        <source>Two jobs</source>
        <translation>两种工作</translation>
    </message>
    <message>
        <source>Sixteen H100s serve %1 people. Prefill reads a whole prompt at once; decode then writes one token for each user in every step.</source>
        <translation>十六块 H100 服务 %1 人。预填充一次读完整个提示词；解码随后每一步为每位用户写一个 token。</translation>
    </message>
    <message>
        <source>Which does more arithmetic for each byte that it reads from memory?</source>
        <translation>每从内存读一个字节，哪一个做的运算更多？</translation>
    </message>
    <message>
        <source>Prefill does %1 operations for each byte, and decode %2. The ridge is at %3, so one wants arithmetic and the other bandwidth.</source>
        <translation>预填充每字节做 %1 次运算，解码做 %2 次。拐点在 %3，所以一个要算力，另一个要带宽。</translation>
    </message>
    <message>
        <source>A long prompt gets in the way</source>
        <translation>长提示词挡了路</translation>
    </message>
    <message>
        <source>Both jobs share the same chips. Now the users paste in long documents.</source>
        <translation>两种工作共用同一批芯片。现在用户粘贴了长文档。</translation>
    </message>
    <message>
        <source>With prompts of 8,000 tokens, how many times as long does each token of an answer take?</source>
        <translation>提示词为 8,000 个 token 时，回答的每个 token 耗时是原来的多少倍？</translation>
    </message>
    <message>
        <source>It went from %1 to %2. Whenever a prompt comes in, everyone’s answer waits for it.</source>
        <translation>从 %1 变为 %2。每来一个提示词，所有人的回答都得等它。</translation>
    </message>
    <message>
        <source>A pool for each</source>
        <translation>各用一个池</translation>
    </message>
    <message>
        <source>Some chips could do only prefill, and send each prompt’s KV cache to others that only decode.</source>
        <translation>可以让一些芯片只做预填充，再把每个提示词的 KV 缓存发给只做解码的芯片。</translation>
    </message>
    <message>
        <source>With the same sixteen chips in two pools, what happens to the time for each token?</source>
        <translation>同样的十六块芯片分成两个池，每个 token 的时间会怎样？</translation>
    </message>
    <message>
        <source>It falls by more than a third</source>
        <translation>下降超过三分之一</translation>
    </message>
    <message>
        <source>It fell from %1 to %2, since no prompt interrupts any more. But the first token now takes %3 and not %4: prompts queue for their pool.</source>
        <translation>从 %1 降到 %2，因为不再有提示词打断。但首个 token 现在需要 %3，而不是 %4：提示词要在自己的池前排队。</translation>
    </message>
    <message>
        <source>Not always</source>
        <translation>并非总是如此</translation>
    </message>
    <message>
        <source>The prompts are short again, and the chips are shared.</source>
        <translation>提示词又变短了，芯片也恢复共用。</translation>
    </message>
    <message>
        <source>Do separate pools now give more tokens a second?</source>
        <translation>现在分开的池每秒能给出更多 token 吗？</translation>
    </message>
    <message>
        <source>Yes, a tenth more or better</source>
        <translation>能，至少多一成</translation>
    </message>
    <message>
        <source>They give %1 tokens a second, against %2. Short prompts hardly interrupt, and a pool that waits is wasted. Pools pay for long prompts and strict targets.</source>
        <translation>它们每秒给出 %1 个 token，原来是 %2。短提示词几乎不造成打断，而空等的池是浪费。提示词长、目标严格时，分池才划算。</translation>
    </message>
    <message>
        <source>Match the pools</source>
        <translation>让两个池匹配</translation>
    </message>
    <message>
        <source>The long documents are back, and someone gave prefill only four of the sixteen chips. Share them out better.</source>
        <translation>长文档又来了，而有人只给了预填充十六块芯片中的四块。请更好地分配。</translation>
    </message>
    <message>
        <source>The slower pool sets the pace of both. See which one is always busy.</source>
        <translation>较慢的池决定两者的节奏。看看哪一个总是很忙。</translation>
    </message>
    <message>
        <source>Each request has 32 times as many tokens to read as to write. Give prefill most of the chips.</source>
        <translation>每个请求要读的 token 是要写的 32 倍。把大部分芯片给预填充。</translation>
    </message>
    <message>
        <source>With %1 chips on prefill, the service went from %2 to %3 tokens a second. Pools are matched when neither waits for the other.</source>
        <translation>%1 块芯片做预填充时，服务从每秒 %2 个 token 提高到 %3 个。谁也不等谁，两个池就匹配了。</translation>
    </message>
    <message>
        <source>Design a chip</source>
        <translation>设计芯片</translation>
    </message>
    <message>
        <source>Every array and every stack of memory costs area, watts and dollars. Spend them where the workload needs them.</source>
        <translation>每个阵列、每个内存堆栈都要付出面积、功耗和成本。把它们花在工作负载需要的地方。</translation>
    </message>
    <message>
        <source>Twice the arrays</source>
        <translation>阵列加倍</translation>
    </message>
    <message>
        <source>This chip is yours. It has %1 mm² of silicon, and writes answers for %2 people at a time.</source>
        <translation>这颗芯片是你的。它有 %1 mm² 的硅，同时为 %2 人写回答。</translation>
    </message>
    <message>
        <source>Twice the arrays give twice the peak. How many times as many tokens a second?</source>
        <translation>阵列加倍，峰值也加倍。每秒 token 数是原来的多少倍？</translation>
    </message>
    <message>
        <source>It went from %1 to %2 tokens a second, while the die grew from %3 to %4 mm². The new arrays wait for memory, as the old ones did.</source>
        <translation>每秒 token 从 %1 变为 %2，裸片却从 %3 增大到 %4 mm²。新阵列和旧阵列一样在等内存。</translation>
    </message>
    <message>
        <source>Back to eight arrays. Each stack of HBM beside the die needs a port on its edge.</source>
        <translation>回到八个阵列。裸片旁的每个 HBM 堆栈都需要在其边缘占一个接口。</translation>
    </message>
    <message>
        <source>With four stacks in place of two, how many times as many tokens a second?</source>
        <translation>堆栈从两个变为四个，每秒 token 数是原来的多少倍？</translation>
    </message>
    <message>
        <source>It went from %1 to %2. Decode buys bandwidth. It is not free: the chip now draws up to %3, not %4, and costs %5, not %6.</source>
        <translation>从 %1 变为 %2。解码要的是带宽。它并不免费：芯片现在最多耗电 %3，而不是 %4；成本是 %5，而不是 %6。</translation>
    </message>
    <message>
        <source>A large die</source>
        <translation>大裸片</translation>
    </message>
    <message>
        <source>A wafer has a few defects, and each one spoils the die that it lands on.</source>
        <translation>晶圆上有少量缺陷，每个缺陷都会毁掉它所在的裸片。</translation>
    </message>
    <message>
        <source>With 32 arrays the die is %1 times as large. What happens to the cost of a good one?</source>
        <translation>有 32 个阵列时，裸片是原来的 %1 倍大。一颗合格裸片的成本会怎样？</translation>
    </message>
    <message>
        <source>It grows as much as the area, or less</source>
        <translation>与面积同步增长或更慢</translation>
    </message>
    <message>
        <source>It grows more than the area</source>
        <translation>比面积增长得更快</translation>
    </message>
    <message>
        <source>It went from %1 to %2. Fewer dies fit on a wafer, and only %3 of them work, where %4 did. Much larger, and it would pass the reticle.</source>
        <translation>从 %1 变为 %2。一片晶圆容纳的裸片变少，而且只有 %3 合格，原来是 %4。再大很多，就会超出光罩。</translation>
    </message>
    <message>
        <source>One huge array</source>
        <translation>一个巨大的阵列</translation>
    </message>
    <message>
        <source>Now it recognises photos, with layers as narrow as 64 channels. One array of 512 × 512 has as many cells as sixteen of 128 × 128.</source>
        <translation>现在它识别照片，有的层只有 64 个通道。一个 512 × 512 的阵列与十六个 128 × 128 的阵列单元数相同。</translation>
    </message>
    <message>
        <source>What happens to the speed with the one?</source>
        <translation>只用这一个时，速度会怎样？</translation>
    </message>
    <message>
        <source>It fell from %1 to %2 photos a second, at the same peak. A narrow layer fills only a corner of the array. A large one is thriftier, since each number that is read passes more cells, but only while it is full.</source>
        <translation>峰值不变，每秒照片数却从 %1 降到 %2。窄的层只填满阵列的一角。大阵列更省电，因为读出的每个数会经过更多单元，但前提是它被填满。</translation>
    </message>
    <message>
        <source>A chip for chat</source>
        <translation>为聊天设计的芯片</translation>
    </message>
    <message>
        <source>Back to chat. Make the chip faster, on a smaller die.</source>
        <translation>回到聊天。让芯片更快，裸片更小。</translation>
    </message>
    <message>
        <source>Take area from what waits, and give it to what it waits for.</source>
        <translation>把面积从等待的一方挪给被等待的一方。</translation>
    </message>
    <message>
        <source>A model of 16 GB gains little from SRAM. Try fewer arrays, less SRAM and more stacks.</source>
        <translation>16 GB 的模型从 SRAM 获益很少。试试更少的阵列、更少的 SRAM 和更多的堆栈。</translation>
    </message>
    <message>
        <source>One way has %1 mm² and makes %2 tokens a second, where %3 mm² made %4. Chip › Explore tries ten thousand such designs for you.</source>
        <translation>有一种方案面积 %1 mm²，每秒 %2 个 token，而原来 %3 mm² 只有 %4 个。“芯片 › 探索”能替你尝试一万种这样的设计。</translation>
    </message>
    <message>
        <source>Measure your own computer</source>
        <translation>测量你自己的电脑</translation>
    </message>
    <message>
        <source>A roofline is no theory. Time your own computer, and see its products land under the roof.</source>
        <translation>屋顶线不是空谈。测量你自己的电脑，看它的乘法落在屋顶线之下。</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>一行</translation>
    </message>
    <message>
        <source>A desktop processor reads %1 and computes %2. It multiplies one row by a matrix of 4,096 × 4,096 weights, as a language model does for each token.</source>
        <translation>一颗桌面处理器的读取速度为 %1，算力为 %2。它把一行与 4,096 × 4,096 的权重矩阵相乘，就像语言模型生成每个 token 时那样。</translation>
    </message>
    <message>
        <source>Which of the two sets its speed?</source>
        <translation>两者中哪个决定它的速度？</translation>
    </message>
    <message>
        <source>The memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>The cores</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>The memory. Each weight is read, used once and dropped, so only %1 of the peak is at work.</source>
        <translation>内存。每个权重读出后只用一次就丢掉，所以只有 %1 的峰值在工作。</translation>
    </message>
    <message>
        <source>Many rows</source>
        <translation>许多行</translation>
    </message>
    <message>
        <source>With 256 rows, each weight that is read is used 256 times.</source>
        <translation>有 256 行时，读出的每个权重会用 256 次。</translation>
    </message>
    <message>
        <source>How many times as many operations a second does it then do?</source>
        <translation>这时每秒运算次数是原来的多少倍？</translation>
    </message>
    <message>
        <source>It went from %1 to %2. The point climbed the slope until it met the ceiling, so the gain is far less than 256 times.</source>
        <translation>从 %1 变为 %2。点沿斜线上升，直到碰到平顶，所以增益远小于 256 倍。</translation>
    </message>
    <message>
        <source>Now yours</source>
        <translation>轮到你的电脑</translation>
    </message>
    <message>
        <source>So far all was estimated. Now your own computer runs these products, from one row to thousands.</source>
        <translation>到目前为止都是估算。现在由你自己的电脑运行这些乘法，从一行到数千行。</translation>
    </message>
    <message>
        <source>On the desktop, 256 rows put %1 of the peak to work. Could a real run pass the roof?</source>
        <translation>在台式机上，256 行用上了峰值的 %1。真实运行能超过屋顶线吗？</translation>
    </message>
    <message>
        <source>Yes, with a good library</source>
        <translation>能，只要库够好</translation>
    </message>
    <message>
        <source>No, it can only come close</source>
        <translation>不能，只能接近</translation>
    </message>
    <message>
        <source>It takes about six seconds, and nothing leaves your computer.</source>
        <translation>大约需要六秒，不会有任何数据离开你的电脑。</translation>
    </message>
    <message>
        <source>No run passes the roof: weights cannot be used before they arrive, and the cores cannot do more than their peak. Small batches often fall below the estimate, since the library first copies the weights into an order that suits large ones.</source>
        <translation>没有运行能超过屋顶线：权重到达之前无法使用，核心也超不过峰值。小批次常低于估算，因为库会先把权重复制成适合大批次的顺序。</translation>
    </message>
    <message>
        <source>Reach the ceiling</source>
        <translation>到达平顶</translation>
    </message>
    <message>
        <source>Back on the desktop, find a number of rows that puts most of the cores to work, and no more rows than that needs.</source>
        <translation>回到台式机，找一个能让核心大部分忙起来的行数，且不多于所需。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>The ridge is at %1 operations for each byte. A weight has four bytes.</source>
        <translation>拐点在每字节 %1 次运算。一个权重占四个字节。</translation>
    </message>
    <message>
        <source>Each row does two operations with each weight. Twice the ridge in rows gets there; go somewhat beyond.</source>
        <translation>每一行对每个权重做两次运算。行数为拐点的两倍就能到达；再多一些。</translation>
    </message>
    <message>
        <source>With %1 rows, %2 of the peak is at work. Your own computer has its own ridge, and so its own best batch.</source>
        <translation>%1 行时，峰值的 %2 在工作。你的电脑有自己的拐点，因而也有自己的最佳批次。</translation>
    </message>
    <message>
        <source>Rafter has no estimate for a KV cache that stays with the host (-nkvo)</source>
        <translation>对于留在主机上的 KV 缓存 (-nkvo)，Rafter 没有估算</translation>
    </message>
    <message>
        <source>“%1” is another model or format that Rafter does not recognise; give it a file of its own.</source>
        <translation>“%1”是 Rafter 无法识别的另一个模型或格式；请把它放在单独的文件中。</translation>
    </message>
    <message>
        <source>no design to check</source>
        <translation>没有可检查的设计</translation>
    </message>
    <message>
        <source>%1: its task “%2” is not in the lesson, and is left out</source>
        <translation>%1：其任务“%2”不在课程中，已略去</translation>
    </message>
    <message>
        <source>The process is too slow for this clock: %1 V, of %2 at most.</source>
        <translation>此工艺达不到该时钟频率：%1 V，上限 %2。</translation>
    </message>
    <message>
        <source>Links and host port</source>
        <translation>链路和主机接口</translation>
    </message>
    <message>
        <source>Moving it across the die</source>
        <translation>在裸片上传输</translation>
    </message>
    <message>
        <source>Each workload has a chip of its own here. Planned on one chip, they may cost less.</source>
        <translation>这里每个工作负载各用一颗芯片。规划在同一颗芯片上可能更便宜。</translation>
    </message>
    <message>
        <source>choose a goal that your change meets</source>
        <translation>请选择一个你的更改能够达到的目标</translation>
    </message>
</context>
<context>
    <name>rafter::ModelDropZone</name>
    <message>
        <source>Drop a model file</source>
        <translation>拖入模型文件</translation>
    </message>
    <message>
        <source>Drop a file here, or click to choose one. Its weights are never read.</source>
        <translation>将文件拖到这里，或点击选择。不会读取其权重。</translation>
    </message>
</context>
<context>
    <name>rafter::MoreSection</name>
    <message>
        <source>Name of the workload</source>
        <translation>工作负载名称</translation>
    </message>
    <message>
        <source>Workload, on every card</source>
        <translation>工作负载（所有卡片）</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>This card</source>
        <translation>此卡片</translation>
    </message>
    <message>
        <source>Rename workload</source>
        <translation>重命名工作负载</translation>
    </message>
    <message>
        <source>More: runtime, layout, purchase</source>
        <translation>更多：运行时、并行方案、采购</translation>
    </message>
    <message>
        <source>The purchase</source>
        <translation>采购</translation>
    </message>
</context>
<context>
    <name>rafter::NoticeBar</name>
    <message>
        <source>Close the notice</source>
        <translation>关闭通知</translation>
    </message>
</context>
<context>
    <name>rafter::NumberField</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>rafter::OutcomeBox</name>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Drag a workload here from the palette.</source>
        <translation>从选择栏拖一个工作负载到这里。</translation>
    </message>
    <message>
        <source>“%1” is not on this card.</source>
        <translation>“%1”不在此卡片上。</translation>
    </message>
    <message>
        <source>Put it here too</source>
        <translation>也放到这里</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>装得下</translation>
    </message>
    <message>
        <source>about %1 %2</source>
        <translation>约 %1 %2</translation>
    </message>
    <message>
        <source>on %1 devices</source>
        <translation>共 %1 台设备</translation>
    </message>
    <message>
        <source>Four in five real measurements are expected to fall in this range. Runtime: %1.</source>
        <translation>预计五分之四的实测值会落在此范围内。运行时：%1。</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>All the devices that the demand takes, and their cost, paid for in the cheapest way</source>
        <translation>满足需求所需的全部设备，及其按最便宜方式付费的成本</translation>
    </message>
    <message>
        <source>Throughput for each device, against the pinned baseline</source>
        <translation>每设备吞吐量，与固定的基线相比</translation>
    </message>
</context>
<context>
    <name>rafter::OutcomeLine</name>
    <message>
        <source>Put “%1” here too</source>
        <translation>把“%1”也放到这里</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Drag a workload here from the palette.</source>
        <translation>从选择栏拖一个工作负载到这里。</translation>
    </message>
    <message>
        <source>Fits: about %1 %2</source>
        <translation>可容纳：约 %1 %2</translation>
    </message>
    <message>
        <source>/s</source>
        <translation>/秒</translation>
    </message>
</context>
<context>
    <name>rafter::OverviewTab</name>
    <message>
        <source>Edit assumptions</source>
        <translation>编辑假设</translation>
    </message>
</context>
<context>
    <name>rafter::OwnDevices</name>
    <message>
        <source>My %1</source>
        <translation>我的 %1</translation>
    </message>
    <message>
        <source>Edit device…</source>
        <translation>编辑设备…</translation>
    </message>
    <message>
        <source>Figures and sources…</source>
        <translation>数据与来源…</translation>
    </message>
    <message>
        <source>Device &amp;catalog…</source>
        <translation>设备目录(&amp;C)…</translation>
    </message>
    <message>
        <source>Import a de&amp;vice…</source>
        <translation>导入设备(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;New device</source>
        <translation>新建设备(&amp;N)</translation>
    </message>
    <message>
        <source>Compare all devices…</source>
        <translation>比较所有设备…</translation>
    </message>
    <message>
        <source>Design your own…</source>
        <translation>自行设计…</translation>
    </message>
    <message>
        <source>Edit a copy…</source>
        <translation>编辑副本…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The device cannot be imported.</source>
        <translation>无法导入该设备。</translation>
    </message>
    <message>
        <source>Save and use on this card</source>
        <translation>保存并用于此卡片</translation>
    </message>
    <message>
        <source>Save and add to board</source>
        <translation>保存并添加到看板</translation>
    </message>
    <message>
        <source>Edit device</source>
        <translation>编辑设备</translation>
    </message>
    <message>
        <source>See inside</source>
        <translation>查看内部</translation>
    </message>
    <message>
        <source>What would it take?</source>
        <translation>需要什么？</translation>
    </message>
    <message>
        <source>From its parts</source>
        <translation>从部件开始</translation>
    </message>
    <message>
        <source>Measure this computer</source>
        <translation>测量这台电脑</translation>
    </message>
    <message>
        <source>From its figures</source>
        <translation>从参数开始</translation>
    </message>
</context>
<context>
    <name>rafter::Palette</name>
    <message>
        <source>Workloads</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>选择栏</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the palette</source>
        <translation>搜索选择栏</translation>
    </message>
    <message>
        <source>Items to put on the board</source>
        <translation>可放到看板上的项目</translation>
    </message>
    <message>
        <source>Class of device</source>
        <translation>设备类别</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
</context>
<context>
    <name>rafter::PaletteList</name>
    <message>
        <source>%1 parameters</source>
        <translation>%1 参数</translation>
    </message>
    <message>
        <source>Your models</source>
        <translation>你的模型</translation>
    </message>
    <message>
        <source>Language models</source>
        <translation>语言模型</translation>
    </message>
    <message>
        <source>Other networks</source>
        <translation>其他网络</translation>
    </message>
    <message>
        <source>Your devices</source>
        <translation>你的设备</translation>
    </message>
    <message>
        <source>Drag it to the board, or double-click.</source>
        <translation>拖到看板上，或双击。</translation>
    </message>
    <message>
        <source>Add to board</source>
        <translation>添加到看板</translation>
    </message>
    <message>
        <source>Put it on the selected card only</source>
        <translation>只放到所选卡片上</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>Diffusion models</source>
        <translation>扩散模型</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>已折叠</translation>
    </message>
    <message>
        <source>Unfolded</source>
        <translation>已展开</translation>
    </message>
</context>
<context>
    <name>rafter::PlanSection</name>
    <message>
        <source>Plan</source>
        <translation>规划</translation>
    </message>
    <message>
        <source>Respect its limits of supply again</source>
        <translation>重新遵守其供应限制</translation>
    </message>
    <message>
        <source>Allow it anyway</source>
        <translation>仍然允许</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Let Rafter plan “%1”</source>
        <translation>让 Rafter 规划“%1”</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>已固定：%1</translation>
    </message>
</context>
<context>
    <name>rafter::Player</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
</context>
<context>
    <name>rafter::PoolsSection</name>
    <message>
        <source>Pools and speculation</source>
        <translation>资源池与推测解码</translation>
    </message>
</context>
<context>
    <name>rafter::PrecisionSection</name>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>rafter::QuestionBox</name>
    <message>
        <source>Your prediction</source>
        <translation>你的预测</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
</context>
<context>
    <name>rafter::RacePage</name>
    <message>
        <source>Start over</source>
        <translation>重新开始</translation>
    </message>
</context>
<context>
    <name>rafter::Recovery</name>
    <message>
        <source>Autosave is not working. %1</source>
        <translation>自动保存未能运行。%1</translation>
    </message>
    <message>
        <source>Rafter stopped with unsaved changes, last kept on %1.</source>
        <translation>Rafter 退出时有未保存的更改，最近一次留存于 %1。</translation>
    </message>
    <message>
        <source>Restore them</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
</context>
<context>
    <name>rafter::ReportDialog</name>
    <message>
        <source>Estimating…</source>
        <translation>正在估算…</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>导出 PDF</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Pages: %1</source>
        <translation>页数：%1</translation>
    </message>
</context>
<context>
    <name>rafter::ResultsCover</name>
    <message>
        <source>Predict what will happen, then look.</source>
        <translation>先预测结果，再来查看。</translation>
    </message>
    <message>
        <source>Reveal the results</source>
        <translation>揭晓结果</translation>
    </message>
    <message>
        <source>Results are hidden</source>
        <translation>结果已隐藏</translation>
    </message>
</context>
<context>
    <name>rafter::RooflineTab</name>
    <message>
        <source>Other cards</source>
        <translation>其他卡片</translation>
    </message>
    <message>
        <source>Other precisions</source>
        <translation>其他精度</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>Memory levels</source>
        <translation>存储层级</translation>
    </message>
</context>
<context>
    <name>rafter::ScopeChooser</name>
    <message>
        <source>Power at the chip</source>
        <translation>芯片功耗</translation>
    </message>
    <message>
        <source>Power at the system</source>
        <translation>系统功耗</translation>
    </message>
    <message>
        <source>Power at the facility</source>
        <translation>设施功耗</translation>
    </message>
    <message>
        <source>Change where power is counted</source>
        <translation>更改功耗的统计位置</translation>
    </message>
    <message>
        <source>The system adds the host; the facility adds cooling and distribution too.</source>
        <translation>系统功耗加上主机；设施功耗再加上制冷和配电。</translation>
    </message>
</context>
<context>
    <name>rafter::SearchDialog</name>
    <message>
        <source>Put the shortlist on the board</source>
        <translation>将候选放到看板上</translation>
    </message>
    <message>
        <source>Find best hardware</source>
        <translation>查找最佳硬件</translation>
    </message>
    <message>
        <source>Shortlist</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>帕累托前沿</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The first %1 take the place of the cards on the board. Undo brings those back.</source>
        <translation>前 %1 个会取代看板上的卡片，撤销即可恢复。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search: %1</source>
        <translation>搜索：%1</translation>
    </message>
    <message>
        <source>Allow it anyway</source>
        <translation>仍然允许</translation>
    </message>
    <message>
        <source>Sets aside the selected device&apos;s licence, use, delivery, end of sale and largest cluster.</source>
        <translation>忽略所选设备的许可、用途、交付、停售和最大集群限制。</translation>
    </message>
</context>
<context>
    <name>rafter::SearchForm</name>
    <message>
        <source>The work</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Your situation</source>
        <translation>你的情况</translation>
    </message>
    <message>
        <source>Where it runs</source>
        <translation>运行地点</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Data centre or cloud</source>
        <translation>数据中心或云</translation>
    </message>
    <message>
        <source>Cloud only</source>
        <translation>仅限云</translation>
    </message>
    <message>
        <source>Our own servers</source>
        <translation>自有服务器</translation>
    </message>
    <message>
        <source>Desktop, phone, board</source>
        <translation>台式机、手机、开发板</translation>
    </message>
    <message>
        <source>Built into a product</source>
        <translation>嵌入产品</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Stays as it is</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>May be replaced</source>
        <translation>可能更换</translation>
    </message>
    <message>
        <source>Needs our own kernels</source>
        <translation>需要自研内核</translation>
    </message>
    <message>
        <source>Lock-in</source>
        <translation>厂商锁定</translation>
    </message>
    <message>
        <source>Is acceptable</source>
        <translation>可以接受</translation>
    </message>
    <message>
        <source>Not to one cloud</source>
        <translation>不绑定单一云</translation>
    </message>
    <message>
        <source>As little as possible</source>
        <translation>越少越好</translation>
    </message>
    <message>
        <source>Best means</source>
        <translation>最佳是指</translation>
    </message>
    <message>
        <source>Cheapest</source>
        <translation>最便宜</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>Least energy</source>
        <translation>最省电</translation>
    </message>
    <message>
        <source>Allow a lower precision</source>
        <translation>允许更低精度</translation>
    </message>
    <message>
        <source>Also tries 8-bit and 4-bit formats, and shows their published loss of quality.</source>
        <translation>同时尝试 8 位和 4 位格式，并显示其公开的质量损失。</translation>
    </message>
    <message>
        <source>Frameworks that must run</source>
        <translation>必须支持的框架</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>For all years, for the training run, or for one unit of a product.</source>
        <translation>指全部年限、整次训练或单件产品的预算。</translation>
    </message>
    <message>
        <source>Budget ($)</source>
        <translation>预算（美元）</translation>
    </message>
    <message>
        <source>Peak demand (%1)</source>
        <translation>峰值需求（%1）</translation>
    </message>
</context>
<context>
    <name>rafter::SegmentedControl</name>
    <message>
        <source>More choices</source>
        <translation>更多选项</translation>
    </message>
</context>
<context>
    <name>rafter::SettingsPanel</name>
    <message>
        <source>Change “%1”</source>
        <translation>更改“%1”</translation>
    </message>
</context>
<context>
    <name>rafter::SignInDialog</name>
    <message>
        <source>The work done so far is mine</source>
        <translation>目前已完成的内容是我的</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Your work is kept under your name and your word, and comes back when you give both again. The word keeps others from seeing it in Rafter; it does not encrypt the file.</source>
        <translation>你的作业按姓名和口令保存，再次输入两者即可找回。口令可防止他人在 Rafter 中看到它，但不会加密文件。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>A word of your own</source>
        <translation>你自己的口令</translation>
    </message>
</context>
<context>
    <name>rafter::SimulationPage</name>
    <message>
        <source>Progress of the simulation</source>
        <translation>仿真进度</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>仿真</translation>
    </message>
</context>
<context>
    <name>rafter::SliderRow</name>
    <message>
        <source>Auto (%1)</source>
        <translation>自动（%1）</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>rafter::StudyFiles</name>
    <message>
        <source>Rafter studies (*.rafter)</source>
        <translation>Rafter 研究 (*.rafter)</translation>
    </message>
    <message>
        <source>Open a study</source>
        <translation>打开研究</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation>
            <numerusform>…还有 %n 条。</numerusform>
        </translation>
    </message>
    <message>
        <source>Use the catalog&apos;s figures</source>
        <translation>使用目录中的数据</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>保存到别处…</translation>
    </message>
    <message>
        <source>The study changed while it was being saved. Save it again.</source>
        <translation>研究在保存过程中发生了更改。请再次保存。</translation>
    </message>
    <message>
        <source>Save the study</source>
        <translation>保存研究</translation>
    </message>
    <message>
        <source>“%1” was moved or deleted.</source>
        <translation>“%1”已被移动或删除。</translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation>重新保存</translation>
    </message>
    <message>
        <source>“%1” was changed by another program.</source>
        <translation>“%1”已被其他程序修改。</translation>
    </message>
    <message>
        <source>Drop this version and reload</source>
        <translation>放弃此版本并重新加载</translation>
    </message>
    <message>
        <source>Save this version as…</source>
        <translation>将此版本另存为…</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>文件已更改</translation>
    </message>
    <message>
        <source>“%1” was changed elsewhere, on %2. Replacing it loses those changes.</source>
        <translation>“%1”已于 %2 在别处被更改。替换会丢失这些更改。</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>rafter::SweepTab</name>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
</context>
<context>
    <name>rafter::SystemTab</name>
    <message>
        <source>Progress of the plan</source>
        <translation>规划进度</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>规划</translation>
    </message>
    <message>
        <source>Let Rafter place every workload</source>
        <translation>让 Rafter 放置所有工作负载</translation>
    </message>
    <message>
        <source>Move a workload</source>
        <translation>移动工作负载</translation>
    </message>
    <message>
        <source>Join two stages</source>
        <translation>连接两个阶段</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>取消连接</translation>
    </message>
</context>
<context>
    <name>rafter::SystolicView</name>
    <message>
        <source>Systolic array</source>
        <translation>脉动阵列</translation>
    </message>
    <message>
        <source>Size of the weights</source>
        <translation>权重尺寸</translation>
    </message>
    <message>
        <source>One cycle</source>
        <translation>单个周期</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
</context>
<context>
    <name>rafter::TablePanel</name>
    <message>
        <source>Copy for a spreadsheet</source>
        <translation>复制到电子表格</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>另存为 CSV…</translation>
    </message>
</context>
<context>
    <name>rafter::TaskForm</name>
    <message>
        <source>Capture the change</source>
        <translation>捕获更改</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Predict how many times a figure changes</source>
        <translation>预测某项指标变为多少倍</translation>
    </message>
    <message>
        <source>Predict a figure</source>
        <translation>预测某项指标</translation>
    </message>
    <message>
        <source>Predict which card does best</source>
        <translation>预测哪张卡片最好</translation>
    </message>
    <message>
        <source>Meet goals; the change is the solution</source>
        <translation>达成目标；更改即为解法</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>卡片</translation>
    </message>
    <message>
        <source>Goal %1</source>
        <translation>目标 %1</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>What the student needs to know first</source>
        <translation>学生需要先了解的内容</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Left empty, it is made from the figure</source>
        <translation>留空则根据指标生成</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>每行一条</translation>
    </message>
    <message>
        <source>Written reason</source>
        <translation>书面理由</translation>
    </message>
    <message>
        <source>A question to answer in writing, if you want one</source>
        <translation>需要书面回答的问题（可选）</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Shown afterwards, following the figures</source>
        <translation>完成后显示在数据之后</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>至多</translation>
    </message>
</context>
<context>
    <name>rafter::TaskPage</name>
    <message>
        <source>Done: %1</source>
        <translation>已完成：%1</translation>
    </message>
    <message>
        <source>Not yet: %1</source>
        <translation>尚未完成：%1</translation>
    </message>
    <message>
        <source>Devices for this task</source>
        <translation>此任务可用的设备</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>动手试试</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <translation>替我完成</translation>
    </message>
    <message>
        <source>Design challenge</source>
        <translation>设计挑战</translation>
    </message>
    <message>
        <source>Give me a hint</source>
        <translation>给我提示</translation>
    </message>
    <message>
        <source>Show a solution</source>
        <translation>显示一种解法</translation>
    </message>
    <message>
        <source>Challenge met.</source>
        <translation>挑战成功。</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>一种解法</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>The estimates no longer agree with all of this text. Trust the figures.</source>
        <translation>估算结果与这段文字已不完全一致，请以数字为准。</translation>
    </message>
    <message>
        <source>Do this task again</source>
        <translation>重做此任务</translation>
    </message>
    <message>
        <source>Drag or double-click</source>
        <translation>拖动或双击</translation>
    </message>
    <message>
        <source>Lesson step</source>
        <translation>课程步骤</translation>
    </message>
    <message>
        <source>%1 (goal: %2)</source>
        <translation>%1（目标：%2）</translation>
    </message>
    <message>
        <source>Submit design</source>
        <translation>提交设计</translation>
    </message>
    <message>
        <source>Go on without measuring</source>
        <translation>不测量，继续</translation>
    </message>
    <message>
        <source>In your own words</source>
        <translation>用你自己的话</translation>
    </message>
    <message>
        <source>Keep my answer</source>
        <translation>保存我的回答</translation>
    </message>
    <message>
        <source>It is %1 characters too long.</source>
        <translation>超出 %1 个字符。</translation>
    </message>
    <message>
        <source>Your work is kept. This is an assignment, so your teacher has the answers.</source>
        <translation>你的作答已保存。这是作业，答案在老师那里。</translation>
    </message>
</context>
<context>
    <name>rafter::Teaching</name>
    <message>
        <source>The folder of hand-ins</source>
        <translation>存放作业的文件夹</translation>
    </message>
</context>
<context>
    <name>rafter::TimelinePanel</name>
    <message>
        <source>Pipeline timeline</source>
        <translation>流水线时间轴</translation>
    </message>
    <message>
        <source>stage %1</source>
        <translation>第 %1 级</translation>
    </message>
    <message>
        <source>forward</source>
        <translation>前向</translation>
    </message>
    <message>
        <source>backward</source>
        <translation>反向</translation>
    </message>
</context>
<context>
    <name>rafter::Tour</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Skip the tour</source>
        <translation>跳过导览</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
</context>
<context>
    <name>rafter::TrafficSection</name>
    <message>
        <source>Traffic: users, tails, prefixes, trace</source>
        <translation>流量：用户、尾延迟、前缀、轨迹</translation>
    </message>
    <message>
        <source>Azure&apos;s or Mooncake&apos;s layout, or a table of time, input and output tokens. You can also drop it on a card.</source>
        <translation>Azure 或 Mooncake 格式，或含时间、输入和输出 token 的表格。也可以把它拖到卡片上。</translation>
    </message>
    <message>
        <source>Remove the trace</source>
        <translation>移除轨迹</translation>
    </message>
    <message>
        <source>For random arrivals and spreads of lengths, leave the concurrent requests on Auto and choose a percentile.</source>
        <translation>要使用随机到达和长度分布，请将并发请求数保持为“自动”，并选择一个百分位。</translation>
    </message>
    <message>
        <source>Load a trace…</source>
        <translation>加载轨迹…</translation>
    </message>
</context>
<context>
    <name>rafter::TrainingTab</name>
    <message>
        <source>Let Rafter choose</source>
        <translation>由 Rafter 选择</translation>
    </message>
    <message>
        <source>Let Rafter choose the layout</source>
        <translation>由 Rafter 选择并行方案</translation>
    </message>
    <message>
        <source>Set the device count</source>
        <translation>设置设备数量</translation>
    </message>
    <message>
        <source>Use another layout</source>
        <translation>使用其他并行方案</translation>
    </message>
</context>
<context>
    <name>rafter::ViewPanel</name>
    <message>
        <source>Save numbers as CSV…</source>
        <translation>将数据另存为 CSV…</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Copy or save</source>
        <translation>复制或保存</translation>
    </message>
    <message>
        <source>Show as a table</source>
        <translation>以表格显示</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1 文件 (*.%2)</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>未导出任何内容</translation>
    </message>
    <message>
        <source>Back to its size (double click, or F3)</source>
        <translation>还原大小（双击或 F3）</translation>
    </message>
    <message>
        <source>Enlarge (double click, or F3)</source>
        <translation>放大（双击或 F3）</translation>
    </message>
</context>
<context>
    <name>rafter::WelcomeDialog</name>
    <message>
        <source>Welcome to Rafter</source>
        <translation>欢迎使用 Rafter</translation>
    </message>
    <message>
        <source>Put ML workloads on GPUs, TPUs, NPUs, FPGAs and CPUs, and see what each achieves, what limits it and what it costs.</source>
        <translation>把机器学习工作负载放到 GPU、TPU、NPU、FPGA 和 CPU 上，看看各自能达到什么水平、瓶颈在哪里、成本是多少。</translation>
    </message>
    <message>
        <source>Start with an example</source>
        <translation>从示例开始</translation>
    </message>
    <message>
        <source>Open without the tour</source>
        <translation>直接打开</translation>
    </message>
    <message>
        <source>Take the five-step tour</source>
        <translation>开始五步导览</translation>
    </message>
</context>
<context>
    <name>rafter::WhySection</name>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>时间花在哪里</translation>
    </message>
    <message>
        <source>Show the working</source>
        <translation>显示计算过程</translation>
    </message>
</context>
<context>
    <name>rafter::WorkingPage</name>
    <message>
        <source>The working</source>
        <translation>计算过程</translation>
    </message>
    <message>
        <source>This follows the selected card and your edits. Numbers are rounded, so your own arithmetic may differ in the last digit. A term marked † is implied: it is worked back from its result.</source>
        <translation>此处内容随所选卡片和你的修改而更新。数字经过舍入，你自己算出的末位可能不同。标有 † 的项为隐含值，由其结果反推得出。</translation>
    </message>
    <message>
        <source>Results are hidden</source>
        <translation>结果已隐藏</translation>
    </message>
    <message>
        <source>Select a card that has a workload</source>
        <translation>请选择一张带工作负载的卡片</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上的 %1</translation>
    </message>
</context>
<context>
    <name>rafter::WorkloadSection</name>
    <message>
        <source>Workload and targets</source>
        <translation>工作负载与目标</translation>
    </message>
</context>
</TS>
