ledgerctl seed
