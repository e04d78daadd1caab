import { TokenBucket } from "limiter";
import { LRUCache } from "lru-cache";
import { Refusal } from "../base/errors.ts";

export function fullBucket(perSecond: number, burst: number): TokenBucket {
  const bucket = new TokenBucket({ bucketSize: burst, tokensPerInterval: perSecond, interval: "second" });
  bucket.content = burst;
  return bucket;
}

/** One allowance for each address or token, in bounded memory. */
export class Allowances {
  readonly #buckets: LRUCache<string, TokenBucket>;

  constructor(perSecond: number, burst: number) {
    this.#buckets = new LRUCache({ max: 10_000, memoMethod: () => fullBucket(perSecond, burst) });
  }

  tryTake(key: string, amount = 1): boolean {
    const bucket = this.#buckets.memo(key);
    return bucket.tryRemoveTokens(Math.min(amount, bucket.bucketSize));
  }

  isSpent(key: string): boolean {
    return (this.#buckets.peek(key)?.getWaitTime(1) ?? 0) > 0;
  }
}

/** Allowances that a flag sets, and that refuse whoever has used theirs up. */
export class RateLimit extends Allowances {
  readonly #complaint: string;

  /** `what` and `flag` complete the refusal: "Too many <what>: the limit is … (<flag>)." */
  constructor(perSecond: number, burst: number, what: string, flag: string) {
    super(perSecond, burst);
    this.#complaint = `Too many ${what}: the limit is ${perSecond} a second, in bursts of ${burst} (${flag}).`;
  }

  take(key: string, amount = 1): void {
    if (!this.tryTake(key, amount)) throw new Refusal("rate_limited", this.#complaint);
  }
}
