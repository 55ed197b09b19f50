format: 1
name: Annie Joins Up
mana_cost: "{1}{R}{G}{W}"
colors: [white, red, green]
supertypes: [Legendary]
types: [Enchantment]
text: |-
  When Annie Joins Up enters, it deals 5 damage to target creature or planeswalker an opponent controls.
  If a triggered ability of a legendary creature you control triggers, that ability triggers an additional time.
