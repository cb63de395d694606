import { foldText } from '~/shared/text';
import type { Listing } from './likeness';
import type { Reading } from './reading';
import { termsOf, vocabulary } from './words';

/**
 * What the rest of the web is about. A redesign can share no word with its listing, so a page that keeps the product's
 * name is called something else only where it shows what that is.
 */
const SUBJECTS = [
  `recipes?, restaurants?, kitchen, bakery, baking, bread, cakes?, pastr(y|ies), coffee, cafe, wines?, beer, brewery, cocktails?, grill(ed)?,
   dinners?, lunch, brunch, breakfast, chefs?, cuisine, pizzas?, chicken, vegan, ingredients, delicious, catering, reservations?, oven, roast(ed)?`,
  `dentists?, dental, clinics?, patients?, doctors?, dr, surgery, therap(y|ist), treatments?, symptoms, implants, whitening, chiropract[a-z]+,
   massage, yoga, pilates, gym, fitness, workouts?, wellness, diet, nutrition, vitamins?, skin ?care, salons?, spa, hair, makeup, cosmetics, beauty`,
  `plumb(er|ers|ing), roof(s|ing|ers?)?, boilers?, drains?, hvac, heating, air conditioning, gutters?, flooring, remodel[a-z]*, renovations?,
   contractors?, landscaping, lawns?, gardens?, gardening, plants, furniture, sofas?, mattress(es)?, decor, bathrooms?, pest control, locksmiths?,
   repairs?, cleaning, solar panels?, free (quote|estimate)s?, licensed and insured, movers, candles?`,
  `real estate, estate agents?, realtors?, realty, villas?, apartments?, condos?, bedrooms?, mortgages?, propert(y|ies), rentals?, viewings?, sq ft`,
  `hotels?, resorts?, beach(es)?, cruises?, tours?, vacations?, holidays?, guests, marina, boats?, yachts?, sailing, hiking, camping, fishing, cabins?`,
  `fashion, dress(es)?, shoes, clothing, apparel, jewell?ery, watches, handmade, leather, cotton, weddings?, gifts?, gift cards?, toys,
   add to (cart|basket|bag), shop (now|all), free (shipping|delivery), in stock, sold out, size guide, shipping, returns, cart, basket, best ?sellers, new arrivals`,
  `dogs?, cats?, pupp(y|ies), pets?, vets?, veterinar[a-z]+, grooming, breeds?, horses?, farm, livestock`,
  `cars?, trucks?, vehicles?, dealership, t[iy]res, brakes, motorcycles?, bikes?, towing, steel, machinery, factory, valves?, pumps?, freight`,
  `attorneys?, law firm, solicitors?, personal injury, accidents?, divorce, free consultation, insurance, credit cards?, debt, retirement`,
  `church, worship, sermons?, prayer, ministry, donate, volunteers?, preschool, football, soccer, league, festival, concerts?, albums?, band`,
  `vpns?, coupons?, promo codes?, deals, money-back, affiliate links?, we may earn, buying guide, top (5|10|ten), we tested, antivirus, cheapest`,
  `lifestyle, celebrit(y|ies), net worth, biography, horoscopes?, entertainment, write for us, guest posts?, by admin, uncategorized,
   (no|0) comments, (recent|latest|popular) (posts|articles), continue reading, read more`,
  `opening hours, (mon|tues)(day)? ?(-|–|to) ?(fri|sat|sun)(day)?, family[ -](owned|run), walk-ins?, call us, visit us, directions, since 19[0-9][0-9]`,
].map(vocabulary);

/** How many different words the page has from subjects that the product never touched. */
export function foreignWords(listing: Listing, { text }: Reading): number {
  const about = foldText(`${listing.name} ${listing.about}`);
  const earlier = new Set(listing.baseline?.terms);
  const wasThere = (word: string): boolean => termsOf(word).some((term) => earlier.has(term));
  return SUBJECTS.filter((subject) => !subject.isIn(about))
    .map((subject) =>
      subject.count(
        subject
          .all(text)
          .filter((word) => !wasThere(word))
          .join('\n'),
      ),
    )
    .reduce((sum, count) => sum + count, 0);
}
