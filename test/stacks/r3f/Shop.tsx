import * as Popover from '@radix-ui/react-popover';
import * as Slider from '@radix-ui/react-slider';
import { createContext, use } from 'react';

export const ORDER = { item: 'nothing', size: 'small', amount: 1, paid: false };
export type Order = typeof ORDER;
export const OrderContext = createContext<{
  order: Order;
  change(changes: Partial<Order>): void;
} | null>(null);

const ITEMS = Array.from({ length: 20 }, (_, index) => `item${index}`);

export function Shop() {
  const { order, change } = use(OrderContext)!;
  return (
    <>
      <div id="list">
        {ITEMS.map((item) => (
          <button key={item} id={item} onClick={() => change({ item })}>
            {item}
          </button>
        ))}
      </div>
      <select
        aria-label="Size"
        value={order.size}
        onChange={(event) => change({ size: event.target.value })}
      >
        <option>small</option>
        <option>large</option>
      </select>
      <Slider.Root
        id="slider"
        min={1}
        max={5}
        value={[order.amount]}
        onValueChange={([amount]) => change({ amount })}
      >
        <Slider.Track className="track" />
        <Slider.Thumb className="thumb" aria-label="Amount" />
      </Slider.Root>
      <Popover.Root>
        <Popover.Trigger id="buy">Buy {order.amount}</Popover.Trigger>
        <Popover.Portal>
          <Popover.Content className="card">
            <Popover.Close id="pay" onClick={() => change({ paid: true })}>
              Pay
            </Popover.Close>
          </Popover.Content>
        </Popover.Portal>
      </Popover.Root>
    </>
  );
}
