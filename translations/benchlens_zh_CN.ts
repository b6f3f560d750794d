<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>benchlens::Tr</name>
        <message>
            <source>%1 %2 cases</source>
            <translation>%1 个 %2 用例</translation>
        </message>
        <message>
            <source>%1 %2 in %3</source>
            <translation>%1 %2（%3）</translation>
        </message>
        <message>
            <source>%1 (%2 against %3)</source>
            <translation>%1（%2 对 %3）</translation>
        </message>
        <message>
            <source>%1 (%2 runs)</source>
            <translation>%1（%2 次运行）</translation>
        </message>
        <message>
            <source>%1 (attribute)</source>
            <translation>%1（属性）</translation>
        </message>
        <message>
            <source>%1 (key)</source>
            <translation>%1（键）</translation>
        </message>
        <message>
            <source>%1 (metric)</source>
            <translation>%1（指标）</translation>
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
            <translation>%1 参见 benchlens --help。</translation>
        </message>
        <message>
            <source>%1 added</source>
            <translation>%1 个新增</translation>
        </message>
        <message>
            <source>%1 against %2</source>
            <translation>%1 对 %2</translation>
        </message>
        <message>
            <source>%1 and %2</source>
            <translation>%1 和 %2</translation>
        </message>
        <message>
            <source>%1 and %2 are in different files, and no two cases agree in: %3.</source>
            <translation>%1 和 %2 位于不同文件中，且没有两个用例在以下各项上一致：%3。</translation>
        </message>
        <message>
            <source>%1 and %2 are in files that share no key. An alias in the rules can give them one.</source>
            <translation>%1 和 %2 所在的文件没有共同的键。可在规则中用别名为其指定一个。</translation>
        </message>
        <message>
            <source>%1 and %2 more</source>
            <translation>%1 及另外 %2 个</translation>
        </message>
        <message>
            <source>%1 and %2 processes</source>
            <translation>%1 个和 %2 个进程</translation>
        </message>
        <message>
            <source>%1 and %2 runs</source>
            <translation>%1 次和 %2 次运行</translation>
        </message>
        <message>
            <source>%1 and %2 samples</source>
            <translation>%1 个和 %2 个样本</translation>
        </message>
        <message>
            <source>%1 at %2</source>
            <translation>%1，位于 %2</translation>
        </message>
        <message>
            <source>%1 at %2, within %3</source>
            <translation>%2 时为 %1，满足 %3</translation>
        </message>
        <message>
            <source>%1 at %2: from %3 to %4 (%5)</source>
            <translation>%1，位于 %2：从 %3 变为 %4（%5）</translation>
        </message>
        <message>
            <source>%1 by %2</source>
            <translation>%1（作者：%2）</translation>
        </message>
        <message>
            <source>%1 case</source>
            <translation>%1 个用例</translation>
        </message>
        <message>
            <source>%1 case could not be told from another on its side. Ignore fewer keys, or choose other values.</source>
            <translation>%1 个用例无法与同一方的另一用例区分。请少忽略一些键，或选择其他值。</translation>
        </message>
        <message>
            <source>%1 case does not have this metric.</source>
            <translation>%1 个用例没有此指标。</translation>
        </message>
        <message>
            <source>%1 case fails in the newest run.</source>
            <translation>%1 个用例在最新运行中失败。</translation>
        </message>
        <message>
            <source>%1 case has no partner.</source>
            <translation>%1 个用例没有配对。</translation>
        </message>
        <message>
            <source>%1 case is gone or lost a value, as after a crash.</source>
            <translation>%1 个用例消失或丢失了值，如同发生了崩溃。</translation>
        </message>
        <message>
            <source>%1 case regressed or failed in another metric, as the sign in brackets shows.</source>
            <translation>%1 个用例在其他指标上退化或失败，见括号中的符号。</translation>
        </message>
        <message>
            <source>%1 cases</source>
            <translation>%1 个用例</translation>
        </message>
        <message>
            <source>%1 cases (%2 of them %3)</source>
            <translation>%1 个用例（其中 %2 个属于 %3）</translation>
        </message>
        <message>
            <source>%1 cases are gone or lost a value, as after a crash.</source>
            <translation>%1 个用例消失或丢失了值，如同发生了崩溃。</translation>
        </message>
        <message>
            <source>%1 cases could not be told from others on their side. Ignore fewer keys, or choose other values.</source>
            <translation>%1 个用例无法与同一方的其他用例区分。请少忽略一些键，或选择其他值。</translation>
        </message>
        <message>
            <source>%1 cases do not have this metric.</source>
            <translation>%1 个用例没有此指标。</translation>
        </message>
        <message>
            <source>%1 cases fail in the newest run.</source>
            <translation>%1 个用例在最新运行中失败。</translation>
        </message>
        <message>
            <source>%1 cases have no partner.</source>
            <translation>%1 个用例没有配对。</translation>
        </message>
        <message>
            <source>%1 cases named %2…</source>
            <translation>%1 个名为 %2… 的用例</translation>
        </message>
        <message>
            <source>%1 cases regressed or failed in other metrics, as the signs in brackets show.</source>
            <translation>%1 个用例在其他指标上退化或失败，见括号中的符号。</translation>
        </message>
        <message>
            <source>%1 drift since %2</source>
            <translation>自 %2 起漂移 %1</translation>
        </message>
        <message>
            <source>%1 event</source>
            <translation>%1 个事件</translation>
        </message>
        <message>
            <source>%1 events</source>
            <translation>%1 个事件</translation>
        </message>
        <message>
            <source>%1 failed</source>
            <translation>%1 个失败</translation>
        </message>
        <message>
            <source>%1 faster, unconfirmed</source>
            <translation>%1 个变快，未确认</translation>
        </message>
        <message>
            <source>%1 files make %2.</source>
            <translation>%1 个文件构成 %2。</translation>
        </message>
        <message>
            <source>%1 fixed</source>
            <translation>%1 个已修复</translation>
        </message>
        <message>
            <source>%1 from %2, with %3 (%4 judged).</source>
            <translation>%1，来自 %2，含 %3（%4 个参与判定）。</translation>
        </message>
        <message>
            <source>%1 from the first level</source>
            <translation>相对于初始水平 %1</translation>
        </message>
        <message>
            <source>%1 has neither real_time nor cpu_time.</source>
            <translation>%1 既没有 real_time 也没有 cpu_time。</translation>
        </message>
        <message>
            <source>%1 has no value.</source>
            <translation>%1 没有值。</translation>
        </message>
        <message>
            <source>%1 has no whole result: an iteration count, then pairs of number and unit.</source>
            <translation>%1 的结果不完整：应为迭代次数，后跟成对的数字和单位。</translation>
        </message>
        <message>
            <source>%1 has the same keys as %2. Add a key that tells them apart.</source>
            <translation>%1 与 %2 的键相同。请添加能区分它们的键。</translation>
        </message>
        <message>
            <source>%1 has the time unit “%2”, which is none of ns, us, ms and s.</source>
            <translation>%1 的时间单位为“%2”，不是 ns、us、ms 或 s。</translation>
        </message>
        <message>
            <source>%1 improved</source>
            <translation>%1 个改善</translation>
        </message>
        <message>
            <source>%1 in %2 runs: %3 of %4 series stepped.</source>
            <translation>%2 次运行中有 %1：%4 个序列中有 %3 个出现阶跃。</translation>
        </message>
        <message>
            <source>%1 in %2.</source>
            <translation>%2 变化 %1。</translation>
        </message>
        <message>
            <source>%1 in the same folder holds other rules. Keep one of the two files.</source>
            <translation>同一文件夹中的 %1 包含不同的规则。请只保留其中一个文件。</translation>
        </message>
        <message>
            <source>%1 inconclusive</source>
            <translation>%1 个不确定</translation>
        </message>
        <message>
            <source>%1 is above the limit of %2</source>
            <translation>%1 高于限值 %2</translation>
        </message>
        <message>
            <source>%1 is an input, and would be overwritten.</source>
            <translation>%1 是输入文件，会被覆盖。</translation>
        </message>
        <message>
            <source>%1 is below the limit of %2</source>
            <translation>%1 低于限值 %2</translation>
        </message>
        <message>
            <source>%1 is best in %2.</source>
            <translation>%1 在 %2 上最佳。</translation>
        </message>
        <message>
            <source>%1 is empty now, so the earlier results are shown.</source>
            <translation>%1 现在为空，因此仍显示之前的结果。</translation>
        </message>
        <message>
            <source>%1 is given in "%2", which cannot be converted to %3.</source>
            <translation>%1 的单位为“%2”，无法换算为 %3。</translation>
        </message>
        <message>
            <source>%1 is in an input folder, and would be overwritten.</source>
            <translation>%1 位于输入文件夹中，会被覆盖。</translation>
        </message>
        <message>
            <source>%1 is not a picture, and would be overwritten. Name the picture after --screenshot.</source>
            <translation>%1 不是图片，会被覆盖。请在 --screenshot 之后给出图片名称。</translation>
        </message>
        <message>
            <source>%1 is the name of a rules file.</source>
            <translation>%1 是规则文件的名称。</translation>
        </message>
        <message>
            <source>%1 matched case</source>
            <translation>%1 个配对用例</translation>
        </message>
        <message>
            <source>%1 matched cases</source>
            <translation>%1 个配对用例</translation>
        </message>
        <message>
            <source>%1 metric</source>
            <translation>%1 个指标</translation>
        </message>
        <message>
            <source>%1 metrics</source>
            <translation>%1 个指标</translation>
        </message>
        <message>
            <source>%1 more are in the other views.</source>
            <translation>另有 %1 个在其他视图中。</translation>
        </message>
        <message>
            <source>%1 more case</source>
            <translation>另外 %1 个用例</translation>
        </message>
        <message>
            <source>%1 more cases</source>
            <translation>另外 %1 个用例</translation>
        </message>
        <message>
            <source>%1 more change</source>
            <translation>另有 %1 项变化</translation>
        </message>
        <message>
            <source>%1 more changes</source>
            <translation>另有 %1 项变化</translation>
        </message>
        <message>
            <source>%1 more row is left out.</source>
            <translation>另有 %1 行已省略。</translation>
        </message>
        <message>
            <source>%1 more rows are left out.</source>
            <translation>另有 %1 行已省略。</translation>
        </message>
        <message>
            <source>%1 note</source>
            <translation>%1 条备注</translation>
        </message>
        <message>
            <source>%1 notes</source>
            <translation>%1 条备注</translation>
        </message>
        <message>
            <source>%1 of %2</source>
            <translation>%1/%2</translation>
        </message>
        <message>
            <source>%1 of %2 candidates are worse than %3 in some cases.</source>
            <translation>%2 个候选中有 %1 个在部分用例上比 %3 差。</translation>
        </message>
        <message>
            <source>%1 of %2 is not a number.</source>
            <translation>%2 的 %1 不是数字。</translation>
        </message>
        <message>
            <source>%1 of %2 over %3: from %4 to %5 (%6).</source>
            <translation>%3的 %2 %1：从 %4 变为 %5（%6）。</translation>
        </message>
        <message>
            <source>%1 of %2: %3.</source>
            <translation>%2 的%1：%3。</translation>
        </message>
        <message>
            <source>%1 of the %2 cases of %3 %4</source>
            <translation>%3 %4（%2 个用例中的 %1 个）</translation>
        </message>
        <message>
            <source>%1 of the change in %2 over %3: %4.</source>
            <translation>%3的 %2 变化的%1：%4。</translation>
        </message>
        <message>
            <source>%1 on a degraded machine</source>
            <translation>%1 个在机器状态不佳时测得</translation>
        </message>
        <message>
            <source>%1 only</source>
            <translation>仅 %1</translation>
        </message>
        <message>
            <source>%1 pair of cases will be compared.</source>
            <translation>将比较 %1 对用例。</translation>
        </message>
        <message>
            <source>%1 pairs of cases will be compared.</source>
            <translation>将比较 %1 对用例。</translation>
        </message>
        <message>
            <source>%1 points stand for %2</source>
            <translation>以 %1 个点代表 %2 个</translation>
        </message>
        <message>
            <source>%1 problems, of which the first is: %2</source>
            <translation>%1 个问题，第一个是：%2</translation>
        </message>
        <message>
            <source>%1 record</source>
            <translation>%1 条记录</translation>
        </message>
        <message>
            <source>%1 records</source>
            <translation>%1 条记录</translation>
        </message>
        <message>
            <source>%1 regressed</source>
            <translation>%1 个退化</translation>
        </message>
        <message>
            <source>%1 regressed, %2 of them %3</source>
            <translation>%1 个退化，其中 %2 个属于 %3</translation>
        </message>
        <message>
            <source>%1 regressed, all of them %2</source>
            <translation>%1 个退化，全部属于 %2</translation>
        </message>
        <message>
            <source>%1 regression was measured on a degraded machine (%2).</source>
            <translation>%1 个退化是在机器状态不佳时测得的（%2）。</translation>
        </message>
        <message>
            <source>%1 regressions were measured on a degraded machine (%2).</source>
            <translation>%1 个退化是在机器状态不佳时测得的（%2）。</translation>
        </message>
        <message>
            <source>%1 removed</source>
            <translation>%1 个移除</translation>
        </message>
        <message>
            <source>%1 requests/s</source>
            <translation>%1 请求/秒</translation>
        </message>
        <message>
            <source>%1 run</source>
            <translation>%1 次运行</translation>
        </message>
        <message>
            <source>%1 runs</source>
            <translation>%1 次运行</translation>
        </message>
        <message>
            <source>%1 s</source>
            <translation>%1 s</translation>
        </message>
        <message>
            <source>%1 series are drifting.</source>
            <translation>%1 个序列正在漂移。</translation>
        </message>
        <message>
            <source>%1 series is drifting.</source>
            <translation>%1 个序列正在漂移。</translation>
        </message>
        <message>
            <source>%1 series, in the order of the table. Drag over some to see their names.</source>
            <translation>%1 个序列，顺序与表格相同。拖选其中一部分可查看名称。</translation>
        </message>
        <message>
            <source>%1 should be a number, but is "%2".</source>
            <translation>%1 应为数字，实际为“%2”。</translation>
        </message>
        <message>
            <source>%1 should be a number, but is “%2”.</source>
            <translation>%1 应为数字，实际为“%2”。</translation>
        </message>
        <message>
            <source>%1 should map names to milliseconds.</source>
            <translation>%1 应为名称到毫秒数的映射。</translation>
        </message>
        <message>
            <source>%1 skipped</source>
            <translation>%1 个跳过</translation>
        </message>
        <message>
            <source>%1 slower, unconfirmed</source>
            <translation>%1 个变慢，未确认</translation>
        </message>
        <message>
            <source>%1 smaller parts</source>
            <translation>%1 个较小部分</translation>
        </message>
        <message>
            <source>%1 still failing</source>
            <translation>%1 个仍失败</translation>
        </message>
        <message>
            <source>%1 to %2</source>
            <translation>%1 至 %2</translation>
        </message>
        <message>
            <source>%1 unchanged</source>
            <translation>%1 个无变化</translation>
        </message>
        <message>
            <source>%1 unjudged</source>
            <translation>%1 个未判定</translation>
        </message>
        <message>
            <source>%1 value</source>
            <translation>%1 个值</translation>
        </message>
        <message>
            <source>%1 values</source>
            <translation>%1 个值</translation>
        </message>
        <message>
            <source>%1 was not measured: it is zero or missing.</source>
            <translation>未测得 %1：其值为零或缺失。</translation>
        </message>
        <message>
            <source>%1 was not used, and differs from the rules that were.</source>
            <translation>%1 未被使用，且与实际使用的规则不同。</translation>
        </message>
        <message>
            <source>%1 “%2”</source>
            <translation>%1“%2”</translation>
        </message>
        <message>
            <source>%1, along %2</source>
            <translation>%1，沿 %2</translation>
        </message>
        <message>
            <source>%1, and any other JSON, JSON Lines, YAML or CSV that holds measurements</source>
            <translation>%1，以及任何含测量值的 JSON、JSON Lines、YAML 或 CSV</translation>
        </message>
        <message>
            <source>%1, as you set it</source>
            <translation>%1，手动设置</translation>
        </message>
        <message>
            <source>%1, crossing over between %2 and %3</source>
            <translation>%1，在 %2 与 %3 之间交叉</translation>
        </message>
        <message>
            <source>%1, from %2</source>
            <translation>%1，来自 %2</translation>
        </message>
        <message>
            <source>%1, from the format</source>
            <translation>%1，来自格式</translation>
        </message>
        <message>
            <source>%1, largest first</source>
            <translation>%1，从大到小</translation>
        </message>
        <message>
            <source>%1, mostly from %2</source>
            <translation>%1，主要来自 %2</translation>
        </message>
        <message>
            <source>%1, the default</source>
            <translation>%1，默认值</translation>
        </message>
        <message>
            <source>%1, though %2</source>
            <translation>%1，但 %2</translation>
        </message>
        <message>
            <source>%1, within %2</source>
            <translation>%1，满足 %2</translation>
        </message>
        <message>
            <source>%1.</source>
            <comment>a sentence</comment>
            <translation>%1。</translation>
        </message>
        <message>
            <source>%1: %2</source>
            <translation>%1：%2</translation>
        </message>
        <message>
            <source>%1: failed</source>
            <translation>%1：失败</translation>
        </message>
        <message>
            <source>%1: no value</source>
            <translation>%1：无值</translation>
        </message>
        <message>
            <source>%1; direction from %2</source>
            <translation>%1；方向来自 %2</translation>
        </message>
        <message>
            <source>&amp;About benchlens</source>
            <translation>关于 benchlens(&amp;A)</translation>
        </message>
        <message>
            <source>&amp;Add a Candidate…</source>
            <translation>添加候选(&amp;A)…</translation>
        </message>
        <message>
            <source>&amp;Baseline:</source>
            <translation>基线(&amp;B)：</translation>
        </message>
        <message>
            <source>&amp;Candidate:</source>
            <translation>候选(&amp;C)：</translation>
        </message>
        <message>
            <source>&amp;Close</source>
            <translation>关闭(&amp;C)</translation>
        </message>
        <message>
            <source>&amp;Compare</source>
            <translation>比较(&amp;C)</translation>
        </message>
        <message>
            <source>&amp;Copy Rows</source>
            <translation>复制行(&amp;C)</translation>
        </message>
        <message>
            <source>&amp;Edit</source>
            <translation>编辑(&amp;E)</translation>
        </message>
        <message>
            <source>&amp;Example:</source>
            <translation>示例(&amp;E)：</translation>
        </message>
        <message>
            <source>&amp;File</source>
            <translation>文件(&amp;F)</translation>
        </message>
        <message>
            <source>&amp;Files:</source>
            <translation>文件(&amp;F)：</translation>
        </message>
        <message>
            <source>&amp;Filter</source>
            <translation>筛选(&amp;F)</translation>
        </message>
        <message>
            <source>&amp;Help</source>
            <translation>帮助(&amp;H)</translation>
        </message>
        <message>
            <source>&amp;Ignore:</source>
            <translation>忽略(&amp;I)：</translation>
        </message>
        <message>
            <source>&amp;Infer Again</source>
            <translation>重新推断(&amp;I)</translation>
        </message>
        <message>
            <source>&amp;Key:</source>
            <translation>键(&amp;K)：</translation>
        </message>
        <message>
            <source>&amp;Language</source>
            <translation>语言(&amp;L)</translation>
        </message>
        <message>
            <source>&amp;Metric</source>
            <translation>指标(&amp;M)</translation>
        </message>
        <message>
            <source>&amp;Note on Case…</source>
            <translation>用例备注(&amp;N)…</translation>
        </message>
        <message>
            <source>&amp;Open…</source>
            <translation>打开(&amp;O)…</translation>
        </message>
        <message>
            <source>&amp;Paste Results</source>
            <translation>粘贴结果(&amp;P)</translation>
        </message>
        <message>
            <source>&amp;Quit</source>
            <translation>退出(&amp;Q)</translation>
        </message>
        <message>
            <source>&amp;Records at:</source>
            <translation>记录位置(&amp;R)：</translation>
        </message>
        <message>
            <source>&amp;Reload</source>
            <translation>重新加载(&amp;R)</translation>
        </message>
        <message>
            <source>&amp;Rules:</source>
            <translation>规则(&amp;R)：</translation>
        </message>
        <message>
            <source>&amp;Save Workspace</source>
            <translation>保存工作区(&amp;S)</translation>
        </message>
        <message>
            <source>&amp;Source Record</source>
            <translation>源记录(&amp;S)</translation>
        </message>
        <message>
            <source>&amp;Swap Baseline and Candidate</source>
            <translation>交换基线和候选(&amp;S)</translation>
        </message>
        <message>
            <source>&amp;Theme</source>
            <translation>主题(&amp;T)</translation>
        </message>
        <message>
            <source>&amp;Threshold</source>
            <translation>阈值(&amp;T)</translation>
        </message>
        <message>
            <source>&amp;View</source>
            <translation>视图(&amp;V)</translation>
        </message>
        <message>
            <source>(all other values)</source>
            <translation>（所有其他值）</translation>
        </message>
        <message>
            <source>(no %1)</source>
            <translation>（无 %1）</translation>
        </message>
        <message>
            <source>(none)</source>
            <translation>（无）</translation>
        </message>
        <message>
            <source>(nothing)</source>
            <translation>（无）</translation>
        </message>
        <message>
            <source>, and </source>
            <translation>，以及 </translation>
        </message>
        <message>
            <source>--leave-out: no run has a file name, commit or version like %1.</source>
            <translation>--leave-out：没有哪次运行的文件名、提交或版本与 %1 匹配。</translation>
        </message>
        <message>
            <source>; </source>
            <translation>；</translation>
        </message>
        <message>
            <source>A History</source>
            <translation>一段历史</translation>
        </message>
        <message>
            <source>A case takes the verdict of its worst metric. A group's change covers only the cases that passed on both sides.</source>
            <translation>用例的判定取其最差的指标。分组的变化只涵盖两侧均通过的用例。</translation>
        </message>
        <message>
            <source>A case's value is the median of its samples. With no baseline, nothing is judged.</source>
            <translation>用例的值是其样本的中位数。没有基线，因此不作判定。</translation>
        </message>
        <message>
            <source>A change must pass the threshold and stand out from the noise that the history shows.</source>
            <translation>变化必须超过阈值且明显超出历史噪声。</translation>
        </message>
        <message>
            <source>A check of these runs would fail.</source>
            <translation>对这些运行的检查将会失败。</translation>
        </message>
        <message>
            <source>A check of these runs would have no answer.</source>
            <translation>对这些运行的检查将没有结论。</translation>
        </message>
        <message>
            <source>A check of these runs would pass.</source>
            <translation>对这些运行的检查将会通过。</translation>
        </message>
        <message>
            <source>A line is longer than the limit of %1 MiB</source>
            <translation>有一行超过了 %1 MiB 的上限</translation>
        </message>
        <message>
            <source>A measurement, compared between runs.</source>
            <translation>测量值，在各次运行间比较。</translation>
        </message>
        <message>
            <source>A monitor file can only be added to a run that was read from a file.</source>
            <translation>监控文件只能添加到从文件读取的运行。</translation>
        </message>
        <message>
            <source>A note on %1, for the workspace and the report:</source>
            <translation>%1 的备注，将写入工作区和报告：</translation>
        </message>
        <message>
            <source>A package failed, so some of its benchmarks may not have run: %1</source>
            <translation>有包失败，其部分基准测试可能未运行：%1</translation>
        </message>
        <message>
            <source>A pattern for the names of the files, in which * stands for any text.</source>
            <translation>文件名的模式，* 代表任意文本。</translation>
        </message>
        <message>
            <source>A placeholder: its expected values are all zero.</source>
            <translation>占位条目：预期值全为零。</translation>
        </message>
        <message>
            <source>A quote in this row is never closed.</source>
            <translation>此行中有未闭合的引号。</translation>
        </message>
        <message>
            <source>A repetition failed.</source>
            <translation>有一次重复运行失败。</translation>
        </message>
        <message>
            <source>A rules file holds one YAML document, but more follows here.</source>
            <translation>规则文件只能包含一个 YAML 文档，但此处还有更多内容。</translation>
        </message>
        <message>
            <source>A run reports a debug build, whose times say little about a release build.</source>
            <translation>有运行来自调试构建，其耗时难以代表发布构建。</translation>
        </message>
        <message>
            <source>A setting in “%1” has no name.</source>
            <translation>“%1”中有一项设置没有名称。</translation>
        </message>
        <message>
            <source>A slower level becomes the baseline once it has lasted for five runs, or once “accept” in the rules names its run.</source>
            <translation>较慢的水平持续五次运行，或规则中的“accept”指定了该次运行后，才会成为基线。</translation>
        </message>
        <message>
            <source>A threshold takes the numbers “relative”, a fraction, and “absolute”.</source>
            <translation>阈值由数字“relative”（小数）和“absolute”构成。</translation>
        </message>
        <message>
            <source>A ticked part is a key. Files that differ only in the others are repeats.</source>
            <translation>勾选的部分是键。仅在其他部分不同的文件视为重复运行。</translation>
        </message>
        <message>
            <source>A value is longer than the limit of %1 MiB for a line</source>
            <translation>有一个值超过了单行 %1 MiB 的上限</translation>
        </message>
        <message>
            <source>About benchlens</source>
            <translation>关于 benchlens</translation>
        </message>
        <message>
            <source>Add --full for every metric, the groups and the method.</source>
            <translation>加上 --full 可查看每个指标、分组和方法。</translation>
        </message>
        <message>
            <source>Add a &amp;Folder as a Candidate…</source>
            <translation>将文件夹添加为候选(&amp;F)…</translation>
        </message>
        <message>
            <source>Add a Candidate</source>
            <translation>添加候选</translation>
        </message>
        <message>
            <source>Add a rule to benchlens.yaml that sets “better” to lower or higher.</source>
            <translation>请在 benchlens.yaml 中添加规则，将“better”设为 lower 或 higher。</translation>
        </message>
        <message>
            <source>Added</source>
            <translation>新增</translation>
        </message>
        <message>
            <source>After</source>
            <translation>之后</translation>
        </message>
        <message>
            <source>Against</source>
            <translation>横轴</translation>
        </message>
        <message>
            <source>Against the schema: %1 must be a list of any of %3, but is %2.</source>
            <translation>不符合 schema：%1 必须是取值于 %3 的列表，实际为 %2。</translation>
        </message>
        <message>
            <source>Against the schema: %1 must be a list of texts, but is %2.</source>
            <translation>不符合 schema：%1 必须是文本列表，实际为 %2。</translation>
        </message>
        <message>
            <source>Against the schema: %1 must be a number of 0 or more, but is %2.</source>
            <translation>不符合 schema：%1 必须是不小于 0 的数字，实际为 %2。</translation>
        </message>
        <message>
            <source>Against the schema: %1 must be a number, but is %2.</source>
            <translation>不符合 schema：%1 必须是数字，实际为 %2。</translation>
        </message>
        <message>
            <source>Against the schema: %1 must be a text, but is %2.</source>
            <translation>不符合 schema：%1 必须是文本，实际为 %2。</translation>
        </message>
        <message>
            <source>Against the schema: %1 must be a version such as 2.0.4, but is %2.</source>
            <translation>不符合 schema：%1 必须是形如 2.0.4 的版本号，实际为 %2。</translation>
        </message>
        <message>
            <source>Against the schema: %1 must be a whole number of 0 or more, but is %2.</source>
            <translation>不符合 schema：%1 必须是不小于 0 的整数，实际为 %2。</translation>
        </message>
        <message>
            <source>Against the schema: %1 must be an object, but is %2.</source>
            <translation>不符合 schema：%1 必须是对象，实际为 %2。</translation>
        </message>
        <message>
            <source>Against the schema: %1 must be one of %3, but is %2.</source>
            <translation>不符合 schema：%1 必须是 %3 之一，实际为 %2。</translation>
        </message>
        <message>
            <source>Against the schema: %1 must be true or false, but is %2.</source>
            <translation>不符合 schema：%1 必须是 true 或 false，实际为 %2。</translation>
        </message>
        <message>
            <source>Against the schema: a record has no field called %1.</source>
            <translation>不符合 schema：记录中不应有名为 %1 的字段。</translation>
        </message>
        <message>
            <source>Against the schema: a record must be an object.</source>
            <translation>不符合 schema：记录必须是对象。</translation>
        </message>
        <message>
            <source>Against the schema: the field %1 is missing.</source>
            <translation>不符合 schema：缺少字段 %1。</translation>
        </message>
        <message>
            <source>All</source>
            <translation>全部</translation>
        </message>
        <message>
            <source>All %1 changes, worst first</source>
            <translation>全部 %1 项变化，最差在前</translation>
        </message>
        <message>
            <source>All %1 values, largest first</source>
            <translation>全部 %1 个值，从大到小</translation>
        </message>
        <message>
            <source>All cases in order</source>
            <translation>全部用例的排序</translation>
        </message>
        <message>
            <source>All metrics</source>
            <translation>所有指标</translation>
        </message>
        <message>
            <source>All terms must hold. Put quotes around spaces. For example: vision model=llama* batch&gt;=8</source>
            <translation>所有条件须同时满足。含空格时请加引号。例如：vision model=llama* batch&gt;=8</translation>
        </message>
        <message>
            <source>Alternate the two sides, and take more runs with shorter samples.</source>
            <translation>请交替测量双方，增加运行次数并缩短每个样本。</translation>
        </message>
        <message>
            <source>Alternatives</source>
            <translation>备选方案</translation>
        </message>
        <message>
            <source>Alternatives are two or more files or folders, each of which holds results.</source>
            <translation>备选方案是两个或更多各自包含结果的文件或文件夹。</translation>
        </message>
        <message>
            <source>Ambiguous match: “%1” fits %2 here and %3 in the other run, which differ in keys that only one run has. They were not compared</source>
            <translation>匹配有歧义：“%1”对应此处的 %2和另一次运行中的 %3，区分它们的键只存在于一次运行中。未对其进行比较</translation>
        </message>
        <message>
            <source>Among its cases</source>
            <translation>其中的用例</translation>
        </message>
        <message>
            <source>Answer</source>
            <translation>结论</translation>
        </message>
        <message>
            <source>Archives are nested deeper than the limit of %1.</source>
            <translation>压缩包的嵌套超过了 %1 层的上限。</translation>
        </message>
        <message>
            <source>Arrange Runs</source>
            <translation>排列运行</translation>
        </message>
        <message>
            <source>Arrange Runs…</source>
            <translation>排列运行…</translation>
        </message>
        <message>
            <source>At</source>
            <translation>位置</translation>
        </message>
        <message>
            <source>Attribute</source>
            <translation>属性</translation>
        </message>
        <message>
            <source>Author</source>
            <translation>作者</translation>
        </message>
        <message>
            <source>Auto</source>
            <translation>自动</translation>
        </message>
        <message>
            <source>Baseline</source>
            <translation>基线</translation>
        </message>
        <message>
            <source>Baseline Record (%1)</source>
            <translation>基线记录（%1）</translation>
        </message>
        <message>
            <source>Baseline against candidate: %1</source>
            <translation>基线与候选对比：%1</translation>
        </message>
        <message>
            <source>Baseline: %1</source>
            <translation>基线：%1</translation>
        </message>
        <message>
            <source>Before</source>
            <translation>之前</translation>
        </message>
        <message>
            <source>Before and After</source>
            <translation>前后对比</translation>
        </message>
        <message>
            <source>Benchmark check failed</source>
            <translation>基准测试检查失败</translation>
        </message>
        <message>
            <source>Benchmark check has no answer</source>
            <translation>基准测试检查没有结论</translation>
        </message>
        <message>
            <source>Benchmark check passed</source>
            <translation>基准测试检查通过</translation>
        </message>
        <message>
            <source>Benchmark comparison</source>
            <translation>基准测试比较</translation>
        </message>
        <message>
            <source>Benchmark results</source>
            <translation>基准测试结果</translation>
        </message>
        <message>
            <source>Better</source>
            <translation>更好</translation>
        </message>
        <message>
            <source>Broken measurements that fell to zero: %1.</source>
            <translation>降为零的异常测量：%1。</translation>
        </message>
        <message>
            <source>C&amp;andidates</source>
            <translation>候选(&amp;A)</translation>
        </message>
        <message>
            <source>C&amp;lear Filters</source>
            <translation>清除筛选(&amp;L)</translation>
        </message>
        <message>
            <source>CPU</source>
            <translation>CPU</translation>
        </message>
        <message>
            <source>Cancel</source>
            <translation>取消</translation>
        </message>
        <message>
            <source>Candidate</source>
            <translation>候选</translation>
        </message>
        <message>
            <source>Candidate Record (%1)</source>
            <translation>候选记录（%1）</translation>
        </message>
        <message>
            <source>Candidate against baseline</source>
            <translation>候选与基线对比</translation>
        </message>
        <message>
            <source>Candidate: %1</source>
            <translation>候选：%1</translation>
        </message>
        <message>
            <source>Candidates: %1</source>
            <translation>候选：%1</translation>
        </message>
        <message>
            <source>Cannot read the file: %1</source>
            <translation>无法读取文件：%1</translation>
        </message>
        <message>
            <source>Cannot write the file: %1</source>
            <translation>无法写入文件：%1</translation>
        </message>
        <message>
            <source>Case</source>
            <translation>用例</translation>
        </message>
        <message>
            <source>Case &amp;Details</source>
            <translation>用例详情(&amp;D)</translation>
        </message>
        <message>
            <source>Case details</source>
            <translation>用例详情</translation>
        </message>
        <message>
            <source>Cases</source>
            <translation>用例</translation>
        </message>
        <message>
            <source>Cases that match in all variants: %1 of %2</source>
            <translation>在所有变体中匹配的用例：%1/%2</translation>
        </message>
        <message>
            <source>Cases that passed on both sides: %1 of %2. Together: %3.</source>
            <translation>两侧均通过的用例：%1/%2。合计：%3。</translation>
        </message>
        <message>
            <source>Cases to leave out</source>
            <translation>要排除的用例</translation>
        </message>
        <message>
            <source>Cases without %1 are left out.</source>
            <translation>已略去没有 %1 的用例。</translation>
        </message>
        <message>
            <source>Cases without a partner differ in %1.</source>
            <translation>未配对的用例在 %1 上不同。</translation>
        </message>
        <message>
            <source>Cases, on all metrics</source>
            <translation>用例（所有指标）</translation>
        </message>
        <message>
            <source>Cause</source>
            <translation>原因</translation>
        </message>
        <message>
            <source>Change</source>
            <translation>变化</translation>
        </message>
        <message>
            <source>Change in %</source>
            <translation>变化（%）</translation>
        </message>
        <message>
            <source>Change in %1</source>
            <translation>%1 的变化</translation>
        </message>
        <message>
            <source>Change in %1, worst first</source>
            <translation>%1 的变化，最差在前</translation>
        </message>
        <message>
            <source>Change the order of the runs, or leave some out.</source>
            <translation>更改运行的顺序，或排除部分运行。</translation>
        </message>
        <message>
            <source>Changes are measured against %1. Choose another baseline in Inputs.</source>
            <translation>变化均相对于 %1。可在“输入”中选择其他基线。</translation>
        </message>
        <message>
            <source>Changes by case</source>
            <translation>各用例的变化</translation>
        </message>
        <message>
            <source>Chart</source>
            <translation>图表</translation>
        </message>
        <message>
            <source>Charts</source>
            <translation>图表</translation>
        </message>
        <message>
            <source>Charts, as files beside it</source>
            <translation>图表（另存为旁边的文件）</translation>
        </message>
        <message>
            <source>Choose &amp;Baseline…</source>
            <translation>选择基线(&amp;B)…</translation>
        </message>
        <message>
            <source>Choose &amp;Candidate…</source>
            <translation>选择候选(&amp;C)…</translation>
        </message>
        <message>
            <source>Choose a series to see it here.</source>
            <translation>选择一个序列即可在此查看。</translation>
        </message>
        <message>
            <source>Choose another name for the report.</source>
            <translation>请为报告另选一个名称。</translation>
        </message>
        <message>
            <source>Choose the Baseline</source>
            <translation>选择基线</translation>
        </message>
        <message>
            <source>Choose the Candidate</source>
            <translation>选择候选</translation>
        </message>
        <message>
            <source>Choose two different values.</source>
            <translation>请选择两个不同的值。</translation>
        </message>
        <message>
            <source>Choose where the records are, and use at least one field as a metric.</source>
            <translation>请选择记录的位置，并至少将一个字段用作指标。</translation>
        </message>
        <message>
            <source>Clear List</source>
            <translation>清空列表</translation>
        </message>
        <message>
            <source>Clear a tick to ignore the key.</source>
            <translation>取消勾选即可忽略该键。</translation>
        </message>
        <message>
            <source>Close</source>
            <translation>关闭</translation>
        </message>
        <message>
            <source>Collapse</source>
            <translation>折叠</translation>
        </message>
        <message>
            <source>Colour</source>
            <translation>颜色</translation>
        </message>
        <message>
            <source>Columns</source>
            <translation>列</translation>
        </message>
        <message>
            <source>Columns left out: %1.</source>
            <translation>省略的列：%1。</translation>
        </message>
        <message>
            <source>Columns…</source>
            <translation>列…</translation>
        </message>
        <message>
            <source>Commit</source>
            <translation>提交</translation>
        </message>
        <message>
            <source>Commits</source>
            <translation>提交</translation>
        </message>
        <message>
            <source>Compare</source>
            <translation>比较</translation>
        </message>
        <message>
            <source>Compare by &amp;Key…</source>
            <translation>按键值比较(&amp;K)…</translation>
        </message>
        <message>
            <source>Compare by Key</source>
            <translation>按键值比较</translation>
        </message>
        <message>
            <source>Compare the Runs Before and After</source>
            <translation>比较前后的运行</translation>
        </message>
        <message>
            <source>Compare the cases that have one value of a key with those that have another. They pair up on all other keys but the ignored ones.</source>
            <translation>比较某个键取一个值的用例与取另一个值的用例。它们按其余所有未忽略的键配对。</translation>
        </message>
        <message>
            <source>Compare these two runs, judged against the noise that the history shows.</source>
            <translation>比较这两次运行，依据历史噪声判定。</translation>
        </message>
        <message>
            <source>Context</source>
            <translation>上下文</translation>
        </message>
        <message>
            <source>Cop&amp;y as Markdown</source>
            <translation>复制为 Markdown(&amp;Y)</translation>
        </message>
        <message>
            <source>Copy</source>
            <translation>复制</translation>
        </message>
        <message>
            <source>Copy Chart</source>
            <translation>复制图表</translation>
        </message>
        <message>
            <source>Copy Location</source>
            <translation>复制位置</translation>
        </message>
        <message>
            <source>Copy Rows</source>
            <translation>复制行</translation>
        </message>
        <message>
            <source>Copy as Markdown</source>
            <translation>复制为 Markdown</translation>
        </message>
        <message>
            <source>Correct the &amp;Mapping…</source>
            <translation>修正映射(&amp;M)…</translation>
        </message>
        <message>
            <source>Correct the Mapping…</source>
            <translation>修正映射…</translation>
        </message>
        <message>
            <source>Counted once: it holds the same run as %1</source>
            <translation>只计一次：与 %1 是同一次运行</translation>
        </message>
        <message>
            <source>Covers all metrics. ⚠ marks what was measured on a degraded machine.</source>
            <translation>涵盖所有指标。⚠ 表示测量时机器状态不佳。</translation>
        </message>
        <message>
            <source>Dark</source>
            <translation>深色</translation>
        </message>
        <message>
            <source>Dashes mark each case's threshold.</source>
            <translation>虚线表示各用例的阈值。</translation>
        </message>
        <message>
            <source>Dashes mark the threshold of %1.</source>
            <translation>虚线表示 %1 的阈值。</translation>
        </message>
        <message>
            <source>Date</source>
            <translation>日期</translation>
        </message>
        <message>
            <source>Default Columns</source>
            <translation>默认列</translation>
        </message>
        <message>
            <source>Degraded machine</source>
            <translation>机器状态不佳</translation>
        </message>
        <message>
            <source>Deltas</source>
            <translation>差异</translation>
        </message>
        <message>
            <source>Describes a case without identifying it.</source>
            <translation>描述用例，但不用于标识。</translation>
        </message>
        <message>
            <source>Describes the whole run, such as its machine or date.</source>
            <translation>描述整次运行，例如机器或日期。</translation>
        </message>
        <message>
            <source>Detectable</source>
            <translation>可检测</translation>
        </message>
        <message>
            <source>Difference</source>
            <translation>差值</translation>
        </message>
        <message>
            <source>Dismiss</source>
            <translation>关闭</translation>
        </message>
        <message>
            <source>Don’t Judge</source>
            <translation>不判定</translation>
        </message>
        <message>
            <source>Double-click to show all</source>
            <translation>双击显示全部</translation>
        </message>
        <message>
            <source>Drifting without a step</source>
            <translation>漂移但无阶跃</translation>
        </message>
        <message>
            <source>Drop a run here, or click to choose</source>
            <translation>将运行拖放到此处，或单击选择</translation>
        </message>
        <message>
            <source>Drop a run here, or click, to put it on this side.</source>
            <translation>将运行拖放到此处或单击，以放到这一侧。</translation>
        </message>
        <message>
            <source>Drop files or folders here, or click, to add candidates.</source>
            <translation>将文件或文件夹拖到此处或单击，以添加候选。</translation>
        </message>
        <message>
            <source>Duration</source>
            <translation>耗时</translation>
        </message>
        <message>
            <source>Each bar is scaled to the largest of its unit.</source>
            <translation>每个条形按同单位的最大值缩放。</translation>
        </message>
        <message>
            <source>Each baseline is the median of the runs since that series' last step.</source>
            <translation>每个基线是该序列自上次阶跃以来各次运行的中位数。</translation>
        </message>
        <message>
            <source>Each metric per %1</source>
            <translation>按 %1 列出的各指标</translation>
        </message>
        <message>
            <source>Each metric per variant</source>
            <translation>各变体的各项指标</translation>
        </message>
        <message>
            <source>Each run against the series' first level</source>
            <translation>各次运行相对于序列初始水平的变化</translation>
        </message>
        <message>
            <source>Each value of %1 is a variant.</source>
            <translation>%1 的每个值是一个变体。</translation>
        </message>
        <message>
            <source>Edit &amp;Rules…</source>
            <translation>编辑规则(&amp;R)…</translation>
        </message>
        <message>
            <source>Edit Rules…</source>
            <translation>编辑规则…</translation>
        </message>
        <message>
            <source>Entries without room here: %1. Point at the chart for their names.</source>
            <translation>此处放不下的条目：%1。将指针移到图表上可查看名称。</translation>
        </message>
        <message>
            <source>Events</source>
            <translation>事件</translation>
        </message>
        <message>
            <source>Events of %1</source>
            <translation>%1 的事件</translation>
        </message>
        <message>
            <source>Events of the other cases</source>
            <translation>其他用例的事件</translation>
        </message>
        <message>
            <source>Events, newest first</source>
            <translation>事件，最新在前</translation>
        </message>
        <message>
            <source>Every run is left out, so there is no history.</source>
            <translation>所有运行均被排除，因此没有历史。</translation>
        </message>
        <message>
            <source>Evidence</source>
            <translation>依据</translation>
        </message>
        <message>
            <source>Expand</source>
            <translation>展开</translation>
        </message>
        <message>
            <source>Export</source>
            <translation>导出</translation>
        </message>
        <message>
            <source>Export &amp;HTML…</source>
            <translation>导出 HTML(&amp;H)…</translation>
        </message>
        <message>
            <source>Export &amp;JSON…</source>
            <translation>导出 JSON(&amp;J)…</translation>
        </message>
        <message>
            <source>Export &amp;Markdown…</source>
            <translation>导出 Markdown(&amp;M)…</translation>
        </message>
        <message>
            <source>Export CS&amp;V…</source>
            <translation>导出 CSV(&amp;V)…</translation>
        </message>
        <message>
            <source>Export Markdown</source>
            <translation>导出 Markdown</translation>
        </message>
        <message>
            <source>Export…</source>
            <translation>导出…</translation>
        </message>
        <message>
            <source>Failing cases</source>
            <translation>未通过的用例</translation>
        </message>
        <message>
            <source>Failing in the newest run</source>
            <translation>在最新运行中失败</translation>
        </message>
        <message>
            <source>Failures</source>
            <translation>失败</translation>
        </message>
        <message>
            <source>Failures and worst regressions</source>
            <translation>失败和最严重的退化</translation>
        </message>
        <message>
            <source>Fastest</source>
            <translation>最快</translation>
        </message>
        <message>
            <source>Field</source>
            <translation>字段</translation>
        </message>
        <message>
            <source>Fields</source>
            <translation>字段</translation>
        </message>
        <message>
            <source>File</source>
            <translation>文件</translation>
        </message>
        <message>
            <source>Files</source>
            <translation>文件</translation>
        </message>
        <message>
            <source>Filter</source>
            <translation>筛选</translation>
        </message>
        <message>
            <source>Filter: word, key=glob, metric&lt;500ms</source>
            <translation>筛选：词、key=glob、metric&lt;500ms</translation>
        </message>
        <message>
            <source>Fix the file or run it again; --allow-problems passes without them.</source>
            <translation>请修复文件或重新运行；使用 --allow-problems 可在缺少它们时通过。</translation>
        </message>
        <message>
            <source>Fixed</source>
            <translation>已修复</translation>
        </message>
        <message>
            <source>For a deliberate removal, add --fail-on regressed,failed; for a rename, an alias in the rules; for one shard of a suite, a --filter.</source>
            <translation>有意删除时请加 --fail-on regressed,failed；重命名时请在规则中加别名；只运行套件的一个分片时请用 --filter。</translation>
        </message>
        <message>
            <source>For a group: the total where the metric adds up, else the geometric mean, of the cases that passed on both sides.</source>
            <translation>对于分组：取两侧均通过的用例，指标可累加时为总和，否则为几何平均值。</translation>
        </message>
        <message>
            <source>For a group: the total where the metric adds up, else the geometric mean.</source>
            <translation>对于分组：指标可累加时为总和，否则为几何平均值。</translation>
        </message>
        <message>
            <source>Format</source>
            <translation>格式</translation>
        </message>
        <message>
            <source>Four Alternatives</source>
            <translation>四个备选方案</translation>
        </message>
        <message>
            <source>Free RAM</source>
            <translation>可用内存</translation>
        </message>
        <message>
            <source>GPU</source>
            <translation>GPU</translation>
        </message>
        <message>
            <source>Geometric mean</source>
            <translation>几何平均值</translation>
        </message>
        <message>
            <source>Geometric mean of %1</source>
            <translation>%1 几何平均值</translation>
        </message>
        <message>
            <source>Give either --example or paths, not both.</source>
            <translation>--example 和路径不能同时给出。</translation>
        </message>
        <message>
            <source>Group</source>
            <translation>分组</translation>
        </message>
        <message>
            <source>Group by</source>
            <translation>分组依据</translation>
        </message>
        <message>
            <source>Groups</source>
            <translation>分组</translation>
        </message>
        <message>
            <source>Health</source>
            <translation>机器状态</translation>
        </message>
        <message>
            <source>Heat Map</source>
            <translation>热力图</translation>
        </message>
        <message>
            <source>Hide</source>
            <translation>隐藏</translation>
        </message>
        <message>
            <source>Higher</source>
            <translation>较高</translation>
        </message>
        <message>
            <source>Highest</source>
            <translation>最高</translation>
        </message>
        <message>
            <source>Highest %1</source>
            <translation>%1 最高的用例</translation>
        </message>
        <message>
            <source>History</source>
            <translation>历史</translation>
        </message>
        <message>
            <source>History from %1 to %2</source>
            <translation>从 %1 到 %2 的历史</translation>
        </message>
        <message>
            <source>History of a series</source>
            <translation>序列的历史</translation>
        </message>
        <message>
            <source>How far a value must move to count. Type a percentage, or clear the box to use the thresholds of the format and the rules.</source>
            <translation>值变化多少才算数。请输入百分比，或清空此框以使用格式和规则中的阈值。</translation>
        </message>
        <message>
            <source>Identifies a case. Records with equal keys are samples of one case.</source>
            <translation>标识用例。键相同的记录是同一用例的样本。</translation>
        </message>
        <message>
            <source>Ignore</source>
            <translation>忽略</translation>
        </message>
        <message>
            <source>Ignored keys: %1.</source>
            <translation>已忽略的键：%1。</translation>
        </message>
        <message>
            <source>Improvements</source>
            <translation>改善</translation>
        </message>
        <message>
            <source>In %1.</source>
            <translation>指标 %1。</translation>
        </message>
        <message>
            <source>In all, %1 removed cases look renamed.</source>
            <translation>共有 %1 个移除的用例疑似改了名。</translation>
        </message>
        <message>
            <source>Include</source>
            <translation>包含</translation>
        </message>
        <message>
            <source>Inconclusive</source>
            <translation>不确定</translation>
        </message>
        <message>
            <source>Inferred: %1</source>
            <translation>推断结果：%1</translation>
        </message>
        <message>
            <source>Inferred: the top of the file</source>
            <translation>推断结果：文件顶层</translation>
        </message>
        <message>
            <source>Inputs</source>
            <translation>输入</translation>
        </message>
        <message>
            <source>Interval</source>
            <translation>区间</translation>
        </message>
        <message>
            <source>It lies beside the folders that are compared</source>
            <translation>它位于被比较的文件夹之外</translation>
        </message>
        <message>
            <source>It takes at least %1 runs to find a step, and this history has %2.</source>
            <translation>至少需要 %1 次运行才能发现阶跃，而此历史只有 %2 次。</translation>
        </message>
        <message>
            <source>It tells the variants apart, or only some of them have it.</source>
            <translation>它用于区分变体，或只有部分变体具有它。</translation>
        </message>
        <message>
            <source>Joining the files gives %1 points, and the limit is %2.</source>
            <translation>连接这些文件会得到 %1 个点，上限为 %2。</translation>
        </message>
        <message>
            <source>Judged %1 of %2, on %3.</source>
            <translation>已判定 %2中的 %1 个，依据 %3。</translation>
        </message>
        <message>
            <source>Judged %1 of %2.</source>
            <translation>已判定 %2中的 %1 个。</translation>
        </message>
        <message>
            <source>Key</source>
            <translation>键</translation>
        </message>
        <message>
            <source>Key that differs</source>
            <translation>存在差异的键</translation>
        </message>
        <message>
            <source>Keys</source>
            <translation>键</translation>
        </message>
        <message>
            <source>Keys and attributes of the case</source>
            <translation>用例的键和属性</translation>
        </message>
        <message>
            <source>Keys from its name</source>
            <translation>来自名称的键</translation>
        </message>
        <message>
            <source>Keys from the names of files and folders: %1.</source>
            <translation>来自文件和文件夹名称的键：%1。</translation>
        </message>
        <message>
            <source>Keys identify a case and metrics are compared. Corrections are in bold.</source>
            <translation>键用于标识用例，指标用于比较。修正项以粗体显示。</translation>
        </message>
        <message>
            <source>Keys taken from names</source>
            <translation>从名称中提取的键</translation>
        </message>
        <message>
            <source>Keys to ignore</source>
            <translation>要忽略的键</translation>
        </message>
        <message>
            <source>Kind</source>
            <translation>类型</translation>
        </message>
        <message>
            <source>Largest %1</source>
            <translation>%1 最大的用例</translation>
        </message>
        <message>
            <source>Largest parts of the change in total %1</source>
            <translation>%1 总和变化的主要来源</translation>
        </message>
        <message>
            <source>Largest step</source>
            <translation>最大阶跃</translation>
        </message>
        <message>
            <source>Last change</source>
            <translation>最近变化</translation>
        </message>
        <message>
            <source>Latest</source>
            <translation>最新</translation>
        </message>
        <message>
            <source>Left out because their unit differs: %1. Filter for them to see them.</source>
            <translation>因单位不同而省略：%1。筛选后即可查看。</translation>
        </message>
        <message>
            <source>Left out because they failed: %1.</source>
            <translation>因失败而省略：%1。</translation>
        </message>
        <message>
            <source>Left out because they have nothing to be compared with: %1.</source>
            <translation>因没有比较对象而省略：%1。</translation>
        </message>
        <message>
            <source>Left out because they lack a number for one of the axes: %1.</source>
            <translation>因缺少某个坐标轴的数值而省略：%1。</translation>
        </message>
        <message>
            <source>Left out.</source>
            <translation>不使用。</translation>
        </message>
        <message>
            <source>Let through by --allow-problems: %1 problem that lost results.</source>
            <translation>由 --allow-problems 放行：%1 个导致结果丢失的问题。</translation>
        </message>
        <message>
            <source>Let through by --allow-problems: %1 problems that lost results.</source>
            <translation>由 --allow-problems 放行：%1 个导致结果丢失的问题。</translation>
        </message>
        <message>
            <source>Let through by --fail-on: %1.</source>
            <translation>由 --fail-on 放行：%1。</translation>
        </message>
        <message>
            <source>Let through by “fail_on” in the rules: %1.</source>
            <translation>由规则中的“fail_on”放行：%1。</translation>
        </message>
        <message>
            <source>Level</source>
            <translation>水平</translation>
        </message>
        <message>
            <source>Light</source>
            <translation>浅色</translation>
        </message>
        <message>
            <source>Limit on x</source>
            <translation>x 限值</translation>
        </message>
        <message>
            <source>Limit on y</source>
            <translation>y 限值</translation>
        </message>
        <message>
            <source>Line</source>
            <translation>行</translation>
        </message>
        <message>
            <source>Line %1: %2</source>
            <translation>第 %1 行：%2</translation>
        </message>
        <message>
            <source>Lines of the file</source>
            <translation>文件中的行</translation>
        </message>
        <message>
            <source>Locate %1</source>
            <translation>查找 %1</translation>
        </message>
        <message>
            <source>Locate…</source>
            <translation>查找…</translation>
        </message>
        <message>
            <source>Log x</source>
            <translation>对数 x</translation>
        </message>
        <message>
            <source>Log y</source>
            <translation>对数 y</translation>
        </message>
        <message>
            <source>Logarithmic horizontal axis</source>
            <translation>对数横轴</translation>
        </message>
        <message>
            <source>Logarithmic vertical axis</source>
            <translation>对数纵轴</translation>
        </message>
        <message>
            <source>Long tables are cut short here. The JSON and CSV formats hold every row.</source>
            <translation>此处的长表格已截短。JSON 和 CSV 格式包含所有行。</translation>
        </message>
        <message>
            <source>Long texts are shortened at … to fit a comment.</source>
            <translation>为适应评论长度，长文本已在 … 处截短。</translation>
        </message>
        <message>
            <source>Lower</source>
            <translation>较低</translation>
        </message>
        <message>
            <source>Lowest</source>
            <translation>最低</translation>
        </message>
        <message>
            <source>Machine health</source>
            <translation>机器状态</translation>
        </message>
        <message>
            <source>Many cases moved both ways (%1 slower and %2 faster, of %3), as they do on a noisy machine, and one run a side cannot show the noise between runs. For a firm answer, run each side five to ten times, taking turns, and compare all the runs.</source>
            <translation>许多用例的变化有快有慢（%3 个中 %1 个变慢、%2 个变快），这在噪声大的机器上很常见，而每侧一次运行无法反映运行间噪声。要得到可靠结论，请将两侧交替运行五到十次，再比较全部运行。</translation>
        </message>
        <message>
            <source>Mapping</source>
            <translation>映射</translation>
        </message>
        <message>
            <source>Markdown</source>
            <translation>Markdown</translation>
        </message>
        <message>
            <source>Match on</source>
            <translation>匹配依据</translation>
        </message>
        <message>
            <source>Matched</source>
            <translation>已配对</translation>
        </message>
        <message>
            <source>Matrix</source>
            <translation>矩阵</translation>
        </message>
        <message>
            <source>Measure both sides again in turns, as “benchlens-cli run” does.</source>
            <translation>请像“benchlens-cli run”那样交替地重新测量双方。</translation>
        </message>
        <message>
            <source>Measured</source>
            <translation>已测量</translation>
        </message>
        <message>
            <source>Median</source>
            <translation>中位数</translation>
        </message>
        <message>
            <source>Memory pressure</source>
            <translation>内存压力</translation>
        </message>
        <message>
            <source>Merge keys are nested past the limit of %1.</source>
            <translation>合并键的嵌套超过了 %1 层的上限。</translation>
        </message>
        <message>
            <source>Method</source>
            <translation>方法</translation>
        </message>
        <message>
            <source>Metric</source>
            <translation>指标</translation>
        </message>
        <message>
            <source>Metric of the history</source>
            <translation>历史的指标</translation>
        </message>
        <message>
            <source>Metrics of the case</source>
            <translation>用例的指标</translation>
        </message>
        <message>
            <source>Metrics that only one of the formats has: %1.</source>
            <translation>仅一种格式具有的指标：%1。</translation>
        </message>
        <message>
            <source>Middle half</source>
            <translation>四分位区间</translation>
        </message>
        <message>
            <source>Models</source>
            <translation>模型</translation>
        </message>
        <message>
            <source>More Metrics</source>
            <translation>更多指标</translation>
        </message>
        <message>
            <source>More about the case</source>
            <translation>用例的更多信息</translation>
        </message>
        <message>
            <source>More candidates</source>
            <translation>更多候选</translation>
        </message>
        <message>
            <source>More metrics</source>
            <translation>更多指标</translation>
        </message>
        <message>
            <source>Move &amp;Down</source>
            <translation>下移(&amp;D)</translation>
        </message>
        <message>
            <source>Move &amp;Up</source>
            <translation>上移(&amp;U)</translation>
        </message>
        <message>
            <source>Moved</source>
            <translation>有变动</translation>
        </message>
        <message>
            <source>Name</source>
            <translation>名称</translation>
        </message>
        <message>
            <source>No answer</source>
            <translation>没有结论</translation>
        </message>
        <message>
            <source>No benchmark results found. benchlens reads %1</source>
            <translation>未找到基准测试结果。benchlens 可读取 %1</translation>
        </message>
        <message>
            <source>No benchmark results of a known format. To define one, add a mapping with “lines” or “has” to benchlens.yaml, as docs/formats.md shows. benchlens reads %1</source>
            <translation>没有已知格式的基准测试结果。要定义格式，请按 docs/formats.md 所示，在 benchlens.yaml 中添加带“lines”或“has”的映射。benchlens 可读取 %1</translation>
        </message>
        <message>
            <source>No case has both %1 and %2.</source>
            <translation>没有用例同时具有 %1 和 %2。</translation>
        </message>
        <message>
            <source>No case has the key “%1”. The keys are: %2.</source>
            <translation>没有用例具有键“%1”。现有的键：%2。</translation>
        </message>
        <message>
            <source>No case has the key “%1”; the nearest is “%2”</source>
            <translation>没有用例具有键“%1”；最接近的是“%2”</translation>
        </message>
        <message>
            <source>No case is on both sides. Check that the files are runs of one suite, or pair the cases with --ignore-key or an alias in the rules.</source>
            <translation>没有用例同时出现在双方。请确认这些文件是同一套件的运行，或用 --ignore-key 或规则中的别名来配对用例。</translation>
        </message>
        <message>
            <source>No case matches the filter.</source>
            <translation>没有符合筛选条件的用例。</translation>
        </message>
        <message>
            <source>No case matches “%1”</source>
            <translation>没有匹配“%1”的用例</translation>
        </message>
        <message>
            <source>No case passed on both sides, so no value was judged. Compare with a baseline in which they pass.</source>
            <translation>没有用例在双方都通过，因此未判定任何值。请与这些用例能通过的基线比较。</translation>
        </message>
        <message>
            <source>No case passes the filter.</source>
            <translation>没有符合筛选条件的用例。</translation>
        </message>
        <message>
            <source>No case passes the filters.</source>
            <translation>没有符合筛选条件的用例。</translation>
        </message>
        <message>
            <source>No case shown has a value on both sides.</source>
            <translation>显示的用例中没有两侧均有值的。</translation>
        </message>
        <message>
            <source>No cases pair up, as other keys differ too.</source>
            <translation>其他键也不同，因此没有用例能配对。</translation>
        </message>
        <message>
            <source>No cases pair up. Ignore what differs as well: %1.</source>
            <translation>没有用例能配对。请一并忽略其他不同之处：%1。</translation>
        </message>
        <message>
            <source>No clear regressions</source>
            <translation>没有明确的退化</translation>
        </message>
        <message>
            <source>No file was given</source>
            <translation>未指定文件</translation>
        </message>
        <message>
            <source>No key has more than one value here. A pattern under “keys” in the rules can take one from the names of cases or files.</source>
            <translation>此处没有具有多个值的键。可在规则的“keys”下用模式从用例名或文件名中提取键。</translation>
        </message>
        <message>
            <source>No measurement is found this way.</source>
            <translation>按此设置找不到测量值。</translation>
        </message>
        <message>
            <source>No measurement was found under “%1”, where a mapping expects the records.</source>
            <translation>映射指定记录位于“%1”，但该处未找到测量值。</translation>
        </message>
        <message>
            <source>No pair of runs has finished yet.</source>
            <translation>尚无已完成的成对运行。</translation>
        </message>
        <message>
            <source>No regressions</source>
            <translation>没有退化</translation>
        </message>
        <message>
            <source>No request completed.</source>
            <translation>没有请求完成。</translation>
        </message>
        <message>
            <source>No results, unlike the baseline's file of this name</source>
            <translation>没有结果，而基线中的同名文件有</translation>
        </message>
        <message>
            <source>No results, unlike the files named like it</source>
            <translation>没有结果，而名称相似的文件有</translation>
        </message>
        <message>
            <source>No selected case has a metric on both sides. Widen the filter, or pair two names for one metric with an alias in the rules.</source>
            <translation>所选用例没有双方都有的指标。请放宽筛选，或用规则中的别名将同一指标的两个名称配对。</translation>
        </message>
        <message>
            <source>No step for the worse in %1 series over %2 runs.</source>
            <translation>在 %2 次运行的 %1 个序列中没有变差的阶跃。</translation>
        </message>
        <message>
            <source>No steps in %1 series over %2 runs.</source>
            <translation>%1 个序列在 %2 次运行中没有阶跃。</translation>
        </message>
        <message>
            <source>No test ran on a degraded machine.</source>
            <translation>没有测试在机器状态不佳时运行。</translation>
        </message>
        <message>
            <source>No value can meet this rule: its min is above its max.</source>
            <translation>任何值都无法满足此规则：min 大于 max。</translation>
        </message>
        <message>
            <source>Noise</source>
            <translation>噪声</translation>
        </message>
        <message>
            <source>Noise band (95% of runs)</source>
            <translation>噪声带（95% 的运行）</translation>
        </message>
        <message>
            <source>None of the cases shown has a value of %1.</source>
            <translation>显示的用例均没有 %1 的值。</translation>
        </message>
        <message>
            <source>Not a JSON record: “%1”</source>
            <translation>不是 JSON 记录：“%1”</translation>
        </message>
        <message>
            <source>Not judged</source>
            <translation>不判定</translation>
        </message>
        <message>
            <source>Not valid JSON: %1</source>
            <translation>JSON 无效：%1</translation>
        </message>
        <message>
            <source>Not valid JSON: the line starts with “%1”</source>
            <translation>JSON 无效：该行以“%1”开头</translation>
        </message>
        <message>
            <source>Not valid XML: %1</source>
            <translation>不是有效的 XML：%1</translation>
        </message>
        <message>
            <source>Not valid YAML: %1</source>
            <translation>YAML 无效：%1</translation>
        </message>
        <message>
            <source>Not valid YAML: %1; reading stopped here</source>
            <translation>YAML 无效：%1；读取到此为止</translation>
        </message>
        <message>
            <source>Note</source>
            <translation>备注</translation>
        </message>
        <message>
            <source>Notes</source>
            <translation>备注</translation>
        </message>
        <message>
            <source>Note…</source>
            <translation>备注…</translation>
        </message>
        <message>
            <source>Nothing is open.</source>
            <translation>未打开任何内容。</translation>
        </message>
        <message>
            <source>Nothing was judged, since it is not known which way is better for %1.</source>
            <translation>未作任何判定，因为不知道 %1 哪个方向更好。</translation>
        </message>
        <message>
            <source>Nothing was measured.</source>
            <translation>没有测量值。</translation>
        </message>
        <message>
            <source>Oldest first. Drag a run to move it, and untick it to leave it out. At least two must stay.</source>
            <translation>最早的在前。拖动可移动运行，取消勾选可将其排除。至少须保留两次运行。</translation>
        </message>
        <message>
            <source>One run has more files than the limit of %1.</source>
            <translation>一次运行的文件数超过了 %1 的上限。</translation>
        </message>
        <message>
            <source>Only %1 of %2 requests completed, and the latencies leave the others out.</source>
            <translation>%2 个请求中仅 %1 个完成，延迟数据不含其余请求。</translation>
        </message>
        <message>
            <source>Only cases that match “%1” count.</source>
            <translation>仅计入匹配“%1”的用例。</translation>
        </message>
        <message>
            <source>Only cases that match: %1</source>
            <translation>仅含匹配以下条件的用例：%1</translation>
        </message>
        <message>
            <source>Only cases with these verdicts: %1</source>
            <translation>仅含以下判定的用例：%1</translation>
        </message>
        <message>
            <source>Only these metrics count: %1.</source>
            <translation>仅计入这些指标：%1。</translation>
        </message>
        <message>
            <source>Open &amp;Folder…</source>
            <translation>打开文件夹(&amp;F)…</translation>
        </message>
        <message>
            <source>Open Files…</source>
            <translation>打开文件…</translation>
        </message>
        <message>
            <source>Open Folder</source>
            <translation>打开文件夹</translation>
        </message>
        <message>
            <source>Open Folder…</source>
            <translation>打开文件夹…</translation>
        </message>
        <message>
            <source>Open Rece&amp;nt</source>
            <translation>最近打开(&amp;N)</translation>
        </message>
        <message>
            <source>Open Runs or a Workspace</source>
            <translation>打开运行或工作区</translation>
        </message>
        <message>
            <source>Open an Exam&amp;ple</source>
            <translation>打开示例(&amp;P)</translation>
        </message>
        <message>
            <source>Open on %1</source>
            <translation>在 %1 上打开</translation>
        </message>
        <message>
            <source>Open three or more runs, or a folder of them, to see what changed when.</source>
            <translation>打开三次或更多运行（或其所在文件夹），即可查看何时发生了什么变化。</translation>
        </message>
        <message>
            <source>Or judge by a quieter metric alone, with --metric: %1.</source>
            <translation>或用 --metric 只按噪声更小的指标判定：%1。</translation>
        </message>
        <message>
            <source>Or try an example:</source>
            <translation>或试试示例：</translation>
        </message>
        <message>
            <source>Order by &amp;Name</source>
            <translation>按名称排序(&amp;N)</translation>
        </message>
        <message>
            <source>Order by &amp;Time</source>
            <translation>按时间排序(&amp;T)</translation>
        </message>
        <message>
            <source>Other cases</source>
            <translation>其他用例</translation>
        </message>
        <message>
            <source>Other names for the same thing</source>
            <translation>同一对象的其他名称</translation>
        </message>
        <message>
            <source>Other numbers of unknown meaning moved too: %1.</source>
            <translation>其他含义未知的数值也有变化：%1。</translation>
        </message>
        <message>
            <source>Outcome</source>
            <translation>状态</translation>
        </message>
        <message>
            <source>Overview</source>
            <translation>概览</translation>
        </message>
        <message>
            <source>Pair Them</source>
            <translation>配对</translation>
        </message>
        <message>
            <source>Paired. To have the command line pair them too, save the rules under Compare, Edit Rules.</source>
            <translation>已配对。若要让命令行也这样配对，请在“比较”菜单的“编辑规则”中保存规则。</translation>
        </message>
        <message>
            <source>Panels</source>
            <translation>分图</translation>
        </message>
        <message>
            <source>Panels %1 to %2 of %3</source>
            <translation>分图 %1 至 %2，共 %3 个</translation>
        </message>
        <message>
            <source>Pareto front</source>
            <translation>帕累托前沿</translation>
        </message>
        <message>
            <source>Pareto front (%1 of %2 points): %3</source>
            <translation>帕累托前沿（%2 个点中的 %1 个）：%3</translation>
        </message>
        <message>
            <source>Part</source>
            <translation>部分</translation>
        </message>
        <message>
            <source>Part of the names</source>
            <translation>名称的部分</translation>
        </message>
        <message>
            <source>Parts</source>
            <translation>组成部分</translation>
        </message>
        <message>
            <source>Parts of %1</source>
            <translation>%1 的组成部分</translation>
        </message>
        <message>
            <source>Parts of one run</source>
            <translation>同一次运行的各部分</translation>
        </message>
        <message>
            <source>Pasted text</source>
            <translation>粘贴的文本</translation>
        </message>
        <message>
            <source>Per %1: %2</source>
            <translation>按 %1：%2</translation>
        </message>
        <message>
            <source>Points that lost requests or took no time, and so look better than they are: %1.</source>
            <translation>丢失了请求或耗时为零、因而看起来比实际更好的点：%1。</translation>
        </message>
        <message>
            <source>Possible renames (an alias in the rules pairs them)</source>
            <translation>可能的重命名（可在规则中用别名配对）</translation>
        </message>
        <message>
            <source>Preview</source>
            <translation>预览</translation>
        </message>
        <message>
            <source>Preview: %1</source>
            <translation>预览：%1</translation>
        </message>
        <message>
            <source>Problems</source>
            <translation>问题</translation>
        </message>
        <message>
            <source>Problems: %1. Notes: %2.</source>
            <translation>问题：%1。提示：%2。</translation>
        </message>
        <message>
            <source>Progress</source>
            <translation>进度</translation>
        </message>
        <message>
            <source>Raise --budget or --max-runs.</source>
            <translation>请提高 --budget 或 --max-runs。</translation>
        </message>
        <message>
            <source>Range</source>
            <translation>范围</translation>
        </message>
        <message>
            <source>Rank</source>
            <translation>排名</translation>
        </message>
        <message>
            <source>Ranking by %1</source>
            <translation>按 %1 排名</translation>
        </message>
        <message>
            <source>Reading…</source>
            <translation>正在读取…</translation>
        </message>
        <message>
            <source>Recent</source>
            <translation>最近打开</translation>
        </message>
        <message>
            <source>Regressions</source>
            <translation>退化</translation>
        </message>
        <message>
            <source>Regressions only</source>
            <translation>仅退化</translation>
        </message>
        <message>
            <source>Reload &amp;When Files Change</source>
            <translation>文件更改时重新加载(&amp;W)</translation>
        </message>
        <message>
            <source>Remark</source>
            <translation>说明</translation>
        </message>
        <message>
            <source>Remove</source>
            <translation>移除</translation>
        </message>
        <message>
            <source>Removed</source>
            <translation>移除</translation>
        </message>
        <message>
            <source>Removed, added or still failing</source>
            <translation>移除、新增或仍失败</translation>
        </message>
        <message>
            <source>Rename Variant</source>
            <translation>重命名变体</translation>
        </message>
        <message>
            <source>Repeats</source>
            <translation>重复运行</translation>
        </message>
        <message>
            <source>Reset Ma&amp;tching</source>
            <translation>重置匹配(&amp;T)</translation>
        </message>
        <message>
            <source>Results were lost in %1 places, first: %2.</source>
            <translation>有 %1 处丢失了结果，第一处：%2。</translation>
        </message>
        <message>
            <source>Results were lost: %1.</source>
            <translation>结果丢失：%1。</translation>
        </message>
        <message>
            <source>Rows</source>
            <translation>行</translation>
        </message>
        <message>
            <source>Rule</source>
            <translation>规则</translation>
        </message>
        <message>
            <source>Rules</source>
            <translation>规则</translation>
        </message>
        <message>
            <source>Rules from %1.</source>
            <translation>规则来自 %1。</translation>
        </message>
        <message>
            <source>Run</source>
            <translation>运行</translation>
        </message>
        <message>
            <source>Run %1</source>
            <translation>运行 %1</translation>
        </message>
        <message>
            <source>Run “benchlens-cli init” on the file, and in benchlens.yaml set “better” to lower, higher or none.</source>
            <translation>请对该文件运行“benchlens-cli init”，并在 benchlens.yaml 中将“better”设为 lower、higher 或 none。</translation>
        </message>
        <message>
            <source>Run: %1</source>
            <translation>运行：%1</translation>
        </message>
        <message>
            <source>Runs</source>
            <translation>运行</translation>
        </message>
        <message>
            <source>Runs of one side are taken as repeats although they differ in %1.</source>
            <translation>同一侧的各次运行虽然 %1 不同，仍被视为重复测量。</translation>
        </message>
        <message>
            <source>Runs of the history, judged against the noise that it shows.</source>
            <translation>历史中的运行，依据历史噪声判定。</translation>
        </message>
        <message>
            <source>Runs, oldest first</source>
            <translation>运行，最早在前</translation>
        </message>
        <message>
            <source>Samples</source>
            <translation>样本</translation>
        </message>
        <message>
            <source>Samples of %1</source>
            <translation>%1 的样本</translation>
        </message>
        <message>
            <source>Samples that are not finite, or a time of -1, are left out: %1, the first of them in “%2”</source>
            <translation>已省略不是有限数值或耗时为 -1 的样本：%1 个，第一个位于“%2”</translation>
        </message>
        <message>
            <source>Save Chart</source>
            <translation>保存图表</translation>
        </message>
        <message>
            <source>Save Chart as PNG…</source>
            <translation>将图表保存为 PNG…</translation>
        </message>
        <message>
            <source>Save Chart as SVG…</source>
            <translation>将图表保存为 SVG…</translation>
        </message>
        <message>
            <source>Save Workspace</source>
            <translation>保存工作区</translation>
        </message>
        <message>
            <source>Save Workspace &amp;As…</source>
            <translation>工作区另存为(&amp;A)…</translation>
        </message>
        <message>
            <source>Save to benchlens.yaml</source>
            <translation>保存到 benchlens.yaml</translation>
        </message>
        <message>
            <source>Saved %1</source>
            <translation>已保存 %1</translation>
        </message>
        <message>
            <source>Saved in %1.</source>
            <translation>已保存到 %1。</translation>
        </message>
        <message>
            <source>Saves these choices in the rules, which the command line uses too.</source>
            <translation>将这些选择保存到规则中，命令行也会使用这些规则。</translation>
        </message>
        <message>
            <source>Save…</source>
            <translation>保存…</translation>
        </message>
        <message>
            <source>Says whether the record passed, failed or was skipped.</source>
            <translation>表明该记录是通过、失败还是跳过。</translation>
        </message>
        <message>
            <source>Scores, and rows whose mean shows more, have their means as values.</source>
            <translation>评分以及均值更能说明问题的行，以均值作为其值。</translation>
        </message>
        <message>
            <source>See what really changed between benchmark runs.</source>
            <translation>看清基准测试各次运行之间的真实变化。</translation>
        </message>
        <message>
            <source>Select a case to see its metrics, samples and stages.</source>
            <translation>选择一个用例以查看其指标、样本和阶段。</translation>
        </message>
        <message>
            <source>Series</source>
            <translation>序列</translation>
        </message>
        <message>
            <source>Setting</source>
            <translation>设置</translation>
        </message>
        <message>
            <source>Show</source>
            <translation>显示</translation>
        </message>
        <message>
            <source>Show All</source>
            <translation>显示全部</translation>
        </message>
        <message>
            <source>Show All Series</source>
            <translation>显示所有序列</translation>
        </message>
        <message>
            <source>Show In</source>
            <translation>显示于</translation>
        </message>
        <message>
            <source>Show Only</source>
            <translation>仅显示</translation>
        </message>
        <message>
            <source>Show only: %1</source>
            <translation>仅显示：%1</translation>
        </message>
        <message>
            <source>Since</source>
            <translation>起始</translation>
        </message>
        <message>
            <source>Size</source>
            <translation>大小</translation>
        </message>
        <message>
            <source>Skipped</source>
            <translation>已跳过</translation>
        </message>
        <message>
            <source>Skipped a line of text that is not a row of the table.</source>
            <translation>已跳过一行不属于表格的文本。</translation>
        </message>
        <message>
            <source>Skipped files: %1</source>
            <translation>跳过的文件：%1</translation>
        </message>
        <message>
            <source>Skipped files: %1.</source>
            <translation>跳过的文件：%1。</translation>
        </message>
        <message>
            <source>Skipped text around the records: “%1”</source>
            <translation>已跳过记录周围的文本：“%1”</translation>
        </message>
        <message>
            <source>Skipped the text above the table's header.</source>
            <translation>已跳过表头上方的文本。</translation>
        </message>
        <message>
            <source>Skipped, since it is a binary file.</source>
            <translation>已跳过，因为它是二进制文件。</translation>
        </message>
        <message>
            <source>Skipped, since it is not a regular file.</source>
            <translation>已跳过，因为它不是普通文件。</translation>
        </message>
        <message>
            <source>Skipped: it holds no results of its own</source>
            <translation>已跳过：它本身不含结果</translation>
        </message>
        <message>
            <source>Slowest</source>
            <translation>最慢</translation>
        </message>
        <message>
            <source>Smallest detectable change</source>
            <translation>最小可检测变化</translation>
        </message>
        <message>
            <source>Some cases lack the key “%1”, and would be in no variant. Ignore them in the rules.</source>
            <translation>部分用例缺少键“%1”，将不属于任何变体。请在规则中忽略它们。</translation>
        </message>
        <message>
            <source>Some results could not be read: see the problems.</source>
            <translation>部分结果无法读取：请查看问题。</translation>
        </message>
        <message>
            <source>Some rows must also move by more than an absolute amount.</source>
            <translation>部分行的变化还须超过一个绝对量。</translation>
        </message>
        <message>
            <source>Source Record</source>
            <translation>源记录</translation>
        </message>
        <message>
            <source>Source Record (%1)</source>
            <translation>源记录（%1）</translation>
        </message>
        <message>
            <source>Standard input can be read only once.</source>
            <translation>标准输入只能读取一次。</translation>
        </message>
        <message>
            <source>Step: click to compare</source>
            <translation>阶跃：单击以比较</translation>
        </message>
        <message>
            <source>Steps</source>
            <translation>阶跃</translation>
        </message>
        <message>
            <source>Still failing</source>
            <translation>仍失败</translation>
        </message>
        <message>
            <source>Stop Loading</source>
            <translation>停止加载</translation>
        </message>
        <message>
            <source>Summary</source>
            <translation>摘要</translation>
        </message>
        <message>
            <source>Swap baseline and candidate</source>
            <translation>交换基线和候选</translation>
        </message>
        <message>
            <source>Swap rows and columns</source>
            <translation>交换行和列</translation>
        </message>
        <message>
            <source>Swap used</source>
            <translation>已用交换空间</translation>
        </message>
        <message>
            <source>Sweep</source>
            <translation>参数扫描</translation>
        </message>
        <message>
            <source>Sweeps</source>
            <translation>参数扫描</translation>
        </message>
        <message>
            <source>System</source>
            <translation>跟随系统</translation>
        </message>
        <message>
            <source>Taken as:</source>
            <translation>视为：</translation>
        </message>
        <message>
            <source>Tests</source>
            <translation>测试</translation>
        </message>
        <message>
            <source>Tests that ran on a degraded machine: %1 of %2.</source>
            <translation>在机器状态不佳时运行的测试：%1/%2。</translation>
        </message>
        <message>
            <source>That check needs --ignore-key %1.</source>
            <translation>该检查需要 --ignore-key %1。</translation>
        </message>
        <message>
            <source>That counts only the cases that pass the filter.</source>
            <translation>仅计入符合筛选条件的用例。</translation>
        </message>
        <message>
            <source>That leaves out %1 failed or missing case.</source>
            <translation>其中不含 %1 个失败或缺失的用例。</translation>
        </message>
        <message>
            <source>That leaves out %1 failed or missing cases.</source>
            <translation>其中不含 %1 个失败或缺失的用例。</translation>
        </message>
        <message>
            <source>The archive is damaged or cut off.</source>
            <translation>压缩包已损坏或被截断。</translation>
        </message>
        <message>
            <source>The archive is damaged or cut off: %1.</source>
            <translation>压缩包已损坏或被截断：%1。</translation>
        </message>
        <message>
            <source>The archive is protected by a password. Unpack it first.</source>
            <translation>压缩包受密码保护。请先解压。</translation>
        </message>
        <message>
            <source>The archive passes the limit of %1 GB on decompressed size. Unpack it first.</source>
            <translation>压缩包解压后超过了 %1 GB 的上限。请先解压。</translation>
        </message>
        <message>
            <source>The archive passes the limit on decompressed size: beyond %1 MB, it may unpack to at most %2 times its own size. If you trust it, unpack it first.</source>
            <translation>压缩包超过了解压大小上限：超过 %1 MB 时，解压后至多为原大小的 %2 倍。如信任该文件，请先解压。</translation>
        </message>
        <message>
            <source>The baseline is the older run, by its own timestamps.</source>
            <translation>按自身时间戳，较早的运行作为基线。</translation>
        </message>
        <message>
            <source>The baseline is the one that the result files carry.</source>
            <translation>基线取自结果文件本身。</translation>
        </message>
        <message>
            <source>The baseline is the one with “%1” in its name.</source>
            <translation>名称中含“%1”的作为基线。</translation>
        </message>
        <message>
            <source>The candidate is faster but less accurate: %1 got worse.</source>
            <translation>候选更快，但准确性下降：%1 变差。</translation>
        </message>
        <message>
            <source>The candidate is the one with “%1” in its name.</source>
            <translation>名称中含“%1”的作为候选。</translation>
        </message>
        <message>
            <source>The case is disabled.</source>
            <translation>该用例已禁用。</translation>
        </message>
        <message>
            <source>The chart could not be turned into a PNG image.</source>
            <translation>无法将图表转换为 PNG 图像。</translation>
        </message>
        <message>
            <source>The command exited with code %1.</source>
            <translation>命令退出，退出码为 %1。</translation>
        </message>
        <message>
            <source>The command was ended by a signal.</source>
            <translation>命令被信号终止。</translation>
        </message>
        <message>
            <source>The confidence interval of the change.</source>
            <translation>变化的置信区间。</translation>
        </message>
        <message>
            <source>The current chart, as a file</source>
            <translation>当前图表（另存为文件）</translation>
        </message>
        <message>
            <source>The current table</source>
            <translation>当前表格</translation>
        </message>
        <message>
            <source>The dashboard holds no tests: their results were missing or cut off.</source>
            <translation>仪表板中没有测试：其结果缺失或被截断。</translation>
        </message>
        <message>
            <source>The field “%1” has no role.</source>
            <translation>字段“%1”没有角色。</translation>
        </message>
        <message>
            <source>The file became shorter while it was being read</source>
            <translation>文件在读取过程中变短了</translation>
        </message>
        <message>
            <source>The file cannot be read: %1.</source>
            <translation>无法读取文件：%1。</translation>
        </message>
        <message>
            <source>The file is empty</source>
            <translation>文件为空</translation>
        </message>
        <message>
            <source>The file is empty. benchlens reads %1</source>
            <translation>文件为空。benchlens 可读取 %1</translation>
        </message>
        <message>
            <source>The file is in no standard format, so its fields were inferred or mapped. Keys: %1. Metrics: %2.</source>
            <translation>该文件不是标准格式，其字段由推断或映射得出。键：%1。指标：%2。</translation>
        </message>
        <message>
            <source>The file is not YAML.</source>
            <translation>该文件不是 YAML。</translation>
        </message>
        <message>
            <source>The file no longer has a line %1.</source>
            <translation>文件中已没有第 %1 行。</translation>
        </message>
        <message>
            <source>The file passes the limit of %1 different fields, or of %2 MB for their names.</source>
            <translation>文件超过了 %1 个不同字段或字段名共 %2 MB 的上限。</translation>
        </message>
        <message>
            <source>The files are joined on: %1.</source>
            <translation>文件按以下各项连接：%1。</translation>
        </message>
        <message>
            <source>The files are taken as parts of one run.</source>
            <translation>这些文件被视为同一次运行的各部分。</translation>
        </message>
        <message>
            <source>The files changed but could not be read again, so the earlier results are shown. %1</source>
            <translation>文件已更改但无法重新读取，因此仍显示之前的结果。%1</translation>
        </message>
        <message>
            <source>The filter has a quote that is never closed</source>
            <translation>筛选条件中有未闭合的引号</translation>
        </message>
        <message>
            <source>The filter on “%1” needs an amount in its unit, such as “%2”.</source>
            <translation>对“%1”的筛选需要带单位的数量，例如“%2”。</translation>
        </message>
        <message>
            <source>The filter term “%1” needs a key before its %2, with no space between</source>
            <translation>筛选项“%1”的 %2 前需要一个键，且中间不能有空格</translation>
        </message>
        <message>
            <source>The filter term “%1” needs a number after its %2; put it in quotes to search for the text</source>
            <translation>筛选项“%1”的 %2 后需要一个数字；如要搜索该文本，请加上引号</translation>
        </message>
        <message>
            <source>The first file is the baseline.</source>
            <translation>第一个文件是基线。</translation>
        </message>
        <message>
            <source>The folder cannot be read: permission is denied.</source>
            <translation>无法读取文件夹：权限不足。</translation>
        </message>
        <message>
            <source>The format's own thresholds apply.</source>
            <translation>采用格式自带的阈值。</translation>
        </message>
        <message>
            <source>The history's last two runs, judged against the noise that it shows.</source>
            <translation>历史中的最后两次运行，依据历史噪声判定。</translation>
        </message>
        <message>
            <source>The input has %1 problem, listed below.</source>
            <translation>输入有 %1 个问题，列于下方。</translation>
        </message>
        <message>
            <source>The input has %1 problems, listed below.</source>
            <translation>输入有 %1 个问题，列于下方。</translation>
        </message>
        <message>
            <source>The input passes the limit of %1 GB for a pipe. Save it to a file first.</source>
            <translation>输入超过了管道 %1 GB 的上限。请先保存为文件。</translation>
        </message>
        <message>
            <source>The inputs are taken as alternatives.</source>
            <translation>这些输入被视为备选方案。</translation>
        </message>
        <message>
            <source>The inputs are taken as repeats.</source>
            <translation>这些输入被视为重复运行。</translation>
        </message>
        <message>
            <source>The iteration counts and the times do not pair up.</source>
            <translation>迭代次数与耗时无法一一对应。</translation>
        </message>
        <message>
            <source>The language changes when benchlens is next started.</source>
            <translation>语言将在下次启动 benchlens 时更改。</translation>
        </message>
        <message>
            <source>The largest regression: %1, at %2</source>
            <translation>最大的退化：%1，位于 %2</translation>
        </message>
        <message>
            <source>The last row is cut off.</source>
            <translation>最后一行被截断。</translation>
        </message>
        <message>
            <source>The limit on “%1” needs an amount in its unit, such as “%2”.</source>
            <translation>“%1”的限值需要带单位的数量，例如“%2”。</translation>
        </message>
        <message>
            <source>The limit on “%1” was not applied, since its unit is not that of the metric. Correct the unit.</source>
            <translation>“%1”的限值未被应用，因为其单位与指标不符。请更正单位。</translation>
        </message>
        <message>
            <source>The limit on “%1” was not applied, since its “where” tests a metric. Select the cases by their keys.</source>
            <translation>“%1”的限值未被应用，因为其“where”检验的是指标。请按键选择用例。</translation>
        </message>
        <message>
            <source>The limit on “%1” was not applied, since the cases that it selects have no such metric; the nearest is “%2”. Correct the name or, if the limit is for another suite, give it a “where”.</source>
            <translation>“%1”的限值未被应用，因为所选用例没有该指标；最接近的是“%2”。请更正名称；若该限值用于其他套件，请为其加上“where”。</translation>
        </message>
        <message>
            <source>The line is longer than the limit of %1 MiB; reading stopped here</source>
            <translation>该行超过了 %1 MiB 的上限；读取到此为止</translation>
        </message>
        <message>
            <source>The link loops, or points to nothing.</source>
            <translation>链接形成循环或目标不存在。</translation>
        </message>
        <message>
            <source>The link was not followed, since it loops back to %1, which is already read.</source>
            <translation>未跟随该链接，因为它指回已读取的 %1。</translation>
        </message>
        <message>
            <source>The log has no result: the process crashed or timed out.</source>
            <translation>日志中没有结果：进程崩溃或超时。</translation>
        </message>
        <message>
            <source>The log is cut off: it has the header of go test, but no PASS, FAIL or ok line after the results. If you trim the log, keep that line.</source>
            <translation>日志被截断：它有 go test 的头部，但结果之后没有 PASS、FAIL 或 ok 行。裁剪日志时请保留该行。</translation>
        </message>
        <message>
            <source>The log is cut off: the tool's output does not reach its end.</source>
            <translation>日志被截断：工具的输出没有到达结尾。</translation>
        </message>
        <message>
            <source>The mapping will be saved to %1, which the command line uses too.</source>
            <translation>映射将保存到 %1，命令行也会使用该文件。</translation>
        </message>
        <message>
            <source>The measuring has not finished: %1 of %2 cases are undecided. After an interrupt, the same “run” with --dir continues it.</source>
            <translation>测量尚未完成：%2 个用例中有 %1 个未有定论。中断后，用带 --dir 的同一条“run”命令即可继续。</translation>
        </message>
        <message>
            <source>The metric that tables and charts show. Verdicts always cover all metrics.</source>
            <translation>表格和图表显示的指标。判定始终涵盖所有指标。</translation>
        </message>
        <message>
            <source>The outcome is “%1”, not passed, failed or skipped</source>
            <translation>状态为“%1”，不是 passed、failed 或 skipped</translation>
        </message>
        <message>
            <source>The outcome “%1” is none of passed, failed and skipped.</source>
            <translation>状态“%1”不是 passed、failed 或 skipped。</translation>
        </message>
        <message>
            <source>The outputs are not consistent (largest error %1).</source>
            <translation>输出不一致（最大误差 %1）。</translation>
        </message>
        <message>
            <source>The pattern is not a valid regular expression: %1, at character %2.</source>
            <translation>该模式不是有效的正则表达式：%1，位于第 %2 个字符。</translation>
        </message>
        <message>
            <source>The pattern needs a named group, whose name becomes the key: (?&lt;batch&gt;\d+).</source>
            <translation>该模式需要一个命名分组，组名将作为键：(?&lt;batch&gt;\d+)。</translation>
        </message>
        <message>
            <source>The pattern “%1” does not match this file’s name.</source>
            <translation>模式“%1”与此文件的名称不匹配。</translation>
        </message>
        <message>
            <source>The pattern “%1” takes too long on this file; reading stopped here</source>
            <translation>模式“%1”在此文件上耗时过长；读取在此停止</translation>
        </message>
        <message>
            <source>The preview ends here. The report goes on.</source>
            <translation>预览到此结束，报告还有后续内容。</translation>
        </message>
        <message>
            <source>The profile is cut off: it does not end with its totals.</source>
            <translation>性能剖析文件被截断：末尾没有总计。</translation>
        </message>
        <message>
            <source>The record has no “%1”</source>
            <translation>记录缺少“%1”</translation>
        </message>
        <message>
            <source>The record, laid out</source>
            <translation>格式化后的记录</translation>
        </message>
        <message>
            <source>The regressions cluster in %1.</source>
            <translation>退化集中在 %1。</translation>
        </message>
        <message>
            <source>The report is on the clipboard, as Markdown.</source>
            <translation>报告已以 Markdown 格式复制到剪贴板。</translation>
        </message>
        <message>
            <source>The rest is left out to fit a comment.</source>
            <translation>为适应评论长度，其余内容已省略。</translation>
        </message>
        <message>
            <source>The result of %1 is cut off.</source>
            <translation>%1 的结果被截断。</translation>
        </message>
        <message>
            <source>The row has %1 cells, but the header has %2.</source>
            <translation>该行有 %1 个单元格，但表头有 %2 个。</translation>
        </message>
        <message>
            <source>The rules are larger than the limit of %1 MiB.</source>
            <translation>规则超过了 %1 MiB 的上限。</translation>
        </message>
        <message>
            <source>The rules are nested deeper than the limit of %1 levels.</source>
            <translation>规则的嵌套深度超过了 %1 层的上限。</translation>
        </message>
        <message>
            <source>The rules are not UTF-8 or UTF-16 text. Save the file as UTF-8.</source>
            <translation>规则不是 UTF-8 或 UTF-16 文本。请将文件保存为 UTF-8。</translation>
        </message>
        <message>
            <source>The rules are valid. They will be saved to %1</source>
            <translation>规则有效，将保存到 %1</translation>
        </message>
        <message>
            <source>The rules cannot be read: %1.</source>
            <translation>无法读取规则：%1。</translation>
        </message>
        <message>
            <source>The rules hold more than the limit of %1 settings.</source>
            <translation>规则超过了 %1 项设置的上限。</translation>
        </message>
        <message>
            <source>The rules ignore %1 case.</source>
            <translation>规则忽略了 %1 个用例。</translation>
        </message>
        <message>
            <source>The rules ignore %1 cases.</source>
            <translation>规则忽略了 %1 个用例。</translation>
        </message>
        <message>
            <source>The rules ignore every case.</source>
            <translation>规则忽略了所有用例。</translation>
        </message>
        <message>
            <source>The run %1 is missing.</source>
            <translation>找不到运行 %1。</translation>
        </message>
        <message>
            <source>The run from before the change</source>
            <translation>更改之前的运行</translation>
        </message>
        <message>
            <source>The run to judge</source>
            <translation>待判定的运行</translation>
        </message>
        <message>
            <source>The runs are too noisy: in %1 of %2 cases, no time or rate could have shown a doubling.</source>
            <translation>运行的噪声过大：%2 个用例中有 %1 个，其任何时间或速率即使翻倍也无法显现。</translation>
        </message>
        <message>
            <source>The runs differ in %1, which may account for changes.</source>
            <translation>各次运行的 %1 不同，变化可能由此引起。</translation>
        </message>
        <message>
            <source>The runs have no case in common.</source>
            <translation>这些运行没有共同的用例。</translation>
        </message>
        <message>
            <source>The runs have no case in common: they differ in %1.</source>
            <translation>这些运行没有共同的用例：它们的 %1 不同。</translation>
        </message>
        <message>
            <source>The runs neither confirm nor rule out a worsening in %1.</source>
            <translation>这些运行既不能确认也不能排除 %1 变差。</translation>
        </message>
        <message>
            <source>The runs were measured in pairs, each with the cases that were still undecided.</source>
            <translation>运行是成对测量的，每对只包含当时尚无定论的用例。</translation>
        </message>
        <message>
            <source>The smallest change that matters</source>
            <translation>值得关注的最小变化</translation>
        </message>
        <message>
            <source>The smallest change that this data could have told from noise.</source>
            <translation>凭这些数据能与噪声区分开的最小变化。</translation>
        </message>
        <message>
            <source>The table has a header but no rows.</source>
            <translation>表格只有表头，没有数据行。</translation>
        </message>
        <message>
            <source>The table has no header row that names its columns.</source>
            <translation>表格缺少含列名的表头。</translation>
        </message>
        <message>
            <source>The table passes the limit of %1 columns.</source>
            <translation>表格超过了 %1 列的上限。</translation>
        </message>
        <message>
            <source>The task %1 has no scores.</source>
            <translation>任务 %1 没有得分。</translation>
        </message>
        <message>
            <source>The test %1 has no measurement.</source>
            <translation>测试 %1 没有测量值。</translation>
        </message>
        <message>
            <source>The threshold is %1.</source>
            <translation>阈值为 %1。</translation>
        </message>
        <message>
            <source>The threshold “%1” could be a percentage or a factor. Write it with a percent sign: %2.</source>
            <translation>阈值“%1”既可能是百分比，也可能是倍数。请加上百分号：%2。</translation>
        </message>
        <message>
            <source>The ticked one is the baseline.</source>
            <translation>勾选的是基线。</translation>
        </message>
        <message>
            <source>The values rest on different cases. Ranks compare any two variants on those that both have.</source>
            <translation>这些值基于不同的用例。排名按任意两个变体共有的用例来比较。</translation>
        </message>
        <message>
            <source>The variants also differ in %1.</source>
            <translation>各变体在 %1 上也不同。</translation>
        </message>
        <message>
            <source>The way to the records, such as data.results. A * takes every member of an object, and a lone dot the top of the file.</source>
            <translation>记录所在的路径，例如 data.results。* 表示对象的每个成员，单独一个点表示文件顶层。</translation>
        </message>
        <message>
            <source>The work could not be finished: %1</source>
            <translation>操作未能完成：%1</translation>
        </message>
        <message>
            <source>The workspace cannot be read: %1.</source>
            <translation>无法读取工作区：%1。</translation>
        </message>
        <message>
            <source>The workspace is damaged: it names no runs.</source>
            <translation>工作区已损坏：未指定任何运行。</translation>
        </message>
        <message>
            <source>The workspace is damaged: its threshold is negative.</source>
            <translation>工作区已损坏：阈值为负数。</translation>
        </message>
        <message>
            <source>The workspace is damaged: “%1” has the wrong type.</source>
            <translation>工作区已损坏：“%1”的类型不正确。</translation>
        </message>
        <message>
            <source>The workspace is not valid JSON.</source>
            <translation>工作区不是有效的 JSON。</translation>
        </message>
        <message>
            <source>There are %1 variants, and the limit is %2</source>
            <translation>共有 %1 个变体，上限为 %2</translation>
        </message>
        <message>
            <source>There are more from here on; only the first %1 are listed</source>
            <translation>此后还有更多；仅列出前 %1 个</translation>
        </message>
        <message>
            <source>There are more rules than the limit of %1.</source>
            <translation>规则数量超过了 %1 条的上限。</translation>
        </message>
        <message>
            <source>There are more. Filter to see them.</source>
            <translation>还有更多。筛选后即可查看。</translation>
        </message>
        <message>
            <source>There are no series to show.</source>
            <translation>没有可显示的序列。</translation>
        </message>
        <message>
            <source>There is no Pareto front, since %1 has no better direction. A rule can give it one.</source>
            <translation>没有帕累托前沿，因为 %1 没有更优方向。可用规则为其指定。</translation>
        </message>
        <message>
            <source>There is no display to open a window on. Use benchlens-cli, or --screenshot.</source>
            <translation>没有可用于打开窗口的显示器。请使用 benchlens-cli 或 --screenshot。</translation>
        </message>
        <message>
            <source>There is no metric “%1”; the nearest is “%2”</source>
            <translation>没有指标“%1”；最接近的是“%2”</translation>
        </message>
        <message>
            <source>There is no number for %1.</source>
            <translation>%1 没有数值。</translation>
        </message>
        <message>
            <source>There is no run to compare</source>
            <translation>没有可比较的运行</translation>
        </message>
        <message>
            <source>There is no setting “%1” here. Did you mean “%2”? The settings are: %3.</source>
            <translation>此处没有设置“%1”。是否指“%2”？可用设置：%3。</translation>
        </message>
        <message>
            <source>There is no such file or folder.</source>
            <translation>文件或文件夹不存在。</translation>
        </message>
        <message>
            <source>There is no such rules file.</source>
            <translation>该规则文件不存在。</translation>
        </message>
        <message>
            <source>There is no theme “%1”. The themes are: light, dark, system.</source>
            <translation>没有主题“%1”。可用主题：light、dark、system。</translation>
        </message>
        <message>
            <source>There is no view “%1”. The views are: %2.</source>
            <translation>没有视图“%1”。可用视图：%2。</translation>
        </message>
        <message>
            <source>There is nothing to plot %1 against. That takes a numeric key, such as a batch size, a numeric attribute or a second metric.</source>
            <translation>没有可作为 %1 横轴的量。需要数值型的键（如批大小）、数值型属性或另一个指标。</translation>
        </message>
        <message>
            <source>These are the figures that each test recorded.</source>
            <translation>这些是各测试自行记录的数据。</translation>
        </message>
        <message>
            <source>These results carry no baseline of their own; give a second run to compare with.</source>
            <translation>这些结果不含基线；请再提供一次运行用于比较。</translation>
        </message>
        <message>
            <source>These rules are of version %1, but this benchlens reads only version %2. Update benchlens.</source>
            <translation>这些规则的版本为 %1，但当前 benchlens 只能读取版本 %2。请更新 benchlens。</translation>
        </message>
        <message>
            <source>This Criterion.rs benchmark has neither sample.json nor estimates.json with it. Open the folder that holds them, such as target/criterion.</source>
            <translation>此 Criterion.rs 基准测试既没有 sample.json 也没有 estimates.json。请打开包含它们的文件夹，例如 target/criterion。</translation>
        </message>
        <message>
            <source>This baseline lies among the candidate's files, and would be compared with itself. Name the candidate's own files, or move the baseline elsewhere.</source>
            <translation>该基线位于候选的文件之中，会与自身比较。请指定候选自己的文件，或将基线移到别处。</translation>
        </message>
        <message>
            <source>This benchmark has no fullname or no stats.</source>
            <translation>此基准测试缺少 fullname 或 stats。</translation>
        </message>
        <message>
            <source>This benchmark has no name or no Statistics.</source>
            <translation>此基准测试缺少名称或 Statistics。</translation>
        </message>
        <message>
            <source>This benchmark has no name.</source>
            <translation>此基准测试没有名称。</translation>
        </message>
        <message>
            <source>This candidate lies among the baseline's files, and would be compared with itself. Name the baseline's own files, or take them as a history.</source>
            <translation>该候选位于基线的文件之中，会与自身比较。请指定基线自己的文件，或将它们作为历史打开。</translation>
        </message>
        <message>
            <source>This cannot be shown as text: it is a folder, or is no longer there.</source>
            <translation>无法以文本显示：它是文件夹，或已不存在。</translation>
        </message>
        <message>
            <source>This case has neither a name nor keys.</source>
            <translation>此用例既没有名称也没有键。</translation>
        </message>
        <message>
            <source>This case has no “metrics” object.</source>
            <translation>此用例没有“metrics”对象。</translation>
        </message>
        <message>
            <source>This change cannot be made without losing the file's comments. Make it by hand, or write the file without anchors and outer braces.</source>
            <translation>无法在不丢失文件注释的情况下做此更改。请手动修改，或在文件中不使用锚点和最外层花括号。</translation>
        </message>
        <message>
            <source>This entry has no commit id or no list of benches.</source>
            <translation>此条目缺少提交 ID 或 benches 列表。</translation>
        </message>
        <message>
            <source>This entry is not a named scenario with expected values.</source>
            <translation>此条目不是带预期值的具名场景。</translation>
        </message>
        <message>
            <source>This entry is not a test record, and is left out.</source>
            <translation>此条目不是测试记录，已略过。</translation>
        </message>
        <message>
            <source>This entry is not a test record: it has no s_test_case_name.</source>
            <translation>此条目不是测试记录：缺少 s_test_case_name。</translation>
        </message>
        <message>
            <source>This entry is not a test record: it has no test_name.</source>
            <translation>此条目不是测试记录：缺少 test_name。</translation>
        </message>
        <message>
            <source>This entry names neither a benchmark nor a model.</source>
            <translation>此条目既未指明基准测试，也未指明模型。</translation>
        </message>
        <message>
            <source>This entry of “accept” names no run.</source>
            <translation>“accept”的这一条目没有指定运行。</translation>
        </message>
        <message>
            <source>This entry of “keys” has no pattern.</source>
            <translation>“keys”的此条目没有模式。</translation>
        </message>
        <message>
            <source>This file has schema %1, but this benchlens reads only schema %2. Update benchlens.</source>
            <translation>此文件的 schema 为 %1，但当前 benchlens 只能读取 schema %2。请更新 benchlens。</translation>
        </message>
        <message>
            <source>This holds machine readings but no results; open it together with its run</source>
            <translation>其中只有机器读数，没有结果；请与对应的运行一起打开</translation>
        </message>
        <message>
            <source>This is a binary file. If it is text, save it as UTF-8.</source>
            <translation>这是二进制文件。如果它是文本，请另存为 UTF-8。</translation>
        </message>
        <message>
            <source>This is a folder, not a rules file.</source>
            <translation>这是文件夹，不是规则文件。</translation>
        </message>
        <message>
            <source>This is a spreadsheet workbook. Save the sheet as CSV to open it.</source>
            <translation>这是电子表格工作簿。请将工作表另存为 CSV 后再打开。</translation>
        </message>
        <message>
            <source>This is not a benchlens workspace.</source>
            <translation>这不是 benchlens 工作区。</translation>
        </message>
        <message>
            <source>This is not valid YAML: %1.</source>
            <translation>YAML 无效：%1。</translation>
        </message>
        <message>
            <source>This is not valid YAML: %1. A pattern that starts with * needs quotes.</source>
            <translation>YAML 无效：%1。以 * 开头的模式需要加引号。</translation>
        </message>
        <message>
            <source>This line is cut off, so the log's result may be missing.</source>
            <translation>此行被截断，日志中的结果可能缺失。</translation>
        </message>
        <message>
            <source>This line is not UTF-8 text. Save the file as UTF-8 (in Excel, as “CSV UTF-8”).</source>
            <translation>此行不是 UTF-8 文本。请将文件另存为 UTF-8（在 Excel 中选“CSV UTF-8”）。</translation>
        </message>
        <message>
            <source>This mapping needs “lines”, the pattern that starts each record.</source>
            <translation>此映射需要“lines”，即每条记录开头的模式。</translation>
        </message>
        <message>
            <source>This record has no results.</source>
            <translation>此记录没有结果。</translation>
        </message>
        <message>
            <source>This record has no throughput, so it is not a serving result.</source>
            <translation>此记录没有吞吐量，因此不是推理服务的结果。</translation>
        </message>
        <message>
            <source>This result has no benchmark or no primaryMetric.</source>
            <translation>此结果缺少 benchmark 或 primaryMetric。</translation>
        </message>
        <message>
            <source>This result has no command.</source>
            <translation>此结果没有命令。</translation>
        </message>
        <message>
            <source>This result has no model_type or no n_prompt.</source>
            <translation>此结果缺少 model_type 或 n_prompt。</translation>
        </message>
        <message>
            <source>This rule matches no row</source>
            <translation>此规则未匹配任何行</translation>
        </message>
        <message>
            <source>This rule sets nothing. Give it a threshold, absolute, better, max or min.</source>
            <translation>此规则未设置任何内容。请指定 threshold、absolute、better、max 或 min。</translation>
        </message>
        <message>
            <source>This rule's “absolute” was not applied, since no metric that it matches has its unit</source>
            <translation>此规则的“absolute”未被应用，因为它匹配的指标都不是该单位</translation>
        </message>
        <message>
            <source>This run carries its own baseline.</source>
            <translation>此运行自带基线。</translation>
        </message>
        <message>
            <source>This run holds no readings of the machine.</source>
            <translation>此运行不含机器读数。</translation>
        </message>
        <message>
            <source>This suite has no list of tests.</source>
            <translation>此套件没有测试列表。</translation>
        </message>
        <message>
            <source>This workspace has rules of its own. Check and save them, then try again.</source>
            <translation>此工作区有自己的规则。请检查并保存后重试。</translation>
        </message>
        <message>
            <source>This workspace is of version %1, and needs a newer benchlens.</source>
            <translation>此工作区的版本为 %1，需要更新的 benchlens。</translation>
        </message>
        <message>
            <source>Thresholds range from %1 to %2.</source>
            <translation>阈值介于 %1 和 %2 之间。</translation>
        </message>
        <message>
            <source>Tied for best in %1: %2.</source>
            <translation>在 %1 上并列最佳：%2。</translation>
        </message>
        <message>
            <source>Times</source>
            <translation>次数</translation>
        </message>
        <message>
            <source>Title</source>
            <translation>标题</translation>
        </message>
        <message>
            <source>To follow memory, CPU and GPU through a run, drop a monitor file on it. The manual's page on formats says how to record one.</source>
            <translation>要跟踪运行期间的内存、CPU 和 GPU，请将监控文件拖到此处。手册的格式页面说明了如何记录。</translation>
        </message>
        <message>
            <source>Total</source>
            <translation>总和</translation>
        </message>
        <message>
            <source>Total %1</source>
            <translation>%1 总和</translation>
        </message>
        <message>
            <source>Trend</source>
            <translation>趋势</translation>
        </message>
        <message>
            <source>Two files dropped together compare at once. Three or more are a history if they show a sequence, and otherwise alternatives. Several files on one side are repeats. You can also paste results as text.</source>
            <translation>同时拖入两个文件会立即比较。三个或更多文件若呈现先后顺序则为历史，否则为备选方案。同一方的多个文件是重复运行。也可以粘贴文本形式的结果。</translation>
        </message>
        <message>
            <source>Two selections of the same results, compared by key.</source>
            <translation>同一份结果的两个子集，按键值比较。</translation>
        </message>
        <message>
            <source>Type an amount such as 500 ms, or drag the blue grip from the edge of the chart.</source>
            <translation>输入如 500 ms 的数量，或从图表边缘拖动蓝色手柄。</translation>
        </message>
        <message>
            <source>Unchanged</source>
            <translation>无变化</translation>
        </message>
        <message>
            <source>Unconfirmed changes</source>
            <translation>未确认的变化</translation>
        </message>
        <message>
            <source>Unit</source>
            <translation>单位</translation>
        </message>
        <message>
            <source>Unknown</source>
            <translation>未知</translation>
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
            <translation>用法：benchlens [选项...] [路径...]

看清基准测试各次运行之间的真实变化。给出一个路径可打开一次运行、一个运行文件夹或一个工作区；
两个路径进行比较；更多路径若呈现先后顺序则为历史，否则为备选方案。benchlens-cli 功能相同，但无需窗口。

选项：
  --example              打开内置示例。
  --view 名称            启动时显示的视图：%1。
  --size 宽x高           窗口大小，例如 1400x900。
  --theme 名称           light、dark 或 system，仅本次启动有效。
  --screenshot OUT.png   加载完成后绘制窗口并退出。无需显示器。
  --version              输出版本号。
  -h, --help             输出本帮助。

示例：
  benchlens main.json pr.json
  benchlens nightly/
  benchlens --screenshot models.png --view models main.json pr.json
</translation>
        </message>
        <message>
            <source>Use a larger evaluation set.</source>
            <translation>请使用更大的评测集。</translation>
        </message>
        <message>
            <source>Used as</source>
            <translation>用作</translation>
        </message>
        <message>
            <source>Value</source>
            <translation>值</translation>
        </message>
        <message>
            <source>Value and change</source>
            <translation>值和变化</translation>
        </message>
        <message>
            <source>Values</source>
            <translation>值</translation>
        </message>
        <message>
            <source>Values are what each side's best runs reach.</source>
            <translation>所示的值是各方最佳运行达到的水平。</translation>
        </message>
        <message>
            <source>Variant</source>
            <translation>变体</translation>
        </message>
        <message>
            <source>Variants</source>
            <translation>变体</translation>
        </message>
        <message>
            <source>Verdict</source>
            <translation>判定</translation>
        </message>
        <message>
            <source>Views</source>
            <translation>视图</translation>
        </message>
        <message>
            <source>Warning: %1</source>
            <translation>警告：%1</translation>
        </message>
        <message>
            <source>What changed</source>
            <translation>变化内容</translation>
        </message>
        <message>
            <source>Where it wins</source>
            <translation>胜出之处</translation>
        </message>
        <message>
            <source>Where rules overlap, the last wins</source>
            <translation>规则重叠时，以最后一条为准</translation>
        </message>
        <message>
            <source>Which way is “%1” better? The choice is saved in benchlens.yaml.</source>
            <translation>“%1”哪个方向更好？该选择会保存到 benchlens.yaml。</translation>
        </message>
        <message>
            <source>Why %1 moved</source>
            <translation>%1 变化的原因</translation>
        </message>
        <message>
            <source>With %1 ignored (--ignore-key), %2 would pair instead of %3.</source>
            <translation>忽略 %1（--ignore-key）后，可配对 %2，而不是 %3。</translation>
        </message>
        <message>
            <source>With one value a side, the threshold decides, unless the other cases scatter as far.</source>
            <translation>每方只有一个值时由阈值决定，除非其他用例的波动同样大。</translation>
        </message>
        <message>
            <source>With samples or a stated spread, a change must pass the threshold and stand out from them. Intervals cover only the noise within a run: it takes several runs a side to learn that between runs.</source>
            <translation>有样本或给定离散度时，变化必须超过阈值并明显超出其波动。区间只涵盖单次运行内的噪声；要了解运行之间的噪声，每方需要多次运行。</translation>
        </message>
        <message>
            <source>With several runs or processes, a change must pass the threshold and stand out from the noise between them, corrected for the number of comparisons.</source>
            <translation>有多次运行或多个进程时，变化必须超过阈值，并在按比较次数校正后明显超出它们之间的噪声。</translation>
        </message>
        <message>
            <source>Within the threshold</source>
            <translation>在阈值内</translation>
        </message>
        <message>
            <source>Working…</source>
            <translation>正在处理…</translation>
        </message>
        <message>
            <source>Worse</source>
            <translation>更差</translation>
        </message>
        <message>
            <source>Worst regressions</source>
            <translation>最严重的退化</translation>
        </message>
        <message>
            <source>Writing the report…</source>
            <translation>正在写入报告…</translation>
        </message>
        <message>
            <source>You can also click two runs in the chart.</source>
            <translation>也可以在图表中点选两个运行。</translation>
        </message>
        <message>
            <source>Your changes are not saved. Keep them in a workspace file?</source>
            <translation>更改尚未保存。是否保存到工作区文件？</translation>
        </message>
        <message>
            <source>Zombie processes</source>
            <translation>僵尸进程</translation>
        </message>
        <message>
            <source>Zoom In</source>
            <translation>放大</translation>
        </message>
        <message>
            <source>[3/5] rests on 3 of its 5 cases.</source>
            <translation>[3/5] 表示基于其 5 个用例中的 3 个。</translation>
        </message>
        <message>
            <source>a bad escape in a string</source>
            <translation>字符串中含有无效的转义</translation>
        </message>
        <message>
            <source>a bracket is never closed</source>
            <translation>括号未闭合</translation>
        </message>
        <message>
            <source>a larger evaluation set would settle it; more runs would not</source>
            <translation>更大的评测集可以确定；增加运行次数则不能</translation>
        </message>
        <message>
            <source>a line break or control character inside a string</source>
            <translation>字符串中含有换行符或控制字符</translation>
        </message>
        <message>
            <source>a missing or extra comma, colon, quote or bracket</source>
            <translation>逗号、冒号、引号或括号缺失或多余</translation>
        </message>
        <message>
            <source>a single value too large to parse</source>
            <translation>单个值过大，无法解析</translation>
        </message>
        <message>
            <source>a stated spread</source>
            <translation>给定的离散度</translation>
        </message>
        <message>
            <source>a string is never closed</source>
            <translation>字符串未闭合</translation>
        </message>
        <message>
            <source>about %1 more process a side would settle it</source>
            <translation>每方再多约 %1 个进程即可确定</translation>
        </message>
        <message>
            <source>about %1 more processes a side would settle it</source>
            <translation>每方再多约 %1 个进程即可确定</translation>
        </message>
        <message>
            <source>about %1 more run a side would settle it</source>
            <translation>每侧再运行约 %1 次即可确定</translation>
        </message>
        <message>
            <source>about %1 more runs a side would settle it</source>
            <translation>每侧再运行约 %1 次即可确定</translation>
        </message>
        <message>
            <source>added</source>
            <translation>新增</translation>
        </message>
        <message>
            <source>aliases expand past the limit of %1 values</source>
            <translation>别名展开后超过了 %1 个值的上限</translation>
        </message>
        <message>
            <source>all %1 cases of %2 %3</source>
            <translation>%2 %3（全部 %1 个用例）</translation>
        </message>
        <message>
            <source>also %1</source>
            <translation>还有 %1</translation>
        </message>
        <message>
            <source>also %1 other metrics</source>
            <translation>还有 %1 个其他指标</translation>
        </message>
        <message>
            <source>an alias whose anchor is not defined before it</source>
            <translation>别名的锚点未事先定义</translation>
        </message>
        <message>
            <source>attribute</source>
            <translation>属性</translation>
        </message>
        <message>
            <source>baseline</source>
            <translation>基线</translation>
        </message>
        <message>
            <source>baseline measured on a degraded machine: %1</source>
            <translation>测量基线时机器状态不佳：%1</translation>
        </message>
        <message>
            <source>benchlens %1 shows what really changed between benchmark runs.

It reads %2.</source>
            <translation>benchlens %1 展示基准测试各次运行之间的真实变化。

可读取 %2。</translation>
        </message>
        <message>
            <source>benchlens workspace</source>
            <translation>benchlens 工作区</translation>
        </message>
        <message>
            <source>best in %1 of %2 cases</source>
            <translation>在 %2 个用例中的 %1 个上最佳</translation>
        </message>
        <message>
            <source>best within the limit</source>
            <translation>限值内最佳</translation>
        </message>
        <message>
            <source>better, but more requests failed</source>
            <translation>更好，但失败的请求更多</translation>
        </message>
        <message>
            <source>beyond the limit</source>
            <translation>超出限值</translation>
        </message>
        <message>
            <source>blank in far more records than in the baseline</source>
            <translation>为空的记录远多于基线</translation>
        </message>
        <message>
            <source>but %1 as a whole improved (%2)</source>
            <translation>但 %1 整体有所改善（%2）</translation>
        </message>
        <message>
            <source>change from %1</source>
            <translation>相对 %1 的变化</translation>
        </message>
        <message>
            <source>critical</source>
            <translation>严重</translation>
        </message>
        <message>
            <source>degraded machine</source>
            <translation>机器状态不佳</translation>
        </message>
        <message>
            <source>differs</source>
            <translation>不同</translation>
        </message>
        <message>
            <source>failed</source>
            <translation>失败</translation>
        </message>
        <message>
            <source>failing since %1</source>
            <translation>自 %1 起失败</translation>
        </message>
        <message>
            <source>faster, unconfirmed</source>
            <translation>变快，未确认</translation>
        </message>
        <message>
            <source>fixed</source>
            <translation>已修复</translation>
        </message>
        <message>
            <source>from %1 at %2 to %3 at %4</source>
            <translation>从 %2 时的 %1 到 %4 时的 %3</translation>
        </message>
        <message>
            <source>from 0</source>
            <translation>从 0 起</translation>
        </message>
        <message>
            <source>from zero</source>
            <translation>从零起</translation>
        </message>
        <message>
            <source>higher is better</source>
            <translation>越高越好</translation>
        </message>
        <message>
            <source>improved</source>
            <translation>改善</translation>
        </message>
        <message>
            <source>inconclusive</source>
            <translation>不确定</translation>
        </message>
        <message>
            <source>interval</source>
            <translation>区间</translation>
        </message>
        <message>
            <source>it declares entities of its own</source>
            <translation>它声明了自己的实体</translation>
        </message>
        <message>
            <source>it is cut off before its end</source>
            <translation>内容在结束前被截断</translation>
        </message>
        <message>
            <source>key</source>
            <translation>键</translation>
        </message>
        <message>
            <source>log scale</source>
            <translation>对数刻度</translation>
        </message>
        <message>
            <source>lost requests, or took no time</source>
            <translation>丢失了请求，或耗时为零</translation>
        </message>
        <message>
            <source>lower is better</source>
            <translation>越低越好</translation>
        </message>
        <message>
            <source>makes the comparison doubtful</source>
            <translation>使比较结果存疑</translation>
        </message>
        <message>
            <source>measured on a degraded machine: %1</source>
            <translation>测量时机器状态不佳：%1</translation>
        </message>
        <message>
            <source>memory pressure</source>
            <translation>内存压力</translation>
        </message>
        <message>
            <source>missing from %1 of the candidate's %2 runs</source>
            <translation>在候选的 %2 次运行中有 %1 次缺失</translation>
        </message>
        <message>
            <source>more text after the end of the value</source>
            <translation>值结束后还有多余文本</translation>
        </message>
        <message>
            <source>neither way is better</source>
            <translation>无优劣方向</translation>
        </message>
        <message>
            <source>nesting deeper than the limit of %1 levels</source>
            <translation>嵌套超过了 %1 层的上限</translation>
        </message>
        <message>
            <source>no direction</source>
            <translation>无方向</translation>
        </message>
        <message>
            <source>no point is within %1</source>
            <translation>没有点满足 %1</translation>
        </message>
        <message>
            <source>no value to check against the limit</source>
            <translation>没有可与限值比较的值</translation>
        </message>
        <message>
            <source>none</source>
            <translation>无</translation>
        </message>
        <message>
            <source>normal</source>
            <translation>正常</translation>
        </message>
        <message>
            <source>one value a side</source>
            <translation>每侧一个值</translation>
        </message>
        <message>
            <source>only some runs got worse, which moved the mean by %1</source>
            <translation>只有部分运行变差，使均值变化了 %1</translation>
        </message>
        <message>
            <source>only some samples got worse, which moved the mean by %1</source>
            <translation>只有部分样本变差，使均值变化了 %1</translation>
        </message>
        <message>
            <source>other</source>
            <translation>其他</translation>
        </message>
        <message>
            <source>other cases</source>
            <translation>其他用例</translation>
        </message>
        <message>
            <source>other cases scatter as far, both ways</source>
            <translation>其他用例在两个方向上的波动同样大</translation>
        </message>
        <message>
            <source>passed</source>
            <translation>通过</translation>
        </message>
        <message>
            <source>past the threshold, but within the noise</source>
            <translation>超过阈值，但在噪声范围内</translation>
        </message>
        <message>
            <source>pasted-%1</source>
            <translation>粘贴-%1</translation>
        </message>
        <message>
            <source>positive values only</source>
            <translation>仅正值</translation>
        </message>
        <message>
            <source>records in the order of the file</source>
            <translation>按文件顺序排列的记录</translation>
        </message>
        <message>
            <source>regressed</source>
            <translation>退化</translation>
        </message>
        <message>
            <source>removed</source>
            <translation>移除</translation>
        </message>
        <message>
            <source>seen in one run so far</source>
            <translation>目前仅见于一次运行</translation>
        </message>
        <message>
            <source>share of the largest value in the same unit</source>
            <translation>占同单位最大值的比例</translation>
        </message>
        <message>
            <source>skipped</source>
            <translation>已跳过</translation>
        </message>
        <message>
            <source>skipped: %1</source>
            <translation>已跳过：%1</translation>
        </message>
        <message>
            <source>slower, unconfirmed</source>
            <translation>变慢，未确认</translation>
        </message>
        <message>
            <source>some runs have no usable value</source>
            <translation>部分运行没有可用的值</translation>
        </message>
        <message>
            <source>standard input</source>
            <translation>标准输入</translation>
        </message>
        <message>
            <source>still failing</source>
            <translation>仍失败</translation>
        </message>
        <message>
            <source>text that is not valid UTF-8</source>
            <translation>文本不是有效的 UTF-8</translation>
        </message>
        <message>
            <source>the baseline</source>
            <translation>基线</translation>
        </message>
        <message>
            <source>the baseline in its files</source>
            <translation>文件自带的基线</translation>
        </message>
        <message>
            <source>the best runs held, but several others became much worse</source>
            <translation>最佳的运行保持不变，但另有几次明显变差</translation>
        </message>
        <message>
            <source>the case ran, but without this metric</source>
            <translation>用例已运行，但缺少此指标</translation>
        </message>
        <message>
            <source>the median run is above the limit of %1</source>
            <translation>各次运行的中位数高于限值 %1</translation>
        </message>
        <message>
            <source>the median run is below the limit of %1</source>
            <translation>各次运行的中位数低于限值 %1</translation>
        </message>
        <message>
            <source>the noise of the history</source>
            <translation>历史噪声</translation>
        </message>
        <message>
            <source>the rules</source>
            <translation>规则</translation>
        </message>
        <message>
            <source>the status changed to “%1”, which is not a known success</source>
            <translation>状态变为“%1”，这不是已知的成功状态</translation>
        </message>
        <message>
            <source>the time fell to exactly zero</source>
            <translation>时间恰好降为零</translation>
        </message>
        <message>
            <source>the time is negative</source>
            <translation>耗时为负数</translation>
        </message>
        <message>
            <source>then by</source>
            <translation>其次</translation>
        </message>
        <message>
            <source>there is no usable value any more</source>
            <translation>不再有可用的值</translation>
        </message>
        <message>
            <source>threshold</source>
            <translation>阈值</translation>
        </message>
        <message>
            <source>threshold ±%1</source>
            <translation>阈值 ±%1</translation>
        </message>
        <message>
            <source>tied for best in %1</source>
            <translation>在 %1 个上并列最佳</translation>
        </message>
        <message>
            <source>tied in %1</source>
            <translation>%1 个并列</translation>
        </message>
        <message>
            <source>time since the start</source>
            <translation>自开始以来的时间</translation>
        </message>
        <message>
            <source>too noisy to rule out a larger change</source>
            <translation>噪声过大，无法排除更大的变化</translation>
        </message>
        <message>
            <source>unchanged</source>
            <translation>无变化</translation>
        </message>
        <message>
            <source>under 5 GB of RAM free</source>
            <translation>可用内存不足 5 GB</translation>
        </message>
        <message>
            <source>unexplained rest</source>
            <translation>未解释的剩余部分</translation>
        </message>
        <message>
            <source>units differ by case</source>
            <translation>单位因用例而异</translation>
        </message>
        <message>
            <source>unjudged</source>
            <translation>未判定</translation>
        </message>
        <message>
            <source>warning</source>
            <translation>警告</translation>
        </message>
        <message>
            <source>which way is better differs by case</source>
            <translation>优劣方向因用例而异</translation>
        </message>
        <message>
            <source>zero at the edge</source>
            <translation>零值位于边缘</translation>
        </message>
        <message>
            <source>zero since %1</source>
            <translation>自 %1 起为零</translation>
        </message>
        <message>
            <source>zero, a broken measurement</source>
            <translation>零，测量异常</translation>
        </message>
        <message>
            <source>zombie processes</source>
            <translation>僵尸进程</translation>
        </message>
        <message>
            <source>“%1” and “%2” look like one %3, renamed.</source>
            <translation>“%1”和“%2”像是改了名的同一个 %3。</translation>
        </message>
        <message>
            <source>“%1” and “%2” would collide once keys are ignored or renamed, and cases are never pooled. Select fewer cases, or keep the key that tells them apart</source>
            <translation>忽略或重命名键后，“%1”和“%2”会冲突，而用例从不合并。请少选一些用例，或保留用于区分它们的键</translation>
        </message>
        <message>
            <source>“%1” cannot be “%2”. Did you mean “%3”? The choices are: %4.</source>
            <translation>“%1”不能为“%2”。是否指“%3”？可选值：%4。</translation>
        </message>
        <message>
            <source>“%1” differs between the runs in %2 (%3 against %4), whose values may not be comparable.</source>
            <translation>在 %2 中，“%1”在各次运行之间不同（%3 对 %4），其值可能不可比。</translation>
        </message>
        <message>
            <source>“%1” has no value.</source>
            <translation>“%1”没有值。</translation>
        </message>
        <message>
            <source>“%1” has two measurements named “%2”; only the first is used</source>
            <translation>“%1”有两个名为“%2”的测量值；仅使用第一个</translation>
        </message>
        <message>
            <source>“%1” in %2 could be %3 or %4. Write it with a decimal point and no thousands separator.</source>
            <translation>%2 中的“%1”可能是 %3，也可能是 %4。请使用小数点，且不要使用千位分隔符。</translation>
        </message>
        <message>
            <source>“%1” in the column “%2” could be %3 or %4, so rows with such a number were left out. Save the file with commas between cells, decimal points and no thousands separators.</source>
            <translation>“%2”列中的“%1”可能是 %3，也可能是 %4，因此含此类数字的行已略过。保存文件时请以逗号分隔单元格，使用小数点，且不要使用千位分隔符。</translation>
        </message>
        <message>
            <source>“%1” is %2 in every case, so there is nothing to compare.</source>
            <translation>“%1”在每个用例中都是 %2，因此无可比较。</translation>
        </message>
        <message>
            <source>“%1” is never “%2”. Its values are: %3.</source>
            <translation>“%1”从不为“%2”。其值有：%3。</translation>
        </message>
        <message>
            <source>“%1” is not a metric, so it has no unit or direction.</source>
            <translation>“%1”不是指标，因此没有单位或方向。</translation>
        </message>
        <message>
            <source>“%1” is not a number, so it cannot be a value of %2.</source>
            <translation>“%1”不是数字，不能作为 %2 的值。</translation>
        </message>
        <message>
            <source>“%1” is not a threshold. Write a percentage such as 5%, or a fraction such as 0.05.</source>
            <translation>“%1”不是有效的阈值。请写成百分比（如 5%）或小数（如 0.05）。</translation>
        </message>
        <message>
            <source>“%1” is not a valid size. Give a width and a height from %2 to %3, such as 1400x900.</source>
            <translation>“%1”不是有效的尺寸。请给出 %2 到 %3 之间的宽和高，例如 1400x900。</translation>
        </message>
        <message>
            <source>“%1” is not an amount. Write a number and its unit, such as 200 ms or 1.5 GB.</source>
            <translation>“%1”不是有效的量。请写出数字及单位，例如 200 ms 或 1.5 GB。</translation>
        </message>
        <message>
            <source>“%1” is set twice.</source>
            <translation>“%1”设置了两次。</translation>
        </message>
        <message>
            <source>“%1” must be a number from %2 to %3.</source>
            <translation>“%1”必须是 %2 到 %3 之间的数。</translation>
        </message>
        <message>
            <source>“%1” should be a number of 0 or more, but is “%2”</source>
            <translation>“%1”应为不小于 0 的数字，实际为“%2”</translation>
        </message>
        <message>
            <source>“%1” takes a single value here. Put quotes around text that holds a colon or starts with a bracket.</source>
            <translation>“%1”在此处只接受单个值。含冒号或以括号开头的文本请加引号。</translation>
        </message>
        <message>
            <source>“%1” takes settings written as “name: value”.</source>
            <translation>“%1”需要形如“名称: 值”的设置。</translation>
        </message>
        <message>
            <source>“%1” was not applied to %2, since it has no unit. Write the one that you mean: %3.</source>
            <translation>“%1”未应用于 %2，因为它没有单位。请写明所指的单位：%3。</translation>
        </message>
        <message>
            <source>“%1” was not compared: its “%2” is in units that do not convert (%3 and %4)</source>
            <translation>未比较“%1”：其“%2”的单位无法换算（%3 和 %4）</translation>
        </message>
        <message>
            <source>“%1” was not compared: the runs disagree on which way its “%2” is better</source>
            <translation>未比较“%1”：各次运行对“%2”的优劣方向定义不一致</translation>
        </message>
        <message>
            <source>“%1” went from %2 to %3 in %4, and it is not known which way is better.</source>
            <translation>在 %4 中，“%1”从 %2 变为 %3，且不知道哪个方向更好。</translation>
        </message>
        <message>
            <source>“%1” where a value should be</source>
            <translation>应为值的位置出现了“%1”</translation>
        </message>
        <message>
            <source>“absolute” cannot be negative.</source>
            <translation>“absolute”不能为负数。</translation>
        </message>
        <message>
            <source>“better” is “%1”, which is none of lower, higher and none.</source>
            <translation>“better”为“%1”，不是 lower、higher 或 none。</translation>
        </message>
        <message>
            <source>“fail_on” names no verdict. List some, or leave it out for the default.</source>
            <translation>“fail_on”没有指定任何判定。请列出一些，或省略它以使用默认值。</translation>
        </message>
        <message>
            <source>“processes” must list whole numbers that add up to the number of samples.</source>
            <translation>“processes”必须列出总和等于样本数的整数。</translation>
        </message>
        <message>
            <source>“version” must be %1.</source>
            <translation>“version”必须为 %1。</translation>
        </message>
        <message>
            <source>… %1 more case</source>
            <translation>… 另有 %1 个用例</translation>
        </message>
        <message>
            <source>… %1 more cases</source>
            <translation>… 另有 %1 个用例</translation>
        </message>
        <message>
            <source>≠ has other cases than the baseline here, and is not ranked.</source>
            <translation>≠ 在此处的用例与基线不同，不参与排名。</translation>
        </message>
        <message>
            <source>ⓘ note</source>
            <translation>ⓘ 提示</translation>
        </message>
        <message>
            <source>★ best.</source>
            <translation>★ 最佳。</translation>
        </message>
        <message>
            <source>☆ tied for best, within the threshold or the noise.</source>
            <translation>☆ 在阈值或噪声范围内并列最佳。</translation>
        </message>
        <message>
            <source>⚠ nothing lost</source>
            <translation>⚠ 无丢失</translation>
        </message>
        <message>
            <source>✖ results lost</source>
            <translation>✖ 结果丢失</translation>
        </message>
    </context>
</TS>
