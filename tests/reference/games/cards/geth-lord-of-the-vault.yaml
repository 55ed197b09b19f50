format: 1
name: "Geth, Lord of the Vault"
mana_cost: "{4}{B}{B}"
colors: [black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Phyrexian, Zombie]
power: "5"
toughness: "5"
keywords: [Intimidate, Mill]
text: |-
  Intimidate
  {X}{B}: Put target artifact or creature card with mana value X from an opponent's graveyard onto the battlefield under your control tapped. Then that player mills X cards.
