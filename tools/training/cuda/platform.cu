// What differs between a GPU, where NVRTC builds the kernels, and a CPU, where g++ does.
// A kernel's first argument is its number of threads. On a CPU they run one after another.

using u32 = unsigned int;
using u64 = unsigned long long;
using i64 = long long;

#ifdef __CUDACC__

#define DEVICE __device__ __forceinline__
#define KERNEL extern "C" __global__ void
#define FOR_EACH_THREAD(index, threads) \
  if (i64 index = (i64)blockIdx.x * blockDim.x + threadIdx.x; index < (threads))

DEVICE int highest_bit(u32 bits) { return 31 - __clz(bits); }

// A network's input, in half precision.
using Input = unsigned short;

DEVICE Input to_input(float number) {
  Input half;
  asm("cvt.rn.f16.f32 %0, %1;" : "=h"(half) : "f"(number));
  return half;
}

#else

#include <math.h>

#define DEVICE static inline
#define KERNEL extern "C" void
#define FOR_EACH_THREAD(index, threads) for (i64 index = 0; index < (threads); index++)

DEVICE int highest_bit(u32 bits) { return 31 - __builtin_clz(bits); }

using Input = float;

DEVICE Input to_input(float number) { return number; }

#endif

DEVICE float clamp(float number, float low, float high) { return fminf(fmaxf(number, low), high); }
