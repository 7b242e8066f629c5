systems: [erp]
