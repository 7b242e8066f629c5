zh:
  title: 模型与密钥
  lede: 不接模型也能回答；接上之后能听懂更多说法，还能解释原因。保存一个模型不等于启用它。
  lately: 最近一小时
  failing: 上次调用失败
  causes:
    ClientConnectorDNSError: 域名解析不了，请检查服务器的网络
    ClientConnectorError: 连不上这个地址
    ClientConnectorCertificateError: 对方的证书不可信
    ServerDisconnectedError: 对方断开了连接
    TimeoutError: 超时
  stored: 已保存的模型
  none: 还没有保存模型
  none_hint: 先添加并测试，再把它排进使用顺序。
  add: 添加模型
  copy: 复制并修改
  new_lede: 保存后不会马上使用。除密钥外，保存过的模型不能再改，这样发布时检验过的就是上线的那一个。
  model: 模型
  address: 服务商
  address_hint: 自建的或其他服务，需要部署方先写进配置文件的 model_addresses。
  vendors: {qwen: 阿里云百炼, qwen_abroad: 阿里云百炼（国际站）, deepseek: DeepSeek, moonshot: 月之暗面, zhipu: 智谱, volcengine: 火山方舟, qianfan: 百度千帆, hunyuan: 腾讯混元, siliconflow: 硅基流动}
  model_name: 模型名
  model_hint: 按服务商文档里的写法，例如 qwen-plus。
  key: 密钥
  key_hint: 加密保存，不会再显示，也只会发给上面这个地址。自建服务没有密钥的可以不填。
  key_kept: 服务商不变时可以不填，沿用原来的密钥；换了服务商必须重新填写。
  key_stored: 已加密保存，不再显示
  no_key: 没有
  use: 用途
  roles: {intent: 理解问题, reasoning: 分析与解释}
  role_notes: {intent: 内置理解没有把握时才会问它。, reasoning: 在回答之后补充查询和解释。}
  prices: {input: 输入价格（元/百万 token）, output: 输出价格（元/百万 token）}
  server: 服务端软件
  server_own: 按地址判断
  timeout: 超时（秒）
  longest_prompt: 提示词最多字数
  thinking: 开启思考模式
  status: 状态
  in_use: 使用中
  on_trial: 试用中
  unused: 未启用
  troubles: {key: 密钥无法读取, address: 地址已不被允许}
  remedies:
    key: 本系统的签名密钥换过了，原来的密钥无法解密。请在下面重新填写。
    address: 配置文件不再允许这个地址，所以不会调用它。
  added_by: 添加人
  added_at: 添加时间
  added: 已保存，还没有启用。建议先测试。
  test: 测试
  passed: "{role}：正常，{seconds} 秒"
  failed: "{role}：不能用（{problem}）"
  replace_key: 更换密钥
  replace_note: 立即生效，不需要发布。
  new_key: 新的密钥
  key_replaced: 密钥已更换。
  remove: 删除模型
  remove_note: 密钥会被立即抹掉。要平稳下线，请先把它从使用顺序里去掉。
  remove_sure: 删除这个模型和它的密钥？
  remove_in_use: 这个模型正在使用。删除后立即改用顺序里的下一个；没有下一个就不用模型。
  removed: 已删除。
  configured: 配置文件里的模型
  configured_note: 只能由部署方修改。
  order: 使用顺序
  order_note: 前一个不可用时才问下一个，最后是配置文件里的。租户一旦用了自己的模型，就不会再用共用的。
  now: 现在：
  no_model: 不用模型
  place: 第 {number} 顺位
  no_choice: 不指定
  needs_publish: 调整顺序是一项发布，需要发布权限。
  mixed: 自己的模型和共用的模型不能混用，请只选其中一类。
  change_title: 模型顺序：{names}
  errors:
    model_not_found: 没有这个模型，或者它现在不能用。
    address_not_allowed: 不允许使用这个地址。
    key_needed: 请填写这个服务商的密钥，里面不能有空格或中文。
    model_name_invalid: 模型名最多 100 个字符，不能有空格或引号。
    price_needed: 本系统设了金额配额，请填写模型的价格。
    too_many_models: 模型太多了，请先删除不用的。

en:
  title: Models and keys
  lede: Answers need no model. With one, more is understood and can be explained. Storing a model does not put it to use.
  lately: In the last hour
  failing: Its last call failed
  causes:
    ClientConnectorDNSError: its name does not resolve; check the server's network
    ClientConnectorError: its address takes no connection
    ClientConnectorCertificateError: its certificate is not trusted
    ServerDisconnectedError: it hung up
    TimeoutError: it timed out
  stored: Stored models
  none: No model is stored
  none_hint: Add one, test it, and then give it a place in the order.
  add: Add a model
  copy: Copy and change
  new_lede: It is not used yet once it is saved. Only its key can change after that, so what a release has checked is what goes live.
  model: Model
  address: Vendor
  address_hint: For your own server or another vendor, whoever runs Youju first lists it in model_addresses.
  vendors: {qwen: Alibaba Model Studio (China), qwen_abroad: Alibaba Model Studio (international), deepseek: DeepSeek, moonshot: Moonshot, zhipu: Zhipu, volcengine: Volcengine Ark, qianfan: Baidu Qianfan, hunyuan: Tencent Hunyuan, siliconflow: SiliconFlow}
  model_name: Model's name
  model_hint: As the vendor writes it, such as qwen-plus.
  key: Key
  key_hint: It is stored encrypted, never shown again, and sent only to the address above. Your own server may need none.
  key_kept: Leave it blank to keep the key, if the vendor stays the same. Another vendor needs it typed again.
  key_stored: Stored encrypted, and never shown
  no_key: None
  use: Used for
  roles: {intent: Understanding, reasoning: Reasoning}
  role_notes: {intent: Asked only when the embedded understanding is unsure., reasoning: "Looks further and explains, after the answer."}
  prices: {input: Input price (yuan a million tokens), output: Output price (yuan a million tokens)}
  server: Server software
  server_own: Tell from the address
  timeout: Timeout (seconds)
  longest_prompt: Longest prompt (characters)
  thinking: Let it think
  status: State
  in_use: In use
  on_trial: On trial
  unused: Not in use
  troubles: {key: Key unreadable, address: Address not allowed}
  remedies:
    key: This installation's signing key has changed, so the stored key cannot be decrypted. Enter it again below.
    address: The configuration no longer allows this address, so it is not called.
  added_by: Added by
  added_at: Added
  added: Saved, and not in use yet. Test it first.
  test: Test
  passed: "{role}: works, in {seconds} s"
  failed: "{role}: does not work ({problem})"
  replace_key: Replace the key
  replace_note: It holds at once, with no release.
  new_key: New key
  key_replaced: The key is replaced.
  remove: Remove the model
  remove_note: Its key is erased at once. To retire it gently, first take it out of the order.
  remove_sure: Remove this model and its key?
  remove_in_use: This model is in use. The next in the order takes over at once, or else no model does.
  removed: Removed.
  configured: Models of the configuration file
  configured_note: Only whoever runs the server can change these.
  order: Order of use
  order_note: The next is asked when one fails, and the configured ones last. A tenant that uses a model of its own never reaches a shared one.
  now: "Now:"
  no_model: no model
  place: Choice {number}
  no_choice: none named
  needs_publish: Changing the order is a release, which needs the publish grant.
  mixed: Your own models and shared ones cannot be mixed. Choose from one kind.
  change_title: "Order of models: {names}"
  errors:
    model_not_found: There is no such model, or it cannot be used just now.
    address_not_allowed: That address is not allowed.
    key_needed: Give this vendor's key. It has no spaces, and only Latin letters, digits and signs.
    model_name_invalid: A model's name has at most 100 characters, and no spaces or quotes.
    price_needed: There is a quota in yuan, so give the model's price.
    too_many_models: There are too many models. Remove one first.
