<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN">
<context>
<name>spanbench</name>
<message>
<source>    spans</source>
<translation>    片段</translation>
</message>
<message>
<source>  or  </source>
<translation>  或  </translation>
</message>
<message>
<source> %1 more problems are not listed.</source>
<translation> 另有 %1 个问题未列出。</translation>
</message>
<message>
<source> Install Python. On Debian: sudo apt-get install python3 python3-venv</source>
<translation> 请安装 Python。在 Debian 上：sudo apt-get install python3 python3-venv</translation>
</message>
<message>
<source> Its offset was off by %1.</source>
<translation> 其偏移量差了 %1。</translation>
</message>
<message>
<source> Near match: %1</source>
<translation> 近似匹配：%1</translation>
</message>
<message>
<source> Pinned to test: %1.</source>
<translation> 固定到 test：%1。</translation>
</message>
<message>
<source> That key was taken from: %1.</source>
<translation> 该键原属于：%1。</translation>
</message>
<message>
<source> The annotators started from the spans of “%1”, which inflates their agreement.</source>
<translation> 标注员以“%1”的片段为起点，这会抬高一致性。</translation>
</message>
<message>
<source> The annotators were allowed suggestions, which inflates their agreement.</source>
<translation>标注员可以使用建议，这会抬高一致性。</translation>
</message>
<message>
<source> The files after it were not opened.</source>
<translation> 其后的文件未打开。</translation>
</message>
<message>
<source> The first %1 of each kind are listed.</source>
<translation>每类只列出前 %1 项。</translation>
</message>
<message>
<source> The most that must stay together are %1.</source>
<translation> 必须放在一起的最多有 %1。</translation>
</message>
<message>
<source> and </source>
<translation> 和 </translation>
</message>
<message>
<source> if the cache is read at a tenth of the input price</source>
<translation>（假定读取缓存的价格为输入价格的十分之一）</translation>
</message>
<message>
<source> more each, unmarked</source>
<translation> 篇（每人另加，不作标记）</translation>
</message>
<message>
<source> of %1</source>
<translation> （%1）</translation>
</message>
<message>
<source> of the annotators</source>
<translation> 名标注员</translation>
</message>
<message>
<source> s</source>
<translation> 秒</translation>
</message>
<message>
<source>% dev</source>
<translation>% 验证</translation>
</message>
<message>
<source>% of the documents</source>
<translation>% 的文档</translation>
</message>
<message>
<source>% test</source>
<translation>% 测试</translation>
</message>
<message>
<source>% train</source>
<translation>% 训练</translation>
</message>
<message>
<source>%1
exact  %2
relaxed  %3</source>
<translation>%1
精确  %2
宽松  %3</translation>
</message>
<message>
<source>%1   Keep this one: %2, %3</source>
<translation>%1   保留此版本：%2，%3</translation>
</message>
<message>
<source>%1   Use this</source>
<translation>%1   使用这个</translation>
</message>
<message>
<source>%1   Use this one: %2, %3</source>
<translation>%1   改用此版本：%2，%3</translation>
</message>
<message>
<source>%1 (detected)</source>
<translation>%1（自动识别）</translation>
</message>
<message>
<source>%1 (empty)</source>
<translation>%1（空）</translation>
</message>
<message>
<source>%1 (has left)</source>
<translation>%1（已离开）</translation>
</message>
<message>
<source>%1 All your work is saved anew in %2, and goes on there.</source>
<translation>%1 你的全部工作已重新保存到 %2，并将在那里继续。</translation>
</message>
<message>
<source>%1 F1</source>
<translation>F1 %1</translation>
</message>
<message>
<source>%1 So this project's files may still lead to its earlier copy.</source>
<translation>%1 因此，打开此项目的文件时可能仍会进入它较早的副本。</translation>
</message>
<message>
<source>%1 agreed</source>
<translation>%1 处一致</translation>
</message>
<message>
<source>%1 agreed before</source>
<translation>此前一致 %1 次</translation>
</message>
<message>
<source>%1 agrees</source>
<translation>与%1一致</translation>
</message>
<message>
<source>%1 alike</source>
<translation>%1 处同类</translation>
</message>
<message>
<source>%1 and expert</source>
<translation>%1 与专家</translation>
</message>
<message>
<source>%1 annotated</source>
<translation>%1 条已标注</translation>
</message>
<message>
<source>%1 are left to check.</source>
<translation>还有 %1 处待检查。</translation>
</message>
<message>
<source>%1 at random, seed %2</source>
<translation>随机 %1 个，种子 %2</translation>
</message>
<message>
<source>%1 bad</source>
<translation>%1 条有误</translation>
</message>
<message>
<source>%1 cannot be brought up to date: %2. The latest work is safe in %1-wal, so keep the two together, and free some space on the disk.</source>
<translation>无法更新 %1：%2。最新的工作已安全保存在 %1-wal 中，请将这两个文件放在一起，并腾出一些磁盘空间。</translation>
</message>
<message>
<source>%1 cannot be read as Parquet. %2</source>
<translation>无法按 Parquet 读取 %1。%2</translation>
</message>
<message>
<source>%1 cannot be unpacked: %2.</source>
<translation>无法解压 %1：%2。</translation>
</message>
<message>
<source>%1 could not be started. Install it, for instance with “conda install -c conda-forge llama.cpp”, and put it on the PATH or name it in SPANBENCH_LLAMA_SERVER.</source>
<translation>无法启动 %1。请先安装（例如“conda install -c conda-forge llama.cpp”），再将其加入 PATH 或写入 SPANBENCH_LLAMA_SERVER。</translation>
</message>
<message>
<source>%1 covers “%2”, but its “text” is “%3”.</source>
<translation>%1 覆盖的是“%2”，但其“text”为“%3”。</translation>
</message>
<message>
<source>%1 did not say whether it passes this model's requests on to another machine, so nothing was sent. Try again when it is ready. (%2)</source>
<translation>%1 没有说明是否会把此模型的请求转发到其他机器，因此没有发送任何内容。请等它就绪后再试。（%2）</translation>
</message>
<message>
<source>%1 edited</source>
<translation>%1 篇已编辑</translation>
</message>
<message>
<source>%1 ends before it starts.</source>
<translation>%1 的终点在起点之前。</translation>
</message>
<message>
<source>%1 exact F1 (95% interval %2 to %3, %4), on the %5 that both attempted.</source>
<translation>精确 F1 %1（95% 区间 %2 至 %3，%4），基于两者都处理过的 %5。</translation>
</message>
<message>
<source>%1 excluded</source>
<translation>已排除 %1</translation>
</message>
<message>
<source>%1 exists already, and may hold work. Name a new folder.</source>
<translation>%1 已存在，其中可能有工作成果。请指定新文件夹。</translation>
</message>
<message>
<source>%1 exists already. Open it, or choose another name.</source>
<translation>%1 已存在。请打开它，或换一个名称。</translation>
</message>
<message>
<source>%1 failed</source>
<translation>%1 篇失败</translation>
</message>
<message>
<source>%1 fixed, %2 broken</source>
<translation>修好 %1 处，弄坏 %2 处</translation>
</message>
<message numerus="yes">
<source>%1 for %Ln annotator(s).</source>
<translation>
<numerusform>%1，分给 %Ln 位标注员。</numerusform>
</translation>
</message>
<message>
<source>%1 gave way to %2.</source>
<translation>%1 让位于 %2。</translation>
</message>
<message>
<source>%1 gets %2.</source>
<translation>%1 得到 %2。</translation>
</message>
<message>
<source>%1 has %2 among %3. Nothing has been imported.</source>
<translation>%1 的 %3中有 %2。未导入任何内容。</translation>
</message>
<message>
<source>%1 has a label that is not in the ontology.</source>
<translation>%1 的标签不在标签体系中。</translation>
</message>
<message>
<source>%1 has been deleted or replaced while it was open.</source>
<translation>%1 在打开期间被删除或替换了。</translation>
</message>
<message>
<source>%1 has been removed.</source>
<translation>%1 已被移除。</translation>
</message>
<message>
<source>%1 has changed since this project took it in: %2.</source>
<translation>自本项目导入以来，%1 已更改：%2。</translation>
</message>
<message>
<source>%1 has changed, and the project is as you left it. %2</source>
<translation>%1 已更改，项目保持你离开时的样子。%2</translation>
</message>
<message>
<source>%1 has left the team.</source>
<translation>%1 已离开团队。</translation>
</message>
<message>
<source>%1 has no backup yet. One is made soon after a project opens, and every ten minutes while it changes.</source>
<translation>%1 还没有备份。项目打开后不久会备份一次，之后若有改动则每十分钟备份一次。</translation>
</message>
<message>
<source>%1 has no dispute from %2 to %3. Take the offsets from --queue, for the same annotators' files.</source>
<translation>%1 中没有从 %2 到 %3 的分歧。请使用同一批标注员文件的 --queue 所给的偏移量。</translation>
</message>
<message>
<source>%1 has no layer “%2”. It has: %3.</source>
<translation>%1 没有“%2”层。现有：%3。</translation>
</message>
<message>
<source>%1 has retired %2, and answers with %3 in its place.</source>
<translation>%1 已停用 %2，改由 %3 回答。</translation>
</message>
<message>
<source>%1 has retired %2, so it may refuse or answer with another model.</source>
<translation>%1 已停用 %2，因此可能拒绝请求，或改由其他模型回答。</translation>
</message>
<message>
<source>%1 has spans or comments outside its text.</source>
<translation>%1 有超出文本范围的片段或评论。</translation>
</message>
<message>
<source>%1 has the unknown setting “%2”. The manual's page on analysis lists them.</source>
<translation>%1 含未知设置“%2”。可用设置见手册的分析一页。</translation>
</message>
<message>
<source>%1 has this label already.</source>
<translation>%1 已有此标签。</translation>
</message>
<message>
<source>%1 holds more than 256 MB of text. Save it as CSV.</source>
<translation>%1 的文本超过 256 MB。请另存为 CSV。</translation>
</message>
<message>
<source>%1 holds more than 500 layers. Choose one (--part).</source>
<translation>%1 含有 500 个以上的层。请选择一个（--part）。</translation>
</message>
<message>
<source>%1 holds more than a million files.</source>
<translation>%1 含有超过一百万个文件。</translation>
</message>
<message>
<source>%1 holds no files.</source>
<translation>%1 中没有文件。</translation>
</message>
<message>
<source>%1 holds no records.</source>
<translation>%1 中没有记录。</translation>
</message>
<message>
<source>%1 holds no text, and may be a scan. Have its text recognised (OCR) first.</source>
<translation>%1 不含文本，可能是扫描件。请先做文字识别（OCR）。</translation>
</message>
<message>
<source>%1 holds no text: it has no Sofa with a sofaString.</source>
<translation>%1 不含文本：其中没有带 sofaString 的 Sofa。</translation>
</message>
<message>
<source>%1 holds only files that are left out, such as %2 (%3).</source>
<translation>%1 中只有会被略过的文件，例如 %2（%3）。</translation>
</message>
<message>
<source>%1 in %2</source>
<translation>%2中的 %1</translation>
</message>
<message>
<source>%1 in %2.</source>
<translation>%2中有 %1。</translation>
</message>
<message>
<source>%1 in common. %2</source>
<translation>共同标注 %1。%2</translation>
</message>
<message>
<source>%1 in place of %2</source>
<translation>把 %2 标成 %1</translation>
</message>
<message>
<source>%1 in the queue: %2 get spans, and %3 no entity. Your own rulings stay.</source>
<translation>队列中有 %1：%2 个得到片段，%3 个判为无实体。你自己的裁定保持不变。</translation>
</message>
<message>
<source>%1 in two versions</source>
<translation>%1 篇有两个版本</translation>
</message>
<message>
<source>%1 input and %2 output tokens in %3</source>
<translation>%3，输入 %1、输出 %2 个词元</translation>
</message>
<message>
<source>%1 is Parquet, which needs Python with pyarrow, and “%2” could not be started. SPANBENCH_PYTHON can name another.</source>
<translation>%1 是 Parquet 文件，需要装有 pyarrow 的 Python，但无法启动“%2”。可用 SPANBENCH_PYTHON 另行指定。</translation>
</message>
<message>
<source>%1 is RTF. Save it as .docx or as plain text.</source>
<translation>%1 是 RTF 文件。请另存为 .docx 或纯文本。</translation>
</message>
<message>
<source>%1 is UIMA CAS JSON. Export it from INCEpTION as UIMA CAS XMI, or as WebAnno TSV 3.</source>
<translation>%1 是 UIMA CAS JSON。请在 INCEpTION 中导出为 UIMA CAS XMI 或 WebAnno TSV 3。</translation>
</message>
<message>
<source>%1 is UIMA's binary format, as in a backup of INCEpTION. Export the project again, with WebAnno TSV 3 or UIMA CAS XMI as its secondary format.</source>
<translation>%1 是 UIMA 的二进制格式，INCEpTION 的备份即如此。请重新导出项目，并将次要格式选为 WebAnno TSV 3 或 UIMA CAS XMI。</translation>
</message>
<message>
<source>%1 is a PDF that is damaged, or needs a password.</source>
<translation>%1 是已损坏或需要密码的 PDF。</translation>
</message>
<message>
<source>%1 is a PDF, and this Spanbench was built without Qt PDF. Save its text first, for example with pdftotext.</source>
<translation>%1 是 PDF，而此版本的 Spanbench 构建时未包含 Qt PDF。请先保存其文本，例如使用 pdftotext。</translation>
</message>
<message>
<source>%1 is a Python pickle, which could run code. Load it in Python, and write it as JSON.</source>
<translation>%1 是 Python pickle，可能会执行代码。请在 Python 中载入后写成 JSON。</translation>
</message>
<message>
<source>%1 is a chat for fine-tuning, which has no documents. Write each text as “doc_text”, with the tagged answer as “reply”.</source>
<translation>%1 是用于微调的对话，其中没有文档。请把每段文本写为“doc_text”，带标签的回答写为“reply”。</translation>
</message>
<message>
<source>%1 is a database. If it is Prodigy's, export a dataset with “prodigy db-out”.</source>
<translation>%1 是数据库。若来自 Prodigy，请用“prodigy db-out”导出数据集。</translation>
</message>
<message>
<source>%1 is a file of Microsoft Office, of which only .docx and .xlsx are read. Save it as one of those, or as PDF.</source>
<translation>%1 是 Microsoft Office 文件，其中只能读取 .docx 和 .xlsx。请另存为这两种格式之一，或 PDF。</translation>
</message>
<message>
<source>%1 is a project. Name one of its layers, as %1:LAYER. It has: %2.</source>
<translation>%1 是一个项目。请以 %1:LAYER 的形式指定其中一层。它包含：%2。</translation>
</message>
<message>
<source>%1 is a test document, and those never serve as examples.</source>
<translation>%1 是测试文档，不能用作示例。</translation>
</message>
<message>
<source>%1 is an older or encrypted file of Microsoft Office. Save it as .xlsx or .docx, without a password.</source>
<translation>%1 是旧版或已加密的 Microsoft Office 文件。请另存为不带密码的 .xlsx 或 .docx。</translation>
</message>
<message>
<source>%1 is an ontology. Open it together with a dataset, or load it in the Dataset workspace.</source>
<translation>%1 是标签体系。请与数据集一起打开，或在“数据集”工作区中载入。</translation>
</message>
<message>
<source>%1 is cut otherwise</source>
<translation>%1 的切分不同</translation>
</message>
<message>
<source>%1 is damaged: it lacks its part %2.</source>
<translation>%1 已损坏：缺少其中的 %2。</translation>
</message>
<message>
<source>%1 is empty.</source>
<translation>%1 为空。</translation>
</message>
<message>
<source>%1 is in a round, where annotators may be at work on it. It can be removed or excluded once the round is removed.</source>
<translation>%1 属于某个轮次，标注员可能正在处理它。删除该轮次后才能移除或排除它。</translation>
</message>
<message>
<source>%1 is in use. Close it, or choose another name.</source>
<translation>%1 正在使用。请关闭它，或换一个名称。</translation>
</message>
<message>
<source>%1 is missed</source>
<translation>漏标 %1</translation>
</message>
<message>
<source>%1 is no prompt file: %2</source>
<translation>%1 不是提示词文件：%2</translation>
</message>
<message>
<source>%1 is no prompt file: it needs a method under “config”.</source>
<translation>%1 不是提示词文件：需要在“config”下写明方法。</translation>
</message>
<message>
<source>%1 is not %2 text, or is damaged, near byte %3. Name its encoding (--encoding), or save it as UTF-8.</source>
<translation>%1 在第 %3 字节附近不是 %2 文本或已损坏。请指定编码（--encoding），或另存为 UTF-8。</translation>
</message>
<message>
<source>%1 is not UTF-8 text. Save it as UTF-8.</source>
<translation>%1 不是 UTF-8 文本。请另存为 UTF-8。</translation>
</message>
<message>
<source>%1 is not a GGUF file that can be read.</source>
<translation>%1 不是可读取的 GGUF 文件。</translation>
</message>
<message>
<source>%1 is not a JSON object of presets. Mend or remove it.</source>
<translation>%1 不是由预设组成的 JSON 对象。请修正或删除它。</translation>
</message>
<message>
<source>%1 is not a Spanbench project.</source>
<translation>%1 不是 Spanbench 项目。</translation>
</message>
<message>
<source>%1 is not a text file.</source>
<translation>%1 不是文本文件。</translation>
</message>
<message>
<source>%1 is not among the documents of “%2”, or has another text.</source>
<translation>%1 不在“%2”的文档之中，或文本不同。</translation>
</message>
<message>
<source>%1 is not valid JSON: %2</source>
<translation>%1 不是有效的 JSON：%2</translation>
</message>
<message>
<source>%1 is out of range: the text has %2 characters.</source>
<translation>%1 超出范围：文本只有 %2 个字符。</translation>
</message>
<message>
<source>%1 is packed with %2, and only zip, tar and gzip are read. Unpack it first.</source>
<translation>%1 是用 %2 压缩的，而只能读取 zip、tar 和 gzip。请先解压。</translation>
</message>
<message>
<source>%1 is shifted</source>
<translation>%1 位置偏移</translation>
</message>
<message>
<source>%1 is split up</source>
<translation>%1 被拆开</translation>
</message>
<message>
<source>%1 is still flagged after %2.</source>
<translation>%1 在 %2后仍有疑问。</translation>
</message>
<message>
<source>%1 is the project itself. Choose another name.</source>
<translation>%1 就是项目本身。请换一个名称。</translation>
</message>
<message>
<source>%1 is this project. Choose another name.</source>
<translation>%1 就是当前项目。请换一个名称。</translation>
</message>
<message>
<source>%1 is too long</source>
<translation>%1 过长</translation>
</message>
<message>
<source>%1 is too short</source>
<translation>%1 过短</translation>
</message>
<message>
<source>%1 joins, and gets documents with the next batch.</source>
<translation>%1 加入，将在下一批得到文档。</translation>
</message>
<message>
<source>%1 known already</source>
<translation>%1 条已存在</translation>
</message>
<message>
<source>%1 labelled in more than one way</source>
<translation>%1 个标法不一</translation>
</message>
<message>
<source>%1 layers</source>
<translation>%1 个层</translation>
</message>
<message>
<source>%1 leaves, and their finished work stays.</source>
<translation>%1 离开，已完成的工作保留。</translation>
</message>
<message>
<source>%1 left out</source>
<translation>%1 篇未计入</translation>
</message>
<message>
<source>%1 left out (%2): %3</source>
<translation>已略过 %1（%2）：%3</translation>
</message>
<message>
<source>%1 must be an object of settings.</source>
<translation>%1 必须是由设置组成的对象。</translation>
</message>
<message>
<source>%1 of %2</source>
<translation>%1 / %2</translation>
</message>
<message>
<source>%1 of %2 answered, %3 failed, %4 partial</source>
<translation>已回答 %1 / %2，%3 篇失败，%4 篇不完整</translation>
</message>
<message>
<source>%1 of %2 finished</source>
<translation>已完成 %1 / %2</translation>
</message>
<message>
<source>%1 of %2 finished.</source>
<translation>已完成 %1 / %2。</translation>
</message>
<message>
<source>%1 of %2 marked it so</source>
<translation>%2 人中有 %1 人这样标</translation>
</message>
<message>
<source>%1 of %2 reviewed</source>
<translation>已审阅 %1 / %2</translation>
</message>
<message>
<source>%1 of %2 runs agree: %3</source>
<translation>%2 次运行中有 %1 次一致：%3</translation>
</message>
<message>
<source>%1 of %2 · Two copies of the project changed this in different ways: %3</source>
<translation>%1 / %2 · 项目的两个副本对此作了不同的更改：%3</translation>
</message>
<message>
<source>%1 of %2 · “%3” changed %4 in more than one copy of their packet.</source>
<translation>%1 / %2 · “%3”在任务包的多个副本中修改了 %4。</translation>
</message>
<message>
<source>%1 of reasoning</source>
<translation>%1 个用于推理</translation>
</message>
<message>
<source>%1 of the reference's spans (%2 of %3) came from this same model, which flatters its score.</source>
<translation>参照中 %1 的片段（%2 / %3）来自同一模型，因此得分偏高。</translation>
</message>
<message>
<source>%1 of your spans there came from this model, which flatters it.</source>
<translation>其中你的片段有 %1 来自此模型，因此得分偏高。</translation>
</message>
<message>
<source>%1 on %2</source>
<translation>%1（%2）</translation>
</message>
<message>
<source>%1 open · %2 ruled · %3 settled · %4 unanimous</source>
<translation>%1 未决 · %2 已裁定 · %3 自动处理 · %4 一致</translation>
</message>
<message>
<source>%1 open · %2 ruled · %3 unanimous</source>
<translation>%1 未决 · %2 已裁定 · %3 一致</translation>
</message>
<message>
<source>%1 partial</source>
<translation>%1 篇不完整</translation>
</message>
<message>
<source>%1 passed</source>
<translation>%1 个通过</translation>
</message>
<message>
<source>%1 read from the cache</source>
<translation>%1 个读自缓存</translation>
</message>
<message>
<source>%1 requests in a row got no answer. %2</source>
<translation>连续 %1 个请求没有得到回答。%2</translation>
</message>
<message>
<source>%1 ruled</source>
<translation>已裁定 %1</translation>
</message>
<message>
<source>%1 ruled before</source>
<translation>此前裁定 %1 次</translation>
</message>
<message>
<source>%1 s</source>
<translation>%1 秒</translation>
</message>
<message>
<source>%1 say %2.</source>
<translation>%1都标为 %2。</translation>
</message>
<message>
<source>%1 says %2.</source>
<translation>%1标为 %2。</translation>
</message>
<message>
<source>%1 scored</source>
<translation>%1 已计分</translation>
</message>
<message>
<source>%1 seems to be Arrow, as Hugging Face's save_to_disk() writes it. Write the dataset with to_parquet().</source>
<translation>%1 似乎是 Hugging Face 的 save_to_disk() 写出的 Arrow 文件。请用 to_parquet() 写出数据集。</translation>
</message>
<message>
<source>%1 seems to be spaCy's DocBin. In Python, load its documents with DocBin().from_disk(PATH).get_docs(spacy.blank("xx").vocab), and write json.dumps(doc.to_json()) for each, one to a line.</source>
<translation>%1 似乎是 spaCy 的 DocBin。请在 Python 中用 DocBin().from_disk(PATH).get_docs(spacy.blank("xx").vocab) 载入文档，再为每个文档写一行 json.dumps(doc.to_json())。</translation>
</message>
<message>
<source>%1 so far</source>
<translation>目前 %1</translation>
</message>
<message>
<source>%1 taken unreviewed</source>
<translation>%1 篇未经审阅即采用</translation>
</message>
<message>
<source>%1 that cover the labels, seed %2</source>
<translation>覆盖各标签的 %1 个，种子 %2</translation>
</message>
<message>
<source>%1 ticked</source>
<translation>已勾选 %1 处</translation>
</message>
<message>
<source>%1 to %2</source>
<translation>%1 比 %2</translation>
</message>
<message>
<source>%1 tokens</source>
<translation>%1 个词元</translation>
</message>
<message>
<source>%1 tokens in, %2 out</source>
<translation>输入 %1 个词元，输出 %2 个</translation>
</message>
<message>
<source>%1 tokens, for %2</source>
<translation>%1 个词元，花费 %2</translation>
</message>
<message>
<source>%1 train, %2 dev, %3 test.</source>
<translation>训练 %1，验证 %2，测试 %3。</translation>
</message>
<message>
<source>%1 unpacks to more than 200 times its size, 16 GB or a million files. If that is right, unpack it yourself.</source>
<translation>%1 解压后超过原大小的 200 倍、16 GB 或一百万个文件。若确实如此，请自行解压。</translation>
</message>
<message>
<source>%1 waiting</source>
<translation>%1 项待同步</translation>
</message>
<message>
<source>%1 was changed elsewhere in the meantime.</source>
<translation>%1在此期间已在别处被修改。</translation>
</message>
<message>
<source>%1 was changed in the meantime, so nothing was saved. Look at it again.</source>
<translation>%1 在此期间已被修改，因此未保存任何内容。请重新查看。</translation>
</message>
<message>
<source>%1 was imported here, and imported files are never written to. Choose another name.</source>
<translation>%1 是导入过的文件，导入的文件绝不会被改写。请换一个名称。</translation>
</message>
<message>
<source>%1 was imported with %2 remarks: %3.</source>
<translation>已导入 %1，有 %2 条说明：%3。</translation>
</message>
<message>
<source>%1 was imported: %2.</source>
<translation>已导入 %1：%2。</translation>
</message>
<message>
<source>%1 was moved or replaced while another program had it open. Close that program first.</source>
<translation>%1 在被另一个程序打开期间被移动或替换了。请先关闭该程序。</translation>
</message>
<message>
<source>%1 was not merged. %2</source>
<translation>未合并 %1。%2</translation>
</message>
<message>
<source>%1 was written by a newer Spanbench (format %2; this one reads up to %3). Update Spanbench.</source>
<translation>%1 由更新版本的 Spanbench 写入（格式 %2；本版本最高支持 %3）。请更新 Spanbench。</translation>
</message>
<message>
<source>%1 was written by a newer Spanbench. Update Spanbench.</source>
<translation>%1 由更新版本的 Spanbench 写成。请更新 Spanbench。</translation>
</message>
<message>
<source>%1 ways</source>
<translation>%1 种标法</translation>
</message>
<message>
<source>%1 where gold may be wrong, the most suspect first.</source>
<translation>金标准可能有误的地方共 %1，最可疑的排在前面。</translation>
</message>
<message>
<source>%1 where there is none</source>
<translation>多标 %1</translation>
</message>
<message>
<source>%1 with the end included</source>
<translation>%1（含终点）</translation>
</message>
<message>
<source>%1 with the end left out</source>
<translation>%1（不含终点）</translation>
</message>
<message>
<source>%1 with this text and these readings: %2</source>
<translation>文本与标法都相同的有 %1：%2</translation>
</message>
<message>
<source>%1 would not be the .%2 file that its name promises. %3</source>
<translation>%1 的内容不会是其名称所表示的 .%2 格式。%3</translation>
</message>
<message>
<source>%1 would overlap %2, and this ontology is flat. Shorten or remove that span first.</source>
<translation>%1 会与 %2 重叠，而此标签体系不允许重叠。请先缩短或删除那个片段。</translation>
</message>
<message>
<source>%1 written to the cache</source>
<translation>%1 个写入缓存</translation>
</message>
<message>
<source>%1 · %2 tokens</source>
<translation>%1 · %2 个词元</translation>
</message>
<message>
<source>%1 · differs</source>
<translation>%1 · 不一致</translation>
</message>
<message>
<source>%1 · in context</source>
<translation>%1 · 上下文</translation>
</message>
<message>
<source>%1 · in use now</source>
<translation>%1 · 正在使用</translation>
</message>
<message>
<source>%1 · set by the judge</source>
<translation>%1 · 由裁定人设定</translation>
</message>
<message>
<source>%1 · then %2 more</source>
<translation>%1 · 之后还有 %2 个</translation>
</message>
<message>
<source>%1, 95% interval</source>
<translation>%1，95% 区间</translation>
</message>
<message>
<source>%1, deviation</source>
<translation>%1，标准差</translation>
</message>
<message>
<source>%1, document %2: %3</source>
<translation>%1，文档 %2：%3</translation>
</message>
<message>
<source>%1, high</source>
<translation>%1，上限</translation>
</message>
<message>
<source>%1, line %2: %3</source>
<translation>%1，第 %2 行：%3</translation>
</message>
<message>
<source>%1, low</source>
<translation>%1，下限</translation>
</message>
<message>
<source>%1, not %2</source>
<translation>%1，而非 %2</translation>
</message>
<message>
<source>%1, seed %2</source>
<translation>%1，种子 %2</translation>
</message>
<message>
<source>%1. Documents that are in a round stay.</source>
<translation>%1。轮次中的文档仍会保留。</translation>
</message>
<message>
<source>%1.%2.returned</source>
<translation>%1.%2.交回</translation>
</message>
<message>
<source>%1: %2 of %3</source>
<translation>%1：%2 / %3</translation>
</message>
<message>
<source>%1: %2 of %3 differences</source>
<translation>%1：占 %3 处差异中的 %2 处</translation>
</message>
<message>
<source>%1: A line or record is longer than 256 MB.</source>
<translation>%1：某一行或某条记录超过 256 MB。</translation>
</message>
<message>
<source>%1: The template must hold {{text}}, or the model never sees the document.</source>
<translation>%1：模板必须包含 {{text}}，否则模型看不到文档。</translation>
</message>
<message>
<source>%1: other words</source>
<translation>%1：其他词语</translation>
</message>
<message>
<source>%1: over all pairs, %2 of %3 spans have an exact partner.</source>
<translation>%1：在所有配对中，%3 个片段里有 %2 个精确匹配。</translation>
</message>
<message>
<source>%1: “%2” is a baseline, which has no prompt.</source>
<translation>%1：“%2”是基线，没有提示词。</translation>
</message>
<message>
<source>%1: “%2” is no part of a “%3” prompt. Take it out, or give it with the run.</source>
<translation>%1：“%2”不属于“%3”提示词。请删去它，或在运行时给出。</translation>
</message>
<message>
<source>%1:%2: A quote is never closed, or the row is longer than 256 MB.</source>
<translation>%1:%2：引号没有闭合，或该行超过 256 MB。</translation>
</message>
<message>
<source>%1:%2: The XML is not well-formed. %3</source>
<translation>%1:%2：XML 格式不正确。%3</translation>
</message>
<message>
<source>%1:%2: The file ends before its array is closed. It seems to be cut short.</source>
<translation>%1:%2：数组尚未闭合文件就结束了，文件似乎被截断。</translation>
</message>
<message>
<source>%1:%2: There is no placeholder “%3”. This template may use: %4.</source>
<translation>%1:%2：没有占位符“%3”。此模板可用：%4。</translation>
</message>
<message numerus="yes">
<source>%Ln bad record(s)</source>
<translation>
<numerusform>%Ln 条错误记录</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln call(s)</source>
<translation>
<numerusform>%Ln 次调用</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln change(s) to the ontology</source>
<translation>
<numerusform>标签体系有 %Ln 处更改</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln changed document(s)</source>
<translation>
<numerusform>%Ln 篇文档已更改</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln chunk(s)</source>
<translation>
<numerusform>%Ln 个分块</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln difference(s)</source>
<translation>
<numerusform>%Ln 处差异</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln document(s)</source>
<translation>
<numerusform>%Ln 篇文档</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln document(s) given to someone else</source>
<translation>
<numerusform>%Ln 篇文档已转给他人</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln document(s) gone</source>
<translation>
<numerusform>%Ln 篇文档已消失</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln document(s) in conflict</source>
<translation>
<numerusform>%Ln 篇文档有冲突</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln document(s) in two versions</source>
<translation>
<numerusform>%Ln 篇文档有两个版本</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln document(s) updated</source>
<translation>
<numerusform>已更新 %Ln 篇文档</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln duplicate span(s) were merged.</source>
<translation>
<numerusform>已合并 %Ln 个重复片段。</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln file(s)</source>
<translation>
<numerusform>%Ln 个文件</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln hit(s)</source>
<translation>
<numerusform>%Ln 处</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln label(s)</source>
<translation>
<numerusform>%Ln 个标签</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln new comment(s)</source>
<translation>
<numerusform>%Ln 条新评论</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln new document(s)</source>
<translation>
<numerusform>%Ln 篇新文档</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln open dispute(s)</source>
<translation>
<numerusform>%Ln 处未决分歧</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln other place(s)</source>
<translation>
<numerusform>其他 %Ln 处</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln place(s)</source>
<translation>
<numerusform>%Ln 处</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln question(s) await you</source>
<translation>
<numerusform>%Ln 个问题等你答复</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln record(s)</source>
<translation>
<numerusform>%Ln 条记录</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln request(s)</source>
<translation>
<numerusform>%Ln 个请求</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln round(s)</source>
<translation>
<numerusform>%Ln 轮</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln ruling(s) need another look</source>
<translation>
<numerusform>%Ln 项裁定需要复查</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln run(s)</source>
<translation>
<numerusform>%Ln 次运行</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln span(s)</source>
<translation>
<numerusform>%Ln 个片段</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln span(s) dropped</source>
<translation>
<numerusform>丢弃 %Ln 个片段</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln string(s)</source>
<translation>
<numerusform>%Ln 个字符串</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln time(s)</source>
<translation>
<numerusform>%Ln 次</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln value(s) to choose</source>
<translation>
<numerusform>%Ln 个值待选择</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln vote(s)</source>
<translation>
<numerusform>%Ln 票</numerusform>
</translation>
</message>
<message>
<source>&amp;Add</source>
<translation>添加(&amp;A)</translation>
</message>
<message>
<source>&amp;Add the text</source>
<translation>添加文本(&amp;A)</translation>
</message>
<message>
<source>&amp;Annotate here</source>
<translation>在此标注(&amp;A)</translation>
</message>
<message>
<source>&amp;Annotators</source>
<translation>标注员(&amp;A)</translation>
</message>
<message>
<source>&amp;Bring the changes in</source>
<translation>引入更改(&amp;B)</translation>
</message>
<message>
<source>&amp;But all get</source>
<translation>人人都标(&amp;B)</translation>
</message>
<message>
<source>&amp;Choices</source>
<translation>选项(&amp;C)</translation>
</message>
<message>
<source>&amp;Compare</source>
<translation>对比(&amp;C)</translation>
</message>
<message>
<source>&amp;Count the %1 with open disputes as finished</source>
<translation>将仍有未决分歧的 %1算作已完成(&amp;C)</translation>
</message>
<message>
<source>&amp;Cut into</source>
<translation>切分为(&amp;C)</translation>
</message>
<message>
<source>&amp;Dataset</source>
<translation>数据集(&amp;D)</translation>
</message>
<message>
<source>&amp;Definition</source>
<translation>定义(&amp;D)</translation>
</message>
<message>
<source>&amp;Definitions</source>
<translation>定义(&amp;D)</translation>
</message>
<message>
<source>&amp;Disconnect</source>
<translation>断开(&amp;D)</translation>
</message>
<message>
<source>&amp;Divide</source>
<translation>划分对象(&amp;D)</translation>
</message>
<message>
<source>&amp;Documents</source>
<translation>文档(&amp;D)</translation>
</message>
<message>
<source>&amp;Each goes to</source>
<translation>每篇分给(&amp;E)</translation>
</message>
<message>
<source>&amp;Edit</source>
<translation>编辑(&amp;E)</translation>
</message>
<message>
<source>&amp;Encoding</source>
<translation>编码(&amp;E)</translation>
</message>
<message>
<source>&amp;File</source>
<translation>文件(&amp;F)</translation>
</message>
<message>
<source>&amp;Files…</source>
<translation>文件(&amp;F)…</translation>
</message>
<message>
<source>&amp;Format</source>
<translation>格式(&amp;F)</translation>
</message>
<message>
<source>&amp;From</source>
<translation>来源(&amp;F)</translation>
</message>
<message>
<source>&amp;Go</source>
<translation>转到(&amp;G)</translation>
</message>
<message>
<source>&amp;Go on without them</source>
<translation>跳过它们继续(&amp;G)</translation>
</message>
<message>
<source>&amp;Guidelines</source>
<translation>标注规范(&amp;G)</translation>
</message>
<message>
<source>&amp;Help</source>
<translation>帮助(&amp;H)</translation>
</message>
<message>
<source>&amp;How many</source>
<translation>数量(&amp;H)</translation>
</message>
<message>
<source>&amp;Into the gold layer</source>
<translation>写入的金标准层(&amp;I)</translation>
</message>
<message>
<source>&amp;Judge</source>
<translation>裁定人(&amp;J)</translation>
</message>
<message>
<source>&amp;Keep the project as it is</source>
<translation>保持项目不变(&amp;K)</translation>
</message>
<message>
<source>&amp;Keep together</source>
<translation>不拆开(&amp;K)</translation>
</message>
<message>
<source>&amp;Key</source>
<translation>密钥(&amp;K)</translation>
</message>
<message>
<source>&amp;Labels</source>
<translation>标签(&amp;L)</translation>
</message>
<message>
<source>&amp;Layer</source>
<translation>层(&amp;L)</translation>
</message>
<message>
<source>&amp;Layers</source>
<translation>层(&amp;L)</translation>
</message>
<message>
<source>&amp;Model</source>
<translation>模型(&amp;M)</translation>
</message>
<message>
<source>&amp;Name</source>
<translation>名称(&amp;N)</translation>
</message>
<message>
<source>&amp;New people</source>
<translation>新成员(&amp;N)</translation>
</message>
<message>
<source>&amp;Next</source>
<translation>下一个(&amp;N)</translation>
</message>
<message>
<source>&amp;No key</source>
<translation>不设按键(&amp;N)</translation>
</message>
<message>
<source>&amp;Offsets count</source>
<translation>偏移量单位(&amp;O)</translation>
</message>
<message>
<source>&amp;Only documents that nobody has had</source>
<translation>只取尚未分给任何人的文档(&amp;O)</translation>
</message>
<message>
<source>&amp;Only for</source>
<translation>仅用于(&amp;O)</translation>
</message>
<message>
<source>&amp;Ontology</source>
<translation>标签体系(&amp;O)</translation>
</message>
<message>
<source>&amp;Open a prompt file…</source>
<translation>打开提示词文件(&amp;O)…</translation>
</message>
<message>
<source>&amp;Open…</source>
<translation>打开(&amp;O)…</translation>
</message>
<message>
<source>&amp;Password</source>
<translation>密码(&amp;P)</translation>
</message>
<message>
<source>&amp;Pin to test</source>
<translation>固定到 test(&amp;P)</translation>
</message>
<message>
<source>&amp;Pinned</source>
<translation>固定示例(&amp;P)</translation>
</message>
<message>
<source>&amp;Previous</source>
<translation>上一个(&amp;P)</translation>
</message>
<message>
<source>&amp;Reads</source>
<translation>参考(&amp;R)</translation>
</message>
<message>
<source>&amp;Remove</source>
<translation>删除(&amp;R)</translation>
</message>
<message>
<source>&amp;Remove the ruling</source>
<translation>移除该裁定(&amp;R)</translation>
</message>
<message>
<source>&amp;Reset all</source>
<translation>全部重置(&amp;R)</translation>
</message>
<message>
<source>&amp;Restore the built-in text</source>
<translation>恢复内置文本(&amp;R)</translation>
</message>
<message>
<source>&amp;Restore the imported splits</source>
<translation>恢复导入时的划分(&amp;R)</translation>
</message>
<message>
<source>&amp;Role</source>
<translation>角色(&amp;R)</translation>
</message>
<message>
<source>&amp;Round</source>
<translation>轮次(&amp;R)</translation>
</message>
<message>
<source>&amp;Rules</source>
<translation>规则(&amp;R)</translation>
</message>
<message>
<source>&amp;Run</source>
<translation>运行(&amp;R)</translation>
</message>
<message>
<source>&amp;Sample</source>
<translation>抽样(&amp;S)</translation>
</message>
<message>
<source>&amp;Save</source>
<translation>保存(&amp;S)</translation>
</message>
<message>
<source>&amp;Save as a file…</source>
<translation>保存为文件(&amp;S)…</translation>
</message>
<message>
<source>&amp;Seed</source>
<translation>种子(&amp;S)</translation>
</message>
<message>
<source>&amp;Server</source>
<translation>服务器(&amp;S)</translation>
</message>
<message>
<source>&amp;Server and caps…</source>
<translation>服务器与上限(&amp;S)…</translation>
</message>
<message>
<source>&amp;Settings…</source>
<translation>设置(&amp;S)…</translation>
</message>
<message>
<source>&amp;Take the %1 that only one finished, as they are</source>
<translation>原样采用只有一人完成的 %1(&amp;T)</translation>
</message>
<message>
<source>&amp;Task</source>
<translation>任务(&amp;T)</translation>
</message>
<message>
<source>&amp;Team</source>
<translation>团队(&amp;T)</translation>
</message>
<message>
<source>&amp;Test</source>
<translation>测试(&amp;T)</translation>
</message>
<message>
<source>&amp;To</source>
<translation>交给(&amp;T)</translation>
</message>
<message>
<source>&amp;Type</source>
<translation>类型(&amp;T)</translation>
</message>
<message>
<source>&amp;View</source>
<translation>视图(&amp;V)</translation>
</message>
<message>
<source>&amp;Wait for</source>
<translation>等待(&amp;W)</translation>
</message>
<message>
<source>&amp;With the words</source>
<translation>包含词语(&amp;W)</translation>
</message>
<message>
<source>(missed)</source>
<translation>（漏标）</translation>
</message>
<message>
<source>(none)</source>
<translation>（无）</translation>
</message>
<message>
<source>(spurious)</source>
<translation>（多标）</translation>
</message>
<message>
<source>(wrong edges)</source>
<translation>（边界有误）</translation>
</message>
<message>
<source>+ number: all %1 alike</source>
<translation>+ 数字：全部 %1 处同类</translation>
</message>
<message>
<source>+%1 more</source>
<translation>另有 %1 个</translation>
</message>
<message numerus="yes">
<source>, and %Ln stored replies</source>
<translation>
<numerusform>，另有 %Ln 条已存回复</numerusform>
</translation>
</message>
<message>
<source>, for %1</source>
<translation>，费用 %1</translation>
</message>
<message>
<source>0 to 1</source>
<translation>0 到 1</translation>
</message>
<message>
<source>0.1 × in</source>
<translation>输入 × 0.1</translation>
</message>
<message>
<source>1 to 9, 0</source>
<translation>1 到 9、0</translation>
</message>
<message>
<source>1.25 × in</source>
<translation>输入 × 1.25</translation>
</message>
<message>
<source>100 seeded test documents, temperature 0, merge gap 10, and the paper's plain prompt</source>
<translation>按种子抽取 100 篇测试文档，温度 0，合并间距 10，并使用论文的朴素提示词</translation>
</message>
<message>
<source>95%: %1 to %2</source>
<translation>95%：%1 至 %2</translation>
</message>
<message>
<source>&lt;%1&gt; is never closed.</source>
<translation>&lt;%1&gt; 没有闭合。</translation>
</message>
<message>
<source>&lt;/%1&gt; closes nothing.</source>
<translation>&lt;/%1&gt; 没有对应的起始标记。</translation>
</message>
<message>
<source>A bad record whose text is sound stays, as a document that is not annotated.</source>
<translation>文本完好的错误记录会保留，作为未标注的文档。</translation>
</message>
<message>
<source>A baseline has no prompt to improve.</source>
<translation>基线没有可改进的提示词。</translation>
</message>
<message>
<source>A cell that could pass for a formula gets an apostrophe, which Spanbench takes off again.</source>
<translation>可能被当作公式的单元格会加上撇号，Spanbench 读取时会去掉。</translation>
</message>
<message>
<source>A change belongs to this prompt alone, and is kept in the project.</source>
<translation>改动只属于这条提示词，并保存在项目中。</translation>
</message>
<message>
<source>A choice needs a list of “choices”, and no other type has one.</source>
<translation>choice 类型需要“choices”列表，其他类型则不能有。</translation>
</message>
<message>
<source>A common starting point inflates agreement, so it is recorded with the figures and the gold.</source>
<translation>共同的起点会抬高一致性，因此会随统计数字和金标准一并记录。</translation>
</message>
<message>
<source>A copy for the judge</source>
<translation>给裁定人的副本</translation>
</message>
<message>
<source>A dataset keeps at least one layer.</source>
<translation>数据集至少要保留一个层。</translation>
</message>
<message>
<source>A dataset needs a name.</source>
<translation>数据集需要名称。</translation>
</message>
<message>
<source>A document keeps the other columns of its first row. Later rows that differ there: %1.</source>
<translation>文档的其他列取自其第一行。这些列与之不同的后续行：%1。</translation>
</message>
<message>
<source>A document was edited on two machines. Both versions are kept.</source>
<translation>有文档在两台机器上被编辑过。两个版本都已保留。</translation>
</message>
<message>
<source>A document with more characters is sent in parts, cut between sentences.</source>
<translation>字符数更多的文档会在句子之间切开，分段发送。</translation>
</message>
<message>
<source>A f&amp;older…</source>
<translation>文件夹(&amp;O)…</translation>
</message>
<message>
<source>A file for each &amp;split</source>
<translation>每个划分一个文件(&amp;S)</translation>
</message>
<message>
<source>A file has changed</source>
<translation>文件已更改</translation>
</message>
<message>
<source>A grammar allows no reply but the text itself with tags.</source>
<translation>语法约束只允许回复加了标记的原文。</translation>
</message>
<message>
<source>A label needs a name that no other label has. To join two labels, use “Merge or remove”.</source>
<translation>标签的名称不能与其他标签相同。要合并两个标签，请用“合并或删除”。</translation>
</message>
<message>
<source>A label needs a name.</source>
<translation>标签需要名称。</translation>
</message>
<message>
<source>A layer is one source's spans. The texts here are invented and model-labelled. Press %1 for the other dataset, or %2 to export a layer.</source>
<translation>层是同一来源的全部片段。这里的文本纯属虚构，由模型标注。按 %1 切换数据集，按 %2 导出层。</translation>
</message>
<message>
<source>A layer needs a name.</source>
<translation>层需要一个名称。</translation>
</message>
<message>
<source>A model reads the errors on half of dev and proposes rules. They are kept, as a new version, only if they raise F1 on the other half. A try costs one proposal and a run on half of dev. The caps hold for all the tries together.</source>
<translation>模型阅读开发集一半文档上的错误并提出规则。只有在另一半上提高了 F1，规则才会保存为新版本。每次尝试包括一次提议和在半个开发集上的一次运行。上限针对所有尝试的总和。</translation>
</message>
<message>
<source>A new project</source>
<translation>新项目</translation>
</message>
<message>
<source>A new prompt</source>
<translation>新提示词</translation>
</message>
<message>
<source>A new rule</source>
<translation>新规则</translation>
</message>
<message>
<source>A prediction</source>
<translation>预测</translation>
</message>
<message>
<source>A program that reads and writes JSONL</source>
<translation>读写 JSONL 的程序</translation>
</message>
<message>
<source>A prompt has at most %1 rules, of %2 characters each.</source>
<translation>一条提示词最多有 %1 条规则，每条最多 %2 个字符。</translation>
</message>
<message>
<source>A prompt is being improved already. Pause that first.</source>
<translation>已有提示词正在改进。请先暂停。</translation>
</message>
<message>
<source>A prompt is not improved on the test split, which would then test nothing. Use dev.</source>
<translation>不能在测试集上改进提示词，否则测试就失去意义。请使用开发集。</translation>
</message>
<message>
<source>A prompt needs a name that no other prompt of the dataset has.</source>
<translation>提示词需要一个名称，且不能与本数据集的其他提示词重名。</translation>
</message>
<message>
<source>A prompt shows at most %1 examples, and as many pinned ones.</source>
<translation>一条提示词最多展示 %1 个示例，固定示例也是如此。</translation>
</message>
<message>
<source>A question</source>
<translation>一个问题</translation>
</message>
<message>
<source>A reply cannot be cut before its spans are placed.</source>
<translation>回复中的片段尚未定位，无法切分。</translation>
</message>
<message>
<source>A round gives the same documents to several people, who work blind. You then see how far they agree, settle each dispute with one key, and publish the result as gold. Files that people have annotated already can take part too: add them first (%1).</source>
<translation>一个轮次把相同的文档分给几个人，他们互不可见地标注。之后你可以查看一致程度，一键裁定每处分歧，并把结果发布为金标准。已经标注过的文件也能参加：请先添加它们（%1）。</translation>
</message>
<message>
<source>A round takes from 1 to %1 annotators.</source>
<translation>一轮可有 1 到 %1 位标注员。</translation>
</message>
<message>
<source>A rule against: %1</source>
<translation>针对此类错误的规则：%1</translation>
</message>
<message>
<source>A ruling in the guidelines</source>
<translation>标注规范中的一条裁定</translation>
</message>
<message>
<source>A run has from 1 to %1 samples, and as many repeats.</source>
<translation>一次运行的采样次数和重复次数都应在 1 到 %1 之间。</translation>
</message>
<message>
<source>A run is under way. Its replies so far are saved, and it can be resumed later.</source>
<translation>有运行正在进行。已收到的回复都已保存，以后可以继续。</translation>
</message>
<message>
<source>A run of several samples is not realigned. Start it again: its stored replies cost nothing.</source>
<translation>多次采样的运行不能重新对齐。请重新运行：已保存的回复不产生费用。</translation>
</message>
<message>
<source>A share of the gold spans came from the model that is scored, which flatters it: %1.</source>
<translation>部分金标准片段来自被计分的模型，因此得分偏高：%1。</translation>
</message>
<message>
<source>A span has no “label”.</source>
<translation>有一个片段缺少“label”。</translation>
</message>
<message>
<source>A span has the document's id, the start, the end, the text and the label, with tabs between them.</source>
<translation>片段依次包含文档编号、起点、终点、文本和标签，以制表符分隔。</translation>
</message>
<message>
<source>A span lacks its start, its end or its label, or an offset is no whole number.</source>
<translation>片段缺少起点、终点或标签，或偏移量不是整数。</translation>
</message>
<message>
<source>A span needs at least one character.</source>
<translation>片段至少要有一个字符。</translation>
</message>
<message>
<source>A span of the pinned example “%1” has no label, or is not within its text.</source>
<translation>固定示例“%1”的某个片段没有标签，或超出了文本范围。</translation>
</message>
<message>
<source>A span's tokens are not in the sentence's “# text”.</source>
<translation>片段的词不在该句的“# text”中。</translation>
</message>
<message>
<source>A summary is of someone's rounds, and this layer is in none.</source>
<translation>总结针对某人参加的轮次，而这一层不属于任何轮次。</translation>
</message>
<message>
<source>A sweep has at most %1 combinations.</source>
<translation>一次扫描最多有 %1 种组合。</translation>
</message>
<message>
<source>A table: CSV, TSV or Excel</source>
<translation>表格：CSV、TSV 或 Excel</translation>
</message>
<message>
<source>A tag is a number that stands for no known label.</source>
<translation>某个标记是数字，但不对应任何已知标签。</translation>
</message>
<message>
<source>A temporary file</source>
<translation>临时文件</translation>
</message>
<message>
<source>A&amp;llow suggestions, learned from each one's own work</source>
<translation>允许使用建议，仅从各人自己的标注中学习(&amp;L)</translation>
</message>
<message>
<source>About %1 points of F1 left to gain, half of it in the best %2</source>
<translation>F1 约还可提高 %1 分，其中一半来自最靠前的 %2 处</translation>
</message>
<message>
<source>About %1, with %2 tokens in and %3 out%4.</source>
<translation>约 %1，输入 %2、输出 %3 个词元%4。</translation>
</message>
<message>
<source>About Spanbench</source>
<translation>关于 Spanbench</translation>
</message>
<message>
<source>Action</source>
<translation>操作</translation>
</message>
<message>
<source>Actions saved</source>
<translation>节省的操作</translation>
</message>
<message>
<source>Actions saved, last %1</source>
<translation>最近 %1 篇节省的操作</translation>
</message>
<message>
<source>Add</source>
<translation>添加</translation>
</message>
<message>
<source>Add %1</source>
<translation>添加 %1</translation>
</message>
<message>
<source>Add a &amp;label</source>
<translation>添加标签(&amp;L)</translation>
</message>
<message>
<source>Add a dataset</source>
<translation>添加数据集</translation>
</message>
<message>
<source>Add a dataset…</source>
<translation>添加数据集…</translation>
</message>
<message>
<source>Add a model</source>
<translation>添加模型</translation>
</message>
<message>
<source>Add a rule</source>
<translation>添加规则</translation>
</message>
<message>
<source>Add a rule (%1)</source>
<translation>添加规则（%1）</translation>
</message>
<message>
<source>Add a second label…</source>
<translation>再加一个标签…</translation>
</message>
<message>
<source>Add documents</source>
<translation>添加文档</translation>
</message>
<message>
<source>Add documents to “%1”</source>
<translation>向“%1”添加文档</translation>
</message>
<message>
<source>Add documents…</source>
<translation>添加文档…</translation>
</message>
<message>
<source>Add it to the &amp;guidelines, for the annotators and the models' prompts</source>
<translation>加入标注规范，供标注员和模型提示词使用(&amp;G)</translation>
</message>
<message>
<source>Add predictions</source>
<translation>添加预测</translation>
</message>
<message>
<source>Add predictions…</source>
<translation>添加预测…</translation>
</message>
<message>
<source>Add someone</source>
<translation>添加成员</translation>
</message>
<message>
<source>Add someone…</source>
<translation>添加成员…</translation>
</message>
<message>
<source>Added %1. %2: %3</source>
<translation>已添加 %1。%2：%3</translation>
</message>
<message>
<source>Added.</source>
<translation>已添加。</translation>
</message>
<message>
<source>Add…</source>
<translation>添加…</translation>
</message>
<message>
<source>Adjudicate</source>
<translation>裁定</translation>
</message>
<message>
<source>Adjudicate its annotators as a round</source>
<translation>将其中的标注员作为一个轮次来裁定</translation>
</message>
<message>
<source>After “%1:” give one of: %2</source>
<translation>“%1:”之后请填写以下之一：%2</translation>
</message>
<message>
<source>Against the rulings</source>
<translation>对照裁定结果</translation>
</message>
<message>
<source>Against “%1” as imported: exact %2, relaxed %3</source>
<translation>对照导入时的“%1”：精确 %2，宽松 %3</translation>
</message>
<message>
<source>Agents: %1</source>
<translation>智能体：%1</translation>
</message>
<message>
<source>Agents: extract, verify and correct</source>
<translation>智能体：抽取、校验、修正</translation>
</message>
<message>
<source>Agreement</source>
<translation>一致性</translation>
</message>
<message>
<source>Agreement by label</source>
<translation>各标签的一致性</translation>
</message>
<message>
<source>Agreement needs two people on a document.</source>
<translation>计算一致性需要一篇文档有两人标注。</translation>
</message>
<message>
<source>Agreement, as exact F1</source>
<translation>一致性（精确 F1）</translation>
</message>
<message>
<source>Aligning the stored replies…</source>
<translation>正在对齐已存回复…</translation>
</message>
<message>
<source>Alignment</source>
<translation>对齐</translation>
</message>
<message>
<source>All</source>
<translation>全部</translation>
</message>
<message>
<source>All %1</source>
<translation>全部 %1</translation>
</message>
<message>
<source>All agreed on this</source>
<translation>大家对此一致</translation>
</message>
<message>
<source>All disputes</source>
<translation>全部分歧</translation>
</message>
<message>
<source>All documents</source>
<translation>全部文档</translation>
</message>
<message>
<source>All files (*)</source>
<translation>所有文件 (*)</translation>
</message>
<message>
<source>All have finished. Rule on the disputes (%1).</source>
<translation>所有人都已完成。请裁定分歧（%1）。</translation>
</message>
<message>
<source>All labels</source>
<translation>所有标签</translation>
</message>
<message>
<source>All runs</source>
<translation>全部运行</translation>
</message>
<message>
<source>All splits</source>
<translation>全部划分</translation>
</message>
<message>
<source>All strings</source>
<translation>全部字符串</translation>
</message>
<message>
<source>All the listed documents are finished. The search or the filter hides others.</source>
<translation>列出的文档都已完成。其余文档被搜索或筛选隐藏了。</translation>
</message>
<message>
<source>All those documents have been given out already. Add more, or allow those that someone has had.</source>
<translation>这些文档都已分发过。请添加文档，或允许使用已分发过的文档。</translation>
</message>
<message>
<source>All your documents are finished.</source>
<translation>你的文档都已完成。</translation>
</message>
<message>
<source>All your documents are finished. Hand them back with %1.</source>
<translation>你的文档都已完成。请按 %1 交回。</translation>
</message>
<message>
<source>An Office file has no DOCTYPE.</source>
<translation>Office 文件不应含有 DOCTYPE。</translation>
</message>
<message>
<source>An annotator has changed this passage since the learner settled it. %1 confirms it.</source>
<translation>学习器自动处理之后，有标注员修改了这一段。按 %1 确认。</translation>
</message>
<message>
<source>An annotator has changed this passage since you ruled. Your ruling stands; %1 confirms it.</source>
<translation>你裁定之后，有标注员改动了这一段。你的裁定仍然有效；按 %1 确认。</translation>
</message>
<message>
<source>An annotator has yet to finish %1 of these.</source>
<translation>其中 %1 篇还有标注员未完成。</translation>
</message>
<message>
<source>An annotator's work</source>
<translation>标注员的成果</translation>
</message>
<message>
<source>An earlier line rules otherwise on this dispute.</source>
<translation>前面有一行对这处分歧作了不同的裁定。</translation>
</message>
<message>
<source>An earlier record gives this document other spans.</source>
<translation>前面的一条记录给这篇文档标了不同的片段。</translation>
</message>
<message>
<source>An error counts under the label of its first reference span, or else under the predicted one.</source>
<translation>错误计入其第一个参照片段的标签；没有参照片段时计入预测的标签。</translation>
</message>
<message>
<source>An experiment runs datasets × models × configurations on one sample, and shows which differences are real. Presets give the papers' tables.</source>
<translation>实验在同一样本上运行“数据集 × 模型 × 配置”，并指出哪些差异是真实的。预设可得出论文中的表格。</translation>
</message>
<message>
<source>An expert has the answers to all those documents, so they serve only for calibration.</source>
<translation>这些文档都有专家的答案，只能用于校准。</translation>
</message>
<message>
<source>An ontology needs a list of labels: {"labels": [{"name": "PER"}]}.</source>
<translation>标签体系需要一个标签列表：{"labels": [{"name": "PER"}]}。</translation>
</message>
<message>
<source>Analysis</source>
<translation>分析</translation>
</message>
<message>
<source>Annotate</source>
<translation>标注</translation>
</message>
<message>
<source>Annotate as</source>
<translation>标注身份</translation>
</message>
<message>
<source>Annotated</source>
<translation>已标注</translation>
</message>
<message>
<source>Annotations without a location were left out: %1.</source>
<translation>没有位置而被略去的标注：%1。</translation>
</message>
<message>
<source>Annotator</source>
<translation>标注员</translation>
</message>
<message>
<source>Annotators</source>
<translation>标注员</translation>
</message>
<message>
<source>Another dataset here</source>
<translation>本项目的另一个数据集</translation>
</message>
<message>
<source>Another model answered</source>
<translation>实际回答的是另一个模型</translation>
</message>
<message>
<source>Another model answered: %1, where %2 was asked for.</source>
<translation>实际回答的是另一个模型：%1，而请求的是 %2。</translation>
</message>
<message>
<source>Another program has written over %1, so it was opened again.</source>
<translation>另一个程序覆盖了 %1，因此已重新打开。</translation>
</message>
<message>
<source>Another window or command is writing to it. Try again when that has ended.</source>
<translation>另一个窗口或命令正在写入。请等它结束后重试。</translation>
</message>
<message>
<source>Answered</source>
<translation>已回答</translation>
</message>
<message>
<source>Answers to other questions than those for spans were not imported: %1.</source>
<translation>片段问题以外的回答未导入：%1。</translation>
</message>
<message>
<source>Anthropic</source>
<translation>Anthropic</translation>
</message>
<message>
<source>Any kind</source>
<translation>任意类型</translation>
</message>
<message>
<source>Any label</source>
<translation>任意标签</translation>
</message>
<message>
<source>Any span can have a note and be marked as unsure. Attributes say more, such as a negation or a database id. Renaming or removing one leaves the values that spans have under the old name.</source>
<translation>任何片段都可以添加备注并标为不确定。属性可以记录更多信息，例如否定或数据库 ID。重命名或删除属性后，片段已有的值仍保留在旧名称下。</translation>
</message>
<message>
<source>Apply</source>
<translation>应用</translation>
</message>
<message>
<source>Argilla</source>
<translation>Argilla</translation>
</message>
<message>
<source>Arguments</source>
<translation>参数</translation>
</message>
<message>
<source>As &amp;imported: without edits, merge gap or least confidence</source>
<translation>按导入时的样子：不含编辑、合并间距和最低置信度(&amp;I)</translation>
</message>
<message>
<source>As annotators see it</source>
<translation>标注员看到的样子</translation>
</message>
<message>
<source>As in the paper: %1</source>
<translation>遵循论文：%1</translation>
</message>
<message>
<source>As it comes</source>
<translation>保持原样</translation>
</message>
<message>
<source>As suggested</source>
<translation>按建议</translation>
</message>
<message>
<source>As the system</source>
<translation>跟随系统</translation>
</message>
<message>
<source>Ask again, as a new run</source>
<translation>作为新的运行重新请求</translation>
</message>
<message>
<source>Ask the judge</source>
<translation>向裁定人提问</translation>
</message>
<message>
<source>Ask the judge about the selected passage, or answer (%1)</source>
<translation>就所选内容向裁定人提问，或作答（%1）</translation>
</message>
<message>
<source>Asking %1 for rules…</source>
<translation>正在请 %1 提出规则…</translation>
</message>
<message>
<source>Asking the server…</source>
<translation>正在询问服务器…</translation>
</message>
<message>
<source>At &amp;once</source>
<translation>并发数(&amp;O)</translation>
</message>
<message>
<source>At once</source>
<translation>并发数</translation>
</message>
<message>
<source>At random</source>
<translation>随机</translation>
</message>
<message>
<source>At temperature 0, the samples will hardly differ.</source>
<translation>温度为 0 时，各次采样几乎不会有差别。</translation>
</message>
<message>
<source>Attri&amp;butes…</source>
<translation>属性(&amp;B)…</translation>
</message>
<message>
<source>Attribute %1 needs a name that no other has.</source>
<translation>属性 %1 需要一个不重复的名称。</translation>
</message>
<message>
<source>Attribute %1: %2</source>
<translation>属性 %1：%2</translation>
</message>
<message>
<source>Attributes</source>
<translation>属性</translation>
</message>
<message>
<source>Audit %1 of the settled</source>
<translation>抽查 %1 处自动处理的分歧</translation>
</message>
<message>
<source>Audit what was settled</source>
<translation>抽查自动处理的分歧</translation>
</message>
<message>
<source>Audit: %1 of %2 were right (95% interval: %3%).</source>
<translation>抽查：%2 处中有 %1 处正确（95% 区间：%3%）。</translation>
</message>
<message>
<source>BERT: fine-tuned on gold</source>
<translation>BERT：在金标准上微调</translation>
</message>
<message>
<source>Backups</source>
<translation>备份</translation>
</message>
<message>
<source>Bad records</source>
<translation>错误记录</translation>
</message>
<message>
<source>Becomes</source>
<translation>改为</translation>
</message>
<message>
<source>Best first</source>
<translation>最好的在前</translation>
</message>
<message>
<source>BioC</source>
<translation>BioC</translation>
</message>
<message>
<source>Both together</source>
<translation>两者合并</translation>
</message>
<message>
<source>Boundary</source>
<translation>边界</translation>
</message>
<message>
<source>Boundary, too short</source>
<translation>边界，过短</translation>
</message>
<message>
<source>Breakdown</source>
<translation>细分</translation>
</message>
<message>
<source>Bring back %1 dismissed</source>
<translation>找回已忽略的 %1 处</translation>
</message>
<message>
<source>Broke</source>
<translation>变差</translation>
</message>
<message>
<source>Broke: a new wrong span</source>
<translation>变差：新增错误片段</translation>
</message>
<message>
<source>Broke: no longer found</source>
<translation>变差：不再找到</translation>
</message>
<message>
<source>Brought in: %1</source>
<translation>已引入：%1</translation>
</message>
<message>
<source>By character, corrected for chance.</source>
<translation>按字符计算，已校正偶然一致。</translation>
</message>
<message>
<source>By document</source>
<translation>按文档</translation>
</message>
<message>
<source>By gain</source>
<translation>按收益</translation>
</message>
<message>
<source>By hand, a span counts as two actions. Rejecting a suggestion counts as one, and so does each edge or label that you mend. This is no measure of time.</source>
<translation>手工标一个片段计两次操作。拒绝一条建议计一次，每修改一个边界或标签也计一次。这不是对时间的度量。</translation>
</message>
<message>
<source>By kind</source>
<translation>按类型</translation>
</message>
<message>
<source>By label</source>
<translation>按标签</translation>
</message>
<message>
<source>By repeats</source>
<translation>按重复次数</translation>
</message>
<message>
<source>By single characters</source>
<translation>按单个字符</translation>
</message>
<message>
<source>Bytes</source>
<translation>字节</translation>
</message>
<message>
<source>C&amp;opy the list</source>
<translation>复制列表(&amp;O)</translation>
</message>
<message>
<source>C: characters of context on each side</source>
<translation>C：两侧上下文的字符数</translation>
</message>
<message>
<source>CSV</source>
<translation>CSV</translation>
</message>
<message>
<source>Cache read</source>
<translation>缓存读取</translation>
</message>
<message>
<source>Calibration</source>
<translation>校准</translation>
</message>
<message>
<source>Cancel</source>
<translation>取消</translation>
</message>
<message>
<source>Cancel the run</source>
<translation>取消运行</translation>
</message>
<message>
<source>Cancelled</source>
<translation>已取消</translation>
</message>
<message>
<source>Cancelled. Nothing was changed.</source>
<translation>已取消。没有任何改动。</translation>
</message>
<message>
<source>Cannot create the folder %1.</source>
<translation>无法创建文件夹 %1。</translation>
</message>
<message>
<source>Cannot make a temporary file: %1.</source>
<translation>无法创建临时文件：%1。</translation>
</message>
<message>
<source>Cannot make a temporary folder: %1.</source>
<translation>无法创建临时文件夹：%1。</translation>
</message>
<message>
<source>Cannot make the folder %1 for backups.</source>
<translation>无法创建备份文件夹 %1。</translation>
</message>
<message>
<source>Cannot make the folder %1.</source>
<translation>无法创建文件夹 %1。</translation>
</message>
<message>
<source>Cannot reach %1. Check the address, and that the server is running. (%2)</source>
<translation>无法连接 %1。请检查地址，并确认服务器正在运行。（%2）</translation>
</message>
<message>
<source>Cannot read %1: %2.</source>
<translation>无法读取 %1：%2。</translation>
</message>
<message>
<source>Cannot read all of %1: %2.</source>
<translation>无法完整读取 %1：%2。</translation>
</message>
<message>
<source>Cannot unpack %1 into a temporary folder: %2.</source>
<translation>无法将 %1 解压到临时文件夹：%2。</translation>
</message>
<message>
<source>Cannot write %1: %2</source>
<translation>无法写入 %1：%2</translation>
</message>
<message>
<source>Cannot write %1: %2.</source>
<translation>无法写入 %1：%2。</translation>
</message>
<message>
<source>Cannot write %1: it is not a regular file. Name a file.</source>
<translation>无法写入 %1：它不是普通文件。请指定一个文件。</translation>
</message>
<message>
<source>Cannot write a lock file beside %1.</source>
<translation>无法在 %1 旁写入锁文件。</translation>
</message>
<message>
<source>Cannot write all of %1. Check that the disk has free space.</source>
<translation>无法完整写入 %1。请检查磁盘是否有可用空间。</translation>
</message>
<message>
<source>Cause</source>
<translation>原因</translation>
</message>
<message>
<source>Ceiling</source>
<translation>理论上限</translation>
</message>
<message>
<source>Change</source>
<translation>变化</translation>
</message>
<message>
<source>Change the keys</source>
<translation>修改按键</translation>
</message>
<message>
<source>Change the keys…</source>
<translation>修改按键…</translation>
</message>
<message>
<source>Changed</source>
<translation>已更改</translation>
</message>
<message>
<source>Changed %1</source>
<translation>更改于 %1</translation>
</message>
<message>
<source>Changed from %1.</source>
<translation>由 %1 改来。</translation>
</message>
<message>
<source>Changed in the guidelines</source>
<translation>标注规范的变更</translation>
</message>
<message>
<source>Changed since</source>
<translation>裁定后有改动</translation>
</message>
<message>
<source>Change…</source>
<translation>修改…</translation>
</message>
<message>
<source>Character</source>
<translation>字符</translation>
</message>
<message>
<source>Characters</source>
<translation>字符数</translation>
</message>
<message>
<source>Characters from the start of the text that it gets, besides each entity's context</source>
<translation>除每个实体的上下文外，还提供全文开头的这么多字符</translation>
</message>
<message>
<source>Chart</source>
<translation>图表</translation>
</message>
<message>
<source>Chart as &amp;PNG…</source>
<translation>图表存为 PNG(&amp;P)…</translation>
</message>
<message>
<source>Chart as &amp;SVG…</source>
<translation>图表存为 SVG(&amp;S)…</translation>
</message>
<message>
<source>Chats for fine-tuning</source>
<translation>用于微调的对话</translation>
</message>
<message>
<source>Check that the file and its folder exist and can be written to.</source>
<translation>请确认文件及其文件夹存在且可写。</translation>
</message>
<message>
<source>Checking the round…</source>
<translation>正在检查轮次…</translation>
</message>
<message>
<source>Chinese</source>
<translation>中文</translation>
</message>
<message>
<source>Choice</source>
<translation>单选</translation>
</message>
<message>
<source>Choose a mistake here, or a document among the disputes.</source>
<translation>请在此选择一类错误，或在分歧中选择一篇文档。</translation>
</message>
<message>
<source>Choose a reading</source>
<translation>选择一种标法</translation>
</message>
<message>
<source>Choose a reading by its number.</source>
<translation>请按编号选择一种标法。</translation>
</message>
<message>
<source>Choose a round with --round and, if need be, --dataset: %1.</source>
<translation>请用 --round（必要时再加 --dataset）选择一个轮次：%1。</translation>
</message>
<message>
<source>Choose a run or a file of predictions first, in Compare or in Runs.</source>
<translation>请先在“对比”或“运行”中选择一次运行或一个预测文件。</translation>
</message>
<message>
<source>Choose a second prediction</source>
<translation>选择第二个预测</translation>
</message>
<message>
<source>Choose an action, press Enter, then press its new key.</source>
<translation>选中一个操作，按 Enter，再按下新的按键。</translation>
</message>
<message>
<source>Choose an error first. They show once a run on dev is selected.</source>
<translation>请先选择一个错误。选中开发集上的一次运行后即会显示。</translation>
</message>
<message>
<source>Choose another, or several together (--field tags=%1).</source>
<translation>可另选一列，或同时选几列（--field tags=%1）。</translation>
</message>
<message>
<source>Choose at least one dataset.</source>
<translation>请至少选择一个数据集。</translation>
</message>
<message>
<source>Choose at least one model and one configuration, or a layer from elsewhere.</source>
<translation>请至少选择一个模型和一种配置，或一个外部的层。</translation>
</message>
<message>
<source>Choose the dataset</source>
<translation>选择数据集</translation>
</message>
<message>
<source>Choose the documents to list</source>
<translation>选择要列出的文档</translation>
</message>
<message>
<source>Choose the field that holds it (--field text=NAME).</source>
<translation>请选择存放它的字段（--field text=NAME）。</translation>
</message>
<message>
<source>Choose the file…</source>
<translation>选择文件…</translation>
</message>
<message>
<source>Choose the model's GGUF file.</source>
<translation>请选择模型的 GGUF 文件。</translation>
</message>
<message>
<source>Choose the order of documents</source>
<translation>选择文档顺序</translation>
</message>
<message>
<source>Choose the prediction or the suggestions</source>
<translation>选择预测或建议的来源</translation>
</message>
<message>
<source>Choose the reference, annotator or list</source>
<translation>选择参照、标注员或列表</translation>
</message>
<message>
<source>Choose two different people.</source>
<translation>请选择两个不同的人。</translation>
</message>
<message>
<source>Choose what this span keeps</source>
<translation>选择此片段保留的内容</translation>
</message>
<message>
<source>Choose what to work on.</source>
<translation>请选择要做的任务。</translation>
</message>
<message>
<source>Choose…</source>
<translation>选择…</translation>
</message>
<message>
<source>Chunk</source>
<translation>分块</translation>
</message>
<message>
<source>Chunk %1 gave it too.</source>
<translation>分块 %1 也给出了它。</translation>
</message>
<message>
<source>Chunk %1 of %2 quoted “%3” as %4.</source>
<translation>分块 %1 / %2 将“%3”标为 %4。</translation>
</message>
<message>
<source>Chunk %1: %2</source>
<translation>分块 %1：%2</translation>
</message>
<message>
<source>Chunk sizes</source>
<translation>分块大小</translation>
</message>
<message>
<source>Click a bar or a row to list the errors behind it. “Two runs” tells whether one run is really better than another.</source>
<translation>点击柱形或表格行，可列出其背后的错误。“两次运行”可判断一次运行是否确实优于另一次。</translation>
</message>
<message>
<source>Close</source>
<translation>关闭</translation>
</message>
<message>
<source>Close it, or write its &lt; as &amp;lt;.</source>
<translation>请闭合它，或把其中的 &lt; 写成 &amp;lt;。</translation>
</message>
<message>
<source>Close the project</source>
<translation>关闭项目</translation>
</message>
<message>
<source>CoNLL</source>
<translation>CoNLL</translation>
</message>
<message>
<source>CoNLL, with ids and texts in comments</source>
<translation>CoNLL，注释中带编号和原文</translation>
</message>
<message>
<source>Code points</source>
<translation>码点</translation>
</message>
<message>
<source>Cohen's κ</source>
<translation>Cohen κ</translation>
</message>
<message>
<source>Collecting the rulings…</source>
<translation>正在汇集裁定…</translation>
</message>
<message>
<source>Colour</source>
<translation>颜色</translation>
</message>
<message>
<source>Colour-blind-safe colours</source>
<translation>色盲友好配色</translation>
</message>
<message>
<source>Column %1 holds no tag: “%2”.</source>
<translation>第 %1 列不是标记：“%2”。</translation>
</message>
<message>
<source>Com&amp;bine…</source>
<translation>合成(&amp;B)…</translation>
</message>
<message>
<source>Combine</source>
<translation>合成</translation>
</message>
<message>
<source>Combine runs</source>
<translation>合成多次运行</translation>
</message>
<message>
<source>Combining…</source>
<translation>正在合成…</translation>
</message>
<message>
<source>Command</source>
<translation>命令</translation>
</message>
<message>
<source>Command: %1</source>
<translation>命令：%1</translation>
</message>
<message>
<source>Commands</source>
<translation>命令</translation>
</message>
<message>
<source>Comment (%1). Whoever asked gets it first; the others once all have finished.</source>
<translation>评论（%1）。提问者先看到；其他人在全部完成后可见。</translation>
</message>
<message>
<source>Comment lines that were not kept: %1.</source>
<translation>未保留的注释行：%1。</translation>
</message>
<message>
<source>Comments are kept as an unknown key: %1.</source>
<translation>评论作为未知键保留：%1。</translation>
</message>
<message>
<source>Compare</source>
<translation>对比</translation>
</message>
<message>
<source>Compare models and configurations</source>
<translation>比较模型与配置</translation>
</message>
<message>
<source>Compare shows the reasons, and unified JSONL has them under “error” and “dropped”.</source>
<translation>原因可在“对比”中查看；统一 JSONL 中则记在“error”和“dropped”下。</translation>
</message>
<message>
<source>Confidence</source>
<translation>置信度</translation>
</message>
<message>
<source>Confidence ≥ %1</source>
<translation>置信度 ≥ %1</translation>
</message>
<message>
<source>Configuration</source>
<translation>配置</translation>
</message>
<message>
<source>Configurations</source>
<translation>配置</translation>
</message>
<message>
<source>Conflict</source>
<translation>冲突</translation>
</message>
<message>
<source>Confusion matrix</source>
<translation>混淆矩阵</translation>
</message>
<message>
<source>Confusions</source>
<translation>混淆</translation>
</message>
<message>
<source>Connect</source>
<translation>连接</translation>
</message>
<message>
<source>Connected. %1</source>
<translation>已连接。%1</translation>
</message>
<message>
<source>Connected. The model answered in %1 s.</source>
<translation>已连接。模型在 %1 秒内作答。</translation>
</message>
<message>
<source>Connecting…</source>
<translation>正在连接…</translation>
</message>
<message>
<source>Consolidate</source>
<translation>整合</translation>
</message>
<message>
<source>Context</source>
<translation>上下文</translation>
</message>
<message>
<source>Contexts</source>
<translation>上下文长度</translation>
</message>
<message>
<source>Convert the file first, and cut the result.</source>
<translation>请先转换文件，再切分其结果。</translation>
</message>
<message>
<source>Copy the text</source>
<translation>复制文本</translation>
</message>
<message>
<source>Correct</source>
<translation>修正</translation>
</message>
<message>
<source>Correct the id, or add the text.</source>
<translation>请更正 id，或补上文本。</translation>
</message>
<message>
<source>Correct the label, or add it to the ontology.</source>
<translation>请更正标签，或将其加入标签体系。</translation>
</message>
<message>
<source>Correcting gold beside a model flatters that model. This is its score against the reference before any edit.</source>
<translation>对着模型修改金标准会抬高该模型的分数。这是它对照未经任何编辑的参照的分数。</translation>
</message>
<message>
<source>Correction failed, so the spans so far are kept. %1</source>
<translation>修正失败，已有的片段已保留。%1</translation>
</message>
<message>
<source>Corrections</source>
<translation>修正</translation>
</message>
<message>
<source>Corrector's</source>
<translation>修正者</translation>
</message>
<message>
<source>Cost</source>
<translation>费用</translation>
</message>
<message>
<source>Cost cap</source>
<translation>费用上限</translation>
</message>
<message>
<source>Count offsets in code points, from 0.</source>
<translation>偏移量请按码点计，从 0 开始。</translation>
</message>
<message>
<source>Count offsets in code points, with the end excluded.</source>
<translation>偏移量请按码点计，不含终点。</translation>
</message>
<message>
<source>Counting…</source>
<translation>正在统计…</translation>
</message>
<message>
<source>Create</source>
<translation>创建</translation>
</message>
<message>
<source>Ctrl+drag</source>
<translation>Ctrl+拖动</translation>
</message>
<message>
<source>Cues in which a character's HTML name, such as &amp;eacute;, stays as it is written: %1.</source>
<translation>字符的 HTML 名称（如 &amp;eacute;）保持原样的字幕条：%1。</translation>
</message>
<message>
<source>Cut at</source>
<translation>切分长度</translation>
</message>
<message>
<source>Cuts that were not made, because they would fall inside a span: %1.</source>
<translation>因会落在片段内部而未切分的位置：%1。</translation>
</message>
<message>
<source>Cuts the text at sentence ends, with context on each side.</source>
<translation>在句末切分文本，两侧带上下文。</translation>
</message>
<message>
<source>Dataset</source>
<translation>数据集</translation>
</message>
<message>
<source>Datasets</source>
<translation>数据集</translation>
</message>
<message>
<source>Datasets (*)</source>
<translation>数据集 (*)</translation>
</message>
<message>
<source>Decide from the evidence</source>
<translation>根据证据判断</translation>
</message>
<message>
<source>Definition</source>
<translation>定义</translation>
</message>
<message>
<source>Definitions and guidelines</source>
<translation>定义与标注规范</translation>
</message>
<message>
<source>Definitions only</source>
<translation>仅定义</translation>
</message>
<message>
<source>Definitions: what each label means</source>
<translation>定义：各标签的含义</translation>
</message>
<message>
<source>Details</source>
<translation>详情</translation>
</message>
<message>
<source>Detect</source>
<translation>自动识别</translation>
</message>
<message>
<source>Difference</source>
<translation>差异</translation>
</message>
<message>
<source>Differences in this document</source>
<translation>本文档的差异</translation>
</message>
<message>
<source>Discard</source>
<translation>放弃</translation>
</message>
<message>
<source>Disconnect</source>
<translation>断开</translation>
</message>
<message>
<source>Discontinuous spans became a span for each fragment: %1.</source>
<translation>不连续的片段已按各段拆开：%1。</translation>
</message>
<message>
<source>Discontinuous spans keep their first piece, with their whole text as a note: %1.</source>
<translation>不连续的片段保留第一部分，完整文本记为备注：%1。</translation>
</message>
<message>
<source>Discuss</source>
<translation>讨论</translation>
</message>
<message>
<source>Dismiss</source>
<translation>忽略</translation>
</message>
<message>
<source>Disputes</source>
<translation>分歧</translation>
</message>
<message>
<source>Disputes still open: %1. Their spans are left out, and their documents become drafts, which no score counts.</source>
<translation>仍未决的分歧：%1。其片段不予采用，所在文档成为草稿，不计入任何分数。</translation>
</message>
<message>
<source>Disputes that the learner settled and nobody has read: %1, with %2. The judge ruled on %3.</source>
<translation>由学习器自动处理且无人阅读的分歧：%1 处，含 %2。裁定人裁定了 %3 处。</translation>
</message>
<message>
<source>Doccano</source>
<translation>Doccano</translation>
</message>
<message>
<source>Doccano JSONL</source>
<translation>Doccano JSONL</translation>
</message>
<message>
<source>Doccano writes a document that a member never opened just as one in which they found nothing.</source>
<translation>成员从未打开的文档和未发现任何内容的文档，在 Doccano 的导出中没有区别。</translation>
</message>
<message>
<source>Document</source>
<translation>文档</translation>
</message>
<message>
<source>Document %1 is not in the project.</source>
<translation>文档 %1 不在项目中。</translation>
</message>
<message>
<source>Document %1 is not in the round.</source>
<translation>文档 %1 不在轮次中。</translation>
</message>
<message>
<source>Documents</source>
<translation>文档</translation>
</message>
<message>
<source>Documents an hour</source>
<translation>每小时文档数</translation>
</message>
<message>
<source>Documents by length</source>
<translation>文档长度分布</translation>
</message>
<message>
<source>Documents cannot be cut into parts of under 100 characters.</source>
<translation>不能把文档切成不足 100 个字符的小段。</translation>
</message>
<message>
<source>Documents in which “%1” has no spans: %2 of %3.</source>
<translation>“%1”没有标注片段的文档：%2 / %3。</translation>
</message>
<message>
<source>Documents left out because only a member who marked nothing has them: %1.</source>
<translation>因只出现在未作任何标注的成员名下而略去的文档：%1。</translation>
</message>
<message>
<source>Documents lose other keys, such as provenance or a run's remarks: %1.</source>
<translation>丢失其他键（如来源或运行备注）的文档：%1。</translation>
</message>
<message>
<source>Documents lose the record of what suggested their spans: %1.</source>
<translation>将丢失片段建议来源记录的文档：%1。</translation>
</message>
<message>
<source>Documents lose their spans' confidence: %1.</source>
<translation>丢失片段置信度的文档：%1。</translation>
</message>
<message>
<source>Documents lose their spans' notes and attributes: %1.</source>
<translation>丢失片段备注和属性的文档：%1。</translation>
</message>
<message>
<source>Documents of one group</source>
<translation>同一组的文档</translation>
</message>
<message>
<source>Documents pair by “doc_id”, or by their text where there is none.</source>
<translation>文档按“doc_id”配对，没有时按文本配对。</translation>
</message>
<message>
<source>Documents that are new to this gold: %1.</source>
<translation>此金标准新增的文档：%1。</translation>
</message>
<message>
<source>Documents that are not annotated are left out: %1.</source>
<translation>未标注而被略去的文档：%1。</translation>
</message>
<message>
<source>Documents that change: %1.</source>
<translation>有变化的文档：%1。</translation>
</message>
<message>
<source>Documents that keep their gold while disputes are open: %1.</source>
<translation>因分歧未决而保留原金标准的文档：%1。</translation>
</message>
<message>
<source>Documents that share an entity's text</source>
<translation>含有相同实体文本的文档</translation>
</message>
<message>
<source>Documents that spanbench.json lists, and whose text is missing: %1.</source>
<translation>spanbench.json 中列出但缺少文本的文档：%1。</translation>
</message>
<message>
<source>Documents that stay as they are, since the run has no whole answer for them: %1.</source>
<translation>因运行没有完整结果而保持原样的文档：%1。</translation>
</message>
<message>
<source>Documents to list</source>
<translation>要列出的文档</translation>
</message>
<message>
<source>Documents were added to “%1” both here and on another machine. Export your layers, and join again.</source>
<translation>本机和另一台机器都向“%1”添加了文档。请导出你的层，然后重新加入。</translation>
</message>
<message>
<source>Documents whose CURATION_USER was read as gold: %1.</source>
<translation>CURATION_USER 读作金标准的文档：%1。</translation>
</message>
<message>
<source>Documents whose spans overlap: %1. The ontology is flat, so settle these first.</source>
<translation>片段有重叠的文档：%1。标签体系不允许重叠，请先处理这些文档。</translation>
</message>
<message>
<source>Documents without spans: %1 of %2.</source>
<translation>没有片段的文档：%1 / %2。</translation>
</message>
<message>
<source>Documents: %1 of %2, seed %3</source>
<translation>文档：%2中的 %1 篇，种子 %3</translation>
</message>
<message>
<source>Double-click it</source>
<translation>双击它</translation>
</message>
<message>
<source>Double-click or type to edit. The prompts use the definitions.</source>
<translation>双击或直接输入以编辑。提示词会使用这些定义。</translation>
</message>
<message>
<source>Doubtful first</source>
<translation>存疑优先</translation>
</message>
<message>
<source>Doubtful gold</source>
<translation>存疑金标准</translation>
</message>
<message>
<source>Draft</source>
<translation>草稿</translation>
</message>
<message>
<source>Drafts among them, which keep your own spans: %1.</source>
<translation>其中的草稿会保留你自己的片段：%1。</translation>
</message>
<message>
<source>Drafts and partial documents look finished: %1.</source>
<translation>会显示为已完成的草稿和不完整文档：%1。</translation>
</message>
<message>
<source>Drafts were not imported: %1.</source>
<translation>未导入的草稿：%1。</translation>
</message>
<message>
<source>Drag it, or Shift+click</source>
<translation>拖动它，或 Shift+单击</translation>
</message>
<message>
<source>Drag, or double-click</source>
<translation>拖动，或双击</translation>
</message>
<message>
<source>Drift</source>
<translation>偏移</translation>
</message>
<message>
<source>Drift of the edges in boundary errors</source>
<translation>边界错误中两端的偏移</translation>
</message>
<message>
<source>Dropped from reply</source>
<translation>已从回复中丢弃</translation>
</message>
<message>
<source>Dropped “%1” (%2): %3</source>
<translation>丢弃“%1”（%2）：%3</translation>
</message>
<message>
<source>E&amp;xpert's layer</source>
<translation>专家层(&amp;X)</translation>
</message>
<message>
<source>EBM-NLP</source>
<translation>EBM-NLP</translation>
</message>
<message>
<source>Each character counts by itself, with its label.</source>
<translation>每个字符连同其标签单独计数。</translation>
</message>
<message>
<source>Each combination becomes a configuration. A method passes over the settings that it has no use for.</source>
<translation>每种组合成为一个配置。各方法会略过用不到的设置。</translation>
</message>
<message>
<source>Each dataset that has a round goes to the team's own PostgreSQL, with its layers. An annotator can read only their own documents and spans there.</source>
<translation>凡有轮次的数据集都会连同各层上传到团队自己的 PostgreSQL。标注员在那里只能读到自己的文档和片段。</translation>
</message>
<message>
<source>Each document becomes the prompt of the method Definitions, with its tagged text as the answer. Ids and splits are left out.</source>
<translation>每个文档成为“定义”方法的提示词，带标签的文本作为回答。编号和划分不会写出。</translation>
</message>
<message>
<source>Each document gets the examples that are most like it. The system prompt shown is the first one's.</source>
<translation>每篇文档使用与它最相似的示例。这里显示的是第一篇的系统提示词。</translation>
</message>
<message>
<source>Each edge may be off by 1 to 6 characters, by the span's length.</source>
<translation>视片段长度，每端可相差 1 到 6 个字符。</translation>
</message>
<message>
<source>Each gets %1.</source>
<translation>每人 %1。</translation>
</message>
<message>
<source>Each gets from %1 to %2.</source>
<translation>每人 %1 至 %2。</translation>
</message>
<message>
<source>Each is scored against the expert on at least %1, where nobody needs to rule.</source>
<translation>每人至少在 %1上对照专家评分，这些文档无需裁定。</translation>
</message>
<message>
<source>Each line must hold one whole JSON object.</source>
<translation>每行必须是一个完整的 JSON 对象。</translation>
</message>
<message>
<source>Each of “datasets” must be an object with a “name” or a “file”.</source>
<translation>“datasets”的每一项都必须是含“name”或“file”的对象。</translation>
</message>
<message>
<source>Each of “pinned” needs a “doc_text” and a list of “annotations”.</source>
<translation>“pinned”的每一项都需要“doc_text”和“annotations”列表。</translation>
</message>
<message>
<source>Each run</source>
<translation>各次运行</translation>
</message>
<message>
<source>Each sentence that you pass or finish teaches the learner.</source>
<translation>你读过或完成的每个句子都会用于训练学习器。</translation>
</message>
<message>
<source>Each span records how it was agreed on; the annotators' layers stay as they are.</source>
<translation>每个片段都记录其确定方式；标注员的层保持不变。</translation>
</message>
<message>
<source>Ed&amp;it the templates…</source>
<translation>编辑模板(&amp;I)…</translation>
</message>
<message>
<source>Edges of a span or selection</source>
<translation>片段或选区的两端</translation>
</message>
<message>
<source>Edit the &amp;templates…</source>
<translation>编辑模板(&amp;T)…</translation>
</message>
<message>
<source>Edit the prompt</source>
<translation>编辑提示词</translation>
</message>
<message>
<source>Edit the prompt templates…</source>
<translation>编辑提示词模板…</translation>
</message>
<message>
<source>Edit the prompt…</source>
<translation>编辑提示词…</translation>
</message>
<message>
<source>Edit the reading in hand</source>
<translation>编辑当前标法</translation>
</message>
<message>
<source>Edits in gold that stay: %1.</source>
<translation>保留的金标准修改：%1。</translation>
</message>
<message>
<source>Edit…</source>
<translation>编辑…</translation>
</message>
<message>
<source>Elements with attributes that were not kept: %1.</source>
<translation>属性未保留的元素：%1。</translation>
</message>
<message>
<source>Empty elements were passed over: %1.</source>
<translation>略过的空元素：%1。</translation>
</message>
<message>
<source>Empty entries were passed over: %1.</source>
<translation>已跳过的空条目：%1。</translation>
</message>
<message>
<source>Empty means not annotated</source>
<translation>空白即未标注</translation>
</message>
<message>
<source>End</source>
<translation>终点</translation>
</message>
<message>
<source>End a character earlier</source>
<translation>终点前移一个字符</translation>
</message>
<message>
<source>End a character later</source>
<translation>终点后移一个字符</translation>
</message>
<message>
<source>End a word earlier</source>
<translation>终点前移一个词</translation>
</message>
<message>
<source>End a word later</source>
<translation>终点后移一个词</translation>
</message>
<message>
<source>End at a place in sight</source>
<translation>把终点移到可见的某处</translation>
</message>
<message>
<source>English</source>
<translation>英文</translation>
</message>
<message>
<source>Enter on an example goes there.</source>
<translation>在例子上按 Enter 可跳转到该处。</translation>
</message>
<message>
<source>Enter saves · Tab goes on · Esc cancels</source>
<translation>Enter 保存 · Tab 下一项 · Esc 取消</translation>
</message>
<message>
<source>Entities that the file does not define stay in the text as they are written: %1.</source>
<translation>文件未定义的实体按原样留在文本中：%1。</translation>
</message>
<message>
<source>Entries that are neither a span nor a label were passed over: %1.</source>
<translation>略过的既非片段也非标签的条目：%1。</translation>
</message>
<message>
<source>Entries with the offsets -1, -1 were read as “no spans”: %1.</source>
<translation>偏移量为 -1, -1 而按“无片段”读取的条目：%1。</translation>
</message>
<message>
<source>Equal edges count as a match, and an overlap as half of one, whatever the label.</source>
<translation>不论标签，边界相同算一次匹配，重叠算半次。</translation>
</message>
<message>
<source>Errors</source>
<translation>错误</translation>
</message>
<message>
<source>Errors by kind</source>
<translation>各类错误</translation>
</message>
<message>
<source>Errors by kind and cause</source>
<translation>错误的类型与原因</translation>
</message>
<message>
<source>Errors · click to filter</source>
<translation>错误 · 点击筛选</translation>
</message>
<message>
<source>Errors, by what they cost</source>
<translation>错误，按代价排序</translation>
</message>
<message>
<source>Every character has the same labels, so agreement cannot be told from chance.</source>
<translation>所有字符的标签都相同，无法区分一致与偶然。</translation>
</message>
<message>
<source>Every document of the run is a pinned example.</source>
<translation>本次运行的每篇文档都是固定示例。</translation>
</message>
<message>
<source>Every edit is saved as you make it</source>
<translation>每次编辑都会即时保存</translation>
</message>
<message>
<source>Everyone, in fair shares</source>
<translation>所有人，公平分摊</translation>
</message>
<message>
<source>Exact</source>
<translation>精确</translation>
</message>
<message>
<source>Exact F1</source>
<translation>精确 F1</translation>
</message>
<message>
<source>Exact F1 %1</source>
<translation>精确 F1 %1</translation>
</message>
<message>
<source>Exact F1 %1 (95% interval %2), relaxed %3 (%4), overlap %5 (%6). %7.</source>
<translation>精确 F1 %1（95% 区间 %2），宽松 %3（%4），重叠 %5（%6）。%7。</translation>
</message>
<message>
<source>Exact F1 by label</source>
<translation>各标签的精确 F1</translation>
</message>
<message>
<source>Exact F1 of the runs, with 95% intervals</source>
<translation>各次运行的精确 F1 及 95% 区间</translation>
</message>
<message>
<source>Exact F1 over %1, as mean and deviation: %2</source>
<translation>%1的精确 F1（均值与标准差）：%2</translation>
</message>
<message>
<source>Exact matches, over all pairs of annotators.</source>
<translation>所有标注员两两之间的精确匹配。</translation>
</message>
<message>
<source>Exact, on the documents whose rulings the judge has shared.</source>
<translation>精确匹配，基于裁定已公开的文档。</translation>
</message>
<message>
<source>Examples</source>
<translation>示例</translation>
</message>
<message>
<source>Examples, with | between</source>
<translation>示例，以 | 分隔</translation>
</message>
<message>
<source>Examples: %1.</source>
<translation>示例：%1。</translation>
</message>
<message>
<source>Exclude the document, or take it back</source>
<translation>排除或恢复文档</translation>
</message>
<message>
<source>Experiment</source>
<translation>实验</translation>
</message>
<message>
<source>Experiments</source>
<translation>实验</translation>
</message>
<message>
<source>Export</source>
<translation>导出</translation>
</message>
<message>
<source>Export a layer</source>
<translation>导出层</translation>
</message>
<message>
<source>Export a layer…</source>
<translation>导出层…</translation>
</message>
<message>
<source>Export the file again.</source>
<translation>请重新导出该文件。</translation>
</message>
<message>
<source>Exported %1 to %2</source>
<translation>已将 %1导出到 %2</translation>
</message>
<message>
<source>Exporting…</source>
<translation>正在导出…</translation>
</message>
<message>
<source>Export…</source>
<translation>导出…</translation>
</message>
<message>
<source>Extent</source>
<translation>范围</translation>
</message>
<message>
<source>Extra JSON</source>
<translation>附加 JSON</translation>
</message>
<message>
<source>Extract</source>
<translation>抽取</translation>
</message>
<message>
<source>F1 against cost</source>
<translation>F1 与费用</translation>
</message>
<message>
<source>F1 against the expert</source>
<translation>对照专家的 F1</translation>
</message>
<message>
<source>F1 against the rulings</source>
<translation>对照裁定的 F1</translation>
</message>
<message>
<source>F1 as others report it</source>
<translation>其他常用的 F1</translation>
</message>
<message>
<source>F1 by document length</source>
<translation>按文档长度的 F1</translation>
</message>
<message>
<source>F1 by position in the document</source>
<translation>按文档中位置的 F1</translation>
</message>
<message>
<source>F1 by span length</source>
<translation>按片段长度的 F1</translation>
</message>
<message>
<source>F1 for strings seen and unseen in training</source>
<translation>训练中见过与未见过的字符串的 F1</translation>
</message>
<message>
<source>F1 to gain</source>
<translation>可提高的 F1</translation>
</message>
<message>
<source>F1 went from %1 to %2 on the documents that the proposer did not see.</source>
<translation>在提议者未见过的文档上，F1 从 %1 变为 %2。</translation>
</message>
<message>
<source>F1 with the others</source>
<translation>与他人的 F1</translation>
</message>
<message>
<source>Failed</source>
<translation>失败</translation>
</message>
<message>
<source>Failed documents become not annotated: %1.</source>
<translation>将变为未标注的失败文档：%1。</translation>
</message>
<message>
<source>Failed or cut replies</source>
<translation>回复失败或被截断</translation>
</message>
<message>
<source>Failed or partial</source>
<translation>失败或不完整</translation>
</message>
<message>
<source>Failed, which counts as an empty prediction.</source>
<translation>失败，按空预测计。</translation>
</message>
<message>
<source>Fetching your documents…</source>
<translation>正在获取你的文档…</translation>
</message>
<message>
<source>Few-shot: definitions and examples</source>
<translation>少样本：定义加示例</translation>
</message>
<message>
<source>Fewer measures</source>
<translation>收起指标</translation>
</message>
<message>
<source>FiNER-139</source>
<translation>FiNER-139</translation>
</message>
<message>
<source>File order</source>
<translation>文件顺序</translation>
</message>
<message>
<source>Files or cues without text were left out: %1.</source>
<translation>没有文本而略去的文件或字幕条：%1。</translation>
</message>
<message>
<source>Files with another number of labels than of tokens, read from the start: %1.</source>
<translation>标签数与词数不符、已从头读取的文件：%1。</translation>
</message>
<message>
<source>Find a command…</source>
<translation>查找命令…</translation>
</message>
<message>
<source>Finding the order…</source>
<translation>正在排序…</translation>
</message>
<message>
<source>Findings or corrections that name no entity were passed over: %1.</source>
<translation>因未指明实体而略过的问题或更正：%1。</translation>
</message>
<message>
<source>Finish all in sight, and turn the page</source>
<translation>完成全部可见文档并翻页</translation>
</message>
<message>
<source>Finish documents from the top of the list.</source>
<translation>请从列表顶部起依次完成文档。</translation>
</message>
<message>
<source>Finished</source>
<translation>已完成</translation>
</message>
<message>
<source>Finished or not</source>
<translation>切换完成状态</translation>
</message>
<message>
<source>Finished, next</source>
<translation>完成，下一篇</translation>
</message>
<message>
<source>First round of “%1”</source>
<translation>“%1”的第一轮</translation>
</message>
<message>
<source>First word</source>
<translation>第一个词</translation>
</message>
<message>
<source>Fix</source>
<translation>修正</translation>
</message>
<message>
<source>Fixed</source>
<translation>改好</translation>
</message>
<message>
<source>Fixed: a wrong span is gone</source>
<translation>改好：错误片段消失</translation>
</message>
<message>
<source>Fixed: now found</source>
<translation>改好：现已找到</translation>
</message>
<message>
<source>Flag</source>
<translation>标记</translation>
</message>
<message>
<source>Flag names that are marked elsewhere</source>
<translation>提示在别处已标注的名字</translation>
</message>
<message>
<source>Flagged (%1). %2</source>
<translation>有疑问（%1）。%2</translation>
</message>
<message>
<source>Flat: no overlaps</source>
<translation>扁平：不允许重叠</translation>
</message>
<message>
<source>Fleiss' κ</source>
<translation>Fleiss κ</translation>
</message>
<message>
<source>Fold or show the list of documents</source>
<translation>折叠或显示文档列表</translation>
</message>
<message>
<source>Fold the string</source>
<translation>折叠该字符串</translation>
</message>
<message>
<source>Folder for the packets</source>
<translation>存放任务包的文件夹</translation>
</message>
<message>
<source>Follow %1</source>
<translation>采纳 %1</translation>
</message>
<message>
<source>Follow the majority</source>
<translation>采纳多数</translation>
</message>
<message>
<source>Follows %1.</source>
<translation>采纳 %1。</translation>
</message>
<message>
<source>For a million input tokens</source>
<translation>每百万输入词元</translation>
</message>
<message>
<source>For a million input tokens that are read from the server's cache</source>
<translation>每百万个读自服务器缓存的输入词元</translation>
</message>
<message>
<source>For a million input tokens that are written to the server's cache</source>
<translation>每百万个写入服务器缓存的输入词元</translation>
</message>
<message>
<source>For a million output tokens</source>
<translation>每百万输出词元</translation>
</message>
<message>
<source>For a million tokens of reasoning</source>
<translation>每百万个推理词元</translation>
</message>
<message>
<source>Forbid it for good</source>
<translation>永久禁止</translation>
</message>
<message>
<source>Forbid this project to send text to any other machine? This cannot be undone. Local models still work.</source>
<translation>禁止此项目向任何其他机器发送文本？此操作无法撤销。本地模型仍可使用。</translation>
</message>
<message>
<source>Force the copy (llama.cpp)</source>
<translation>强制照抄 (llama.cpp)</translation>
</message>
<message>
<source>Found exactly</source>
<translation>精确找到</translation>
</message>
<message>
<source>Free text</source>
<translation>自由文本</translation>
</message>
<message>
<source>Fresh replies</source>
<translation>重新请求</translation>
</message>
<message>
<source>From</source>
<translation>来源</translation>
</message>
<message>
<source>From %1</source>
<translation>来自 %1</translation>
</message>
<message>
<source>From 2 to %1 layers can be combined.</source>
<translation>可以合成 2 到 %1 个层。</translation>
</message>
<message>
<source>From character %1 it has “%2” for “%3”.</source>
<translation>从第 %1 个字符起，它把“%3”写成了“%2”。</translation>
</message>
<message>
<source>From the keychain</source>
<translation>来自钥匙串</translation>
</message>
<message>
<source>From the papers</source>
<translation>来自论文</translation>
</message>
<message>
<source>Fully annotated sentences</source>
<translation>完整标注的句子</translation>
</message>
<message>
<source>Further notes that are not listed: %1.</source>
<translation>未列出的其他提示：%1。</translation>
</message>
<message>
<source>GLiNER's training JSON</source>
<translation>GLiNER 的训练 JSON</translation>
</message>
<message>
<source>Gemini</source>
<translation>Gemini</translation>
</message>
<message>
<source>Give a name for each number, from 0 (--tag-names).</source>
<translation>请从 0 起为每个数字给出名称（--tag-names）。</translation>
</message>
<message>
<source>Give a reason, so that they know what to look for.</source>
<translation>请写明理由，让对方知道要看什么。</translation>
</message>
<message>
<source>Give a reason…</source>
<translation>说明理由…</translation>
</message>
<message>
<source>Give each token one tag.</source>
<translation>请给每个词一个标记。</translation>
</message>
<message>
<source>Give it O, or a label behind B- or I-.</source>
<translation>请标为 O，或在 B-、I- 之后写上标签。</translation>
</message>
<message>
<source>Give it a name that ends in .%1.</source>
<translation>请使用以 .%1 结尾的名称。</translation>
</message>
<message>
<source>Give it an id of its own, or the same text.</source>
<translation>请给它单独的 id，或使用相同的文本。</translation>
</message>
<message>
<source>Give it as [start, end, label], or as an object with those keys.</source>
<translation>请写成 [start, end, label]，或含这些键的对象。</translation>
</message>
<message>
<source>Give it as a string, or leave it out.</source>
<translation>请写成字符串，或省略它。</translation>
</message>
<message>
<source>Give it gold documents to learn from</source>
<translation>提供金标准文档供其学习</translation>
</message>
<message>
<source>Give the command to run.</source>
<translation>请填写要运行的命令。</translation>
</message>
<message>
<source>Give the document's text under that key.</source>
<translation>请在该键下给出文档文本。</translation>
</message>
<message>
<source>Give the model's reply under that key.</source>
<translation>请在该键下给出模型的回复。</translation>
</message>
<message>
<source>Give the name of whoever joins.</source>
<translation>请填写加入者的名字。</translation>
</message>
<message>
<source>Give the server that your judge named, with your own role as the user. Your documents come to this machine, so you can work offline.</source>
<translation>请填写裁定人告知的服务器，用户名用你自己的角色。你的文档会下载到本机，离线也能工作。</translation>
</message>
<message>
<source>Give the server's connection string.</source>
<translation>请填写服务器的连接字符串。</translation>
</message>
<message>
<source>Give the spans offsets, or cut the text.</source>
<translation>请为片段给出偏移量，或切分文本。</translation>
</message>
<message>
<source>Give their names in order (--tag-names O,B-PER,I-PER).</source>
<translation>请按顺序给出它们的名称（--tag-names O,B-PER,I-PER）。</translation>
</message>
<message>
<source>Given, but joined by the merge gap</source>
<translation>已给出，但被合并间距连在一起</translation>
</message>
<message>
<source>Given, but lost in alignment</source>
<translation>已给出，但在对齐时丢失</translation>
</message>
<message>
<source>Given, but under the threshold</source>
<translation>已给出，但低于阈值</translation>
</message>
<message>
<source>Go to a document in Annotate or Compare first.</source>
<translation>请先在“标注”或“对比”中选择一个文档。</translation>
</message>
<message>
<source>Go to the place</source>
<translation>转到该处</translation>
</message>
<message>
<source>GoEmotions</source>
<translation>GoEmotions</translation>
</message>
<message>
<source>Gold</source>
<translation>金标准</translation>
</message>
<message>
<source>Gold as it is, and as proposed</source>
<translation>现有的金标准与建议的修改</translation>
</message>
<message>
<source>Gold from the same model</source>
<translation>来自同一模型的金标准</translation>
</message>
<message>
<source>Gold has changed there since.</source>
<translation>金标准在此处已有改动。</translation>
</message>
<message>
<source>Gold has not finished %1, so it cannot serve as an example.</source>
<translation>金标准尚未完成 %1，因此它不能用作示例。</translation>
</message>
<message>
<source>Gold is on the left, and a model's recorded spans are on the right. Press %1 for the next difference, and %2 if the model is right: F1 follows.</source>
<translation>左侧是金标准，右侧是模型的录制片段。按 %1 查看下一处差异；若模型是对的就按 %2，F1 随之更新。</translation>
</message>
<message>
<source>Gold is wrong</source>
<translation>金标准有误</translation>
</message>
<message>
<source>Gone</source>
<translation>已消失</translation>
</message>
<message>
<source>Graphemes</source>
<translation>字素</translation>
</message>
<message>
<source>Gretel PII Finance</source>
<translation>Gretel PII Finance</translation>
</message>
<message>
<source>Group</source>
<translation>组</translation>
</message>
<message>
<source>Groups of errors</source>
<translation>错误分组</translation>
</message>
<message>
<source>Guidelines</source>
<translation>标注规范</translation>
</message>
<message>
<source>Guidelines and examples</source>
<translation>规范加示例</translation>
</message>
<message>
<source>Guidelines…</source>
<translation>标注规范…</translation>
</message>
<message>
<source>Hand back…</source>
<translation>交回…</translation>
</message>
<message>
<source>Hide names (%1)</source>
<translation>隐藏姓名（%1）</translation>
</message>
<message>
<source>Hide or show documents without differences</source>
<translation>隐藏或显示没有差异的文档</translation>
</message>
<message>
<source>Hide or show the demo's hints</source>
<translation>隐藏或显示演示提示</translation>
</message>
<message>
<source>Hide suggestions (%1)</source>
<translation>隐藏建议（%1）</translation>
</message>
<message>
<source>Hide the hints</source>
<translation>隐藏提示</translation>
</message>
<message>
<source>Hide the names</source>
<translation>隐藏姓名</translation>
</message>
<message>
<source>Hide the suggested rulings</source>
<translation>隐藏建议的裁定</translation>
</message>
<message>
<source>How</source>
<translation>变化</translation>
</message>
<message>
<source>Hugging Face: tokens and tags</source>
<translation>Hugging Face：词元和标记</translation>
</message>
<message>
<source>I have read this</source>
<translation>已阅读</translation>
</message>
<message>
<source>I have read what changed in the guidelines</source>
<translation>我已阅读标注规范的变更</translation>
</message>
<message>
<source>ICU cannot find word boundaries: %1.</source>
<translation>ICU 无法确定词边界：%1。</translation>
</message>
<message>
<source>INCEpTION's copy from before anyone annotated</source>
<translation>INCEpTION 在标注开始前的副本</translation>
</message>
<message>
<source>IOB1, where I- may open a span (%1 do)</source>
<translation>IOB1，其中 I- 可以开始一个片段（有 %1 处）</translation>
</message>
<message>
<source>Id</source>
<translation>编号</translation>
</message>
<message>
<source>If a column numbers the sentences, choose it (--field id=NAME).</source>
<translation>若有一列给句子编号，请选择它（--field id=NAME）。</translation>
</message>
<message>
<source>If it is plain text all the same, choose that format (--from text).</source>
<translation>若它确是纯文本，请选择该格式（--from text）。</translation>
</message>
<message>
<source>If so, choose “Empty means not annotated” (--empty-unannotated).</source>
<translation>若是如此，请选择“空白即未标注”（--empty-unannotated）。</translation>
</message>
<message>
<source>If the spans stand under another key, choose it as their field (--from json --field spans=KEY).</source>
<translation>如果片段在别的键下，请选择该键作为字段（--from json --field spans=KEY）。</translation>
</message>
<message>
<source>If they are one, rename the second (--map "%1=%2").</source>
<translation>若是同一个标签，请重命名后者（--map "%1=%2"）。</translation>
</message>
<message>
<source>Import</source>
<translation>导入</translation>
</message>
<message>
<source>Import %1</source>
<translation>导入 %1</translation>
</message>
<message>
<source>Import a folder</source>
<translation>导入文件夹</translation>
</message>
<message>
<source>Import a folder…</source>
<translation>导入文件夹…</translation>
</message>
<message>
<source>Import with a preview…</source>
<translation>预览并导入…</translation>
</message>
<message>
<source>Import without the bad records</source>
<translation>跳过错误记录导入</translation>
</message>
<message>
<source>Imported %1: %2</source>
<translation>已导入 %1：%2</translation>
</message>
<message>
<source>Importing %1…</source>
<translation>正在导入 %1…</translation>
</message>
<message>
<source>Improve by itself</source>
<translation>自动改进</translation>
</message>
<message>
<source>Improve by itself…</source>
<translation>自动改进…</translation>
</message>
<message>
<source>Improve the prompt</source>
<translation>改进提示词</translation>
</message>
<message>
<source>Improving a prompt takes at least two documents that have gold and are not test documents.</source>
<translation>改进提示词至少需要两篇有金标准且不属于测试集的文档。</translation>
</message>
<message>
<source>In %1, “%2” must be a value such as %3.</source>
<translation>在 %1 中，“%2”必须是类似 %3 的值。</translation>
</message>
<message>
<source>In %1, “%2” must be one of %3.</source>
<translation>在 %1 中，“%2”必须是 %3 之一。</translation>
</message>
<message>
<source>In Analysis</source>
<translation>“分析”中</translation>
</message>
<message>
<source>In Dataset</source>
<translation>“数据集”中</translation>
</message>
<message>
<source>In Runs</source>
<translation>在“运行”中</translation>
</message>
<message>
<source>In Trials, dashed spans are suggestions. %1 selects the next, %2 rejects it, a number relabels it, and %3 accepts the rest.</source>
<translation>在 Trials 中，虚线片段是建议。%1 选中下一条，%2 拒绝，数字键改标签，%3 接受其余建议。</translation>
</message>
<message>
<source>In a table of spans</source>
<translation>在片段表中</translation>
</message>
<message>
<source>In all your rounds.</source>
<translation>包括你参加的所有轮次。</translation>
</message>
<message>
<source>In context</source>
<translation>上下文</translation>
</message>
<message>
<source>In discussion</source>
<translation>讨论中</translation>
</message>
<message>
<source>In order</source>
<translation>按顺序</translation>
</message>
<message>
<source>In the disputes you ruled</source>
<translation>在你裁定的分歧中</translation>
</message>
<message>
<source>In the run</source>
<translation>运行涵盖的</translation>
</message>
<message>
<source>In the text</source>
<translation>文本中</translation>
</message>
<message>
<source>In this ontology a label belongs to the whole document, so it has no edges to move.</source>
<translation>在此标签体系中，标签属于整篇文档，没有可移动的边界。</translation>
</message>
<message>
<source>In tokens, since not every model has prices.</source>
<translation>并非每个模型都有价格，故以词元计。</translation>
</message>
<message>
<source>In training</source>
<translation>训练中</translation>
</message>
<message>
<source>In “templates”, “%1” is no template's name, or its value is no text.</source>
<translation>“templates”中的“%1”不是模板名称，或其值不是文本。</translation>
</message>
<message>
<source>Inline XML</source>
<translation>内联 XML</translation>
</message>
<message>
<source>Interrupted</source>
<translation>已中断</translation>
</message>
<message>
<source>It &amp;is</source>
<translation>它是(&amp;I)</translation>
</message>
<message>
<source>It becomes a draft again, with their spans as they are. Only they read the reason.</source>
<translation>文档将重新成为草稿，片段保持不变。理由只有对方能看到。</translation>
</message>
<message>
<source>It belongs to “%1” of “%2”, which is not a round of this project.</source>
<translation>它属于“%2”的“%1”，不是本项目的轮次。</translation>
</message>
<message>
<source>It cannot be shorter. Hold Ctrl to move an edge by single characters.</source>
<translation>不能再短了。按住 Ctrl 可逐字符移动边界。</translation>
</message>
<message>
<source>It has %1 tokens, but %2 tags.</source>
<translation>它有 %1 个词，却有 %2 个标记。</translation>
</message>
<message>
<source>It has cost %1, and its cap is %2. Raise the cap to go on.</source>
<translation>已花费 %1，上限为 %2。提高上限即可继续。</translation>
</message>
<message>
<source>It has neither a text nor usable offsets.</source>
<translation>它既没有文本，也没有可用的偏移量。</translation>
</message>
<message>
<source>It has no label.</source>
<translation>它没有标签。</translation>
</message>
<message>
<source>It has no text.</source>
<translation>它没有文本。</translation>
</message>
<message>
<source>It has no “doc_id”.</source>
<translation>缺少“doc_id”。</translation>
</message>
<message>
<source>It has no “name”.</source>
<translation>它没有“name”。</translation>
</message>
<message>
<source>It has the unknown member “%1”.</source>
<translation>它含有未知成员“%1”。</translation>
</message>
<message>
<source>It has used %1 tokens, and its cap is %2. Raise the cap to go on.</source>
<translation>已用 %1 个词元，上限为 %2。提高上限即可继续。</translation>
</message>
<message>
<source>It is a project, but not an annotator's packet.</source>
<translation>它是项目，但不是标注员的任务包。</translation>
</message>
<message>
<source>It is damaged, or is not a Spanbench project.</source>
<translation>它已损坏，或不是 Spanbench 项目。</translation>
</message>
<message>
<source>It is gone from the file, but stays, because it was edited here.</source>
<translation>它已从文件中消失，但因在此编辑过而保留。</translation>
</message>
<message>
<source>It is marked in a way that does not show its edges.</source>
<translation>它的标注方式看不出边界。</translation>
</message>
<message>
<source>It is nested too deeply.</source>
<translation>嵌套过深。</translation>
</message>
<message>
<source>It is not a JSON object.</source>
<translation>它不是 JSON 对象。</translation>
</message>
<message>
<source>It is not a valid JSON object. Write one ruling on each line, with no comma, brackets or other text around them.</source>
<translation>这不是有效的 JSON 对象。请每行写一条裁定，前后不要加逗号、方括号或其他文字。</translation>
</message>
<message>
<source>It is not in the source at this place.</source>
<translation>原文此处没有它。</translation>
</message>
<message>
<source>It is not in the source, which has another number here.</source>
<translation>原文没有它，此处是另一个数字。</translation>
</message>
<message>
<source>It is not in the source.</source>
<translation>原文中没有它。</translation>
</message>
<message>
<source>It is not valid JSON, so the ids and label names that it keeps were not used.</source>
<translation>它不是有效的 JSON，因此未使用其中的 ID 和标签名。</translation>
</message>
<message>
<source>It is not valid JSON.</source>
<translation>它不是有效的 JSON。</translation>
</message>
<message>
<source>It is the project that is open.</source>
<translation>它就是当前打开的项目。</translation>
</message>
<message>
<source>It is the work of “%1”, and only the judge can merge that.</source>
<translation>这是“%1”的成果，只有裁定人才能合并。</translation>
</message>
<message>
<source>It keeps its text, because %1. In the file: %2</source>
<translation>保留原文本，因为%1。文件中：%2</translation>
</message>
<message>
<source>It learns from %1 of gold.</source>
<translation>它从金标准的 %1中学习。</translation>
</message>
<message>
<source>It lies outside the text.</source>
<translation>它超出了文本范围。</translation>
</message>
<message>
<source>It may use {{%1}}. </source>
<translation>可使用 {{%1}}。 </translation>
</message>
<message>
<source>It needs a list of spans under “annotations”; [] means no entity.</source>
<translation>“annotations”下需要一个片段列表；[] 表示没有实体。</translation>
</message>
<message>
<source>It reads “%1”.</source>
<translation>它参考“%1”。</translation>
</message>
<message>
<source>It stays while a span has it.</source>
<translation>只要还有片段使用，它就会保留。</translation>
</message>
<message>
<source>It takes two runs. Run another model, or add a file of predictions.</source>
<translation>需要两次运行。请再运行一个模型，或添加预测文件。</translation>
</message>
<message>
<source>It uses your own templates: %1.</source>
<translation>使用了你自己的模板：%1。</translation>
</message>
<message>
<source>It was listed more often than it occurs.</source>
<translation>它被列出的次数多于出现的次数。</translation>
</message>
<message>
<source>It was written by a newer Spanbench. Update Spanbench.</source>
<translation>它由更新版本的 Spanbench 写入。请更新 Spanbench。</translation>
</message>
<message>
<source>Its &amp;documents</source>
<translation>其中的文档(&amp;D)</translation>
</message>
<message>
<source>Its budget is spent. Raise the cap to go on.</source>
<translation>预算已用完。提高上限后可继续。</translation>
</message>
<message>
<source>Its errors show here once “%1” has finished with spans to score.</source>
<translation>“%1”完成且有片段可评分后，错误会显示在这里。</translation>
</message>
<message>
<source>Its form and surroundings look like %1.</source>
<translation>其形式和上下文像 %1。</translation>
</message>
<message>
<source>Its list of labels is damaged.</source>
<translation>其标签列表已损坏。</translation>
</message>
<message>
<source>Its quotes without offsets, times the bytes of its text, are more than a billion.</source>
<translation>无偏移量的引文数与文本字节数之积超过十亿。</translation>
</message>
<message>
<source>Its rules, templates and pinned examples carry over. Any change makes a new version.</source>
<translation>沿用它的规则、模板和固定示例。任何改动都会产生新版本。</translation>
</message>
<message>
<source>Its spans have more than %1 labels that no ontology names.</source>
<translation>其片段中有超过 %1 个标签不在任何标签体系中。</translation>
</message>
<message>
<source>Its tags seem to be those of a web page or of subtitles, and not labels.</source>
<translation>其中的标记似乎属于网页或字幕，而不是标签。</translation>
</message>
<message>
<source>Its text: %1</source>
<translation>文本：%1</translation>
</message>
<message>
<source>Its “type” must be flag, choice or text.</source>
<translation>其“type”必须是 flag、choice 或 text。</translation>
</message>
<message>
<source>Join</source>
<translation>加入</translation>
</message>
<message>
<source>Join a team</source>
<translation>加入团队</translation>
</message>
<message>
<source>Join a team…</source>
<translation>加入团队…</translation>
</message>
<message>
<source>Judge: %1</source>
<translation>裁定人：%1</translation>
</message>
<message>
<source>Jump to a word</source>
<translation>跳到某个词</translation>
</message>
<message>
<source>K: characters in a chunk</source>
<translation>K：每个分块的字符数</translation>
</message>
<message>
<source>Keep one record per document, or import the file as a layer of its own.</source>
<translation>每篇文档只保留一条记录，或将文件作为单独的层导入。</translation>
</message>
<message>
<source>Keep one record per document.</source>
<translation>每篇文档只保留一条记录。</translation>
</message>
<message>
<source>Keep one.</source>
<translation>请只保留一个。</translation>
</message>
<message>
<source>Keep the key in the keychain</source>
<translation>将密钥存入钥匙串</translation>
</message>
<message>
<source>Keep the text on this machine…</source>
<translation>让文本只留在本机…</translation>
</message>
<message>
<source>Kept as %1: %2</source>
<translation>已保存为 %1：%2</translation>
</message>
<message>
<source>Kept until you quit. Or use ~/.pgpass or PGPASSWORD</source>
<translation>保留至退出。也可用 ~/.pgpass 或 PGPASSWORD</translation>
</message>
<message>
<source>Key</source>
<translation>按键</translation>
</message>
<message>
<source>Keys</source>
<translation>按键</translation>
</message>
<message>
<source>Kind</source>
<translation>类型</translation>
</message>
<message>
<source>Kinds of error, by label</source>
<translation>各标签的错误类型</translation>
</message>
<message>
<source>Krippendorff's α</source>
<translation>Krippendorff α</translation>
</message>
<message>
<source>Krippendorff's α for unitizing: the further apart two spans' edges, the more they differ.</source>
<translation>Krippendorff 切分 α：两个片段的边界相距越远，差异越大。</translation>
</message>
<message>
<source>L&amp;oad…</source>
<translation>载入(&amp;O)…</translation>
</message>
<message>
<source>Label</source>
<translation>标签</translation>
</message>
<message>
<source>Label %1 as %2 (%3)</source>
<translation>将 %1 处标为 %2（%3）</translation>
</message>
<message>
<source>Label %1: %2</source>
<translation>标签 %1：%2</translation>
</message>
<message>
<source>Label %1: “%2” stands twice. Keep one.</source>
<translation>标签 %1：“%2”出现了两次。请只保留一个。</translation>
</message>
<message>
<source>Label + boundary</source>
<translation>标签 + 边界</translation>
</message>
<message>
<source>Label Studio</source>
<translation>Label Studio</translation>
</message>
<message>
<source>Label Studio JSON</source>
<translation>Label Studio JSON</translation>
</message>
<message>
<source>Label all occurrences…</source>
<translation>标注所有出现处…</translation>
</message>
<message>
<source>Label by label</source>
<translation>逐个标签</translation>
</message>
<message>
<source>Label one occurrence first, and keep it selected.</source>
<translation>请先标注一处，并保持选中。</translation>
</message>
<message>
<source>Label or relabel</source>
<translation>标注或改标签</translation>
</message>
<message>
<source>Labelled in more than one way</source>
<translation>标法不一</translation>
</message>
<message>
<source>Labels</source>
<translation>标签</translation>
</message>
<message>
<source>Labels and the mouse</source>
<translation>标签与鼠标</translation>
</message>
<message>
<source>Labels can be added and defined later, in the Dataset workspace.</source>
<translation>以后可在“数据集”工作区添加和定义标签。</translation>
</message>
<message>
<source>Labels for whole documents</source>
<translation>整篇文档的标签</translation>
</message>
<message>
<source>Labels that brat forbids are respelt; spanbench.json records their names.</source>
<translation>brat 不允许的标签会改写；原名记录在 spanbench.json 中。</translation>
</message>
<message>
<source>Labels that earlier layers do not have: %1.</source>
<translation>先前的层没有的标签：%1。</translation>
</message>
<message>
<source>Labels without offsets cover their whole document: %1.</source>
<translation>没有偏移量、覆盖整篇文档的标签：%1。</translation>
</message>
<message>
<source>Label…</source>
<translation>标注…</translation>
</message>
<message>
<source>Language</source>
<translation>语言</translation>
</message>
<message>
<source>Language · 语言…</source>
<translation>语言 · Language…</translation>
</message>
<message>
<source>Larger text</source>
<translation>放大文字</translation>
</message>
<message>
<source>Last heard from</source>
<translation>最近收到</translation>
</message>
<message>
<source>Last word</source>
<translation>最后一个词</translation>
</message>
<message>
<source>Layer</source>
<translation>层</translation>
</message>
<message>
<source>Layer settings</source>
<translation>层设置</translation>
</message>
<message>
<source>Layers</source>
<translation>层</translation>
</message>
<message>
<source>Layers and labels</source>
<translation>层与标签</translation>
</message>
<message>
<source>Layers from elsewhere</source>
<translation>外部的层</translation>
</message>
<message>
<source>Layers to combine</source>
<translation>要合成的层</translation>
</message>
<message>
<source>Learned from you</source>
<translation>从你的标注中学习</translation>
</message>
<message>
<source>Learned, reading every model</source>
<translation>学习，并参考所有模型</translation>
</message>
<message>
<source>Learned, reading “%1”</source>
<translation>学习，并参考“%1”</translation>
</message>
<message>
<source>Learner: trained on gold, without Python</source>
<translation>学习器：在金标准上训练，无需 Python</translation>
</message>
<message>
<source>Learning from gold…</source>
<translation>正在从金标准中学习…</translation>
</message>
<message>
<source>Least confidence</source>
<translation>最低置信度</translation>
</message>
<message>
<source>Leave the MythNER preset</source>
<translation>退出 MythNER 预设</translation>
</message>
<message>
<source>Leave the SS&amp;A preset</source>
<translation>退出 SSA 预设(&amp;A)</translation>
</message>
<message>
<source>Leave the span, or select nothing</source>
<translation>离开片段，或取消选择</translation>
</message>
<message>
<source>Left for later: %1.</source>
<translation>留待以后：%1。</translation>
</message>
<message>
<source>Left out</source>
<translation>未计入</translation>
</message>
<message>
<source>Left out of the run, to serve as examples: %1.</source>
<translation>作为示例而不参与运行：%1。</translation>
</message>
<message>
<source>Left out of the span</source>
<translation>不属于片段</translation>
</message>
<message>
<source>Left out of the sync as damaged: %1</source>
<translation>因损坏而未同步：%1</translation>
</message>
<message>
<source>Let each annotator see where they differed from the rulings? This covers the documents that all have finished and that have no open dispute; annotators can no longer edit those.</source>
<translation>让每位标注员看到自己与裁定的不同之处？范围是所有人都已完成且没有未决分歧的文档；标注员将不能再编辑这些文档。</translation>
</message>
<message>
<source>Light or dark</source>
<translation>浅色或深色</translation>
</message>
<message>
<source>Likely</source>
<translation>可能的标签</translation>
</message>
<message>
<source>Line</source>
<translation>行</translation>
</message>
<message>
<source>Line %1: Tags are nested more than 10,000 deep.</source>
<translation>第 %1 行：标记嵌套超过 10,000 层。</translation>
</message>
<message>
<source>Line %1: The XML's entities make it longer than 256 MB.</source>
<translation>第 %1 行：XML 的实体使其超过 256 MB。</translation>
</message>
<message>
<source>Line down</source>
<translation>下一行</translation>
</message>
<message>
<source>Line ends in notes and attributes become line feeds, in these documents: %1.</source>
<translation>备注和属性中的行尾将变为换行符，涉及的文档：%1。</translation>
</message>
<message>
<source>Line up</source>
<translation>上一行</translation>
</message>
<message>
<source>Lines above the header that were passed over: %1.</source>
<translation>表头上方略过的行：%1。</translation>
</message>
<message>
<source>Lines not shown, all unchanged: %1</source>
<translation>未显示的行（均无改动）：%1</translation>
</message>
<message>
<source>Lines that are relations or events, or cannot be read, were not imported: %1.</source>
<translation>未导入的关系行、事件行或无法读取的行：%1。</translation>
</message>
<message>
<source>Lists of entities</source>
<translation>实体列表</translation>
</message>
<message>
<source>Load a built-in ontology</source>
<translation>载入内置标签体系</translation>
</message>
<message>
<source>Load an ontology</source>
<translation>载入标签体系</translation>
</message>
<message>
<source>Loading the model…</source>
<translation>正在载入模型…</translation>
</message>
<message>
<source>Local model</source>
<translation>本地模型</translation>
</message>
<message>
<source>Local model: a GGUF file</source>
<translation>本地模型：GGUF 文件</translation>
</message>
<message>
<source>Looks so far: %1.</source>
<translation>已查看 %1 次。</translation>
</message>
<message>
<source>Lose it</source>
<translation>放弃项目</translation>
</message>
<message>
<source>Lost in failed or cut replies</source>
<translation>因回复失败或被截断而丢失</translation>
</message>
<message>
<source>Lost to the model's own errors</source>
<translation>因模型自身的错误而丢失</translation>
</message>
<message>
<source>Macro</source>
<translation>宏平均</translation>
</message>
<message>
<source>Macro average</source>
<translation>宏平均</translation>
</message>
<message>
<source>Make a dev split</source>
<translation>划出开发集</translation>
</message>
<message>
<source>Makes the spans again from the stored replies, with today's labels. It sends nothing.</source>
<translation>用现在的标签从已存回复重新生成片段。不会发送任何内容。</translation>
</message>
<message>
<source>Mark finished</source>
<translation>标为完成</translation>
</message>
<message>
<source>Mark spans in text, compare them with a model's, and settle where annotators differ.</source>
<translation>在文本中标注片段，与模型的结果对比，并裁定标注员之间的分歧。</translation>
</message>
<message>
<source>Markdown</source>
<translation>Markdown</translation>
</message>
<message>
<source>Matching for each label</source>
<translation>各标签的匹配方式</translation>
</message>
<message>
<source>Mean F1 of each configuration, over the models</source>
<translation>各配置在所有模型上的平均 F1</translation>
</message>
<message>
<source>Mean length</source>
<translation>平均长度</translation>
</message>
<message>
<source>Measure</source>
<translation>指标</translation>
</message>
<message>
<source>Mend and resume…</source>
<translation>修正后继续…</translation>
</message>
<message>
<source>Mend or remove that comment.</source>
<translation>请修正或删除那条注释。</translation>
</message>
<message>
<source>Mend or remove the file.</source>
<translation>请修正或删除该文件。</translation>
</message>
<message>
<source>Mend that cell.</source>
<translation>请修正该单元格。</translation>
</message>
<message>
<source>Mended across the edge of chunks %1 and %2.</source>
<translation>已跨分块 %1 和 %2 的边界接合。</translation>
</message>
<message>
<source>Merge &amp;gap</source>
<translation>合并间距(&amp;G)</translation>
</message>
<message>
<source>Merge a newer packet…</source>
<translation>合并较新的任务包…</translation>
</message>
<message>
<source>Merge as packets</source>
<translation>作为任务包合并</translation>
</message>
<message>
<source>Merge gap</source>
<translation>合并间距</translation>
</message>
<message>
<source>Merge gap: %1, which caps exact F1 at %2</source>
<translation>合并间距：%1，精确 F1 因此最高为 %2</translation>
</message>
<message>
<source>Merge gap: off</source>
<translation>合并间距：关</translation>
</message>
<message>
<source>Merge it into %1</source>
<translation>并入 %1</translation>
</message>
<message>
<source>Merge or &amp;remove…</source>
<translation>合并或删除(&amp;R)…</translation>
</message>
<message>
<source>Merge or remove a label</source>
<translation>合并或删除标签</translation>
</message>
<message>
<source>Merge packets</source>
<translation>合并任务包</translation>
</message>
<message>
<source>Merge packets…</source>
<translation>合并任务包…</translation>
</message>
<message>
<source>Merged</source>
<translation>误合并</translation>
</message>
<message>
<source>Merged into each request's body. A member that is null is taken out.</source>
<translation>合并到每个请求的正文中。值为 null 的成员会被删去。</translation>
</message>
<message>
<source>Merging…</source>
<translation>正在合并…</translation>
</message>
<message>
<source>Met&amp;hod</source>
<translation>方法(&amp;H)</translation>
</message>
<message>
<source>Method</source>
<translation>方法</translation>
</message>
<message>
<source>Method, model, exact prompt…</source>
<translation>方法、模型、完整提示词…</translation>
</message>
<message>
<source>Methods</source>
<translation>方法</translation>
</message>
<message>
<source>Missed</source>
<translation>漏标</translation>
</message>
<message>
<source>Missed for want of a usable reply</source>
<translation>因没有可用回复而漏标</translation>
</message>
<message>
<source>Model</source>
<translation>模型</translation>
</message>
<message>
<source>Model asked for: %1</source>
<translation>请求的模型：%1</translation>
</message>
<message>
<source>Model that answered: %1</source>
<translation>作答的模型：%1</translation>
</message>
<message>
<source>Model: %1. Gold: %2.</source>
<translation>模型：%1。金标准：%2。</translation>
</message>
<message>
<source>Models</source>
<translation>模型</translation>
</message>
<message>
<source>Models (*.gguf)</source>
<translation>模型 (*.gguf)</translation>
</message>
<message>
<source>More</source>
<translation>更多</translation>
</message>
<message>
<source>More documents</source>
<translation>更多文档</translation>
</message>
<message>
<source>More measures</source>
<translation>更多指标</translation>
</message>
<message>
<source>More than %1 places match. Narrow the search, such as by label: or split:.</source>
<translation>匹配超过 %1 处。请缩小搜索范围，例如使用 label: 或 split:。</translation>
</message>
<message>
<source>Most confused labels</source>
<translation>最易混淆的标签</translation>
</message>
<message>
<source>Most errors</source>
<translation>错误最多</translation>
</message>
<message>
<source>Most of its tags stand in no running text, so they seem to be the fields of data, and not labels.</source>
<translation>其中多数标记不在正文之中，似乎是数据字段，而不是标签。</translation>
</message>
<message>
<source>Most often confused</source>
<translation>最常混淆</translation>
</message>
<message>
<source>Most often invented</source>
<translation>最常多标</translation>
</message>
<message>
<source>Most often missed</source>
<translation>最常漏标</translation>
</message>
<message>
<source>Move an edge</source>
<translation>移动边界</translation>
</message>
<message>
<source>Move documents</source>
<translation>转移文档</translation>
</message>
<message>
<source>Move documents…</source>
<translation>转移文档…</translation>
</message>
<message>
<source>Move the edges of %1</source>
<translation>移动 %1 的边界</translation>
</message>
<message>
<source>Move the label down</source>
<translation>下移标签</translation>
</message>
<message>
<source>Move the label up</source>
<translation>上移标签</translation>
</message>
<message>
<source>Move to a new label</source>
<translation>移到新标签</translation>
</message>
<message>
<source>Move to a new label…</source>
<translation>移到新标签…</translation>
</message>
<message>
<source>Moving the documents…</source>
<translation>正在转移文档…</translation>
</message>
<message>
<source>MythNER preset</source>
<translation>MythNER 预设</translation>
</message>
<message>
<source>Name</source>
<translation>名称</translation>
</message>
<message>
<source>Name another unit (--offsets), or mend it.</source>
<translation>请指定别的单位（--offsets），或修正它。</translation>
</message>
<message>
<source>Name the model.</source>
<translation>请指定模型。</translation>
</message>
<message>
<source>Name the model. “Test” lists those that the server has.</source>
<translation>请指定模型。“测试”会列出服务器上的模型。</translation>
</message>
<message>
<source>Name the unit: --offsets %1 or %2.</source>
<translation>请指定单位：--offsets %1 或 %2。</translation>
</message>
<message>
<source>Names, with commas between them</source>
<translation>姓名，以逗号分隔</translation>
</message>
<message>
<source>Nemotron-PII</source>
<translation>Nemotron-PII</translation>
</message>
<message>
<source>Never leave this machine…</source>
<translation>绝不离开本机…</translation>
</message>
<message>
<source>New</source>
<translation>新增</translation>
</message>
<message>
<source>New experiment…</source>
<translation>新建实验…</translation>
</message>
<message>
<source>New key</source>
<translation>新按键</translation>
</message>
<message>
<source>New label “%1” (%2)</source>
<translation>新标签“%1”（%2）</translation>
</message>
<message>
<source>New names for labels do not apply to the tags in replies. Convert the file first.</source>
<translation>标签的新名称不适用于回复中的标记。请先转换该文件。</translation>
</message>
<message>
<source>New project</source>
<translation>新建项目</translation>
</message>
<message>
<source>New project from raw text…</source>
<translation>从原始文本新建项目…</translation>
</message>
<message>
<source>New project…</source>
<translation>新建项目…</translation>
</message>
<message>
<source>Next batch of “%1”</source>
<translation>“%1”的下一批</translation>
</message>
<message>
<source>Next batch…</source>
<translation>下一批…</translation>
</message>
<message>
<source>Next difference</source>
<translation>下一处差异</translation>
</message>
<message>
<source>Next document</source>
<translation>下一篇文档</translation>
</message>
<message>
<source>Next hit</source>
<translation>下一处搜索结果</translation>
</message>
<message>
<source>Next reading</source>
<translation>下一种标法</translation>
</message>
<message>
<source>Next span</source>
<translation>下一个片段</translation>
</message>
<message>
<source>Next suggestion</source>
<translation>下一条建议</translation>
</message>
<message>
<source>No annotated document is outside the run and the test split, so the guide has no examples.</source>
<translation>本次运行和测试集之外没有已标注的文档，因此指南中没有示例。</translation>
</message>
<message>
<source>No annotator has a document “%1”.</source>
<translation>没有标注员拥有文档“%1”。</translation>
</message>
<message>
<source>No audit has been made.</source>
<translation>尚未抽查。</translation>
</message>
<message>
<source>No backup could be made. %1</source>
<translation>无法备份。%1</translation>
</message>
<message>
<source>No column holds entity tags, so the sentences count as not annotated.</source>
<translation>没有哪一列含有实体标记，因此这些句子算作未标注。</translation>
</message>
<message>
<source>No dispute is open. Publish gold with %1.</source>
<translation>没有待裁定的分歧。按 %1 发布金标准。</translation>
</message>
<message>
<source>No document fits that choice.</source>
<translation>没有符合条件的文档。</translation>
</message>
<message>
<source>No document has been finished by two annotators yet. Their progress is under Team (%1).</source>
<translation>还没有文档由两名标注员完成。他们的进度见“团队”（%1）。</translation>
</message>
<message>
<source>No document has been finished by two of them.</source>
<translation>没有文档由其中两人完成。</translation>
</message>
<message>
<source>No document has the id “%1”, and the record has no “doc_text”.</source>
<translation>没有 id 为“%1”的文档，该记录也没有“doc_text”。</translation>
</message>
<message>
<source>No document matches. Press Esc in the search box to see them all.</source>
<translation>没有匹配的文档。在搜索框中按 Esc 可查看全部。</translation>
</message>
<message>
<source>No document of a round, and no part of the ontology, exists in two versions.</source>
<translation>各轮的文档和本体都没有两个版本。</translation>
</message>
<message>
<source>No document of “%1” is in the split “%2”.</source>
<translation>“%1”中没有属于划分“%2”的文档。</translation>
</message>
<message>
<source>No doubts. They come from runs that agree against gold, from strings that gold treats in two ways, and from the learner.</source>
<translation>没有疑点。疑点来自多次运行一致反对金标准之处、金标准处理不一的字符串，以及学习器。</translation>
</message>
<message>
<source>No entity here</source>
<translation>此处无实体</translation>
</message>
<message>
<source>No error is left.</source>
<translation>没有剩余的错误。</translation>
</message>
<message>
<source>No label has a definition, so the prompt gives only their names.</source>
<translation>标签都没有定义，提示词中只给出名称。</translation>
</message>
<message>
<source>No label has “not_examples”, so the prompt shows no negative examples.</source>
<translation>没有标签带“not_examples”，因此提示词中没有反例。</translation>
</message>
<message>
<source>No label matches.</source>
<translation>没有匹配的标签。</translation>
</message>
<message>
<source>No model is set up for this dataset yet. The first try asks for one.</source>
<translation>此数据集尚未设置模型。首次尝试时会请你选择。</translation>
</message>
<message>
<source>No opinion shown</source>
<translation>不显示参考意见</translation>
</message>
<message>
<source>No other suggestion is close by.</source>
<translation>附近没有其他建议。</translation>
</message>
<message>
<source>No prompt is sent.</source>
<translation>不发送提示词。</translation>
</message>
<message>
<source>No prompt is sent. This command is run:

%1</source>
<translation>不发送提示词。将运行此命令：

%1</translation>
</message>
<message>
<source>No record has “annotations”, so nothing counts as annotated.</source>
<translation>没有记录含“annotations”，因此都不算已标注。</translation>
</message>
<message>
<source>No record is about a document that “%1” had.</source>
<translation>没有记录对应“%1”中原有的文档。</translation>
</message>
<message>
<source>No rules came. %1</source>
<translation>没有得到规则。%1</translation>
</message>
<message>
<source>No rulings have been shared.</source>
<translation>裁定尚未共享。</translation>
</message>
<message>
<source>No run is being reviewed here.</source>
<translation>这里没有正在审阅的运行。</translation>
</message>
<message>
<source>No spans yet. Search for a text to label its places.</source>
<translation>还没有片段。搜索一段文字，即可标注它出现的各处。</translation>
</message>
<message>
<source>No string here is labelled in more than one way.</source>
<translation>这里没有标法不一的字符串。</translation>
</message>
<message>
<source>No text came back.</source>
<translation>没有返回文本。</translation>
</message>
<message>
<source>Nobody</source>
<translation>无</translation>
</message>
<message>
<source>Nobody who is still in the team has finished this document.</source>
<translation>仍在团队中的人都还没有完成这篇文档。</translation>
</message>
<message>
<source>Nominal, over the characters that are not white space.</source>
<translation>名义尺度，基于非空白字符。</translation>
</message>
<message>
<source>None in this document</source>
<translation>本文档中没有</translation>
</message>
<message>
<source>None of its files is a text file.</source>
<translation>其中没有文本文件。</translation>
</message>
<message>
<source>None of the documents to divide is of a file or group called “%1”.</source>
<translation>要划分的文档中，没有属于名为“%1”的文件或组的。</translation>
</message>
<message>
<source>None so far. They show here where your rulings, or an expert's layer, go against this person.</source>
<translation>暂无。当你的裁定或专家层与此人不一致时，会显示在这里。</translation>
</message>
<message>
<source>None yet</source>
<translation>暂无</translation>
</message>
<message>
<source>None.</source>
<translation>无。</translation>
</message>
<message>
<source>None; type one, or set %1</source>
<translation>无；请输入，或设置 %1</translation>
</message>
<message>
<source>Not connected: confirm the team server</source>
<translation>未连接：请确认团队服务器</translation>
</message>
<message>
<source>Not finished</source>
<translation>未完成</translation>
</message>
<message>
<source>Not given out: %1</source>
<translation>尚未分发：%1</translation>
</message>
<message>
<source>Not kept: %1</source>
<translation>未保留：%1</translation>
</message>
<message>
<source>Not labelled in %1</source>
<translation>在%1未标注</translation>
</message>
<message>
<source>Not looked at yet.</source>
<translation>尚未查看。</translation>
</message>
<message>
<source>Not the same</source>
<translation>不一致</translation>
</message>
<message>
<source>Not valid JSON at byte %1 of the line: %2.</source>
<translation>该行第 %1 字节处不是有效的 JSON：%2。</translation>
</message>
<message>
<source>Not valid JSON: %1.</source>
<translation>不是有效的 JSON：%1。</translation>
</message>
<message>
<source>Note</source>
<translation>备注</translation>
</message>
<message>
<source>Note and attributes…</source>
<translation>备注和属性…</translation>
</message>
<message>
<source>Notes and attributes</source>
<translation>备注和属性</translation>
</message>
<message>
<source>Notes and attributes of a span that is not in the file were not imported: %1.</source>
<translation>所属片段不在文件中而未导入的备注和属性：%1。</translation>
</message>
<message>
<source>Notes and attributes that differ, and are left out: %1.</source>
<translation>因不一致而被略去的备注和属性：%1。</translation>
</message>
<message>
<source>Nothing</source>
<translation>无</translation>
</message>
<message>
<source>Nothing counts as an error until the reference has finished the document.</source>
<translation>参照完成该文档之前，任何差异都不算错误。</translation>
</message>
<message>
<source>Nothing divides the tokens into sentences, so they are one document.</source>
<translation>没有任何东西把词元分成句子，因此它们成为一个文档。</translation>
</message>
<message>
<source>Nothing for this document</source>
<translation>此文档没有内容</translation>
</message>
<message>
<source>Nothing has been published to this database.</source>
<translation>此数据库中尚未发布任何内容。</translation>
</message>
<message>
<source>Nothing is decided on this text yet.</source>
<translation>这段文字尚无定论。</translation>
</message>
<message>
<source>Nothing is left to take from “%1”.</source>
<translation>“%1”中已没有可采用的内容。</translation>
</message>
<message>
<source>Nothing is listed here, and no dispute is open. Publish gold with %1.</source>
<translation>这里没有条目，也没有未决分歧。按 %1 发布金标准。</translation>
</message>
<message>
<source>Nothing is marked that could have been placed otherwise.</source>
<translation>没有可以标在别处的片段。</translation>
</message>
<message>
<source>Nothing is marked. Beside its copy, the model wrote: “%1”</source>
<translation>没有任何标注。除抄写的文本外，模型还写道：“%1”</translation>
</message>
<message>
<source>Nothing matches the filters on the left.</source>
<translation>没有符合左侧筛选条件的条目。</translation>
</message>
<message>
<source>Nothing matches the search.</source>
<translation>没有符合搜索的结果。</translation>
</message>
<message>
<source>Nothing to redo</source>
<translation>没有可重做的操作</translation>
</message>
<message>
<source>Nothing to undo</source>
<translation>没有可撤销的操作</translation>
</message>
<message>
<source>Nothing was changed</source>
<translation>未作任何更改</translation>
</message>
<message>
<source>Nothing was saved. Check that the disk has free space, then try again.</source>
<translation>未能保存。请确认磁盘有空间后重试。</translation>
</message>
<message>
<source>Nothing was sent back. A document must be finished, and its rulings not yet shared.</source>
<translation>没有退回任何文档。文档须已完成，且其裁定尚未公开。</translation>
</message>
<message>
<source>Nothing: keep texts whole</source>
<translation>不切分：保留全文</translation>
</message>
<message>
<source>O&amp;ntology</source>
<translation>标签体系(&amp;N)</translation>
</message>
<message>
<source>Of %1 columns, %2 was read as the tokens and %3 as the tags (--field tokens=N and --field tags=N choose others).</source>
<translation>共 %1 列，第 %2 列读作词，第 %3 列读作标记（可用 --field tokens=N 和 --field tags=N 另选）。</translation>
</message>
<message>
<source>Of the features of “%1”, “%2” gives the label; the others were not imported.</source>
<translation>在“%1”的特征中，“%2”用作标签；其余未导入。</translation>
</message>
<message>
<source>Off</source>
<translation>关闭</translation>
</message>
<message>
<source>Offline, %1: %2</source>
<translation>离线，%1：%2</translation>
</message>
<message>
<source>Offline: %1</source>
<translation>离线：%1</translation>
</message>
<message>
<source>Offsets count code points. Doccano's browser counts otherwise, and shows spans after an emoji shifted, in these documents: %1.</source>
<translation>偏移量按码点计。Doccano 的浏览器端计法不同，在这些文档中表情符号之后的片段会错位：%1。</translation>
</message>
<message>
<source>Offsets count in the whole text</source>
<translation>偏移量从全文开头算起</translation>
</message>
<message>
<source>Ollama</source>
<translation>Ollama</translation>
</message>
<message>
<source>On %1, with its 95% interval.</source>
<translation>基于 %1，附 95% 区间。</translation>
</message>
<message>
<source>On %1: too few to rely on.</source>
<translation>基于 %1：数量太少，尚不可靠。</translation>
</message>
<message>
<source>Once the dataset has runs, the learner can read them and mend their habits.</source>
<translation>数据集有运行之后，学习器可以参考它们并纠正其习惯性错误。</translation>
</message>
<message>
<source>One a line</source>
<translation>每行一个</translation>
</message>
<message>
<source>One copy</source>
<translation>其中一个副本</translation>
</message>
<message>
<source>One on each line</source>
<translation>每行一条</translation>
</message>
<message>
<source>Only %1 can serve as examples.</source>
<translation>只有 %1可用作示例。</translation>
</message>
<message>
<source>Only a language model gives several samples.</source>
<translation>只有语言模型才能多次采样。</translation>
</message>
<message>
<source>Only a run of a language model has replies, and only unified JSONL holds them.</source>
<translation>只有语言模型的运行才有回复，且只有统一 JSONL 能保存它们。</translation>
</message>
<message>
<source>Only replies with inline tags are aligned.</source>
<translation>只有带内联标记的回复才能对齐。</translation>
</message>
<message>
<source>Only the disputes that you ruled on yourself count, so these are the hard cases. Click for the differences.</source>
<translation>只计入你亲自裁定的分歧，因此都是难例。点击查看差异。</translation>
</message>
<message>
<source>Only the finished documents at the top of the list count, up to the first that is not.</source>
<translation>只计入列表顶部连续完成的文档，到第一篇未完成的为止。</translation>
</message>
<message>
<source>Only the first kind of loss is the model's judgement. The others come from the reply or from our settings.</source>
<translation>只有第一种损失出于模型的判断，其余来自回复本身或我们的设置。</translation>
</message>
<message>
<source>Only the judge can add a label to this round.</source>
<translation>只有裁定人才能为本轮添加标签。</translation>
</message>
<message>
<source>Only tokens and tags are written. For ids, splits and the exact texts, choose CoNLL with comments (--to conll-comments), which spaCy and Doccano misread.</source>
<translation>只写出词元和标记。如需编号、划分和原文，请选择带注释的 CoNLL（--to conll-comments），但 spaCy 和 Doccano 会误读它。</translation>
</message>
<message>
<source>Only unfinished documents move. Finished work counts as before, and a draft stays with whoever made it.</source>
<translation>只转移未完成的文档。已完成的工作照常计入，草稿留在原作者处。</translation>
</message>
<message>
<source>Only with differences</source>
<translation>只看有差异的</translation>
</message>
<message>
<source>Ontologies (*.json)</source>
<translation>标签体系 (*.json)</translation>
</message>
<message>
<source>Ontology</source>
<translation>标签体系</translation>
</message>
<message>
<source>Open</source>
<translation>打开</translation>
</message>
<message>
<source>Open a dataset or project…</source>
<translation>打开数据集或项目…</translation>
</message>
<message>
<source>Open a prompt</source>
<translation>打开提示词</translation>
</message>
<message>
<source>Open an experiment</source>
<translation>打开实验</translation>
</message>
<message>
<source>Open the demo</source>
<translation>打开演示</translation>
</message>
<message>
<source>OpenAI-compatible</source>
<translation>OpenAI 兼容</translation>
</message>
<message>
<source>Opened %1 as you left it, with any edits</source>
<translation>已按你离开时的样子打开 %1，编辑都在</translation>
</message>
<message>
<source>Opening %1…</source>
<translation>正在打开 %1…</translation>
</message>
<message>
<source>Open…</source>
<translation>打开…</translation>
</message>
<message>
<source>Opinion of %1</source>
<translation>%1 的意见</translation>
</message>
<message>
<source>Opinion of the learner</source>
<translation>学习器的意见</translation>
</message>
<message>
<source>Or a text</source>
<translation>或一段文本</translation>
</message>
<message>
<source>Or drop files here: a gold file, and any predictions with it. They are only read; your edits go into a project of their own.

The demo needs no model and no network. Its English and Chinese texts are invented, and model-labelled.</source>
<translation>也可以把文件拖到这里：一个金标准文件，以及任意多个预测。它们只会被读取；你的编辑保存在单独的项目中。

演示不需要模型和网络。其中的英文和中文文本均为虚构，由模型标注。</translation>
</message>
<message>
<source>Order</source>
<translation>顺序</translation>
</message>
<message>
<source>Order of documents</source>
<translation>文档顺序</translation>
</message>
<message>
<source>Order of documents (%1). In random order, a review shows the run's F1.</source>
<translation>文档顺序（%1）。按随机顺序审阅时会显示运行的 F1。</translation>
</message>
<message>
<source>Other</source>
<translation>其他</translation>
</message>
<message>
<source>Other JSON</source>
<translation>其他 JSON</translation>
</message>
<message>
<source>Other labels</source>
<translation>其他标签</translation>
</message>
<message>
<source>Other measures, with 95% intervals</source>
<translation>其他指标及 95% 区间</translation>
</message>
<message>
<source>Other runs</source>
<translation>其他运行</translation>
</message>
<message>
<source>Others can be pinned with spanbench split --pin.</source>
<translation>其余的可用 spanbench split --pin 固定。</translation>
</message>
<message>
<source>Otherwise a request that this project has made before is answered from its stored reply.</source>
<translation>否则，本项目发过的请求将用已存回复作答。</translation>
</message>
<message>
<source>Outcome</source>
<translation>结果</translation>
</message>
<message>
<source>Output &amp;cap</source>
<translation>输出上限(&amp;C)</translation>
</message>
<message>
<source>Over %1 characters long, and sent whole, since the SSA preset forbids cutting: %2. Replies may be cut short.</source>
<translation>超过 %1 个字符，但 SSA 预设不允许切分，因此整篇发送：%2。回复可能被截断。</translation>
</message>
<message>
<source>Over %1 characters long, and sent whole: %2. Replies may be cut short.</source>
<translation>超过 %1 个字符，整篇发送：%2。回复可能被截断。</translation>
</message>
<message>
<source>Over %1 characters long, and so sent in parts: %2.</source>
<translation>超过 %1 个字符，因此分段发送：%2。</translation>
</message>
<message>
<source>Over the %1 that two or more have finished. Click any figure for its disputes.</source>
<translation>基于两人以上完成的 %1。点击任一数字查看相应分歧。</translation>
</message>
<message>
<source>Over the characters that are not white space.</source>
<translation>基于非空白字符。</translation>
</message>
<message>
<source>Overlap</source>
<translation>重叠</translation>
</message>
<message>
<source>Overlap F1</source>
<translation>重叠 F1</translation>
</message>
<message>
<source>Overlaps</source>
<translation>重叠</translation>
</message>
<message>
<source>P %1  R %2  F1 %3  (%4 right, %5 wrong, %6 not found)</source>
<translation>P %1  R %2  F1 %3  （%4 正确，%5 错误，%6 未找到）</translation>
</message>
<message>
<source>Pace, in documents an hour</source>
<translation>速度（每小时文档数）</translation>
</message>
<message>
<source>Pair by pair</source>
<translation>两两比较</translation>
</message>
<message>
<source>Paragraphs</source>
<translation>段落</translation>
</message>
<message>
<source>Part %1: %2</source>
<translation>第 %1 段：%2</translation>
</message>
<message>
<source>Part of the span</source>
<translation>属于片段</translation>
</message>
<message>
<source>Partial credit</source>
<translation>部分得分</translation>
</message>
<message>
<source>Passages</source>
<translation>语境</translation>
</message>
<message>
<source>Passages where gold was given something else: %1. Gold stays, unless you tick them.</source>
<translation>金标准中另有内容的段落：%1。除非勾选，否则保留金标准。</translation>
</message>
<message>
<source>Passed.</source>
<translation>已通过。</translation>
</message>
<message>
<source>Paste or type a text here</source>
<translation>在此粘贴或输入文本</translation>
</message>
<message>
<source>Pause</source>
<translation>暂停</translation>
</message>
<message>
<source>Pause or resume</source>
<translation>暂停或继续</translation>
</message>
<message>
<source>Paused</source>
<translation>已暂停</translation>
</message>
<message>
<source>Paused at %1 of %2</source>
<translation>暂停于 %1 / %2</translation>
</message>
<message>
<source>Pausing</source>
<translation>正在暂停</translation>
</message>
<message>
<source>People</source>
<translation>人员</translation>
</message>
<message>
<source>Person, Place, Object</source>
<translation>人物，地点，物品</translation>
</message>
<message>
<source>Picked</source>
<translation>选取方式</translation>
</message>
<message>
<source>Pieces of text in the header or outside &lt;%2&gt; were left out, with any spans: %1.</source>
<translation>已略去的位于头部或 &lt;%2&gt; 之外的文字（连同其中的片段）：%1 处。</translation>
</message>
<message>
<source>Pin as an example</source>
<translation>固定为示例</translation>
</message>
<message>
<source>Pinned: %1</source>
<translation>固定：%1</translation>
</message>
<message>
<source>Plain text: a document a file</source>
<translation>纯文本：每个文件一篇</translation>
</message>
<message>
<source>Plain text: a document a line</source>
<translation>纯文本：每行一篇</translation>
</message>
<message>
<source>Precedent %1 has no “passage”.</source>
<translation>先例 %1 没有“passage”。</translation>
</message>
<message>
<source>Precedent %1: “%2” is not one of the labels.</source>
<translation>先例 %1：“%2”不是标签之一。</translation>
</message>
<message>
<source>Precision and recall over the confidence threshold</source>
<translation>精确率与召回率随置信度阈值的变化</translation>
</message>
<message>
<source>Predicted</source>
<translation>预测</translation>
</message>
<message>
<source>Predicted spans of one label that are under this many characters apart become one. It can be changed after the run, at no cost.</source>
<translation>同一标签的预测片段若相距少于这么多字符，就合为一个。运行之后仍可修改，不产生费用。</translation>
</message>
<message>
<source>Prediction</source>
<translation>预测</translation>
</message>
<message>
<source>Prediction only</source>
<translation>仅预测有</translation>
</message>
<message>
<source>Predictions for “%1”</source>
<translation>“%1”的预测</translation>
</message>
<message>
<source>Predictions of which the file has only the number were not imported: %1.</source>
<translation>文件中只有编号而未导入的预测：%1。</translation>
</message>
<message>
<source>Preparing the demo…</source>
<translation>正在准备演示…</translation>
</message>
<message>
<source>Preparing the runs…</source>
<translation>正在准备运行…</translation>
</message>
<message>
<source>Preparing the run…</source>
<translation>正在准备运行…</translation>
</message>
<message>
<source>Preset</source>
<translation>预设</translation>
</message>
<message>
<source>Presets</source>
<translation>预设</translation>
</message>
<message>
<source>Press %1 to add what all missed, or to change a span</source>
<translation>按 %1 补上大家都漏掉的片段，或修改片段</translation>
</message>
<message>
<source>Press the letter of a line. Esc goes back.</source>
<translation>按下某一行的字母。按 Esc 返回。</translation>
</message>
<message>
<source>Press the letter of a word or a character. Esc goes back.</source>
<translation>按下某个词或字的字母。按 Esc 返回。</translation>
</message>
<message>
<source>Press the letter of the last character, or a label's number.</source>
<translation>按下最后一个字的字母，或按标签的数字。</translation>
</message>
<message>
<source>Press the letter of the new edge, or Space for another line. Esc goes back.</source>
<translation>按下新边界处的字母，或按空格选择另一行。按 Esc 返回。</translation>
</message>
<message>
<source>Previous difference</source>
<translation>上一处差异</translation>
</message>
<message>
<source>Previous document</source>
<translation>上一篇文档</translation>
</message>
<message>
<source>Previous hit</source>
<translation>上一处搜索结果</translation>
</message>
<message>
<source>Previous reading</source>
<translation>上一种标法</translation>
</message>
<message>
<source>Previous span</source>
<translation>上一个片段</translation>
</message>
<message>
<source>Previous suggestion</source>
<translation>上一条建议</translation>
</message>
<message>
<source>Price in</source>
<translation>输入价格</translation>
</message>
<message>
<source>Price out</source>
<translation>输出价格</translation>
</message>
<message>
<source>Pro&amp;vider</source>
<translation>提供方(&amp;V)</translation>
</message>
<message>
<source>Problems</source>
<translation>问题</translation>
</message>
<message>
<source>Prodigy JSONL</source>
<translation>Prodigy JSONL</translation>
</message>
<message>
<source>Progress, in documents</source>
<translation>进度（文档数）</translation>
</message>
<message>
<source>Projects (*.spanbench)</source>
<translation>项目 (*.spanbench)</translation>
</message>
<message>
<source>Projects and datasets (*)</source>
<translation>项目和数据集 (*)</translation>
</message>
<message>
<source>Prompt</source>
<translation>提示词</translation>
</message>
<message>
<source>Prompt and reply</source>
<translation>提示词与回复</translation>
</message>
<message>
<source>Prompt templates</source>
<translation>提示词模板</translation>
</message>
<message>
<source>Prompt: %1</source>
<translation>提示词：%1</translation>
</message>
<message>
<source>Prompts</source>
<translation>提示词</translation>
</message>
<message>
<source>Prompts are tried on a dev split, so that test stays unseen, and this dataset has none. A dataset without splits is divided into train, dev and test; otherwise dev is taken from train. Undo takes it back.</source>
<translation>提示词应在开发集上尝试，以免看到测试集，而此数据集还没有开发集。没有划分的数据集会分为训练集、开发集和测试集；否则从训练集中划出开发集。可以撤销。</translation>
</message>
<message>
<source>Prompts are tried on dev, so that test stays unseen. Undo takes the split back.</source>
<translation>提示词应在开发集上尝试，以免看到测试集。此划分可以撤销。</translation>
</message>
<message>
<source>Prompts on %1</source>
<translation>%1 上的提示词</translation>
</message>
<message>
<source>Proposed</source>
<translation>建议</translation>
</message>
<message>
<source>PubTator</source>
<translation>PubTator</translation>
</message>
<message>
<source>Publish</source>
<translation>发布</translation>
</message>
<message>
<source>Publish gold</source>
<translation>发布金标准</translation>
</message>
<message>
<source>Publish gold (%1), and give out the next batch (%2).</source>
<translation>请发布金标准（%1），并分发下一批（%2）。</translation>
</message>
<message>
<source>Publish gold…</source>
<translation>发布金标准…</translation>
</message>
<message>
<source>Published into “%1”.</source>
<translation>已发布到“%1”。</translation>
</message>
<message>
<source>Published. Each annotator now chooses Team › Join a team, and gives this server with their own role.</source>
<translation>已发布。请每位标注员选择“团队 › 加入团队”，用自己的角色连接此服务器。</translation>
</message>
<message>
<source>Publishing…</source>
<translation>正在发布…</translation>
</message>
<message>
<source>Put %1.txt beside it.</source>
<translation>请把 %1.txt 放在它旁边。</translation>
</message>
<message>
<source>Put a row above them with a name for each column, among them “token” and “tag”.</source>
<translation>请在上方加一行，为每一列命名，其中要有“token”和“tag”。</translation>
</message>
<message>
<source>Put quotes around a cell that holds the separator.</source>
<translation>含分隔符的单元格请加引号。</translation>
</message>
<message>
<source>Put that file's contents in its place.</source>
<translation>请用该文件的内容替换它。</translation>
</message>
<message>
<source>Put the text in double quotes.</source>
<translation>请给文本加上双引号。</translation>
</message>
<message>
<source>Python</source>
<translation>Python</translation>
</message>
<message>
<source>Python, for the baselines</source>
<translation>基线所用的 Python</translation>
</message>
<message>
<source>Questions go to the judge of a round, and this layer is in none.</source>
<translation>问题会发给轮次的裁定人，而此层不属于任何轮次。</translation>
</message>
<message>
<source>Queue</source>
<translation>队列</translation>
</message>
<message>
<source>Quit</source>
<translation>退出</translation>
</message>
<message>
<source>Quotes that stand in their text more often than they are listed got the first places: %1.</source>
<translation>在文本中出现次数多于所列次数的引文，已放在最先出现的位置：%1。</translation>
</message>
<message>
<source>Quotes without a label got the label “Entity”: %1.</source>
<translation>没有标签的引文得到标签“Entity”：%1。</translation>
</message>
<message>
<source>Random</source>
<translation>随机</translation>
</message>
<message>
<source>Raw reply</source>
<translation>原始回复</translation>
</message>
<message>
<source>Re&amp;align</source>
<translation>重新对齐(&amp;A)</translation>
</message>
<message>
<source>Re&amp;move…</source>
<translation>删除(&amp;M)…</translation>
</message>
<message>
<source>Readings</source>
<translation>标法</translation>
</message>
<message>
<source>Reading…</source>
<translation>正在读取…</translation>
</message>
<message>
<source>Reason</source>
<translation>理由</translation>
</message>
<message>
<source>Reason: %1</source>
<translation>理由：%1</translation>
</message>
<message>
<source>Reasoning</source>
<translation>推理</translation>
</message>
<message>
<source>Reasoning out</source>
<translation>推理输出</translation>
</message>
<message>
<source>Recent</source>
<translation>最近</translation>
</message>
<message>
<source>Recent projects</source>
<translation>最近的项目</translation>
</message>
<message>
<source>Records that Prodigy's user rejected or ignored count as not annotated: %1.</source>
<translation>被 Prodigy 用户拒绝或忽略、按未标注处理的记录：%1。</translation>
</message>
<message>
<source>Records whose tags have no tokens, and were not kept: %1.</source>
<translation>因没有词列表而未保留标记的记录：%1。</translation>
</message>
<message>
<source>Records whose tokens have no tags, and were not kept: %1.</source>
<translation>因没有标记而未保留词列表的记录：%1。</translation>
</message>
<message>
<source>Records whose “%2” is not the text of their tokens, and was left out: %1.</source>
<translation>“%2”不是其词元的文本而被略去的记录：%1。</translation>
</message>
<message>
<source>Records whose “%2” was kept as an unknown key, and not read as spans (--field spans=%2): %1.</source>
<translation>“%2”作为未知键保留、未读作片段（--field spans=%2）的记录：%1。</translation>
</message>
<message>
<source>Records without spans that count as not annotated: %1.</source>
<translation>没有片段、按未标注处理的记录：%1。</translation>
</message>
<message>
<source>Redo</source>
<translation>重做</translation>
</message>
<message>
<source>Redone: %1</source>
<translation>已重做：%1</translation>
</message>
<message>
<source>Reference</source>
<translation>参照</translation>
</message>
<message>
<source>Reference only</source>
<translation>仅参照有</translation>
</message>
<message>
<source>References keep their ids, but not the entries' names: %1.</source>
<translation>引用保留了 ID，但未保留条目名称：%1。</translation>
</message>
<message>
<source>Relations are not shown or scored; they are kept as an unknown key: %1.</source>
<translation>关系不显示也不计分，作为未知键保留：%1。</translation>
</message>
<message>
<source>Relations were not imported: %1.</source>
<translation>未导入的关系：%1。</translation>
</message>
<message>
<source>Relations, links and other structures that are no spans were not imported: %1.</source>
<translation>未导入的关系、链接及其他非片段结构：%1。</translation>
</message>
<message>
<source>Relaxed</source>
<translation>宽松</translation>
</message>
<message>
<source>Relaxed F1</source>
<translation>宽松 F1</translation>
</message>
<message>
<source>Relaxed less exact</source>
<translation>宽松减精确</translation>
</message>
<message>
<source>Remarks</source>
<translation>说明</translation>
</message>
<message>
<source>Remedy</source>
<translation>解决办法</translation>
</message>
<message>
<source>Remove</source>
<translation>删除</translation>
</message>
<message>
<source>Remove %1</source>
<translation>删除 %1</translation>
</message>
<message>
<source>Remove it, or write its &lt; as &amp;lt;.</source>
<translation>请删除它，或把其中的 &lt; 写成 &amp;lt;。</translation>
</message>
<message>
<source>Remove it, with its spans</source>
<translation>连同片段一起删除</translation>
</message>
<message>
<source>Remove the document</source>
<translation>移除文档</translation>
</message>
<message>
<source>Remove the round…</source>
<translation>删除轮次…</translation>
</message>
<message>
<source>Remove the span, or reject the suggestion</source>
<translation>删除片段或拒绝建议</translation>
</message>
<message>
<source>Remove “%1” with its rulings and comments? This cannot be undone, and its packets can no longer be merged. The annotators' layers and any published gold stay.</source>
<translation>删除“%1”及其裁定和评论？此操作无法撤销，其任务包也无法再合并。标注员的层和已发布的金标准会保留。</translation>
</message>
<message>
<source>Remove “%1”, with its spans, edits and stored replies? This cannot be undone.</source>
<translation>删除“%1”及其片段、编辑和已存回复？此操作无法撤销。</translation>
</message>
<message>
<source>Remove “%1”? Its runs stay in the project.</source>
<translation>删除“%1”？其运行会保留在项目中。</translation>
</message>
<message>
<source>Remove…</source>
<translation>删除…</translation>
</message>
<message>
<source>Removing the layer…</source>
<translation>正在删除层…</translation>
</message>
<message>
<source>Removing the round…</source>
<translation>正在删除轮次…</translation>
</message>
<message>
<source>Rename</source>
<translation>重命名</translation>
</message>
<message>
<source>Rename the dataset</source>
<translation>重命名数据集</translation>
</message>
<message>
<source>Rename the dataset…</source>
<translation>重命名数据集…</translation>
</message>
<message>
<source>Rename…</source>
<translation>重命名…</translation>
</message>
<message>
<source>Reopen the dispute</source>
<translation>重开分歧</translation>
</message>
<message>
<source>Repeats</source>
<translation>重复次数</translation>
</message>
<message>
<source>Replace</source>
<translation>替换</translation>
</message>
<message>
<source>Replace %1?</source>
<translation>要替换 %1 吗？</translation>
</message>
<message>
<source>Replace or let go</source>
<translation>替换或移出成员</translation>
</message>
<message>
<source>Replace or let go…</source>
<translation>替换或移出成员…</translation>
</message>
<message>
<source>Replies that failed: %1. Partial ones: %2. Spans dropped from replies: %3.</source>
<translation>失败的回复：%1。不完整的回复：%2。从回复中丢弃的片段：%3。</translation>
</message>
<message>
<source>Reply</source>
<translation>回复</translation>
</message>
<message>
<source>Report…</source>
<translation>报告…</translation>
</message>
<message>
<source>Request</source>
<translation>请求</translation>
</message>
<message>
<source>Request %1 of %2  %3</source>
<translation>请求 %1 / %2  %3</translation>
</message>
<message>
<source>Restore</source>
<translation>恢复</translation>
</message>
<message>
<source>Restore a backup</source>
<translation>恢复备份</translation>
</message>
<message>
<source>Restore a backup…</source>
<translation>恢复备份…</translation>
</message>
<message>
<source>Restore the document as imported</source>
<translation>将文档恢复为导入时的样子</translation>
</message>
<message>
<source>Restoring…</source>
<translation>正在恢复…</translation>
</message>
<message>
<source>Results</source>
<translation>结果</translation>
</message>
<message>
<source>Results of the type “%2” were not imported: %1.</source>
<translation>未导入的“%2”类型结果：%1。</translation>
</message>
<message>
<source>Resume</source>
<translation>继续</translation>
</message>
<message>
<source>Resume that run</source>
<translation>继续那次运行</translation>
</message>
<message>
<source>Resume “%1”</source>
<translation>继续“%1”</translation>
</message>
<message>
<source>Resume…</source>
<translation>继续…</translation>
</message>
<message>
<source>Retry the failed</source>
<translation>重试失败的</translation>
</message>
<message>
<source>Retry those</source>
<translation>重试这些</translation>
</message>
<message>
<source>Review</source>
<translation>审阅</translation>
</message>
<message>
<source>Review the run</source>
<translation>审阅此运行</translation>
</message>
<message>
<source>Right</source>
<translation>正确</translation>
</message>
<message>
<source>Role</source>
<translation>角色</translation>
</message>
<message>
<source>Roles</source>
<translation>角色</translation>
</message>
<message>
<source>Round</source>
<translation>轮次</translation>
</message>
<message>
<source>Rows are the reference's labels and columns the prediction's, with the most errors first. Exact matches are bold.</source>
<translation>行是参照的标签，列是预测的标签，错误最多的在前。精确匹配以粗体显示。</translation>
</message>
<message>
<source>Rows in other languages than English were left out: %1.</source>
<translation>略去的非英语行：%1。</translation>
</message>
<message>
<source>Rows whose cells after the third were not imported: %1.</source>
<translation>第三列之后的内容未导入的行：%1。</translation>
</message>
<message>
<source>Rule</source>
<translation>规则</translation>
</message>
<message>
<source>Rule first; a reason belongs to a ruling.</source>
<translation>请先裁定；理由附属于裁定。</translation>
</message>
<message>
<source>Rule on %1</source>
<translation>裁定 %1</translation>
</message>
<message>
<source>Rule on all alike</source>
<translation>裁定所有同类</translation>
</message>
<message>
<source>Rule on all alike disputes</source>
<translation>裁定所有同类分歧</translation>
</message>
<message>
<source>Rule: a reading, or no entity</source>
<translation>裁定：某种标法，或无实体</translation>
</message>
<message>
<source>Ruled</source>
<translation>已裁定</translation>
</message>
<message>
<source>Ruled by majority.</source>
<translation>按多数裁定。</translation>
</message>
<message>
<source>Ruled otherwise</source>
<translation>裁定不同</translation>
</message>
<message>
<source>Rules</source>
<translation>规则</translation>
</message>
<message>
<source>Rulings</source>
<translation>裁定</translation>
</message>
<message>
<source>Rulings in the guidelines</source>
<translation>规范中的裁定</translation>
</message>
<message>
<source>Rulings whose passage an annotator has changed since: %1. They stand as ruled.</source>
<translation>裁定后标注员又改动过的：%1。仍以裁定为准。</translation>
</message>
<message>
<source>Run</source>
<translation>运行</translation>
</message>
<message>
<source>Run a model</source>
<translation>运行模型</translation>
</message>
<message>
<source>Run a model (%1), or add a file of predictions (%2).</source>
<translation>运行模型（%1），或添加预测文件（%2）。</translation>
</message>
<message>
<source>Run a model on “%1”</source>
<translation>在“%1”上运行模型</translation>
</message>
<message>
<source>Run a model…</source>
<translation>运行模型…</translation>
</message>
<message>
<source>Run it</source>
<translation>运行</translation>
</message>
<message>
<source>Run it with: spanbench experiment %1 --project %2</source>
<translation>运行方法：spanbench experiment %1 --project %2</translation>
</message>
<message>
<source>Run the dictionary baseline</source>
<translation>运行词典基线</translation>
</message>
<message>
<source>Running</source>
<translation>运行中</translation>
</message>
<message>
<source>Running elsewhere</source>
<translation>在别处运行中</translation>
</message>
<message>
<source>Running the dictionary baseline…</source>
<translation>正在运行词典基线…</translation>
</message>
<message>
<source>Runs</source>
<translation>运行</translation>
</message>
<message>
<source>Runs · scored against gold</source>
<translation>运行 · 对照金标准计分</translation>
</message>
<message>
<source>S&amp;eed</source>
<translation>种子(&amp;E)</translation>
</message>
<message>
<source>S&amp;tarting point</source>
<translation>起点(&amp;T)</translation>
</message>
<message>
<source>SPANBENCH_NO_KEYCHAIN is set</source>
<translation>已设置 SPANBENCH_NO_KEYCHAIN</translation>
</message>
<message>
<source>SS&amp;A preset</source>
<translation>SSA 预设(&amp;A)</translation>
</message>
<message>
<source>Samp&amp;le</source>
<translation>抽样(&amp;L)</translation>
</message>
<message>
<source>Sample</source>
<translation>抽样</translation>
</message>
<message>
<source>Samples</source>
<translation>采样次数</translation>
</message>
<message>
<source>Samples of each document, combined: %1</source>
<translation>每篇文档采样后合成的次数：%1</translation>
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
<source>Save a report…</source>
<translation>保存报告…</translation>
</message>
<message>
<source>Save and resume</source>
<translation>保存并继续</translation>
</message>
<message>
<source>Save as %1…</source>
<translation>存为 %1…</translation>
</message>
<message>
<source>Save as a preset</source>
<translation>存为预设</translation>
</message>
<message>
<source>Save the errors…</source>
<translation>保存错误…</translation>
</message>
<message>
<source>Save the file as UTF-8, or name its encoding (--encoding).</source>
<translation>请将文件另存为 UTF-8，或指定其编码（--encoding）。</translation>
</message>
<message>
<source>Save the ontology</source>
<translation>保存标签体系</translation>
</message>
<message>
<source>Save the project as</source>
<translation>项目另存为</translation>
</message>
<message>
<source>Save the project as…</source>
<translation>项目另存为…</translation>
</message>
<message>
<source>Saved as %1</source>
<translation>已保存为 %1</translation>
</message>
<message>
<source>Saved: %1</source>
<translation>已保存：%1</translation>
</message>
<message>
<source>Saved: answer to %1</source>
<translation>已保存：给 %1 的答复</translation>
</message>
<message>
<source>Saved: comment</source>
<translation>已保存：评论</translation>
</message>
<message>
<source>Save…</source>
<translation>保存…</translation>
</message>
<message>
<source>Saving the project…</source>
<translation>正在保存项目…</translation>
</message>
<message>
<source>Saving…</source>
<translation>正在保存…</translation>
</message>
<message>
<source>Say which is meant (--ends exclusive or --ends inclusive).</source>
<translation>请指明是哪一种（--ends exclusive 或 --ends inclusive）。</translation>
</message>
<message>
<source>Score</source>
<translation>分数</translation>
</message>
<message>
<source>Score %1 on the %2 of test? %3

Each look at test that changes what you do next makes its score less of a test. Looks so far: %4.</source>
<translation>在测试集的 %2上为 %1 评分吗？%3

每次根据测试结果调整做法，测试分数就少一分可信。已查看 %4 次。</translation>
</message>
<message>
<source>Score by label</source>
<translation>各标签的分数</translation>
</message>
<message>
<source>Score on test</source>
<translation>在测试集上评分</translation>
</message>
<message>
<source>Score on test…</source>
<translation>在测试集上评分…</translation>
</message>
<message>
<source>Score · split %1</source>
<translation>得分 · 划分 %1</translation>
</message>
<message>
<source>Scored</source>
<translation>已计分</translation>
</message>
<message>
<source>Search</source>
<translation>搜索</translation>
</message>
<message>
<source>Search names and definitions</source>
<translation>搜索名称和定义</translation>
</message>
<message>
<source>Search text or document</source>
<translation>搜索文本或文档</translation>
</message>
<message>
<source>Search text, label: or /pattern/</source>
<translation>搜索文本、label: 或 /正则/</translation>
</message>
<message>
<source>Search text, label: or error:</source>
<translation>搜索文本、label: 或 error:</translation>
</message>
<message>
<source>Searching…</source>
<translation>正在搜索…</translation>
</message>
<message>
<source>Second prediction</source>
<translation>第二个预测</translation>
</message>
<message>
<source>Second run</source>
<translation>第二次运行</translation>
</message>
<message>
<source>Second values of a span's attribute were not imported: %1.</source>
<translation>同一片段属性的第二个值未导入：%1。</translation>
</message>
<message>
<source>Seed</source>
<translation>种子</translation>
</message>
<message>
<source>Seeds</source>
<translation>种子</translation>
</message>
<message>
<source>Seen in training</source>
<translation>训练中见过</translation>
</message>
<message>
<source>Select a difference first: click it, or press %1.</source>
<translation>请先选中一处差异：点击它，或按 %1。</translation>
</message>
<message>
<source>Select a label in the table first.</source>
<translation>请先在表中选中一个标签。</translation>
</message>
<message>
<source>Select a span of “%1” first: click it, or press %2.</source>
<translation>请先选中“%1”的一个片段：点击它，或按 %2。</translation>
</message>
<message>
<source>Select a span or a word first.</source>
<translation>请先选择一个片段或词。</translation>
</message>
<message>
<source>Select a suggestion first.</source>
<translation>请先选择一条建议。</translation>
</message>
<message>
<source>Select some text first: drag over it, or use the arrow keys.</source>
<translation>请先选中文本：拖动鼠标，或用方向键。</translation>
</message>
<message>
<source>Select the next character</source>
<translation>选择下一个字符</translation>
</message>
<message>
<source>Select the next word</source>
<translation>选择下一个词</translation>
</message>
<message>
<source>Select the previous character</source>
<translation>选择上一个字符</translation>
</message>
<message>
<source>Select the previous word</source>
<translation>选择上一个词</translation>
</message>
<message>
<source>Select the span here, or label</source>
<translation>选中此处的片段，或标注</translation>
</message>
<message>
<source>Select words, and label them</source>
<translation>选中词语并标注</translation>
</message>
<message>
<source>Send %1 to the judge. You can go on working here, and hand back again.</source>
<translation>请把 %1 发给裁定人。你可以继续在这里工作，之后再次交回。</translation>
</message>
<message>
<source>Send back</source>
<translation>退回</translation>
</message>
<message>
<source>Send back…</source>
<translation>退回…</translation>
</message>
<message>
<source>Send each annotator their own file from %1: %2</source>
<translation>请把 %1 中各自的文件发给每名标注员：%2</translation>
</message>
<message>
<source>Send each annotator their packet, and merge what they hand back. Or use a server.</source>
<translation>把任务包发给各位标注员，再合并他们交回的结果。也可以使用服务器。</translation>
</message>
<message>
<source>Send these back…</source>
<translation>退回这些文档…</translation>
</message>
<message>
<source>Send to %1</source>
<translation>发送到 %1</translation>
</message>
<message>
<source>Sending back…</source>
<translation>正在退回…</translation>
</message>
<message>
<source>Sent back: %1</source>
<translation>已退回：%1</translation>
</message>
<message>
<source>Sent: %1</source>
<translation>已发送：%1</translation>
</message>
<message>
<source>Sentences</source>
<translation>句子</translation>
</message>
<message>
<source>Sentences with bytes that are no character, shown as �: %1.</source>
<translation>含无效字节（显示为 �）的句子：%1。</translation>
</message>
<message>
<source>Server: %1 %2</source>
<translation>服务器：%1 %2</translation>
</message>
<message>
<source>Settings of “%1” on %2</source>
<translation>“%1”在 %2 上的设置</translation>
</message>
<message>
<source>Settle %1</source>
<translation>自动处理 %1 处</translation>
</message>
<message>
<source>Settle the rest</source>
<translation>处理其余分歧</translation>
</message>
<message>
<source>Settle the rest…</source>
<translation>处理其余分歧…</translation>
</message>
<message>
<source>Settled</source>
<translation>自动处理的</translation>
</message>
<message>
<source>Settled by the learner, and not ruled on. %1 confirms it.</source>
<translation>由学习器自动处理，未经裁定。按 %1 确认。</translation>
</message>
<message>
<source>Several columns are called “%1”. Only the last was read.</source>
<translation>有多列名为“%1”，只读取了最后一列。</translation>
</message>
<message>
<source>Several datasets have a layer “%1”. Choose one with --dataset.</source>
<translation>多个数据集都有名为“%1”的层。请用 --dataset 选择一个。</translation>
</message>
<message>
<source>Several spans as one %1</source>
<translation>把多个片段合成一个 %1</translation>
</message>
<message>
<source>Share the rulings</source>
<translation>公开裁定</translation>
</message>
<message>
<source>Share the rulings…</source>
<translation>公开裁定…</translation>
</message>
<message>
<source>Shares</source>
<translation>比例</translation>
</message>
<message>
<source>Sharing out the documents…</source>
<translation>正在分配文档…</translation>
</message>
<message>
<source>Shift</source>
<translation>Shift</translation>
</message>
<message>
<source>Shift+number</source>
<translation>Shift+数字</translation>
</message>
<message>
<source>Shifted by</source>
<translation>错位：</translation>
</message>
<message>
<source>Show</source>
<translation>显示</translation>
</message>
<message>
<source>Show negative examples</source>
<translation>展示反例</translation>
</message>
<message>
<source>Show that run</source>
<translation>查看那次运行</translation>
</message>
<message>
<source>Show the &amp;failed</source>
<translation>查看失败的(&amp;F)</translation>
</message>
<message>
<source>Show the versions</source>
<translation>查看各版本</translation>
</message>
<message>
<source>Shown as</source>
<translation>展示形式</translation>
</message>
<message>
<source>Shuffle (%1)</source>
<translation>打乱（%1）</translation>
</message>
<message>
<source>Shuffle the readings</source>
<translation>打乱标法顺序</translation>
</message>
<message>
<source>Skip to the next</source>
<translation>跳到下一个</translation>
</message>
<message>
<source>Skipped %1: %2.</source>
<translation>已跳过 %1：%2。</translation>
</message>
<message>
<source>Skipped annotations were not imported: %1.</source>
<translation>未导入的已跳过标注：%1。</translation>
</message>
<message>
<source>Smaller text</source>
<translation>缩小文字</translation>
</message>
<message>
<source>So far: %1</source>
<translation>目前：%1</translation>
</message>
<message>
<source>Some figures are not those of the model that was asked for: %1.</source>
<translation>部分数值并非来自所请求的模型：%1。</translation>
</message>
<message>
<source>Someone has had all of the expert's documents, and is not scored.</source>
<translation>有人已做过专家的全部文档，因此不予评分。</translation>
</message>
<message>
<source>Space ticks a line. All of it is one step of undo.</source>
<translation>按空格勾选一行。全部改动算作一步撤销。</translation>
</message>
<message>
<source>Span %1 has no label.</source>
<translation>片段 %1 没有标签。</translation>
</message>
<message>
<source>Span %1 has no whole number for “%2”.</source>
<translation>片段 %1 的“%2”不是整数。</translation>
</message>
<message>
<source>Span %1 is not an object.</source>
<translation>片段 %1 不是对象。</translation>
</message>
<message>
<source>Spanbench %1, under the Apache License 2.0. Built on Qt %2.</source>
<translation>Spanbench %1，采用 Apache License 2.0 许可。基于 Qt %2。</translation>
</message>
<message>
<source>Spans</source>
<translation>片段</translation>
</message>
<message>
<source>Spans by label</source>
<translation>各标签的片段</translation>
</message>
<message>
<source>Spans by length</source>
<translation>片段长度分布</translation>
</message>
<message>
<source>Spans dropped from replies: %1</source>
<translation>从回复中丢弃的片段：%1</translation>
</message>
<message>
<source>Spans in other views than the first were left out: %1.</source>
<translation>第一个视图以外被略去的片段：%1。</translation>
</message>
<message>
<source>Spans left out because their label is empty, or is mapped to nothing: %1.</source>
<translation>因标签为空或映射为空而略去的片段：%1。</translation>
</message>
<message>
<source>Spans left out because their tokens are not in the text: %1.</source>
<translation>因其词不在文本中而略去的片段：%1。</translation>
</message>
<message>
<source>Spans lose the white space at their edges: %1.</source>
<translation>会去掉两端空白的片段：%1。</translation>
</message>
<message>
<source>Spans may nest and overlap</source>
<translation>片段可以嵌套和重叠</translation>
</message>
<message>
<source>Spans of</source>
<translation>片段来源</translation>
</message>
<message>
<source>Spans of no width were left out: %1.</source>
<translation>宽度为零而被略去的片段：%1。</translation>
</message>
<message>
<source>Spans of nothing but white space are left out: %1.</source>
<translation>只含空白而被略去的片段：%1。</translation>
</message>
<message>
<source>Spans of which only the start, the end and the label were read: %1.</source>
<translation>只读取了起点、终点和标签的片段：%1。</translation>
</message>
<message>
<source>Spans overlap, although the ontology is flat. They were kept.</source>
<translation>标签体系不允许重叠，但有片段重叠。已予保留。</translation>
</message>
<message>
<source>Spans per document</source>
<translation>每篇片段数</translation>
</message>
<message>
<source>Spans that Prodigy's user rejected or ignored were left out: %1.</source>
<translation>被 Prodigy 用户拒绝或忽略而略去的片段：%1。</translation>
</message>
<message>
<source>Spans that langextract did not find in the text were left out: %1.</source>
<translation>langextract 未在文本中找到而被略去的片段：%1。</translation>
</message>
<message>
<source>Spans that langextract matched only roughly cover what their offsets say: %1.</source>
<translation>langextract 只是大致匹配的片段，以其偏移量为准：%1。</translation>
</message>
<message>
<source>Spans that overlap an earlier or longer one are left out: %1.</source>
<translation>与更早或更长的片段重叠而略去的片段：%1。</translation>
</message>
<message>
<source>Spans whose feature “%2” is their label: %1.</source>
<translation>以特征“%2”为标签的片段：%1。</translation>
</message>
<message>
<source>Spans whose list of labels is empty were left out: %1.</source>
<translation>标签列表为空而未导入的片段：%1。</translation>
</message>
<message>
<source>Spans whose type is their label, and whose features were not imported: %1.</source>
<translation>以类型为标签、特征未导入的片段：%1。</translation>
</message>
<message>
<source>Spans whose “%2” is not the text that they cover: %1.</source>
<translation>“%2”与所覆盖文本不符的片段：%1。</translation>
</message>
<message>
<source>Spans without offsets were placed by their quotes: %1.</source>
<translation>没有偏移量、按引文定位的片段：%1。</translation>
</message>
<message>
<source>Spell it as the text does, or give its offsets.</source>
<translation>请照文本拼写，或给出其偏移量。</translation>
</message>
<message>
<source>Split</source>
<translation>拆分</translation>
</message>
<message>
<source>Split the dataset</source>
<translation>划分数据集</translation>
</message>
<message>
<source>Split “%1”</source>
<translation>划分“%1”</translation>
</message>
<message>
<source>Split “%1”: %2</source>
<translation>划分“%1”：%2</translation>
</message>
<message>
<source>Splits</source>
<translation>划分</translation>
</message>
<message>
<source>Splitting the dataset…</source>
<translation>正在划分数据集…</translation>
</message>
<message>
<source>Splitting…</source>
<translation>正在划分…</translation>
</message>
<message>
<source>Split…</source>
<translation>划分…</translation>
</message>
<message>
<source>Spurious</source>
<translation>多标</translation>
</message>
<message>
<source>Start</source>
<translation>开始</translation>
</message>
<message>
<source>Start a &amp;new project</source>
<translation>新建项目(&amp;N)</translation>
</message>
<message>
<source>Start a character earlier</source>
<translation>起点前移一个字符</translation>
</message>
<message>
<source>Start a character later</source>
<translation>起点后移一个字符</translation>
</message>
<message>
<source>Start a round…</source>
<translation>开始一轮…</translation>
</message>
<message>
<source>Start a word earlier</source>
<translation>起点前移一个词</translation>
</message>
<message>
<source>Start a word later</source>
<translation>起点后移一个词</translation>
</message>
<message>
<source>Start at a place in sight</source>
<translation>把起点移到可见的某处</translation>
</message>
<message>
<source>Start from</source>
<translation>起点</translation>
</message>
<message>
<source>Start the round</source>
<translation>开始轮次</translation>
</message>
<message>
<source>Start, end and label are equal.</source>
<translation>起点、终点和标签都相同。</translation>
</message>
<message>
<source>Starting point: %1</source>
<translation>起点：%1</translation>
</message>
<message>
<source>Starting…</source>
<translation>正在启动…</translation>
</message>
<message>
<source>State</source>
<translation>状态</translation>
</message>
<message>
<source>Statistics</source>
<translation>统计</translation>
</message>
<message>
<source>Stop syncing this project? It keeps all that it has, and so does the server.</source>
<translation>停止同步此项目？项目和服务器都会保留现有内容。</translation>
</message>
<message>
<source>Stop the run</source>
<translation>停止运行</translation>
</message>
<message>
<source>Stopped</source>
<translation>已停止</translation>
</message>
<message>
<source>String</source>
<translation>字符串</translation>
</message>
<message>
<source>Strings</source>
<translation>字符串</translation>
</message>
<message>
<source>Strings labelled in more than one way, or all</source>
<translation>只看标法不一的字符串，或查看全部</translation>
</message>
<message>
<source>Strings to list</source>
<translation>要列出的字符串</translation>
</message>
<message>
<source>Structure</source>
<translation>结构</translation>
</message>
<message>
<source>Subset</source>
<translation>划分</translation>
</message>
<message>
<source>Subtitles lose their time codes, which only the JSON formats hold: %1.</source>
<translation>字幕会丢失时间码（只有 JSON 格式能保存）：%1。</translation>
</message>
<message>
<source>Subtitles: SRT, WebVTT or ASS</source>
<translation>字幕：SRT、WebVTT 或 ASS</translation>
</message>
<message>
<source>Suggested, %1: %2 · %3</source>
<translation>建议（%1）：%2 · %3</translation>
</message>
<message>
<source>Suggesting has stopped. %1</source>
<translation>建议已停止。%1</translation>
</message>
<message>
<source>Suggestions</source>
<translation>建议</translation>
</message>
<message>
<source>Suggestions allowed</source>
<translation>允许建议</translation>
</message>
<message>
<source>Suggestions are made as you read, and much is left below. %1 turns the page; %2 finishes without any.</source>
<translation>建议随阅读进度生成，下面还有很多内容。%1 翻页；%2 不接受建议直接完成。</translation>
</message>
<message>
<source>Suggestions inflate agreement, so they are recorded with the figures and the gold.</source>
<translation>建议会抬高一致性，因此会随一致性数据和金标准一并记录。</translation>
</message>
<message>
<source>Summary</source>
<translation>总结</translation>
</message>
<message>
<source>Swap its offsets, or remove it.</source>
<translation>请交换其偏移量，或删除它。</translation>
</message>
<message>
<source>Sweep settings</source>
<translation>扫描设置</translation>
</message>
<message>
<source>Sweep…</source>
<translation>遍历…</translation>
</message>
<message>
<source>Sync &amp;everything again</source>
<translation>全部重新同步(&amp;E)</translation>
</message>
<message>
<source>Synced</source>
<translation>已同步</translation>
</message>
<message>
<source>Syncing…</source>
<translation>正在同步…</translation>
</message>
<message>
<source>System prompt</source>
<translation>系统提示词</translation>
</message>
<message>
<source>Table</source>
<translation>表格</translation>
</message>
<message>
<source>Table as &amp;CSV…</source>
<translation>表格存为 CSV(&amp;C)…</translation>
</message>
<message>
<source>Table as &amp;JSON…</source>
<translation>表格存为 JSON(&amp;J)…</translation>
</message>
<message>
<source>Table as &amp;LaTeX…</source>
<translation>表格存为 LaTeX(&amp;L)…</translation>
</message>
<message>
<source>Table as &amp;Markdown…</source>
<translation>表格存为 Markdown(&amp;M)…</translation>
</message>
<message>
<source>Tags</source>
<translation>标记</translation>
</message>
<message>
<source>Tags 0, 1, 2 are</source>
<translation>标记 0、1、2 是</translation>
</message>
<message>
<source>Tags that did not pair up were mended.</source>
<translation>已修补不成对的标记。</translation>
</message>
<message>
<source>Tags that name no label were set aside.</source>
<translation>已搁置不对应标签的标记。</translation>
</message>
<message>
<source>Take %1 in %2 from “%3”, without reading them?</source>
<translation>不经阅读，直接采用“%3”在 %2中的 %1？</translation>
</message>
<message>
<source>Take a predicted span</source>
<translation>采用预测片段</translation>
</message>
<message>
<source>Take the opinion</source>
<translation>采用参考意见</translation>
</message>
<message>
<source>Take the prediction or the suggestion</source>
<translation>采用预测或建议</translation>
</message>
<message>
<source>Take the reading in hand, or confirm the ruling</source>
<translation>采用当前标法，或确认裁定</translation>
</message>
<message>
<source>Take the rest unreviewed…</source>
<translation>不经审阅采用其余部分…</translation>
</message>
<message>
<source>Take the rest…</source>
<translation>采用其余部分…</translation>
</message>
<message>
<source>Take them</source>
<translation>采用</translation>
</message>
<message>
<source>Taken from a stored reply, at no cost.</source>
<translation>取自已存回复，没有费用。</translation>
</message>
<message>
<source>Taken from them and given to nobody else: %1.</source>
<translation>已收回且未转给他人：%1。</translation>
</message>
<message>
<source>Taking the rest…</source>
<translation>正在采用其余部分…</translation>
</message>
<message>
<source>Tangled</source>
<translation>交错</translation>
</message>
<message>
<source>Task</source>
<translation>任务</translation>
</message>
<message>
<source>Team</source>
<translation>团队</translation>
</message>
<message>
<source>Team server</source>
<translation>团队服务器</translation>
</message>
<message>
<source>Team server…</source>
<translation>团队服务器…</translation>
</message>
<message>
<source>Temperat&amp;ure</source>
<translation>温度(&amp;U)</translation>
</message>
<message>
<source>Template</source>
<translation>模板</translation>
</message>
<message>
<source>Templates</source>
<translation>模板</translation>
</message>
<message>
<source>Test</source>
<translation>测试集</translation>
</message>
<message>
<source>Test to list the server's models</source>
<translation>点“测试”列出服务器上的模型</translation>
</message>
<message>
<source>Text</source>
<translation>文本</translation>
</message>
<message>
<source>Text at its usual size</source>
<translation>恢复文字大小</translation>
</message>
<message>
<source>Text before or after the document was set aside.</source>
<translation>已搁置文档前后多出的文字。</translation>
</message>
<message>
<source>Text before the first cue was left out.</source>
<translation>已略去第一条字幕之前的文字。</translation>
</message>
<message>
<source>Text, with the reference and the prediction</source>
<translation>文本，附参照与预测</translation>
</message>
<message>
<source>That is no connection string. Write it as postgresql://user@host/database, or as host=… user=… dbname=…</source>
<translation>这不是连接字符串。请写成 postgresql://user@host/database，或 host=… user=… dbname=…</translation>
</message>
<message>
<source>That of “%1”</source>
<translation>与“%1”相同</translation>
</message>
<message>
<source>That version has changed in the meantime. Look at it again.</source>
<translation>该版本刚刚有变。请重新查看。</translation>
</message>
<message>
<source>That would change nothing.</source>
<translation>此操作不会带来任何改动。</translation>
</message>
<message>
<source>The %1 most similar, seed %2</source>
<translation>最相似的 %1 个，种子 %2</translation>
</message>
<message>
<source>The %1 of split “%2”</source>
<translation>划分“%2”的 %1 篇</translation>
</message>
<message>
<source>The 95% interval of F1, and then precision and recall.</source>
<translation>F1 的 95% 区间，其后是精确率和召回率。</translation>
</message>
<message>
<source>The account has no credit or quota left.</source>
<translation>账户的余额或配额已用完。</translation>
</message>
<message>
<source>The address holds a key or a password, and addresses are stored with runs. Give the key apart.</source>
<translation>地址中含有密钥或密码，而地址会随运行保存。请单独填写密钥。</translation>
</message>
<message>
<source>The agents show the same examples for every chunk. Pick them at random, or to cover the labels.</source>
<translation>智能体对每个文本块使用相同的示例。请选择随机选取或覆盖各标签。</translation>
</message>
<message>
<source>The agents, with the paper's texts, offsets and examples</source>
<translation>智能体，使用论文中的原文长度、偏移量和示例</translation>
</message>
<message>
<source>The attribute “%1”</source>
<translation>属性“%1”</translation>
</message>
<message>
<source>The audit</source>
<translation>抽查</translation>
</message>
<message>
<source>The backup opens as a new project beside %1, which stays as it is.</source>
<translation>备份会作为新项目在 %1 旁打开，原项目保持不变。</translation>
</message>
<message>
<source>The ceiling is what a perfect model would get with that merge gap. The last figure is the mean over the models.</source>
<translation>理论上限是完美模型在该合并间距下的得分。最后一个数字是各模型的平均值。</translation>
</message>
<message>
<source>The certificate of %1 could not be verified, so nothing was sent. If your network has its own certificate authority, name its PEM file in SSL_CERT_FILE or CURL_CA_BUNDLE. (%2)</source>
<translation>无法验证 %1 的证书，因此没有发送任何内容。如果你的网络有自己的证书颁发机构，请在 SSL_CERT_FILE 或 CURL_CA_BUNDLE 中指定其 PEM 文件。（%2）</translation>
</message>
<message>
<source>The chart cannot be drawn as PNG. Save it as SVG.</source>
<translation>无法将图表绘制为 PNG。请保存为 SVG。</translation>
</message>
<message>
<source>The colour of “%1”</source>
<translation>“%1”的颜色</translation>
</message>
<message>
<source>The corrector removed %1. %2</source>
<translation>修正器删除了 %1。%2</translation>
</message>
<message>
<source>The dataset has no layer “%1” for the learner to read.</source>
<translation>数据集中没有可供学习器参考的层“%1”。</translation>
</message>
<message>
<source>The dataset has no test split.</source>
<translation>此数据集没有测试集。</translation>
</message>
<message>
<source>The dataset is no longer in the project.</source>
<translation>该数据集已不在项目中。</translation>
</message>
<message>
<source>The definition of “%1”</source>
<translation>“%1”的定义</translation>
</message>
<message>
<source>The demo has no recorded reply to this prompt.</source>
<translation>演示中没有针对此提示词的录制回复。</translation>
</message>
<message>
<source>The dictionary baseline needs gold documents whose split is “train”, and others to tag.</source>
<translation>词典基线需要划分为“train”的金标准文档，以及其他待标注的文档。</translation>
</message>
<message>
<source>The digit after each character, its place in its word, was removed.</source>
<translation>已去掉每个字后面表示其词内位置的数字。</translation>
</message>
<message>
<source>The document is too long for this model.</source>
<translation>文档对此模型来说太长。</translation>
</message>
<message>
<source>The document to preview</source>
<translation>要预览的文档</translation>
</message>
<message>
<source>The document, with the spans that stand</source>
<translation>文档及现行片段</translation>
</message>
<message>
<source>The documents that the proposer may see have no error that a rule could mend.</source>
<translation>提议者可见的文档中没有能靠规则修正的错误。</translation>
</message>
<message>
<source>The edges and the label are equal.</source>
<translation>边界和标签都相同。</translation>
</message>
<message>
<source>The edges are equal, whatever the label.</source>
<translation>边界相同，不论标签。</translation>
</message>
<message>
<source>The edit was not saved. %1</source>
<translation>编辑未保存。%1</translation>
</message>
<message>
<source>The end is</source>
<translation>终点</translation>
</message>
<message>
<source>The exact prompt</source>
<translation>实际的提示词</translation>
</message>
<message>
<source>The examples of “%1”</source>
<translation>“%1”的示例</translation>
</message>
<message>
<source>The experiment has been removed.</source>
<translation>该实验已被删除。</translation>
</message>
<message>
<source>The expert's layer holds the answers, so it can be neither an annotator nor the starting point.</source>
<translation>专家层含有答案，因此既不能作为标注员，也不能作为起点。</translation>
</message>
<message>
<source>The extra JSON holds “%1”, and it is stored with runs. Give the key apart.</source>
<translation>附加 JSON 含有“%1”，而它会随运行一起保存。请单独提供密钥。</translation>
</message>
<message>
<source>The extra JSON may not replace “%1”, which holds the document.</source>
<translation>附加 JSON 不能替换存放文档的“%1”。</translation>
</message>
<message>
<source>The extra JSON must be one object, such as {"top_p": 0.9}.</source>
<translation>附加 JSON 必须是一个对象，例如 {"top_p": 0.9}。</translation>
</message>
<message>
<source>The file has changed while it was read. Try again.</source>
<translation>文件在读取时发生了变化。请重试。</translation>
</message>
<message>
<source>The file seems to be cut short.</source>
<translation>文件似乎被截断。</translation>
</message>
<message>
<source>The files' names are not UTF-8. They were read as %1.</source>
<translation>文件名不是 UTF-8，已按 %1 读取。</translation>
</message>
<message>
<source>The first %1 of %2.</source>
<translation>共 %2 个，显示前 %1 个。</translation>
</message>
<message>
<source>The first documents</source>
<translation>最前面的文档</translation>
</message>
<message>
<source>The first reading was taken. For the second, choose it (%1).</source>
<translation>已采用第一种读法。如需第二种，请选择它（%1）。</translation>
</message>
<message>
<source>The flag was rebutted. %1</source>
<translation>疑问已被驳回。%1</translation>
</message>
<message>
<source>The forced copy needs spans within the text, and llama.cpp: a local model, or its OpenAI-compatible address.</source>
<translation>强制照抄需要文本内的片段以及 llama.cpp：本地模型，或其 OpenAI 兼容地址。</translation>
</message>
<message>
<source>The gold will say that nobody ruled on these; an audit tells how many are right.</source>
<translation>金标准会注明这些未经裁定；抽查可以得知其中有多少正确。</translation>
</message>
<message>
<source>The group of “%1”</source>
<translation>“%1”的组</translation>
</message>
<message>
<source>The group's errors</source>
<translation>本组的错误</translation>
</message>
<message>
<source>The guidelines</source>
<translation>标注规范</translation>
</message>
<message>
<source>The guidelines have changes that are not saved.</source>
<translation>标注规范有未保存的改动。</translation>
</message>
<message>
<source>The id “%1” belongs to another text. %2</source>
<translation>id“%1”属于另一段文本。%2</translation>
</message>
<message>
<source>The judge has not allowed suggestions in this round.</source>
<translation>裁定人未允许在本轮中使用建议。</translation>
</message>
<message>
<source>The judge has shared no rulings yet.</source>
<translation>裁定人尚未公开任何裁定。</translation>
</message>
<message>
<source>The judge has shared the rulings on this document, so your spans stay as they were.</source>
<translation>裁定人已公开本文档的裁定，你的片段保持不变。</translation>
</message>
<message>
<source>The judge has taken this seat back.</source>
<translation>裁定人已收回此席位。</translation>
</message>
<message>
<source>The judge's rulings</source>
<translation>裁定人的裁定</translation>
</message>
<message>
<source>The key holds a line break or another character that no key has. Copy it again.</source>
<translation>密钥中含有换行或其他不该有的字符。请重新复制。</translation>
</message>
<message>
<source>The key of “%1”</source>
<translation>“%1”的按键</translation>
</message>
<message>
<source>The key “%1” stands twice.</source>
<translation>键“%1”出现了两次。</translation>
</message>
<message>
<source>The keychain did not take the key (%1). It is used until you quit.</source>
<translation>钥匙串未接受该密钥（%1）。退出前仍会使用它。</translation>
</message>
<message>
<source>The label is equal, and each edge is within 1 to 6 characters, by the span's length.</source>
<translation>标签相同，且每端视片段长度相差不超过 1 到 6 个字符。</translation>
</message>
<message>
<source>The label is equal, and each edge is within a few characters.</source>
<translation>标签相同，且两端的偏差都在几个字符以内。</translation>
</message>
<message>
<source>The label is equal, and the spans share a character.</source>
<translation>标签相同，且两个片段至少共有一个字符。</translation>
</message>
<message>
<source>The label is not in the ontology.</source>
<translation>该标签不在标签体系中。</translation>
</message>
<message>
<source>The label “%1”</source>
<translation>标签“%1”</translation>
</message>
<message>
<source>The label “%1” has been removed since, so this cannot be redone.</source>
<translation>标签“%1”此后已被删除，因此无法重做。</translation>
</message>
<message>
<source>The labels above</source>
<translation>上面的标签</translation>
</message>
<message>
<source>The labels were changed elsewhere in the meantime. Repeat the edit.</source>
<translation>标签已在别处被修改。请重新编辑。</translation>
</message>
<message>
<source>The labels “%1” and “%2” differ only in case or spaces, and count as two.</source>
<translation>标签“%1”和“%2”只在大小写或空格上不同，算作两个。</translation>
</message>
<message>
<source>The language</source>
<translation>语言</translation>
</message>
<message>
<source>The layer is no longer in the project.</source>
<translation>该层已不在项目中。</translation>
</message>
<message>
<source>The layer “%1”</source>
<translation>层“%1”</translation>
</message>
<message>
<source>The layer “%1” has other spans for this document already.</source>
<translation>“%1”层在此文档上已有不同的片段。</translation>
</message>
<message>
<source>The layer “%1” holds relations, chains or tags of single words, and was not imported.</source>
<translation>“%1”层存放的是关系、链或单词标记，未导入。</translation>
</message>
<message>
<source>The learner has settled nothing here, so there is nothing to audit.</source>
<translation>学习器没有自动处理任何分歧，无可抽查。</translation>
</message>
<message>
<source>The learner is reading the round…</source>
<translation>学习器正在阅读本轮…</translation>
</message>
<message>
<source>The learner is trained on this machine, on gold that is not part of the run.</source>
<translation>学习器在本机训练，只使用本次运行之外的金标准。</translation>
</message>
<message>
<source>The learner reads only models' layers, and “%1” is none.</source>
<translation>学习器只参考模型的层，而“%1”不是。</translation>
</message>
<message>
<source>The learner, trained on the rest of gold, gives this %1%</source>
<translation>用其余金标准训练的学习器给出 %1% 的概率</translation>
</message>
<message>
<source>The learner, trained on the rest of gold, sees no span here</source>
<translation>用其余金标准训练的学习器认为此处没有片段</translation>
</message>
<message>
<source>The line is not UTF-8 text.</source>
<translation>该行不是 UTF-8 文本。</translation>
</message>
<message>
<source>The list ends here.</source>
<translation>列表到此结束。</translation>
</message>
<message>
<source>The main one</source>
<translation>主要的层</translation>
</message>
<message>
<source>The mean of the labels' exact F1, so that a rare label counts as much as a common one.</source>
<translation>各标签精确 F1 的平均值，少见的标签与常见的同等重要。</translation>
</message>
<message>
<source>The merge gap joins spans of one label that are under so many characters apart, when this layer is the prediction or is exported. The stored spans stay apart.</source>
<translation>当此层作为预测或被导出时，合并间距会把相距少于这么多字符的同标签片段连起来。已存的片段仍然分开。</translation>
</message>
<message>
<source>The model</source>
<translation>模型</translation>
</message>
<message>
<source>The model altered the text.</source>
<translation>模型改动了文本。</translation>
</message>
<message>
<source>The model annotates each document this many times, and the replies are combined into spans with confidences.</source>
<translation>模型对每篇文档标注这么多次，各次回复合成为带置信度的片段。</translation>
</message>
<message>
<source>The model gave an empty list instead of the text.</source>
<translation>模型给出的是空列表，而不是文本。</translation>
</message>
<message>
<source>The model listed quotes instead of tagging the text.</source>
<translation>模型列出了引文，而没有在文本中加标记。</translation>
</message>
<message>
<source>The model refused the temperature, or takes none while it reasons, so it was asked without one.</source>
<translation>模型拒绝了温度参数，或在推理时不接受该参数，因此请求中没有带上它。</translation>
</message>
<message>
<source>The model refused: %1</source>
<translation>模型拒绝回答：%1</translation>
</message>
<message>
<source>The model that proposes</source>
<translation>提出规则的模型</translation>
</message>
<message>
<source>The model's own</source>
<translation>模型自身</translation>
</message>
<message>
<source>The model's thinking was set aside.</source>
<translation>已搁置模型的思考过程。</translation>
</message>
<message>
<source>The models' prompts hold them too. Ctrl+Enter saves.</source>
<translation>模型的提示词也会包含规范。按 Ctrl+Enter 保存。</translation>
</message>
<message>
<source>The most similar to each document</source>
<translation>与每篇文档最相似的</translation>
</message>
<message>
<source>The name of the new label for %1:</source>
<translation>这 %1的新标签名称：</translation>
</message>
<message>
<source>The name of “%1”</source>
<translation>“%1”的名称</translation>
</message>
<message>
<source>The number keys belong to labels and readings.</source>
<translation>数字键留给标签和标法使用。</translation>
</message>
<message>
<source>The offsets count %1, as the spans' texts show, and were converted.</source>
<translation>片段的文本表明偏移量按%1计数，已作转换。</translation>
</message>
<message>
<source>The offsets count %1, judging by where the spans fall. If that is wrong, say what they count (--offsets, --ends).</source>
<translation>根据片段的落点判断，偏移量按%1计数。如有误，请指明计数方式（--offsets、--ends）。</translation>
</message>
<message>
<source>The offsets count CRLF as one character, and were converted.</source>
<translation>偏移量把 CRLF 算作一个字符，已转换。</translation>
</message>
<message>
<source>The offsets count UTF-16 units, and were converted.</source>
<translation>偏移量按 UTF-16 单元计，已转换。</translation>
</message>
<message>
<source>The offsets count UTF-16 units, as the spans' texts show. They were converted to code points.</source>
<translation>从片段文本看，偏移量按 UTF-16 单元计。已转换为码点。</translation>
</message>
<message>
<source>The offsets count the text's byte order mark, and were converted.</source>
<translation>偏移量计入了字节顺序标记，已转换。</translation>
</message>
<message>
<source>The offsets do not count the text's byte order mark.</source>
<translation>偏移量未计入字节顺序标记。</translation>
</message>
<message>
<source>The offsets%1 count %2, judging by where the spans fall. If that is wrong, name the unit (--offsets).</source>
<translation>从片段位置判断，偏移量%1按%2计。如果不对，请指定单位（--offsets）。</translation>
</message>
<message>
<source>The offsets%1 were read as %2.</source>
<translation>偏移量%1已按%2读取。</translation>
</message>
<message>
<source>The one typed earlier</source>
<translation>先前输入的密钥</translation>
</message>
<message>
<source>The ontology file has changed since this project took it in.</source>
<translation>自本项目导入以来，标签体系文件已更改。</translation>
</message>
<message>
<source>The ontology has no guidelines.</source>
<translation>标签体系没有标注规范。</translation>
</message>
<message>
<source>The ontology has no label “%1”.</source>
<translation>标签体系中没有标签“%1”。</translation>
</message>
<message>
<source>The ontology is flat, but spans overlap in %1. Settle that first; nothing was published.</source>
<translation>标签体系不允许重叠，但 %1 中有片段重叠。请先处理；未发布任何内容。</translation>
</message>
<message>
<source>The ontology is worded otherwise. Take its wording</source>
<translation>本体的措辞已不同。改用本体的措辞</translation>
</message>
<message>
<source>The ontology lacks labels that this dataset uses: %1. Add them to it.</source>
<translation>标签体系缺少此数据集用到的标签：%1。请补上。</translation>
</message>
<message>
<source>The ontology's</source>
<translation>同标签体系</translation>
</message>
<message>
<source>The ontology's name</source>
<translation>标签体系的名称</translation>
</message>
<message>
<source>The ontology's other keys</source>
<translation>标签体系的其他键</translation>
</message>
<message>
<source>The ontology's “attributes” are kept, but not used. %1</source>
<translation>标签体系的“attributes”已保留，但未使用。%1</translation>
</message>
<message>
<source>The order of the labels</source>
<translation>标签的顺序</translation>
</message>
<message>
<source>The other keys of “%1”</source>
<translation>“%1”的其他键</translation>
</message>
<message>
<source>The other version is kept, and can be chosen here later.</source>
<translation>另一个版本会保留，以后可在这里选用。</translation>
</message>
<message>
<source>The pattern /%1/ is wrong at character %2: %3.</source>
<translation>正则表达式 /%1/ 的第 %2 个字符有误：%3。</translation>
</message>
<message>
<source>The pattern /%1/ takes too long. Avoid repeats within repeats, such as (a+)+, and bound the others, such as .{0,50} for .*</source>
<translation>正则表达式 /%1/ 耗时过长。请避免 (a+)+ 这类嵌套重复，并为其他重复设定上限，例如用 .{0,50} 代替 .*</translation>
</message>
<message>
<source>The pinned example %1 is a test document, so it is not shown.</source>
<translation>固定示例 %1 是测试文档，因此不予展示。</translation>
</message>
<message>
<source>The project has been moved to %1. Your work goes on there.</source>
<translation>项目已被移动到 %1。你的工作将在那里继续。</translation>
</message>
<message>
<source>The project has no dataset yet.</source>
<translation>项目中还没有数据集。</translation>
</message>
<message>
<source>The project has no dataset “%1” with gold.</source>
<translation>项目中没有带金标准的数据集“%1”。</translation>
</message>
<message>
<source>The project has no round yet. Start one first.</source>
<translation>项目还没有轮次。请先新建一个。</translation>
</message>
<message>
<source>The project has several datasets. Choose one with --dataset.</source>
<translation>项目中有多个数据集。请用 --dataset 选择一个。</translation>
</message>
<message>
<source>The project holds a damaged step of undo. Open an earlier copy of it.</source>
<translation>项目中有一个撤销步骤已损坏。请打开较早的副本。</translation>
</message>
<message>
<source>The project holds damaged labels. Open an earlier copy of it.</source>
<translation>项目中的标签已损坏。请打开较早的副本。</translation>
</message>
<message>
<source>The project holds damaged rulings. Open an earlier copy of it.</source>
<translation>项目中有损坏的裁定。请打开较早的副本。</translation>
</message>
<message>
<source>The project holds damaged spans. Open an earlier copy of it.</source>
<translation>项目中有损坏的片段。请打开较早的副本。</translation>
</message>
<message>
<source>The project holds damaged splits. Open an earlier copy of it.</source>
<translation>项目中的划分数据已损坏。请打开较早的副本。</translation>
</message>
<message>
<source>The project is damaged. Restore a backup of it.</source>
<translation>项目已损坏。请恢复它的备份。</translation>
</message>
<message>
<source>The project is empty. Add a dataset (%1).</source>
<translation>项目是空的。请添加数据集（%1）。</translation>
</message>
<message>
<source>The project is no longer at %1. Open the file again.</source>
<translation>项目已不在 %1。请重新打开文件。</translation>
</message>
<message>
<source>The project is not connected to a team server.</source>
<translation>项目未连接团队服务器。</translation>
</message>
<message>
<source>The project is read-only. To edit it, save it under another name.</source>
<translation>项目是只读的。要编辑，请另存为其他名称。</translation>
</message>
<message>
<source>The project keeps %1. The file has %2.</source>
<translation>项目保留 %1。文件中是 %2。</translation>
</message>
<message>
<source>The project keeps “%1”. The file has “%2”.</source>
<translation>项目保留“%1”。文件中是“%2”。</translation>
</message>
<message>
<source>The project's file is gone, and no new one could be written. Leaving now loses the project.</source>
<translation>项目文件已不存在，且无法写入新文件。现在离开将丢失该项目。</translation>
</message>
<message>
<source>The prompt</source>
<translation>提示词</translation>
</message>
<message>
<source>The prompt and the reply filled the model's context window.</source>
<translation>提示词和回复占满了模型的上下文窗口。</translation>
</message>
<message>
<source>The prompt defines labels that the dataset lacks, and the model is not told of them: %1.</source>
<translation>提示词定义了数据集中没有的标签，模型不会看到它们：%1。</translation>
</message>
<message>
<source>The prompt quotes rulings from the guidelines, which flatters the score of the documents that they came from.</source>
<translation>提示词引用了规范中的裁定，这会抬高其来源文档的分数。</translation>
</message>
<message>
<source>The proposer gave no answer. %1</source>
<translation>提议者没有回答。%1</translation>
</message>
<message>
<source>The proposer gave rules that have been tried.</source>
<translation>提议者给出的规则已经试过。</translation>
</message>
<message>
<source>The provider has limited or disabled this account (%1).</source>
<translation>服务商已限制或停用此账户（%1）。</translation>
</message>
<message>
<source>The queue ends here.</source>
<translation>队列到此结束。</translation>
</message>
<message>
<source>The quote “%1” is not in the text.</source>
<translation>文本中没有引文“%1”。</translation>
</message>
<message>
<source>The record is nested too deeply.</source>
<translation>记录嵌套过深。</translation>
</message>
<message>
<source>The record is not a JSON object.</source>
<translation>记录不是 JSON 对象。</translation>
</message>
<message>
<source>The replies are recorded. In Trials, choose a version to see what it fixed. In Myths (%1), “All runs” shows the stages of the agents.</source>
<translation>回复是录制的。在 Trials 中选择一个版本，看它修正了什么。在 Myths（%1）中，“全部运行”显示智能体的各个阶段。</translation>
</message>
<message>
<source>The reply broke off before its end.</source>
<translation>回复中途断开。</translation>
</message>
<message>
<source>The reply broke off before its end. (%1)</source>
<translation>回复中途断开。（%1）</translation>
</message>
<message>
<source>The reply does not fit the schema that was asked for (%1).</source>
<translation>回复不符合所要求的结构（%1）。</translation>
</message>
<message>
<source>The reply ended before it had any text, probably because reasoning used up the output cap. Raise the cap.</source>
<translation>回复还没有正文就结束了，可能是推理用完了输出上限。请提高上限。</translation>
</message>
<message>
<source>The reply ends inside it.</source>
<translation>回复在它中间结束了。</translation>
</message>
<message>
<source>The reply failed.</source>
<translation>回复失败。</translation>
</message>
<message>
<source>The reply holds only the model's thinking.</source>
<translation>回复中只有模型的思考过程。</translation>
</message>
<message>
<source>The reply is a verbatim copy with tags.</source>
<translation>回复是加了标记的原文照抄。</translation>
</message>
<message>
<source>The reply is empty.</source>
<translation>回复为空。</translation>
</message>
<message>
<source>The reply is no list of entities: “%1”</source>
<translation>回复不是实体列表：“%1”</translation>
</message>
<message>
<source>The reply is not the JSON that was asked for: “%1”</source>
<translation>回复不是所要求的 JSON：“%1”</translation>
</message>
<message>
<source>The reply is not this document.</source>
<translation>回复不是这篇文档。</translation>
</message>
<message>
<source>The reply is not this document: “%1”</source>
<translation>回复不是这篇文档：“%1”</translation>
</message>
<message>
<source>The reply marks nothing and only quotes the document, as a refusal does: “%1”</source>
<translation>回复没有任何标注，只是引用了文档，像是拒绝回答：“%1”</translation>
</message>
<message>
<source>The reply reports a failure: “%1”</source>
<translation>回复报告了失败：“%1”</translation>
</message>
<message>
<source>The reply stops early. The spans so far are kept.</source>
<translation>回复提前结束。已有的片段已保留。</translation>
</message>
<message>
<source>The reply was cut short.</source>
<translation>回复被截断。</translation>
</message>
<message>
<source>The reply was cut short. The spans so far are kept.</source>
<translation>回复被截断。已有的片段已保留。</translation>
</message>
<message>
<source>The reply was stopped at its limit of %1 characters: the model is probably repeating itself.</source>
<translation>回复达到 %1 个字符的上限而被中止：模型可能在不断重复。</translation>
</message>
<message>
<source>The round (%1)</source>
<translation>轮次（%1）</translation>
</message>
<message>
<source>The round and its judge need names.</source>
<translation>轮次和裁定人都需要名称。</translation>
</message>
<message>
<source>The round has been shared out, so the new documents do not join it.</source>
<translation>该轮次已分发，因此新文档不会加入其中。</translation>
</message>
<message>
<source>The round has too few spans for the learner.</source>
<translation>本轮的片段太少，学习器无法学习。</translation>
</message>
<message>
<source>The round is no longer in the project.</source>
<translation>该轮次已不在项目中。</translation>
</message>
<message>
<source>The row has %1 cells, and the header has %2.</source>
<translation>该行有 %1 个单元格，表头有 %2 个。</translation>
</message>
<message>
<source>The rulings on %1 are shared.</source>
<translation>已公开 %1的裁定。</translation>
</message>
<message>
<source>The rulings on %1 are shared. They reach the annotators in their next packets.</source>
<translation>已公开 %1的裁定。标注员会在下一个任务包中收到。</translation>
</message>
<message>
<source>The rulings on this document were changed elsewhere in the meantime. Look at it again.</source>
<translation>本文档的裁定刚在别处被改动。请重新查看。</translation>
</message>
<message>
<source>The run</source>
<translation>运行</translation>
</message>
<message>
<source>The run is no longer in the project.</source>
<translation>该运行已不在项目中。</translation>
</message>
<message>
<source>The run pauses at this cost. It needs the prices.</source>
<translation>费用达到此数时暂停运行。需要填写价格。</translation>
</message>
<message>
<source>The run's prompts, replies, reasoning and tokens are left out.</source>
<translation>不包含本次运行的提示词、回复、推理和词元数。</translation>
</message>
<message>
<source>The run's result, after correcting and verifying again.</source>
<translation>修正并再次校验之后的运行结果。</translation>
</message>
<message>
<source>The same in another order</source>
<translation>内容相同，顺序不同</translation>
</message>
<message>
<source>The same text elsewhere</source>
<translation>别处的相同文本</translation>
</message>
<message>
<source>The search has no earlier hit.</source>
<translation>前面没有更多搜索结果。</translation>
</message>
<message>
<source>The search has no later hit.</source>
<translation>后面没有更多搜索结果。</translation>
</message>
<message>
<source>The search has not finished yet, so nothing was changed.</source>
<translation>搜索尚未结束，因此未做任何改动。</translation>
</message>
<message>
<source>The second column holds numbers from 0 to 27.</source>
<translation>第二列应为 0 到 27 的数字。</translation>
</message>
<message>
<source>The server asks for a wait of %1 minutes. Resume the run after that. %2</source>
<translation>服务器要求等待 %1 分钟。请届时再继续运行。%2</translation>
</message>
<message>
<source>The server broke off its reply (%1).</source>
<translation>服务器中断了回复（%1）。</translation>
</message>
<message>
<source>The server counted only %1 input tokens for %2 characters, so it may have cut the prompt. Raise its context length.</source>
<translation>%2 个字符只被服务器计为 %1 个输入词元，提示词可能被截断。请加大其上下文长度。</translation>
</message>
<message>
<source>The server did not answer within 10 seconds.</source>
<translation>服务器在 10 秒内没有响应。</translation>
</message>
<message>
<source>The server ended the reply and gave no reason.</source>
<translation>服务器结束了回复，且未说明原因。</translation>
</message>
<message>
<source>The server ended the reply with the reason “%1”.</source>
<translation>服务器结束了回复，原因是“%1”。</translation>
</message>
<message>
<source>The server failed.</source>
<translation>服务器出错。</translation>
</message>
<message>
<source>The server found the model's reply malformed (%1).</source>
<translation>服务器判定模型的回复格式有误（%1）。</translation>
</message>
<message>
<source>The server had lost work, as after a restore from a backup. Everything was sent again.</source>
<translation>服务器丢失了部分工作，例如从备份恢复之后。所有内容已重新发送。</translation>
</message>
<message>
<source>The server has no role “%1”. Its administrator makes one with createuser.</source>
<translation>服务器上没有角色“%1”。管理员可用 createuser 创建。</translation>
</message>
<message>
<source>The server has not answered for five minutes.</source>
<translation>服务器已有五分钟没有响应。</translation>
</message>
<message>
<source>The server knows no such model or address. Most addresses end in /v1.</source>
<translation>服务器上没有这个模型或地址。多数地址以 /v1 结尾。</translation>
</message>
<message>
<source>The server lists %1 models. Choose one, and test again.</source>
<translation>服务器列出了 %1 个模型。请选一个再测试。</translation>
</message>
<message>
<source>The server redirects to %1. If you trust that address, enter it.</source>
<translation>服务器重定向到 %1。如果你信任该地址，请直接填写它。</translation>
</message>
<message>
<source>The server refused the key.</source>
<translation>服务器拒绝了密钥。</translation>
</message>
<message>
<source>The server rejected the request.</source>
<translation>服务器拒绝了请求。</translation>
</message>
<message>
<source>The server says: %1</source>
<translation>服务器报告：%1</translation>
</message>
<message>
<source>The server sent nothing of the reply for %1 seconds, which is the time-out.</source>
<translation>服务器 %1 秒没有发送任何回复内容，已超时。</translation>
</message>
<message>
<source>The server sent over %1 bytes in one piece, so the reply was stopped.</source>
<translation>服务器连续发送了超过 %1 字节而没有分段，因此回复被中止。</translation>
</message>
<message>
<source>The server's address must be a URL such as http://127.0.0.1:8080/v1.</source>
<translation>服务器地址必须是类似 http://127.0.0.1:8080/v1 的 URL。</translation>
</message>
<message>
<source>The server's answer is no chat completion: %1</source>
<translation>服务器的回答不是对话补全：%1</translation>
</message>
<message>
<source>The server's filter blocked this document.</source>
<translation>服务器的过滤器拦截了这篇文档。</translation>
</message>
<message>
<source>The server's rate limit was reached. Try fewer requests at once.</source>
<translation>已达到服务器的速率限制。请减少并发数。</translation>
</message>
<message>
<source>The service is not open to this account or region.</source>
<translation>此账户或地区无法使用该服务。</translation>
</message>
<message>
<source>The settings were not saved. %1</source>
<translation>设置未保存。%1</translation>
</message>
<message>
<source>The sheet %1 has no column for the text. To read it, save it as a file of its own.</source>
<translation>工作表 %1 没有文本列。如需读取，请将它另存为单独的文件。</translation>
</message>
<message>
<source>The span [%1, %2) %3</source>
<translation>片段 [%1, %2) %3</translation>
</message>
<message>
<source>The span [%1, %2) is impossible in %3.</source>
<translation>片段 [%1, %2) 按%3计不可能成立。</translation>
</message>
<message>
<source>The span [%1, %2) is “%3” in %4, but “%5” in %6.</source>
<translation>片段 [%1, %2) 按%4计是“%3”，按%6计却是“%5”。</translation>
</message>
<message>
<source>The span from %1 to %2 is empty, or ends after the text.</source>
<translation>从 %1 到 %2 的片段为空，或超出了文本末尾。</translation>
</message>
<message>
<source>The span from %1 to %2 is “%3” in %4, but “%5” in %6.</source>
<translation>从 %1 到 %2 的片段按%4是“%3”，按%6则是“%5”。</translation>
</message>
<message>
<source>The spans are neither JSON nor a Python literal: %1</source>
<translation>片段既不是 JSON 也不是 Python 字面量：%1</translation>
</message>
<message>
<source>The spans as the chunks proposed them.</source>
<translation>各分块提出的片段。</translation>
</message>
<message>
<source>The spans of “%1”</source>
<translation>“%1”的片段</translation>
</message>
<message>
<source>The spans that the first verification did not flag.</source>
<translation>第一次校验没有提出疑问的片段。</translation>
</message>
<message>
<source>The split “train”</source>
<translation>划分“train”</translation>
</message>
<message>
<source>The splits were changed elsewhere in the meantime. Look at them again.</source>
<translation>划分已在别处被修改。请重新查看。</translation>
</message>
<message>
<source>The start must lie before the end.</source>
<translation>起点必须在终点之前。</translation>
</message>
<message>
<source>The structure</source>
<translation>结构</translation>
</message>
<message>
<source>The tag “%1” was read as outside any span.</source>
<translation>标记“%1”被读作不属于任何片段。</translation>
</message>
<message>
<source>The tagger ended (%1) with %2 to go. %3</source>
<translation>标注程序已结束（%1），还剩 %2。%3</translation>
</message>
<message>
<source>The tagger gave no annotations.</source>
<translation>标注程序没有给出标注。</translation>
</message>
<message>
<source>The tags are numbers, and the file does not say what they stand for, as Hugging Face's ClassLabel would.</source>
<translation>标记是数字，而文件没有像 Hugging Face 的 ClassLabel 那样说明它们的含义。</translation>
</message>
<message>
<source>The tags enclose no text.</source>
<translation>标记之间没有文本。</translation>
</message>
<message>
<source>The tags were read as %1.</source>
<translation>标记已按 %1 读取。</translation>
</message>
<message>
<source>The task</source>
<translation>任务</translation>
</message>
<message>
<source>The task in one sentence, for the prompts</source>
<translation>用一句话描述任务，供提示词使用</translation>
</message>
<message>
<source>The team server is older than this Spanbench. It is updated when the judge syncs with a Spanbench as new.</source>
<translation>团队服务器比此 Spanbench 旧。裁定人用同样新的 Spanbench 同步后它就会更新。</translation>
</message>
<message>
<source>The team server must be PostgreSQL 13 or later.</source>
<translation>团队服务器必须是 PostgreSQL 13 或更高版本。</translation>
</message>
<message>
<source>The team server was set up by a newer Spanbench (version %1; this one knows up to %2). Update Spanbench.</source>
<translation>团队服务器由更新版本的 Spanbench 建立（版本 %1；本版本最高支持 %2）。请更新 Spanbench。</translation>
</message>
<message>
<source>The text is missing or empty.</source>
<translation>文本缺失或为空。</translation>
</message>
<message>
<source>The text is not UTF-8.</source>
<translation>文本不是 UTF-8。</translation>
</message>
<message>
<source>The text is not UTF-8. It was read as %1; if that is wrong, name the encoding (--encoding).</source>
<translation>文本不是 UTF-8，已按 %1 读取；如果不对，请指定编码（--encoding）。</translation>
</message>
<message>
<source>The text is only the address of a file: %1</source>
<translation>文本只是一个文件的地址：%1</translation>
</message>
<message>
<source>The text needs a name, which becomes its id.</source>
<translation>文本需要名称，用作它的 ID。</translation>
</message>
<message>
<source>The three shares must add up to 100%.</source>
<translation>三个比例之和必须是 100%。</translation>
</message>
<message>
<source>The title of “%1”</source>
<translation>“%1”的标题</translation>
</message>
<message>
<source>The tokens are neither JSON nor a Python literal: %1</source>
<translation>词元既不是 JSON，也不是 Python 字面量：%1</translation>
</message>
<message>
<source>The tokens of %1 differ from the dataset's. They were paired by position, and the dataset's text holds.</source>
<translation>%1的词与数据集的不同。已按位置配对，文本以数据集为准。</translation>
</message>
<message>
<source>The two layers agree on this document.</source>
<translation>两个层在本文档上一致。</translation>
</message>
<message>
<source>The two runs have no scored span in common documents.</source>
<translation>两次运行在共同的文档中没有可计分的片段。</translation>
</message>
<message>
<source>The version to set it against</source>
<translation>用来对比的版本</translation>
</message>
<message>
<source>The versions</source>
<translation>各版本</translation>
</message>
<message>
<source>The work comes in through the server. Someone new needs a role there.</source>
<translation>工作通过服务器传来。新成员需要在服务器上有一个角色。</translation>
</message>
<message>
<source>Their PostgreSQL role</source>
<translation>其 PostgreSQL 角色</translation>
</message>
<message>
<source>Their name</source>
<translation>名字</translation>
</message>
<message>
<source>Their seed</source>
<translation>示例种子</translation>
</message>
<message>
<source>Their seeds</source>
<translation>示例种子</translation>
</message>
<message>
<source>There are %1 workers, too many for a layer each. Import one with --part "worker ID", or remove the others' files.</source>
<translation>共有 %1 名众包人员，无法每人一层。请用 --part "worker ID" 导入一人，或移走其他人的文件。</translation>
</message>
<message>
<source>There are no labels to annotate with. Add some in the Dataset workspace first.</source>
<translation>没有可用的标签。请先在“数据集”工作区添加。</translation>
</message>
<message>
<source>There can be from 1 to %1 tries.</source>
<translation>尝试次数应在 1 到 %1 之间。</translation>
</message>
<message>
<source>There is a dataset called “%1” already. Choose another name.</source>
<translation>已有名为“%1”的数据集。请换一个名称。</translation>
</message>
<message>
<source>There is a layer called “%1” already. Choose another name.</source>
<translation>已有名为“%1”的层。请换一个名称。</translation>
</message>
<message>
<source>There is a round called “%1” already.</source>
<translation>已有名为“%1”的轮次。</translation>
</message>
<message>
<source>There is no column “%1”. Choose one of: %2.</source>
<translation>没有“%1”这一列。请从中选择：%2。</translation>
</message>
<message>
<source>There is no earlier difference in the list.</source>
<translation>列表中前面没有差异了。</translation>
</message>
<message>
<source>There is no encoding “%1”. Try UTF-8, UTF-16, GB18030 or windows-1252.</source>
<translation>没有“%1”这种编码。可试试 UTF-8、UTF-16、GB18030 或 windows-1252。</translation>
</message>
<message>
<source>There is no format “%1”. Choose one of: %2.</source>
<translation>没有“%1”这种格式。请选择：%2。</translation>
</message>
<message>
<source>There is no gold to score it against, so the next step is to review it.</source>
<translation>没有可供计分的金标准，下一步是审阅它。</translation>
</message>
<message>
<source>There is no later difference in the list.</source>
<translation>列表中后面没有差异了。</translation>
</message>
<message>
<source>There is no layer here that can be edited. Start a round (%1).</source>
<translation>这里没有可编辑的层。请新建轮次（%1）。</translation>
</message>
<message>
<source>There is no opinion here. Choose whose to show, on the right.</source>
<translation>这里没有参考意见。请在右侧选择显示谁的意见。</translation>
</message>
<message>
<source>There is no prediction to analyse yet. Run a model, or add a file of predictions.</source>
<translation>还没有可分析的预测。请运行模型，或添加预测文件。</translation>
</message>
<message>
<source>There is no prediction to score yet.</source>
<translation>还没有可计分的预测。</translation>
</message>
<message>
<source>There is no project at %1.</source>
<translation>%1 处没有项目。</translation>
</message>
<message>
<source>There is no provider “%1”. Choose one of: %2.</source>
<translation>没有提供方“%1”。请选择：%2。</translation>
</message>
<message>
<source>There is no reading %1 here.</source>
<translation>这里没有标法 %1。</translation>
</message>
<message>
<source>There is no row to change.</source>
<translation>没有可修改的行。</translation>
</message>
<message>
<source>There is no ruling here to take back.</source>
<translation>这里没有可撤回的裁定。</translation>
</message>
<message>
<source>There is no such dataset as “%1”. The project has: %2.</source>
<translation>没有名为“%1”的数据集。项目中有：%2。</translation>
</message>
<message>
<source>There is no such layer as “%1”. The project has: %2.</source>
<translation>没有名为“%1”的层。项目中有：%2。</translation>
</message>
<message>
<source>There is no such round as “%1”. The project has: %2.</source>
<translation>没有名为“%1”的轮次。项目中有：%2。</translation>
</message>
<message>
<source>There is no table “%1”.</source>
<translation>没有表格“%1”。</translation>
</message>
<message>
<source>There is no training data: no split “train”, and no other dataset is chosen.</source>
<translation>没有训练数据：既没有划分“train”，也没有选择其他数据集。</translation>
</message>
<message>
<source>There is no unfinished document that could move: whoever would get it has it already.</source>
<translation>没有可转移的未完成文档：接收者已经有这些文档。</translation>
</message>
<message>
<source>There is nothing to compare with yet.
%1</source>
<translation>还没有可对比的内容。
%1</translation>
</message>
<message>
<source>There is nothing to report yet.</source>
<translation>还没有可报告的内容。</translation>
</message>
<message>
<source>These are all the spans of one layer. Press %1 for the strings that are labelled in more than one way.</source>
<translation>这是一个层的全部片段。按 %1 查看标法不止一种的字符串。</translation>
</message>
<message>
<source>These columns hold tags too, and were not read: %1.</source>
<translation>这些列也含有标记，但未读取：%1。</translation>
</message>
<message>
<source>These replies are recorded. A language model wrote them from the exact prompts, without sight of gold. Their spans were placed and scored on this machine.</source>
<translation>这些回复是录制的：由语言模型根据完全相同的提示词写出，未见过金标准。其片段在本机对齐和评分。</translation>
</message>
<message>
<source>These seem to be tokens and tags, without a header.</source>
<translation>这似乎是没有表头的词元和标记。</translation>
</message>
<message>
<source>These spans reach beyond the disputed stretch, where the other places may read differently.</source>
<translation>这些片段超出了有分歧的范围，其他各处在那里可能不同。</translation>
</message>
<message>
<source>They &amp;leave the team</source>
<translation>此人离开团队(&amp;L)</translation>
</message>
<message>
<source>They become one new layer, by the rule that suggests rulings to a judge. Each span gets a confidence.</source>
<translation>按向裁判建议裁定的规则，把它们合成一个新层。每个片段都带有置信度。</translation>
</message>
<message>
<source>They count as finished, but may never have been opened: Doccano does not say.</source>
<translation>它们按已完成处理，但可能从未打开过：Doccano 不作区分。</translation>
</message>
<message>
<source>This XML seems to give spans by their offsets, in a form that is not read. Write them as a table with the columns text, start, end and label.</source>
<translation>此 XML 似乎以偏移量给出片段，而这种形式无法读取。请写成含 text、start、end 和 label 列的表格。</translation>
</message>
<message>
<source>This build has no keychain</source>
<translation>此版本不支持钥匙串</translation>
</message>
<message>
<source>This changes the prompt alone. The ontology, which annotators read, stays as it is.</source>
<translation>这只改变提示词。标注员阅读的本体保持不变。</translation>
</message>
<message>
<source>This counts as a look at test. Looks so far: %1.</source>
<translation>这算作一次对测试集的查看。已查看 %1 次。</translation>
</message>
<message>
<source>This database's projects belong to another judge. Connect as that role, or use another database.</source>
<translation>此数据库中的项目属于另一位裁定人。请以该角色连接，或换一个数据库。</translation>
</message>
<message>
<source>This dataset has no round yet. Start one with %1.</source>
<translation>此数据集还没有轮次。按 %1 新建。</translation>
</message>
<message>
<source>This dataset has no runs yet.
Press %1 to have a model annotate it: one on this machine, a hosted one, or a spaCy or BERT baseline.</source>
<translation>此数据集还没有运行。
按 %1 让模型来标注：本机模型、托管模型，或 spaCy、BERT 基线。</translation>
</message>
<message>
<source>This document is as it was imported.</source>
<translation>本文档与导入时相同。</translation>
</message>
<message>
<source>This document was changed elsewhere in the meantime. Look at it again, then repeat the edit.</source>
<translation>本文档刚在别处被改动。请重新查看后再编辑。</translation>
</message>
<message>
<source>This format holds all of the layer.</source>
<translation>此格式能容纳该层的全部内容。</translation>
</message>
<message>
<source>This is CoNLL-2012, whose brackets are not read. Write its entities as a token and a tag such as B-PER on each line.</source>
<translation>这是 CoNLL-2012，其括号写法无法读取。请把实体写成每行一个词元和一个标记（如 B-PER）。</translation>
</message>
<message>
<source>This is Python, but more than one plain list.</source>
<translation>这是 Python 代码，但不只是一个简单的列表。</translation>
</message>
<message>
<source>This is a calibration document, whose answer is the expert's.</source>
<translation>这是校准文档，以专家的答案为准。</translation>
</message>
<message>
<source>This is a cloud model: the text goes on to %1.</source>
<translation>这是云端模型：文本会被转发到 %1。</translation>
</message>
<message>
<source>This is an OpenDocument file. Save it as .xlsx, .csv or .docx.</source>
<translation>这是 OpenDocument 文件。请另存为 .xlsx、.csv 或 .docx。</translation>
</message>
<message>
<source>This is no passage, and no span of the document before it: “%1”.</source>
<translation>这既不是段落，也不是前一个文档的片段：“%1”。</translation>
</message>
<message>
<source>This is no span: “%1”.</source>
<translation>这不是片段：“%1”。</translation>
</message>
<message>
<source>This is the first document of the list.</source>
<translation>这是列表中的第一篇文档。</translation>
</message>
<message>
<source>This is the judge's project, and the role is not the judge.</source>
<translation>这是裁定人的项目，而该角色不是裁定人。</translation>
</message>
<message>
<source>This is the last document of the list.</source>
<translation>这是列表中的最后一篇文档。</translation>
</message>
<message>
<source>This is written as a folder: leave the ending out.</source>
<translation>它会写成一个文件夹：请去掉扩展名。</translation>
</message>
<message>
<source>This layer is empty: none of its documents is annotated.</source>
<translation>此层为空：其中没有已标注的文档。</translation>
</message>
<message>
<source>This looks like columns, but none holds entity tags or is headed “text”. To read tokens and tags, choose CoNLL and the tags' column (--from conll --field tags=N).</source>
<translation>这看起来是分列的数据，但没有哪一列含实体标记或以“text”为表头。如需读取词元和标记，请选择 CoNLL 及标记所在的列（--from conll --field tags=N）。</translation>
</message>
<message>
<source>This looks like spans with offsets, in a form that is not read. Write them as a table with the columns text, start, end and label.</source>
<translation>这看起来是带偏移量的片段，而这种形式无法读取。请写成含 text、start、end 和 label 列的表格。</translation>
</message>
<message>
<source>This looks like text with tags in it, in a form that is not read. Write each span as &lt;LABEL&gt;words&lt;/LABEL&gt;.</source>
<translation>这看起来是带标记的文本，而这种形式无法读取。请把每个片段写成 &lt;LABEL&gt;词语&lt;/LABEL&gt;。</translation>
</message>
<message>
<source>This many separate runs, which give a mean and a deviation.</source>
<translation>独立运行这么多次，给出均值和标准差。</translation>
</message>
<message>
<source>This method shows no examples, not even the pinned ones.</source>
<translation>此方法不展示示例，固定示例也不展示。</translation>
</message>
<message>
<source>This place has been changed since.</source>
<translation>此处已被改动。</translation>
</message>
<message>
<source>This prediction came with no prompt or reply.</source>
<translation>此预测没有附带提示词或回复。</translation>
</message>
<message>
<source>This project's text may not leave this machine, so nothing was sent to %1.</source>
<translation>此项目的文本不得离开本机，因此没有向 %1 发送任何内容。</translation>
</message>
<message>
<source>This project's text now stays on this machine</source>
<translation>此项目的文本今后只留在本机</translation>
</message>
<message>
<source>This prompt has no examples. Ask for some, pin one, or choose another method.</source>
<translation>此提示词没有示例。请设置示例数量、固定一个示例，或改用其他方法。</translation>
</message>
<message>
<source>This prompt needs annotated documents that are not part of the run or of the test split, and there are none. Run on a sample or on one split, or give a file of examples.</source>
<translation>此提示词需要不属于本次运行和测试集的已标注文档，但一篇也没有。请只运行一个样本或一个划分，或提供示例文件。</translation>
</message>
<message>
<source>This reply was recorded elsewhere, without its prompt.</source>
<translation>此回复记录于别处，没有提示词。</translation>
</message>
<message>
<source>This role is in no round. Ask the judge to add it.</source>
<translation>此角色不在任何轮次中。请让裁定人添加。</translation>
</message>
<message>
<source>This role is not a member. Ask the judge to add it.</source>
<translation>此角色不是成员。请让裁定人添加。</translation>
</message>
<message>
<source>This role is not “%1” of “%2” on the server. Ask the judge.</source>
<translation>此角色在服务器上不是“%2”的“%1”。请联系裁定人。</translation>
</message>
<message>
<source>This round is finished, but “%1” has work left. Choose it with %2.</source>
<translation>本轮已完成，但“%1”还有工作。按 %2 选择它。</translation>
</message>
<message>
<source>This run gives no confidences.</source>
<translation>此运行没有给出置信度。</translation>
</message>
<message>
<source>This run's replies are recorded, so it has no model to ask.</source>
<translation>此运行的回复是录制的，没有可询问的模型。</translation>
</message>
<message>
<source>This sends the text of your documents, and your guidelines and examples, to %1.</source>
<translation>这会把你的文档文本、标注规范和示例发送到 %1。</translation>
</message>
<message>
<source>This span was changed or removed in the meantime.</source>
<translation>此片段在此期间已被修改或删除。</translation>
</message>
<message>
<source>This token lies outside its sentence's #Text.</source>
<translation>这个词超出了所在句子的 #Text。</translation>
</message>
<message>
<source>Those documents are marked as unreviewed, and count in no score until someone finishes them. What you rejected stays out.</source>
<translation>这些文档会标为未审阅，在有人完成之前不计入任何得分。你拒绝过的建议不会被采用。</translation>
</message>
<message>
<source>Thousand tokens</source>
<translation>千词元</translation>
</message>
<message>
<source>Three annotators and a judge</source>
<translation>三名标注员，一位裁定人</translation>
</message>
<message>
<source>Three simulated annotators disagree. Press the number of the right reading, or %1 for the suggested one. %2 shows the whole campaign.</source>
<translation>三位模拟标注员意见不一。按正确标法的数字键，或按 %1 采纳建议的标法。%2 显示整个标注活动。</translation>
</message>
<message>
<source>Threshold</source>
<translation>阈值</translation>
</message>
<message>
<source>Tick &amp;all</source>
<translation>全选(&amp;A)</translation>
</message>
<message>
<source>Tick &amp;none</source>
<translation>全不选(&amp;N)</translation>
</message>
<message>
<source>Tick a run, and the learner mends its habits. The run should cover the training documents too.</source>
<translation>勾选一次运行，学习器会纠正其习惯性错误。该运行也应涵盖训练文档。</translation>
</message>
<message>
<source>Tick all or none</source>
<translation>全选或全不选</translation>
</message>
<message>
<source>Tick at least two.</source>
<translation>请至少勾选两个。</translation>
</message>
<message>
<source>Tick some rows, and press a label's key.</source>
<translation>请勾选一些行，再按标签的按键。</translation>
</message>
<message>
<source>Tick the row or the string</source>
<translation>勾选该行或该字符串</translation>
</message>
<message>
<source>Tick whose work goes back.</source>
<translation>请勾选要退回谁的工作。</translation>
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
<source>To cover the labels</source>
<translation>覆盖各标签</translation>
</message>
<message>
<source>To read a column as labels, choose it (--field tags=N).</source>
<translation>如需把某一列读作标签，请选择它（--field tags=N）。</translation>
</message>
<message>
<source>To read each tag as a span, choose the format Inline XML (--from inline); to keep the tags as text, plain text (--from text).</source>
<translation>如需把每个标记读作片段，请选择行内 XML 格式（--from inline）；如需保留为文字，请选择纯文本（--from text）。</translation>
</message>
<message>
<source>Token %1 opens a span with I-, which strict IOB2 forbids.</source>
<translation>第 %1 个词以 I- 开始片段，严格的 IOB2 不允许这样。</translation>
</message>
<message>
<source>Token cap</source>
<translation>词元上限</translation>
</message>
<message>
<source>Tokens</source>
<translation>词元</translation>
</message>
<message>
<source>Tokens in / out</source>
<translation>输入 / 输出词元</translation>
</message>
<message>
<source>Too few documents are outside the test split to make a dev split of. Divide the dataset anew, in Dataset.</source>
<translation>测试集之外的文档太少，无法划出开发集。请在“数据集”中重新划分。</translation>
</message>
<message>
<source>Too long by</source>
<translation>过长，多了</translation>
</message>
<message>
<source>Too short by</source>
<translation>过短，少了</translation>
</message>
<message>
<source>Training data</source>
<translation>训练数据</translation>
</message>
<message>
<source>Training needs gold documents that are not part of the run. Run on a sample, or on the test split.</source>
<translation>训练需要不参与运行的金标准文档。请在抽样或测试划分上运行。</translation>
</message>
<message>
<source>Tries</source>
<translation>尝试次数</translation>
</message>
<message>
<source>Tries: %1 of %2. Kept: %3. Used: %4.</source>
<translation>已尝试 %1 / %2 次。保留：%3。已用：%4。</translation>
</message>
<message>
<source>Trim white space</source>
<translation>去除两端空白</translation>
</message>
<message>
<source>Trimming needs a selected span with text, and with white space at an edge.</source>
<translation>请先选中一个有文字且两端带空白的片段。</translation>
</message>
<message>
<source>Try %1. %2</source>
<translation>第 %1 次尝试。%2</translation>
</message>
<message>
<source>Try on dev</source>
<translation>在开发集上尝试</translation>
</message>
<message>
<source>Try the demo</source>
<translation>试用演示</translation>
</message>
<message>
<source>Try the prompt on dev (%1). Its errors then show here, the costliest first.</source>
<translation>在开发集上尝试提示词（%1）。之后错误会显示在这里，代价最大的在前。</translation>
</message>
<message>
<source>Twice the exact matches of all pairs, over all their spans.</source>
<translation>所有配对的精确匹配数乘以二，除以其片段总数。</translation>
</message>
<message>
<source>Two annotators must finish a document before it can be ruled on.</source>
<translation>文档须由两名标注员完成后才能裁定。</translation>
</message>
<message>
<source>Two copies of this project changed the same thing: %1. Nothing is lost.</source>
<translation>本项目的两个副本更改了同一处：%1。没有内容丢失。</translation>
</message>
<message>
<source>Two runs</source>
<translation>两次运行</translation>
</message>
<message>
<source>Two spans match if they have the same label and share a character.</source>
<translation>两个片段标签相同且至少共有一个字符即算匹配。</translation>
</message>
<message>
<source>Two versions</source>
<translation>两个版本</translation>
</message>
<message>
<source>Two versions…</source>
<translation>两个版本…</translation>
</message>
<message>
<source>Type a command</source>
<translation>输入命令</translation>
</message>
<message>
<source>Type a new name under “Becomes”. An empty one leaves the label's spans out.</source>
<translation>在“改为”下输入新名称。留空则略去该标签的片段。</translation>
</message>
<message>
<source>Type the name of the first label</source>
<translation>输入第一个标签的名称</translation>
</message>
<message>
<source>UIMA XMI</source>
<translation>UIMA XMI</translation>
</message>
<message>
<source>UTF-16 units</source>
<translation>UTF-16 单元</translation>
</message>
<message>
<source>Unanimous</source>
<translation>一致</translation>
</message>
<message>
<source>Undecided</source>
<translation>未决</translation>
</message>
<message>
<source>Undo</source>
<translation>撤销</translation>
</message>
<message>
<source>Undone: %1</source>
<translation>已撤销：%1</translation>
</message>
<message>
<source>Unexpected failure: %1</source>
<translation>意外故障：%1</translation>
</message>
<message>
<source>Unfold the string</source>
<translation>展开该字符串</translation>
</message>
<message>
<source>Unified JSONL</source>
<translation>统一 JSONL</translation>
</message>
<message>
<source>Unique entities</source>
<translation>不同实体数</translation>
</message>
<message>
<source>Unreviewed</source>
<translation>未审阅</translation>
</message>
<message>
<source>Unreviewed documents look finished, since only unified JSONL holds that mark: %1.</source>
<translation>只有统一 JSONL 能保存“未审阅”标记，因此这些文档看起来像已完成：%1。</translation>
</message>
<message>
<source>Unsure or not</source>
<translation>切换不确定标记</translation>
</message>
<message>
<source>Untitled</source>
<translation>未命名</translation>
</message>
<message>
<source>Upheld.</source>
<translation>维持。</translation>
</message>
<message>
<source>Use the arrow keys or the wheel</source>
<translation>使用方向键或滚轮</translation>
</message>
<message>
<source>Used: %1; up to %2 at once</source>
<translation>已用：%1；最多并发 %2 个</translation>
</message>
<message>
<source>Usual mistakes</source>
<translation>常见错误</translation>
</message>
<message>
<source>Usual mistakes of %1</source>
<translation>%1 的常见错误</translation>
</message>
<message>
<source>Verification failed, so the spans so far are kept. %1</source>
<translation>校验失败，已有的片段已保留。%1</translation>
</message>
<message>
<source>Verifier's text</source>
<translation>核查者原文</translation>
</message>
<message>
<source>Verify</source>
<translation>校验</translation>
</message>
<message>
<source>Versions</source>
<translation>版本</translation>
</message>
<message>
<source>Versions · F1 on %1</source>
<translation>版本 · %1 上的 F1</translation>
</message>
<message>
<source>Waiting for the replies under way…</source>
<translation>正在等待进行中的回复…</translation>
</message>
<message>
<source>Waiting for the server's rate limit…</source>
<translation>正在等待服务器的速率限制解除…</translation>
</message>
<message>
<source>WebAnno TSV 3</source>
<translation>WebAnno TSV 3</translation>
</message>
<message>
<source>Weighing the evidence…</source>
<translation>正在权衡证据…</translation>
</message>
<message>
<source>What</source>
<translation>对象</translation>
</message>
<message>
<source>What a search finds is no fair sample, so there is no F1.</source>
<translation>搜索结果不是公平的样本，因此不显示 F1。</translation>
</message>
<message>
<source>What became of the reference's spans</source>
<translation>参照片段的去向</translation>
</message>
<message>
<source>What becomes of its spans</source>
<translation>其片段如何处理</translation>
</message>
<message>
<source>What has changed</source>
<translation>更改的内容</translation>
</message>
<message>
<source>What is left, by what it costs</source>
<translation>剩余的错误，按代价排序</translation>
</message>
<message>
<source>What ruling on the open disputes would add to the gold's F1, beside settling them as suggested. The curve is what would be left, from none ruled to all. It is the learner's own estimate.</source>
<translation>与按建议自动处理相比，裁定剩余分歧能使金标准的 F1 提高多少。曲线表示从一处不裁定到全部裁定时剩余的收益。这是学习器自己的估计。</translation>
</message>
<message>
<source>What should become of %1?</source>
<translation>如何处理 %1？</translation>
</message>
<message>
<source>What should become of %1? This holds for every layer, and for packets that are still out. Undo brings the label back with its spans.</source>
<translation>如何处理 %1？这适用于每个层，也适用于尚未交回的任务包。撤销会恢复该标签及其片段。</translation>
</message>
<message>
<source>What should they look at?</source>
<translation>需要对方检查什么？</translation>
</message>
<message>
<source>What to list</source>
<translation>列出的内容</translation>
</message>
<message>
<source>What “%1” changed</source>
<translation>“%1”带来的变化</translation>
</message>
<message>
<source>Where</source>
<translation>位置</translation>
</message>
<message>
<source>Where the span starts</source>
<translation>片段的起始位置</translation>
</message>
<message>
<source>Where you usually differ</source>
<translation>你常见的差异</translation>
</message>
<message>
<source>White space and % in labels are percent-encoded, which Spanbench reads back.</source>
<translation>标签中的空白和 % 会做百分号编码，Spanbench 读取时会还原。</translation>
</message>
<message>
<source>Whose opinion to show</source>
<translation>显示谁的意见</translation>
</message>
<message>
<source>Whose work this is (%1)</source>
<translation>这是谁的成果（%1）</translation>
</message>
<message>
<source>Why it is ruled so</source>
<translation>这样裁定的理由</translation>
</message>
<message>
<source>With 95% intervals. Bold is the best configuration for a dataset and model; † is within noise of it (paired test, p ≥ 0.05 after Holm's correction for all the table's tests). ± is the deviation over repeats. Baselines and imported layers stand in every column.</source>
<translation>附 95% 区间。粗体是同一数据集和模型下的最佳配置；† 表示与它的差异在噪声范围内（配对检验，对全表各检验作 Holm 校正后 p ≥ 0.05）。± 是重复运行的标准差。基线和导入的层出现在每一列。</translation>
</message>
<message>
<source>With comments</source>
<translation>有评论</translation>
</message>
<message>
<source>With merge gap %1, a perfect model would get an exact F1 of %2.</source>
<translation>合并间距为 %1 时，完美模型的精确 F1 为 %2。</translation>
</message>
<message>
<source>With no label ticked, it is for all.</source>
<translation>未勾选任何标签时，适用于所有标签。</translation>
</message>
<message>
<source>With prompts, &amp;replies, reasoning and tokens</source>
<translation>包含提示词、回复、推理和词元数(&amp;R)</translation>
</message>
<message>
<source>Without breaks of more than 15 minutes.</source>
<translation>不计超过 15 分钟的休息。</translation>
</message>
<message>
<source>Without duplicates, cut entities and overlaps.</source>
<translation>已去除重复、被切断的实体和重叠。</translation>
</message>
<message>
<source>Without “%1”</source>
<translation>不带“%1”</translation>
</message>
<message>
<source>Word files whose footnotes, comments, headers or footers were left out: %1.</source>
<translation>脚注、批注、页眉或页脚被略去的 Word 文件：%1。</translation>
</message>
<message>
<source>Work that
is done</source>
<translation>已有的
工作</translation>
</message>
<message>
<source>Worst first</source>
<translation>最差的在前</translation>
</message>
<message>
<source>Write [] for a document with no spans.</source>
<translation>没有片段的文档请写 []。</translation>
</message>
<message>
<source>Write it as T1, a tab, LABEL START END, a tab and the text.</source>
<translation>请写成：T1、制表符、LABEL START END、制表符、文本。</translation>
</message>
<message>
<source>Write it as {"start_idx": 0, "end_idx": 5, "label": "…"}.</source>
<translation>请写成 {"start_idx": 0, "end_idx": 5, "label": "…"}。</translation>
</message>
<message>
<source>Write packets…</source>
<translation>生成任务包…</translation>
</message>
<message>
<source>Write the list with json.dump().</source>
<translation>请用 json.dump() 写出该列表。</translation>
</message>
<message>
<source>Write them as a list: [{"name": "negated", "type": "flag"}].</source>
<translation>请写成列表：[{"name": "negated", "type": "flag"}]。</translation>
</message>
<message>
<source>Writing the copy…</source>
<translation>正在写入副本…</translation>
</message>
<message>
<source>Writing the packets…</source>
<translation>正在生成任务包…</translation>
</message>
<message>
<source>Writing the report…</source>
<translation>正在生成报告…</translation>
</message>
<message>
<source>Written</source>
<translation>缓存写入</translation>
</message>
<message>
<source>Wrong label</source>
<translation>标签错误</translation>
</message>
<message>
<source>Wrote %1</source>
<translation>已写入 %1</translation>
</message>
<message>
<source>You are editing the text above · Esc goes back</source>
<translation>正在编辑上方文本 · 按 Esc 返回</translation>
</message>
<message>
<source>You gave %1 to %2 with “%3”.</source>
<translation>含“%3”的文档中，你给 %2标了 %1。</translation>
</message>
<message>
<source>You gave %1 to %2.</source>
<translation>你给 %2标了 %1。</translation>
</message>
<message>
<source>You gave it another label %1.</source>
<translation>你有 %1给了它别的标签。</translation>
</message>
<message>
<source>You have differed from no ruling.</source>
<translation>你与所有裁定都一致。</translation>
</message>
<message>
<source>You have met it only inside longer spans.</source>
<translation>你只在更长的片段内遇到过它。</translation>
</message>
<message>
<source>You have not met it before.</source>
<translation>你还没有遇到过它。</translation>
</message>
<message>
<source>You labelled it %1 %2, and left it %3.</source>
<translation>你有 %2把它标为 %1，%3 次未标。</translation>
</message>
<message>
<source>You labelled it %1 %2.</source>
<translation>你有 %2把它标为 %1。</translation>
</message>
<message>
<source>You last worked on %1 in %2, which is no longer there. If you have moved that project, open it once, and the file will lead to it again.</source>
<translation>你上次在 %2 中处理 %1，但该项目已不在那里。如果你移动了它，请打开它一次，之后打开该文件就会再次进入它。</translation>
</message>
<message>
<source>You left it %1.</source>
<translation>你有 %1没有标它。</translation>
</message>
<message>
<source>You will see the documents first, and can have them cut into sentences or paragraphs.</source>
<translation>添加前可以预览文档，并可将其切分为句子或段落。</translation>
</message>
<message>
<source>Your choice reaches the other copies with the next sync or packet.</source>
<translation>你的选择会随下一次同步或任务包传到其他副本。</translation>
</message>
<message>
<source>Your edits stay, also where they are in conflict with the file. Undo takes it all back.</source>
<translation>你的编辑会保留，即使与文件冲突。撤销可以全部还原。</translation>
</message>
<message>
<source>Your own tagger</source>
<translation>自己的标注程序</translation>
</message>
<message>
<source>Your own templates: %1</source>
<translation>你自己的模板：%1</translation>
</message>
<message>
<source>Your summary</source>
<translation>你的总结</translation>
</message>
<message>
<source>Your summary…</source>
<translation>你的总结…</translation>
</message>
<message>
<source>Your template has no {{guide}}, so the model does not get the guidelines.</source>
<translation>你的模板中没有 {{guide}}，因此模型看不到标注规范。</translation>
</message>
<message>
<source>Your work syncs in the background, and waits here while you are offline.</source>
<translation>你的工作在后台同步，离线时会在本机等候。</translation>
</message>
<message>
<source>Zero-shot: the labels' names</source>
<translation>零样本：仅标签名称</translation>
</message>
<message>
<source>a licence or a README</source>
<translation>许可证或 README</translation>
</message>
<message>
<source>a link, or no plain file</source>
<translation>链接或非普通文件</translation>
</message>
<message>
<source>a tie</source>
<translation>平票</translation>
</message>
<message>
<source>accept %1 as %2</source>
<translation>接受 %1 为 %2</translation>
</message>
<message>
<source>accept this</source>
<translation>接受此条</translation>
</message>
<message>
<source>accept, next</source>
<translation>接受，下一篇</translation>
</message>
<message>
<source>add %1</source>
<translation>添加 %1</translation>
</message>
<message>
<source>add a label</source>
<translation>添加标签</translation>
</message>
<message>
<source>against</source>
<translation>对照</translation>
</message>
<message>
<source>against %1</source>
<translation>对比 %1</translation>
</message>
<message>
<source>agents</source>
<translation>智能体</translation>
</message>
<message>
<source>agrees</source>
<translation>一致</translation>
</message>
<message>
<source>all</source>
<translation>全部</translation>
</message>
<message>
<source>all agree now</source>
<translation>现已一致</translation>
</message>
<message>
<source>all in sight</source>
<translation>全部可见文档</translation>
</message>
<message>
<source>all keys</source>
<translation>所有按键</translation>
</message>
<message>
<source>all labels</source>
<translation>所有标签</translation>
</message>
<message>
<source>all of those</source>
<translation>其中全部</translation>
</message>
<message>
<source>all pairs</source>
<translation>所有两两组合</translation>
</message>
<message>
<source>all that can move</source>
<translation>所有可转移的</translation>
</message>
<message>
<source>an annotator</source>
<translation>某标注员</translation>
</message>
<message>
<source>an opinion, no vote</source>
<translation>参考意见，不计票</translation>
</message>
<message>
<source>and %1 more</source>
<translation>另有 %1 个</translation>
</message>
<message>
<source>annotated sentences</source>
<translation>已标注的句子</translation>
</message>
<message>
<source>annotator</source>
<translation>标注员</translation>
</message>
<message>
<source>annotator %1</source>
<translation>标注员 %1</translation>
</message>
<message>
<source>annotator A, annotator B, annotator C</source>
<translation>标注员 A, 标注员 B, 标注员 C</translation>
</message>
<message>
<source>another format</source>
<translation>格式不同</translation>
</message>
<message>
<source>any text</source>
<translation>任意文本</translation>
</message>
<message>
<source>any text or id</source>
<translation>任意文本或 id</translation>
</message>
<message>
<source>as out</source>
<translation>同输出</translation>
</message>
<message>
<source>ask</source>
<translation>提问</translation>
</message>
<message>
<source>asked</source>
<translation>已提问</translation>
</message>
<message>
<source>at random</source>
<translation>随机</translation>
</message>
<message>
<source>back</source>
<translation>返回</translation>
</message>
<message>
<source>before an update of the format</source>
<translation>格式升级之前</translation>
</message>
<message>
<source>boundary</source>
<translation>边界</translation>
</message>
<message>
<source>brat</source>
<translation>brat</translation>
</message>
<message>
<source>brat (a folder)</source>
<translation>brat（文件夹）</translation>
</message>
<message>
<source>bring in the changes of %1</source>
<translation>引入 %1 的更改</translation>
</message>
<message>
<source>bring in the changes of the ontology</source>
<translation>引入标签体系的更改</translation>
</message>
<message>
<source>by itself</source>
<translation>不对比</translation>
</message>
<message>
<source>bytes</source>
<translation>字节</translation>
</message>
<message>
<source>calibration</source>
<translation>校准</translation>
</message>
<message>
<source>change %1 to %2</source>
<translation>将 %1 改为 %2</translation>
</message>
<message>
<source>change the attributes</source>
<translation>修改属性</translation>
</message>
<message>
<source>change the label %1</source>
<translation>修改标签 %1</translation>
</message>
<message>
<source>change the note or attributes of “%1”</source>
<translation>修改“%1”的备注或属性</translation>
</message>
<message>
<source>change the structure</source>
<translation>修改结构</translation>
</message>
<message>
<source>change the task</source>
<translation>修改任务</translation>
</message>
<message>
<source>changed</source>
<translation>有改动</translation>
</message>
<message>
<source>changes to the labels or guidelines</source>
<translation>标签或标注规范的更改</translation>
</message>
<message>
<source>characters</source>
<translation>字符数</translation>
</message>
<message>
<source>characters after the reference's edge</source>
<translation>在参照边界之后的字符数</translation>
</message>
<message>
<source>code points</source>
<translation>码点</translation>
</message>
<message>
<source>commands</source>
<translation>命令</translation>
</message>
<message>
<source>comments</source>
<translation>评论</translation>
</message>
<message>
<source>confidence: %1</source>
<translation>置信度：%1</translation>
</message>
<message>
<source>covering</source>
<translation>覆盖标签</translation>
</message>
<message>
<source>definitions</source>
<translation>定义</translation>
</message>
<message>
<source>definitions only</source>
<translation>仅定义</translation>
</message>
<message>
<source>discuss</source>
<translation>讨论</translation>
</message>
<message>
<source>discussed</source>
<translation>已讨论</translation>
</message>
<message>
<source>dismiss</source>
<translation>忽略</translation>
</message>
<message>
<source>document</source>
<translation>文档</translation>
</message>
<message>
<source>document </source>
<translation>文档 </translation>
</message>
<message>
<source>documents an hour</source>
<translation>每小时文档数</translation>
</message>
<message>
<source>documents finished</source>
<translation>已完成的文档</translation>
</message>
<message>
<source>draft</source>
<translation>草稿</translation>
</message>
<message>
<source>edit</source>
<translation>编辑</translation>
</message>
<message>
<source>edit the guidelines</source>
<translation>编辑标注规范</translation>
</message>
<message>
<source>editable</source>
<translation>可编辑</translation>
</message>
<message>
<source>end</source>
<translation>终点</translation>
</message>
<message>
<source>entity lists</source>
<translation>实体列表</translation>
</message>
<message>
<source>errors</source>
<translation>错误</translation>
</message>
<message>
<source>every annotator</source>
<translation>每名标注员</translation>
</message>
<message>
<source>exact</source>
<translation>精确</translation>
</message>
<message>
<source>exact  %1      relaxed  %2</source>
<translation>精确  %1      宽松  %2</translation>
</message>
<message>
<source>exact F1</source>
<translation>精确 F1</translation>
</message>
<message>
<source>exclude the document %1</source>
<translation>排除文档 %1</translation>
</message>
<message>
<source>excluded</source>
<translation>已排除</translation>
</message>
<message>
<source>exit code %1</source>
<translation>退出码 %1</translation>
</message>
<message>
<source>experiment</source>
<translation>实验</translation>
</message>
<message>
<source>failed</source>
<translation>失败</translation>
</message>
<message>
<source>few-shot</source>
<translation>少样本</translation>
</message>
<message>
<source>finish reason “%1”</source>
<translation>结束原因“%1”</translation>
</message>
<message>
<source>finished</source>
<translation>已完成</translation>
</message>
<message>
<source>finished and decided</source>
<translation>已完成并解决</translation>
</message>
<message>
<source>finished by one</source>
<translation>仅一人完成</translation>
</message>
<message>
<source>finished, next</source>
<translation>完成，下一篇</translation>
</message>
<message>
<source>fix</source>
<translation>修正</translation>
</message>
<message>
<source>fix “%1”</source>
<translation>修正“%1”</translation>
</message>
<message>
<source>follow the majority</source>
<translation>采纳多数</translation>
</message>
<message>
<source>found by %1 of %2</source>
<translation>%2 人中 %1 人标出</translation>
</message>
<message>
<source>found by some</source>
<translation>部分人标出</translation>
</message>
<message>
<source>from</source>
<translation>下限</translation>
</message>
<message>
<source>from a common start</source>
<translation>有共同起点</translation>
</message>
<message>
<source>give a reason for “%1”</source>
<translation>为“%1”说明理由</translation>
</message>
<message>
<source>given out</source>
<translation>已分发</translation>
</message>
<message>
<source>go on</source>
<translation>继续</translation>
</message>
<message>
<source>go there</source>
<translation>转到该处</translation>
</message>
<message>
<source>gold</source>
<translation>金标准</translation>
</message>
<message>
<source>graphemes</source>
<translation>字素</translation>
</message>
<message>
<source>group “%1” → “%2”</source>
<translation>分组“%1”→“%2”</translation>
</message>
<message>
<source>guidelines and examples</source>
<translation>规范加示例</translation>
</message>
<message>
<source>has left</source>
<translation>已离开</translation>
</message>
<message>
<source>hidden, or the system's own</source>
<translation>隐藏文件或系统文件</translation>
</message>
<message>
<source>high</source>
<translation>高</translation>
</message>
<message>
<source>in discussion</source>
<translation>讨论中</translation>
</message>
<message>
<source>in use</source>
<translation>使用中</translation>
</message>
<message>
<source>it came from another file</source>
<translation>它来自另一个文件</translation>
</message>
<message>
<source>it is a gzip inside a gzip</source>
<translation>它是嵌套在 gzip 中的 gzip</translation>
</message>
<message>
<source>it is cut short</source>
<translation>文件不完整</translation>
</message>
<message>
<source>it is damaged, cut short or empty</source>
<translation>文件已损坏、不完整或为空</translation>
</message>
<message>
<source>it is damaged, or fails its checksum (%1)</source>
<translation>文件已损坏，或校验和不符（%1）</translation>
</message>
<message>
<source>it is in a round</source>
<translation>它在一个轮次中</translation>
</message>
<message>
<source>it looks like other spans that stand</source>
<translation>与其他成立的片段相似</translation>
</message>
<message>
<source>it was edited here</source>
<translation>它在此被编辑过</translation>
</message>
<message>
<source>it was removed or excluded here</source>
<translation>它已在此处被移除或排除</translation>
</message>
<message>
<source>judge</source>
<translation>裁定人</translation>
</message>
<message>
<source>jump to a word</source>
<translation>跳到某个词</translation>
</message>
<message>
<source>killed</source>
<translation>被终止</translation>
</message>
<message>
<source>label</source>
<translation>标签</translation>
</message>
<message>
<source>label %1</source>
<translation>标注 %1</translation>
</message>
<message>
<source>label %1 as %2</source>
<translation>将 %1 标为 %2</translation>
</message>
<message>
<source>label + boundary</source>
<translation>标签 + 边界</translation>
</message>
<message>
<source>label all</source>
<translation>全部标注</translation>
</message>
<message>
<source>libcurl could not be started.</source>
<translation>无法启动 libcurl。</translation>
</message>
<message>
<source>llama-server ended before it was ready: %1</source>
<translation>llama-server 未就绪就退出了：%1</translation>
</message>
<message>
<source>llama-server is started for it</source>
<translation>将为它启动 llama-server</translation>
</message>
<message>
<source>load %1</source>
<translation>载入 %1</translation>
</message>
<message>
<source>low</source>
<translation>低</translation>
</message>
<message>
<source>made here</source>
<translation>在此创建</translation>
</message>
<message>
<source>mark %1 as a draft</source>
<translation>将 %1 标为草稿</translation>
</message>
<message>
<source>mark %1 as finished</source>
<translation>将 %1 标为完成</translation>
</message>
<message>
<source>mark “%1” as sure</source>
<translation>将“%1”标为确定</translation>
</message>
<message>
<source>mark “%1” as unsure</source>
<translation>将“%1”标为不确定</translation>
</message>
<message>
<source>marked by someone who is seldom wrong</source>
<translation>由很少出错的人标出</translation>
</message>
<message>
<source>medium</source>
<translation>中</translation>
</message>
<message>
<source>merge %1 into %2</source>
<translation>将 %1 并入 %2</translation>
</message>
<message>
<source>merged into “%1”</source>
<translation>已并入“%1”</translation>
</message>
<message>
<source>model (read-only)</source>
<translation>模型（只读）</translation>
</message>
<message>
<source>more than one way</source>
<translation>标法不一</translation>
</message>
<message>
<source>most marked something, and this fits them best</source>
<translation>多数人有标注，这一种最为吻合</translation>
</message>
<message>
<source>most similar</source>
<translation>最相似</translation>
</message>
<message>
<source>move the label %1</source>
<translation>移动标签 %1</translation>
</message>
<message>
<source>never</source>
<translation>从不</translation>
</message>
<message>
<source>new label</source>
<translation>新标签</translation>
</message>
<message>
<source>next difference</source>
<translation>下一处差异</translation>
</message>
<message>
<source>next hit</source>
<translation>下一处</translation>
</message>
<message>
<source>no entity</source>
<translation>无实体</translation>
</message>
<message>
<source>no longer annotated</source>
<translation>不再有标注</translation>
</message>
<message>
<source>no model</source>
<translation>不用模型</translation>
</message>
<message>
<source>no part of a document in this format</source>
<translation>不属于此格式的任何文档</translation>
</message>
<message>
<source>no prediction</source>
<translation>无预测</translation>
</message>
<message>
<source>no span</source>
<translation>无片段</translation>
</message>
<message>
<source>no span here is likely enough</source>
<translation>这里没有足够可能的片段</translation>
</message>
<message>
<source>no span is there</source>
<translation>该处没有片段</translation>
</message>
<message>
<source>no span there</source>
<translation>（该处无片段）</translation>
</message>
<message>
<source>no spans</source>
<translation>无片段</translation>
</message>
<message>
<source>no split</source>
<translation>未划分</translation>
</message>
<message>
<source>no text, or unreadable</source>
<translation>不是文本或无法读取</translation>
</message>
<message>
<source>none</source>
<translation>无</translation>
</message>
<message>
<source>not annotated</source>
<translation>未标注</translation>
</message>
<message>
<source>not begun</source>
<translation>未开始</translation>
</message>
<message>
<source>not finished</source>
<translation>未完成</translation>
</message>
<message>
<source>not sent</source>
<translation>不发送</translation>
</message>
<message>
<source>not set</source>
<translation>未设置</translation>
</message>
<message>
<source>note</source>
<translation>备注</translation>
</message>
<message>
<source>note: </source>
<translation>说明： </translation>
</message>
<message>
<source>nothing</source>
<translation>无</translation>
</message>
<message>
<source>nothing new</source>
<translation>没有新内容</translation>
</message>
<message>
<source>nothing would be left</source>
<translation>修剪后将不剩任何文字</translation>
</message>
<message>
<source>of %1</source>
<translation>共 %1</translation>
</message>
<message>
<source>of the first phase, which has only the three elements</source>
<translation>属于只有三个要素的第一阶段</translation>
</message>
<message>
<source>off</source>
<translation>关</translation>
</message>
<message>
<source>on %1: %2 right, %3 too many, %4 missing</source>
<translation>基于 %1：正确 %2，多标 %3，漏标 %4</translation>
</message>
<message>
<source>on the %1 that %2 finished</source>
<translation>基于 %2 人完成的 %1</translation>
</message>
<message>
<source>only %1 of %2 marked it</source>
<translation>%2 人中只有 %1 人标出</translation>
</message>
<message>
<source>only pinned</source>
<translation>仅固定示例</translation>
</message>
<message>
<source>open in Compare</source>
<translation>在“对比”中打开</translation>
</message>
<message>
<source>other keys of its record</source>
<translation>记录的其他键</translation>
</message>
<message>
<source>overlap</source>
<translation>重叠</translation>
</message>
<message>
<source>overlap F1</source>
<translation>重叠 F1</translation>
</message>
<message>
<source>overlaps other spans</source>
<translation>与其他片段重叠</translation>
</message>
<message>
<source>pairwise F1</source>
<translation>两两 F1</translation>
</message>
<message>
<source>partial</source>
<translation>不完整</translation>
</message>
<message>
<source>parts of several readings</source>
<translation>几种标法的组合</translation>
</message>
<message>
<source>place</source>
<translation>位置</translation>
</message>
<message>
<source>prediction</source>
<translation>预测</translation>
</message>
<message>
<source>prediction %1</source>
<translation>预测 %1</translation>
</message>
<message>
<source>proposal %1</source>
<translation>提议 %1</translation>
</message>
<message>
<source>publish “%1” into “%2”</source>
<translation>把“%1”发布到“%2”</translation>
</message>
<message>
<source>question</source>
<translation>问题</translation>
</message>
<message>
<source>ranks</source>
<translation>等级</translation>
</message>
<message>
<source>ranks 0 to 5</source>
<translation>等级 0 到 5</translation>
</message>
<message>
<source>read-only</source>
<translation>只读</translation>
</message>
<message>
<source>reason</source>
<translation>理由</translation>
</message>
<message>
<source>reasoning %1</source>
<translation>推理：%1</translation>
</message>
<message>
<source>reference</source>
<translation>参照</translation>
</message>
<message>
<source>reject</source>
<translation>拒绝</translation>
</message>
<message>
<source>reject %1 for %2</source>
<translation>拒绝 %2 的 %1</translation>
</message>
<message>
<source>relabel</source>
<translation>改标签</translation>
</message>
<message>
<source>relabel %1 as %2</source>
<translation>将 %1 改标为 %2</translation>
</message>
<message>
<source>relaxed</source>
<translation>宽松</translation>
</message>
<message>
<source>relaxed F1</source>
<translation>宽松 F1</translation>
</message>
<message>
<source>relaxed pairwise F1</source>
<translation>宽松两两 F1</translation>
</message>
<message>
<source>remove</source>
<translation>删除</translation>
</message>
<message>
<source>remove %1 from %2</source>
<translation>从 %2 删除 %1</translation>
</message>
<message numerus="yes">
<source>remove %Ln span(s)</source>
<translation>
<numerusform>删除 %Ln 个片段</numerusform>
</translation>
</message>
<message>
<source>remove the document %1</source>
<translation>移除文档 %1</translation>
</message>
<message>
<source>remove the label %1</source>
<translation>删除标签 %1</translation>
</message>
<message>
<source>removed</source>
<translation>已删除</translation>
</message>
<message>
<source>rename “%1” to “%2”</source>
<translation>将“%1”重命名为“%2”</translation>
</message>
<message>
<source>reopen</source>
<translation>重开</translation>
</message>
<message>
<source>reopen “%1”</source>
<translation>重开“%1”</translation>
</message>
<message>
<source>reopen “%1” of “%2”</source>
<translation>重开“%2”的“%1”</translation>
</message>
<message>
<source>repaired</source>
<translation>已修补</translation>
</message>
<message>
<source>report</source>
<translation>报告</translation>
</message>
<message>
<source>rerouted</source>
<translation>已改由其他模型回答</translation>
</message>
<message>
<source>restore %1 as imported</source>
<translation>将 %1 恢复为导入时的样子</translation>
</message>
<message>
<source>restore the imported splits</source>
<translation>恢复导入时的划分</translation>
</message>
<message>
<source>retired</source>
<translation>已停用</translation>
</message>
<message>
<source>round %1</source>
<translation>轮次 %1</translation>
</message>
<message>
<source>row</source>
<translation>行</translation>
</message>
<message>
<source>rule %1</source>
<translation>裁定 %1</translation>
</message>
<message>
<source>rule and go on</source>
<translation>裁定并继续</translation>
</message>
<message numerus="yes">
<source>rule on %Ln dispute(s)</source>
<translation>
<numerusform>裁定 %Ln 处分歧</numerusform>
</translation>
</message>
<message>
<source>rule on “%1” of “%2”</source>
<translation>裁定“%2”的“%1”</translation>
</message>
<message>
<source>rule “%1” no entity</source>
<translation>裁定“%1”无实体</translation>
</message>
<message>
<source>ruled on</source>
<translation>已裁定</translation>
</message>
<message>
<source>ruled otherwise</source>
<translation>裁定不同</translation>
</message>
<message>
<source>runs of equal labels, having no B- or I-</source>
<translation>连续的相同标签（没有 B- 或 I-）</translation>
</message>
<message>
<source>samples: %1</source>
<translation>采样：%1</translation>
</message>
<message>
<source>seen</source>
<translation>见过</translation>
</message>
<message>
<source>sent back</source>
<translation>已退回</translation>
</message>
<message>
<source>sent it back:</source>
<translation>退回了此文档：</translation>
</message>
<message numerus="yes">
<source>settle %Ln dispute(s)</source>
<translation>
<numerusform>自动处理 %Ln 处分歧</numerusform>
</translation>
</message>
<message>
<source>settle a conflict in the ontology</source>
<translation>解决标签体系中的冲突</translation>
</message>
<message>
<source>settled</source>
<translation>自动处理</translation>
</message>
<message>
<source>shifted</source>
<translation>错位</translation>
</message>
<message>
<source>simulated A</source>
<translation>模拟 A</translation>
</message>
<message>
<source>simulated B</source>
<translation>模拟 B</translation>
</message>
<message>
<source>simulated C</source>
<translation>模拟 C</translation>
</message>
<message>
<source>skip</source>
<translation>跳过</translation>
</message>
<message>
<source>spaCy or Prodigy JSONL</source>
<translation>spaCy 或 Prodigy JSONL</translation>
</message>
<message>
<source>spaCy's documents as JSONL</source>
<translation>spaCy 文档（JSONL）</translation>
</message>
<message>
<source>spaCy's to MythNER's</source>
<translation>spaCy 的转为 MythNER 的</translation>
</message>
<message>
<source>spaCy: an installed pipeline</source>
<translation>spaCy：已安装的流水线</translation>
</message>
<message>
<source>span</source>
<translation>片段</translation>
</message>
<message>
<source>spans may not overlap in this ontology</source>
<translation>此标签体系不允许片段重叠</translation>
</message>
<message>
<source>spans overlap</source>
<translation>片段重叠</translation>
</message>
<message>
<source>split the dataset</source>
<translation>划分数据集</translation>
</message>
<message>
<source>split “%1”</source>
<translation>划分“%1”</translation>
</message>
<message>
<source>split “%1” → “%2”</source>
<translation>划分“%1”→“%2”</translation>
</message>
<message>
<source>split “train”</source>
<translation>划分“train”</translation>
</message>
<message>
<source>stands</source>
<translation>现行</translation>
</message>
<message>
<source>start</source>
<translation>起点</translation>
</message>
<message>
<source>struck</source>
<translation>已划去</translation>
</message>
<message>
<source>such as --epochs 10 --window 64</source>
<translation>例如 --epochs 10 --window 64</translation>
</message>
<message>
<source>suggested</source>
<translation>建议</translation>
</message>
<message>
<source>suggestion</source>
<translation>建议</translation>
</message>
<message>
<source>take %1 from “%2”, unreviewed</source>
<translation>不经审阅采用“%2”的 %1</translation>
</message>
<message>
<source>take back the document %1</source>
<translation>恢复文档 %1</translation>
</message>
<message>
<source>take it</source>
<translation>采用</translation>
</message>
<message>
<source>take the prediction</source>
<translation>采用预测</translation>
</message>
<message>
<source>take the prediction for “%1”</source>
<translation>采用“%1”的预测</translation>
</message>
<message>
<source>take the rulings of a file</source>
<translation>导入文件中的裁定</translation>
</message>
<message>
<source>team gold</source>
<translation>团队金标准</translation>
</message>
<message>
<source>team's median</source>
<translation>团队中位数</translation>
</message>
<message>
<source>test, where there is one</source>
<translation>测试集（如果有）</translation>
</message>
<message>
<source>text %1</source>
<translation>文本 %1</translation>
</message>
<message>
<source>the dataset</source>
<translation>数据集</translation>
</message>
<message>
<source>the demo</source>
<translation>演示</translation>
</message>
<message>
<source>the judge has shared the rulings there</source>
<translation>裁定人已公开该处的裁定</translation>
</message>
<message>
<source>the judge's latest guidelines</source>
<translation>裁定人的最新规范</translation>
</message>
<message>
<source>the layer “%1” has work on it</source>
<translation>层“%1”中有它的标注</translation>
</message>
<message>
<source>the learner</source>
<translation>学习器</translation>
</message>
<message>
<source>the others, or type a name</source>
<translation>其他人，或输入名字</translation>
</message>
<message>
<source>the rulings</source>
<translation>裁定</translation>
</message>
<message>
<source>the sample's</source>
<translation>与样本相同</translation>
</message>
<message>
<source>the server's</source>
<translation>由服务器决定</translation>
</message>
<message>
<source>the usual</source>
<translation>默认</translation>
</message>
<message>
<source>the whole round</source>
<translation>整轮都用</translation>
</message>
<message>
<source>these %1 files</source>
<translation>这 %1 个文件</translation>
</message>
<message>
<source>this machine</source>
<translation>本机</translation>
</message>
<message>
<source>this text is mostly left unmarked elsewhere</source>
<translation>这段文字在别处大多未标</translation>
</message>
<message>
<source>this text is mostly marked so elsewhere</source>
<translation>这段文字在别处大多这样标</translation>
</message>
<message>
<source>tick</source>
<translation>勾选</translation>
</message>
<message>
<source>tick all</source>
<translation>全选</translation>
</message>
<message>
<source>to</source>
<translation>上限</translation>
</message>
<message>
<source>toggle a label</source>
<translation>切换标签</translation>
</message>
<message>
<source>tokens</source>
<translation>词元</translation>
</message>
<message>
<source>too long</source>
<translation>过长</translation>
</message>
<message>
<source>too short</source>
<translation>过短</translation>
</message>
<message numerus="yes">
<source>trim %Ln span(s)</source>
<translation>
<numerusform>修剪 %Ln 个片段</numerusform>
</translation>
</message>
<message>
<source>trim a word</source>
<translation>去掉一个词</translation>
</message>
<message>
<source>trim white space</source>
<translation>去除两端空白</translation>
</message>
<message>
<source>unanimous</source>
<translation>一致</translation>
</message>
<message>
<source>undo</source>
<translation>撤销</translation>
</message>
<message>
<source>unfold</source>
<translation>展开</translation>
</message>
<message>
<source>unique</source>
<translation>不同的</translation>
</message>
<message>
<source>unitizing α</source>
<translation>切分 α</translation>
</message>
<message>
<source>unknown label %1</source>
<translation>未知标签 %1</translation>
</message>
<message>
<source>unreviewed</source>
<translation>未审阅</translation>
</message>
<message>
<source>unseen</source>
<translation>未见过</translation>
</message>
<message>
<source>unsure</source>
<translation>不确定</translation>
</message>
<message>
<source>user %1</source>
<translation>用户 %1</translation>
</message>
<message>
<source>with suggestions</source>
<translation>使用了建议</translation>
</message>
<message>
<source>within noise</source>
<translation>在噪声范围内</translation>
</message>
<message>
<source>words  "a phrase"  /pattern/  label:NAME  note:WORD  attr:NAME=VALUE  is:unsure
error:missed  split:test
is:scored  is:failed  is:partial  is:dropped  is:left-out  is:edited</source>
<translation>词  "短语"  /模式/  label:名称  note:词  attr:名称=值  is:unsure
error:missed  split:test
is:scored  is:failed  is:partial  is:dropped  is:left-out  is:edited</translation>
</message>
<message>
<source>words  "a phrase"  /pattern/  label:NAME  split:test
note:WORD  attr:NAME=VALUE  is:unsure</source>
<translation>词语  "短语"  /正则/  label:名称  split:test
note:词语  attr:名称=值  is:unsure</translation>
</message>
<message>
<source>worker %1</source>
<translation>worker %1</translation>
</message>
<message numerus="yes">
<source>you ruled against this span %Ln time(s)</source>
<translation>
<numerusform>你曾 %Ln 次否决这个片段</numerusform>
</translation>
</message>
<message numerus="yes">
<source>you ruled so on this text %Ln time(s)</source>
<translation>
<numerusform>你曾 %Ln 次对这段文字这样裁定</numerusform>
</translation>
</message>
<message>
<source>your own</source>
<translation>你自己的</translation>
</message>
<message>
<source>zero-shot</source>
<translation>零样本</translation>
</message>
<message>
<source>“%1” against “%2” on %3</source>
<translation>%3 上“%1”对照“%2”</translation>
</message>
<message>
<source>“%1” agrees</source>
<translation>与“%1”一致</translation>
</message>
<message>
<source>“%1” as %2 could not be used. %3</source>
<translation>无法将“%1”用作 %2。%3</translation>
</message>
<message>
<source>“%1” as it is</source>
<translation>“%1”的原样结果</translation>
</message>
<message>
<source>“%1” before each token was removed.</source>
<translation>已去掉每个词元前的“%1”。</translation>
</message>
<message>
<source>“%1” cannot be a label's key, which is one digit, or one letter that no action uses. Free keys: %2.</source>
<translation>“%1”不能作为标签的按键：按键须是一个数字，或一个未被任何操作占用的字母。可用按键：%2。</translation>
</message>
<message>
<source>“%1” cannot be an annotator: it belongs to a round or a run, or is the starting point.</source>
<translation>“%1”不能作为标注员：它属于某个轮次或运行，或是起点。</translation>
</message>
<message>
<source>“%1” could not be started.</source>
<translation>无法启动“%1”。</translation>
</message>
<message>
<source>“%1” could read everyone's work: it is a superuser or the judge. Give the annotator a plain role.</source>
<translation>“%1”能读到所有人的成果：它是超级用户或裁定人。请给标注员一个普通角色。</translation>
</message>
<message>
<source>“%1” finished: %2.</source>
<translation>“%1”已完成：%2。</translation>
</message>
<message>
<source>“%1” fits only in %2, and was read so.</source>
<translation>“%1”只有按%2计才说得通，已照此读取。</translation>
</message>
<message>
<source>“%1” has annotated none of them, so its habits cannot be learned.</source>
<translation>“%1”没有标注其中任何一篇，因此无法学习它的习惯。</translation>
</message>
<message>
<source>“%1” has finished no such document that these people have not had.</source>
<translation>“%1”已完成的文档中，没有这些人未做过且符合条件的。</translation>
</message>
<message>
<source>“%1” has more than 100 splits. Export it as one file.</source>
<translation>“%1”的划分超过 100 个。请导出为一个文件。</translation>
</message>
<message>
<source>“%1” has no documents yet.</source>
<translation>“%1”还没有文档。</translation>
</message>
<message>
<source>“%1” has no labels for a model to use. Add some, or load an ontology.</source>
<translation>“%1”没有可供模型使用的标签。请添加标签，或载入标签体系。</translation>
</message>
<message>
<source>“%1” has no prompt “%2”.</source>
<translation>“%1”没有提示词“%2”。</translation>
</message>
<message>
<source>“%1” has no spans here or close by. A search for label: finds them.</source>
<translation>“%1”在此处及附近没有片段。搜索 label: 可以找到它们。</translation>
</message>
<message>
<source>“%1” has no splits. Split it first.</source>
<translation>“%1”尚未划分。请先划分。</translation>
</message>
<message>
<source>“%1” has not finished this document, so it is left out of the score, and nothing in it is an error.</source>
<translation>“%1”尚未完成本文档，因此它不计入得分，其中也没有任何内容算作错误。</translation>
</message>
<message>
<source>“%1” has yet to finish %2. Nothing there counts as an error.</source>
<translation>“%1”还有 %2未完成。其中的差异都不算错误。</translation>
</message>
<message>
<source>“%1” has “%2” as %3.</source>
<translation>“%1”把“%2”标为 %3。</translation>
</message>
<message>
<source>“%1” is a choice, so list what can be chosen.</source>
<translation>“%1”是单选，请列出可选项。</translation>
</message>
<message>
<source>“%1” is a model's layer, so it cannot be edited. Choose another layer on the left.</source>
<translation>“%1”是模型的层，不能编辑。请在左侧选择别的层。</translation>
</message>
<message>
<source>“%1” is ambiguous: it occurs %2 times, and the model did not say which it meant.</source>
<translation>“%1”有歧义：它出现了 %2 次，而模型没有说明是哪一处。</translation>
</message>
<message>
<source>“%1” is an annotator's work in a round, so it can be edited only in Annotate.</source>
<translation>“%1”是轮次中标注员的成果，只能在“标注”中编辑。</translation>
</message>
<message>
<source>“%1” is an annotator's work in a round. Remove the round first.</source>
<translation>“%1”是轮次中标注员的成果。请先删除该轮次。</translation>
</message>
<message>
<source>“%1” is another annotator of this round already.</source>
<translation>“%1”已是本轮次的另一名标注员。</translation>
</message>
<message>
<source>“%1” is another annotator of “%2”.</source>
<translation>“%1”是“%2”的另一位标注员。</translation>
</message>
<message>
<source>“%1” is better than “%2”: %3</source>
<translation>“%1”优于“%2”：%3</translation>
</message>
<message>
<source>“%1” is missing, or is no whole number from 0 up.</source>
<translation>缺少“%1”，或它不是非负整数。</translation>
</message>
<message>
<source>“%1” is no entity</source>
<translation>“%1”不是实体</translation>
</message>
<message>
<source>“%1” is no format that can be written.</source>
<translation>“%1”不是可写出的格式。</translation>
</message>
<message>
<source>“%1” is no label of this element.</source>
<translation>“%1”不是此要素的标签。</translation>
</message>
<message>
<source>“%1” is not a colour. Write a name such as teal, or a code such as #1565c8.</source>
<translation>“%1”不是颜色。请写 teal 这样的名称，或 #1565c8 这样的代码。</translation>
</message>
<message>
<source>“%1” is not a gold layer. Choose another name.</source>
<translation>“%1”不是金标准层。请换一个名称。</translation>
</message>
<message>
<source>“%1” is not an annotator of “%2”.</source>
<translation>“%1”不是“%2”的标注员。</translation>
</message>
<message>
<source>“%1” is not of the form OLD=NEW.</source>
<translation>“%1”不符合 OLD=NEW 的形式。</translation>
</message>
<message>
<source>“%1” is not one of the labels.</source>
<translation>“%1”不在标签之中。</translation>
</message>
<message>
<source>“%1” is not the number of an emotion.</source>
<translation>“%1”不是情绪的编号。</translation>
</message>
<message>
<source>“%1” is now %2.</source>
<translation>“%1”现在是 %2。</translation>
</message>
<message>
<source>“%1” is paused. %2</source>
<translation>“%1”已暂停。%2</translation>
</message>
<message>
<source>“%1” is paused: %2.</source>
<translation>“%1”已暂停：%2。</translation>
</message>
<message>
<source>“%1” is running already, in another window or command.</source>
<translation>“%1”已在另一个窗口或命令中运行。</translation>
</message>
<message>
<source>“%1” is running. Cancel it first.</source>
<translation>“%1”正在运行。请先取消。</translation>
</message>
<message>
<source>“%1” is within noise of “%2”: %3</source>
<translation>“%1”与“%2”的差异在噪声范围内：%3</translation>
</message>
<message>
<source>“%1” is worse than “%2”: %3</source>
<translation>“%1”不如“%2”：%3</translation>
</message>
<message>
<source>“%1” lacks %2 of the run.</source>
<translation>“%1”缺少本次运行中的 %2。</translation>
</message>
<message>
<source>“%1” marked nothing, and gets no layer.</source>
<translation>“%1”没有标注任何内容，不为其建层。</translation>
</message>
<message>
<source>“%1” must be a list of strings.</source>
<translation>“%1”必须是字符串列表。</translation>
</message>
<message>
<source>“%1” must be a string.</source>
<translation>“%1”必须是字符串。</translation>
</message>
<message>
<source>“%1” must be an object of names and settings.</source>
<translation>“%1”必须是由名称和设置组成的对象。</translation>
</message>
<message>
<source>“%1” now has no key.</source>
<translation>“%1”现在没有按键。</translation>
</message>
<message>
<source>“%1” of “%2”</source>
<translation>“%2”的“%1”</translation>
</message>
<message>
<source>“%1” on %2 was interrupted. The replies that had come are kept, and will not be asked for again.</source>
<translation>%2 上的“%1”被中断。已收到的回复都已保留，不会重复请求。</translation>
</message>
<message>
<source>“%1” runs this command on your machine:

%2</source>
<translation>“%1”会在你的机器上运行此命令：

%2</translation>
</message>
<message>
<source>“%1” says %2 instead.</source>
<translation>“%1”则标为 %2。</translation>
</message>
<message>
<source>“%1” sends these very requests to this model. Its replies need not be paid for twice.</source>
<translation>“%1”向此模型发送的正是这些请求。它的回复不必再付一次费。</translation>
</message>
<message>
<source>“%1” stands twice among the annotators.</source>
<translation>标注员中“%1”出现了两次。</translation>
</message>
<message>
<source>“%1” stands twice. Keep one.</source>
<translation>“%1”出现了两次，请只保留一个。</translation>
</message>
<message>
<source>“%1” stopped. %2</source>
<translation>“%1”已停止。%2</translation>
</message>
<message>
<source>“%1” was cancelled: %2.</source>
<translation>“%1”已取消：%2。</translation>
</message>
<message>
<source>“%1” was read as each span's text. If the labels are for whole documents, say that spans have no start (--field start=).</source>
<translation>“%1”被读作各片段的文本。若标签针对整个文档，请指明片段没有起点（--field start=）。</translation>
</message>
<message>
<source>“%1”: %2</source>
<translation>“%1”：%2</translation>
</message>
<message>
<source>“annotations” is not a list.</source>
<translation>“annotations”不是列表。</translation>
</message>
<message>
<source>“doc_id” is neither a string nor a number.</source>
<translation>“doc_id”既不是字符串也不是数字。</translation>
</message>
<message>
<source>“doc_text” is empty.</source>
<translation>“doc_text”为空。</translation>
</message>
<message>
<source>“doc_text” is missing.</source>
<translation>缺少“doc_text”。</translation>
</message>
<message>
<source>“doc_text” is not a string.</source>
<translation>“doc_text”不是字符串。</translation>
</message>
<message>
<source>“end_idx” is the first character left out.</source>
<translation>“end_idx”是第一个不包含在内的字符。</translation>
</message>
<message>
<source>“error:” and “is:” work only in Compare, except for “is:unsure”.</source>
<translation>除“is:unsure”外，“error:”和“is:”只能在“对比”中使用。</translation>
</message>
<message>
<source>“reply” is missing, or is not a string.</source>
<translation>“reply”缺失，或不是字符串。</translation>
</message>
<message>
<source>“rules” must be a list of sentences.</source>
<translation>“rules”必须是句子的列表。</translation>
</message>
<message>
<source>“structure” is “%1”. Write flat, nested or whole-document.</source>
<translation>“structure”为“%1”。请写 flat、nested 或 whole-document。</translation>
</message>
<message>
<source>“text_tagged” repeats the text and its spans, and was not kept.</source>
<translation>“text_tagged”与文本及其片段重复，未予保留。</translation>
</message>
<message>
<source>“wording” may hold a “task”, “guidelines” and “labels”, and each label a “title” and a “definition”.</source>
<translation>“wording”只能包含“task”“guidelines”和“labels”，每个标签只能包含“title”和“definition”。</translation>
</message>
<message>
<source>✓ stands</source>
<translation>✓ 现行</translation>
</message>
<message>
<source>✕  %1 differ</source>
<translation>✕  %1 有分歧</translation>
</message>
<message>
<source>✕  against %1</source>
<translation>✕  与 %1 不同</translation>
</message>
</context>
</TS>
