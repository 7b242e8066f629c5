others:
  - (?:别人|别的顾客|其他顾客|别的买家|邻居|同事|室友)(?=的?(?:订单|快递|包裹|物流|退款|买了))

# Staff ask about the whole shop's late orders.
groups:
  - (?:哪些|多少|几[个笔单]).{0,6}(?:超时|逾期|超期)|多少(?:订?单)还?[没未待]发|(?:超时|逾期|超期).{0,8}(?:哪些|多少|几[个笔单])

here:
  - 店里|本店|你们店|你们家|你家|我们店|咱们?店|店铺

qualifiers_in:
  analytics:
    - 毛利|利润|赚|大促|新客|老客
  stock:
    - 尺?码|颜色

glossary:
  价保: refunding the fall in a product's price within a set time after the order
  仅退款: a refund with nothing sent back
  无理由: a return that needs no fault in the goods
  客单价: sales for each order

# For searching documents.
synonyms:
  价保: [保价, 价格保护, 补差价, 退差价, 差价, 买贵了, 降价]
  退货: [能退, 可以退, 给退, 退换, 退掉]
  换货: [换码, 换个, 能换, 可以换, 换大, 换小]
  尺码: [一码, 码数, 号码]
  无理由: [七天无理由, 7天无理由]
  运费: [邮费, 包邮, 快递费]
  到账: [退回, 原路, 返回]
  赔偿: [赔付, 补偿, 怎么赔, 包赔, 赔]
  生鲜: [水果, 车厘子, 橙子]
  快递: [物流]
  修改: [改, 写错, 填错, 留错]
  齐全: [要还, 还回去, 一起退]
  配送: [能发货, 发不发, 能发, 能寄, 送不送]
  送到: [能到, 到货]
  发票: [开票, 专票]
  正品: [真货, 假货, 真的假的]
  付款: [支付]
  质保: [保修, 三包]
  条件: [规则, 规定, 政策, 权益, 要求]
common: [你们, 店里, 店铺, 商品, 东西, 订单, 活动, 上个, 上次, 这次, 那单, 这单]
