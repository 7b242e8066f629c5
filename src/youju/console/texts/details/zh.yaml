# What wraps another message
"{}: {}": "{0}: {1:too}"
"for the tenant {}: {}": 租户 {0}：{1:too}
"{}; did you mean `{}`?": "{0:too}，是不是想写 `{1}`？"

# A case that fails
the outcome is {}, not {}: 结果是“{0:too}”，应为“{1:too}”
the skill is {}, not {}: 技能是 {0:too}，应为 {1}
the agent is {}, not {}: 助手是 {0:too}，应为 {1}
the code is {}, not {}: 代码是 {0:too}，应为 {1}
the action's state is {}, not {}: 办理状态是 {0:too}，应为 {1}
the options are {}, not {}: 选项是 {0}，应为 {1}
the backend did {}, not {}: 业务系统执行了 {0}，应为 {1}
"`{}` had `{}` {}, not {}": "`{0}` 的 `{1}` 是 {2}，应为 {3}"
"`{}` is missing": 缺少 `{0}`
"`{}` must not be there": 不应出现 `{0}`
"{} options hold `{}`": 有 {0} 个选项含有 `{1}`，应恰好有一个
None: （无）
answered: 已回答
clarify: 追问
confirm: 待确认
submitted: 已提交
done: 已办妥
cancelled: 已取消
handed_off: 转人工
refused: 拒绝
unsupported: 答不了

# The gate
the pack has no cases: 行业包里没有用例
the pack has no demo/schema.sql to build sample data from: 行业包没有 demo/schema.sql，建不了示例数据
"the change could not be checked: {}": 这项改动没能检查完：{0:too}
it did not end within {} seconds: "{0} 秒内没有结束"
"the mapping could not be checked against the database: {}": 没能对照业务数据库检查映射：{0}
the change adds over {} seconds to loading the pack; simplify its SQL: 这项改动让加载多花 {0} 秒以上，请简化 SQL
what is left of the month's quota of tokens does not cover the cases: 本月剩余的模型额度不够运行全部用例
a query could build a text of over {} characters; use fewer REPLACE and ||: 有查询可能拼出超过 {0} 个字符的文本，请少用 REPLACE 和 ||
"a tenant cannot give what the app denies: {}": 租户不能放开平台禁止的内容：{0}
a tenant's query may list the masked `{}`, and not compute with it: 租户的查询只能列出打码字段 `{0}`，不能用它计算、比较或排序
a tenant cannot change a metric that the contract `{}` reads: 事项 `{0}` 用到这个指标，租户不能修改
a tenant's change cannot set `{}`: 租户不能修改 `{0}`
"a tenant's change cannot set `{}`: {}": 租户不能修改 `{0}`：{1:too}
it would call the backend with the app's credentials: 它会用平台的凭据调用业务系统
the skill calls the backend with the app's credentials: 这项技能用平台的凭据调用业务系统
it would be sent to the backend with the app's credentials: 它会随平台的凭据发给业务系统
a slow regular expression would hold up every tenant: 缓慢的正则表达式会拖慢所有租户
"`{}` {}": "`{0}` {1:too}"
can be changed only in the pack's files: 只能在行业包的文件里修改
is not in the pack; a new field must give its `column`: 不在行业包里；新字段必须写明 `column`
has more than {} characters: 超过了 {0} 个字符
has {}, which only wording in the pack's files may have: 用了只有行业包文件里的措辞才能用的写法：{0:too}
a loop within a loop: 嵌套循环
the filter `{}`: 过滤器 `{0}`
a statement other than `if` and `for`: "`if` 和 `for` 以外的语句"
only the pack's files can change {}: 只有行业包的文件才能改变{0:too}
whether there are skills: 有没有技能
a change cannot have this file: 改动里不能有这个文件
a change has at most {} files, with {} characters in all: 一项改动最多 {0} 个文件，共 {1} 个字符
a change's YAML has no aliases, and at most {} levels: 改动的 YAML 不能用别名，最多嵌套 {0} 层
no persona or case of the pack has the role `{}`: 示例数据里没有 `{0}` 角色的账号

# Models
"`{}` cannot do the work of `{}`: {}": "`{0}` 不能用于 `{1}`：{2:too}"
"the key, its balance or the model's name is refused": 密钥、余额或模型名不被接受
it answered, but not in JSON: 有回应，但不是 JSON
it called no tool. Not every model can; vLLM also needs --enable-auto-tool-choice, and llama.cpp --jinja: 它没有调用工具。不是每个模型都支持；vLLM 还需要 --enable-auto-tool-choice，llama.cpp 需要 --jinja
A quota in yuan needs the price of `{}`.: 模型 `{0}` 没有设置价格，所以不能按金额限额。
the answer broke off: 回应中断了
the answer is not in the protocol: 回应不符合接口协议

# Moving a release
“{}” has changed the same thing since. Start again.: “{0}”已经改了同一处，请基于线上版本重新修改。
“{}” ({}) has changed the same thing since. Roll that back first.: “{0}”（{1}）后来改了同一处，请先回滚它。
"{} builds on this one. Roll that back first.": 后来的发布依赖这一项，请先回滚它。
A fault cannot be expected. Submit the change again without it.: 错误不能标为预期，请改正后重新提交。
This change cannot hold for only some conversations. Promote it.: 这项改动不能只对一部分对话生效，请直接全量上线。
"{} releases are on trial already. End one first.": 已经有 {0} 项发布在试用，请先结束一项。
Only a change for all tenants has pilot tenants.: 只有适用于全部租户的改动才能试点。
A release has at most {} pilot tenants.: 一项发布最多有 {0} 个试点租户。
The tenant {} is trying “{}” already.: 租户 {0} 正在试点“{1}”，一次只能试点一项。
"{} changes are open already. Withdraw some first.": 已经有 {0} 项改动没有结束，请先撤回一些。
The release is `{}`, and this needs it to be {}.: 这项发布的状态已经变了，请看下面的最新状态。
Only an open change that has been checked, and has no faults, is previewed.: 只能预览检查过、没有错误、也还没有结束的改动。
A preview has from 1 to {} messages.: 预览需要 1 到 {0} 句话。
"`{}` has no passing evaluation of its version{}.": 没有通过评测的事项：`{0}`{1:too}。
" for the tenant {}": （租户 {0}）

# A skill's archive
this is not a zip, or it is damaged or has a password: 这不是 zip 文件，或者它已损坏、有密码
the archive has no {}; make one with `youju skills export`: 压缩包里没有 {0}，请用技能的“导出”生成
the archive is over {} bytes: 压缩包超过了 {0} 字节
the archive holds more than {} files or {} bytes: 压缩包里超过了 {0} 个文件或 {1} 字节
"`{}` is no part of a skill": "`{0}` 不是技能的一部分"
"`{}` is a link, a repeat, or outside the archive": "`{0}` 是链接、重复的文件，或者指向压缩包之外"
"{} is missing, or defines no skill": 缺少 {0}，或者里面没有定义技能

# A pack's files
unknown key `{}`: 没有 `{0}` 这个键
unknown {} `{}`: 没有 `{1}` 这个{0:too}
field: 字段
object: 对象
function: 函数
parameter: 参数
column: 列
role: 角色
domain: 领域
skill: 技能
metric: 指标
metric or dimension: 指标或维度
name in wording: 可用于措辞的名称
model for {}: 可用于 {0} 的模型
"`{}` is given twice": "`{0}` 出现了两次"
"`{}` is no name: use lower-case letters, digits and underscores{}": "`{0}` 不能作为标识，请用小写字母、数字和下划线{1}"
"`{}` should be a mapping of keys to values{}": "`{0}` 应当写成“键: 值”{1}"
"not valid YAML: {}": YAML 写得不对：{0}
"wording is not valid Jinja: {}": 措辞的写法不对：{0}
"wording fails on sample values: {}": 措辞代入示例值时出错：{0}
give the column `{}` a label under `columns`: 请在 `columns` 下给 `{0}` 列起个名称
"`{}` is computed from stored units; give its `type` or `scale` under `columns`": "`{0}` 是算出来的，请在 `columns` 下写明 `type` 或 `scale`"

# SQL and metrics
SQL is not understood near `{}`: SQL 在 `{0}` 附近写得不对
SQL is not understood; is a quote left open?: SQL 写得不对，是不是有引号没有闭合？
write one SQL statement: 只能写一条 SQL 语句
write a SELECT; Youju only reads: 只能写 SELECT，有据只读取数据
"`{}` is not among the SQL that a pack may use": 行业包的 SQL 里不能用 `{0}`
give each computed column a name of its own with AS: 请用 AS 给每个算出来的列起不同的名字
say which object's `{}` is meant: 请写明是哪个对象的 `{0}`
add about(<object>) to a WHERE, or the answer will not be about whom it names: 请在 WHERE 里加上 about(对象)，否则回答不会限定在所问的人或地点
A formula or a condition is nested too deeply.: 公式或条件嵌套得太深。
another metric is labelled `{}`; share a word, and not the label: 已经有指标叫“{0}”，请换个名称；叫法可以相同
a metric with a `source` needs a `window`, such as `FIELD IN :period`: 请填写哪些记录算在期间内，例如“日期字段 IN :period”
a metric is a number made of aggregates, such as SUM(amount) or COUNT(*), over its source: 公式必须是汇总出来的数字，例如 SUM(字段) 或 COUNT(*)
a formula is made of other metrics, none of which is made of this one: 公式只能用其他指标，而且它们不能反过来用到这个指标
with no `source`, a formula has only other metrics, numbers, brackets and + - * /: 公式里只能有其他指标、数字、括号和 + - * /
the name `{}` is taken by an object or a view: 标识 `{0}` 已被对象或视图占用
a change is split among at most {} metrics: 一种拆分方式最多用 {0} 个指标

# Documents
Nothing was added, since tests fail.: 没有通过的测试：
"`{}` must find a passage with `{}`, and finds {}": 问“{0}”应当找到含有“{1}”的段落，实际找到：{2:too}
nothing: （无）
the counter-example `{}` finds `{}`: 反例“{0}”找到了“{1}”
"{} files are not read; open it and save it as {}": 不能读取 {0} 文件，请打开后另存为 {1}
this kind of file is not read; save it as one of {}: 支持的格式有 {0}
holds no text; check that it is the right file, and that it was saved: 请确认选对了文件，并且已经保存
is in an old Office or WPS format; open it and save it as .docx or .xlsx: 这是旧版 Office 或 WPS 格式，请打开后另存为 .docx 或 .xlsx
is a picture; send the original document, or run OCR on it first: 这是图片，请上传原始文档，或先做文字识别
is a damaged or incomplete {}; open it, save it again and send that copy: 请打开后重新保存一份再上传
needs a password to open; save a copy without the password: 请另存一份不带密码的
has more than {} {}; split it into smaller files: 超过了 {0} {1:too}的上限
bytes: 字节
pages: 页
characters: 个字符

# The seven checks
the role `{}` has no domain `{}`: 角色 `{0}` 没有 `{1}` 领域
the role `{}` has no capability `{}`: 角色 `{0}` 没有 `{1}` 能力
the skill cannot be about a `{}`: 这项技能不能针对 `{0}`
the account holds no `{}`: 账号名下没有 `{0}`
the skill is not for the role `{}`: 这项技能不对角色 `{0}` 开放
no agent that has the skill serves `{}`, or may be consulted here: 拥有这项技能的助手都不为 `{0}` 服务，或者不能在这里被请教
the skill reads an object or a field that is denied to `{}`: 这项技能要读取 `{0}` 看不到的对象或字段
the asker sees too little of this record: 提问人能看到的这条记录的内容不够
the question is about someone other than the asker: 问的不是提问人本人
the skill is turned off for this tenant: 这项技能在本租户已停用
the skill has no tools: 这项技能还没有工具
the skill reads an object that this customer lacks: 这项技能要读取的对象没有接入
the server `{}` is not configured: 服务 `{0}` 没有配置
the skill would change data, and there is no contract or no backend for it: 这项技能会修改数据，但没有对应的事项或业务系统
the autonomy is `off`: 自主权已关闭

# Other refusals
There is no tenant `{}`.: 没有 `{0}` 这个租户。
There is no such tenant.: 没有这个租户。
There is no such role or agent.: 没有这个角色或助手。
There is no such contract; the app has {}.: 没有这个事项。
This is no place in the list.: 翻页的位置不对，请回到第一页。
The tenant has no `{}` with the key `{}`.: 本租户没有编号为 `{1}` 的 `{0}`。

# A file of records
line {}: 第 {0} 行
"{}: no header row names {}; the first row is: {}": "{0}: 没有找到含 {1} 的表头，第一行是：{2}"
the file is empty: 文件是空的
has {} records, and must have from 1 to {}: 有 {0} 条记录，应在 1 到 {1} 条之间
each record needs its own `{}`, on one line of at most {} characters: 每条记录都要有自己的编号，不能换行，最多 {1} 个字符

# A merge that has lapsed
a record has gone to another tenant: 有一条记录转到了别的租户
the keys now differ: 用来合并的号码已经不同了
