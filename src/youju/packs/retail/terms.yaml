groups:
  - 全店|全公司|全品牌|各[门家个]?店|哪些门?店|所有门?店|(?:所有|全部|全体|哪些|多少|几[个位名])的?(?:会员|顾客|客人|客户)

here:
  - 店里|门店|本店|我们店|咱们?店|公司|品牌

glossary:
  有效购买: an order that is no test and has not been refunded in full
  沉默会员: a member with no valid purchase, or no visit, for a stated number of days
  可触达: agreed to marketing, with no record of the same person refusing it
  客单价: net sales for each order
  核销: using a coupon at the till
