# What KDP charges to print a copy, and what it pays. Prices change: the current ones are at
# https://kdp.amazon.com/en_US/help/topic/G201834340
dated: December 2026
largest-regular: 6.12x9in # A wider or higher trim pays the `large` prices.
royalty: {below: 0.5, from: 0.6} # The share of the list price, below and from a shop's `threshold`.
shops:
  # A book of up to `flat-to` pages costs `flat`. A longer one costs `fixed`, and `page` for each page.
  - currency: USD
    threshold: 9.99
    paperback:
      - {stocks: [white, cream, groundwood], flat-to: 108, fixed: 1.00, regular: {flat: 2.30, page: 0.012}, large: {flat: 2.84, page: 0.017}}
      - {stocks: [standard-colour], fixed: 1.00, regular: {page: 0.0255}, large: {page: 0.0402}}
      - {stocks: [premium-colour], flat-to: 40, fixed: 1.00, regular: {flat: 3.60, page: 0.065}, large: {flat: 4.20, page: 0.080}}
    hardcover:
      - {stocks: [white, cream], flat-to: 108, fixed: 5.65, regular: {flat: 6.80, page: 0.012}, large: {flat: 7.49, page: 0.017}}
      - {stocks: [premium-colour], fixed: 5.65, regular: {page: 0.065}, large: {page: 0.080}}
  - currency: GBP
    threshold: 7.99
    paperback:
      - {stocks: [white, cream, groundwood], flat-to: 108, fixed: 0.85, regular: {flat: 1.93, page: 0.010}, large: {flat: 2.15, page: 0.012}}
      - {stocks: [standard-colour], fixed: 0.85, regular: {page: 0.020}, large: {page: 0.027}}
      - {stocks: [premium-colour], flat-to: 40, fixed: 0.85, regular: {flat: 2.59, page: 0.0435}, large: {flat: 3.24, page: 0.0598}}
    hardcover:
      - {stocks: [white, cream], flat-to: 108, fixed: 4.15, regular: {flat: 5.23, page: 0.010}, large: {flat: 5.45, page: 0.012}}
      - {stocks: [premium-colour], fixed: 4.15, regular: {page: 0.0435}, large: {page: 0.0598}}
  - currency: EUR
    threshold: 9.99
    paperback:
      - {stocks: [white, cream, groundwood], flat-to: 108, fixed: 0.75, regular: {flat: 2.05, page: 0.012}, large: {flat: 2.48, page: 0.016}}
      - {stocks: [standard-colour], fixed: 0.75, regular: {page: 0.024}, large: {page: 0.035}}
      - {stocks: [premium-colour], flat-to: 40, fixed: 0.75, regular: {flat: 2.85, page: 0.0525}, large: {flat: 3.61, page: 0.0715}}
    hardcover:
      - {stocks: [white, cream], flat-to: 108, fixed: 4.65, regular: {flat: 5.95, page: 0.012}, large: {flat: 6.35, page: 0.016}}
      - {stocks: [premium-colour], fixed: 4.65, regular: {page: 0.0525}, large: {page: 0.0715}}
