"""Countries and regions, and the words by which people ask for them."""

# The ISO code and the name to show; after "/", other names; after "=", what its people are called.
_COUNTRIES = """
AD Andorra = andorran; AE United Arab Emirates / uae, dubai = emirati; AF Afghanistan = afghan
AG Antigua and Barbuda / antigua = antiguan; AI Anguilla; AL Albania = albanian
AM Armenia = armenian; AO Angola = angolan; AQ Antarctica; AS American Samoa
AR Argentina / buenos aires = argentine, argentinian, argentinean; AT Austria / vienna = austrian
AU Australia / melbourne, sydney, down under, oz = australian, aussie; AW Aruba; AX Åland
AZ Azerbaijan = azerbaijani, azeri; BA Bosnia and Herzegovina / bosnia = bosnian
BB Barbados = barbadian, bajan; BD Bangladesh = bangladeshi
BE Belgium / brussels = belgian, flemish; BF Burkina Faso = burkinabe; BG Bulgaria = bulgarian
BH Bahrain = bahraini; BI Burundi = burundian; BJ Benin = beninese; BL Saint Barthélemy; BM Bermuda
BN Brunei; BO Bolivia = bolivian; BQ Caribbean Netherlands
BR Brazil / brasil, rio de janeiro, sao paulo = brazilian, brasilian; BS Bahamas = bahamian
BT Bhutan = bhutanese; BV Bouvet Island; BW Botswana; BY Belarus / minsk = belarusian, belarussian
BZ Belize = belizean
CA Canada / montreal, toronto, vancouver, quebec = canadian, quebecois, french canadian
CC Cocos Islands; CD DR Congo / congo, drc, zaire, kinshasa = congolese; CF Central African Republic
CG Republic of the Congo; CH Switzerland = swiss; CI Côte d'Ivoire / ivory coast = ivorian
CK Cook Islands; CL Chile = chilean; CM Cameroon = cameroonian; CN China / beijing = chinese
CO Colombia = colombian, columbian; CR Costa Rica = costa rican; CU Cuba / havana = cuban
CV Cape Verde / cabo verde = cape verdean; CW Curaçao; CX Christmas Island; CY Cyprus = cypriot
CZ Czechia / czech republic, prague = czech; DE Germany / berlin, hamburg, deutschland = german
DJ Djibouti; DK Denmark / copenhagen = danish; DM Dominica; DO Dominican Republic = dominican
DZ Algeria = algerian; EC Ecuador = ecuadorian; EE Estonia = estonian; EG Egypt / cairo = egyptian
EH Western Sahara = sahrawi; ER Eritrea = eritrean
ES Spain / madrid, barcelona = spanish, catalan, basque; ET Ethiopia = ethiopian
FI Finland / helsinki = finnish; FJ Fiji = fijian; FK Falkland Islands; FM Micronesia
FO Faroe Islands / faroes = faroese; FR France / paris = french, parisian; GA Gabon = gabonese
GD Grenada; GE Georgia = georgian; GF French Guiana; GG Guernsey
GB United Kingdom / britain, great britain, england, scotland, wales, northern ireland, london,
 manchester, liverpool, bristol, glasgow, sheffield = uk, british, english, scottish, welsh, brit
GH Ghana = ghanaian; GI Gibraltar; GL Greenland = greenlandic; GM Gambia = gambian
GN Guinea = guinean; GP Guadeloupe; GQ Equatorial Guinea; GR Greece = greek; GS South Georgia
GT Guatemala = guatemalan; GU Guam; GW Guinea-Bissau; GY Guyana = guyanese; HK Hong Kong
HM Heard and McDonald Islands; HN Honduras = honduran; HR Croatia = croatian; HT Haiti = haitian
HU Hungary / budapest = hungarian; ID Indonesia = indonesian; IE Ireland / dublin = irish
IL Israel = israeli; IM Isle of Man = manx; IN India = indian, hindi
IO British Indian Ocean Territory; IQ Iraq = iraqi; IR Iran / persia = iranian, persian
IS Iceland / reykjavik = icelandic; IT Italy = italian; JE Jersey; JM Jamaica = jamaican
JO Jordan = jordanian; JP Japan / tokyo = japanese; KE Kenya = kenyan; KG Kyrgyzstan = kyrgyz
KH Cambodia = cambodian, khmer; KI Kiribati; KM Comoros; KN Saint Kitts and Nevis
KP North Korea = north korean; KR South Korea / korea, seoul = korean, south korean
KW Kuwait = kuwaiti; KY Cayman Islands; KZ Kazakhstan = kazakh; LA Laos = laotian
LB Lebanon = lebanese; LC Saint Lucia; LI Liechtenstein; LK Sri Lanka = sri lankan
LR Liberia = liberian; LS Lesotho; LT Lithuania = lithuanian; LU Luxembourg; LV Latvia = latvian
LY Libya = libyan; MA Morocco = moroccan; MC Monaco; MD Moldova = moldovan
ME Montenegro = montenegrin; MF Saint Martin; MG Madagascar = malagasy; MH Marshall Islands
MK North Macedonia / macedonia = macedonian; ML Mali / bamako = malian; MM Myanmar / burma = burmese
MN Mongolia = mongolian; MO Macao; MP Northern Mariana Islands; MQ Martinique
MR Mauritania = mauritanian; MS Montserrat; MT Malta = maltese; MU Mauritius = mauritian
MV Maldives; MW Malawi = malawian; MX Mexico = mexican; MY Malaysia = malaysian
MZ Mozambique = mozambican; NA Namibia = namibian; NC New Caledonia; NE Niger = nigerien
NF Norfolk Island; NG Nigeria / lagos = nigerian, naija; NI Nicaragua = nicaraguan
NL Netherlands / holland, amsterdam = dutch; NO Norway / oslo = norwegian
NP Nepal = nepali, nepalese; NR Nauru; NU Niue; NZ New Zealand / aotearoa = nz, kiwi
OM Oman = omani; PA Panama = panamanian; PE Peru = peruvian; PF French Polynesia / tahiti = tahitian
PG Papua New Guinea; PH Philippines = filipino, philippine, pinoy; PK Pakistan = pakistani
PL Poland / warsaw = polish; PM Saint Pierre and Miquelon; PN Pitcairn Islands
PR Puerto Rico = puerto rican; PS Palestine = palestinian; PT Portugal / lisbon = portuguese
PW Palau; PY Paraguay = paraguayan; QA Qatar = qatari; RE Réunion; RO Romania = romanian
RS Serbia = serbian; RU Russia / moscow = russian; RW Rwanda = rwandan; SA Saudi Arabia = saudi
SB Solomon Islands; SC Seychelles; SD Sudan = sudanese; SE Sweden / stockholm, gothenburg = swedish
SG Singapore = singaporean; SH Saint Helena; SI Slovenia = slovenian, slovene; SJ Svalbard
SK Slovakia = slovak, slovakian; SL Sierra Leone; SM San Marino; SN Senegal / dakar = senegalese
SO Somalia = somali; SR Suriname = surinamese; SS South Sudan; ST São Tomé and Príncipe
SV El Salvador = salvadoran; SX Sint Maarten; SY Syria = syrian; SZ Eswatini / swaziland
TC Turks and Caicos Islands; TD Chad = chadian; TF French Southern Territories; TG Togo = togolese
TH Thailand = thai; TJ Tajikistan = tajik; TK Tokelau; TL Timor-Leste / east timor
TM Turkmenistan = turkmen; TN Tunisia = tunisian; TO Tonga = tongan
TR Turkey / türkiye, istanbul = turkish; TT Trinidad and Tobago / trinidad = trinidadian; TV Tuvalu
TW Taiwan = taiwanese; TZ Tanzania = tanzanian; UA Ukraine / kyiv, kiev = ukrainian, ukranian
UG Uganda = ugandan; UM US Outlying Islands; UY Uruguay = uruguayan; UZ Uzbekistan = uzbek
US United States / america, the states, the us, new york, nyc, california, los angeles, seattle,
 atlanta, detroit, chicago, nashville, texas, new orleans = usa, american; VA Vatican City
VC Saint Vincent and the Grenadines; VE Venezuela = venezuelan; VG British Virgin Islands
VI US Virgin Islands; VN Vietnam = vietnamese; VU Vanuatu; WF Wallis and Futuna; WS Samoa = samoan
XK Kosovo = kosovar; YE Yemen = yemeni; YT Mayotte; ZA South Africa = south african
ZM Zambia = zambian; ZW Zimbabwe = zimbabwean
"""

_NORDIC = "DK FI FO IS NO SE"
_BALKAN = "AL BA BG GR HR ME MK RO RS SI XK"
_EAST_EUROPE = "BG BY CZ EE HU LT LV MD PL RO RU SK UA"
_WEST_EUROPE = "AT BE CH DE ES FR GB IE IT LU NL PT"
_WEST_AFRICA = "BF BJ CI CV GH GM GN GW LR ML MR NE NG SL SN TG"
_EAST_AFRICA = "BI ER ET KE MG RW SD SO TZ UG"
_NORTH_AFRICA = "DZ EG EH LY MA TN"
_REST_OF_AFRICA = "AO BW CD CF CG CM GA LS MW MZ NA TD ZA ZM ZW"
_SOUTH_AMERICA = "AR BO BR CL CO EC GY PE PY SR UY VE"
_CENTRAL_AMERICA = "BZ CR GT HN NI PA SV"
_EAST_ASIA = "CN HK JP KR MN TW"
_SOUTHEAST_ASIA = "ID KH LA MM MY PH SG TH VN"
_SOUTH_ASIA = "BD BT IN LK NP PK"
_CENTRAL_ASIA = "AF KG KZ TJ TM UZ"
_REGIONS = {
    "Scandinavia / nordics = scandinavian, nordic, scandi": _NORDIC,
    "Balkans": _BALKAN,
    "Baltics = baltic": "EE LT LV",
    "Eastern Europe = eastern european, east european, slavic": _EAST_EUROPE,
    "Western Europe = western european": _WEST_EUROPE,
    "Europe = european": f"{_NORDIC} {_BALKAN} {_EAST_EUROPE} {_WEST_EUROPE}",
    "Soviet Union / ussr = soviet": "AM AZ BY EE GE KG KZ LT LV MD RU TJ TM UA UZ",
    "West Africa = west african": _WEST_AFRICA,
    "East Africa = east african": _EAST_AFRICA,
    "North Africa / maghreb = north african": _NORTH_AFRICA,
    "Africa = african": f"{_WEST_AFRICA} {_EAST_AFRICA} {_NORTH_AFRICA} {_REST_OF_AFRICA}",
    "Middle East = middle eastern, arab": "AE BH EG IL IQ IR JO KW LB OM PS QA SA SY TR YE",
    "North America = north american": "CA MX US",
    "Central America = central american": _CENTRAL_AMERICA,
    "South America = south american": _SOUTH_AMERICA,
    "Latin America = latin american, latam": f"{_SOUTH_AMERICA} {_CENTRAL_AMERICA} CU DO MX PR",
    "Caribbean / west indies = caribbean": "AG BB BS CU DO GP HT JM MQ PR TT",
    "East Asia = east asian": _EAST_ASIA,
    "Southeast Asia / south east asia = southeast asian": _SOUTHEAST_ASIA,
    "South Asia = south asian, desi": _SOUTH_ASIA,
    "Central Asia = central asian": _CENTRAL_ASIA,
    "Asia = asian": f"{_EAST_ASIA} {_SOUTHEAST_ASIA} {_SOUTH_ASIA} {_CENTRAL_ASIA}",
    "Oceania / australasia": "AU FJ NZ PG TO WS",
}


def _place(entry: str, codes: str) -> tuple[str, str, list[str], list[str]]:
    names, _, demonyms = entry.partition(" = ")
    name, _, others = names.partition(" / ")
    return codes, name, [name, *filter(None, others.split(", "))], demonyms.split(", ")


_ENTRIES = _COUNTRIES.strip().replace("\n ", " ").replace("\n", "; ").split("; ")

# ISO codes with spaces between, the name to show, all its names, and its adjectives.
PLACES = [
    *(_place(entry[3:], entry[:2]) for entry in _ENTRIES),
    *(_place(entry, codes) for entry, codes in _REGIONS.items()),
]
COUNTRY_NAMES: dict[str, str] = {codes: name for codes, name, _, _ in PLACES if len(codes) == 2}
