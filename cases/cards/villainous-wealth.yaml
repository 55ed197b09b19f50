format: 1
name: Villainous Wealth
mana_cost: "{X}{B}{G}{U}"
colors: [blue, black, green]
types: [Sorcery]
text: |-
  Target opponent exiles the top X cards of their library. You may cast any number of spells with mana value X or less from among them without paying their mana costs.
