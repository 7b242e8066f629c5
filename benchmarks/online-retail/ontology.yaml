objects:
  brand:
    table: null
    select: SELECT 1 AS id, 'Online Retail' AS name
  store:
    table: null
    select: SELECT DISTINCT Country AS id, 1 AS brand_id, Country AS name, Country AS city FROM transactions

  # Prices have up to three decimals, so sums are made in whole thousandths, which are exact on every database.
  sale:
    table: null
    select: |
      SELECT InvoiceNo AS id, 1 AS brand_id, Country AS store_id, NULLIF(CustomerID, '') AS customer,
             DATE(MIN(InvoiceDate)) AS sold_on, MIN(Description) AS goods, SUM(Quantity * ROUND(UnitPrice * 1000)) AS paid
      FROM transactions WHERE SUBSTRING(InvoiceNo, 1, 1) <> 'C' GROUP BY InvoiceNo, Country, CustomerID
    fields:
      member_id: &customer {column: customer}
      store_name: &country {from: null, label: 门店, column: store_id}
      amount: {column: paid, scale: 1000}
      refunded: {column: "0", scale: 1000}
      is_test: &never {column: "0"}

  # A cancellation is an invoice of its own, with negative quantities. It does not name the one that it cancels.
  refund:
    select: |
      SELECT InvoiceNo AS id, 1 AS brand_id, Country AS store_id, NULLIF(CustomerID, '') AS customer,
             DATE(MIN(InvoiceDate)) AS refunded_on, -SUM(Quantity * ROUND(UnitPrice * 1000)) AS returned
      FROM transactions WHERE SUBSTRING(InvoiceNo, 1, 1) = 'C' GROUP BY InvoiceNo, Country, CustomerID
    fields:
      member_id: *customer
      store_name: *country
      number: {absent: true}
      goods: {absent: true}
      amount: {column: returned, scale: 1000}
      is_test: *never

  member: &absent {absent: true}
  customer: *absent
  standing: *absent
  visit: *absent
  campaign: *absent
  budget: *absent
  coupon: *absent
  coupon_held: *absent
